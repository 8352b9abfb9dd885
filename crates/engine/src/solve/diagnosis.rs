//! What, if anything, is wrong with a puzzle or with the progress made on it.

use std::fmt;

use super::dead_end;
use crate::board::{CandidateSet, CellSet, House, Position, Premise, Rules};
use crate::explain::words::{and, removals};
use crate::explain::{Text, text};
use crate::search::first_solutions;

/// Lists of cells longer than this are counted, not named.
const MAX_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Diagnosis {
    /// One solution, and it can still be reached.
    Proper,
    ClashingGivens(Clash),
    /// Placed digits clash, in a puzzle that does not have one solution to compare them with.
    ClashingDigits(Clash),
    /// It names the cell or digit that has run out of options, if one has.
    NoSolution(Option<Premise>),
    /// Two of the solutions differ in these cells.
    SeveralSolutions(CellSet),
    /// It has a rule that we lack, so nothing can be said of its solutions.
    LacksRule,
    /// The puzzle is proper, but these digits are wrong and these true candidates are gone.
    Mistakes {
        placed: CellSet,
        removed: CandidateSet,
    },
}

/// Digits that break a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    pub cells: CellSet,
    reason: &'static str,
}

impl Clash {
    pub fn of(position: &Position) -> Self {
        let has_repeat = |house: House| {
            let filled = house.cells(position.rules()) - position.open();
            position.filled_set().digits_in(filled).len() < filled.len()
        };
        let reason = if position.rules().houses().iter().any(has_repeat) {
            "a [house] has the same digit twice"
        } else if position.broken_clues().next().is_some() {
            if position.broken_clues().all(|clue| clue.cage().is_some()) {
                "they do not fit their [cage]"
            } else {
                "they break the rule of their clue"
            }
        } else {
            "two cells that [see] each other have the same digit"
        };
        Self { cells: position.clashes(), reason }
    }

    fn text(self, subject: Text) -> Text {
        let reason = Text::with_terms(self.reason);
        text!("{subject} in {cells} clash: {reason}.", subject, cells = named(self.cells), reason)
    }
}

pub fn diagnose(position: &Position) -> Diagnosis {
    let puzzle = position.puzzle();
    if !puzzle.clashes().is_empty() {
        return Diagnosis::ClashingGivens(Clash::of(&puzzle));
    }
    if position.rules().setup().is_partial() {
        let has_clash = !position.clashes().is_empty();
        return if has_clash {
            Diagnosis::ClashingDigits(Clash::of(position))
        } else {
            Diagnosis::LacksRule
        };
    }
    let several = |a: CandidateSet, b| Diagnosis::SeveralSolutions((a - b).cells());
    match first_solutions(&puzzle)[..] {
        [] => Diagnosis::NoSolution(dead_end(&puzzle)),
        [solution] => {
            let placed = (*position.filled_set() - solution).cells();
            // A true candidate that a wrong digit swept away is that digit's fault.
            let removed = solution & position.removed();
            if placed.is_empty() && removed.is_empty() {
                Diagnosis::Proper
            } else {
                Diagnosis::Mistakes { placed, removed }
            }
        }
        [one, other, ..] => match first_solutions(position)[..] {
            [] if position.clashes().is_empty() => Diagnosis::NoSolution(dead_end(position)),
            [] => Diagnosis::ClashingDigits(Clash::of(position)),
            // A Sukaku: its candidates are part of the puzzle.
            [_] if position.placed().is_empty() => Diagnosis::Proper,
            [_] => several(one, other),
            [one, other, ..] => several(one, other),
        },
    }
}

/// The same for a position reached from `start`, whose candidates may be part of the puzzle.
pub fn diagnose_from(start: &Position, position: &Position) -> Diagnosis {
    let is_sukaku =
        diagnose(start) == Diagnosis::Proper && diagnose(&start.puzzle()) != Diagnosis::Proper;
    if is_sukaku && first_solutions(position).len() == 1 {
        Diagnosis::Proper
    } else {
        diagnose(position)
    }
}

impl Diagnosis {
    /// The cells to point at.
    pub fn cells(&self, rules: &Rules) -> CellSet {
        match *self {
            Self::Proper | Self::LacksRule | Self::NoSolution(None) => CellSet::EMPTY,
            Self::ClashingGivens(Clash { cells, .. })
            | Self::ClashingDigits(Clash { cells, .. })
            | Self::SeveralSolutions(cells) => cells,
            Self::NoSolution(Some(premise)) => premise.cells(rules),
            Self::Mistakes { placed, removed } => placed | removed.cells(),
        }
    }

