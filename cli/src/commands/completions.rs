//! `samebits completions`: a script that teaches a shell the commands and their options.

use clap_complete::Shell;

use crate::error::{Exit, Result};
use crate::output;

const EXAMPLES: &str = "Examples:
  source <(samebits completions bash)            In ~/.bashrc
  samebits completions zsh > ~/.zfunc/_samebits  With ~/.zfunc in fpath
  samebits completions fish > ~/.config/fish/completions/samebits.fish
  samebits completions powershell | Out-String | Invoke-Expression";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write for
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Exit> {
    // The generator panics if a write fails, so it does not get standard output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "samebits", &mut script);
    output::print(&String::from_utf8_lossy(&script)).map(|()| Exit::Success)
}
