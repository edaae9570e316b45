//! Describes a game to the sync tests.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use super::Check;
use super::game::Game;
use super::replay::{RenderHook, ThreadHook};
use super::rollback::Copies;
use super::saves::Saves;
use crate::golden::Observable;

/// Looks for desyncs in a [`Simulation`](crate::Simulation) or an [`Observable`] game, on one machine.
///
/// ```
/// use samebits_harness::Simulation;
/// use samebits_harness::sync::{Bug, Check, SyncTest};
///
/// #[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
/// struct Cart {
///     position: f32,
///     #[serde(skip)] // the bug
///     speed: f32,
/// }
///
/// impl Simulation for Cart {
///     type Input = bool;
///
///     fn step(&mut self, &push: &bool) {
///         self.speed += if push { 0.5 } else { 0.0 };
///         self.position += self.speed;
///     }
/// }
///
/// let report = SyncTest::new(Cart::default).ticks(60).inputs(|tick, _| tick == 10).run();
/// let (check, finding) = report.findings().next().unwrap();
/// assert_eq!((check, finding.bug), (Check::Reload, Bug::HiddenState));
/// assert_eq!((finding.tick, finding.field.as_deref()), (11, Some("position")));
/// ```
#[must_use = "nothing is checked until `run` or `assert`"]
pub struct SyncTest<'a, S: Observable> {
    pub(super) game: Game<'a, S>,
    pub(super) only: Option<BTreeSet<Check>>,
    pub(super) skipped: BTreeSet<Check>,
    pub(super) saves: Saves<'a, S>,
    pub(super) exact_bytes: bool,
    pub(super) snapshots: Option<Saves<'a, S>>,
    pub(super) join_ticks: Option<BTreeSet<u64>>,
    pub(super) copies: Option<Copies<'a, S>>,
    pub(super) rollback_depth: u64,
    pub(super) render: Option<Box<RenderHook<'a, S>>>,
    pub(super) threads: Option<Box<ThreadHook<'a, S>>>,
    pub(super) thread_counts: BTreeSet<usize>,
    pub(super) process_timeout: Option<Duration>,
    pub(super) scratch_dir: Option<PathBuf>,
}

impl<'a, S: Observable> SyncTest<'a, S> {
    /// A test of the game that `start` begins. It is called for every run.
    pub fn new(start: impl Fn() -> S + 'a) -> Self {
        let inputs = Box::new(|_, _| S::Input::default());
        Self {
            game: Game {
                start: Box::new(start),
                inputs,
                ticks: 600,
                seed: 0,
                frames: None,
                switch: None,
            },
            only: None,
            skipped: BTreeSet::new(),
            saves: Saves::Serde { is_described: false.into() },
            exact_bytes: false,
            snapshots: None,
            join_ticks: None,
            copies: Copies::clones(),
            rollback_depth: 8,
            render: None,
            threads: None,
            thread_counts: [1, 2, 3, 8].into(),
            process_timeout: None,
            scratch_dir: None,
        }
    }

    /// How many steps a run takes: 600 by default.
    pub fn ticks(mut self, ticks: u64) -> Self {
        self.game.ticks = ticks;
        self
    }

    /// Decides the checks' random choices, and the numbers that [`inputs`](Self::inputs) gets: 0 by
    /// default.
    pub fn seed(mut self, seed: u64) -> Self {
        self.game.seed = seed;
        self
    }

    /// `inputs(tick, random)` gives the input that leads to `tick`, which counts from 1. `random`
    /// is 64 random bits, fixed by the seed and the tick. Ticks are asked for again and out of
    /// order. By default every input is `Input::default()`.
    pub fn inputs(mut self, inputs: impl Fn(u64, u64) -> S::Input + 'a) -> Self {
        self.game.inputs = Box::new(inputs);
        self
    }

