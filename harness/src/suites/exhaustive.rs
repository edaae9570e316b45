//! Every input of every one-argument `f32` function, in blocks that can run side by side.
//!
//! ```
//! use samebits_harness::{__private::exhaustive, Backend};
//!
//! let blocks = exhaustive::blocks(Backend::Hardware)?;
//! assert!(blocks.iter().any(|block| block.name() == "sinf/15"));
//! # Ok::<(), samebits_harness::Error>(())
//! ```

use samebits::Real;
use xxhash_rust::xxh3::Xxh3Default;

use super::additions;
use super::backends::on_each_backend;
use crate::backend::Choice;
use crate::{
    Backend, Call, Diagnosis, Divergence, Error, FunctionDifference, Outcome, Progress, Tier,
    Value, Vector,
};

/// The name of the suite, and of its vector.
pub const SUITE: &str = "exhaustive-f32";

const BLOCKS: u32 = 16;
const CALLS: u32 = 1 << 28;
/// Calls between two updates of the hash. Their results stay in the first-level cache.
const CHUNK: u32 = 1 << 11;
/// Calls between two reports of progress.
const STRIDE: u32 = 1 << 22;

/// One result, in little-endian bytes.
type Word = [u8; 4];

#[derive(Clone, Copy, Debug)]
struct Function {
    name: &'static str,
    results: usize,
    /// Fills the slice with the results for consecutive bit patterns.
    fill: fn(u32, &mut [Word]),
}

#[inline(always)]
fn fill<R: Real, const N: usize>(first: u32, out: &mut [Word], function: impl Fn(R) -> [R; N]) {
    for (offset, words) in out.chunks_exact_mut(N).enumerate() {
        let results = function(R::from_bits_u64((first + offset as u32).into()));
        words.copy_from_slice(&results.map(|result| (result.to_bits_u64() as u32).to_le_bytes()));
    }
}

macro_rules! rows {
    (
        unary: [$(($unary:ident, $unaryf:ident, $method:ident, $doc:literal),)*]
        binary: [$($binary:tt)*]
    ) => {
        &[
            $(Function {
                name: stringify!($unaryf),
                results: 1,
                fill: |first, out| fill(first, out, |x: R| [x.$method()]),
            },)*
            Function {
                name: "sincosf",
                results: 2,
                fill: |first, out| fill::<R, 2>(first, out, |x| x.sin_cos().into()),
            },
        ]
    };
}

const fn table<R: Real>() -> &'static [Function] {
    const { samebits::__rounded_functions!(rows) }
}

/// A sixteenth of one function's inputs, on one backend.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    backend: Backend,
    tested: Function,
    soft: Function,
    index: u32,
    calls: u32,
}

/// Every block, function after function.
///
/// # Errors
///
/// If this build lacks the backend.
pub fn blocks(backend: Backend) -> Result<Vec<Block>, Error> {
    let tables = on_each_backend!(f32, R => table::<R>());
    let table_of = |wanted| tables.iter().find(|(other, _)| *other == wanted).map(|it| it.1);
    let functions = table_of(backend).ok_or(Error::MissingBackend(backend))?;
    let pairs = functions.iter().zip(table_of(Backend::Soft).unwrap_or_default());
    let blocks = pairs.flat_map(|(&tested, &soft)| {
        (0..BLOCKS).map(move |index| Block { backend, tested, soft, index, calls: CALLS })
    });
    Ok(blocks.collect())
}

/// The functions of these blocks that `vector` lacks because it is from an earlier release.
pub fn uncovered(blocks: &[Block], vector: &Vector) -> Vec<&'static str> {
    let newer = additions::newer_than(&vector.digests);
    let mut functions = Vec::from_iter(blocks.iter().map(Block::function));
    functions.retain(|function| newer.contains(function));
    functions.dedup();
    functions
}

