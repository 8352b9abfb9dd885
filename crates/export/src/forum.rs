//! A step as forums show it: a marked pencil-mark grid, and its notation.

use engine::board::{Cell, CellSet, Position};
use engine::explain::{Explanation, Notation, Wording};
use engine::formats::write::framed;
use engine::proof::Step;
use engine::solve::{NoSolution, require_solution};
use engine::techniques::{explain, in_notation};

use crate::Markup;
use crate::post::rules;

/// Letters from `u` on would be read as other marks, and nobody follows a longer chain by them.
const LETTERS: std::ops::RangeInclusive<char> = 'a'..='t';
/// A cell with more would be read as a word.
const MAX_LETTERS: usize = 2;

pub fn forum_step(
    position: &Position,
    step: &Step,
    wording: Wording,
) -> Result<String, NoSolution> {
    require_solution(position)?;
    let told = explain(position, step, false);
    let grid = Markup::BbCode.block(&marked_grid(position, step, &told));
    let argument = in_words(position, step, &told, wording)
        .unwrap_or_else(|| wording.render(&in_notation(step, &told)));
    if position.is_classic() {
        return Ok(format!("{grid}\n{argument}\n"));
    }
    let rules = rules::stated(&position.clone().into(), Markup::BbCode).join("\n\n");
    Ok(format!("{rules}\n\n{grid}\n{argument}\n"))
}

/// A variant's step in sentences, if notation cannot say what it rests on.
pub(super) fn in_words(
    position: &Position,
    step: &Step,
    told: &Explanation,
    wording: Wording,
) -> Option<String> {
    if position.is_classic() || (told.notation.is_some() && step.clues().is_empty()) {
        return None;
    }
    let sentences = Vec::from_iter(told.beats.iter().map(|beat| wording.render(&beat.text)));
    Some(format!("{}. {}", wording.render(&told.name), sentences.join(" ")))
}

/// A chain's cells are lettered in order, and any other pattern's starred. What goes follows a
/// minus sign, as in `68-4`.
pub(super) fn marked_grid(position: &Position, step: &Step, told: &Explanation) -> String {
    let letters = lettering(told);
    let pattern = step.pattern_cells(position);
    framed(position.rules(), |cell: Cell| {
        if let Some(digit) = position.digit(cell) {
            return digit.to_string();
        }
        let mark = match &letters {
            Some(letters) => letters_of(letters, cell),
            None if pattern.contains(cell) => "*".into(),
            None => String::new(),
        };
        let gone = step.removed().at(cell);
        let minus = if gone.is_empty() { String::new() } else { format!("-{gone}") };
        format!("{mark}{}{minus}", position.digits(cell) - gone)
    })
}

fn letters_of(letters: &[(char, CellSet)], cell: Cell) -> String {
    letters.iter().filter(|(_, cells)| cells.contains(cell)).map(|&(letter, _)| letter).collect()
}

/// A letter for each node of the chains, if they can all have one. Branches take small letters
/// and capitals in turn.
fn lettering(told: &Explanation) -> Option<Vec<(char, CellSet)>> {
    let Some(Notation::Chains(branches)) = &told.notation else { return None };
    let mut letters = Vec::new();
    let mut alphabets = [LETTERS, LETTERS];
    for (index, branch) in branches.iter().enumerate() {
        for cells in branch.cell_groups() {
            if letters.iter().all(|&(_, known)| known != cells) {
                let letter = alphabets[index % 2].next()?;
                let letter = if index % 2 == 1 { letter.to_ascii_uppercase() } else { letter };
                letters.push((letter, cells));
            }
        }
    }
    Cell::all().all(|cell| letters_of(&letters, cell).len() <= MAX_LETTERS).then_some(letters)
}

#[cfg(test)]
mod tests {
    use engine::board::CLASSIC;
    use engine::techniques::{classic_catalogue, technique};
    use engine::testing::{findings, position};

    use super::*;

    #[test]
    fn the_grid_of_every_technique_reads_back() {
        for technique in classic_catalogue() {
            let start = position(technique.example);
            for step in findings(technique.id, &start).iter().take(4) {
                let text = forum_step(&start, step, Wording::default()).unwrap();
                let read = position(&text);
                // A grid cannot tell a last candidate from a filled cell.
                for cell in Cell::all() {
                    let shown = |at: &Position| at.digit(cell).map_or(at.digits(cell), Into::into);
                    assert_eq!(shown(&read), shown(&start), "{cell} in {text}");
                }
            }
        }
    }

    #[test]
    fn a_chain_is_lettered_in_order_and_a_removal_follows_the_digits_that_stay() {
        let start = position(technique("xy-chain").unwrap().example);
        let step = &findings("xy-chain", &start)[0];
        let grid = marked_grid(&start, step, &explain(&start, step, false));
        let fields =
            Vec::from_iter(grid.split_whitespace().filter(|it| !it.starts_with(['+', '|'])));
        for (cell, letter) in step.premises.iter().flat_map(|it| it.cells(&CLASSIC)).zip('a'..) {
            assert!(fields[cell.index()].starts_with(letter), "{grid}");
        }
        let gone = step.remove[0];
        let stays = start.digits(gone.cell).without(gone.digit);
        assert!(fields[gone.cell.index()].ends_with(&format!("{stays}-{}", gone.digit)), "{grid}");
    }
}
