//! Byte casts. They are the one view that shows a NaN's own sign and payload.
#![allow(unsafe_code)]

use crate::{F32, F64, soft};

macro_rules! plain_data {
    ($($wrapper:ty),*) => {$(
        // SAFETY: all zeros is +0.
        unsafe impl bytemuck::Zeroable for $wrapper {}
        // SAFETY: the wrapper is transparent over one primitive, and any bit pattern is valid.
        unsafe impl bytemuck::Pod for $wrapper {}
    )*};
}

plain_data!(F32, F64, soft::F32, soft::F64);
