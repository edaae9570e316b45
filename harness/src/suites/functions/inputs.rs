//! Each function's endless list of arguments, made with integers only. Frozen: every digest depends
//! on it.
//!
//! Even calls take edge values until those run out. All other calls are drawn from a generator
//! seeded with the function's name, so that no function's inputs depend on which others exist.

use xxhash_rust::xxh3::xxh3_64;

use super::edges::{self, edge};
use super::{Arguments, Operation, Type};

pub struct Inputs {
    parameters: &'static [Type],
    calls: u64,
    random_state: u64,
}

/// The widths of a float's fields.
#[derive(Clone, Copy)]
struct Layout {
    fraction_bits: u64,
    exponent_bits: u64,
}

impl Layout {
    fn of(float: Type) -> Self {
        let (fraction_bits, exponent_bits) = if float == Type::F32 { (23, 8) } else { (52, 11) };
        Self { fraction_bits, exponent_bits }
    }

    fn bias(self) -> u64 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    fn sign(self) -> u64 {
        1 << (self.fraction_bits + self.exponent_bits)
    }

    /// The finite number with this fraction, and this exponent or the nearest possible.
    fn pack(self, exponent: i64, fraction: u64) -> u64 {
        let stored = self.bias().saturating_add_signed(exponent).min(2 * self.bias());
        stored << self.fraction_bits | fraction
    }

    /// `fraction` with only its leading `count` bits.
    fn shorten(self, fraction: u64, count: u64) -> u64 {
        fraction >> (self.fraction_bits - count) << (self.fraction_bits - count)
    }
}

impl Inputs {
    pub fn new(operation: &Operation) -> Self {
        let random_state = xxh3_64(operation.name.as_bytes());
        Self { parameters: operation.parameters, calls: 0, random_state }
    }

    pub fn next_call(&mut self) -> Arguments {
        let (index, odd) = (self.calls / 2, self.calls % 2 == 1);
        self.calls += 1;
        let mut arguments = Arguments::default();
        let edge_calls = edges::COUNT.pow(self.parameters.len().min(2) as u32);
        if odd || index >= edge_calls {
            for (place, &of) in self.parameters.iter().enumerate() {
                let follows_its_like = place > 0 && self.parameters[place - 1] == of;
                arguments[place] = match of {
                    Type::I32 | Type::I64 | Type::U64 => self.integer(of),
                    _ if follows_its_like => self.partner(Layout::of(of), arguments[place - 1]),
                    _ => self.float(Layout::of(of)),
                };
            }
        } else {
            let indices = self.edge_indices(index);
            for (place, &of) in self.parameters.iter().enumerate() {
                arguments[place] = edge(of, indices[place]);
            }
        }
        arguments
    }

    /// The first n² calls pair the first n edge values in every way; a third argument is any of them.
    fn edge_indices(&mut self, index: u64) -> [u64; 3] {
        if self.parameters.len() == 1 {
            return [index, 0, 0];
        }
        let side = index.isqrt();
        let (rest, third) = (index - side * side, self.below(side + 1));
        if rest <= side { [side, rest, third] } else { [rest - side - 1, side, third] }
    }

    /// A mixture that gives every function arguments inside its domain, and some of every size.
    fn float(&mut self, layout: Layout) -> u64 {
        let precision = layout.fraction_bits;
        let mut fraction = self.random() >> (64 - precision);
        let choices = self.random();
        if choices & 0x70 == 0 {
            // Short significands make exact results and ties.
            fraction = layout.shorten(fraction, self.below(precision));
        }
        let magnitude = match choices & 0xf {
            0 => self.random() & (layout.sign() - 1),
            // Subnormal, or nearly.
            1 => (fraction << 2) >> self.below(precision),
            // Near 1, on either side.
            2 => layout.pack(0, 0) + (fraction >> self.below(precision)),
            3 => layout.pack(0, 0) - (fraction >> self.below(precision)),
            // Small integers and halves.
            4 => {
                let exponent = self.below(7);
                layout.pack(exponent as i64, layout.shorten(fraction, exponent + 1))
            }
            shape => {
                let (least, count) = match shape {
                    5 => (-152, 282), // the range of f32, and just past it
                    6 => (-60, 56),
                    7 => (8, 58), // up to the end of i64
                    8..=11 => (-4, 4),
                    12..=13 => (0, 3),
                    _ => (0, 10),
                };
                layout.pack(least + self.below(count) as i64, fraction)
            }
        };
        if choices & 0x300 == 0 { magnitude | layout.sign() } else { magnitude }
    }

