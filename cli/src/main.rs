//! The `samebits` command.

fn main() -> std::process::ExitCode {
    samebits_cli::__private::run_samebits()
}
