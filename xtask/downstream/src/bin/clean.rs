//! The math crate and nothing else: the check must pass.

fn main() {
    samebits_downstream::call_everything();
}