impl Block {
    /// The function, such as `sinf`.
    pub fn function(&self) -> &'static str {
        self.tested.name
    }

    /// The name of its digest, such as `sinf/3`.
    pub fn name(&self) -> String {
        format!("{}/{}", self.tested.name, self.index)
    }

    /// How many inputs it has.
    pub fn calls(&self) -> u64 {
        self.calls.into()
    }

    /// The same block with only its first `calls` inputs, for tests.
    #[must_use]
    pub fn shortened(self, calls: u32) -> Self {
        Self { calls: calls.min(CALLS), ..self }
    }

    /// The XXH3 hash of its results, each as four little-endian bytes.
    pub fn digest(&self, progress: Progress) -> u64 {
        let (mut hasher, mut results) = (Xxh3Default::new(), Vec::new());
        for offset in (0..self.calls).step_by(CHUNK as usize) {
            self.compute(self.tested, offset, &mut results);
            hasher.update(results.as_flattened());
            if offset % STRIDE == 0 {
                progress(offset.into(), self.calls());
            }
        }
        progress(self.calls(), self.calls());
        hasher.digest()
    }

    /// Its digest in `vector`.
    ///
    /// # Errors
    ///
    /// Unless the vector is this suite's, and has that digest once.
    pub fn expected(&self, vector: &Vector) -> Result<u64, Error> {
        let (name, calls) = (self.name(), self.calls());
        let mut found = vector.digests.iter().filter(|digest| {
            digest.function == name && digest.tier == Tier::Exhaustive && digest.calls == calls
        });
        Err(Error::UnfitVector(match (found.next(), found.next()) {
            _ if vector.suite != SUITE => {
                format!("the vector is that of {}, not {SUITE}", vector.suite.escape_debug())
            }
            (Some(digest), None) => return Ok(digest.hash),
            (Some(_), Some(_)) => format!("the vector has {name} twice"),
            (None, _) => format!("the vector lacks the digest of {calls} calls of {name}"),
        }))
    }

    /// Runs the block. If its digest is not `expected`, the soft backend finds the first wrong
    /// input, which can take minutes.
    pub fn verify(&self, expected: u64, progress: Progress) -> Outcome {
        let digest = self.digest(progress);
        if digest == expected {
            return Outcome::new(digest, None, None);
        }
        let call = (self.backend != Backend::Soft).then(|| self.first_wrong_call()).flatten();
        let diagnosis =
            if call.is_some() { Diagnosis::probe(self.backend) } else { Diagnosis::SoftDisagrees };
        let difference = FunctionDifference {
            function: self.name(),
            good_calls: 0,
            calls: self.calls(),
            expected,
            actual: digest,
            call,
        };
        let divergence = Some(Divergence::Functions(vec![difference]));
        Outcome::new(digest, divergence, Some(diagnosis))
    }

    fn compute(&self, function: Function, offset: u32, results: &mut Vec<Word>) {
        results.resize(CHUNK.min(self.calls - offset) as usize * function.results, [0; 4]);
        let _choice = Choice::of(self.backend);
        (function.fill)(self.index * CALLS + offset, results);
    }

    fn first_wrong_call(&self) -> Option<Call> {
        let (mut actual, mut expected, width) = (Vec::new(), Vec::new(), self.tested.results);
        (0..self.calls).step_by(CHUNK as usize).find_map(|offset| {
            self.compute(self.tested, offset, &mut actual);
            self.compute(self.soft, offset, &mut expected);
            let place = actual.iter().zip(&expected).position(|(a, b)| a != b)? / width;
            let values = |words: &[Word]| {
                let of_call = words[place * width..][..width].iter();
                of_call.map(|&word| Value::F32(u32::from_le_bytes(word))).collect()
            };
            let index = offset + place as u32;
            Some(Call {
                index: index.into(),
                arguments: vec![Value::F32(self.index * CALLS + index)],
                expected: values(&expected),
                actual: values(&actual),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use xxhash_rust::xxh3::xxh3_64;

    use super::*;
    use crate::suites::functions::operations;

    /// Ends inside its second chunk.
    const SHORT: u32 = CHUNK + 5;

    #[test]
    fn a_digest_is_the_hash_of_the_results_in_order() {
        for block in blocks(Backend::Hardware).unwrap() {
            let operation = operations(Backend::Hardware).find(|o| o.name() == block.function());
            let inputs =
                (0..u64::from(SHORT)).map(|offset| offset + (u64::from(block.index) << 28));
            let results = inputs.flat_map(|input| operation.unwrap().call(&[input]));
            let bytes: Vec<u8> = results.flat_map(|word| (word as u32).to_le_bytes()).collect();
            let digest = block.shortened(SHORT).digest(&mut |_, _| {});
            assert_eq!(digest, xxh3_64(&bytes), "{}", block.name());
        }
    }

    #[test]
    fn a_mismatch_names_the_first_wrong_input() {
        let sound = blocks(Backend::Hardware).unwrap().pop().unwrap().shortened(SHORT);
        let expected = sound.digest(&mut |_, _| {});
        assert_eq!(sound.verify(expected, &mut |_, _| {}).divergence, None);
        let outcome = sound.verify(expected ^ 1, &mut |_, _| {});
        assert_eq!(outcome.diagnosis, Some(Diagnosis::SoftDisagrees));

        let mut faulty = sound;
        faulty.tested.fill = |first, out| {
            fill(first, out, |x: samebits::F32| {
                let (sine, cosine) = x.sin_cos();
                [sine, if x.to_bits() >= 0xf000_0802 { -cosine } else { cosine }]
            });
        };
        let Some(Divergence::Functions(found)) = faulty.verify(expected, &mut |_, _| {}).divergence
        else {
            panic!("the fault was missed");
        };
        let call = found[0].call.as_ref().unwrap();
        assert_eq!((call.index, &call.arguments[..]), (0x802, &[Value::F32(0xf000_0802)][..]));
        assert!(call.expected[0] == call.actual[0] && call.expected[1] != call.actual[1]);
    }
}
