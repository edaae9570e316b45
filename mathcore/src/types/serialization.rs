//! serde for the wrappers. Each is its primitive with canonical NaN, so state converts bit for bit
//! between backends.
//!
//! JSON has no number for NaN or the infinities, so human-readable formats get the strings `"NaN"`,
//! `"inf"` and `"-inf"`. A number that serde_json would misread is a string too.

use super::parsing::parse;
use crate::format::Format;
use crate::{F32, F64, Real, soft};
use core::fmt;
use core::marker::PhantomData;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The one `f32` magnitude whose shortest decimal, 7.038531e-26, turns into its neighbour when it
/// is read as an `f64` and then narrowed, as self-describing formats make us do.
const MISREAD_THROUGH_F64: u64 = 0x15ae_43fd;

#[inline]
fn serialize<R: Real, S: Serializer>(value: R, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        if value.is_nan() {
            return serializer.serialize_str("NaN");
        } else if !value.is_finite() {
            return serializer.serialize_str(if value < R::ZERO { "-inf" } else { "inf" });
        } else if R::BITS == 32 && value.abs().to_bits_u64() == MISREAD_THROUGH_F64 {
            return serializer.serialize_f64(value.to_f64());
        } else if may_be_json::<S>() && !super::json::survives(value) {
            // The `f64` of an `f32` has digits enough for any reader.
            return match R::BITS {
                32 => serializer.serialize_f64(value.to_f64()),
                _ => serializer.collect_str(&format_args!("{:e}", value.to_f64())),
            };
        }
    }
    if R::BITS == 32 {
        serializer.serialize_f32(f32::from_bits(value.to_bits_u64() as u32))
    } else {
        serializer.serialize_f64(f64::from_bits(value.to_bits_u64()))
    }
}

fn may_be_json<S>() -> bool {
    let name = core::any::type_name::<S>();
    name.contains("serde_json") || name.contains("erased_serde")
}

fn deserialize<'de, R: Real, D: Deserializer<'de>>(deserializer: D) -> Result<R, D::Error> {
    let visitor = NumberVisitor(PhantomData);
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(visitor)
    } else if R::BITS == 32 {
        deserializer.deserialize_f32(visitor)
    } else {
        deserializer.deserialize_f64(visitor)
    }
}

/// Rounds in integers even for the hardware wrappers, so that loading ignores the FPU's mode.
struct NumberVisitor<R>(PhantomData<R>);

impl<R: Real> NumberVisitor<R> {
    const FORMAT: Format = if R::BITS == 32 { Format::SINGLE } else { Format::DOUBLE };
}

impl<R: Real> Visitor<'_> for NumberVisitor<R> {
    type Value = R;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(r#"a number, "NaN", "inf" or "-inf""#)
    }

    fn visit_f32<E: Error>(self, value: f32) -> Result<R, E> {
        Ok(R::from_bits_u64(Format::SINGLE.convert(value.to_bits().into(), Self::FORMAT)))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<R, E> {
        Ok(R::from_bits_u64(Format::DOUBLE.convert(value.to_bits(), Self::FORMAT)))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<R, E> {
        Ok(R::from_bits_u64(soft::integers::from_i64(Self::FORMAT, value)))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<R, E> {
        Ok(R::from_bits_u64(soft::integers::from_magnitude(Self::FORMAT, false, value)))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<R, E> {
        // Besides the three words, this reads a map's key, which JSON makes a string.
        let number = match R::BITS {
            32 => parse(text).map(|number: f32| number.to_bits().into()),
            _ => parse(text).map(f64::to_bits),
        };
        number.map(R::from_bits_u64).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }
}

macro_rules! serde_for {
    ($($wrapper:ty),*) => {$(
        impl Serialize for $wrapper {
            #[inline]
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize(*self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $wrapper {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize(deserializer)
            }
        }
    )*};
}

serde_for!(F32, F64, soft::F32, soft::F64);