    /// What is wrong, or that nothing is, in whole sentences.
    pub fn text(&self) -> Text {
        match *self {
            Self::Proper => text!("The puzzle has exactly one solution."),
            Self::LacksRule => text!(
                "This puzzle has a rule that Sudoku Lens lacks. Its digits cannot be checked, and hints use only the rules that it knows."
            ),
            Self::ClashingGivens(clash) => clash.text(text!("The [givens]")),
            Self::ClashingDigits(clash) => clash.text(text!("The digits")),
            Self::NoSolution(None) => text!("There is no solution, though no digits clash."),
            Self::NoSolution(Some(Premise::Cell(cell))) => {
                text!("There is no solution: {cell} has no [candidate].", cell)
            }
            Self::NoSolution(Some(Premise::Digit(digit, house))) => {
                text!("There is no solution: {house} has no place for {digit}.", house, digit)
            }
            Self::SeveralSolutions(cells) => {
                text!(
                    "The puzzle has several solutions. Two of them differ in {cells}.",
                    cells = named(cells)
                )
            }
            Self::Mistakes { placed, removed } => {
                let mut faults = Vec::new();
                match placed.len() {
                    0 => {}
                    1 => faults.push(text!("the digit in {cell} is wrong", cell = named(placed))),
                    _ => {
                        faults.push(text!("the digits in {cells} are wrong", cells = named(placed)))
                    }
                }
                match removed.len() {
                    0 => {}
                    1..=MAX_NAMED => faults
                        .push(text!("removing {removals} was wrong", removals = removals(removed))),
                    count => faults.push(text!("{count} candidates were wrongly removed", count)),
                }
                text!("The puzzle has one solution, but {faults}.", faults = and(faults))
            }
        }
    }
}

fn named(cells: CellSet) -> Text {
    if cells.len() <= MAX_NAMED { and(cells) } else { text!("{count} cells", count = cells.len()) }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::board::{Rule, Setup, Size};
    use crate::testing::{EASY, candidate, cells, position};

    #[test]
    fn a_typo_in_the_givens_gives_several_solutions_and_mending_it_gives_one() {
        let typo =
            "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
        let Diagnosis::SeveralSolutions(differ) = diagnose(&position(typo)) else { panic!() };
        assert!(differ.len() >= 4 && differ.is_subset(position(typo).open()));
        assert_eq!(diagnose(&position(&typo.replace("9..6....5", "3..6....5"))), Diagnosis::Proper);
    }

    #[test]
    fn a_cell_without_candidates_is_named() {
        let line = ":0000:x:000456780000000000000000000400000000500000000600000000700000000900000000000000000:122 222 322 422 522 622 722 822 922::";
        assert_eq!(
            diagnose(&position(line)).to_string(),
            "There is no solution: r2c2 has no candidate."
        );
    }

    #[test]
    fn clashing_givens_are_named() {
        let diagnosis = diagnose(&position(&EASY.replacen('.', "7", 1)));
        assert!(
            matches!(diagnosis, Diagnosis::ClashingGivens(it) if it.cells == cells("r1c1 r1c7 r9c1"))
        );
    }

    #[test]
    fn the_players_mistakes_are_told_from_the_puzzles() {
        let mut played = position(EASY);
        played.place(candidate("5r1c1"));
        played.remove(candidate("3r1c2"));
        assert_eq!(
            diagnose(&played).to_string(),
            "The puzzle has one solution, but the digit in r1c1 is wrong and removing 3 from r1c2 was wrong."
        );
    }

    #[test]
    fn a_sukaku_stays_proper_while_it_is_solved() {
        let source = position(EASY);
        let mut start = Position::EMPTY;
        for cell in Cell::all() {
            start.keep_only(cell, source.digit(cell).map_or(source.digits(cell), Digit::into));
        }
        let mut later = start.clone();
        later.place(candidate("2r1c4"));
        assert_eq!(
            (diagnose(&start), diagnose_from(&start, &later)),
            (Diagnosis::Proper, Diagnosis::Proper)
        );
    }

    #[test]
    fn a_clash_in_a_variant_names_the_rule_that_is_broken() {
        let told = |rule: &str, givens| {
            let setup = Setup::plain(Size::Nine).with_rules([rule.parse::<Rule>().unwrap()]);
            let givens = crate::testing::candidates(givens);
            diagnose(&Position::of_setup(setup).unwrap().with_givens(givens.iter())).to_string()
        };
        assert!(told("cage 9 r1c1 r1c2", "1r1c1 2r1c2").contains("do not fit their cage"));
        assert!(told("cage 9 r3c3 r3c4 r4c4", "1r3c3 1r4c4").contains("see each other"));
    }
}
