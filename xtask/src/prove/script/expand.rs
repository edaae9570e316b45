//! Finds hints: a term in which much cancels, as a sum of products that are all small.
//!
//! It writes out definitions, the latest first, with each rounded result as the exact one plus an
//! error, until the large products are gone. Nothing here is trusted: Gappa checks every hint.

use std::collections::BTreeMap;

use rug::Float;

use super::{Op, Real, SAMPLES, Script, Term, gappa, with};

/// Terms and their powers.
type Product = BTreeMap<Term, i32>;

/// Products and their coefficients.
type Sum = Vec<(Product, Float)>;

/// Enough for any product of constants to be exact.
const COEFFICIENT_BITS: u32 = 2000;

/// Products that are this many bits below what matters are left as they are.
const NEGLIGIBLE: f64 = 7.0;

/// Gives Gappa a hint for x.
pub fn expand(x: Real) -> Real {
    with(|script| script.expand_beside_itself(x.term));
    x
}

/// Gives Gappa a hint for x, which is to be compared with `bound`.
pub fn expand_beside(x: Real, bound: Real) -> Real {
    let (x, sizes) = (x.like(bound), bound.sizes());
    with(|script| script.expand(x.term, &sizes));
    x
}

fn add(sum: &mut BTreeMap<Product, Float>, product: Product, coefficient: Float) {
    let total = sum.remove(&product).map_or(coefficient.clone(), |old| old + coefficient);
    if !total.is_zero() {
        sum.insert(product, total);
    }
}

/// a · b^`sign`.
fn times(a: &Product, b: &Product, sign: i32) -> Product {
    let mut product = a.clone();
    b.iter().for_each(|(&factor, power)| *product.entry(factor).or_default() += sign * power);
    product.retain(|_, power| *power != 0);
    product
}

impl Script {
    fn largest(&self, term: Term) -> f64 {
        self.nodes[term.0].sizes.iter().copied().fold(f64::NEG_INFINITY, f64::max)
    }

    /// Gives a hint for a sum that is much smaller than its operands, if it has none.
    pub(super) fn explain_cancellation(&mut self, term: Term) {
        if let Op::Add(a, b) | Op::Sub(a, b) = self.nodes[term.0].op
            && self.largest(term)
                < (0..SAMPLES)
                    .map(|i| self.nodes[a.0].most(i).min(self.nodes[b.0].most(i)))
                    .fold(f64::MIN, f64::max)
                    - 1.0
            && !self.errors.contains_key(&term)
            && !self.given.contains(&term)
            && self.hints.iter().all(|hint| hint.0 != term)
        {
            self.expand_beside_itself(term);
        }
    }

    fn expand_beside_itself(&mut self, term: Term) {
        // A term that is zero at every sample is the sum of errors that are.
        let size = self.largest(term);
        self.expand(term, &[if size > -600.0 { size + 3.0 } else { -200.0 }; SAMPLES]);
    }

    /// `sign` times the product of `terms`, with constants and reciprocal scales seen for what they are.
    fn product(&self, sign: i32, terms: &[Term]) -> (Product, Float) {
        let (mut product, mut coefficient) =
            (Product::new(), Float::with_val(COEFFICIENT_BITS, sign));
        for &term in terms {
            match self.nodes[term.0].op {
                Op::Number(_) => coefficient *= &self.nodes[term.0].samples[0],
                Op::Div(one, scale)
                    if self.scales.iter().any(|it| it.0 == scale) && self.name(one) == "1" =>
                {
                    product = times(&product, &[(scale, 1)].into(), -1);
                }
                _ => product = times(&product, &[(term, 1)].into(), 1),
            }
        }
        (product, coefficient)
    }

    fn definition(&self, term: Term) -> Option<Sum> {
        let single = |sign: i32, term: Term| self.product(sign, &[term]);
        if let Some(&[exact, error]) = self.roundings.get(&term) {
            return Some(vec![single(1, exact), single(1, error)]);
        }
        Some(match self.nodes[term.0].op {
            _ if self.errors.contains_key(&term) => return None,
            Op::Add(a, b) => vec![single(1, a), single(1, b)],
            Op::Sub(a, b) => vec![single(1, a), single(-1, b)],
            Op::Mul(a, b) => vec![self.product(1, &[a, b])],
            Op::Neg(a) => vec![single(-1, a)],
            _ => return None,
        })
    }

    fn replacement(&self, term: Term) -> Option<Sum> {
        match self.rules.get(&term) {
            Some(rule) => rule.map(|whole| vec![self.product(1, &[whole])]),
            None => self.definition(term),
        }
    }

