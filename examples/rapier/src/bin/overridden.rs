//! The chain with samebits' math.

use samebits_override as _;

fn main() {
    rapier_chain::run();
}
