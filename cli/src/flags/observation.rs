//! Reads what the program printed.

use std::collections::HashMap;

use samebits::{Real, soft};
use samebits_harness::causes::Cause;
use serde::Serialize;

use super::cpu;
use super::golden::{self, Wrong};
use super::program::{Depth, SOUND};
use crate::error::Result;

/// Something wrong with a build, that flags can be blamed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Cause(Cause),
    /// The scene differs, and no probe fired.
    Unexplained,
    /// The CPU cannot run the program.
    Unsupported,
}

/// A way in which results can differ that is no failure of the flags.
#[derive(Clone, Serialize)]
pub struct Advice {
    pub cause: &'static str,
    pub message: String,
    pub functions: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Observation {
    pub symptoms: Vec<Symptom>,
    pub divergence: Option<Wrong>,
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

    pub fn observe(&self, depth: Depth) -> Result<Observation> {
        let found = (self.word("probes"))
            .filter(|found| found & !0xff == SOUND && self.0.contains_key("end"))
            .ok_or(could_not_run!(
                "the program did not print its results; does the runner pass its output on?"
            ))?;
        let fired = Cause::ALL.iter().take(8).enumerate().filter(|(bit, _)| found >> bit & 1 == 1);
        let symptoms = fired.map(|(_, &cause)| Symptom::Cause(cause)).collect();
        let mut observation = Observation { symptoms, ..Observation::default() };
        if depth == Depth::Probes {
            return Ok(observation);
        }
        for (place, scene) in golden::SCENES.iter().enumerate() {
            let divergence = golden::compare(place, self.lines(scene.name))?;
            observation.divergence = observation.divergence.or(divergence);
        }
        if observation.symptoms.is_empty() && observation.divergence.is_some() {
            observation.symptoms.push(Symptom::Unexplained);
        }
        observation.advice = self.advice(&observation.symptoms);
        observation.default_nan = self.word("nan").map(|bits| format!("{bits:#010x}"));
        Ok(observation)
    }

    fn advice(&self, symptoms: &[Symptom]) -> Vec<Advice> {
        let about_libm = |functions: Vec<String>, message: &str| {
            let message = format!("{message} {}", functions.join(", "));
            let cause = Cause::PlatformLibm.name();
            (!functions.is_empty()).then_some(Advice { cause, message, functions })
        };
        let inexact = [self.inexact::<soft::F32>("f"), self.inexact::<soft::F64>("")].concat();
        let rewritten = self.0.keys().filter_map(|tag| tag.strip_prefix("rewritten-"));
        let mut rewritten: Vec<_> = rewritten.map(String::from).collect();
        rewritten.sort();
        let fuses_constants = self.0.contains_key("fuses-constants") && symptoms.is_empty();
        let advice = [
            fuses_constants.then(|| Advice {
                cause: Cause::FmaContraction.name(),
                message: "a*b+c is fused where all three are known at compile time; -ffp-contract=off stops that".into(),
                functions: Vec::new(),
            }),
            about_libm(inexact, "the math library does not round correctly in"),
            about_libm(rewritten, "optimisation changes the results of"),
        ];
        advice.into_iter().flatten().collect()
    }

    /// The functions of this width that gave a wrong result. The inputs are the program's.
    fn inexact<R: Real>(&self, suffix: &str) -> Vec<String> {
        type Function<R> = (&'static str, fn(R) -> R);
        let functions: [Function<R>; 6] = [
            ("sin", R::sin),
            ("cos", R::cos),
            ("tan", R::tan),
            ("exp", R::exp),
            ("log2", R::log2),
            ("pow", |x| x.powf(R::from_f64(1.75))),
        ];
        let if_wrong = |(name, function): Function<R>| {
            let name = format!("{name}{suffix}");
            let right = |i| function(R::from_i32(37 * i + 11) / R::from_i32(256)).to_bits_u64();
            let results = self.lines(&format!("call-{name}")).first()?;
            (0..).zip(results).any(|(i, &bits)| bits != right(i)).then_some(name)
        };
        functions.into_iter().filter_map(if_wrong).collect()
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
            let text = format!("a runner's greeting\r\nprobes 5b01{bit}\r\nend\r\n");
            let observation = Output::parse(&text).observe(Depth::Probes).unwrap();
            assert_eq!(observation.symptoms, [Symptom::Cause(cause)]);
        }
    }

    #[test]
    fn output_that_is_cut_short_is_no_pass() {
        for text in ["", "end", "probes 5b0100", "probes 0\nend", "probes 5b0100\nend"] {
            assert!(Output::parse(text).observe(Depth::Whole).is_err(), "{text}");
        }
    }

    #[test]
    fn only_a_wrong_function_gets_advice() {
        let right = samebits::sinf(11.0 / 256.0).to_bits();
        let inexact =
            |bits| Output::parse(&format!("call-sinf {bits:x}")).inexact::<soft::F32>("f");
        assert_eq!((inexact(right), inexact(right + 1)), (vec![], vec!["sinf".into()]));
    }
}
