//! Some levels and a reward: all that the episodes of one environment share.

use tilefall::{Cascade, Game, GoalKind, Level, Mode, Rng, Status};
use tilefall_bots::SECONDS_A_MOVE;

use super::actions::Actions;
use super::planes::Planes;
use super::{Reward, Size};

/// How many seeds are tried for a game that outlasts its opening.
const DEALS: usize = 100;

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("is over before its first move, so there is nothing to learn")]
    NeverLive,
    #[error("has {0}, which the observations of Tilefall-v0 cannot show")]
    Unseen(String),
}

/// What a level has that no plane or goal of the observations stands for.
fn unseen(dealt: &Game) -> Option<String> {
    let level = dealt.level();
    let own = level.piece_types().own().first().map(|row| format!("a piece of its own, `{}`", row.name));
    let goal = level.goals().iter().find(|goal| GoalKind::all().all(|kind| kind != goal.kind));
    let goal = goal.map(|goal| format!("the goal `{}`", level.goal_name(goal.kind)));
    let taps = (level.has_power_ups() || level.mode() == Mode::Tap).then(|| "taps or power-ups".to_owned());
    let shape = (!level.shape().is_plain()).then(|| "gravity, portals, sources, fences or belts".to_owned());
    own.or(goal).or(dealt.paint_rows().map(|_| "paint".to_owned())).or(shape).or(taps)
}

pub struct Task {
    pub size: Size,
    pub actions: Actions,
    pub reward: Reward,
    pub(super) courses: Vec<Course>,
}

/// One level, made ready.
pub(super) struct Course {
    pub level: Level,
    pub planes: Planes,
    /// The moves that its `seconds` allow an agent, who spends as long on each as a bot.
    pub clock: Option<u32>,
    live_seed: u64,
}

impl Task {
    /// Fails with the place of the first level that is unfit.
    pub fn new(levels: &[Level], reward: Reward) -> Result<Self, (usize, Unfit)> {
        let greatest = |side: fn(&Level) -> usize| levels.iter().map(side).max().unwrap_or(0);
        let size = Size { width: greatest(Level::width), height: greatest(Level::height) };
        let courses = levels.iter().enumerate().map(|(index, level)| {
            let (dealt, _) = Cascade::deal(level, 0);
            if let Some(what) = unseen(&dealt) {
                return Err((index, Unfit::Unseen(what)));
            }
            let clock = level.seconds().map(|seconds| seconds / SECONDS_A_MOVE);
            let (live_seed, _) =
                deal_live(level, 0).filter(|_| clock != Some(0)).ok_or((index, Unfit::NeverLive))?;
            let planes = Planes::new(&dealt, size);
            Ok(Course { level: level.clone(), planes, clock, live_seed })
        });
        Ok(Self {
            size,
            actions: Actions::new(levels, size),
            reward,
            courses: courses.collect::<Result<_, _>>()?,
        })
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.courses.iter().map(|course| &course.level)
    }
}

impl Course {
    /// A game that has a move to make, and its seed: `seed` itself, unless that game ends as it opens.
    pub fn deal(&self, seed: u64) -> (u64, Game) {
        deal_live(&self.level, seed)
            .unwrap_or_else(|| (self.live_seed, Game::new(&self.level, self.live_seed)))
    }
}

fn deal_live(level: &Level, seed: u64) -> Option<(u64, Game)> {
    // The complement keeps these apart from the seeds of the episodes that follow.
    let mut others = Rng::new(!seed);
    let seeds = [seed].into_iter().chain(std::iter::repeat_with(|| others.next_u64())).take(DEALS);
    seeds.map(|seed| (seed, Game::new(level, seed))).find(|(_, game)| game.status() == Status::Playing)
}
