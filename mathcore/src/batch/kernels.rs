//! Each function's fast path, in the two stages that the vector loops call.
//!
//! Before AVX2, LLVM will not vectorise a loop with many table look-ups for its arithmetic. So the
//! kernels that are like that have their rows looked up beforehand. For the others a row is `()`.

/// A fast path, from two arguments to its results and whether they are certain.
pub trait Kernel<T, U, Results>: Copy {
    type Row: Copy + Default;

    fn look_up(self, x: T, y: U) -> Self::Row;
    fn finish(self, x: T, y: U, row: Self::Row) -> (Results, bool);
}

impl<T, U, Results, Row, LookUp, Finish> Kernel<T, U, Results> for (LookUp, Finish)
where
    Row: Copy + Default,
    LookUp: Fn(T, U) -> Row + Copy,
    Finish: Fn(T, U, Row) -> (Results, bool) + Copy,
{
    type Row = Row;

    #[inline(always)]
    fn look_up(self, x: T, y: U) -> Row {
        self.0(x, y)
    }

    #[inline(always)]
    fn finish(self, x: T, y: U, row: Row) -> (Results, bool) {
        self.1(x, y, row)
    }
}

macro_rules! kernel {
    (sin::single($x:ident)) => { kernel!(@circular sin) };
    (cos::single($x:ident)) => { kernel!(@circular cos) };
    (sincos::single($x:ident)) => { kernel!(@circular sincos) };
    (atan2::single($y:ident, $x:ident)) => {{
        use crate::fast::arctangent::{angle_single, look_up_cubic};
        kernel!(
            |y: f32, x: f32| look_up_cubic(y.into(), x.into()),
            |y: f32, x: f32, row| angle_single(y.into(), x.into(), &row).round()
        )
    }};
    (acos::double($x:ident)) => {{
        use crate::fast::arcsine::{Unfold, arcsine_double, folded, look_up_expansion};
        // For NEON, a staged row may not be longer than 64 bytes, so two columns are left out.
        kernel!(
            |x, _| {
                let [_, _, row @ ..] = look_up_expansion(x);
                row
            },
            |x, _, row: [f64; 8]| {
                let mut expansion = look_up_expansion(x);
                expansion[2..].copy_from_slice(&row);
                arcsine_double(x, Unfold::to_acos(x, folded(x)), &expansion).round()
            }
        )
    }};
    ($module:ident::$width:ident($x:ident)) => {
        kernel!(|_, _| (), |x, _, ()| crate::functions::$module::$width(x).round())
    };
    ($module:ident::$width:ident($x:ident, $y:ident)) => {
        kernel!(|_, _| (), |x, y, ()| crate::functions::$module::$width(x, y).round())
    };
    (@circular $module:ident) => {
        kernel!(
            |x, _| crate::fast::circular::SingleAngle::from_radians(x).look_up(),
            |x, _, row| crate::functions::$module::single_from(x, row).round()
        )
    };
    ($look_up:expr, $finish:expr) => {
        (#[inline(always)] $look_up, #[inline(always)] $finish)
    };
}
pub(super) use kernel;
