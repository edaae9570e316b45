//! What `samebits verify`, `bless` and `matrix` build and run in this package.

mod suites;

fn main() -> std::process::ExitCode {
    samebits_cli::run!(suites::all(), suites::VECTORS)
}
