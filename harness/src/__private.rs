//! What the other crates of samebits use. No part of the stable interface.

#[cfg(feature = "trace")]
pub use crate::desync::foreign::{
    RECORD_MARK, SUITE_HEADER,
    encoded::{add_encoded, encoded_view},
    program::{States, program_suite},
};
#[cfg(feature = "trace")]
pub use crate::desync::peers::built::{BuiltMonitor, confirm_built};
#[cfg(feature = "trace")]
pub use crate::desync::recording::record_trace;
#[cfg(feature = "trace")]
pub use crate::desync::sync::game::{with_frames, with_switch};
#[cfg(feature = "trace")]
pub use crate::desync::trace::block::is_trace;
#[cfg(feature = "trace")]
pub use crate::desync::trace::builder::{FrameBuilder, Leaf};
#[cfg(feature = "trace")]
pub use crate::desync::trace::live::compare_built;
#[cfg(feature = "trace")]
pub use crate::desync::trace::packed::{PackedInput, packed_input};
#[cfg(feature = "trace")]
pub use crate::desync::trace::reader::check_stored;
#[cfg(feature = "trace")]
pub use crate::desync::trace::recorder::{record_built, snapshot_bytes};
pub use crate::files::{open, read_bytes};
pub use crate::golden::blessing::{Blessed, Changes, bless, is_under_ci};
pub use crate::golden::run::catch;
pub use crate::golden::store::{check_name, read_vector, read_vector_by};
pub use crate::golden::suite::{
    answers_to, default_backend, hashes, marks, reference_backend, spellings,
};
#[cfg(feature = "_replace")]
pub use crate::replace::replace_file;
pub use crate::state::Frame;
pub use crate::state::diff::clues::clue;
pub use crate::state::diff::difference::{
    changed_count, foreign_text, spread_of_nothing, subtrees_of, suggests_a_set,
};
pub use crate::state::diff::options::{abridging, retyping, sorting_sets};
pub use crate::state::diff::path::{index, segments};
pub use crate::state::diff::places::{Place, places_of};
pub use crate::state::diff::runs::{Pairing, agree, compare_paired_runs};
pub use crate::state::diff::subtrees::Subtree;
pub use crate::state::diff::values::is_empty_collection;
pub use crate::state::digest::checkpoint_hash;
pub use crate::state::divergence::{scene_divergence, with_stages};
pub use crate::state::frame::{are_alike, built_frame, path_of, take_sets, values_mut};
#[cfg(feature = "trace")]
pub use crate::state::marks::hear;
pub use crate::state::marks::{Marks, compare_marks};
pub use crate::state::pack::from_described;
pub use crate::state::spelled::{Entry, Kind, Spelled};
pub use crate::state::words::{Change, clipped, count, hex};
pub use crate::suites::bare::{BareSuite, bare_suites};
pub use crate::suites::scenes::{Picture, Shape, picture};
pub use crate::suites::{exhaustive, functions};

/// The probes' source, which `samebits flags` compiles with the flags that it judges.
pub const PROBES_SOURCE: &str = include_str!("golden/causes/probes.rs");

/// What std lacks on the web's target.
pub mod host {
    pub use crate::host::*;
}
