//! The spellings of numbers in dumps.

use crate::{Folder, check, report};

#[test]
fn bits_in_any_spelling_have_ulps() {
    check(
        "",
        &[
            ("{\"x\":\"0x3f00000«0|1»\"}", "0 x, 1 ulp"),
            ("{\"x\":\"3f00000«0|1»\"}", "0 x, 1 ulp"),
            ("{\"x\":0x1«|.000002»p-1}", "0 x, 1 ulp"),
            ("{\"x\":\"0x1.000000000000«0|1»p-1\"}", "0 x, 1 ulp"),
            ("{\"x\":1.5,\"bits\":106954752«0|1»}", "0 bits, 1 ulp"),
            ("x: 0x3FF000000000000«0|2»\n", "0 x, 2 ulp"),
            ("x: -0X1.«8|800002»P+3f\n", "0 x, 1 ulp"),
            ("x: 106954752«0|1» <1.5>\n", "0 x, 1 ulp"),
            ("x: «0 <0>|1 <1.4e-45>»\n", "0 x, 1 ulp"),
            ("x = -1.500000 (-107793612«8|7»)\n", "0 x, 1 ulp"),
            ("x = 1.50 [0x3fc0000«0|1»]\n", "0 x, 1 ulp"),
            ("x = 1.5 (460943421861370265«6|7»)\n", "0 x, 1 ulp"),
            ("pos (1.5, 2.5) bits (1069547520, 107583897«6|7»)\n", "0 pos.bits[1], 1 ulp"),
            ("x: 0.5«|0000006»f\n", "0 x, 1 ulp"),
            ("x: «0x1p-1|0.5»\ny: «0x3f000000|0.5»\n", "identical"),
            ("crc: 0x3f00000«0|1»\n", "0 crc"),
            ("flags: «0x40000000|0x2»\nmode: «0x40000000|0x2»\n", "0 flags, and 1 more"),
            ("x: «10.5|10,5»\npos: («1.25, 2|1,25, 2»)\n", "identical"),
        ],
    );
    check("--decimal comma", &[("x: 10,5«|00001»\n", "0 x, 1 ulp")]);
}

#[test]
fn long_decimals_are_exact_and_one_value_may_have_two_spellings() {
    check(
        "",
        &[
            ("{\"x\":1234567890.1234567«8|9»}", "0 x"),
            ("{\"x\":1234567890.1234567«0|2»}", "0 x"),
            ("{\"x\":1234567890.123456«7|8»}", "0 x"),
            ("x: 1.0000000000000000000«0|1»\n", "0 x"),
            ("tick,x\n1,12345678901234567890123456789012345678901«0|1»\n", "1 x"),
            ("{\"x\":0.1«|0000000000000000555»}", "identical"),
            ("{\"x\":[-4.6e-232,«8.20679568099942e16|82067956809994200»]}", "identical"),
            ("{\"x\":1234567890.12345678«|000»}", "identical"),
            ("{\"x\":-371481290024851«28|30»}", "identical"),
            ("{\"x\":-371481290024851«28|29»}", "0 x"),
            ("{\"x\":«\"NaN\"|NaN»,\"y\":«\"-inf\"|-Infinity»}", "identical"),
            ("{\"x\":\"1.«0|00»\"}", "0 x"),
            ("{\"x\":1234567«92|90»}", "0 x"),
            // One printer's last digits are not the nearest, and the other's are.
            (
                "{\"x\":[0.3000000000000000«3|4»,0.3000000000000000«5|4»,0.3000000000000000«6|4»]}",
                "identical",
            ),
            ("{\"x\":[0.30000000000000003,0.30000000000000005,0.3000000000000000«6|4»]}", "0 x[2]"),
        ],
    );
    check("--f32", &[("{\"x\":1234567«92|90»}", "identical"), ("{\"x\":1234567«92|91»}", "0 x")]);
}

#[test]
fn what_a_pass_may_hide_is_said() {
    let floats = |print: fn(f64) -> String| {
        report(
            &(1..20)
                .map(|it| format!("{{\"x\":{}}}\n", print(1.01_f64.powi(it) / 3.0)))
                .collect::<String>(),
            "",
        )
    };
    for short in [floats(|it| format!("{it:.14}")), floats(|it| format!("{it:.6}"))] {
        assert!(
            short.contains("too short to show every difference") && short.contains("%.17g"),
            "{short}"
        );
    }
    for enough in [
        floats(|it| format!("{it}")),
        floats(|it| format!("{}", it as f32)),
        floats(|it| format!("{}", (it * 64.0).round() / 64.0)),
    ] {
        assert!(!enough.contains("note"), "{enough}");
    }
    for nans in ["{\"x\":«|-»nan}", "x: «7|f»fc00000 3f800000 3f800000\n", "x: «nan|-nan(ind)»\n"]
    {
        let text = report(nans, "");
        assert!(
            text.contains("a checksum of raw bytes would differ") && text.ends_with("[exit 0]\n"),
            "{text}"
        );
    }
}

#[test]
fn eval_takes_hex_floats() {
    let eval = |line: &str| Folder::new().run(&format!("eval {line}"));
    assert_eq!(eval("add 0x1.8p1 -0X.8P-1"), (0, "2.75\n".into()));
    assert_eq!(eval("mulf 0x1.000003p0 1"), (0, "1.0000002\n".into()));
    assert!(eval("sin 0x1.8p").1.contains("is not a hex float"));
}
