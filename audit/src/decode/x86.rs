//! x86 and x86-64, through iced-x86.

use std::sync::LazyLock;

use iced_x86::{Code, Decoder, DecoderOptions, Instruction, Mnemonic, OpKind, Register};
use samebits_harness::causes::Cause;

use super::{Origin, Reference, Scan};
use crate::kind::Kind;
use crate::program::Hit;
use crate::roles::has;

const MXCSR_DAZ: u32 = 1 << 6;
const MXCSR_FLUSH: u32 = 1 << 15 | MXCSR_DAZ;
const MXCSR_ROUNDING: u32 = 3 << 13;
const MXCSR_MASKS: u32 = 0x3f << 7;
/// How far back, in bytes, the making of a control word is looked for.
const NEAR: u64 = 64;

/// The kind and name of each suspect mnemonic, by its number.
static SUSPECTS: LazyLock<Vec<Option<(Kind, Cause, String)>>> = LazyLock::new(|| {
    let names = Mnemonic::values().map(|mnemonic| format!("{mnemonic:?}").to_lowercase());
    names.map(|name| classify(&name).map(|(kind, cause)| (kind, cause, name))).collect()
});

/// Whether each mnemonic is float arithmetic, a comparison or a conversion.
static COMPUTES: LazyLock<Vec<bool>> = LazyLock::new(|| {
    const STEMS: [&str; 11] =
        ["Add", "Sub", "Mul", "Div", "Sqrt", "Comis", "Ucomis", "Cvt", "Fld", "Fild", "Fmadd"];
    let computes = |name: String| {
        let has_stem = |stem: &&str| {
            name.starts_with(stem) || name.starts_with(&format!("V{}", stem.to_lowercase()))
        };
        // `add`, `sub`, `mul`, `mulx` and `div` are for integers.
        STEMS.iter().any(has_stem) && (name.len() > 4 || name.starts_with('F'))
    };
    Mnemonic::values().map(|mnemonic| computes(format!("{mnemonic:?}"))).collect()
});

fn classify(name: &str) -> Option<(Kind, Cause)> {
    let begins = |prefixes: &str| prefixes.split(' ').any(|prefix| name.starts_with(prefix));
    let is = |names: &str| names.split(' ').any(|listed| listed == name);
    let is_in_any_encoding = |names| has(names, name.strip_prefix('v').unwrap_or(name));
    Some(if begins("vfmadd vfmsub vfnmadd vfnmsub vfcmadd v4fmadd v4fnmadd") {
        (Kind::Fma, Cause::FmaContraction)
    } else if begins("rcp rsqrt vrcp vrsqrt pfrcp pfrsq") {
        (Kind::Estimate, Cause::Reciprocal)
    } else if is("fsin fcos fsincos fptan fpatan f2xm1 fyl2x fyl2xp1") {
        (Kind::X87Transcendental, Cause::PlatformLibm)
    } else if begins("fadd fsub fmul fdiv fiadd fisub fimul fidiv fsqrt") {
        (Kind::X87Arithmetic, Cause::ExcessPrecision)
    } else if is("ldmxcsr vldmxcsr fldcw fldenv") {
        (Kind::FpuControl, Cause::RoundingMode)
    } else if is_in_any_encoding("haddps haddpd hsubps hsubpd dpps dppd") {
        (Kind::HorizontalSum, Cause::Reassociation)
    } else if is_in_any_encoding("minps minpd minss minsd maxps maxpd maxss maxsd") {
        (Kind::MinMax, Cause::SignedZero)
    } else {
        return None;
    })
}

#[derive(Clone, Copy)]
pub struct X86 {
    pub bits: u32,
    /// Whether an immediate may be an address.
    pub absolute: bool,
    /// What `ebx` holds in the PLT of 32-bit position-independent code.
    pub got: Option<u64>,
}

