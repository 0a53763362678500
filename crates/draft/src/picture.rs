//! A draft's board with its jelly and exits, and the ways of drawing on them.

use std::collections::BTreeSet;

use tilefall::{Cascade, Cell, Direction, Level, Mode, Token};

use crate::brush::side;
use crate::grid::{Grid, MAX_SIDE};
use crate::{Axis, Brush, Draft, Result, fail};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub board: Grid,
    pub jelly: Grid,
    pub exits: Vec<Cell>,
    /// What an erased cell holds.
    pub blank: &'static str,
}

impl Draft {
    /// What `size` fills a board with.
    fn filler(&self) -> &'static str {
        if self.mode() == Mode::Capsule { "." } else { "?" }
    }

    pub(crate) fn picture(&self) -> Result<Picture> {
        let mut board = self.grid("board")?;
        if board.height() == 0 {
            board = self.sized_board()?;
        }
        let mut jelly = self.grid("jelly")?;
        jelly.resize(board.width(), board.height(), ".");
        let exits = self.written("exits").split([' ', '\t', '\n', ',', ';']).flat_map(str::parse).collect();
        let blank = if self.says("refill", "none") { "." } else { self.filler() };
        Ok(Picture { board, jelly, exits, blank })
    }

    fn sized_board(&self) -> Result<Grid> {
        if let Some(Ok(level)) = self.get("virus_level").map(|_| Level::parse(&self.text())) {
            let rows = Cascade::deal(&level, 0).0.board_rows();
            return Ok(Grid(rows.iter().map(|row| row.split(' ').map(str::to_owned).collect()).collect()));
        }
        let size = self.written("size");
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        match size.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height))) {
            Some((width, height)) => Ok(Grid::filled(width, height, self.filler())),
            None => fail("the level has no `board` or `size` to draw on; mend its text or undo first"),
        }
    }

    /// Writes only the parts that differ from `old`.
    pub(crate) fn set_picture(&mut self, old: &Picture, new: &Picture) {
        if new.board != old.board {
            // The viruses that it stood for are now drawn.
            self.remove("virus_level");
            if self.get("board").is_none() && new.board.is_all(self.filler()) {
                self.set("size", format!("{}x{}", new.board.width(), new.board.height()));
            } else {
                if self.get("board").is_none() {
                    self.rename("size", "board");
                    self.set("board", "");
                }
                self.set_grid("board", &new.board);
            }
        }
        if new.jelly != old.jelly {
            if new.jelly.is_all(".") { self.remove("jelly") } else { self.set_grid("jelly", &new.jelly) }
        }
        if new.exits != old.exits {
            let names: Vec<_> = new.exits.iter().map(Cell::to_string).collect();
            if names.is_empty() { self.remove("exits") } else { self.set("exits", names.join(" ")) }
        }
    }
}

