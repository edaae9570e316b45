//! One Gappa script, as it is built: terms, hypotheses, goals and hints.
//!
//! Every term also has a value at each of a few sample inputs. The samples choose branches and
//! hints, which Gappa then checks, and they test every hypothesis.
//!
//! The script being built belongs to the thread, so that terms can have operators.

mod expand;
pub mod float;
mod gappa;
mod real;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use rug::Float;

pub use expand::{expand, expand_beside};
pub use gappa::{LARGEST_SHARE, Problem};
pub use real::{Real, exactly};

/// How many inputs each term is sampled at.
pub const SAMPLES: usize = 40;

/// The bits of a sample: enough to see the cubic term of a series at 2^-300.
pub const PRECISION: u32 = 1000;

pub type Samples = Vec<Float>;
pub type Range = RangeInclusive<f64>;

/// A node's place in the script. Operands come before their users.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Term(usize);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Op {
    /// As Gappa writes it.
    Number(String),
    Variable(String),
    Add(Term, Term),
    Sub(Term, Term),
    Mul(Term, Term),
    Div(Term, Term),
    Neg(Term),
    Abs(Term),
    Sqrt(Term),
    /// By Gappa's operator of this name.
    Round(String, Term),
}

struct Node {
    op: Op,
    samples: Samples,
    /// log₂ of each sample's magnitude.
    sizes: Vec<f64>,
    /// The same for what Gappa will allow it, where a sum's error is far less at the samples.
    floors: Vec<f64>,
    /// It is a multiple of 2 to this power, if one is known.
    grid: Option<i32>,
}

impl Node {
    fn most(&self, sample: usize) -> f64 {
        self.sizes[sample].max(self.floors[sample])
    }
}

/// A statement about a term, in Gappa's words, with `{}` for the term.
type Statement = (String, Term);

#[derive(Default)]
struct Script {
    nodes: Vec<Node>,
    known: HashMap<Op, Term>,
    hypotheses: Vec<Statement>,
    goals: Vec<Statement>,
    /// The ranges that goals state, by their words.
    ranges: HashMap<String, Range>,
    /// Errors over their bounds. Gappa is asked how large they get.
    shares: Vec<Term>,
    /// A term, another way to write it, and the terms in that.
    hints: Vec<(Term, String, Vec<Term>)>,
    splits: Vec<(Term, Vec<f64>)>,
    /// Each power of two that is factored out of terms, and the range of its exponent.
    scales: Vec<(Term, [i32; 2])>,
    /// What `expand` writes for a term, instead of its definition. `None` leaves it alone.
    rules: HashMap<Term, Option<Term>>,
    /// Each rounded result's exact one, and its error.
    roundings: HashMap<Term, [Term; 2]>,
    /// Those errors, and whether a later step takes them back.
    errors: HashMap<Term, bool>,
    /// The terms whose range is a hypothesis.
    given: HashSet<Term>,
    /// The operands of rounded sums.
    sums: HashMap<Term, [Real; 2]>,
    /// Every rounded result.
    floats: Vec<Real>,
    /// The variables that are known to be positive.
    positive: HashSet<Term>,
    resolves_signs: bool,
    /// See [`to_the_last_bit`].
    is_fine: bool,
    /// See [`float::stand_for_scales`].
    hidden_scales: i32,
    /// What the samples contradict.
    faults: Vec<String>,
}

thread_local!(static SCRIPT: RefCell<Script> = RefCell::default());

fn with<T>(action: impl FnOnce(&mut Script) -> T) -> T {
    SCRIPT.with_borrow_mut(action)
}

