// What `samebits verify`, `bless` and `matrix` build and run in this package. `cargo test` compiles
// this file too, so a line such as `use samebits_override as _;` holds for all of them.

mod suites;

#[cfg(not(test))]
fn main() -> std::process::ExitCode {
    samebits_cli::run!(suites::all(), suites::VECTORS)
}
