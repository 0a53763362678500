//! The stage, for the board component.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use tilefall::internal::{on_demand, with_key};
use tilefall::{Level, Mode};
use tilefall_play::{Input, Replay, ReplayError, Session};
use tilefall_stage::Key;
use wasm_bindgen::prelude::*;

use crate::convert::{self, to_js};
use crate::pieces::{Legend, sprite_numbers};

/// The built-in capsule level, with so many viruses and at that speed.
#[wasm_bindgen(js_name = bottleLevel)]
pub fn bottle_level(virus_level: u32, speed: &str) -> String {
    on_demand(|| {
        let bottle = Level::built_in("capsule").expect("it is built in");
        let filled = with_key(bottle.text(), "virus_level", &virus_level.to_string());
        with_key(&filled, "speed", &format!("\"{speed}\""))
    })
}

/// Leaves out what only a programmer could use.
pub fn in_plain_words(error: ReplayError) -> JsError {
    JsError::new(&match error {
        ReplayError::Damaged(_) => "it is damaged, or is not a Tilefall game".to_owned(),
        ReplayError::Level(_) => "its level is damaged".to_owned(),
        ReplayError::Refused { .. } => "it has a move that the rules do not allow".to_owned(),
        ReplayError::Mismatch { claimed_score, score, .. } if claimed_score != score => {
            format!("it claims a score of {claimed_score}, but its moves give {score}")
        }
        ReplayError::Mismatch { .. } => "its moves do not lead to the board that it claims".to_owned(),
        other => other.to_string(),
    })
}

