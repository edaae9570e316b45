//! Writes `bindings/dotnet/Samebits/src/Generated` from the exports, and fails if a file differs.

use std::{env, fs};

use samebits_c::__private::{Function, SECTIONS, Type};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dotnet/Samebits");
const COMMAND: &str = "SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c";

/// C#'s names, where they are more than libm's with a capital. They are .NET's where it has one.
const NAMES: &str = "sinpi=SinPi cospi=CosPi tanpi=TanPi asinpi=AsinPi acospi=AcosPi atanpi=AtanPi \
    atan2pi=Atan2Pi expm1=ExpM1 exp2m1=Exp2M1 exp10m1=Exp10M1 log1p=LogP1 log2p1=Log2P1 \
    log10p1=Log10P1 rsqrt=ReciprocalSqrt tgamma=Gamma lgamma=LogGamma powi=PowN \
    sincos=SinCos:Sin:Cos lgamma_r=LogGammaWithSign:Log:Sign modf=ModF:Fraction:Integer \
    frexp=FrExp:Significand:Exponent remquo=RemQuo:Remainder:Quotient fma=FusedMultiplyAdd \
    trunc=Truncate roundeven=Round fmod=FMod remainder=IEEERemainder scalbn=ScaleB \
    nextafter=NextAfter degrees=RadiansToDegrees radians=DegreesToRadians fdim=FDim \
    copysign=CopySign fmin=MinNumber fmax=MaxNumber totalcmp=TotalCompare \
    f64_to_i8=ToSByte f64_to_i16=ToInt16 f64_to_i32=ToInt32 f64_to_i64=ToInt64 f64_to_u8=ToByte \
    f64_to_u16=ToUInt16 f64_to_u32=ToUInt32 f64_to_u64=ToUInt64 f64_from_i32=FromInt32 \
    f64_from_i64=FromInt64 f64_from_u32=FromUInt32 f64_from_u64=FromUInt64 \
    soft_add=Add soft_sub=Subtract soft_mul=Multiply soft_div=Divide";

/// `Math.cs.in` has these, or they are second names, or C#'s casts do their work.
const NOT_WRAPPED: &str = "sqrt floor ceil round fabs fminimum fmaximum ilogb clamp \
    rint ldexp fminimum_num fmaximum_num f64_to_f32";

/// What `Math.cs.in` has in place of the things that depend on the width.
const PLACEHOLDERS: [(&str, [&str; 2]); 7] = [
    ("$Class", ["Math", "MathF"]),
    ("$real", ["double", "float"]),
    ("$suffix", ["", "f"]),
    ("$f", ["", "f"]),
    ("$digits", ["15", "6"]),
    ("$whole", ["1e16", "1e8"]),
    (
        "$nan",
        [
            "BitConverter.Int64BitsToDouble(0x7ff8000000000000)",
            "BitConverter.Int32BitsToSingle(0x7fc00000)",
        ],
    ),
];

/// The functions of the section that has `member`.
fn section_of(member: &str) -> Vec<&'static Function> {
    let sections = SECTIONS.iter().map(|it| it.functions.iter().copied().flatten().collect());
    sections.into_iter().find(|it: &Vec<&Function>| it.iter().any(|it| it.name == member)).unwrap()
}

/// The method's name, and then those of its results if it has two.
fn names(libm: &str) -> Vec<String> {
    match NAMES.split_whitespace().find_map(|row| row.strip_prefix(libm)?.strip_prefix('=')) {
        Some(names) => names.split(':').map(String::from).collect(),
        None => vec![libm[..1].to_uppercase() + &libm[1..]],
    }
}

