//! How a dump is written, as its first lines show. The two files of a pair decide together, so that
//! their paths agree.

use std::iter::from_fn;

use super::hints::{FormName, Hints, Mark};
use super::lines::{Fault, Lines};
use super::number::Style;
use super::number::words::Words;
use super::prefix::Prefix;
use super::printed::records;
use super::rhythm::{Beats, Records, Rhythm};
use super::sample::Sample;
use super::written::Split;
use super::{columns, json, table, text};

/// A sample grows to each of these until a tick is in it.
const SAMPLE_BYTES: [usize; 3] = [1 << 20, 4 << 20, 16 << 20];
/// Its lines past these say nothing new.
const MOST_LINES: usize = 400_000;

#[derive(Clone)]
pub enum Form {
    Json(json::Layout),
    Table(table::Layout),
    Text(text::Layout),
}

#[derive(Clone)]
pub struct Layout {
    pub form: Form,
    pub style: Style,
    pub rhythm: Rhythm,
}

impl Form {
    pub fn split(&self, lines: Lines, style: Style) -> Box<dyn Split> {
        match self {
            Self::Json(layout) => layout.split(lines),
            Self::Table(layout) => layout.split(lines),
            Self::Text(layout) => layout.split(lines, style),
        }
    }
}

/// What a sample turns out to begin.
pub enum Beginning {
    /// The lines of `samebits_suite.h`.
    Records,
    Dump(Box<Look>),
    /// Only a program's output can be that.
    Nothing,
}

/// A sample's lines, and what can be said of them alone.
pub struct Look {
    first_line: u64,
    lines: Vec<String>,
    prefix: Prefix,
    style: Style,
    words: Words,
    /// `None` for text, whose header depends on the other file.
    form: Option<Form>,
    names: Vec<String>,
}

pub fn begins_records(sample: &mut Sample) -> bool {
    sample.grow(SAMPLE_BYTES[0], records::begins)
}

/// Reads as much of the sample as it takes.
pub fn look(sample: &mut Sample, hints: &Hints) -> Result<Beginning, Fault> {
    loop {
        for size in SAMPLE_BYTES {
            if sample.grow(size, records::begins) {
                return Ok(Beginning::Records);
            }
            let mut look = Look::of(sample, hints)?;
            let has_ticks = look.choose(sample, hints)?;
            let is_last = sample.is_all || size == SAMPLE_BYTES[2];
            if has_ticks || is_last && !hints.is_program() && hints.tick_pattern.is_none() {
                return Ok(Beginning::Dump(Box::new(look)));
            } else if sample.is_all && hints.is_program() {
                let is_state = sample.is_from_the_start() && look.survey(hints).is_state();
                return Ok(if is_state {
                    Beginning::Dump(Box::new(look))
                } else {
                    Beginning::Nothing
                });
            } else if is_last && !hints.is_program() {
                let cause = "--tick-pattern matches no line, column or key in the first 16 MiB";
                return Err(Fault::at(1, cause));
            }
        }
        sample.forget();
    }
}

impl Look {
    fn survey(&self, hints: &Hints) -> text::survey::Survey<'_> {
        text::survey::Survey::of(&self.lines, &self.prefix, self.style, hints)
    }

    fn of(sample: &Sample, hints: &Hints) -> Result<Self, Fault> {
        let mut reader = sample.lines();
        let (first_line, start) = (reader.number + 1, &sample.bytes[..sample.bytes.len().min(64)]);
        let is_binary = memchr::memchr_iter(0, start).count() > 2 || start.starts_with(b"\x89");
        if is_binary && !hints.is_program() {
            return Err(Fault::at(
                1,
                "this is neither text nor a samebits trace; UTF-16 needs its byte order mark",
            ));
        }
        let lines = from_fn(|| reader.next().ok()?.then(|| reader.text.clone()));
        let mut lines: Vec<_> = lines.take(MOST_LINES).collect();
        // The marks of a program are no part of its layout, and come only when they are asked for.
        lines
            .iter_mut()
            .filter(|it| hints.is_program() && super::printed::marks::is_mark(it))
            .for_each(String::clear);
        let (prefix, words) = (Prefix::of(&lines, hints.keep_stamps), Words::of(&lines));
        let style = Style { is_f32: hints.f32, has_hex_words: words.are_hex(), ..Style::default() };
        Ok(Self { first_line, lines, prefix, style, words, form: None, names: Vec::new() })
    }

    /// Chooses the form, and gives whether there are ticks in the sample.
    fn choose(&mut self, sample: &Sample, hints: &Hints) -> Result<bool, Fault> {
        let json = json::survey::survey(sample, &self.lines, &self.prefix, hints);
        let is_empty = sample.is_all && sample.bytes.trim_ascii().is_empty() && !hints.is_program();
        let is_plain_json = json.prevail && json.timed > 0;
        let may_be = |form| {
            hints.form.is_none_or(|asked| asked == form) && !(is_plain_json && hints.form.is_none())
        };
        let table = may_be(FormName::Table)
            .then(|| table::survey::survey(sample, &self.prefix, hints))
            .flatten();
        let text = may_be(FormName::Text).then(|| self.survey(hints));
        let headers = text.as_ref().map_or(0, |text| text.ticks());
        let is_rows = hints.is_program()
            && sample.is_from_the_start()
            && text.is_some_and(|text| text.is_rows());
        let is_asked_for = |tick: &Option<String>| {
            hints
                .tick_pattern
                .as_ref()
                .is_none_or(|it| tick.is_some() || it.as_str() == "tick" && headers == 0)
        };
        let is_json = match hints.form {
            Some(form) => form == FormName::Json,
            None if is_empty => true,
            None if !is_asked_for(&json.layout.keys.tick) => false,
            None if hints.is_program() => json.objects > 0 && 2 * json.objects >= headers,
            None if json.timed > 0 => json.prevail || json.timed > 1 && 2 * json.timed >= headers,
            None => json.prevail && (headers == 0 || json.is_pure),
        };
        let is_table = |table: &table::Layout| {
            hints.form.is_some()
                || is_asked_for(&table.keys.tick) && (table.keys.tick.is_some() || headers == 0)
        };
        if is_json {
            (self.form, self.names) = (Some(Form::Json(json.layout)), json.names);
        } else if let Some(table) = table.filter(is_table) {
            (self.names, self.form) = (table.names.clone(), Some(Form::Table(table)));
        } else if hints.form == Some(FormName::Table) {
            return Err(Fault::at(self.first_line, "none of the first rows is a table's header"));
        }
        Ok(self.form.is_some() || headers > 0 || is_rows)
    }
}

