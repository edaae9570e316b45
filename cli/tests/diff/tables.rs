//! CSV and its kin.

use crate::{check, found, report};

const PLAIN: &str =
    "tick,id,x,name\n1,9,1.5,Zoë\n1,10,1234.5,\"a, b\"\n2,9,2.5,Zoë\n2,10,-0.25,\"a, b\"\n";

#[test]
fn a_row_is_a_tick_or_an_entity() {
    check(
        "",
        &[
            ("tick,id,x\n88,9,10.5«|00001»\n", "88 [id=9].x, 1 ulp"),
            ("Frame\tx\ty\n4\t1\t2\n5\t1\t«2|3»\n", "5 y"),
            ("x,y\n1,2\n1,«2|3»\n", "1 y"),
            ("id,x\n7,1\n8,«1|2»\n", "0 [id=8].x"),
            ("id,x\n7,1\n8,1\n7,1\n8,«1|2»\n", "1 [id=8].x"),
            ("step,x\n1,5\n1,6\n2,5\n2,«6|7»\n", "2 [1].x"),
            ("time,body,x\n0.5,a,1\n0.5,b,1\n0.75,a,1\n0.75,b,«1|2»\n", "750 [body=b].x"),
            ("tick,id,x\n1,7,1\n2,7,«1|2»\n1,8,1\n2,8,1\n", "2 [id=7].x"),
            ("tick,id,x\n1,7,1\n«|1,8,1\n»1,9,1\n", "1 [id=8]"),
            ("tick,id,x\n«1,7,1\n1,8,2|1,8,2\n1,7,1»\n", "identical"),
            ("tick,ships[0].pos.x,hit points\n1,«1|2»,«3|4»\n", "1 ships[0].pos.x, and 1 more"),
            ("tick  id  x\n   1   7  1\n   1   8  «1|2»\n", "1 [id=8].x"),
            ("tick,x\n1,3f80000«0|1»\n2,bf800000\n", "1 x, 1 ulp"),
            ("tick,x,x_bits\n1,1.5,106954752«0|1»\n", "1 x_bits, 1 ulp"),
            ("tick,x\n1,1«|,7»\n2,1\n3,1\n", "1 column 3"),
            ("tick,x,y\n1,1,«|0»\n", "1 y"),
            ("frame,id,x\n4,7,1\n5,7,1\n4,8,1\n5,8,1\n4,9,1\n5,9,«1|2»\n", "5 [id=9].x"),
            ("tick,x\n(n),(m)\n100,1\n101,«1|2»\n", "101 x"),
            ("tick,x\n,m\n100,1\n101,«1|2»\n", "101 x"),
            ("tick,i,x\n«|1,0,9\n»1,«0|1»,5\n1,«1|2»,6\n", "1 [0]"),
            ("timestamp,tick,x\n2026-01-02 03:04:0«5|6»,1,1\n", "identical"),
            ("[«INFO|WARN»] tick,x\n[INFO] 1,1\n[INFO] 2,«1|2»\n", "2 x"),
        ],
    );
    check("--tick-pattern n", &[("n,x\n4,1\n5,«1|2»\n", "5 x")]);
}

#[test]
fn a_table_reads_the_same_as_a_spreadsheet_saves_it() {
    let german = "tick;id;x;name\n1;9;1,5;Zoë\n1;10;1.234,5;a, b\n2;9;2,5;Zoë\n2;10;-0,25;a, b\n";
    let saved = [
        german.into(),
        format!("sep=;\r\n{}", german.replace('\n', "\r\n")),
        format!("\u{feff}Run 7;;;\n;;;\n{german};;;\n;;;\n"),
        format!("Desync at 12:00\nPlayer,bob\n\n{PLAIN}\n\nTotal,,1238.25,\n"),
        german.replace(';', "\t"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace("1234.5", "\"1,234.50\"").replace("\n2,9", "\ntick,id,x,name\n2.0,9"),
        PLAIN.replace("\n1,10", "\n,10").replace(",9,", ", 9 , ").trim_end().into(),
        PLAIN.replace('\n', ",,\n"),
        ",tick,name,x,id\n0,1,Zoë,1.5,9\n1,1,\"a, b\",1234.5,10\n2,2,Zoë,2.5,9\n3,2,\"a, b\",-2.5E-01,10\n".into(),
        "{\"tick\":1,\"id\":9,\"x\":1.5,\"name\":\"Zoë\"}\n{\"tick\":1,\"id\":10,\"x\":1234.5,\"name\":\"a, b\"}\n\
         {\"tick\":2,\"id\":9,\"x\":2.5,\"name\":\"Zoë\"}\n{\"tick\":2,\"id\":10,\"x\":-0.25,\"name\":\"a, b\"}\n".into(),
    ];
    for text in saved {
        assert_eq!(found(PLAIN, &text, ""), "identical", "{text}");
        let other = found(&PLAIN.replace("-0.25", "7"), &text, "");
        assert!(other.starts_with("2 [id=10].x") && !other.contains("more"), "{text}: {other}");
    }
    assert!(
        report("tick,x\n1,1\nTotal,«1|2»\n", "").contains("first a:3 `Total,1` and b:3 `Total,2`")
    );
    assert!(report("tick,x,note\n1,1,\"a\nb\"\n2,«1|2»,c\n", "").contains("b:4  2,2,c"));
}

#[test]
fn a_doubt_names_the_option_that_settles_it() {
    let doubtful = "tick,x\n1,«\"1,234\"|1234»\n";
    let error = "2 error: a:2: in x, `1,234` may be 1234 or 1.234; pass `--decimal point` or `--decimal comma`";
    check(
        "",
        &[
            (doubtful, error),
            ("tick,x\n1,1\n2x,1\n", "2 error: a:3: `2x` under `tick` is no tick; --tick-pattern"),
            ("tick,x\n1,1\n2,\"1\n3,1\n", "2 error: a:3: a quotation in this row is never closed"),
            ("tick,x\n", "2 error: the runs have no tick in common"),
            ("tick,x,y\n1,1,1\n2,«1|2»", "2 cut-off line"),
        ],
    );
    check("--decimal point", &[(doubtful, "identical")]);
    check("--as table", &[("a\nb\n«c|d»\n", "1 a"), ("", "2 error: a:1: none of the first rows")]);
}
