//! A tiny suite with planted faults, for the tests of `verify` and `bless`.

use std::sync::atomic::{AtomicBool, Ordering};

use samebits::soft::F32;
use samebits_harness::{Backend, Simulation, Suite, Ticks};
use serde::{Deserialize, Serialize};

/// What goes wrong, and at which tick.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    /// Both bodies' speeds are one ulp off from then on.
    Nudge(u32),
    /// One tick's state differs, and no later one.
    Blip(u32),
    /// The last body vanishes.
    Loss(u32),
    /// A blip that comes once in a process, so that a replay does not repeat it.
    Fluke(u32),
}

#[derive(Clone, Serialize, Deserialize)]
struct Body {
    speed: F32,
    place: F32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Drift {
    tick: u32,
    bodies: Vec<Body>,
    blip: bool,
    #[serde(skip)]
    fault: Fault,
}

static SPENT: AtomicBool = AtomicBool::new(false);

impl Simulation for Drift {
    type Input = ();

    fn step(&mut self, _: &()) {
        self.tick += 1;
        self.blip = self.fault == Fault::Blip(self.tick)
            || (self.fault == Fault::Fluke(self.tick) && !SPENT.swap(true, Ordering::Relaxed));
        if self.fault == Fault::Loss(self.tick) {
            self.bodies.pop();
        }
        for body in &mut self.bodies {
            let nudge = u32::from(self.fault == Fault::Nudge(self.tick));
            body.speed = F32::from_bits(body.speed.to_bits() + nudge);
            body.place += body.speed;
        }
    }
}

pub fn drift(fault: Fault) -> impl Simulation + Send + use<> {
    let bodies = [0.1, -0.7].map(|speed| Body { speed: F32::new(speed), place: F32::ZERO });
    Drift { tick: 0, bodies: bodies.into(), blip: false, fault }
}

pub fn suite(name: &str, fault: Fault) -> Suite {
    let suite = Suite::new(name, "Two bodies adrift", Ticks::new(5, 70, 300));
    suite.on(Backend::Soft, move || drift(fault))
}
