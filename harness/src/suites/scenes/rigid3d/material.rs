//! Shapes made of capsules, and their mass and inertia tensors.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::rotation::Tensor;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

const DENSITY: f64 = 800.0;

/// Stands for a shape, which keeps it out of the stored state.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    /// The hollow cube that holds everything else.
    Cage,
    Torso,
    Head,
    Arm,
    Leg,
    /// Two skew bars, so that its tensor is not diagonal.
    Jack,
}

/// Every point within `radius` of the segment `centre ± half`.
#[derive(Clone, Copy)]
pub(super) struct Capsule<R: Real> {
    pub centre: Vec3<R>,
    pub half: Vec3<R>,
    pub radius: R,
}

pub(super) struct Material<R: Real> {
    /// About the centre of mass.
    pub capsules: Vec<Capsule<R>>,
    /// Zero for the cage, which nothing can move.
    pub inverse_mass: R,
    /// In the body's frame.
    pub inertia: Tensor<R>,
    pub inverse_inertia: Tensor<R>,
}

pub(super) fn vector<R: Real>([x, y, z]: [f64; 3]) -> Vec3<R> {
    Vec3::new(real(x), real(y), real(z))
}

impl Kind {
    /// In the order of the discriminants.
    pub const ALL: [Self; 6] =
        [Self::Cage, Self::Torso, Self::Head, Self::Arm, Self::Leg, Self::Jack];

    /// The centre, half axis and radius of each capsule.
    fn outline(self) -> &'static [([f64; 3], [f64; 3], f64)] {
        match self {
            Self::Cage => &[],
            Self::Torso => &[
                ([-0.08, 0.0, 0.0], [0.0, 0.18, 0.0], 0.1),
                ([0.08, 0.0, 0.0], [0.0, 0.18, 0.0], 0.1),
            ],
            Self::Head => &[([0.0; 3], [0.0, 0.02, 0.0], 0.11)],
            Self::Arm => &[([0.0; 3], [0.0, 0.11, 0.0], 0.06)],
            Self::Leg => &[([0.0; 3], [0.0, 0.14, 0.0], 0.075)],
            Self::Jack => &[
                ([0.0, 0.0, -0.06], [0.25, 0.0, 0.0], 0.06),
                ([0.0, 0.0, 0.06], [0.15, 0.2, 0.0], 0.06),
            ],
        }
    }

    pub fn material<R: Real>(self) -> Material<R> {
        let (mut capsules, mut mass, mut inertia) = (Vec::new(), R::ZERO, Tensor::ZERO);
        for &(centre, half, radius) in self.outline() {
            let part = Capsule { centre: vector(centre), half: vector(half), radius: real(radius) };
            let (part_mass, part_inertia) = part.mass_and_inertia();
            mass += part_mass;
            inertia = Tensor::of(&|spin| inertia.times(spin) + part_inertia.times(spin));
            capsules.push(part);
        }
        // The cage is given the same moment about every axis, so that it turns steadily.
        let (inverse_mass, inertia) =
            if self == Self::Cage { (R::ZERO, Tensor::IDENTITY) } else { (mass.recip(), inertia) };
        Material { capsules, inverse_mass, inertia, inverse_inertia: inertia.inverse() }
    }
}

impl<R: Real> Capsule<R> {
    /// A cylinder and two half balls, moved to the body's origin by the parallel axis theorem.
    fn mass_and_inertia(&self) -> (R, Tensor<R>) {
        let (r, h, axis) = (self.radius, self.half.length(), self.half.direction());
        let section = R::PI * r * r * real(DENSITY);
        let (tube, caps) = (section * (h + h), section * r * real(4.0) / real(3.0));
        let along = (tube * real(0.5) + caps * real(0.4)) * r * r;
        let across = tube * (r * r * real(0.25) + h * h / real(3.0))
            + caps * (r * r * real(0.4) + h * h + h * r * real(0.75));
        let inertia = Tensor::of(&|spin| {
            spin * across
                + axis * (axis.dot(spin) * (along - across))
                + self.centre.cross(spin.cross(self.centre)) * (tube + caps)
        });
        (tube + caps, inertia)
    }
}
