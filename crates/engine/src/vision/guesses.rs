//! Asks the model about the cells of a grid, and sets aside what is too faint to be meant.

use std::array::from_fn;

use super::homes::Homes;
use super::model::Guess;
use super::straighten::Tile;
use super::{handwriting, quantile};
use crate::board::{Cell, CellSet};

/// In levels of grey, the contrast below which a cell may be blank without asking the model.
const FAINT: f32 = 30.0;
/// As shares of the usual digit's strength, or the pencil's: grain, and print that shows through the page.
const GRAIN: f32 = 0.2;
const SHOWING_THROUGH: f32 = 0.5;

pub fn of(tiles: &[Tile; 81], cells: CellSet) -> [Guess; 81] {
    let tile = |cell: Cell| &tiles[cell.index()];
    let usual = quantile(cells.iter().map(|cell| tile(cell).strength()), 0.85).unwrap_or(0.0);
    let fainter_than = |strength: f32| cells.filter(|cell| tile(cell).strength() <= strength);
    let blank = fainter_than(GRAIN * usual).filter(|cell| tile(cell).contrast.abs() < FAINT);
    let mut guesses: [Guess; 81] = from_fn(|_| Guess::blank());
    for cell in cells - blank {
        guesses[cell.index()] = Guess::of(tile(cell));
    }
    let pen = handwriting::pen_strength(tiles, &guesses);
    let faint = fainter_than(SHOWING_THROUGH * pen.unwrap_or(usual).min(usual));
    // A program's marks are faint too, but they are clear or keep to their places.
    let has_homes = Homes::of(&guesses).is_some();
    if !has_homes {
        for cell in faint {
            let guess = &mut guesses[cell.index()];
            if !guess.has_clear_shape() {
                *guess = Guess {
                    has_marking: guess.has_marking,
                    cage_lines: guess.cage_lines,
                    ..Guess::blank()
                };
            }
        }
    }
    if pen.is_some() || !has_homes {
        let closer_look = |cell: Cell| handwriting::closer_look(tile(cell), &guesses[cell.index()]);
        let looks =
            (cells - blank - faint).iter().filter_map(|cell| Some((cell, closer_look(cell)?)));
        let looks = Vec::from_iter(looks);
        // Where all the writing is small, only these show that there is any.
        let written = looks.iter().filter(|(_, guess)| guess.is_surely_written());
        if pen.is_some() || written.count() >= 4 {
            for (cell, closer) in looks {
                guesses[cell.index()] = closer;
            }
        }
    }
    // A cage's line may keep to the rim of a cell, where its contrast is not measured.
    if guesses.iter().filter(|it| it.cage_lines.iter().any(|&odds| odds > 2.0)).count() >= 2 {
        for cell in blank {
            guesses[cell.index()].cage_lines = Guess::of(tile(cell)).cage_lines;
        }
    }
    guesses
}
