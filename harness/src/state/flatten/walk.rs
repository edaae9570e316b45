//! The serializer that writes a state onto a tape.

use std::fmt;

use samebits::__private::SET_MARKER;
use serde::ser::{self, Serialize};

use super::order;
use super::tape::{self, BOOL, CLOSE, MAX_DEPTH, Mark, OPEN, SIGNED, Tape, UNSIGNED, WORD};
use crate::error::Error;
use crate::state::Edition;

/// Replaces what the tape holds with `state`.
pub fn walk<T: Serialize + ?Sized>(
    state: &T,
    tape: &mut Tape,
    edition: Edition,
) -> Result<(), Error> {
    tape.clear();
    let (key, marked) = (String::new(), None);
    let mut walker = Walker { tape: std::mem::take(tape), edition, depth: 0, key, marked };
    let walked = state.serialize(&mut walker);
    *tape = walker.tape;
    walked.map_err(|Refusal(cause)| Error::Unserializable(*cause))?;
    match u32::try_from(tape.text.len()) {
        Ok(_) => Ok(()),
        Err(_) => Err(Error::Unserializable("it holds more than 4 GiB of text".into())),
    }
}

/// A `Serialize` implementation's error. Boxed, since every leaf returns a `Result` of it.
#[derive(Debug)]
#[allow(clippy::box_collection)]
struct Refusal(Box<String>);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

impl ser::Error for Refusal {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(message.to_string()))
    }
}

#[cold]
fn too_deep() -> Refusal {
    ser::Error::custom(format_args!("it nests more than {MAX_DEPTH} deep"))
}

type Walked<T = ()> = Result<T, Refusal>;

struct Walker {
    tape: Tape,
    edition: Edition,
    depth: usize,
    key: String,
    /// Where the node that the set adapter marks begins, and whether it is left to be sorted.
    marked: Option<(usize, bool)>,
}

impl Walker {
    /// Counts a level of recursion, so that a cycle of `Rc`s ends in an error.
    #[inline]
    fn descend(&mut self) -> Walked {
        if self.depth >= MAX_DEPTH {
            return Err(too_deep());
        }
        self.depth += 1;
        Ok(())
    }

    fn unwrap<T: Serialize + ?Sized>(&mut self, value: &T) -> Walked<Mark> {
        let start = self.tape.mark();
        self.descend()?;
        value.serialize(&mut *self)?;
        self.depth -= 1;
        Ok(start)
    }

    #[inline]
    fn enter(&mut self, variant: Option<&str>, if_empty: &'static str) -> Walked<Children<'_>> {
        self.open(variant)?;
        let start = self.tape.shape.len() - 1;
        Ok(Children { walker: self, start, if_empty, in_variant: variant.is_some() })
    }

    #[inline]
    fn open(&mut self, variant: Option<&str>) -> Walked {
        if let Some(variant) = variant {
            self.descend()?;
            self.tape.shape.push(OPEN);
            self.tape.label(tape::VARIANT, variant);
        }
        self.descend()?;
        self.tape.shape.push(OPEN);
        Ok(())
    }

    #[inline]
    fn close(&mut self, start: usize, if_empty: &str, in_variant: bool) {
        self.tape.close(start, if_empty);
        if in_variant {
            self.tape.shape.push(CLOSE);
        }
        self.depth -= 1 + usize::from(in_variant);
    }

    /// `Some` is left out of paths and values, except where it would be taken for `None`.
    #[inline(never)]
    fn end_some(&mut self, start: Mark) {
        if self.tape.shape[start.shape..] == [WORD] {
            let word = self.tape.text_at(self.tape.numbers[start.leaf]);
            if word == "None" || word.starts_with("Some(") {
                self.tape.numbers[start.leaf] = self.tape.add_text(&format!("Some({word})"));
            }
        }
    }

    #[inline(never)]
    fn end_key(&mut self, start: Mark) {
        order::spell_key(&self.tape, start, self.edition, &mut self.key);
        self.tape.truncate(start);
        self.tape.label(tape::VERBATIM, &self.key);
    }
}

macro_rules! leaves {
    ($tape:ident: $($method:ident($($name:tt: $type:ty),*) $write:expr;)*) => {$(
        #[inline]
        fn $method(self, $($name: $type),*) -> Walked {
            let $tape = &mut self.tape;
            $write;
            Ok(())
        }
    )*};
}

macro_rules! containers {
    ($($method:ident($($name:tt: $type:ty),*) $variant:expr, $if_empty:literal;)*) => {$(
        #[inline]
        fn $method(self, $($name: $type),*) -> Walked<Children<'w>> {
            self.enter($variant, $if_empty)
        }
    )*};
}

impl<'w> ser::Serializer for &'w mut Walker {
    type Ok = ();
    type Error = Refusal;
    type SerializeSeq = Children<'w>;
    type SerializeTuple = Children<'w>;
    type SerializeTupleStruct = Children<'w>;
    type SerializeTupleVariant = Children<'w>;
    type SerializeStruct = Children<'w>;
    type SerializeStructVariant = Children<'w>;
    type SerializeMap = Entries<'w>;