impl X86 {
    /// Some compilers put tables among the code, and one byte in thirty looks like the x87's. So
    /// hits wait for the end of their run, the instructions up to the next call, jump or return,
    /// and are dropped if the run holds something that no compiler emits.
    pub fn scan(self, address: u64, code: &[u8]) -> Scan {
        let suspects = &*SUSPECTS;
        let mut decoder = Decoder::with_ip(self.bits, code, address, DecoderOptions::NONE);
        let (mut scan, mut word) = (Scan::default(), ControlWord::default());
        let (mut run, mut run_start, mut nonsense) = (Vec::<Hit>::new(), address, None);
        let (mut instruction, mut origins) = (Instruction::default(), [Origin::Unknown; 16]);
        while decoder.can_decode() {
            decoder.decode_out(&mut instruction);
            let at = instruction.ip();
            scan.computes |= COMPUTES[instruction.mnemonic() as usize];
            if let Some((kind, cause, name)) = &suspects[instruction.mnemonic() as usize] {
                let mut hit = Hit::new(at, *kind, *cause, name);
                hit.is_common = *kind == Kind::MinMax && !name.contains('p');
                if name.ends_with("mxcsr") && is_near(word.cleared, at) {
                    // samebits's guard, which has just reset the x87's control word too.
                    run.retain(|hit| hit.mnemonic != "fldcw" || !is_near(Some(hit.address), at));
                    word.cleared = None;
                    continue;
                }
                if name.ends_with("mxcsr") && is_near(word.flushed, at) {
                    hit.cause = Cause::FlushToZero;
                }
                if !(is_x87(&hit) && is_near(nonsense, at)) {
                    run.push(hit);
                }
            } else if is_nonsense(&instruction) {
                nonsense = Some(at);
            } else {
                word.follow(&instruction);
                let reference = self.reference(&instruction);
                scan.references.extend(reference);
                follow_pointers(&instruction, reference, &mut origins, &mut scan);
                if ends_run(instruction.mnemonic()) {
                    if nonsense < Some(run_start) {
                        scan.hits.append(&mut run);
                    }
                    run.clear();
                    run_start = instruction.next_ip();
                }
            }
        }
        // Code seldom runs off its end, and a table always does.
        if nonsense < Some(run_start) {
            scan.hits.extend(run.iter().filter(|hit| run_start == address || !is_x87(hit)));
        }
        scan
    }

    pub fn stub(self, address: u64, code: &[u8]) -> Option<Reference> {
        let decoder = Decoder::with_ip(self.bits, code, address, DecoderOptions::NONE);
        let is_landing = |i: &Instruction| matches!(i.code(), Code::Endbr32 | Code::Endbr64);
        let jump = decoder.into_iter().take(2).find(|instruction| !is_landing(instruction))?;
        match (jump.mnemonic(), jump.memory_base(), self.got) {
            (Mnemonic::Jmp, Register::EBX, Some(got)) => {
                let to = (got as u32).wrapping_add(jump.memory_displacement32()).into();
                Some(Reference { from: jump.ip(), to, branches: false })
            }
            (Mnemonic::Jmp, ..) => self.reference(&jump),
            _ => None,
        }
    }

    fn reference(self, instruction: &Instruction) -> Option<Reference> {
        let from = instruction.ip();
        if matches!(instruction.op0_kind(), OpKind::NearBranch32 | OpKind::NearBranch64) {
            return Some(Reference { from, to: instruction.near_branch_target(), branches: true });
        }
        let source = match instruction.mnemonic() {
            Mnemonic::Call | Mnemonic::Jmp | Mnemonic::Push => instruction.op0_kind(),
            Mnemonic::Mov | Mnemonic::Lea => instruction.op1_kind(),
            _ => return None,
        };
        let to = match (source, instruction.memory_base(), instruction.memory_index()) {
            (OpKind::Memory, Register::RIP, _) => instruction.memory_displacement64(),
            _ if !self.absolute => return None,
            (OpKind::Memory, Register::None, Register::None) => instruction.memory_displacement64(),
            (OpKind::Immediate32 | OpKind::Immediate32to64, ..) => instruction.immediate32().into(),
            _ => return None,
        };
        Some(Reference { from, to, branches: false })
    }
}

fn follow_pointers(
    instruction: &Instruction,
    reference: Option<Reference>,
    origins: &mut [Origin; 16],
    scan: &mut Scan,
) {
    use Mnemonic::{Add, Call, Cmp, Jmp, Push, Test};
    let number = |first: Register| {
        (instruction.op0_register() as usize).checked_sub(first as usize).filter(|&it| it < 16)
    };
    let register = number(Register::RAX).or(number(Register::EAX));
    let loaded = reference.map_or(Origin::Unknown, Origin::Loaded);
    match (instruction.mnemonic(), register) {
        (Call | Jmp, Some(register)) => scan.call_through(origins[register]),
        (Call | Jmp, None) if instruction.op0_kind() == OpKind::Memory => scan.call_through(loaded),
        (Add, Some(register)) => origins[register] = Origin::Sum,
        (Cmp | Test | Push, _) | (_, None) => {}
        (_, Some(register)) => origins[register] = loaded,
    }
    // What a call returns may be a pointer.
    if instruction.mnemonic() == Call {
        origins[0] = Origin::Unknown;
    }
}

fn is_near(earlier: Option<u64>, at: u64) -> bool {
    earlier.is_some_and(|earlier| at.wrapping_sub(earlier) <= NEAR)
}

