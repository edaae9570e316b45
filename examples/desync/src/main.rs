//! Runs the sync tests on the game, with the flaw that the argument names.

use std::io::{self, Write};
use std::process::ExitCode;

use desync::{Flaw, sync_test};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let flaw = Flaw::ALL.into_iter().find(|(name, _)| arguments == [*name]).map(|entry| entry.1);
    if flaw.is_none() && !arguments.is_empty() {
        let names = Flaw::ALL.map(|entry| entry.0).join(", ");
        eprintln!("usage: desync-hunt [FLAW]\nflaws: {names}");
        return ExitCode::from(2);
    }
    let report = sync_test(flaw).run();
    let _ = writeln!(io::stdout(), "{report}");
    match (report.passed(), report.findings().next()) {
        (true, _) => ExitCode::SUCCESS,
        (false, Some(_)) => ExitCode::from(1),
        (false, None) => ExitCode::from(3),
    }
}
