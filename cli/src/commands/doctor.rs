//! `samebits doctor`: how floats behave on this machine, and what the matrix lacks on it.

use std::fmt::Write;
use std::hint::black_box;

use samebits_harness::Backend;
use samebits_harness::causes::{self, Cause};
use serde::Serialize;

use crate::cells::inventory::{Inventory, TargetTools};
use crate::cells::plan::Selection;
use crate::error::{Exit, Result};
use crate::output::{self, BAD, Format, GOOD};

const FORMAT_VERSION: u32 = 1;

const EXAMPLES: &str = "Examples:
  samebits doctor                           What the cells of samebits.toml lack here
  samebits doctor --target wasm32-wasip1    What one target lacks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    version: u32,
    target: &'static str,
    /// Those that change samebits's own results here.
    causes: Vec<&'static str>,
    probes: Vec<Probe>,
    /// The bits of `0f32 / 0f32`, which differ by architecture.
    default_nan: String,
    #[serde(flatten)]
    inventory: Inventory,
}

#[derive(Serialize)]
struct Probe {
    cause: &'static str,
    found: bool,
    description: &'static str,
    fix: String,
}

pub fn run(args: &Args) -> Result<Exit> {
    let found = causes::affecting(Backend::Std);
    let nan = black_box(0_f32) / black_box(0_f32);
    let inventory = Inventory::take(&args.selection)?;
    let report =
        Report::new(&found, &causes::affecting(Backend::Hardware), nan.to_bits(), inventory);
    match args.format {
        Format::Text => output::print(&report.text())?,
        Format::Json => output::print_json(&report)?,
    }
    Ok(report.exit())
}

impl Report {
    fn new(found: &[Cause], harmful: &[Cause], nan: u32, inventory: Inventory) -> Self {
        let probe = |cause: &Cause| Probe {
            cause: cause.name(),
            found: found.contains(cause),
            description: cause.description(),
            fix: cause.fix(""),
        };
        Self {
            version: FORMAT_VERSION,
            target: env!("SAMEBITS_TARGET"),
            causes: harmful.iter().map(|cause| cause.name()).collect(),
            // No probe can see the later causes.
            probes: Cause::ALL.iter().filter(|&&it| it <= Cause::PlatformLibm).map(probe).collect(),
            default_nan: format!("{nan:#010x}"),
            inventory,
        }
    }

    fn lacks_tools(&self) -> bool {
        let is_lacking = |tools: &TargetTools| tools.needed && !tools.missing.is_empty();
        let lacks_rust = self.inventory.rustc.is_none() && !self.inventory.is_of_programs;
        lacks_rust || self.inventory.targets.iter().any(is_lacking)
    }

    fn exit(&self) -> Exit {
        match (self.causes.is_empty(), self.lacks_tools()) {
            (false, _) => Exit::Diverged,
            (true, true) => Exit::CouldNotRun,
            (true, false) => Exit::Success,
        }
    }

    fn text(&self) -> String {
        let mut text = format!("Floats on {}\n", self.target);
        for Probe { cause, found, description, fix } in &self.probes {
            _ = match (found, self.causes.contains(cause)) {
                (false, _) => writeln!(text, "  {GOOD}ok{GOOD:#}       no {cause}"),
                (true, false) => {
                    writeln!(text, "  note     {cause}: {description}; samebits is not affected")
                }
                (true, true) => {
                    writeln!(
                        text,
                        "  {BAD}FOUND{BAD:#}    {cause}: {description}\n{:11}fix: {fix}",
                        ""
                    )
                }
            };
        }
        _ = writeln!(text, "  note     0/0 is the NaN {}\n", self.default_nan);

        let Inventory { rustc, engine, notes, targets, .. } = &self.inventory;
        _ = writeln!(text, "Tools of the matrix");
        for tool in rustc.iter().cloned().chain(engine.iter().map(|it| format!("cross, with {it}")))
        {
            _ = writeln!(text, "  {GOOD}ok{GOOD:#}       {tool}");
        }
        for note in notes {
            _ = writeln!(text, "  note     {}", note.replace('\n', "\n           "));
        }
        for TargetTools { target, toolchain, compiler, needed, runner, missing } in targets {
            let rust = toolchain.as_ref().map(|name| format!(", Rust {name}"));
            let tools = rust.or(compiler.as_ref().map(|it| format!(", {it}"))).unwrap_or_default();
            _ = match (runner, needed) {
                (Some(runner), _) => {
                    writeln!(text, "  {GOOD}ok{GOOD:#}       {target}{tools} ({runner})")
                }
                (None, true) => writeln!(text, "  {BAD}MISSING{BAD:#}  {target}{tools}"),
                (None, false) => writeln!(text, "  absent   {target}, which no cell needs"),
            };
            missing.iter().for_each(|line| _ = writeln!(text, "{:13}{line}", ""));
        }
        text + match self.exit() {
            Exit::Success => "\nFloats are sound here, and the matrix has its tools.\n",
            Exit::Diverged => "\nFloats are not sound here.\n",
            _ => "\nFloats are sound here, but the matrix lacks tools.\n",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(harmful: &[Cause], needed: bool) -> Report {
        let lacking = TargetTools {
            target: "wasm32-wasip1".into(),
            toolchain: None,
            compiler: None,
            needed,
            runner: None,
            missing: vec!["node is not on PATH".into()],
        };
        let rustc = Some("rustc 1.88.0".into());
        let inventory = Inventory { rustc, targets: vec![lacking], ..Inventory::default() };
        let found = [harmful, &[Cause::PlatformLibm]].concat();
        Report { target: "a-target", ..Report::new(&found, harmful, 0xffc0_0000, inventory) }
    }

    #[test]
    fn only_a_harmful_cause_or_a_needed_tool_fails() {
        assert_eq!(report(&[], false).exit(), Exit::Success);
        assert_eq!(report(&[], true).exit(), Exit::CouldNotRun);
        assert_eq!(report(&[Cause::RoundingMode], true).exit(), Exit::Diverged);
    }

    #[test]
    fn a_sick_machine_as_text() {
        let text = report(&[Cause::RoundingMode], true).text();
        insta::assert_snapshot!(anstream::adapter::strip_str(&text));
    }
}
