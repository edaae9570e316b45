//! The check must find this FMA: an instruction where the target has one, and otherwise a call.

use std::hint::black_box;

fn main() {
    samebits_downstream::call_everything();
    black_box(f64::mul_add(black_box(1.0), black_box(2.0), black_box(3.0)));
}
