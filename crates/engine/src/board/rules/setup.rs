//! The rules of a puzzle as its setter states them, which need not yet make sense.

use std::fmt;

use super::{Diagonal, Drawing, Negative, Rule};
use crate::board::{Cage, Cell, CellSet, Clue, Digit, DigitSet};

/// The side of the board. A small board is the top left corner of the large one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Size {
    Four = 4,
    Six = 6,
    #[default]
    Nine = 9,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Six, Self::Four];

    pub fn of_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The size of a board with this many cells.
    pub fn of_area(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() * size.side() == cells)
    }

    pub const fn side(self) -> usize {
        self as usize
    }

    pub const fn cells(self) -> CellSet {
        let mut bits = 0;
        let mut row = 0;
        while row < self.side() {
            bits |= ((1 << self.side()) - 1) << (9 * row);
            row += 1;
        }
        CellSet::from_bits(bits)
    }

    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    pub const fn highest(self) -> Digit {
        Digit::from_index(self.side() - 1)
    }

    /// The gap of a whisper that gives none of its own.
    pub fn whisper_gap(self) -> u32 {
        self.side().div_ceil(2) as u32
    }

    /// The cells in a straight line from this one to the edge, by steps down and across.
    pub fn ray(self, start: Cell, [down, across]: [i32; 2]) -> Vec<Cell> {
        let cells = std::iter::successors(Some(start), |cell| cell.moved(down, across));
        cells.take(self.side()).take_while(|&cell| self.cells().contains(cell)).collect()
    }

    /// The groups that these pairs join the board into, in the order of their first cells.
    pub fn joined(self, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Vec<CellSet> {
        let mut group_of: [CellSet; 81] =
            std::array::from_fn(|index| Cell::from_index(index).into());
        for [a, b] in pairs {
            let both = group_of[a.index()] | group_of[b.index()];
            both.iter().for_each(|cell| group_of[cell.index()] = both);
        }
        let firsts = self.cells().filter(|cell| group_of[cell.index()].first() == Some(cell));
        firsts.iter().map(|cell| group_of[cell.index()]).collect()
    }

    /// What the digits of a house add to.
    pub const fn house_total(self) -> u32 {
        (self.side() * (self.side() + 1) / 2) as u32
    }

    /// The usual box of each cell. On a 6x6 they are two cells high and three wide.
    pub const fn boxes(self) -> [u8; 81] {
        let high = self.side().isqrt();
        let wide = self.side() / high;
        let mut boxes = [0; 81];
        let mut index = 0;
        while index < 81 {
            if self.cells().contains(Cell::from_index(index)) {
                boxes[index] = (index / 9 / high * high + index % 9 / wide) as u8;
            }
            index += 1;
        }
        boxes
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

/// All that a puzzle states apart from its givens. [`Rules::new`](super::Rules::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub size: Size,
    /// A label for each cell's region. Cells with the same label form one.
    pub regions: [u8; 81],
    pub rules: Vec<Rule>,
}

impl Setup {
    /// The usual boxes, and no further rule.
    pub const fn plain(size: Size) -> Self {
        Self { size, regions: size.boxes(), rules: Vec::new() }
    }

    pub fn with_rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// With the regions that these labels give, one for each cell of the board in reading order.
    pub fn with_regions<Label: PartialEq>(mut self, labels: &[Label]) -> Self {
        for (cell, label) in self.size.cells().iter().zip(labels) {
            let first = labels.iter().position(|other| other == label).unwrap_or_default();
            self.regions[cell.index()] = first as u8;
        }
        self.with_regions_numbered()
    }

    /// With its regions labelled from 0, in the order of their first cells.
    pub(super) fn with_regions_numbered(mut self) -> Self {
        let regions = self.region_cells();
        self.regions = [0; 81];
        for (region, number) in regions.into_iter().zip(0..) {
            region.iter().for_each(|cell| self.regions[cell.index()] = number);
        }
        self
    }

    /// The cells of each region, in the order of their first cells.
    pub fn region_cells(&self) -> Vec<CellSet> {
        let mut left = self.size.cells();
        let mut regions = Vec::new();
        while let Some(first) = left.first() {
            let label = self.regions[first.index()];
            let region = left.filter(|cell| self.regions[cell.index()] == label);
            left -= region;
            regions.push(region);
        }
        regions
    }

    /// The regions as a digit for each cell, unless they are the usual boxes.
    pub fn regions_line(&self) -> Option<String> {
        let numbered = self.clone().with_regions_numbered().regions;
        let label = |cell: Cell| char::from(b'1' + numbered[cell.index()]);
        self.is_jigsaw().then(|| self.size.cells().iter().map(label).collect())
    }

    pub fn is_jigsaw(&self) -> bool {
        self.region_cells() != Self::plain(self.size).region_cells()
    }

    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.rules.iter().filter_map(Rule::clue)
    }

    pub fn cages(&self) -> impl Iterator<Item = Cage> {
        self.clues().filter_map(Clue::cage)
    }

    /// With each negative rule excusing just the pairs that are marked.
    pub fn with_marks_excused(mut self) -> Self {
        let marked = self.clone();
        for rule in &mut self.rules {
            if let Rule::Negative(negative) = rule {
                *negative = Negative::all_given(negative.mark, negative.value, &marked);
            }
        }
        self
    }

    /// Whether the puzzle has a rule that we lack, so that these are not all of its rules.
    pub fn is_partial(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, Rule::Unknown(_)))
    }

    /// What is drawn for that rule.
    pub fn drawings(&self) -> impl Iterator<Item = &Drawing> {
        self.rules
            .iter()
            .flat_map(|rule| if let Rule::Unknown(all) = rule { &all[..] } else { &[] })
    }

    /// The same rules on a board that has been turned or mirrored.
    pub fn moved(&self, moved: impl Fn(Cell) -> Cell) -> Self {
        let all_moved = |cells: CellSet| cells.iter().map(&moved).collect::<CellSet>();
        let rule = |rule: &Rule| match *rule {
            Rule::Diagonal(diagonal) => {
                let cells = all_moved(diagonal.cells(self.size));
                Rule::Diagonal(
                    Diagonal::BOTH[usize::from(cells == Diagonal::Rising.cells(self.size))],
                )
            }
            Rule::ExtraRegion(cells) => Rule::ExtraRegion(all_moved(cells)),
            Rule::Clue(ref clue) => Rule::Clue(clue.moved(&moved)),
            Rule::Negative(ref negative) => {
                let except = negative.except.iter().map(|pair| pair.map(&moved)).collect();
                Rule::Negative(Negative { except, ..negative.clone() })
            }
            Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive | Rule::Unknown(_) => {
                rule.clone()
            }
        };
        let mut regions = self.regions;
        for cell in self.size.cells() {
            regions[moved(cell).index()] = self.regions[cell.index()];
        }
        Self { size: self.size, regions, rules: self.rules.iter().map(rule).collect() }
    }

    /// Whether all of these are among its rules.
    pub fn has_all(&self, rules: impl IntoIterator<Item = Rule>) -> bool {
        rules.into_iter().all(|rule| self.rules.contains(&rule))
    }
}
