//! A unit in assembly language, where single instructions can be replaced.

pub mod rewrite;
pub mod splice;

use std::collections::BTreeMap;

use samebits_audit::__private::{MAX_MEBIBYTES, frames, symbols};

use super::rigs::{self, Change, Code};
use super::side::Side;
use super::spot::Spot;
use crate::error::{Error, Result};
use crate::files;

const LABEL: &str = "samebits_line_";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Processor {
    X86,
    Arm64,
    Other,
}

pub struct Listing {
    pub processor: Processor,
    pub lines: Vec<String>,
    pub assembler: Vec<String>,
}

pub struct Instruction<'a> {
    /// Its place among the lines.
    pub place: usize,
    pub mnemonic: &'a str,
    pub operands: Vec<&'a str>,
}

/// New text for some lines, by their places.
pub type Edits = BTreeMap<usize, String>;

impl Listing {
    pub fn of(side: &Side, unit: usize, change: &Change) -> Result<Self> {
        let processor = match side.cell.target.split('-').next() {
            Some("x86_64") => Processor::X86,
            Some("aarch64") => Processor::Arm64,
            _ => Processor::Other,
        };
        let lines = side.rig.listing(unit, change)?.lines().map(String::from).collect();
        let mut assembler = side.rig.assembler(unit, change)?;
        assembler.extend(["-x", "assembler"].map(String::from));
        Ok(Self { processor, lines, assembler })
    }

    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'_>> {
        self.lines.iter().enumerate().filter_map(|(place, line)| Instruction::read(place, line))
    }

    pub fn assemble(&self, side: &Side, edits: &Edits) -> Result<Code> {
        let lines =
            self.lines.iter().enumerate().map(|(place, line)| edits.get(&place).unwrap_or(line));
        let text: String = lines.flat_map(|line| [line, "\n"]).collect();
        Ok(vec![rigs::object(side.rig.folder(), &self.assembler, &text, "s")?])
    }

    /// Where the instructions at these places come from.
    pub fn spots(
        &self,
        side: &Side,
        places: impl Iterator<Item = usize>,
    ) -> Result<BTreeMap<usize, Spot>> {
        let labelled =
            places.map(|place| (place, format!("{LABEL}{place}:\n{}", self.lines[place])));
        let data = files::read(&self.assemble(side, &labelled.collect())?[0], MAX_MEBIBYTES)?;
        let label = |(name, address): (String, u64)| {
            Some((name.strip_prefix(LABEL)?.parse::<usize>().ok()?, address))
        };
        let labels = symbols(&data).map_err(Error::could_not_run)?.into_iter().filter_map(label);
        let (places, addresses): (Vec<usize>, Vec<_>) = labels.unzip();
        let found = frames(&data, &addresses).map_err(Error::could_not_run)?;
        let spots = found.iter().map(|frames| side.spot(frames));
        Ok(places.into_iter().zip(spots).collect())
    }
}

impl<'a> Instruction<'a> {
    fn read(place: usize, line: &'a str) -> Option<Self> {
        let code = line.strip_prefix(['\t', ' '])?;
        // Arm's numbers start with a `#` too, but no space follows it.
        let code = code.split("//").next()?.split("# ").next()?.trim();
        let (mnemonic, rest) = code.split_once(['\t', ' ']).unwrap_or((code, ""));
        let mut depth = 0;
        let is_separator = |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            letter == ',' && depth == 0
        };
        let operands =
            rest.split(is_separator).map(str::trim).filter(|it| !it.is_empty()).collect();
        let is_code =
            mnemonic.starts_with(|it: char| it.is_ascii_alphabetic()) && !mnemonic.ends_with(':');
        is_code.then_some(Self { place, mnemonic, operands })
    }

    /// The function that it calls by name.
    pub fn callee(&self) -> Option<&'a str> {
        let is_call = ["call", "callq", "calll", "bl", "brasl"].contains(&self.mnemonic);
        self.operands.last().filter(|_| is_call)?.trim_start_matches('*').split(['@', '(']).next()
    }
}

#[test]
fn no_damage_to_a_line_causes_a_panic() {
    const LINES: [&str; 6] = [
        "\tvfmadd231ss 8(%rsp), %xmm1, %xmm0 # a",
        "\tfcmla v0.4s, v1.4s, v2.4s, #90",
        "\tcall *sinf@PLT",
        "\t.type f, @function",
        "\t.size f, .-f",
        "f: .globl f",
    ];
    let mut rewritten = 0;
    for (line, new) in LINES.iter().flat_map(|line| ["", "é", ",", "(", " "].map(|it| (line, it)))
    {
        let damaged = (0..line.len()).map(|at| [&line[..at], new, &line[at + 1..]].concat());
        let lines: Vec<_> = damaged.collect();
        for processor in [Processor::X86, Processor::Arm64] {
            let listing = Listing { processor, lines: lines.clone(), assembler: Vec::new() };
            rewritten += listing.unfused().len() + listing.spoilt(&["sinf", "fmadd"]).len();
            listing.spliced(&|_| true, true);
        }
    }
    assert!(rewritten > 100, "only {rewritten} lines were still instructions");
}
