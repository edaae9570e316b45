//! The runner. Its library holds all of it, so that Cargo builds that beside the harness.

fn main() -> std::process::ExitCode {
    samebits_runner::run()
}
