//! Turns an assembly's methods into functions that refer to each other.
//!
//! Where a token names no single method, the reference goes to an import that stands for all that
//! it may mean: the overloads of a name, the overrides of a method, or the code that a type runs
//! unasked. Assemblies that are audited together are joined by the names of their imports.

use std::collections::{BTreeSet, HashMap};

use super::il::Use;
use super::metadata::{Metadata, Token};
use super::names::{Member, Names, Type};
use super::schema::{ANY_TYPE, ASSEMBLY_REF, IMPL_MAP, METHOD_DEF, METHOD_IMPL, MODULE_REF};
use super::varying;
use crate::program::{Damage, Function, Id, Program};
use crate::roles::{self, Role, has};

const ACCESS: u32 = 0x07;
const PROTECTED: u32 = 0x04;
const VIRTUAL: u32 = 0x40;
/// The virtual methods that .NET or Unity calls in an object that it is handed.
const CALLED_BACK: &str = "Compare CompareTo Equals GetHashCode ToString GetEnumerator MoveNext \
    get_Current Dispose Execute";
/// A method of another assembly may call what it is given as one of these.
const CALLABLE: &str = "Action Func Predicate Comparison Converter IComparer IEqualityComparer \
    IEnumerable IEnumerator delegate*";

pub struct Calls<'a, 'm> {
    metadata: &'m Metadata<'a>,
    pub names: Names<'a, 'm>,
    /// The methods in the order of their rows, and then the imports.
    pub functions: Vec<Function>,
    imports: HashMap<(String, Role), Id>,
    /// The C function behind each P/Invoke of one that matters.
    natives: HashMap<Token, Id>,
    /// The libraries that its P/Invokes lead to, but for math functions.
    pub libraries: BTreeSet<&'a str>,
    /// What each use of a token refers to, and whether it calls through a pointer.
    known: HashMap<(Use, Token), (Vec<Id>, bool)>,
}

/// A method's addresses count from its row.
pub fn address(method: Token, offset: u32) -> u64 {
    u64::from(method.1) << 32 | u64::from(offset)
}

/// The uses of a method by others, but for the lambdas and iterators that share its name.
pub fn callers(program: &Program, referrers: &[Vec<(u64, Id)>], id: Id) -> Vec<(u64, Id)> {
    let functions = &program.functions;
    // A call in a generic class goes through the import of the method's name.
    let through = |direct: &(u64, Id)| match functions[direct.1].imported {
        true if functions[direct.1].name == functions[id].name => referrers[direct.1].clone(),
        _ => vec![*direct],
    };
    let is_other = |it: &Function| !it.imported && it.name != functions[id].name;
    referrers[id].iter().flat_map(through).filter(|it| is_other(&functions[it.1])).collect()
}

impl<'a, 'm> Calls<'a, 'm> {
    pub fn new(metadata: &'m Metadata<'a>) -> Result<Self, Damage> {
        let (imports, natives, libraries, known) = Default::default();
        let functions = metadata.rows(METHOD_DEF).map(|_| Function::default()).collect();
        let names = Names::new(metadata)?;
        let mut calls = Self { metadata, names, functions, imports, natives, libraries, known };
        metadata.rows(METHOD_DEF).try_for_each(|row| calls.define(row))?;
        metadata.rows(METHOD_IMPL).try_for_each(|row| calls.implement(row))?;
        metadata.rows(IMPL_MAP).try_for_each(|row| calls.bind(row))?;
        Ok(calls)
    }

    fn import(&mut self, name: String, role: Role) -> Id {
        *self.imports.entry((name, role)).or_insert_with_key(|(name, _)| {
            let name = Some(name.clone());
            self.functions.push(Function { name, role, imported: true, ..Function::default() });
            self.functions.len() - 1
        })
    }

    fn group(&mut self, name: String) -> Id {
        self.import(name, Role::Ordinary)
    }

    fn join(&mut self, group: String, id: Id) {
        let group = self.group(group);
        self.functions[group].references.push((0, id));
    }

    fn define(&mut self, row: Token) -> Result<(), Damage> {
        let (id, method) = (self.metadata.index(row)?, self.names.member(row)?);
        // The runtime replaces its own methods' IL. Anyone else's is judged as it is written.
        let is_runtimes = self.metadata.count(ASSEMBLY_REF) == 0;
        let role = match is_runtimes || self.metadata.number(row, 0)? == 0 {
            true => varying::role(&method),
            false if varying::is_probe(&method) => Role::Harmless,
            false => Role::Ordinary,
        };
        self.functions[id] = Function {
            name: Some(method.source_path()),
            role,
            address: address(row, 0),
            // Reflection and engines call private methods too.
            exported: role == Role::Ordinary,
            ..Function::default()
        };
        self.join(method.path(), id);
        if method.name == ".cctor" {
            self.join(method.owner.name.clone(), id);
        }
        if self.metadata.number(row, 2)? & VIRTUAL != 0 {
            self.overrides(id, &method, method.name);
        }
        Ok(())
    }

