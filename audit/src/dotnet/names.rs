//! What a token stands for, named as in C#: `Game.World.Body::Step`, without generic arguments.

use std::collections::HashMap;

use super::bytes::Bytes;
use super::metadata::{Metadata, Token};
use super::schema::{
    ANY_TYPE, FIELD, MEMBER_REF, METHOD_DEF, METHOD_SPEC, MODULE_REF, NESTED_CLASS, TYPE_DEF,
    TYPE_REF, TYPE_SPEC,
};
use crate::program::Damage;

const MAX_DEPTH: usize = 100;
/// By their codes in a signature, from 1.
const PRIMITIVES: [&str; 14] = [
    "void", "bool", "char", "sbyte", "byte", "short", "ushort", "int", "uint", "long", "ulong",
    "float", "double", "string",
];

/// A type, and the names of its generic arguments.
#[derive(Default)]
pub struct Type {
    pub name: String,
    pub arguments: Vec<String>,
}

/// A method or a field.
pub struct Member<'a> {
    /// Its arguments are followed by the method's.
    pub owner: Type,
    pub name: &'a str,
    /// A method's result, and then its parameters. A field has none.
    pub types: Vec<Type>,
    /// The method's row, if the token leads straight to it.
    pub definition: Option<Token>,
}

impl Member<'_> {
    pub fn path(&self) -> String {
        format!("{}::{}", self.owner.name, self.name)
    }

    /// The method whose source holds this one. Compilers move lambdas, local functions, iterators
    /// and async code to methods and classes of their own, with the origin's name in brackets.
    pub fn source_path(&self) -> String {
        let mut parts = self.owner.name.split(".<");
        let owner = parts.next().unwrap_or_default();
        let made: Vec<String> = parts.map(|part| format!("<{part}")).collect();
        let of_class = || made.iter().rev().find_map(|it| Some(origin(it)?.replace('-', ".")));
        match origin(self.name).map(Into::into).or_else(of_class) {
            Some(method) => format!("{owner}::{method}"),
            None => self.path(),
        }
    }
}

/// `Step` for `<Step>b__0` and for `<<Step>b__0>d`.
fn origin(name: &str) -> Option<&str> {
    let inner = name.strip_prefix('<')?.trim_start_matches('<');
    let mut depth = 1;
    let end = inner.find(|it| {
        depth += i32::from(it == '<') - i32::from(it == '>');
        depth == 0
    });
    Some(&inner[..end?]).filter(|it| !it.is_empty())
}

pub struct Names<'a, 'm> {
    metadata: &'m Metadata<'a>,
    /// The type around each nested one.
    outer: HashMap<Token, Token>,
    /// For each type, the first rows of its fields and of its methods.
    firsts: Vec<[u32; 2]>,
}

impl<'a, 'm> Names<'a, 'm> {
    pub fn new(metadata: &'m Metadata<'a>) -> Result<Self, Damage> {
        let pair = |row| Ok((metadata.token(row, 0)?, metadata.token(row, 1)?));
        let outer = metadata.rows(NESTED_CLASS).map(pair).collect::<Result<_, Damage>>()?;
        let firsts = |row| Ok([metadata.number(row, 4)?, metadata.number(row, 5)?]);
        let firsts = metadata.rows(TYPE_DEF).map(firsts).collect::<Result<_, Damage>>()?;
        Ok(Self { metadata, outer, firsts })
    }

