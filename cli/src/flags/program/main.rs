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

#[inline(never)]
fn call<R: Real>(name: &str, function: fn(R) -> R) {
    let result = |i| black_box(function)(R::from_i32(37 * i + 11) / R::from_i32(256));
    let mut results = [0; CALLS];
    for (i, bits) in results.iter_mut().enumerate() {
        *bits = result(i as i32).to_bits_u64();
    }
    say(&format!("call-{name}"), &results);
}

/// Each function on hidden arguments, and then on constants, which the optimiser may work out.
#[cfg(not(probes_only))]
#[inline(never)]
fn libm() {
    macro_rules! try_out {
        ($name:literal, $constant:expr, $function:expr) => {
            call($name, $function);
            if $function($constant) != $function(black_box($constant)) {
                println!("rewritten-{}", $name);
            }
        };
    }
    say("nan", &[(black_box(0_f32) / black_box(0_f32)).to_bits_u64()]);
    try_out!("sinf", 0.00044363298, f32::sin);
    try_out!("cosf", 5.497787, f32::cos);
    try_out!("tanf", 1.5708, f32::tan);
    try_out!("expf", 0.7, f32::exp);
    try_out!("log2f", 0.7, f32::log2);
    try_out!("powf", 0.7, |x: f32| x.powf(1.75));
    try_out!("sin", 3.1416, f64::sin);
    try_out!("cos", -1.5708, f64::cos);
    try_out!("tan", 1.5708, f64::tan);
    try_out!("exp", 0.7, f64::exp);
    try_out!("log2", 0.7, f64::log2);
    try_out!("pow", 0.7, |x: f64| x.powf(1.75));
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
    say("probes", &[found.into_iter().fold(SOUND, |bits, cause| bits | 1 << cause as u64)]);
}

fn main() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    cpu();
    probes();
    #[cfg(not(probes_only))]
    {
        scene::<f32>("marbles-f32");
        scene::<f64>("marbles-f64");
        libm();
    }
    println!("end");
}
