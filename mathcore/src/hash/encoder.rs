//! Turns serde's data model into the canonical byte stream of `docs/hashing.md`.
//!
//! Counts and tags follow what they describe, because serde does not always know a length in
//! advance. Given the type, the stream can be decoded from its end, so it is unambiguous.

use super::{Error, Hasher};
use core::fmt::{self, Write};
use serde::ser::{self, Serialize};

type Done = Result<(), Error>;

/// Writes one value. `SET` says that the value is directly inside the set adapter.
pub struct Encoder<'a, const SET: bool>(pub &'a mut Hasher);

macro_rules! integers {
    ($($method:ident: $integer:ty),*) => {$(
        #[inline]
        fn $method(self, value: $integer) -> Done {
            self.0.put(value.to_le_bytes());
            Ok(())
        }
    )*};
}

impl<'a, const SET: bool> ser::Serializer for Encoder<'a, SET> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Sequence<'a, SET>;
    type SerializeTuple = Fields<'a>;
    type SerializeTupleStruct = Fields<'a>;
    type SerializeTupleVariant = Fields<'a>;
    type SerializeMap = Map<'a>;
    type SerializeStruct = Fields<'a>;
    type SerializeStructVariant = Fields<'a>;

    integers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    integers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    integers!(serialize_i128: i128, serialize_u128: u128);

    #[inline]
    fn is_human_readable(&self) -> bool {
        false
    }

    #[inline]
    fn serialize_bool(self, value: bool) -> Done {
        self.serialize_u8(value.into())
    }

    #[inline]
    fn serialize_char(self, value: char) -> Done {
        self.serialize_u32(value.into())
    }

    #[inline]
    fn serialize_f32(self, value: f32) -> Done {
        self.0.write_f32(value);
        Ok(())
    }

    #[inline]
    fn serialize_f64(self, value: f64) -> Done {
        self.0.write_f64(value);
        Ok(())
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Done {
        self.serialize_bytes(text.as_bytes())
    }

    #[inline]
    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.0.write_bytes(bytes);
        Ok(())
    }

    fn collect_str<T: fmt::Display + ?Sized>(self, value: &T) -> Done {
        let mut text = Text { hasher: self.0, length: 0 };
        write!(text, "{value}")
            .map_err(|_| <Error as ser::Error>::custom("its Display implementation failed"))?;
        text.hasher.write_u64(text.length);
        Ok(())
    }

    #[inline]
    fn serialize_none(self) -> Done {
        self.serialize_u8(0)
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        // An `Option` of a set is still a set.
        value.serialize(Encoder::<SET>(self.0))?;
        self.serialize_u8(1)
    }

    #[inline]
    fn serialize_unit(self) -> Done {
        Ok(())
    }

    #[inline]
    fn serialize_unit_struct(self, _: &'static str) -> Done {
        Ok(())
    }

    #[inline]
    fn serialize_unit_variant(self, _: &'static str, index: u32, _: &'static str) -> Done {
        self.serialize_u32(index)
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
        _: &'static str,
        value: &T,
    ) -> Done {
        self.0.write_value(value)?;
        self.serialize_u32(index)
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Sequence<'a, SET>, Error> {
        Ok(Sequence { hasher: self.0, count: 0, sum: 0 })
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, None))
    }

    #[inline]
    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, None))
    }

    #[inline]
    fn serialize_tuple_variant(
        self,
        _: &'static str,
        index: u32,
        _: &'static str,
        _: usize,
    ) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Some(index)))
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Map<'a>, Error> {
        Ok(Map { hasher: self.0, entry: Hasher::new(), count: 0, sum: 0 })
    }

    #[inline]
    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, None))
    }

    #[inline]
    fn serialize_struct_variant(
        self,
        _: &'static str,
        index: u32,
        _: &'static str,
        _: usize,
    ) -> Result<Fields<'a>, Error> {
        Ok(Fields::new(self.0, Some(index)))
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
}

impl<const SET: bool> ser::SerializeSeq for Sequence<'_, SET> {
    type Ok = ();
    type Error = Error;

    #[inline]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Done {
        self.count += 1;
        if SET {
            let mut alone = Hasher::new();
            alone.write_value(element)?;
            self.sum = self.sum.wrapping_add(alone.take_wide());
            Ok(())
        } else {
            self.hasher.write_value(element)
        }
    }

    #[inline]
    fn end(self) -> Done {
        if SET {
            self.hasher.put(self.sum.to_le_bytes());
        }
        self.hasher.write_u64(self.count);
        Ok(())
    }
}

/// A map, for which the sum of the entries' hashes stands. Unlike XOR, a sum keeps repeated entries.
pub struct Map<'a> {
    hasher: &'a mut Hasher,
    entry: Hasher,
    count: u64,
    sum: u128,
}

impl ser::SerializeMap for Map<'_> {
    type Ok = ();
    type Error = Error;

    #[inline]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        self.entry.write_value(key)
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        self.entry.write_value(value)?;
        self.sum = self.sum.wrapping_add(self.entry.take_wide());
        self.count += 1;
        Ok(())
    }

    #[inline]
    fn end(self) -> Done {
        self.hasher.put(self.sum.to_le_bytes());
        self.hasher.write_u64(self.count);
        Ok(())
    }
}

/// The fields of a tuple, a struct or a variant.
pub struct Fields<'a> {
    hasher: &'a mut Hasher,
    variant: Option<u32>,
    /// Named fields written since the start or the last skipped one. Recording it at each skip and
    /// at the end tells which fields `skip_serializing_if` left out.
    run: u32,
}

impl<'a> Fields<'a> {
    #[inline]
    fn new(hasher: &'a mut Hasher, variant: Option<u32>) -> Self {
        Self { hasher, variant, run: 0 }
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
        Ok(())
    }
}

macro_rules! unnamed_fields {
    ($($trait:ident::$method:ident),*) => {$(
        impl ser::$trait for Fields<'_> {
            type Ok = ();
            type Error = Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, field: &T) -> Done {
                self.hasher.write_value(field)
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
            type Ok = ();
            type Error = Error;

            #[inline]
            fn serialize_field<T: Serialize + ?Sized>(&mut self, _: &'static str, field: &T) -> Done {
                self.run += 1;
                self.hasher.write_value(field)
            }

            #[inline]
            fn skip_field(&mut self, _: &'static str) -> Done {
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
