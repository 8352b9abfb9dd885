//! The state of the board at one moment.

use std::fmt;
use std::sync::Arc;

use super::{
    CLASSIC, Candidate, CandidateGrid, CandidateSet, Cell, CellSet, Digit, DigitSet, House,
    Possible, Premise, Rules, RulesFault, Setup,
};

/// Givens, placed digits and the candidates of the open cells, under some rules.
///
/// A position may break the rules: clashing digits and cells with no candidate can be held, so
/// that they can be shown and corrected. A candidate never clashes with a filled cell.
///
/// It prints as a character for each cell, with `.` for an open cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    values: [Option<Digit>; 81],
    /// The filled cells of each digit.
    holders: CandidateSet,
    givens: CellSet,
    open: CellSet,
    grid: CandidateGrid,
    /// `None` stands for the classic rules, so that a classic position can be a constant.
    rules: Option<Arc<Rules>>,
}

impl Position {
    pub const EMPTY: Self = Self {
        values: [None; 81],
        holders: CandidateSet::EMPTY,
        givens: CellSet::EMPTY,
        open: CellSet::ALL,
        grid: CandidateGrid::FULL,
        rules: None,
    };

    /// An empty board under these rules.
    pub fn of_setup(setup: Setup) -> Result<Self, RulesFault> {
        let rules = Arc::new(Rules::new(setup)?);
        let rules = (!rules.is_classic()).then_some(rules);
        Ok(Self { rules, ..Self::EMPTY }.with_givens([]))
    }

    /// A puzzle under the same rules with just these givens. Any that its board lacks are left out.
    pub fn with_givens(&self, givens: impl IntoIterator<Item = Candidate>) -> Self {
        let rules = self.rules();
        let mut values = [None; 81];
        for given in givens.into_iter().filter(|&given| rules.has_candidate(given)) {
            values[given.cell.index()] = Some(given.digit);
        }
        let classic = Self::from_givens(values);
        if self.rules.is_none() {
            return classic;
        }
        let open = classic.open & rules.cells();
        let mut puzzle = Self { open, rules: self.rules.clone(), ..classic };
        puzzle.grid = puzzle.allowed().into();
        puzzle
    }

    pub fn rules(&self) -> &Rules {
        self.rules.as_deref().unwrap_or(&CLASSIC)
    }

    /// Whether it has the rules of ordinary 9x9 Sudoku, and no others.
    pub fn is_classic(&self) -> bool {
        self.rules.is_none()
    }

    /// The cells of a house on this board, in reading order.
    pub fn members(&self, house: House) -> impl Iterator<Item = Cell> + use<> {
        house.cells(self.rules()).iter()
    }

    /// The same digits and candidates with only the classic rules, which must be among its own.
    /// All that follows there follows here.
    pub(crate) fn as_classic(&self) -> Self {
        debug_assert!(self.rules().has_classic_boxes());
        Self { rules: None, ..self.clone() }
    }

    /// A classic puzzle with these givens, in reading order, and every candidate that they allow.
    pub fn from_givens(values: [Option<Digit>; 81]) -> Self {
        // The filled cells are collected as bits, since a test for each would branch at random.
        let bits = values.iter().rev().fold(0, |bits, it| bits << 1 | u128::from(it.is_some()));
        let filled = CellSet::from_bits(bits);
        let mut holders = CandidateSet::EMPTY;
        let mut blocked = CandidateSet::EMPTY;
        let mut used = [DigitSet::EMPTY; 27];
        for (cell, digit) in filled.iter().filter_map(|cell| Some((cell, values[cell.index()]?))) {
            holders[digit].insert(cell);
            blocked[digit] |= cell.peers(&CLASSIC);
            cell.main_houses(&CLASSIC).iter().for_each(|house| used[house.index()].insert(digit));
        }
        let by_cell = std::array::from_fn(|index| {
            let [a, b, c] =
                Cell::from_index(index).main_houses(&CLASSIC).map(|house| used[house.index()]);
            std::hint::select_unpredictable(values[index].is_some(), DigitSet::EMPTY, !(a | b | c))
        });
        let grid =
            CandidateGrid::from_views(CandidateSet::of(!filled, DigitSet::ALL) - blocked, by_cell);
        Self { values, holders, givens: filled, open: !filled, grid, rules: None }
    }

