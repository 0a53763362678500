//! Each piece has a level whose `teach` move shows what it does, whatever the seed.

use tilefall::{Blast, Event, Game, Kind, Level};

use crate::files;

const SEEDS: u64 = 200;

type Shows = fn(&Event) -> bool;

fn makes(event: &Event, kind: Kind) -> bool {
    matches!(event, Event::Made { piece, .. } if piece.kind() == kind)
}

fn removes(event: &Event, kind: Kind) -> bool {
    matches!(event, Event::Removed { piece, .. } if piece.kind() == kind)
}

fn slides(event: &Event) -> bool {
    matches!(event, Event::Moved { shifts } if shifts.len() > 2)
}

const LESSONS: &[(usize, Shows)] = &[
    (1, |event| matches!(event, Event::Matched { color: tilefall::Color::Red, .. })),
    (2, |event| makes(event, Kind::ColumnStripe)),
    (3, |event| matches!(event, Event::Jelly { left: 0, .. })),
    (4, slides),
    (5, |event| makes(event, Kind::Wrapped)),
    (6, |event| removes(event, Kind::Virus)),
    (7, |event| removes(event, Kind::Crate(1))),
    (9, |event| removes(event, Kind::Tile)),
    (10, |event| makes(event, Kind::Prism)),
    (11, |event| matches!(event, Event::Fell { piece, .. } if piece.kind() == Kind::Cargo)),
    (12, |event| makes(event, Kind::Flame)),
    (13, |event| matches!(event, Event::Fired { blast: Blast::Lines { rows: 1, columns: 1 }, .. })),
    (14, |event| matches!(event, Event::Damaged { piece, .. } if piece.kind() == Kind::Tile)),
    (17, |event| removes(event, Kind::Stone)),
    (18, |event| removes(event, Kind::Moss)),
    (19, |event| {
        matches!(event, Event::Matched { cells, .. }
            if cells.iter().any(|cell| cell.x != cells[0].x) && cells.iter().any(|cell| cell.y != cells[0].y))
    }),
    (21, |event| makes(event, Kind::Star)),
    (23, |event| matches!(event, Event::Fell { from, to, .. } if from.x != to.x)),
    (25, |event| matches!(event, Event::Jelly { left: 2, .. })),
    (
        26,
        |event| matches!(event, Event::Moved { shifts } if shifts.iter().any(|shift| shift.piece.kind() == Kind::Cargo)),
    ),
    (29, |event| removes(event, Kind::Virus)),
    (33, |event| makes(event, Kind::Nova)),
];

/// What the taught move does at once, before any cascade.
fn taught(level: &Level, seed: u64) -> Option<Vec<Event>> {
    let mut events = Vec::new();
    Game::new(level, seed).act(&level.teach()?.into(), &mut events).ok()?;
    Some(events.into_iter().take_while(|event| *event != Event::Phase { number: 2 }).collect())
}

#[test]
fn every_taught_move_shows_its_lesson_on_every_seed() {
    for ((file, level), number) in files::levels("journey").iter().zip(1..) {
        let lesson = LESSONS.iter().find(|(of, _)| *of == number);
        assert_eq!(level.teach().is_some(), lesson.is_some(), "{file}");
        let Some((_, shows)) = lesson else { continue };
        for seed in 0..SEEDS {
            assert!(
                taught(level, seed).is_some_and(|events| events.iter().any(shows)),
                "{file}, seed {seed}"
            );
        }
    }
}

#[test]
fn no_obstacle_or_style_comes_before_its_lesson() {
    let mut met = std::collections::HashSet::new();
    for (file, level) in files::levels("journey") {
        let game = Game::new(&level, 0);
        let name = |cell| match game.piece(cell) {
            piece if piece.is_locked() => "lock".to_owned(),
            piece if piece.is_special() || piece.kind() == Kind::Empty => "Tile".to_owned(),
            piece => format!("{:?}", piece.kind()).replace(char::is_numeric, ""),
        };
        let jelly = game.cells().filter(|&cell| game.jelly(cell) > 0).map(|_| "jelly".to_owned());
        for thing in game.cells().map(name).chain(jelly).chain([level.mode().name().to_owned()]) {
            assert!(!met.insert(thing.clone()) || level.teach().is_some(), "{file} brings in {thing}");
        }
    }
}
