//! Reading what is on, over and under a game's cells.

use crate::{Cell, Game, GoalKind, Piece};

impl Game {
    /// Every cell that is not a hole, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let board = &self.state.board;
        board.layout.grid().filter(|&(_, at)| board.get(at) != Piece::HOLE).map(|(cell, _)| cell)
    }

    /// What a cell holds. Outside the board, that is a hole.
    #[inline]
    pub fn piece(&self, cell: Cell) -> Piece {
        self.state.board.piece(cell)
    }

    /// What column `x` holds from the top down, holes too. It is the quick way to read a whole board.
    ///
    /// ```
    /// # use tilefall::{Game, Level};
    /// let game = Game::new(&Level::parse("board = '''\nr _\nb #\n'''").unwrap(), 0);
    /// let read = |x| game.column(x).map(|piece| piece.to_string()).collect::<String>();
    /// assert_eq!([0, 1, 2].map(read), ["rb", "_#", ""]);
    /// ```
    #[inline]
    pub fn column(&self, x: usize) -> impl Iterator<Item = Piece> {
        self.state.board.column(x)
    }

    /// The layers of jelly under a cell.
    #[inline]
    pub fn jelly(&self, cell: Cell) -> u8 {
        self.state.board.layout.at(cell).map_or(0, |at| self.state.board.jelly_at(at))
    }

    /// The cover that lies over a cell.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Option<Piece> {
        self.state.board.cover(self.state.board.layout.at(cell)?)
    }

    /// The piece that is buried under a cell, and not yet found.
    pub fn buried(&self, cell: Cell) -> Option<Piece> {
        let (board, at) = (&self.state.board, self.state.board.layout.at(cell)?);
        self.level.rules().unfound(board).find(|block| block.places.contains(at)).map(|block| block.piece)
    }

    /// Whether a cell is painted.
    pub fn is_painted(&self, cell: Cell) -> bool {
        self.state.board.layout.at(cell).is_some_and(|at| self.state.board.is_painted(at))
    }

    /// Whether a cell holds a piece that is loose and is not covered, and so can be swapped or slid.
    #[inline]
    pub fn can_move(&self, cell: Cell) -> bool {
        self.state.board.layout.at(cell).is_some_and(|at| self.state.board.is_movable(at))
    }

    /// How much of a kind of goal lies on, over or under a cell, or is yet to be left or painted there. A big or
    /// buried piece counts in each of its cells.
    pub fn amount_at(&self, cell: Cell, kind: GoalKind) -> u32 {
        self.state.board.place_of(cell).map_or(0, |at| self.state.amount_at(self.level.rules(), at, kind))
    }

    /// The board as a level file would draw it, a string a row.
    pub fn board_rows(&self) -> Vec<String> {
        self.rows(|cell| self.piece(cell).to_string())
    }

    /// The jelly as a level file would draw it, a string a row.
    pub fn jelly_rows(&self) -> Vec<String> {
        self.rows(|cell| [".", "1", "2", "3"][usize::from(self.jelly(cell))].to_owned())
    }

    /// The covers likewise, if the level has that grid.
    pub fn cover_rows(&self) -> Option<Vec<String>> {
        self.level
            .rules()
            .has_covers
            .then(|| self.rows(|cell| self.cover(cell).unwrap_or(Piece::EMPTY).to_string()))
    }

    /// What is still buried likewise, if the level has that grid.
    pub fn buried_rows(&self) -> Option<Vec<String>> {
        let has_grid = self.level.rules().buried.is_some();
        has_grid.then(|| self.rows(|cell| self.buried(cell).unwrap_or(Piece::EMPTY).to_string()))
    }

    /// The paint likewise, if the level has that grid.
    pub fn paint_rows(&self) -> Option<Vec<String>> {
        let has_grid = !self.state.board.paint.is_empty();
        has_grid.then(|| self.rows(|cell| if self.is_painted(cell) { "1" } else { "." }.to_owned()))
    }

    /// Each of `cover`, `jelly`, `buried` and `paint` that has anything in it now, with its rows.
    pub fn layer_rows(&self) -> Vec<(&'static str, Vec<String>)> {
        let layers = [
            ("cover", self.cover_rows()),
            ("jelly", Some(self.jelly_rows())),
            ("buried", self.buried_rows()),
            ("paint", self.paint_rows()),
        ];
        let has_any = |rows: &Vec<String>| rows.iter().any(|row| row.contains(|c| c != '.' && c != ' '));
        layers.into_iter().filter_map(|(key, rows)| Some((key, rows.filter(has_any)?))).collect()
    }

    fn rows(&self, token: impl Fn(Cell) -> String) -> Vec<String> {
        let row =
            |y| (0..self.level.width() as i8).map(|x| token(Cell::new(x, y))).collect::<Vec<_>>().join(" ");
        (0..self.level.height() as i8).map(row).collect()
    }
}
