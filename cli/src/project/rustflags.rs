//! The flags that Cargo's configuration gives a package, which are part of what it ships.

use std::env;
use std::path::Path;

use cargo_config2::{Config, ResolveOptions};

use crate::error::Result;

/// For a build in `folder`. As in Cargo, `RUSTFLAGS` replaces them, if it `counts`.
pub fn of(folder: &Path, target: &str, counts: bool) -> Result<Vec<String>> {
    let is_flags =
        |name: &std::ffi::OsString| name == "RUSTFLAGS" || name == "CARGO_ENCODED_RUSTFLAGS";
    let variables = env::vars_os().filter(|(name, _)| counts || !is_flags(name));
    let config = Config::load_with_options(folder, ResolveOptions::default().env(variables));
    match config.and_then(|config| config.rustflags(target)) {
        Ok(flags) => Ok(flags.unwrap_or_default().flags),
        Err(error) => {
            let cause = std::error::Error::source(&error).map(|cause| format!(": {cause}"));
            Err(bad_input!(
                "cannot read Cargo's configuration: {error}{}",
                cause.unwrap_or_default()
            ))
        }
    }
}
