//! A cell as a screen reader says it.

use engine::board::{CandidateSet, Cell, DigitSet};
use engine::explain::{Naming, words};

use super::BoardContents;

pub fn describe(
    BoardContents { position, extras, .. }: &BoardContents,
    cell: Cell,
    naming: Naming,
) -> String {
    let listed = |kind: &str, digits: DigitSet| {
        (!digits.is_empty()).then(|| format!("{kind} {}", words::joined(digits, " ")))
    };
    let mut parts = vec![naming.cell(cell)];
    match (position.digit(cell), extras.notes) {
        (Some(digit), _) if position.is_given(cell) => parts.push(format!("given {digit}")),
        (Some(digit), _) => parts.push(format!("placed {digit}")),
        (None, Some(notes)) if notes.among(CandidateSet::of(cell, DigitSet::ALL)).is_empty() => {
            parts.push("empty".into())
        }
        (None, Some(notes)) => {
            parts.extend(listed("notes", notes.corner.at(cell)));
            parts.extend(listed("centre notes", notes.centre.at(cell)));
        }
        (None, None) => parts
            .push(listed("candidates", position.digits(cell)).unwrap_or("no candidates".into())),
    }
    let has_twin =
        |digit| cell.peers(position.rules()).iter().any(|peer| position.digit(peer) == Some(digit));
    if position.digit(cell).is_some_and(has_twin) {
        parts.push("clashes".into());
    } else if extras.faulty.contains(cell) {
        parts.push("wrong".into());
    }
    if extras.spare.contains(cell) {
        parts.push("redundant".into());
    }
    let colour = extras.cell_colours.iter().find(|&&(coloured, _)| coloured == cell);
    parts.extend(colour.map(|&(_, colour)| format!("colour {}", words::letter(colour))));
    parts.join(", ")
}
