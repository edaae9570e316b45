//! One unit from two builds of it, with each function taken from either.
//!
//! Both objects are linked. Every symbol, static ones too, is made global in one of them and weak in
//! the other, so they share their variables and call each other's functions. It is for ELF.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Edits, Listing};

/// Keeps a static name apart from those of other files.
const SUFFIX: &str = ".samebits";

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_.".contains(letter)
}

/// A directive, and the name that it starts with.
fn directive(line: &str) -> Option<(&str, &str)> {
    let (directive, rest) = line.trim().split_once(['\t', ' '])?;
    Some((directive, rest.trim().split(|it| !is_in_a_name(it)).next()?))
}

impl Listing {
    /// Each with its lines.
    pub fn functions(&self) -> BTreeMap<&str, Range<usize>> {
        let (mut functions, mut starts) = (BTreeMap::new(), BTreeMap::new());
        for (place, line) in self.lines.iter().enumerate() {
            match directive(line) {
                Some((".type", name)) if line.contains("function") => {
                    _ = starts.insert(name, place)
                }
                Some((".size", name)) => {
                    functions.extend(starts.remove(name).map(|it| (name, it..place)))
                }
                _ => {}
            }
        }
        functions
    }

    /// `wins` says whether this build's definition of a name is the one to use. Only the build that
    /// `initialises` keeps its constructors.
    pub fn spliced(&self, wins: &dyn Fn(&str) -> bool, initialises: bool) -> Edits {
        let named = |wanted: &[&str]| -> BTreeSet<&str> {
            let directives = self.lines.iter().filter_map(|line| directive(line));
            directives
                .filter(|(it, name)| wanted.contains(it) && !name.starts_with('.'))
                .map(|it| it.1)
                .collect()
        };
        let (exported, shared) = (named(&[".globl", ".global", ".weak"]), named(&[".weak"]));
        let (functions, commons) = (self.functions(), named(&[".comm"]));
        let labels = self.lines.iter().filter_map(|line| Some(line.split_once(':')?.0));
        let labels = labels.filter(|name| {
            name.chars().all(is_in_a_name)
                && !name.starts_with(|it: char| it == '.' || it.is_numeric())
        });
        let aliases = named(&[".set"]);
        let defined: BTreeSet<_> =
            labels.chain(aliases.iter().copied()).chain(commons.iter().copied()).collect();
        let renamed = |name: &str| match defined.contains(name) && !exported.contains(name) {
            true => format!("{name}{SUFFIX}"),
            false => name.into(),
        };

        let mut edits = Edits::new();
        for (place, line) in self.lines.iter().enumerate() {
            let text = match directive(line) {
                Some((".globl" | ".global" | ".weak" | ".local", name))
                    if defined.contains(name) =>
                {
                    String::new()
                }
                // The linker would keep one build's copy of an inline function, whatever its symbol says.
                Some((".section", name)) if name.starts_with(".text") => ".text".into(),
                Some((".section", name)) if name.starts_with(".gcc_except_table") => {
                    ".section .gcc_except_table,\"a\"".into()
                }
                Some((".section", name))
                    if name.starts_with(".rodata") && line.contains("comdat") =>
                {
                    ".section .data.rel.ro,\"aw\"".into()
                }
                Some((".section", name)) if name.starts_with(".init_array") && !initialises => {
                    ".data".into()
                }
                _ if line.contains('"') => continue,
                _ => {
                    // A static variable may have the name of an instruction.
                    let mnemonic = line
                        .strip_prefix('\t')
                        .map_or(0, |it| 1 + it.find(['\t', ' ']).unwrap_or(it.len()));
                    let words =
                        line[mnemonic..].split_inclusive(|it| !is_in_a_name(it)).map(|word| {
                            let name = word.trim_end_matches(|it| !is_in_a_name(it));
                            renamed(name) + &word[name.len()..]
                        });
                    line[..mnemonic].to_owned() + &words.collect::<String>()
                }
            };
            edits.insert(place, text);
        }
        let binding = |name: &&str| {
            let is_inline_data = shared.contains(name) && !functions.contains_key(name);
            let is_strong =
                commons.contains(name) || wins(name) && !is_inline_data && !aliases.contains(name);
            let (binding, own) = (if is_strong { ".globl" } else { ".weak" }, renamed(name));
            let hidden = if own == *name { String::new() } else { format!(".hidden {own}\n") };
            format!("{binding} {own}\n{hidden}")
        };
        let first = edits.remove(&0).or(self.lines.first().cloned()).unwrap_or_default();
        edits.insert(0, defined.iter().map(binding).chain([first]).collect());
        edits
    }
}
