//! The x86 extensions that flags can ask for. A program that happens not to use one would run on a
//! CPU that lacks it, so the program reports both what it was built for and what CPUID says.

/// The CPUID leaves that the program prints. The first of each range gives the highest there is.
pub const LEAVES: [u32; 5] = [0, 1, 7, 0x8000_0000, 0x8000_0001];

const EBX: usize = 1;
const ECX: usize = 2;
const EDX: usize = 3;

/// rustc's name, with the leaf, register and bit.
const EXTENSIONS: &[(&str, u32, usize, u32)] = &[
    ("sse3", 1, ECX, 0),
    ("ssse3", 1, ECX, 9),
    ("fma", 1, ECX, 12),
    ("sse4.1", 1, ECX, 19),
    ("sse4.2", 1, ECX, 20),
    ("avx", 1, ECX, 28),
    ("f16c", 1, ECX, 29),
    ("avx2", 7, EBX, 5),
    ("bmi2", 7, EBX, 8),
    ("avx512f", 7, EBX, 16),
    ("avx512dq", 7, EBX, 17),
    ("avx512er", 7, EBX, 27),
    ("avx512bw", 7, EBX, 30),
    ("avx512vl", 7, EBX, 31),
    ("avx512vbmi", 7, ECX, 1),
    ("avx512fp16", 7, EDX, 23),
    ("sse4a", 0x8000_0001, ECX, 6),
    ("xop", 0x8000_0001, ECX, 11),
    ("fma4", 0x8000_0001, ECX, 16),
];

/// C statements that print each extension in use.
pub fn needs_in_c() -> String {
    let statement = |(name, ..): &(&str, _, _, _)| {
        let symbol = name.to_uppercase().replace('.', "_");
        format!("#ifdef __{symbol}__\nputs(\"needs-{name}\");\n#endif\n")
    };
    EXTENSIONS.iter().map(statement).collect()
}

/// The elements of a Rust array of the extensions in use.
pub fn needs_in_rust() -> String {
    let element =
        |(name, ..): &(&str, _, _, _)| format!("#[cfg(target_feature = {name:?})] {name:?},");
    EXTENSIONS.iter().map(element).collect()
}

/// Those that are needed and absent. `leaves` has the four registers of each of [`LEAVES`].
pub fn lacking(is_needed: impl Fn(&str) -> bool, leaves: &[Vec<u64>]) -> Vec<&'static str> {
    let read = |leaf: u32, register: usize| {
        leaves.get(LEAVES.iter().position(|&known| known == leaf)?)?.get(register).copied()
    };
    let has = |leaf: u32, register, bit: u32| {
        Some(read(leaf & 0x8000_0000, 0)? >= leaf.into() && read(leaf, register)? >> bit & 1 == 1)
    };
    (EXTENSIONS.iter())
        .filter(|&&(name, leaf, register, bit)| {
            is_needed(name) && has(leaf, register, bit) == Some(false)
        })
        .map(|extension| extension.0)
        .collect()
}

#[test]
fn a_leaf_past_the_highest_has_no_extensions() {
    let all = u64::from(u32::MAX);
    let leaves = |highest| [vec![highest, 0, 0, 0], vec![all; 4], vec![all; 4]];
    let is_needed = |name: &str| name == "fma" || name == "avx2";
    assert_eq!(lacking(is_needed, &leaves(7)), [""; 0]);
    assert_eq!(lacking(is_needed, &leaves(5)), ["avx2"]);
}
