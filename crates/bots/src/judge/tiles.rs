//! What a swap or slide board promises for later moves.

use tilefall::{Cell, Game, Kind};

pub(super) fn promise(game: &Game) -> i64 {
    let (mut value, height) = (0, game.level().height() as i8);
    for x in 0..game.level().width() as i8 {
        for y in 0..height {
            value += match game.piece(Cell::new(x, y)).kind() {
                Kind::Tile | Kind::Hole | Kind::Empty => 0,
                Kind::RowStripe | Kind::ColumnStripe | Kind::Flame => 120,
                Kind::Wrapped | Kind::Star => 180,
                Kind::Prism | Kind::Nova => 400,
                Kind::Cargo => -50 * i64::from(height - y),
                Kind::Crate(layers) => -20 * i64::from(layers),
                _ => -20,
            };
        }
    }
    value
}
