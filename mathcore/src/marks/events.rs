//! Tells any `Serialize` value to a listener that was compiled without its type.
#![allow(missing_docs, reason = "only samebits-harness sees these")]

use serde::ser::{self, Serialize};

use crate::__private::{SET_MARKER, Sets};
use crate::hash::Error;

type Told<T = ()> = Result<T, Error>;

pub type Sink<'a> = &'a mut dyn FnMut(Event) -> Told;

/// A value is a leaf, or else `Open`, the values in that group, and `Close`.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Leaf(Leaf),
    Text(&'a str),
    Bytes(&'a [u8]),
    Open(Group),
    Close,
}

#[derive(Clone, Copy)]
pub enum Leaf {
    Signed(i128),
    Unsigned(u128),
    F32(f32),
    F64(f64),
    Bool(bool),
    Char(char),
    /// `None`, `()`, or a variant that holds nothing.
    Word(&'static str),
}

#[derive(Clone, Copy)]
pub enum Group {
    List,
    /// Keys and values in turn.
    Map,
    /// Of `Field`s.
    Struct,
    /// One text, in pieces.
    Text,
    // Each of the rest holds one value.
    Field(&'static str),
    Variant(&'static str),
    Some,
    /// The order of its list means nothing.
    Set,
}

pub fn tell<T: Serialize + ?Sized>(value: &T, sink: Sink) -> Told {
    value.serialize(Teller { sink, open: 0, is_marked: false })
}

/// Serves one value.
struct Teller<'a> {
    sink: Sink<'a>,
    /// How many groups the value has opened.
    open: u8,
    /// Whether the set adapter is on it.
    is_marked: bool,
}

impl Teller<'_> {
    fn open(mut self, group: Group) -> Told<Self> {
        self.open += 1;
        (self.sink)(Event::Open(group)).map(|()| self)
    }

    fn list(self, is_set: bool) -> Told<Self> {
        if is_set { self.open(Group::Set)? } else { self }.open(Group::List)
    }

    fn close(self) -> Told {
        (0..self.open).try_for_each(|_| (self.sink)(Event::Close))
    }

    fn wrap<T: Serialize + ?Sized>(&mut self, group: Group, value: &T) -> Told {
        (self.sink)(Event::Open(group))?;
        tell(value, self.sink)?;
        (self.sink)(Event::Close)
    }
}

macro_rules! leaves {
    ($($method:ident($($name:tt: $type:ty),*) $leaf:expr;)*) => {$(
        fn $method(self, $($name: $type),*) -> Told {
            (self.sink)(Event::Leaf($leaf))
        }
    )*};
}

macro_rules! groups {
    ($($method:ident($($name:tt: $type:ty),*) $($group:expr),+;)*) => {$(
        fn $method(self, $($name: $type),*) -> Told<Self> {
            [$($group),+].into_iter().try_fold(self, Self::open)
        }
    )*};
}

type Name = &'static str;

impl ser::Serializer for Teller<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeMap = Self;

    leaves! {
        serialize_i8(value: i8) Leaf::Signed(value.into());
        serialize_i16(value: i16) Leaf::Signed(value.into());
        serialize_i32(value: i32) Leaf::Signed(value.into());
        serialize_i64(value: i64) Leaf::Signed(value.into());
        serialize_i128(value: i128) Leaf::Signed(value);
        serialize_u8(value: u8) Leaf::Signed(value.into());
        serialize_u16(value: u16) Leaf::Signed(value.into());
        serialize_u32(value: u32) Leaf::Signed(value.into());
        serialize_u64(value: u64) Leaf::Signed(value.into());
        serialize_u128(value: u128) Leaf::Unsigned(value);
        serialize_f32(value: f32) Leaf::F32(value);
        serialize_f64(value: f64) Leaf::F64(value);
        serialize_bool(value: bool) Leaf::Bool(value);
        serialize_char(value: char) Leaf::Char(value);
        serialize_none() Leaf::Word("None");
        serialize_unit() Leaf::Word("()");
        serialize_unit_struct(_: Name) Leaf::Word("()");
        serialize_unit_variant(_: Name, _: u32, variant: Name) Leaf::Word(variant);
    }

    groups! {
        serialize_tuple(_: usize) Group::List;
        serialize_tuple_struct(_: Name, _: usize) Group::List;
        serialize_tuple_variant(_: Name, _: u32, name: Name, _: usize) Group::Variant(name), Group::List;
        serialize_map(_: Option<usize>) Group::Map;
        serialize_struct(_: Name, _: usize) Group::Struct;
        serialize_struct_variant(_: Name, _: u32, name: Name, _: usize) Group::Variant(name), Group::Struct;
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_str(self, text: &str) -> Told {
        (self.sink)(Event::Text(text))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Told {
        (self.sink)(Event::Bytes(bytes))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Told {
        let some = self.open(Group::Some)?;
        value.serialize(Teller { sink: some.sink, open: 0, ..some })?;
        some.close()
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Name, value: &T) -> Told {
        value.serialize(Self { is_marked: self.is_marked || name == SET_MARKER, ..self })
    }

    fn serialize_seq(self, _: Option<usize>) -> Told<Self> {
        let is_set = self.is_marked;
        self.list(is_set)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        mut self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Told {
        self.wrap(Group::Variant(variant), value)
    }

    fn collect_seq<C: IntoIterator<Item: Serialize>>(self, collection: C) -> Told {
        let is_set = Sets::All.is_unordered::<C>(self.is_marked, 0);
        let list = self.list(is_set)?;
        collection.into_iter().try_for_each(|element| tell(&element, list.sink))?;
        list.close()
    }

    /// Without serde's `alloc` there is no default, and nowhere to put the text.
    fn collect_str<T: core::fmt::Display + ?Sized>(self, value: &T) -> Told {
        use core::fmt::{self, Write};
        struct Pieces<'a>(Sink<'a>);
        impl Write for Pieces<'_> {
            fn write_str(&mut self, piece: &str) -> fmt::Result {
                (self.0)(Event::Text(piece)).or(Err(fmt::Error))
            }
        }
        let text = self.open(Group::Text)?;
        write!(Pieces(text.sink), "{value}").map_err(ser::Error::custom)?;
        text.close()
    }
}

macro_rules! members {
    ($($trait:ident: $($method:ident),+ $(($name:ident))?;)*) => {$(
        impl ser::$trait for Teller<'_> {
            type Ok = ();
            type Error = Error;

            members!(@ $($name)?; $($method)+);

            fn end(self) -> Told {
                self.close()
            }
        }
    )*};
    (@ $name:ident; $method:ident) => {
        fn $method<T: Serialize + ?Sized>(&mut self, $name: Name, value: &T) -> Told {
            self.wrap(Group::Field($name), value)
        }
    };
    (@ ; $($method:ident)+) => {$(
        fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Told {
            tell(value, self.sink)
        }
    )+};
}

members! {
    SerializeSeq: serialize_element;
    SerializeTuple: serialize_element;
    SerializeTupleStruct: serialize_field;
    SerializeTupleVariant: serialize_field;
    SerializeMap: serialize_key, serialize_value;
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
}
