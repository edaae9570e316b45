//! The commands that samebits gives itself, through a build system or a package's program.

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use super::run_on;
use crate::blame::rigs::launcher;
use crate::cells::{audited, likely};
use crate::error::{Error, Exit, Result};
use crate::output;
use crate::programs::wrapper;

/// `None` if a user has started it.
pub fn serve() -> Option<ExitCode> {
    let rest = || env::args_os().skip(2).collect();
    wrapper::serve().or_else(|| match env::args_os().nth(1)?.to_str()? {
        run_on::NAME => Some(run_on::run(rest())),
        launcher::NAME => Some(launcher::run(rest())),
        audited::NAME => Some(output::finish(audit(rest()))),
        _ => None,
    })
}

fn audit(arguments: Vec<OsString>) -> Result<Exit> {
    let request = arguments.first().map(|it| it.as_encoded_bytes()).unwrap_or_default();
    let request = serde_json::from_slice(request).map_err(Error::bad_input)?;
    output::print_json(&likely::find(&request)).map(|()| Exit::Success)
}
