//! Candidates and premises as small numbers, for the tight loops that follow a supposition.

use super::{Candidate, Cell, Digit, House, Premise};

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
    pub fn slots(self) -> &'static [Slot; 4] {
        &TABLES.slots[self.index() / 2]
    }
}

/// A premise, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PremiseNumber(u16);

impl PremiseNumber {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Premise::COUNT as u16).map(Self)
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
            Some(at) => Premise::Digit(Digit::from_index(at / 27), House::from_index(at % 27)),
        }
    }

    /// The option that this one of its nine bits stands for, as a true literal.
    pub fn option(self, bit: usize) -> Literal {
        TABLES.options[self.index()][bit]
    }

    /// The options that these of its nine bits stand for, each as a true literal.
    pub fn options(self, mut bits: u16) -> impl Iterator<Item = Literal> {
        let options = &TABLES.options[self.index()];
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

struct Tables {
    slots: [[Slot; 4]; 729],
    options: [[Literal; 9]; Premise::COUNT],
}

static TABLES: Tables = {
    let mut slots = [[Slot { choice: PremiseNumber(0), bit: 0 }; 4]; 729];
    let mut options = [[Literal(0); 9]; Premise::COUNT];
    let mut taken = [0; Premise::COUNT];
    let mut index = 0;
    while index < 4 * 729 {
        let candidate = Cell::from_index(index / 36).with(Digit::from_index(index / 4 % 9));
        let premise = match index % 4 {
            0 => Premise::Cell(candidate.cell),
            which => Premise::Digit(candidate.digit, candidate.cell.houses()[which - 1]),
        };
        let slot = taken[premise.index()];
        taken[premise.index()] += 1;
        options[premise.index()][slot] = Literal::truth(candidate);
        slots[index / 4][index % 4] = Slot { choice: PremiseNumber::of(premise), bit: 1 << slot };
        index += 1;
    }
    Tables { slots, options }
};
