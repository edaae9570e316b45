//! What the tests ask of every scene.

use samebits::Real;
use serde::Serialize;
use serde_json::Value;

use crate::suites::table::suites;
use crate::{Simulation, Tier};

/// A scene's tick counts, from the suite table.
pub(super) struct Tiers {
    pub quick: u64,
    pub standard: u64,
    pub long: u64,
}

pub(super) fn tiers(scene: &str) -> Tiers {
    let name = format!("{scene}-f32");
    let ticks = suites().iter().find(|suite| suite.name() == name).unwrap().ticks();
    let [quick, standard, long] =
        [Tier::Quick, Tier::Standard, Tier::Long].map(|tier| ticks.of(tier));
    Tiers { quick, standard, long }
}

impl Tiers {
    /// The long tier in a release build, and its first third otherwise.
    pub fn endurance(&self) -> u64 {
        if cfg!(debug_assertions) { self.long / 3 } else { self.long }
    }
}

pub(super) fn run<S: Simulation<Input = ()>>(mut scene: S, ticks: u64) -> S {
    for _ in 0..ticks {
        scene.step(&());
    }
    scene
}

/// Every field of the state that is not a container, in a fixed order.
fn leaves(state: &impl Serialize) -> Vec<Value> {
    let mut pending = vec![serde_json::to_value(state).unwrap()];
    let mut leaves = Vec::new();
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(fields) => pending.extend(fields.into_values()),
            leaf => leaves.push(leaf),
        }
    }
    leaves
}

pub(super) fn assert_finite(state: &impl Serialize) {
    for leaf in leaves(state) {
        assert!(!matches!(leaf.as_str(), Some("NaN" | "inf" | "-inf")), "a field is {leaf}");
    }
}

/// Whether some tick leaves a subnormal number in the state, where the hash sees it.
pub(super) fn reaches_subnormals<R: Real>(
    mut scene: impl Simulation<Input = ()>,
    ticks: u64,
) -> bool {
    (0..ticks).any(|_| {
        scene.step(&());
        leaves(&scene).iter().filter_map(Value::as_f64).any(|x| R::from_f64(x).is_subnormal())
    })
}

/// Adds one unit in the last place to the magnitude.
pub(super) fn nudge<R: Real>(value: &mut R) {
    *value = R::from_bits_u64(value.to_bits_u64() + 1);
}

/// How many fields of the final state change when `disturb` is applied at the start.
pub(super) fn fields_changed<S: Simulation<Input = ()>>(
    scene: S,
    ticks: u64,
    disturb: impl FnOnce(&mut S),
) -> usize {
    let mut disturbed = scene.clone();
    disturb(&mut disturbed);
    let (plain, disturbed) = (leaves(&run(scene, ticks)), leaves(&run(disturbed, ticks)));
    plain.iter().zip(&disturbed).filter(|(plain, disturbed)| plain != disturbed).count()
}

/// Checks that two backends agree bit for bit, and that a reloaded state has the same future.
pub(super) fn assert_backends_agree<H, S>(hardware: H, soft: S, ticks: u64)
where
    H: Simulation<Input = ()>,
    S: Simulation<Input = ()>,
{
    // Shortest round-trip decimals tell all floats apart, the two zeros too.
    fn text(state: &impl Serialize) -> String {
        serde_json::to_string(state).unwrap()
    }
    let (hardware, soft) = (run(hardware, ticks), run(soft, ticks));
    assert_eq!(text(&hardware), text(&soft));
    let reloaded: S = serde_json::from_value(serde_json::to_value(&hardware).unwrap()).unwrap();
    assert_eq!(text(&run(hardware, 10)), text(&run(reloaded, 10)));
}
