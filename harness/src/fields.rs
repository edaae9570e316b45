//! Walks any `Serialize` value, and names each leaf by its path: `bodies[17].vel.x`.

use std::fmt::{self, Write};

use samebits::{hash, soft};
use samebits_vectors::Value;
use serde::ser::{self, Serialize};

use crate::Error;

/// Calls `visitor` with each leaf, in the order of serialisation; maps and sets go in the order of
/// their keys' spellings.
pub fn visit<T: Serialize + ?Sized>(
    state: &T,
    visitor: &mut dyn FnMut(&str, Value),
) -> Result<(), Error> {
    // A state that is one bare number has a path too.
    let mut named = |path: &str, value| match path {
        "" => visitor("state", value),
        _ => visitor(path.strip_prefix('.').unwrap_or(path), value),
    };
    let mut walker = Walker { path: String::new(), visitor: &mut named };
    state.serialize(&mut walker).map_err(|Refusal(cause)| Error::Unserializable(*cause))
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

type Walked = Result<(), Refusal>;

struct Walker<'v> {
    path: String,
    visitor: &'v mut dyn FnMut(&str, Value),
}

// The `inline(never)` methods in this file keep each state type's share of the walk to a list of
// calls.
impl<'v> Walker<'v> {
    #[inline(never)]
    fn leaf(&mut self, value: Value) -> Walked {
        (self.visitor)(&self.path, value);
        Ok(())
    }

    #[inline(never)]
    fn word(&mut self, word: fmt::Arguments<'_>) -> Walked {
        self.leaf(Value::Word(word.to_string()))
    }

    #[inline(never)]
    fn enter<'w>(&'w mut self, variant: Option<&str>) -> Result<Children<'w, 'v>, Refusal> {
        if let Some(variant) = variant {
            self.path.extend([".", variant]);
        }
        Ok(Children { parent_length: self.path.len(), count: 0, walker: self })
    }

    /// Visits a sequence's leaves with its elements renumbered in the order of their spellings.
    fn set(&mut self, leaves: &[(String, Value)]) -> Walked {
        fn split(path: &str) -> (&str, &str) {
            path.split_once(']').unwrap_or(("", path))
        }
        let mut elements: Vec<_> = leaves.chunk_by(|a, b| split(&a.0).0 == split(&b.0).0).collect();
        elements.sort_by_cached_key(|element| {
            let spell = |(path, value): &(String, Value)| format!("{}={value}", split(path).1);
            element.iter().map(spell).collect::<Vec<_>>()
        });
        let mut children = self.enter(None)?;
        for (index, element) in elements.into_iter().enumerate() {
            for (path, value) in element {
                children.child([&format!("[{index}]"), split(path).1]).leaf(value.clone())?;
            }
        }
        Ok(())
    }
}

/// The leaves of `value`, with paths relative to it.
fn collect<T: Serialize + ?Sized>(value: &T) -> Result<Vec<(String, Value)>, Refusal> {
    let mut leaves = Vec::new();
    let visitor = &mut |path: &str, value| leaves.push((path.to_owned(), value));
    value.serialize(&mut Walker { path: String::new(), visitor })?;
    Ok(leaves)
}

macro_rules! integers {
    ($($method:ident $type:ty),*) => {$(
        fn $method(self, value: $type) -> Walked { self.leaf(Value::Integer(value.into())) }
    )*};
}

impl<'w, 'v> ser::Serializer for &'w mut Walker<'v> {
    type Ok = ();
    type Error = Refusal;
    type SerializeSeq = Children<'w, 'v>;
    type SerializeTuple = Children<'w, 'v>;
    type SerializeTupleStruct = Children<'w, 'v>;
    type SerializeTupleVariant = Children<'w, 'v>;
    type SerializeStruct = Children<'w, 'v>;
    type SerializeStructVariant = Children<'w, 'v>;
    type SerializeMap = Entries<'w, 'v>;

    integers!(serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64);
    integers!(serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64);
    integers!(serialize_i128 i128);

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_u128(self, value: u128) -> Walked {
        self.leaf(value.try_into().map_or_else(|_| Value::Word(value.to_string()), Value::Integer))
    }

    #[inline(never)]
    fn serialize_f32(self, value: f32) -> Walked {
        self.leaf(Value::F32(soft::F32::new(value).to_bits()))
    }

    #[inline(never)]
    fn serialize_f64(self, value: f64) -> Walked {
        self.leaf(Value::F64(soft::F64::new(value).to_bits()))
    }

    fn serialize_bool(self, value: bool) -> Walked {
        self.word(format_args!("{value}"))
    }

    // Not `{:?}`: what that escapes changes with the compiler's version of Unicode.
    fn serialize_char(self, value: char) -> Walked {
        self.word(format_args!("'{}'", value.escape_default()))
    }

    fn serialize_str(self, value: &str) -> Walked {
        self.word(format_args!("\"{}\"", value.escape_default()))
    }

    fn serialize_bytes(self, value: &[u8]) -> Walked {
        self.word(format_args!("b\"{}\"", value.escape_ascii()))
    }

