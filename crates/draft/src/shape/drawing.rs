//! What a stroke does to a board's shape.

use tilefall::internal::declared_shape;
use tilefall::{Cell, Move};

use super::gravity::{arrow_between, turned_clockwise};
use super::{Part, clash};
use crate::Axis;
use crate::grid::Grid;
use crate::picture::Picture;

/// A stroke as steps between cells that are beside each other. Going back a step undoes it, and it never
/// crosses itself.
fn route(cells: &[Cell]) -> Vec<Cell> {
    let mut route: Vec<Cell> = cells.first().copied().into_iter().collect();
    for &goal in cells {
        while let Some(&last) = route.last().filter(|&&last| last != goal) {
            let before = route.len().checked_sub(2).map(|at| route[at]);
            let (across, down) = (goal.x.cmp(&last.x) as i8, goal.y.cmp(&last.y) as i8);
            // A hand that cuts a corner is taken to have gone straight on, and then turned.
            let is_upright = across == 0 || down != 0 && before.is_some_and(|before| before.x == last.x);
            let next = if is_upright { last.offset(0, down) } else { last.offset(across, 0) };
            if Some(next) == before {
                route.pop();
            } else if route.contains(&next) {
                break;
            } else {
                route.push(next);
            }
        }
    }
    route
}

fn fences_of(cells: &[Cell]) -> impl Iterator<Item = Move> {
    let pairs = cells.chunks_exact(2).filter(|pair| pair[0].is_beside(pair[1]));
    pairs.map(|pair| Move::new(pair[0], pair[1]))
}

impl Picture {
    /// Lays a part along a stroke and, if `symmetric`, its mirror image, unless the two would get in each other's way.
    pub fn lay(&mut self, part: Part, cells: &[Cell], symmetric: bool) {
        let cells = if matches!(part, Part::Flow | Part::Belt) { route(cells) } else { cells.to_vec() };
        let image: Vec<_> = cells.iter().map(|&cell| self.opposite(cell, Axis::Across)).collect();
        let is_apart = image.iter().all(|cell| !cells.contains(cell));
        self.lay_once(part, &cells);
        if symmetric && (is_apart || matches!(part, Part::Fence | Part::Source)) {
            self.lay_once(part, &image);
            if part == Part::Flow {
                // A single cell has to turn the other way.
                cells.iter().for_each(|&cell| self.reflect_arrow(cell, Axis::Across));
            }
        }
    }

    fn lay_once(&mut self, part: Part, cells: &[Cell]) {
        let real: Vec<_> = cells.iter().copied().filter(|&cell| self.has_cell(cell)).collect();
        match part {
            Part::Flow => self.lay_stream(cells),
            Part::Belt => self.lay_belt(cells.iter().copied().filter(|&cell| self.can_ride(cell)).collect()),
            Part::Portal => match *cells {
                [from, .., to] if from != to && real.contains(&from) && real.contains(&to) => {
                    self.add_portal(Move::new(from, to));
                }
                _ => {}
            },
            Part::Fence => fences_of(cells)
                .filter(|fence| real.contains(&fence.from) && real.contains(&fence.to))
                .for_each(|fence| self.add_fence(fence)),
            Part::Source => self.change_sources(|sources| {
                real.iter().for_each(|cell| sources.extend((!sources.contains(cell)).then_some(*cell)));
            }),
        }
    }

    /// Takes one part off a stroke's cells. Of fences, a single cell loses all of its own.
    pub fn lift_part(&mut self, part: Part, cells: &[Cell], symmetric: bool) {
        let usual = self.usual_arrow();
        let image: Vec<_> = cells.iter().map(|&cell| self.opposite(cell, Axis::Across)).collect();
        for cells in std::iter::once(cells).chain(symmetric.then_some(&*image)) {
            let is_touched = |pair: &Move| cells.contains(&pair.from) || cells.contains(&pair.to);
            match part {
                Part::Flow => cells.iter().for_each(|&cell| self.plan.gravity.set(cell, usual)),
                Part::Belt => self.plan.cut_belts(|cell| cells.contains(&cell)),
                Part::Portal => self.plan.portals.retain(|portal| !is_touched(portal)),
                Part::Fence if cells.len() == 1 => self.plan.fences.retain(|fence| !is_touched(fence)),
                Part::Fence => self
                    .plan
                    .fences
                    .retain(|&fence| fences_of(cells).all(|gone| gone != fence && gone != fence.reversed())),
                Part::Source => self.change_sources(|sources| sources.retain(|cell| !cells.contains(cell))),
            }
        }
    }

