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

/// A function's name without its generic arguments, which can fill a screen.
fn short(function: &str) -> String {
    let (mut name, mut depth) = (String::new(), 0);
    for character in function.chars() {
        let follows_name = || name.ends_with(char::is_alphanumeric) && !name.ends_with("operator");
        match character {
            '<' if depth > 0 || follows_name() => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => name.push(character),
            _ => {}
        }
    }
    name
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_short_name_keeps_its_method() {
        for (long, short) in [
            ("sim::Pool<Body<float> >::step<true>", "sim::Pool::step"),
            ("<sim::Body<f32> as Step>::step", "<sim::Body as Step>::step"),
            ("sim::Id::operator<<", "sim::Id::operator<<"),
        ] {
            assert_eq!(super::short(long), short);
        }
    }
}
