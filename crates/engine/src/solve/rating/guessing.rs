//! Solving with too few techniques, and guessing for the rest: a measure of what techniques are
//! worth.

use std::collections::BTreeMap;

use crate::board::{Candidate, CellSet, Digit, DigitSet, Position};
use crate::proof::{Step, TechniqueId};
use crate::solve::{Outcome, Solver};
use crate::techniques::Control;

const MAX_GUESSES: u64 = 200_000;
/// Plain backtracking is some hundred times cheaper per guess.
const MAX_PLAIN_GUESSES: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    Step(Step),
    Guess(Candidate),
}

/// What a search cost, counting the branches that failed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchCost {
    pub guesses: u64,
    pub dead_ends: u64,
    pub uses: BTreeMap<TechniqueId, u64>,
    pub solved: bool,
    /// Whether it reached its limit on work, or was cancelled.
    pub gave_up: bool,
}

impl Solver {
    /// Applies the techniques until none makes progress, guesses in a cell with the fewest
    /// candidates, and goes on. Gives the turns that lead to the solution, if it found one.
    pub fn solve_guessing(&self, start: &Position) -> (Vec<Turn>, SearchCost) {
        let mut turns = Vec::new();
        let mut cost = SearchCost::default();
        self.descend(start.clone(), &mut turns, &mut cost);
        (turns, cost)
    }

    fn descend(&self, mut position: Position, turns: &mut Vec<Turn>, cost: &mut SearchCost) {
        let outcome = self.advance(&mut position, |step| {
            *cost.uses.entry(step.technique.clone()).or_default() += 1;
            turns.push(Turn::Step(step));
        });
        match outcome {
            Outcome::Solved => cost.solved = true,
            Outcome::Cancelled => cost.gave_up = true,
            Outcome::Contradiction => cost.dead_ends += 1,
            Outcome::Stuck => self.guess(&position, turns, cost),
        }
    }

    /// Tries each candidate of a cell that has the fewest.
    fn guess(&self, position: &Position, turns: &mut Vec<Turn>, cost: &mut SearchCost) {
        let tightest = position.open().iter().min_by_key(|&cell| position.digits(cell).len());
        let Some(cell) = tightest else { return };
        let fork = turns.len();
        for guess in position.digits(cell).iter().map(|digit| cell.with(digit)) {
            cost.gave_up |= cost.guesses >= MAX_GUESSES;
            if cost.gave_up {
                return;
            }
            cost.guesses += 1;
            turns.push(Turn::Guess(guess));
            let mut guessed = position.clone();
            guessed.place(guess);
            self.descend(guessed, turns, cost);
            if cost.solved {
                return;
            }
            turns.truncate(fork);
        }
    }
}

/// Fills the open cells in reading order with the lowest digit that fits, and backs up at a cell
/// where none does. No technique at all.
pub fn backtrack(start: &Position, control: &Control) -> SearchCost {
    let cells = Vec::from_iter(start.open());
    let mut cost = SearchCost::default();
    let rules = start.rules();
    let mut holders = *start.filled_set();
    // For each cell reached so far, the digit it holds and those still to try.
    let mut trail: Vec<(Option<Digit>, DigitSet)> = Vec::with_capacity(cells.len());
    if !start.clashes().is_empty() {
        return cost;
    }
    loop {
        let Some(&next) = cells.get(trail.len()) else {
            cost.solved = true;
            break;
        };
        let unseen = start.digits(next) - holders.digits_in(next.peers(rules));
        // A clue is judged when its last cell is reached.
        let is_last = |cells: CellSet| (cells & start.open()).iter().last() == Some(next);
        let full = rules.clues().filter(|(_, clue)| is_last(clue.cells()));
        let fits = full.fold(unseen, |fits, (_, clue)| {
            fits.filter(|digit| {
                clue.holds(|cell| holders.at(cell).first().unwrap_or(digit), rules.size().highest())
            })
        });
        cost.dead_ends += u64::from(fits.is_empty());
        trail.push((None, fits));
        while let Some((held, untried)) = trail.pop() {
            let cell = cells[trail.len()];
            if let Some(held) = held {
                holders.remove(cell.with(held));
            }
            if let Some(digit) = untried.first() {
                holders.insert(cell.with(digit));
                trail.push((Some(digit), untried.without(digit)));
                cost.guesses += 1;
                break;
            }
        }
        cost.gave_up = cost.guesses >= MAX_PLAIN_GUESSES || control.is_cancelled();
        if trail.is_empty() || cost.gave_up {
            break;
        }
    }
    cost
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::techniques::technique;
    use crate::testing::{EASY, candidate, position, puzzles};

    #[test]
    fn guesses_finish_what_singles_cannot_and_are_marked_as_guesses() {
        let singles = ["lone-single", "hidden-single"].map(|id| technique(id).unwrap());
        for mut position in puzzles() {
            let (turns, cost) = Solver::new(&position).only(&singles).solve_guessing(&position);
            let kept = turns.iter().filter(|turn| matches!(turn, Turn::Guess(_))).count() as u64;
            assert!(cost.solved && kept >= 1 && cost.guesses >= kept + cost.dead_ends, "{cost:?}");
            for turn in turns {
                match turn {
                    Turn::Step(step) => step.apply_to(&mut position),
                    Turn::Guess(guess) => position.place(guess),
                }
            }
            assert!(position.is_solved());
        }
    }

    #[test]
    fn plain_backtracking_counts_every_digit_it_writes() {
        let mut easy = position(EASY);
        let cost = backtrack(&easy, &Control::default());
        assert!(cost.solved && cost.guesses > 45 && cost.dead_ends > 0, "{cost:?}");
        let mut last_three = Solver::new(&easy).solve(&easy).end;
        (0..3).for_each(|row| last_three.erase(Cell::at(row, 3 * row)));
        assert_eq!(
            backtrack(&last_three, &Control::default()),
            SearchCost { guesses: 3, solved: true, ..SearchCost::default() }
        );
        easy.place(candidate("5r1c1"));
        assert!(!backtrack(&easy, &Control::default()).solved);
    }
}
