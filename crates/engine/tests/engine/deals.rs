//! Deals and shuffles: against a search of every colouring where the board is small, and on hard large ones.

use std::collections::BTreeSet;

use tilefall::{Action, Cascade, Game, GoalKind, Level, Rng, Status};

use crate::model::grid::{Grid, Spot};
use crate::model::thing::Thing;
use crate::random::{Design, pick};

fn undealt(design: &Design) -> Vec<Spot> {
    design.board.find(|thing| thing.base == '?')
}

/// The sum of the squares of the dealt colours' counts, which is least when they are most even.
fn unevenness(design: &Design, grid: &Grid) -> usize {
    let spots = undealt(design);
    let count = |&color: &char| spots.iter().filter(|&&spot| grid.get(spot).base == color).count();
    assert_eq!(design.colors.iter().map(count).sum::<usize>(), spots.len());
    design.colors.iter().map(|color| count(color).pow(2)).sum()
}

fn is_playable(design: &Design, grid: &Grid) -> bool {
    grid.matches(design.matching()).is_empty() && !design.moves_on(grid).is_empty()
}

fn dealt(level: &Level, seed: u64) -> Grid {
    Grid::read(&Cascade::deal(level, seed).0.board_rows())
}

/// A still board with no match drawn, and so few `?` that every colouring can be tried.
fn small(rng: &mut Rng) -> Option<Design> {
    let (width, height) =
        pick(rng, &[(4, 1), (7, 1), (1, 6), (2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4)]);
    let mut design = Design::plain(pick(rng, &["swap", "slide"]), width, height, pick(rng, &[3, 3, 4]));
    (design.run, design.groups, design.diagonal) = (pick(rng, &[3, 3, 3, 4]), rng.below(3) == 0, false);
    let room = 1 + rng.below(9 - design.colors.len());
    while undealt(&design).len() > room {
        let token =
            pick(rng, &["r", "r", "r", "y", "y", "b", "b", "c", "r!", "y=", "_", "#", "s", "?!", "?-"]);
        design.board.set(pick(rng, &undealt(&design)), Thing::read(token));
    }
    design.board.matches(design.matching()).is_empty().then_some(design)
}

fn colorings(design: &Design) -> impl Iterator<Item = Grid> {
    let (spots, colors) = (undealt(design), design.colors.len());
    (0..colors.pow(spots.len() as u32)).map(move |mut number| {
        let mut grid = design.board.clone();
        for &spot in &spots {
            grid.set(spot, Thing { base: design.colors[number % colors], ..grid.get(spot) });
            number /= colors;
        }
        grid
    })
}

/// Asserts that a shuffle finds an arrangement of the same tiles, on a board that shows one to exist.
fn assert_rearranges(design: &Design, level: &Level) {
    let mut game = Game::new(level, 1);
    let before = Grid::read(&game.board_rows());
    assert_eq!(game.act(&Action::Shuffle, &mut ()), Ok(()), "{}", level.text());
    let (after, cells) = (Grid::read(&game.board_rows()), before.cells());
    assert_eq!(before.census(&cells), after.census(&cells), "{}", level.text());
    assert!(after.matches(design.matching()).is_empty() && !game.legal_moves().is_empty());
}

#[test]
fn a_small_board_is_dealt_as_evenly_as_can_be_and_refused_only_if_it_has_no_deal() {
    let (mut accepted, mut refused) = (0, 0);
    for design in (0..1500).filter_map(|seed| small(&mut Rng::new(seed))) {
        let mut grids: Vec<_> = colorings(&design).collect();
        grids.sort_by_cached_key(|grid| unevenness(&design, grid));
        let (best, text) = (grids.iter().find(|grid| is_playable(&design, grid)), design.text());
        let Ok(level) = Level::parse(&text) else {
            assert_eq!(best, None, "{text}");
            refused += 1;
            continue;
        };
        accepted += 1;
        for grid in (0..5).map(|seed| dealt(&level, seed)) {
            assert!(is_playable(&design, &grid), "{text}");
            assert_eq!(unevenness(&design, &grid), unevenness(&design, best.unwrap()), "{text}");
        }
        assert_rearranges(&design, &level);
    }
    assert!(accepted > 300 && refused > 300, "{accepted} accepted and {refused} refused");
}

