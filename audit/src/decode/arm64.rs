//! AArch64, through disarm64.

use disarm64::InsnOpcode;
use disarm64::decoder::{self, InsnId};
use samebits_harness::causes::Cause;

use super::{Origin, Reference, Scan};
use crate::kind::Kind;
use crate::program::Hit;

/// `msr fpcr, x0`.
const WRITE_FPCR: u32 = 0xd51b_4400;
const FPCR_FLUSH: u64 = 1 << 24;
/// Rounding, flush-to-zero, default NaN and flushed inputs.
const FPCR_MODE: u64 = 0xf << 22 | 1;

/// What is known of a register. It follows the order of the code, not its branches.
#[derive(Clone, Copy, Default, PartialEq)]
enum Value {
    #[default]
    Unknown,
    Constant(u64),
    Page(u64),
    /// Something that was masked with these bits.
    Masked(u64),
    FlushSet,
}

impl Value {
    /// The bits that may be set.
    fn mask(self) -> u64 {
        match self {
            Self::Constant(bits) | Self::Masked(bits) => bits,
            _ => u64::MAX,
        }
    }
}

fn classify(mnemonic: &str) -> Option<(Kind, Cause)> {
    const FUSED: [&str; 12] = [
        "fmad", "fmsb", "fmsub", "fmla", "fmls", "fnma", "fnml", "fnms", "fcmla", "fmmla", "fmop",
        "ftmad",
    ];
    let name = mnemonic.strip_prefix('b').unwrap_or(mnemonic);
    if !name.starts_with('f') {
        None
    } else if matches!(name, "frecpe" | "frecps" | "frsqrte" | "frsqrts") {
        Some((Kind::Estimate, Cause::Reciprocal))
    } else if matches!(name, "faddp" | "faddv") {
        Some((Kind::HorizontalSum, Cause::Reassociation))
    } else if name.starts_with("fmin") || name.starts_with("fmax") {
        Some((Kind::MinMax, Cause::SignedZero))
    } else {
        let fuses = FUSED.iter().any(|prefix| name.starts_with(prefix));
        fuses.then_some((Kind::Fma, Cause::FmaContraction))
    }
}

fn words(address: u64, code: &[u8]) -> impl Iterator<Item = (u64, u32)> {
    let words = code.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
    (0..).map(move |index: u64| address.wrapping_add(4 * index)).zip(words)
}

fn field(word: u32, lowest: u32, width: u32) -> u64 {
    u64::from(word >> lowest) & ((1 << width) - 1)
}

fn signed(value: u64, width: u32) -> u64 {
    ((value << (64 - width)) as i64 >> (64 - width)) as u64
}

/// The operand of `and` or `orr` with an immediate, if it is one run of ones.
fn logical_immediate(word: u32) -> u64 {
    let ones = u64::MAX >> (63 - field(word, 10, 6));
    let rotation = field(word, 16, 6) as u32;
    match field(word, 22, 1) {
        1 => ones.rotate_right(rotation),
        _ => (ones as u32).rotate_right(rotation).into(),
    }
}

