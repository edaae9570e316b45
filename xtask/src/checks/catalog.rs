//! Every correctly rounded function behind one signature, from the math crate's own list.

use anyhow::{Result, bail};
use samebits::__private::functions::stages::{self, Stages};
use samebits::__private::{Argument, DoubleEstimate, Element, Float, Root, Scalar, SingleEstimate};
use samebits::__private::{Wide, functions};
use samebits::{batch, soft};

use super::width::{Pattern, Width};

/// The bits of a call's arguments. A function of one ignores the second.
pub type Arguments = [u64; 2];

/// What a function takes after its first float.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Second {
    Nothing,
    Float,
    Integer,
}

/// What a fast path says of a call.
pub enum Claim {
    Single(SingleEstimate),
    Double(DoubleEstimate),
    /// The hardware rounds it.
    Instruction,
}

impl From<SingleEstimate> for Claim {
    fn from(estimate: SingleEstimate) -> Self {
        Self::Single(estimate)
    }
}

impl From<DoubleEstimate> for Claim {
    fn from(estimate: DoubleEstimate) -> Self {
        Self::Double(estimate)
    }
}

impl From<Root<Scalar>> for Claim {
    fn from(_: Root<Scalar>) -> Self {
        Self::Instruction
    }
}

/// One function in one width. Each half of `sincos` counts as a function.
#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    /// The `f64` name of the mathematical function.
    pub family: &'static str,
    pub width: Width,
    pub second: Second,
    pub hardware: fn(Arguments) -> u64,
    pub soft: fn(Arguments) -> u64,
    pub batch: fn(&[Arguments]) -> Vec<u64>,
    /// The kernel, as its module and name.
    pub kernel: &'static str,
    pub claim: fn(Arguments) -> Claim,
    /// Whether a call is answered before the exact path.
    pub is_quick: fn(Arguments) -> bool,
}

impl Function {
    /// The name without that of a half or of a second kernel.
    pub fn plain_name(&self) -> &'static str {
        self.name.split('.').next().unwrap_or(self.name)
    }

    /// The arguments' values.
    pub fn decode(&self, arguments: Arguments) -> [f64; 2] {
        let [x, y] = arguments.map(|bits| self.width.decode(bits));
        [x, if self.second == Second::Integer { i32::from_pattern(arguments[1]).into() } else { y }]
    }

    /// The nearest arguments to these values.
    pub fn encode(&self, values: [f64; 2]) -> Arguments {
        let [x, y] = values.map(|value| self.width.encode(value));
        [
            x,
            if self.second == Second::Integer {
                (values[1].round() as i32).to_pattern()
            } else {
                y
            },
        ]
    }

    /// The same call of a function of two floats, with the second made an integer if it must be.
    pub fn adapt(&self, arguments: Arguments) -> Arguments {
        match self.second {
            Second::Integer => {
                [arguments[0], self.encode([0.0, self.width.decode(arguments[1])])[1]]
            }
            _ => arguments,
        }
    }

    /// The call, as text for a failure.
    pub fn describe(&self, arguments: Arguments) -> String {
        let count = if self.second == Second::Nothing { 1 } else { 2 };
        let values = self.decode(arguments);
        let shown: Vec<_> =
            (0..count).map(|i| format!("{:#x} = {:e}", arguments[i], values[i])).collect();
        format!("{}({})", self.name, shown.join(", "))
    }
}

/// An argument as a kernel takes it.
fn lane<T: Pattern + Element>(bits: u64) -> Float {
    Float(T::from_pattern(bits).widen())
}

fn is_quick<S: Stages<N>, const N: usize>(x: Float, y: Float) -> bool {
    [S::fast(x, y), S::edges(x, y)].iter().any(|answers| answers.iter().all(|it| it.certain.0))
}

/// One argument of each call.
pub fn column<T: Pattern>(calls: &[Arguments], index: usize) -> Vec<T> {
    calls.iter().map(|call| T::from_pattern(call[index])).collect()
}

/// The results that `fill` writes to the slice of this `half`.
fn filled<T: Pattern>(
    count: usize,
    half: usize,
    fill: impl FnOnce(&mut [T], &mut [T]) -> usize,
) -> Vec<u64> {
    let [mut first, mut second] = [(); 2].map(|()| vec![T::from_pattern(0); count]);
    fill(&mut first, &mut second);
    [first, second][half].iter().map(|result| result.to_pattern()).collect()
}

