//! The functions of arrays. C works in place as a matter of course, which Rust's slices cannot.

use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use crate::declaration::Section;
use crate::pointers::{check, slice, store};
use crate::status::{ERROR_ARGUMENT, Fallible, Status, guarded};

/// How many elements are copied to the stack at a time, when an output is also an input.
const BLOCK: usize = 256;

type Kernel<T, U> = fn(&[T], &[U], &mut [T], &mut [T]) -> usize;

fn addresses<T>(start: *const T, count: usize) -> Fallible<Range<usize>> {
    check(start, count)?;
    let end = start.addr().checked_add(count * size_of::<T>()).ok_or(ERROR_ARGUMENT)?;
    Ok(start.addr()..end)
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// Runs a kernel of two inputs and two outputs. One with a single input is given it twice, and one
/// with a single output gets an empty second one.
///
/// # Safety
///
/// Each pointer is null or has `count` elements, which are writable in the outputs.
unsafe fn map<T: Copy + Default, U: Copy + Default>(
    (first, second): (*const T, *const U),
    (output, other_output): (*mut T, Option<*mut T>),
    count: usize,
    kernel: Kernel<T, U>,
) -> Fallible {
    let inputs = [addresses(first, count)?, addresses(second, count)?];
    let other_range = other_output.map_or(Ok(0..0), |other| addresses(other, count))?;
    let outputs = [addresses(output, count)?, other_range];
    if overlap(&outputs[0], &outputs[1]) {
        return Err(ERROR_ARGUMENT);
    }
    let mut in_place = false;
    for output in &outputs {
        for input in inputs.iter().filter(|input| overlap(input, output)) {
            if input != output {
                return Err(ERROR_ARGUMENT);
            }
            in_place = true;
        }
    }

    let run = |start: usize, first: &[T], second: &[U]| {
        // SAFETY: the block is within `count`, and neither output overlaps another live slice.
        let block_of = |array: *mut T| unsafe { from_raw_parts_mut(array.add(start), first.len()) };
        kernel(first, second, block_of(output), other_output.map_or(&mut [], block_of));
    };
    if in_place {
        let (mut firsts, mut seconds) = ([T::default(); BLOCK], [U::default(); BLOCK]);
        for start in (0..count).step_by(BLOCK) {
            let length = BLOCK.min(count - start);
            // SAFETY: the block is within `count`, and is read before it is written.
            unsafe {
                firsts[..length].copy_from_slice(from_raw_parts(first.add(start), length));
                seconds[..length].copy_from_slice(from_raw_parts(second.add(start), length));
            }
            run(start, &firsts[..length], &seconds[..length]);
        }
    } else if count > 0 {
        // SAFETY: both were checked, and no output overlaps them.
        unsafe { run(0, from_raw_parts(first, count), from_raw_parts(second, count)) };
    }
    Ok(())
}

macro_rules! function {
    ($name:ident($float:ty)) => {
        export!("", concat!("batch_", stringify!($name)), (input: *const $float, output: *mut $float, count: usize) -> Status {
            let kernel: Kernel<$float, $float> = |x, _, output, _| samebits::batch::$name(x, output);
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { map((input, input), (output, None), count, kernel) })
        })
    };
    ($name:ident($float:ty, $second:ty)) => {
        export!("", concat!("batch_", stringify!($name)), (first: *const $float, second: *const $second, output: *mut $float, count: usize) -> Status {
            let kernel: Kernel<$float, $second> = |x, y, output, _| samebits::batch::$name(x, y, output);
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { map((first, second), (output, None), count, kernel) })
        })
    };
    ($name:ident($float:ty) -> two) => {
        export!("", concat!("batch_", stringify!($name)), (input: *const $float, sines: *mut $float, cosines: *mut $float, count: usize) -> Status {
            let kernel: Kernel<$float, $float> = |x, _, sines, cosines| samebits::batch::$name(x, sines, cosines);
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { map((input, input), (sines, Some(cosines)), count, kernel) })
        })
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        &[
            $(function!($unary(f64)), function!($unary_f32(f32)),)*
            $(function!($binary(f64, f64)), function!($binary_f32(f32, f32)),)*
            function!(powi(f64, i32)), function!(powif(f32, i32)),
            function!(sincos(f64) -> two), function!(sincosf(f32) -> two),
        ]
    };
}

macro_rules! reductions {
    ($float:ty, $sum:ident, $dot:ident) => {
        exports! {
            /// The exact sum, rounded once, so the order of the terms does not matter.
            fn $sum(terms: *const $float, count: usize, total: *mut $float) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { store(total, samebits::sum(slice(terms, count)?)) })
            }

            /// The exact sum of the exact products, rounded once.
            fn $dot(x: *const $float, y: *const $float, count: usize, total: *mut $float) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { store(total, samebits::dot(slice(x, count)?, slice(y, count)?)) })
            }
        }
    };
}

pub const SECTION: Section = Section {
    introduction: "Arrays. A batch gives the bits of the scalar function for each of `count` elements, \
        with vector instructions. An output may be the very same array as an input; any other overlap \
        with an output is SAMEBITS_ERROR_ARGUMENT.",
    typedefs: "",
    constants: &[],
    functions: &[
        samebits::__rounded_functions!(functions),
        reductions!(f64, sum, dot),
        reductions!(f32, sumf, dotf),
    ],
};
