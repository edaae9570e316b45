//! The serializer that hashes each top-level part of a state by itself.

use std::fmt;

use serde::ser::{self, Impossible, Serialize};

use super::{Each, WHOLE};
use crate::error::Error;
use crate::state::flatten::tape::{self, Mark, Tape};
use crate::state::flatten::{order, paths, walk};
use crate::state::{Digest, Edition, link};

/// A tuple or a map with more members than this is a collection, and so one part.
const MOST_MEMBERS: usize = 64;

/// The parts are the members of a struct, a tuple or a map. A hash leaves out names, so that a
/// renaming within a part is no change.
pub fn split(state: &impl Serialize, each: Each) -> Result<(), Error> {
    match state.serialize(Splitter { each, name: String::new(), members: 0 }) {
        Ok(()) => Ok(()),
        Err(Stop::Indivisible) => hash(state).map(|hash| each(WHOLE, hash)),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn hash<T: Serialize + ?Sized>(part: &T) -> Result<u64, Error> {
    Digest::of(part, Edition::Second).map(|digest| link(digest.values, digest.shape.kinds))
}

#[derive(Debug)]
enum Stop {
    Indivisible,
    Failed(Error),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Stop {}

impl ser::Error for Stop {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Failed(Error::Unserializable(message.to_string()))
    }
}

type Done<T = ()> = Result<T, Stop>;

struct Splitter<'a> {
    each: Each<'a>,
    name: String,
    members: usize,
}

impl Splitter<'_> {
    fn of(self, members: usize) -> Done<Self> {
        if members <= MOST_MEMBERS { Ok(self) } else { Err(Stop::Indivisible) }
    }

    fn part<T: Serialize + ?Sized>(&mut self, part: &T) -> Done {
        (self.each)(&self.name, hash(part).map_err(Stop::Failed)?);
        self.members += 1;
        Ok(())
    }
}

macro_rules! indivisible {
    ($($method:ident($($type:ty),*) $(-> $result:ident)?;)*) => {$(
        fn $method(self, $(_: $type),*) -> Done<$(Self::$result)?> {
            Err(Stop::Indivisible)
        }
    )*};
}

impl ser::Serializer for Splitter<'_> {
    type Ok = ();
    type Error = Stop;
    type SerializeSeq = Impossible<(), Stop>;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Impossible<(), Stop>;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Impossible<(), Stop>;

    indivisible! {
        serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_i64(i64); serialize_i128(i128);
        serialize_u8(u8); serialize_u16(u16); serialize_u32(u32); serialize_u64(u64); serialize_u128(u128);
        serialize_f32(f32); serialize_f64(f64); serialize_bool(bool); serialize_char(char);
        serialize_str(&str); serialize_bytes(&[u8]); serialize_none(); serialize_unit();
        serialize_unit_struct(&str); serialize_unit_variant(&str, u32, &str);
        serialize_seq(Option<usize>) -> SerializeSeq;
        serialize_tuple_variant(&str, u32, &str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&str, u32, &str, usize) -> SerializeStructVariant;
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Done {
        Err(Stop::Indivisible)
    }

    fn serialize_tuple(self, members: usize) -> Done<Self> {
        self.of(members)
    }

    fn serialize_tuple_struct(self, _: &str, members: usize) -> Done<Self> {
        self.of(members)
    }

    /// A struct with a flattened field is a map that does not know its length.
    fn serialize_map(self, members: Option<usize>) -> Done<Self> {
        self.of(members.unwrap_or(0))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Done<Self> {
        Ok(self)
    }
}

macro_rules! members {
    ($($trait:ident { $($methods:tt)* })*) => {$(
        impl ser::$trait for Splitter<'_> {
            type Ok = ();
            type Error = Stop;

            $($methods)*

            fn end(self) -> Done {
                Ok(())
            }
        }
    )*};
}

members! {
    SerializeTuple {
        fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Done {
            self.name = format!("[{}]", self.members);
            self.part(element)
        }
    }
    SerializeTupleStruct {
        fn serialize_field<T: Serialize + ?Sized>(&mut self, field: &T) -> Done {
            ser::SerializeTuple::serialize_element(self, field)
        }
    }
    SerializeStruct {
        fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, field: &T) -> Done {
            self.name.clear();
            paths::push_label(&mut self.name, tape::NAME, name);
            self.part(field)
        }
    }
    SerializeMap {
        fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
            let mut tape = Tape::default();
            walk::walk(key, &mut tape, Edition::Second).map_err(Stop::Failed)?;
            order::spell_key(&tape, Mark { shape: 0, leaf: 0 }, Edition::Second, &mut self.name);
            Ok(())
        }

        fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
            self.part(value)
        }
    }
}
