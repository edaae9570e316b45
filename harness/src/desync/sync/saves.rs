//! A way to turn a state into bytes and back.

use std::fmt::Display;

use super::Status;
use super::trial::{Trial, Tried};
use crate::golden::Simulation;

type Save<'a, S> = dyn Fn(&S) -> Vec<u8> + 'a;
type Load<'a, S> = dyn Fn(&[u8]) -> Result<S, String> + 'a;

pub enum Saves<'a, S> {
    /// The state's serde implementation, through postcard.
    Serde,
    Own {
        save: Box<Save<'a, S>>,
        load: Box<Load<'a, S>>,
    },
}

impl<'a, S: Simulation> Saves<'a, S> {
    pub fn own<E: Display>(
        save: impl Fn(&S) -> Vec<u8> + 'a,
        load: impl Fn(&[u8]) -> Result<S, E> + 'a,
    ) -> Self {
        let load = move |bytes: &[u8]| load(bytes).map_err(|error| error.to_string());
        Self::Own { save: Box::new(save), load: Box::new(load) }
    }

    pub fn save(&self, state: &S) -> Tried<Vec<u8>> {
        match self {
            Self::Serde => postcard::to_allocvec(state).map_err(unfit),
            Self::Own { save, .. } => Ok(save(state)),
        }
    }

    pub fn load(&self, trial: &Trial<S>, bytes: &[u8]) -> Tried<S> {
        match self {
            Self::Serde => match postcard::take_from_bytes(bytes).map_err(unfit)? {
                (state, []) => Ok(state),
                _ => Err(unfit(postcard::Error::DeserializeBadEncoding)),
            },
            Self::Own { load, .. } => {
                load(bytes).map_err(|error| trial.crash("refused its own save", &error))
            }
        }
    }
}

/// Our choice of format may be at fault, so this is no finding.
fn unfit(error: postcard::Error) -> Status {
    let cause = match error {
        postcard::Error::WontImplement => "it needs a format that describes itself",
        postcard::Error::SerializeSeqLengthUnknown => "a map or sequence does not give its length",
        postcard::Error::SerdeSerCustom => "its `Serialize` failed",
        postcard::Error::SerdeDeCustom => "its `Deserialize` refused what was written",
        _ => "its `Deserialize` does not read what its `Serialize` writes",
    };
    Status::NotRun(format!(
        "the default format, postcard, cannot carry this state: {cause}\n\
         serde's flatten, tag, untagged and skip_serializing_if need your own format: give it to \
         `saves`"
    ))
}
