//! What a valid level's designer would want to know.

use super::fault::listed;
use super::fields::Source;
use super::keys::Key;
use super::routes::Routes;
use super::{Fault, Level, Mode, Rules, doubts, reach};
use crate::board::CellSet;
use crate::notation::excerpt;
use crate::{Cascade, Game, Goal, Status};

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
    let routes = Routes::of(rules);
    if rules.refill {
        warn_of(&routes.unfed(), "nothing can refill these cells");
    }
    warn_of_sourceless(&source, rules);
    warn_of_idle_keys(&source, rules);
    let (stuck, sidetracked) = routes.stranded_cargo();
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
        let falls = table.as_entries().into_iter().flatten().find(|entry| entry.entry == Some("falls"));
        if row.is_big() && falls.is_some_and(|falls| falls.choice(&["false", "true"]) == Some("true")) {
            table.fault::<()>("has `falls`, but a big piece is always fixed");
        }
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

fn warn_of_idle_keys(source: &Source, rules: &Rules) {
    for (key, value, is_idle, reason) in [
        ("match", "line", rules.mode == Mode::Tap, "a tap always takes a group"),
        ("squares", "true", rules.matcher.groups, "tiles match as groups"),
        ("finale", "true", rules.goals.is_empty(), "a level with no goals cannot be won"),
    ] {
        if is_idle && source.choice(key) == Some(value) {
            source.report_on(key, Vec::new(), format!("`{key}` does nothing here, as {reason}"));
        }
    }
}

/// A queue and a spawn go by the columns of the sources, which need not be all of them.
fn warn_of_sourceless(source: &Source, rules: &Rules) {
    let has_source = |x| rules.board.layout.column_places(x).any(|at| rules.shape.sources.contains(at));
    let columns = rules.queue.iter().zip('a'..).enumerate();
    let stranded = columns.filter(|&(x, (waiting, _))| !waiting.is_empty() && !has_source(x));
    let letters: Vec<_> = stranded.map(|(_, (_, letter))| String::from(letter)).collect();
    if !letters.is_empty() {
        let message =
            format!("the `queue` never enters these columns, which have no source: {}", letters.join(" "));
        source.report_on("queue", Vec::new(), message);
    }
    for spawn in rules.spawns.iter().filter(|spawn| spawn.places.is_empty()) {
        let message = format!("the spawn of `{}` never enters, as its columns have no source", spawn.token);
        source.report_on("spawn", Vec::new(), message);
    }
}
