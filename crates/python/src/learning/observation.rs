//! What an agent sees of some episodes, as flat arrays with one episode after another.

use tilefall::{Color, GoalKind, Mode};

use super::{Episode, PLANES, Task};

pub const MODES: [Mode; 3] = [Mode::Swap, Mode::Slide, Mode::Capsule];

/// This capsule and the next; each one's first and second half; red, yellow and blue.
pub const CAPSULE_SHAPE: [usize; 3] = [2, 2, 3];

const CAPSULE_LENGTH: usize = CAPSULE_SHAPE[0] * CAPSULE_SHAPE[1] * CAPSULE_SHAPE[2];
const NO_LIMIT: f32 = -1.0;

pub struct Observations {
    pub boards: Vec<u8>,
    pub goals: Vec<f32>,
    pub moves_left: Vec<f32>,
    pub capsules: Vec<u8>,
    pub modes: Vec<u8>,
    pub masks: Vec<i8>,
}

impl Observations {
    pub fn of(task: &Task, episodes: &[Episode]) -> Self {
        let (count, kinds) = (episodes.len(), GoalKind::all().count());
        let mut seen = Self {
            boards: Vec::with_capacity(count * PLANES.len() * task.size.area()),
            goals: vec![0.0; count * kinds],
            moves_left: Vec::with_capacity(count),
            capsules: vec![0; count * CAPSULE_LENGTH],
            modes: Vec::with_capacity(count * MODES.len()),
            masks: Self::masks(task, episodes),
        };
        for (nth, episode) in episodes.iter().enumerate() {
            let game = episode.game();
            task.courses[episode.level()].planes.append(game, &mut seen.boards);
            for &goal in game.level().goals() {
                let kind = GoalKind::all().take_while(|&kind| kind != goal.kind).count();
                seen.goals[nth * kinds + kind] = game.left(goal) as f32;
            }
            seen.moves_left.push(episode.moves_left().map_or(NO_LIMIT, |moves| moves as f32));
            let halves = seen.capsules[nth * CAPSULE_LENGTH..].chunks_mut(CAPSULE_SHAPE[2]);
            for (&color, half) in game.capsules().iter().flatten().flatten().zip(halves) {
                half.iter_mut().zip(Color::ALL).for_each(|(bit, other)| *bit = (color == other).into());
            }
            seen.modes.extend(MODES.map(|mode| u8::from(mode == game.level().mode())));
        }
        seen
    }

    pub fn masks<T: Copy + From<bool>>(task: &Task, episodes: &[Episode]) -> Vec<T> {
        let mut masks = vec![T::from(false); episodes.len() * task.actions.count()];
        for (episode, mask) in episodes.iter().zip(masks.chunks_mut(task.actions.count())) {
            episode.legal_actions(task).for_each(|(_, number)| mask[number] = T::from(true));
        }
        masks
    }
}
