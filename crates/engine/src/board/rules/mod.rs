//! A puzzle's rules as a value: its houses, which cells see which, and its clues.

mod drawing;
mod faults;
mod negative;
mod rule;
mod setup;
mod sight;
mod statement;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

pub use drawing::{Drawing, Ink, MAX_DRAWINGS, Spot};
pub use faults::{MAX_RULES, RulesFault};
pub use negative::Negative;
pub use rule::{Diagonal, Rule};
pub use setup::{Setup, Size};
pub use sight::Sight;

use super::clues::{Area, Condition, DerivedSum, Sum, joined_sums, tight_sums};
use super::numbered::Numbering;
use super::{
    Candidate, CandidateSet, Cell, CellSet, Clue, ClueId, DigitSet, House, HouseKind, HouseSet,
    Premise,
};

/// The tables have room for any byte, so that looking in them needs no check of the index.
const BYTES: usize = 256;

/// A cell that no small board has.
const OFF_BOARD: Cell = Cell::at(8, 8);

/// The rules of ordinary Sudoku. Code that names them is for 3x3 boxes only.
pub static CLASSIC: Rules = Rules::of_regions(Size::Nine, Size::Nine.boxes());

/// Rules that have no fault, with the tables that follow from them.
pub struct Rules {
    setup: Setup,
    cells: CellSet,
    is_jigsaw: bool,
    houses: HouseSet,
    house_cells: [CellSet; BYTES],
    /// Each house's cells. On a small board the rest are [`OFF_BOARD`].
    members: [[Cell; 9]; House::COUNT],
    /// Each cell's box, row and column.
    main_houses: [[House; 3]; BYTES],
    house_sets: [HouseSet; BYTES],
    peers: [CellSet; BYTES],
    /// The peers that share no row, column or box with the cell.
    further_peers: [CellSet; 81],
    /// The groups of cells, other than houses, in which no digit repeats.
    groups: Vec<CellSet>,
    /// In the order of their ids, with those that negative rules stand for.
    clues: Vec<(ClueId, Clue, Condition)>,
    pub(super) numbering: Numbering,
    areas: OnceLock<Vec<Area>>,
    joined_sums: OnceLock<Vec<(DerivedSum, Sum)>>,
    tight_sums: OnceLock<Vec<DerivedSum>>,
    /// For the brute force alone: some candidates, and all their solutions, if those took long to
    /// find. Every position that has no other candidates is then counted at once.
    pub(crate) long_search: OnceLock<(CandidateSet, Vec<CandidateSet>)>,
}

impl Rules {
    /// Gives the first fault, if the setup has any.
    pub fn new(setup: Setup) -> Result<Self, RulesFault> {
        if let Some(fault) = setup.faults().into_iter().next() {
            return Err(fault);
        }
        let setup = setup.with_regions_numbered();
        let size = setup.size;
        let mut rules = Self::of_regions(size, setup.regions);
        rules.is_jigsaw = setup.is_jigsaw();
        let mut extra_regions = HouseKind::ExtraRegion.houses().iter();
        for rule in &setup.rules {
            let house = match *rule {
                Rule::Diagonal(diagonal) => Some(HouseKind::Diagonal.house(diagonal as usize)),
                Rule::ExtraRegion(cells) if cells.len() == size.side() => extra_regions.next(),
                _ => None,
            };
            if let Some(house) = house {
                rules.add_house(house, rule.cells(size));
            }
            for cell in size.cells() {
                let further = rule.sight_from(cell, size) - rules.peers[cell.index()];
                rules.further_peers[cell.index()] |= further;
                rules.peers[cell.index()] |= further;
            }
        }
        let groups = setup.rules.iter().map(|rule| rule.distinct_cells(size));
        let is_no_house =
            |cells: &CellSet| cells.has_several() && cells.shared_houses(&rules).is_empty();
        rules.groups = groups.filter(is_no_house).collect();
        rules.setup = setup;
        rules.clues = rules.worked_out_clues();
        Ok(rules)
    }