/// Only types that every runtime passes as they are, so none can marshal them differently.
fn spell(of: &Type) -> String {
    match of {
        Type::Named(name) => match *name {
            "void" | "float" | "double" => name,
            "int8_t" => "sbyte",
            "uint8_t" | "char" => "byte",
            "int16_t" => "short",
            "uint16_t" => "ushort",
            "int32_t" => "int",
            "uint32_t" | "samebits_status" => "uint",
            "int64_t" => "long",
            "uint64_t" => "ulong",
            "size_t" => "UIntPtr",
            callback if callback.ends_with("_fn") => "IntPtr",
            other => panic!("add C#'s spelling of {other}"),
        }
        .into(),
        Type::Pointer(to) | Type::PointerToConst(to) => match to {
            Type::Named(object) if object.starts_with("samebits_") => "IntPtr".into(),
            _ => spell(to) + "*",
        },
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

fn summary(doc: &str) -> String {
    let doc = doc.lines().next().unwrap().replace('<', "&lt;").replace('>', "&gt;");
    let parts = doc.split('`').enumerate();
    let marked = parts.map(|(at, it)| if at % 2 == 1 { format!("<c>{it}</c>") } else { it.into() });
    format!("/// <summary>{}</summary>\n", marked.collect::<String>())
}

fn file(usings: &[&str], heading: &str, members: &str) -> String {
    let indent = |text: &str| -> String {
        let pad = |line: &str| if line.is_empty() || line.starts_with('#') { "" } else { "    " };
        text.trim_end().lines().map(|line| format!("{}{line}\n", pad(line))).collect()
    };
    let usings: String = usings.iter().map(|it| format!("using {it};\n")).collect();
    let class = indent(&format!("{heading}\n{{\n{}}}", indent(members)));
    format!("// Generated: `{COMMAND}` writes it.\n{usings}\nnamespace Samebits\n{{\n{class}}}\n")
}

fn declaration(function: &Function, is_brief: bool) -> String {
    let parameters = function.parameters.iter().map(|(name, of)| match of {
        Type::PointerToConst(Type::Named("char")) => format!("byte[] {name}"),
        _ => format!("{} {name}", spell(of)),
    });
    let brief = if is_brief { ", SuppressGCTransition" } else { "" };
    let (result, name, parameters) = (spell(&function.result), function.name, list(parameters));
    format!(
        "[DllImport(Library, CallingConvention = Cdecl, ExactSpelling = true){brief}]\n\
        internal static extern {result} samebits_{name}({parameters});\n"
    )
}

/// The soft functions that `Soft` and the probes use.
fn soft_functions() -> Vec<&'static Function> {
    let used = ["add", "sub", "mul", "div", "f64_to_f32", "f32_to_f64"];
    let mut functions = section_of("soft_add");
    functions.retain(|it| used.contains(&it.name["soft_".len()..].trim_end_matches('f')));
    functions
}

fn native() -> String {
    let mut members = String::new();
    let brief = [section_of("sin"), soft_functions()];
    members.extend(brief.iter().flatten().map(|function| declaration(function, true)));
    let left_out = [section_of("sin"), section_of("soft_add"), section_of("sync_new")];
    let is_left_out = |name| left_out.iter().flatten().any(|it| it.name == name);
    let mut constants = String::new();
    for section in SECTIONS {
        let functions = section.functions.iter().copied().flatten();
        if functions.clone().any(|it| is_left_out(it.name)) {
            continue;
        }
        members.extend(functions.map(|function| declaration(function, false)));
        for constant in section.constants {
            constants += &format!("internal const uint {} = {};\n", constant.name, constant.value);
        }
    }
    let usings = ["System", "System.Runtime.InteropServices"];
    file(&usings, "internal static unsafe partial class Native", &format!("{constants}\n{members}"))
}

fn scalar(function: &Function, libm: &str) -> String {
    let (names, call) = (names(libm), format!("Native.samebits_{}", function.name));
    let (inputs, outputs): (Vec<_>, Vec<_>) =
        function.parameters.iter().partition(|it| matches!(it.1, Type::Named(_)));
    let rename = |name: &str| match (name, libm.starts_with("atan2")) {
        ("first", false) | ("second", true) => "x".into(),
        ("first", true) | ("second", false) => "y".into(),
        _ => name.to_owned(),
    };
    let parameters =
        list(inputs.iter().map(|(name, of)| format!("{} {}", spell(of), rename(name))));
    let arguments = list(inputs.iter().map(|(name, _)| rename(name)));
    let (doc, name) = (summary(function.doc), &names[0]);
    let [first, second] = outputs[..] else {
        let result = spell(&function.result);
        return format!(
            "{doc}public static {result} {name}({parameters}) => {call}({arguments});\n\n"
        );
    };
    let [first, second] = [first, second].map(|it| spell(&it.1).replace('*', ""));
    format!(
        "{doc}public static unsafe ({first} {}, {second} {}) {name}({parameters})\n{{\n    \
        {first} first;\n    {second} second;\n    \
        Errors.Check({call}({arguments}, &first, &second));\n    return (first, second);\n}}\n\n",
        names[1], names[2]
    )
}

/// `width` is 0 for double and 1 for float, which is their order in each pair of exports.
fn math(width: usize) -> String {
    let template = fs::read_to_string(format!("{PROJECT}/Math.cs.in")).unwrap() + "\n";
    let fill = |text: &str| {
        PLACEHOLDERS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to[width]))
    };
    let mut members = fill(&template);
    for pair in section_of("sin").chunks(2) {
        if !NOT_WRAPPED.split_whitespace().any(|name| name == pair[0].name) {
            members += &scalar(pair[width], pair[0].name);
        }
    }
    let heading = "/// <summary>Stands in for <c>System.$Class</c>, with the same bits on every platform.</summary>\n\
        public static partial class $Class";
    file(&["System", "System.Runtime.CompilerServices"], &fill(heading), &members)
}

