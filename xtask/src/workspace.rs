//! The checkout, and Cargo on it.

use std::path::{Path, PathBuf};

/// A path relative to the workspace's root.
pub fn in_workspace(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

/// Builds xtask with `feature`, which needs Debian's `packages`, and hands over to it.
#[cfg(not(feature = "peers"))]
pub fn hand_over(feature: &str, packages: &str) -> anyhow::Result<bool> {
    let cargo = |verb: &str| {
        let mut command = std::process::Command::new(env!("CARGO"));
        command.args([verb, "--quiet", "--release", "--features", feature, "--manifest-path"]);
        command.arg(in_workspace("xtask/Cargo.toml"));
        command
    };
    anyhow::ensure!(
        cargo("build").status()?.success(),
        "could not build xtask's `{feature}` feature. On Debian: apt-get install libmpfr-dev {packages}"
    );
    let status = cargo("run").arg("--").args(std::env::args_os().skip(1)).status()?;
    std::process::exit(status.code().unwrap_or(3))
}
