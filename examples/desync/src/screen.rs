//! Draws the game as text.

use crate::rules::COOLDOWN;
use crate::{Flaw, Game};

impl Game {
    /// The map and the score. It takes `&mut self` only so that it can have its flaw.
    pub fn draw(&mut self) -> String {
        let mut rows = [[' '; 64]; 16];
        for (&(column, row), _) in self.deposits.iter().filter(|(_, ore)| **ore > 0) {
            rows[usize::from(row) * 8 + 4][usize::from(column) * 8 + 4] = '$';
        }
        for ship in self.ships.clone() {
            let glyph = match ship.cooldown {
                COOLDOWN if self.has(Flaw::RenderDice) => ['*', '+'][self.roll(2) as usize],
                COOLDOWN => ['*', '+'][self.tick as usize % 2],
                _ => ['>', '<'][ship.owner],
            };
            rows[(ship.pos.y as usize).min(15)][(ship.pos.x as usize).min(63)] = glyph;
        }
        let map: String =
            rows.iter().map(|row| format!("|{}|\n", String::from_iter(row))).collect();
        let ore = self.players.each_ref().map(|player| player.ore);
        format!("{map}tick {}, ore {ore:?}, hits {:?}", self.tick, self.hits())
    }
}
