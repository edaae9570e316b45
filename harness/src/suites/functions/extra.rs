//! Listed inputs that seeded ones would never hit.
//!
//! Each function's list in each set has a digest of its own, named `FUNCTION/SET` and checked from
//! the quick tier on. So a new list only adds a line to the vector, and a released list never changes.

/// A function's name and its arguments' bits, call after call.
type List = (&'static str, &'static [u64]);

/// The sets, by name.
const SETS: &[(&str, &[List])] =
    &[("reported", REPORTED), ("hard", super::hard::LISTS), ("harder", super::hard::HARDER)];

/// Calls that have given different results on different platforms.
const REPORTED: &[List] = &[
    ("cosf", &[0x40af_eddf]),                           // 5.497787
    ("sinf", &[0x39e8_9769]),                           // 0.00044363298
    ("cos", &[0xbff9_21ff_2e48_e8a7]),                  // -1.5708
    ("powi", &[0x3fef_ffff_13ff_140b, 9182]),           // 0.9999995604090385
    ("fmaf", &[0x9700_0800, 0x1cff_f001, 0x0001_0002]), // a subnormal result
];

/// The name of each set with a list for `function`, and that list.
pub fn lists(function: &str) -> impl Iterator<Item = (&'static str, &'static [u64])> {
    SETS.iter().filter_map(move |&(set, lists)| {
        lists.iter().find(|list| list.0 == function).map(|list| (set, list.1))
    })
}

#[test]
fn every_list_is_whole_calls_of_one_known_function() {
    for (set, lists) in SETS {
        for (place, (name, words)) in lists.iter().enumerate() {
            let operation = super::operations(crate::Backend::Soft).find(|row| row.name == *name);
            assert_eq!(words.len() % operation.expect(name).parameters.len(), 0, "{name}/{set}");
            assert!(lists[..place].iter().all(|list| list.0 != *name), "{name}/{set} twice");
        }
    }
}
