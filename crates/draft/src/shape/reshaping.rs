//! Carrying a shape through a mirror, and to a new size.

use tilefall::{Cell, Move};

use super::gravity::arrow_between;
use super::{Plan, clash};
use crate::Axis;
use crate::picture::Picture;
use crate::reshaping::reflected;

impl Plan {
    /// New cells fall as the nearest old ones do.
    pub fn resize(&mut self, width: usize, height: usize) {
        for row in &mut self.gravity.0 {
            row.resize(width, row.last().cloned().unwrap_or_default());
        }
        let last = self.gravity.0.last().cloned().unwrap_or_default();
        self.gravity.0.resize(height, last);
        self.forget(|cell| cell.x as usize >= width || cell.y as usize >= height);
    }
}

impl Picture {
    /// Gives a cell's opposite the mirror image of its arrow.
    pub(super) fn reflect_arrow(&mut self, cell: Cell, axis: Axis) {
        let arrow = reflected(self.arrow(cell), axis);
        self.plan.gravity.set(self.opposite(cell, axis), &arrow);
    }

    /// A portal or a belt belongs to the half that it starts in. An image that has no room is left out.
    /// `old` is the picture before its board was mirrored.
    pub fn mirror_shape(&mut self, old: &Self, axis: Axis) {
        let opposite = |cell| old.opposite(cell, axis);
        let image = |pair: Move| Move::new(opposite(pair.from), opposite(pair.to));
        let is_kept = |cell: Cell| cell <= opposite(cell);
        self.mirror_gravity(old, axis);

        let plan = &mut self.plan;
        if let Some(sources) = &mut plan.sources {
            sources.retain(|&cell| is_kept(cell));
            let images = sources.iter().map(|&cell| opposite(cell)).filter(|&cell| !is_kept(cell));
            sources.extend(images.collect::<Vec<_>>());
        }
        plan.portals.retain(|portal| is_kept(portal.from));
        for portal in plan.portals.clone().into_iter().map(image) {
            plan.portals.extend(plan.portals.iter().all(|&other| !clash(portal, other)).then_some(portal));
        }
        plan.belts.retain(|belt| belt.first().is_none_or(|&cell| is_kept(cell)));
        for belt in plan.belts.clone() {
            let belt: Vec<_> = belt.into_iter().map(opposite).collect();
            let has_room = plan.belts.iter().flatten().all(|cell| !belt.contains(cell));
            plan.belts.extend((has_room && belt.len() > 1).then_some(belt));
        }
        plan.fences.retain(|fence| {
            let [one, other] = [fence.from, fence.to];
            is_kept(one) && is_kept(other) || opposite(one) == other
        });
        plan.fences.clone().into_iter().for_each(|fence| self.add_fence(image(fence)));

        self.plan.forget(|cell| old.board.get(cell).is_none());
        self.fit_shape(&self.board.cells().collect::<Vec<_>>());
    }

    /// Gravity stays as it is if it is all one way, or would meet its own image head on.
    fn mirror_gravity(&mut self, old: &Self, axis: Axis) {
        let kept: Vec<_> = old.board.cells().filter(|&cell| cell < old.opposite(cell, axis)).collect();
        let meets_image = |&cell: &Cell| {
            let next = if axis == Axis::Across { cell.offset(1, 0) } else { cell.offset(0, 1) };
            // Where a middle line runs along the mirror, the two streams join in it.
            let is_junction = old.opposite(next, axis) == next
                && old.has_cell(next)
                && reflected(old.arrow(next), axis) == old.arrow(next);
            let is_last = !kept.contains(&next) && !is_junction;
            is_last && old.has_cell(cell) && arrow_between(cell, next) == Some(old.arrow(cell))
        };
        if old.gravity_word().is_none() && !kept.iter().any(meets_image) {
            kept.into_iter().for_each(|cell| self.reflect_arrow(cell, axis));
        }
    }
}
