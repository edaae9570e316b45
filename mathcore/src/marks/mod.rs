//! Names the stages inside a tick, for whoever runs a bad tick again.
#![allow(unsafe_code)]

pub mod events;

use core::ptr;
use core::sync::atomic::{AtomicPtr, Ordering};

use serde::Serialize;

use self::events::Sink;
use crate::hash::Error;

/// Builds a mark's view, and tells it to the sink.
pub type View<'a> = &'a mut dyn FnMut(Sink) -> Result<(), Error>;

/// Is given each mark's stage and view, on the thread that marks it.
pub struct Listener(pub fn(&str, View));

static LISTENER: AtomicPtr<Listener> = AtomicPtr::new(ptr::null_mut());

/// Sets the listener of all threads.
pub fn set_listener(listener: Option<&'static Listener>) {
    LISTENER.store(listener.map_or(ptr::null(), ptr::from_ref).cast_mut(), Ordering::Release);
}

/// Marks the end of a stage inside a tick, with a view of the state at that point.
///
/// When two runs differ, `samebits-harness` runs the first bad tick again, and reports the first
/// stage whose views differ. Only then is `view` called; otherwise a mark is one load and a branch.
/// Marks are no part of any hash or vector, and may be in any crate and on any thread.
///
/// ```
/// #[derive(serde::Serialize)]
/// struct Ball {
///     height: f32,
///     speed: f32,
/// }
///
/// let mut ball = Ball { height: 2.0, speed: 0.0 };
/// ball.speed -= 9.81 / 60.0;
/// samebits::mark("gravity", || &ball);
/// ball.height += ball.speed / 60.0;
/// samebits::mark("move", || &ball);
/// ```
#[inline(always)]
pub fn mark<T: Serialize>(stage: &str, view: impl FnOnce() -> T) {
    if !LISTENER.load(Ordering::Relaxed).is_null() {
        tell(stage, view);
    }
}

#[cold]
#[inline(never)]
fn tell<T: Serialize>(stage: &str, view: impl FnOnce() -> T) {
    // SAFETY: it is null, or else the `&'static` that `set_listener` was given.
    let Some(listener) = (unsafe { LISTENER.load(Ordering::Acquire).as_ref() }) else { return };
    let mut view = Some(view);
    listener.0(stage, &mut |sink| view.take().map_or(Ok(()), |it| events::tell(&it(), sink)));
}
