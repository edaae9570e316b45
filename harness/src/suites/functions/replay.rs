//! Repeats a function's calls beside the soft backend, to find the first wrong one.

use super::digests::Results;
use super::inputs::Inputs;
use super::{Arguments, Operation, Type, batch, extra};
use crate::{Call, Diagnosis, FunctionDifference, Value};

/// Adds the first wrong call to each difference. Gives a diagnosis where the probes have no say.
pub fn explain(
    table: &[Operation],
    kernels: batch::Kernels,
    soft: &[Operation],
    differences: &mut [FunctionDifference],
) -> Option<Diagnosis> {
    let mut soft_disagrees = false;
    for difference in differences.iter_mut() {
        let (name, set) = difference.function.split_once('/').unwrap_or((&difference.function, ""));
        let Some((tested, reference)) = table.iter().zip(soft).find(|(row, _)| row.name == name)
        else {
            continue;
        };
        let (mut results, mut first) = (Results::new(reference), None);
        let in_slices =
            (set == batch::SET).then(|| batch::results(tested, kernels, difference.calls));
        for (index, arguments) in (0..difference.calls).zip(calls(reference, set)) {
            let expected = results.add(&arguments);
            first = first.or_else(|| {
                let actual = match &in_slices {
                    Some(all) => all[index as usize],
                    None => (tested.function)(&arguments),
                };
                wrong_call(tested, index, &arguments, expected, actual)
            });
        }
        if results.hash() == difference.expected {
            difference.call = first;
        } else {
            soft_disagrees = true;
        }
    }
    if soft_disagrees {
        return Some(Diagnosis::SoftDisagrees);
    }
    differences.iter().all(|found| found.call.is_none()).then_some(Diagnosis::NotRepeatable)
}

/// The arguments of the listed `set`, or else the seeded ones.
fn calls<'a>(operation: &'a Operation, set: &str) -> Box<dyn Iterator<Item = Arguments> + 'a> {
    if let Some((_, words)) = extra::lists(operation.name).find(|list| list.0 == set) {
        let calls = words.chunks_exact(operation.parameters.len());
        return Box::new(calls.map(|arguments| operation.pad(arguments)));
    }
    let mut inputs = Inputs::new(operation);
    Box::new(std::iter::repeat_with(move || inputs.next_call()))
}

fn wrong_call(
    tested: &Operation,
    index: u64,
    arguments: &Arguments,
    expected: [u64; 2],
    actual: [u64; 2],
) -> Option<Call> {
    (actual != expected).then(|| Call {
        index,
        arguments: values(tested.parameters, arguments),
        expected: values(tested.results, &expected),
        actual: values(tested.results, &actual),
    })
}

fn values(types: &[Type], words: &[u64]) -> Vec<Value> {
    let value = |(of, &word): (&Type, &u64)| match of {
        Type::F32 => Value::F32(word as u32),
        Type::F64 => Value::F64(word),
        _ => Value::Integer((word as i64).into()),
    };
    types.iter().zip(words).map(value).collect()
}
