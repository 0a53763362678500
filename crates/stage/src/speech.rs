//! Words for people who cannot see the board.

use tilefall::{Direction, Event, Game, Kind, Piece, Status};

/// A piece in words, such as `red row stripe, locked`.
pub fn label(piece: Piece) -> String {
    let noun = match piece.kind() {
        Kind::Crate(layers) => return format!("crate, {}", counted(layers.into(), "layer")),
        Kind::Hole => "hole",
        Kind::Empty => "empty",
        Kind::RowStripe => "row stripe",
        Kind::ColumnStripe => "column stripe",
        Kind::Wrapped => "wrapped",
        Kind::Flame => "flame",
        Kind::Star => "star",
        Kind::Nova => "nova",
        Kind::Virus => "virus",
        Kind::Half(Direction::Right) => "half, joined right",
        Kind::Half(Direction::Left) => "half, joined left",
        Kind::Half(Direction::Up) => "half, joined above",
        Kind::Half(Direction::Down) => "half, joined below",
        Kind::Prism => "prism",
        Kind::Primed => "about to go off",
        Kind::Stone => "stone",
        Kind::Cargo => "cargo",
        Kind::Wall => "wall",
        Kind::Moss => "moss",
        _ => "",
    };
    let color = piece.color().map_or("", |color| color.name());
    format!("{color} {noun}").trim().to_owned() + if piece.is_locked() { ", locked" } else { "" }
}

pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How a game that is over is put to people.
pub(crate) fn ending(game: &Game) -> Option<&'static str> {
    match game.status() {
        Status::Playing => None,
        Status::Lost if game.level().goals().is_empty() => Some("finished"),
        status => Some(status.name()),
    }
}

/// What has happened since the board was last still.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    cleared: u64,
    chain: u32,
    remarks: Vec<String>,
}

impl Summary {
    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Phase { number } => self.chain = self.chain.max(number),
            Event::Removed { .. } => self.cleared += 1,
            Event::Made { piece, .. } => self.remarks.push(format!("Made a {}", label(piece))),
            Event::Delivered { .. } => self.remarks.push("Cargo delivered".to_owned()),
            Event::Grew { cell } => self.remarks.push(format!("Moss grew on {cell}")),
            Event::Shuffled { .. } => self.remarks.push("The board was shuffled".to_owned()),
            _ => {}
        }
    }

    pub fn spoken(self, game: &Game) -> String {
        const MOST_REMARKS: usize = 4;
        let mut sentences = Vec::new();
        if self.cleared > 0 {
            let chain = if self.chain > 1 { format!(" in a chain of {}", self.chain) } else { String::new() };
            sentences.push(format!("Cleared {}{chain}", counted(self.cleared, "piece")));
        }
        sentences.extend(self.remarks.iter().skip(self.remarks.len().saturating_sub(MOST_REMARKS)).cloned());
        sentences.push(format!("Score {}", game.score()));
        if let Some(ending) = ending(game) {
            sentences.push(if ending == "finished" {
                "Game over".to_owned()
            } else {
                format!("You {ending}")
            });
        } else {
            let unmet = game
                .level()
                .goals()
                .iter()
                .map(|&goal| (goal.kind.name(), game.left(goal)))
                .filter(|&(_, left)| left > 0);
            sentences.extend(unmet.map(|(kind, left)| format!("{kind}: {left} to go")));
            sentences.extend(game.moves_left().map(|moves| counted(moves.into(), "move") + " left"));
            sentences.extend(
                game.capsules()
                    .map(|[[first, second], _]| format!("Capsule: {}, {}", first.name(), second.name())),
            );
        }
        sentences.join(". ") + "."
    }
}
