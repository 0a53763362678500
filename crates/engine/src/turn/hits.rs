//! A phase's first step: which cells are hit.

use super::breaking::Going;
use crate::board::{Board, CellSet, Codes};
use crate::game::State;
use crate::level::Rules;
use crate::moves::Spark;
use crate::moves::pair::Pair;
use crate::{Color, Sink};

pub(super) struct Hits<'a> {
    /// The cells on which something is to happen. An obstacle that a hit cannot hurt is not among them.
    pub cells: CellSet,
    /// A swapped pair, whose pieces are spent or not, and which may leave a piece primed on `to`.
    pub pair: Option<(Pair, [usize; 2])>,
    pub busy: Option<&'a CellSet>,
    /// The cells that paint reaches, in a level that has any.
    pub painted: Option<Box<CellSet>>,
    /// It is worked out only in a level whose pieces open or burst.
    pub going: Going,
}

impl State {
    /// Adds all that follows from the matched cells.
    #[inline]
    pub(super) fn spread_hits(
        &mut self,
        rules: &Rules,
        hits: &mut Hits,
        spark: &Spark,
        phase: u32,
        sink: &mut impl Sink,
    ) {
        let board = &self.board;
        if !board.paint.is_empty() {
            hits.paint_matches(rules, board);
        }
        if board.may_hold(Codes::OBSTACLES) {
            let matched = hits.cells;
            hits.add_beside(rules, board, &matched);
        }
        if let Spark::Hit(cells) = spark {
            hits.add_blasted(rules, board, &board.layout.set_of(cells));
        }
        let can_fire = [Codes::COLORED_SPECIALS, Codes::PRIMED, Codes::COLORLESS_TILES]
            .into_iter()
            .any(|codes| board.may_hold(codes));
        if can_fire || !rules.types.own().is_empty() {
            self.fire_all(rules, hits, spark, phase, sink);
        }
    }
}

impl<'a> Hits<'a> {
    #[inline]
    pub fn new(board: &Board, busy: Option<&'a CellSet>) -> Self {
        Self { cells: board.layout.empty_set(), pair: None, busy, painted: None, going: Going::default() }
    }

    /// Whether a primed piece or cargo starts a phase without a match.
    #[inline]
    pub fn is_awaited(&self, rules: &Rules, board: &Board) -> bool {
        board.may_hold(Codes::PRIMED) && !self.primed(board).is_empty()
            || board.may_hold(Codes::CARGO) && !self.leaving(rules, board).is_empty()
    }

    pub fn primed(&self, board: &Board) -> CellSet {
        let mut primed = board.holding(Codes::PRIMED);
        self.spare_busy(&mut primed);
        primed
    }

    /// The cargo that stands on an exit.
    pub fn leaving(&self, rules: &Rules, board: &Board) -> CellSet {
        let mut cargo = board.holding(Codes::CARGO);
        cargo &= &rules.exits;
        self.spare_busy(&mut cargo);
        cargo
    }

    #[inline]
    pub fn spare_busy(&self, cells: &mut CellSet) {
        if let Some(busy) = self.busy {
            cells.subtract(busy);
        }
    }

    #[inline]
    pub fn add_matched(&mut self, rules: &Rules, board: &Board, spark: &Spark) {
        rules.matcher.find_into(board, &mut self.cells);
        if let &Spark::Group(at) = spark {
            self.cells = rules.matcher.match_on(board, at).cells;
        }
    }

    /// Adds the obstacles that these tiles hit from beside.
    pub fn add_beside(&mut self, rules: &Rules, board: &Board, tiles: &CellSet) {
        for at in tiles.iter() {
            let color = Color::from_bit(board.colors[at]);
            for near in rules.shape.fences.beside(at).filter(|&near| board.is(near, Codes::OBSTACLES)) {
                let is_hurt =
                    rules.obstacle(board, near).is_some_and(|row| row.hit_by.beside && row.accepts(color));
                if is_hurt && self.busy.is_none_or(|busy| !busy.contains(near)) {
                    self.add_obstacle(rules, board, near);
                }
            }
        }
    }

    /// Adds the cells that a blast has `reached`, but for obstacles that no blast hurts.
    pub fn add_blasted(&mut self, rules: &Rules, board: &Board, reached: &CellSet) {
        let mut open = *reached;
        if board.may_hold(Codes::OBSTACLES) {
            let mut obstacles = board.holding(Codes::OBSTACLES);
            obstacles &= reached;
            for (at, row) in obstacles.iter().filter_map(|at| Some((at, rules.obstacle(board, at)?))) {
                open.remove(at);
                if row.hit_by.blast {
                    self.add_obstacle(rules, board, at);
                }
            }
        }
        self.cells |= &open;
    }

    /// A hit on any cell of a big piece is a hit on all.
    #[inline]
    fn add_obstacle(&mut self, rules: &Rules, board: &Board, at: usize) {
        self.cells.insert(at);
        if let Some(block) = (!rules.big.is_empty()).then(|| rules.big_piece(board, at)).flatten() {
            self.cells |= &block.places;
        }
    }

    #[cold]
    fn paint_matches(&mut self, rules: &Rules, board: &Board) {
        let mut painted = board.layout.empty_set();
        rules.matcher.split(board, &self.cells, |found| {
            if found.cells.iter().any(|at| board.is_painted(at)) {
                painted |= &found.cells;
            }
        });
        self.painted = Some(Box::new(painted));
    }

    /// Carries paint along a blast, to the cells that are empty or whose tile it removes.
    pub fn paint_blasted(&mut self, rules: &Rules, board: &Board, reached: &CellSet) {
        let loses_tile = |at| board.get(at).is_tile() && rules.obstacle(board, at).is_none();
        if let Some(painted) = &mut self.painted {
            **painted |= &reached.filtered(|at| board.is_empty(at) || loses_tile(at));
        }
    }
}
