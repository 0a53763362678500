//! The marks of a board's gravity, portals, fences and belts, a unit to a cell.

use maud::{Markup, html};
use tilefall::{Cell, Direction, Game, Shape};

/// So far from a cell's centre, by a step such as `(0, 1)`.
fn point(cell: Cell, (dx, dy): (i8, i8), reach: f64) -> (f64, f64) {
    let at =
        |start: i8, step: i8| ((f64::from(start) + 0.5 + f64::from(step) * reach) * 100.0).round() / 100.0;
    (at(cell.x, dx), at(cell.y, dy))
}

fn step(from: Cell, to: Cell) -> (i8, i8) {
    (to.x - from.x, to.y - from.y)
}

/// Each cell of a belt with the next, where that is beside it. The way back on a belt of two is a jump.
fn links(shape: &Shape) -> Vec<(Cell, Cell)> {
    let of_belt = |belt: &Vec<Cell>| {
        let pairs = belt.iter().copied().zip(belt.iter().copied().cycle().skip(1));
        pairs.take(if belt.len() == 2 { 1 } else { belt.len() }).collect::<Vec<_>>()
    };
    shape.belts().iter().flat_map(of_belt).filter(|(from, to)| from.is_beside(*to)).collect()
}

/// A band, to lie under the pieces.
pub fn belts(shape: &Shape) -> Markup {
    let dots = shape.belts().into_iter().flatten().map(|cell| (cell, cell));
    let stretch = |(from, to): (Cell, Cell)| format!("M{}.5 {}.5L{}.5 {}.5", from.x, from.y, to.x, to.y);
    let band: String = dots.chain(links(shape)).map(stretch).collect();
    html! { @if !band.is_empty() { path.belt d=(band) {} } }
}

/// All that lies over the pieces. Cells that fall down have no arrow.
pub fn marks(game: &Game) -> Markup {
    let shape = game.level().shape();
    html! {
        @for cell in game.cells().filter(|&cell| shape.gravity(cell) != Direction::Down) {
            (arrow(cell, shape.gravity(cell).step(), "arrow"))
        }
        @for (from, to) in links(shape) { (arrow(from, step(from, to), "arrow rides")) }
        @for (from, to) in shape.fences() {
            @let (across, down) = step(from, to);
            path.fence d={ "M" (to.x) " " (to.y) "l" (down) " " (across) } {}
        }
        @for ((from, to), number) in shape.portals().into_iter().zip(1..) {
            @for (cell, reach, class) in [(from, 0.36, "portal near"), (to, -0.36, "portal")] {
                @let (x, y) = point(cell, shape.gravity(cell).step(), reach);
                g class=(class) {
                    title { "Portal " (number) ", from " (from) " to " (to) }
                    circle cx=(x) cy=(y) r="0.24" {}
                    text.token x=(x) y=(y) dy="0.13" { (number) }
                }
            }
        }
    }
}

/// On the side of a cell that a piece leaves by.
fn arrow(cell: Cell, way: (i8, i8), class: &str) -> Markup {
    let ((x, y), (dx, dy)) = (point(cell, way, 0.36), way);
    html! {
        path class=(class) d="M0-.17.22 0 0 .17z" transform=(format!("matrix({dx} {dy} {} {dx} {x} {y})", -dy)) {}
    }
}

#[cfg(test)]
mod tests {
    use tilefall::Level;

    use crate::report::html::board::board;

    #[test]
    fn a_board_has_a_mark_for_each_part_of_its_shape() {
        let count = |keys: &str| {
            let drawn = board(&Level::parse(&format!("size = '5x4'\n{keys}")).unwrap()).into_string();
            ["arrow", "arrow rides", "belt", "fence", "portal near", "portal"]
                .map(|class| drawn.matches(&format!("class=\"{class}\"")).count())
        };
        assert_eq!(count(""), [0; 6]);
        let keys = "gravity = 'left'\nportals = 'a1-e2'\nfences = 'a3-a4'\nbelts = ['b4 c4 d4']";
        assert_eq!(count(keys), [20, 2, 1, 1, 1, 1]);
    }
}
