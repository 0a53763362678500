//! A match on a screen: two stages that take their ticks from it, and what is shown between them.

use std::collections::VecDeque;

use serde::Serialize;
use tilefall::{Move, Refusal};
use tilefall_play::internal::{Match, Rival, Side, Terms, Verdict, tick_both, tick_of, waiting_garbage};
use tilefall_play::{Input, Keys, Session, ticks};

use crate::clock::LONGEST_FRAME;
use crate::{Key, Stage};

/// The side that a bot plays.
const BOT: usize = 1;

/// What a stage has while it is one side of a match.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    /// Keys that wait for the next tick, since only the match may give one.
    pub keys: VecDeque<(Key, bool)>,
    /// The round is over, and what was under way plays out by itself.
    pub is_over: bool,
}

impl Side for Stage {
    fn session(&self) -> &Session {
        &self.show.session
    }

    fn give(&mut self, input: Input) -> Result<(), Refusal> {
        self.show.session.input(input)?;
        self.show.show_steps(self.style.get_mut(), (0.0, 0.0));
        Ok(())
    }

    fn tick(&mut self) {
        self.show.tick(self.style.get_mut());
        let keys = self.seat.as_mut().map(|seat| std::mem::take(&mut seat.keys));
        keys.into_iter().flatten().for_each(|(key, down)| self.key(key, down));
        self.review();
    }
}

/// A match that is being played or watched. Its stages are the caller's, who draws them and gives them input.
#[derive(Clone, Debug)]
pub struct Versus {
    record: Match,
    is_watched: bool,
    /// The round on screen, from 0, and the tick that it has reached.
    round: usize,
    tick: u32,
    /// Part of a tick.
    owed: f64,
    has_stopped: bool,
    rival: Option<Rival>,
}

/// All that is shown of a match besides its bottles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VersusView {
    /// What was agreed.
    pub terms: Terms,
    /// The round on screen, from 0.
    pub round: usize,
    /// How far it has got.
    pub tick: u32,
    /// The ticks of each round that is on record.
    pub lengths: Vec<u32>,
    /// The rounds won, up to this moment.
    pub wins: [usize; 2],
    /// The letters of the halves that wait over each bottle.
    pub garbage: [String; 2],
    /// Whether the round is over or, in a replay, has come to where it was left.
    pub stopped: bool,
    /// How the round ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// Who has taken the match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
}

impl Versus {
    /// Follow this with [`resume`](Self::resume) or [`seek`](Self::seek).
    pub fn new(record: Match) -> Self {
        Self { record, is_watched: false, round: 0, tick: 0, owed: 0.0, has_stopped: false, rival: None }
    }

    /// The stages of the round that was last played, as it was left, with no key held.
    pub fn resume(&mut self) -> [Stage; 2] {
        let round = self.record.rounds().len().saturating_sub(1);
        let mut sessions = self.record.sessions_at(round, u32::MAX);
        if self.record.rounds().last().is_some_and(|round| round.verdict.is_none()) {
            sessions.iter_mut().for_each(|session| _ = session.input(Input::Keys(Keys::NONE)));
        }
        self.seat(round, sessions)
    }

    /// The stages of the next round, or of a drawn one again. There are none until this one is over, or after the last.
    pub fn next_round(&mut self) -> Option<[Stage; 2]> {
        let round = self.record.open_round();
        (self.has_stopped && self.record.winner(round).is_none())
            .then(|| self.seat(round, self.record.deal(round)))
    }

    /// The stages at a moment of the record. From then on it is a replay, which takes no input.
    pub fn seek(&mut self, round: usize, tick: u32) -> [Stage; 2] {
        self.is_watched = true;
        let round = round.min(self.record.rounds().len().saturating_sub(1));
        self.seat(round, self.record.sessions_at(round, tick))
    }

