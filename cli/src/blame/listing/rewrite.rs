//! Replacements for single instructions of x86-64 and AArch64. They change no other register and no flag.

use super::{Edits, Instruction, Listing, Processor};

impl Listing {
    /// For each fused instruction, code that rounds the product first.
    pub fn unfused(&self) -> Edits {
        let width = if self.lines.iter().any(|line| line.contains("%zmm")) { 'z' } else { 'y' };
        let edit = |it: Instruction| match self.processor {
            Processor::X86 => Some((it.place, unfused_on_x86(&it, width)?)),
            Processor::Arm64 => Some((it.place, out_of_line(it.place, &unfused_on_arm(&it)?))),
            Processor::Other => None,
        };
        self.instructions().filter_map(edit).collect()
    }

    /// For each instruction or call with one of these names, code that then spoils its result. If the
    /// states stay as they were, they do not depend on it.
    pub fn spoilt(&self, names: &[&str]) -> Edits {
        let edit = |it: Instruction| {
            let is_named = |name: &&str| match it.callee() {
                Some(callee) => callee == *name,
                None => {
                    it.mnemonic.trim_start_matches('v').starts_with(name.trim_start_matches('v'))
                }
            };
            let line = names.iter().any(is_named).then(|| &self.lines[it.place])?;
            let spoiler = match (self.processor, it.callee()) {
                (Processor::X86, Some(_)) => "pcmpeqd %xmm0, %xmm0\nxorl $0x1555, %eax".into(),
                (Processor::X86, None) if it.mnemonic.starts_with('f') => "fchs".into(),
                (Processor::X86, None) => {
                    format!("pcmpeqd %xmm{0}, %xmm{0}", register(it.operands.last()?)?)
                }
                (Processor::Arm64, Some(_)) => "movi v0.16b, #255\neor w0, w0, #0x55555555".into(),
                (Processor::Arm64, None) => {
                    format!("movi v{}.16b, #255", register(it.operands.first()?)?)
                }
                (Processor::Other, _) => return None,
            };
            let code = format!("{line}\n{spoiler}");
            let is_arm = self.processor == Processor::Arm64;
            Some((it.place, if is_arm { out_of_line(it.place, &code) } else { code }))
        };
        self.instructions().filter_map(edit).collect()
    }
}

/// Arm's jump tables and short branches have no room for a function to grow.
fn out_of_line(place: usize, code: &str) -> String {
    format!(
        "b .Lout{place}\n.Lback{place}:\n.subsection 1\n.Lout{place}:\n{code}\nb .Lback{place}\n.subsection 0"
    )
}

/// The number of a vector register, as in `%xmm3`, `s3` or `v3.4s`.
fn register(operand: &str) -> Option<u32> {
    let name = operand.split('.').next()?;
    let on_x86 = name.strip_prefix('%').and_then(|it| it.get(1..)?.strip_prefix("mm"));
    on_x86.or(name.strip_prefix(['h', 's', 'd', 'v']))?.parse().ok()
}

fn spare_registers(it: &Instruction) -> impl Iterator<Item = u32> {
    (0..16).filter(|&spare| it.operands.iter().all(|operand| register(operand) != Some(spare)))
}

/// The instruction itself then adds the rounded product, times one, with whatever signs it had.
fn unfused_on_x86(it: &Instruction, width: char) -> Option<String> {
    /// Past the red zone, with room for two registers and a number.
    const ROOM: u32 = 128 + 2 * 64 + 16;
    let stem = it.mnemonic.trim_end_matches(char::is_alphabetic).trim_end_matches(char::is_numeric);
    let (order, shape) = it.mnemonic[stem.len()..].split_at_checked(3)?;
    let &[third, second, first] = &it.operands[..] else { return None };
    if !["vfm", "vfnm"].iter().any(|it| stem.starts_with(it)) || first.contains('{') {
        return None;
    }
    let third = match third.split_once("(%rsp") {
        Some(("", rest)) => format!("{ROOM}(%rsp{rest}"),
        Some((offset, rest)) => format!("{offset}+{ROOM}(%rsp{rest}"),
        None => third.into(),
    };
    let (a, b, addend) = match order {
        "132" => (&*third, first, second),
        "213" => (second, first, &*third),
        "231" => (&*third, second, first),
        _ => return None,
    };
    let mut spare = spare_registers(it);
    let (product, one, kind) = (spare.next()?, spare.next()?, first.get(..4)?);
    let (low, high) = match shape {
        "ss" | "ps" => (0x3f80_0000, 0x3f80_0000),
        "sd" | "pd" => (0, 0x3ff0_0000),
        _ => return None,
    };
    let spread = if kind == "%xmm" { "vmovddup" } else { "vbroadcastsd" };
    Some(format!(
        "leaq -{ROOM}(%rsp), %rsp
        vmovups %{width}mm{product}, (%rsp)
        vmovups %{width}mm{one}, 64(%rsp)
        movl ${low}, 128(%rsp)
        movl ${high}, 132(%rsp)
        {spread} 128(%rsp), {kind}{one}
        vmul{shape} {a}, {b}, {kind}{product}
        {stem}213{shape} {addend}, {kind}{one}, {kind}{product}
        vmovaps {kind}{product}, {first}
        vmovups (%rsp), %{width}mm{product}
        vmovups 64(%rsp), %{width}mm{one}
        leaq {ROOM}(%rsp), %rsp"
    ))
}

fn unfused_on_arm(it: &Instruction) -> Option<String> {
    let (&[result, a, b, ref rest @ ..], spare) = (&it.operands[..], spare_registers(it).next()?)
    else {
        return None;
    };
    let product = result.replacen(&register(result)?.to_string(), &spare.to_string(), 1);
    let multiply = |mnemonic| format!("{mnemonic} {product}, {a}, {b}");
    let code = match (it.mnemonic, rest) {
        ("fmadd", [c]) => format!("{}\nfadd {result}, {c}, {product}", multiply("fmul")),
        ("fmsub", [c]) => format!("{}\nfsub {result}, {c}, {product}", multiply("fmul")),
        ("fnmsub", [c]) => format!("{}\nfsub {result}, {product}, {c}", multiply("fmul")),
        ("fnmadd", [c]) => format!("{}\nfsub {result}, {product}, {c}", multiply("fnmul")),
        ("fmla", []) => format!("{}\nfadd {result}, {result}, {product}", multiply("fmul")),
        ("fmls", []) => format!("{}\nfsub {result}, {result}, {product}", multiply("fmul")),
        // Adding to -0 changes nothing.
        ("fcmla", [turn]) => format!(
            "movi v{spare}.16b, #0\nfneg {product}, {product}\n{}, {turn}\nfadd {result}, {result}, {product}",
            multiply("fcmla")
        ),
        _ => return None,
    };
    Some(format!("str q{spare}, [sp, #-16]!\n{code}\nldr q{spare}, [sp], #16"))
}
