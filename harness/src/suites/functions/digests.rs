//! The `functions` suite: a digest of each operation's results, at the end of each tier.

use std::collections::BTreeMap;

use samebits_vectors::__private::Digest;
use xxhash_rust::xxh3::Xxh3Default;

use super::batch::Kernels;
use super::inputs::Inputs;
use super::{Arguments, Operation, batch, extra};
use crate::suites::additions;
use crate::{Divergence, Error, FunctionDifference, Outcome, Progress, Ticks, Tier};

/// Calls of each operation. Half take edge values at first: quick pairs the ten chief ones, and
/// standard all 128.
pub const CALLS: Ticks = Ticks::new(2 * 10 * 10, 2 * 128 * 128, 1 << 19);

pub fn record(
    table: &[Operation],
    kernels: Kernels,
    tier: Tier,
    progress: Progress,
) -> Vec<Digest> {
    let mut digests = Vec::new();
    for (done, operation) in table.iter().enumerate() {
        let mut inputs = Inputs::new(operation);
        let mut results = Results::new(operation);
        for part in tier.and_shorter() {
            while results.calls < CALLS.of(part) {
                results.add(&inputs.next_call());
            }
            digests.push(results.digest(operation.name.into(), part));
        }
        for (set, words) in extra::lists(operation.name) {
            let mut results = Results::new(operation);
            for arguments in words.chunks_exact(operation.parameters.len()) {
                results.add(&operation.pad(arguments));
            }
            digests.push(results.digest(format!("{}/{set}", operation.name), Tier::Quick));
        }
        if batch::covers(operation) {
            for (part, count) in batch::CALLS.into_iter().filter(|&(part, _)| part <= tier) {
                let mut results = Results::new(operation);
                batch::results(operation, kernels, count)
                    .into_iter()
                    .for_each(|pair| results.include(pair));
                digests.push(results.digest(format!("{}/{}", operation.name, batch::SET), part));
            }
        }
        progress(done as u64 + 1, table.len() as u64);
    }
    digests
}

pub fn verify(
    table: &[Operation],
    kernels: Kernels,
    tier: Tier,
    expected: &[Digest],
    progress: Progress,
) -> Result<Outcome, Error> {
    let unfit = |cause| Err(Error::UnfitVector(cause));
    let mut unpaired = BTreeMap::new();
    for digest in expected.iter().filter(|digest| digest.tier <= tier) {
        if unpaired.insert((digest.function.as_str(), digest.tier), digest).is_some() {
            return unfit(format!("the vector has {} twice", digest.function.escape_debug()));
        }
    }

    let newer = additions::newer_than(expected);
    let (uncovered, covered): (Vec<Operation>, Vec<_>) =
        table.iter().partition(|operation| newer.contains(&operation.name));
    let mut actual = record(&covered, kernels, tier, progress);
    actual.retain(|it| !newer.iter().any(|set| set.starts_with('/') && it.function.ends_with(set)));
    let mut differences = Vec::new();
    for of_function in actual.chunk_by(|a, b| a.function == b.function) {
        let (mut good_calls, mut difference) = (0, None);
        for &Digest { ref function, tier, calls, hash } in of_function {
            let Some(expected) = unpaired.remove(&(function, tier)).filter(|d| d.calls == calls)
            else {
                return unfit(format!(
                    "the vector lacks the digest of {calls} calls of {function}"
                ));
            };
            if expected.hash != hash && difference.is_none() {
                let (function, expected) = (function.clone(), expected.hash);
                difference = Some(FunctionDifference {
                    function,
                    good_calls,
                    calls,
                    expected,
                    actual: hash,
                    call: None,
                });
            }
            good_calls = calls;
        }
        differences.extend(difference);
    }
    if let Some((function, _)) = unpaired.keys().next() {
        return unfit(format!(
            "the vector has {}, which this build lacks",
            function.escape_debug()
        ));
    }

    let divergence = (!differences.is_empty()).then_some(Divergence::Functions(differences));
    let uncovered = uncovered.iter().map(Operation::name).collect();
    Ok(Outcome { uncovered, ..Outcome::new(joined(&actual), divergence, None) })
}

/// The digest of a whole run.
pub fn joined(digests: &[Digest]) -> u64 {
    let mut all = Xxh3Default::new();
    digests.iter().for_each(|digest| all.update(&digest.hash.to_le_bytes()));
    all.digest()
}

/// The running hash of one operation's results, each as eight little-endian bytes.
pub struct Results<'a> {
    operation: &'a Operation,
    hasher: Xxh3Default,
    calls: u64,
}

impl<'a> Results<'a> {
    pub fn new(operation: &'a Operation) -> Self {
        Self { operation, hasher: Xxh3Default::new(), calls: 0 }
    }

    /// Makes one call, and gives its results.
    pub fn add(&mut self, arguments: &Arguments) -> [u64; 2] {
        let results = (self.operation.function)(arguments);
        self.include(results);
        results
    }

    fn include(&mut self, results: [u64; 2]) {
        for result in &results[..self.operation.results.len()] {
            self.hasher.update(&result.to_le_bytes());
        }
        self.calls += 1;
    }

    pub fn hash(&self) -> u64 {
        self.hasher.digest()
    }

    fn digest(&self, function: String, tier: Tier) -> Digest {
        Digest { function, tier, calls: self.calls, hash: self.hash() }
    }
}
