//! The built-in physics scenes.
//!
//! The vectors freeze every operation here, and the order of operations: a scene that has to
//! change gets a new name. All arithmetic goes through [`samebits::Real`], in set-up too, so that
//! the soft backend never touches the FPU.

mod battle;
mod cloth;
mod orbit;
mod particles;
mod pendulum;
mod rigid2d;
mod rigid3d;

#[cfg(test)]
mod checks;
mod picture;
mod random;
mod scalar;
mod vector;

pub(crate) use battle::Battle;
pub(crate) use cloth::Cloth;
pub(crate) use orbit::Orbit;
pub(crate) use particles::Particles;
pub(crate) use pendulum::Pendulum;
pub use picture::{Picture, Shape, picture};
pub(crate) use rigid2d::Rigid2d;
pub(crate) use rigid3d::Rigid3d;
