//! What a valid level's designer would want to know.

use super::fields::Source;
use super::keys::Key;
use super::{Fault, Level, Mode, Rules, Specials, reach};
use crate::board::CellSet;
use crate::{Cascade, Cell, Game, Goal, GoalKind, Piece, Status};

/// Seeds tried for what depends on the deal.
const SAMPLE_SEEDS: u64 = 8;

pub(super) fn find(level: &Level) -> Vec<Fault> {
    let Ok(source) = Source::parse(level.text()) else { return Vec::new() };
    let rules = level.rules();
    let warn_of = |cells: &CellSet, message: &str| {
        let cells = rules.board.layout.cells_of(cells);
        if !cells.is_empty() {
            source.report_on("board", cells.clone(), format!("{message}: {}", listed(&cells)));
        }
    };
    if rules.refill {
        warn_of(&unfed(rules), "nothing can refill these cells");
    }
    let (stuck, sidetracked) = stranded_cargo(rules);
    warn_of(&stuck, "cargo cannot get out, as no way leads to an exit");
    warn_of(&sidetracked, "cargo cannot get out by falling, and must first be moved aside");

    let (mut dealt, _) = Cascade::deal(level, 0);
    Cascade::settle(&mut dealt, &[], &mut ());
    let mut drawn = rules.board.clone();
    rules.dealt.iter().for_each(|&at| drawn.colors[at] = 0);
    let is_all_drawn = rules.dealt.is_empty() && dealt.state.supply.drawn.iter().all(|&count| count == 0);
    warn_of(
        &rules.matcher.find(if is_all_drawn { &dealt.state.board } else { &drawn }),
        "the board opens matched",
    );

    let games: Vec<_> = (0..SAMPLE_SEEDS).map(|seed| Game::new(level, seed)).collect();
    if let Some(status) =
        [Status::Won, Status::Lost].into_iter().find(|&end| games.iter().all(|game| game.status() == end))
    {
        source.report_on("board", Vec::new(), format!("the game is {} before the first move", status.name()));
    }
    if let Some((teach, Err(why))) =
        level.teach().and_then(|m| games.iter().map(|game| (m, game.preview(m))).find(|(_, r)| r.is_err()))
    {
        source.report_on(
            "teach",
            vec![teach.from, teach.to],
            format!("the `teach` move {teach} is not always legal: {why}"),
        );
    }
    for (&goal, problem) in rules.goals.iter().filter_map(|goal| Some((goal, doubt(rules, &dealt, *goal)?))) {
        source.report_on("goals", Vec::new(), format!("the goal `{}` {problem}", goal.kind.name()));
    }
    for &goal in &rules.goals {
        let stranded = reach::out_of_reach(rules, goal, dealt.left(Goal { amount: None, ..goal }));
        warn_of(
            &stranded,
            &format!("the goal `{}` cannot be met, as no match can reach these cells", goal.kind.name()),
        );
    }
    for entry in source.get("meta").and_then(|meta| meta.as_entries()).unwrap_or_default() {
        if entry.entry.is_some_and(|key| Key::named(key).is_some() && key != "name") {
            entry.fault::<()>(
                "is not read, because it stands below [meta]; move it above if it is meant for the level",
            );
        }
    }
    source.into_faults().0
}

fn listed(cells: &[Cell]) -> String {
    const SHOWN: usize = 12;
    let names = cells.iter().take(SHOWN).map(Cell::to_string).collect::<Vec<_>>().join(" ");
    if cells.len() > SHOWN { format!("{names} and {} more", cells.len() - SHOWN) } else { names }
}

/// The places that a piece on `at` could fall to next, once all but walls is out of the way.
fn falls_from(rules: &Rules, at: usize) -> impl Iterator<Item = usize> {
    let (board, layout) = (&rules.board, &rules.board.layout);
    let is_open = |&at: &usize| !matches!(board.get(at), Piece::HOLE | Piece::WALL);
    let column = |at| layout.column_places(layout.column(at));
    let is_sheltered = move |&at: &usize| {
        rules.diagonal && (at..column(at).end).any(|above| board.get(above) == Piece::WALL)
    };
    let below = (column(at).start..at).rev().find(|&below| board.get(below) != Piece::HOLE).filter(is_open);
    below.into_iter().chain(
        [at - 1 - layout.stride, at - 1 + layout.stride].into_iter().filter(is_open).filter(is_sheltered),
    )
}

