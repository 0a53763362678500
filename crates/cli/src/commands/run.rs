//! `tilefall run`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use tilefall::internal::capsule_letters;
use tilefall::{Action, Cell, Ending, Event, Game, Move, Status};

use crate::files::load_level;
use crate::output::Out;

/// Play the given moves and print the game
#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, or the name of a built-in level
    level: PathBuf,
    /// Moves such as c3-d3, or a host's actions such as "hit a1 b1"
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The game's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the game and every event as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    board: Vec<String>,
    jelly: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buried: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paint: Option<Vec<String>>,
    score: u64,
    moves_left: Option<u32>,
    status: Status,
    ending: Option<Ending>,
    legal: &'a [Move],
    capsules: Vec<String>,
    hash: String,
    turns: Vec<Turn>,
}

#[derive(Serialize)]
struct Turn {
    #[serde(rename = "move")]
    action: Option<Action>,
    /// What came before the first phase.
    events: Vec<Event>,
    phases: Vec<Phase>,
}

#[derive(Default, Serialize)]
struct Phase {
    matched: Vec<Cell>,
    events: Vec<Event>,
}

impl Turn {
    fn new(action: Option<Action>, events: Vec<Event>) -> Self {
        let mut turn = Self { action, events: Vec::new(), phases: Vec::new() };
        for event in events {
            match (&event, turn.phases.last_mut()) {
                (Event::Phase { .. }, _) => turn.phases.push(Phase::default()),
                (_, None) => turn.events.push(event),
                (_, Some(phase)) => {
                    if let Event::Matched { cells, .. } = &event {
                        phase.matched.extend(cells);
                    }
                    phase.events.push(event);
                }
            }
        }
        turn
    }
}

pub fn main(arguments: &Arguments) -> Result<()> {
    let mut events = Vec::new();
    let mut game = Game::open(&load_level(&arguments.level)?, arguments.seed, &mut events);
    let mut turns = vec![Turn::new(None, events)];
    for (text, number) in arguments.moves.iter().zip(1..) {
        let (action, mut events) = (text.parse()?, Vec::new());
        game.act(&action, &mut events).with_context(|| format!("move {number}, {text}, is illegal"))?;
        turns.push(Turn::new(Some(action), events));
    }
    let mut out = Out;
    if !arguments.json {
        return print_game(&mut out, &game);
    }
    let report = Report {
        board: game.board_rows(),
        jelly: game.jelly_rows(),
        cover: game.cover_rows(),
        buried: game.buried_rows(),
        paint: game.paint_rows(),
        score: game.score(),
        moves_left: game.moves_left(),
        status: game.status(),
        ending: game.ending(),
        legal: game.legal_moves(),
        capsules: capsules(&game),
        hash: format!("{:016x}", game.hash()),
        turns,
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?)
}

fn capsules(game: &Game) -> Vec<String> {
    game.capsules().into_iter().flatten().map(capsule_letters).collect()
}

pub fn print_game(out: &mut impl Write, game: &Game) -> Result<()> {
    print_grid(out, &game.board_rows())?;
    for (key, rows) in game.layer_rows() {
        writeln!(out, "{key}:")?;
        print_grid(out, &rows)?;
    }
    let is_finished = game.status() == Status::Lost && game.level().goals().is_empty();
    writeln!(out, "status: {}", if is_finished { "finished" } else { game.status().name() })?;
    writeln!(out, "score: {}", game.score())?;
    let goals = game
        .level()
        .goals()
        .iter()
        .map(|&goal| format!("{} {}", game.level().goal_name(goal.kind), game.left(goal)));
    for (label, items, separator) in [
        ("moves left", game.moves_left().iter().map(u32::to_string).collect(), ""),
        ("goals left", goals.collect(), ", "),
        ("capsules", capsules(game), " "),
        ("legal moves", game.legal_moves().iter().map(Move::to_string).collect::<Vec<_>>(), " "),
    ] {
        if !items.is_empty() {
            writeln!(out, "{label}: {}", items.join(separator))?;
        }
    }
    Ok(())
}

fn print_grid(out: &mut impl Write, rows: &[String]) -> Result<()> {
    let letters = rows[0].split(' ').zip('a'..).map(|(_, letter)| format!("{letter:4}"));
    writeln!(out, "    {}", letters.collect::<String>().trim_end())?;
    for (row, number) in rows.iter().zip(1..) {
        let cells: String = row.split(' ').map(|token| format!("{token:4}")).collect();
        writeln!(out, "{number:2}  {}", cells.trim_end())?;
    }
    Ok(writeln!(out)?)
}
