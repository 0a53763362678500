//! Timing the falls of one settle, so that no piece passes through another.
//!
//! All pieces share one beat, and go down at most a row on each. A step waits until the cell that
//! it enters is being left.

use std::collections::HashMap;

use tilefall::{Cell, Event, Game, Piece};

use crate::ticks;

/// One piece's whole path through a settle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flight {
    /// Where it starts. A new piece starts just above its column's top cell or, if it enters in mid-board, on the
    /// first cell of its path.
    pub start: Cell,
    /// Whether it is new, and so unseen until its first step.
    pub enters: bool,
    /// Each cell that it reaches, holes too, with the beat of its arrival. Beat `n` comes
    /// [`ticks::fall`]`(n)` ticks after the step.
    pub path: Vec<(u32, Cell)>,
}

impl Flight {
    /// The beat on which it lands, and where.
    pub fn landing(&self) -> (u32, Cell) {
        self.path.last().copied().unwrap_or((0, self.start))
    }

    /// Each cell that it touches, with the ticks until it has left or landed there.
    pub(crate) fn touches(&self) -> impl Iterator<Item = (Cell, u32)> {
        let cells = [self.start].into_iter().chain(self.path.iter().map(|&(_, cell)| cell));
        let beats = self.path.iter().map(|&(beat, _)| beat).chain([self.landing().0]);
        cells.zip(beats.map(ticks::fall))
    }
}

#[derive(Default)]
struct Planner {
    flights: Vec<Flight>,
    flight_on: HashMap<Cell, usize>,
    /// The beat by which each cell's last occupant has gone.
    vacated: HashMap<Cell, u32>,
    /// The last beat on which a piece crossed the corner below and right of each cell.
    corners: HashMap<Cell, u32>,
}

pub(crate) fn plan(game: &Game, events: &[Event]) -> Vec<Flight> {
    let mut planner = Planner::default();
    for event in events {
        match *event {
            Event::Fell { from, to, .. } => {
                let flight = planner.flight_on.remove(&from).unwrap_or_else(|| planner.add(from, false));
                planner.extend(flight, to);
            }
            Event::Entered { cell, .. } => {
                let holes =
                    (0..cell.y).take_while(|&y| game.piece(Cell::new(cell.x, y)) == Piece::HOLE).count();
                let flight = planner.add(Cell::new(cell.x, holes as i8 - 1), true);
                planner.extend(flight, cell);
            }
            // A spawn in mid-board waits for the piece that was there to leave.
            Event::Placed { cell, .. } if planner.vacated.contains_key(&cell) => {
                let flight = planner.add(cell, true);
                planner.flights[flight].path.push((planner.vacated[&cell] + 1, cell));
                planner.flight_on.insert(cell, flight);
            }
            _ => {}
        }
    }
    planner.flights
}

impl Planner {
    fn add(&mut self, start: Cell, enters: bool) -> usize {
        self.flights.push(Flight { start, enters, path: Vec::new() });
        self.flights.len() - 1
    }

    fn extend(&mut self, index: usize, to: Cell) {
        let flight = &mut self.flights[index];
        let (mut beat, mut cell) = flight.landing();
        while cell.y < to.y {
            let next = Cell::new(to.x, cell.y + 1);
            beat = (beat + 1).max(self.vacated.get(&next).copied().unwrap_or(0));
            if next.x != cell.x {
                let corner = self.corners.entry(Cell::new(cell.x.min(next.x), cell.y)).or_default();
                beat = beat.max(*corner + 1);
                *corner = beat;
            }
            self.vacated.insert(cell, beat);
            flight.path.push((beat, next));
            cell = next;
        }
        self.flight_on.insert(to, index);
    }
}
