//! Rust source for generated constants. Floats are the shortest decimals that read back exactly.

use rug::Float;

use super::fit::Fit;
use super::precise::split_short;

/// One generated module.
pub struct Source(String);

impl Source {
    pub fn new(subject: &str) -> Self {
        Self(format!(
            "//! {subject}\n//!\n//! Written by `cargo xtask tables`: change the generator, not this file.\n"
        ))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn import(&mut self, path: &str) {
        self.0 += &format!("\nuse {path};\n");
    }

    /// A documented item, such as `const X: u64 = 1`.
    pub fn item(&mut self, doc: &str, item: &str) {
        self.0 += "\n";
        for line in doc.lines() {
            self.0 += &format!("/// {line}\n");
        }
        self.0 += &format!("pub {item};\n");
    }

    pub fn float(&mut self, name: &str, doc: &str, value: f64) {
        self.item(doc, &format!("const {name}: f64 = {value:e}"));
    }

    pub fn floats(&mut self, name: &str, doc: &str, values: &[f64]) {
        self.item(doc, &format!("const {name}: [f64; {}] = {}", values.len(), row(values)));
    }

    pub fn short(&mut self, name: &str, doc: &str, x: &Float) {
        let ([head, tail], value) = (split_short(x), x.to_f64());
        let fields = format!("head: {head:e}, tail: {tail:e}, value: {value:e}");
        let factor = "crate::fast::prelude::Factor";
        self.item(doc, &format!("const {name}: {factor} = {factor} {{ {fields} }}"));
    }

    pub fn polynomial(&mut self, name: &str, function: &str, fit: &Fit) {
        let (coefficients, doc) = (&fit.coefficients, fit.describe(function));
        let lines = lines(coefficients.iter().map(|c| format!("{c:e}")));
        self.item(&doc, &format!("const {name}: [f64; {}] = {lines}", coefficients.len()));
    }

    /// A `static` array with one entry to a line.
    pub fn table(&mut self, name: &str, doc: &str, entry_type: &str, entries: Vec<String>) {
        let count = entries.len();
        self.item(doc, &format!("static {name}: [{entry_type}; {count}] = {}", lines(entries)));
    }

    /// A table of one column, as the floats' bits.
    pub fn word_table(&mut self, name: &str, doc: &str, words: impl Iterator<Item = u64>) {
        self.table(name, doc, "u64", words.map(|word| format!("{word:#018x}")).collect());
    }

    pub fn float_table<const N: usize>(
        &mut self,
        name: &str,
        doc: &str,
        rows: impl Iterator<Item = [f64; N]>,
    ) {
        self.table(name, doc, &format!("[f64; {N}]"), rows.map(|values| row(&values)).collect());
    }
}

/// An array with one element to a line.
pub fn lines(elements: impl IntoIterator<Item = String>) -> String {
    let body: String = elements.into_iter().map(|element| format!("    {element},\n")).collect();
    format!("[\n{body}]")
}

fn row(values: &[f64]) -> String {
    format!("[{}]", values.iter().map(|value| format!("{value:e}")).collect::<Vec<_>>().join(", "))
}
