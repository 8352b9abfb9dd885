//! A variant's rules, as a post or a single step gives them.

use engine::board::{Position, Rule};
use engine::formats::write::region_grid;
use engine::formats::{Format, Puzzle};

use super::Markup;

/// Paragraphs that state the rules, and a link or a line that opens the puzzle again.
pub fn stated(puzzle: &Puzzle, markup: Markup) -> Vec<String> {
    let rules = puzzle.position.rules();
    let setup = rules.setup();
    let mut paragraphs = vec![format!("{}. {}", setup.kind(), setup.statement().join(" "))];
    if !puzzle.prose.is_empty() {
        paragraphs.push(markup.plain(&format!("The setter writes: {}", puzzle.prose)));
    }
    let warning = |reason| markup.plain(&format!("This may not be the whole puzzle: {reason}."));
    paragraphs.extend(puzzle.unsure.iter().map(warning));
    if rules.is_jigsaw() {
        paragraphs.extend(["The boxes:".into(), markup.block(&region_grid(rules))]);
    }
    let placed = placed_rules(&puzzle.position);
    if !placed.is_empty() {
        paragraphs.push(markup.block(&placed.join("\n")));
    }
    let link = Format::FPuzzles.write(puzzle).or_else(|_| Format::Json.write(puzzle));
    let link = link.expect("our JSON holds any rules");
    paragraphs.push(markup.block(&link));
    paragraphs
}

/// A line for each rule that the statement does not say the cells of.
fn placed_rules(position: &Position) -> Vec<String> {
    let setup = position.rules().setup();
    let is_placed = |rule: &&Rule| !rule.cells(setup.size).is_empty();
    setup.rules.iter().filter(is_placed).map(Rule::to_string).collect()
}
