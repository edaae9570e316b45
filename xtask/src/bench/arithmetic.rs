//! The cost of plain arithmetic: soft beside Berkeley SoftFloat, and the wrappers beside primitives.

use std::hint::black_box;
use std::ops::{Add, Div, Mul, Sub};

use samebits::{F32, F64, soft};
use softfloat_wrapper::{Float, RoundingMode};

use super::summary::Figure;
use super::timing::{CALLS, Pass, Scalar, race};
use crate::checks::catalog::Arguments;
use crate::checks::width::Width;

fn time_ratio(what: String, mut ours: Pass, mut theirs: Pass, rounds: u32) -> Figure {
    let times = race(&mut [&mut ours, &mut theirs], 1, rounds);
    Figure { what, value: times[0] / times[1] }
}

pub fn soft_against_berkeley(rounds: u32) -> Vec<Figure> {
    let operands = |width: Width| -> Vec<Arguments> {
        let mut rng = fastrand::Rng::with_seed(1);
        (0..CALLS).map(|_| [(); 2].map(|()| width.encode(200.0 * rng.f64() - 100.0))).collect()
    };
    macro_rules! compare {
        ($ours:ident, $theirs:ident::$method:ident, $float:ident, $width:ident) => {{
            let berkeley = |x: $float, y: $float| {
                let [x, y] =
                    [x, y].map(|value| softfloat_wrapper::$theirs::from_bits(value.to_bits()));
                $float::from_bits(Float::$method(&x, y, RoundingMode::TiesToEven).to_bits())
            };
            let calls = operands(Width::$width);
            let what = format!("Time of soft {} over SoftFloat", stringify!($ours));
            time_ratio(
                what,
                soft::$ours.entry(&calls).throughput,
                berkeley.entry(&calls).throughput,
                rounds,
            )
        }};
    }
    vec![
        compare!(addf, F32::add, f32, Single),
        compare!(mulf, F32::mul, f32, Single),
        compare!(divf, F32::div, f32, Single),
        compare!(add, F64::add, f64, Double),
        compare!(mul, F64::mul, f64, Double),
        compare!(div, F64::div, f64, Double),
    ]
}

pub fn wrappers_against_primitives(rounds: u32) -> Vec<Figure> {
    let what = |name: &str| format!("Time of an n-body scene in `{name}` over primitives");
    vec![
        time_ratio(
            what("F32"),
            gravity(F32::from_f32, F32::sqrt),
            gravity(|x| x, f32::sqrt),
            10 * rounds,
        ),
        time_ratio(
            what("F64"),
            gravity(F64::from_f32, F64::sqrt),
            gravity(f64::from, f64::sqrt),
            10 * rounds,
        ),
    ]
}

/// Eight steps of 32 bodies under softened gravity.
fn gravity<T>(number: impl Fn(f32) -> T, sqrt: impl Fn(T) -> T + 'static) -> Pass
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T> + 'static,
{
    let mut rng = fastrand::Rng::with_seed(1);
    let start: [[[T; 3]; 2]; 32] =
        [(); 32].map(|()| [(); 2].map(|()| [(); 3].map(|()| number(rng.f32()))));
    let (dt, softening) = (number(0.001), number(0.01));
    Box::new(move || {
        let mut bodies = black_box(start);
        for _ in 0..8 {
            for i in 0..bodies.len() {
                let [position, mut velocity] = bodies[i];
                for [other, _] in &bodies {
                    let d = [0, 1, 2].map(|axis| other[axis] - position[axis]);
                    let square = d[0] * d[0] + d[1] * d[1] + d[2] * d[2] + softening;
                    let pull = dt / (square * sqrt(square));
                    velocity = [0, 1, 2].map(|axis| velocity[axis] + d[axis] * pull);
                }
                bodies[i] = [[0, 1, 2].map(|axis| position[axis] + velocity[axis] * dt), velocity];
            }
        }
        black_box(bodies);
    })
}