    /// An explicit implementation has another name than the method that it implements.
    fn implement(&mut self, row: Token) -> Result<(), Damage> {
        let body = self.names.member(self.metadata.token(row, 1)?)?;
        let declared = self.names.member(self.metadata.token(row, 2)?)?;
        let id = self.target(&body)?;
        self.overrides(id, &body, declared.name);
        Ok(())
    }

    fn overrides(&mut self, id: Id, method: &Member, name: &str) {
        self.join(virtual_group(name, method), id);
        if has(CALLED_BACK, name) {
            self.functions[id].is_callback = true;
            self.join(method.owner.name.clone(), id);
        }
    }

    /// A call of a P/Invoke is one of its C function. So is a declaration that other assemblies
    /// can see, since their calls show only its name in C#.
    fn bind(&mut self, row: Token) -> Result<(), Damage> {
        let token = self.metadata.token(row, 1)?;
        let (method, entry) = (self.names.member(token)?, self.metadata.text(row, 2)?);
        let entry = if entry.is_empty() { method.name } else { entry };
        let library = match self.metadata.token(row, 3)? {
            Token(MODULE_REF, 0) => "",
            library => self.metadata.text(library, 0)?,
        };
        let is_ours = library.contains("samebits");
        match roles::of_import(entry) {
            Role::Samebits | Role::Harmless => {}
            _ if is_ours => {}
            role if role == Role::SetsMode || (role.is_library() && varying::computes(&method)) => {
                let (id, native) = (self.metadata.index(token)?, self.import(entry.into(), role));
                self.natives.insert(token, native);
                if self.metadata.number(token, 2)? & ACCESS >= PROTECTED {
                    self.functions[id].references.push((address(token, 0), native));
                }
            }
            _ => self.libraries.extend(Some(library).filter(|it| !it.is_empty())),
        }
        Ok(())
    }

    fn target(&mut self, method: &Member) -> Result<Id, Damage> {
        match method.definition {
            Some(row) => self.natives.get(&row).map_or(self.metadata.index(row), |&id| Ok(id)),
            None => Ok(self.import(method.path(), varying::role(method))),
        }
    }

    fn resolve(&mut self, kind: Use, token: Token) -> Result<(Vec<Id>, bool), Damage> {
        if kind == Use::PointerCall {
            return Ok((Vec::new(), true));
        } else if matches!(kind, Use::Address | Use::Data) && ANY_TYPE.contains(&token.0) {
            let name = self.names.of_type(token)?.name;
            return Ok((vec![self.group(name)], false));
        }
        let member = self.names.member(token)?;
        let mut targets = vec![self.group(member.owner.name.clone())];
        let Some(parameters) = member.types.get(1..) else { return Ok((targets, false)) };
        targets.push(self.target(&member)?);
        let flags = member.definition.map(|row| self.metadata.number(row, 2)).transpose()?;
        // C# also uses callvirt to check for null, and a static interface method is virtual.
        let is_virtual = matches!(kind, Use::VirtualCall | Use::VirtualAddress)
            && flags.is_none_or(|flags| flags & VIRTUAL != 0);
        if is_virtual {
            targets.push(self.group(virtual_group(member.name, &member)));
        }
        if matches!(kind, Use::Address | Use::VirtualAddress) {
            targets[1..].iter().for_each(|&id| self.functions[id].is_callback = true);
            return Ok((targets, false));
        }
        let is_callable = |it: &Type| has(CALLABLE, it.name.rsplit('.').next().unwrap_or_default());
        let calls_back = member.definition.is_none() && parameters.iter().any(is_callable);
        Ok((targets, calls_back || member.name.ends_with("Invoke")))
    }

    pub fn add(
        &mut self,
        method: Token,
        (offset, kind, token): (u32, Use, Token),
    ) -> Result<(), Damage> {
        if !self.known.contains_key(&(kind, token)) {
            let resolved = self.resolve(kind, token)?;
            self.known.insert((kind, token), resolved);
        }
        let (targets, calls_pointer) = &self.known[&(kind, token)];
        let function = &mut self.functions[self.metadata.index(method)?];
        function.references.extend(targets.iter().map(|&id| (address(method, offset), id)));
        function.calls_pointer |= calls_pointer;
        Ok(())
    }
}

/// Methods with the same name and as many parameters are taken to override each other.
fn virtual_group(name: &str, method: &Member) -> String {
    format!("virtual {name}/{}", method.types.len())
}
