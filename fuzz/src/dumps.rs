//! The first inputs for the readers of dumps: the texts in the tests of `diff`.

use crate::{SEPARATOR, Seeds, files};

/// Each string that has `«this|that»` in it, as its two files.
fn cases() -> Vec<[Vec<u8>; 2]> {
    let sources = String::from_utf8(files(".rs", &["cli/tests/diff"]).concat()).unwrap();
    let literals = sources.lines().filter_map(|line| {
        serde_json::Deserializer::from_str(&line[line.find('"')?..])
            .into_iter::<String>()
            .next()?
            .ok()
    });
    let side = |text: &str, side: usize| {
        let part = |(place, part): (usize, &str)| match place % 2 {
            0 => part.to_owned(),
            _ => part.split('|').nth(side).unwrap_or_default().to_owned(),
        };
        text.split(['«', '»']).enumerate().map(part).collect::<String>().into_bytes()
    };
    literals
        .filter(|text| text.contains('«'))
        .map(|text| [side(&text, 0), side(&text, 1)])
        .collect()
}

pub fn texts() -> Seeds {
    cases().into_iter().map(|[text, _]| text).collect()
}

/// The first byte chooses the options.
pub fn pairs() -> Seeds {
    let seeds = |[a, b]: [Vec<u8>; 2]| {
        [[b"\0", &a[..], SEPARATOR, &b].concat(), [b"\x10", &a[..]].concat()]
    };
    cases().into_iter().flat_map(seeds).collect()
}