    fn lay_stream(&mut self, route: &[Cell]) {
        if let [cell] = *route {
            return self.plan.gravity.set(cell, turned_clockwise(self.arrow(cell)));
        }
        // The last cell goes on as the one before it did, since no later step changes it.
        for step in route.windows(2) {
            let arrow = arrow_between(step[0], step[1]).unwrap_or("v");
            step.iter().for_each(|&cell| self.plan.gravity.set(cell, arrow));
        }
    }

    /// It carries on from a belt that it starts on, and into one at whose start it ends.
    fn lay_belt(&mut self, route: Vec<Cell>) {
        let [first, .., last] = *route else { return };
        let belts = &mut self.plan.belts;
        let mut laid = Vec::new();
        let mut place = belts.len();
        for (at, belt) in belts.iter_mut().enumerate() {
            if let Some(start) = belt.iter().position(|&cell| cell == first) {
                laid = belt.drain(..=start).filter(|cell| !route.contains(cell)).collect();
                place = at;
            }
        }
        laid.extend(&route);
        if let Some(onward) = belts.iter_mut().find(|belt| belt.first() == Some(&last)) {
            laid.extend(onward.drain(..).filter(|cell| !route.contains(cell)));
        }
        belts.iter_mut().for_each(|belt| belt.retain(|cell| !route.contains(cell)));
        belts.insert(place, laid);
        belts.retain(|belt| belt.len() > 1);
    }

    /// It takes the place, and so the number, of one that has either of its ends.
    fn add_portal(&mut self, portal: Move) {
        let portals = &mut self.plan.portals;
        let place = portals.iter().position(|&other| clash(portal, other)).unwrap_or(portals.len());
        portals.retain(|&other| !clash(portal, other));
        portals.insert(place, portal);
    }

    pub(super) fn add_fence(&mut self, fence: Move) {
        if !self.plan.fences.iter().any(|&other| other == fence || other == fence.reversed()) {
            self.plan.fences.push(fence.min(fence.reversed()));
        }
    }

    /// It starts from the sources on show, and the level names none for as long as they are the usual ones.
    fn change_sources(&mut self, change: impl FnOnce(&mut Vec<Cell>)) {
        let usual = self.usual_sources();
        let mut sources = self.plan.sources.take().unwrap_or_else(|| usual.clone());
        change(&mut sources);
        let is_usual = sources.len() == usual.len() && usual.iter().all(|cell| sources.contains(cell));
        self.plan.sources = (!is_usual).then_some(sources);
    }

    /// The engine is asked about a level that has only what decides them, so that no other fault is in the way.
    fn usual_sources(&self) -> Vec<Cell> {
        let gravity = self.gravity_grid();
        let mut board = gravity.clone();
        board.cells().filter(|&cell| self.has_cell(cell)).for_each(|cell| board.set(cell, "."));
        let rows = |grid: &Grid| grid.0.iter().map(|row| row.join(" ")).collect::<Vec<_>>();
        let portals: Vec<_> = self.plan.portals.iter().map(Move::to_string).collect();
        let text =
            format!("board = {:?}\ngravity = {:?}\nportals = {portals:?}", rows(&board), rows(&gravity));
        let mut sources = declared_shape(&text).map(|shape| shape.sources()).unwrap_or_default();
        sources.sort_by_key(|cell| (cell.y, cell.x));
        sources
    }
}
