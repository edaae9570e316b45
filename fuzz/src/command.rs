//! Shapes inputs for the command's parsers, and keeps those from opening files that are not ours.

use std::fs;

use samebits_cli::fuzzing as cli;
use serde_json::{Value, json};

use crate::{SCRATCH, SEPARATOR, STORED, Seeds, files, halves, text, texts};

const ALLOWED: &str = include_str!("../../cli/tests/stored/v1/audit-allow.toml");
const ENGINE: &[u8] = include_bytes!("../../cli/tests/audit/engine.wasm");
const MANAGED: &[u8] = include_bytes!("../../cli/tests/audit/managed.dll");

/// A command line, and the response file `r`.
pub fn line(input: &[u8]) {
    let names_a_folder = |word: &str| word.split_once('@').is_some_and(|it| it.1.contains('/'));
    if !text(input).replace('\0', "").split(' ').any(names_a_folder) {
        let [line, response] = halves(input);
        fs::write(SCRATCH.join("r"), response).unwrap();
        cli::command(&text(line), &SCRATCH);
    }
}

fn commands() -> impl Iterator<Item = &'static str> {
    let cases = include_str!("../../tests/fixtures/flags/cases.txt").lines();
    cases.filter(|case| !case.starts_with('#')).filter_map(|case| case.split(" | ").nth(2))
}

pub fn lines() -> Seeds {
    let with_response = |line: &str| [line.as_bytes(), b"-O2 \"-Da b\""].join(SEPARATOR);
    let more = ["ccache gcc @r -Xclang -load -o a.o a.c 2>&1", r"C:\cl.exe @r /link /OUT:a"];
    commands().chain(more).map(with_response).collect()
}

pub fn database(input: &[u8]) {
    // An entry chooses its own folder, so a response file could be anywhere.
    let text = text(input);
    if !text.contains('@') && !text.contains("u0040") {
        cli::database(&text, &SCRATCH);
    }
}

pub fn databases() -> Seeds {
    let database = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let first = format!(r#"{{"directory":"b","file":"../a.c","command":{line:?}}}"#);
        format!(r#"[{first},{{"directory":".","file":"b.cpp","arguments":{words:?}}}]"#).into()
    };
    commands().map(database).collect()
}

pub fn observations() -> Seeds {
    let golden = include_str!("../../cli/src/flags/golden.txt");
    let ticks = golden.lines().filter(|line| !line.starts_with('#'));
    let scenes: String = ticks.map(|_| "marbles-f32 0 1\nmarbles-f64 0\n").collect();
    let head = "needs-fma\ncpuid 7 0 0 0\ncpuid 0 0 0 0\nprobes 5b0200\nshapes 5b0201\nnan 0\n";
    vec![format!("{head}call-sinf 0\nrewritten-pow\nend\n{scenes}").into()]
}

/// The stored reports, and two parts of one run.
pub fn reports() -> Seeds {
    let report = |name, largest| {
        let mut report = serde_json::from_slice(&files(name, STORED)[0]).unwrap();
        shorten(&mut report, largest);
        report
    };
    let seeds = |largest| {
        let part = |index| {
            let mut part = report("verify.json", largest);
            part["partition"] = json!({ "index": index, "count": 2, "work": "0", "vectors": "0" });
            part.to_string().into_bytes()
        };
        let whole = |name| report(name, largest).to_string().into();
        [whole("matrix.json"), whole("verify.json"), [part(1), part(2)].join(SEPARATOR)]
    };
    [false, true].into_iter().flat_map(seeds).collect()
}

/// Mutation seldom comes to the `largest` number that a field takes, since a larger one is refused.
fn shorten(value: &mut Value, largest: bool) {
    match value {
        Value::Array(elements) => {
            elements.truncate(2);
            elements.iter_mut().for_each(|element| shorten(element, largest));
        }
        Value::Object(entries) => {
            let entries = entries.iter_mut().filter(|entry| entry.0 != "version");
            entries.for_each(|entry| shorten(entry.1, largest));
        }
        Value::Number(number) if largest => *number = u64::MAX.into(),
        _ => {}
    }
}

pub fn binary(input: &[u8]) {
    // A thin archive's members could be anywhere.
    if memchr::memmem::find(input, b"!<thin>").is_none() {
        cli::binary(&SCRATCH.join("engine"), input, ALLOWED);
    }
}

/// The file beside an assembly. A change to the compressed one inside it would not get far.
pub fn portable_pdb(input: &[u8]) {
    fs::write(SCRATCH.join("managed.pdb"), input).unwrap();
    cli::binary(&SCRATCH.join("managed.dll"), MANAGED, ALLOWED);
}

pub fn portable_pdbs() -> Seeds {
    let packed = &MANAGED[memchr::memmem::find(MANAGED, b"MPDB").unwrap() + 8..];
    vec![miniz_oxide::inflate::decompress_to_vec(packed).unwrap()]
}

pub fn allow_list(input: &[u8]) {
    cli::binary(&SCRATCH.join("engine"), ENGINE, &text(input));
}

/// The name of a wasm function that calls `sinf`. In a stored binary, a name has no room to grow.
pub fn symbol(name: &[u8]) {
    // Its lengths are all five bytes long.
    let sized = |bytes: &[u8]| {
        let digit = |place| (bytes.len() >> (7 * place)) as u8 & 0x7f | u8::from(place < 4) << 7;
        [&[0, 1, 2, 3, 4].map(digit), bytes].concat()
    };
    let names = [b"\x04name\x01", &*sized(&[b"\x01\x01", &*sized(name)].concat())].concat();
    let module: [&[u8]; 7] = [
        b"\0asm\x01\0\0\0",
        b"\x01\x06\x01\x60\x01\x7d\x01\x7d",
        b"\x02\x0c\x01\x03env\x04sinf\0\0",
        b"\x03\x02\x01\0",
        b"\x0a\x08\x01\x06\0\x20\0\x10\0\x0b",
        b"\0",
        &sized(&names),
    ];
    cli::binary(&SCRATCH.join("engine"), &module.concat(), ALLOWED);
}

pub fn symbols() -> Seeds {
    texts(&[
        "_ZNSt6vectorIN3sim4BodyIfEESaIS2_EE4stepEf.cold",
        "_ZN3sim4step17h0123456789abcdefE.llvm.123",
        "_RINvCs1234_3sim4stepfEB2_",
        "?step@?$Pool@M$0A@@sim@@QEAAMM@Z",
        "<sim::Body<f32> as Step>::step::h0123456789abcdef",
        "float sim::Id::operator<<(void (*)(int)) const",
    ])
}

pub fn listings() -> Seeds {
    texts(&[
        "\t.globl f\n\t.type f, @function\nf:\n\tvfmadd231ss 8(%rsp), %xmm1, %xmm0 # a\n\
         \tcall sinf@PLT\n\tvrsqrtps %ymm1, %ymm2\n\tfsin\n\t.size f, .-f\n\t.comm n,4\n",
        "\t.section .text.g,\"axG\",comdat\n\t.weak g\ng:\n\tfmadd s0, s1, s2, s3 // a\n\
         \tfcmla v0.4s, v1.4s, v2.4s, #90\n\tfrsqrte d1, d0\n\tbl sinf\n\t.set h,g\n",
        "0 100000010 1 73696e66 3ff0000000000000 0 3fe0000000000000\n",
    ])
}
