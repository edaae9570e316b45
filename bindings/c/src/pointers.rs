//! Checks of the caller's pointers. What cannot be checked, the header demands of the caller: a
//! pointer that is not null is to live memory of the stated length.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};

use crate::status::{ERROR_ARGUMENT, ERROR_NULL, ERROR_TRUNCATED, Fallible};

/// C's `char`, which Rust's alias cannot tell from `int8_t`.
#[repr(transparent)]
pub struct Char(c_char);

c_names!(Char = "char");

/// Whether there can be `count` elements at `start`. Any pointer will do for none.
pub fn check<T>(start: *const T, count: usize) -> Fallible {
    if count == 0 {
        Ok(())
    } else if start.is_null() {
        Err(ERROR_NULL)
    } else if !start.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        Err(ERROR_ARGUMENT)
    } else {
        Ok(())
    }
}

/// # Safety
///
/// `start` is null, or has `count` elements that nothing changes during `'a`.
pub unsafe fn slice<'a, T>(start: *const T, count: usize) -> Fallible<&'a [T]> {
    check(start, count)?;
    // SAFETY: checked above, and promised by the caller.
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, count) } })
}

/// # Safety
///
/// `object` is null, or came from [`create`] and is used by nothing else during `'a`.
pub unsafe fn object<'a, T>(object: *mut T) -> Fallible<&'a mut T> {
    check(object, 1)?;
    // SAFETY: checked above, and promised by the caller.
    Ok(unsafe { &mut *object })
}

/// # Safety
///
/// `object` is null, or came from [`create`] and does not change during `'a`.
pub unsafe fn shared<'a, T>(object: *const T) -> Fallible<&'a T> {
    // SAFETY: promised by the caller.
    unsafe { slice(object, 1) }.map(|one| &one[0])
}

/// # Safety
///
/// `place` is null or writable.
pub unsafe fn store<T>(place: *mut T, value: T) -> Fallible {
    check(place, 1)?;
    // SAFETY: checked above, and promised by the caller.
    unsafe { place.write(value) };
    Ok(())
}

/// Writes both values or neither.
///
/// # Safety
///
/// Each place is null or writable.
pub unsafe fn store_both<A, B>(first: *mut A, second: *mut B, values: (A, B)) -> Fallible {
    check(second, 1)?;
    // SAFETY: promised by the caller.
    unsafe { store(first, values.0).and_then(|()| store(second, values.1)) }
}

/// Hands an object to C.
///
/// # Safety
///
/// `place` is null or writable.
pub unsafe fn create<T>(place: *mut *mut T, object: T) -> Fallible {
    check(place, 1)?;
    // SAFETY: promised by the caller.
    unsafe { store(place, Box::into_raw(Box::new(object))) }
}

/// # Safety
///
/// `object` is null, or came from [`create`] and is never used again.
pub unsafe fn destroy<T>(object: *mut T) -> Fallible {
    check(object, 1)?;
    // SAFETY: `create` made it from a box.
    drop(unsafe { Box::from_raw(object) });
    Ok(())
}

/// # Safety
///
/// `text` is null, or ends in NUL and does not change during `'a`.
pub unsafe fn text<'a>(text: *const Char) -> Fallible<Cow<'a, str>> {
    check(text, 1)?;
    // SAFETY: checked above, and promised by the caller.
    Ok(unsafe { CStr::from_ptr(text.cast()) }.to_string_lossy())
}

/// Writes as many whole characters as fit before a NUL.
///
/// # Safety
///
/// `buffer` is null, or has `size` writable bytes outside `text`.
pub unsafe fn store_text(buffer: *mut Char, size: usize, text: &str) -> Fallible {
    check(buffer, size)?;
    let room = size.min(text.len() + 1);
    let length = (0..room).rfind(|&end| text.is_char_boundary(end)).ok_or(ERROR_TRUNCATED)?;
    // SAFETY: `length` is below `size`.
    unsafe {
        buffer.cast::<u8>().copy_from_nonoverlapping(text.as_ptr(), length);
        buffer.add(length).write(Char(0));
    }
    if length == text.len() { Ok(()) } else { Err(ERROR_TRUNCATED) }
}
