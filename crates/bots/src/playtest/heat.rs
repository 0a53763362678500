//! What counts as left uncleared on a level's cells.

use tilefall::{Cell, Game, GoalKind, Level};

const OBSTACLES: [GoalKind; 7] = {
    use GoalKind::{Cargo, Crate, Jelly, Lock, Moss, Stone, Virus};
    [Jelly, Crate, Lock, Stone, Moss, Cargo, Virus]
};

/// The things that the goals want off the board or, if there are none, whatever obstacles it starts with.
#[derive(Clone, Debug)]
pub(super) struct Leftovers(Vec<GoalKind>);

impl Leftovers {
    pub fn of(level: &Level) -> Self {
        let on_board =
            level.goals().iter().filter(|goal| goal.amount.is_none() || OBSTACLES.contains(&goal.kind));
        let mut kinds: Vec<_> = on_board.map(|goal| goal.kind).collect();
        if kinds.is_empty() {
            let game = Game::new(level, 0);
            kinds.extend(OBSTACLES.iter().filter(|&&kind| game.cells().any(|cell| holds(&game, cell, kind))));
        }
        Self(kinds)
    }

    /// Adds one for each uncleared cell, in reading order. A level with nothing to clear keeps no counts.
    pub fn count(&self, game: &Game, counts: &mut Vec<u64>) {
        if self.0.is_empty() {
            return;
        }
        let width = game.level().width();
        counts.resize(width * game.level().height(), 0);
        for cell in game.cells().filter(|&cell| self.0.iter().any(|&kind| holds(game, cell, kind))) {
            counts[cell.y as usize * width + cell.x as usize] += 1;
        }
    }
}

fn holds(game: &Game, cell: Cell, kind: GoalKind) -> bool {
    if kind == GoalKind::Jelly { game.jelly(cell) > 0 } else { kind.amount_in(game.piece(cell)) > 0 }
}
