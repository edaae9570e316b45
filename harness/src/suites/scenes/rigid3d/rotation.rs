//! Unit quaternions and 3 × 3 tensors.

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Quaternion<R: Real> {
    pub w: R,
    pub v: Vec3<R>,
}

impl<R: Real> Quaternion<R> {
    pub const IDENTITY: Self = Self { w: R::ONE, v: Vec3::ZERO };

    /// The rotation about `turn` by its length in radians.
    pub fn from_turn(turn: Vec3<R>) -> Self {
        let (sin, cos) = (turn.length() * real(0.5)).sin_cos();
        Self { w: cos, v: turn.direction() * sin }
    }

    pub fn inverse(self) -> Self {
        Self { w: self.w, v: -self.v }
    }

    /// `first`, then `self`. The product is normalised, so that rounding does not build up.
    pub fn after(self, first: Self) -> Self {
        let w = self.w * first.w - self.v.dot(first.v);
        let v = first.v * self.w + self.v * first.w + self.v.cross(first.v);
        let scale = (w * w + v.length_squared()).sqrt().recip();
        Self { w: w * scale, v: v * scale }
    }

    pub fn rotate(self, vector: Vec3<R>) -> Vec3<R> {
        let twice = self.v.cross(vector + vector);
        vector + twice * self.w + self.v.cross(twice)
    }
}

/// A symmetric matrix, by rows.
#[derive(Clone, Copy)]
pub(super) struct Tensor<R: Real>(pub [Vec3<R>; 3]);

impl<R: Real> Tensor<R> {
    pub const ZERO: Self = Self([Vec3::ZERO; 3]);
    pub const IDENTITY: Self = Self([
        Vec3 { x: R::ONE, ..Vec3::ZERO },
        Vec3 { y: R::ONE, ..Vec3::ZERO },
        Vec3 { z: R::ONE, ..Vec3::ZERO },
    ]);

    /// The matrix of a symmetric linear map.
    pub fn of(map: &dyn Fn(Vec3<R>) -> Vec3<R>) -> Self {
        let [x, y, z] = Self::IDENTITY.0;
        Self([map(x), map(y), map(z)])
    }

    #[inline]
    pub fn times(&self, vector: Vec3<R>) -> Vec3<R> {
        let [x, y, z] = self.0;
        x * vector.x + y * vector.y + z * vector.z
    }

    pub fn trace(&self) -> R {
        self.0[0].x + self.0[1].y + self.0[2].z
    }

    pub fn inverse(&self) -> Self {
        let [x, y, z] = self.0;
        let scale = x.dot(y.cross(z)).recip();
        Self([y.cross(z) * scale, z.cross(x) * scale, x.cross(y) * scale])
    }
}
