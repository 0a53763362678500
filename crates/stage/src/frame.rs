//! One frame's sprites: the scene, with what the hand holds and the falling capsule.

use tilefall::{Mode, Move};

use crate::sprite::{Point, ease_out, progress, times};
use crate::{Look, Sprite, Stage};

/// How long a capsule is seen to take over one step.
const CAPSULE_STEP_TICKS: u32 = 4;

impl Stage {
    /// All that is to be drawn now, back to front.
    pub fn sprites(&self) -> Vec<Sprite> {
        let (now, drag) = (self.now, self.drag.as_ref());
        let easing = self.scene.easings.iter().map(|easing| (&easing.line, easing.offset(now)));
        let lines: Vec<_> = drag.and_then(|drag| drag.slide.shown(now)).into_iter().chain(easing).collect();
        let displaced =
            drag.filter(|_| self.mode() == Mode::Swap).map(|drag| self.displaced(drag)).unwrap_or_default();
        let (mut sprites, mut in_hand) = (Vec::new(), None);
        for (cell, sprite) in
            self.game().cells().filter_map(|cell| Some((cell, self.scene.sprite(cell, now, self.calm)?)))
        {
            if let Some((line, offset)) = lines.iter().find(|(line, _)| line.cells.contains(&cell)) {
                line.draw(cell, sprite, *offset, &mut sprites);
            } else if let Some(&(_, offset)) = displaced.iter().find(|&&(moved, _)| moved == cell) {
                let sprite = sprite.moved(offset);
                if drag.is_some_and(|drag| drag.cell == cell) {
                    in_hand = Some(sprite.scaled(1.1).looking(Look::Dragged));
                } else {
                    sprites.push(sprite);
                }
            } else {
                sprites.push(if self.selected == Some(cell) {
                    sprite.looking(Look::Selected)
                } else {
                    sprite
                });
            }
        }
        sprites.extend(self.game().cells().filter_map(|cell| self.scene.cover(cell, now, self.calm)));
        let lifted: Vec<_> = sprites.extract_if(.., |sprite| sprite.look == Look::Dragged).collect();
        sprites.extend(lifted.into_iter().chain(self.scene.leaving(now, self.calm)).chain(in_hand));
        self.draw_capsule(&mut sprites);
        sprites
    }

    fn draw_capsule(&self, sprites: &mut Vec<Sprite>) {
        let Some(((pose, landing), [colors, _])) = self.session.capsule().zip(self.game().capsules()) else {
            return;
        };
        let halves = |place: Move| place.halves(colors).map(|(cell, piece)| Sprite::on(cell, 0, piece));
        let ghosts = self
            .hint
            .filter(|&hint| hint != landing.placement())
            .into_iter()
            .chain((landing != pose).then(|| landing.placement()));
        sprites.extend(ghosts.flat_map(halves).map(|sprite| sprite.looking(Look::Ghost)));
        sprites.extend(
            halves(pose.placement()).map(|sprite| sprite.moved(self.capsule_glide()).looking(Look::Falling)),
        );
    }

    /// How far the capsule is drawn from where it is.
    pub(crate) fn capsule_glide(&self) -> Point {
        let glide =
            |(_, from, start)| times(from, 1.0 - ease_out(progress(self.now, start, CAPSULE_STEP_TICKS)));
        self.capsule.filter(|_| !self.calm).map_or((0.0, 0.0), glide)
    }
}
