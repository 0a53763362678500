//! Blank cells in a grid pasted from a spreadsheet. Skipped as separators, they would shift their rows.

use crate::cell::MAX_SIDE;
use crate::notation::is_separator;

/// The row and the column, from 0, of the first blank in a table that is not a mere margin or spacing.
///
/// In `,r,b,g` over `,r,,g`, the columns used are 1 to 3, and the second row lacks 2. Column 0 is a margin, so that
/// blank is in row 1, column 1.
pub(super) fn first(rows: &[&str]) -> Option<(usize, usize)> {
    [',', ';', '\t'].into_iter().find_map(|delimiter| {
        // Tabs also indent and space out, so a row or a column of nothing but tabs says nothing.
        let is_spacing = delimiter == '\t';
        let is_row = |text: &str| !is_blank(text) || !is_spacing && text.contains(delimiter);
        let rows: Vec<_> = rows.iter().zip(0..).filter(|(text, _)| is_row(text)).collect();
        let top = rows.iter().position(|(text, _)| !is_blank(text))?;
        let rows = &rows[top..=rows.iter().rposition(|(text, _)| !is_blank(text))?];

        // A bit for each cell that is filled.
        let filled = |text: &str| {
            text.split(delimiter)
                .zip(0..2 * MAX_SIDE)
                .fold(0u64, |bits, (cell, x)| bits | u64::from(!is_blank(cell)) << x)
        };
        let width = rows[0].0.split(delimiter).count();
        let is_table = rows.iter().all(|(text, _)| text.split(delimiter).count() == width);
        let used = rows.iter().fold(0, |used, (text, _)| used | filled(text));
        let left = used.trailing_zeros();
        let span = u64::MAX.checked_shr(used.leading_zeros())? & u64::MAX << left;
        let columns = if is_spacing { used } else { span };
        let (blank, y) =
            rows.iter().map(|&(text, y)| (columns & !filled(text), y)).find(|&(blank, _)| blank != 0)?;
        is_table.then_some((y, (blank.trailing_zeros() - left) as usize))
    })
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}
