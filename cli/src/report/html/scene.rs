//! A picture of each scene, as inline SVG.

use samebits_harness::scenes::{Picture, Shape, picture};

use super::{escape, split};
use crate::report::{Report, distinct};

/// The size of the drawing, in its own units.
const SIZE: [f64; 2] = [400.0, 300.0];

/// Nothing if none of the report's suites is a scene.
pub fn gallery(report: &Report) -> String {
    let scenes = distinct(report.suite_names().into_iter().map(|name| split(name).0));
    let figures: String =
        scenes.into_iter().filter_map(|name| Some(figure(name, &picture(name)?))).collect();
    if figures.is_empty() {
        return figures;
    }
    format!("<h2>Scenes</h2>\n<div class=\"scenes\">\n{figures}</div>\n")
}

fn figure(name: &str, picture: &Picture) -> String {
    let [low, high] = picture.bounds;
    let scale = f64::min(SIZE[0] / (high[0] - low[0]), SIZE[1] / (high[1] - low[1]));
    let place = |point: &[f64; 2]| {
        let from_middle = |axis: usize| (point[axis] - (low[axis] + high[axis]) / 2.0) * scale;
        (SIZE[0] / 2.0 + from_middle(0), SIZE[1] / 2.0 - from_middle(1))
    };
    let path = |element: &str, group: &u8, points: &[[f64; 2]]| {
        let points: Vec<_> =
            points.iter().map(place).map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        format!("<{element} class=\"g{group}\" points=\"{}\"/>", points.join(" "))
    };
    let shapes = picture.shapes.iter().map(|shape| match shape {
        Shape::Disc { centre, radius, group, .. } => {
            let ((x, y), radius) = (place(centre), radius * scale);
            format!("<circle class=\"g{group}\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\"/>")
        }
        Shape::Line { points, group, .. } => path("polyline", group, points),
        Shape::Polygon { points, group, .. } => path("polygon", group, points),
        _ => String::new(),
    });
    let (name, [width, height]) = (escape(name), SIZE);
    format!(
        "<figure><svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{name}\">{}</svg>\n\
         <figcaption><b>{name}</b>, tick {}. {}</figcaption></figure>\n",
        shapes.collect::<String>(),
        picture.tick,
        escape(picture.caption),
    )
}
