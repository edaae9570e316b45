//! Series of the odd functions near zero.
//!
//! Written by `cargo xtask tables`: change the generator, not this file.

/// A polynomial for (tan x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const TAN: [f64; 5] = [
    3.333333333333333e-1,
    1.3333333333333303e-1,
    5.3968253970870045e-2,
    2.186948103603283e-2,
    8.872011017089987e-3,
];

/// A polynomial for (asin x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const ASIN: [f64; 5] = [
    1.6666666666666666e-1,
    7.499999999999846e-2,
    4.464285715550654e-2,
    3.038190818271835e-2,
    2.241457840134149e-2,
];

/// A polynomial for (atan x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const ATAN: [f64; 5] = [
    -3.333333333333333e-1,
    1.9999999999999318e-1,
    -1.428571428012863e-1,
    1.1111095092773005e-1,
    -9.0721548415835e-2,
];

/// A polynomial for (sinh x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const SINH: [f64; 4] = [
    1.6666666666666666e-1,
    8.333333333333338e-3,
    1.9841269838283363e-4,
    2.7557808527189467e-6,
];

/// A polynomial for (tanh x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const TANH: [f64; 5] = [
    -3.333333333333333e-1,
    1.3333333333333303e-1,
    -5.396825396564281e-2,
    2.186948104874394e-2,
    -8.854471323401189e-3,
];

/// A polynomial for (asinh x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const ASINH: [f64; 5] = [
    -1.6666666666666666e-1,
    7.499999999999846e-2,
    -4.4642857130254884e-2,
    3.038190830464764e-2,
    -2.2329847988636242e-2,
];

/// A polynomial for (atanh x - x)/x³ at z = x², from 0.000e0 to 9.766e-4.
pub const ATANH: [f64; 5] = [
    3.333333333333333e-1,
    1.9999999999999316e-1,
    1.428571429132244e-1,
    1.1111095034565259e-1,
    9.109714997657062e-2,
];
