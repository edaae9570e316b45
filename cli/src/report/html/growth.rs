//! The plot of how a divergence grows: the greatest distance in ulps, and how many fields differ.

use maud::{Markup, html};
use samebits_harness::Spread;

const LEFT: f64 = 48.0;
const RIGHT: f64 = 392.0;
const TOP: f64 = 28.0;
const BOTTOM: f64 = 168.0;

/// Nothing if there is no second tick to draw a line to.
pub fn plot(growth: &[Spread]) -> Markup {
    let [first, .., last] = growth else { return html! {} };
    let span = last.tick.saturating_sub(first.tick).max(1);
    let x =
        |tick: u64| LEFT + (RIGHT - LEFT) * tick.saturating_sub(first.tick) as f64 / span as f64;
    let (fields, ulps) = (|at: &Spread| at.fields as u64, |at: &Spread| at.ulps.unwrap_or(0));
    let greatest = growth.iter().map(|at| fields(at).max(ulps(at))).max().unwrap_or(0);
    // Both lines share one logarithmic axis of at most five steps. Zero has a place below its foot.
    let step = (greatest.max(1).ilog10() + 1).div_ceil(5);
    let decades = (greatest.max(1).ilog10() + 1).next_multiple_of(step);
    let height = |decade: f64| BOTTOM - 12.0 - (BOTTOM - 12.0 - TOP) * decade / f64::from(decades);
    let y = |value: u64| if value == 0 { BOTTOM } else { height((value as f64).log10()) };

    let levels = (0..=decades).step_by(step as usize).map(|d| (height(d.into()), power_of_ten(d)));
    let marks = u128::from(span.min(4));
    let ticks =
        (0..=marks).map(|mark| first.tick.saturating_add((u128::from(span) * mark / marks) as u64));
    let points = |value: fn(&Spread) -> u64| {
        let points = growth.iter().map(|at| format!("{:.1},{:.1}", x(at.tick), y(value(at))));
        points.collect::<Vec<_>>().join(" ")
    };
    html! {
        svg.plot viewBox="0 0 420 204" role="img" aria-label="How the difference grows" {
            @for (level, label) in levels.chain([(BOTTOM, html! { "0" })]) {
                path.rule d=(format!("M{LEFT} {level:.1}H{RIGHT}")) {}
                text.y x="42" y=(format!("{:.1}", level + 4.0)) { (label) }
            }
            @for tick in ticks { text.x x=(format!("{:.1}", x(tick))) y="184" { (tick) } }
            polyline.fields points=(points(fields)) {}
            polyline.ulps points=(points(ulps)) {}
            text.ulps x="48" y="14" { "━ greatest distance, in ulps" }
            text.fields x="240" y="14" { "┅ fields that differ" }
            text.x x="220" y="200" { "tick" }
        }
    }
}

fn power_of_ten(exponent: u32) -> Markup {
    match exponent {
        0..=3 => html! { (10_u32.pow(exponent)) },
        _ => html! { "10" tspan dy="-4" font-size="8" { (exponent) } },
    }
}
