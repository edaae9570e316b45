//! Each operation three times over: in SoftFloat, on the soft backend and on the hardware backend.

use softfloat_wrapper::RoundingMode::{
    TiesToAway, TiesToEven, TowardNegative, TowardPositive, TowardZero,
};
use softfloat_wrapper::{F32, F64, Float};

use super::Tally;
use super::cases::Shape;

pub struct Operation {
    pub name: &'static str,
    pub width: u32,
    pub shape: Shape,
    pub check: fn(&[[u64; 3]]) -> Tally,
}

impl Operation {
    pub fn takes_one_single(&self) -> bool {
        self.width == 32 && self.shape == Shape::Float
    }
}

/// A result as a word. Ours must be canonical as they come; SoftFloat's NaNs are made so.
trait Word {
    const FLOAT_WIDTH: Option<u32> = None;
    fn word(self) -> u64;
}

macro_rules! words {
    ($($type:ty $(where $width:literal)?: |$value:ident| $word:expr;)*) => {$(
        impl Word for $type {
            $(const FLOAT_WIDTH: Option<u32> = Some($width);)?
            #[inline(always)]
            fn word(self) -> u64 {
                let $value = self;
                $word
            }
        }
    )*};
}

words! {
    F32 where 32: |x| if f32::from_bits(x.to_bits()).is_nan() { 0x7fc0 << 16 } else { x.to_bits().into() };
    F64 where 64: |x| if f64::from_bits(x.to_bits()).is_nan() { 0x7ff8 << 48 } else { x.to_bits() };
    f32: |x| x.to_bits().into();
    f64: |x| x.to_bits();
    i32: |n| n as u64;
    i64: |n| n as u64;
    u32: |n| n.into();
    u64: |n| n;
    bool: |truth| truth.into();
}

fn float_width<W: Word>(_: &W) -> Option<u32> {
    W::FLOAT_WIDTH
}

/// SoftFloat's conversion where that is valid, and otherwise the saturated value. SoftFloat itself
/// answers an invalid conversion with a marker that depends on the processor it imitates.
macro_rules! saturated {
    ($x:ident.$method:ident as $integer:ident, $float:ident) => {
        match f64::from($float::from_bits($x.to_bits())) {
            value if value.is_nan() => 0,
            value if value < $integer::MIN as f64 => $integer::MIN,
            value if value >= $integer::MAX as f64 => $integer::MAX,
            _ => $x.$method(TowardZero, false),
        }
    };
}

/// `row!(name, shape, types, |arguments| SoftFloat's way, our way)`. Our way is compiled once with
/// `backend` as each backend's module, where floats arrive as primitives.
macro_rules! row {
    ($name:expr, $shape:ident, $oracle:ident $float:ident $backend:ident, |$($argument:ident $(: $integer:ident)?),*| $expected:expr, $actual:expr) => {
        Operation {
            name: $name,
            width: 8 * size_of::<$float>() as u32,
            shape: Shape::$shape,
            check: |cases| {
                let mut tally = Tally::default();
                for &arguments in cases {
                    let [$($argument,)* ..] = arguments;
                    let expected = {
                        $(let $argument = row!(@decode $oracle, $argument $(, $integer)?);)*
                        $expected
                    };
                    $(let $argument = row!(@decode $float, $argument $(, $integer)?);)*
                    let soft = { use samebits::soft as $backend; $actual };
                    let hardware = { use samebits as $backend; $actual };
                    tally.record(float_width(&expected), arguments, [expected.word(), soft.word(), hardware.word()]);
                }
                tally
            },
        }
    };
    (@decode $float:ident, $word:ident) => { $float::from_bits($word as _) };
    (@decode $float:ident, $word:ident, $integer:ident) => { $word as $integer };
}

