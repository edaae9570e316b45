//! The allow-list, and the patterns that it shares with the command line's filters.

use samebits_harness::causes::Cause;
use serde::Deserialize;
use toml::Spanned;

use super::kind::Kind;
use super::report::Finding;

const FORMAT_VERSION: i64 = 1;

/// Whether `pattern`, in which `*` is any text, is the whole of `text`.
pub fn matches(pattern: &str, text: &str) -> bool {
    let Some((first, others)) = pattern.split_once('*') else { return pattern == text };
    let (middle, last) = others.rsplit_once('*').unwrap_or(("", others));
    let between = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let after = |rest, piece| str::split_once(rest, piece).map(|(_, after)| after);
    between.and_then(|rest| middle.split('*').try_fold(rest, after)).is_some()
}

/// `sim::*` takes in `<sim::Body as Step>::step` too.
pub fn matches_function(pattern: &str, name: &str) -> bool {
    matches(pattern, name) || matches(pattern, name.trim_start_matches(['<', '&']))
}

/// A pattern may begin at any folder of the path, and either slash will do.
fn matches_path(pattern: &str, path: &str) -> bool {
    let [pattern, path] = [pattern, path].map(|text| text.replace('\\', "/"));
    matches(&pattern, &path) || matches(&format!("*/{pattern}"), &path)
}

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    allow: Vec<Spanned<Keys>>,
}

/// What a finding must have, all at once, to be allowed.
#[derive(Default, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Keys {
    function: Option<String>,
    file: Option<String>,
    object: Option<String>,
    symbol: Option<String>,
    kind: Option<String>,
    cause: Option<String>,
    reason: Option<String>,
}

pub struct Rule {
    keys: Keys,
    /// Where it was written.
    pub origin: String,
    pub is_used: bool,
}

impl Rule {
    /// The rule that `--ignore` stands for.
    pub fn ignoring(function: &str) -> Self {
        let keys = Keys { function: Some(function.into()), ..Keys::default() };
        Self { keys, origin: format!("--ignore {function}"), is_used: false }
    }

    /// Judges a finding that has a single place.
    pub fn allows(&self, finding: &Finding) -> bool {
        let Keys { function, file, object, symbol, kind, cause, .. } = &self.keys;
        let is = |key: &Option<String>, name| {
            key.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(name))
        };
        let mut objects = finding.object.iter().chain([&finding.binary]);
        is(kind, finding.kind.name())
            && is(cause, finding.cause)
            && symbol.as_ref().is_none_or(|pattern| matches(pattern, &finding.symbol))
            && function.as_ref().is_none_or(|p| finding.functions().any(|f| matches_function(p, f)))
            && file.as_ref().is_none_or(|p| finding.files().any(|file| matches_path(p, file)))
            && object.as_ref().is_none_or(|p| objects.any(|name| matches_path(p, name)))
    }
}

pub fn parse(name: &str, text: &str) -> Result<Vec<Rule>, String> {
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let place = |offset: usize| format!("{name}:{}", breaks.partition_point(|&at| at < offset) + 1);
    let explain = |error: toml::de::Error| {
        format!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message().trim())
    };
    // The version comes first, since a later one may have keys that this one does not know.
    match toml::from_str::<Header>(text).map_err(explain)?.version {
        None => return Err(format!("{name}: the first line must be `version = {FORMAT_VERSION}`")),
        Some(version) if *version.get_ref() != FORMAT_VERSION => {
            let (place, version) = (place(version.span().start), version.get_ref());
            return Err(format!(
                "{place}: version {version}; this samebits reads {FORMAT_VERSION}"
            ));
        }
        Some(_) => {}
    }
    let rule = |entry: Spanned<Keys>| {
        let origin = place(entry.span().start);
        let keys = Keys { reason: None, ..entry.into_inner() };
        check(&keys).map_err(|mistake| format!("{origin}: {mistake}"))?;
        Ok(Rule { keys, origin, is_used: false })
    };
    toml::from_str::<File>(text).map_err(explain)?.allow.into_iter().map(rule).collect()
}

fn check(keys: &Keys) -> Result<(), String> {
    if *keys == Keys::default() {
        return Err("this rule would allow everything; give it a function, file, object, symbol, \
                    kind or cause"
            .into());
    }
    let kinds = Kind::ALL.iter().map(|kind| kind.name()).collect();
    let causes = Cause::ALL.iter().map(|cause| cause.name()).collect();
    let lists: [(_, _, Vec<_>); 2] = [("kind", &keys.kind, kinds), ("cause", &keys.cause, causes)];
    for (key, value, known) in lists {
        if let Some(value) = value
            && !known.iter().any(|name| name.eq_ignore_ascii_case(value))
        {
            return Err(format!("there is no {key} `{value}`; expected {}", known.join(", ")));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_covers_the_whole_name() {
        for (pattern, text) in
            [("a", "a"), ("*", ""), ("a*", "ab"), ("*b*c*", "abxc"), ("a**a", "aa")]
        {
            assert!(matches(pattern, text), "{pattern} {text}");
        }
        for (pattern, text) in [("a", "ab"), ("a*a", "a"), ("*b", "ba"), ("*c*b*", "abc")] {
            assert!(!matches(pattern, text), "{pattern} {text}");
        }
        assert!(matches_function("sim::*", "<sim::Body as Step>::step"));
        assert!(matches_path("render/*", r"C:\game\render\sky.cpp"));
        assert!(!matches_path("render/*", "/game/prerender/sky.cpp"));
    }
}
