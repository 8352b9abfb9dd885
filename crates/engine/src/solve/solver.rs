//! Runs a chosen list of techniques on the positions of one puzzle.

use super::Goal;
use crate::board::{CellSet, Position, Premise};
use crate::proof::{ProofError, Step, Unique, check};
use crate::search::{Solutions, count_solutions};
use crate::techniques::{
    Changed, Control, Cost, Difficulty, Family, Flow, Search, StrandedPlaces, Technique, Wanted,
    catalogue,
};

/// The work that the last resorts may do in one solve of a puzzle with clues. The hardest killers
/// would otherwise take hours.
const WORK_WITH_CLUES: u64 = 1_200_000_000;

/// Finds the steps of one puzzle.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The techniques, in the order in which they are tried.
    pub techniques: Vec<&'static Technique>,
    pub unique: Option<Unique>,
    /// Whether slow techniques run, and the others go on to their slow sizes.
    pub thorough: bool,
    pub control: Control,
}

/// Why a solve ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every cell is filled.
    Solved,
    /// None of the techniques applies, or they have reached their bound on work.
    Stuck,
    /// Two digits clash, or a cell or a digit has no option left.
    Contradiction,
    /// It was stopped from outside.
    Cancelled,
}

/// The steps of a solve, and how it ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Path {
    /// In order. Each applies to the position that the one before left.
    pub steps: Vec<Step>,
    /// Why there are no more.
    pub outcome: Outcome,
    /// The position after the last step.
    pub end: Position,
}

/// What one technique finds in a position.
pub struct Listing {
    pub technique: &'static Technique,
    pub steps: Vec<Step>,
    /// Whether a bound on work stopped the search, so that there may be more.
    pub cut_short: bool,
}

impl Listing {
    /// The flow breaks if the search was cancelled.
    fn of(technique: &'static Technique, search: &Search) -> (Self, Flow) {
        let mut steps = Vec::new();
        let flow = search.run(technique, &mut |step| {
            steps.push(step);
            Flow::Continue(())
        });
        (Self { technique, steps, cut_short: flow.is_break() || search.was_cut_short() }, flow)
    }

    fn changes_something(&self) -> bool {
        self.steps.iter().any(|step| !step.is_idle())
    }
}

impl Solver {
    /// A solver for the puzzle that `start` is a position of, with the default techniques.
    pub fn new(start: &Position) -> Self {
        Self::with_evidence(Unique::establish(start)).fitted_to(start)
    }

    /// Uses only these techniques, simplest first. Each goes on to its slow sizes, as far as its
    /// bound on work allows.
    pub fn only(mut self, techniques: &[&'static Technique]) -> Self {
        self.techniques =
            catalogue().iter().copied().filter(|known| techniques.contains(known)).collect();
        self.thorough = true;
        self
    }

    /// Every pattern in the position, simplest first. Where none of the quick techniques applies,
    /// it gives those of the simplest slow technique that does.
    pub fn scan(&self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.list(position, Wanted::All, |listing| steps.extend(listing.steps));
        steps
    }

    /// Applies the simplest step, again and again, until the puzzle is solved or none is left.
    pub fn solve(&self, start: &Position) -> Path {
        let mut steps = Vec::new();
        let mut end = start.clone();
        let outcome = self.advance(&mut end, |step| steps.push(step));
        Path { steps, outcome, end }
    }

    /// Proves each conclusion of a step from its premises alone, in a position of this puzzle.
    /// The checker knows no technique and never sees the solution.
    ///
    /// ```
    /// # mod sudoku_lens { pub use sudoku_lens_engine::{board::*, proof::*, solve::*}; }
    /// use sudoku_lens::{Position, Premise, ProofError, Solver, Step};
    ///
    /// let puzzle: Position =
    ///     "3....528.498712563.5.86349.8.....952....8931691..367481...24875.8.....24.....8.39".parse()?;
    /// let solver = Solver::new(&puzzle);
    /// let triple: [Premise; 3] = ["r4c4".parse()?, "r4c5".parse()?, "r4c6".parse()?];
    /// let removal = "r4c2-4".parse()?;
    ///
    /// assert_eq!(solver.check(&puzzle, &Step::argument([removal], triple)), Ok(()));
    /// let too_few = Step::argument([removal], [triple[0], triple[1]]);
    /// assert_eq!(solver.check(&puzzle, &too_few), Err(ProofError::Unproved(removal)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, position: &Position, step: &Step) -> Result<(), ProofError> {
        check(step, position, self.unique.as_ref())
    }

    pub fn with_evidence(unique: Option<Unique>) -> Self {
        Self {
            techniques: catalogue().to_vec(),
            unique,
            thorough: false,
            control: Control::default(),
        }
    }

    /// Without the techniques that cannot apply under the rules of this position.
    pub fn fitted_to(mut self, position: &Position) -> Self {
        self.techniques.retain(|technique| technique.fits(position));
        self
    }

    pub(super) fn search<'a>(&'a self, position: &'a Position, wanted: Wanted) -> Search<'a> {
        Search::new(position, self.unique.as_ref(), wanted, self.thorough, &self.control)
    }