macro_rules! function {
    ($name:ident $(.$half:tt)?, $family:ident, $module:ident::$kernel:ident, $width:ident, $second:ident, [$($i:tt),*]) => {
        Function {
            name: concat!(stringify!($name) $(, ".", stringify!($half))?),
            family: stringify!($family),
            width: Width::$width,
            second: Second::$second,
            hardware: |bits| samebits::$name($(Pattern::from_pattern(bits[$i])),*)$(.$half)?.to_pattern(),
            soft: |bits| soft::$name($(Pattern::from_pattern(bits[$i])),*)$(.$half)?.to_pattern(),
            batch: |calls| function!(@batch calls, $name $(.$half)?, [$($i),*]),
            kernel: concat!(stringify!($module), "::", stringify!($kernel)),
            claim: |bits| {
                let lanes = function!(@lanes bits, $width, $second);
                functions::$module::$kernel($(lanes[$i]),*)$(.$half)?.into()
            },
            is_quick: |bits| {
                let [x, y] = function!(@lanes bits, $width, $second);
                is_quick::<stages::$name, _>(x, y)
            },
        }
    };
    (@batch $calls:ident, $name:ident, [$($i:tt),*]) => {
        filled($calls.len(), 0, |results, _| batch::$name($(&column($calls, $i),)* results))
    };
    (@batch $calls:ident, $name:ident.$half:tt, $_arguments:tt) => {
        filled($calls.len(), $half, |sines, cosines| batch::$name(&column($calls, 0), sines, cosines))
    };
    (@lanes $bits:ident, $width:ident, Integer) => { [function!(@lanes $bits, $width, Float)[0], lane::<i32>($bits[1])] };
    (@lanes $bits:ident, Single, $second:ident) => { $bits.map(lane::<f32>) };
    (@lanes $bits:ident, Double, $second:ident) => { $bits.map(lane::<f64>) };
}

macro_rules! second_kernels {
    ($($width:ident $kernel:ident: $($name:ident = $module:ident)*;)*) => {
        /// The functions that have a second kernel, with that one's claim.
        pub static SECOND_KERNELS: &[Function] = &[$($(Function {
            name: concat!(stringify!($name), ".", stringify!($kernel)),
            ..function!($name, $module, $module::$kernel, $width, Nothing, [0])
        },)*)*];
    };
}
second_kernels! {
    Single far: sinf = sin cosf = cos tanf = tan;
    Double precise: sin = sin cos = cos tan = tan tanpi = tanpi atan = atan atanpi = atanpi
        exp = exp exp2 = exp2 exp10 = exp10 expm1 = expm1 exp2m1 = exp2m1 exp10m1 = exp10m1
        log = log log2 = log2 log10 = log10 asinh = asinh acosh = acosh
        sinh = sinh cosh = cosh;
}

macro_rules! all {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        pub static ALL: &[Function] = &[
            $(
                function!($unary_f32, $unary, $unary::single, Single, Nothing, [0]),
                function!($unary, $unary, $unary::double, Double, Nothing, [0]),
            )*
            function!(sincosf.0, sin, sincos::single, Single, Nothing, [0]),
            function!(sincosf.1, cos, sincos::single, Single, Nothing, [0]),
            function!(sincos.0, sin, sincos::double, Double, Nothing, [0]),
            function!(sincos.1, cos, sincos::double, Double, Nothing, [0]),
            $(
                function!($binary_f32, $binary, $binary::single, Single, Float, [0, 1]),
                function!($binary, $binary, $binary::double, Double, Float, [0, 1]),
            )*
            function!(powif, pow, powi::single, Single, Integer, [0, 1]),
            function!(powi, pow, powi::double, Double, Integer, [0, 1]),
        ];
    };
}
samebits::__rounded_functions!(all);

macro_rules! wide_kernels {
    (unary: [$(($unary:ident, $($_unary:tt)*),)*] binary: [$(($binary:ident, $($_binary:tt)*),)*]) => {
        /// The exact path's kernel with N limbs, for arguments that are no special case.
        pub fn wide<const N: usize>(family: &str, values: [f64; 2]) -> Option<Wide<N>> {
            let [x, y] = values.map(Argument::from_f64);
            match family {
                $(stringify!($unary) => functions::$unary::wide(x).into(),)*
                $(stringify!($binary) => functions::$binary::wide(x, y).into(),)*
                _ => None,
            }
        }
    };
}
samebits::__rounded_functions!(wide_kernels);

/// Every function, once for each of its kernels.
pub fn kernels() -> impl Iterator<Item = &'static Function> {
    ALL.iter().chain(SECOND_KERNELS)
}

/// The functions with these names, or all of them if there are no names.
pub fn select(names: &[String]) -> Result<Vec<&'static Function>> {
    let matches = |function: &Function, name: &String| function.plain_name() == name;
    if let Some(name) =
        names.iter().find(|name| !ALL.iter().any(|function| matches(function, name)))
    {
        bail!("there is no function `{name}`: use libm's names, such as sinf and sin");
    }
    Ok(ALL
        .iter()
        .filter(|function| names.is_empty() || names.iter().any(|name| matches(function, name)))
        .collect())
}

impl Claim {
    /// Whether the call is in the kernel's domain.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Single(estimate) => estimate.valid.0,
            Self::Double(estimate) => estimate.valid.0,
            Self::Instruction => true,
        }
    }

    /// Whether the kernel answers.
    pub fn is_certain(&self) -> bool {
        match self {
            Self::Single(estimate) => estimate.round().certain.0,
            Self::Double(estimate) => estimate.round().certain.0,
            Self::Instruction => true,
        }
    }
}
