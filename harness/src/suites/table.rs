//! The table of built-in suites.

use super::backends::{HAS_BUILT_INS, on_each_backend};
use super::{functions, scenes};
use crate::backend::Backend;
use crate::golden::run::{Load, Start};
use crate::golden::scripted::Scripted;
use crate::golden::suite::Job;
use crate::golden::{Suite, Ticks};
use crate::state::Edition;

/// Hands `$then` a row for each scene: its name, its type in `scenes`, its description, and its
/// quick, standard and long ticks. A released row never changes: a changed scene gets a new name.
macro_rules! with_scenes {
    ($then:ident) => {
        $then![
            ("orbit", Orbit, "The solar system with ion-driven ships", 120, 70_128, 1_051_920),
            ("rigid2d", Rigid2d, "Boxes, circles and chains in a turning drum", 8, 1_300, 20_000),
            (
                "battle",
                Battle,
                "Two fleets with missiles, turrets and shields",
                48,
                18_750,
                270_000
            ),
            ("rigid3d", Rigid3d, "Ragdolls in a tumbling cage", 8, 1_700, 18_000),
            ("pendulum", Pendulum, "Five chaotic pendulums", 192, 56_000, 600_000),
            ("cloth", Cloth, "A flag, and screens damped into subnormals", 12, 6_000, 72_000),
            ("particles", Particles, "A sloshing fluid, stepped in parallel", 3, 600, 6_500),
        ]
    };
}

pub(super) use with_scenes;

/// Makes each row into `NAME-f32` and `NAME-f64`, on every backend.
macro_rules! in_both_widths {
    ($(($($row:tt)*),)*) => {
        vec![$(in_both_widths!(@ f32, F32, $($row)*), in_both_widths!(@ f64, F64, $($row)*),)*]
    };
    (@ $width:ident, $soft:ident, $name:literal, $scene:ident, $description:literal, $($ticks:expr),*) => {
        scene(
            Suite::new(concat!($name, "-", stringify!($width)), $description, Ticks::new($($ticks),*)),
            on_each_backend!($width, R => Scripted::<_, true>::start(scenes::$scene::<R>::new, None)),
            Scripted::<scenes::$scene<samebits::soft::$soft>, true>::load(None),
        )
    };
}

/// The built-in suites, each in both widths. There are none without a [`Backend`](crate::Backend)'s
/// feature.
///
/// ```
/// assert!(samebits_harness::suites().iter().any(|suite| suite.name() == "functions-f32"));
/// ```
#[inline(never)] // Or a build without them would still compile what they call.
pub fn suites() -> Vec<Suite> {
    if !HAS_BUILT_INS {
        return Vec::new();
    }
    let mut suites = with_scenes!(in_both_widths);
    let description = "Every operation on special, boundary and seeded inputs";
    let single = on_each_backend!(f32, R => functions::table::<R>());
    let double = on_each_backend!(f64, R => functions::table::<R>());
    suites.push(functions::suite("functions-f32", description, single));
    suites.push(functions::suite("functions-f64", description, double));
    suites
}

fn scene(mut suite: Suite, starts: Vec<(Backend, Start)>, load_soft: Load) -> Suite {
    suite.jobs.extend(starts.into_iter().map(|(backend, start)| (backend, Job::Frames(start))));
    (suite.load_soft, suite.edition) = (Some(load_soft), Edition::First);
    suite
}