fn flood<I: Iterator<Item = usize>>(
    rules: &Rules,
    mut waiting: Vec<usize>,
    next: impl Fn(usize) -> I,
) -> CellSet {
    let mut reached = rules.board.layout.empty_set();
    while let Some(at) = waiting.pop() {
        if !reached.contains(at) {
            reached.insert(at);
            waiting.extend(next(at));
        }
    }
    reached
}

/// The top cell of a column, unless it is a wall.
fn inlet(rules: &Rules, x: usize) -> Option<usize> {
    let top = rules.board.layout.column_places(x).rfind(|&at| rules.cells.contains(at));
    top.filter(|&at| rules.board.get(at) != Piece::WALL)
}

fn unfed(rules: &Rules) -> CellSet {
    let inlets = (0..rules.board.layout.width).filter_map(|x| inlet(rules, x)).collect();
    let mut unfed = rules.cells;
    unfed.subtract(&flood(rules, inlets, |at| falls_from(rules, at)));
    unfed.subtract(&rules.board.holding(Piece::WALL));
    unfed
}

/// Where cargo is drawn, and the top cell of each column that it may enter.
fn cargo_starts(rules: &Rules) -> CellSet {
    let mut starts = rules.board.holding(Piece::CARGO);
    for x in 0..rules.board.layout.width {
        let spawned =
            rules.spawns.iter().filter(|spawn| spawn.columns >> x & 1 != 0).map(|spawn| &spawn.token);
        let mut entering = rules.queue.get(x).into_iter().flatten().chain(spawned);
        if let Some(top) = inlet(rules, x).filter(|_| entering.any(|token| token.piece == Piece::CARGO)) {
            starts.insert(top);
        }
    }
    starts
}

/// Cargo with no way out at all, and cargo with none by falling alone.
fn stranded_cargo(rules: &Rules) -> (CellSet, CellSet) {
    let (board, layout) = (&rules.board, &rules.board.layout);
    let moved_to = |at: usize| -> Vec<usize> {
        if rules.mode == Mode::Swap {
            return layout
                .beside(at)
                .into_iter()
                .filter(|&to| !matches!(board.get(to), Piece::HOLE | Piece::WALL))
                .collect();
        }
        let row = rules.cells.iter().filter(|&other| layout.rank(other).0 == layout.rank(at).0);
        Some(row.collect::<Vec<_>>())
            .filter(|row| row.iter().all(|&at| board.get(at) != Piece::WALL))
            .unwrap_or_default()
    };
    let ways: Vec<_> = (0..board.colors.len())
        .map(|at| if rules.cells.contains(at) { moved_to(at) } else { Vec::new() })
        .collect();
    let (mut stuck, mut sidetracked) = (layout.empty_set(), layout.empty_set());
    for at in cargo_starts(rules).iter() {
        if !flood(rules, vec![at], |at| falls_from(rules, at)).meets(&rules.exits) {
            let reached = flood(rules, vec![at], |at| falls_from(rules, at).chain(ways[at].iter().copied()));
            if reached.meets(&rules.exits) { sidetracked.insert(at) } else { stuck.insert(at) }
        }
    }
    (stuck, sidetracked)
}

fn doubt(rules: &Rules, dealt: &Game, goal: Goal) -> Option<String> {
    let spawns_for_ever =
        rules.spawns.iter().any(|spawn| spawn.total.is_none() && goal.kind.amount_in(spawn.token.piece) > 0);
    let is_random = |color| rules.palette.contains(&color) && (rules.refill || rules.mode == Mode::Capsule);
    let is_endless = match goal.kind {
        GoalKind::Special if rules.specials == Specials::None => {
            return Some("counts specials made, but `specials` is \"none\"".to_owned());
        }
        GoalKind::Color(color) => is_random(color) || !rules.dealt.is_empty(),
        GoalKind::Tiles => rules.refill || rules.mode == Mode::Capsule,
        GoalKind::Score | GoalKind::Special | GoalKind::Moss => true,
        _ => spawns_for_ever,
    };
    let held = dealt.left(Goal { amount: None, ..goal });
    match goal.amount {
        Some(0) => Some("is 0, so it is met from the start".to_owned()),
        Some(amount) if !is_endless && amount > held => {
            Some(format!("asks for {amount}, but the level holds only {held}"))
        }
        None if spawns_for_ever || rules.refill && goal.kind == GoalKind::Tiles => {
            Some("is \"all\", but more keep entering".to_owned())
        }
        _ => None,
    }
}