    /// Their conditions count on sight, so this comes last.
    fn worked_out_clues(&self) -> Vec<(ClueId, Clue, Condition)> {
        let mut clues = Vec::new();
        for (stated, rule) in self.setup.rules.iter().zip(0..) {
            let own = stated.clue().map(|clue| (None, clue.clone()));
            let unmarked = stated.negative().map(|it| it.clues(self.size())).unwrap_or_default();
            for (pair, clue) in
                own.into_iter().chain(unmarked.into_iter().map(|(pair, it)| (Some(pair), it)))
            {
                let condition = Condition::of(&clue, self);
                clues.push((ClueId { rule, pair }, clue, condition));
            }
        }
        clues
    }

    /// With rows, columns and these regions, which are numbered from 0.
    const fn of_regions(size: Size, regions: [u8; 81]) -> Self {
        let mut houses = HouseSet::EMPTY;
        let mut house_cells = [CellSet::EMPTY; BYTES];
        let mut members = [[OFF_BOARD; 9]; House::COUNT];
        let mut main_houses = [[House::from_index(0); 3]; BYTES];
        let mut house_sets = [HouseSet::EMPTY; BYTES];
        let mut peers = [CellSet::EMPTY; BYTES];
        let mut rest = size.cells();
        while let Some(cell) = rest.first() {
            rest.remove(cell);
            let index = cell.index();
            let region = HouseKind::Box.house(regions[index] as usize);
            main_houses[index] = [region, cell.row(), cell.column()];
            let mut which = 0;
            while which < 3 {
                let house = main_houses[index][which];
                houses.insert(house);
                house_sets[index].insert(house);
                members[house.index()][house_cells[house.index()].len()] = cell;
                house_cells[house.index()].insert(cell);
                which += 1;
            }
        }
        let mut rest = size.cells();
        while let Some(cell) = rest.first() {
            rest.remove(cell);
            let [a, b, c] = main_houses[cell.index()];
            let lines = house_cells[b.index()].bits() | house_cells[c.index()].bits();
            let seen = CellSet::from_bits(house_cells[a.index()].bits() | lines);
            peers[cell.index()] = seen.without(cell);
        }
        Self {
            setup: Setup { size, regions, rules: Vec::new() },
            cells: size.cells(),
            is_jigsaw: false,
            houses,
            house_cells,
            members,
            main_houses,
            house_sets,
            peers,
            further_peers: [CellSet::EMPTY; 81],
            groups: Vec::new(),
            clues: Vec::new(),
            numbering: Numbering::new(size.cells(), &main_houses),
            areas: OnceLock::new(),
            joined_sums: OnceLock::new(),
            tight_sums: OnceLock::new(),
            long_search: OnceLock::new(),
        }
    }

    fn add_house(&mut self, house: House, cells: CellSet) {
        self.houses.insert(house);
        self.house_cells[house.index()] = cells;
        for (member, cell) in self.members[house.index()].iter_mut().zip(cells) {
            *member = cell;
            self.house_sets[cell.index()].insert(house);
        }
        self.numbering.add_house(house, cells);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn size(&self) -> Size {
        self.setup.size
    }

    /// The cells of the board.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn digits(&self) -> DigitSet {
        self.setup.size.digits()
    }

    /// Rows, columns and boxes, and then any others.
    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    /// The diagonals and the extra regions.
    pub fn extra_houses(&self) -> HouseSet {
        self.houses - HouseSet::MAIN
    }

    /// Boxes, then the other houses: the order in which people find things.
    pub fn boxes_first(&self) -> impl Iterator<Item = House> + Clone + use<> {
        let boxes = self.houses & HouseKind::Box.houses();
        boxes.iter().chain(self.houses - boxes)
    }

    pub fn is_classic(&self) -> bool {
        self.has_classic_boxes() && self.setup.rules.is_empty()
    }

    /// Whether all the classic rules are among these.
    pub fn has_classic_boxes(&self) -> bool {
        self.size() == Size::Nine && !self.is_jigsaw
    }

    pub fn is_jigsaw(&self) -> bool {
        self.is_jigsaw
    }

    /// Whether cells see each other in other ways than by lines and regular boxes.
    pub fn has_other_sight(&self) -> bool {
        let has_further = |cell: Cell| !cell.further_peers(self).is_empty();
        self.is_jigsaw || self.cells.iter().any(has_further)
    }

