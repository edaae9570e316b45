//! Scaffold: fixes the signatures. The results are libm's, and are not correctly rounded.

macro_rules! scaffold {
    (unary: [$(($u:ident, $uf:ident, $um:ident, $ud:literal),)*] binary: [$(($b:ident, $bf:ident, $bm:ident, $bd:literal),)*]) => {
        $(#[doc = $ud] pub fn $u(x: f64) -> f64 { libm::$u(x) } #[doc = $ud] pub fn $uf(x: f32) -> f32 { libm::$uf(x) })*
        $(#[doc = $bd] pub fn $b(x: f64, y: f64) -> f64 { libm::$b(x, y) } #[doc = $bd] pub fn $bf(x: f32, y: f32) -> f32 { libm::$bf(x, y) })*
        /// The sine and the cosine.
        pub fn sincos(x: f64) -> (f64, f64) { libm::sincos(x) }
        /// The sine and the cosine.
        pub fn sincosf(x: f32) -> (f32, f32) { libm::sincosf(x) }
    };
}
pub mod hardware {
    crate::__rounded_functions!(scaffold);
}
pub mod soft {
    crate::__rounded_functions!(scaffold);
}
