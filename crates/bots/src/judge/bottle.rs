//! How much work is left in a bottle, and how near it is to overflowing.

use tilefall::internal::MAX_SIDE;
use tilefall::{Cell, Color, Game};

// Work: what it takes to clear something.
/// Each half that has to be placed.
const HALF: i64 = 7;
/// For a row, each empty cell that must be filled first to hold a half up.
const PROP: i64 = 12;
/// For a row, each half that must be steered under something.
const TUCK: i64 = 44;
/// For a row, being harder to aim at than a column.
const SIDEWAYS: i64 = 7;
/// A stack that is too near the top to be finished upright.
const CRAMPED: i64 = 112;

/// A virus costs up to `BURIED`, and half of that when it needs `HALF_BURIED` work.
const BURIED: i64 = 500;
const HALF_BURIED: i64 = 17;
/// Each piece that is not a virus, and each half still needed to clear a stack of them.
const LITTER: i64 = 6;
const LITTER_WORK: i64 = 44;
/// Each change of colour down a column.
const SEAM: i64 = 17;
/// Each empty cell right under litter.
const OVERHANG: i64 = 7;
/// Each piece, times the square of how far it stands into the top `DANGER_ROWS`; more below the entry.
const HEIGHT: i64 = 4;
const ENTRY_HEIGHT: i64 = 7;
const DANGER_ROWS: i64 = 2;

/// By row, a bit for each column.
type Rows = [u32; MAX_SIDE + 1];

#[derive(Default)]
struct Bottle {
    colors: [Rows; Color::ALL.len()],
    viruses: Rows,
    empty: Rows,
    /// Cells with a piece somewhere above them.
    covered: Rows,
    width: usize,
    height: usize,
    run: usize,
}

pub(super) fn cost(game: &Game) -> i64 {
    let level = game.level();
    let mut bottle =
        Bottle { width: level.width(), height: level.height(), run: level.run(), ..Bottle::default() };
    let mut colors = [[None; MAX_SIDE]; MAX_SIDE];
    for y in 0..bottle.height {
        for (x, column) in colors[..bottle.width].iter_mut().enumerate() {
            let piece = game.piece(Cell::new(x as i8, y as i8));
            column[y] = piece.color();
            match piece.color() {
                Some(color) => bottle.colors[color as usize][y] |= 1 << x,
                None => bottle.empty[y] |= 1 << x,
            }
            bottle.viruses[y] |= u32::from(piece.color().is_some() && !piece.is_loose()) << x;
        }
        bottle.covered[y + 1] = bottle.covered[y] | !bottle.empty[y];
    }
    (0..bottle.width).map(|x| bottle.column_cost(x, &colors[x][..bottle.height])).sum()
}

impl Bottle {
    /// Digs down a column, a stack of one colour at a time.
    fn column_cost(&self, x: usize, column: &[Option<Color>]) -> i64 {
        let is_entry = x + 1 == self.width / 2 || x == self.width / 2;
        let (mut cost, mut dug, mut y, mut above) = (0, 0, 0, None);
        while y < column.len() {
            let Some(color) = column[y] else {
                y += 1;
                continue;
            };
            let (top, mut length) = (y, 0);
            // Halves that bridge a gap still join the stack below when the match is made in the gap.
            while y < column.len()
                && (column[y] == Some(color) || column[y].is_none() && y - top < self.run - 1)
            {
                length += usize::from(column[y].is_some());
                y += 1;
            }
            let end = (top..y).rfind(|&row| column[row].is_some()).unwrap_or(top) + 1;
            let (missing, gaps) =
                (self.run.saturating_sub(length).max(1) as i64, (end - top - length) as i64);
            let upright = dug + HALF * missing + PROP * gaps + if end < self.run { CRAMPED } else { 0 };
            let (mut least, mut has_virus) = (upright, false);
            for row in (top..end).filter(|&row| column[row].is_some()) {
                let work = upright.min(self.row_work(x, row, color));
                least = least.min(work + HALF * (length as i64 - 1));
                if self.viruses[row] >> x & 1 != 0 {
                    cost += BURIED * work / (work + HALF_BURIED);
                    has_virus = true;
                } else {
                    cost += LITTER + OVERHANG * i64::from(self.empty[row + 1] >> x & 1);
                }
                let danger = (DANGER_ROWS - row as i64).max(0);
                cost += danger * danger * if is_entry { ENTRY_HEIGHT } else { HEIGHT };
            }
            cost += if has_virus { 0 } else { LITTER_WORK * (least - dug).clamp(HALF, upright - dug) / HALF };
            cost += if above.is_some_and(|above| above != color) { SEAM } else { 0 };
            (dug, above) = (least, Some(color));
        }
        cost
    }

    /// The least work that puts a cell in a match along its row.
    fn row_work(&self, x: usize, y: usize, color: Color) -> i64 {
        let (usable, window) = (self.colors[color as usize][y] | self.empty[y], (1u32 << self.run) - 1);
        let mut least = i64::from(i32::MAX);
        for start in (x + 1).saturating_sub(self.run)..=x {
            if usable >> start & window != window {
                continue;
            }
            let mut open = self.empty[y] & window << start;
            let mut work = SIDEWAYS + HALF * count(open) + TUCK * count(open & self.covered[y]);
            for below in &self.empty[y + 1..] {
                open &= below;
                if open == 0 {
                    break;
                }
                work += PROP * count(open);
            }
            least = least.min(work);
        }
        least
    }
}

fn count(bits: u32) -> i64 {
    bits.count_ones().into()
}
