//! Finds deadly patterns. Each is made of `swappable` candidates only.

use crate::board::{
    CLASSIC, Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet, Position, combinations,
};
use crate::techniques::Flow;
use crate::techniques::arguments::guardians::Guarded;
use crate::techniques::finding::budget::Budget;

const WORK_PER_CELL: usize = 4;
/// The work of checking or keeping a whole pattern.
pub const WORK_PER_PATTERN: usize = 200;

/// Finds the patterns of one shape, until the budget is spent.
pub type PatternFinder = fn(&Position, &CandidateSet, &Budget) -> Vec<Guarded>;

/// Open rectangles that have a corner with just their two digits.
pub fn rectangles(position: &Position, swappable: &CandidateSet, budget: &Budget) -> Vec<Guarded> {
    two_digit_patterns(position, swappable, budget, true)
}

/// Loops of six or more open cells, with guardians in two cells at most, or all of one digit.
pub fn loops(position: &Position, swappable: &CandidateSet, budget: &Budget) -> Vec<Guarded> {
    two_digit_patterns(position, swappable, budget, false)
}

fn two_digit_patterns(
    position: &Position,
    swappable: &CandidateSet,
    budget: &Budget,
    wants_rectangles: bool,
) -> Vec<Guarded> {
    // A removed candidate still counts, but one that a filled cell rules out is no threat.
    let possible = position.allowed() & *swappable;
    let bivalue = position.bivalue_cells();
    let mut found = Vec::new();
    for start in bivalue {
        let digits = position.digits(start);
        let Some([a, b]) = digits.pair() else { continue };
        let with_a = position.places(a);
        let with_b = position.places(b);
        let clean = bivalue & with_a & with_b;
        // Each pattern is found from the first of its clean cells.
        let usable =
            (possible[a] & possible[b] & (with_a | with_b)) - clean.filter(|it| it < start);
        if usable.contains(start) {
            let free = usable.without(start);
            let first = LoopHalf {
                cells: start.into(),
                houses: start.house_set(&CLASSIC),
                free: free - start.peers(&CLASSIC),
            };
            let mut walk =
                LoopSearch { position, budget, digits, clean, wants_rectangles, found: &mut found };
            if walk.extend([first, LoopHalf { free, ..LoopHalf::default() }]).is_break() {
                break;
            }
        }
    }
    found
}

/// The cells of a loop that would take the same digit.
#[derive(Clone, Copy, Default)]
struct LoopHalf {
    cells: CellSet,
    houses: HouseSet,
    /// The cells that could join them.
    free: CellSet,
}

struct LoopSearch<'a> {
    position: &'a Position,
    budget: &'a Budget<'a>,
    digits: DigitSet,
    /// The cells that have just those digits.
    clean: CellSet,
    /// Whether to find rectangles, or else longer loops.
    wants_rectangles: bool,
    found: &'a mut Vec<Guarded>,
}

impl LoopSearch<'_> {
    /// Adds cells until both sides touch the same houses.
    fn extend(&mut self, sides: [LoopHalf; 2]) -> Flow {
        self.budget.spend(WORK_PER_CELL)?;
        let cells = sides[0].cells | sides[1].cells;
        let [first, second] = sides.map(|it| it.houses);
        let roof = cells - self.clean;
        let hopeless = if self.wants_rectangles {
            (first | second).len() > 6
        } else {
            roof.len() > 2 && (self.position.digits_in(roof) - self.digits).has_several()
        };
        if hopeless {
            return Flow::Continue(());
        }
        let Some(house) = (first ^ second).first() else {
            if self.wants_rectangles == (cells.len() == 4) {
                self.budget.charge(WORK_PER_PATTERN);
                self.found
                    .push(Guarded::deadly(self.position, CandidateSet::of(cells, self.digits)));
            }
            return Flow::Continue(());
        };
        let lacking = usize::from(first.contains(house));
        for cell in (sides[lacking].free & house.cells(&CLASSIC)) - cells {
            let mut next = sides;
            next[lacking].cells.insert(cell);
            next[lacking].houses |= cell.house_set(&CLASSIC);
            next[lacking].free -= cell.peers(&CLASSIC);
            self.extend(next)?;
        }
        Flow::Continue(())
    }
}