    /// The given or placed digit of a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.values[cell.index()]
    }

    /// Whether the cell's digit is part of the puzzle.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.contains(cell)
    }

    /// Whether the candidate is still there.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.grid.has(candidate)
    }

    /// Whether every cell is filled and no rule is broken. That is never known under a rule that we lack.
    pub fn is_solved(&self) -> bool {
        self.open.is_empty() && self.clashes().is_empty() && !self.rules().setup().is_partial()
    }

    /// Fills a cell, whatever the rules say, and clears the candidates that this rules out.
    pub fn place(&mut self, candidate: Candidate) {
        self.erase(candidate.cell);
        self.values[candidate.cell.index()] = Some(candidate.digit);
        self.holders.insert(candidate);
        self.open.remove(candidate.cell);
        self.grid.choose(candidate, self.rules.as_deref().unwrap_or(&CLASSIC));
        self.grid.remove(candidate);
    }

    /// Removes a candidate.
    pub fn remove(&mut self, candidate: Candidate) {
        self.grid.remove(candidate);
    }

    pub(crate) fn place_given(&mut self, candidate: Candidate) {
        self.place(candidate);
        self.givens.insert(candidate.cell);
    }

    /// Empties a cell, and brings back the candidates that only its digit ruled out.
    pub(crate) fn erase(&mut self, cell: Cell) {
        let Some(digit) = self.digit(cell) else { return };
        let removed = self.removed();
        self.values[cell.index()] = None;
        self.holders[digit].remove(cell);
        self.givens.remove(cell);
        self.open.insert(cell);
        self.grid = (self.allowed() - removed).into();
    }

    /// Brings a removed candidate back, unless a filled cell rules it out.
    pub(crate) fn restore(&mut self, candidate: Candidate) {
        if self.allowed().contains(candidate) {
            self.grid.insert(candidate);
        }
    }

    /// With a candidate that the placed digits may forbid.
    #[cfg(test)]
    pub(crate) fn with_any(mut self, candidate: Candidate) -> Self {
        self.grid.insert(candidate);
        self
    }

    /// Removes the cell's candidates other than these.
    pub(crate) fn keep_only(&mut self, cell: Cell, digits: DigitSet) {
        (self.digits(cell) - digits).iter().for_each(|digit| self.remove(cell.with(digit)));
    }

    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells filled since the start.
    pub fn placed(&self) -> CellSet {
        self.filled_cells() - self.givens
    }

    pub fn filled_cells(&self) -> CellSet {
        self.rules().cells() - self.open
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn grid(&self) -> &CandidateGrid {
        &self.grid
    }

    pub fn candidates(&self) -> &CandidateSet {
        self.grid.as_set()
    }

    /// The same as iterating over [`Self::candidates`], but faster.
    pub(crate) fn each_candidate(&self) -> impl Iterator<Item = Candidate> {
        self.open.iter().flat_map(|cell| self.digits(cell).iter().map(move |d| cell.with(d)))
    }

    /// The candidates of a cell; none if it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.grid.digits(cell)
    }

    /// The digits that are a candidate in any of these cells.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        self.candidates().digits_in(cells)
    }

    /// The digits that are a candidate in just one cell of the house.
    pub(crate) fn digits_with_one_place(&self, house: House) -> DigitSet {
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        for digits in self.rules().members(house).map(|cell| self.digits(cell)) {
            twice |= once & digits;
            once |= digits;
        }
        once - twice
    }

    /// The cells that have the digit as a candidate.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.grid.places(digit)
    }

    pub(crate) fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.places(digit) & house.cells(self.rules())
    }

    /// Those of these digits in these cells that are still candidates.
    pub fn among(&self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> CandidateSet {
        CandidateSet::of(cells, digits) & *self.candidates()
    }

    /// The cells with exactly two candidates.
    pub fn bivalue_cells(&self) -> CellSet {
        self.with_at_least(2) - self.with_at_least(3)
    }

    /// The cells that have this many candidates or more, for a count from 1 to 10.
    #[inline]
    pub(crate) fn with_at_least(&self, count: usize) -> CellSet {
        let mut at_least = [CellSet::EMPTY; 11];
        at_least[0] = CellSet::ALL;
        for places in Digit::all().map(|digit| self.places(digit)) {
            (1..=count).rev().for_each(|n| at_least[n] |= at_least[n - 1] & places);
        }
        at_least[count]
    }

    /// The filled cells, each with its digit.
    pub fn filled(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.filled_cells().iter().filter_map(|cell| Some(cell.with(self.digit(cell)?)))
    }

    /// The cells filled with this digit.
    pub fn holders(&self, digit: Digit) -> CellSet {
        self.holders[digit]
    }

    /// The same as collecting [`Self::filled`], but faster.
    pub fn filled_set(&self) -> &CandidateSet {
        &self.holders
    }

    /// Whether a filled cell meets the premise already.
    pub fn meets(&self, premise: Premise) -> bool {
        match premise {
            Premise::Cell(cell) => !self.open.contains(cell),
            Premise::Digit(digit, house) => {
                self.holders[digit].intersects(house.cells(self.rules()))
            }
        }
    }

    /// The candidates that the filled cells allow.
    pub(crate) fn allowed(&self) -> CandidateSet {
        let mut allowed = CandidateSet::EMPTY;
        for digit in self.rules().digits() {
            allowed[digit] = self.open - self.holders[digit].any_peers(self.rules());
        }
        allowed
    }

    /// The candidates that the filled cells allow but that are gone.
    pub fn removed(&self) -> CandidateSet {
        self.allowed() - *self.candidates()
    }

    /// The filled cells that see their own digit, and the cells of each full clue that is broken.
    pub fn clashes(&self) -> CellSet {
        let twice = |digit| self.holders[digit] & self.holders[digit].any_peers(self.rules());
        Digit::all().map(twice).chain(self.broken_clues().map(|clue| clue.cells())).collect()
    }

    /// The clues that are full, and that their digits do not obey.
    pub fn broken_clues(&self) -> impl Iterator<Item = &super::Clue> {
        let full = self.rules().clues().filter(|(_, clue)| !clue.cells().intersects(self.open));
        let digit = |cell| self.digit(cell).unwrap_or(Digit::from_index(0));
        full.map(|(_, clue)| clue)
            .filter(move |clue| !clue.holds(digit, self.rules().size().highest()))
    }

    /// The puzzle as it was set: the givens alone.
    pub fn puzzle(&self) -> Self {
        self.with_givens(self.filled().filter(|at| self.is_given(at.cell)))
    }

    /// The candidates that could still meet the premise.
    pub fn options(&self, premise: Premise) -> CandidateSet {
        premise.options(&self.grid, self.rules())
    }

    pub fn option_count(&self, premise: Premise) -> usize {
        premise.option_count(&self.grid, self.rules())
    }

    /// The candidates that `candidate` would rule out by sight.
    pub fn clashing_with(&self, candidate: Candidate) -> CandidateSet {
        self.grid.clashing_with(candidate, self.rules())
    }

    /// Each open cell's candidates, and each filled cell's digit.
    pub fn possible(&self) -> Possible {
        self.possible_among(&self.grid)
    }

    /// The same with other candidates.
    pub fn possible_among(&self, grid: &CandidateGrid) -> Possible {
        let digits = |cell| self.digit(cell).map_or(grid.digits(cell), DigitSet::of);
        Possible(std::array::from_fn(|index| digits(Cell::from_index(index))))
    }

    /// The same position with every filled cell counted as given.
    pub(crate) fn with_all_given(&self) -> Self {
        Self { givens: self.filled_cells(), ..self.clone() }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.values.map(|value| value.map_or(b'.', |digit| digit.to_char() as u8));
        let side = self.rules().size().side();
        let mut rows = line.chunks(9).take(side).map(|row| str::from_utf8(&row[..side]));
        rows.try_for_each(|row| f.write_str(row.map_err(|_| fmt::Error)?))
    }
}

