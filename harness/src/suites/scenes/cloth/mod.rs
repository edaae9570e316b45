//! A flag in the wind and two damped screens, in metres and seconds, with y up.

pub(super) mod draw;
mod flag;
mod screen;
mod sheet;
#[cfg(test)]
mod tests;

use std::hint::black_box;

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::random::Random;
use super::scalar::real;
use crate::golden::Simulation;
use flag::Flag;
use screen::Screen;

const TICKS_PER_SECOND: i32 = 240;

fn time_step<R: Real>() -> R {
    R::ONE / R::from_i32(TICKS_PER_SECOND)
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Cloth<R: Real> {
    random: Random,
    flag: Flag<R>,
    screens: [Screen<R>; 2],
}

impl<R: Real> Cloth<R> {
    /// Dying away takes hundreds of ticks in `f32` and thousands in `f64`, so the second screen
    /// starts near the end of it.
    pub(crate) fn new() -> Self {
        let mut random = Random::new(1660);
        let flag = Flag::new(real(black_box(7.0)), &mut random);
        let amplitudes = black_box([real(0.02), R::MIN_POSITIVE * real(4.0)]);
        let screens = amplitudes.map(|amplitude| Screen::ringing(amplitude, &mut random));
        Self { random, flag, screens }
    }
}

impl<R: Real> Simulation for Cloth<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        self.flag.fly(&mut self.random, time_step());
        // A blow has the velocity of the flag's upper corner, so the screens never repeat.
        let blow = self.flag.nodes[self.flag.nodes.len() - 1].vel;
        for screen in &mut self.screens {
            if screen.is_silent() {
                screen.strike(blow, &mut self.random);
            }
            screen.ring(time_step());
        }
    }
}
