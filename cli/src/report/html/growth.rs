//! The plot of how a divergence grows: the greatest distance in ulps, and how many fields differ.

use crate::report::divergence::Spread;

const LEFT: f64 = 48.0;
const RIGHT: f64 = 392.0;
const TOP: f64 = 28.0;
const BOTTOM: f64 = 168.0;

/// Nothing if there is no second tick to draw a line to.
pub fn plot(growth: &[Spread]) -> String {
    let [first, .., last] = growth else { return String::new() };
    let span = last.tick.saturating_sub(first.tick).max(1);
    let x =
        |tick: u64| LEFT + (RIGHT - LEFT) * tick.saturating_sub(first.tick) as f64 / span as f64;
    let greatest = growth.iter().map(|at| at.fields.max(at.ulps.unwrap_or(0))).max().unwrap_or(0);
    // Both lines share one logarithmic axis of at most five steps. Zero has a place below its foot.
    let step = (greatest.max(1).ilog10() + 1).div_ceil(5);
    let decades = (greatest.max(1).ilog10() + 1).next_multiple_of(step);
    let height = |decade: f64| BOTTOM - 12.0 - (BOTTOM - 12.0 - TOP) * decade / f64::from(decades);
    let y = |value: u64| if value == 0 { BOTTOM } else { height((value as f64).log10()) };

    let mut svg = String::from(
        "<svg class=\"plot\" viewBox=\"0 0 420 204\" role=\"img\" aria-label=\"How the difference grows\">\n",
    );
    let levels = (0..=decades).step_by(step as usize).map(|d| (height(d.into()), power_of_ten(d)));
    for (level, label) in levels.chain([(BOTTOM, "0".into())]) {
        svg += &format!(
            "<path class=\"rule\" d=\"M{LEFT} {level:.1}H{RIGHT}\"/><text class=\"y\" x=\"42\" y=\"{:.1}\">{label}</text>\n",
            level + 4.0
        );
    }
    let marks = span.min(4);
    for mark in 0..=marks {
        let offset = u128::from(span) * u128::from(mark) / u128::from(marks);
        let tick = first.tick.saturating_add(offset as u64);
        svg += &format!("<text class=\"x\" x=\"{:.1}\" y=\"184\">{tick}</text>", x(tick));
    }
    let mut line = |class: &str, value: fn(&Spread) -> u64| {
        let points = growth.iter().map(|at| format!("{:.1},{:.1} ", x(at.tick), y(value(at))));
        let points: String = points.collect();
        svg += &format!("\n<polyline class=\"{class}\" points=\"{}\"/>", points.trim_end());
    };
    line("fields", |at| at.fields);
    line("ulps", |at| at.ulps.unwrap_or(0));
    svg + "\n<text class=\"ulps\" x=\"48\" y=\"14\">━ greatest distance, in ulps</text>\
           <text class=\"fields\" x=\"240\" y=\"14\">┅ fields that differ</text>\
           <text class=\"x\" x=\"220\" y=\"200\">tick</text>\n</svg>\n"
}

fn power_of_ten(exponent: u32) -> String {
    match exponent {
        0..=3 => 10_u32.pow(exponent).to_string(),
        _ => format!("10<tspan dy=\"-4\" font-size=\"8\">{exponent}</tspan>"),
    }
}
