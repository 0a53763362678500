//! Reading the grids that lie over and under the board: `jelly`, `cover`, `buried` and `paint`.

use super::Block;
use super::fields::Field;
use super::grids::{self, Grid};
use super::pieces::misplacement;
use crate::board::{Board, Layout};
use crate::notation::{excerpt, is_separator};
use crate::{Cell, On, Piece, PieceTypes, Token};

/// The cells of a grid that hold something, each with its place and its line, once it is known to fit the board.
pub(super) fn filled<T: Copy + PartialEq>(
    field: Field,
    grid: Grid<T>,
    nothing: T,
    board: &Board,
) -> Option<Vec<(Cell, usize, usize, T)>> {
    let (Layout { width, height, .. }, (own_width, own_height)) = (board.layout, grid.size());
    if grid.size() != (width, height) {
        return field.fault(format_args!("is {own_width}x{own_height}, but the board is {width}x{height}"));
    }
    let held = grid.cells().filter(|&(_, _, value)| value != nothing);
    Some(held.filter_map(|(cell, line, value)| Some((cell, board.layout.at(cell)?, line, value))).collect())
}

/// A grid with a digit up to `most` in each cell.
fn digits(field: Field, most: u8, wanted: &str) -> Option<Grid<u8>> {
    let digit = |c: char| match c.to_digit(10) {
        Some(digit) if digit <= most.into() => Ok(digit as u8),
        _ if c == '.' || c == '_' => Ok(0),
        _ => Err(format!("`{}` is not {wanted}, or `.` for none", excerpt(&c.to_string()))),
    };
    grids::read(field, |row| row.chars().filter(|&c| !is_separator(c)).map(digit))
}

/// A grid of the level's own pieces that lie `on` that.
fn own_pieces(field: Field, types: &PieceTypes, on: On) -> Option<Grid<Piece>> {
    let checked = |token: Token| match misplacement(types, token, on) {
        Some(problem) => Err(format!("`{token}` cannot be here: {problem}")),
        None if token.piece == Piece::HOLE => Ok(Piece::EMPTY),
        None => Ok(token.piece),
    };
    grids::read(field, |row| {
        types.row(row).map(move |token| checked(token.map_err(|error| error.to_string())?))
    })
}

/// Without a `board`, as when that has a fault, these only report the faults of their own cells.
pub(super) fn jelly(field: Field, board: Option<&mut Board>, is_known: impl Fn(Cell) -> bool) -> Option<()> {
    let (grid, board) = (digits(field, 3, "1 to 3 layers")?, board?);
    for (cell, at, line, layers) in filled(field, grid, 0, board)? {
        match board.get(at) {
            Piece::WALL => field.cell_fault(line, cell, "it cannot lie under a wall"),
            Piece::HOLE if is_known(cell) => field.cell_fault(line, cell, "it cannot lie under a hole"),
            _ => {}
        }
        board.set_jelly(at, layers);
    }
    Some(())
}

pub(super) fn paint(field: Field, board: Option<&mut Board>, is_known: impl Fn(Cell) -> bool) -> Option<()> {
    let (grid, board) = (digits(field, 1, "1 for paint")?, board?);
    board.set_painted(0, false);
    for (cell, at, line, _) in filled(field, grid, 0, board)? {
        match board.get(at) {
            Piece::HOLE if is_known(cell) => field.cell_fault(line, cell, "it cannot lie on a hole"),
            _ => board.set_painted(at, true),
        }
    }
    Some(())
}

pub(super) fn cover(
    field: Field,
    board: Option<&mut Board>,
    is_known: impl Fn(Cell) -> bool,
    types: &PieceTypes,
) -> Option<()> {
    let (grid, board) = (own_pieces(field, types, On::Cover)?, board?);
    for (cell, at, line, cover) in filled(field, grid, Piece::EMPTY, board)? {
        let under = match (board.get(at), types.of(board.get(at))) {
            (Piece::HOLE, _) if !is_known(cell) => continue,
            (Piece::HOLE, _) => "a hole".to_owned(),
            (Piece::WALL, _) => "a wall".to_owned(),
            (_, Some(row)) if row.is_big() => format!("{}, which is big", excerpt(&row.name)),
            _ => {
                board.set_cover(at, Some(cover));
                continue;
            }
        };
        field.cell_fault(line, cell, format_args!("{} cannot lie over {under}", name_of(types, cover)));
    }
    Some(())
}

pub(super) fn buried(
    field: Field,
    board: Option<&mut Board>,
    is_known: impl Fn(Cell) -> bool,
    types: &PieceTypes,
    has_sound_jelly: bool,
) -> Option<Vec<Block>> {
    let (grid, board) = (own_pieces(field, types, On::Buried)?, &*board?);
    let cells = filled(field, grid, Piece::EMPTY, board)?;
    let blocks = blocks(field, &cells, board.layout, types);
    for &(cell, at, line, piece) in &cells {
        let is_bare =
            |block: &Block| block.corner == cell && block.places.iter().all(|at| board.jelly_at(at) == 0);
        if board.get(at) == Piece::HOLE && is_known(cell) {
            field.cell_fault(line, cell, format_args!("{} cannot lie under a hole", name_of(types, piece)));
        } else if has_sound_jelly && blocks.iter().any(is_bare) {
            field.cell_fault(line, cell, format_args!("{} has no `jelly` over it", name_of(types, piece)));
        }
    }
    Some(blocks)
}

/// The big pieces among those that are drawn on the board.
pub(super) fn big(field: Field, grid: &Grid<Token>, layout: Layout, types: &PieceTypes) -> Vec<Block> {
    let big = grid.cells().filter(|(_, _, token)| types.of(token.piece).is_some_and(|row| row.is_big()));
    let cells: Vec<_> =
        big.filter_map(|(cell, line, token)| Some((cell, layout.at(cell)?, line, token.piece))).collect();
    blocks(field, &cells, layout, types)
}

/// In reading order, each cell that is not yet taken is a top left corner.
fn blocks(
    field: Field,
    cells: &[(Cell, usize, usize, Piece)],
    layout: Layout,
    types: &PieceTypes,
) -> Vec<Block> {
    let (mut blocks, mut taken) = (Vec::new(), layout.empty_set());
    for &(corner, at, line, piece) in cells {
        let Some(row) = types.of(piece).filter(|_| !taken.contains(at)) else { continue };
        let (columns, rows) = (row.size.0 as i8, row.size.1 as i8);
        let is_within = |cell: Cell| {
            (0..columns).contains(&(cell.x - corner.x)) && (0..rows).contains(&(cell.y - corner.y))
        };
        let mut places = layout.empty_set();
        for &(cell, at, _, other) in cells {
            places.insert_if(at, is_within(cell) && other == piece && !taken.contains(at));
        }
        taken |= &places;
        if places.len() == (columns * rows) as usize {
            blocks.push(Block { piece, corner, places });
        } else {
            let name = name_of(types, piece);
            let problem = format_args!(
                "{name} is not whole: it needs `{piece}` in each of {columns}x{rows} cells from here"
            );
            field.cell_fault(line, corner, problem);
        }
    }
    blocks
}

fn name_of(types: &PieceTypes, piece: Piece) -> String {
    types.of(piece).map_or_else(|| piece.to_string(), |row| excerpt(&row.name))
}
