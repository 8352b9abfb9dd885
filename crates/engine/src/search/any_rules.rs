//! The brute force for any rules. It narrows by sight, houses, clues and small derived sums, and
//! guesses in the cells where it has failed most.

use super::OutOfWork;
use crate::board::{
    CandidateSet, Cell, CellSet, Citation, Condition, DerivedSum, Digit, DigitSet, NoFilling,
    Position, Possible, Rules, SumLimits,
};

/// A larger derived sum costs more to narrow than it saves in guesses.
const SMALL_SUMS: SumLimits = SumLimits { in_sight: 8, apart: 5 };
/// Most puzzles are done within so many guesses that their small sums are not worth working out,
/// and nearly all before their tight ones are. The search starts again with each kind.
const GUESSES_WITHOUT_SUMS: u64 = 20;
const GUESSES_WITHOUT_TIGHT_SUMS: u64 = 10_000;
const TIGHT_SUMS: usize = 3;
/// What one failure counts for. The cells of the rule that failed share it, and the cell that was
/// guessed gets half of it besides.
const BLAME: u64 = 1 << 16;

/// Up to `limit` solutions. Each guess costs one unit of `work`.
pub fn solutions(
    position: &Position,
    limit: usize,
    work: &mut u64,
) -> Result<Vec<CandidateSet>, OutOfWork> {
    let rules = position.rules();
    let possible = *position.filled_set() | *position.candidates();
    if let Some((searched, all)) = rules.long_search.get()
        && possible.is_subset(searched)
    {
        return Ok(all.iter().copied().filter(|it| it.is_subset(&possible)).take(limit).collect());
    }
    let clues = rules.conditions().map(|(_, _, condition)| condition.clone());
    let mut search = Search::new(rules, clues.collect(), limit);
    let small = || SMALL_SUMS.sums_of(position);
    let tight = || rules.tight_sums().iter().take(TIGHT_SUMS).cloned().collect();
    let stages: [(u64, &dyn Fn() -> Vec<DerivedSum>); 2] =
        [(GUESSES_WITHOUT_SUMS, &small), (GUESSES_WITHOUT_TIGHT_SUMS, &tight)];
    for &(guesses, sums) in if rules.has_clues() { &stages[..] } else { &[] } {
        let mut left = guesses.min(*work);
        *work -= left;
        if search.run(position, &mut left).is_ok() {
            *work += left;
            return Ok(search.found);
        }
        let conditions = sums().into_iter().filter_map(|it| Citation::Sum(it).condition(position));
        search.conditions.extend(conditions.map(|it| (it.cells(), it)));
    }
    search.run(position, work)?;
    if rules.has_clues() && search.found.len() < limit {
        rules.long_search.get_or_init(|| (possible, search.found.clone()));
    }
    Ok(search.found)
}

#[derive(Clone, Copy)]
struct Board {
    possible: Possible,
    /// The cells whose one digit has yet to be taken from their peers, or that have several.
    open: CellSet,
}

struct Search<'a> {
    rules: &'a Rules,
    /// The cells of each, also as a list, which is quicker to go through.
    houses: Vec<(CellSet, Vec<Cell>)>,
    conditions: Vec<(CellSet, Condition)>,
    /// Each cell's share of the blame for the failures so far.
    failures: [u64; 81],
    limit: usize,
    found: Vec<CandidateSet>,
}

