//! The journey's first level, as the reader makes it. It is a newcomer's first game, and having it ready keeps the
//! reader, a quarter of the page's code, out of the first download.

use std::sync::OnceLock;

use super::{Mode, Notes, Points, Rules, Specials, Speed};
use crate::board::Board;
use crate::board::matching::Matcher;
use crate::moves::swap::swaps_by_place;
use crate::shape::{Fences, Plan};
use crate::{Cell, Color, Goal, GoalKind, Kind, Move, Piece, PieceTypes, deal};

pub(super) const TEXT: &str = include_str!("../../levels/first.toml");
const ROWS: [&[u8; 7]; 7] =
    [b"_??_??_", b"???????", b"???r???", b"?yrbrg?", b"_?????_", b"__???__", b"___?___"];

pub(super) fn level() -> (Rules, Notes) {
    let notes = Notes {
        text: TEXT.to_owned(),
        name: Some("Sweetheart".to_owned()),
        intro: Some("Swap two neighbours to line up three alike. Collect the reds!".to_owned()),
        teach: Some(Move::new(Cell::new(3, 2), Cell::new(3, 3))),
        target_win_rate: Some(0.995),
        target_bot: Some("casual"),
    };
    (rules(), notes)
}

fn rules() -> Rules {
    let matcher = Matcher { run: 3, groups: false, squares: false, by_itself: true };
    let (types, palette) = (PieceTypes::default(), Color::ALL[..4].to_vec());
    let mut board = Board::new(7, 7, matcher.run, &types);
    let (layout, mut cells, mut dealt) = (board.layout, board.layout.empty_set(), board.layout.empty_set());
    for (cell, at) in layout.grid() {
        let letter = char::from(ROWS[cell.y as usize][cell.x as usize]);
        match palette.iter().find(|color| color.letter() == letter) {
            _ if letter == '_' => continue,
            Some(&color) => board.set(at, Piece::new(Kind::Tile, color)),
            None => {
                board.set(at, Piece::TILE);
                board.colors[at] = 0;
                dealt.insert(at);
            }
        }
        cells.insert(at);
    }
    let plan = Plan {
        gravity: Vec::new(),
        portals: Vec::new(),
        sources: None,
        fences: Fences::none(layout),
        belts: Vec::new(),
        has_columns: true,
    };
    let (shape, _) = plan.compile(&board, |_| false);
    let mut rules = Rules {
        version: 2,
        mode: Mode::Swap,
        matcher,
        specials: Specials::None,
        prism_beside: false,
        finale: true,
        has_aftermath: true,
        has_plain_phases: true,
        refill: true,
        diagonal: true,
        shuffles: true,
        moves: Some(16),
        seconds: None,
        goals: vec![Goal { kind: GoalKind::Color(Color::Red), amount: Some(18) }],
        points: Points { tile: 20, special: 100, layer: 100, cargo: 1000, spare_move: 500 },
        stars: Some([2700, 5400, 9500]),
        seeds: Vec::new(),
        swaps: swaps_by_place(layout),
        odds: palette.clone(),
        palette,
        big: Vec::new(),
        buried: None,
        has_covers: false,
        dealt: dealt.iter().collect(),
        deal_needs_move: true,
        deal_unevenness: 0,
        cells,
        exits: shape.ends,
        ways_out: OnceLock::new(),
        sites: OnceLock::new(),
        queue: Vec::new(),
        spawns: Vec::new(),
        inlets: Vec::new(),
        entrances: shape.sources.iter().collect(),
        shape,
        virus_level: None,
        speed: Speed::Medium,
        bottle_seed: None,
        capsules: None,
        board,
        types,
    };
    (rules.board, rules.deal_unevenness) = deal::prove(&rules).expect("four colours can be dealt");
    rules
}
