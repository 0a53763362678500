//! The engine turn by turn, for other people's programs.

use serde::Serialize;
use tilefall::{Action, Event, Tracker};
use tilefall_play::Replay;
use tilefall_wasm::convert::{any_seed, to_js};
use wasm_bindgen::prelude::*;

/// A valid level.
#[wasm_bindgen]
pub struct Level(tilefall::Level);

#[wasm_bindgen]
impl Level {
    /// Reads the text of a level file. Throws every fault at once, one a line.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(tilefall::Level::parse(text)?))
    }

    /// The built-in level of that name, such as `classic`.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(name: &str) -> Result<Self, JsError> {
        let names = || tilefall::Level::built_in_names().collect::<Vec<_>>().join(", ");
        let unknown = || JsError::new(&format!("there is no built-in level `{name}`; there are {}", names()));
        tilefall::Level::built_in(name).map(Self).ok_or_else(unknown)
    }

    /// The text that it was read from.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.0.text().to_owned()
    }

    /// Its `name`, if it has one.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> Option<String> {
        self.0.name().map(str::to_owned)
    }

    /// The kind of move.
    #[wasm_bindgen(getter, unchecked_return_type = "'swap' | 'slide' | 'capsule'")]
    pub fn mode(&self) -> String {
        self.0.mode().name().to_owned()
    }
}

/// One game of a level, with no clock and nothing drawn.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Game {
    game: tilefall::Game,
    tracker: Tracker,
    /// The seed and all that was played, unless the future has been redrawn.
    record: Option<(u64, Vec<Action>)>,
}

#[derive(Serialize)]
struct Tracked<'a> {
    #[serde(flatten)]
    event: &'a Event,
    ids: Vec<u32>,
}

#[wasm_bindgen]
impl Game {
    /// Deals the level and plays its opening. The seed is 0 unless given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        level: &Level,
        #[wasm_bindgen(unchecked_optional_param_type = "Seed")] seed: JsValue,
    ) -> Result<Self, JsError> {
        let seed = any_seed(&seed)?;
        let game = tilefall::Game::new(&level.0, seed);
        Ok(Self { tracker: Tracker::new(&game), game, record: Some((seed, Vec::new())) })
    }

    /// Plays a move such as `c3-d3`, or a host's action such as `hit a1 b1`, and returns what happened.
    /// Throws, changing nothing, if it is refused.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn play(&mut self, action: &str) -> Result<JsValue, JsError> {
        let (action, mut events) = (action.parse()?, Vec::new());
        self.game
            .act(&action, &mut events)
            .map_err(|why| JsError::new(&format!("{action} is refused: {why}")))?;
        if let Some((_, actions)) = &mut self.record {
            actions.push(action);
        }
        Ok(to_js(
            &events.iter().map(|event| Tracked { event, ids: self.tracker.apply(event) }).collect::<Vec<_>>(),
        ))
    }

    /// Each legal move once. There are none once the game is over.
    #[wasm_bindgen(getter, js_name = legalMoves, unchecked_return_type = "Move[]")]
    pub fn legal_moves(&self) -> JsValue {
        to_js(&self.game.legal_moves())
    }

    /// The board as a level file would draw it, a string a row.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn board(&self) -> JsValue {
        to_js(&self.game.board_rows())
    }

    /// The jelly, likewise.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn jelly(&self) -> JsValue {
        to_js(&self.game.jelly_rows())
    }

    /// The id of the piece on a cell, as events give it.
    #[wasm_bindgen(js_name = pieceId)]
    pub fn piece_id(&self, cell: &str) -> Result<Option<u32>, JsError> {
        Ok(self.tracker.id(cell.parse()?))
    }

    /// The points so far.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.game.score() as f64
    }

    /// The stars that they earn.
    #[wasm_bindgen(getter)]
    pub fn stars(&self) -> u8 {
        self.game.stars()
    }

    /// A game without goals that ends is `lost`.
    #[wasm_bindgen(getter, unchecked_return_type = "Status")]
    pub fn status(&self) -> String {
        self.game.status().name().to_owned()
    }

    /// How many moves remain, if the level limits them.
    #[wasm_bindgen(getter, js_name = movesLeft)]
    pub fn moves_left(&self) -> Option<u32> {
        self.game.moves_left()
    }

    /// How much of each goal is still to do, by its key in the level file.
    #[wasm_bindgen(getter, js_name = goalsLeft, unchecked_return_type = "Record<string, number>")]
    pub fn goals_left(&self) -> Result<JsValue, JsValue> {
        let goals = self.game.level().goals().iter().map(|&goal| (goal.kind.name(), self.game.left(goal)));
        js_sys::Object::from_entries(&to_js(&goals.collect::<Vec<_>>())).map(Into::into)
    }

    /// In capsule mode, the letters of the capsule to be placed and of the next.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn capsules(&self) -> JsValue {
        let capsules = self.game.capsules().into_iter().flatten();
        to_js(&capsules.map(tilefall::internal::capsule_letters).collect::<Vec<String>>())
    }

    /// A fingerprint of the state, equal in every language and on every platform.
    #[wasm_bindgen(getter)]
    pub fn hash(&self) -> String {
        format!("{:016x}", self.game.hash())
    }

    /// An independent copy. With `redraw`, all that a player cannot know yet comes from that seed, so
    /// that a search on it is fair.
    pub fn copy(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Seed")] redraw: JsValue,
    ) -> Result<Self, JsError> {
        if redraw.is_undefined() {
            return Ok(self.clone());
        }
        let mut game = self.game.clone();
        game.redraw_future(any_seed(&redraw)?);
        Ok(Self { game, tracker: self.tracker.clone(), record: None })
    }

    /// The game as a replay, in JSON, which `tilefall replay` verifies and the game's page plays.
    pub fn replay(&self) -> Result<String, JsError> {
        let (seed, actions) =
            self.record.as_ref().ok_or_else(|| JsError::new("a redrawn copy has no replay"))?;
        Ok(Replay::from_turns(self.game.level(), *seed, actions)?.to_json())
    }
}

/// A seeded player.
#[wasm_bindgen]
pub struct Bot(tilefall_bots::Bot);

#[wasm_bindgen]
impl Bot {
    /// The bot of that name. The seed is 0 unless given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "'random' | 'casual' | 'greedy' | 'expert'")] name: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "Seed")] seed: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(tilefall_bots::Bot::new(name.parse()?, any_seed(&seed)?)))
    }

    /// Its move, unless the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<String> {
        self.0.choose(&game.game).map(|chosen| chosen.to_string())
    }
}
