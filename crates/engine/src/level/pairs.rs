//! Whether a level's swaps can depend on their direction.

use super::{Level, Mode, Specials};
use crate::{Kind, Piece};

impl Level {
    /// Whether it holds or makes stripes or wrapped tiles to swap. Only then, or if the host places
    /// some, can the legal moves list a swap with its right or lower cell first.
    pub fn has_directed_swaps(&self) -> bool {
        let rules = self.rules();
        let planned = rules.queue.iter().flatten().chain(rules.spawns.iter().map(|spawn| &spawn.token));
        let mut pieces = rules.board.pieces().chain(planned.map(|token| token.piece));
        let pairs =
            |piece: Piece| matches!(piece.kind(), Kind::RowStripe | Kind::ColumnStripe | Kind::Wrapped);
        rules.mode == Mode::Swap && (rules.specials == Specials::Sweets || pieces.any(pairs))
    }
}

#[cfg(test)]
mod tests {
    use crate::Level;

    #[test]
    fn only_stripes_and_wrapped_tiles_give_a_swap_a_direction() {
        for (text, expected) in [
            ("size = '5x5'", false),
            ("size = '5x5'\nspecials = 'gems'", false),
            ("size = '5x5'\nspecials = 'sweets'", true),
            ("size = '5x5'\nspecials = 'sweets'\nmode = 'slide'", false),
            ("board = 'r-! b& * g'", true),
            ("board = 'r@ b+ * g'", false),
            ("size = '5x5'\nqueue = '. ?| . . .'", true),
            ("size = '5x5'\nspawn = { piece = 'r&', at_once = 2 }", true),
        ] {
            assert_eq!(Level::parse(text).unwrap().has_directed_swaps(), expected, "{text}");
        }
    }
}
