//! `cargo xtask hard-cases`: our own search for results near a midpoint, where no list is public.
//!
//! The fast path is the sieve: only what it cannot settle goes to the oracle.

use anyhow::Result;
use rayon::prelude::*;
use rug::Float;

use super::catalog::{self, Arguments, Function, Second};
use super::{hard_cases, inputs, oracle};
use crate::generated::write_atomically;

#[derive(clap::Args)]
pub struct Options {
    /// Functions to search, by libm name
    #[arg(required = true)]
    functions: Vec<String>,
    /// Seeded inputs to start from
    #[arg(long, default_value_t = 1 << 18)]
    samples: u64,
}

/// Neighbouring floats tried from each start.
const RUN: i64 = 1 << 13;

/// Cases kept for each function.
const KEPT: usize = 400;

pub fn run(options: &Options) -> Result<bool> {
    for function in catalog::select(&options.functions)? {
        let mut found: Vec<(i32, Arguments)> = inputs::random(function, options.samples, 1)
            .filter_map(|start| nearest_in_run(function, start))
            .map(|call| (bits_like_a_tie(function, call), call))
            .filter(|&(bits, _)| bits > 0)
            .collect();
        found.sort_by(|a, b| b.cmp(a));
        found.dedup();
        let mut text = format!(
            "# Written by `cargo xtask hard-cases {}`. A comment gives the bits after the rounding\n\
             # bit that are as in a tie.\n",
            function.name
        );
        for &(bits, call) in found.iter().take(KEPT) {
            let count = if function.second == Second::Nothing { 1 } else { 2 };
            let fields = function.decode(call).map(hex_float);
            text += &format!("{} # {bits}\n", fields[..count].join(","));
        }
        let path = hard_cases::path(&hard_cases::own_folder(), function);
        write_atomically(&path, &text)?;
        println!("{} cases in {}", found.len().min(KEPT), path.display());
    }
    Ok(true)
}

/// Of the calls that follow `start`, the one that the exact path's middle size puts nearest a tie.
fn nearest_in_run(function: &Function, [x, y]: Arguments) -> Option<Arguments> {
    let width = function.width;
    let in_doubt = (0..RUN)
        .map(|places| [width.offset(x, places), y])
        .map(|call| (call, (function.claim)(call)))
        .take_while(|(_, claim)| claim.is_valid())
        .filter(|(_, claim)| !claim.is_certain());
    // A run that is all in doubt, as beside a zero, would take too long.
    in_doubt.take(16).map(|(call, _)| call).min_by_key(|&call| {
        let wide = catalog::wide::<2>(function.family, function.decode(call));
        let [high, low] = wide.map_or([0; 2], |wide| wide.significand.0).map(u128::from);
        ((high << 64 | low) << (width.fraction_bits() + 1)).abs_diff(1 << 127)
    })
}

/// -log₂ of the result's distance from a midpoint, in halves of its last place. 0 for a tie.
fn bits_like_a_tie(function: &Function, call: Arguments) -> i32 {
    let value = oracle::truncated(function.family, function.decode(call), 192).0.abs();
    let places = function.width.fraction_bits() as i32 + 1 - value.get_exp().unwrap_or(0);
    let distance: Float = (value << places).fract() - 0.5;
    distance.get_exp().map_or(0, |exponent| -exponent - 1)
}

fn hex_float(x: f64) -> String {
    let (digits, exponent) = Float::with_val(53, x.abs()).to_integer_exp().unwrap_or_default();
    format!("{}{digits:#x}p{exponent}", if x < 0.0 { "-" } else { "" })
}
