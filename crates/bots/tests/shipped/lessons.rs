//! Each piece has a level whose `teach` move shows what it does, whatever the seed.

use tilefall::{Blast, Event, Game, Kind, Level, Piece};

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

fn is_own(piece: Piece, token: char) -> bool {
    piece.own_token() == Some(token)
}

/// Takes a layer from one of the level's own pieces.
fn hurts(event: &Event, token: char) -> bool {
    matches!(*event, Event::Removed { piece, .. } | Event::Damaged { piece, .. } if is_own(piece, token))
}

fn uncovers(event: &Event) -> bool {
    matches!(event, Event::Cover { .. })
}

fn fires(event: &Event, rows: u8, columns: u8) -> bool {
    matches!(*event, Event::Fired { blast, .. } if blast == Blast::Lines { rows, columns })
}

const LESSONS: &[(&str, Shows)] = &[
    ("sweetheart", |event| matches!(event, Event::Matched { color: tilefall::Color::Red, .. })),
    ("tulip", |event| makes(event, Kind::ColumnStripe)),
    ("jam-tart", |event| matches!(event, Event::Jelly { left: 0, .. })),
    ("daisy", |event| matches!(event, Event::Matched { cells, .. } if cells.len() == 7)),
    ("carousel", slides),
    ("surprise-parcel", |event| makes(event, Kind::Wrapped)),
    ("kite", |event| makes(event, Kind::ColumnRocket)),
    ("first-aid", |event| removes(event, Kind::Virus)),
    ("hay-barn", |event| removes(event, Kind::Crate(1))),
    ("sandcastle", |event| removes(event, Kind::Tile)),
    ("beach-ball", |event| makes(event, Kind::Bomb)),
    ("lighthouse", |event| makes(event, Kind::Prism)),
    ("harbour", |event| matches!(event, Event::Fell { piece, .. } if piece.kind() == Kind::Cargo)),
    ("seagulls", |event| makes(event, Kind::Dart)),
    ("beach-fire", |event| makes(event, Kind::Flame)),
    ("starfish", |event| fires(event, 1, 1)),
    ("treasure-chest", |event| matches!(event, Event::Damaged { piece, .. } if piece.kind() == Kind::Tile)),
    ("rockfall", |event| removes(event, Kind::Stone)),
    ("old-stump", |event| removes(event, Kind::Moss)),
    ("woodpile", |event| fires(event, 3, 3)),
    ("berry-bunch", |event| {
        matches!(event, Event::Matched { cells, .. }
            if cells.iter().any(|cell| cell.x != cells[0].x) && cells.iter().any(|cell| cell.y != cells[0].y))
    }),
    ("fireflies", |event| makes(event, Kind::Star)),
    ("waterfall", |event| matches!(event, Event::Fell { from, to, .. } if from.x != to.x)),
    ("oasis", |event| matches!(event, Event::Jelly { left: 2, .. })),
    (
        "caravan",
        |event| matches!(event, Event::Moved { shifts } if shifts.iter().any(|shift| shift.piece.kind() == Kind::Cargo)),
    ),
    ("fossil-bed", |event| matches!(event, Event::Found { .. })),
    ("prickly-pear", |event| removes(event, Kind::Virus)),
    ("supernova", |event| makes(event, Kind::Nova)),
    (
        "weightless",
        |event| matches!(event, Event::Fell { from, to, piece, .. } if to.y < from.y && piece.kind() == Kind::Cargo),
    ),
    ("wormhole", |event| matches!(event, Event::Fell { from, to, .. } if from.y < 3 && to.y > 3)),
    ("first-frost", uncovers),
    ("ski-lift", |event| matches!(event, Event::Belt { .. })),
    ("biscuit-tin", |event| hurts(event, 'k')),
    ("birthday-cake", |event| hurts(event, 'a')),
    ("egg-basket", |event| hurts(event, 'e')),
    ("hot-ovens", |event| hurts(event, 'k')),
    ("honey-pot", uncovers),
    ("fresh-paint", |event| matches!(event, Event::Painted { .. })),
    ("green-balloons", |event| hurts(event, 'l')),
    (
        "pony-pen",
        |event| matches!(event, Event::Matched { cells, .. } if cells.iter().any(|cell| cell.x == 1)),
    ),
    ("soap-bubbles", uncovers),
    (
        "powder-kegs",
        |event| matches!(event, Event::Removed { cell, piece, .. } if is_own(*piece, 'x') && cell.x == 4),
    ),
    ("strongroom", |event| hurts(event, 'z')),
    ("short-fuse", |event| hurts(event, 't')),
    ("gatehouse", |event| hurts(event, 'h')),
    ("shield-wall", |event| hurts(event, 'd')),
    ("dungeon", uncovers),
];

/// What the taught move does at once, before any cascade, and then the belts' step.
fn taught(level: &Level, seed: u64) -> Option<Vec<Event>> {
    let mut events = Vec::new();
    Game::new(level, seed).act(&level.teach()?.into(), &mut events).ok()?;
    let belts = events.iter().filter(|event| matches!(event, Event::Belt { .. }));
    Some(
        events
            .iter()
            .take_while(|event| **event != Event::Phase { number: 2 })
            .chain(belts)
            .cloned()
            .collect(),
    )
}

#[test]
fn every_taught_move_shows_its_lesson_on_every_seed() {
    for (file, level) in &files::levels("journey") {
        let lesson = LESSONS.iter().find(|(of, _)| *of == &file[4..]);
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
        for thing in files::mechanics(&level) {
            assert!(!met.insert(thing.clone()) || level.teach().is_some(), "{file} brings in {thing}");
        }
    }
}
