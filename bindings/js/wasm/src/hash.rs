//! The canonical hash. There is one hasher, whose bytes JavaScript swaps for those of the object in
//! use. So nothing is allocated, and a user has nothing to free.

use std::cell::RefCell;

use samebits::hash::Hasher;

use crate::area::{self, Element};

thread_local! {
    static HASHER: RefCell<Hasher> = const { RefCell::new(Hasher::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn hasher_address() -> *mut Hasher {
    HASHER.with(RefCell::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn hasher_size() -> usize {
    size_of::<Hasher>()
}

#[unsafe(no_mangle)]
extern "C" fn hasher_reset() {
    HASHER.set(Hasher::new());
}

#[unsafe(no_mangle)]
extern "C" fn hasher_finish() -> u64 {
    HASHER.with_borrow(Hasher::finish)
}

#[unsafe(no_mangle)]
extern "C" fn hasher_u64(value: u64) {
    HASHER.with_borrow_mut(|hasher| hasher.write_u64(value));
}

#[unsafe(no_mangle)]
extern "C" fn hasher_f64(value: f64) {
    HASHER.with_borrow_mut(|hasher| hasher.write_f64(value));
}

#[unsafe(no_mangle)]
extern "C" fn hasher_f32(value: f32) {
    HASHER.with_borrow_mut(|hasher| hasher.write_f32(value));
}

/// A chunk is only part of an array, so its elements go in without their count.
fn write_chunk<T: Element>(count: usize, write: impl FnOnce(&mut Hasher, &[T])) {
    area::with(count, |x, _: &[T], _, _| HASHER.with_borrow_mut(|hasher| write(hasher, x)));
}

#[unsafe(no_mangle)]
extern "C" fn hasher_f64s(count: usize) {
    write_chunk(count, |hasher, values| values.iter().for_each(|&x| hasher.write_f64(x)));
}

#[unsafe(no_mangle)]
extern "C" fn hasher_f32s(count: usize) {
    write_chunk(count, |hasher, values| values.iter().for_each(|&x| hasher.write_f32(x)));
}

#[unsafe(no_mangle)]
extern "C" fn hasher_bytes(count: usize) {
    write_chunk::<u8>(count, |hasher, bytes| {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| hasher.write_u64(u64::from_le_bytes(word)));
        // Serialising a byte cannot fail.
        rest.iter().for_each(|byte| drop(hasher.write_value(byte)));
    });
}
