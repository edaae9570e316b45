//! Where a report goes: standard output in one format, and any number of files.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::model::{Cell, Report};
use super::text;
#[cfg(feature = "tools")]
use super::{github, html, junit};
use crate::error::{Exit, Result};
use crate::{files, output};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    #[cfg(feature = "tools")]
    Junit,
    #[cfg(feature = "tools")]
    Markdown,
    #[cfg(feature = "tools")]
    Html,
    // The text, annotations, and a step summary.
    #[cfg(feature = "tools")]
    Github,
}

const EXTENSIONS: &[(&str, Format)] = &[
    ("txt", Format::Text),
    ("json", Format::Json),
    #[cfg(feature = "tools")]
    ("xml", Format::Junit),
    #[cfg(feature = "tools")]
    ("md", Format::Markdown),
    #[cfg(feature = "tools")]
    ("html", Format::Html),
];

/// The arguments of every command that makes a [`Report`], for `#[command(flatten)]`.
#[derive(Default, clap::Args)]
pub struct Outputs {
    /// The form of the report on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Also write it to a .txt, .json, .xml (JUnit), .md or .html file; repeatable
    #[arg(long = "report", value_name = "FILE", value_parser = destination)]
    files: Vec<(Format, PathBuf)>,
}

/// Refuses a bad name at once, not after an hour's run.
pub(super) fn destination(name: &str) -> Result<(Format, PathBuf)> {
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default();
    let Some(&(_, format)) = EXTENSIONS.iter().find(|row| extension.eq_ignore_ascii_case(row.0))
    else {
        let known: Vec<_> = EXTENSIONS.iter().map(|row| format!(".{}", row.0)).collect();
        return Err(bad_input!("the name must end in one of {}", known.join(" ")));
    };
    if path.exists() && !path.is_file() {
        return Err(bad_input!("it is not a regular file"));
    }
    Ok((format, path.into()))
}

impl Outputs {
    #[cfg(feature = "tools")]
    pub fn will_replace(&self, file: &Path) -> bool {
        let mut own = self.files.iter().flat_map(|(_, path)| path.canonicalize());
        file.canonicalize().is_ok_and(|file| own.any(|path| path == file))
    }

    /// Writes the report in every form asked for, and gives its exit code. One file that cannot be
    /// written does not keep back the others.
    pub fn write(&self, report: &Report) -> Result<Exit> {
        let mut result = output::print(&render(report, self.format));
        for (format, path) in &self.files {
            result = result.and(files::write(path, plain(report, *format)));
        }
        #[cfg(feature = "tools")]
        if self.format == Format::Github {
            result = result.and(github::add_to_summary(&github::summary(report)));
        }
        result.map(|()| report.exit())
    }
}

/// As a file holds it, without colours.
pub fn plain(report: &Report, format: Format) -> String {
    anstream::adapter::strip_str(&render(report, format)).to_string()
}

pub(super) fn render(report: &Report, format: Format) -> String {
    match format {
        Format::Text => text::render(report),
        Format::Json => json(report),
        #[cfg(feature = "tools")]
        Format::Junit => junit::render(report),
        #[cfg(feature = "tools")]
        Format::Markdown => github::summary(report),
        #[cfg(feature = "tools")]
        Format::Html => html::results::render(report),
        #[cfg(feature = "tools")]
        Format::Github => github::log(report),
    }
}

pub fn json(report: &Report) -> String {
    #[derive(Serialize)]
    struct Single<'a> {
        version: u32,
        tier: &'a str,
        backend: &'a str,
        #[serde(flatten)]
        cell: &'a Cell,
        notes: &'a [String],
    }
    let Report { version, tier, backend, notes, .. } = report;
    let json = match &report.cells[..] {
        [cell] if report.single => {
            serde_json::to_string_pretty(&Single { version: *version, tier, backend, cell, notes })
        }
        _ => serde_json::to_string_pretty(report),
    };
    json.expect("a report's keys are all strings") + "\n"
}
