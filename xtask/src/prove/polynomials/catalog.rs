//! What each polynomial stands for, in the form that its kernel evaluates, and over what range.

use std::f64::consts::{LN_2, PI};

use samebits::__private::tables::{arcsine, arctangent, circular, erf, exponential};
use samebits::__private::tables::{gamma, logarithm, odd, roots};

use super::series;
use super::sollya::{Approximation, Target, exact, horner};

/// A constant of the math crate: one polynomial, or one for each row.
pub struct Entry {
    pub name: &'static str,
    pub rows: Vec<Approximation>,
}

/// Makes an entry from a constant, so that the name cannot differ from the coefficients'.
macro_rules! entry {
    ($module:ident::$name:ident, $rows:expr) => {
        Entry { name: stringify!($name), rows: described(&$module::$name, $rows) }
    };
}

fn described<T, Rows: IntoIterator<Item = Approximation>>(
    constant: &T,
    describe: impl Fn(&T) -> Rows,
) -> Vec<Approximation> {
    describe(constant).into_iter().collect()
}

pub fn entries() -> Vec<Entry> {
    [exponentials(), logarithms(), circular(), inverse_circular(), odd(), roots(), special()]
        .into_iter()
        .flatten()
        .collect()
}

fn exponentials() -> Vec<Entry> {
    // Half a step, and the largest low part that a caller brings.
    let reach = LN_2 / 512.0 + 1.0 / 16384.0;
    vec![
        entry!(exponential::SINGLE_EXP, |constants| {
            let [a, b] = constants.map(exact);
            let c = exact(f64::from_bits(exponential::SINGLE_POWERS[0]));
            let polynomial = format!("{c} * ((x + {a})^2 + {b})");
            [direct(polynomial, formula("exp(x * log(2) / 1024)"), [-0.5, 0.5])]
        }),
        entry!(exponential::SINGLE_EXP2, |p| [quotient(p, "exp(x * log(2))", 0, [-0.5, 0.5])]),
        entry!(exponential::SINGLE_EXPM1, |p| {
            [quotient(p, "expm1(x * log(2) / 64)", 1, [-0.5, 0.5])]
        }),
        entry!(exponential::QUICK_EXP, |p| [quotient(
            p,
            "expm1(x) - x",
            2,
            [-LN_2 / 2048.0, LN_2 / 2048.0]
        )]),
        entry!(exponential::DOUBLE_EXP, |p| [quotient(p, "expm1(x) - x", 2, [-reach, reach])]),
        entry!(exponential::DOUBLE_EXPM1, |p| {
            [quotient(p, "expm1(x) - x - x^2 / 2", 3, [-1.0 / 32.0, 1.0 / 32.0])]
        }),
    ]
}

fn logarithms() -> Vec<Entry> {
    let single =
        reduced_range(logarithm::SINGLE_FIRST_INTERVAL, &logarithm::SINGLE_INTERVALS.map(|r| r[0]));
    let ends = logarithm::DOUBLE_INTERVALS.map(|[slope, start, ..]| [start, start + slope / 512.0]);
    let double =
        [f64::min, f64::max].map(|outer| ends.as_flattened().iter().copied().fold(0.0, outer));
    let log2 = "log1p(x) / log(2)";
    vec![
        entry!(logarithm::SINGLE_LOG2, |constants| {
            let [k, a, b, d] = constants.map(exact);
            [direct(format!("x * {k} * (x + {a}) * ((x + {b})^2 + {d})"), formula(log2), single)]
        }),
        entry!(logarithm::SINGLE_LOG2_FOR_POW, |p| [quotient(p, log2, 1, single)]),
        entry!(logarithm::QUICK_LOG, |p| [quotient(p, "log1p(x) - x", 2, double)]),
        entry!(logarithm::DOUBLE_LOG, |p| [quotient(p, "log1p(x) - x", 2, double)]),
    ]
}

/// The range of m·c - 1, over equal runs of bit patterns from `first` that each have their own c.
fn reduced_range(first: u64, reciprocals: &[f64]) -> [f64; 2] {
    let width = (1 << 52) / reciprocals.len() as u64;
    (0..).zip(reciprocals).fold([0.0; 2], |[least, most], (i, c)| {
        let [low, high] = [i, i + 1].map(|end| f64::from_bits(first + end * width) * c - 1.0);
        [least.min(low), most.max(high)]
    })
}

fn circular() -> Vec<Entry> {
    // Half a step, and what the reduction's tail or its rounding adds.
    let (single, double) = (0.525 * 0.525, (0.5001 * PI / 512.0).powi(2));
    vec![
        entry!(circular::SINGLE_SINE, |p| [even(p, "sin(x * pi / 512)", 1, single)]),
        entry!(circular::SINGLE_COSINE, |p| [even(p, "cos(x * pi / 512)", 0, single)]),
        entry!(circular::SINGLE_TANGENT, |p| [even(p, "tan(x * pi / 512)", 1, single)]),
        entry!(circular::DOUBLE_SINE, |p| [even(p, "sin(x) - x", 3, double)]),
        entry!(circular::DOUBLE_COSINE, |p| [even(p, "cos(x) - 1", 2, double)]),
        entry!(circular::DOUBLE_TANGENT, |p| [even(p, "tan(x) - x", 3, double)]),
    ]
}

