//! A session with a scene in front of it: all that a style of move acts on.

use tilefall::internal::on_demand;
use tilefall::{Cascade, Cell, Game, Move, Refusal, Status};
use tilefall_play::{Input, Playback, Session};

use crate::Cue;
use crate::scene::Scene;
use crate::scene::motion::Motion;
use crate::speech::{Summary, ending};
use crate::sprite::Point;
use crate::style::Style;

#[derive(Clone, Debug)]
pub(crate) struct Show {
    pub session: Session,
    pub scene: Scene,
    pub playback: Option<Playback>,
    /// In a match: the bottle is not the player's to steer, or its round is over.
    pub is_shut: bool,
    /// In ticks, and always running. The session is ticked only when it has something to do.
    pub now: f64,
    pub last_tick: f64,
    pub hint: Option<Move>,
    /// Present from a turn's first step until the board has been seen to rest.
    pub summary: Option<Summary>,
    pub revision: u64,
}

impl Show {
    /// The opening of a new session is played out.
    pub fn new(mut session: Session) -> Self {
        let (steps, game) = (session.take_steps(), session.game());
        let is_opening = !steps.is_empty() && game.moves_made() == 0;
        let mut scene = if is_opening {
            Scene::new(&Cascade::deal(game.level(), session.seed()).0)
        } else {
            Scene::new(game)
        };
        steps.iter().filter(|_| is_opening).for_each(|step| scene.absorb(game, step, 0.0));
        let summary = is_opening.then(Summary::default);
        Self {
            session,
            scene,
            playback: None,
            is_shut: false,
            now: 0.0,
            last_tick: 0.0,
            hint: None,
            summary,
            revision: 0,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn takes_input(&self) -> bool {
        self.playback.is_none() && !self.is_shut && self.game().status() == Status::Playing
    }

    pub fn is_busy(&self) -> bool {
        !self.session.is_still() || self.scene.is_busy() || self.summary.is_some()
    }

    pub fn tick(&mut self, style: &mut dyn Style) {
        match &self.playback {
            Some(playback) => on_demand(|| playback.tick(&mut self.session)),
            None => self.session.tick(),
        }
        style.ticked();
        self.show_steps(style, (0.0, 0.0));
    }

    /// `held` is how far a hand has already carried the move.
    pub fn submit(&mut self, style: &mut dyn Style, input: Input, held: Point) -> Result<(), Refusal> {
        if self.playback.is_some() || self.is_shut {
            return Err(Refusal::Over);
        }
        self.session.input(input)?;
        self.show_steps(style, held);
        self.revision += 1;
        Ok(())
    }

    pub fn show_steps(&mut self, style: &mut dyn Style, held: Point) {
        for step in self.session.take_steps() {
            self.scene.stop_beckoning();
            self.scene.absorb(self.session.game(), &step, self.last_tick);
            if let Some(played) = step.played {
                self.scene.due.push(Cue::Move { played });
                if !played.is_tap() {
                    style.show_move(self, played, held);
                }
            }
            let summary = self.summary.get_or_insert_default();
            step.events.iter().for_each(|event| summary.note(event, self.session.game()));
            self.hint = None;
            self.revision += 1;
        }
        style.watch(self);
    }

    /// Taps a cell, or shows that it is refused.
    pub fn tap(&mut self, style: &mut dyn Style, cell: Cell) {
        match self.submit(style, Move::tap(cell).into(), (0.0, 0.0)) {
            // A quick player taps tiles that are still falling, and needs no scolding for it.
            Ok(()) | Err(Refusal::Busy) => {}
            Err(why) => {
                self.scene.animate(cell, Motion::Bump((0.0, -0.1)), self.now);
                self.refuse(why);
            }
        }
    }

    /// The cells that a tap would take.
    pub fn tapped(&self, cell: Cell) -> Vec<Cell> {
        let group = self.session.preview(Move::tap(cell)).ok().filter(|group| !group.is_empty());
        group.unwrap_or_else(|| vec![cell])
    }

    pub fn is_in_finale(&self) -> bool {
        self.game().level().has_finale() && self.game().status() == Status::Won && self.is_busy()
    }

    pub fn refuse(&mut self, why: Refusal) {
        if let Refusal::Immovable(cell) | Refusal::LineHeld(cell) = why
            && self.session.are_free(&[cell], 0)
        {
            self.scene.animate(cell, Motion::Bump((0.0, -0.1)), self.now);
        }
        self.scene.due.extend([Cue::Refused, Cue::Summary { text: format!("Not that move: {why}.") }]);
        self.revision += 1;
    }

    /// Releases the cues that are due, and speaks of a turn that has come to rest.
    pub fn catch_up(&mut self) {
        let cues = self.scene.due.len();
        self.scene.catch_up(self.now);
        // The next capsule does not wait for the last bounce, so neither does the word of it.
        let has_rested =
            self.session.is_still() && (self.session.capsule().is_some() || !self.scene.is_busy());
        if let Some(summary) = self.summary.take_if(|_| has_rested) {
            self.scene.due.push(Cue::Summary { text: summary.spoken(self.session.game()) });
            self.scene.due.extend(ending(self.session.game()).map(|status| Cue::End { status }));
        }
        // These come on frame after frame, and nothing in the view waits for them.
        let is_only_shown = |cue: &Cue| matches!(cue, Cue::Land { .. } | Cue::Burst { .. });
        let has_news = !self.scene.due[cues..].iter().all(is_only_shown);
        self.revision += u64::from(has_news);
    }
}
