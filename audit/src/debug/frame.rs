//! A place in the source.

use crate::{roles, toolchain};

/// A place in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Frame {
    pub function: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
}

impl Frame {
    /// Whether its file is known, and is no system header and no part of a standard library.
    pub fn is_own(&self) -> bool {
        self.file.as_deref().is_some_and(|file| !toolchain::has_file(file))
            && !self.function.as_deref().is_some_and(roles::is_wrapper)
    }
}
