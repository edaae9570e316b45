//! Finds the instructions of a method that name another method or a type (ECMA-335, III).

use super::bytes::Bytes;
use super::metadata::Token;
use crate::program::Damage;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    Call,
    /// A call that may lead to an override, or to an interface's implementation.
    VirtualCall,
    /// The making of a delegate, a function pointer or an expression tree.
    Address,
    VirtualAddress,
    PointerCall,
    /// A static field's use or a struct's, which can start the type's own code.
    Data,
}

/// A method's instructions, from the bytes at its address (II.25.4).
pub fn code(body: &[u8]) -> Result<&[u8], Damage> {
    let mut body = Bytes(body);
    let first = body.number(1)?;
    let size = match first & 3 {
        2 => first >> 2,
        3 => {
            let words = body.number(1)? as usize >> 4;
            let rest = (words * 4).checked_sub(2).ok_or("its header is invalid")?;
            Bytes::at(body.take(rest)?, 2)?.number(4)?
        }
        _ => return Err("its header is invalid".into()),
    };
    body.take(size as usize)
}

/// Each with its offset.
pub fn uses(code: &[u8]) -> Result<Vec<(u32, Use, Token)>, Damage> {
    const SWITCH: u32 = 0x45;
    const CONSTRAINED: u32 = 0xfe16;
    let (mut rest, mut uses, mut is_constrained) = (Bytes(code), Vec::new(), false);
    while !rest.0.is_empty() {
        let offset = (code.len() - rest.0.len()) as u32;
        let opcode = match rest.number(1)? {
            0xfe => 0xfe00 | rest.number(1)?,
            opcode => opcode,
        };
        let size = operand_size(opcode);
        let size = size.ok_or_else(|| format!("{opcode:#x} at {offset:#x} is no instruction"))?;
        let operand = Bytes(rest.take(size)?).number(size.min(4))?;
        let kind = match opcode {
            SWITCH => rest.take((operand as usize).saturating_mul(4)).map(|_| None)?,
            // call and ldftn of an interface's static method, callvirt, ldvirtftn
            0x28 if is_constrained => Some(Use::VirtualCall),
            0xfe06 if is_constrained => Some(Use::VirtualAddress),
            0x6f => Some(Use::VirtualCall),
            0xfe07 => Some(Use::VirtualAddress),
            // jmp, call, newobj
            0x27 | 0x28 | 0x73 => Some(Use::Call),
            // ldtoken, ldftn
            0xd0 | 0xfe06 => Some(Use::Address),
            0x29 => Some(Use::PointerCall),
            // ldsfld, ldsflda, stsfld, box, initobj
            0x7e..=0x80 | 0x8c | 0xfe15 => Some(Use::Data),
            _ => None,
        };
        uses.extend(kind.map(|kind| (offset, kind, Token::of_operand(operand))));
        is_constrained = opcode == CONSTRAINED || (is_constrained && kind.is_none());
    }
    Ok(uses)
}

#[rustfmt::skip]
fn operand_size(opcode: u32) -> Option<usize> {
    Some(match opcode {
        0x00..=0x0d | 0x14..=0x1e | 0x25 | 0x26 | 0x2a | 0x46..=0x6e | 0x76 | 0x7a | 0x82..=0x8b
        | 0x8e | 0x90..=0xa2 | 0xb3..=0xba | 0xc3 | 0xd1..=0xdc | 0xdf | 0xe0
        | 0xfe00..=0xfe05 | 0xfe0f | 0xfe11 | 0xfe13 | 0xfe14 | 0xfe17 | 0xfe18 | 0xfe1a | 0xfe1d
        | 0xfe1e => 0,
        0x0e..=0x13 | 0x1f | 0x2b..=0x37 | 0xde | 0xfe12 | 0xfe19 => 1,
        0xfe09..=0xfe0e => 2,
        0x20 | 0x22 | 0x27..=0x29 | 0x38..=0x45 | 0x6f..=0x75 | 0x79 | 0x7b..=0x81 | 0x8c | 0x8d
        | 0x8f | 0xa3..=0xa5 | 0xc2 | 0xc6 | 0xd0 | 0xdd | 0xfe06 | 0xfe07 | 0xfe15 | 0xfe16
        | 0xfe1c => 4,
        0x21 | 0x23 => 8,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_operand_is_never_read_as_a_call() {
        let call = [0x28, 1, 0, 0, 0x0a];
        let (constant, switch) = ([0x23, 0, 0, 0], [0x45, 2, 0, 0, 0, 0, 0, 0]);
        let code = [&constant[..], &call, &switch, &call, &call].concat();
        assert!(uses(&code).ok() == Some(vec![(22, Use::Call, Token(0x0a, 1))]));
        assert!(uses(&code[..code.len() - 1]).is_err());
        assert!(uses(&[0x24]).is_err());
    }
}
