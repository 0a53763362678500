//! What is promised of every generated level, checked from its text.

use tilefall::{Cell, Game, Level, Mode, Piece};
use tilefall_bots::{Bot, Playtest, Policy, Report};
use tilefall_generate::{Error, Flaw, Generated, Maker, Search, Wish, generate};

fn wish(count: usize, rate: f64) -> Wish {
    Wish { count, win_rate: Some([rate; 2]), ..Wish::default() }
}

fn like(text: &str, count: usize) -> Wish {
    Wish { count, like: Some(Level::parse(text).unwrap()), ..Wish::default() }
}

fn fresh(level: &Level, bot: Policy, games: u64) -> Report {
    let playtest = Playtest::new(level, Bot::new(bot, 0xf4e5));
    playtest.report(&playtest.run(0..games), "", 0.0)
}

/// Checks what holds whatever was wished.
fn sound(generated: &Generated) -> Level {
    let (level, text) = (Level::parse(&generated.text).unwrap(), &generated.text);
    assert!((15..=35).contains(&level.moves().unwrap()), "{text}");
    assert!(level.stars().is_some() && level.intro().is_some(), "{text}");
    assert_eq!((level.name(), level.target_bot()), (Some(&*generated.name), Some(generated.bot.name())));
    let wanted = level.target_win_rate().unwrap();
    // The same standard error at any rate.
    let report = fresh(&level, generated.bot, (6_000.0 * wanted * (1.0 - wanted)) as u64);
    assert!((report.win_rate - wanted).abs() <= 0.05, "won {}\n{text}", report.win_rate);
    assert!(report.shuffles_per_game < 0.3, "{text}");
    assert!(fresh(&level, Policy::Random, 200).win_rate < 0.65 * wanted, "{text}");
    level
}

fn holes(level: &Level) -> Vec<Cell> {
    let cells =
        (0..level.height() as i8).flat_map(|y| (0..level.width() as i8).map(move |x| Cell::new(x, y)));
    cells.filter(|&cell| level.token(cell).piece == Piece::HOLE).collect()
}

#[test]
fn every_mode_has_levels_that_hold_their_rate_on_fresh_seeds() {
    for (mode, bot, rate) in [
        (Mode::Swap, Policy::Greedy, 0.9),
        (Mode::Slide, Policy::Casual, 0.15),
        (Mode::Tap, Policy::Casual, 0.5),
        (Mode::Capsule, Policy::Casual, 0.1),
    ] {
        let level = sound(&generate(&Wish { mode: Some(mode), bot: Some(bot), ..wish(1, rate) }).unwrap()[0]);
        assert_eq!((level.mode(), level.target_win_rate()), (mode, Some(rate)));
        assert_eq!(level.warnings(), []);
    }
}

#[test]
fn the_levels_are_the_same_in_whatever_order_the_attempts_end() {
    let wish = Wish { seed: 5, ..wish(2, 0.1) };
    let (mut search, maker) = (Search::new(&wish).unwrap(), Maker::new(&wish).unwrap());
    let mut begun = Vec::new();
    while let Some(latest) = {
        begun.extend(std::iter::from_fn(|| search.next_attempt()));
        begun.pop()
    } {
        search.record(latest, maker.make(latest, &|| true));
    }
    let levels = generate(&wish).unwrap();
    assert_eq!(search.found(), levels);
    assert_ne!(levels[0].intro, levels[1].intro);
}

#[test]
fn a_copy_of_an_earlier_level_is_thrown_away() {
    let level = Generated {
        name: "Twin".into(),
        intro: String::new(),
        moves: 20,
        bot: Policy::Casual,
        target_win_rate: 0.5,
        win_rate: 0.5,
        random_win_rate: 0.0,
        shuffles_per_game: 0.0,
        text: "size = '6x6'".into(),
    };
    let mut search = Search::new(&wish(2, 0.5)).unwrap();
    while let Some(attempt) = search.next_attempt() {
        search.record(attempt, Ok(level.clone()));
    }
    assert!(matches!(search.verdict(), Err(Error::NotFound { found: 1, flaw: Flaw::NearCopy, .. })));
}

