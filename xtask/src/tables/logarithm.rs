//! Constants of the fast logarithms.

use rug::Float;

use super::fit::{factor_cubic, fit};
use super::precise::{ln_2, number, on_grid, split_on_grid, with_bits};
use super::source::Source;

/// Equal runs of bit patterns that cover one binade from near √½. Those that touch 1 have c = 1.
struct Intervals {
    first: u64,
    /// Where each interval starts, and its reciprocal c as tabulated.
    rows: Vec<(f64, f64)>,
    /// The range of m·c - 1.
    range: [f64; 2],
}

impl Intervals {
    fn new(count: u64, is_centred: bool, round: impl Fn(&Float) -> f64) -> Self {
        let width = (1 << 52) / count;
        let first = (45.0f64 / 64.0).to_bits() - if is_centred { width / 2 } else { 0 };
        let mut intervals = Self { first, rows: Vec::new(), range: [0.0; 2] };
        for start in (0..count).map(|i| first + i * width) {
            let [low, middle, high] =
                [0, width / 2, width].map(|offset| f64::from_bits(start + offset));
            let reciprocal =
                if (low..=high).contains(&1.0) { 1.0 } else { round(&number(middle).recip()) };
            let [least, most] = intervals.range;
            intervals.range =
                [least.min(low * reciprocal - 1.0), most.max(high * reciprocal - 1.0)];
            intervals.rows.push((low, reciprocal));
        }
        intervals
    }

    fn declare_first(&self, source: &mut Source, name: &str) {
        let doc =
            format!("The bits of {}, where the first interval starts.", f64::from_bits(self.first));
        source.item(&doc, &format!("const {name}: u64 = {:#018x}", self.first));
    }
}

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast logarithms.");

    let single = Intervals::new(128, true, |reciprocal| with_bits(reciprocal, 28));
    single.declare_first(&mut source, "SINGLE_FIRST_INTERVAL");
    let rows = single.rows.iter().map(|&(_, c)| [c, number(c).recip().log2().to_f64()]);
    source.float_table("SINGLE_INTERVALS", "c, of 28 bits, and -log₂ c.", rows);
    let ratio = |r: Float| r.clone().ln_1p() / r / ln_2();
    let cubic = fit(ratio, single.range, 4);
    let doc = cubic.describe("log₂(1 + r)/r, as k, a, b and d of k·(r + a)·((r + b)² + d)");
    source.floats("SINGLE_LOG2", &doc, &factor_cubic(&cubic));
    source.polynomial("SINGLE_LOG2_FOR_POW", "log₂(1 + r)/r", &fit(ratio, single.range, 5));

    // m·c is then a multiple of 2^-62, so r is exact if it is below 2^-9.
    let double = Intervals::new(512, false, |reciprocal| {
        on_grid(reciprocal, if *reciprocal > 1 { -9 } else { -10 })
    });
    assert!(double.range.iter().all(|r| r.abs() <= 1.0 / 512.0), "r must fit in 53 bits");
    double.declare_first(&mut source, "DOUBLE_FIRST_INTERVAL");
    let mut by_bits = double.rows.clone();
    by_bits.sort_by_key(|(low, _)| low.to_bits() << 12);
    let rows = by_bits.into_iter().map(|(low, c)| {
        let [head, tail] = split_on_grid(&number(c).recip().ln(), -42);
        [if low < 1.0 { c / 2.0 } else { c }, low * c - 1.0, head, tail]
    });
    source.float_table(
        "DOUBLE_INTERVALS",
        "By the leading bits of m's fraction: c, of 10 bits, halved if m < 1; r where the interval\n\
         starts; and -ln c as a multiple of 2^-42 and the rest.",
        rows,
    );
    source.floats(
        "LN_2_PARTS",
        "ln 2: a multiple of 2^-42, and the rest.",
        &split_on_grid(&ln_2(), -42),
    );
    let excess = |r: Float| (r.clone().ln_1p() - &r) / r.square();
    source.polynomial("QUICK_LOG", "(ln(1 + r) - r)/r²", &fit(excess, double.range, 4));
    source.polynomial("DOUBLE_LOG", "(ln(1 + r) - r)/r²", &fit(excess, double.range, 5));
    source.short("SHORT_LOG2_E", "1 / ln 2.", &ln_2().recip());
    source.short("SHORT_LOG10_E", "1 / ln 10.", &number(10.0).ln().recip());
    source
}