    fn seat(&mut self, round: usize, sessions: [Session; 2]) -> [Stage; 2] {
        (self.round, self.tick, self.owed) = (round, tick_of(&sessions[0]), 0.0);
        self.rival = self.record.terms().bot.filter(|_| !self.is_watched).map(Rival::new);
        let mut stages = sessions.map(Stage::new);
        for (side, stage) in stages.iter_mut().enumerate() {
            stage.seat = Some(Seat::default());
            stage.show.is_shut = self.is_watched || side == BOT && self.rival.is_some();
        }
        self.has_stopped = false;
        if verdict(&stages.each_mut()).is_some() {
            self.stop(&mut stages.each_mut());
        }
        stages
    }

    /// Lets time pass in the game. Each stage is still to be [advanced](Stage::advance), for its picture.
    pub fn advance(&mut self, mut stages: [&mut Stage; 2], milliseconds: f64) {
        if milliseconds > 0.0 {
            self.owed += milliseconds.min(LONGEST_FRAME.0) * f64::from(ticks::PER_SECOND) / 1000.0;
        }
        while self.owed >= 1.0 && !self.has_stopped {
            self.owed -= 1.0;
            let has_ticked = if self.is_watched { self.replay(&mut stages) } else { self.play(&mut stages) };
            self.tick += u32::from(has_ticked);
            if !has_ticked || verdict(&stages).is_some() {
                self.keep(stages.each_ref().map(|stage| &**stage));
                self.stop(&mut stages);
            }
        }
    }

    fn replay(&self, stages: &mut [&mut Stage; 2]) -> bool {
        self.record.rounds().get(self.round).is_some_and(|round| round.step(stages).unwrap_or(false))
    }

    fn play(&mut self, stages: &mut [&mut Stage; 2]) -> bool {
        if let Some(input) = self.rival.as_mut().and_then(|rival| rival.input(stages[BOT].session())) {
            stages[BOT].give(input).ok();
        }
        tick_both(stages);
        true
    }

    fn stop(&mut self, stages: &mut [&mut Stage; 2]) {
        self.has_stopped = true;
        for stage in stages {
            (stage.seat, stage.show.is_shut) = (Some(Seat { is_over: true, ..Seat::default() }), true);
            stage.show.revision += 1;
        }
    }

    /// Once a round has stopped its bottles may go on settling, and that is no part of it.
    fn keep(&mut self, stages: [&Stage; 2]) {
        if !self.is_watched && !self.has_stopped {
            self.record.keep(self.round, stages.map(Stage::session));
        }
    }

    /// The match up to this tick, as its save and its replay.
    pub fn save(&mut self, stages: [&Stage; 2]) -> String {
        self.keep(stages);
        self.record.to_json()
    }

    /// While the bot holds a capsule that it has no place for, the policy that is to choose one.
    pub fn policy_to_ask(&self, stage: &Stage) -> Option<&'static str> {
        self.rival.as_ref().filter(|rival| !self.has_stopped && rival.needs_target(stage.session()))?;
        Some(self.record.terms().bot?.policy())
    }

    /// See [`Rival::aim`].
    pub fn aim(&mut self, capsule: u32, target: Move) {
        self.rival.iter_mut().for_each(|rival| rival.aim(capsule, target));
    }

    /// How the match stands.
    pub fn view(&self, stages: [&Stage; 2]) -> VersusView {
        let (rounds, counted) = (self.record.rounds(), self.round + usize::from(self.has_stopped));
        VersusView {
            terms: self.record.terms().clone(),
            round: self.round,
            tick: self.tick,
            lengths: rounds.iter().map(|round| round.ticks).collect(),
            wins: self.record.wins(counted),
            garbage: stages
                .map(|stage| waiting_garbage(stage.session()).map(|color| color.letter()).collect()),
            stopped: self.has_stopped,
            verdict: rounds.get(self.round).and_then(|round| round.verdict).filter(|_| self.has_stopped),
            winner: self.record.winner(counted),
        }
    }
}

fn verdict(stages: &[&mut Stage; 2]) -> Option<Verdict> {
    Verdict::of([stages[0].session(), stages[1].session()])
}
