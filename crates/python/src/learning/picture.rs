//! A position as text and as pixels, for watching an agent.

use std::collections::HashMap;

use tilefall::internal::capsule_letters;
use tilefall::{Cell, Color, Game, Kind, Mode, Move, Piece};

use super::{Episode, Task};

type Rgb = [u8; 3];

const CELL_PIXELS: usize = 32;
const BACKGROUND: Rgb = [14, 12, 32];
const WHITE: Rgb = [255, 255, 255];
const DARK: Rgb = [24, 20, 44];
/// By layers of jelly.
const FLOORS: [Rgb; 4] = [[40, 36, 78], [106, 56, 116], [164, 78, 150], [222, 124, 190]];
#[rustfmt::skip]
const COLORS: [Rgb; 8] = [
    [245, 35, 70], [255, 213, 31], [40, 121, 255], [32, 201, 79],
    [174, 69, 247], [255, 133, 18], [219, 226, 242], [28, 220, 234],
];

/// The board and any jelly as a level file draws them, then a line of figures.
pub fn text(episode: &Episode) -> String {
    let game = episode.game();
    let layers = game.layer_rows().into_iter().map(|(_, rows)| rows);
    let grids = [game.board_rows()].into_iter().chain(layers).map(|rows| {
        let aligned = |row: &String| row.split(' ').map(|token| format!("{token:4}")).collect::<String>();
        rows.iter().map(|row| aligned(row).trim_end().to_owned() + "\n").collect::<String>()
    });
    let mut figures = vec![game.status().name().to_owned(), format!("score {}", game.score())];
    figures.extend(episode.moves_left().map(|moves| format!("{moves} moves left")));
    figures
        .extend(game.level().goals().iter().map(|&goal| format!("{} {}", goal.kind.name(), game.left(goal))));
    figures.extend(game.capsules().map(|capsules| {
        let [now, next] = capsules.map(capsule_letters);
        format!("capsule {now} then {next}")
    }));
    grids.chain([figures.join(", ") + "\n"]).collect::<Vec<_>>().join("\n")
}

/// Rows of RGB pixels, and their shape. If the task has capsules, they get two rows of cells above the board.
pub fn picture(task: &Task, game: &Game) -> (Vec<u8>, [usize; 3]) {
    let above = if task.levels().any(|level| level.mode() == Mode::Capsule) { 2 } else { 0 };
    let (width, height) = (task.size.width * CELL_PIXELS, (task.size.height + above) * CELL_PIXELS);
    let board = game
        .cells()
        .map(|cell| (cell.offset(0, above as i8), game.piece(cell), FLOORS[usize::from(game.jelly(cell))]));
    let waiting = game.capsules().into_iter().flatten().zip([1, 0]).flat_map(|(colors, y)| {
        let left = Cell::new(game.entry().corner().x, y);
        Move::new(left, left.offset(1, 0)).halves(colors).map(|(cell, half)| (cell, half, BACKGROUND))
    });
    let (mut pixels, mut sprites) = (vec![BACKGROUND; width * height], HashMap::new());
    for (cell, piece, floor) in board.chain(waiting) {
        let sprite = sprites.entry((piece, floor)).or_insert_with(|| sprite(piece, floor));
        for (y, row) in sprite.chunks(CELL_PIXELS).enumerate() {
            let start = (cell.y as usize * CELL_PIXELS + y) * width + cell.x as usize * CELL_PIXELS;
            pixels[start..start + CELL_PIXELS].copy_from_slice(row);
        }
    }
    (pixels.into_flattened(), [height, width, 3])
}

/// One cell. Each pixel is the mean of four points.
fn sprite(piece: Piece, floor: Rgb) -> Vec<Rgb> {
    let across = |pixel: usize, within: f32| (pixel as f32 + within) * 2.0 / CELL_PIXELS as f32 - 1.0;
    let pixel = |index: usize| {
        let points = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(dx, dy)| {
            let (x, y) = (across(index % CELL_PIXELS, dx), across(index / CELL_PIXELS, dy));
            paint(piece, x, y).unwrap_or(if x.abs().max(y.abs()) < 0.96 { floor } else { BACKGROUND })
        });
        [0, 1, 2].map(|channel| (points.iter().map(|rgb| u32::from(rgb[channel])).sum::<u32>() / 4) as u8)
    };
    (0..CELL_PIXELS * CELL_PIXELS).map(pixel).collect()
}

