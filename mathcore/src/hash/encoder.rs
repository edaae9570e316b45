//! Turns serde's data model into the canonical byte stream of `docs/reference/hashing.md`.
//!
//! Counts and tags follow what they describe, because serde does not always know a length in
//! advance. Given the type, the stream can be decoded from its end, so it is unambiguous.

use super::order::Sets;
use super::shape::{Kind, Runs, Shape};
use super::{Error, Hasher};
use core::fmt::{self, Write};
use serde::ser::{self, Serialize};

type Done<T = Shape> = Result<T, Error>;

/// The hash of a value, which for [`Sets::Random`] is the canonical one, and its shape.
#[inline]
pub fn hash_and_shape<T: Serialize + ?Sized>(value: &T, sets: Sets) -> Done<(u64, Shape)> {
    let mut hasher = Hasher::new();
    hasher.sets = sets;
    hasher.write_shaped(value).map(|shape| (hasher.finish(), shape))
}

/// Writes one value, and gives its shape. `SET` says that the value is directly inside the set
/// adapter.
pub struct Encoder<'a, const SET: bool>(pub &'a mut Hasher);

macro_rules! integers {
    ($($method:ident: $integer:ty = $kind:ident),*) => {$(
        #[inline]
        fn $method(self, value: $integer) -> Done {
            self.0.put(value.to_le_bytes());
            Ok(Shape::of(Kind::$kind))
        }
    )*};
}

impl<'a, const SET: bool> ser::Serializer for Encoder<'a, SET> {
    type Ok = Shape;
    type Error = Error;
    type SerializeSeq = Sequence<'a, SET>;
    type SerializeTuple = Fields<'a>;
    type SerializeTupleStruct = Fields<'a>;
    type SerializeTupleVariant = Fields<'a>;
    type SerializeMap = Map<'a>;
    type SerializeStruct = Fields<'a>;
    type SerializeStructVariant = Fields<'a>;

    integers!(serialize_i8: i8 = I8, serialize_i16: i16 = I16, serialize_i32: i32 = I32, serialize_i64: i64 = I64);
    integers!(serialize_u8: u8 = U8, serialize_u16: u16 = U16, serialize_u32: u32 = U32, serialize_u64: u64 = U64);
    integers!(serialize_i128: i128 = I128, serialize_u128: u128 = U128);