    pub fn member(&self, token: Token) -> Result<Member<'a>, Damage> {
        let metadata = self.metadata;
        let (owner, name) = match token.0 {
            METHOD_SPEC => {
                let mut member = self.member(metadata.token(token, 0)?)?;
                let mut blob = metadata.blob(token, 1)?;
                blob.take(1)?;
                member.owner.arguments.extend(self.arguments(&mut blob, 0)?);
                return Ok(member);
            }
            MEMBER_REF => match metadata.token(token, 0)? {
                // A call with variable arguments.
                method @ Token(METHOD_DEF, _) => return self.member(method),
                owner => (owner, 1),
            },
            FIELD => (self.owner(token, 0), 1),
            METHOD_DEF => (self.owner(token, 1), 3),
            table => return Err(format!("a token of table {table:#04x} is no member").into()),
        };
        Ok(Member {
            name: metadata.text(token, name)?,
            types: self.signature(&mut metadata.blob(token, name + 1)?, 0)?,
            owner: self.of_type(owner)?,
            definition: (token.0 == METHOD_DEF).then_some(token),
        })
    }

    fn owner(&self, member: Token, list: usize) -> Token {
        Token(TYPE_DEF, self.firsts.partition_point(|first| first[list] <= member.1) as u32)
    }

    pub fn of_type(&self, token: Token) -> Result<Type, Damage> {
        match token.0 {
            TYPE_SPEC => self.read_type(&mut self.metadata.blob(token, 0)?, 0),
            MODULE_REF => Ok(Type { name: "<Module>".into(), ..Type::default() }),
            _ => Ok(Type { name: self.type_name(token, 0)?, ..Type::default() }),
        }
    }

    fn type_name(&self, token: Token, depth: usize) -> Result<String, Damage> {
        let outer = match token.0 {
            TYPE_DEF => self.outer.get(&token).copied(),
            TYPE_REF => Some(self.metadata.token(token, 0)?).filter(|it| it.0 == TYPE_REF),
            table => return Err(format!("a token of table {table:#04x} is no type").into()),
        };
        let scope = match outer {
            Some(outer) => self.type_name(outer, deeper(depth)?)?,
            None => self.metadata.text(token, 2)?.into(),
        };
        let name = self.metadata.text(token, 1)?;
        let arity = name.rsplit_once('`').filter(|(_, count)| count.parse::<u16>().is_ok());
        let name = arity.map_or(name, |(name, _)| name);
        Ok(if scope.is_empty() { name.into() } else { format!("{scope}.{name}") })
    }

    /// II.23.2.1 to II.23.2.4.
    fn signature(&self, blob: &mut Bytes, depth: usize) -> Result<Vec<Type>, Damage> {
        const OF_FIELD: u32 = 0x06;
        const GENERIC: u32 = 0x10;
        let convention = blob.number(1)?;
        if convention == OF_FIELD {
            return Ok(Vec::new());
        } else if convention & GENERIC != 0 {
            blob.unsigned()?;
        }
        (0..=blob.unsigned()?).map(|_| self.read_type(blob, depth)).collect()
    }

    fn arguments(&self, blob: &mut Bytes, depth: usize) -> Result<Vec<String>, Damage> {
        (0..blob.unsigned()?).map(|_| Ok(self.read_type(blob, depth)?.name)).collect()
    }

    /// II.23.2.12. An array, a pointer or a reference goes by the name of its element.
    fn read_type(&self, blob: &mut Bytes, depth: usize) -> Result<Type, Damage> {
        let depth = deeper(depth)?;
        let name = match blob.number(1)? {
            code @ 0x01..=0x0e => PRIMITIVES[code as usize - 1].into(),
            0x16 | 0x1c => "object".into(),
            0x18 => "nint".into(),
            0x19 => "nuint".into(),
            // A pointer, a reference, a plain array, the start of variable arguments, `fixed`.
            0x0f | 0x10 | 0x1d | 0x41 | 0x45 => return self.read_type(blob, depth),
            // A struct, a class.
            0x11 | 0x12 => self.type_name(Token::of_index(blob.unsigned()?, ANY_TYPE)?, 0)?,
            // A generic parameter.
            0x13 | 0x1e => blob.unsigned().map(|_| "T".into())?,
            // An array with a rank, sizes and lower bounds.
            0x14 => {
                let element = self.read_type(blob, depth)?;
                blob.unsigned()?;
                for _ in 0..2 {
                    (0..blob.unsigned()?).try_for_each(|_| blob.unsigned().map(drop))?;
                }
                return Ok(element);
            }
            0x15 => {
                let name = self.read_type(blob, depth)?.name;
                return Ok(Type { name, arguments: self.arguments(blob, depth)? });
            }
            0x1b => self.signature(blob, depth).map(|_| "delegate*".into())?,
            // A modifier.
            0x1f | 0x20 => return blob.unsigned().and_then(|_| self.read_type(blob, depth)),
            code => return Err(format!("{code:#04x} is no type in a signature").into()),
        };
        Ok(Type { name, ..Type::default() })
    }
}

fn deeper(depth: usize) -> Result<usize, Damage> {
    match depth < MAX_DEPTH {
        true => Ok(depth + 1),
        false => Err(format!("types nest deeper than the limit of {MAX_DEPTH}").into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compilers_method_goes_by_its_source() {
        for (owner, name, wanted) in [
            ("A.B", "Step", "A.B::Step"),
            ("A.B.<>c", "<Step>b__0_0", "A.B::Step"),
            ("A.B.<>c", "<.cctor>b__0_0", "A.B::.cctor"),
            ("A.B.<>c.<<Step>b__0_0>d", "MoveNext", "A.B::Step"),
            ("A.B.<Step>c__Iterator0.<Step>c__AnonStorey1", "<>m__0", "A.B::Step"),
            ("A.B.<A-IWalk<T>-Walk>d__3", "MoveNext", "A.B::A.IWalk<T>.Walk"),
            ("Program", "<<Main>$>g__Local|0_0", "Program::Main"),
            ("<Module>", "sinf", "<Module>::sinf"),
        ] {
            let owner = Type { name: owner.into(), ..Type::default() };
            let member = Member { owner, name, types: Vec::new(), definition: None };
            assert_eq!(member.source_path(), wanted);
        }
    }
}
