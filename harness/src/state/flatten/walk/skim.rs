//! The serializer that writes an element's values, and only gives a signature of its shape.
//!
//! A signature is a return value, not state, so little of it is left to do for a plain struct. It
//! has a name's address, not its text. Two shapes never share one, but for the chance of a 64-bit hash.

use samebits::__private::SET_MARKER;
use samebits::soft;
use serde::ser::{self, Impossible, Serialize};

use super::{Folder, Walker};
use crate::state::flatten::tape::{self, BOOL, EMPTY, OPEN, SIGNED, UNSIGNED, WORD};

pub const DEEPEST: usize = 64;
/// A longer list within an element is better folded by itself.
const LONGEST_LIST: usize = 32;

/// The element has to be walked: it has a map, a set or a long list, or it fails.
#[derive(Debug)]
pub struct Unfit;

impl std::fmt::Display for Unfit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the element cannot be skimmed")
    }
}

impl std::error::Error for Unfit {}

impl ser::Error for Unfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Skimmed<T = u64> = Result<T, Unfit>;

#[inline(always)]
const fn then(signature: u64, part: u64) -> u64 {
    (signature.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
const fn of(token: u8) -> u64 {
    then(then(1, token as u64), 0)
}

#[inline(always)]
fn named(name: &'static str) -> u64 {
    name.as_ptr().addr() as u64 ^ (name.len() as u64).rotate_right(12)
}

pub struct Skim<'w, F> {
    pub(super) walker: &'w mut Walker<F>,
    pub depth: usize,
}

impl<'w, F: Folder> Skim<'w, F> {
    #[inline(always)]
    fn leaf(self, kind: u8, number: u64) -> Skimmed {
        self.walker.tape.numbers.push(number);
        Ok(of(kind))
    }

    #[inline(always)]
    fn constant(self, kind: u8, word: &'static str) -> Skimmed {
        let span = self.walker.span_of(word);
        self.leaf(kind, span)
    }

    /// A leaf of a rarer kind. What that adds to the shape is cut off with the element's.
    #[inline(never)]
    fn walked(self, leaf: impl Serialize) -> Skimmed {
        leaf.serialize(&mut *self.walker).map_err(|_| Unfit)?;
        self.walker.tape.shape.last().copied().map(of).ok_or(Unfit)
    }

    #[inline(always)]
    fn deeper(&mut self) -> Skimmed<Skim<'_, F>> {
        (self.depth < DEEPEST)
            .then_some(Skim { walker: self.walker, depth: self.depth + 2 })
            .ok_or(Unfit)
    }

    #[inline(always)]
    fn enter(
        self,
        variant: Option<&'static str>,
        if_empty: &'static str,
    ) -> Skimmed<Members<'w, F>> {
        let signature = variant.map_or(of(OPEN), |name| then(of(tape::VARIANT), named(name)));
        Ok(Members { skim: self, signature, if_empty: Some(if_empty) })
    }
}

macro_rules! methods {
    ($skim:ident -> $result:ty: $($method:ident($($name:tt: $type:ty),*) $body:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, $($name: $type),*) -> Skimmed<$result> {
            let $skim = self;
            $body
        }
    )*};
}

impl<'w, F: Folder> ser::Serializer for Skim<'w, F> {
    type Ok = u64;
    type Error = Unfit;
    type SerializeSeq = Members<'w, F>;
    type SerializeTuple = Members<'w, F>;
    type SerializeTupleStruct = Members<'w, F>;
    type SerializeTupleVariant = Members<'w, F>;
    type SerializeStruct = Members<'w, F>;
    type SerializeStructVariant = Members<'w, F>;
    type SerializeMap = Impossible<u64, Unfit>;

