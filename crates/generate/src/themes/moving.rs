//! Themes of the way that things move: cargo, portals, belts, fences and gravity.

use tilefall::Cell;

use super::{ANY, NO_SLIDES, SLIDES, SWAPS, Theme};
use crate::draw::Figure::{Band, Bed, Diamond, Floor, Mound, Roof, Sides, Square, Vee};
use crate::draw::stuff::*;
use crate::draw::{Frame, Layer, Region, Sketch, Spot, beside};

pub const THEMES: &[Theme] = &[
    Theme {
        words: &["Harbour", "Sunken", "Sailor's"],
        intro: "Break through the crates, and bring the cargo down.",
        modes: NO_SLIDES,
        draw: |s| {
            load(s)?;
            let deck = s.figure(&[Band, Vee, Roof, Mound, Floor], 7..=18)?;
            s.pile(CRATE, &deck, s.by([(1, 1), (1, 1), (1, 2), (2, 3)]));
            s.clear(&[CARGO, CRATE]);
            Some(())
        },
    },
    Theme {
        words: &["Delivery", "Market", "Caravan"],
        intro: "Cargo jams its column. Crumble the biscuits under it to bring it down.",
        modes: SLIDES,
        draw: |s| {
            load(s)?;
            let heap = s.figure(&[Mound, Floor, Bed], 9..=18)?;
            s.pile(BISCUIT, &heap, s.by([(1, 1), (1, 2), (2, 2), (2, 3)]));
            s.clear(&[CARGO, BISCUIT]);
            Some(())
        },
    },
    Theme {
        words: &["Potter's", "Clay", "Antique"],
        intro: "Each vase holds cargo. Smash it, and clear the ice from its way down.",
        modes: NO_SLIDES,
        draw: |s| {
            let ice = s.figure(&[Floor, Bed, Mound], 12..=20)?;
            s.pile(ICE, &ice, s.by([(1, 1), (1, 1), (1, 2), (2, 2)]));
            let shelf = &s.around(&ice) & &s.bare_where(|at| at.side > 0);
            let vases = s.dots(&shelf, 2..=4)?;
            s.lay(VASE, &vases, s.by([1, 2, 2, 3]));
            s.clear(&[CARGO, ICE]);
            Some(())
        },
    },
    Theme {
        words: &["Magic", "Mirror", "Wizard's"],
        intro: "The portals cross over. Send the cargo through, and thaw its way out.",
        modes: SWAPS,
        draw: |s| {
            let cut = s.dice.within(1..=2);
            recut(s, "rooms", |at| at.top == 4 || at.side + at.end < cut);
            let frame = s.design.frame;
            let doors = s.bare_where(|at| at.top == 3);
            let ends = doors.iter().map(|&door| (door, frame.mirror(door).offset(0, 2)));
            s.rule(format!("portals = {}", pairs(ends.filter(|(_, end)| s.design.cells.contains(end)))));
            let cargo = s.dots(&s.bare_where(|at| at.top == 2 && at.side > 1), 2..=2)?;
            let ice = s.figure_in(&s.bare_where(|at| at.top > 4), &[Mound, Floor, Bed], 6..=16)?;
            s.lay(CARGO, &cargo, 1);
            s.pile(ICE, &ice, s.by([(1, 1), (1, 1), (1, 2), (2, 2)]));
            s.clear(&[CARGO, ICE]);
            Some(())
        },
    },
    Theme {
        words: &["Winding", "River", "Looping"],
        intro: "Tiles fall on the left, and rise on the right. Shift the stones off the jelly.",
        modes: NO_SLIDES,
        draw: |s| {
            s.design.frame.width = 9;
            let cut = s.dice.within(0..=2);
            recut(s, "towers", |at| at.out == 0 || at.side + at.top < cut);
            let frame = s.design.frame;
            let doors = s.bare_where(|at| at.floor == 0).into_iter().filter(|door| door.x < 4);
            s.rule(format!("portals = {}", pairs(doors.map(|door| (door, frame.mirror(door))))));
            frame
                .cells()
                .filter(|cell| cell.x > 4)
                .for_each(|cell| s.write(Layer::Gravity, cell, "^".into()));
            let jelly = s.figure(&[Band, Diamond, Square, Mound], 14..=28)?;
            let stones = s.dots(&jelly, 4..=8)?;
            s.pile(JELLY, &jelly, s.by([(1, 1), (1, 1), (1, 2), (2, 2)]));
            s.lay(STONE, &stones, 1);
            s.clear(&[JELLY, STONE]);
            Some(())
        },
    },
    Theme {
        words: &["Factory", "Busy", "Rolling"],
        intro: "The belts move the barrels on after every move, and bare the jelly under them.",
        modes: NO_SLIDES,
        draw: |s| {
            let top = s.dice.within(3..=4);
            let rows = [top, top + 2].map(|y| s.bare_where(|at| at.top == y));
            let is_unbroken = |row: &Region| row.iter().zip(row.iter().skip(1)).all(|(a, &b)| a.is_beside(b));
            rows.iter().all(|row| row.len() > 5 && is_unbroken(row)).then_some(())?;
            s.rule(format!("belts = [{}, {}]", list(rows[0].iter()), list(rows[1].iter().rev())));
            let belts = &rows[0] | &rows[1];
            let parity = s.dice.within(0..=1);
            s.lay(JELLY, &belts, s.by([1, 1, 2, 2]));
            s.lay(BARREL, &(&belts & &s.bare_where(|at| at.out % 2 == parity)), s.by([1, 2, 3, 4]));
            s.clear(&[BARREL, JELLY]);
            Some(())
        },
    },
    Theme {
        words: &["Spinning", "Carousel", "Whirling"],
        intro: "The belt carries biscuits round the jelly. Catch them as they pass.",
        modes: ANY,
        draw: |s| {
            let ring = s.design.frame.select(|at| at.out.max(at.off) == 2);
            ring.is_subset(&s.design.cells).then_some(())?;
            s.rule(format!("belts = [{}]", list(round(&ring).iter())));
            let riders = &ring & &s.bare_where(|at| (at.out + at.off) % 2 == 0);
            s.lay(JELLY, &s.bare_where(|at| at.out.max(at.off) < 2), s.by([1, 2, 3, 3]));
            s.lay(BISCUIT, &riders, s.by([1, 2, 3, 4]));
            s.clear(&[BISCUIT, JELLY]);
            Some(())
        },
    },
    Theme {
        words: &["Fenced", "Shepherd's", "Meadow"],
        intro: "Nothing crosses a fence but a match or a blast. Dig the moss out of the pen.",
        modes: NO_SLIDES,
        draw: |s| {
            let (reach, depth) = (s.dice.within(1..=2), s.dice.within(3..=5));
            let pen = s.bare_where(|at| at.out <= reach && at.floor < depth && at.side > 1);
            let outside = &s.design.cells - &pen;
            let sides = pen.iter().flat_map(|&cell| [-1, 1].map(|dx| (cell, cell.offset(dx, 0))));
            let fences: Vec<_> = sides.filter(|(_, next)| outside.contains(next)).collect();
            (fences.len() > 5 && pen.len() > 11).then_some(())?;
            s.rule(format!("fences = {}", pairs(fences.into_iter())));
            let moss = s.figure_in(&pen, &[Floor, Bed, Mound], 4..=10)?;
            s.lay(JELLY, &pen, s.by([1, 1, 2, 2]));
            s.lay(MOSS, &moss, 1);
            s.clear(&[MOSS, JELLY]);
            Some(())
        },
    },
    Theme {
        words: &["Floating", "Rising", "Moon"],
        intro: "Everything falls upwards. Pop the bubbles, and float the cargo out at the top.",
        modes: SWAPS,
        draw: |s| {
            s.rule(r#"gravity = "up""#);
            let start = s.by([3, 3, 2, 1]);
            let cargo = s.dots(&s.bare_where(|at| at.floor == start && at.side > 1), 2..=3)?;
            s.lay(CARGO, &cargo, 1);
            let bubbles = s.figure(&[Band, Diamond, Square, Roof], 8..=18)?;
            s.pile(BUBBLE, &bubbles, s.by([(1, 1), (1, 1), (1, 2), (2, 2)]));
            s.clear(&[CARGO, BUBBLE]);
            Some(())
        },
    },
    Theme {
        words: &["Fountain", "Parting", "Windy"],
        intro: "Tiles well up in the middle and fall to both sides, where crates hide jelly.",
        modes: NO_SLIDES,
        draw: |s| {
            let frame = s.design.frame;
            (frame.width % 2 == 0).then_some(())?;
            let arrow = |cell: Cell| if 2 * cell.x < frame.width { "<" } else { ">" };
            frame.cells().for_each(|cell| s.write(Layer::Gravity, cell, arrow(cell).into()));
            let shores = s.figure(&[Sides], 8..=20)?;
            s.lay(JELLY, &(&shores | &s.around(&shores)), 1);
            s.pile(CRATE, &shores, s.by([(1, 1), (1, 1), (2, 2), (2, 3)]));
            s.clear(&[CRATE, JELLY]);
            Some(())
        },
    },
];

/// Puts cargo in some long columns, and the higher the heavier the level is to be.
fn load(s: &mut Sketch) -> Option<()> {
    let heads = &s.heads() & &s.bare_where(|at| at.side > 0);
    let (heads, drop) = (s.dots(&heads, s.by([2..=2, 2..=2, 2..=3, 3..=4]))?, s.by([3, 2, 1, 0]));
    s.lay(CARGO, &heads.iter().map(|head| head.offset(0, drop)).collect(), 1);
    Some(())
}

/// Gives the board an outline of the theme's own, nine rows high.
fn recut(s: &mut Sketch, noun: &'static str, is_hole: impl Fn(Spot) -> bool) {
    s.design.frame = Frame { height: 9, ..s.design.frame };
    s.design.cells = s.design.frame.select(|at| !is_hole(at));
    s.noun = noun;
}

/// The cells of a closed ring, in order.
fn round(ring: &Region) -> Vec<Cell> {
    let mut path = Vec::from_iter(ring.first().copied());
    while let Some(next) =
        path.last().and_then(|&last| beside(last).find(|next| ring.contains(next) && !path.contains(next)))
    {
        path.push(next);
    }
    path
}

fn list<'a>(cells: impl Iterator<Item = &'a Cell>) -> String {
    format!("\"{}\"", cells.map(Cell::to_string).collect::<Vec<_>>().join(" "))
}

fn pairs(pairs: impl Iterator<Item = (Cell, Cell)>) -> String {
    format!("\"{}\"", pairs.map(|(from, to)| format!("{from}-{to}")).collect::<Vec<_>>().join(" "))
}
