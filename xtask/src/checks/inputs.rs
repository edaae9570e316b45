//! The arguments that the checks try: special values, thresholds, and seeded random draws.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI, SQRT_2};
use std::sync::LazyLock;

use fastrand::Rng;
use rayon::prelude::*;

use super::catalog::{Arguments, Function, Second};
use super::oracle;
use super::width::Width;

/// Where a fast or exact path changes course, besides the powers of two.
const THRESHOLDS: &[f64] = &[
    0.78,
    FRAC_PI_4,
    FRAC_PI_2,
    PI,
    SQRT_2,
    SQRT_2 / 2.0,
    SQRT_2 - 1.0,
    SQRT_2 + 1.0,
    LN_2 / 2.0,
    LN_2 / 4.0,
    20.0,
    127.0,
    40.0,
    80.0,
    100.0,
    330.0,
    750.0,
    1100.0,
    0.0135,
    0.045,
    2.5,
    5.25,
    6.0,
    9.25,
    10.1,
    27.3,
    36.0,
    43.0,
    90.0,
    172.0,
    711.0,
    190.0,
    255.0,
];

/// The floats beside the zeros of ln |Γ|: 1, 2, and two between each pair of poles from -2 on.
static LGAMMA_ZEROS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let is_positive = |x: f64| oracle::truncated("lgamma", [x, 0.0], 53).0 > 0;
    let negative =
        (2..19).flat_map(|n| [n, n + 1].map(|pole| (-f64::from(n) - 0.5, -f64::from(pole))));
    let bisected = negative.map(|(mut inside, mut outside)| {
        for _ in 0..64 {
            let middle = inside.midpoint(outside);
            if is_positive(middle) { outside = middle } else { inside = middle }
        }
        inside
    });
    bisected.chain([1.0, 2.0]).collect()
});

/// The range of each argument in everyday use.
pub fn ordinary_ranges(family: &str) -> [[f64; 2]; 2] {
    let unused = [0.0; 2];
    match family {
        "sin" | "cos" | "tan" => [[-6.3, 6.3], unused],
        "sinpi" | "cospi" | "tanpi" => [[-2.0, 2.0], unused],
        "asin" | "acos" | "asinpi" | "acospi" | "atanh" => [[-1.0, 1.0], unused],
        "atan" | "atanpi" | "tanh" | "asinh" | "erf" => [[-4.0, 4.0], unused],
        "exp" | "exp2" | "exp10" | "expm1" | "exp2m1" | "exp10m1" | "sinh" | "cosh" => {
            [[-20.0, 20.0], unused]
        }
        "log" | "log2" | "log10" | "sqrt" | "rsqrt" | "cbrt" => [[0.001, 1000.0], unused],
        "log1p" | "log2p1" | "log10p1" => [[-0.9, 10.0], unused],
        "erfc" => [[-4.0, 9.0], unused],
        "tgamma" | "lgamma" => [[-10.0, 30.0], unused],
        "acosh" => [[1.0, 20.0], unused],
        "atan2" | "atan2pi" | "hypot" => [[-4.0, 4.0]; 2],
        "pow" => [[0.01, 100.0], [-4.0, 4.0]],
        _ => panic!("`{family}` needs an ordinary range"),
    }
}

/// A uniform draw from the ordinary ranges.
pub fn ordinary(function: &Function, rng: &mut Rng) -> Arguments {
    function.encode(ordinary_ranges(function.family).map(|[low, high]| uniform(rng, low, high)))
}

/// Zeros, infinities, NaNs, extremes and small numbers, in every pairing.
pub fn special(function: &Function) -> Vec<Arguments> {
    let width = function.width;
    let (infinity, normal) = (width.encode(f64::INFINITY), 1 << width.fraction_bits());
    let small = [
        0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 9.0, 10.0, 23.0, 27.0, 149.0, 150.0, 1074.0,
        1075.0,
    ];
    let last_integers = [0.5, 1.0, 2.0].map(|scale| scale * normal as f64);
    let centres = small.iter().chain(&last_integers).map(|&value| width.encode(value));
    let values: Vec<u64> = centres
        .chain([3, normal, infinity, infinity | (normal / 2)])
        .flat_map(|bits| [-1, 0, 1].map(|places| width.offset(bits, places)))
        .flat_map(|bits| [bits, bits ^ width.sign()])
        .collect();
    let seconds = if function.second == Second::Nothing { &[0][..] } else { &values };
    values.iter().flat_map(|&x| seconds.iter().map(move |&y| function.adapt([x, y]))).collect()
}

