//! `cargo xtask bench`: our speed beside the peers', in one run, as Markdown tables.

mod arithmetic;
mod budgets;
mod chart;
mod functions;
mod hashing;
mod libraries;
mod summary;
mod timing;

use anyhow::Result;

use crate::checks::catalog;
use crate::peers::BenchOptions;

pub fn run(options: &BenchOptions) -> Result<()> {
    let mut chosen = catalog::select(&options.functions)?;
    chosen.retain(|function| !function.name.ends_with(".1"));
    chosen.sort_by_key(|function| function.width.bits());
    let times = functions::on_ordinary_inputs(&chosen, options.rounds);
    let games = functions::on_game_inputs(&chosen, options.rounds);
    summary::print(&times, &games);
    functions::print(&times, &games);
    budgets::print_slow_paths(&chosen);
    if options.functions.is_empty() {
        let mut figures = arithmetic::soft_against_berkeley(options.rounds);
        figures.extend(arithmetic::wrappers_against_primitives(options.rounds));
        figures.extend(hashing::measure(options.rounds));
        summary::print_figures(&figures);
        budgets::print_sizes()?;
    }
    if let Some(path) = &options.chart {
        crate::generated::write_atomically(path, &chart::draw(&times))?;
    }
    Ok(())
}

/// Prints a heading and a table whose first column is text and the others figures.
fn print_table(heading: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    println!(
        "### {heading}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len() - 1)
    );
    for row in rows {
        println!("| {} |", row.join(" | "));
    }
    println!();
}
