//! Prints how many of the functions that another crate and a static C library call give
//! samebits' bits, and the run-time check's answer. Their names go to stderr if only some do.

use std::ffi::{CString, c_char};
use std::hint::black_box;

#[cfg(overridden)]
use samebits_override as _;

#[link(name = "calls", kind = "static")]
unsafe extern "C" {
    safe fn pairs_from_c(x: f64) -> f64;
    fn call_from_c(name: *const c_char, x: f64, y: f64) -> f64;
}

fn from_c(name: &str, x: f64, y: f64) -> f64 {
    let name = CString::new(name).unwrap();
    // SAFETY: the name ends in a NUL.
    unsafe { call_from_c(name.as_ptr(), x, y) }
}

/// The first input is a NaN with a sign and a payload, which only samebits makes canonical.
macro_rules! compare {
    ($results:ident, $float:ident, |$x:ident| $got:expr, $expected:expr) => {
        let numbers = (1..500_i16).map(|index| $float::from(index) * 0.013);
        let mut inputs = [$float::from_bits(!0)].into_iter().chain(numbers).map(black_box);
        let same = inputs.all(|$x| ($got).to_bits() == ($expected).to_bits());
        $results.push((stringify!($got), same));
    };
}

macro_rules! compare_width {
    ($results:ident, $module:ident, $float:ident, $wrapper:ident, $suffix:literal) => {{
        use methods::$module as rust;
        let ours = samebits::$wrapper::new;
        let c = |name, x: $float| from_c(&format!("{name}{}", $suffix), x.into(), 1.75) as $float;
        macro_rules! unary {
            ($method:ident, $name:literal) => {
                compare!($results, $float, |x| rust::$method(x), ours(x).$method());
                compare!($results, $float, |x| c($name, x), ours(x).$method());
            };
        }
        macro_rules! binary {
            ($method:ident, $name:literal) => {
                let y = black_box(1.75);
                compare!($results, $float, |x| rust::$method(x, y), ours(x).$method(ours(y)));
                compare!($results, $float, |x| c($name, x), ours(x).$method(ours(y)));
            };
        }
        unary!(sin, "sin");
        unary!(cos, "cos");
        unary!(tan, "tan");
        unary!(asin, "asin");
        unary!(acos, "acos");
        unary!(atan, "atan");
        unary!(sinh, "sinh");
        unary!(cosh, "cosh");
        unary!(tanh, "tanh");
        unary!(exp, "exp");
        unary!(exp2, "exp2");
        unary!(exp_m1, "expm1");
        unary!(ln, "log");
        unary!(log2, "log2");
        unary!(log10, "log10");
        unary!(ln_1p, "log1p");
        unary!(cbrt, "cbrt");
        binary!(atan2, "atan2");
        binary!(powf, "pow");
        binary!(hypot, "hypot");
        // Some versions of std have formulas of their own for these three.
        compare!($results, $float, |x| c("asinh", x), ours(x).asinh());
        compare!($results, $float, |x| c("acosh", x), ours(x).acosh());
        compare!($results, $float, |x| c("atanh", x), ours(x).atanh());
        compare!($results, $float, |x| rust::sin_cos(x).0, ours(x).sin());
        compare!($results, $float, |x| rust::sin_cos(x).1, ours(x).cos());
        compare!($results, $float, |x| rust::two_to(x), ours(x).exp2());
        compare!($results, $float, |x| rust::ten_to(x), ours(x).exp10());
    }};
}

fn pairs(x: f64) -> f64 {
    let (double, single) = (samebits::sincos(x), samebits::sincosf(x as f32));
    (double.0 - double.1) + f64::from(single.0 - single.1)
}

fn main() {
    let mut results = Vec::new();
    compare_width!(results, single, f32, F32, "f");
    compare_width!(results, double, f64, F64, "");
    compare!(results, f64, |x| pairs_from_c(x), pairs(x));

    let others: Vec<_> = results.iter().filter(|result| !result.1).collect();
    match others.len() {
        0 => print!("all ours"),
        count if count == results.len() => print!("none ours"),
        _ => {
            eprintln!("not ours: {others:?}");
            print!("some ours");
        }
    }
    #[cfg(overridden)]
    print!(", active {}", u8::from(samebits_override::is_active()));
    println!();
}
