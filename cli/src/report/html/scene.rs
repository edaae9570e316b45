//! A picture of each scene, as inline SVG.

use maud::{Markup, html};
use samebits_harness::__private::{Picture, Shape, picture, spellings};

use crate::output::distinct;
use crate::report::model::Report;

/// The size of the drawing, in its own units.
const SIZE: [f64; 2] = [400.0, 300.0];

/// Nothing if none of the report's suites is a scene.
pub fn gallery(report: &Report) -> Markup {
    let scenes = distinct(report.suite_names().into_iter().map(|name| spellings(name)[0]));
    let figures: Vec<_> =
        scenes.into_iter().filter_map(|name| Some(figure(name, &picture(name)?))).collect();
    html! {
        @if !figures.is_empty() {
            h2 { "Scenes" }
            div.scenes { @for figure in figures { (figure) } }
        }
    }
}

fn figure(name: &str, picture: &Picture) -> Markup {
    let [low, high] = picture.bounds;
    let scale = f64::min(SIZE[0] / (high[0] - low[0]), SIZE[1] / (high[1] - low[1]));
    let place = |point: &[f64; 2]| {
        let from_middle = |axis: usize| (point[axis] - (low[axis] + high[axis]) / 2.0) * scale;
        (SIZE[0] / 2.0 + from_middle(0), SIZE[1] / 2.0 - from_middle(1))
    };
    let tenths = |number: f64| format!("{number:.1}");
    let path = |points: &[[f64; 2]]| {
        let points = points.iter().map(place).map(|(x, y)| format!("{x:.1},{y:.1}"));
        points.collect::<Vec<_>>().join(" ")
    };
    let draw = |shape: &Shape| match shape {
        Shape::Disc { centre, radius, group, .. } => {
            let (x, y) = place(centre);
            html! { circle class={ "g" (group) } cx=(tenths(x)) cy=(tenths(y)) r=(tenths(radius * scale)) {} }
        }
        Shape::Line { points, group, .. } => {
            html! { polyline class={ "g" (group) } points=(path(points)) {} }
        }
        Shape::Polygon { points, group, .. } => {
            html! { polygon class={ "g" (group) } points=(path(points)) {} }
        }
        _ => html! {},
    };
    html! {
        figure {
            svg viewBox={ "0 0 " (SIZE[0]) " " (SIZE[1]) } role="img" aria-label=(name) {
                @for shape in &picture.shapes { (draw(shape)) }
            }
            figcaption { b { (name) } ", tick " (picture.tick) ". " (picture.caption) }
        }
    }
}
