//! Magnetic marbles in a round bowl: the twin of `scene.h`, operation for operation.
//!
//! On the soft backend it gives the golden values. It is also the scene that `--rustflags`
//! compiles, so it uses nothing but the [`Real`] of `main.rs`.

use super::Real;

pub const MARBLES: usize = 16;
pub const STRUNG: usize = 4;
pub const TICKS: usize = 96;

pub struct Bowl<R> {
    x: [R; MARBLES],
    y: [R; MARBLES],
    vx: [R; MARBLES],
    vy: [R; MARBLES],
    spin: [R; MARBLES],
    ring: [R; MARBLES],
    energy: R,
}

/// The name of the field at this place of [`Bowl::bits`].
pub fn field(place: usize) -> String {
    match ["x", "y", "vx", "vy", "spin", "ring"].get(place / MARBLES) {
        Some(name) => format!("marbles[{}].{name}", place % MARBLES),
        None => "energy".into(),
    }
}

fn real<R: Real>(value: f64) -> R {
    R::from_f64(value)
}

/// Coulomb's law: as much as stops the slip, up to a share of the push.
fn friction<R: Real>(wanted: R, push: R) -> R {
    match push * real(0.4) {
        most if wanted > most => most,
        most if wanted < -most => -most,
        _ => wanted,
    }
}

impl<R: Real> Bowl<R> {
    pub fn set_up() -> Self {
        let each = |value: fn(i32) -> R| std::array::from_fn(|i| value(i as i32));
        Self {
            x: each(|i| R::from_i32(i % 4) * real(1.1) - real(1.7) + R::from_i32(i) / real(70.0)),
            y: each(|i| R::from_i32(i / 4) * real(1.05) - real(2.1)),
            vx: each(|i| R::from_i32(i * 7 % 5 - 2) / real(0.7)),
            vy: each(|i| R::from_i32(i * 5 % 7 - 3) / real(1.3)),
            spin: [R::ZERO; MARBLES],
            ring: [R::ZERO; MARBLES],
            energy: R::ZERO,
        }
    }

    fn accelerate(&mut self, dt: R) {
        let Self { x, y, vx, vy, .. } = self;
        for i in 0..MARBLES {
            let (mut ax, mut ay) = (R::ZERO, real::<R>(-9.81));
            for j in 0..MARBLES {
                let (dx, dy) = (x[j] - x[i], y[j] - y[i]);
                let square = dx * dx + dy * dy + real(0.3);
                let cube = square * square.sqrt();
                ax += dx / cube;
                ay += dy / cube;
            }
            vx[i] += ax * dt;
            vy[i] += ay * dt;
        }
        for i in 1..STRUNG {
            let (dx, dy) = (x[i] - x[i - 1], y[i] - y[i - 1]);
            let length = (dx * dx + dy * dy).sqrt();
            let pull = (length - real(1.2)) * real(30.0) * dt / length;
            vx[i] -= pull * dx;
            vy[i] -= pull * dy;
            vx[i - 1] += pull * dx;
            vy[i - 1] += pull * dy;
        }
    }

    /// An impulse along the normal `(nx, ny)`, with friction along the rim.
    fn strike(&mut self, i: usize, nx: R, ny: R, push: R, rub: R) {
        self.vx[i] += push * nx - rub * ny;
        self.vy[i] += push * ny + rub * nx;
        self.spin[i] -= rub * real(5.0);
        self.ring[i] += push;
    }

    /// The centres stay within 3 of the bowl's.
    fn hit_wall(&mut self, i: usize) {
        let Self { x, y, vx, vy, spin, .. } = self;
        let reach = (x[i] * x[i] + y[i] * y[i]).sqrt();
        if reach > real(3.0) {
            let (nx, ny) = (-x[i] / reach, -y[i] / reach);
            let speed = vx[i] * nx + vy[i] * ny;
            let slip = vy[i] * nx - vx[i] * ny - spin[i] * real(0.5);
            let push = (reach - real(3.0)) * real(6.0) - speed * real(1.6);
            if push > R::ZERO {
                self.strike(i, nx, ny, push, friction(-slip / real(3.5), push));
            }
        }
    }

    /// Marbles have mass 1 and diameter 1.
    fn hit_marble(&mut self, i: usize, j: usize) {
        let Self { x, y, vx, vy, spin, .. } = self;
        let (dx, dy) = (x[i] - x[j], y[i] - y[j]);
        let square = dx * dx + dy * dy;
        if square < real(1.0) {
            let distance = square.sqrt();
            let (nx, ny) = (dx / distance, dy / distance);
            let (ux, uy) = (vx[i] - vx[j], vy[i] - vy[j]);
            let slip = uy * nx - ux * ny - (spin[i] + spin[j]) * real(0.5);
            let push = (real::<R>(1.0) - distance) * real(3.0) - (ux * nx + uy * ny) * real(0.8);
            if push > R::ZERO {
                let rub = friction(-slip / real(7.0), push);
                self.strike(i, nx, ny, push, rub);
                self.strike(j, -nx, -ny, push, rub);
            }
        }
    }

    pub fn step(&mut self) {
        let (dt, mut energy) = (real(0.02), R::ZERO);
        self.accelerate(dt);
        for i in 0..MARBLES {
            self.hit_wall(i);
            (0..i).for_each(|j| self.hit_marble(i, j));
        }
        let Self { x, y, vx, vy, ring, .. } = self;
        for i in 0..MARBLES {
            x[i] += vx[i] * dt;
            y[i] += vy[i] * dt;
            // It dies away through the subnormals within a few ticks.
            ring[i] *= R::EPSILON;
            energy += (vx[i] * vx[i] + vy[i] * vy[i]) * real(0.5) + y[i] * real(9.81);
        }
        self.energy = energy;
    }

    /// Every field, in the order of the C structure.
    pub fn bits(&self) -> Vec<u64> {
        let arrays = [self.x, self.y, self.vx, self.vy, self.spin, self.ring];
        let mut bits: Vec<_> = arrays.as_flattened().iter().map(|it| it.to_bits_u64()).collect();
        bits.push(self.energy.to_bits_u64());
        bits
    }
}