    #[inline]
    fn is_human_readable(&self) -> bool {
        false
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Done {
        self.serialize_u8(value.into()).and(Ok(Shape::of(Kind::Bool)))
    }

    #[inline]
    fn serialize_char(self, value: char) -> Done {
        self.serialize_u32(value.into()).and(Ok(Shape::of(Kind::Char)))
    }

    #[inline]
    fn serialize_f32(self, value: f32) -> Done {
        self.0.write_f32(value);
        Ok(Shape::of(Kind::F32))
    }

    #[inline]
    fn serialize_f64(self, value: f64) -> Done {
        self.0.write_f64(value);
        Ok(Shape::of(Kind::F64))
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Done {
        self.serialize_bytes(text.as_bytes()).and(Ok(Shape::of(Kind::Text)))
    }

    #[inline]
    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.0.write_bytes(bytes);
        Ok(Shape::of(Kind::Bytes))
    }

    fn collect_str<T: fmt::Display + ?Sized>(self, value: &T) -> Done {
        let mut text = Text { hasher: self.0, length: 0 };
        write!(text, "{value}")
            .map_err(|_| <Error as ser::Error>::custom("its Display implementation failed"))?;
        text.hasher.write_u64(text.length);
        Ok(Shape::of(Kind::Text))
    }

    #[inline]
    fn serialize_none(self) -> Done {
        self.serialize_u8(0).and(Ok(Shape::of(Kind::None)))
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        // An `Option` of a set is still a set.
        let inner = value.serialize(Encoder::<SET>(self.0))?;
        self.serialize_u8(1).and(Ok(Shape::of(Kind::Some).then(inner).closed()))
    }

    #[inline]
    fn serialize_unit(self) -> Done {
        Ok(Shape::of(Kind::Unit))
    }

    #[inline]
    fn serialize_unit_struct(self, _: &'static str) -> Done {
        Ok(Shape::of(Kind::Unit))
    }

    #[inline(always)]
    fn serialize_unit_variant(self, _: &'static str, index: u32, name: &'static str) -> Done {
        self.serialize_u32(index).and(Ok(Shape::of(Kind::Variant).named(name)))
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        value: &T,
    ) -> Done {
        if name == crate::__private::SET_MARKER {
            value.serialize(Encoder::<true>(self.0))
        } else {
            value.serialize(self)
        }
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        index: u32,
        name: &'static str,
        value: &T,
    ) -> Done {
        let inner = self.0.write_shaped(value)?;
        self.serialize_u32(index).and(Ok(Shape::of(Kind::Variant).named(name).then(inner).closed()))
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Sequence<'a, SET>, Error> {
        Ok(Sequence::new(self.0))
    }

    #[inline]
    fn collect_seq<C: IntoIterator<Item: Serialize>>(self, collection: C) -> Done {
        let elements = collection.into_iter();
        match self.0.sets.is_unordered::<C>(SET, elements.size_hint().0) {
            true => write_set(self.0, elements),
            false => Sequence::<false>::new(self.0).write_all(elements),
        }
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Kind::Tuple, None))
    }

    #[inline]
    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Kind::Tuple, None))
    }

    #[inline]
    fn serialize_tuple_variant(
        self,
        _: &'static str,
        index: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Kind::Tuple, Some((index, name))))
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Map<'a>, Error> {
        let (entry, shape) = (self.0.sibling(), Shape::of(Kind::Map));
        Ok(Map { hasher: self.0, entry, key: shape, shape, count: 0, sum: 0 })
    }

    #[inline]
    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Kind::Struct, None))
    }

    #[inline]
    fn serialize_struct_variant(
        self,
        _: &'static str,
        index: u32,
        name: &'static str,
        _: usize,
    ) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Kind::Struct, Some((index, name))))
    }
}

/// A string that arrives in pieces.
struct Text<'a> {
    hasher: &'a mut Hasher,
    length: u64,
}

impl Write for Text<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.hasher.put_slice(piece.as_bytes());
        self.length += piece.len() as u64;
        Ok(())
    }
}

/// A sequence, or with `SET` a set, for which the sum of the elements' hashes stands.
pub struct Sequence<'a, const SET: bool> {
    hasher: &'a mut Hasher,
    count: u64,
    sum: u128,
    shapes: Runs,
}

#[inline(never)]
fn write_set(hasher: &mut Hasher, elements: impl Iterator<Item: Serialize>) -> Done {
    Sequence::<true>::new(hasher).write_all(elements)
}

impl<'a, const SET: bool> Sequence<'a, SET> {
    #[inline]
    fn new(hasher: &'a mut Hasher) -> Self {
        let mut shapes = Runs::new();
        if SET {
            shapes.all = Shape::of(Kind::Set);
        }
        Self { hasher, count: 0, sum: 0, shapes }
    }

    #[inline]
    fn write_all(mut self, elements: impl Iterator<Item: Serialize>) -> Done {
        for element in elements {
            ser::SerializeSeq::serialize_element(&mut self, &element)?;
        }
        ser::SerializeSeq::end(self)
    }
}

impl<const SET: bool> ser::SerializeSeq for Sequence<'_, SET> {
    type Ok = Shape;
    type Error = Error;

    #[inline]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Done<()> {
        if SET {
            let mut alone = self.hasher.sibling();
            let (shape, hash) = (alone.write_shaped(element)?, alone.take_wide());
            self.sum = self.sum.wrapping_add(hash);
            self.shapes.all = self.shapes.all.with_entry(shape, hash as u64);
        } else {
            self.shapes.add(self.count, self.hasher.write_shaped(element)?);
        }
        self.count += 1;
        Ok(())
    }

    #[inline]
    fn end(self) -> Done {
        if SET {
            self.hasher.put(self.sum.to_le_bytes());
        }
        self.hasher.write_u64(self.count);
        // The length says where the last run of one shape ends.
        Ok(self.shapes.all.then(Shape { kinds: self.count, names: 0 }))
    }
}

