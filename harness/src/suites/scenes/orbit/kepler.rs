//! Kepler elements of an elliptic orbit, to and from position and velocity.

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::suites::scenes::vector::{Vec2, Vec3};

/// Angles are in radians.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Elements<R: Real> {
    pub semi_major_axis: R,
    pub eccentricity: R,
    pub inclination: R,
    pub ascending_node: R,
    /// Measured from the ascending node.
    pub periapsis: R,
    pub mean_anomaly: R,
}

/// From the vis-viva equation.
pub(super) fn semi_major_axis<R: Real>(pos: Vec3<R>, vel: Vec3<R>, gm: R) -> R {
    (R::from_i32(2) / pos.length() - vel.length_squared() / gm).recip()
}

impl<R: Real> Elements<R> {
    /// The ellipse that a body would follow if only the central mass `gm` pulled on it.
    pub fn from_state(pos: Vec3<R>, vel: Vec3<R>, gm: R) -> Self {
        let semi_major_axis = semi_major_axis(pos, vel, gm);
        let pole = pos.cross(vel).direction();
        let node = Vec3::new(-pole.y, pole.x, R::ZERO);

        // The eccentricity times the cosine and the sine of the eccentric anomaly.
        let e_cos = R::ONE - pos.length() / semi_major_axis;
        let e_sin = pos.dot(vel) / (gm * semi_major_axis).sqrt();
        let to_periapsis = vel.cross(pos.cross(vel)) - pos.direction() * gm;
        Self {
            semi_major_axis,
            eccentricity: Vec2::new(e_cos, e_sin).length(),
            inclination: node.length().atan2(pole.z),
            ascending_node: node.y.atan2(node.x),
            periapsis: pole.cross(node).dot(to_periapsis).atan2(node.dot(to_periapsis)),
            mean_anomaly: e_sin.atan2(e_cos) - e_sin,
        }
    }

    /// Position and velocity relative to the central mass `gm`.
    pub fn to_state(&self, gm: R) -> (Vec3<R>, Vec3<R>) {
        let (a, e) = (self.semi_major_axis, self.eccentricity);
        let b = a * (R::ONE - e * e).sqrt();
        let (sin, cos) = self.eccentric_anomaly().sin_cos();
        let anomaly_rate = (gm / (a * a * a)).sqrt() / (R::ONE - e * cos);
        let pos = Vec2::new(a * (cos - e), b * sin);
        let vel = Vec2::new(-a * sin, b * cos) * anomaly_rate;
        (self.to_ecliptic(pos), self.to_ecliptic(vel))
    }

    /// Solves Kepler's equation `M = E - e sin E` by Newton's method; enough steps for `e ≤ 0.6`.
    fn eccentric_anomaly(&self) -> R {
        let (e, mean) = (self.eccentricity, self.mean_anomaly);
        let mut anomaly = mean + e * mean.sin();
        for _ in 0..5 {
            anomaly -= (anomaly - e * anomaly.sin() - mean) / (R::ONE - e * anomaly.cos());
        }
        anomaly
    }

    fn to_ecliptic(&self, in_plane: Vec2<R>) -> Vec3<R> {
        let from_node = in_plane.rotated(Vec2::from_angle(self.periapsis));
        let (sin, cos) = self.inclination.sin_cos();
        let flat = Vec2::new(from_node.x, from_node.y * cos);
        let flat = flat.rotated(Vec2::from_angle(self.ascending_node));
        Vec3::new(flat.x, flat.y, from_node.y * sin)
    }
}