/// Rectangles with two or three corners placed, that the open corners could complete.
pub fn avoidable(position: &Position, swappable: &CandidateSet, budget: &Budget) -> Vec<Guarded> {
    let placed = position.placed();
    let mut found = Vec::new();
    let options = |cell| position.digit(cell).map_or(position.digits(cell), DigitSet::of);
    let present = *position.candidates() | *position.filled_set();
    for start in placed {
        if budget.spend(9 * WORK_PER_CELL).is_break() {
            break;
        }
        let Some(a) = position.digit(start) else { continue };
        // The rectangle keeps to two boxes, so to one band or one stack.
        let twins =
            present[a] & swappable[a] & start.box_(&CLASSIC).cells(&CLASSIC).any_peers(&CLASSIC);
        for opposite in twins.without(start) - start.peers(&CLASSIC) {
            let corner = |x: Cell, y: Cell| Cell::at(x.row().slot(), y.column().slot());
            let left = corner(start, opposite);
            let right = corner(opposite, start);
            let cells: CellSet = [start, opposite, left, right].into_iter().collect();
            let filled = cells & placed;
            if !(2..=3).contains(&filled.len()) || filled.first() != Some(start) {
                continue;
            }
            for b in (options(left) & options(right)).without(a) {
                let pattern = CandidateSet::of(cells, DigitSet::of(a).with(b));
                if pattern.is_subset(swappable) {
                    found.push(Guarded::deadly(position, pattern));
                }
            }
        }
    }
    found
}

/// The ways to keep two candidates in every open cell so that each digit has two places or none
/// in each house. Only those whose guardians could all be seen from one cell are of any use.
pub fn graves(position: &Position, swappable: &CandidateSet, budget: &Budget) -> Vec<Guarded> {
    let bivalue = position.bivalue_cells();
    let roof = position.open() - bivalue;
    let mut found = Vec::new();
    if !roof.is_empty() && roof.common_peers(&CLASSIC).intersects(bivalue) {
        let floor = position.among(bivalue, DigitSet::ALL);
        if floor.iter().all(|candidate| most_places(&floor, candidate) <= 2) {
            let _ = dig(position, budget, floor, roof, &mut found);
        }
    }
    found.retain(|deadly: &Guarded| deadly.pattern.is_subset(swappable));
    found
}

fn places_around(pattern: &CandidateSet, Candidate { cell, digit }: Candidate) -> [usize; 3] {
    cell.main_houses(&CLASSIC).map(|house| (pattern[digit] & house.cells(&CLASSIC)).len())
}

fn most_places(pattern: &CandidateSet, candidate: Candidate) -> usize {
    places_around(pattern, candidate).into_iter().fold(0, usize::max)
}

/// Chooses two digits for each of the `undecided` cells.
fn dig(
    position: &Position,
    budget: &Budget,
    pattern: CandidateSet,
    undecided: CellSet,
    found: &mut Vec<Guarded>,
) -> Flow {
    budget.spend(WORK_PER_PATTERN)?;
    // A digit that has one place in a house needs an undecided cell there for its second.
    let hope = pattern | position.among(undecided, DigitSet::ALL);
    if pattern.iter().any(|candidate| places_around(&hope, candidate).contains(&1)) {
        return Flow::Continue(());
    }
    let Some(cell) = undecided.first() else {
        found.push(Guarded::deadly(position, pattern));
        return Flow::Continue(());
    };
    let has_room = position.digits(cell).filter(|it| most_places(&pattern, cell.with(it)) < 2);
    for pair in combinations(has_room, 2) {
        dig(
            position,
            budget,
            pattern | CandidateSet::of(cell, pair),
            undecided.without(cell),
            found,
        )?;
    }
    Flow::Continue(())
}
