//! The engine's steps, scheduled on ticks. Each action starts a run, which holds the cells that it
//! keeps busy. A run on its own takes exactly the steps of a turn.

use tilefall::internal::{line_through, on_demand};
use tilefall::{Action, Cascade, Cell, Event, Game, GoalKind, Level, Mode, Move, Refusal, Sink};

use crate::combo::Combo;
use crate::flight::{self, Flight};
use crate::strike::{self, Strike};
use crate::ticks;

/// Events that happened together on one tick, for a front end to animate.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Step {
    /// The move that they are, if they are one.
    pub played: Option<Move>,
    /// What happened.
    pub events: Vec<Event>,
    /// The path and timing of each piece that fell or entered.
    pub flights: Vec<Flight>,
    /// Each thing that the game counted, goal or not, and where.
    pub counted: Vec<(Cell, GoalKind)>,
    /// The timing of each `Fired` event, in order.
    pub strikes: Vec<Strike>,
}

impl Sink for Step {
    fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    fn counted(&mut self, cell: Cell, kind: GoalKind) {
        self.counted.push((cell, kind));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doing {
    Moving,
    Bursting,
    Falling,
}

#[derive(Clone, Debug)]
struct Run {
    cascade: Cascade,
    doing: Doing,
    due: u32,
    /// Busy cells, each with the tick on which it is free again.
    holds: Vec<(Cell, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Flow {
    pub game: Game,
    pub now: u32,
    pub steps: Vec<Step>,
    runs: Vec<Run>,
    /// Runs that have ended, and wait for the others before the game is judged.
    ended: Vec<Cascade>,
    /// Whether the runs began with an opening or a change by the host, which no move may interrupt.
    is_exclusive: bool,
    /// The end of the pause for growth or a shuffle.
    paused_until: u32,
    pub sandbox: Option<Sandbox>,
    /// The runs that the capsule under way has cleared.
    combo: Option<Combo>,
    /// Those of a capsule whose turn ended on this tick.
    pub ended_combo: Option<Combo>,
}

/// A board that is never judged, and whose turns can be held between phases.
#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    pub is_held: bool,
    /// The turn that waits to go on.
    pub waiting: Option<Cascade>,
}

impl Flow {
    pub fn open(level: &Level, seed: u64) -> Self {
        let (game, cascade) = Cascade::deal(level, seed);
        let mut flow = Self::resume(game, 0);
        flow.runs.push(Run { cascade, doing: Doing::Bursting, due: 0, holds: Vec::new() });
        flow.is_exclusive = true;
        flow.work();
        flow
    }

    pub fn resume(game: Game, now: u32) -> Self {
        Self {
            game,
            now,
            steps: Vec::new(),
            runs: Vec::new(),
            ended: Vec::new(),
            is_exclusive: false,
            paused_until: 0,
            sandbox: None,
            combo: None,
            ended_combo: None,
        }
    }

    pub fn is_still(&self) -> bool {
        self.runs.is_empty() && self.now >= self.paused_until
    }

    /// Whether a move between resting cells could be made now.
    pub fn takes_moves(&self) -> bool {
        let (game, goals) = (&self.game, self.game.level().goals());
        let is_live = game.level().is_live();
        let is_decided = || !goals.is_empty() && goals.iter().all(|&goal| game.left(goal) == 0);
        self.is_still() || is_live && !self.is_exclusive && self.now >= self.paused_until && !is_decided()
    }

    pub fn busy(&self) -> Vec<Cell> {
        self.runs.iter().flat_map(|run| &run.holds).map(|&(cell, _)| cell).collect()
    }

    pub fn begin(&mut self, action: &Action) -> Result<(), Refusal> {
        let played = if let Action::Move(played) = *action { Some(played) } else { None };
        let (busy, mut step) = (self.busy(), Step { played, ..Step::default() });
        if played.is_some() && !self.takes_moves() {
            return Err(Refusal::Busy);
        }
        let cascade = Cascade::begin(&mut self.game, action, &busy, &mut step)?;
        let mut run =
            Run { cascade, doing: Doing::Moving, due: self.now + pause_for(&step), holds: Vec::new() };
        if let Some(played) = played {
            let (duration, mut cells) = match self.game.level().mode() {
                _ if played.is_tap() => (ticks::TAP, tapped(&self.game, played.to)),
                Mode::Slide => (
                    ticks::SLIDE,
                    on_demand(|| line_through(&self.game, played.from, played.from.y == played.to.y)),
                ),
                Mode::Capsule => {
                    self.combo = Some(Combo::default());
                    (ticks::REST, Vec::new())
                }
                _ => (ticks::SWAP, vec![played.from, played.to]),
            };
            // The match is held too, so that nothing takes it before it bursts.
            cells.extend(run.cascade.matching(&self.game, &busy));
            run.due += duration;
            run.holds.extend(cells.into_iter().map(|cell| (cell, run.due)));
        }
        if let Action::Swap(..) = action {
            run.due += ticks::SWAP;
        }
        self.is_exclusive |= changes_board(action);
        self.runs.push(run);
        self.record(self.runs.len() - 1, step);
        Ok(())
    }

    /// Has a sandbox's waiting turn go on, at least to the end of one fall or phase.
    pub fn release(&mut self) {
        let Some(cascade) = self.sandbox.as_mut().and_then(|sandbox| sandbox.waiting.take()) else { return };
        self.runs.push(Run { cascade, doing: Doing::Bursting, due: self.now, holds: Vec::new() });
        let held = self.sandbox.replace(Sandbox { is_held: false, waiting: None });
        self.work();
        self.sandbox = held;
    }

    pub fn tick(&mut self) {
        self.now += 1;
        self.ended_combo = None;
        self.work();
    }

    /// In order: first phases of moves that have arrived, gravity, further phases, and the verdict.
    ///
    /// A swap on tick 0 is `Moving` until its first phase on tick 8, and `Bursting` until 22. That frees its cells, so
    /// pieces fall, and it is `Falling` until they land: on 31 if they fell one row. It then bursts again, or ends.
    fn work(&mut self) {
        let now = self.now;
        let mut freed = Vec::new();
        for (index, run) in self.runs.iter_mut().enumerate().filter(|(_, run)| run.doing != Doing::Moving) {
            let held = run.holds.len();
            run.holds.retain(|&(_, until)| until > now);
            if run.holds.len() < held || run.due <= now {
                freed.push(index);
            }
        }
        for index in 0..self.runs.len() {
            if self.runs[index].doing == Doing::Moving && self.runs[index].due <= now && !self.clear(index) {
                freed.push(index);
            }
        }
        // Falls go to a run that has just burst if there is one, since it caused most of them.
        if let Some(&owner) = freed.iter().min_by_key(|&&index| self.runs[index].doing == Doing::Falling) {
            let (busy, mut step) = (self.busy(), Step::default());
            Cascade::settle(&mut self.game, &busy, &mut step);
            let landed = self.record(owner, step);
            for index in freed {
                let run = &mut self.runs[index];
                if run.doing != Doing::Falling {
                    (run.doing, run.due) = (Doing::Falling, landed);
                }
            }
        }
        let mut index = 0;
        while let Some(run) = self.runs.get(index) {
            let has_landed = run.doing == Doing::Falling && run.due <= now;
            if let Some(sandbox) = self.sandbox.as_mut().filter(|sandbox| has_landed && sandbox.is_held) {
                sandbox.waiting = Some(self.runs.remove(index).cascade);
            } else if has_landed && !self.clear(index) {
                self.ended.push(self.runs.remove(index).cascade);
            } else {
                index += 1;
            }
        }
        if self.runs.is_empty() && !self.ended.is_empty() {
            self.finish();
        }
    }

    /// Starts a run's next phase, if it has one.
    fn clear(&mut self, index: usize) -> bool {
        self.runs[index].holds.clear();
        let (busy, mut step) = (self.busy(), Step::default());
        let run = &mut self.runs[index];
        if !run.cascade.clear(&mut self.game, &busy, &mut step) {
            return false;
        }
        if let Some(combo) = &mut self.combo {
            on_demand(|| combo.add(&step.events, self.game.level().run()));
        }
        step.strikes = strike::plan(&step.events);
        run.doing = Doing::Bursting;
        run.due = self.now + duration(&step);
        for event in &step.events {
            if let Event::Removed { cell, .. } | Event::Damaged { cell, .. } | Event::Delivered { cell, .. } =
                *event
            {
                run.holds.push((cell, run.due));
            }
        }
        self.record(index, step);
        true
    }

    fn finish(&mut self) {
        if self.sandbox.is_some() {
            return self.ended.clear();
        }
        let mut step = Step::default();
        Cascade::finish(&mut self.game, &std::mem::take(&mut self.ended), &mut step);
        self.paused_until = self.paused_until.max(self.now + pause_for(&step));
        self.is_exclusive = false;
        self.ended_combo = self.combo.take();
        if !step.events.is_empty() {
            self.steps.push(step);
        }
    }

    /// Keeps the step, and has the run hold the paths of any falls. Returns the tick of the last landing.
    fn record(&mut self, index: usize, mut step: Step) -> u32 {
        step.flights = flight::plan(&self.game, &step.events);
        let (run, mut landed) = (&mut self.runs[index], self.now);
        for (cell, duration) in step.flights.iter().flat_map(Flight::touches) {
            run.holds.push((cell, self.now + duration));
            landed = landed.max(self.now + duration);
        }
        run.due = run.due.max(landed);
        if !step.events.is_empty() || step.played.is_some() {
            self.steps.push(step);
        }
        landed
    }
}

/// A tapped cell, with any special beside it that could be its pair.
fn tapped(game: &Game, cell: Cell) -> Vec<Cell> {
    let is_colorless = |cell| game.piece(cell).is_special() && game.piece(cell).color().is_none();
    let may_pair = game.level().mode() == Mode::Tap && is_colorless(cell);
    let beside = game.cells().filter(|&other| may_pair && other.is_beside(cell) && is_colorless(other));
    beside.chain([cell]).collect()
}

/// From a phase, or a step that follows the last one, to its falls.
fn duration(step: &Step) -> u32 {
    match step.events.first() {
        Some(Event::Belt { .. }) => ticks::BELT,
        Some(Event::Finale { .. }) => ticks::FINALE,
        Some(&Event::Bonus { moves, .. }) => ticks::payment(ticks::payments(moves)) + ticks::BURST,
        _ => step.strikes.iter().map(Strike::end).max().unwrap_or(0) + ticks::BURST,
    }
}

pub(crate) fn changes_board(action: &Action) -> bool {
    matches!(
        action,
        Action::Hit(_) | Action::Place(..) | Action::Swap(..) | Action::Shuffle | Action::Garbage(_)
    )
}

fn pause_for(step: &Step) -> u32 {
    let pause = |event: &Event| match event {
        Event::Shuffled { .. } => ticks::SHUFFLE,
        Event::Grew { .. } | Event::Spread { .. } => ticks::MOSS,
        _ => 0,
    };
    step.events.iter().map(pause).max().unwrap_or(0)
}
