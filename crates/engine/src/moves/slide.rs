//! Sliding a whole row or column, which wraps.

use crate::board::Board;
use crate::board::matching::Matcher;
use crate::cell::MAX_SIDE;
use crate::{Cell, Move, Piece, Refusal};

/// The places of a row or column that can slide, from the left or the top, without its holes.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    places: [usize; MAX_SIDE],
    length: usize,
}

impl Line {
    pub fn through(board: &Board, cell: Cell, along_row: bool) -> Result<Self, Refusal> {
        let mut line = Self { places: [0; MAX_SIDE], length: 0 };
        for n in 0..if along_row { board.layout.width } else { board.layout.height } as i8 {
            let cell = if along_row { Cell::new(n, cell.y) } else { Cell::new(cell.x, n) };
            let Some(at) = board.place_of(cell) else { continue };
            if board.get(at).is_fixed() || !along_row && board.get(at) == Piece::CARGO {
                return Err(Refusal::LineHeld(cell));
            }
            line.places[line.length] = at;
            line.length += 1;
        }
        Ok(line)
    }

    pub fn places(&self) -> &[usize] {
        &self.places[..self.length]
    }

    fn all(board: &Board) -> Vec<Self> {
        let rows = (0..board.layout.height as i8).map(|y| Self::through(board, Cell::new(0, y), true));
        let columns = (0..board.layout.width as i8).map(|x| Self::through(board, Cell::new(x, 0), false));
        rows.chain(columns).flatten().collect()
    }

    fn move_by(&self, board: &Board, distance: usize) -> Move {
        Move::new(board.layout.cell(self.places[0]), board.layout.cell(self.places[distance]))
    }

    /// Shifts the line one cell right or down.
    fn step(&self, board: &mut Board) {
        self.places().windows(2).rev().for_each(|pair| board.swap(pair[0], pair[1]));
    }

    fn is_matched(&self, matcher: Matcher, board: &Board) -> bool {
        self.places().iter().any(|&at| matcher.is_matched(board, at))
    }
}

pub(crate) struct Slide {
    pub line: Line,
    distance: usize,
}

impl Slide {
    pub fn new(board: &Board, played: Move) -> Result<Self, Refusal> {
        let place = |cell| board.place_of(cell).ok_or(Refusal::NoCell(cell));
        let ends = [place(played.from)?, place(played.to)?];
        let along_row = played.from.y == played.to.y;
        if along_row == (played.from.x == played.to.x) {
            return Err(Refusal::NotInLine);
        }
        let line = Line::through(board, played.from, along_row)?;
        let [from, to] = ends.map(|end| line.places().iter().take_while(|&&at| at != end).count());
        Ok(Self { line, distance: (to + line.length - from) % line.length })
    }

    pub fn trips(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = self.line.places();
        places.iter().copied().zip(places.iter().copied().cycle().skip(self.distance))
    }

    /// Makes the slide if it is legal.
    pub fn apply(&self, matcher: Matcher, board: &mut Board) -> Result<(), Refusal> {
        (0..self.distance).for_each(|_| self.line.step(board));
        if !self.line.is_matched(matcher, board) {
            (self.distance..self.line.length).for_each(|_| self.line.step(board));
            return Err(Refusal::NoMatch);
        }
        Ok(())
    }
}

pub(crate) fn possible(board: &Board) -> Vec<Move> {
    let lines = Line::all(board).into_iter();
    lines.flat_map(|line| (1..line.length).map(move |distance| line.move_by(board, distance))).collect()
}

pub(crate) fn list(matcher: Matcher, board: &mut Board, legal: &mut Vec<Move>) {
    let (width, height) = (board.layout.width as i8, board.layout.height as i8);
    let starts =
        (0..height).map(|y| (Cell::new(0, y), true)).chain((0..width).map(|x| (Cell::new(x, 0), false)));
    for (cell, along_row) in starts {
        let Ok(line) = Line::through(board, cell, along_row) else { continue };
        for distance in 1..line.length {
            line.step(board);
            if line.is_matched(matcher, board) {
                legal.push(line.move_by(board, distance));
            }
        }
        line.step(board);
    }
}
