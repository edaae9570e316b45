//! Changes a command, step by step, until the whole program gives the right bits with it.

use samebits_harness::causes::Cause;

use super::compiler::{Flag, Role, Syntax};
use super::observation::Symptom;
use super::program::Depth;
use super::search::{self, Search};
use super::syntax;

/// Each step removes a flag or ends a symptom, so real commands need two or three.
const MAX_STEPS: usize = 32;

/// A minimal set of flags, and what it brings.
pub struct Guilt {
    pub flags: Vec<Flag>,
    pub symptoms: Vec<Symptom>,
}

/// All the guilt that came to light, and flags that were run and found sound. One fault can hide
/// behind another, so guilt is looked for again after each step.
pub fn mend(
    search: &mut Search,
    syntax: Syntax,
    flags: &[Flag],
) -> (Vec<Guilt>, Option<Vec<Flag>>) {
    let (mut found, mut current) = (Vec::new(), flags.to_vec());
    for _ in 0..MAX_STEPS {
        let Ok(observation) = search.trial(&current, Depth::Whole) else { break };
        if observation.symptoms.is_empty() {
            return (found, Some(current));
        }
        // With no licence left to hide behind another, an antidote needs no new search.
        if !found.is_empty()
            && current.iter().all(|flag| flag.role != Role::Licence)
            && let Some(next) = with_antidote(search, syntax, &current, observation.symptoms[0])
        {
            current = next;
            continue;
        }
        let mut guilt: Vec<Guilt> = Vec::new();
        for symptom in observation.symptoms {
            let flags = search.guilty(&current, symptom);
            match guilt.iter_mut().find(|known| known.flags == flags) {
                Some(known) => known.symptoms.push(symptom),
                None => guilt.push(Guilt { flags, symptoms: vec![symptom] }),
            }
        }
        let next = without_licences(&current, &guilt)
            .or_else(|| with_antidote(search, syntax, &current, guilt[0].symptoms[0]))
            .or_else(|| without_a_suspect(search, &current, &guilt[0]));
        found.extend(guilt);
        let Some(next) = next else { break };
        current = next;
    }
    (found, None)
}

fn without_licences(flags: &[Flag], guilt: &[Guilt]) -> Option<Vec<Flag>> {
    let is_guilty = |flag: &Flag| {
        flag.role == Role::Licence && guilt.iter().any(|guilt| guilt.flags.contains(flag))
    };
    let keep = |flag: &Flag| match is_guilty(flag) {
        true if flag.words == ["-Ofast"] => {
            Some(Flag { words: vec!["-O3".into()], role: Role::Level })
        }
        true => None,
        false => Some(flag.clone()),
    };
    flags.iter().any(is_guilty).then(|| flags.iter().filter_map(keep).collect())
}

/// Flags that forbid what a compiler does by default, in the order to try them.
fn antidotes(syntax: Syntax, symptom: Symptom) -> &'static [&'static str] {
    let Some(cause) = symptom.cause() else { return &[] };
    match (syntax, cause) {
        // GCC's vectorisers fuse whatever -ffp-contract says. A flag that names one outranks the
        // flag for both.
        (Syntax::Gnu, Cause::FmaContraction) if symptom == Symptom::Shape(cause) => &[
            "-fno-tree-vectorize",
            "-fno-tree-loop-vectorize -fno-tree-slp-vectorize",
            "-ffp-contract=off",
        ],
        (Syntax::Gnu, Cause::FmaContraction) => &["-ffp-contract=off"],
        (Syntax::Gnu, Cause::ExcessPrecision) => {
            &["-msse2 -mfpmath=sse", "-fexcess-precision=fast"]
        }
        (Syntax::Gnu, Cause::FlushToZero) => &["-mno-daz-ftz", "-no-ftz"],
        (_, Cause::RoundingMode) => &[],
        (Syntax::Gnu, _) => &["-fno-fast-math"],
        (Syntax::Msvc, Cause::FmaContraction) => {
            &["/fp:precise", "/clang:-ffp-contract=off", "/fp:strict"]
        }
        (Syntax::Msvc, Cause::ExcessPrecision) => &["/arch:SSE2"],
        (Syntax::Msvc, _) => &["/fp:precise"],
        (Syntax::Rustc, Cause::ExcessPrecision) => &["-Ctarget-feature=+sse2"],
        (Syntax::Rustc, _) => &[],
    }
}

fn with_antidote(
    search: &mut Search,
    syntax: Syntax,
    flags: &[Flag],
    symptom: Symptom,
) -> Option<Vec<Flag>> {
    antidotes(syntax, symptom).iter().find_map(|antidote| {
        // `-ffp-contract=off` takes the place of `-ffp-contract=fast`.
        let setting = antidote.split_inclusive('=').next().filter(|it| it.ends_with('='));
        let is_overridden = |flag: &Flag| {
            flag.role == Role::Licence && setting.is_some_and(|it| flag.words[0].starts_with(it))
        };
        let kept = flags.iter().filter(|flag| !is_overridden(flag)).cloned();
        let next: Vec<_> = kept.chain(antidote.split(' ').map(syntax::added)).collect();
        (search.shows(&next, symptom) == Some(false)).then_some(next)
    })
}

fn without_a_suspect(search: &mut Search, flags: &[Flag], guilt: &Guilt) -> Option<Vec<Flag>> {
    search::suspects(&guilt.flags).iter().find_map(|suspect| {
        let next: Vec<_> = flags.iter().filter(|flag| *flag != suspect).cloned().collect();
        search.shows(&next, guilt.symptoms[0]).map(|_| next)
    })
}
