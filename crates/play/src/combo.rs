//! The runs that one capsule clears, and the garbage that they earn.

use tilefall::internal::MOST_GARBAGE;
use tilefall::{Action, Cell, Color, Event};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Combo {
    /// The colours of its first runs.
    runs: [Option<Color>; MOST_GARBAGE],
}

impl Combo {
    /// Counts a phase. Runs that cross are one match, and still count as two.
    pub fn add(&mut self, events: &[Event], run: usize) {
        for event in events {
            let Event::Matched { cells, color, .. } = event else { continue };
            let starts_run = |cell: Cell, (dx, dy): (i8, i8)| {
                let has = |steps: i8| cells.contains(&cell.offset(dx * steps, dy * steps));
                !has(-1) && (0..run as i8).all(has)
            };
            let runs = cells.iter().flat_map(|&cell| [(1, 0), (0, 1)].map(|step| starts_run(cell, step)));
            let free = self.runs.iter_mut().filter(|slot| slot.is_none());
            free.take(runs.filter(|&starts| starts).count()).for_each(|slot| *slot = Some(*color));
        }
    }

    /// One run earns nothing.
    pub fn garbage(self) -> Option<Action> {
        self.runs[1].map(|_| Action::Garbage(self.runs.into_iter().flatten().collect()))
    }
}
