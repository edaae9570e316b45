//! Takes paths apart, and matches them against patterns.

/// The steps of a path: `ships`, `[3]` and `.pos` for `ships[3].pos`.
pub fn segments(mut path: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let segment;
        (segment, path) = path.split_at(segment_length(path.as_bytes()));
        (!segment.is_empty()).then_some(segment)
    })
}

fn segment_length(path: &[u8]) -> usize {
    match path {
        [] => 0,
        [b'[', key @ ..] => (key_length(key) + 2).min(path.len()),
        [_, name @ ..] => 1 + name.iter().take_while(|byte| !matches!(byte, b'.' | b'[')).count(),
    }
}

/// How far it is to the closing bracket. One within quotes is part of the key.
fn key_length(key: &[u8]) -> usize {
    let (mut quote, mut escaped) = (None, false);
    let closes = |&byte: &u8| {
        match (quote, byte) {
            _ if escaped => escaped = false,
            (None, b']') => return true,
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(_), b'\\') => escaped = true,
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        false
    };
    key.iter().position(closes).unwrap_or(key.len())
}

/// The number in a segment such as `[3]`.
pub fn index(segment: &str) -> Option<usize> {
    let digits = segment.strip_prefix('[')?.strip_suffix(']')?;
    let plain = digits == "0" || !digits.starts_with(['0', '+']);
    digits.parse().ok().filter(|_| plain)
}

/// Whether the field at `path` is `part`, or lies inside it.
pub fn holds(part: &str, path: &str) -> bool {
    path.strip_prefix(part).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// Whether `pattern` names the field at `path`, or anything that contains it. If `names_are_keys`,
/// `[*]` stands for `.name` too.
pub fn covers(pattern: &str, path: &str, names_are_keys: bool) -> bool {
    let anywhere = pattern.trim_start_matches('*');
    // `*.cache` means a `cache` at the top as well.
    let at_top = anywhere.strip_prefix('.').filter(|_| pattern.starts_with('*'));
    let matches = |pattern: &str| matches(pattern.as_bytes(), path.as_bytes(), names_are_keys);
    matches(pattern) || at_top.is_some_and(matches)
}

fn matches(mut pattern: &[u8], mut path: &[u8], names_are_keys: bool) -> bool {
    let whole = path.len();
    let is_key = |first: u8, left: usize| {
        first == b'[' || names_are_keys && (first == b'.' || left == whole)
    };
    // Only the latest star ever needs to take more, which keeps this from being exponential.
    let mut star = None;
    loop {
        match (pattern, path) {
            ([], [] | [b'.' | b'[', ..]) => return true,
            ([b'[', b'*', b']', rest @ ..], [first, ..]) if is_key(*first, path.len()) => {
                (pattern, path) = (rest, &path[segment_length(path)..]);
            }
            ([b'*', rest @ ..], _) => (pattern, star) = (rest, Some((rest, path))),
            ([wanted, rest @ ..], [byte, tail @ ..]) if wanted == byte => {
                (pattern, path) = (rest, tail);
            }
            _ => match star {
                Some((rest, [_, tail @ ..])) => {
                    (pattern, path, star) = (rest, tail, Some((rest, tail)));
                }
                _ => return false,
            },
        }
    }
}