    /// Scans technique by technique, and delivers each one's findings as they come.
    ///
    /// Where the usual scan finds nothing to do, the slow searches follow, simplest first, until
    /// one finds something. A technique that deepens is then delivered a second time.
    pub fn list(&self, position: &Position, wanted: Wanted, mut deliver: impl FnMut(Listing)) {
        let mut has_found = false;
        let usual = self.list_usual(position, wanted, |listing| {
            has_found |= listing.changes_something();
            deliver(listing);
        });
        if usual.is_break() || has_found || self.thorough || position.open().is_empty() {
            return;
        }
        // With several solutions the last resorts would search to the bottom and find nothing.
        let costs: &[_] = match count_solutions(position) {
            Solutions::Several => &[Cost::Deepens, Cost::Slow],
            _ if has_failed(position) => return,
            _ => &[Cost::Deepens, Cost::Slow, Cost::LastResort],
        };
        let search = Search::new(position, self.unique.as_ref(), wanted, true, &self.control);
        for technique in
            self.techniques.iter().filter(|it| costs.contains(&it.cost) && it.fits(position))
        {
            let (listing, flow) = Listing::of(technique, &search);
            let is_last = listing.changes_something() || flow.is_break();
            deliver(listing);
            if is_last {
                return;
            }
        }
    }

    /// The same without going on to the slow searches. It breaks if it is cancelled.
    pub(crate) fn list_usual(
        &self,
        position: &Position,
        wanted: Wanted,
        mut deliver: impl FnMut(Listing),
    ) -> Flow {
        let search = self.search(position, wanted);
        self.scanned().filter(|it| it.fits(position)).try_for_each(|technique| {
            let (listing, flow) = Listing::of(technique, &search);
            deliver(listing);
            flow
        })
    }

    /// The simplest pattern of the usual scan that passes the test.
    pub(crate) fn find(&self, position: &Position, passes: impl Fn(&Step) -> bool) -> Option<Step> {
        let search = self.search(position, Wanted::All);
        let mut found = None;
        let _ = self.scanned().try_for_each(|technique| {
            search.run(technique, &mut |step| {
                if !passes(&step) {
                    return Flow::Continue(());
                }
                found = Some(step);
                Flow::Break(())
            })
        });
        found
    }

    /// Every pattern of the usual scan that is a single, or of a technique at most this hard.
    pub fn rivals(&self, position: &Position, hardest: Difficulty) -> Vec<Step> {
        let mut rivals = self.clone();
        let mut steps = Vec::new();
        rivals.techniques.retain(|it| it.difficulty <= hardest || it.family == Family::Singles);
        let _ = rivals.list_usual(position, Wanted::All, |listing| steps.extend(listing.steps));
        steps
    }

    fn scanned(&self) -> impl Iterator<Item = &'static Technique> {
        self.techniques.iter().copied().filter(|technique| {
            self.thorough || matches!(technique.cost, Cost::Quick | Cost::Deepens)
        })
    }

    /// The simplest step in the position.
    pub fn next_step(&self, position: &Position) -> Option<Step> {
        let mut changed = vec![Changed::ALL; self.techniques.len()];
        self.next_step_after(position, &mut changed, &StrandedPlaces::default(), &mut {
            WORK_WITH_CLUES
        })
    }

    /// `changed` holds [`Search::changed`] for each technique, and is emptied where one finds
    /// nothing.
    fn next_step_after(
        &self,
        position: &Position,
        changed: &mut [Changed],
        stranded: &StrandedPlaces,
        work_left: &mut u64,
    ) -> Option<Step> {
        let mut search = self.search(position, Wanted::First).sharing(stranded);
        let mut next = None;
        // With several solutions the last resorts would search to the bottom and find nothing.
        let proper = std::cell::LazyCell::new(|| count_solutions(position) != Solutions::Several);
        let is_used = |technique: &Technique| match technique.cost {
            Cost::Quick | Cost::Deepens => true,
            Cost::Slow => self.thorough,
            Cost::LastResort => *proper,
        };
        for (technique, changed) in self.techniques.iter().zip(changed).filter(|it| is_used(it.0)) {
            search.changed = *changed;
            let take = &mut |step| {
                next = Some(step);
                Flow::Break(())
            };
            let flow = if technique.cost == Cost::LastResort && position.rules().has_clues() {
                search.run_drawing_on(work_left, technique, take)
            } else {
                search.run(technique, take)
            };
            if flow.is_break() {
                break;
            }
            *changed = search.unsearched();
        }
        next
    }

    /// Solves in place, and delivers each step as it is found.
    pub fn advance(&self, position: &mut Position, deliver: impl FnMut(Step)) -> Outcome {
        if !position.clashes().is_empty() {
            return Outcome::Contradiction;
        }
        let may_break = count_solutions(position) == Solutions::None;
        let is_over =
            |position: &Position| position.open().is_empty() || may_break && has_failed(position);
        if !self.step_until(position, CellSet::ALL, is_over, deliver) {
            return if self.control.is_cancelled() { Outcome::Cancelled } else { Outcome::Stuck };
        }
        match (position.is_solved(), has_failed(position)) {
            (true, _) => Outcome::Solved,
            (_, true) => Outcome::Contradiction,
            _ => Outcome::Stuck,
        }
    }

    /// Applies the simplest step until the goal is reached, and tells whether it was. `changed` has
    /// the cells that have lost a candidate since these techniques were last stuck, or else all.
    pub(crate) fn pursue(
        &self,
        position: &mut Position,
        changed: CellSet,
        goal: Goal,
        deliver: impl FnMut(Step),
    ) -> bool {
        self.step_until(position, changed, |position| goal.is_reached(position), deliver)
    }

    fn step_until(
        &self,
        position: &mut Position,
        changed: CellSet,
        is_over: impl Fn(&Position) -> bool,
        mut deliver: impl FnMut(Step),
    ) -> bool {
        let mut changed = vec![Changed { cells: changed, ..Changed::ALL }; self.techniques.len()];
        let stranded = StrandedPlaces::default();
        let mut work_left = WORK_WITH_CLUES;
        while !is_over(position) {
            let Some(step) =
                self.next_step_after(position, &mut changed, &stranded, &mut work_left)
            else {
                return false;
            };
            let before = *position.candidates();
            step.apply_to(position);
            Changed::note(&mut changed, before - *position.candidates());
            deliver(step);
        }
        true
    }
}

