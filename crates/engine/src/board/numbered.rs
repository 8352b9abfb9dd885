//! Candidates and premises as small numbers, for the tight loops that follow a supposition.

use super::{Candidate, Cell, CellSet, Digit, House, HouseSet, Premise, Rules};

/// That one candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub const COUNT: usize = 2 * 729;

    pub const fn truth(candidate: Candidate) -> Self {
        Self(2 * candidate.index() as u16 + 1)
    }

    pub fn is_true(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Below [`Self::COUNT`], for tables.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn candidate(self) -> Candidate {
        Cell::from_index(self.index() / 18).with(Digit::from_index(self.index() / 2 % 9))
    }

    /// The premises that its candidate would meet: its cell, box, row and column.
    pub fn slots(self, rules: &Rules) -> &[Slot; 4] {
        &rules.numbering.slots[self.index() / 2]
    }

    /// Those that it would meet in diagonals and extra regions.
    pub fn extra_slots(self, rules: &Rules) -> impl Iterator<Item = Slot> {
        let Candidate { cell, digit } = self.candidate();
        (cell.house_set(rules) - HouseSet::MAIN).iter().map(move |house| {
            let place = (house.cells(rules) - CellSet::after(cell)).len() - 1;
            Slot { choice: PremiseNumber::of(Premise::Digit(digit, house)), bit: 1 << place }
        })
    }
}

/// A premise, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PremiseNumber(u16);

impl PremiseNumber {
    /// Those of the cells, rows, columns and boxes.
    pub fn main() -> impl Iterator<Item = Self> {
        (0..Premise::MAIN_COUNT as u16).map(Self)
    }

    pub const fn of(premise: Premise) -> Self {
        Self(premise.index() as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn premise(self) -> Premise {
        match self.index().checked_sub(81) {
            None => Premise::Cell(Cell::from_index(self.index())),
            Some(at @ ..243) => {
                Premise::Digit(Digit::from_index(at / 27), House::from_index(at % 27))
            }
            Some(at) => Premise::Digit(Digit::from_index(at % 9), House::from_index(at / 9)),
        }
    }

    /// The option that this one of its nine bits stands for, as a true literal.
    pub fn option(self, bit: usize, rules: &Rules) -> Literal {
        rules.numbering.options[self.index()][bit]
    }

    /// The options that these of its nine bits stand for, each as a true literal.
    pub fn options(self, mut bits: u16, rules: &Rules) -> impl Iterator<Item = Literal> {
        let options = &rules.numbering.options[self.index()];
        std::iter::from_fn(move || {
            let option = options.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*option)
        })
    }
}

/// A candidate's place among the nine options of a premise.
#[derive(Clone, Copy)]
pub struct Slot {
    pub choice: PremiseNumber,
    pub bit: u16,
}

/// The slots of each candidate and the options of each premise, under some rules.
pub(super) struct Numbering {
    slots: [[Slot; 4]; 729],
    options: [[Literal; 9]; Premise::COUNT],
}

impl Numbering {
    /// `main_houses` has each cell's box, row and column.
    pub const fn new(mut cells: CellSet, main_houses: &[[House; 3]]) -> Self {
        let mut slots = [[Slot { choice: PremiseNumber(0), bit: 0 }; 4]; 729];
        let mut options = [[Literal(0); 9]; Premise::COUNT];
        let mut taken = [0; Premise::COUNT];
        while let Some(cell) = cells.first() {
            cells.remove(cell);
            let mut index = 0;
            while index < 4 * 9 {
                let candidate = cell.with(Digit::from_index(index / 4));
                let premise = match index % 4 {
                    0 => Premise::Cell(cell),
                    which => Premise::Digit(candidate.digit, main_houses[cell.index()][which - 1]),
                };
                let place = taken[premise.index()];
                taken[premise.index()] += 1;
                options[premise.index()][place] = Literal::truth(candidate);
                let slot = Slot { choice: PremiseNumber::of(premise), bit: 1 << place };
                slots[candidate.index()][index % 4] = slot;
                index += 1;
            }
        }
        Self { slots, options }
    }

    pub fn add_house(&mut self, house: House, cells: CellSet) {
        for digit in Digit::all() {
            let options = &mut self.options[Premise::Digit(digit, house).index()];
            for (option, cell) in options.iter_mut().zip(cells) {
                *option = Literal::truth(cell.with(digit));
            }
        }
    }
}