/// A map, for which the sum of the entries' hashes stands. Unlike XOR, a sum keeps repeated
/// entries.
pub struct Map<'a> {
    hasher: &'a mut Hasher,
    entry: Hasher,
    key: Shape,
    shape: Shape,
    count: u64,
    sum: u128,
}

impl ser::SerializeMap for Map<'_> {
    type Ok = Shape;
    type Error = Error;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done<()> {
        self.entry.write_shaped(key).map(|shape| self.key = shape)
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done<()> {
        let (shape, hash) = (self.entry.write_shaped(value)?, self.entry.take_wide());
        self.sum = self.sum.wrapping_add(hash);
        self.shape = self.shape.with_entry(self.key.then(shape), hash as u64);
        self.count += 1;
        Ok(())
    }

    #[inline]
    fn end(self) -> Done {
        self.hasher.put(self.sum.to_le_bytes());
        self.hasher.write_u64(self.count);
        Ok(self.shape)
    }
}

/// The fields of a tuple, a struct or a variant.
pub struct Fields<'a> {
    hasher: &'a mut Hasher,
    variant: Option<u32>,
    shape: Shape,
    /// Named fields written since the start or the last skipped one. Recording it at each skip and
    /// at the end tells which fields `skip_serializing_if` left out.
    run: u32,
}

impl<'a> Fields<'a> {
    #[inline(always)]
    fn new(hasher: &'a mut Hasher, kind: Kind, variant: Option<(u32, &'static str)>) -> Self {
        let shape = match variant {
            Some((_, name)) => Shape::of(Kind::Variant).named(name).then(Shape::of(kind)),
            None => Shape::of(kind),
        };
        Self { hasher, variant: variant.map(|it| it.0), shape, run: 0 }
    }

    #[inline]
    fn end_run(&mut self) {
        self.hasher.put(core::mem::take(&mut self.run).to_le_bytes());
    }

    #[inline]
    fn close(self) -> Done {
        if let Some(index) = self.variant {
            self.hasher.put(index.to_le_bytes());
        }
        Ok(self.shape.closed())
    }
}

macro_rules! unnamed_fields {
    ($($trait:ident::$method:ident),*) => {$(
        impl ser::$trait for Fields<'_> {
            type Ok = Shape;
            type Error = Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, field: &T) -> Done<()> {
                self.hasher.write_shaped(field).map(|shape| self.shape = self.shape.then(shape))
            }

            #[inline]
            fn end(self) -> Done {
                self.close()
            }
        }
    )*};
}

macro_rules! named_fields {
    ($($trait:ident),*) => {$(
        impl ser::$trait for Fields<'_> {
            type Ok = Shape;
            type Error = Error;

            #[inline(always)]
            fn serialize_field<T: Serialize + ?Sized>(
                &mut self,
                name: &'static str,
                field: &T,
            ) -> Done<()> {
                self.run += 1;
                self.shape = self.shape.named(name).then(self.hasher.write_shaped(field)?);
                Ok(())
            }

            #[inline]
            fn skip_field(&mut self, _: &'static str) -> Done<()> {
                self.end_run();
                Ok(())
            }

            #[inline]
            fn end(mut self) -> Done {
                self.end_run();
                self.close()
            }
        }
    )*};
}

unnamed_fields!(SerializeTuple::serialize_element, SerializeTupleStruct::serialize_field);
unnamed_fields!(SerializeTupleVariant::serialize_field);
named_fields!(SerializeStruct, SerializeStructVariant);
