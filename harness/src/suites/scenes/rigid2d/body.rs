//! Bodies: what is stored of them, and what the solver derives from that each tick.

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

/// Half the side of the square drum.
pub(super) const DRUM_HALF_SIDE: f64 = 5.0;

/// Stands for a shape and a material, which keeps them out of the stored state.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    Drum,
    Crate,
    Plank,
    Link,
    Ball,
    Marble,
}

#[derive(Clone, Copy)]
pub(super) enum Shape<R: Real> {
    /// A hollow square, which holds everything else.
    Drum,
    Box {
        half: Vec2<R>,
    },
    Circle {
        radius: R,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Material<R: Real> {
    pub shape: Shape<R>,
    /// The radius of the bounding circle.
    pub reach: R,
    pub inverse_mass: R,
    pub inverse_inertia: R,
    pub friction: R,
    pub restitution: R,
}

impl Kind {
    /// In the order of the discriminants.
    pub const ALL: [Self; 6] =
        [Self::Drum, Self::Crate, Self::Plank, Self::Link, Self::Ball, Self::Marble];

    pub fn material<R: Real>(self) -> Material<R> {
        let block = |x, y| Shape::Box { half: Vec2::new(real(x), real(y)) };
        let disc = |radius| Shape::Circle { radius: real(radius) };
        let (shape, density, friction, restitution) = match self {
            Self::Drum => (Shape::Drum, 0.0, 0.6, 0.0),
            Self::Crate => (block(0.3, 0.3), 4.0, 0.6, 0.0),
            Self::Plank => (block(0.35, 0.15), 5.0, 0.4, 0.0),
            Self::Link => (block(0.35, 0.12), 15.0, 0.3, 0.0),
            Self::Ball => (disc(0.3), 3.0, 0.8, 0.5),
            Self::Marble => (disc(0.2), 8.0, 0.2, 0.2),
        };
        // `gyration` is the moment of inertia over the mass.
        let (reach, area, gyration): (R, R, R) = match shape {
            // Infinitely heavy: nothing changes the drum's motion.
            Shape::Drum => (R::ZERO, R::ZERO, R::ONE),
            Shape::Box { half } => {
                (half.length(), half.x * half.y * real(4.0), half.length_squared() / real(3.0))
            }
            Shape::Circle { radius } => {
                (radius, R::PI * radius * radius, radius * radius * real(0.5))
            }
        };
        let inverse_mass =
            if self == Self::Drum { R::ZERO } else { (area * real(density)).recip() };
        Material {
            shape,
            reach,
            inverse_mass,
            inverse_inertia: inverse_mass / gyration,
            friction: real(friction),
            restitution: real(restitution),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Body<R: Real> {
    pub kind: Kind,
    pub pos: Vec2<R>,
    pub angle: R,
    pub vel: Vec2<R>,
    pub spin: R,
    /// The air jet's force, which is subnormal on bodies at the right distance from the jet.
    pub lift: R,
}

impl<R: Real> Body<R> {
    pub fn at_rest(kind: Kind, pos: Vec2<R>) -> Self {
        Self { kind, pos, angle: R::ZERO, vel: Vec2::ZERO, spin: R::ZERO, lift: R::ZERO }
    }

    /// Semi-implicit Euler: moves with the solved velocity.
    pub fn advance(&mut self, solved: &Solid<R>, dt: R) {
        self.vel = solved.vel;
        self.spin = solved.spin;
        self.pos += self.vel * dt;
        self.angle = wrap_angle(self.angle + self.spin * dt);
    }
}

/// A body during one tick.
pub(super) struct Solid<R: Real> {
    pub material: Material<R>,
    pub pos: Vec2<R>,
    pub rotation: Vec2<R>,
    pub vel: Vec2<R>,
    pub spin: R,
}

impl<R: Real> Solid<R> {
    pub fn new(body: &Body<R>, material: Material<R>) -> Self {
        let rotation = Vec2::from_angle(body.angle);
        Self { material, pos: body.pos, rotation, vel: body.vel, spin: body.spin }
    }

    #[inline]
    pub fn to_local(&self, point: Vec2<R>) -> Vec2<R> {
        (point - self.pos).unrotated(self.rotation)
    }

    #[inline]
    pub fn to_world(&self, point: Vec2<R>) -> Vec2<R> {
        self.pos + point.rotated(self.rotation)
    }

    #[inline]
    fn push(&mut self, arm: Vec2<R>, impulse: Vec2<R>) {
        self.vel += impulse * self.material.inverse_mass;
        self.spin += arm.cross(impulse) * self.material.inverse_inertia;
    }
}

/// Of translation and rotation together. The drum, being infinitely heavy, must be left out.
pub(super) fn kinetic_energy<R: Real>(solids: &[Solid<R>]) -> R {
    let mut doubled = R::ZERO;
    for solid in solids {
        doubled += solid.vel.length_squared() / solid.material.inverse_mass
            + solid.spin * solid.spin / solid.material.inverse_inertia;
    }
    doubled * real(0.5)
}

/// Where a constraint acts: two bodies, and the lever arm from the centre of each.
pub(super) struct Arms<R: Real> {
    pub a: usize,
    pub b: usize,
    pub from_a: Vec2<R>,
    pub from_b: Vec2<R>,
}

impl<R: Real> Arms<R> {
    /// The velocity of `b`'s point as seen from `a`'s.
    #[inline]
    pub fn relative_velocity(&self, solids: &[Solid<R>]) -> Vec2<R> {
        let (a, b) = (&solids[self.a], &solids[self.b]);
        (b.vel + self.from_b.perp() * b.spin) - (a.vel + self.from_a.perp() * a.spin)
    }

    /// Gives `impulse` to `b` and its opposite to `a`.
    #[inline]
    pub fn push(&self, solids: &mut [Solid<R>], impulse: Vec2<R>) {
        solids[self.a].push(self.from_a, -impulse);
        solids[self.b].push(self.from_b, impulse);
    }

    /// The change in relative velocity that `impulse` would cause.
    #[inline]
    pub fn response(&self, solids: &[Solid<R>], impulse: Vec2<R>) -> Vec2<R> {
        let (a, b) = (&solids[self.a].material, &solids[self.b].material);
        impulse * (a.inverse_mass + b.inverse_mass)
            + self.from_a.perp() * (self.from_a.cross(impulse) * a.inverse_inertia)
            + self.from_b.perp() * (self.from_b.cross(impulse) * b.inverse_inertia)
    }
}