    fn serialize_none(self) -> Walked {
        self.word(format_args!("None"))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Walked {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Walked {
        self.word(format_args!("()"))
    }

    fn serialize_unit_struct(self, _: &str) -> Walked {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Walked {
        self.word(format_args!("{variant}"))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Walked {
        if name == hash::set::MARKER { self.set(&collect(value)?) } else { value.serialize(self) }
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Walked {
        value.serialize(self.enter(Some(variant))?.walker)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Children<'w, 'v>, Refusal> {
        self.enter(None)
    }

    fn serialize_tuple(self, _: usize) -> Result<Children<'w, 'v>, Refusal> {
        self.enter(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Children<'w, 'v>, Refusal> {
        self.enter(None)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Children<'w, 'v>, Refusal> {
        self.enter(Some(variant))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Children<'w, 'v>, Refusal> {
        self.enter(None)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Children<'w, 'v>, Refusal> {
        self.enter(Some(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'w, 'v>, Refusal> {
        Ok(Entries { children: self.enter(None)?, key: String::new(), entries: Vec::new() })
    }
}

/// The elements or fields of one value. Each cuts the path back to its parent's before adding to it.
struct Children<'w, 'v> {
    walker: &'w mut Walker<'v>,
    parent_length: usize,
    count: usize,
}

impl<'v> Children<'_, 'v> {
    #[inline(never)]
    fn child(&mut self, parts: [&str; 2]) -> &mut Walker<'v> {
        self.walker.path.truncate(self.parent_length);
        self.walker.path.extend(parts);
        self.walker
    }

    #[inline(never)]
    fn next_element(&mut self) -> &mut Walker<'v> {
        self.walker.path.truncate(self.parent_length);
        write!(self.walker.path, "[{}]", self.count).expect("writing to a String cannot fail");
        self.count += 1;
        self.walker
    }
}

macro_rules! children {
    ($($trait:ident $method:ident $(($name:ident))?),*) => {$(
        impl ser::$trait for Children<'_, '_> {
            type Ok = ();
            type Error = Refusal;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &str,)? value: &T) -> Walked {
                value.serialize(children!(@next self $($name)?))
            }

            fn end(self) -> Walked { Ok(()) }
        }
    )*};
    (@next $children:ident) => { $children.next_element() };
    (@next $children:ident $name:ident) => { $children.child([".", $name]) };
}

children! {
    SerializeSeq serialize_element,
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field,
    SerializeStruct serialize_field(name),
    SerializeStructVariant serialize_field(name)
}

/// A map's entries, held back until they can be sorted.
struct Entries<'w, 'v> {
    children: Children<'w, 'v>,
    key: String,
    entries: Vec<(String, Vec<(String, Value)>)>,
}

impl ser::SerializeMap for Entries<'_, '_> {
    type Ok = ();
    type Error = Refusal;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Walked {
        let parts: Vec<String> = collect(key)?.iter().map(|(_, part)| part.to_string()).collect();
        self.key = format!("[{}]", parts.join(","));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Walked {
        self.entries.push((std::mem::take(&mut self.key), collect(value)?));
        Ok(())
    }

    fn end(mut self) -> Walked {
        self.entries.sort_by(|a, b| a.0.cmp(&b.0));
        for (key, leaves) in self.entries {
            for (path, value) in leaves {
                self.children.child([&key, &path]).leaf(value)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use serde::Serialize;

    fn leaves(state: &impl Serialize) -> Vec<String> {
        let mut leaves = Vec::new();
        super::visit(state, &mut |path, value| leaves.push(format!("{path}={value}"))).unwrap();
        leaves
    }

    #[test]
    fn every_shape_of_state_has_paths() {
        #[derive(Serialize)]
        enum Shape {
            Point,
            Circle(f32),
            Box { half: (f64, i8) },
        }
        #[derive(Serialize)]
        struct World {
            shapes: Vec<Shape>,
            cells: HashMap<(u8, &'static str), Option<[bool; 1]>>,
            #[serde(with = "samebits::hash::set")]
            seen: Vec<(u8, u8)>,
            seed: u128,
        }
        let world = World {
            shapes: vec![Shape::Circle(-f32::NAN), Shape::Box { half: (-0.0, -1) }, Shape::Point],
            cells: [((2, "b"), None), ((1, "a"), Some([true]))].into(),
            seen: vec![(9, 1), (4, 2)],
            seed: u128::MAX,
        };
        let expected = [
            "shapes[0].Circle=0x7fc00000",
            "shapes[1].Box.half[0]=0x8000000000000000",
            "shapes[1].Box.half[1]=-1",
            "shapes[2]=Point",
            "cells[1,\"a\"][0]=true",
            "cells[2,\"b\"]=None",
            "seen[0][0]=4",
            "seen[0][1]=2",
            "seen[1][0]=9",
            "seen[1][1]=1",
            "seed=340282366920938463463374607431768211455",
        ];
        assert_eq!(leaves(&world), expected);
        assert_eq!(leaves(&7), ["state=7"]);
    }
}