/// One board: gestures in; sprites, cues and a view out. Positions are in cells.
#[wasm_bindgen]
pub struct Stage(#[wasm_bindgen(skip)] pub tilefall_stage::Stage);

#[wasm_bindgen]
impl Stage {
    /// Starts a game from a level's text. Throws the level's faults.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, seed: &str) -> Result<Self, JsError> {
        Ok(Self(tilefall_stage::Stage::new(Session::new(&Level::parse(level)?, convert::seed(seed)?))))
    }

    /// Resumes what `save` returned.
    pub fn restore(save: &str) -> Result<Self, JsError> {
        on_demand(|| Ok(Self(tilefall_stage::Stage::new(Session::restore(save)?))))
    }

    /// Makes the game part of a run, as its saves and its replay will say.
    #[wasm_bindgen(js_name = joinRun)]
    pub fn join_run(&mut self, carried: f64, theme: Option<String>) {
        self.0.set_carried(carried as u64);
        self.0.set_theme(theme.as_deref());
    }

    /// Verifies a replay and starts to play it. Throws a message for a player.
    pub fn watch(replay: &str) -> Result<Self, JsError> {
        on_demand(|| {
            Replay::from_json(replay).and_then(tilefall_stage::Stage::watch).map(Self).map_err(in_plain_words)
        })
    }

    /// Opens a level as a sandbox, held before anything has fallen.
    pub fn sandbox(level: &str) -> Result<Self, JsError> {
        on_demand(|| Ok(Self(tilefall_stage::Stage::new(Session::sandbox(&Level::parse(level)?, 0)))))
    }

    /// In a sandbox, stands pieces on cells, as in `c3 r> d3 b<`. False if they cannot go there now.
    pub fn put(&mut self, pieces: &str) -> bool {
        let mut words = pieces.split_whitespace();
        let pair = || Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?));
        on_demand(|| self.0.put(&std::iter::from_fn(pair).collect::<Vec<_>>()).is_ok())
    }

    /// The same game, from here on apart from this one.
    pub fn copy(&self) -> Self {
        on_demand(|| Self(self.0.clone()))
    }

    /// Holds a sandbox at the end of its phase, or lets it run.
    pub fn hold(&mut self, held: bool) {
        on_demand(|| self.0.hold(held));
    }

    /// Has a held sandbox go through one fall or phase.
    pub fn step(&mut self) {
        on_demand(|| self.0.step());
    }

    /// Lets time pass.
    pub fn advance(&mut self, milliseconds: f64) {
        self.0.advance(milliseconds);
    }

    /// How many times faster than real time it runs now.
    pub fn pace(&self) -> f64 {
        self.0.pace()
    }

    /// Whether it needs further frames.
    pub fn active(&self) -> bool {
        self.0.is_active()
    }

    /// Whether time must pass even while it needs no frames.
    #[wasm_bindgen(js_name = clockRunning)]
    pub fn clock_running(&self) -> bool {
        self.0.session().clock_runs() && self.0.takes_input()
    }

    /// Back to front, each as the numbers that `SpriteField` names.
    pub fn sprites(&self) -> Vec<f32> {
        self.0.sprites().into_iter().flat_map(sprite_numbers).collect()
    }

    /// Its level's table of pieces.
    pub fn legend(&self) -> Legend {
        Legend(self.0.session().game().level().piece_types().clone())
    }

    /// The cues that have come due since this was last called.
    #[wasm_bindgen(unchecked_return_type = "Cue[]")]
    pub fn cues(&mut self) -> JsValue {
        to_js(&self.0.take_cues())
    }

    /// The state around the sprites.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    /// Changes whenever the view may have.
    pub fn revision(&self) -> f64 {
        self.0.revision() as f64
    }

    /// A finger or a mouse button goes down.
    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(&mut self, x: f32, y: f32) {
        self.0.pointer_down(x, y);
    }

    /// The pointer moves.
    #[wasm_bindgen(js_name = pointerMove)]
    pub fn pointer_move(&mut self, x: f32, y: f32) {
        self.0.pointer_move(x, y);
    }

    /// The pointer is lifted.
    #[wasm_bindgen(js_name = pointerUp)]
    pub fn pointer_up(&mut self, x: f32, y: f32) {
        self.0.pointer_up(x, y);
    }

    /// The gesture is taken away, at no cost.
    #[wasm_bindgen(js_name = pointerCancel)]
    pub fn pointer_cancel(&mut self) {
        self.0.pointer_cancel();
    }

    /// The cells that a tap would take.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn tapped(&self, cell: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.tapped(cell.parse()?)))
    }

    /// Selects a cell, or moves the selected piece to it. A group or a power-up goes off.
    pub fn tap(&mut self, cell: &str) -> Result<(), JsError> {
        self.0.tap(cell.parse()?);
        Ok(())
    }

    /// A key goes down or up.
    pub fn key(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &str,
        down: bool,
    ) -> Result<(), JsError> {
        self.0.key(Key::deserialize(StrDeserializer::<Error>::new(key))?, down);
        Ok(())
    }

    /// Puts the keyboard's cursor on a cell.
    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(&mut self, cell: &str) -> Result<(), JsError> {
        self.0.set_cursor(cell.parse()?);
        Ok(())
    }

    /// Sets the speed of animations. It never changes a result.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, factor: f64) {
        self.0.set_speed(factor);
    }

    /// Leaves out bounces, wiggles and swelling.
    #[wasm_bindgen(js_name = setReducedMotion)]
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.0.set_reduced_motion(reduced);
    }

    /// In capsule mode, has the capsule fall only when told.
    #[wasm_bindgen(js_name = setRelaxed)]
    pub fn set_relaxed(&mut self, relaxed: bool) {
        let session = self.0.session();
        if session.game().level().mode() == Mode::Capsule && session.is_relaxed() != relaxed {
            self.0.input(Input::Relax(relaxed)).ok();
        }
    }

    /// Plays a move such as `c3-d3`, or a host's action such as `hit a1 b1`. Throws if it is refused.
    pub fn act(&mut self, action: &str) -> Result<(), JsError> {
        Ok(self.0.input(Input::Act(action.parse()?))?)
    }

    /// The moves that can be made on a still board.
    #[wasm_bindgen(js_name = openMoves, unchecked_return_type = "Move[]")]
    pub fn open_moves(&self) -> JsValue {
        to_js(&self.0.session().open_moves())
    }

    /// What `chooseMove` needs, as text that can go to a worker. There is none while no move is open.
    pub fn position(&self) -> Option<String> {
        let session = self.0.session();
        let position = (session.game(), session.open_moves());
        serde_json::to_string(&position).ok().filter(|_| !position.1.is_empty())
    }

    /// Points out a move, or stops.
    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(&mut self, hint: Option<String>) -> Result<(), JsError> {
        self.0.show_hint(hint.map(|text| text.parse()).transpose()?);
        Ok(())
    }

    /// Has the view list every legal move.
    #[wasm_bindgen(js_name = showMoves)]
    pub fn show_moves(&mut self, shown: bool) {
        self.0.show_moves(shown);
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Does a little of what the first undo of a restored game must, and says whether any is left.
    #[wasm_bindgen(js_name = prepareUndo)]
    pub fn prepare_undo(&mut self) -> bool {
        self.0.prepare_undo()
    }

    /// Has a replay play on until so many moves are made. The present number pauses it.
    #[wasm_bindgen(js_name = playUntil)]
    pub fn play_until(&mut self, moves: usize) {
        on_demand(|| self.0.play_until(moves));
    }

    /// Jumps a replay to just after so many moves, and pauses it.
    pub fn seek(&mut self, moves: usize) {
        on_demand(|| self.0.seek(moves));
    }

    /// JSON from which `restore` resumes. A cascade is saved as it will end.
    pub fn save(&self) -> String {
        self.0.session().save()
    }

    /// The view that the game will come to if nobody plays on, which is where a save resumes.
    #[wasm_bindgen(js_name = viewAtRest, unchecked_return_type = "View")]
    pub fn view_at_rest(&self) -> JsValue {
        let mut session = self.0.session().clone();
        session.settle();
        session.take_steps();
        to_js(&tilefall_stage::Stage::new(session).view())
    }

    /// The game as a replay, in JSON.
    pub fn replay(&self) -> String {
        self.0.replay().to_json()
    }
}
