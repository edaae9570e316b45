//! Turns the names that a user types into suites, tiers and backends.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use samebits_harness::__private::{answers_to, spellings};
use samebits_harness::{Backend, Suite, Tier};

use crate::error::{Error, Result};

/// The parser of `--tier`.
pub fn tier() -> impl TypedValueParser<Value = Tier> {
    PossibleValuesParser::new(Tier::ALL.iter().map(|tier| tier.name()))
        .try_map(|name| Tier::from_name(&name.to_lowercase()).ok_or("no such tier"))
}

/// The parser of `--backend`.
pub fn backend() -> impl TypedValueParser<Value = Backend> {
    PossibleValuesParser::new(Backend::ALL.iter().map(|backend| backend.name()))
        .try_map(|name| Backend::from_name(&name.to_lowercase()).ok_or("no such backend"))
}

/// The suites that `names` ask for, in the table's order; all of them if there are no names.
pub fn select(mut suites: Vec<Suite>, names: &[String]) -> Result<Vec<Suite>> {
    check(&suites, names)?;
    suites.retain(|suite| is_asked_for(suite, names));
    Ok(suites)
}

/// Refuses a name that no suite answers to.
pub fn check(suites: &[Suite], names: &[String]) -> Result {
    match names.iter().find(|name| !suites.iter().any(|suite| answers_to(suite.name(), name))) {
        Some(name) => Err(unknown(
            "suite",
            name,
            suites.iter().flat_map(|suite| spellings(suite.name())),
            "samebits list",
        )),
        None => Ok(()),
    }
}

/// No names ask for every suite.
pub fn is_asked_for(suite: &Suite, names: &[String]) -> bool {
    names.is_empty() || names.iter().any(|name| answers_to(suite.name(), name))
}

/// The error for a name that is none of `known`, with the nearest of them if it is near.
pub fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl Iterator<Item = &'a str>,
    listing: &str,
) -> Error {
    let shown: String = name.chars().take(60).collect();
    let typed = shown.to_lowercase();
    let distances = known.map(|known| (strsim::damerau_levenshtein(&typed, known), known));
    let nearest = distances.min_by_key(|&(distance, _)| distance);
    let advice = match nearest.filter(|&(distance, known)| 3 * distance <= known.len() + 1) {
        Some((_, known)) => format!("did you mean `{known}`?"),
        None => format!("`{listing}` shows them all"),
    };
    bad_input!("there is no {kind} `{}`; {advice}", shown.escape_debug())
}
