//! Writes a script in Gappa's language, runs it, and reads the answer.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rug::{Float, Integer};

use super::{Op, Script, Statement, Term, exactly};

/// How much of its bound an error may take. The rest is for the bound's own roundings.
pub const LARGEST_SHARE: f64 = 0.999;

/// A hint's denominators are those of the kernel's own divisions, which other goals keep from zero.
const OPTIONS: &str =
    "#@ -Eprecision=100\n#@ -Eno-auto-dichotomy\n#@ -Wno-null-denominator\n@rnd = float<53, ne>;\n";

/// What Gappa may say of a script that it proves.
const REMARKS: [&str; 4] = [
    "Results:",
    "no need for the rewriting",
    "has no range to split",
    "maximum number of iterations",
];

/// A finished script.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Problem {
    /// Each term that has a definition or a hint, in order.
    terms: BTreeMap<Term, Spelling>,
    hypotheses: BTreeSet<Statement>,
    goals: BTreeSet<Statement>,
    /// The bits of the ends of the ranges that goals state, by their words.
    ranges: BTreeMap<String, [u64; 2]>,
    shares: BTreeSet<Term>,
    splits: Vec<Statement>,
    is_fine: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Spelling {
    name: String,
    definition: Option<String>,
    hints: BTreeSet<String>,
    /// The terms in those.
    uses: Vec<Term>,
}

/// x as an odd number, or zero, and a count of twos.
pub(super) fn odd_part(x: &Float) -> (Integer, i32) {
    let (digits, exponent) = x.to_integer_exp().unwrap_or_default();
    match digits.find_one(0) {
        Some(zeros) => (digits >> zeros, exponent + zeros as i32),
        None => (digits, 0),
    }
}

pub(super) fn number(x: &Float) -> String {
    match odd_part(x) {
        (digits, 0) => digits.to_string(),
        (digits, exponent) => format!("{digits}b{exponent}"),
    }
}

impl Script {
    pub(super) fn name(&self, term: Term) -> String {
        match &self.nodes[term.0].op {
            Op::Number(text) if text.starts_with('-') => format!("({text})"),
            Op::Number(text) | Op::Variable(text) => text.clone(),
            _ => format!("t{}", term.0),
        }
    }

    /// The term's definition, if it has one, and its operands.
    fn spell(&self, term: Term) -> (Option<String>, Vec<Term>) {
        let infix = |a: Term, operator: &str, b: Term| {
            (Some(format!("{} {operator}{}", self.name(a), self.name(b))), vec![a, b])
        };
        let around = |before: &str, a: Term, after: &str| {
            (Some(format!("{before}{}{after}", self.name(a))), vec![a])
        };
        match self.nodes[term.0].op {
            Op::Number(_) | Op::Variable(_) => (None, Vec::new()),
            Op::Add(a, b) => infix(a, "+ ", b),
            Op::Sub(a, b) if matches!(self.nodes[a.0].op, Op::Round(_, exact) if exact == b) => {
                infix(a, "- ", b)
            }
            // Gappa takes any other difference for a hint, and then tries ten times as many theorems.
            Op::Sub(a, b) => infix(a, "+ -", b),
            Op::Mul(a, b) => infix(a, "* ", b),
            Op::Div(a, b) => infix(a, "/ ", b),
            Op::Neg(a) => around("-", a, ""),
            Op::Abs(a) => around("|", a, "|"),
            Op::Sqrt(a) => around("sqrt(", a, ")"),
            Op::Round(ref operator, a) => around(&format!("{operator}("), a, ")"),
        }
    }

    /// Spells out the terms that the statements need. Those in which much cancels get hints.
    pub(super) fn problem(mut self) -> Problem {
        let split = |(term, points): &(Term, Vec<f64>)| {
            let points: Vec<String> = points.iter().map(|&point| number(&exactly(point))).collect();
            (format!("{{}} in ({})", points.join(", ")), *term)
        };
        let mut problem = Problem {
            terms: BTreeMap::new(),
            is_fine: self.is_fine,
            hypotheses: self.hypotheses.iter().cloned().collect(),
            goals: self.goals.iter().cloned().collect(),
            ranges: self
                .ranges
                .iter()
                .map(|(words, range)| {
                    (words.clone(), [range.start(), range.end()].map(|end| end.to_bits()))
                })
                .collect(),
            shares: self.shares.iter().copied().collect(),
            splits: self.splits.iter().map(split).collect(),
        };
        let statements = problem.hypotheses.iter().chain(&problem.goals).chain(&problem.splits);
        let mut open: Vec<Term> = statements.map(|it| it.1).chain(self.shares.clone()).collect();
        while let Some(term) = open.pop() {
            if let Entry::Vacant(entry) = problem.terms.entry(term) {
                self.explain_cancellation(term);
                let (definition, mut uses) = self.spell(term);
                let hints = self.hints.iter().filter(|hint| hint.0 == term);
                uses.extend(hints.clone().flat_map(|hint| &hint.2));
                open.extend(&uses);
                let hints = hints.map(|hint| hint.1.clone()).collect();
                entry.insert(Spelling { name: self.name(term), definition, hints, uses });
            }
        }
        problem
    }
}

