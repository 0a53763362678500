//! One game, from a reset to its end.

use serde::{Deserialize, Serialize};
use tilefall::{Action, Game, Move, Rng, Status};

use super::Task;

#[derive(Clone)]
pub struct Episode {
    game: Game,
    game_seed: u64,
    goals_at_start: Vec<u64>,
    clock: Option<u32>,
    stored: StoredEpisode,
}

/// All that it takes to play an episode again.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredEpisode {
    seed: u64,
    level: usize,
    moves: Vec<Move>,
    /// Illegal actions count too.
    steps: u64,
}

impl Episode {
    /// The seed picks the level too, unless one of the task's is given.
    pub fn new(task: &Task, seed: u64, level: Option<usize>) -> Self {
        let level = level.unwrap_or_else(|| Rng::new(seed).below(task.courses.len()));
        let course = &task.courses[level];
        let (game_seed, game) = course.deal(seed);
        Self {
            goals_at_start: game.level().goals().iter().map(|&goal| game.left(goal)).collect(),
            game,
            game_seed,
            clock: course.clock,
            stored: StoredEpisode { seed, level, moves: Vec::with_capacity(64), steps: 0 },
        }
    }

    /// `None` if it is no episode of this task.
    pub fn restore(task: &Task, stored: &StoredEpisode) -> Option<Self> {
        task.courses.get(stored.level)?;
        let mut episode = Self::new(task, stored.seed, Some(stored.level));
        stored.moves.iter().try_for_each(|&played| episode.play(played))?;
        episode.stored.steps = stored.steps;
        Some(episode)
    }

    pub fn stored(&self) -> &StoredEpisode {
        &self.stored
    }

    /// The seed of the episode that follows, when a reset gives none.
    pub fn next_seed(&self) -> u64 {
        let mut rng = Rng::new(self.stored.seed);
        // The first number picked the level.
        rng.next_u64();
        rng.next_u64()
    }

    /// The reward, or `None` for an illegal action, which changes nothing.
    #[inline]
    pub fn step(&mut self, task: &Task, action: usize) -> Option<f64> {
        self.stored.steps = self.stored.steps.saturating_add(1);
        let (played, _) = self.legal_actions(task).find(|&(_, number)| number == action)?;
        let before = task.reward.value(&self.game, &self.goals_at_start);
        self.play(played)?;
        Some(task.reward.value(&self.game, &self.goals_at_start) - before)
    }

    #[inline]
    fn play(&mut self, played: Move) -> Option<()> {
        self.game.play(played).ok()?;
        self.stored.moves.push(played);
        if self.clock == Some(self.game.moves_made()) {
            // Refused if that move has already ended the game.
            self.game.act(&Action::TimeUp, &mut ()).ok();
        }
        Some(())
    }

    #[inline]
    pub fn legal_actions(&self, task: &Task) -> impl Iterator<Item = (Move, usize)> {
        let mode = self.game.level().mode();
        self.game.legal_moves().iter().map(move |&listed| (listed, task.actions.number(mode, listed)))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game's seed and actions. The last may be a `time-up` that came too late, and was refused.
    pub fn history(&self) -> (u64, impl Iterator<Item = Action>) {
        let time_up = (self.clock == Some(self.game.moves_made())).then_some(Action::TimeUp);
        (self.game_seed, self.stored.moves.iter().map(|&played| played.into()).chain(time_up))
    }

    pub fn level(&self) -> usize {
        self.stored.level
    }

    pub fn steps(&self) -> u64 {
        self.stored.steps
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// By the move limit or the clock, whichever is nearer.
    pub fn moves_left(&self) -> Option<u32> {
        let by_clock = self.clock.map(|clock| clock - self.game.moves_made());
        self.game.moves_left().into_iter().chain(by_clock).min()
    }
}