fn is_x87(hit: &Hit) -> bool {
    hit.mnemonic.starts_with('f')
}

fn ends_run(mnemonic: Mnemonic) -> bool {
    use Mnemonic::{Call, Hlt, Int3, Jmp, Ret, Ud2};
    matches!(mnemonic, Call | Jmp | Ret | Ud2 | Int3 | Hlt)
}

fn is_nonsense(instruction: &Instruction) -> bool {
    use Mnemonic::*;
    match instruction.mnemonic() {
        INVALID | In | Insb | Insd | Out | Outsb | Outsd | Retf | Iretd | Int1 | Cli | Sti
        | Xlatb | Enter | Loope | Loopne | Aaa | Aas | Daa | Das | Arpl | Bound | Into => true,
        // Two bytes of zeros.
        Add => {
            instruction.code() == Code::Add_rm8_r8
                && instruction.len() == 2
                && instruction.op1_register() == Register::AL
                && matches!(instruction.memory_base(), Register::RAX | Register::EAX)
        }
        _ => false,
    }
}

/// The latest signs of what is about to be written to MXCSR.
#[derive(Default)]
struct ControlWord {
    /// Where rounding, FTZ and DAZ were all masked out, with nothing set since.
    cleared: Option<u64>,
    /// Where FTZ or DAZ was set.
    flushed: Option<u64>,
}

impl ControlWord {
    fn follow(&mut self, instruction: &Instruction) {
        use Mnemonic::{Add, And, Bts, Lea, Mov, Or, Xor};
        let mnemonic = instruction.mnemonic();
        if matches!(mnemonic, Or | Xor | Add | Bts)
            || (mnemonic == Lea && instruction.memory_index() != Register::None)
        {
            self.cleared = None;
        }
        if !matches!(mnemonic, And | Or | Mov) {
            return;
        }
        let Ok(value) = instruction.try_immediate(1) else { return };
        let is_high = (Register::AH..=Register::BH).contains(&instruction.op0_register());
        let value = (value as u32) << if is_high { 8 } else { 0 };
        // A constant in a register counts if it is a whole control word, or the bits to be set.
        let is_for_mxcsr = (value >> 16 == 0 && value & MXCSR_MASKS == MXCSR_MASKS)
            || value | MXCSR_DAZ == MXCSR_FLUSH;
        if value == !(MXCSR_FLUSH | MXCSR_ROUNDING) && mnemonic != Or {
            self.cleared = Some(instruction.ip());
        } else if value & MXCSR_FLUSH != 0 && (mnemonic == Or || (mnemonic == Mov && is_for_mxcsr))
        {
            *self = Self { cleared: None, flushed: Some(instruction.ip()) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FMULP: &[u8] = &[0xde, 0xc9];
    const RET: &[u8] = &[0xc3];

    fn found(pieces: &[&[u8]]) -> Vec<(&'static str, Cause)> {
        let scan = X86 { bits: 64, absolute: false, got: None }.scan(0x1000, &pieces.concat());
        scan.hits.iter().map(|hit| (hit.mnemonic, hit.cause)).collect()
    }

    #[test]
    fn operands_and_tables_are_not_instructions() {
        assert_eq!(found(&[FMULP, RET]), [("fmulp", Cause::ExcessPrecision)]);
        assert_eq!(found(&[&[0xb8], FMULP, FMULP, RET]), []);
        assert_eq!(found(&[RET, FMULP, &[0xff, 0xff], FMULP, &[0xff, 0xff], RET]), []);
        assert_eq!(found(&[RET, FMULP, &[0x01, 0x00]]), []);
        assert_eq!(found(&[FMULP, RET, &[0xff; 4]]).len(), 1);
    }

    #[test]
    fn a_write_that_only_clears_the_mode_is_the_guard() {
        let (fldcw, ldmxcsr): (&[u8], &[u8]) = (&[0xd9, 0x28], &[0x0f, 0xae, 0x10]);
        let clear: &[u8] = &[0x81, 0x20, 0xbf, 0x1f, 0xff, 0xff];
        let (flush, upward): (&[u8], &[u8]) = (&[0x80, 0xcc, 0x80], &[0x80, 0xcc, 0x40]);
        assert_eq!(found(&[fldcw, clear, ldmxcsr, RET]), []);
        assert_eq!(found(&[clear, flush, ldmxcsr, RET]), [("ldmxcsr", Cause::FlushToZero)]);
        assert_eq!(found(&[clear, upward, ldmxcsr, RET]), [("ldmxcsr", Cause::RoundingMode)]);
        assert_eq!(found(&[clear, ldmxcsr, ldmxcsr, RET]).len(), 1);
    }
}
