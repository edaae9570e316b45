//! The judgement of one command. Serialised, it is the JSON report.

use serde::Serialize;

use super::compiler::{Compiler, Flag, Language, Role};
use super::golden::Wrong;
use super::mend::{self, Guilt};
use super::observation::{Advice, Observation, Symptom};
use super::program::Depth;
use super::search::Search;
use super::syntax::Parsed;
use super::trial::Bench;
use crate::output::distinct;
use crate::report::Status;

#[derive(Default, Serialize)]
pub struct Verdict {
    pub status: Status,
    /// As it was tried, without sources and outputs.
    pub command: String,
    pub language: Option<Language>,
    pub causes: Vec<&'static str>,
    /// The flags of all the guilty sets, in the command's order.
    pub culprits: Vec<String>,
    pub guilty_sets: Vec<GuiltySet>,
    pub divergence: Option<Wrong>,
    pub instructions: Option<Vec<&'static str>>,
    pub mend: Option<Mend>,
    pub advice: Vec<Advice>,
    pub ignored: Vec<String>,
    pub default_nan: Option<String>,
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct GuiltySet {
    pub flags: Vec<String>,
    pub causes: Vec<&'static str>,
    /// No flag asks for the fault: these only let the compiler's default take effect.
    pub by_default: bool,
}

/// A command that was run, and gave the right bits.
#[derive(Serialize)]
pub struct Mend {
    pub command: String,
    pub remove: Vec<String>,
    pub add: Vec<String>,
}

pub fn judge(parsed: &Parsed, bench: &Bench) -> Verdict {
    let compiler = &parsed.compiler;
    let run = |flags: &[Flag], depth| bench.trial(compiler, flags, depth);
    let mut search = Search::new(&run);
    let mut verdict = Verdict { status: Status::Error, ..Verdict::untried(parsed) };
    match search.trial(&compiler.flags, Depth::Advice) {
        Err(error) => verdict.error = Some(error.message),
        Ok(seen) if seen.symptoms == [Symptom::Unsupported] => {
            let guilty = search.guilty(&compiler.flags, Symptom::Unsupported);
            verdict.error = Some(unsupported(&seen.lacking, &guilty));
        }
        Ok(Observation { symptoms, divergence, instructions, advice, default_nan, .. }) => {
            let status = Status::Identical;
            verdict = Verdict { status, divergence, instructions, advice, default_nan, ..verdict };
            if !symptoms.is_empty() {
                verdict.blame(compiler, &symptoms, &mut search);
            }
        }
    }
    verdict
}

impl Verdict {
    pub fn untried(Parsed { compiler, ignored }: &Parsed) -> Self {
        Self {
            status: Status::Skipped,
            command: compiler.line(&compiler.flags),
            language: Some(compiler.language),
            ignored: ignored.clone(),
            ..Self::default()
        }
    }

    fn blame(&mut self, compiler: &Compiler, symptoms: &[Symptom], search: &mut Search) {
        let flags = &compiler.flags;
        let (mut guilt, mended) = mend::mend(search, compiler.syntax, flags);
        // What only a half-mended command had is not the user's.
        guilt.retain(|guilt| guilt.flags.iter().all(|flag| flags.contains(flag)));
        self.status = Status::Diverged;
        self.causes = causes(symptoms);
        self.culprits = names(flags.iter().filter(|it| guilt.iter().any(|g| g.flags.contains(it))));
        for Guilt { flags: guilty, symptoms } in &guilt {
            let by_default = guilty.iter().all(|flag| flag.role != Role::Licence)
                && mended.as_ref().map_or(guilty.is_empty(), |mended| {
                    guilty.iter().all(|flag| mended.contains(flag))
                });
            let set = GuiltySet { flags: names(guilty), causes: causes(symptoms), by_default };
            if !self.guilty_sets.iter().any(|known| known.flags == set.flags) {
                self.guilty_sets.push(set);
            }
        }
        self.mend = mended.map(|mended| Mend {
            command: compiler.line(&mended),
            remove: names(flags.iter().filter(|flag| !mended.contains(flag))),
            add: names(mended.iter().filter(|flag| !flags.contains(flag))),
        });
    }
}

fn causes(symptoms: &[Symptom]) -> Vec<&'static str> {
    symptoms.iter().filter_map(|symptom| symptom.cause()).map(|cause| cause.name()).collect()
}

fn names<'a>(flags: impl IntoIterator<Item = &'a Flag>) -> Vec<String> {
    distinct(flags.into_iter().map(Flag::to_string))
}

fn unsupported(lacking: &[&str], guilty: &[Flag]) -> String {
    let what = if lacking.is_empty() { "an instruction".into() } else { lacking.join(", ") };
    let who = if guilty.is_empty() { "the compiler".into() } else { names(guilty).join(" ") };
    format!(
        "this CPU lacks {what}, which {who} asks for\n\
         judge the command on a CPU that has it, or under an emulator with --runner"
    )
}
