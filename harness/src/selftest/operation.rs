//! One row of the table of operations, on the inputs of the `functions` suite.

use std::fmt::Write;
use std::ops::ControlFlow;

use samebits::{F32, F64, soft};

use super::check::{Search, Subject};
use crate::suites::functions::{Inputs, Operation, Results, Type, table};

/// The soft backend is tens of times slower than the hardware.
const SEARCH_STRIDE: usize = 16;

/// The names of the operations that a game carries, in `f32` and `f64`. All of them, with their
/// exact paths, would be too large.
const NAMES: [[&str; 2]; 20] = [
    ["addf", "add"],
    ["subf", "sub"],
    ["mulf", "mul"],
    ["divf", "div"],
    ["fmaf", "fma"],
    ["sqrtf", "sqrt"],
    ["fmodf", "fmod"],
    ["floorf", "floor"],
    ["roundf", "round"],
    ["fminf", "fmin"],
    ["ltf", "lt"],
    ["sinf", "sin"],
    ["cosf", "cos"],
    ["atan2f", "atan2"],
    ["expf", "exp"],
    ["logf", "log"],
    ["powf", "pow"],
    ["f32_from_f64", "f64_from_f32"],
    ["f32_from_i64", "f64_from_i64"],
    ["f32_to_i32", "f64_to_i32"],
];

/// Each operation on the hardware and on the soft backend.
type Rows = [[Operation; 2]; NAMES.len()];

static SINGLE_ROWS: Rows = pick(0, table::<F32>(), table::<soft::F32>());
static DOUBLE_ROWS: Rows = pick(1, table::<F64>(), table::<soft::F64>());

/// Runs in the compiler, so that the linker never sees the other rows.
const fn pick(column: usize, hardware: &[Operation], soft: &[Operation]) -> Rows {
    let mut rows = [[hardware[0], soft[0]]; NAMES.len()];
    let mut picked = 0;
    while picked < NAMES.len() {
        let mut place = 0;
        while !is_same(hardware[place].name().as_bytes(), NAMES[picked][column].as_bytes()) {
            place += 1;
        }
        rows[picked] = [hardware[place], soft[place]];
        picked += 1;
    }
    rows
}

const fn is_same(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) => *x == *y && is_same(a, b),
        _ => a.is_empty() && b.is_empty(),
    }
}

pub struct Calls {
    tested: &'static Operation,
    reference: &'static Operation,
    inputs: Inputs,
    results: Results<'static>,
    count: u64,
}

impl Calls {
    pub fn of(name: &str) -> Option<Self> {
        let mut rows = SINGLE_ROWS.iter().chain(&DOUBLE_ROWS);
        let [tested, reference] = rows.find(|[row, _]| row.name() == name)?;
        Some(Self::new(tested, reference))
    }

    pub fn new(tested: &'static Operation, reference: &'static Operation) -> Self {
        let (inputs, results) = (Inputs::new(reference), Results::new(tested));
        Self { tested, reference, inputs, results, count: 0 }
    }
}

impl Subject for Calls {
    fn stride(&self) -> u64 {
        200
    }

    fn advance_to(&mut self, count: u64) -> Result<u64, String> {
        while self.count < count {
            self.results.add(&self.inputs.next_call());
            self.count += 1;
        }
        Ok(self.results.hash())
    }

    fn describe(&self, good: Option<u64>, bad: u64) -> String {
        format!("a wrong result among calls {} to {bad}", good.unwrap_or(0) + 1)
    }

    fn search(&self, bad: u64) -> Option<Search> {
        let (tested, reference) = (self.tested, self.reference);
        let (mut inputs, mut remaining) = (Inputs::new(reference), 0..bad);
        Some(Box::new(move || {
            for _ in remaining.by_ref().take(SEARCH_STRIDE) {
                let arguments = &inputs.next_call()[..reference.parameters().len()];
                let (expected, actual) = (reference.call(arguments), tested.call(arguments));
                if expected != actual {
                    return ControlFlow::Break(Some(format!(
                        "{}({}) gave {}, not {}",
                        reference.name(),
                        spell(reference.parameters(), arguments),
                        spell(reference.results(), &actual),
                        spell(reference.results(), &expected),
                    )));
                }
            }
            if remaining.is_empty() { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
        }))
    }
}

/// Floats as their bits, which `samebits eval --bits` takes.
fn spell(types: &[Type], words: &[u64]) -> String {
    let mut text = String::new();
    for (of, &word) in types.iter().zip(words) {
        text += if text.is_empty() { "" } else { ", " };
        // Writing to a string cannot fail.
        let _ = match of {
            Type::F32 => write!(text, "{word:#010x}"),
            Type::F64 => write!(text, "{word:#018x}"),
            Type::U64 => write!(text, "{word}"),
            Type::I32 | Type::I64 => write!(text, "{}", word as i64),
        };
    }
    text
}
