//! `cargo xtask dist`: everything that a release hands to teams without Rust. It publishes nothing.

mod archive;
mod licences;
mod packages;
mod tools;

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use tools::Checkout;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write into
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A target to write an archive for; may be repeated [default: this machine's]
    #[arg(long, value_name = "TRIPLE")]
    target: Vec<String>,
    /// What to write [default: all]
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The command, and the libraries for C and C++
    Archive,
    /// The package for JavaScript
    Npm,
    /// The packages for NuGet and Unity, with the library of each archive in DIR
    Dotnet,
}

pub fn run(options: &Options) -> Result<()> {
    let out = path::absolute(&options.out)?;
    fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
    let checkout = Checkout::read()?;
    let wants = |part| options.only.is_empty() || options.only.contains(&part);
    if wants(Part::Archive) {
        let host = [checkout.host.clone()];
        for target in if options.target.is_empty() { &host[..] } else { &options.target } {
            deliver(&out, |work| archive::write(&checkout, target, work))?;
        }
    }
    if wants(Part::Npm) {
        deliver(&out, |work| packages::npm(&checkout, work))?;
    }
    if wants(Part::Dotnet) {
        deliver(&out, |work| packages::dotnet(&checkout, &out, work))?;
    }
    Ok(())
}

/// `write` gets an empty folder, and gives the files that it made there. So `out` never holds a
/// part of one.
fn deliver(out: &Path, write: impl FnOnce(&Path) -> Result<Vec<String>>) -> Result<()> {
    let refusal = || format!("cannot write in {}", out.display());
    let work = TempDir::with_prefix_in(".partial-", out).with_context(refusal)?;
    for name in write(work.path())? {
        let path = out.join(&name);
        fs::rename(work.path().join(name), &path)
            .with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}", path.display());
    }
    Ok(())
}
