//! A turn, as steps: begin, then clear and settle for as long as there is something to do, then finish.

mod aftermath;
mod apply;
mod begin;
mod blasts;
mod breaking;
mod darts;
mod finale;
mod finish;
mod hits;
mod settle;
mod specials;
mod streams;

use self::finale::Finale;
use self::hits::Hits;
pub(crate) use self::specials::special_for;
use crate::board::CellSet;
use crate::event::emit;
use crate::game::State;
use crate::game::supply::Supply;
use crate::level::Rules;
use crate::moves::{Cause, Spark};
use crate::{Action, Cell, Event, Game, Level, Mode, Piece, Refusal, Sink, deal, on_demand};

const MAX_PHASES: u32 = 100;

/// A turn under way, for taking a [`Game`] a step at a time. [`Game::act`] is these steps in a loop:
///
/// ```
/// # use tilefall::{Cascade, Game, Level};
/// # let mut game = Game::new(&Level::built_in("gems").unwrap(), 1);
/// # let (action, sink) = (game.legal_moves()[0].into(), &mut ());
/// let mut cascade = Cascade::begin(&mut game, &action, &[], sink)?;
/// while cascade.clear(&mut game, &[], sink) {
///     Cascade::settle(&mut game, &[], sink);
/// }
/// Cascade::finish(&mut game, &[cascade], sink);
/// # Ok::<(), tilefall::Refusal>(())
/// ```
///
/// Several can run at once. Each step then takes the `busy` cells, whose contents do not match, are
/// not hit and do not move. Until `finish`, the game lists no moves and should not be stored.
#[derive(Clone, Debug, Default)]
pub struct Cascade {
    cause: Cause,
    phases: u32,
    viruses: u32,
    is_move: bool,
    /// A bit for each kind of goal whose obstacles have lost a layer.
    hurt: u64,
    /// Whether belts, and makers, have had their turn.
    has_stepped: bool,
    has_made: bool,
    finale: Option<Finale>,
    /// The phases that do not count towards its limit, as each part of a finale has its own.
    earlier_phases: u32,
    cut_short: bool,
}

impl Cascade {
    /// A game that is dealt and no more. Its opening goes on with [`settle`](Self::settle).
    pub fn deal(level: &Level, seed: u64) -> (Game, Self) {
        let rules = level.rules();
        let seed = rules.seed.unwrap_or(seed);
        let (supply, generator) = Supply::new(rules, seed);
        let mut state = State::new(rules, rules.board.clone(), supply);
        deal::open(rules, &mut state.board, seed, &mut state.legal);
        if let Some((mut generator, virus_level)) = generator.zip(rules.virus_level) {
            generator.place_viruses(&mut state.board, virus_level);
        }
        (Game { level: level.clone(), state }, Self::default())
    }

    /// Makes the move or takes the action, and resolves nothing.
    pub fn begin(
        game: &mut Game,
        action: &Action,
        busy: &[Cell],
        sink: &mut impl Sink,
    ) -> Result<Self, Refusal> {
        let busy = as_set(game, busy);
        game.state.begin(game.level.rules(), action, busy.as_ref(), sink)
    }

    /// Stands pieces on cells, in place of what is there, and lets nothing fall. A capsule half must come
    /// with its partner. The turn goes on with [`settle`](Self::settle).
    pub fn put(game: &mut Game, pieces: &[(Cell, Piece)], sink: &mut impl Sink) -> Result<Self, Refusal> {
        game.state.put(game.level.rules(), pieces, sink).map(|()| Self::default())
    }

    /// The cells that are in a match now.
    pub fn matched(game: &Game, busy: &[Cell]) -> Vec<Cell> {
        Self::default().matching(game, busy)
    }

    /// The cells that its next phase would match. Those of a tapped group are among them.
    pub fn matching(&self, game: &Game, busy: &[Cell]) -> Vec<Cell> {
        let mut board = game.state.board.clone();
        board.hide(&board.layout.set_of(busy));
        let mut hits = Hits::new(&board, None);
        hits.add_matched(game.level.rules(), &board, &self.cause.spark);
        board.layout.cells_of(&hits.cells)
    }

