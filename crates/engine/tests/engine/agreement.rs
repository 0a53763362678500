//! The engine against the model, on random levels.

use std::collections::BTreeSet;

use tilefall::{Cascade, Event, Game, GoalKind, Piece, Rng, Tracker};

use crate::model::Model;
use crate::model::grid::{Grid, Spots, Thing};
use crate::random::{jelly_rows, levels, pick, spot, spots};

/// The board after each shuffle among the events.
fn shuffled_boards(before: &Game, events: &[Event]) -> Vec<Grid> {
    let (mut tracker, mut boards, mut is_shuffling) = (Tracker::new(before), Vec::new(), false);
    for event in events {
        tracker.apply(event);
        is_shuffling &= matches!(event, Event::Changed { .. });
        if is_shuffling {
            boards.pop();
        }
        is_shuffling |= matches!(event, Event::Shuffled { .. });
        if is_shuffling {
            let mut board = Grid::read(&before.board_rows());
            before
                .cells()
                .for_each(|cell| board.set(spot(cell), Thing::read(&tracker.piece(cell).to_string())));
            boards.push(board);
        }
    }
    boards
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
    assert_eq!(game.jelly_rows(), jelly_rows(&model.jelly, model.grid.size()), "{context}");
    assert_eq!(
        (game.score(), game.status().name(), game.moves_left()),
        (model.score, model.status, model.moves_left()),
        "{context}"
    );
    for kind in GoalKind::all().filter(|&kind| kind != GoalKind::Score) {
        let expected = model.collected.get(kind.name()).copied().unwrap_or(0);
        assert_eq!(game.collected(kind), expected, "{kind:?} of {context}");
    }
    for &goal in game.level().goals() {
        assert_eq!(game.left(goal), model.left(goal.kind.name(), goal.amount), "{goal:?} of {context}");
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
    let mut seen = BTreeSet::new();
    for (design, level, seed) in levels(0, 1200) {
        let (dealt, _) = Cascade::deal(&level, seed);
        let (mut events, mut rng) = (Vec::new(), Rng::new(seed));
        let mut game = Game::open(&level, seed, &mut events);
        let mut model = Model::new(&design, seed, Grid::read(&dealt.board_rows()));
        let mut context = format!("seed {seed} of\n{}\nafter", level.text());
        model.shuffles = shuffled_boards(&dealt, &events);
        model.open();
        assert_agree(&game, &events, &model, &context);
        while game.moves_made() < 10 && !game.legal_moves().is_empty() {
            let (before, played) = (game.clone(), pick(&mut rng, game.legal_moves()));
            context += &format!(" {played}");
            events.clear();
            game.act(&played.into(), &mut events).expect(&context);
            model.shuffles = shuffled_boards(&before, &events);
            model.play(spot(played.from), spot(played.to));
            assert_agree(&game, &events, &model, &context);
            seen.extend(events.iter().take(40).map(subject));
        }
    }
    let fired = "RowStripe ColumnStripe Wrapped Flame Star Nova Prism".split(' ');
    let specials = fired.flat_map(|kind| [format!("fired {kind}"), format!("made {kind}")]);
    let others = "removed Virus, removed Stone, removed Moss, removed Crate(1), removed Half(Up), damaged Tile, \
        damaged Crate(4), changed Wrapped, jelly, delivered, grew, shuffled, bonus, ended won, ended lost";
    for expected in specials.chain(others.split(", ").map(str::to_owned)) {
        assert!(seen.contains(&expected), "no game had an event `{expected}`");
    }
}
