//! What an idle mark costs: `cargo bench -p samebits --bench marks`. `harness/benches/marks.c` is C's.

use std::hint::black_box;
use std::time::Instant;

const CALLS: u32 = 20_000_000;
const ROUNDS: u32 = 25;

#[inline(never)]
fn stage<const IS_MARKED: bool>(state: &mut [u32; 2], call: u32) {
    state[0] = call;
    if IS_MARKED {
        samebits::mark("stage", || (&state, call));
    }
}

fn nanoseconds(stage: fn(&mut [u32; 2], u32)) -> f64 {
    let (stage, mut state, start) = (black_box(stage), [0; 2], Instant::now());
    (0..CALLS).for_each(|call| stage(&mut state, call));
    start.elapsed().as_secs_f64() * 1e9 / f64::from(CALLS)
}

fn main() {
    let (mut plain, mut marked) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        plain = plain.min(nanoseconds(stage::<false>));
        marked = marked.min(nanoseconds(stage::<true>));
    }
    println!("a call takes {plain:.2} ns, and {marked:.2} ns with an idle mark");
}
