//! The program that `samebits flags --rustflags` builds, with nothing but rustc. It prints what
//! `main.c` prints. `settings.rs` is written for each build, and `probes.rs` is the harness's.

mod probes;
#[cfg(not(probes_only))]
mod scene;

use std::fmt::Write;
use std::hint::black_box;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

include!("settings.rs");

/// The part of `samebits::Real` that the scene uses.
trait Real:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    const ZERO: Self;
    const EPSILON: Self;
    fn from_f64(value: f64) -> Self;
    fn from_i32(value: i32) -> Self;
    fn sqrt(self) -> Self;
    fn to_bits_u64(self) -> u64;
}

macro_rules! real {
    ($float:ident) => {
        impl Real for $float {
            const ZERO: Self = 0.0;
            const EPSILON: Self = $float::EPSILON;
            fn from_f64(value: f64) -> Self {
                value as Self
            }
            fn from_i32(value: i32) -> Self {
                value as Self
            }
            fn sqrt(self) -> Self {
                $float::sqrt(self)
            }
            fn to_bits_u64(self) -> u64 {
                self.to_bits().into()
            }
        }
    };
}
real!(f32);
real!(f64);

#[inline(never)]
fn say(tag: &str, words: &[u64]) {
    let mut line = String::from(tag);
    for word in words {
        _ = write!(line, " {word:x}");
    }
    println!("{line}");
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn cpu() {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::__cpuid_count;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::__cpuid_count;

    for leaf in LEAVES {
        // SAFETY: every CPU that Rust supports has the instruction.
        let r = unsafe { __cpuid_count(*leaf, 0) };
        println!("cpuid {:x} {:x} {:x} {:x}", r.eax, r.ebx, r.ecx, r.edx);
    }
    for need in NEEDS {
        println!("needs-{need}");
    }
}

#[cfg(not(probes_only))]
#[inline(never)]
fn scene<R: Real>(tag: &str) {
    let mut bowl = scene::Bowl::<R>::set_up();
    for _ in 0..scene::TICKS {
        black_box(&mut bowl).step();
        say(tag, &bowl.bits());
    }
}

/// Each function through a pointer, which gives the library's own answers, and then on constants,
/// which the optimiser may work out.
#[cfg(with_advice)]
#[inline(never)]
fn advice() {
    macro_rules! try_out {
        ($name:literal, $float:ident::$method:ident, $divisor:literal $(, $second:literal)?;
         $(($($constant:literal),*))*) => {{
            let call = black_box($float::$method as fn($float $(, second!($second, $float))?) -> $float);
            let mut digest = 0_u64;
            let mut mix = |x: $float| digest = digest.wrapping_mul(31).wrapping_add(x.to_bits_u64());
            for i in 0..CALLS {
                mix(call((37 * i + 11) as $float / $divisor as $float $(, $second)?));
            }
            $(
                let plain = call($($constant),*);
                mix(plain);
                if $float::$method($($constant),*) != plain {
                    say(concat!("rewritten-", $name), &[]);
                }
            )*
            say(concat!("call-", $name), &[digest]);
        }};
    }
    macro_rules! second {
        ($value:literal, $float:ty) => {
            $float
        };
    }
    say("nan", &[(black_box(0_f32) / black_box(0_f32)).to_bits_u64()]);
    include!("sample.rs");
    if 0.9999995604090385_f64.powi(9182) != black_box(0.9999995604090385_f64).powi(9182) {
        println!("rewritten-powi");
    }
    // The optimiser makes the first a product. A library's answer is seldom another.
    let is_squared_otherwise = |x: f32| x.powf(2.0) != x.powf(black_box(2.0));
    if (0..20_000).any(|i| is_squared_otherwise(f32::from_bits(0x3f80_0000 + 419 * i))) {
        println!("rewritten-powf");
    }
}

#[inline(never)]
fn probes() {
    let found = probes::run(&probes::COMPILED);
    let found = found.into_iter().fold(SOUND, |bits, cause| bits | 1 << cause as u64);
    say("probes", &[found]);
    say("shapes", &[found]);
}

fn main() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    cpu();
    probes();
    #[cfg(not(probes_only))]
    {
        scene::<f32>("marbles-f32");
        scene::<f64>("marbles-f64");
    }
    #[cfg(with_advice)]
    advice();
    println!("end");
}