#[test]
fn levels_like_another_keep_its_rules_pieces_and_goals() {
    let wish = like(
        r#"
        colours = ["red", "blue", "cyan", "white", "green"]
        specials = "gems"
        seed = 4
        seconds = 60
        target_win_rate = 0.2
        board = """
            ? ? ?  ?  ?  ? ?
            ? ? ?  ?  ?  ? ?
            ? ? ?  ?  ?  ? ?
            ? ? ?  ?  ?  ? ?
            ? ? k  k2 k  ? ?
            ? k k2 k2 k2 k ?
            ? k k2 k2 k2 k ?
        """
        points.tile = 7
        pieces.'tea "cup"' = { token = "k", look = "🍵" }
        pieces.spare = { token = "x" }
        [goals]
        'tea "cup"' = "all"
        cyan = 20
        "#,
        2,
    );
    let model = wish.like.as_ref().unwrap();
    let kinds = |level: &Level| level.goals().iter().map(|goal| goal.kind).collect::<Vec<_>>();
    let levels: Vec<_> = generate(&wish).unwrap().iter().map(sound).collect();
    for level in &levels {
        assert_eq!((level.colors(), kinds(level)), (model.colors(), kinds(model)));
        assert_eq!(level.piece_types().own(), model.piece_types().own());
        assert_eq!((level.target_win_rate(), level.seed(), level.seconds()), (Some(0.2), None, None));
        assert!(
            level.text().contains("specials = \"gems\"") && level.text().contains("points = { tile = 7 }")
        );
        assert!(
            level.width().abs_diff(7) <= 1 && level.height().abs_diff(7) <= 1 && !holes(level).is_empty()
        );
    }
    assert_ne!(Game::new(&levels[0], 0).board_rows(), Game::new(&levels[1], 0).board_rows());
}

#[test]
fn a_level_with_portals_keeps_its_shape() {
    let wish = like(
        r#"
        colors = 5
        specials = "sweets"
        goals = { jelly = "all" }
        portals = "a6-f1 b6-g1 c6-h1 d6-i1"
        board = ["????_????", "????_????", "????_????", "????_????", "????_????", "????_????"]
        jelly = [".........", ".........", ".........", ".........", "1111.1111", "2222.2222"]
        "#,
        1,
    );
    let (model, level) = (wish.like.as_ref().unwrap(), sound(&generate(&wish).unwrap()[0]));
    assert_eq!((level.shape().portals(), holes(&level)), (model.shape().portals(), holes(model)));
    assert_ne!(Game::new(&level, 0).jelly_rows(), Game::new(model, 0).jelly_rows());
}

#[test]
fn a_wish_that_cannot_be_met_says_why() {
    let tap = Level::built_in("tap");
    for (wish, error) in [
        (wish(0, 0.5), Error::BadCount),
        (wish(usize::MAX, 0.5), Error::BadCount),
        (wish(1, 0.0), Error::BadRate),
        (wish(1, f64::NAN), Error::BadRate),
        (Wish { bot: Some(Policy::Random), ..wish(1, 0.5) }, Error::RandomBot),
        (Wish { bot: Some(Policy::Expert), ..wish(1, 0.5) }, Error::SlowBot),
        (Wish { mode: Some(Mode::Swap), like: tap, ..wish(1, 0.5) }, Error::OtherMode("tap")),
        (like("size = '26x26'\ngoals = { red = 9 }", 1), Error::TooLarge(150)),
        (like("size = '12x12'\ncolors = 3\nspecials = 'sweets'", 1), Error::Runaway),
        (like("board = 'r r y r'\nrefill = 'none'\ngoals = { red = 3 }", 1), Error::Puzzle),
        (like("board = ['? ? ? ?', '? ? ? ?', 's ? ? s']", 1), Error::NoGoals),
    ] {
        assert_eq!(generate(&wish), Err(error));
    }
    let hopeless = generate(&like("size = '6x6'\ngoals = { red = 100000 }", 3));
    assert!(matches!(hopeless, Err(Error::NotFound { found: 0, wanted: 3, flaw: Flaw::TooHard, .. })));
}

#[test]
fn the_endless_path_goes_in_waves_through_every_style() {
    let land: Vec<_> = (20..30)
        .map(|index| Level::parse(&tilefall_generate::endless_level(index).unwrap()).unwrap())
        .collect();
    let rates: Vec<_> = land.iter().map(|level| fresh(level, Policy::Casual, 200).win_rate).collect();
    for (level, rate) in land.iter().zip(&rates) {
        assert!((rate - level.target_win_rate().unwrap()).abs() < 0.14, "{rate} in {}", level.text());
        assert_eq!((level.warnings().len(), level.has_finale()), (0, level.mode() != Mode::Capsule));
    }
    assert!(
        rates[0] > 0.7 && rates[3] < 0.55 && rates[4] > 0.65 && (0.15..0.4).contains(&rates[9]),
        "{rates:?}"
    );
    for mode in [Mode::Swap, Mode::Slide, Mode::Capsule, Mode::Tap] {
        assert!(land.iter().any(|level| level.mode() == mode));
    }
    assert_eq!(tilefall_generate::endless_level(20).unwrap(), land[0].text());
}