impl Picture {
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        let Some(word) = self.board.get(cell).map(str::to_owned) else { return };
        match brush {
            Brush::Piece(token) => self.put(cell, &token.to_string()),
            Brush::Capsule(half, partner) => self.put_capsule(cell, half, partner),
            Brush::Jelly(layers) => self.jelly.set(cell, [".", "1", "2", "3"][usize::from(layers.min(3))]),
            Brush::Lock => {
                let locked = format!("{}!", word.trim_end_matches('!'));
                self.put(cell, if locked.parse::<Token>().is_ok() { &locked } else { "?!" });
            }
            Brush::Exit if self.exits.contains(&cell) => {}
            Brush::Exit => self.exits.push(cell),
            Brush::Erase => {
                self.put(cell, self.blank);
                self.jelly.set(cell, ".");
                self.exits.retain(|&exit| exit != cell);
            }
        }
        if matches!(self.board.get(cell), Some("_" | "#")) {
            self.jelly.set(cell, ".");
            self.exits.retain(|&exit| exit != cell);
        }
    }

    fn put(&mut self, cell: Cell, word: &str) {
        if let Some(partner) = self.partner(cell) {
            self.make_plain(partner);
        }
        self.board.set(cell, word);
    }

    fn put_capsule(&mut self, cell: Cell, half: Token, partner: Token) {
        let Some((one, other)) = self.capsule_cells(cell, half) else { return };
        self.put(other, ".");
        self.put(one, &half.to_string());
        self.board.set(other, &partner.to_string());
    }

    /// Against an edge that it points past, the capsule lies one cell back.
    fn capsule_cells(&self, cell: Cell, half: Token) -> Option<(Cell, Cell)> {
        let side = side(half)?;
        let places = [(cell, beside(cell, side)), (beside(cell, side.opposite()), cell)];
        places.into_iter().find(|&(one, other)| self.board.get(one).and(self.board.get(other)).is_some())
    }

    /// The cells that the brush paints when it is put on `cell`.
    pub fn footprint(&self, cell: Cell, brush: Brush) -> Vec<Cell> {
        let Brush::Capsule(half, _) = brush else { return vec![cell] };
        self.capsule_cells(cell, half).map_or(Vec::new(), |(one, other)| vec![one, other])
    }

    fn partner(&self, cell: Cell) -> Option<Cell> {
        let points = |cell| side(self.board.token(cell)?).map(|side| beside(cell, side));
        points(cell).filter(|&other| points(other) == Some(cell))
    }

    pub fn make_plain(&mut self, cell: Cell) {
        let color = self.board.get(cell).unwrap_or(".")[..1].to_owned();
        self.board.set(cell, &color);
    }

    fn free_lone_halves(&mut self) {
        for cell in self.board.cells() {
            if self.board.token(cell).and_then(side).is_some() && self.partner(cell).is_none() {
                self.make_plain(cell);
            }
        }
    }

    /// Paints the cells in turn. Capsules are laid side by side, not over one another.
    pub fn stroke(&mut self, cells: &[Cell], brush: Brush) {
        let mut covered = BTreeSet::new();
        for &cell in cells {
            let footprint = self.footprint(cell, brush);
            if footprint.iter().all(|cell| !covered.contains(cell)) {
                self.paint(cell, brush);
                covered.extend(footprint);
            }
        }
    }

    /// The cells that are joined to `start` and look as it does. Jelly spreads under any piece.
    pub fn region(&self, start: Cell, brush: Brush) -> Vec<Cell> {
        let look = |cell| {
            let word = self.board.get(cell)?;
            let is_jellied = matches!(brush, Brush::Jelly(_)) && !matches!(word, "_" | "#");
            Some((if is_jellied { "" } else { word }, self.jelly.get(cell)))
        };
        let (mut waiting, mut region) = (vec![start], BTreeSet::new());
        while let Some(cell) = waiting.pop() {
            if look(cell).is_some() && look(cell) == look(start) && region.insert(cell) {
                waiting.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y)));
            }
        }
        region.into_iter().collect()
    }

    pub fn opposite(&self, cell: Cell, axis: Axis) -> Cell {
        let flip = |at: i8, length: usize| (length as i8 - 1).saturating_sub(at);
        match axis {
            Axis::Across => Cell::new(flip(cell.x, self.board.width()), cell.y),
            Axis::Down => Cell::new(cell.x, flip(cell.y, self.board.height())),
        }
    }

    /// Copies the left half onto the right, or the upper onto the lower.
    pub fn mirror(&mut self, axis: Axis) {
        let old = self.clone();
        self.exits.retain(|&exit| exit <= old.opposite(exit, axis));
        for (from, to) in
            old.board.cells().map(|cell| (cell, old.opposite(cell, axis))).filter(|(a, b)| a < b)
        {
            self.board.set(to, &reflected(old.board.get(from).unwrap_or("."), axis));
            self.jelly.set(to, old.jelly.get(from).unwrap_or("."));
            self.exits.extend(old.exits.contains(&from).then_some(to));
        }
        self.free_lone_halves();
    }

    pub fn resize(&mut self, width: usize, height: usize, mode: Mode) {
        // What is in a bottle stays on its floor.
        let resize = if mode == Mode::Capsule { Grid::resize_upward } else { Grid::resize };
        resize(&mut self.board, width, height, self.blank);
        resize(&mut self.jelly, width, height, ".");
        self.exits.retain(|&exit| self.board.get(exit).is_some());
        self.free_lone_halves();
    }
}

fn beside(cell: Cell, side: Direction) -> Cell {
    cell.offset(side.step().0, side.step().1)
}

/// The token as a mirror shows it.
pub(crate) fn reflected(word: &str, axis: Axis) -> String {
    let (one, other) = if axis == Axis::Across { ('<', '>') } else { ('^', 'v') };
    let turned =
        |c| [(one, other), (other, one)].into_iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    word.chars().map(turned).collect()
}
