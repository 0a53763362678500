//! The console game's 16-bit generator: the capsules of a game, and its viruses.

use crate::board::Board;
use crate::{Cell, Color, Piece};

/// The colours as the generator numbers them.
pub(crate) const COLORS: [Color; 3] = [Color::Yellow, Color::Red, Color::Blue];

const SLOTS: usize = 128;

/// More steps than the generator has states, so that a bottle with no room cannot loop for ever.
const MOST_TRIES: u32 = 1 << 16;

pub(crate) struct Generator(pub u16);

impl Generator {
    fn step(&mut self) -> u16 {
        self.0 = self.0 >> 1 | ((self.0 >> 1 ^ self.0 >> 9) & 1) << 15;
        self.0
    }

    /// The capsules in the order of play.
    pub fn capsules(&mut self) -> Vec<[Color; 2]> {
        let (mut slots, mut id) = (vec![[Color::Red; 2]; SLOTS], 0);
        for slot in slots.iter_mut().rev() {
            id = (id + usize::from(self.step() >> 8 & 15)) % 9;
            *slot = [COLORS[id / 3], COLORS[id % 3]];
        }
        slots.rotate_left(1);
        slots
    }

    /// Fills an empty 8×16 bottle.
    pub fn place_viruses(&mut self, board: &mut Board, level: u32) {
        let rows = 10 + [15, 17, 19].iter().filter(|&&from| level >= from).count() as u16;
        let mut remaining = 4 * (level.min(20) as usize + 1);
        for _ in 0..MOST_TRIES {
            if remaining == 0 {
                break;
            }
            let row = self.step() >> 8 & 15;
            if row < rows {
                let start = (15 - row) * 8 + (self.0 & 7);
                let color = match remaining % 4 {
                    3 => [0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 0, 1, 2, 1][usize::from(self.step() & 15)],
                    color => color,
                };
                remaining -= usize::from(place_virus(board, start as i16, color));
            }
        }
    }
}

/// Scans in reading order from cell number `start`.
fn place_virus(board: &mut Board, start: i16, color: usize) -> bool {
    for cell in (start..128).map(|n| Cell::new((n % 8) as i8, (n / 8) as i8)) {
        let Some(at) = board.layout.at(cell).filter(|&at| board.is_empty(at)) else { continue };
        let near =
            [(-2, 0), (2, 0), (0, -2), (0, 2)].map(|(dx, dy)| board.piece(cell.offset(dx, dy)).color());
        let mut choices = [0, 2, 1].into_iter().map(|turn| COLORS[(color + turn) % 3]);
        if let Some(color) = choices.find(|&color| !near.contains(&Some(color))) {
            board.set(at, Piece::VIRUS.colored(color));
            return true;
        }
    }
    false
}