/// The layouts of one file, or of the two that are compared.
/// What is no dump has none.
pub fn agree(beginnings: Vec<(Beginning, &Sample)>, hints: &Hints) -> Vec<Option<Layout>> {
    let are_dumps: Vec<_> =
        beginnings.iter().map(|it| matches!(it.0, Beginning::Dump(_))).collect();
    let looks = beginnings.into_iter().filter_map(|(beginning, sample)| match beginning {
        Beginning::Dump(look) => Some((*look, sample)),
        _ => None,
    });
    let mut layouts = layouts(&mut looks.collect::<Vec<_>>(), hints).into_iter();
    are_dumps.into_iter().map(|is_dump| is_dump.then(|| layouts.next()).flatten()).collect()
}

fn layouts(looks: &mut [(Look, &Sample)], hints: &Hints) -> Vec<Layout> {
    let is_loose = matches!(looks, [(a, _), (b, _)] if [(&*a, &*b), (b, a)].iter().any(|(a, b)| a.words.digits.is_looser_than(&b.words.digits)));
    let has_hex_words = looks.iter().any(|(look, _)| look.style.has_hex_words);
    let has_points = looks.iter().any(|(look, _)| look.words.has_points);
    for (look, _) in looks.iter_mut() {
        // The same game, in another country.
        let is_abroad = has_points && !look.words.has_points && look.words.has_commas;
        let has_decimal_commas = hints.decimal.map_or(is_abroad, |mark| mark == Mark::Comma);
        look.style = Style { has_hex_words, has_decimal_commas, is_loose, ..look.style };
    }
    if let [(a, _), (b, _)] = looks {
        a.prefix.agree(&mut b.prefix);
    }
    let mut surveys: Vec<_> =
        looks.iter().map(|(it, _)| it.form.is_none().then(|| it.survey(hints))).collect();
    if let [Some(a), Some(b)] = &mut surveys[..] {
        a.agree(b);
    }
    let forms = looks.iter().zip(surveys).filter_map(|((look, sample), survey)| {
        let text = || Some(Form::Text(survey?.layout(look.first_line, sample.is_all, hints)));
        look.form.clone().or_else(text)
    });
    let mut forms: Vec<_> = forms.collect();
    if let ([a, b], [(ours, _), (theirs, _)]) = (&mut forms[..], &*looks) {
        agree_on_forms([a, b], [&ours.names, &theirs.names]);
    }
    let beats = |(form, (look, sample)): (&Form, &(Look, &Sample))| {
        let records = match form {
            Form::Text(_) => Records::Lines,
            _ if look.names.iter().any(|name| columns::names_event(name)) => Records::Events,
            _ => Records::Objects,
        };
        Beats::of(form.split(sample.lines(), look.style), records)
    };
    let rhythm = Rhythm::of(&forms.iter().zip(&*looks).map(beats).collect::<Vec<_>>());
    let layouts = forms.into_iter().zip(&*looks);
    layouts.map(|(form, (look, _))| Layout { form, style: look.style, rhythm }).collect()
}

fn agree_on_forms([a, b]: [&mut Form; 2], names: [&Vec<String>; 2]) {
    fn keys(form: &mut Form) -> Option<&mut columns::Keys> {
        match form {
            Form::Json(layout) => Some(&mut layout.keys),
            Form::Table(layout) => Some(&mut layout.keys),
            Form::Text(_) => None,
        }
    }
    if let (Some(ours), Some(theirs)) = (keys(a), keys(b)) {
        ours.learn(theirs, |name| names[0].iter().any(|it| it == name));
        theirs.learn(ours, |name| names[1].iter().any(|it| it == name));
    }
    if let (Form::Text(a), Form::Text(b)) = (a, b) {
        a.agree(b);
    }
}