    methods! { skim -> u64:
        serialize_i8(value: i8) skim.leaf(SIGNED, value as u64);
        serialize_i16(value: i16) skim.leaf(SIGNED, value as u64);
        serialize_i32(value: i32) skim.leaf(SIGNED, value as u64);
        serialize_i64(value: i64) skim.leaf(SIGNED, value as u64);
        serialize_u8(value: u8) skim.leaf(UNSIGNED, value.into());
        serialize_u16(value: u16) skim.leaf(UNSIGNED, value.into());
        serialize_u32(value: u32) skim.leaf(UNSIGNED, value.into());
        serialize_u64(value: u64) skim.leaf(UNSIGNED, value);
        serialize_bool(value: bool) skim.leaf(BOOL, value.into());
        serialize_f32(value: f32) skim.leaf(tape::F32, soft::F32::new(value).to_bits().into());
        serialize_f64(value: f64) skim.leaf(tape::F64, soft::F64::new(value).to_bits());
        serialize_i128(value: i128) skim.walked(value);
        serialize_u128(value: u128) skim.walked(value);
        serialize_char(value: char) skim.walked(value);
        serialize_str(value: &str) skim.walked(value);
        serialize_bytes(value: &[u8]) { skim.walker.tape.bytes(value); Ok(of(WORD)) };
        serialize_none() skim.constant(WORD, "None");
        serialize_unit() skim.constant(WORD, "()");
        serialize_unit_struct(_: &str) skim.constant(WORD, "()");
        serialize_unit_variant(_: &str, _: u32, name: &'static str) skim.constant(WORD, name);
    }

    methods! { skim -> Members<'w, F>:
        serialize_seq(length: Option<usize>) {
            length.filter(|&length| length <= LONGEST_LIST).ok_or(Unfit)?;
            skim.enter(None, "[]")
        };
        serialize_tuple(_: usize) skim.enter(None, "[]");
        serialize_tuple_struct(_: &str, _: usize) skim.enter(None, "[]");
        serialize_tuple_variant(_: &str, _: u32, name: &'static str, _: usize) skim.enter(Some(name), "[]");
        serialize_struct(_: &str, _: usize) skim.enter(None, "{}");
        serialize_struct_variant(_: &str, _: u32, name: &'static str, _: usize) skim.enter(Some(name), "{}");
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_map(self, _: Option<usize>) -> Skimmed<Self::SerializeMap> {
        Err(Unfit)
    }

    #[inline]
    fn collect_seq<C: IntoIterator<Item: Serialize>>(self, collection: C) -> Skimmed {
        let mut elements = collection.into_iter();
        let (least, most) = elements.size_hint();
        if self.walker.edition.sets().is_unordered::<C>(false, least) {
            return Err(Unfit);
        }
        let mut members = self.serialize_seq(most)?;
        elements.try_for_each(|element| members.add(0, &element))?;
        members.close()
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(mut self, value: &T) -> Skimmed {
        let signature = value.serialize(self.deeper()?)?;
        if signature == of(WORD) {
            self.walker.end_some(self.walker.tape.numbers.len() - 1);
        }
        Ok(signature)
    }

    #[inline(always)]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(mut self, name: &str, value: &T) -> Skimmed {
        if name == SET_MARKER { Err(Unfit) } else { value.serialize(self.deeper()?) }
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        mut self,
        _: &str,
        _: u32,
        name: &'static str,
        value: &T,
    ) -> Skimmed {
        Ok(then(then(of(tape::VERBATIM), named(name)), value.serialize(self.deeper()?)?))
    }
}

pub struct Members<'w, F> {
    skim: Skim<'w, F>,
    signature: u64,
    /// Until it has one.
    if_empty: Option<&'static str>,
}

impl<F: Folder> Members<'_, F> {
    #[inline(always)]
    fn add<T: Serialize + ?Sized>(&mut self, name: u64, value: &T) -> Skimmed<()> {
        let part = value.serialize(self.skim.deeper()?)?;
        (self.signature, self.if_empty) = (then(self.signature, part.wrapping_add(name)), None);
        Ok(())
    }

    #[inline(always)]
    fn close(self) -> Skimmed {
        let last = self.if_empty.map_or(Ok(0), |word| self.skim.constant(EMPTY, word))?;
        Ok(then(self.signature, last))
    }
}

macro_rules! members {
    ($($trait:ident $method:ident $(($name:ident))?),*) => {$(
        impl<F: Folder> ser::$trait for Members<'_, F> {
            type Ok = u64;
            type Error = Unfit;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Skimmed<()> {
                self.add(0 $(+ named($name))?, value)
            }

            #[inline(always)]
            fn end(self) -> Skimmed {
                self.close()
            }
        }
    )*};
}

members! {
    SerializeSeq serialize_element,
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field,
    SerializeStruct serialize_field(name),
    SerializeStructVariant serialize_field(name)
}
