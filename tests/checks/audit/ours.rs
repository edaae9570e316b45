//! The guard and the override are no findings, while the call that the override replaces is one.

use super::finds;
use crate::Tests;
use crate::r#override::build;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS};

pub fn add(tests: &mut Tests) {
    tests.slow("ours::unoptimised", |sh| drop(before_and_after(sh, HOST, 0, "")));
    tests.slow("ours::libraries", libraries);
    for (target, flags) in [(ARM, ""), (WINDOWS, "-Cdebuginfo=1"), (WASM, "-Cdebuginfo=1")] {
        tests.slow(&format!("ours::{target}"), move |sh| {
            is_clean_with_lto(sh, &before_and_after(sh, target, 2, flags));
        });
    }
}

/// Gives the line that builds the game with the override.
fn before_and_after(sh: &Shell, target: &str, level: u8, flags: &str) -> String {
    let plain = format!("{} {flags} game.rs -o game.exe", build(sh, target, level));
    sh.run(&plain);
    finds(sh, "game::turn/math-call/tanf", "game.exe");
    let overridden = format!("{plain} --cfg overridden");
    sh.run(&overridden);
    finds(sh, "", "game.exe --fail-on-advice");
    overridden
}

fn is_clean_with_lto(sh: &Shell, game: &str) {
    sh.run(format!("{game} -Clto=fat -Cstrip=debuginfo"));
    finds(sh, "", "game.exe");
}

fn libraries(sh: &mut Shell) {
    let game = before_and_after(sh, HOST, 3, "");
    is_clean_with_lto(sh, &game);
    sh.run(format!("{game} --crate-type cdylib -Adead_code -Cstrip=symbols"));
    finds(sh, "", "game.exe");
    sh.run(format!("{game} --crate-type staticlib -Adead_code\ngcc -O2 -c loop.c"));
    finds(sh, "waves/math-call/sinf", "loop.o");
    sh.run("ar rS game.exe loop.o");
    finds(sh, "", "game.exe --only waves");
}
