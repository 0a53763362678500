//! A whole front end in a terminal, on a fixed time step: `cargo run -p tilefall-stage --example terminal [LEVEL]`.

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, MouseEventKind};
use crossterm::style::{Color, Print, Stylize};
use crossterm::{cursor, execute, queue, terminal};
use tilefall::{Cell, Level, Piece};
use tilefall_bots::{Bot, Policy};
use tilefall_play::Session;
use tilefall_stage::{Key, Look, Stage};

const STEP: Duration = Duration::from_micros(16_667);
/// Characters to a cell, across.
const WIDTH: f32 = 4.0;
const HELP: &str = "Drag, or arrows and Space. Z X turn. H hint, B bot, U undo, Q quit.";

struct App {
    stage: Stage,
    bot: Bot,
    bot_plays: bool,
}

impl App {
    fn new(level: &Level, seed: u64) -> Self {
        Self {
            stage: Stage::new(Session::new(level, seed)),
            bot: Bot::new(Policy::Greedy, seed),
            bot_plays: false,
        }
    }

    fn choice(&mut self) -> Option<tilefall::Move> {
        self.bot.choose_among(self.stage.session().game(), &self.stage.session().open_moves())
    }

    /// False to quit.
    fn handle(&mut self, event: &Event) -> bool {
        if let Event::Mouse(mouse) = event {
            let (x, y) = ((f32::from(mouse.column) + 0.5) / WIDTH, f32::from(mouse.row) - 0.5);
            match mouse.kind {
                MouseEventKind::Down(_) => self.stage.pointer_down(x, y),
                MouseEventKind::Drag(_) => self.stage.pointer_move(x, y),
                MouseEventKind::Up(_) => self.stage.pointer_up(x, y),
                _ => {}
            }
        }
        let Some(pressed) = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release) else {
            return true;
        };
        match pressed.code {
            KeyCode::Left => self.press(Key::Left),
            KeyCode::Right => self.press(Key::Right),
            KeyCode::Up => self.press(Key::Up),
            KeyCode::Down => self.press(Key::Down),
            KeyCode::Enter | KeyCode::Char(' ') => self.press(Key::Select),
            KeyCode::Esc => self.press(Key::Cancel),
            KeyCode::Char('z') => self.press(Key::TurnLeft),
            KeyCode::Char('x') => self.press(Key::TurnRight),
            KeyCode::Char('u') => _ = self.stage.undo(),
            KeyCode::Char('b') => self.bot_plays ^= true,
            KeyCode::Char('h') => {
                let hint = self.choice();
                self.stage.show_hint(hint);
            }
            KeyCode::Char('q' | 'c') => return false,
            _ => {}
        }
        true
    }

    /// A terminal does not say when a key comes up.
    fn press(&mut self, key: Key) {
        self.stage.key(key, true);
        self.stage.key(key, false);
    }

    fn step(&mut self) {
        if self.bot_plays
            && let Some(chosen) = self.choice()
        {
            self.stage.input(chosen.into()).ok();
        }
        self.stage.advance(STEP.as_secs_f64() * 1000.0);
        self.stage.take_cues();
    }

    fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        let (view, game) = (self.stage.view(), self.stage.session().game());
        let at = |x: f32, y: f32| cursor::MoveTo((x * WIDTH).round() as u16, (y + 1.0).round() as u16);
        queue!(
            out,
            terminal::BeginSynchronizedUpdate,
            terminal::Clear(terminal::ClearType::All),
            at(0.0, -1.0)
        )?;
        write!(out, "{}  score {}  {}", view.name, view.score, view.status.name())?;
        let hinted = |cell: Cell| view.hint.as_ref().is_some_and(|hint| [hint.from, hint.to].contains(&cell));
        for cell in game.cells() {
            let floor = match cell {
                _ if view.preview.contains(&cell) => "{  }",
                _ if view.selected == Some(cell) => "<  >",
                _ if view.cursor == cell && view.capsule.is_none() => "[  ]",
                _ if hinted(cell) => "(  )",
                _ => " .  ",
            };
            queue!(out, at(cell.x.into(), cell.y.into()), Print(floor))?;
        }
        for sprite in self.stage.sprites() {
            if game.piece(Cell::new(sprite.x.round() as i8, sprite.y.round() as i8)) != Piece::HOLE {
                let ink = sprite
                    .piece
                    .color()
                    .map_or(15, |color| [196, 226, 33, 40, 135, 208, 255, 51][color as usize]);
                let token = format!("{:2}", sprite.piece).with(Color::AnsiValue(ink));
                let solid = !matches!(sprite.look, Look::Ghost | Look::Bursting);
                queue!(
                    out,
                    at(sprite.x + 0.25, sprite.y),
                    Print(if solid { token.reverse() } else { token })
                )?;
            }
        }
        execute!(out, at(0.0, view.height as f32 + 1.0), Print(HELP), terminal::EndSynchronizedUpdate)
    }

    fn run(&mut self, out: &mut impl Write) -> io::Result<()> {
        let (mut due, mut drawn) = (Instant::now(), None);
        loop {
            due += STEP;
            while event::poll(due.saturating_duration_since(Instant::now()))? {
                if !self.handle(&event::read()?) {
                    return Ok(());
                }
            }
            self.step();
            let seen = Some((self.stage.revision(), self.stage.sprites()));
            if seen != drawn {
                self.draw(out)?;
                drawn = seen;
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_else(|| "gems".into());
    let level = match Level::built_in(&name) {
        Some(level) => level,
        None => Level::parse(&std::fs::read_to_string(name)?)?,
    };
    let (mut app, mut out) =
        (App::new(&level, SystemTime::UNIX_EPOCH.elapsed()?.as_secs()), io::BufWriter::new(io::stdout()));
    terminal::enable_raw_mode()?;
    execute!(out, terminal::EnterAlternateScreen, event::EnableMouseCapture, cursor::Hide)?;
    let outcome = app.run(&mut out);
    execute!(out, cursor::Show, event::DisableMouseCapture, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    Ok(outcome?)
}

#[test]
fn the_bot_scores_in_every_mode_and_the_screen_says_so() {
    for name in ["gems", "slide", "capsule"] {
        let (mut app, mut screen) = (App::new(&Level::built_in(name).unwrap(), 1), Vec::new());
        app.handle(&Event::Key(KeyCode::Char('b').into()));
        (0..1200).for_each(|_| app.step());
        app.draw(&mut screen).unwrap();
        let score = app.stage.view().score;
        assert!(
            score > 0 && String::from_utf8(screen).unwrap().contains(&format!("score {score} ")),
            "{name}"
        );
    }
}
