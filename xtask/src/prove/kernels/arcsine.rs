//! The arcsine and the arccosine, in both units.

use super::prelude::*;
use super::series::{self, SERIES_LIMIT, TINY};
use super::{inherited, roots};
use crate::prove::polynomials::certificates;

const KERNEL: &str = "arcsine::arccosine_less";

/// For any count of quarter turns.
pub fn lemma(proof: &mut Proof) {
    let last = 1.0 - two_to(-17);
    let ranges = [
        0.0..=two_to(-17),
        two_to(-17)..=two_to(-8),
        two_to(-8)..=0.5,
        0.5..=last,
        up_to(last, 1.0),
    ];
    for (unit, name) in [("RADIANS", "EXPANSIONS"), ("HALF_TURNS", "HALF_TURN_EXPANSIONS")] {
        proof.cases(ranges.clone().map(|range| (unit, range)), |case, (_, range)| {
            let row = |x: &f64| (x * 128.0).round_ties_even() as usize;
            let rows = table(case.source, name)?[row(range.start())..=row(range.end())].to_vec();
            case.contract("Nearest::row", move |_, row| any_row(&rows, &row));
            if *range.start() == last {
                case.cut(&format!("{KERNEL}.coarse"), |coarse| {
                    coarse.real()?.require(1.0..=1.0);
                    Ok(1.0.into())
                });
            }
            case.cut(&format!("{KERNEL}.short"), |short| {
                Ok(short.real()?.require_grid(-52).into())
            });
            let x = case.input(range.clone());
            let whole = case.draw(0.0..=2.0).into_iter().map(Float::round).collect();
            let quarters = Real::float("quarters", whole, 0.0..=2.0).assume_grid(0).assume_bits(1);
            let unit_value = case.source.constant(&format!("fast::arcsine::{unit}"))?;
            let estimate = case.call(KERNEL, &[x.into(), quarters.into(), unit_value])?;
            let gaps =
                geometric(two_to(-52), two_to(-17), 1.0).chain(geometric(two_to(-17), 0.99, 3.0));
            let points: Vec<f64> =
                gaps.map(|gap| 1.0 - gap).filter(|it| range.contains(it)).collect();
            if !points.is_empty() {
                x.split(points.into_iter().rev());
            }

            let local = |name: &str| case.real(&format!("{KERNEL}.{name}"));
            let (root, short, near) = (local("root")?, local("short")?, local("lacking")?);
            let true_root = roots::true_root(root, 1.0 - x)?;
            roots::rest_of_root(true_root, [root, short], local("residual")?, near);

            let turn = if unit == "RADIANS" { exactly(1.0) } else { pi() };
            let columns = facts::reals(&case.local("Nearest::row.return")?)?;
            let h = expand(x - case.local(&format!("{KERNEL}.centre"))?.get("value")?.real()?);
            expand(local("h")? - h).require(0.0..=0.0);
            let certificates = certificates(name)?;
            h.require(certificates[0].range[0]..=certificates[0].range[1]);
            let polynomial =
                columns[0] + columns[1] * x + facts::polynomial(local("h")?.keep(), &columns[2..]);
            let smooth = with_remainder(
                &x.map(|x| x.clone().acos() / (1u32 - x).sqrt() / &turn),
                polynomial,
                polynomial,
                largest(certificates.iter().map(|row| exactly(row.error))),
            );
            let truth = true_root * smooth - quarters * Real::irrational(pi() / turn / 2u32);
            case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
            Ok(())
        });
    }
}

pub fn arcsine(proof: &mut Proof, is_in_half_turns: bool) {
    match is_in_half_turns {
        true => series::odd(proof, two_to(-300).next_up(), Some(pi().recip())),
        false => series::odd(proof, TINY, None),
    }
    from_lemma(proof, SERIES_LIMIT);
}

pub fn arccosine(proof: &mut Proof) {
    from_lemma(proof, two_to(-60));
}

fn from_lemma(proof: &mut Proof, least: f64) {
    proof.cases(both_signs([up_to(least, 1.0)]), |case, range| {
        case.input(range);
        inherited::conclude(case, (KERNEL, 0), None)
    });
}
