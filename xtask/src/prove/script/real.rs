//! Exact real numbers, as terms of the script.
//!
//! Gappa bounds absolute errors, which say little over many binades. So a case may factor powers of
//! two out of its numbers. Rounding commutes with that, and Gappa sees the *mantissa* that is left.

use std::ops::{Add, Div, Mul, Neg, Sub};

use rug::Float;

use super::{Node, Op, PRECISION, Range, SAMPLES, Samples, Term, gappa, with, within};

/// The power of each of the case's scales.
pub type Degree = [i32; 2];

/// A mantissa, times powers of the case's scales.
#[derive(Clone, Copy, PartialEq)]
pub struct Real {
    pub(super) term: Term,
    pub(super) degree: Degree,
}

pub fn exactly(value: f64) -> Float {
    Float::with_val(PRECISION, value)
}

/// The term for `op`, which is made once.
pub(super) fn term(op: Op, samples: impl FnOnce(&[Node]) -> Samples) -> Term {
    with(|script| {
        if let Some(&term) = script.known.get(&op) {
            return term;
        }
        let (samples, grid) = (samples(&script.nodes), |term: &Term| script.nodes[term.0].grid);
        let grid = match &op {
            Op::Number(_) => Some(gappa::odd_part(&samples[0]).1),
            Op::Add(a, b) | Op::Sub(a, b) => grid(a).zip(grid(b)).map(|(a, b)| a.min(b)),
            Op::Mul(a, b) => grid(a).zip(grid(b)).map(|(a, b)| a + b),
            Op::Neg(a) | Op::Abs(a) | Op::Round(_, a) => grid(a),
            Op::Variable(_) | Op::Div(..) | Op::Sqrt(_) => None,
        };
        let size = |sample: &Float| {
            let (fraction, exponent) = sample.to_f64_exp();
            fraction.abs().log2() + f64::from(exponent)
        };
        let floor = |term: &Term, i: usize| script.nodes[term.0].floors[i];
        let most = |term: &Term, i: usize| script.nodes[term.0].most(i);
        let floors = (0..SAMPLES).map(|i| match &op {
            Op::Add(a, b) | Op::Sub(a, b) => floor(a, i).max(floor(b, i)),
            Op::Mul(a, b) => (floor(a, i) + most(b, i)).max(most(a, i) + floor(b, i)),
            Op::Neg(a) | Op::Round(_, a) => floor(a, i),
            _ => f64::NEG_INFINITY,
        });
        let floors = floors.collect();
        let (term, sizes) = (Term(script.nodes.len()), samples.iter().map(size).collect());
        script.known.insert(op.clone(), term);
        script.nodes.push(Node { op, samples, sizes, floors, grid });
        term
    })
}

impl From<f64> for Real {
    fn from(value: f64) -> Self {
        Self::number(exactly(value))
    }
}

impl Real {
    fn number(value: Float) -> Self {
        let op = Op::Number(gappa::number(&value));
        Self { term: term(op, |_| vec![value; SAMPLES]), degree: [0; 2] }
    }

    /// A constant such as π: its first 200 bits, and an unknown rest.
    pub fn irrational(value: Float) -> Self {
        let near = exactly(0.0) + Float::with_val(200, &value);
        let rest = Self::variable("rest", vec![value - &near; SAMPLES]);
        Self::number(near) + rest.assume(within(libm::exp2(-190.0)))
    }

    /// An unknown, about which nothing is assumed yet.
    pub fn variable(name: &str, samples: Samples) -> Self {
        let name = with(|script| format!("{name}_{}", script.nodes.len()));
        Self { term: term(Op::Variable(name), |_| samples), degree: [0; 2] }
    }

    /// An unknown with the scales of `like`.
    pub fn variable_like(name: &str, samples: Samples, like: Self) -> Self {
        let units = like.unit().samples();
        let mantissas = samples.into_iter().zip(units).map(|(sample, unit)| sample / unit);
        Self { degree: like.degree, ..Self::variable(name, mantissas.collect()) }
    }

    /// A new scale: the power of two at or below each sample. Its exponent is in the range.
    #[track_caller]
    pub fn scale(samples: &[Float], exponents: [i32; 2]) -> Self {
        let power = |sample: &Float| exactly(1.0) << (sample.get_exp().unwrap_or(0) - 1);
        let [low, high] = exponents.map(|exponent| libm::ldexp(1.0, exponent));
        let scale = Self::variable("scale", samples.iter().map(power).collect());
        scale.assume(low..=high).assume_bits(1).assume_grid(exponents[0]);
        (1.0 / scale).assume_bits(1).assume_grid(-exponents[1]);
        let mut degree = [0; 2];
        with(|script| {
            degree[script.scales.len()] = 1;
            script.scales.push((scale.term, exponents));
        });
        Self { degree, ..1.0.into() }
    }

