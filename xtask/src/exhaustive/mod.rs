//! `cargo xtask exhaustive`: every `f32` input against CORE-MATH, with MPFR to settle disagreements.
//!
//! The digests of the checked results are the vector of `samebits verify --tier exhaustive`.

mod ledger;
mod sweeps;

use std::fs;

use anyhow::{Result, bail};
use rayon::prelude::*;
use samebits_vectors::{__private::Digest, Tier, Vector};
use xxhash_rust::xxh3::Xxh3Default;

use crate::checks::{catalog, oracle};
use crate::generated::write_atomically;
use crate::peers::{Backend, ExhaustiveOptions};
use crate::workspace::in_workspace;
use ledger::Ledger;
use sweeps::Sweep;

const SUITE: &str = "exhaustive-f32";
const BLOCKS: u32 = 16;
const BLOCK_CALLS: u32 = 1 << 28;

/// Inputs handled at once: few enough to stay in the first-level cache.
const CHUNK: u32 = 1024;

pub fn run(options: &ExhaustiveOptions) -> Result<bool> {
    if let Some(name) =
        options.functions.iter().find(|name| sweeps::ALL.iter().all(|sweep| sweep.name != *name))
    {
        bail!("`{name}` is not an f32 function of one argument");
    }
    let chosen = |sweep: &&Sweep| {
        options.functions.is_empty() || options.functions.iter().any(|name| name == sweep.name)
    };
    let ledger = Ledger::open(options.backend, options.restart)?;
    let (mut digests, mut passed, mut failed) = (Vec::new(), 0, 0);
    for sweep in sweeps::ALL.iter().filter(chosen) {
        let blocks: Vec<Result<Digest>> = (0..BLOCKS)
            .into_par_iter()
            .with_max_len(1)
            .map(|block| {
                let function = format!("{}/{block}", sweep.name);
                let hash = ledger.recall_or(&function, || {
                    check(sweep, options.backend, block * BLOCK_CALLS, BLOCK_CALLS)
                })?;
                Ok(Digest { function, tier: Tier::Exhaustive, calls: BLOCK_CALLS.into(), hash })
            })
            .collect();
        match blocks.into_iter().collect::<Result<Vec<_>>>() {
            Ok(blocks) => {
                println!("{:<8} 2^32 inputs, 0 wrong", sweep.name);
                digests.extend(blocks);
                passed += 1;
            }
            Err(error) => {
                println!("{:<8} FAILED: {error:#}", sweep.name);
                failed += 1;
            }
        }
    }
    println!("exhaustive: {passed} passed, {failed} failed");
    Ok(extend_vector(digests)? && failed == 0)
}

/// The digest of `calls` inputs from the bit pattern `first`, or the first wrong result.
fn check(sweep: &Sweep, backend: Backend, first: u32, calls: u32) -> Result<u64> {
    let halves = catalog::select(&[sweep.name.into()])?;
    let mut hasher = Xxh3Default::new();
    let mut ours = vec![[0; 4]; CHUNK as usize * halves.len()];
    let mut theirs = ours.clone();
    let mut inputs = [0.0; CHUNK as usize];
    for start in (0..calls).step_by(CHUNK as usize).map(|offset| first + offset) {
        inputs.iter_mut().enumerate().for_each(|(i, x)| *x = f32::from_bits(start + i as u32));
        sweep.ours(backend)(&inputs, &mut ours);
        (sweep.oracle)(&inputs, &mut theirs);
        if ours != theirs {
            for index in (0..ours.len()).filter(|&index| ours[index] != theirs[index]) {
                let (function, call) = (
                    halves[index % halves.len()],
                    [inputs[index / halves.len()].to_bits().into(), 0],
                );
                let (actual, expected) =
                    (u64::from(u32::from_le_bytes(ours[index])), oracle::expected(function, call));
                if expected != actual {
                    bail!("{} gave {actual:#x}, and MPFR {expected:#x}", function.describe(call));
                }
                eprintln!(
                    "note: MPFR sides with us against CORE-MATH on {}",
                    function.describe(call)
                );
            }
        }
        hasher.update(ours.as_flattened());
    }
    Ok(hasher.digest())
}

/// Adds the digests that the vector lacks, and says whether it agrees with the others.
fn extend_vector(digests: Vec<Digest>) -> Result<bool> {
    let path = in_workspace("vectors/golden").join(samebits_vectors::file_name(SUITE));
    let mut vector = if path.exists() {
        Vector::parse(&fs::read(&path)?, Tier::Exhaustive)?
    } else {
        Vector::new(SUITE)
    };
    let (stored, mut agrees) = (vector.digests.len(), true);
    for digest in digests {
        match vector.digests.iter().find(|old| old.function == digest.function) {
            None => vector.digests.push(digest),
            Some(old) if *old == digest => {}
            Some(_) => {
                println!("{} has another digest of {}", path.display(), digest.function);
                agrees = false;
            }
        }
    }
    if vector.digests.len() > stored {
        write_atomically(&path, &vector.to_string())?;
        println!("added {} digests to {}", vector.digests.len() - stored, path.display());
    }
    Ok(agrees)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_result_fails_and_a_wrong_oracle_is_overruled() {
        let right = *sweeps::ALL.iter().find(|sweep| sweep.name == "expf").unwrap();
        let inexact: sweeps::Fill =
            |inputs, results| sweeps::fill(inputs, results, |x| [libm::expf(x)]);
        let run = |sweep: Sweep| check(&sweep, Backend::Hardware, 1f32.to_bits(), CHUNK);
        assert_eq!(run(Sweep { oracle: inexact, ..right }).unwrap(), run(right).unwrap());
        assert!(
            run(Sweep { hardware: inexact, ..right }).unwrap_err().to_string().contains("MPFR")
        );
    }
}
