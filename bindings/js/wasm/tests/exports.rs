//! Writes the package's exports and declarations from the list of functions, and fails if the
//! files differ.

use std::{env, fs};

#[macro_use]
#[path = "../src/list.rs"]
mod list;

const REWRITE: &str = "SAMEBITS_REWRITE=1 cargo test -p samebits-js";

struct Function {
    name: &'static str,
    is_single: bool,
    /// Names and types, as the list spells them.
    parameters: &'static [(&'static str, &'static str)],
    result: &'static str,
    doc: &'static str,
}

macro_rules! functions {
    ($(($double:ident, $single:ident, ($($name:ident: $type:ident),*) -> $result:tt, $doc:literal),)*) => {
        const FUNCTIONS: &[[Function; 2]] = &[$({
            let double = Function {
                name: stringify!($double),
                is_single: false,
                parameters: &[$((stringify!($name), stringify!($type))),*],
                result: stringify!($result),
                doc: $doc,
            };
            [Function { ..double }, Function { name: stringify!($single), is_single: true, ..double }]
        }),*];
    };
}
scalar_functions!(functions);

macro_rules! batched {
    (unary: [$(($unary:ident, $($_unary:tt)*),)*] binary: [$(($binary:ident, $($_binary:tt)*),)*]) => {
        &[$(stringify!($unary),)* $(stringify!($binary),)* "powi", "sincos"]
    };
}
const BATCHED: &[&str] = samebits::__rounded_functions!(batched);

fn scalar_type(of: &str) -> &'static str {
    match of {
        "i64" | "u64" => "bigint",
        _ if of.starts_with('(') => "[number, number]",
        _ => "number",
    }
}

impl Function {
    fn list(&self, each: impl Fn(&str, &str) -> String) -> String {
        self.parameters.iter().map(|(name, of)| each(name, of)).collect::<Vec<_>>().join(", ")
    }

    fn gives_two(&self) -> bool {
        self.result.starts_with('(')
    }

    fn array_type(&self, of: &str) -> &'static str {
        match of {
            "i32" => "Int32Array",
            _ if self.is_single => "Float32Array",
            _ => "Float64Array",
        }
    }

    /// WebAssembly's own function where that will do, since an engine calls it fastest.
    fn export(&self) -> String {
        let name = self.name;
        let names = self.list(|parameter, _| parameter.into());
        let checked = self.list(|parameter, of| match of {
            "real" => parameter.into(),
            _ => format!("{of}(\"{parameter} of {name}\", {parameter})"),
        });
        let call = format!("scalar_{name}({checked})");
        let body = match self.result {
            "u64" => format!("BigInt.asUintN(64, {call})"),
            _ if self.gives_two() => format!("[{call}, second_result()]"),
            _ if checked != names => call,
            _ => return format!("export const {name} = wasm.scalar_{name};\n"),
        };
        format!(
            "const {{ scalar_{name} }} = wasm;\n/** @type {{typeof Declared.{name}}} */\n\
             export const {name} = ({names}) => {body};\n"
        )
    }

    fn declaration(&self) -> String {
        let Self { name, doc, .. } = self;
        let width = if self.is_single { " In 32-bit floats." } else { "" };
        let parameters = self.list(|name, of| format!("{name}: {}", scalar_type(of)));
        let result = scalar_type(self.result);
        format!("/** {doc}{width} */\nexport function {name}({parameters}): {result};\n")
    }

    fn batch_export(&self) -> String {
        let (name, kinds) = (self.name, self.list(|_, of| self.array_type(of).into()));
        let outputs = if self.gives_two() { 2 } else { 1 };
        format!("export const {name} = /* @__PURE__ */ kernel(\"{name}\", [{kinds}], {outputs});\n")
    }

    /// The result has the type of a given output, or else of a new array with an `ArrayBuffer`.
    fn batch_declaration(&self) -> String {
        let Self { name, doc, .. } = self;
        let inputs = self.list(|name, of| format!("{name}: {}", self.array_type(of)));
        let array = self.array_type("real");
        let (outputs, result) = match self.gives_two() {
            true => ("sines?: T, cosines?: T", "[T, T]"),
            false => ("output?: T", "T"),
        };
        let generic = format!("<T extends {array} = ReturnType<{array}[\"slice\"]>>");
        format!("/** {doc} */\nexport function {name}{generic}({inputs}, {outputs}): {result};\n")
    }
}

fn check(file: &str, opening: &str, rows: &[&Function], row: fn(&Function) -> String) {
    let rows: String = rows.iter().copied().map(row).collect();
    let text = format!("// Generated: in samebits, `{REWRITE}` writes it.\n{opening}\n{rows}");
    let path = format!("{}/../{file}", env!("CARGO_MANIFEST_DIR"));
    if env::var("SAMEBITS_REWRITE").is_ok_and(|value| value == "1") {
        fs::write(&path, &text).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "{path} is stale: run `{REWRITE}`");
}

#[test]
fn every_scalar_function_is_exported_and_declared() {
    let opening = r#"/** @import * as Declared from "../types/functions.js" */
import { i32, i64, u32, u64 } from "./checks.js";
import { wasm } from "./load.js";

const { second_result } = wasm;
"#;
    let all: Vec<_> = FUNCTIONS.iter().flatten().collect();
    check("src/functions.js", opening, &all, Function::export);
    check("types/functions.d.ts", "", &all, Function::declaration);
}

#[test]
fn every_batch_function_is_exported_and_declared() {
    let opening = "import { kernel } from \"./kernels.js\";\n";
    let pairs = FUNCTIONS.iter().filter(|[double, _]| BATCHED.contains(&double.name));
    let all: Vec<_> = pairs.flatten().collect();
    check("src/batch.js", opening, &all, Function::batch_export);
    check("types/batch.d.ts", "", &all, Function::batch_declaration);
}