/// A pencil-mark grid, with `<5>` for a given and `*5*` for a placed digit.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.rules().cells() {
            let text = match self.digit(cell) {
                Some(digit) if self.is_given(cell) => format!("<{digit}>"),
                Some(digit) => format!("*{digit}*"),
                None => self.digits(cell).to_string(),
            };
            write!(f, "{}{text:10}", if cell.column().slot() == 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{EASY, candidate, cells, position, puzzles};

    #[test]
    fn the_views_by_digit_agree_with_a_look_at_each_cell() {
        for position in puzzles() {
            for count in 1..=10 {
                let expected = CellSet::ALL.filter(|cell| position.digits(cell).len() >= count);
                assert_eq!(position.with_at_least(count), expected);
            }
            assert_eq!(*position.filled_set(), position.filled().collect());
            assert_eq!(position.allowed(), *position.candidates());
        }
    }

    #[test]
    fn placing_one_by_one_gives_the_same_position_as_all_at_once() {
        let mut built = Position::EMPTY;
        position(EASY).filled().for_each(|given| built.place_given(given));
        assert_eq!(built, position(EASY));
    }

    #[test]
    fn erasing_brings_back_what_the_digit_cleared_and_nothing_else() {
        let mut before = position(EASY);
        before.remove(candidate("3r1c2"));
        let mut after = before.clone();
        after.place(candidate("5r1c1"));
        assert!(!after.has(candidate("5r1c3")));
        after.erase(candidate("5r1c1").cell);
        assert_eq!(after, before);
    }

    #[test]
    fn a_clash_is_held_and_named() {
        let mut position = position(EASY);
        position.place(candidate("7r1c2"));
        assert_eq!(position.clashes(), cells("r1c2 r1c7"));
    }

    #[test]
    fn a_candidate_that_a_filled_cell_rules_out_cannot_be_restored() {
        let mut position = position(EASY);
        position.restore(candidate("7r1c2"));
        assert!(!position.has(candidate("7r1c2")));
    }
}