/// Neighbours of every power of two, of each branch's threshold, and of the points where the result
/// overflows or underflows. Each argument of a binary function takes its turn.
pub fn near_thresholds(function: &Function) -> Vec<Arguments> {
    let width = function.width;
    let exponents = width.encode(f64::INFINITY) >> width.fraction_bits();
    let powers = (1..exponents).map(|exponent| (exponent << width.fraction_bits(), 2));
    let thresholds = THRESHOLDS.iter().map(|&value| (width.encode(value), 64));
    // Each one that the f32 fast paths reduce: their bound rests on how near an f32 can come.
    let circular = width == Width::Single && matches!(function.family, "sin" | "cos" | "tan");
    let quarter_turns = (1..=if circular { 41_722 } else { 0 })
        .map(|count| (width.encode(f64::from(count) * FRAC_PI_2), 0));
    let zeros = if function.family == "lgamma" { &LGAMMA_ZEROS[..] } else { &[] };
    let zeros = zeros.iter().map(|zero| (width.encode(zero.abs()), 64));
    // Every exact result and tie of the powers, and every pole that is not far out of range.
    let whole = (1..=190).map(|value| (width.encode(value.into()), 1));
    let centres: Vec<(u64, i64)> =
        powers.chain(thresholds).chain(quarter_turns).chain(zeros).chain(whole).collect();

    let mut lines: Vec<Box<dyn Fn(u64) -> Arguments>> = Vec::new();
    for sign in [0, width.sign()] {
        if function.second == Second::Nothing {
            lines.push(Box::new(move |x| [x | sign, 0]));
        } else {
            for other in [1.0, 0.7, -3.0].map(|value| width.encode(value)) {
                lines.push(Box::new(move |x| function.adapt([x | sign, other])));
                lines.push(Box::new(move |y| function.adapt([other, y | sign])));
            }
        }
    }
    let mut cases = Vec::new();
    for line in lines {
        let edges = range_edges(function, &line).into_iter().map(|bits| (bits, 64));
        for (centre, reach) in centres.iter().copied().chain(edges) {
            cases.extend((-reach..=reach).map(|places| line(width.offset(centre, places))));
        }
    }
    cases
}

/// The magnitudes along `line` at which the result changes class (zero, subnormal, normal, infinite
/// or NaN), or the fast path's domain ends, found by bisection within each binade.
fn range_edges(function: &Function, line: &dyn Fn(u64) -> Arguments) -> Vec<u64> {
    let width = function.width;
    let state = |bits: u64| {
        let result = (function.soft)(line(bits)) & !width.sign();
        let limits = [1, 1 << width.fraction_bits(), width.encode(f64::INFINITY)];
        (limits.map(|limit| result < limit), (function.claim)(line(bits)).is_valid())
    };
    let binade = 1 << width.fraction_bits();
    let mut edges = Vec::new();
    for start in (0..width.encode(f64::INFINITY)).step_by(binade as usize) {
        let (mut low, last) = (start, start + binade - 1);
        while state(low) != state(last) {
            let (before, mut high) = (state(low), last);
            while high - low > 1 {
                let middle = low.midpoint(high);
                if state(middle) == before { low = middle } else { high = middle }
            }
            edges.push(high);
            low = high;
        }
    }
    edges
}

/// `count` seeded draws, the same for any number of threads.
pub fn random(
    function: &Function,
    count: u64,
    seed: u64,
) -> impl IndexedParallelIterator<Item = Arguments> {
    (0..count as usize).into_par_iter().map(move |index| {
        let index = index as u64;
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(index).u64(..));
        match index % 4 {
            0 => [(); 2].map(|()| any_bits(function.width, &mut rng)),
            1 => ordinary(function, &mut rng),
            2 => function.adapt([(); 2].map(|()| delicate(function.width, &mut rng))),
            _ => aimed(function, &mut rng),
        }
    })
}

/// `count` seeded calls with subnormal arguments of every size: the first, the second, or both.
pub fn subnormal(
    function: &Function,
    count: u64,
    seed: u64,
) -> impl ParallelIterator<Item = Arguments> {
    let width = function.width;
    random(function, count, seed).map(move |[x, y]| {
        let mut rng = Rng::with_seed(x ^ y.rotate_left(32));
        let mut shrink = |bits: u64| {
            let end = 2 << rng.u32(0..width.fraction_bits());
            bits & width.sign() | rng.u64(1..end)
        };
        match (function.second, x % 3) {
            (Second::Float, 0) => [shrink(x), shrink(y)],
            (Second::Float, 1) => [x, shrink(y)],
            _ => [shrink(x), y],
        }
    })
}

fn uniform(rng: &mut Rng, low: f64, high: f64) -> f64 {
    // Two draws, so that small results also have a full significand.
    low + (high - low) * rng.f64() + (high - low) * (rng.f64() - 0.5) * f64::EPSILON
}

