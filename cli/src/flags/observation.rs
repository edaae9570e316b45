//! Reads what the program printed.

use std::collections::HashMap;
use std::sync::LazyLock;

use samebits_audit::__private::Instructions;
use samebits_harness::causes::Cause;
use serde::Serialize;

use super::cpu;
use super::golden::{self, Wrong};
use super::program::{Depth, OTHER, SOUND, sample};
use crate::error::Result;

/// Something wrong with a build, that flags can be blamed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// That cause's own probe fired.
    Cause(Cause),
    /// No probe fired, but the cause shows in a shape of game code, or in the disassembly.
    Shape(Cause),
    /// The x87 was set to round doubles like floats.
    Narrowed,
    /// The scene differs, and no probe fired.
    Unexplained,
    /// The CPU cannot run the program.
    Unsupported,
}

impl Symptom {
    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::Cause(cause) | Self::Shape(cause) => Some(cause),
            Self::Narrowed => Some(Cause::ExcessPrecision),
            Self::Unexplained | Self::Unsupported => None,
        }
    }
}

/// A way in which results can differ that is no failure of the flags.
#[derive(Clone, Serialize)]
pub struct Advice {
    pub cause: &'static str,
    pub message: String,
    pub functions: Vec<String>,
    pub fix: &'static str,
}

#[derive(Clone, Default)]
pub struct Observation {
    pub symptoms: Vec<Symptom>,
    pub divergence: Option<Wrong>,
    /// The fused and estimating instructions in our code. `None` if it could not be decoded.
    pub instructions: Option<Vec<&'static str>>,
    pub advice: Vec<Advice>,
    pub default_nan: Option<String>,
    /// The extensions that the CPU lacks, as far as they are known.
    pub lacking: Vec<&'static str>,
}

/// The words of the lines that start with each tag. A runner's own lines are passed over.
pub struct Output<'a>(HashMap<&'a str, Vec<Vec<u64>>>);

impl<'a> Output<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut lines = HashMap::<_, Vec<_>>::new();
        for line in text.lines() {
            let mut words = line.split_whitespace();
            let tag = words.next();
            let words = words.map(|word| u64::from_str_radix(word, 16)).collect();
            if let (Some(tag), Ok(words)) = (tag, words) {
                lines.entry(tag).or_default().push(words);
            }
        }
        Self(lines)
    }

    fn lines(&self, tag: &str) -> &[Vec<u64>] {
        self.0.get(tag).map_or(&[], Vec::as_slice)
    }

    fn word(&self, tag: &str) -> Option<u64> {
        self.lines(tag).first()?.first().copied()
    }

    pub fn lacking(&self) -> Vec<&'static str> {
        cpu::lacking(|name| self.0.contains_key(&*format!("needs-{name}")), self.lines("cpuid"))
    }

    /// The causes in the line with this tag, and whether something else is wrong.
    fn fired(&self, tag: &str) -> Result<(Vec<Cause>, bool)> {
        let found = (self.word(tag))
            .filter(|found| found & !(0xff | OTHER) == SOUND && self.0.contains_key("end"))
            .ok_or(could_not_run!(
                "the program did not print its results; does the runner pass its output on?"
            ))?;
        let fired = Cause::ALL.iter().take(8).enumerate().filter(|(bit, _)| found >> bit & 1 == 1);
        Ok((fired.map(|(_, &cause)| cause).collect(), found & OTHER != 0))
    }

    /// `instructions` is what the disassembly found.
    pub fn observe(&self, depth: Depth, instructions: Option<Instructions>) -> Result<Observation> {
        let symptom = |cause| match cause {
            Cause::ExcessPrecision if self.0.contains_key("narrows") => Symptom::Narrowed,
            cause => Symptom::Cause(cause),
        };
        let mut symptoms: Vec<_> = self.fired("probes")?.0.into_iter().map(symptom).collect();
        if depth == Depth::Probes {
            return Ok(Observation { symptoms, ..Observation::default() });
        }
        let mut divergence = None;
        for (place, scene) in golden::SCENES.iter().enumerate() {
            divergence = divergence.or(golden::compare(place, self.lines(scene.name))?);
        }
        let (mut causes, is_otherwise_wrong) = self.fired("shapes")?;
        causes.extend(instructions.iter().flatten().map(|found| found.0));
        if symptoms.is_empty() {
            let shown = Cause::ALL.iter().filter(|cause| causes.contains(cause));
            symptoms.extend(shown.map(|&cause| Symptom::Shape(cause)));
        }
        if symptoms.is_empty() && (is_otherwise_wrong || divergence.is_some()) {
            symptoms.push(Symptom::Unexplained);
        }
        Ok(Observation {
            symptoms,
            divergence,
            instructions: instructions.map(|all| all.iter().map(|found| found.1).collect()),
            advice: self.advice(),
            default_nan: self.word("nan").map(|bits| format!("{bits:#010x}")),
            lacking: Vec::new(),
        })
    }

    fn advice(&self) -> Vec<Advice> {
        let about = |functions: Vec<String>, message: &str, fix| {
            let message = format!("{message} {}", functions.join(", "));
            let cause = Cause::PlatformLibm.name();
            (!functions.is_empty()).then_some(Advice { cause, message, functions, fix })
        };
        let rewritten = self.0.keys().filter_map(|tag| tag.strip_prefix("rewritten-"));
        let mut rewritten: Vec<_> = rewritten.map(String::from).collect();
        rewritten.sort();
        let advice = [
            about(
                self.inexact(),
                "in a sample of its calls, the math library does not round correctly in",
                "call samebits's math functions, or link its override",
            ),
            about(
                rewritten,
                "optimisation changes the results of",
                "call samebits's math functions, or in C and C++ add -fno-builtin",
            ),
        ];
        advice.into_iter().flatten().collect()
    }

    /// The functions that gave a wrong result.
    fn inexact(&self) -> Vec<String> {
        static RIGHT: LazyLock<Vec<(&str, u64)>> =
            LazyLock::new(|| sample::all().map(|it| (it.name(), it.digest())).collect());
        if !self.0.contains_key("nan") {
            return Vec::new();
        }
        let is_wrong = |(name, right): &&(&str, u64)| {
            self.word(&format!("call-{name}")).is_some_and(|digest| digest != *right)
        };
        RIGHT.iter().filter(is_wrong).map(|wrong| wrong.0.into()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bit_is_the_cause_that_the_header_says() {
        for &cause in &Cause::ALL[..8] {
            let name =
                format!("SAMEBITS_PROBES_{} 0x", cause.name().to_uppercase().replace('-', "_"));
            let bit = &samebits_harness::selftest::C_HEADER.split_once(&name).unwrap().1[..2];
            let text = format!("a runner's greeting\r\nprobes 5b02{bit}\r\nend\r\n");
            let observation = Output::parse(&text).observe(Depth::Probes, None).unwrap();
            assert_eq!(observation.symptoms, [Symptom::Cause(cause)]);
        }
    }

    #[test]
    fn output_that_is_cut_short_is_no_pass() {
        for text in ["", "end", "probes 5b0200", "probes 0\nend", "probes 5b0200\nend"] {
            assert!(Output::parse(text).observe(Depth::Whole, None).is_err(), "{text}");
        }
    }

    #[test]
    fn only_a_wrong_function_gets_advice() {
        let right = sample::all().next().unwrap().digest();
        let inexact = |digest| Output::parse(&format!("nan 0\ncall-sinf {digest:x}")).inexact();
        assert_eq!((inexact(right), inexact(right ^ 1)), (vec![], vec!["sinf".into()]));
    }
}