/// The piece's colour at a point of its cell, which spans -1 to 1 both ways.
fn paint(piece: Piece, x: f32, y: f32) -> Option<Rgb> {
    let (square, radius) = (x.abs().max(y.abs()), x.hypot(y));
    if piece.is_locked() && (x.abs() - y.abs()).abs() < 0.13 && square < 0.9 {
        return Some([150, 156, 170]);
    }
    if let Some(color) = piece.color() {
        return paint_tile(piece.kind(), color, x, y);
    }
    match piece.kind() {
        Kind::Prism => (radius < 0.8).then(|| COLORS[(y.atan2(x).to_degrees() / 45.0 + 4.0) as usize % 8]),
        Kind::Stone => (x.hypot(1.25 * (y - 0.1)) < 0.82).then_some([122, 122, 134]),
        Kind::Cargo if square < 0.12 + 0.4 * f32::from(y.abs() < 0.1) => Some(DARK),
        Kind::Cargo => (x.abs() < 0.75 && y.abs() < 0.55).then_some([222, 176, 84]),
        Kind::Wall => {
            Some(if y.abs() < 0.05 || (x + 0.5 * y.signum()).abs() < 0.05 { DARK } else { [92, 96, 116] })
        }
        Kind::Moss => (square < 0.88 + 0.06 * (9.0 * (x + y)).sin()).then_some([52, 110, 48]),
        Kind::Crate(layers) => {
            let plank = (y + 0.9) / 1.8 * f32::from(layers);
            let is_gap = square > 0.8 || (plank - plank.round()).abs() < 0.03 * f32::from(layers);
            (square < 0.92).then_some(if is_gap { [88, 52, 22] } else { [176, 118, 60] })
        }
        _ => None,
    }
}

fn paint_tile(kind: Kind, color: Color, x: f32, y: f32) -> Option<Rgb> {
    let (across, down, radius) = (x.abs(), y.abs(), x.hypot(y));
    let is_body = match kind {
        Kind::Half(side) => {
            let (dx, dy) = side.step();
            let (along, aside) = (x * f32::from(dx) + y * f32::from(dy), if dx == 0 { across } else { down });
            aside.hypot(along.min(0.0)) < 0.75
        }
        _ => is_in_shape(color, x, y),
    };
    let (is_marked, ink) = match kind {
        Kind::RowStripe => (is_body && (down - 0.2).abs() < 0.08, DARK),
        Kind::ColumnStripe => (is_body && (across - 0.2).abs() < 0.08, DARK),
        Kind::Wrapped => ((across.max(down) - 0.84).abs() < 0.07, WHITE),
        Kind::Flame => ((radius - 0.86).abs() < 0.09, [255, 196, 80]),
        Kind::Star => (across.min(down) < 0.08 && radius < 0.95, WHITE),
        Kind::Nova => ((across.min(down) < 0.08 || (across - down).abs() < 0.11) && radius < 0.95, WHITE),
        Kind::Virus => {
            ((across - 0.2).hypot(y + 0.05) < 0.12 || across < 0.25 && (y - 0.3).abs() < 0.05, DARK)
        }
        _ => (false, DARK),
    };
    if is_marked { Some(ink) } else { is_body.then_some(COLORS[color as usize]) }
}

/// Each colour has its own shape, so that frames can be read in grey.
fn is_in_shape(color: Color, x: f32, y: f32) -> bool {
    let (across, down) = (x.abs(), y.abs());
    match color {
        Color::Red => (across - 0.36).hypot(y + 0.28) < 0.42 || y > -0.05 && across < 0.7 - 0.85 * y,
        Color::Yellow => x.hypot(y) < 0.66 + 0.17 * (5.0 * x.atan2(-y)).cos(),
        Color::Blue => x.hypot(y - 0.2) < 0.6 || y < 0.0 && across < 0.66 * (y + 0.85),
        Color::Green => across.max(down) < 0.68 && across + down < 1.2,
        Color::Purple => y < 0.68 && across < 0.55 * (y + 0.82),
        Color::Orange => down < 0.66 && across + 0.58 * down < 0.82,
        Color::White => x.hypot(y) < 0.74,
        Color::Cyan => across + down < 0.85,
    }
}