    /// Every premise: the cells, and then each digit's houses.
    pub fn premises(&self) -> impl Iterator<Item = Premise> + use<> {
        let houses = self.houses;
        let in_houses = move |digit| houses.iter().map(move |house| Premise::Digit(digit, house));
        self.cells.iter().map(Premise::Cell).chain(self.digits().iter().flat_map(in_houses))
    }

    pub fn has_candidate(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.cells.contains(cell) && self.digits().contains(digit)
    }

    /// One that they lack would have no option, and so would prove anything.
    pub fn has_premise(&self, premise: Premise) -> bool {
        match premise {
            Premise::Cell(cell) => self.cells.contains(cell),
            Premise::Digit(digit, house) => {
                self.digits().contains(digit) && self.houses.contains(house)
            }
        }
    }

    /// A house's cells in reading order. On a small board they are padded with one that is off it.
    pub(crate) fn members(&self, house: House) -> impl Iterator<Item = Cell> + use<> {
        self.members[house.index()].into_iter()
    }

    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    fn worked_out(&self, id: ClueId) -> Option<&(ClueId, Clue, Condition)> {
        self.clues.get(self.clues.binary_search_by_key(&id, |it| it.0).ok()?)
    }

    pub fn clue(&self, id: ClueId) -> Option<&Clue> {
        self.worked_out(id).map(|(_, clue, _)| clue)
    }

    pub fn condition(&self, id: ClueId) -> Option<&Condition> {
        self.worked_out(id).map(|(_, _, condition)| condition)
    }

    pub fn clues(&self) -> impl Iterator<Item = (ClueId, &Clue)> + Clone {
        self.clues.iter().map(|(id, clue, _)| (*id, clue))
    }

    /// Each clue with what it demands.
    pub fn conditions(&self) -> impl Iterator<Item = (ClueId, &Clue, &Condition)> {
        self.clues.iter().map(|(id, clue, condition)| (*id, clue, condition))
    }

    /// The groups of cells, other than houses, in which no digit repeats.
    pub fn groups(&self) -> impl Iterator<Item = CellSet> {
        self.groups.iter().copied()
    }

    /// The sets of houses that are worth adding up.
    pub fn areas(&self) -> &[Area] {
        self.areas.get_or_init(|| Area::all(self))
    }

    /// What arrows and other lines give where they meet in a house, the smallest first.
    pub fn joined_sums(&self) -> &[(DerivedSum, Sum)] {
        self.joined_sums.get_or_init(|| joined_sums(self))
    }

    /// Large sums whose cells are all near their limits, the tightest first.
    pub fn tight_sums(&self) -> &[DerivedSum] {
        self.tight_sums
            .get_or_init(|| if self.areas().is_empty() { Vec::new() } else { tight_sums(self) })
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
    }
}

impl Eq for Rules {}

/// Positions that are hashed together share their rules, so little of them is worth hashing.
impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.setup.rules.len().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(f)
    }
}

impl Cell {
    /// The cells that must differ from this one.
    pub fn peers(self, rules: &Rules) -> CellSet {
        rules.peers[self.index()]
    }

    /// The peers that share no row, column or box with it.
    pub fn further_peers(self, rules: &Rules) -> CellSet {
        rules.further_peers[self.index()]
    }

    pub fn box_(self, rules: &Rules) -> House {
        self.main_houses(rules)[0]
    }

    /// Its box, its row and its column.
    pub fn main_houses(self, rules: &Rules) -> [House; 3] {
        rules.main_houses[self.index()]
    }

    /// Box first: that is where people look first, so sentences prefer it.
    pub fn houses(self, rules: &Rules) -> impl Iterator<Item = House> + Clone + use<> {
        self.main_houses(rules).into_iter().chain(self.house_set(rules) - HouseSet::MAIN)
    }

    /// The same houses, as a set.
    pub fn house_set(self, rules: &Rules) -> HouseSet {
        rules.house_sets[self.index()]
    }
}

impl House {
    /// There are none if the rules lack this house.
    pub fn cells(self, rules: &Rules) -> CellSet {
        rules.house_cells[self.index()]
    }
}