impl Problem {
    fn join<'a>(
        &self,
        statements: impl IntoIterator<Item = &'a Statement>,
        separator: &str,
    ) -> String {
        let spell = |(text, term): &Statement| text.replace("{}", &self.terms[term].name);
        statements.into_iter().map(spell).collect::<Vec<_>>().join(separator)
    }

    fn text(&self, goals: &[&Statement], splits: &[Statement]) -> String {
        let statements = self.hypotheses.iter().chain(goals.iter().copied()).chain(splits);
        let (mut open, mut needed) =
            (statements.map(|it| it.1).collect::<Vec<_>>(), BTreeSet::new());
        while let Some(term) = open.pop() {
            if needed.insert(term) {
                open.extend(&self.terms[&term].uses);
            }
        }
        let (mut definitions, mut hints) = (String::new(), String::new());
        for Spelling { name, definition, hints: own, .. } in
            needed.iter().map(|term| &self.terms[term])
        {
            definitions.extend(definition.iter().map(|it| format!("{name} = {it};\n")));
            hints.extend(own.iter().map(|it| format!("{name} -> {it};\n")));
        }
        if !splits.is_empty() {
            hints += &format!("$ {};\n", self.join(splits, ", "));
        }
        let and = " /\\\n  ";
        let (hypotheses, goals) =
            (self.join(&self.hypotheses, and), self.join(goals.iter().copied(), and));
        let threshold = if self.is_fine { "#@ -Echange-threshold=0\n" } else { "" };
        format!("{threshold}{OPTIONS}{definitions}{{ {hypotheses}\n->\n  {goals} }}\n{hints}")
    }

    /// Proves every goal, in scripts at `stem`. Returns how much of its bound an error can take.
    pub fn solve(&self, stem: &Path) -> Result<f64> {
        // Gappa goes through all the pieces for each goal, so those that need none come first.
        let (mut in_pieces, mut whole): (Vec<_>, Vec<_>) =
            self.goals.iter().partition(|it| self.shares.contains(&it.1));
        while !whole.is_empty() {
            let Err(error) = run(&stem.with_extension("whole.g"), &self.text(&whole, &[])) else {
                break;
            };
            let answer = error.to_string();
            let is_named = |goal: &mut &Statement| {
                let name = &self.terms[&goal.1].name;
                answer.contains(&format!("({name})")) || answer.contains(&format!("({name},"))
            };
            let before = in_pieces.len();
            in_pieces.extend(whole.extract_if(.., is_named));
            if in_pieces.len() == before || self.splits.is_empty() {
                return Err(error);
            }
        }
        // It finds any number of ranges in one pass, so those are asked for and then compared.
        let (ranged, stated): (Vec<_>, Vec<_>) =
            in_pieces.into_iter().partition(|it| self.ranges.contains_key(&it.0));
        let asked = ranged.iter().map(|goal| goal.1).chain(self.shares.iter().copied());
        let questions: BTreeSet<Statement> = asked.map(|term| ("{} in ?".into(), term)).collect();
        let goals: Vec<&Statement> = questions.iter().chain(stated).collect();
        if goals.is_empty() {
            return Ok(0.0);
        }
        let answers = run(&stem.with_extension("g"), &self.text(&goals, &self.splits))?;
        let answer = |term: &Term| {
            let name = &self.terms[term].name;
            answers.get(name).with_context(|| format!("Gappa gave no range for {name}"))
        };
        for goal in ranged {
            let ([low, high], [least, most]) =
                (answer(&goal.1)?, self.ranges[&goal.0].map(f64::from_bits));
            let name = &self.terms[&goal.1].name;
            ensure!(
                *low >= least && *high <= most,
                "{name} may be {:e} or {:e}, outside {least:e} to {most:e}",
                low.to_f64(),
                high.to_f64()
            );
        }
        self.shares.iter().try_fold(0.0, |largest: f64, share| {
            let [low, high] = answer(share)?;
            ensure!(
                *low >= 0 && *high < LARGEST_SHARE,
                "the error may be {:.3} times its bound",
                high.to_f64()
            );
            Ok(largest.max(high.to_f64()))
        })
    }
}

/// Has Gappa prove a script, and returns the ranges that it asks for.
fn run(path: &Path, text: &str) -> Result<BTreeMap<String, [Float; 2]>> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    let output = Command::new("gappa").arg(path).output();
    let output = output.context("cannot run gappa. On Debian: apt-get install gappa")?;
    let answer = String::from_utf8_lossy(&output.stderr);
    // Gappa only warns of a false hint, and of hypotheses that contradict each other.
    let is_idle = |line: &&str| REMARKS.iter().any(|remark| line.contains(remark));
    let lines: Vec<&str> = answer.lines().filter(|line| !is_idle(line)).collect();
    let ranges: Option<BTreeMap<_, _>> = lines.iter().map(|line| enclosure(line)).collect();
    let shown = || {
        lines
            .iter()
            .map(|line| line.chars().take(200).collect::<String>())
            .collect::<Vec<_>>()
            .join("\n")
    };
    ranges.filter(|_| output.status.success()).with_context(shown)
}

/// The name and the ends in a line such as `  t9 in [0, 3b-2 {0.75, 2^(-0.41)}]`.
fn enclosure(line: &str) -> Option<(String, [Float; 2])> {
    let (name, ends) = line.strip_prefix("  ")?.strip_suffix(']')?.split_once(" in [")?;
    let read = |text: &str| {
        let end = text.split([' ', ',']).next()?;
        let (digits, exponent) = end.split_once('b').unwrap_or((end, "0"));
        Some((exactly(0.0) + digits.parse::<Integer>().ok()?) << exponent.parse::<i32>().ok()?)
    };
    let second = ends.split_once("}, ").or(ends.split_once(", "))?.1;
    Some((name.into(), [read(ends)?, read(second)?]))
}