    /// The game's own save format. The default is the state's serde implementation, through
    /// postcard, or through CBOR where that cannot carry it. A game with only a view has no default.
    pub fn saves<E: Display>(
        mut self,
        save: impl Fn(&S) -> Vec<u8> + 'a,
        load: impl Fn(&[u8]) -> Result<S, E> + 'a,
    ) -> Self {
        self.saves = Saves::own(save, load);
        self
    }

    /// Makes [`Check::SaveBytes`] fail on any change, even in the order of a hash map's entries.
    /// For a game whose peers compare checksums of their saves.
    pub fn exact_bytes(mut self) -> Self {
        self.exact_bytes = true;
        self
    }

    /// What a late joiner is sent, if that is not a [save](Self::saves).
    pub fn snapshots<E: Display>(
        mut self,
        send: impl Fn(&S) -> Vec<u8> + 'a,
        receive: impl Fn(&[u8]) -> Result<S, E> + 'a,
    ) -> Self {
        self.snapshots = Some(Saves::own(send, receive));
        self
    }

    /// The ticks at which to join. By default, a random one in each eighth of the run.
    pub fn join_ticks(mut self, ticks: impl IntoIterator<Item = u64>) -> Self {
        self.join_ticks = Some(ticks.into_iter().collect());
        self
    }

    /// How the game rolls back: `copy(game)` keeps a state, and `restore(game, kept)` goes back to
    /// it. The defaults are `clone` and `clone_from`. A game with only a view has none.
    pub fn copies(
        mut self,
        copy: impl Fn(&S) -> S + 'a,
        restore: impl Fn(&mut S, &S) + 'a,
    ) -> Self {
        self.copies = Some(Copies::new(copy, restore));
        self
    }

    /// The most ticks to roll back, and so the number of clones kept: 8 by default.
    pub fn rollback_depth(mut self, ticks: u64) -> Self {
        self.rollback_depth = ticks;
        self
    }

    /// What the game does with the state between ticks: drawing, sound and the interface.
    pub fn render(mut self, hook: impl FnMut(&mut S) + 'a) -> Self {
        self.render = Some(Box::new(hook));
        self
    }

    /// `step(count, state, input)` takes one step on `count` threads of the game's job system. If
    /// it changes a global setting for that, it should put it back.
    pub fn threads(mut self, step: impl FnMut(usize, &mut S, &S::Input) + 'a) -> Self {
        self.threads = Some(Box::new(step));
        self
    }

    /// [`threads`](Self::threads) for a game that uses rayon: takes each step in a pool of that
    /// size. Needs the `rayon` feature.
    #[cfg(feature = "rayon")]
    pub fn rayon(self) -> Self
    where
        S: Send,
        S::Input: Sync,
    {
        let mut kept: Option<(usize, rayon::ThreadPool)> = None;
        self.threads(move |count, state, input| {
            kept.take_if(|(size, _)| *size != count);
            let (_, pool) = kept.get_or_insert_with(|| {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
                (count, pool.expect("cannot start rayon's threads"))
            });
            pool.install(|| state.advance(input));
        })
    }

    /// The numbers of threads to try: 1, 2, 3 and 8 by default.
    pub fn thread_counts(mut self, counts: impl IntoIterator<Item = usize>) -> Self {
        self.thread_counts = counts.into_iter().collect();
        self
    }

    /// How long the fresh process may take. By default, a minute more than ten plain runs.
    pub fn process_timeout(mut self, timeout: Duration) -> Self {
        self.process_timeout = Some(timeout);
        self
    }

    /// Where the plain run's trace is kept during the test. By default, the system's temporary
    /// directory.
    pub fn scratch_dir(mut self, directory: impl Into<PathBuf>) -> Self {
        self.scratch_dir = Some(directory.into());
        self
    }

    /// Runs just these checks, and insists on each: one that would be skipped fails the test.
    pub fn only(mut self, checks: impl IntoIterator<Item = Check>) -> Self {
        self.only = Some(checks.into_iter().collect());
        self
    }

    /// Leaves out any check but [`Check::Repeat`]. The report shows it as skipped.
    pub fn skip(mut self, check: Check) -> Self {
        self.skipped.insert(check);
        self
    }
}