/// The rest of `System.Math`, which is exact already.
fn forwarded() -> String {
    let forward = |result: &str, name: &str, parameters: &str| {
        let names = parameters.split(", ").map(|it| match it.split(' ').collect::<Vec<_>>()[..] {
            ["out", _, name] => format!("out {name}"),
            ref words => words[1].to_owned(),
        });
        let owner = if parameters.starts_with("float") { "MathF" } else { "System.Math" };
        format!(
            "/// <summary>The same as <c>{owner}.{name}</c>.</summary>\n\
            public static {result} {name}({parameters}) => {owner}.{name}({});\n\n",
            list(names)
        )
    };
    let of_types = |types: &str| {
        let mut text = String::new();
        for t in types.split(' ') {
            text += &forward(t, "Min", &format!("{t} x, {t} y"));
            text += &forward(t, "Max", &format!("{t} x, {t} y"));
            text += &forward(t, "Clamp", &format!("{t} value, {t} min, {t} max"));
            if !t.contains('u') && t != "byte" {
                text += &forward(t, "Abs", &format!("{t} x"));
                text += &forward("int", "Sign", &format!("{t} x"));
            }
        }
        text
    };
    let integers = "sbyte byte short ushort int uint long ulong";
    let mut members = of_types(&format!("{integers} decimal float"));
    for name in ["Floor", "Ceiling", "Truncate"] {
        members += &forward("decimal", name, "decimal x");
    }
    for more in ["", ", int decimals"] {
        for mode in ["", ", MidpointRounding mode"] {
            members += &forward("decimal", "Round", &format!("decimal x{more}{mode}"));
        }
    }
    members += &forward("long", "BigMul", "int x, int y");
    for t in ["int", "long"] {
        members += &forward(t, "DivRem", &format!("{t} x, {t} y, out {t} remainder"));
    }
    members += &format!("#if NET6_0_OR_GREATER\n{}", of_types("nint nuint"));
    for t in integers.split(' ').chain(["nint", "nuint"]) {
        let result = format!("({t} Quotient, {t} Remainder)");
        members += &forward(&result, "DivRem", &format!("{t} x, {t} y"));
    }
    for t in ["long", "ulong"] {
        members += &forward(t, "BigMul", &format!("{t} x, {t} y, out {t} low"));
    }
    members += "#endif\n#if NET9_0_OR_GREATER\n";
    for (result, t) in [("ulong", "uint"), ("Int128", "long"), ("UInt128", "ulong")] {
        members += &forward(result, "BigMul", &format!("{t} x, {t} y"));
    }
    file(&["System"], "public static partial class Math", &(members + "#endif"))
}

fn soft() -> String {
    let functions = soft_functions();
    let pairs = functions.chunks(2).filter(|pair| pair[0].parameters.len() == 2);
    let members: String =
        pairs.flat_map(|it| it.iter().map(|one| scalar(one, it[0].name))).collect();
    let heading = "/// <summary>Arithmetic from integers alone: slower, but right in any runtime and FPU mode.</summary>\n\
        public static class Soft";
    file(&[], heading, &members)
}

fn batch_method(function: &Function, name: &str) -> String {
    let arrays = &function.parameters[..function.parameters.len() - 1];
    let count = format!("{}.Length", arrays[0].0);
    let (mut parameters, mut checks, mut pins) = (Vec::new(), String::new(), String::new());
    for (at, (array, of)) in arrays.iter().enumerate() {
        let is_input = matches!(of, Type::PointerToConst(_));
        let (span, check) = if is_input { ("ReadOnlySpan", "Pairs") } else { ("Span", "Holds") };
        parameters.push(format!("{span}<{}> {array}", spell(of).replace('*', "")));
        if at > 0 {
            checks += &format!("    {check}({count}, {array}.Length, nameof({array}));\n");
        }
        pins += &format!("    fixed ({} {array}Start = {array})\n", spell(of));
    }
    let (parameters, starts) =
        (list(parameters), list(arrays.iter().map(|it| format!("{}Start", it.0))));
    format!(
        "/// <summary>The bits of the scalar <c>{name}</c>, for each element.</summary>\n\
        public static void {name}({parameters})\n{{\n{checks}{pins}        \
        Errors.Check(Native.samebits_{}({starts}, (UIntPtr){count}));\n}}\n\n",
        function.name
    )
}

fn batch() -> String {
    let mut members = String::new();
    for pair in section_of("batch_sin").chunks(2) {
        if let Some(libm) = pair[0].name.strip_prefix("batch_") {
            members.extend(pair.iter().map(|function| batch_method(function, &names(libm)[0])));
        }
    }
    file(&["System"], "public static unsafe partial class Batch", &members)
}

#[test]
fn csharp_declares_what_is_exported() {
    for (name, text) in [
        ("Native.Exports", native()),
        ("Math", math(0)),
        ("MathF", math(1)),
        ("Math.Forwarded", forwarded()),
        ("Soft", soft()),
        ("Batch.Functions", batch()),
    ] {
        let (path, text) = (format!("{PROJECT}/src/Generated/{name}.cs"), text.replace('\r', ""));
        if env::var_os("SAMEBITS_WRITE_HEADER").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let stored = fs::read_to_string(&path).unwrap().replace('\r', "");
        assert!(stored == text, "{path} is stale: run `{COMMAND}`");
    }
}