fn inverse_circular() -> Vec<Entry> {
    vec![
        entry!(arcsine::SINGLE_ASIN, |p| {
            [direct(
                powers(p, "x"),
                Target::Series(Box::new(|| series::arcsine_ratio(1.0))),
                [0.0, 0.25],
            )]
        }),
        entry!(arcsine::SINGLE_ACOS, |p| [arccosine(p)]),
        entry!(arcsine::SINGLE_ACOS_CUBICS, |table| {
            rows(table, grid(1.0 / 128.0), |row, centre, reach| {
                let cubic = powers(row, &format!("x + {}", exact(centre)));
                expanded(cubic, |centre, _| series::smooth_arccosine(centre, false), centre, reach)
            })
        }),
        entry!(arcsine::EXPANSIONS, |table| smooth_arccosine(table, |centre, _| {
            series::smooth_arccosine(centre, false)
        })),
        entry!(arcsine::HALF_TURN_EXPANSIONS, |table| smooth_arccosine(table, |centre, _| {
            series::smooth_arccosine(centre, true)
        })),
        entry!(arctangent::SINGLE_ATAN, |table| {
            rows(table, grid(1.0 / 128.0), |row, centre, reach| {
                let t = format!("x + {}", exact(centre));
                let about =
                    direct(format!("({t}) * {}", powers(row, &t)), shifted("atan", centre), reach);
                // The ends have few bits, so the sums are exact.
                Approximation { range: about.domain.map(|h| centre + h), ..about }
            })
        }),
        entry!(arctangent::DOUBLE_ATAN, |p| [even(p, "atan(x) - x", 3, 1.001 / 65536.0)]),
        entry!(arctangent::WIDE_ATAN, |p| [even(p, "atan(x) - x", 3, 1.0 / 16000.0)]),
    ]
}

fn smooth_arccosine(
    table: &[[f64; 9]],
    expand: fn(f64, f64) -> series::Series,
) -> Vec<Approximation> {
    rows(table, grid(1.0 / 128.0), |row, centre, reach| {
        let line = format!("{} + {} * (x + {})", exact(row[0]), exact(row[1]), exact(centre));
        expanded(format!("{line} + {}", powers(&row[2..], "x")), expand, centre, reach)
    })
}

/// acos y / √(1 - y) = √2 · asin √x / √x at y = 1 - 2x. The range stops at the branch point, y = 1.
fn arccosine(coefficients: &[f64]) -> Approximation {
    Approximation {
        polynomial: powers(coefficients, "1 - 2 * x"),
        function: Target::Series(Box::new(|| series::arcsine_ratio(2.0))),
        domain: [0.0, 0.5],
        range: [0.0, 1.0],
    }
}

fn odd() -> Vec<Entry> {
    let limit = 1.0 / 1024.0;
    vec![
        entry!(odd::TAN, |p| [even(p, "tan(x) - x", 3, limit)]),
        entry!(odd::ASIN, |p| [even(p, "asin(x) - x", 3, limit)]),
        entry!(odd::ATAN, |p| [even(p, "atan(x) - x", 3, limit)]),
        entry!(odd::SINH, |p| [even(p, "sinh(x) - x", 3, limit)]),
        entry!(odd::TANH, |p| [even(p, "tanh(x) - x", 3, limit)]),
        entry!(odd::ASINH, |p| [even(p, "asinh(x) - x", 3, limit)]),
        entry!(odd::ATANH, |p| [even(p, "atanh(x) - x", 3, limit)]),
    ]
}

fn roots() -> Vec<Entry> {
    vec![
        entry!(roots::CBRT_GUESS, |p| {
            let range = widen([1.0, 2.0]);
            [Approximation {
                polynomial: powers(p, "x + 1.5"),
                function: Target::Formula("(x + 1.5)^(1/3)".into(), 40),
                domain: range.map(|end| end - 1.5),
                range,
            }]
        }),
        entry!(roots::CBRT_CORRECTION, |p| {
            // On so narrow a range, a higher degree only loosens Sollya's remainder.
            let function = Target::Formula("(1 - x)^(-1/3) - 1".into(), 8);
            [direct(format!("x * {}", powers(p, "x")), function, [-1e-6, 5e-5])]
        }),
    ]
}

