//! Variant puzzles made to order.

use super::cages::random_cages;
use super::random::{Random, in_order};
use crate::board::{Candidate, CandidateSet, CellSet, Position, Rule, Setup, Size};
use crate::search::solutions_within;
use crate::solve::{Level, level_up_to};
use crate::techniques::Control;

/// The attempts that one puzzle may take.
const ATTEMPTS: usize = 200_000;
/// A layout or a puzzle that takes more guesses than this to settle is given up for another.
const GUESSES: u64 = 3_000;
/// How many pairs of cells the boxes of a jigsaw trade.
const TRADES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Variant {
    /// Cages with sums, and no givens
    Killer,
    /// Irregular boxes
    Jigsaw,
    /// No digit twice on a diagonal
    X,
    /// Four more boxes, shaded
    Windoku,
    /// Six rows and columns
    Six,
}

impl Variant {
    pub const ALL: [Self; 5] = [Self::Killer, Self::Jigsaw, Self::X, Self::Windoku, Self::Six];

    /// The kind to make for someone who has been playing this puzzle. `None` stands for a classic.
    pub fn like(setup: &Setup) -> Option<Self> {
        let kind = setup.kind().to_lowercase();
        Self::ALL.into_iter().find(|variant| kind.starts_with(&variant.name().to_lowercase()))
    }

    pub fn name(self) -> &'static str {
        ["Killer", "Jigsaw", "Sudoku X", "Windoku", "6x6"][self as usize]
    }

    /// The levels that it comes in. A 6x6 is too small to be extreme.
    pub fn levels(self) -> &'static [Level] {
        if self == Self::Six { &Level::ALL[..4] } else { &Level::ALL }
    }
}

/// A puzzle with one solution. The arguments fix which it is. `None` if it is cancelled, or if the
/// variant does not come in that level.
pub fn puzzle(
    variant: Variant,
    level: Option<Level>,
    seed: u64,
    control: &Control,
) -> Option<Position> {
    if level.is_some_and(|level| !variant.levels().contains(&level)) {
        return None;
    }
    let attempts = in_order(|index| {
        let random = &mut Random::new(seed, index);
        match variant {
            _ if control.is_cancelled() => None,
            Variant::Killer => killer(level, random, control),
            Variant::Jigsaw => dug(jigsaw(random), level, random, control),
            Variant::X => {
                dug(Setup::plain(Size::Nine).with_rules(Rule::diagonals()), level, random, control)
            }
            Variant::Windoku => {
                dug(Setup::plain(Size::Nine).with_rules(Rule::windows()), level, random, control)
            }
            Variant::Six => dug(Setup::plain(Size::Six), level, random, control),
        }
    });
    let found = attempts.take(ATTEMPTS).take_while(|_| !control.is_cancelled()).flatten().next();
    // A cancelled solve may have misjudged its puzzle.
    if control.is_cancelled() { None } else { found }
}

/// Some full grid under the rules of the board.
pub fn random_grid(board: &Position, random: &mut Random) -> Option<CandidateSet> {
    let mut seeded = board.clone();
    let mut cells = Vec::from_iter(board.open());
    random.shuffle(&mut cells);
    // A few random digits seldom rule out every solution, and they steer the search to any of them.
    for cell in cells.into_iter().take(board.rules().size().side()) {
        seeded.place(cell.with(random.member_of(seeded.digits(cell).iter())?));
    }
    solutions_within(&seeded, 1, &mut { GUESSES }).ok()?.pop()
}

fn has_solutions(position: &Position, count: usize) -> bool {
    solutions_within(position, count + 1, &mut { GUESSES }).is_ok_and(|found| found.len() == count)
}

/// Takes givens out of a grid while one solution is left, and puts some back if that is too hard.
pub fn dug(
    setup: Setup,
    level: Option<Level>,
    random: &mut Random,
    control: &Control,
) -> Option<Position> {
    let board = Position::of_setup(setup).ok()?;
    dug_from(&board, random_grid(&board, random)?, level, random, control)
}

/// The same from a full grid that obeys the rules of the board.
pub fn dug_from(
    board: &Position,
    mut givens: CandidateSet,
    level: Option<Level>,
    random: &mut Random,
    control: &Control,
) -> Option<Position> {
    let mut taken = Vec::<Candidate>::from_iter(givens.iter());
    random.shuffle(&mut taken);
    taken.retain(|&given| {
        // A second solution must differ in this cell.
        let mut without = board.with_givens((givens - given.into()).iter());
        without.remove(given);
        let can_go = has_solutions(&without, 0);
        if can_go {
            givens.remove(given);
        }
        can_go
    });
    random.shuffle(&mut taken);
    loop {
        let puzzle = board.with_givens(givens.iter());
        let Some(wanted) = level else { return Some(puzzle) };
        match level_up_to(&puzzle, wanted, control) {
            Some(found) => return (found == wanted).then_some(puzzle),
            None => givens.insert(taken.pop()?),
        }
    }
}

fn killer(level: Option<Level>, random: &mut Random, control: &Control) -> Option<Position> {
    let grid = super::Sampler::Uniform.draw(random);
    let cages = random_cages(&grid, level.unwrap_or(Level::Hard), random)?;
    let puzzle =
        Position::of_setup(Setup::plain(Size::Nine).with_rules(cages.into_iter().map(Rule::from)))
            .ok()?;
    let is_wanted =
        || level.is_none_or(|wanted| level_up_to(&puzzle, wanted, control) == Some(wanted));
    (has_solutions(&puzzle, 1) && is_wanted()).then_some(puzzle)
}

/// Boxes that have traded cells with their neighbours, and that each still hang together.
fn jigsaw(random: &mut Random) -> Setup {
    let mut setup = Setup::plain(Size::Nine);
    let mut boxes = setup.region_cells();
    let mut trades = 0;
    while trades < TRADES {
        let [a, b] = [(); 2].map(|()| random.index(boxes.len()));
        let mut pick = |cells: CellSet| random.member_of(cells.iter());
        let given = pick(boxes[a] & boxes[b].neighbours());
        let Some((given, taken)) = given.zip(pick(boxes[b] & boxes[a].neighbours())) else {
            continue;
        };
        let traded = [boxes[a].without(given).with(taken), boxes[b].without(taken).with(given)];
        if traded.iter().all(|cells| cells.pieces().len() == 1) {
            [boxes[a], boxes[b]] = traded;
            setup.regions.swap(given.index(), taken.index());
            trades += 1;
        }
    }
    setup
}
