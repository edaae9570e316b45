//! `diff` of two texts in memory, with what must hold of any two. The fuzzer and the seeded tests
//! share it.

use std::io::Cursor;

use clap::{Args as _, FromArgMatches};

use super::{Args, Format, compare};
use crate::dumps::{Kind, Source, opening};
use crate::error::{Error, Result};
use crate::report::Status;
use crate::report::diff::findings::Findings;

pub fn findings(texts: [&[u8]; 2], options: &[&str]) -> Result<Findings> {
    let command = Args::augment_args(clap::Command::new("diff"));
    let matches = command.try_get_matches_from(["diff", "a", "b"].iter().chain(options));
    let args = matches.and_then(|it| Args::from_arg_matches(&it)).map_err(Error::bad_input)?;
    let open = |(name, text): (&str, &[u8])| {
        let opened = opening::stream(Cursor::new(text.to_vec())).map_err(Error::bad_input)?;
        Ok((name.to_owned(), (opened, 0)))
    };
    let files = ["a", "b"].into_iter().zip(texts).map(open).collect::<Result<_>>()?;
    let sources = Source::of(files, &args.reading)?;
    compare(&args, sources.try_into().ok().expect("there are two"))
}

/// Panics if a text differs from itself, or if a pass says nothing of a digit that differs.
pub fn probe(texts: [&[u8]; 2], options: &[&str]) -> Option<Status> {
    let found = findings(texts, options).ok()?;
    for format in [Format::Text, Format::Json, Format::Html] {
        format.render(&found, None);
    }
    let has_ticks = found.runs.iter().all(|run| run.ticks > 0);
    assert!(texts[0] != texts[1] || !has_ticks || found.status() == Status::Identical);

    let changes: Vec<_> = texts[0].iter().zip(texts[1]).filter(|(a, b)| a != b).collect();
    let is_one_digit = texts[0].len() == texts[1].len()
        && matches!(changes[..], [(b'1'..=b'9', b'1'..=b'9')])
        // Colours and the numbers that pandas gives to rows mean nothing.
        && !texts[0].contains(&b'\x1b')
        && found.runs.iter().all(|run| run.format == Kind::Text);
    let is_silent = found.status() == Status::Identical && found.remarks().is_empty();
    assert!(!(is_one_digit && is_silent), "a difference was dropped in silence");
    Some(found.status())
}
