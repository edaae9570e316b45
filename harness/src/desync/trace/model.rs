//! What the encoder and the decoder both remember of the ticks so far.
//!
//! Most fields of a large state stand still. Such a field's history follows from its last value, so
//! only those that move have one, and only those are visited.

use std::mem::swap;

use super::folded::trim;
use super::predict::{History, rank};
use super::script::{Edit, Script};
use crate::state::flatten::tape::WORD;

#[derive(Default)]
pub struct Model {
    /// Of the fields that move, in their order.
    moving: Vec<History>,
    spare: Vec<History>,
}

/// The leaves of a tick.
#[derive(Clone, Copy)]
pub struct Leaves<'a> {
    pub kinds: &'a [u8],
    pub numbers: &'a [u64],
}

impl Model {
    /// Forgets every tick, as a reader that starts here knows none.
    pub fn reset(&mut self) {
        self.moving.clear();
    }

    pub fn bytes(&self) -> usize {
        (self.moving.capacity() + self.spare.capacity()) * size_of::<History>()
    }

    /// Those of the moving fields from `leaf` on.
    pub fn moving_from(&self, leaf: usize) -> &[History] {
        &self.moving[self.moving.partition_point(|it| (it.leaf as usize) < leaf)..]
    }

    /// Moves on from `old` to a tick whose leaves take the histories that `script` gives them.
    ///
    /// `visit` gets each leaf that is new, or moves, or stirs: its place, its old number, and its
    /// history to update. `stirring(leaf, old_leaf, count)` has a bit for each of up to 64 leaves.
    #[inline]
    pub fn advance(
        &mut self,
        old: Leaves,
        script: &Script,
        stirring: impl Fn(usize, usize, usize) -> u64,
        mut visit: impl FnMut(usize, u64, &mut History) -> Option<()>,
    ) -> Option<()> {
        let (mut next, mut leaf) = (std::mem::take(&mut self.spare), 0);
        next.clear();
        for Edit { fresh, copied } in &script.0 {
            for new in leaf..leaf + fresh {
                visit(new, 0, &mut History::default())?;
            }
            leaf += fresh;
            let mut moving = self.moving_from(copied.start);
            for start in copied.clone().step_by(64) {
                let count = (copied.end - start).min(64);
                let within =
                    moving.iter().map(|it| it.leaf as usize - start).take_while(|&it| it < count);
                let moves = within.fold(0_u64, |bits, place| bits | 1 << place);
                let mut bits = moves | stirring(leaf, start, count);
                while bits != 0 {
                    let place = bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    let (kind, number) = (old.kinds[start + place], old.numbers[start + place]);
                    if moves >> place & 1 == 1 {
                        next.push(*moving.split_off_first()?);
                    } else {
                        next.push(History::resting(rank(kind, number)));
                    }
                    let history = next.last_mut()?;
                    visit(leaf + place, number, history)?;
                    history.leaf = (leaf + place) as u32;
                    next.pop_if(|history| history.is_at_rest || kind >= WORD);
                }
                leaf += count;
            }
        }
        // One with little in it is a key's, and will soon be full again.
        if next.len() > next.capacity() / 2 {
            trim(&mut next);
        }
        swap(&mut self.moving, &mut next);
        self.spare = next;
        Some(())
    }
}

/// A bit for each of up to 64 answers.
#[inline(always)]
pub fn bits_of(answers: impl Iterator<Item = bool>) -> u64 {
    let mut bytes = [0; 64];
    bytes.iter_mut().zip(answers).for_each(|(byte, answer)| *byte = answer.into());
    // The product gathers the lowest bits of eight bytes in its highest.
    let gather =
        |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | gather(bytes))
}
