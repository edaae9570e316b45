//! Each one-argument `f32` function as a loop over many inputs, from every source of results.

use samebits::{batch, soft};

use crate::peers::Backend;

/// Writes each input's results, as little-endian bytes.
pub type Fill = fn(&[f32], &mut [[u8; 4]]);

#[derive(Clone, Copy)]
pub struct Sweep {
    pub name: &'static str,
    pub hardware: Fill,
    pub batch: Fill,
    pub soft: Fill,
    pub oracle: Fill,
}

impl Sweep {
    pub fn ours(&self, backend: Backend) -> Fill {
        match backend {
            Backend::Hardware => self.hardware,
            Backend::Batch => self.batch,
            Backend::Soft => self.soft,
        }
    }
}

#[inline(always)]
pub fn fill<T: Copy, const N: usize>(
    inputs: &[T],
    results: &mut [[u8; 4]],
    function: impl Fn(T) -> [f32; N],
) {
    for (&x, results) in inputs.iter().zip(results.as_chunks_mut::<N>().0) {
        *results = function(x).map(f32::to_le_bytes);
    }
}

/// The oracle's NaNs have any sign and payload. Ours are compared as they come.
fn canonical(x: f32) -> f32 {
    const NAN: u32 = 0x7fc0_0000;
    f32::from_bits(if x.is_nan() { std::hint::black_box(NAN) } else { x.to_bits() })
}

mod oracle {
    pub use core_math::*;

    /// CORE-MATH has none. Rounding a root twice is harmless when the first has over twice the bits.
    pub fn sqrtf(x: f32) -> f32 {
        std::hint::black_box(f64::from(x)).sqrt() as f32
    }
}

macro_rules! sweeps {
    (unary: [$(($_double:ident, $name:ident, $($_rest:tt)*),)*] binary: $_binary:tt) => {
        pub static ALL: &[Sweep] = &[
            $(Sweep {
                name: stringify!($name),
                hardware: |inputs, results| fill(inputs, results, |x| [samebits::$name(x)]),
                soft: |inputs, results| fill(inputs, results, |x| [soft::$name(x)]),
                oracle: |inputs, results| fill(inputs, results, |x| [canonical(oracle::$name(x))]),
                batch: |inputs, results| {
                    let mut values = inputs.to_vec();
                    batch::$name(inputs, &mut values);
                    fill(&values, results, |value| [value]);
                },
            },)*
            Sweep {
                name: "sincosf",
                hardware: |inputs, results| fill(inputs, results, |x| <[f32; 2]>::from(samebits::sincosf(x))),
                soft: |inputs, results| fill(inputs, results, |x| <[f32; 2]>::from(soft::sincosf(x))),
                oracle: |inputs, results| fill(inputs, results, |x| <[f32; 2]>::from(oracle::sincosf(x)).map(canonical)),
                batch: |inputs, results| {
                    let (mut sines, mut cosines) = (inputs.to_vec(), inputs.to_vec());
                    batch::sincosf(inputs, &mut sines, &mut cosines);
                    let pairs: Vec<(f32, f32)> = sines.into_iter().zip(cosines).collect();
                    fill(&pairs, results, <[f32; 2]>::from);
                },
            },
        ];
    };
}
samebits::__rounded_functions!(sweeps);
