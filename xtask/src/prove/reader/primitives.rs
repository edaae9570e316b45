//! The few primitives that a proof takes as theorems, since they work on bits or undo a rounding.
//!
//! Each proof compares its results with the compiled kernel's, which holds these to their code.

use anyhow::Result;

use super::Value::{self, Real};
use crate::prove::script::float;

/// What `function` gives, if it is such a primitive and is called on a term.
pub fn model(
    function: &str,
    arguments: &[Value],
    at_samples: impl Fn() -> Result<Value>,
) -> Result<Option<Value>> {
    if !arguments.iter().any(|argument| matches!(argument, Real(_))) {
        return Ok(None);
    }
    Ok(Some(match (function, arguments) {
        ("Pair::sum", [a, b]) => Value::pair(float::exact_sum(a.real()?, b.real()?)),
        ("Pair::ordered_sum", [a, b]) => Value::pair(float::ordered_sum(a.real()?, b.real()?)),
        ("primitives::truncate", [Real(x), bits]) => {
            float::truncate(*x, bits.integer()?.try_into()?).into()
        }
        ("Short::new", &[Real(x)]) => {
            let head = float::truncate(x, 26);
            Value::structure(
                "Short",
                [("head", head.into()), ("tail", float::tail(x, head).into()), ("value", x.into())],
            )
        }
        ("primitives::nearest", [Real(x), spacing]) => {
            let spacing = spacing.number()?;
            anyhow::ensure!(
                spacing == libm::ldexp(1.0, libm::ilogb(spacing)),
                "not a power of two"
            );
            let index = at_samples()?.get("index")?;
            Value::structure(
                "Nearest",
                [("value", float::nearest(*x, libm::ilogb(spacing)).into()), ("index", index)],
            )
        }
        ("primitives::nearest_with_bits", [Real(x), bits, _]) => {
            let value = float::nearest_with_bits(*x, bits.integer()?.try_into()?);
            Value::structure(
                "Nearest",
                [("value", value.into()), ("index", at_samples()?.get("index")?)],
            )
        }
        ("DoubleEstimate::with_sign_of", [estimate, Real(x)]) => match estimate.get("scale")? {
            Value::Number(scale) if float::is_negative(*x) => estimate.with("scale", -scale)?,
            Value::Number(_) => estimate.clone(),
            _ => return Ok(None),
        },
        _ => return Ok(None),
    }))
}
