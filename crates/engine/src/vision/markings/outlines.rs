//! The groups of cells that a dashed or a solid line runs round.

use super::borders::{Border, Borders};
use crate::board::{Cell, CellSet, Setup};
use crate::vision::median;
use crate::vision::model::Guess;

/// To the left, up, to the right and down, as a guess lists its sides.
const STEPS: [[i32; 2]; 4] = [[0, -1], [-1, 0], [0, 1], [1, 0]];
/// In log odds: a line that is clearly there, and what a wall's usual ink adds.
const CLEAR: f32 = 2.0;
const INK_EVIDENCE: f32 = 5.0;

/// The groups, and the cells whose lines make no cage.
pub fn outlined(
    guesses: &[Guess; 81],
    borders: &Borders,
    boxes: &Setup,
) -> (Vec<CellSet>, CellSet) {
    let lines = |cell: Cell| guesses[cell.index()].cage_lines;
    let is_bold = |border: &Border| {
        boxes.regions[border.cells[0].index()] != boxes.regions[border.cells[1].index()]
    };
    // A board draws all its walls alike, so the clear ones tell how much ink the others should have.
    let usual_ink = |bold: bool, sign: f32| {
        let clear = |it: &&Border| is_bold(it) == bold && sign * wall_odds(guesses, it) > CLEAR;
        median(borders.all.iter().filter(clear).map(|it| it.ink_beside))
    };
    let inks = [false, true].map(|bold| usual_ink(bold, -1.0).zip(usual_ink(bold, 1.0)));
    let is_wall = |border: &Border| {
        let evidence = match inks[usize::from(is_bold(border))] {
            Some((open, wall)) if wall > open => {
                2.0 * (border.ink_beside - open) / (wall - open) - 1.0
            }
            _ => 0.0,
        };
        wall_odds(guesses, border) + INK_EVIDENCE * evidence.clamp(-1.0, 1.0) > 0.0
    };
    let groups = borders.groups(is_wall);
    let is_outlined = |group: &CellSet| {
        let sides = group.iter().flat_map(|cell| {
            let is_outer = move |&([down, across], _): &([i32; 2], f32)| {
                cell.moved(down, across).is_none_or(|next| !group.contains(next))
            };
            STEPS.into_iter().zip(lines(cell)).filter(is_outer)
        });
        // An empty patch between cages has no line at all.
        sides.map(|(_, odds)| odds.clamp(-1.0, 2.0 * CLEAR)).sum::<f32>() > 0.0
    };
    let is_cage = |cells: &CellSet| cells.len() <= borders.size.side() && is_outlined(cells);
    let cages = Vec::from_iter(groups.into_iter().filter(is_cage));
    let has_lines = |cell: Cell| lines(cell).iter().filter(|&&odds| odds > CLEAR).count() >= 2;
    let stray = borders.size.cells().filter(has_lines) - cages.iter().copied().collect();
    (cages, stray)
}

/// What the model says of the two sides of a border, as log odds.
fn wall_odds(guesses: &[Guess; 81], border: &Border) -> f32 {
    let [first, second] = border.cells.map(|cell| guesses[cell.index()].cage_lines);
    let side = usize::from(border.cells[0].row() != border.cells[1].row());
    let [near, far] = [first[side + 2], second[side]];
    // Where the next cell has no cage, there is a line on one side only.
    near.max(far) + near.min(far).max(-1.0)
}
