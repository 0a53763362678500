//! What a bottle promises for later capsules.

use tilefall::{Cell, Game};

pub(super) fn promise(game: &Game) -> i64 {
    let mut value = 0;
    for x in 0..game.level().width() as i8 {
        let mut above = None;
        for y in 0..game.level().height() as i8 {
            let Some(color) = game.piece(Cell::new(x, y)).color() else { continue };
            value += if above == Some(color) { 30 } else { -90 } - 40 * i64::from(4 - y).max(0);
            above = Some(color);
        }
    }
    value
}
