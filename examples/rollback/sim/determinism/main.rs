// What `samebits verify`, `bless` and `matrix` build and run here.

mod suites;

#[cfg(not(test))]
fn main() -> std::process::ExitCode {
    samebits_cli::run!(suites::all(), suites::VECTORS)
}
