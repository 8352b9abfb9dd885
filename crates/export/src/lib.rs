//! Pictures, walkthroughs and worksheets to share. They draw the same shapes as the window.

mod caption;
mod fonts;
mod forum;
mod html;
mod legend;
mod moves;
mod pdf;
mod png;
mod post;
mod quiz;
mod reel;
mod solvable;
mod svg;
mod system_fonts;
#[cfg(test)]
mod tests;

use engine::board::Position;

pub use forum::forum_step;
pub use html::{quiz, walkthrough};
pub use pdf::{MAX_ITEMS, Paper, PerPage, PrintOptions, Worksheet, WorksheetError, solve_pdf};
pub use png::rasterise;
pub use post::{Markup, Post, PostStyle};
pub use solvable::{Solvable, require_solution_at};
pub use svg::Figure;

/// The rules of a variant as one paragraph. Those of a classic puzzle go without saying.
fn rules_in_words(position: &Position) -> Option<String> {
    let setup = position.rules().setup();
    (!position.is_classic()).then(|| format!("{}. {}", setup.kind(), setup.statement().join(" ")))
}

/// Text made safe to stand anywhere in HTML or XML.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\n' | '\t' => safe.push(c),
            // XML cannot hold these at all.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}
