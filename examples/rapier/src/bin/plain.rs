//! The chain with the platform's math.

fn main() {
    rapier_chain::run();
}
