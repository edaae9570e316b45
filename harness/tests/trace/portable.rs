//! What the `tests` crate runs on other targets, whose std may come without libtest.

mod dice;
mod game;
mod reading;
mod stored;

use dice::Dice;

fn main() {
    stored::a_version_1_trace_reads_and_replays();
    stored::a_new_trace_reads_back();
}
