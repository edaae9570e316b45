//! The starting state: roughly the solar system of January 2000.

use std::hint::black_box;

use samebits::Real;

use super::gravity::Body;
use super::kepler::Elements;
use super::ship::{CYCLE_TICKS, Ship};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

/// The square of Gauss's constant.
pub(super) const SUN_GM: f64 = 2.959_122_082_855_911e-4;

/// The Sun's mass over the body's; then semi-major axis, eccentricity, and in degrees the
/// inclination, ascending node, argument of periapsis and mean anomaly.
type Row = (f64, [f64; 6]);

const PLANETS: [Row; 8] = [
    (6_023_600.0, [0.38710, 0.20564, 7.005, 48.331, 29.127, 174.793]), // Mercury
    (408_524.0, [0.72334, 0.00678, 3.395, 76.680, 54.923, 50.377]),    // Venus
    (332_946.0, [1.00000, 0.01671, 0.001, 0.0, 102.938, -2.473]),      // Earth
    (3_098_708.0, [1.52371, 0.09339, 1.850, 49.560, -73.503, 19.390]), // Mars
    (1_047.35, [5.20289, 0.04839, 1.304, 100.474, -85.745, 19.668]),   // Jupiter
    (3_497.9, [9.53668, 0.05386, 2.486, 113.662, -21.064, -42.645]),   // Saturn
    (22_903.0, [19.18916, 0.04726, 0.773, 74.017, 96.937, 142.284]),   // Uranus
    (19_412.0, [30.06992, 0.00859, 1.770, 131.784, -86.819, -100.085]), // Neptune
];
const MOON: Row = (27_068_700.0, [0.00257, 0.0549, 5.145, 125.08, -41.85, 135.27]);
pub(super) const EARTH: usize = 3;

/// The semi-major axes that each ferry plies between.
const ROUTES: [[f64; 2]; 5] = [[1.0, 1.52], [1.52, 1.0], [1.0, 0.72], [0.72, 0.45], [1.52, 2.2]];

fn elements<R: Real>(row: &Row) -> Elements<R> {
    let [size, eccentricity, inclination, node, periapsis, anomaly] =
        black_box(row.1).map(real::<R>);
    let degree = R::PI / real(180.0);
    Elements {
        semi_major_axis: size,
        eccentricity,
        inclination: inclination * degree,
        ascending_node: node * degree,
        periapsis: periapsis * degree,
        mean_anomaly: anomaly * degree,
    }
}

fn satellite<R: Real>(primary: &Body<R>, mass_ratio: f64, orbit: &Elements<R>) -> Body<R> {
    let gm = real::<R>(SUN_GM) / real(black_box(mass_ratio));
    let (pos, vel) = orbit.to_state(primary.gm + gm);
    Body { gm, pos: primary.pos + pos, vel: primary.vel + vel }
}

pub(super) fn planet_orbits<R: Real>() -> Vec<Elements<R>> {
    PLANETS.iter().map(elements).collect()
}

pub(super) fn bodies<R: Real>(planet_orbits: &[Elements<R>]) -> Vec<Body<R>> {
    let mut bodies = vec![Body { gm: real(black_box(SUN_GM)), pos: Vec3::ZERO, vel: Vec3::ZERO }];
    for (row, orbit) in PLANETS.iter().zip(planet_orbits) {
        bodies.push(satellite(&bodies[0], row.0, orbit));
    }
    bodies.push(satellite(&bodies[EARTH], MOON.0, &elements(&MOON)));

    // Without net momentum the system stays near the origin, where floats are densest.
    let (mut momentum, mut gm) = (Vec3::ZERO, R::ZERO);
    for body in &bodies {
        momentum += body.vel * body.gm;
        gm += body.gm;
    }
    for body in &mut bodies {
        body.vel -= momentum * gm.recip();
    }
    bodies
}

pub(super) fn ships<R: Real>(sun: &Body<R>) -> Vec<Ship<R>> {
    let mut random = Random::new(1609);
    let launch = |(route, index): ([f64; 2], u32)| {
        let [origin, destination] = route.map(real::<R>);
        let orbit = Elements {
            semi_major_axis: origin,
            eccentricity: random.within::<R>(real(0.05)).abs(),
            inclination: random.within::<R>(real(0.1)).abs(),
            ascending_node: random.within(R::PI),
            periapsis: random.within(R::PI),
            mean_anomaly: random.within(R::PI),
        };
        let (pos, vel) = orbit.to_state(sun.gm);
        Ship {
            pos: sun.pos + pos,
            vel: sun.vel + vel,
            mass: R::ONE,
            thrust: R::ZERO,
            pitch: R::ZERO,
            origin,
            destination,
            delta_v: R::ZERO,
            legs_flown: 0,
            // Staggered, with the last ship a few ticks from cut-off.
            clock: index * (CYCLE_TICKS * 3 / 16 - 1),
        }
    };
    black_box(ROUTES).into_iter().zip(0..).map(launch).collect()
}
