//! The table of built-in suites.

use crate::backend::{HAS_BUILT_INS, on_each_backend};
use crate::{Suite, functions};

/// Makes each row into `NAME-f32` and `NAME-f64`, on every backend.
macro_rules! scenes {
    ($(($name:literal, $scene:ident, $description:literal, $quick:expr, $standard:expr, $long:expr),)*) => {
        vec![$(
            scenes!(@ f32, $name, $scene, $description, $quick, $standard, $long),
            scenes!(@ f64, $name, $scene, $description, $quick, $standard, $long),
        )*]
    };
    (@ soft f32) => { samebits::soft::F32 };
    (@ soft f64) => { samebits::soft::F64 };
    (@ $width:ident, $name:literal, $scene:ident, $description:literal, $($ticks:expr),*) => {
        Suite::from_starts(
            concat!($name, "-", stringify!($width)),
            $description,
            $crate::Ticks::new($($ticks),*),
            on_each_backend!($width, R => $crate::run::start($crate::scenes::$scene::<R>::new, None)),
            $crate::run::load::<$crate::scenes::$scene<scenes!(@ soft $width)>>(None),
        )
    };
}

/// The built-in suites, each in both widths. There are none without a [`Backend`](crate::Backend)'s
/// feature.
///
/// ```
/// assert!(samebits_harness::suites().iter().any(|suite| suite.name() == "functions-f32"));
/// ```
pub fn suites() -> Vec<Suite> {
    if !HAS_BUILT_INS {
        return Vec::new();
    }
    // A row is (name, type in `scenes`, description, quick, standard and long ticks).
    // A released row never changes: a changed scene gets a new name.
    let mut suites = scenes![
        ("orbit", Orbit, "The solar system with ion-driven ships", 120, 70_128, 1_051_920),
        ("rigid2d", Rigid2d, "Boxes, circles and chains in a turning drum", 8, 1_300, 20_000),
        ("battle", Battle, "Two fleets with missiles, turrets and shields", 48, 18_750, 270_000),
        ("rigid3d", Rigid3d, "Ragdolls in a tumbling cage", 8, 1_700, 18_000),
        ("pendulum", Pendulum, "Five chaotic pendulums", 192, 56_000, 600_000),
        ("cloth", Cloth, "A flag, and screens damped into subnormals", 12, 6_000, 72_000),
        ("particles", Particles, "A sloshing fluid, stepped in parallel", 3, 600, 6_500),
    ];

    let description = "Every operation on special, boundary and seeded inputs";
    let single = on_each_backend!(f32, R => functions::table::<R>());
    let double = on_each_backend!(f64, R => functions::table::<R>());
    suites.push(Suite::from_tables("functions-f32", description, single));
    suites.push(Suite::from_tables("functions-f64", description, double));
    suites
}