fn has_failed(position: &Position) -> bool {
    !position.clashes().is_empty() || dead_end(position).is_some()
}

/// A cell with no candidate, or a digit with no place in a house.
pub fn dead_end(position: &Position) -> Option<Premise> {
    position
        .rules()
        .premises()
        .find(|&premise| position.option_count(premise) == 0 && !position.meets(premise))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::technique;
    use crate::testing::{EASY, JAGGED, candidate, position, puzzles};

    #[test]
    fn an_easy_puzzle_is_solved_to_the_end() {
        let path = Solver::new(&position(EASY)).solve(&position(EASY));
        assert_eq!(path.outcome, Outcome::Solved);
        assert!(path.end.to_string().starts_with("435269781"));
    }

    #[test]
    fn each_step_is_the_first_of_the_scan() {
        let mut position = position(JAGGED);
        let solver = Solver::new(&position);
        for step in solver.solve(&position).steps {
            assert_eq!(step, solver.scan(&position)[0]);
            step.apply_to(&mut position);
        }
    }

    #[test]
    fn a_scan_goes_on_to_the_simplest_slow_technique_that_applies() {
        let position = position(technique("cell-forcing").unwrap().example);
        let solver = Solver::new(&position);
        let mut listings = Vec::new();
        let _ = solver.list_usual(&position, Wanted::All, |listing| assert_eq!(listing.steps, []));
        solver.list(&position, Wanted::All, |listing| listings.push(listing));
        let last = listings.pop().unwrap();
        assert!(listings.iter().all(|listing| listing.steps.is_empty()));
        assert!(!last.steps.is_empty() && last.steps == solver.scan(&position));
        let simpler =
            Vec::from_iter(catalogue().iter().copied().take_while(|&it| it != last.technique));
        assert_eq!(solver.only(&simpler).scan(&position), []);
    }

    #[test]
    fn a_scan_that_finds_something_runs_no_slow_search() {
        let position = position(JAGGED);
        Solver::new(&position).list(&position, Wanted::All, |listing| {
            assert!(matches!(listing.technique.cost, Cost::Quick | Cost::Deepens));
        });
    }

    #[test]
    fn skipping_what_has_not_changed_misses_no_step() {
        let local = [
            "pointing",
            "hidden-pair",
            "jagged-triple",
            "wxyz-wing",
            "sue-de-coq",
            "aligned-exclusion",
            "als-xz",
            "hidden-single",
            "swordfish",
            "skyscraper",
            "franken-fish",
            "simple-colors",
            "x-chain",
            "nishio-forcing",
        ];
        for (number, start) in puzzles().enumerate() {
            // This one finds thousands of patterns in an easy position, which takes long.
            let slow = (number == 0).then_some("multifish");
            // Put first, a technique is asked after every step, and is not hidden by simpler ones.
            for id in local.into_iter().chain(slow) {
                let mut solver = Solver::new(&start);
                let mut position = start.clone();
                solver.techniques.insert(0, technique(id).unwrap());
                for step in solver.solve(&start).steps {
                    assert_eq!(Some(&step), solver.next_step(&position).as_ref(), "{position:?}");
                    step.apply_to(&mut position);
                }
            }
        }
    }

    #[test]
    fn a_solve_says_when_it_is_stuck_or_the_position_is_broken() {
        let mut start = position(JAGGED);
        let weak = Solver::new(&start).only(&[technique("lone-square").unwrap()]);
        assert_eq!(weak.solve(&start).outcome, Outcome::Stuck);
        start = position(EASY);
        start.place(candidate("5r1c1"));
        assert_eq!(Solver::new(&start).solve(&start).outcome, Outcome::Contradiction);
    }
}
