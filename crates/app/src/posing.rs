//! Setting a puzzle for others.

use hanpan_core::baseball::{Code, Shape};

use crate::App;
use crate::puzzle::Puzzle;
use crate::standings::Standings;

impl App {
    /// A puzzle with a secret of this player's choosing, which this browser will not offer to play.
    pub fn pose(&self, shape: Shape, secret: Code) -> Puzzle {
        let puzzle = Puzzle::Posed { shape, secret, tag: self.random_tag() };
        self.store.merge_standings(&puzzle.id(), Standings { is_setter: true, challenges: Vec::new() });
        puzzle
    }

    /// For a puzzle that was posed and never sent.
    pub fn withdraw(&self, puzzle: Puzzle) {
        self.store.standings_entry(&puzzle.id()).0.remove();
    }

    pub fn random_secret(&self, shape: Shape) -> Code {
        shape.draw(&mut self.random_key().rng(0))
    }
}
