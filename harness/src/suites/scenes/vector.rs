//! Vectors in the plane and in space.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use samebits::Real;
use serde::{Deserialize, Serialize};

/// Defines a vector type with the operations that treat every axis alike.
macro_rules! vector {
    ($name:ident { $first:ident $(, $axis:ident)* }) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(bound = "")]
        pub(super) struct $name<R: Real> {
            pub $first: R,
            $(pub $axis: R,)*
        }

        impl<R: Real> $name<R> {
            pub const ZERO: Self = Self { $first: R::ZERO $(, $axis: R::ZERO)* };

            #[inline]
            pub fn new($first: R $(, $axis: R)*) -> Self {
                Self { $first $(, $axis)* }
            }

            #[inline]
            pub fn dot(self, other: Self) -> R {
                self.$first * other.$first $(+ self.$axis * other.$axis)*
            }

            #[inline]
            pub fn length_squared(self) -> R {
                self.dot(self)
            }

            #[inline]
            pub fn length(self) -> R {
                self.length_squared().sqrt()
            }

            /// The unit vector this way. A zero vector gives the x axis, so that no NaN arises.
            #[inline]
            pub fn direction(self) -> Self {
                let length = self.length();
                if length > R::ZERO {
                    Self { $first: self.$first / length $(, $axis: self.$axis / length)* }
                } else {
                    Self { $first: R::ONE, ..Self::ZERO }
                }
            }
        }

        impl<R: Real> Add for $name<R> {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.$first + other.$first $(, self.$axis + other.$axis)*)
            }
        }

        impl<R: Real> Sub for $name<R> {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.$first - other.$first $(, self.$axis - other.$axis)*)
            }
        }

        impl<R: Real> Mul<R> for $name<R> {
            type Output = Self;
            #[inline]
            fn mul(self, scale: R) -> Self {
                Self::new(self.$first * scale $(, self.$axis * scale)*)
            }
        }

        impl<R: Real> Neg for $name<R> {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::new(-self.$first $(, -self.$axis)*)
            }
        }

        impl<R: Real> AddAssign for $name<R> {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl<R: Real> SubAssign for $name<R> {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

vector!(Vec2 { x, y });
vector!(Vec3 { x, y, z });

impl<R: Real> Vec2<R> {
    /// The unit vector at `angle`, anticlockwise from the x axis. It also serves as a rotation.
    #[inline]
    pub fn from_angle(angle: R) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self::new(cos, sin)
    }

    #[inline]
    pub fn angle(self) -> R {
        self.y.atan2(self.x)
    }

    #[inline]
    pub fn cross(self, other: Self) -> R {
        self.x * other.y - self.y * other.x
    }

    /// Turned a quarter turn anticlockwise.
    #[inline]
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Turned by the angle of the unit vector `rotation`.
    #[inline]
    pub fn rotated(self, rotation: Self) -> Self {
        rotation * self.x + rotation.perp() * self.y
    }

    /// The inverse of [`Self::rotated`].
    #[inline]
    pub fn unrotated(self, rotation: Self) -> Self {
        Self::new(rotation.dot(self), rotation.cross(self))
    }
}

impl<R: Real> Vec3<R> {
    #[inline]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
}
