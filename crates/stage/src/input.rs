//! Pointers, keys and a host's inputs. Nothing reaches the game until a gesture is complete.

use tilefall::internal::on_demand;
use tilefall::{Cell, Piece, Refusal};
use tilefall_play::Input;

use crate::Stage;
use crate::hand::Drag;

/// How far a press may wander, in cells, and still be a tap.
const TAP_REACH: f32 = 0.25;

/// A key, or a gamepad's or an on-screen button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its name")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Select,
    Cancel,
    TurnLeft,
    TurnRight,
    Drop,
    RowStart,
    RowEnd,
    FirstCell,
    LastCell,
}

impl Stage {
    /// A finger or a mouse button goes down. That, a tap or a key hurries a finale.
    pub fn pointer_down(&mut self, x: f32, y: f32) {
        self.hurry();
        self.pointer_cancel();
        let cell = Cell::new(x.floor() as i8, y.floor() as i8);
        let is_on_board = self.show.game().piece(cell) != Piece::HOLE;
        let is_taken = is_on_board || self.style.get().takes_any_press();
        if let Some(aim) = &mut self.aim {
            aim.is_pressed = true;
        } else if self.takes_input() && x.is_finite() && y.is_finite() && is_taken {
            self.hand.drag = Some(Drag::new(cell, Some((x, y)), self.show.now));
            self.show.scene.stop_beckoning();
        }
    }

    /// The pointer moves.
    pub fn pointer_move(&mut self, x: f32, y: f32) {
        const FARTHEST: f32 = 1000.0;
        let Some(drag) = &mut self.hand.drag else { return };
        let Some(origin) = drag.origin.filter(|_| x.is_finite() && y.is_finite()) else { return };
        drag.delta = ((x - origin.0).clamp(-FARTHEST, FARTHEST), (y - origin.1).clamp(-FARTHEST, FARTHEST));
        if !drag.has_moved && drag.delta.0.abs().max(drag.delta.1.abs()) > TAP_REACH {
            (drag.has_moved, self.hand.selected) = (true, None);
            self.show.revision += 1;
        }
        self.style.get_mut().pointer_moved(&mut self.show, *drag);
        self.review();
    }

    /// The pointer is lifted, which completes a drag, a swipe or a tap.
    pub fn pointer_up(&mut self, x: f32, y: f32) {
        self.pointer_move(x, y);
        match self.hand.drag.filter(Drag::is_by_pointer) {
            Some(drag) if drag.has_moved => self.hand.complete(&mut self.show, self.style.get_mut()),
            Some(drag) => {
                self.pointer_cancel();
                self.tap(drag.cell);
            }
            None if self.aim.as_mut().is_some_and(|aim| std::mem::take(&mut aim.is_pressed)) => {
                self.tap(Cell::new(x.floor() as i8, y.floor() as i8));
            }
            None => {}
        }
        self.review();
    }

    /// The gesture is taken away. Whatever it held goes back, at no cost.
    pub fn pointer_cancel(&mut self) {
        self.hand.cancel(&mut self.show, self.style.get_mut());
    }

    /// Selects a cell, or moves the selected piece to it. A group or a power-up goes off, and a capsule turns.
    pub fn tap(&mut self, cell: Cell) {
        if self.aim.is_some() {
            return on_demand(|| self.aim_at(cell));
        }
        self.hurry();
        self.style.get_mut().tap(&mut self.show, &mut self.hand, cell);
        self.review();
    }

    /// Puts the keyboard's cursor on a cell.
    pub fn set_cursor(&mut self, cell: Cell) {
        self.hand.set_cursor(&mut self.show, cell);
    }

    /// A key goes down or up. Arrows move the cursor or, once a cell is selected, its piece or line.
    pub fn key(&mut self, key: Key, down: bool) {
        if down && self.aim.is_some() {
            return on_demand(|| self.aim_by(key));
        }
        let has_unread_press = self.style.get().needs_tick();
        if let Some(seat) =
            self.seat.as_mut().filter(|seat| !seat.keys.is_empty() || down && has_unread_press)
        {
            return seat.keys.push_back((key, down));
        }
        if down {
            self.hurry();
        }
        self.style.get_mut().key(&mut self.show, &mut self.hand, key, down);
        self.review();
    }

    /// Gives the session a move or a host's action, or any other input.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        let is_action = matches!(input, Input::Act(_));
        self.show.submit(self.style.get_mut(), input, (0.0, 0.0))?;
        self.review();
        // No key is down to end such a drag, so it would outlast every move that is made over it.
        if is_action && self.hand.drag.is_some_and(|drag| !drag.is_by_pointer()) {
            self.hand.put_down(&mut self.show, self.style.get_mut());
        }
        Ok(())
    }

    fn hurry(&mut self) {
        self.is_hurried |= self.show.is_in_finale();
    }

    /// Brings the hand up to date with a board that may have changed under it.
    pub(crate) fn review(&mut self) {
        if self.takes_input() {
            self.style.get_mut().review(&mut self.show, &mut self.hand);
        } else {
            self.pointer_cancel();
        }
        if self.hand.drag.is_none() {
            self.hand.selected.take_if(|&mut cell| !self.show.session.are_free(&[cell], 0));
        }
    }
}