fn special() -> Vec<Entry> {
    let scaled_erfc = series::scaled_erfc;
    vec![
        entry!(erf::SINGLE_ERF, |table| {
            rows(table, grid(1.0 / 16.0), |row, centre, reach| {
                let polynomial = format!("(x + {}) * {}", exact(centre), powers(row, "x"));
                direct(polynomial, shifted("erf", centre), reach)
            })
        }),
        entry!(erf::SINGLE_SCALED_ERFC, |table| {
            rows(table, grid(1.0 / 8.0), |row, centre, reach| {
                expanded(powers(row, "x"), scaled_erfc, centre, reach)
            })
        }),
        entry!(erf::ERF, |table| {
            rows(table, grid(1.0 / 32.0), |row, centre, reach| {
                direct(with_tails(row, 3), shifted("erf", centre), reach)
            })
        }),
        entry!(erf::SCALED_ERFC, |table| {
            rows(table, short_numbers(6, 1.0), |row, centre, reach| {
                expanded(with_tails(row, 3), scaled_erfc, centre, reach)
            })
        }),
        entry!(gamma::SINGLE_LOG_GAMMA, |table| {
            rows(table, single_log_gamma_points(), |row, centre, reach| {
                expanded(powers(row, "x"), series::log_gamma, centre, reach)
            })
        }),
        entry!(gamma::SINGLE_SINE_OVER_PI, |p| [even(p, "sin(x * pi) / pi", 1, 0.25)]),
        entry!(gamma::SINGLE_LOG_SINC, |p| {
            [direct(powers(p, "x"), Target::Series(Box::new(series::log_sinc)), [0.0, 0.25])]
        }),
        entry!(gamma::LOG_GAMMA, |table| {
            rows(table, short_numbers(6, 0.5), |row, centre, reach| {
                expanded(with_tails(row, 3), series::log_gamma, centre, reach)
            })
        }),
    ]
}

/// A row's centre, and how far to either side of it the row is used.
pub type Point = (f64, [f64; 2]);

/// The multiples of `step`, from 0.
fn grid(step: f64) -> impl Iterator<Item = Point> {
    (0u32..).map(move |j| (f64::from(j) * step, [-step / 2.0, step / 2.0]))
}

/// The numbers of `bits` significant bits, from `first`. A power of two reaches less far down.
fn short_numbers(bits: u32, first: f64) -> impl Iterator<Item = Point> {
    let step: u64 = 1 << (53 - bits);
    (0..).map(move |j| {
        let pattern = first.to_bits() + j * step;
        let centre = f64::from_bits(pattern);
        (centre, [pattern - step / 2, pattern + step / 2].map(|end| f64::from_bits(end) - centre))
    })
}

pub fn single_log_gamma_points() -> impl Iterator<Item = Point> {
    short_numbers(5, 0.5)
}

fn rows<const N: usize>(
    table: &[[f64; N]],
    points: impl Iterator<Item = Point>,
    describe: impl Fn(&[f64], f64, [f64; 2]) -> Approximation,
) -> Vec<Approximation> {
    table.iter().zip(points).map(|(row, (centre, reach))| describe(row, centre, reach)).collect()
}

/// Moves each end outward by 2^-12 of itself, for the roundings in a kernel's argument.
fn widen([low, high]: [f64; 2]) -> [f64; 2] {
    [low - low.abs() / 4096.0, high + high.abs() / 4096.0]
}

fn powers(coefficients: &[f64], argument: &str) -> String {
    horner(coefficients.iter().copied().map(exact), argument)
}

/// A polynomial whose first `split` coefficients are each a head and a tail.
fn with_tails(row: &[f64], split: usize) -> String {
    let (pairs, rest) = row.split_at(2 * split);
    let sums = pairs.chunks(2).map(|pair| format!("({} + {})", exact(pair[0]), exact(pair[1])));
    horner(sums.chain(rest.iter().copied().map(exact)), "x")
}

fn formula(text: &str) -> Target {
    Target::Formula(text.into(), 26)
}

fn shifted(function: &str, centre: f64) -> Target {
    formula(&format!("{function}(x + {})", exact(centre)))
}

/// A polynomial whose own argument is x.
fn direct(polynomial: String, function: Target, range: [f64; 2]) -> Approximation {
    let range = widen(range);
    Approximation { polynomial, function, domain: range, range }
}

/// A row for a function whose series comes from `expand`, given the centre and the largest |x|.
fn expanded(
    polynomial: String,
    expand: fn(f64, f64) -> series::Series,
    centre: f64,
    reach: [f64; 2],
) -> Approximation {
    let [low, high] = widen(reach);
    direct(polynomial, Target::Series(Box::new(move || expand(centre, high.max(-low)))), reach)
}

/// p(x) for `numerator` / x^power.
pub fn quotient(p: &[f64], numerator: &str, power: u32, range: [f64; 2]) -> Approximation {
    direct(format!("x^{power} * {}", powers(p, "x")), formula(numerator), range)
}

/// p(z) for `numerator` / x^power at z = x², from 0 to `limit`.
fn even(p: &[f64], numerator: &str, power: u32, limit: f64) -> Approximation {
    let range = widen([0.0, limit]);
    Approximation {
        polynomial: format!("x^{power} * {}", powers(p, "x^2")),
        function: formula(numerator),
        domain: [0.0, range[1].sqrt().next_up()],
        range,
    }
}
