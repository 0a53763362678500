//! The engine against the model, on random levels.

use std::collections::BTreeSet;

use tilefall::{Cascade, Cell, Event, Game, GoalKind, Piece, Rng};

use crate::model::grid::{Spot, Spots};
use crate::model::thing::Thing;
use crate::model::{Model, Shuffle};
use crate::random::{levels, pick, spot, spots};

fn cell((x, y): Spot) -> Cell {
    Cell::new(x as i8, y as i8)
}

fn shuffles(events: &[Event]) -> Vec<Shuffle> {
    let shuffle = |(index, event): (usize, &Event)| {
        let Event::Shuffled { shifts } = event else { return None };
        let dealt = events[index + 1..].iter().map_while(|event| match event {
            Event::Changed { cell, piece } if piece.is_plain() => {
                Some((spot(*cell), Thing::read(&piece.to_string())))
            }
            _ => None,
        });
        let moved = shifts.iter().map(|shift| (spot(shift.from), spot(shift.to)));
        Some(Shuffle { moved: moved.collect(), dealt: dealt.collect() })
    };
    events.iter().enumerate().filter_map(shuffle).collect()
}

fn assert_agree(game: &Game, events: &[Event], model: &Model, context: &str) {
    let mut matched = Vec::new();
    for event in events {
        match event {
            Event::Phase { .. } => matched.push(Spots::new()),
            Event::Matched { cells, .. } => {
                matched.last_mut().unwrap().extend(cells.iter().copied().map(spot))
            }
            _ => {}
        }
    }
    assert_eq!(matched, model.matched, "{context}");
    assert_eq!(game.board_rows(), model.grid.rows(), "{context}");
    for (cell, spot) in game.cells().map(|cell| (cell, spot(cell))) {
        let buried =
            model.unfound().into_iter().find(|(_, cells)| cells.contains(&spot)).map(|&(own, _)| own);
        assert_eq!(
            [game.cover(cell), game.buried(cell)].map(|piece| piece.map(|piece| piece.to_string())),
            [model.grid.get(spot).cover, buried].map(|own| own.map(|own| own.to_string())),
            "{cell} of {context}"
        );
        let jelly = model.jelly.get(&spot).copied().unwrap_or(0);
        assert_eq!(
            (game.jelly(cell), game.is_painted(cell)),
            (jelly, model.paint.contains(&spot)),
            "{cell} of {context}"
        );
    }
    let ending = serde_json::to_value(game.ending()).unwrap();
    assert_eq!(
        (game.score(), ending.as_str(), game.moves_left()),
        (model.score, model.ending, model.moves_left()),
        "{context}"
    );
    let name = |kind| game.level().goal_name(kind);
    for kind in game.level().goal_kinds().filter(|&kind| kind != GoalKind::Score) {
        let expected = model.collected.get(name(kind)).copied().unwrap_or(0);
        assert_eq!(game.collected(kind), expected, "{kind:?} of {context}");
    }
    for &goal in game.level().goals() {
        assert_eq!(game.left(goal), model.left(name(goal.kind), goal.amount), "{goal:?} of {context}");
    }
    let (mut listed, mut legal): (Vec<_>, _) =
        (game.legal_moves().iter().copied().map(spots).collect(), model.legal());
    listed.sort();
    legal.sort();
    assert_eq!(listed, legal, "{context}");
}

/// What an event shows to have been tested: its type, and the kind of piece that it concerns.
fn subject(event: &Event) -> String {
    let json = serde_json::to_value(event).unwrap();
    let piece = json["piece"].as_str().and_then(|piece| piece.parse::<Piece>().ok());
    let detail =
        piece.map(|piece| format!("{:?}", piece.kind())).or(json["status"].as_str().map(str::to_owned));
    format!("{} {}", json["type"].as_str().unwrap(), detail.unwrap_or_default()).trim().to_owned()
}

#[test]
fn the_engine_plays_as_the_model_does() {
    let (mut seen, mut used) = (BTreeSet::new(), BTreeSet::new());
    for (design, level, seed) in levels(0, 2000) {
        let (dealt, _) = Cascade::deal(&level, seed);
        let (mut events, mut rng) = (Vec::new(), Rng::new(seed));
        let mut game = Game::open(&level, seed, &mut events);
        let mut model = Model::new(&design, seed, |spot| dealt.piece(cell(spot)).to_string().remove(0));
        let mut context = format!("seed {seed} of\n{}\nafter", level.text());
        model.shuffles = shuffles(&events);
        model.open();
        assert_agree(&game, &events, &model, &context);
        while game.moves_made() < 10 && !game.legal_moves().is_empty() {
            let played = pick(&mut rng, game.legal_moves());
            context += &format!(" {played}");
            events.clear();
            game.act(&played.into(), &mut events).expect(&context);
            model.shuffles = shuffles(&events);
            model.play(spot(played.from), spot(played.to));
            assert_agree(&game, &events, &model, &context);
            seen.extend(events.iter().take(40).map(subject));
        }
        used.extend(model.used.into_iter().chain(model.ending));
    }
    let properties = "color stops_lines opened_by falls bursts counts size leaves grows makes countdown every at chance \
        exits prism_beside gravity portals sources belts finale won moves stuck full \
        rocket+rocket bomb+rocket bomb+bomb dart+dart dart+other prism+power-up";
    let darts = ["a dart at a goal", "a dart at an obstacle", "a dart at a tile"];
    let cases = [
        "a cover falls",
        "a new countdown",
        "streams that join",
        "a barred slip",
        "a slip that would circle",
    ];
    for expected in properties.split(' ').chain(cases).chain(darts) {
        assert!(used.contains(expected), "no game used `{expected}`");
    }
    let fired =
        "RowStripe ColumnStripe Wrapped Flame Star Nova Prism RowRocket ColumnRocket Bomb Dart".split(' ');
    let specials = fired.flat_map(|kind| [format!("fired {kind}"), format!("made {kind}")]);
    let others = "removed Virus, removed Stone, removed Moss, removed Crate(1), removed Half(Up), damaged Tile, \
        damaged Crate(4), changed Wrapped, jelly, delivered, grew, cover, painted, spread, shuffled, bonus, ended won, ended lost";
    for expected in specials.chain(others.split(", ").map(str::to_owned)) {
        assert!(seen.contains(&expected), "no game had an event `{expected}`");
    }
}
