//! Every table and coefficient. `cargo xtask tables` writes the modules below.
#![allow(clippy::approx_constant)]

#[rustfmt::skip]
pub mod arcsine;
#[rustfmt::skip]
pub mod arctangent;
#[rustfmt::skip]
pub mod circular;
#[rustfmt::skip]
pub mod erf;
#[rustfmt::skip]
pub mod exponential;
#[rustfmt::skip]
pub mod gamma;
#[rustfmt::skip]
pub mod logarithm;
#[rustfmt::skip]
pub mod odd;
#[rustfmt::skip]
pub mod roots;
#[rustfmt::skip]
pub mod series;