pub fn scan(address: u64, code: &[u8]) -> Scan {
    use Value::{Constant, FlushSet, Masked, Page, Unknown};
    let mut scan = Scan::default();
    let (mut registers, mut origins) = ([Unknown; 32], [Origin::Unknown; 32]);
    for (at, word) in words(address, code) {
        let Some(instruction) = decoder::decode(word) else { continue };
        let mnemonic = instruction.definition().mnemonic;
        let [target, first, second] = [0, 5, 16].map(|lowest| field(word, lowest, 5) as usize);
        scan.computes |= mnemonic.starts_with('f') && mnemonic != "fmov";
        if mnemonic.starts_with("blr") || mnemonic == "br" || mnemonic.starts_with("bra") {
            scan.call_through(origins[first]);
            origins[0] = Origin::Unknown;
            continue;
        }
        if let Some((kind, cause)) = classify(mnemonic) {
            // The scalar form adds two lanes, which have only one sum.
            let is_common = mnemonic == "faddp" && field(word, 28, 1) == 1;
            scan.hits.push(Hit { is_common, ..Hit::new(at, kind, cause, mnemonic) });
            continue;
        }
        if word & !31 == WRITE_FPCR {
            let cause = match registers[target] {
                // samebits's guard.
                Masked(mask) if mask & FPCR_MODE == 0 => continue,
                FlushSet => Cause::FlushToZero,
                Constant(value) if value & FPCR_FLUSH != 0 => Cause::FlushToZero,
                _ => Cause::RoundingMode,
            };
            scan.hits.push(Hit::new(at, Kind::FpuControl, cause, "msr fpcr"));
            continue;
        }

        let mut refer = |to, branches| scan.references.push(Reference { from: at, to, branches });
        let relative = |lowest, width| signed(field(word, lowest, width), width) << 2;
        let split_offset = relative(5, 19) | field(word, 29, 2);
        let shift = 16 * field(word, 21, 2);
        let piece = field(word, 5, 16) << shift;
        let is_unshifted = field(word, 10, 6) == 0;
        let mut result = Unknown;
        match (instruction.id(), mnemonic, registers[first], registers[second]) {
            (InsnId::B_ADDR_PCREL26 | InsnId::BL_ADDR_PCREL26, ..) => {
                refer(at.wrapping_add(relative(0, 26)), true);
                origins[0] = Origin::Unknown;
                continue;
            }
            (InsnId::B_C_ADDR_PCREL19, ..) | (_, "cbz" | "cbnz", ..) => {
                refer(at.wrapping_add(relative(5, 19)), true);
                continue;
            }
            (InsnId::ADR_Rd_ADDR_PCREL21, ..) => refer(at.wrapping_add(split_offset), false),
            (InsnId::ADRP_Rd_ADDR_ADRP, ..) => {
                result = Page((at & !0xfff).wrapping_add(split_offset << 12));
            }
            (InsnId::ADD_Rd_SP_Rn_SP_AIMM, _, Page(page), _) => {
                refer(page.wrapping_add(field(word, 10, 12)), false);
            }
            (InsnId::LDR_Rt_ADDR_UIMM12, _, Page(page), _) => {
                refer(page.wrapping_add(field(word, 10, 12) << field(word, 30, 2)), false);
            }
            (InsnId::ORR_Rd_SP_Rn_LIMM, ..) if logical_immediate(word) & FPCR_FLUSH != 0 => {
                result = FlushSet;
            }
            (_, "movz", ..) => result = Constant(piece),
            (_, "movn", ..) => result = Constant(!piece),
            (_, "movk", ..) => {
                if let Constant(value) = registers[target] {
                    result = Constant(value & !(0xffff << shift) | piece);
                }
            }
            (InsnId::AND_Rd_SP_Rn_LIMM, _, value, _) => {
                result = Masked(value.mask() & logical_immediate(word));
            }
            (InsnId::AND_Rd_Rn_Rm_SFT, _, a, b) if is_unshifted => {
                result = Masked(a.mask() & b.mask())
            }
            (InsnId::BIC_Rd_Rn_Rm_SFT, _, value, Constant(bits)) if is_unshifted => {
                result = Masked(value.mask() & !bits);
            }
            // Most others that have a register in this field write to it.
            _ if mnemonic.starts_with("st") || mnemonic.starts_with('f') => continue,
            _ => {}
        }
        registers[target] = result;
        origins[target] = match scan.references.last() {
            Some(&load) if load.from == at => Origin::Loaded(load),
            _ if mnemonic == "add" => Origin::Sum,
            _ => Origin::Unknown,
        };
    }
    scan
}

/// A stub is `b`, or `adrp` and `ldr` and then `br`, with perhaps a landing pad and an `add`.
pub fn stub(address: u64, code: &[u8]) -> Option<Reference> {
    for (index, (_, word)) in words(address, code).take(5).enumerate() {
        match decoder::decode(word)?.definition().mnemonic {
            "hint" | "bti" | "adrp" | "ldr" | "add" => {}
            "b" if index > 0 => return None,
            "b" | "br" => return scan(address, &code[..4 * index + 4]).references.first().copied(),
            _ => return None,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn causes(words: &[u32]) -> Vec<Cause> {
        let code: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        scan(0, &code).hits.iter().map(|hit| hit.cause).collect()
    }

    #[test]
    fn a_write_that_only_clears_the_mode_is_the_guard() {
        // On x8: `and` with !1, `and` with !0x3c00000, `orr` with 1 << 24, `orr` with 1 << 22.
        let (low, high, flush, upward) = (0x927f_f908, 0x9266_ed08, 0xb268_0108, 0xb26a_0108);
        let write = WRITE_FPCR | 8;
        assert_eq!(causes(&[low, high, write]), []);
        assert_eq!(causes(&[low, write]), [Cause::RoundingMode]);
        assert_eq!(causes(&[low, high, flush, write]), [Cause::FlushToZero]);
        assert_eq!(causes(&[low, high, upward, write]), [Cause::RoundingMode]);
    }
}
