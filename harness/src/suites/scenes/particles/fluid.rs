//! Weakly compressible smoothed-particle hydrodynamics, with Wendland's kernel and Monaghan's
//! artificial viscosity. Densities are relative to that at rest.
//!
//! A particle gathers from its neighbours and writes only to itself, so batches are independent.

use samebits::Real;

use super::grid::Grid;
use super::{BATCH, Particle, RADIUS, SPACING};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

pub(super) const SOUND_SPEED: f64 = 14.0;
/// In square metres a second.
const VISCOSITY: f64 = 0.03;

/// What one batch of particles has found around itself.
pub(super) struct Survey<R: Real> {
    pub densities: [R; BATCH],
    /// Pressure over density squared.
    stresses: [R; BATCH],
    /// Each neighbour's index and `(1 - distance / RADIUS)³`, particle after particle.
    neighbours: Vec<(usize, R)>,
    starts: [usize; BATCH + 1],
}

/// A particle's area times the kernel's peak.
fn kernel_scale<R: Real>() -> R {
    let ratio = real::<R>(SPACING) / real(RADIUS);
    ratio * ratio * real(7.0) / R::PI
}

pub(super) fn survey<R: Real>(batch: &[Particle<R>], grid: &Grid<R>) -> Survey<R> {
    let (radius, sound, scale) = (real::<R>(RADIUS), real::<R>(SOUND_SPEED), kernel_scale::<R>());
    let inverse_radius = radius.recip();
    let mut survey = Survey {
        densities: [R::ZERO; BATCH],
        stresses: [R::ZERO; BATCH],
        neighbours: Vec::with_capacity(20 * BATCH),
        starts: [0; BATCH + 1],
    };
    let mut near = Vec::new();
    for (slot, particle) in batch.iter().enumerate() {
        // Every candidate is written and only the near ones are kept: a branch here would be
        // mispredicted half the time.
        let mut count = 0;
        for row in grid.around(particle.pos) {
            near.resize(near.len().max(count + row.len()), (0, R::ZERO));
            for &(index, pos) in row {
                let squared = (pos - particle.pos).length_squared();
                near[count] = (index, squared);
                count += usize::from(squared < radius * radius);
            }
        }
        let mut weight = R::ZERO;
        for &(index, squared) in &near[..count] {
            let reach = squared.sqrt() * inverse_radius;
            let rest = R::ONE - reach;
            let cubed = rest * rest * rest;
            weight += cubed * rest * (R::ONE + reach * real(4.0));
            survey.neighbours.push((index, cubed));
        }
        let density = weight * scale;
        // Without tension, so that the surface does not clump.
        let pressure = sound * sound * (density - R::ONE).max(R::ZERO);
        survey.densities[slot] = density;
        survey.stresses[slot] = pressure / (density * density);
        survey.starts[slot + 1] = survey.neighbours.len();
    }
    survey
}

/// By pressure and viscosity. Two particles push each other equally, along the line between them.
pub(super) fn acceleration<R: Real>(
    index: usize,
    particles: &[Particle<R>],
    surveys: &[Survey<R>],
) -> Vec2<R> {
    let (own, survey, slot) = (&particles[index], &surveys[index / BATCH], index % BATCH);
    let mut push = Vec2::ZERO;
    for &(other, cubed) in &survey.neighbours[survey.starts[slot]..survey.starts[slot + 1]] {
        let (offset, vel) = (own.pos - particles[other].pos, own.vel - particles[other].vel);
        let friction = vel.dot(offset) * real(VISCOSITY) / (offset.length_squared() + real(1e-4));
        let stress = survey.stresses[slot] + surveys[other / BATCH].stresses[other % BATCH];
        push += offset * ((stress - friction) * cubed);
    }
    push * (kernel_scale::<R>() * real(20.0) / (real::<R>(RADIUS) * real(RADIUS)))
}
