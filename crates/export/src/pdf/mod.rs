//! Boards and words on paper. Cards are laid out on pages, and the pages are written as PDF.

mod card;
mod file;
mod font;
mod item;
mod pages;
mod paint;
mod paper;
mod preview;
mod solve;
#[cfg(test)]
mod tests;
mod typeset;
mod worksheet;

pub use paper::{Paper, PerPage};
pub use solve::solve_pdf;
pub use worksheet::{MAX_ITEMS, PrintOptions, Worksheet, WorksheetError};
