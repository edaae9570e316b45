//! Constants of the fast cube root.
//!
//! Written by `cargo xtask tables`: change the generator, not this file.

/// A polynomial for ∛x, from 1.000e0 to 2.000e0.
pub const CBRT_GUESS: [f64; 7] = [
    4.4864263080415745e-1,
    9.437338117552575e-1,
    -6.55068561722188e-1,
    3.751475301420356e-1,
    -1.3924853171031618e-1,
    2.9496704251914946e-2,
    -2.703333870412061e-3,
];

/// The bits of ∛1, ∛2, ∛4 and ∛8.
pub static CBRT_OF_POWERS: [u64; 4] = [
    0x3ff0000000000000,
    0x3ff428a2f98d728b,
    0x3ff965fea53d6e3d,
    0x4000000000000000,
];

/// A polynomial for (1/∛(1 - e) - 1)/e, from -1.000e-6 to 5.000e-5.
pub const CBRT_CORRECTION: [f64; 4] = [
    3.333333333333333e-1,
    2.222222222222256e-1,
    1.728395058044102e-1,
    1.4404515574507828e-1,
];
