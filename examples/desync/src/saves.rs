//! The save file, which holds the cache, and the smaller snapshot for late joiners, which does not.

use std::cell::Cell;

use crate::{Flaw, Game};

thread_local! {
    static SAVES_MADE: Cell<u32> = const { Cell::new(0) };
}

impl Game {
    /// Writes a save file.
    pub fn save(&self) -> Vec<u8> {
        let mut game = self.clone();
        if self.has(Flaw::UnsavedField) {
            game.ships.iter_mut().for_each(|ship| ship.cooldown = 0);
        }
        SAVES_MADE.set(SAVES_MADE.get() + 1);
        let slot = if self.has(Flaw::StampedSave) { SAVES_MADE.get() } else { 0 };
        postcard::to_allocvec(&(slot.to_le_bytes(), game, self.strength)).expect("plain data")
    }

    /// Reads a save file.
    pub fn load(bytes: &[u8]) -> postcard::Result<Self> {
        let (_slot, mut game, strength): ([u8; 4], Self, _) = postcard::from_bytes(bytes)?;
        game.strength = strength;
        Ok(game)
    }

    /// What the host sends to a player who joins late.
    pub fn snapshot(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data")
    }

    /// Starts from the host's snapshot.
    pub fn join(snapshot: &[u8]) -> postcard::Result<Self> {
        let mut game: Self = postcard::from_bytes(snapshot)?;
        game.add_up_strength();
        Ok(game)
    }
}