    /// What to replace next in these products, and by what: the square of a root, a quotient times
    /// its divisor, or else the latest term.
    fn next_step(&self, products: &[&Product]) -> Option<(Product, Sum)> {
        let factors = || {
            products.iter().flat_map(|it| it.iter().map(move |(&term, &power)| (it, term, power)))
        };
        let undone = factors().find_map(|(product, term, power)| match self.nodes[term.0].op {
            Op::Sqrt(square) if power >= 2 => {
                let zero = self.known[&Op::Sub(square, self.known[&Op::Mul(term, term)])];
                Some((
                    [(term, 2)].into(),
                    vec![self.product(1, &[square]), self.product(-1, &[zero])],
                ))
            }
            Op::Div(a, b) if product.get(&b).is_some_and(|&power| power > 0) => {
                Some(([(term, 1), (b, 1)].into(), vec![self.product(1, &[a])]))
            }
            _ => None,
        });
        undone.or_else(|| {
            let latest =
                factors().map(|it| it.1).filter(|&term| self.replacement(term).is_some()).max()?;
            Some(([(latest, 1)].into(), self.replacement(latest)?))
        })
    }

    /// Whether the product is worth writing out, beside a bound of these sizes.
    fn is_large(&self, product: &Product, coefficient: &Float, bound: &[f64]) -> bool {
        // An error that no step takes back cancels with nothing.
        let is_lost = product.keys().any(|term| self.errors.get(term) == Some(&false));
        let least =
            f64::from(coefficient.get_exp().unwrap_or(0)) + if is_lost { -3.0 } else { NEGLIGIBLE };
        let size = |i: usize| {
            product
                .iter()
                .map(|(term, &power)| f64::from(power) * self.nodes[term.0].most(i))
                .sum::<f64>()
        };
        (0..SAMPLES).any(|i| least + size(i) > bound[i])
    }

    fn expand(&mut self, term: Term, bound: &[f64]) {
        let Some(definition) = self.definition(term) else { return };
        let mut sum = BTreeMap::new();
        definition
            .into_iter()
            .for_each(|(product, coefficient)| add(&mut sum, product, coefficient));
        // Rules that lead in a circle end here, and Gappa then fails to use the hint.
        for _ in 0..1000 {
            let large: Vec<&Product> =
                sum.iter().filter(|it| self.is_large(it.0, it.1, bound)).map(|it| it.0).collect();
            let Some((pattern, replacement)) = self.next_step(&large) else { break };
            let contains = |it: &&Product| {
                pattern.iter().all(|(term, power)| it.get(term).is_some_and(|has| has >= power))
            };
            let affected: Vec<Product> = large.into_iter().filter(contains).cloned().collect();
            for (product, coefficient) in
                affected.iter().filter_map(|it| sum.remove_entry(it)).collect::<Sum>()
            {
                let rest = times(&product, &pattern, -1);
                for (factors, scale) in &replacement {
                    add(&mut sum, times(&rest, factors, 1), coefficient.clone() * scale);
                }
            }
        }
        let used = sum.keys().flat_map(Product::keys).copied().collect();
        self.hints.push((term, self.factored(sum.into_iter().collect()), used));
    }

    /// The sum with its commonest factors taken out, which is quicker for Gappa and no less tight.
    fn factored(&self, sum: Sum) -> String {
        let mut counts: BTreeMap<(Term, i32), usize> = BTreeMap::new();
        for (&term, power) in sum.iter().flat_map(|it| &it.0) {
            *counts.entry((term, power.signum())).or_default() += 1;
        }
        let Some(((term, sign), _)) = counts.into_iter().max_by_key(|it| it.1) else {
            return sum.first().map_or("0".into(), |it| format!("({})", gappa::number(&it.1)));
        };
        let (with, without): (Sum, Sum) = sum
            .into_iter()
            .partition(|it| it.0.get(&term).is_some_and(|power| power.signum() == sign));
        let inner = self.factored(
            with.into_iter()
                .map(|(product, scale)| (times(&product, &[(term, sign)].into(), -1), scale))
                .collect(),
        );
        let product = match (inner.as_str(), sign) {
            ("(1)", 1) => self.name(term),
            _ => format!("{inner} {} {}", if sign > 0 { '*' } else { '/' }, self.name(term)),
        };
        if without.is_empty() {
            product
        } else {
            format!("({product} +\n    {})", self.factored(without))
        }
    }
}
