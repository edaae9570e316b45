//! Plain drawings of the scenes, for reports.
//!
//! Nothing here or in a scene's `draw` module is hashed, so drawing may use primitive floats.

use samebits::{F32, Real};

use super::vector::{Vec2, Vec3};
use super::{battle, cloth, orbit, particles, pendulum, rigid2d, rigid3d};
use crate::golden::Simulation;

/// A scene at one moment, in its own units, with y pointing up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// What it shows, in a sentence.
    pub caption: &'static str,
    /// How many ticks the scene has run.
    pub tick: u64,
    /// The lower left and the upper right corner of the view. Shapes may reach beyond it.
    pub bounds: [[f64; 2]; 2],
    /// From back to front.
    pub shapes: Vec<Shape>,
}

/// One element of a [`Picture`].
///
/// Shapes of one `group` share a colour. Group 0 is scenery, best drawn in grey; the others go up
/// to 5.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A filled circle.
    #[non_exhaustive]
    Disc {
        /// Its middle.
        centre: [f64; 2],
        /// In the picture's units.
        radius: f64,
        /// Its colour group.
        group: u8,
    },
    /// A thin, unfilled line through two or more points.
    #[non_exhaustive]
    Line {
        /// From end to end.
        points: Vec<[f64; 2]>,
        /// Its colour group.
        group: u8,
    },
    /// A filled polygon.
    #[non_exhaustive]
    Polygon {
        /// Its corners; the last joins the first.
        points: Vec<[f64; 2]>,
        /// Its colour group.
        group: u8,
    },
}

/// Runs a built-in scene for a moment and draws it, or gives `None` if the suite is not a scene.
///
/// `orbit`, `orbit-f32` and `orbit-f64` all give the same picture: that of `f32` on the hardware
/// backend.
///
/// ```
/// use samebits_harness::__private::{Shape, picture};
///
/// let drum = picture("rigid2d-f32").unwrap();
/// assert!(drum.shapes.iter().any(|shape| matches!(shape, Shape::Disc { .. })));
/// assert_eq!(picture("functions-f32"), None);
/// ```
#[inline(never)] // Or a build without the suites would still compile every scene.
pub fn picture(suite_name: &str) -> Option<Picture> {
    // A user's suite may have one of these names.
    if !crate::suites::backends::HAS_BUILT_INS {
        return None;
    }
    Some(match crate::golden::suite::spellings(suite_name)[0] {
        "orbit" => orbit::draw::picture(),
        "rigid2d" => rigid2d::draw::picture(),
        "battle" => battle::draw::picture(),
        "rigid3d" => rigid3d::draw::picture(),
        "pendulum" => pendulum::draw::picture(),
        "cloth" => cloth::draw::picture(),
        "particles" => particles::draw::picture(),
        _ => return None,
    })
}

pub(super) type Point = Vec2<F32>;

pub(super) fn point(x: f32, y: f32) -> Point {
    Vec2::new(F32::new(x), F32::new(y))
}

/// A point in space as seen from the front, a little to the right and above; and how near it is.
pub(super) fn project(pos: Vec3<F32>) -> (Point, F32) {
    let level = Vec2::new(pos.x, pos.z).rotated(Vec2::from_angle(F32::new(0.4)));
    let upright = Vec2::new(pos.y, level.y).rotated(Vec2::from_angle(F32::new(0.3)));
    (Vec2::new(level.x, upright.x), upright.y)
}

fn plain(point: Point) -> [f64; 2] {
    [Real::to_f64(point.x), Real::to_f64(point.y)]
}

impl Picture {
    pub(super) fn new(caption: &'static str, bounds: [[f64; 2]; 2]) -> Self {
        Self { caption, tick: 0, bounds, shapes: Vec::new() }
    }

    pub(super) fn advance(&mut self, scene: &mut impl Simulation<Input = ()>, ticks: u64) {
        (0..ticks).for_each(|_| scene.step(&()));
        self.tick += ticks;
    }

    pub(super) fn disc(&mut self, group: u8, centre: Point, radius: f32) {
        self.shapes.push(Shape::Disc { centre: plain(centre), radius: radius.into(), group });
    }

    pub(super) fn line(&mut self, group: u8, points: impl IntoIterator<Item = Point>) {
        self.shapes.push(Shape::Line { points: points.into_iter().map(plain).collect(), group });
    }

    pub(super) fn polygon(&mut self, group: u8, points: impl IntoIterator<Item = Point>) {
        self.shapes.push(Shape::Polygon { points: points.into_iter().map(plain).collect(), group });
    }

    pub(super) fn ring(&mut self, group: u8, centre: Point, radius: F32) {
        self.line(group, full_turn().map(|angle| centre + Vec2::from_angle(angle) * radius));
    }
}

/// Angles from -π to π, close enough to draw a smooth curve.
pub(super) fn full_turn() -> impl Iterator<Item = F32> {
    (-32..=32).map(|step| F32::new(step as f32 / 32.0) * F32::PI)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scene_has_a_small_picture_that_is_mostly_in_view() {
        let suites = crate::suites();
        let scenes = suites.iter().filter_map(|suite| suite.name().strip_suffix("-f64"));
        for name in scenes.filter(|&name| name != "functions") {
            let Picture { bounds: [low, high], shapes, .. } = picture(name).expect(name);
            assert!((15..=600).contains(&shapes.len()), "{name}: {}", shapes.len());
            let mut all = Vec::new();
            for shape in shapes {
                let (points, group) = match shape {
                    Shape::Disc { centre, group, .. } => (vec![centre], group),
                    Shape::Line { points, group } | Shape::Polygon { points, group } => {
                        (points, group)
                    }
                };
                assert!(group <= 5 && points.as_flattened().iter().all(|x| x.is_finite()));
                all.extend(points);
            }
            let seen = all.iter().filter(|p| (0..2).all(|i| (low[i]..=high[i]).contains(&p[i])));
            assert!(seen.count() * 10 > all.len() * 8, "{name}");
        }
    }
}
