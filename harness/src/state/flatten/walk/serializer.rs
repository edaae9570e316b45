//! serde's data model, as a walker's steps.

use samebits::__private::SET_MARKER;
use serde::ser::{self, Serialize};

use super::fold::Hint;
use super::{Folder, Refusal, Walked, Walker};
use crate::state::Edition;
use crate::state::flatten::order;
use crate::state::flatten::tape::{self, BOOL, Mark, SIGNED, UNSIGNED, WORD};

impl<F: Folder> Walker<F> {
    #[inline]
    fn enter(&mut self, variant: Option<&str>, if_empty: &'static str) -> Walked<Children<'_, F>> {
        self.open(variant)?;
        let start = self.tape.shape.len() - 1;
        Ok(Children { walker: self, start, if_empty, in_variant: variant.is_some(), hint: None })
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
        fn $method(self, $($name: $type),*) -> Walked<Children<'w, F>> {
            self.enter($variant, $if_empty)
        }
    )*};
}

impl<'w, F: Folder> ser::Serializer for &'w mut Walker<F> {
    type Ok = ();
    type Error = Refusal;
    type SerializeSeq = Children<'w, F>;
    type SerializeTuple = Children<'w, F>;
    type SerializeTupleStruct = Children<'w, F>;
    type SerializeTupleVariant = Children<'w, F>;
    type SerializeStruct = Children<'w, F>;
    type SerializeStructVariant = Children<'w, F>;
    type SerializeMap = Entries<'w, F>;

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

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> Walked {
        self.constant(WORD, variant);
        Ok(())
    }

    #[inline]
    fn serialize_none(self) -> Walked {
        self.serialize_unit_variant("", 0, "None")
    }

    fn serialize_unit(self) -> Walked {
        self.serialize_unit_variant("", 0, "()")
    }

    fn serialize_unit_struct(self, _: &str) -> Walked {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Walked {
        let start = self.unwrap(value)?;
        if self.tape.shape[start.shape..] == [WORD] {
            self.end_some(start.leaf);
        }
        Ok(())
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Walked {
        if name != SET_MARKER {
            return self.unwrap(value).map(drop);
        }
        let outer = self.marked.replace((self.tape.shape.len(), self.edition == Edition::First));
        self.reread += 1;
        let start = self.unwrap(value)?;
        self.reread -= 1;
        if std::mem::replace(&mut self.marked, outer).is_some_and(|marked| marked.1) {
            order::sort_elements(&mut self.tape, start, self.edition);
        }
        Ok(())
    }

    #[inline]
    fn serialize_seq(self, length: Option<usize>) -> Walked<Children<'w, F>> {
        if let Some((start, is_sorted)) = &mut self.marked {
            *is_sorted |= *start == self.tape.shape.len();
        }
        let hint = self.folding(length.unwrap_or(usize::MAX));
        Ok(Children { hint, ..self.enter(None, "[]")? })
    }

    #[inline]
    fn collect_seq<C: IntoIterator<Item: Serialize>>(self, collection: C) -> Walked {
        let (start, elements) = (self.tape.mark(), collection.into_iter());
        let is_marked = self.marked.take_if(|marked| marked.0 == start.shape).is_some();
        let is_set = self.edition.sets().is_unordered::<C>(is_marked, elements.size_hint().0);
        self.reread += usize::from(is_set);
        let mut hint = self.folding(elements.size_hint().1.unwrap_or(usize::MAX));
        let children = self.enter(None, "[]")?;
        for element in elements {
            children.walker.element(&element, &mut hint)?;
        }
        children.close()?;
        self.reread -= usize::from(is_set);
        if is_set {
            order::sort_elements(&mut self.tape, start, self.edition);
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

    fn serialize_map(self, length: Option<usize>) -> Walked<Entries<'w, F>> {
        let hint = self.folding(length.unwrap_or(0));
        Ok(Entries { children: Children { hint, ..self.enter(None, "{}")? }, starts: Vec::new() })
    }
}

/// The elements or fields of one value.
pub(super) struct Children<'w, F> {
    walker: &'w mut Walker<F>,
    start: usize,
    if_empty: &'static str,
    in_variant: bool,
    hint: Option<Hint>,
}

impl<F: Folder> Children<'_, F> {
    #[inline]
    fn close(self) -> Walked {
        self.walker.close(self.start, self.if_empty, self.in_variant);
        Ok(())
    }
}

macro_rules! children {
    ($($trait:ident $method:ident $(($name:ident))?),*) => {$(
        impl<F: Folder> ser::$trait for Children<'_, F> {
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
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field,
    SerializeStruct serialize_field(name),
    SerializeStructVariant serialize_field(name)
}

impl<F: Folder> ser::SerializeSeq for Children<'_, F> {
    type Ok = ();
    type Error = Refusal;

    #[inline]
    fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Walked {
        self.walker.element(element, &mut self.hint)
    }

    #[inline]
    fn end(self) -> Walked {
        self.close()
    }
}

/// A map's entries, which are sorted at its end.
pub(super) struct Entries<'w, F> {
    children: Children<'w, F>,
    starts: Vec<Mark>,
}

impl<F: Folder> ser::SerializeMap for Entries<'_, F> {
    type Ok = ();
    type Error = Refusal;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Walked {
        let walker = &mut *self.children.walker;
        let (start, text) = (walker.tape.mark(), walker.tape.text.len());
        walker.reread += 1;
        key.serialize(&mut *walker)?;
        walker.reread -= 1;
        walker.end_key(start, text);
        self.starts.push(start);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Walked {
        self.children.walker.element(value, &mut self.children.hint)
    }

    fn end(self) -> Walked {
        let walker = &mut *self.children.walker;
        walker.has_ties |= order::sort_entries(&mut walker.tape, &self.starts);
        self.children.close()
    }
}
