//! The inputs that games pass and uniform draws never hit: zeros, right angles, squares and the
//! like.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use fastrand::Rng;

use super::catalog::{Arguments, Function};
use super::width::Width;

/// A function by its `f64` name, its arguments in words, and how to draw them in a width.
type Case = (&'static str, &'static str, fn(&mut Rng, Width) -> [f64; 2]);

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

fn whole(rng: &mut Rng, low: i32, high: i32) -> f64 {
    rng.i32(low..=high).into()
}

fn by_width<T>(width: Width, single: T, double: T) -> T {
    if width == Width::Single { single } else { double }
}

/// The functions that are timed on zeros.
const AT_ZERO: [&str; 15] = [
    "sin", "cos", "tan", "sincos", "asin", "acos", "atan", "atan2", "sinh", "tanh", "exp", "expm1",
    "log1p", "cbrt", "hypot",
];

const CASES: &[Case] = &[
    ("sin", "π", |_, _| [PI, 0.0]),
    ("cos", "π/2", |_, _| [FRAC_PI_2, 0.0]),
    ("sincos", "n·π/2", |rng, _| [whole(rng, -4, 4) * FRAC_PI_2, 0.0]),
    ("tan", "π/4", |_, _| [FRAC_PI_4, 0.0]),
    ("tan", "π", |_, _| [PI, 0.0]),
    ("sin", "whole degrees", |rng, _| [whole(rng, 0, 359).to_radians(), 0.0]),
    ("sin", "small", |rng, _| [between(rng, -1e-3, 1e-3), 0.0]),
    ("tan", "small", |rng, _| [between(rng, -1e-3, 1e-3), 0.0]),
    ("sin", "a clock past 65,536", |rng, _| [between(rng, 65_536.0, 1e6), 0.0]),
    ("sin", "a clock past 2^24", |rng, _| [between(rng, 2e7, 1e8), 0.0]),
    ("asin", "1", |_, _| [1.0, 0.0]),
    ("acos", "1", |_, _| [1.0, 0.0]),
    ("acos", "-1", |_, _| [-1.0, 0.0]),
    ("acos", "nearly 1", |rng, width| {
        [1.0 - whole(rng, 1, 8) * by_width(width, f32::EPSILON.into(), f64::EPSILON), 0.0]
    }),
    ("atan2", "0, x", |rng, _| [0.0, between(rng, -4.0, 4.0)]),
    ("atan2", "y, 0", |rng, _| [between(rng, -4.0, 4.0), 0.0]),
    ("atan2", "m, n", |rng, _| [whole(rng, -8, 8), whole(rng, -8, 8)]),
    ("atan2", "decayed", |rng, width| {
        [(); 2].map(|()| between(rng, -4.0, 4.0) * by_width(width, 1e-30, 1e-200))
    }),
    ("hypot", "x, 0", |rng, _| [between(rng, -4.0, 4.0), 0.0]),
    ("hypot", "m, n", |rng, _| [whole(rng, -100, 100), whole(rng, -100, 100)]),
    ("hypot", "decayed", |rng, width| {
        [(); 2].map(|()| between(rng, -4.0, 4.0) * by_width(width, 1e-30, 1e-200))
    }),
    ("tanh", "saturated", |rng, _| [between(rng, 30.0, 1000.0), 0.0]),
    ("exp", "underflow", |rng, _| [between(rng, -5000.0, -750.0), 0.0]),
    ("exp", "subnormal", |rng, width| {
        [by_width(width, -103.0, -744.0) + between(rng, 0.0, 15.0), 0.0]
    }),
    ("expm1", "small", |rng, _| [between(rng, -0.2, 0.0), 0.0]),
    ("exp2", "n", |rng, _| [whole(rng, -20, 20), 0.0]),
    ("log", "0", |_, _| [0.0; 2]),
    ("log", "1", |_, _| [1.0, 0.0]),
    ("log", "nearly 1", |rng, _| [between(rng, 0.99, 1.01), 0.0]),
    ("log2", "2^n", |rng, _| [whole(rng, 0, 20).exp2(), 0.0]),
    ("log10", "10^n", |rng, _| [10f64.powi(rng.i32(0..10)), 0.0]),
    ("cbrt", "n³", |rng, _| [whole(rng, 1, 200).powi(3), 0.0]),
    ("pow", "n, 2", |rng, _| [whole(rng, 4500, 5500), 2.0]),
    ("pow", "n, 3", |rng, _| [whole(rng, 1, 400), 3.0]),
    ("pow", "-x, 3", |rng, _| [between(rng, -4.0, 0.0), 3.0]),
    ("pow", "2, n", |rng, _| [2.0, whole(rng, -20, 20)]),
    ("pow", "0, y", |rng, _| [0.0, between(rng, 0.1, 4.0)]),
    ("pow", "1, y", |rng, _| [1.0, between(rng, 0.1, 4.0)]),
    ("pow", "x, 0", |rng, _| [between(rng, 0.0, 100.0), 0.0]),
    ("pow", "x, 1", |rng, _| [between(rng, 0.0, 100.0), 1.0]),
    ("pow", "x, ½", |rng, _| [between(rng, 0.0, 100.0), 0.5]),
    ("pow", "underflow", |rng, width| [between(rng, 0.0, 0.1), by_width(width, 64.0, 512.0)]),
];

/// Each kind of input for this function, in words, and `count` seeded calls of it.
pub fn inputs(function: &Function, count: usize) -> Vec<(String, Vec<Arguments>)> {
    let (name, width) = (function.plain_name(), function.width);
    let zeros = AT_ZERO.map(|name| -> Case { (name, "0", |_, _| [0.0; 2]) });
    let own = zeros
        .iter()
        .chain(CASES)
        .filter(|case| name == format!("{}{}", case.0, by_width(width, "f", "")));
    own.map(|(_, arguments, draw)| {
        let mut rng = Rng::with_seed(1);
        let calls = (0..count).map(|_| function.encode(draw(&mut rng, width)));
        (format!("{name}({arguments})"), calls.collect())
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::super::catalog;
    use super::*;

    fn is_a_cliff(function: &Function, calls: &[Arguments]) -> bool {
        200 * calls.iter().filter(|&&call| !(function.is_quick)(call)).count() > calls.len()
    }

    #[test]
    fn no_game_input_is_left_to_the_exact_path() {
        let all: Vec<_> = catalog::ALL
            .iter()
            .flat_map(|it| inputs(it, 4000).into_iter().map(move |kind| (it, kind)))
            .collect();
        assert!(all.len() >= 2 * (AT_ZERO.len() + CASES.len()), "a case names no function");
        let cliffs = all.iter().filter(|(function, (_, calls))| is_a_cliff(function, calls));
        assert_eq!(cliffs.map(|it| &it.1.0).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_function_answers_zeros_quickly_unless_the_result_is_nan() {
        let is_slow = |function: &&Function| {
            [0, function.width.sign()].into_iter().any(|zero| {
                let call = function.adapt([zero, zero]);
                !function.width.decode((function.soft)(call)).is_nan() && !(function.is_quick)(call)
            })
        };
        assert_eq!(
            catalog::ALL.iter().filter(is_slow).map(|it| it.name).collect::<Vec<_>>(),
            [""; 0]
        );
    }

    #[test]
    fn huge_angles_show_as_a_cliff() {
        let sin = catalog::select(&["sin".into()]).unwrap()[0];
        assert!(is_a_cliff(sin, &[sin.encode([1e30, 0.0])]));
    }
}