    /// An unknown `f64` whose magnitude is in the range.
    #[track_caller]
    pub fn float(name: &str, samples: Samples, sizes: Range) -> Self {
        Self::variable(name, samples).assume_float(sizes)
    }

    /// Takes it that this is an `f64`, and that its mantissa's magnitude is in the range.
    #[track_caller]
    pub fn assume_float(self, sizes: Range) -> Self {
        self.assume_bits(53);
        if *sizes.start() > 0.0 {
            self.assume_grid(libm::ilogb(*sizes.start()) - 52);
        }
        self.mantissa().abs().assume(sizes);
        self
    }

    pub fn mantissa(self) -> Self {
        Self { degree: [0; 2], ..self }
    }

    /// The scales alone.
    pub fn unit(self) -> Self {
        Self { degree: self.degree, ..1.0.into() }
    }

    /// The same number, with nothing factored out.
    pub fn unscaled(self) -> Self {
        self.at([0; 2])
    }

    /// The same number, with the scales of `other` factored out.
    pub fn like(self, other: Self) -> Self {
        self.at(other.degree)
    }

    pub(super) fn at(self, degree: Degree) -> Self {
        let mut mantissa = self.mantissa();
        for (i, (have, want)) in self.degree.into_iter().zip(degree).enumerate() {
            for _ in 0..have.abs_diff(want) {
                let scale = Self { term: with(|script| script.scales[i].0), degree: [0; 2] };
                mantissa = mantissa * if have > want { scale } else { 1.0 / scale };
            }
        }
        Self { degree, ..mantissa }
    }

    /// The least and the greatest exponent of what is factored out.
    pub fn exponents(self) -> [i32; 2] {
        let (scales, hidden) = with(|script| (script.scales.clone(), script.hidden_scales));
        scales.iter().zip(self.degree).fold(
            [-hidden, hidden],
            |[least, most], ((_, ends), power)| {
                let [a, b] = ends.map(|end| end * power);
                [least + a.min(b), most + a.max(b)]
            },
        )
    }

    pub fn samples(self) -> Samples {
        let term = self.unscaled().term;
        with(|script| script.nodes[term.0].samples.clone())
    }

    /// One sample, as the nearest `f64`.
    pub fn sample(self, index: usize) -> f64 {
        let term = self.unscaled().term;
        with(|script| script.nodes[term.0].samples[index].to_f64())
    }

    /// A function of each sample.
    pub fn map(self, function: impl Fn(Float) -> Float) -> Samples {
        self.samples().into_iter().map(function).collect()
    }

    /// log₂ of the magnitude of each sample's mantissa.
    pub(super) fn sizes(self) -> Vec<f64> {
        with(|script| script.nodes[self.term.0].sizes.clone())
    }

    /// The mantissa, if it is a constant.
    pub(super) fn constant(self) -> Option<Float> {
        with(|script| {
            let node = &script.nodes[self.term.0];
            matches!(node.op, Op::Number(_)).then(|| node.samples[0].clone())
        })
    }

    pub(super) fn is(self, value: f64) -> bool {
        self.constant().is_some_and(|constant| constant == value)
    }

    fn is_rounded_from(self, exact: Self) -> bool {
        with(|script| {
            matches!(script.nodes[self.term.0].op, Op::Round(_, term) if term == exact.term)
                || script.roundings.get(&self.term).is_some_and(|it| it[0] == exact.term)
        })
    }

    fn is_negation(self) -> bool {
        with(|script| matches!(script.nodes[self.term.0].op, Op::Neg(_)))
    }

    pub(super) fn unary(self, op: Op, function: impl Fn(Float) -> Float) -> Self {
        let samples =
            |nodes: &[Node]| nodes[self.term.0].samples.iter().cloned().map(function).collect();
        Self { term: term(op, samples), ..self }
    }

