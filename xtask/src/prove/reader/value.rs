//! What an expression of a kernel comes to.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Context, Result, bail};

use crate::prove::script::{Real, SAMPLES, Samples, exactly};

/// A longer list is a table, which is the same for every input.
const LONGEST_ROW: usize = 16;

#[derive(Clone)]
pub enum Value {
    /// A float that is the same for every input.
    Number(f64),
    /// A float as a term of the script.
    Real(Real),
    Integer(i128),
    Bool(bool),
    /// Whether a float is below a limit, or with `false` whether it is not.
    Below(Real, f64, bool),
    /// Something that the script knows nothing of, such as a float's bits, at each sample.
    Samples(Rc<[Value]>),
    /// An array or a tuple.
    List(Rc<[Value]>),
    Struct(String, BTreeMap<String, Value>),
    /// A function, by its whole path.
    Function(String),
}

impl From<Real> for Value {
    fn from(real: Real) -> Self {
        Self::Real(real)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl Value {
    pub fn list<T: Into<Self>>(elements: impl IntoIterator<Item = T>) -> Self {
        Self::List(elements.into_iter().map(Into::into).collect())
    }

    pub fn structure<const N: usize>(name: &str, fields: [(&str, Self); N]) -> Self {
        Self::Struct(name.into(), fields.map(|(name, value)| (name.into(), value)).into())
    }

    pub fn pair([hi, lo]: [Real; 2]) -> Self {
        Self::structure("Pair", [("hi", hi.into()), ("lo", lo.into())])
    }

    /// What `action` gives at each sample.
    pub fn each(action: impl Fn(usize) -> Result<Self>) -> Result<Self> {
        Ok(Self::Samples((0..SAMPLES).map(action).collect::<Result<_>>()?))
    }

    /// Whether this differs between inputs.
    pub fn varies(&self) -> bool {
        match self {
            Self::Real(_) | Self::Below(..) | Self::Samples(_) => true,
            Self::Struct(_, fields) => fields.values().any(Self::varies),
            Self::List(elements) if elements.len() <= LONGEST_ROW => {
                elements.iter().any(Self::varies)
            }
            _ => false,
        }
    }

    /// The value at one sample.
    pub fn at(&self, sample: usize) -> Self {
        match self {
            Self::Real(real) => Self::Number(real.sample(sample)),
            Self::Below(real, limit, sense) => Self::Bool((real.sample(sample) < *limit) == *sense),
            Self::Samples(samples) => samples[sample].clone(),
            Self::List(elements) if elements.len() <= LONGEST_ROW => {
                Self::list(elements.iter().map(|it| it.at(sample)))
            }
            Self::Struct(name, fields) => {
                let fields = fields.iter().map(|(name, value)| (name.clone(), value.at(sample)));
                Self::Struct(name.clone(), fields.collect())
            }
            _ => self.clone(),
        }
    }

    /// A field or an element, by a path such as `value.hi` or `0`.
    pub fn get(&self, path: &str) -> Result<Self> {
        path.split('.').try_fold(self.clone(), |value, name| match &value {
            Self::Samples(samples) => Self::each(|i| samples[i].get(name)),
            Self::Struct(_, fields) => {
                fields.get(name).cloned().with_context(|| format!("no field `{name}`"))
            }
            Self::List(elements) => {
                elements.get(name.parse::<usize>()?).cloned().context("no such element")
            }
            _ => bail!("no field `{name}`"),
        })
    }

    /// The same struct with another value in one field.
    pub fn with(&self, field: &str, value: impl Into<Self>) -> Result<Self> {
        let Self::Struct(name, mut fields) = self.spread()? else { bail!("not a struct") };
        fields.insert(field.into(), value.into());
        Ok(Self::Struct(name, fields))
    }

    /// Turns samples of structs or lists into one struct or list of samples.
    pub fn spread(&self) -> Result<Self> {
        Ok(match (self, self.at(0)) {
            (Self::Samples(_), Self::Struct(name, fields)) => {
                let field = |name: String| Ok((name.clone(), self.get(&name)?));
                Self::Struct(name, fields.into_keys().map(field).collect::<Result<_>>()?)
            }
            (Self::Samples(_), Self::List(elements)) => Self::List(
                (0..elements.len()).map(|i| self.get(&i.to_string())).collect::<Result<_>>()?,
            ),
            _ => self.clone(),
        })
    }

    pub fn elements(&self) -> Result<Rc<[Self]>> {
        let Self::List(elements) = self.spread()? else { bail!("not an array or a tuple") };
        Ok(elements)
    }

    pub fn number(&self) -> Result<f64> {
        let Self::Number(number) = self else { bail!("not a constant float") };
        Ok(*number)
    }

    pub fn numbers(&self) -> Result<Vec<f64>> {
        self.elements()?.iter().map(Self::number).collect()
    }

    pub fn integer(&self) -> Result<i128> {
        let Self::Integer(integer) = self else { bail!("not a constant integer") };
        Ok(*integer)
    }

    pub fn real(&self) -> Result<Real> {
        match self {
            Self::Real(real) => Ok(*real),
            Self::Number(number) => Ok((*number).into()),
            _ => bail!("this float comes from bits or a table, and the proof says nothing of it"),
        }
    }

    /// The floats at these paths.
    pub fn reals<const N: usize>(&self, paths: [&str; N]) -> Result<[Real; N]> {
        let reals: Vec<Real> =
            paths.iter().map(|path| self.get(path)?.real()).collect::<Result<_>>()?;
        Ok(std::array::from_fn(|i| reals[i]))
    }

    /// A float at each sample.
    pub fn samples(&self) -> Result<Samples> {
        (0..SAMPLES).map(|i| self.at(i).number().map(exactly)).collect()
    }
}
