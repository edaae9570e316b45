//! What a frame's budget depends on: how often the exact path runs, its longest time, and sizes.

use std::fs;
use std::hint::black_box;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::print_table;
use super::timing::{Pass, race};
use crate::checks::catalog::{self, Function};
use crate::checks::{bounds, inputs};
use crate::workspace::in_workspace;

pub fn print_slow_paths(functions: &[&Function]) {
    let rows = functions.iter().map(|function| {
        let period = bounds::slow_path_period(function)
            .map_or("over 4,000,000".into(), |period| period.to_string());
        vec![function.plain_name().into(), period, format!("{:.1}", worst_time(function) / 1e3)]
    });
    print_table("The exact path", &["Function", "Taken once in", "Worst case, µs"], rows);
}

/// The time of the slowest call, had it needed every size of the exact path, in nanoseconds.
fn worst_time(function: &Function) -> f64 {
    let (Function { family, hardware, .. }, mut rng) = (*function, fastrand::Rng::with_seed(1));
    let mut calls: Vec<_> = (0..100).map(|_| inputs::ordinary(function, &mut rng)).collect();
    if matches!(family, "sin" | "cos" | "tan") {
        calls.push(function.encode([3e38, 0.0]));
    }
    let mut passes: Vec<Pass> = calls
        .into_iter()
        .map(|call| -> Pass {
            let values = function.decode(call);
            Box::new(move || {
                let (call, values) = black_box((call, values));
                let sizes = (
                    catalog::wide::<1>(family, values),
                    catalog::wide::<2>(family, values),
                    catalog::wide::<4>(family, values),
                );
                black_box((hardware(call), sizes));
            })
        })
        .collect();
    let results = if function.name.starts_with("sincos") { 2.0 } else { 1.0 };
    results
        * race(&mut passes.iter_mut().collect::<Vec<_>>(), 1, 20).into_iter().fold(0.0, f64::max)
}

pub fn print_sizes() -> Result<()> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--package", "samebits"])
        .current_dir(in_workspace("xtask"))
        .status()?;
    ensure!(built.success(), "could not build the math crate");
    let mut everything: Vec<&str> =
        catalog::ALL.iter().filter_map(|function| function.name.split('.').next()).collect();
    everything.dedup();
    let bare = linked_size(&[])?;
    let mut rows = Vec::new();
    for (label, names) in
        [("sinf", &["sinf"][..]), ("sin", &["sin"]), ("Every function", &everything)]
    {
        let size = linked_size(names)?;
        let [tables, code] = [0, 1].map(|i| format!("{:.1}", (size[i] - bare[i]) as f64 / 1024.0));
        rows.push(vec![label.into(), tables, code]);
    }
    print_table("What a program links, KB", &["It calls", "Tables and constants", "Code"], rows);
    Ok(())
}

/// The bytes of read-only data and of code in a program that uses these functions.
fn linked_size(names: &[&str]) -> Result<[u64; 2]> {
    let executable = std::env::current_exe()?;
    let (source, program) =
        (executable.with_file_name("sized.rs"), executable.with_file_name("sized"));
    let uses: String = names
        .iter()
        .map(|name| format!("std::hint::black_box(samebits::{name} as *const ());"))
        .collect();
    fs::write(&source, format!("fn main() {{ {uses} }}"))?;
    let mut rustc = Command::new("rustc");
    rustc
        .args(["-O", "--edition=2024", "--extern=samebits=libsamebits.rlib", "-Ldeps"])
        .arg(&source);
    ensure!(
        rustc.current_dir(source.parent().context("no folder")?).status()?.success(),
        "could not link {}",
        source.display()
    );
    let listing = String::from_utf8(
        Command::new("size")
            .arg("-A")
            .arg(&program)
            .output()
            .context("cannot run binutils' size")?
            .stdout,
    )?;
    let section = |name: &str| -> Option<u64> {
        listing
            .lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
    };
    Ok([section(".rodata ").context("no .rodata")?, section(".text ").context("no .text")?])
}