    /// Mostly any float; sometimes one that cancels `other`, or falls at the end of its significand.
    fn partner(&mut self, layout: Layout, other: u64) -> u64 {
        let (sign, precision) = (self.random() & layout.sign(), layout.fraction_bits);
        let magnitude = other & (layout.sign() - 1);
        match self.below(16) {
            0 => sign | (magnitude ^ self.below(4)),
            1 => {
                let last_place = (magnitude >> precision).saturating_sub(precision + self.below(3));
                sign | last_place << precision | self.below(2)
            }
            _ => self.float(layout),
        }
    }

    /// Any length is as likely as any other, and half end in zeros, which makes ties.
    fn integer(&mut self, of: Type) -> u64 {
        let width = if of == Type::I32 { 32 } else { 64 };
        let magnitude = self.random() >> (63 - self.below(width));
        let zeros = self.below(2 * width).saturating_sub(width) * 5 / 8;
        edges::integer(of, self.below(2) == 0, magnitude >> zeros << zeros)
    }

    /// Nearly uniform, for a small `bound`.
    fn below(&mut self, bound: u64) -> u64 {
        ((self.random() >> 32) * bound) >> 32
    }

    /// SplitMix64.
    fn random(&mut self) -> u64 {
        self.random_state = self.random_state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.random_state;
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::suites::functions::{digests::CALLS, operations};
    use crate::{Backend, Tier};

    fn calls(name: &str, tier: Tier) -> (Operation, Vec<Arguments>) {
        let operation = operations(Backend::Hardware).find(|row| row.name == name).unwrap();
        let mut inputs = Inputs::new(&operation);
        (operation, (0..CALLS.of(tier)).map(|_| inputs.next_call()).collect())
    }

    #[test]
    fn tiers_reach_every_pair_of_their_edge_values() {
        for (tier, count) in [(Tier::Quick, 10), (Tier::Standard, edges::COUNT)] {
            let pairs: BTreeSet<_> = calls("pow", tier).1.iter().map(|&[x, y, _]| (x, y)).collect();
            for (x, y) in (0..count).flat_map(|x| (0..count).map(move |y| (x, y))) {
                assert!(pairs.contains(&(edge(Type::F64, x), edge(Type::F64, y))), "{x}, {y}");
            }
        }
    }

    #[test]
    fn the_quick_tier_reaches_subnormal_results() {
        for name in ["addf", "mulf", "divf", "add", "mul", "div"] {
            let (operation, calls) = calls(name, Tier::Quick);
            let layout = Layout::of(operation.results[0]);
            let magnitudes =
                calls.iter().map(|call| (operation.function)(call)[0] & !layout.sign());
            let subnormal = magnitudes.filter(|bits| (1..1 << layout.fraction_bits).contains(bits));
            assert!(subnormal.count() >= 3, "{name}");
        }
    }

    #[test]
    fn inputs_are_not_wasted_outside_a_domain() {
        for operation in operations(Backend::Hardware) {
            let (_, calls) = calls(operation.name, Tier::Quick);
            let results: BTreeSet<_> = calls.iter().map(operation.function).collect();
            let is_test = operation.results == [Type::I32] && !operation.name.ends_with("i32");
            // Every negative argument of an unsigned conversion rightly gives 0.
            let is_unsigned = operation.name.contains("_to_u");
            let least = if is_test {
                2
            } else if is_unsigned {
                20
            } else {
                30
            };
            assert!(results.len() >= least, "{}: {}", operation.name, results.len());
        }
    }

    #[test]
    fn f32_arguments_fit_32_bits() {
        assert!(
            calls("clampf", Tier::Standard).1.as_flattened().iter().all(|word| word >> 32 == 0)
        );
    }
}
