//! The memory that JavaScript copies arrays through, a chunk at a time, so that it never grows.

use std::cell::RefCell;

/// The elements in a chunk. Four chunks of `f64` fit in a processor's first cache.
const CHUNK: usize = 1024;

type Chunk = [u64; CHUNK];

thread_local! {
    /// Two chunks of inputs, and two of outputs.
    static AREA: RefCell<[Chunk; 4]> = const { RefCell::new([[0; CHUNK]; 4]) };
}

/// # Safety
///
/// Every bit pattern is a value, and neither its size nor its alignment is above a `u64`'s.
pub unsafe trait Element: Copy {}
// SAFETY: a plain number of at most eight bytes.
unsafe impl Element for f64 {}
// SAFETY: as above.
unsafe impl Element for f32 {}
// SAFETY: as above.
unsafe impl Element for i32 {}
// SAFETY: as above.
unsafe impl Element for u8 {}

fn elements<T: Element>(chunk: &mut Chunk, count: usize) -> &mut [T] {
    // SAFETY: by `Element`'s promise, the chunk holds at least `CHUNK` valid, aligned elements.
    unsafe { std::slice::from_raw_parts_mut(chunk.as_mut_ptr().cast(), count.min(CHUNK)) }
}

/// Gives `work` the first `count` elements of each chunk.
pub fn with<T: Element, U: Element, R>(
    count: usize,
    work: impl FnOnce(&[T], &[U], &mut [T], &mut [T]) -> R,
) -> R {
    AREA.with_borrow_mut(|[x, y, first, second]| {
        let (x, y) = (elements(x, count), elements(y, count));
        work(x, y, elements(first, count), elements(second, count))
    })
}

#[unsafe(no_mangle)]
extern "C" fn chunk_length() -> usize {
    CHUNK
}

#[unsafe(no_mangle)]
extern "C" fn chunk_address(index: usize) -> *mut Chunk {
    AREA.with(RefCell::as_ptr).cast::<Chunk>().wrapping_add(index)
}