    fn binary(
        self,
        other: Self,
        op: fn(Term, Term) -> Op,
        function: fn(Float, &Float) -> Float,
    ) -> Term {
        let op = op(self.term, other.term);
        match (self.constant(), other.constant()) {
            (Some(a), Some(b)) if !matches!(op, Op::Div(..)) => Self::number(function(a, &b)).term,
            _ => term(op, |nodes| {
                let [a, b] = [self, other].map(|operand| &nodes[operand.term.0].samples);
                a.iter().zip(b).map(|(a, b)| function(a.clone(), b)).collect()
            }),
        }
    }

    pub fn abs(self) -> Self {
        match (self.constant(), with(|script| script.nodes[self.term.0].op.clone())) {
            (Some(constant), _) => Self { degree: self.degree, ..Self::number(constant.abs()) },
            (_, Op::Neg(term) | Op::Abs(term)) => Self { term, ..self }.abs(),
            _ => self.unary(Op::Abs(self.term), Float::abs),
        }
    }

    /// The root. Its square is known to be this, which Gappa's check of hints does not see.
    pub fn sqrt(self) -> Self {
        let even = self.at(self.degree.map(|power| power - power % 2));
        let root = even.unary(Op::Sqrt(even.term), Float::sqrt);
        let root = Self { degree: even.degree.map(|power| power / 2), ..root };
        (even - root * root).keep().mantissa().assume(0.0..=0.0);
        root
    }

    /// Both, with the scales of the one that the other can exceed by less.
    pub(super) fn align(self, other: Self) -> [Self; 2] {
        if self.degree == other.degree {
            return [self, other];
        }
        let least = |x: Self| if x.is(0.0) { -1e9 } else { -1e6 };
        let largest = |x: Self| x.sizes().into_iter().fold(least(x), f64::max);
        let [least, most] = (self.unit() / other.unit()).exponents();
        let lead = 2.0 * (largest(self) - largest(other)) + f64::from(least + most);
        if lead >= 0.0 { [self, other.like(self)] } else { [self.like(other), other] }
    }
}

impl Neg for Real {
    type Output = Self;
    fn neg(self) -> Self {
        match (self.constant(), with(|script| script.nodes[self.term.0].op.clone())) {
            (Some(constant), _) => Self { degree: self.degree, ..Self::number(-constant) },
            (_, Op::Neg(term)) => Self { term, ..self },
            _ => self.unary(Op::Neg(self.term), Neg::neg),
        }
    }
}

impl<T: Into<Real>> Add<T> for Real {
    type Output = Self;
    fn add(self, other: T) -> Self {
        match self.align(other.into()) {
            [zero, x] | [x, zero] if zero.is(0.0) => x,
            [a, b] if b.is_negation() => a - -b,
            [a, b] => Self { term: a.binary(b, Op::Add, |a, b| a + b), ..a },
        }
    }
}

impl<T: Into<Real>> Sub<T> for Real {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        match self.align(other.into()) {
            [x, zero] if zero.is(0.0) => x,
            [zero, x] if zero.is(0.0) => -x,
            [a, b] if a.term == b.term => 0.0.into(),
            [a, b] if (b.constant().is_some() || b.is_negation()) && !a.is_rounded_from(b) => {
                a + -b
            }
            [a, b] => Self { term: a.binary(b, Op::Sub, |a, b| a - b), ..a },
        }
    }
}

impl<T: Into<Real>> Mul<T> for Real {
    type Output = Self;
    fn mul(self, other: T) -> Self {
        let other = other.into();
        let term = match [self, other] {
            [zero, _] | [_, zero] if zero.is(0.0) => return 0.0.into(),
            [one, x] | [x, one] if one.is(1.0) => x.term,
            [one, x] | [x, one] if one.is(-1.0) => (-x).term,
            _ => self.binary(other, Op::Mul, |a, b| a * b),
        };
        Self { term, degree: [0, 1].map(|i| self.degree[i] + other.degree[i]) }
    }
}

impl<T: Into<Real>> Div<T> for Real {
    type Output = Self;
    fn div(self, other: T) -> Self {
        let other = other.into();
        let is_plain = self.is(0.0) || other.is(1.0);
        let term = if is_plain { self.term } else { self.binary(other, Op::Div, |a, b| a / b) };
        let ([a, b], [c, d]) = (self.degree, other.degree);
        Self { term, degree: [a - c, b - d] }
    }
}

macro_rules! number_first {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator<Real> for f64 {
            type Output = Real;
            fn $method(self, other: Real) -> Real {
                Real::from(self).$method(other)
            }
        }
    )*};
}
number_first!(Add::add, Sub::sub, Mul::mul, Div::div);