macro_rules! rows {
    (
        $wrapper:ident $float:ident $suffix:literal, $to_other:ident $other:ident:
        $fma:ident $remainder:ident $sqrt:ident $floor:ident $ceil:ident $trunc:ident $round:ident $roundeven:ident
    ) => {
        rows!(@table $wrapper $float backend,
            concat!("add", $suffix), Pair, |x, y| x.add(y, TiesToEven), (backend::$wrapper::new(x) + backend::$wrapper::new(y)).get();
            concat!("sub", $suffix), Pair, |x, y| x.sub(y, TiesToEven), (backend::$wrapper::new(x) - backend::$wrapper::new(y)).get();
            concat!("mul", $suffix), Pair, |x, y| x.mul(y, TiesToEven), (backend::$wrapper::new(x) * backend::$wrapper::new(y)).get();
            concat!("div", $suffix), Pair, |x, y| x.div(y, TiesToEven), (backend::$wrapper::new(x) / backend::$wrapper::new(y)).get();
            concat!("eq", $suffix), Pair, |x, y| Float::eq(&x, y), backend::$wrapper::new(x) == backend::$wrapper::new(y);
            concat!("lt", $suffix), Pair, |x, y| Float::lt(&x, y), backend::$wrapper::new(x) < backend::$wrapper::new(y);
            concat!("le", $suffix), Pair, |x, y| Float::le(&x, y), backend::$wrapper::new(x) <= backend::$wrapper::new(y);
            stringify!($remainder), Pair, |x, y| x.rem(y, TiesToEven), backend::$remainder(x, y);
            stringify!($fma), Triple, |x, y, z| x.fused_mul_add(y, z, TiesToEven), backend::$fma(x, y, z);
            stringify!($sqrt), Float, |x| x.sqrt(TiesToEven), backend::$sqrt(x);
            stringify!($floor), Float, |x| x.round_to_integral(TowardNegative), backend::$floor(x);
            stringify!($ceil), Float, |x| x.round_to_integral(TowardPositive), backend::$ceil(x);
            stringify!($trunc), Float, |x| x.round_to_integral(TowardZero), backend::$trunc(x);
            stringify!($round), Float, |x| x.round_to_integral(TiesToAway), backend::$round(x);
            stringify!($roundeven), Float, |x| x.round_to_integral(TiesToEven), backend::$roundeven(x);
            stringify!($to_other), Float, |x| x.$other(TiesToEven), backend::$to_other(x);
            concat!(stringify!($float), "_to_i32"), Float, |x| saturated!(x.to_i32 as i32, $float), backend::$wrapper::new(x).to_i32();
            concat!(stringify!($float), "_to_i64"), Float, |x| saturated!(x.to_i64 as i64, $float), backend::$wrapper::new(x).to_i64();
            concat!(stringify!($float), "_to_u32"), Float, |x| saturated!(x.to_u32 as u32, $float), backend::$wrapper::new(x).to_u32();
            concat!(stringify!($float), "_to_u64"), Float, |x| saturated!(x.to_u64 as u64, $float), backend::$wrapper::new(x).to_u64();
            concat!(stringify!($float), "_from_i32"), Integer, |n: i32| $wrapper::from_i32(n, TiesToEven), backend::$wrapper::from_i32(n).get();
            concat!(stringify!($float), "_from_i64"), Integer, |n: i64| $wrapper::from_i64(n, TiesToEven), backend::$wrapper::from_i64(n).get();
            concat!(stringify!($float), "_from_u32"), Integer, |n: u32| $wrapper::from_u32(n, TiesToEven), backend::$wrapper::from_u32(n).get();
            concat!(stringify!($float), "_from_u64"), Integer, |n: u64| $wrapper::from_u64(n, TiesToEven), backend::$wrapper::from_u64(n).get();
        )
    };
    (@table $wrapper:ident $float:ident $backend:ident, $($name:expr, $shape:ident, |$($argument:ident $(: $integer:ident)?),*| $expected:expr, $actual:expr;)*) => {
        [$(row!($name, $shape, $wrapper $float $backend, |$($argument $(: $integer)?),*| $expected, $actual)),*]
    };
}

/// Operations of one width and shape are neighbours.
pub fn all() -> Vec<Operation> {
    let single = rows!(F32 f32 "f", f32_to_f64 to_f64: fmaf remainderf sqrtf floorf ceilf truncf roundf roundevenf);
    let double =
        rows!(F64 f64 "", f64_to_f32 to_f32: fma remainder sqrt floor ceil trunc round roundeven);
    single.into_iter().chain(double).collect()
}
