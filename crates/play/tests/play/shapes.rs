//! Random boards with gravity, portals, sources, fences and belts. The stage's tests use them too.

use tilefall::{Cell, Level, Rng};

/// A valid 7×7 level. Most are live, and some have pieces that could circle.
pub fn shaped_level(seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(|| Level::parse(&text(&mut rng))).find_map(Result::ok).unwrap()
}

fn text(rng: &mut Rng) -> String {
    let pick = |rng: &mut Rng, items: &[&'static str]| items[rng.below(items.len())];
    let grid = |rng: &mut Rng, usual, others: &[&'static str]| -> Vec<String> {
        let mut cell = |_| if rng.below(9) == 0 { pick(rng, others) } else { usual };
        (0..7).map(|_| (0..7).map(&mut cell).collect::<Vec<_>>().join(" ")).collect()
    };
    let cell = |rng: &mut Rng| Cell::new(rng.below(6) as i8, rng.below(6) as i8);
    let list = |rng: &mut Rng, most: usize, word: &dyn Fn(&mut Rng) -> String| {
        (0..rng.below(most + 1)).map(|_| word(rng)).collect::<Vec<_>>().join(" ")
    };
    let fence = |rng: &mut Rng| {
        let (from, down) = (cell(rng), rng.below(2) as i8);
        format!("{from}-{}", from.offset(1 - down, down))
    };
    let arrows = ["v", "^", "<", ">"];
    let usual = pick(rng, &arrows);
    let mut lines = vec![
        format!("colors = 4\nspecials = 'sweets'\nmode = '{}'", pick(rng, &["swap", "swap", "slide"])),
        format!("refill = '{}'", pick(rng, &["random", "random", "none"])),
        format!("board = {:?}", grid(rng, "?", &["_", "#", "#1", "s", "."])),
        format!("gravity = {:?}", grid(rng, usual, &arrows)),
        format!("portals = '{}'", list(rng, 3, &|rng| format!("{}-{}", cell(rng), cell(rng)))),
        format!("fences = '{}'", list(rng, 5, &fence)),
    ];
    match rng.below(5) {
        0 => lines.push(format!("sources = '{}'", list(rng, 6, &|rng| cell(rng).to_string()))),
        1 => lines.push("belts = ['b2 c2 d2 d3 d4 f6']".to_owned()),
        _ => {}
    }
    lines.join("\n")
}
