//! Finds out who changed the mode.

use core::fmt;
use core::marker::PhantomData;

use super::{Faults, restore};

/// Makes a foreign call in the default mode, and restores that mode after it. Gives the call's
/// result, and the culprit if the mode was wrong on either side of it.
///
/// ```
/// let (samples, outcome) = samebits::fpenv::scope("the mixer", || 512);
/// assert_eq!((samples, outcome), (512, Ok(())));
/// ```
#[inline]
pub fn scope<T>(label: &str, call: impl FnOnce() -> T) -> (T, Result<(), Culprit<'_>>) {
    let scope = Scope::enter(label);
    let value = call();
    (value, scope.leave())
}

/// [`scope`] in two halves. Dropping it, as a panic does, restores the mode without a report.
#[derive(Debug)]
#[must_use = "the scope ends when this is dropped"]
pub struct Scope<'a> {
    label: &'a str,
    before: Faults,
    /// The mode is the thread's, so the scope must end on the thread where it began.
    not_send: PhantomData<*const ()>,
}

impl<'a> Scope<'a> {
    /// Restores the default mode, so that `label` is not blamed for what others did.
    #[inline]
    pub fn enter(label: &'a str) -> Self {
        Self { label, before: restore(), not_send: PhantomData }
    }

    /// Restores the default mode.
    ///
    /// # Errors
    ///
    /// If the mode is wrong now, or was on entering.
    #[inline]
    pub fn leave(self) -> Result<(), Culprit<'a>> {
        let culprit = Culprit { label: self.label, before: self.before, after: restore() };
        core::mem::forget(self);
        if (culprit.before | culprit.after).is_empty() { Ok(()) } else { Err(culprit) }
    }
}

impl Drop for Scope<'_> {
    fn drop(&mut self) {
        restore();
    }
}

/// What a [`scope`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Culprit<'a> {
    /// The scope's label.
    pub label: &'a str,
    /// What was wrong on entering, which is earlier code's doing.
    pub before: Faults,
    /// What the code in the scope left wrong.
    pub after: Faults,
}

impl fmt::Display for Culprit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, before, after } = self;
        if !before.is_empty() {
            write!(f, "something before {label} left the FPU with {before}")?;
            f.write_str(if after.is_empty() { "" } else { "; " })?;
        }
        if after.is_empty() { Ok(()) } else { write!(f, "{label} left the FPU with {after}") }
    }
}

impl core::error::Error for Culprit<'_> {}
