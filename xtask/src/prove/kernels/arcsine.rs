//! The arcsine and the arccosine, in both units.

use super::inherited;
use super::prelude::*;

/// The first row of each group. A group's coefficients differ by little enough to be taken together.
const GROUPS: [usize; 12] = [0, 1, 2, 3, 5, 8, 13, 21, 33, 46, 57, 65];

/// The kernels for each unit.
pub const RADIANS: &str = "arcsine::arcsine_double";
pub const HALF_TURNS: &str = "arcsine::arcsine_in_half_turns";

/// For any count of quarter turns, and a factor of either sign.
pub fn lemma(proof: &mut Proof) {
    for (unit, name) in [("RADIANS", "EXPANSIONS"), ("HALF_TURNS", "HALF_TURN_EXPANSIONS")] {
        for is_folded in [false, true] {
            let groups = GROUPS.windows(2).map(|ends| (unit, is_folded, ends[0]..=ends[1] - 1));
            proof.cases(groups, |case, (_, _, rows)| group(case, unit, name, is_folded, rows));
        }
    }
    proof.case("the gap is exact", |case| {
        let x = case.input(up_to(0.5, 1.0));
        expand(float::add(0.5.into(), -float::multiply(0.5.into(), x)) - (0.5 - 0.5 * x))
            .require(0.0..=0.0);
        Ok(())
    });
}

fn group(
    case: &mut Case,
    unit: &str,
    name: &str,
    is_folded: bool,
    rows: std::ops::RangeInclusive<usize>,
) -> Result<()> {
    let in_radians = unit == "RADIANS";
    let kernel = if in_radians { RADIANS } else { HALF_TURNS };
    let gap = format!("{kernel}.gap");
    let edge = |row: f64| (row / 128.0).clamp(if is_folded { two_to(-27) } else { 0.0 }, 0.5);
    let (low, high) = (edge(*rows.start() as f64 - 0.5), edge(*rows.end() as f64 + 0.5));
    let inside = low * 1.0001..=high * 0.9999;
    let is_first = *rows.start() == 0;
    let x = match is_folded {
        false => Real::float("x", case.draw(inside), 0.0..=0.5)
            .assume_positive(low..=high)
            .assume_float(low..=high),
        true => {
            let x = case
                .draw(inside)
                .into_iter()
                .map(|s| exactly((1u32 - s.square() * 2u32).to_f64()))
                .collect();
            case.cut(&gap, move |gap| {
                let squares = low * low * 0.999_999
                    ..=(high * high * if is_first { 1.0 } else { 1.000_001 }).min(0.25);
                Ok(Real::float("gap", gap.samples()?, squares.clone())
                    .assume_positive(squares)
                    .assume_grid(-54)
                    .into())
            });
            Real::float("x", x, 0.5f64.next_up()..=1.0).assume_positive(0.5f64.next_up()..=1.0)
        }
    };
    let whole = |samples: Samples| samples.into_iter().map(Float::round).collect();
    let quarters = Real::float("quarters", whole(case.draw(within(2.0))), 0.0..=2.0)
        .assume_grid(0)
        .assume_bits(1);
    let size = if is_folded { 2.0 } else { 1.0 };
    let factor = Real::float("factor", case.draw_signed(size..=size), size..=size)
        .assume_grid(0)
        .assume_bits(1);
    let unfold =
        Value::structure("Unfold", [("quarters", quarters.into()), ("factor", factor.into())]);

    let expansions = table(case.source, name)?;
    let unit_value = case.source.constant(&format!("fast::arcsine::{unit}"))?;
    let folded = |x: Float| if is_folded { ((1u32 - x) / 2u32).sqrt() } else { x };
    let folded: Samples = x.samples().into_iter().map(|x| exactly(folded(x).to_f64())).collect();
    let row = any_row(
        &expansions[rows.clone()],
        &case.call("arcsine::expansion_for", &[opaque(&folded), unit_value])?,
    )?;
    // The row is that of the nearest point.
    let centres = *rows.start() as f64 / 128.0..=*rows.end() as f64 / 128.0;
    case.cut("arcsine::expand.centre", move |centre| {
        centre.get("value")?.real()?.assume(centres.clone());
        Ok(centre)
    });
    let estimate = if in_radians {
        case.call(kernel, &[x.into(), unfold, row.clone()])?
    } else {
        let row = row.clone();
        case.contract("arcsine::expansion_for", move |_, taken| {
            ensure!(taken.get("0")?.samples()? == row.get("0")?.samples()?, "it is another row");
            Ok(row.clone())
        });
        case.contract("Unfold::to_asin", move |_, _| Ok(unfold.clone()));
        case.call(kernel, &[x.into(), Value::Function("Unfold::to_asin".into())])?
    };

    let source = if is_folded { case.real(&gap)? } else { x };
    if is_first {
        let points = geometric(two_to(-30), two_to(-12), 0.25).chain(geometric(
            two_to(-11),
            high * 0.99,
            3.0,
        ));
        source.split(points.map(|s| if is_folded { s * s } else { s }));
    }
    let s = if is_folded { source.sqrt() } else { x };
    let centre = case.local("arcsine::expand.centre")?.get("value")?.real()?;
    let (h, near) = (expand(s - centre), case.real("arcsine::expand.h")?);
    let folded = case.local("arcsine::expand.s")?.get("value")?.real()?;
    let lacking = expand(s - folded);
    if is_folded {
        let lost = case.real("arcsine::lost_in_root.return")?;
        let miss = expand(lost * folded - lacking * folded) / folded;
        lost.hint(lacking + lost.rewrite(lacking).hint(miss));
    }
    if !is_first {
        expand(float::unrounded(near));
        centre.approximate(folded - near);
    }
    near.keep();
    let h = if is_first {
        near + lacking
    } else {
        h.hint(near + lacking + h.approximate(near + lacking))
    };
    lacking.keep();
    let turn = if in_radians { exactly(1.0) } else { pi() };
    let arcsine =
        facts::expansion(case.source, (name, rows), (&row, 2), h, &s.map(|s| s.asin() / &turn))?;
    let truth = quarters * Real::irrational(pi() / turn / 2u32) + factor * arcsine;
    case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
    Ok(())
}

/// The quarter turns and the factor come from signs. There are four ways, and the samples have all.
pub fn function(proof: &mut Proof, kernel: &'static str) {
    proof.case("any", |case| {
        case.opaque(case.draw_signed(1e-20..=1f64.next_down()));
        case.covers(within(1f64.next_down()));
        inherited::conclude(case, (kernel, 0), None)
    });
}