/// The script that `build` makes.
pub fn build(build: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<Problem> {
    SCRIPT.take();
    build()?;
    float::forbid_overflow();
    let script = SCRIPT.take();
    anyhow::ensure!(script.faults.is_empty(), "{}", script.faults.join("\n"));
    Ok(script.problem())
}

/// Fails the script.
pub fn fault(message: String) {
    with(|script| script.faults.push(message));
}

/// Has Gappa keep every gain in a range, where it would drop those of under a hundredth.
pub fn to_the_last_bit() {
    with(|script| script.is_fine = true);
}

/// From -`size` to `size`.
pub fn within(size: f64) -> Range {
    -size..=size
}

fn interval(range: &Range) -> String {
    let [low, high] = [range.start(), range.end()].map(|&end| gappa::number(&exactly(end)));
    match (range.start().is_finite(), range.end().is_finite()) {
        (true, true) => format!("{{}} in [{low}, {high}]"),
        (true, false) => format!("{{}} >= {low}"),
        _ => format!("{{}} <= {high}"),
    }
}

impl Real {
    /// States a hypothesis, which must hold at the samples.
    #[track_caller]
    fn suppose(self, statement: String, holds: impl Fn(&Float) -> bool) -> Self {
        if let Some(sample) = self.mantissa().samples().iter().find(|sample| !holds(sample)) {
            let (place, statement) = (std::panic::Location::caller(), self.named(&statement));
            fault(format!("{place}: `{statement}` is false where it is {:e}", sample.to_f64()));
        }
        with(|script| script.hypotheses.push((statement, self.term)));
        self
    }

    fn named(self, statement: &str) -> String {
        statement.replace("{}", &with(|script| script.name(self.term)))
    }

    /// Takes it that this lies in the range.
    #[track_caller]
    pub fn assume(self, range: Range) -> Self {
        let noise = exactly(1.0) >> (PRECISION - 100);
        let (low, high) = (*range.start() - noise.clone(), *range.end() + noise);
        let term = self
            .unscaled()
            .suppose(interval(&range), |sample| low <= *sample && *sample <= high)
            .term;
        with(|script| script.given.insert(term));
        self
    }

    /// The same for a variable that may be as large as the range allows, whatever its samples are.
    #[track_caller]
    pub fn assume_anywhere(self, range: Range) -> Self {
        let floor = range.start().abs().max(range.end().abs()).log2();
        with(|script| script.nodes[self.term.0].floors = vec![floor; SAMPLES]);
        self.assume(range)
    }

    /// Takes it that the mantissa lies in this range of positive numbers.
    #[track_caller]
    pub fn assume_positive(self, range: Range) -> Self {
        with(|script| script.positive.insert(self.term));
        self.mantissa().assume(range);
        self
    }

    /// Takes it that this has at most so many significant bits.
    #[track_caller]
    pub fn assume_bits(self, bits: u32) -> Self {
        // A sample that was solved for has noise in its last places.
        let snap = |sample: &mut Float| {
            *sample = exactly(0.0) + Float::with_val(PRECISION - 200, &*sample)
        };
        with(|script| script.nodes[self.term.0].samples.iter_mut().for_each(snap));
        let fits = |sample: &Float| Float::with_val(bits, sample) == *sample;
        self.suppose(format!("@FLT({{}}, {bits})"), fits)
    }

    /// Takes it that the mantissa is a multiple of 2^`power`.
    #[track_caller]
    pub fn assume_grid(self, power: i32) -> Self {
        with(|script| script.nodes[self.term.0].grid = Some(power));
        self.suppose(format!("@FIX({{}}, {power})"), |sample| {
            (sample.clone() >> power).is_integer()
        })
    }

    fn demand(self, statement: String) -> Self {
        with(|script| script.goals.push((statement, self.term)));
        self
    }

    /// Has Gappa prove that this lies in the range.
    pub fn require(self, range: Range) -> Self {
        let (statement, term) = (interval(&range), self.unscaled().term);
        with(|script| script.ranges.insert(statement.clone(), range));
        with(|script| script.goals.push((statement, term)));
        self
    }

    pub fn require_bits(self, bits: u32) -> Self {
        self.demand(format!("@FLT({{}}, {bits})"))
    }

    pub fn require_grid(self, power: i32) -> Self {
        with(|script| script.nodes[self.term.0].grid = Some(power));
        self.demand(format!("@FIX({{}}, {power})"))
    }

    /// Has Gappa prove that this share of a bound lies from 0 to 1, and say how large it gets.
    pub fn require_share(self) -> Self {
        let term = self.unscaled().term;
        with(|script| script.shares.push(term));
        self
    }

    /// Offers Gappa another way to write this. It checks that the two are the same.
    pub fn hint(self, other: Self) -> Self {
        let other = other.at(self.degree).term;
        with(|script| script.hints.push((self.term, script.name(other), vec![other])));
        self
    }

    /// Has Gappa work through the mantissa's range in pieces, with these points between them.
    pub fn split(self, points: impl IntoIterator<Item = f64>) -> Self {
        let mut points: Vec<f64> = points.into_iter().collect();
        points.dedup();
        with(|script| script.splits.push((self.term, points)));
        self
    }

    /// The same on both sides of zero. Gappa knows how small a rounded number is only with its sign.
    pub fn split_signed(self, points: impl IntoIterator<Item = f64>) -> Self {
        let points: Vec<f64> = points.into_iter().collect();
        self.split(
            points.iter().rev().map(|point| -point).chain([0.0]).chain(points.iter().copied()),
        )
    }

    /// Has [`expand()`] leave this as it is.
    pub fn keep(self) -> Self {
        with(|script| script.rules.insert(self.term, None));
        self
    }

    /// Has [`expand()`] write `other` and a difference for this, and returns the difference.
    pub fn rewrite(self, other: Self) -> Self {
        let other = other.at(self.degree);
        let difference = (self - other).keep();
        let whole = (other + difference).term;
        with(|script| script.rules.insert(self.term, Some(whole)));
        difference
    }

    /// A copy that [`expand()`] leaves as it is, and writes for the kernel's approximation `near`.
    ///
    /// A polynomial in the copy has few products, where one in a sum would have hundreds.
    pub fn standing_for(self, near: Self) -> Self {
        let negated = self.unary(Op::Neg(self.term), |sample| -sample);
        let copy = negated.unary(Op::Neg(negated.term), |sample| -sample);
        near.hint(copy + near.approximate(copy));
        copy.keep()
    }

    /// As [`rewrite`](Self::rewrite), where the difference follows from the definitions.
    pub fn approximate(self, other: Self) -> Self {
        expand(self - other.at(self.degree));
        self.rewrite(other)
    }
}
