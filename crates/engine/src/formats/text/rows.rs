//! Chooses which of a block's rows are rows of a grid, and not headers, dates or spacers.

use std::ops::Range;

use super::row::TextRow;
use super::token::counts_up;
use crate::formats::{Fault, ReadError};

/// The smallest grid whose size is named in an error. Fewer rows are just numbers.
const SMALLEST_SIZE: usize = 4;

#[derive(Clone)]
pub struct NumberedRow {
    pub line: usize,
    pub row: TextRow,
}

impl NumberedRow {
    pub fn width(&self) -> usize {
        self.row.tokens.len()
    }

    /// Whether it is surely a row, and wide enough to be one of a 9x9 grid.
    fn is_sure(&self) -> bool {
        !self.row.doubtful && self.width() >= 9
    }

    /// Whether it numbers the columns. It could be a real row too, if the grid is one short.
    pub fn is_header(&self) -> bool {
        counts_up(self.row.tokens.iter().filter(|token| token.is_written() && !token.is_other()))
    }

    fn too_short(&self) -> Option<ReadError> {
        (!self.row.doubtful && self.width() < 9)
            .then(|| Fault::RowLength(self.width()).at(self.line))
    }
}

pub fn count_sure(rows: &[NumberedRow]) -> usize {
    rows.iter().filter(|row| row.is_sure()).count()
}

/// A whole number of grids, nine rows each.
pub fn choose(rows: &[NumberedRow]) -> Result<Vec<&NumberedRow>, ReadError> {
    let written: Vec<_> = rows.iter().filter(|numbered| !numbered.row.doubtful).collect();
    let Some(first) = written.first() else { return Ok(Vec::new()) };
    if is_other_size(&written) {
        return Err(Fault::wrong_square(written.len()).at(first.line));
    }
    // In a run of more than two grids, a short row spoils only its own.
    if count_sure(rows) > 2 * 9 && written.len() % 9 == 0 {
        return Ok(written);
    }
    // Short runs of digits above and below are dates and numbers. Within the grid they are faults.
    let ends =
        rows.iter().position(NumberedRow::is_sure).zip(rows.iter().rposition(NumberedRow::is_sure));
    let span = ends.map_or(0..0, |(first, last)| first..last + 1);
    if let Some(error) = rows[span.clone()].iter().find_map(NumberedRow::too_short) {
        return Err(error);
    }
    let span = without_headers(rows, span);
    let sure = count_sure(&rows[span.clone()]);
    if sure > 0 && sure.is_multiple_of(9) {
        return Ok(rows[span].iter().filter(|row| row.is_sure()).collect());
    }
    if let Some(span) = with_empty_rows(rows, span.clone()).map_err(|it| it.at(first.line))? {
        return Ok(rows[span].iter().collect());
    }
    Err(match written.iter().find_map(|row| row.too_short()) {
        Some(error) if written.len() % 9 == 0 => error,
        _ if sure < 9 && span.len() > 9 => Fault::Ambiguous(
            "it is not clear which empty rows of this grid are rows and which are dividers; write 0 or . in its empty cells",
        )
        .at(first.line),
        _ => Fault::RowCount(written.len()).at(first.line),
    })
}

/// Whether the rows make a square that is not 9x9.
fn is_other_size(rows: &[&NumberedRow]) -> bool {
    let size = rows.len();
    // Nine numbered rows under a header make ten by ten, even where the header is damaged.
    let is_labelled =
        || rows[0].is_header() || counts_up(rows[1..].iter().flat_map(|it| it.row.tokens.first()));
    size != 9
        && size >= SMALLEST_SIZE
        && rows.iter().all(|row| row.width() == size)
        && (size != 10 || !is_labelled())
}

/// Leaves out a first row that numbers the columns, and a last one that repeats it.
fn without_headers(rows: &[NumberedRow], mut span: Range<usize>) -> Range<usize> {
    let sure = count_sure(rows);
    if sure < 2 || !rows[span.start].is_header() {
        return span;
    }
    // 1 to 9 in order is a header if the grid has a row to spare, or if the rows have labels.
    let is_spare = !sure.is_multiple_of(9) && rows.len() > 9;
    if is_spare || rows[span.start].width() < rows[span.start + 1].width() {
        span.start += 1;
        let has_footer = count_sure(&rows[span.clone()]) % 9 == 1 && rows[span.end - 1].is_header();
        span.end -= usize::from(has_footer);
    }
    span
}

/// Makes up the count with the doubtful rows above and below, if there is just one way to.
fn with_empty_rows(
    rows: &[NumberedRow],
    span: Range<usize>,
) -> Result<Option<Range<usize>>, Fault> {
    let could_be_row = |numbered: &&NumberedRow| numbered.row.doubtful && numbered.width() >= 9;
    let above = rows[..span.start].iter().rev().take_while(could_be_row).count();
    let below = rows[span.end..].iter().take_while(could_be_row).count();
    let missing = span.len().next_multiple_of(9) - span.len();
    let fewest_above = missing.saturating_sub(below);
    let most_above = missing.min(above);
    if fewest_above < most_above {
        return Err(Fault::Ambiguous(
            "there are empty rows both above and below this grid, so it is not clear which are part of it; write 0 in its empty cells",
        ));
    }
    // Between several grids, a row left over could be a spacer that lies anywhere.
    let is_settled = span.len() + missing == 9 || above + below == missing;
    let is_found = fewest_above == most_above && !span.is_empty() && is_settled;
    Ok(is_found.then(|| span.start - most_above..span.end + missing - most_above))
}