fn hard_boards() -> impl Iterator<Item = Design> {
    let shapes = [
        (26, 26, 3, 3),
        (26, 26, 3, 8),
        (26, 26, 8, 8),
        (8, 8, 7, 3),
        (9, 9, 3, 8),
        (26, 1, 3, 4),
        (1, 26, 5, 3),
    ];
    let styles = [("swap", false), ("swap", true), ("slide", false), ("slide", true)];
    shapes.into_iter().flat_map(move |(width, height, colors, run)| {
        styles.map(|(mode, groups)| Design { run, groups, ..Design::plain(mode, width, height, colors) })
    })
}

#[test]
fn hard_boards_are_dealt_evenly_and_differently_for_each_seed() {
    for design in hard_boards() {
        let level = Level::parse(&design.text()).unwrap();
        let games: Vec<_> = (0..3).map(|seed| Game::new(&level, seed)).collect();
        for game in &games {
            let counts = Grid::read(&game.board_rows()).census(&undealt(&design));
            let spread = counts.values().max().unwrap() - counts.values().min().unwrap();
            assert!(counts.len() == design.colors.len() && spread <= 1, "{game}");
            assert_eq!((game.score(), game.shuffles(), game.status()), (0, 0, Status::Playing), "{game}");
        }
        assert_eq!(games.iter().map(Game::board_rows).collect::<BTreeSet<_>>().len(), games.len());
        assert_rearranges(&design, &level);
    }
}

#[test]
fn a_board_drawn_in_part_from_a_deal_is_never_refused() {
    let mut rng = Rng::new(0);
    for mut design in hard_boards() {
        let whole = dealt(&Level::parse(&design.text()).unwrap(), 0);
        let percent = pick(&mut rng, &[30, 50, 70]);
        for spot in whole.cells().into_iter().filter(|_| rng.below(100) < percent) {
            design.board.set(spot, whole.get(spot));
        }
        let game = Game::new(&Level::parse(&design.text()).unwrap(), 1);
        assert_eq!((game.score(), game.shuffles(), game.status()), (0, 0, Status::Playing), "{game}");
    }
}

#[test]
fn a_group_is_planted_where_only_one_way_fits() {
    for text in ["board = '? ? ? r'", "size = '9x1'\nrun = 8"] {
        let level = Level::parse(&format!("match = 'group'\ncolors = 3\n{text}")).unwrap();
        assert!((0..20).all(|seed| !Game::new(&level, seed).legal_moves().is_empty()));
    }
}

#[test]
fn random_classic_play_has_the_known_averages() {
    let (level, mut rng, games) = (Level::built_in("classic").unwrap(), Rng::new(0), 40_000);
    let [mut moves, mut legal, mut phases, mut tiles] = [0.0; 4];
    for seed in 0..games {
        let mut game = Game::new(&level, seed);
        while !game.legal_moves().is_empty() {
            legal += game.legal_moves().len() as f64;
            let action = pick(&mut rng, game.legal_moves()).into();
            let mut cascade = Cascade::begin(&mut game, &action, &[], &mut ()).unwrap();
            while cascade.clear(&mut game, &[], &mut ()) {
                Cascade::settle(&mut game, &[], &mut ());
                phases += 1.0;
            }
            Cascade::finish(&mut game, &[cascade], &mut ());
        }
        moves += f64::from(game.moves_made());
        tiles += game.collected(GoalKind::Tiles) as f64;
    }
    let found = [legal / moves, phases / moves, tiles / moves, moves / games as f64];
    for (found, known) in found.into_iter().zip([5.84, 1.29, 4.11, 69.6]) {
        assert!((found / known - 1.0).abs() < 0.01, "{found} is not {known}");
    }
}
