//! What a trace may hold. The recorder refuses more, so a reader can take more for damage.

/// Fields in one tick.
pub const FIELDS: usize = 1 << 22;
/// Bytes of one tick's shape, of its text, of a snapshot or of an input.
pub const BYTES: usize = 128 << 20;
/// Bytes of one tick's paths, when they are spelled out.
pub const PATH_BYTES: u64 = 512 << 20;
/// Bytes of all notes together.
pub const NOTE_BYTES: usize = 1 << 20;
/// Bytes of one part of a block, packed or not. The largest tick fits.
pub const PART_BYTES: usize = 3 * BYTES;
/// Frames or inputs in one block.
pub const BLOCK_TICKS: usize = 256;
/// Ticks that a replay steps from one snapshot, input or frame to the next.
pub const REPLAY_GAP: u64 = 1 << 24;

/// What a note counts against [`NOTE_BYTES`]. An empty one takes room too.
pub fn note_size(key: &str, value: &str) -> usize {
    key.len() + value.len() + 16
}
