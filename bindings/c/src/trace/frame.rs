//! One tick's fields, gathered a call at a time.

use std::ffi::c_void;

use samebits_harness::__private::{FrameBuilder, Leaf, add_encoded};

use super::explained;
use crate::declaration::Section;
use crate::pointers::{self, Char, create, destroy, object, slice};
use crate::status::{Fallible, Status, guarded};

c_names!(FrameBuilder = "samebits_frame");

/// Exports a function that adds one number, or one array.
macro_rules! field {
    ($doc:literal, $name:literal, [$type:ty], $leaf:expr) => {
        export!($doc, $name, (
            frame: *mut FrameBuilder, name: *const Char, values: *const $type, count: usize
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let (frame, values) = (object(frame)?, slice(values, count)?);
                frame.enter(&*pointers::text(name)?);
                values.iter().for_each(|&value| frame.add("", $leaf(value)));
                frame.leave();
                Ok(())
            })
        })
    };
    ($doc:literal, $name:literal, $type:ty, $leaf:expr) => {
        export!($doc, $name, (frame: *mut FrameBuilder, name: *const Char, value: $type) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { add(frame, name, $leaf(value)) })
        })
    };
}

/// # Safety
///
/// The header's rule for pointers.
unsafe fn add(frame: *mut FrameBuilder, name: *const Char, leaf: Leaf<'_>) -> Fallible {
    // SAFETY: promised by the caller.
    unsafe { object(frame)?.add(&*pointers::text(name)?, leaf) };
    Ok(())
}

pub const SECTION: Section = Section {
    introduction: "A frame: one tick's named fields, to record or to compare. A name is added to \
        the path of the groups that are open. An empty name stands for the group's next element: \
        [0], [1] and so on.",
    typedefs: "typedef struct samebits_frame samebits_frame;",
    constants: &[],
    functions: &[
        exports! {
            /// Makes a frame with no fields.
            fn frame_new(frame: *mut *mut FrameBuilder) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { create(frame, FrameBuilder::default()) })
            }

            /// Frees a frame.
            fn frame_free(frame: *mut FrameBuilder) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { destroy(frame) })
            }

            /// Empties a frame for the next tick, and keeps its memory.
            fn frame_clear(frame: *mut FrameBuilder) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { object(frame) }.map(FrameBuilder::clear))
            }

            /// Opens a group: a struct, a list or one of its elements.
            fn frame_enter(frame: *mut FrameBuilder, name: *const Char) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe {
                    object(frame)?.enter(&*pointers::text(name)?);
                    Ok(())
                })
            }

            /// Opens a group that is named [id], for an entity that has a number of its own.
            fn frame_enter_id(frame: *mut FrameBuilder, id: u64) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { object(frame) }.map(|frame| frame.enter_id(id)))
            }

            /// Closes the group that was opened last.
            fn frame_leave(frame: *mut FrameBuilder) -> Status {
                guarded(|| {
                    // SAFETY: the header's rule for pointers.
                    let left = unsafe { object(frame) }?.leave();
                    left.then_some(()).ok_or_else(|| explained("the frame has no group to leave"))
                })
            }
        },
        &[
            field!("Adds a field.", "frame_f64", f64, Leaf::F64),
            field!("", "frame_f32", f32, Leaf::F32),
            field!("", "frame_i64", i64, Leaf::Signed),
            field!("", "frame_u64", u64, Leaf::Unsigned),
            field!("Adds `false` for 0, or `true`.", "frame_bool", u32, |n| Leaf::Bool(n != 0)),
            field!("Adds a list of numbers.", "frame_f64s", [f64], Leaf::F64),
            field!("", "frame_f32s", [f32], Leaf::F32),
        ],
        exports! {
            /// Adds a field of text.
            fn frame_text(frame: *mut FrameBuilder, name: *const Char, text: *const Char) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { add(frame, name, Leaf::Text(&pointers::text(text)?)) })
            }

            /// Adds bytes as one field. A struct's padding would count, so add its members instead.
            fn frame_bytes(
                frame: *mut FrameBuilder, name: *const Char, bytes: *const c_void, size: usize,
            ) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { add(frame, name, Leaf::Bytes(slice(bytes.cast(), size)?)) })
            }

            /// Adds fields as samebits_suite.h encodes them. Its samebits_suite_to_frame calls this.
            fn frame_add_encoded(
                frame: *mut FrameBuilder,
                names: *const c_void,
                names_size: usize,
                values: *const c_void,
                values_size: usize,
            ) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe {
                    let (frame, names) = (object(frame)?, slice(names.cast(), names_size)?);
                    add_encoded(frame, names, slice(values.cast(), values_size)?).map_err(explained)
                })
            }
        },
    ],
};
