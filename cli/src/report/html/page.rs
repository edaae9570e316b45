//! What every page has. maud escapes all that is put into one.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::output::printable;

/// A whole document around `body`, without control characters.
pub fn document(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { "samebits: " (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string().lines().map(|line| printable(line) + "\n").collect()
}

/// The banner, coloured by the name of a status.
pub fn header(status: &str, command: &str, verdict: &str, subject: &str) -> Markup {
    html! { header class=(status) { p { (command) } h1 { (verdict) } p { (subject) } } }
}

/// A line to an element, so that a long one can wrap under its own text.
pub fn preformatted<'a>(lines: impl Iterator<Item = &'a str>) -> Markup {
    html! {
        pre {
            @for line in lines {
                @if line.starts_with("cause:") || line.starts_with("fix:") {
                    strong { (line) "\n" }
                } @else {
                    span { (line) "\n" }
                }
            }
        }
    }
}
