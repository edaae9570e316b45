use std::io::Cursor;

use samebits_harness::__private::FrameBuilder;

use super::marks::MarkLines;
use super::output::Printed;
use crate::dumps::hints::{Hints, Purpose};

const STORED: &[u8] = include_bytes!("../../../tests/stored/v1/kinds.txt");

/// Each state's tick and fields, or the error.
fn read(text: &[u8]) -> Result<Vec<String>, String> {
    let (input, hints) = (Box::new(Cursor::new(text.to_vec())), Hints::of(&[], Purpose::Program)?);
    let mut printed = Printed::new(input, &hints).map_err(|fault| fault.cause)?;
    let (mut state, mut states) = (FrameBuilder::default(), vec![]);
    while let Some(tick) = printed.next(&mut state).map_err(|fault| fault.cause)? {
        let frame = state.frame(tick)?;
        let fields: String =
            frame.fields().map(|(path, value)| format!(" {path}={value}")).collect();
        states.push(format!("{tick}:{fields}"));
    }
    Ok(states)
}

#[test]
fn log_lines_are_no_states() {
    let text = b"42\n{debug} \xff\n{\"level\": 1}\n{\"tick\": 1, \"x\": 2}\nsent {\"tick\": 9}\n\
        {\"cut\n..{\"tick\": 3, \"x\": \"\xfe\"}\r\nbye";
    assert_eq!(read(text).unwrap(), ["1: x=2", r#"3: x="\\xfe""#]);
    assert_eq!(read(b"start\n{\"x\": 1}\n{\"x\": 2}").unwrap(), ["0: x=1", "1: x=2"]);
    let summed_up = b"{\"x\": 1}\n5%\r{\"x\": 2}\n{\"tick\": 2}";
    assert_eq!(read(summed_up).unwrap(), ["0: x=1", "1: x=2", "2:"]);
    let chatty = b"{\"msg\": \"a\"}\n{\"msg\": \"b\"}\n{\"tick\": 0, \"x\": 1}";
    assert_eq!(read(chatty).unwrap(), ["0: x=1"]);
    let long_log = ["a line of the log\n".repeat(100_000), "{\"x\": 1}".into()].concat();
    assert_eq!(read(long_log.as_bytes()).unwrap(), ["0: x=1"]);
}

#[test]
fn rows_are_states_only_where_nothing_else_is_printed() {
    let rows = ["0: [0]=0x3ff8000000000000 [1]=0xff", "1: [0]=7 [1]=0xbfe0000000000000"];
    assert_eq!(read(b"0x1.8p+0 0xFF\n\n7, -0.5\n").unwrap(), rows);
    assert_eq!(read(b"7\nx = 2\n").unwrap(), ["0: [0]=7 x=2"]);
    assert_eq!(read(b"7\nno level found\ngiving up\n"), Ok(vec![]));
}

#[test]
fn a_damaged_state_is_an_error() {
    let fault = |text: &str| read(text.as_bytes()).unwrap_err();
    assert!(fault("{\"tick\": 1, \"x\": 1}\n{\"tick\": 2, \"x\": 1.\n").contains("ends inside"));
    assert!(
        fault("@samebits begin 1\n@samebits tick 1\n@samebits tick 1\n").contains("must increase")
    );
    assert!(fault("@samebits begin 2\n").contains("version 2"));
    let records = |lines: &str| {
        fault(&format!("begin 1\n{lines}tick 0\n").replace('\n', "\n@samebits ").replacen(
            "begin",
            "@samebits begin",
            1,
        ))
    };
    assert!(records("names Zg=log\n").contains("damaged"));
    assert!(records("names ZngA\nvalues AAAA\n").contains("do not fit"));
    assert!(records("names e3gA\n").contains("entered and not left"));
    assert!(records("names fQA=\n").contains("never entered"));
}

#[test]
fn no_change_to_the_headers_output_panics() {
    let (sound, mut refused) = (read(STORED).unwrap(), 0);
    assert_eq!(sound.len(), 3);
    for place in 0..STORED.len() {
        assert!(
            read(&STORED[..place]).is_ok_and(|states| sound.starts_with(&states)) || place < 64
        );
        for byte in [b'/', b'A', b'\n'] {
            let mut changed = STORED.to_vec();
            changed[place] = byte;
            refused += usize::from(read(&changed).is_err());
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_damaged_mark_is_an_error() {
    let read = |lines: &str| {
        let mut marks = MarkLines::default();
        let mut lines = lines.lines().map(|line| format!("@samebits {line}\n"));
        lines.try_for_each(|line| marks.take_record(line.as_bytes()).map(drop))
    };
    // The stage "s", and a `true` named "b".
    assert_eq!(read("view 0 cwA=\nview 1 dAA=\nview 0 YmIAAQ==\nmark 0 3\nmark 1 0"), Ok(()));
    for damaged in
        ["view 0 c*A=", "view", "mark 0 0", "view 0 cwA=\nmark 0 1", "view 0 cwA=\nmark 0"]
    {
        assert!(read(damaged).unwrap_err().contains("damaged"), "{damaged}");
    }
}
