//! The command's table of targets. `samebits __run TARGET PROGRAM` runs their programs.

pub const TABLE: &str = include_str!("../../cli/src/targets/table.txt");

pub const HOST: &str = "x86_64-unknown-linux-gnu";
pub const ARM: &str = "aarch64-unknown-linux-gnu";
pub const X87: &str = "i586-unknown-linux-gnu";
pub const WASM: &str = "wasm32-wasip1";
pub const WEB: &str = "wasm32-unknown-unknown";
pub const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// Those that have a C library.
pub fn all() -> impl Iterator<Item = &'static str> {
    let listed = TABLE.lines().filter_map(|row| row.split('#').next()?.split_whitespace().next());
    listed.filter(|&target| target != WEB)
}

/// It is also the target's C compiler, except for wasm.
pub fn linker(target: &str) -> &'static str {
    let row = TABLE.lines().find(|row| row.split_whitespace().next() == Some(target));
    let listed = row.and_then(|row| row.split_whitespace().nth(2)?.split_once('='));
    if target == HOST { "gcc" } else { listed.map_or("rust-lld", |(program, _)| program) }
}

/// The ending of a program's file name.
pub fn extension(target: &str) -> &'static str {
    match target {
        WINDOWS => ".exe",
        WASM => ".wasm",
        _ => "",
    }
}