/// The cells of the rule that cannot be met.
struct Failure(CellSet);

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, conditions: Vec<Condition>, limit: usize) -> Self {
        let conditions = conditions.into_iter().map(|it| (it.cells(), it)).collect();
        let houses = rules.houses().iter().map(|house| house.cells(rules));
        let houses = houses.map(|cells| (cells, cells.iter().collect())).collect();
        Self { rules, houses, conditions, failures: [BLAME; 81], limit, found: Vec::new() }
    }

    fn run(&mut self, position: &Position, work: &mut u64) -> Result<(), OutOfWork> {
        self.found.clear();
        let cells = self.rules.cells();
        let mut untried = vec![(Board { possible: position.possible(), open: cells }, cells)];
        while self.found.len() < self.limit
            && let Some((mut board, changed)) = untried.pop()
        {
            *work = work.checked_sub(1).ok_or(OutOfWork)?;
            if let Err(Failure(cells)) = self.settle(&mut board, changed) {
                let share = BLAME / cells.len().max(1) as u64;
                cells.iter().for_each(|cell| self.failures[cell.index()] += share);
                changed.iter().for_each(|cell| self.failures[cell.index()] += BLAME / 2);
                continue;
            }
            let score =
                |cell: Cell| self.failures[cell.index()] / board.possible[cell].len().pow(2) as u64;
            let Some(cell) = board.open.iter().max_by_key(|&cell| score(cell)) else {
                let digit = |cell: Cell| Some(cell.with(board.possible[cell].first()?));
                self.found.push(cells.iter().filter_map(digit).collect());
                continue;
            };
            let digits = board.possible[cell];
            let guess = DigitSet::from_iter(digits.first());
            for side in [digits - guess, guess] {
                board.possible[cell] = side;
                untried.push((board, cell.into()));
            }
        }
        Ok(())
    }

    /// Applies all that follows without guessing, given the cells that have lost a digit.
    fn settle(&self, board: &mut Board, mut changed: CellSet) -> Result<(), Failure> {
        // The cheap rules are run to their end before the dear ones see any change.
        let mut for_houses = CellSet::EMPTY;
        let mut for_conditions = CellSet::EMPTY;
        loop {
            changed = self.clear_peers(board, changed)?;
            for_houses |= changed;
            for_conditions |= changed;
            changed = self.place_hidden_singles(board, std::mem::take(&mut for_houses))?;
            if changed.is_empty() {
                changed = self.narrow_conditions(board, std::mem::take(&mut for_conditions))?;
            }
            if changed.is_empty() {
                return Ok(());
            }
        }
    }

    /// Takes each settled digit from its peers. Gives `changed` with the cells that lose one.
    fn clear_peers(&self, board: &mut Board, mut changed: CellSet) -> Result<CellSet, Failure> {
        let mut waiting = changed & board.open;
        while let Some(cell) = waiting.first() {
            waiting.remove(cell);
            if board.possible[cell].has_several() {
                continue;
            }
            let digit = board.possible[cell].first().ok_or(Failure(cell.into()))?;
            board.open.remove(cell);
            let losers = board.take(digit, cell.peers(self.rules));
            waiting |= losers;
            changed |= losers;
        }
        Ok(changed)
    }

    fn place_hidden_singles(
        &self,
        board: &mut Board,
        changed: CellSet,
    ) -> Result<CellSet, Failure> {
        let mut placed = CellSet::EMPTY;
        for (cells, members) in self.houses.iter().filter(|(cells, _)| cells.intersects(changed)) {
            let mut once = DigitSet::EMPTY;
            let mut twice = DigitSet::EMPTY;
            for digits in members.iter().map(|&cell| board.possible[cell]) {
                // A settled digit counts twice, since there is no more to do about it.
                twice |= digits & if digits.has_several() { once } else { DigitSet::ALL };
                once |= digits;
            }
            let open = *cells & board.open;
            if once.len() < members.len() {
                return Err(Failure(open));
            }
            if once == twice {
                continue;
            }
            for cell in open {
                let only_here = board.possible[cell] - twice;
                if only_here.has_several() {
                    return Err(Failure(open));
                }
                if !only_here.is_empty() {
                    board.possible[cell] = only_here;
                    placed.insert(cell);
                }
            }
        }
        Ok(placed)
    }

    fn narrow_conditions(&self, board: &mut Board, changed: CellSet) -> Result<CellSet, Failure> {
        let mut narrowed = CellSet::EMPTY;
        for &(cells, ref condition) in self.conditions.iter().filter(|it| it.0.intersects(changed))
        {
            let before = board.possible;
            let open = cells & board.open;
            let required =
                condition.narrow(&mut board.possible).map_err(|NoFilling| Failure(cells))?;
            narrowed |= open.filter(|cell| board.possible[cell] != before[cell]);
            for digit in required - board.possible.digits_in(cells - open) {
                narrowed |=
                    board.take(digit, board.possible.places(digit, open).common_peers(self.rules));
            }
        }
        Ok(narrowed)
    }
}

impl Board {
    /// Takes the digit from the open ones of these cells, and gives those that had it.
    fn take(&mut self, digit: Digit, cells: CellSet) -> CellSet {
        let losers = self.possible.places(digit, cells & self.open);
        losers.iter().for_each(|cell| self.possible[cell].remove(digit));
        losers
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Position, Rule, Setup, Size};
    use crate::search::{count_up_to, solutions_within};

    #[test]
    fn a_kept_search_answers_for_narrower_positions_only() {
        let cage = "cage 3 r1c1 r1c2".parse::<Rule>().unwrap();
        let board = Position::of_setup(Setup::plain(Size::Four).with_rules([cage])).unwrap();
        let with = |givens| board.with_givens(crate::testing::candidates(givens).iter());
        let start = with("1r1c1");
        let all = solutions_within(&start, 99, &mut { u64::MAX }).unwrap();
        board.rules().long_search.get_or_init(|| (*start.filled_set() | *start.candidates(), all));
        // There are 288 grids, and each first row begins 12 of them.
        let narrower = solutions_within(&with("1r1c1 3r1c3"), 99, &mut 0).unwrap();
        assert_eq!([narrower.len(), count_up_to(&board, 99)], [12, 48]);
    }
}
