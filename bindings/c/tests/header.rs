//! Writes `include/samebits.h` from the exports, and fails if the file differs.

use std::collections::HashSet;
use std::{env, fs};

use samebits_c::__private::{Function, SECTIONS, Section, Type};

const WIDTH: usize = 100;

const OPENING: &str = r#"// samebits: math that gives the same bits on every platform. C99 or C++11.
//
// Generated: in samebits, `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
//
// - A pointer is null, or is to live memory of the stated length. Null gets SAMEBITS_ERROR_NULL,
//   except for an array of no elements, and for a `context`, which is only passed on.
// - Text is UTF-8 and ends in NUL.
// - Any thread may call any function, but an object serves one call at a time.
// - A callback and its context must last until the call returns, or until the test that has them
//   is freed. It must not throw, longjmp, or call that test.
//
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef SAMEBITS_H
#define SAMEBITS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
"#;

const CLOSING: &str = "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

/// In ASCII, since MSVC reads a header in the machine's code page.
fn comment(doc: &str) -> String {
    let spellings = [
        ("πx", "pi x"),
        ("π", "pi"),
        ("·", "*"),
        ("½", "1/2"),
        ("≤", "<="),
        ("Γ", "gamma"),
        ("₂", "2"),
        ("₁₀", "10"),
    ];
    let doc = spellings.iter().fold(doc.to_owned(), |doc, (from, to)| doc.replace(from, to));
    assert!(doc.is_ascii(), "add an ASCII spelling for: {doc}");
    let mut lines: Vec<String> = Vec::new();
    for word in doc.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(format!("// {word}")),
        }
    }
    lines.join("\n") + "\n"
}

fn declare(of: &Type, name: &str) -> String {
    match of {
        Type::Named(named) => format!("{named} {name}"),
        Type::PointerToConst(to) => format!("const {}", declare(to, &format!("*{name}"))),
        Type::Pointer(to) => declare(to, &format!("*{name}")),
    }
}

fn prototype(function: &Function) -> String {
    let list: Vec<_> = function.parameters.iter().map(|(name, of)| declare(of, name)).collect();
    let list = if list.is_empty() { "void".into() } else { list.join(", ") };
    declare(&function.result, &format!("samebits_{}({list});\n", function.name))
}

/// A function's comment is left out where an earlier one had the same.
fn section(section: &Section, said: &mut HashSet<&str>) -> String {
    let rule = format!("// {}\n", "-".repeat(WIDTH - 3));
    let mut text = format!("\n{rule}{}{rule}", comment(section.introduction));
    if !section.typedefs.is_empty() {
        text += &format!("\n{}\n\n", section.typedefs);
    }
    for constant in section.constants {
        text += &comment(constant.doc);
        text += &format!("#define SAMEBITS_{} {}u\n", constant.name, constant.value);
    }
    let mut previous = "";
    for function in section.functions.iter().copied().flatten() {
        if !function.doc.is_empty() && said.insert(function.doc) {
            text += &format!("\n{}", comment(function.doc));
        } else if function.doc != previous && !function.doc.is_empty() && !text.ends_with("\n\n") {
            text += "\n";
        }
        previous = function.doc;
        text += &prototype(function);
    }
    text.replace("\n\n\n", "\n\n")
}

#[test]
fn the_header_declares_what_is_exported() {
    let mut said = HashSet::new();
    let sections: String = SECTIONS.iter().map(|each| section(each, &mut said)).collect();
    let header = format!("{OPENING}{sections}{CLOSING}");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/include/samebits.h");
    if env::var_os("SAMEBITS_WRITE_HEADER").is_some() {
        fs::write(path, &header).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n") == header,
        "{path} is stale: run `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c`"
    );
}
