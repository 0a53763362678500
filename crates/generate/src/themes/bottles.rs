//! Themes for capsules. A bottle has no outline and no obstacles, so the viruses are the picture.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tilefall::{Cell, Mode};

use super::Theme;
use crate::draw::Figure::{Banks, Mound, Vee};
use crate::draw::{Layer, Region, Sketch, Spot, beside};

const CAPSULES: &[Mode] = &[Mode::Capsule];

pub const THEMES: &[Theme] = &[
    Theme {
        words: &["Stacked", "Layered", "Chemist's"],
        intro: "The viruses lie on shelves. Lines count sideways too.",
        modes: CAPSULES,
        draw: |s| stamp(s, &[&[(0, 0), (1, 0)], &[(0, 0), (1, 0), (2, 0)]], |_| true),
    },
    Theme {
        words: &["Tall", "Pillar", "Standing"],
        intro: "The viruses stand in posts. Work down each from its top.",
        modes: CAPSULES,
        draw: |s| stamp(s, &[&[(0, 0), (0, 1)], &[(0, 0), (0, 1), (0, 2)]], |_| true),
    },
    Theme {
        words: &["Slanting", "Stepped", "Zigzag"],
        intro: "The viruses climb in steps, and what is left of a capsule drops to the next.",
        modes: CAPSULES,
        draw: |s| {
            stamp(s, &[&[(0, 0), (1, 1)], &[(0, 0), (1, 1), (2, 2)], &[(0, 2), (1, 1), (2, 0)]], |_| true)
        },
    },
    Theme {
        words: &["Starry", "Fizzy", "Sparkling"],
        intro: "Each virus hangs alone. Mind what your spare halves fall on.",
        modes: CAPSULES,
        draw: |s| stamp(s, &[&[(0, 0)]], |at| (at.side + at.floor) % 2 == 0),
    },
    Theme {
        words: &["Crusted", "Narrow", "Bitter"],
        intro: "The viruses cling to the glass. Use the middle for the halves that do not fit.",
        modes: CAPSULES,
        draw: |s| {
            stamp(s, &[&[(0, 0), (0, 1)], &[(0, 0), (1, 0), (0, 1)], &[(0, 0), (1, 0)]], |at| at.side < 2)
        },
    },
    Theme {
        words: &["Lumpy", "Clotted", "Curdled"],
        intro: "The viruses huddle in clumps. Peel each from the outside.",
        modes: CAPSULES,
        draw: |s| stamp(s, &[&[(0, 0), (1, 0), (0, 1), (1, 1)], &[(0, 0), (1, 0), (1, 1)]], |_| true),
    },
    Theme {
        words: &["Settled", "Heaped", "Thick"],
        intro: "The viruses lie in a heap. Each one that goes bares the next.",
        modes: CAPSULES,
        draw: |s| {
            let viruses = s.figure(&[Mound, Banks, Vee], wanted(s))?;
            infect(s, &viruses, &Region::new())
        },
    },
    Theme {
        words: &["Dusty", "Cloudy", "Stale"],
        intro: "Old halves lie on the viruses. Match them away, or build on them.",
        modes: CAPSULES,
        draw: |s| {
            let viruses = scatter(s, &[&[(0, 0), (1, 0)], &[(0, 0)]], |at| at.floor < 4)?;
            let dust = &viruses.iter().map(|cell| cell.offset(0, -1)).collect() - &viruses;
            infect(s, &viruses, &dust)
        },
    },
];

/// Cells as steps to the right and up.
type Motif = &'static [(i8, i8)];

fn wanted(s: &Sketch) -> RangeInclusive<usize> {
    s.by([6..=8, 9..=11, 12..=15, 16..=20])
}

fn stamp(s: &mut Sketch, motifs: &[Motif], is_allowed: fn(Spot) -> bool) -> Option<()> {
    let viruses = scatter(s, motifs, is_allowed)?;
    infect(s, &viruses, &Region::new())
}

/// Mirrored pairs of motifs, which do not touch the other pairs, in the lower half of the bottle.
fn scatter(s: &mut Sketch, motifs: &[Motif], is_allowed: fn(Spot) -> bool) -> Option<Region> {
    let (frame, wanted, mut viruses) = (s.design.frame, wanted(s), Region::new());
    let mut room = s.bare_where(|at| at.floor < at.top && is_allowed(at));
    for corner in s.dice.shuffled(room.clone()) {
        let left: Region = s.dice.pick(motifs).iter().map(|&(right, up)| corner.offset(right, -up)).collect();
        let pair: Region = left.iter().flat_map(|&cell| [cell, frame.mirror(cell)]).collect();
        let is_left = left.iter().all(|&cell| cell.x <= frame.mirror(cell).x);
        if is_left && pair.is_subset(&room) && viruses.len() + pair.len() <= *wanted.end() {
            room = &(&room - &pair) - &s.around(&pair);
            viruses.extend(pair);
        }
    }
    wanted.contains(&viruses.len()).then_some(viruses)
}

/// Colours viruses and loose tiles alike on both sides, often in twos, which are easier, and never in threes.
fn infect(s: &mut Sketch, viruses: &Region, tiles: &Region) -> Option<()> {
    let (frame, mut colors) = (s.design.frame, BTreeMap::<Cell, char>::new());
    for cell in (viruses | tiles).into_iter().filter(|&cell| cell.x <= frame.mirror(cell).x) {
        let mut choices = s.dice.shuffled(['r', 'y', 'b']);
        choices.sort_by_key(|choice| colors.values().filter(|&color| color == choice).count());
        if s.dice.flip() || s.weight == 0 {
            choices.splice(..0, beside(cell).find_map(|next| colors.get(&next).copied()));
        }
        let with =
            |color| colors.clone().into_iter().chain([(cell, color), (frame.mirror(cell), color)]).collect();
        colors = choices.into_iter().map(with).find(|colors| !has_three_in_line(colors))?;
    }
    for (cell, color) in colors {
        s.write(Layer::Board, cell, format!("{color}{}", if viruses.contains(&cell) { "=" } else { "" }));
    }
    s.collect("virus", "\"all\"");
    Some(())
}

fn has_three_in_line(colors: &BTreeMap<Cell, char>) -> bool {
    colors.iter().any(|(cell, color)| {
        let goes_on = |dx: i8, dy: i8| {
            (1..3).all(|step: i8| colors.get(&cell.offset(step * dx, step * dy)) == Some(color))
        };
        goes_on(1, 0) || goes_on(0, 1)
    })
}
