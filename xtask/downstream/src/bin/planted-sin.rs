//! The check must find this call of the platform's sine.

use std::hint::black_box;

fn main() {
    samebits_downstream::call_everything();
    black_box(f64::sin(black_box(1.0)));
}
