//! The view of a [`samebits::mark`] as a frame. Its type is gone, so it is rebuilt from events.

use samebits::__private::events::{Event, Group, Leaf};
use samebits::__private::{SET_MARKER, View};
use serde::ser::{self, Serialize, SerializeStruct, Serializer};

use crate::state::Frame;
use crate::state::flatten::tape::MAX_DEPTH;

enum Node {
    Leaf(Leaf),
    Text(String),
    Bytes(Vec<u8>),
    Group(Group, Vec<Node>),
}

/// It has the paths and values that the view would have as a state.
pub fn frame(view: View) -> Result<Frame, String> {
    let (mut open, mut nodes) = (Vec::new(), Vec::new());
    let told = view(&mut |event| {
        let node = match event {
            Event::Leaf(leaf) => Node::Leaf(leaf),
            Event::Text(text) => Node::Text(text.into()),
            Event::Bytes(bytes) => Node::Bytes(bytes.into()),
            // A struct and its field are two groups.
            Event::Open(_) if open.len() > 2 * MAX_DEPTH => {
                return Err(ser::Error::custom(format_args!(
                    "it nests more than {MAX_DEPTH} deep"
                )));
            }
            Event::Open(group) => {
                open.push((group, nodes.len()));
                return Ok(());
            }
            Event::Close => {
                let (group, start) = open.pop().expect("a group is closed by whoever opened it");
                Node::Group(group, nodes.split_off(start))
            }
        };
        nodes.push(node);
        Ok(())
    });
    told.map_err(|error| error.to_string().replacen("hash the value", "serialise its view", 1))?;
    Frame::of(0, &nodes.last()).map_err(|error| error.to_string())
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (group, members) = match self {
            Self::Leaf(Leaf::Signed(value)) => return to.serialize_i128(*value),
            Self::Leaf(Leaf::Unsigned(value)) => return to.serialize_u128(*value),
            Self::Leaf(Leaf::F32(value)) => return to.serialize_f32(*value),
            Self::Leaf(Leaf::F64(value)) => return to.serialize_f64(*value),
            Self::Leaf(Leaf::Bool(value)) => return to.serialize_bool(*value),
            Self::Leaf(Leaf::Char(value)) => return to.serialize_char(*value),
            Self::Leaf(Leaf::Word(word)) => return to.serialize_unit_variant("", 0, word),
            Self::Text(text) => return to.serialize_str(text),
            Self::Bytes(bytes) => return to.serialize_bytes(bytes),
            Self::Group(group, members) => (*group, &members[..]),
        };
        match (group, members) {
            (Group::List, _) => to.collect_seq(members),
            (Group::Map, _) => to.collect_map(members.chunks_exact(2).map(|it| (&it[0], &it[1]))),
            (Group::Struct, _) => {
                let mut fields = to.serialize_struct("", members.len())?;
                for member in members {
                    if let Self::Group(Group::Field(name), _) = member {
                        fields.serialize_field(name, member)?;
                    }
                }
                fields.end()
            }
            (Group::Text, _) => {
                let pieces =
                    members.iter().map(|it| if let Self::Text(it) = it { &**it } else { "" });
                to.serialize_str(&pieces.collect::<String>())
            }
            (Group::Field(_), [value]) => value.serialize(to),
            (Group::Variant(name), [value]) => to.serialize_newtype_variant("", 0, name, value),
            (Group::Some, [value]) => to.serialize_some(value),
            (Group::Set, [list]) => to.serialize_newtype_struct(SET_MARKER, list),
            _ => Err(ser::Error::custom("its Serialize went on after an error")),
        }
    }
}

#[test]
fn a_view_has_the_fields_that_it_would_have_as_a_state() {
    use std::collections::{HashMap, HashSet};

    #[derive(serde::Serialize)]
    enum Shape {
        Point,
        Circle(samebits::soft::F32),
        Line(f64, char),
        Box { half: (f64, i8) },
    }
    struct Spelled;
    impl Serialize for Spelled {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            to.collect_str(&format_args!("{} and {}", std::hint::black_box(1), "two"))
        }
    }
    #[derive(serde::Serialize)]
    struct World {
        shapes: [Shape; 4],
        cells: HashMap<(u8, &'static str), Option<Option<bool>>>,
        #[serde(with = "samebits::hash::set")]
        seen: Vec<(u8, u8)>,
        #[serde(with = "samebits::hash::set")]
        squads: Vec<HashSet<u32>>,
        alive: HashSet<u64>,
        rest: (u128, i128, u64, (), Vec<u8>, Spelled, &'static std::ffi::CStr),
    }
    let world = World {
        shapes: [
            Shape::Point,
            Shape::Circle(samebits::soft::F32::ONE),
            Shape::Line(-f64::NAN, 'é'),
            Shape::Box { half: (-0.0, -1) },
        ],
        cells: [((2, "b"), None), ((1, "a"), Some(None)), ((3, ""), Some(Some(true)))].into(),
        seen: vec![(9, 1), (4, 2), (200, 0)],
        squads: [70, 3, 900, 1].map(|first| (first..first + 9).collect()).into(),
        alive: (0..40).map(|id| id << 58).collect(),
        rest: (u128::MAX, i128::MIN, u64::MAX, (), vec![], Spelled, c"raw"),
    };
    let ((), marks) = super::listen(|| samebits::mark("all", || &world));
    let mark = marks.list.iter().find(|mark| !mark.is_elsewhere).unwrap();
    assert_eq!(mark.view, Frame::of(0, &world).ok());
}
