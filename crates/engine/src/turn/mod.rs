//! A turn, as steps: begin, then clear and settle for as long as there is something to do, then finish.

mod aftermath;
mod apply;
mod begin;
mod blasts;
mod breaking;
mod darts;
mod finale;
mod finish;
mod garbage;
pub(crate) mod glance;
mod hits;
mod plain;
mod settle;
mod specials;
mod stacks;
mod streams;

use self::finale::Finale;
pub use self::garbage::MOST_GARBAGE;
use self::hits::Hits;
pub(crate) use self::specials::{Earned, special_for};
use crate::board::{ANY, CellSet, dispatch, with_sets};
use crate::event::emit;
use crate::game::State;
use crate::game::supply::Supply;
use crate::level::Rules;
use crate::moves::{Cause, Spark};
use crate::{Action, Cell, Event, Game, Level, Piece, Refusal, Sink, deal, on_demand};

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
        let seed = level.seed_for(seed);
        let (supply, generator) = Supply::new(rules, seed);
        let mut state = State::new(rules, rules.board.clone(), supply);
        deal::open(rules, &mut state.board, seed, &mut state.legal);
        if let Some((mut generator, virus_level)) = generator.zip(rules.virus_level) {
            on_demand(|| generator.place_viruses(&mut state.board, virus_level));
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
        board.layout.cells_of(&hits::matched::<ANY>(game.level.rules(), &board, &self.cause.spark))
    }

    /// Starts the next phase: finds its hits, applies them and makes specials. After a move's last phase it steps the
    /// belts, and then has the makers make. After a win, it plays the finale. False if there is nothing to do.
    pub fn clear(&mut self, game: &mut Game, busy: &[Cell], sink: &mut impl Sink) -> bool {
        let (busy, rules, state) = (as_set(game, busy), game.level.rules(), &mut game.state);
        if let Some(busy) = &busy {
            state.board.hide(busy);
        }
        let has_work = state.any_phase(rules, self, busy.as_ref(), sink)
            || state.go_on(rules, self, busy.as_ref(), sink);
        if let Some(busy) = &busy {
            state.board.reveal(busy);
        }
        has_work
    }

    /// Lets pieces fall and new ones enter.
    pub fn settle(game: &mut Game, busy: &[Cell], sink: &mut impl Sink) {
        let busy = as_set(game, busy);
        game.state.settle(game.level.rules(), busy.as_ref(), sink);
    }

    /// Once all `cascades` have run out: has pieces grow and count down, judges the game, and shuffles it if it is stuck.
    pub fn finish(game: &mut Game, cascades: &[Self], sink: &mut impl Sink) {
        game.state.finish::<ANY>(game.level.rules(), cascades, sink);
    }
}

fn as_set(game: &Game, busy: &[Cell]) -> Option<CellSet> {
    (!busy.is_empty()).then(|| game.state.board.layout.set_of(busy))
}

impl State {
    /// Runs a turn that has begun to its end.
    pub fn resolve<S: Sink>(&mut self, rules: &Rules, cascade: &mut Cascade, sink: &mut S) {
        // A sink that listens spends its time on events, so its turn is compiled only once.
        with_sets!(self.board.layout, N if !S::LISTENS => {
            loop {
                let has_run_out = N != ANY && self.run_plain_phases::<N>(rules, cascade);
                let has_phase = !has_run_out && self.phase::<N>(rules, cascade, None, sink);
                if !(has_phase || self.go_on(rules, cascade, None, sink)) {
                    break;
                }
                self.settle_with_sets::<S, N>(rules, None, sink);
            }
            self.finish::<N>(rules, std::slice::from_ref(cascade), sink);
        });
    }

    #[inline(never)]
    fn any_phase<S: Sink>(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        busy: Option<&CellSet>,
        sink: &mut S,
    ) -> bool {
        with_sets!(self.board.layout, N if !S::LISTENS => self.phase::<N>(rules, cascade, busy, sink))
    }

    /// Runs a phase up to its falls. False if there is none to run.
    #[inline(always)]
    fn phase<const N: usize>(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) -> bool {
        let (board, spark) = (&self.board, &cascade.cause.spark);
        let matched = hits::matched::<N>(rules, board, spark);
        let has_work = !matched.is_empty()
            || !matches!(spark, Spark::None)
            || Hits::new(matched, busy).is_awaited(rules, board);
        cascade.cut_short = has_work && cascade.phases == cascade.earlier_phases + MAX_PHASES;
        if !has_work || cascade.cut_short {
            cascade.cause.forget();
            return false;
        }
        cascade.phases += 1;
        emit(sink, || Event::Phase { number: cascade.phases });
        self.note_matches(rules, &matched, sink);
        self.hit(rules, cascade, matched, busy, sink);
        cascade.cause.forget();
        if !rules.shape.has_columns {
            self.trails.restart();
        }
        true
    }

    /// Spreads the hits of the `matched` cells, applies them, and makes the specials.
    #[inline(never)]
    fn hit<const N: usize>(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        matched: CellSet<N>,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) {
        dispatch::run::<N, _>(
            self.board.layout.simd,
            #[inline(always)]
            || {
                let hits = &mut Hits::new(matched, busy);
                self.spread_hits(rules, hits, &cascade.cause.spark, cascade.phases, sink);
                self.apply(rules, cascade, hits, sink);
                if !self.earned.is_empty() {
                    on_demand(
                        #[inline(always)]
                        || self.make_specials(rules, cascade.cause.sites, sink),
                    );
                }
            },
        );
    }

    /// Takes the next step that follows the last phase. False if none is left.
    #[inline(always)]
    fn go_on(
        &mut self,
        rules: &Rules,
        cascade: &mut Cascade,
        busy: Option<&CellSet>,
        sink: &mut impl Sink,
    ) -> bool {
        let has_step = rules.has_aftermath
            && (cascade.is_move && !cascade.cut_short && self.act_by_itself(rules, cascade, sink)
                || self.play_finale(rules, cascade, busy, sink));
        if has_step && !rules.shape.has_columns {
            self.trails.restart();
        }
        has_step
    }
}
