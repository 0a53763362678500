//! What a valid level's designer would want to know.

use super::fields::Source;
use super::keys::Key;
use super::{Fault, Level, Mode, Rules, doubts, reach};
use crate::board::CellSet;
use crate::notation::excerpt;
use crate::{Cascade, Cell, Game, Goal, Piece, Status};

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
    for &goal in &rules.goals {
        let name = excerpt(level.goal_name(goal.kind));
        if let Some(problem) = doubts::of_goal(rules, &dealt, goal) {
            source.report_on("goals", Vec::new(), format!("the goal `{name}` {problem}"));
        }
        let stranded = reach::out_of_reach(rules, goal, dealt.left(Goal { amount: None, ..goal }));
        warn_of(&stranded, &format!("the goal `{name}` cannot be met, as no match can reach these cells"));
    }
    let tables = source.get("pieces").and_then(|pieces| pieces.as_entries()).unwrap_or_default();
    for (table, row) in tables.into_iter().zip(rules.types.own()) {
        doubts::of_piece(rules, &dealt, row).and_then(|problem| table.fault::<()>(problem));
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

/// Whether a piece could ever stand on `at`.
fn is_open(rules: &Rules, at: usize) -> bool {
    rules.cells.contains(at) && !rules.is_walled(&rules.board, at)
}

/// The places that a piece on `at` could fall to next, once all but walls is out of the way.
fn falls_from(rules: &Rules, at: usize) -> impl Iterator<Item = usize> {
    let (board, layout) = (&rules.board, &rules.board.layout);
    let is_open = move |&at: &usize| is_open(rules, at);
    let column = |at| layout.column_places(layout.column(at));
    let is_sheltered =
        move |&at: &usize| rules.diagonal && (at..column(at).end).any(|above| rules.is_walled(board, above));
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
    top.filter(|&at| is_open(rules, at))
}

fn unfed(rules: &Rules) -> CellSet {
    let inlets =
        (0..rules.board.layout.width).filter_map(|x| inlet(rules, x)).chain(rules.inlets.clone()).collect();
    let mut unfed = rules.cells.filtered(|at| is_open(rules, at));
    unfed.subtract(&flood(rules, inlets, |at| falls_from(rules, at)));
    unfed
}

/// Where cargo is drawn or left, and each cell at which it may enter.
fn cargo_starts(rules: &Rules) -> CellSet {
    let leaves_cargo = |piece| rules.types.left_by(piece).any(|left| left.piece == Piece::CARGO);
    let mut starts =
        rules.cells.filtered(|at| rules.board.get(at) == Piece::CARGO || leaves_cargo(rules.board.get(at)));
    for spawn in rules.spawns.iter().filter(|spawn| spawn.token.piece == Piece::CARGO) {
        spawn.inlets.iter().for_each(|&at| starts.insert(at));
    }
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
            return layout.beside(at).into_iter().filter(|&to| is_open(rules, to)).collect();
        }
        let row = rules.cells.iter().filter(|&other| layout.rank(other).0 == layout.rank(at).0);
        Some(row.collect::<Vec<_>>())
            .filter(|row| row.iter().all(|&at| is_open(rules, at)))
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