    /// Starts the next phase: finds its hits, applies them and makes specials. After a move's last phase it steps the
    /// belts, and then has the makers make. After a win, it plays the finale. False if there is nothing to do.
    pub fn clear(&mut self, game: &mut Game, busy: &[Cell], sink: &mut impl Sink) -> bool {
        let busy = as_set(game, busy);
        game.state.clear(game.level.rules(), self, busy.as_ref(), sink).is_some()
    }

    /// Lets pieces fall and new ones enter.
    pub fn settle(game: &mut Game, busy: &[Cell], sink: &mut impl Sink) {
        let busy = as_set(game, busy);
        game.state.settle(game.level.rules(), busy.as_ref(), sink);
    }

    /// Once all `cascades` have run out: has pieces grow and count down, judges the game, and shuffles it if it is stuck.
    pub fn finish(game: &mut Game, cascades: &[Self], sink: &mut impl Sink) {
        game.state.finish(game.level.rules(), cascades, sink);
    }
}

fn as_set(game: &Game, busy: &[Cell]) -> Option<CellSet> {
    (!busy.is_empty()).then(|| game.state.board.layout.set_of(busy))
}

impl State {
    #[inline]
    pub fn resolve(&mut self, rules: &Rules, cascade: &mut Cascade, sink: &mut impl Sink) {
        while let Some(columns) = self.clear(rules, cascade, None, sink) {
            // A slide can carry empty cells to columns that nothing hits, and a spawn can fall due in one.
            let is_local = rules.mode != Mode::Slide && rules.inlets.is_empty();
            let columns = if is_local { columns } else { self.columns_with_room() };
            self.settle_columns(rules, columns, None, sink);
        }
        self.finish(rules, std::slice::from_ref(cascade), sink);
    }

    /// Runs a phase up to its falls, if there is one to run. Returns a bit for each column that it changed.
    #[inline]
    fn clear<S: Sink>(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        busy: Option<&CellSet>,
        sink: &mut S,
    ) -> Option<u32> {
        if let Some(busy) = busy {
            self.board.hide(busy);
        }
        let mut columns = self.phase(rules, cascade, busy, sink);
        if columns.is_none() && rules.has_aftermath {
            columns = on_demand(|| self.go_on(rules, cascade, busy, sink));
        }
        if columns.is_some() && !rules.shape.has_columns {
            self.trails.restart();
        }
        if let Some(busy) = busy {
            self.board.reveal(busy);
        }
        columns
    }

    #[inline]
    fn phase(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) -> Option<u32> {
        let cause = &cascade.cause;
        let mut hits = Hits::new(&self.board, busy);
        if cascade.phases == 0 || rules.matcher.may_find(&self.board) {
            hits.add_matched(rules, &self.board, &cause.spark);
        }
        let has_work = !hits.cells.is_empty()
            || !matches!(cause.spark, Spark::None)
            || hits.is_awaited(rules, &self.board);
        cascade.cut_short = has_work && cascade.phases == cascade.earlier_phases + MAX_PHASES;
        if !has_work || cascade.cut_short {
            cascade.cause.forget();
            return None;
        }
        cascade.phases += 1;
        emit(sink, || Event::Phase { number: cascade.phases });
        self.note_matches(rules, &hits.cells, sink);
        self.spread_hits(rules, &mut hits, &cause.spark, cascade.phases, sink);
        let columns = self.apply(rules, cascade, &hits, sink);
        self.make_specials(rules, cascade.cause.sites, sink);
        cascade.cause.forget();
        Some(columns)
    }

    /// Takes the next step that follows the last phase, if one is left.
    fn go_on(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) -> Option<u32> {
        if cascade.is_move && !cascade.cut_short && self.act_by_itself(rules, cascade, sink) {
            // Streams settle without being told of columns.
            return Some(if rules.shape.has_columns { self.columns_with_room() } else { 0 });
        }
        self.play_finale(rules, cascade, busy, sink)
    }
}
