//! What `audit` found, in each of its forms.

mod alerts;
pub mod github;
pub mod sarif;
mod summary;
pub mod text;

/// How a report is to be shown.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// Whether a long report lists everything.
    pub is_full: bool,
    pub advice_fails: bool,
}

fn source(file: &Option<String>, line: Option<u32>) -> Option<String> {
    let file = file.as_ref()?;
    Some(line.map_or(file.clone(), |line| format!("{file}:{line}")))
}

/// A function's name without the arguments of its template, which can fill a screen.
fn short(function: &str) -> &str {
    let path = function.split('<').next().unwrap_or(function);
    if path.is_empty() || path.ends_with("::") { function } else { path }
}
