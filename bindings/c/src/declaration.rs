//! Exports a function and describes it for the header in one stroke, so that they cannot differ.
//!
//! The descriptions are constants, which take no room in the libraries.

#![allow(missing_docs, reason = "only the test that writes the header sees these")]

use std::ffi::c_void;

/// A part of the header.
pub struct Section {
    pub introduction: &'static str,
    /// C text that the functions need.
    pub typedefs: &'static str,
    pub constants: &'static [Constant],
    pub functions: &'static [&'static [Function]],
}

/// A `#define`. Its name lacks the prefix.
pub struct Constant {
    pub name: &'static str,
    pub doc: &'static str,
    pub value: u32,
}

/// An export. Its name lacks the prefix.
pub struct Function {
    pub name: &'static str,
    pub doc: &'static str,
    pub parameters: &'static [(&'static str, Type)],
    pub result: Type,
}

/// A type as C sees it.
pub enum Type {
    Named(&'static str),
    PointerToConst(&'static Type),
    Pointer(&'static Type),
}

/// A type that may cross the boundary.
pub(crate) trait InC {
    const TYPE: Type;
}

impl<T: InC> InC for *const T {
    const TYPE: Type = Type::PointerToConst(&T::TYPE);
}

impl<T: InC> InC for *mut T {
    const TYPE: Type = Type::Pointer(&T::TYPE);
}

macro_rules! c_names {
    ($($type:ty = $name:literal),* $(,)?) => {$(
        impl $crate::declaration::InC for $type {
            const TYPE: $crate::declaration::Type = $crate::declaration::Type::Named($name);
        }
    )*};
}

c_names! {
    () = "void", c_void = "void", f32 = "float", f64 = "double", usize = "size_t",
    i8 = "int8_t", i16 = "int16_t", i32 = "int32_t", i64 = "int64_t",
    u8 = "uint8_t", u16 = "uint16_t", u32 = "uint32_t", u64 = "uint64_t",
}

/// Exports `samebits_$name`, and gives its [`Function`]. The header states what callers must
/// uphold, and that is what makes the pointers in `$body` safe to follow.
macro_rules! export {
    ($doc:expr, $name:expr, ($($argument:ident: $type:ty),*) -> $result:ty $body:block) => {{
        use $crate::declaration::{Function, InC};

        #[unsafe(export_name = concat!("samebits_", $name))]
        unsafe extern "C" fn export($($argument: $type),*) -> $result $body

        Function {
            name: $name,
            doc: $doc,
            parameters: &[$((stringify!($argument), <$type as InC>::TYPE)),*],
            result: <$result as InC>::TYPE,
        }
    }};
}

/// [`export`] for functions that are written out by hand.
macro_rules! exports {
    ($($(#[doc = $doc:literal])+ fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> $result:ty $body:block)*) => {
        &[$(export!(concat!($($doc, "\n"),+), stringify!($name), ($($argument: $type),*) -> $result $body)),*]
    };
}

/// Defines Rust's constants, and `CONSTANTS` with the same ones for the header.
macro_rules! constants {
    ($(#[doc = $doc:literal] $name:ident = $value:expr;)*) => {
        $(#[doc = $doc] pub const $name: u32 = $value;)*
        const CONSTANTS: &[$crate::declaration::Constant] =
            &[$($crate::declaration::Constant { name: stringify!($name), doc: $doc, value: $name }),*];
    };
}
