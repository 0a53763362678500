//! One attempt at one level: a drawing, made harder or easier until it suits, and then tried.

use serde::{Deserialize, Serialize};
use tilefall::{Level, Mode};
use tilefall_bots::Policy;

use crate::dice::Dice;
use crate::draw::{Design, Toughness};
use crate::like::Model;
use crate::likeness::Layout;
use crate::themes::{self, Theme};
use crate::trial::{Passed, Trial};
use crate::{Error, Flaw, Wish};

/// How many attempts a level's own theme has, before others are tried.
const LOYAL_ATTEMPTS: u32 = 16;

/// One numbered attempt at one level of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub(crate) place: usize,
    pub(crate) number: u32,
}

/// A new level, and what the bots made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generated {
    /// Its name, which no other level of the set has.
    pub name: String,
    /// Its idea, in a line.
    pub intro: String,
    /// Its move limit.
    pub moves: u32,
    /// Whose win rate it is made for.
    pub bot: Policy,
    /// The rate that was wanted.
    pub target_win_rate: f64,
    /// The rate that was measured.
    pub win_rate: f64,
    /// How often `random` won.
    pub random_win_rate: f64,
    /// The bot's mean number of shuffles.
    pub shuffles_per_game: f64,
    /// The level file.
    pub text: String,
}

/// Makes the attempts of a wish. Each depends only on the wish and its own numbers, so it can be made anywhere.
#[derive(Clone)]
pub struct Maker {
    seed: u64,
    bot: Policy,
    mode: Mode,
    rates: Vec<f64>,
    model: Option<Model>,
    /// The levels are played at once, on a device that may be slow: they get a finale and a shorter proof.
    is_for_players: bool,
}

impl Maker {
    /// Refuses a wish that cannot be met.
    pub fn new(wish: &Wish) -> Result<Self, Error> {
        let (rates, bot, mode) = (wish.rates()?, wish.chosen_bot()?, wish.chosen_mode()?);
        let model = wish.like.as_ref().map(Model::of).transpose()?;
        Ok(Self { seed: wish.seed, bot, mode, rates, model, is_for_players: false })
    }

    pub(crate) fn for_players(mode: Mode) -> Self {
        Self {
            seed: mode as u64,
            bot: Policy::Casual,
            mode,
            rates: Vec::new(),
            model: None,
            is_for_players: true,
        }
    }

    /// The level of an attempt, or why it was thrown away. It gives up soon after `go_on` answers `false`.
    pub fn make(&self, attempt: Attempt, go_on: &dyn Fn() -> bool) -> Result<Generated, Flaw> {
        self.make_at(attempt, *self.rates.get(attempt.place).ok_or(Flaw::Stopped)?, go_on)
    }

    pub(crate) fn make_at(
        &self,
        attempt: Attempt,
        rate: f64,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Generated, Flaw> {
        let mut dice = Dice::new(self.seed, &[attempt.place as u64, attempt.number.into()]);
        let is_hasty = self.is_for_players;
        let mut trial = Trial { bot: self.bot, rate, is_hasty, dice: Dice::new(dice.seed(), &[]), go_on };
        let (mut toughness, mut last_flaw) = (Toughness::USUAL, None);
        let level = loop {
            let level = self.read(&self.draw(attempt, dice.clone(), toughness).ok_or(Flaw::NoRoom)?, rate)?;
            let Err(flaw) = trial.glance(&level) else { break level };
            let next = match flaw {
                _ if last_flaw.is_some_and(|last| last != flaw) => None,
                Flaw::TooEasy => toughness.harder(),
                Flaw::TooHard => toughness.easier(),
                _ => None,
            };
            (toughness, last_flaw) = (next.ok_or(flaw)?, Some(flaw));
        };
        if self.model.as_ref().is_some_and(|model| model.layout.is_near(&Layout::of(&level))) {
            return Err(Flaw::NearCopy);
        }
        let Passed { text, moves, win_rate, random_win_rate, shuffles_per_game } = trial.finish(&level)?;
        Ok(Generated {
            name: level.name().unwrap_or_default().to_owned(),
            intro: level.intro().unwrap_or_default().to_owned(),
            moves,
            bot: self.bot,
            target_win_rate: rate,
            win_rate,
            random_win_rate,
            shuffles_per_game,
            text,
        })
    }

    fn draw(&self, attempt: Attempt, dice: Dice, toughness: Toughness) -> Option<Design> {
        let mut design = match &self.model {
            Some(model) if model.is_blank() => model.furnish(self.theme(attempt), dice, toughness),
            Some(model) => model.vary(dice, toughness, attempt.number >= LOYAL_ATTEMPTS),
            None => self.theme(attempt).design(self.mode, dice, toughness),
        }?;
        design
            .rules
            .extend((self.is_for_players && self.mode != Mode::Capsule).then(|| "finale = true".to_owned()));
        Some(design)
    }

    /// Themes are dealt as cards are, so that none comes again before all have had a turn. One that fails gives way
    /// to others, at first from the bottom of the deck, which a small set does not reach.
    fn theme(&self, Attempt { place, number }: Attempt) -> &'static Theme {
        let deck = Dice::new(self.seed, &[]).shuffled(themes::of(self.mode));
        let spares = match number / LOYAL_ATTEMPTS {
            0 => return deck[place % deck.len()],
            1 => &deck[2 * deck.len() / 3..],
            _ => &deck,
        };
        Dice::new(self.seed, &[place as u64, number.into(), 0]).pick(spares)
    }

    fn read(&self, design: &Design, rate: f64) -> Result<Level, Flaw> {
        let level = Level::parse(&design.text(self.mode, self.bot, rate)).map_err(|_| Flaw::Faulty)?;
        let is_inherited = |warning| self.model.as_ref().is_some_and(|model| model.has_warning(warning));
        level.warnings().iter().all(is_inherited).then_some(level).ok_or(Flaw::Faulty)
    }
}
