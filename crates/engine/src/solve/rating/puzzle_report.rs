//! What a puzzle is like as it was set, apart from any progress made on it.

use crate::board::{CellSet, Position};
use crate::proof::Step;
use crate::search::{solution, solutions_within};
use crate::solve::{Diagnosis, Effort, Level, Rating, Solver, diagnose, rate};
use crate::techniques::{Control, Technique, catalogue, technique_of};

/// The most solutions of a draft that are counted.
pub const MAX_COUNTED: usize = 1000;

/// The guesses that counting a variant may take, which is about a second.
const DRAFT_GUESSES: u64 = 100_000;

/// How a puzzle that is being written stands.
#[derive(Clone, Debug, PartialEq)]
pub struct DraftReport {
    pub diagnosis: Diagnosis,
    /// `MAX_COUNTED + 1` stands for any greater number.
    pub solutions: usize,
    /// Whether the count reached its bound on work, so that there may be more solutions.
    /// If it found none, all the rest is unknown too.
    pub is_unsettled: bool,
    /// In a proper puzzle, the givens that can each be taken out alone.
    pub redundant: CellSet,
}

impl DraftReport {
    /// Whether the search could not even tell if there is a solution.
    pub fn is_beyond_counting(&self) -> bool {
        self.is_unsettled && self.solutions == 0
    }
}

/// The puzzle that `start` is a position of: its givens. Where those do not fix one solution and
/// nothing has been placed, as in a Sukaku, its candidates are part of the puzzle too.
pub fn puzzle_of(start: &Position) -> Position {
    let givens = start.puzzle();
    if start.placed().is_empty() && solution(&givens).is_none() { start.clone() } else { givens }
}

pub fn appraise_draft(draft: &Position) -> DraftReport {
    let work = &mut { DRAFT_GUESSES };
    // All else that is asked here is then at most as much work again.
    if solutions_within(&draft.puzzle(), 2, work).is_err() {
        let diagnosis = Diagnosis::SeveralSolutions(CellSet::EMPTY);
        return DraftReport {
            diagnosis,
            solutions: 0,
            is_unsettled: true,
            redundant: CellSet::EMPTY,
        };
    }
    let puzzle = puzzle_of(draft);
    let count = |puzzle: &Position, limit, work: &mut u64| {
        Some(solutions_within(puzzle, limit, work).ok()?.len())
    };
    let counted = count(&puzzle, MAX_COUNTED + 1, &mut { DRAFT_GUESSES });
    let solutions = counted.unwrap_or(2);
    let can_go = |cell| {
        let mut without = puzzle.clone();
        without.erase(cell);
        count(&without, 2, work) == Some(1)
    };
    let redundant = if solutions == 1 { puzzle.givens().filter(can_go) } else { CellSet::EMPTY };
    DraftReport {
        diagnosis: diagnose(draft),
        solutions,
        is_unsettled: counted.is_none(),
        redundant,
    }
}

/// Rates a Sukaku with its candidates, and any other puzzle from its givens, with its effort.
pub fn rate_start(start: &Position, control: &Control) -> Option<Rating> {
    rate_in_full(&puzzle_of(start), control).map(|(rating, _)| rating)
}

/// The rating with its effort, and the simplest path, from which that is worked out. `None` as for
/// [`rate`].
pub fn rate_in_full(position: &Position, control: &Control) -> Option<(Rating, Vec<Step>)> {
    let rating = rate(position, control)?;
    let mut solver = Solver { control: control.clone(), ..Solver::new(position) };
    // The nets of an extreme killer can take a minute, which is too long for a rating.
    solver.techniques.retain(|it| rating.is_on_scale() || it.difficulty < Level::Extreme.lowest());
    let path = solver.solve(position).steps;
    let effort = rating.is_on_scale().then(|| Effort::of(position, &path));
    (!control.is_cancelled()).then_some((Rating { effort, ..rating }, path))
}

/// What a list of puzzles says about one of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Appraisal {
    /// Its rating, and the techniques of its simplest path, hardest first.
    Rated(Rating, Box<[&'static Technique]>),
    /// What is wrong with it, in a few words.
    Faulty(&'static str),
}

/// `None` if it is cancelled.
pub fn appraise(position: &Position, control: &Control) -> Option<Appraisal> {
    match diagnose(position) {
        Diagnosis::Proper => {}
        Diagnosis::SeveralSolutions(_) => return Some(Appraisal::Faulty("Several solutions")),
        Diagnosis::LacksRule => return Some(Appraisal::Faulty("Has a rule that we lack")),
        Diagnosis::Mistakes { .. } => return Some(Appraisal::Faulty("Has a mistake")),
        _ => return Some(Appraisal::Faulty("No solution")),
    }
    let (rating, path) = rate_in_full(position, control)?;
    let is_used =
        |&technique: &&Technique| path.iter().any(|it| technique_of(it) == Some(technique));
    let used = catalogue().iter().copied().rev().filter(is_used).collect();
    Some(Appraisal::Rated(rating, used))
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::solve::Outcome;
    use crate::testing::{EASY, candidate, position};

    /// The same puzzle with no givens, only candidates.
    pub fn sukaku(source: &Position) -> Position {
        let mut start = Position::EMPTY;
        for cell in Cell::all() {
            start.keep_only(cell, source.digit(cell).map_or(source.digits(cell), Digit::into));
        }
        start
    }

    #[test]
    fn a_given_is_redundant_if_logic_finds_the_solution_without_it() {
        let mut draft = position(EASY);
        let solves_without = |draft: &Position, cell: Cell| {
            let mut line = draft.to_string();
            line.replace_range(cell.index()..=cell.index(), ".");
            let rest = position(&line);
            Solver::with_evidence(None).solve(&rest).outcome == Outcome::Solved
        };
        let mut taken_out = 0;
        while let Some(cell) = appraise_draft(&draft).redundant.first() {
            assert!(solves_without(&draft, cell));
            draft.erase(cell);
            taken_out += 1;
        }
        assert!(taken_out > 0 && draft.givens().iter().all(|cell| !solves_without(&draft, cell)));
    }

    #[test]
    fn an_improper_draft_has_a_count_and_nothing_to_spare() {
        // A full grid less a rectangle of 1s and 3s, which can be swapped.
        let two =
            "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
        let drafts = [position(two), Position::EMPTY, position(&EASY.replacen('.', "7", 1))];
        let reports = drafts.each_ref().map(appraise_draft);
        assert_eq!(reports.each_ref().map(|report| report.solutions), [2, MAX_COUNTED + 1, 0]);
        assert!(
            reports.iter().all(|it| it.redundant.is_empty() && it.diagnosis != Diagnosis::Proper)
        );
    }

    #[test]
    fn only_a_proper_puzzle_has_an_effort_and_every_way_of_rating_agrees_on_it() {
        let start = position(EASY);
        let control = Control::default();
        let Some(Appraisal::Rated(rating, _)) = appraise(&start, &control) else { panic!() };
        assert!(rating.effort.is_some() && rate_start(&start, &control) == Some(rating));
        for improper in [Position::EMPTY, position(&EASY.replacen('.', "7", 1))] {
            assert_eq!(rate_in_full(&improper, &control), None);
        }
    }

    #[test]
    fn progress_does_not_change_the_rating_and_a_sukaku_has_one() {
        let mut start = position(EASY);
        let control = Control::default();
        assert!(rate_start(&sukaku(&start), &control).is_some());
        start.place(candidate("5r1c1"));
        assert_eq!(rate_start(&start, &control).unwrap().hardest.to_string(), "1.2");
        assert_eq!(rate_start(&Position::EMPTY, &control), None);
    }
}