    leaves! { tape:
        serialize_i8(value: i8) tape.leaf(SIGNED, value as u64);
        serialize_i16(value: i16) tape.leaf(SIGNED, value as u64);
        serialize_i32(value: i32) tape.leaf(SIGNED, value as u64);
        serialize_i64(value: i64) tape.leaf(SIGNED, value as u64);
        serialize_i128(value: i128) tape.integer(value);
        serialize_u8(value: u8) tape.leaf(UNSIGNED, value.into());
        serialize_u16(value: u16) tape.leaf(UNSIGNED, value.into());
        serialize_u32(value: u32) tape.leaf(UNSIGNED, value.into());
        serialize_u64(value: u64) tape.leaf(UNSIGNED, value);
        serialize_u128(value: u128) tape.word(tape::WIDE, &value.to_string());
        serialize_f32(value: f32) tape.f32(value);
        serialize_f64(value: f64) tape.f64(value);
        serialize_bool(value: bool) tape.leaf(BOOL, value.into());
        serialize_char(value: char) tape.word(WORD, &format!("'{}'", value.escape_default()));
        serialize_str(value: &str) tape.string(value);
        serialize_bytes(value: &[u8]) tape.bytes(value);
        serialize_none() tape.word(WORD, "None");
        serialize_unit() tape.word(WORD, "()");
        serialize_unit_struct(_: &str) tape.word(WORD, "()");
        serialize_unit_variant(_: &str, _: u32, variant: &str) tape.word(WORD, variant);
    }

    containers! {
        serialize_tuple(_: usize) None, "[]";
        serialize_tuple_struct(_: &str, _: usize) None, "[]";
        serialize_tuple_variant(_: &str, _: u32, variant: &str, _: usize) Some(variant), "[]";
        serialize_struct(_: &str, _: usize) None, "{}";
        serialize_struct_variant(_: &str, _: u32, variant: &str, _: usize) Some(variant), "{}";
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Walked {
        self.unwrap(value).map(|start| self.end_some(start))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Walked {
        if name != SET_MARKER {
            return self.unwrap(value).map(drop);
        }
        let outer = self.marked.replace((self.tape.shape.len(), self.edition == Edition::First));
        let start = self.unwrap(value)?;
        if std::mem::replace(&mut self.marked, outer).is_some_and(|marked| marked.1) {
            order::sort_elements(&mut self.tape, start);
        }
        Ok(())
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Walked<Children<'w>> {
        if let Some((start, is_sorted)) = &mut self.marked {
            *is_sorted |= *start == self.tape.shape.len();
        }
        self.enter(None, "[]")
    }

    #[inline]
    fn collect_seq<C: IntoIterator<Item: Serialize>>(self, collection: C) -> Walked {
        let (start, elements) = (self.tape.mark(), collection.into_iter());
        let is_marked = self.marked.take_if(|marked| marked.0 == start.shape).is_some();
        let is_set = self.edition.sets().is_unordered::<C>(is_marked, elements.size_hint().0);
        let children = self.enter(None, "[]")?;
        for element in elements {
            element.serialize(&mut *children.walker)?;
        }
        children.close()?;
        if is_set {
            order::sort_elements(&mut self.tape, start);
        }
        Ok(())
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Walked {
        let children = self.enter(None, "")?;
        children.walker.tape.label(tape::VARIANT, variant);
        value.serialize(&mut *children.walker)?;
        children.close()
    }

    fn serialize_map(self, _: Option<usize>) -> Walked<Entries<'w>> {
        Ok(Entries { children: self.enter(None, "{}")?, starts: Vec::new() })
    }
}

/// The elements or fields of one value.
struct Children<'w> {
    walker: &'w mut Walker,
    start: usize,
    if_empty: &'static str,
    in_variant: bool,
}

impl Children<'_> {
    #[inline]
    fn close(self) -> Walked {
        self.walker.close(self.start, self.if_empty, self.in_variant);
        Ok(())
    }
}

macro_rules! children {
    ($($trait:ident $method:ident $(($name:ident))?),*) => {$(
        impl ser::$trait for Children<'_> {
            type Ok = ();
            type Error = Refusal;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($name: &'static str,)?
                value: &T,
            ) -> Walked {
                $(self.walker.tape.name($name);)?
                value.serialize(&mut *self.walker)
            }

            $(fn skip_field(&mut self, $name: &'static str) -> Walked {
                _ = $name;
                self.walker.tape.has_skipped_field = true;
                Ok(())
            })?

            #[inline]
            fn end(self) -> Walked {
                self.close()
            }
        }
    )*};
}

children! {
    SerializeSeq serialize_element,
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field,
    SerializeStruct serialize_field(name),
    SerializeStructVariant serialize_field(name)
}

/// A map's entries, which are sorted at its end.
struct Entries<'w> {
    children: Children<'w>,
    starts: Vec<Mark>,
}

impl ser::SerializeMap for Entries<'_> {
    type Ok = ();
    type Error = Refusal;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Walked {
        let start = self.children.walker.tape.mark();
        key.serialize(&mut *self.children.walker)?;
        self.children.walker.end_key(start);
        self.starts.push(start);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Walked {
        value.serialize(&mut *self.children.walker)
    }

    fn end(self) -> Walked {
        order::sort_entries(&mut self.children.walker.tape, &self.starts);
        self.children.close()
    }
}
