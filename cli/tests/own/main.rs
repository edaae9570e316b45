//! A package with suites of its own, on a mock machine. The `tests` crate does it for real.

mod game;
#[cfg(target_os = "linux")]
#[path = "../mock/mod.rs"]
mod mock;
#[cfg(target_os = "linux")]
mod tests;

fn main() -> std::process::ExitCode {
    if let Ok(role) = std::env::var(game::ROLE) {
        return game::main(&role);
    }
    #[cfg(target_os = "linux")]
    let trials = tests::all();
    #[cfg(not(target_os = "linux"))]
    let trials = Vec::new();
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials).exit_code()
}
