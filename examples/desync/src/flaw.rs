//! The planted bugs.

use serde::{Deserialize, Serialize};

/// A bug that the game can be started with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// Ore regrows in a hash map's order.
    MapOrder,
    /// New ships get their call signs from a hasher that each process seeds for itself.
    ProcessSeed,
    /// A save leaves out the guns' cooldowns.
    UnsavedField,
    /// A save holds the number of saves made so far.
    StampedSave,
    /// Clones share the tally of hits.
    SharedClone,
    /// Play keeps a running total of each fleet's strength, but a joiner adds it up afresh.
    RebuiltCache,
    /// Muzzle flashes are drawn with the simulation's generator.
    RenderDice,
    /// A sum is split into as many parts as there are threads.
    ThreadSum,
    /// The radar lists ships in the order in which the threads report them.
    ThreadTiming,
}

impl Flaw {
    /// Each flaw, with its name on the command line.
    pub const ALL: [(&str, Self); 9] = [
        ("map-order", Self::MapOrder),
        ("process-seed", Self::ProcessSeed),
        ("unsaved-field", Self::UnsavedField),
        ("stamped-save", Self::StampedSave),
        ("shared-clone", Self::SharedClone),
        ("rebuilt-cache", Self::RebuiltCache),
        ("render-dice", Self::RenderDice),
        ("thread-sum", Self::ThreadSum),
        ("thread-timing", Self::ThreadTiming),
    ];
}
