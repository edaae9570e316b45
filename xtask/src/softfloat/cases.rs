//! Arguments that lean toward ties, cancellation, subnormals and overflow.

#[path = "../../../mathcore/tests/inputs/mod.rs"]
mod inputs;

use inputs::Inputs;
use samebits::soft;

/// What an operation takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Float,
    Pair,
    Triple,
    Integer,
}

pub struct Cases {
    inputs: Inputs,
    width: u32,
}

impl Cases {
    pub fn new(width: u32, block: u64) -> Self {
        Self { inputs: Inputs::new(width, Inputs::new(width, block).word()), width }
    }

    pub fn draw(&mut self, shape: Shape) -> [u64; 3] {
        match shape {
            Shape::Float => [self.float(), 0, 0],
            Shape::Pair => {
                let (x, y) = self.inputs.pair();
                [x, y, 0]
            }
            Shape::Triple => {
                let (x, y) = self.inputs.pair();
                [x, y, self.addend(x, y)]
            }
            Shape::Integer => {
                let magnitude =
                    self.inputs.pattern(64) >> self.inputs.below(128).saturating_sub(64);
                [if self.inputs.below(4) == 0 { magnitude.wrapping_neg() } else { magnitude }, 0, 0]
            }
        }
    }

    /// Half are any float, and half lie where rounding to an integer does something.
    fn float(&mut self) -> u64 {
        let any = self.inputs.single();
        let (fraction_bits, field) = self.layout();
        match self.inputs.below(136) {
            exponent @ ..68 => {
                any & !(field << fraction_bits) | (field / 2 - 2 + exponent) << fraction_bits
            }
            _ => any,
        }
    }

    /// Mostly a number that cancels `x * y`, or that overlaps one end of it.
    fn addend(&mut self, x: u64, y: u64) -> u64 {
        let (fraction_bits, field) = self.layout();
        let product = match self.width {
            32 => soft::mulf(f32::from_bits(x as u32), f32::from_bits(y as u32)).to_bits().into(),
            _ => soft::mul(f64::from_bits(x), f64::from_bits(y)).to_bits(),
        };
        let any = self.inputs.single();
        match self.inputs.below(4) {
            0 => any,
            1 => {
                let opposite = product ^ 1 << (self.width - 1);
                opposite.wrapping_add(self.inputs.below(5)).wrapping_sub(2)
                    & u64::MAX >> (64 - self.width)
            }
            _ => {
                let raised =
                    (product >> fraction_bits & field) + self.inputs.below(3 * fraction_bits + 10);
                let exponent = raised.saturating_sub(2 * fraction_bits + 5).min(field - 1);
                any & !(field << fraction_bits) | exponent << fraction_bits
            }
        }
    }

    /// The fraction's width and the greatest stored exponent.
    fn layout(&self) -> (u64, u64) {
        if self.width == 32 { (23, 0xff) } else { (52, 0x7ff) }
    }
}
