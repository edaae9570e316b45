//! A way to turn a state into bytes and back.

use std::cell::Cell;
use std::fmt::Display;

use super::Status;
use super::trial::{Trial, Tried};
use crate::golden::simulation::{Loaded, Observable};
use crate::state::flatten::tape::Tape;
use crate::state::flatten::walk::walk;
use crate::state::{Edition, pack};

type Save<'a, S> = dyn Fn(&S) -> Vec<u8> + 'a;
type Load<'a, S> = dyn Fn(&[u8]) -> Result<S, String> + 'a;

pub enum Saves<'a, S> {
    /// The state's serde implementation, through postcard until that fails, and then through CBOR.
    Serde {
        is_described: Cell<bool>,
    },
    Own {
        save: Box<Save<'a, S>>,
        load: Box<Load<'a, S>>,
    },
}

impl<'a, S: Observable> Saves<'a, S> {
    pub fn own<E: Display>(
        save: impl Fn(&S) -> Vec<u8> + 'a,
        load: impl Fn(&[u8]) -> Result<S, E> + 'a,
    ) -> Self {
        let load = move |bytes: &[u8]| load(bytes).map_err(|error| error.to_string());
        Self::Own { save: Box::new(save), load: Box::new(load) }
    }

    /// A view cannot be read back.
    pub fn if_usable(&self) -> Option<&Self> {
        (S::__IS_WHOLE || matches!(self, Self::Own { .. })).then_some(self)
    }

    /// Whether postcard has been given up. The check that found it unfit must start again.
    pub fn is_described(&self) -> bool {
        matches!(self, Self::Serde { is_described } if is_described.get())
    }

    pub fn save(&self, state: &S) -> Tried<Vec<u8>> {
        let saved = match self {
            Self::Own { save, .. } => return Ok(save(state)),
            _ if self.is_described() => pack::described(&state.view()),
            _ if skips_a_field(state) => Err("postcard would misread it".into()),
            _ => postcard::to_allocvec(&state.view()).map_err(|error| error.to_string()),
        };
        saved.map_err(|cause| self.unfit(&cause))
    }

    pub fn load(&self, trial: &Trial<S>, bytes: &[u8]) -> Tried<S> {
        let loaded = match self {
            Self::Own { load, .. } => {
                return load(bytes).map_err(|error| trial.crash("refused its own save", &error));
            }
            _ if self.is_described() => pack::from_described(bytes),
            _ => pack::from_compact(bytes),
        };
        loaded.map(|Loaded(state)| state).map_err(|cause| self.unfit(&cause))
    }

    /// Our choice of format may be at fault, so this is no finding.
    fn unfit(&self, cause: &str) -> Status {
        if let Self::Serde { is_described } = self {
            is_described.set(true);
        }
        Status::NotRun(format!(
            "neither postcard nor CBOR can carry this state: {cause}\n\
             give your own format to `saves`"
        ))
    }
}

fn skips_a_field<S: Observable>(state: &S) -> bool {
    let mut tape = Tape::default();
    walk(&state.view(), &mut tape, Edition::Second).is_ok() && tape.has_skipped_field
}
