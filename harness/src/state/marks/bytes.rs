//! Marks on their way from another process of the same release.

use std::collections::BTreeMap;

use samebits_vectors::Value;
use serde::{Deserialize, Serialize};

use super::{Mark, Marks};
use crate::state::Frame;

const MOST_BYTES: usize = 1 << 30;

#[derive(Serialize, Deserialize)]
enum Leaf {
    F32(u32),
    F64(u64),
    Integer(i128),
    Word(String),
}

type Fields = Vec<(String, Leaf)>;
type Sent = (Vec<(String, bool, u64, Option<Fields>)>, BTreeMap<String, String>, Option<String>);

impl Marks {
    /// For [`from_bytes`](Self::from_bytes).
    pub fn into_bytes(self) -> Vec<u8> {
        let leaf = |value: &Value| match *value {
            Value::F32(bits) => Leaf::F32(bits),
            Value::F64(bits) => Leaf::F64(bits),
            Value::Integer(integer) => Leaf::Integer(integer),
            _ => Leaf::Word(value.to_string()),
        };
        let fields = |view: Frame| view.fields().map(|it| (it.0.into(), leaf(it.1))).collect();
        let mark = |it: Mark| (it.stage, it.is_elsewhere, it.hash, it.view.map(fields));
        let sent: Sent = (self.list.into_iter().map(mark).collect(), self.faults, self.failure);
        let bytes = postcard::to_allocvec(&sent).expect("marks are plain data");
        miniz_oxide::deflate::compress_to_vec(&bytes, 1)
    }

    /// Bytes that cannot be read give [`failed`](Self::failed) marks.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, MOST_BYTES).ok();
        let sent = bytes.and_then(|bytes| postcard::from_bytes::<Sent>(&bytes).ok());
        let Some((list, faults, failure)) = sent else {
            return Self::failed("the run's answer is damaged");
        };
        let value = |leaf| match leaf {
            Leaf::F32(bits) => Value::F32(bits),
            Leaf::F64(bits) => Value::F64(bits),
            Leaf::Integer(integer) => Value::Integer(integer),
            Leaf::Word(word) => Value::Word(word),
        };
        let frame =
            |all: Fields| Frame::from_fields(0, all.into_iter().map(|it| (it.0, value(it.1))));
        let mark = |(stage, is_elsewhere, hash, view): (_, _, _, Option<Fields>)| Mark {
            stage,
            is_elsewhere,
            hash,
            view: view.map(frame),
        };
        Self { list: list.into_iter().map(mark).collect(), faults, failure, ..Self::default() }
    }
}
