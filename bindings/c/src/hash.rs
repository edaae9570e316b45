//! The canonical hash.

use std::ffi::c_void;

use samebits::hash::{Hasher, of_slice};

use crate::declaration::Section;
use crate::pointers::{create, destroy, object, slice, store};
use crate::status::{Status, guarded};

c_names!(Hasher = "samebits_hasher");

/// Exports a method that adds one number, or one array, to a hasher.
macro_rules! writer {
    ($doc:literal, $name:literal, $method:ident([$element:ty] as $seen_as:ty)) => {
        export!($doc, $name, (hasher: *mut Hasher, values: *const $element, count: usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                object(hasher)?.$method(slice(values.cast::<$seen_as>(), count)?);
                Ok(())
            })
        })
    };
    ($doc:literal, $name:literal, $method:ident($type:ty)) => {
        export!($doc, $name, (hasher: *mut Hasher, value: $type) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(hasher) }.map(|hasher| hasher.$method(value)))
        })
    };
}

pub const SECTION: Section = Section {
    introduction: "The canonical hash, which is the same on every platform and in Rust. Every NaN \
        hashes alike; -0 and +0 do not. It finds accidents, not cheats.",
    typedefs: "typedef struct samebits_hasher samebits_hasher;",
    constants: &[],
    functions: &[
        exports! {
            /// The hash of one array: what a new hasher gives after it alone.
            fn hash_f64s(values: *const f64, count: usize, hash: *mut u64) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { store(hash, of_slice(slice(values, count)?)) })
            }

            /// The hash of one array: what a new hasher gives after it alone.
            fn hash_f32s(values: *const f32, count: usize, hash: *mut u64) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { store(hash, of_slice(slice(values, count)?)) })
            }

            /// Makes a hasher that has seen nothing. No other call on a hasher allocates.
            fn hasher_new(hasher: *mut *mut Hasher) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { create(hasher, Hasher::new()) })
            }

            /// Frees a hasher.
            fn hasher_free(hasher: *mut Hasher) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { destroy(hasher) })
            }

            /// Forgets all that was written.
            fn hasher_reset(hasher: *mut Hasher) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { object(hasher) }.map(|hasher| *hasher = Hasher::new()))
            }

            /// The hash of everything so far. More can be written afterwards.
            fn hasher_finish(hasher: *mut Hasher, hash: *mut u64) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { store(hash, object(hasher)?.finish()) })
            }
        },
        &[
            writer!("Adds a number.", "hasher_write_u64", write_u64(u64)),
            writer!("", "hasher_write_f64", write_f64(f64)),
            writer!("", "hasher_write_f32", write_f32(f32)),
            writer!(
                "Adds the elements and then their count.",
                "hasher_write_f64s",
                write_slice([f64] as f64)
            ),
            writer!("", "hasher_write_f32s", write_slice([f32] as f32)),
            writer!("", "hasher_write_bytes", write_bytes([c_void] as u8)),
        ],
    ],
};
