//! Uses std's math and samebits's guard, and with `--cfg overridden` the override.

use std::hint::black_box;

#[cfg(overridden)]
use samebits_override as _;

#[inline(never)]
fn turn(angle: f32) -> f32 {
    angle.tan() + 1.0
}

fn main() {
    let faults = samebits::fpenv::restore();
    println!("{faults} {} {}", turn(black_box(0.5)), black_box(2.0_f64).sqrt().floor());
}
