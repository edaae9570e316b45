//! What was done to a dump to read it. Nothing that was left out goes unsaid.

use super::Summary;
use super::dump::Origin;
use super::hints::Hints;
use super::layout::{Form, Layout};
use super::number::digits::Digits;
use super::written::Written;
use crate::output::count;

#[derive(Default)]
pub struct Account {
    /// Whether the user did not say which form it has.
    pub is_guessed: bool,
    /// The key that holds the tick, and is no field.
    pub tick_key: Option<String>,
    /// The lines of a tick in which the file breaks off.
    pub cut: Option<Written>,
    /// Whether it is text in which no line starts a tick.
    pub is_one_state: bool,
    is_f32: bool,
    in_thousandths: bool,
    stamp_keys: Vec<String>,
    has_stamps: bool,
    has_prefixes: bool,
    digits: Digits,
    first_resimulated: Option<u64>,
    /// The first tick that came twice, and was not taken for a rollback.
    pub first_joined: Option<u64>,
}

impl Account {
    pub fn of(layout: &Layout, hints: &Hints) -> Self {
        let account =
            Self { is_guessed: hints.form.is_none(), is_f32: hints.f32, ..Self::default() };
        let (keys, tick_key) = match &layout.form {
            Form::Json(layout) => (&layout.keys, Some(layout.tick_key().into())),
            Form::Table(layout) => (&layout.keys, layout.keys.tick.clone()),
            Form::Text(layout) => {
                let (is_one_state, tick_key) = (!layout.has_header(), Some("tick".into()));
                return Self {
                    is_one_state,
                    tick_key,
                    in_thousandths: layout.in_thousandths(),
                    ..account
                };
            }
        };
        let tick_key = tick_key.filter(|_| !keys.in_thousandths);
        Self {
            tick_key,
            in_thousandths: keys.in_thousandths,
            stamp_keys: keys.stamps.clone(),
            ..account
        }
    }

    pub fn add(&mut self, origin: &Origin) {
        let tick = &origin.tick;
        self.has_prefixes |= origin.has_prefixes;
        self.has_stamps |= !origin.facts.stamps.is_empty();
        self.digits.add(origin.facts.numbers.digits);
        self.first_resimulated =
            self.first_resimulated.or((tick.replaced > 0).then_some(tick.number));
        self.first_joined = self.first_joined.or(tick.is_joined.then_some(tick.number));
    }

    /// Whether its floats say how wide they are.
    pub fn has_widths(&self) -> bool {
        self.digits.has_words || self.digits.has_bits
    }

    /// Those that hold for both files of a pair have the same words for each.
    pub fn remarks(&self, run: &Summary) -> Vec<String> {
        let resimulated = self.first_resimulated.map(|first| {
            format!(
                "{} simulates {} again, first tick {first}, as a rollback does: only the last \
                 simulation of each counts, and `--repeats all` compares every one",
                run.file,
                count(run.resimulated_ticks, "tick"),
            )
        });
        let stamps = match self.stamp_keys.join(", ") {
            keys if keys.is_empty() => "time stamps".into(),
            keys => format!("time stamps and the like ({keys})"),
        };
        let left_out =
            [self.has_prefixes.then_some("log prefixes"), self.has_stamps.then_some(&stamps)];
        let left_out: Vec<_> = left_out.into_iter().flatten().collect();
        let left_out = (!left_out.is_empty())
            .then(|| format!("{} are left out; --keep-stamps keeps them", left_out.join(" and ")));
        let digits = self.digits.too_few(self.is_f32).map(|most| {
            format!(
                "the floats have at most {most} digits, too short to show every difference: print \
                 an f32 with %.9g and a double with %.17g, or either with %a"
            )
        });
        let unit = self.in_thousandths.then(|| "a tick is the game's time in thousandths".into());
        [resimulated, unit, left_out, digits].into_iter().flatten().collect()
    }
}