fn any_bits(width: Width, rng: &mut Rng) -> u64 {
    rng.u64(..) >> (64 - width.bits())
}

/// A number with a random significand and sign, and an exponent in the range.
fn with_exponent(rng: &mut Rng, exponents: std::ops::Range<i32>) -> f64 {
    let magnitude = libm::ldexp(1.0 + rng.f64(), rng.i32(exponents));
    if rng.bool() { magnitude } else { -magnitude }
}

/// Small and moderate numbers, those near ±1, and those with few bits.
fn delicate(width: Width, rng: &mut Rng) -> u64 {
    let fraction_bits = width.fraction_bits();
    match rng.u8(0..4) {
        0 => width.encode(with_exponent(rng, -64..32)),
        1 => width.encode(with_exponent(rng, -12..11)),
        2 => width.encode(
            (1.0 + with_exponent(rng, -(fraction_bits as i32)..-1))
                * f64::from(rng.i8(0..2) * 2 - 1),
        ),
        _ => {
            width.encode(with_exponent(rng, -8..12))
                & u64::MAX << rng.u32(fraction_bits / 2..=fraction_bits)
        }
    }
}

/// Arguments aimed at this function's own difficulties.
fn aimed(function: &Function, rng: &mut Rng) -> Arguments {
    let width = function.width;
    let precision = width.fraction_bits() + 1;
    let lowest = if width == Width::Single { -150 } else { -1075 };
    let values = match (function.family, rng.bool()) {
        // The reduction cancels.
        ("sin" | "cos" | "tan", _) => {
            let multiple = width.encode(with_exponent(rng, 0..25).round() * FRAC_PI_2);
            let reach = 1 << rng.u32(0..precision - 8);
            return [width.offset(multiple, rng.i64(-reach..reach)), 0];
        }
        // A result anywhere in the format's range, however large the exponent must be.
        ("pow", true) => {
            let x = width
                .decode(if rng.bool() { delicate(width, rng) } else { any_bits(width, rng) })
                .abs();
            [
                x,
                uniform(rng, -1.01, 1.01) * f64::from(lowest)
                    / oracle::truncated("log", [x; 2], 53).0.to_f64()
                    * 0.693,
            ]
        }
        // m^n has about one bit too many, so it is often exact or a tie.
        ("pow", false) => {
            let (root, power) = (1 << rng.u32(0..3), rng.u32(1..12));
            let bits = (precision + 1).div_ceil(power).min(precision / root);
            let shift = if rng.bool() {
                0
            } else {
                (lowest / power as i32 + rng.i32(-3..3)).max(lowest / root as i32)
            };
            let base = libm::ldexp(rng.u64(1..1 << bits) as f64, shift);
            [(0..root).map(|_| base).product(), f64::from(power) / f64::from(root)]
        }
        // A subnormal quotient, often a tie.
        ("atan2", true) => [width.decode(rng.u64(1..4096)), f64::from(rng.u8(1..17))],
        // Pythagorean triples with about one bit too many: often exact or a tie.
        ("hypot", true) => {
            let [a, b] = [(); 2].map(|()| rng.u64(1..1 << (precision + 1).div_ceil(2)));
            let scale = libm::ldexp(1.0, if rng.bool() { 0 } else { lowest + 1 });
            [(a * a).abs_diff(b * b), 2 * a * b].map(|leg| leg as f64 * scale)
        }
        ("atan2" | "hypot", false) | ("atan2pi", _) => {
            let scale = libm::ldexp(1.0, rng.i32(lowest..-lowest - 53));
            [(); 2].map(|()| with_exponent(rng, -10..10) * scale)
        }
        // The tail, and the exact path's crossover.
        ("erf" | "erfc", true) => [uniform(rng, -6.1, 27.4), 0.0],
        // Beside the zeros, where the terms cancel.
        ("lgamma", true) => {
            let zero = width.encode(rng.choice(&*LGAMMA_ZEROS).copied().expect("zeros"));
            let reach = 1 << rng.u32(0..precision - 4);
            return [width.offset(zero, rng.i64(-reach..reach)), 0];
        }
        // Beside the poles, and the whole of both tables.
        ("tgamma", true) => [f64::from(rng.i32(-190..172)) + with_exponent(rng, -46..0), 0.0],
        ("tgamma" | "lgamma", false) => [uniform(rng, -1.0, 1.0) * f64::from(lowest) / 3.5, 0.0],
        // Table boundaries lie on binary grids, and the range's ends are far out.
        (_, true) => [f64::from(rng.i32(-4096..4096)) / 2048.0 + with_exponent(rng, -52..-12), 0.0],
        (_, false) => [uniform(rng, -1.01, 1.01) * f64::from(lowest), 0.0],
    };
    function.encode(values)
}
