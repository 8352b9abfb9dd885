//! The kinds of clue: how each is written, what it is called, and what it means.

use super::Clue;
use crate::board::{Cell, Digit, DigitSet};

/// What a dot, an X or a V says of two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Difference,
    Ratio,
    Sum,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Difference, Self::Ratio, Self::Sum];

    pub const fn word(self) -> &'static str {
        ["difference", "ratio", "sum-pair"][self as usize]
    }

    pub fn fits(self, value: u32, a: Digit, b: Digit) -> bool {
        let low = u32::from(a.min(b).value());
        let high = u32::from(a.max(b).value());
        match self {
            Self::Difference => high - low == value,
            Self::Ratio => low.checked_mul(value) == Some(high),
            Self::Sum => low + high == value,
        }
    }

    pub fn name(self, value: u32) -> String {
        match (self, value) {
            (Self::Difference, 1) => "white dot".into(),
            (Self::Difference, _) => format!("white {value} dot"),
            (Self::Ratio, 2) => "black dot".into(),
            (Self::Ratio, _) => format!("black {value} dot"),
            (Self::Sum, 5) => "V".into(),
            (Self::Sum, 10) => "X".into(),
            (Self::Sum, _) => format!("sum of {value}"),
        }
    }

    /// What two digits that fit it do, as in `add to 10`.
    pub fn relation(self, value: u32) -> String {
        match self {
            Self::Difference => format!("differ by {value}"),
            Self::Ratio => format!("have a ratio of 1 to {value}"),
            Self::Sum => format!("add to {value}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ClueKind {
    Cage,
    /// Its path begins at the bulb.
    Thermo,
    /// Its first part is the circle, whose digits are read as one number.
    Arrow,
    Marked(Mark),
    /// Two neighbours that a negative rule applies to. No setter writes it by itself.
    Unmarked(Mark),
    /// The first of its two cells is the larger.
    Greater,
    /// Its number is the least gap. A closed one names its first cell again at the end.
    Whisper,
    Renban,
    Palindrome,
    Between,
    /// Each part is a stretch of the line within one box.
    RegionSum,
    /// Its path begins beside the number.
    LittleKiller,
    Sandwich,
    Odd,
    Even,
    /// Its number is its digits, written one after another.
    Quadruple,
}

impl ClueKind {
    /// Those that a setter can write.
    pub const ALL: [Self; 17] = [
        Self::Cage,
        Self::Thermo,
        Self::Arrow,
        Self::Marked(Mark::Difference),
        Self::Marked(Mark::Ratio),
        Self::Marked(Mark::Sum),
        Self::Greater,
        Self::Whisper,
        Self::Renban,
        Self::Palindrome,
        Self::Between,
        Self::RegionSum,
        Self::LittleKiller,
        Self::Sandwich,
        Self::Odd,
        Self::Even,
        Self::Quadruple,
    ];

    /// What files call it. It must never change.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Cage => "cage",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Marked(mark) => mark.word(),
            Self::Unmarked(_) => "unmarked",
            Self::Greater => "greater",
            Self::Whisper => "whisper",
            Self::Renban => "renban",
            Self::Palindrome => "palindrome",
            Self::Between => "between",
            Self::RegionSum => "region-sum",
            Self::LittleKiller => "little-killer",
            Self::Sandwich => "sandwich",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Quadruple => "quadruple",
        }
    }

    pub fn of_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }

    /// What files call its number, if it has one.
    pub const fn number_word(self) -> Option<&'static str> {
        match self {
            Self::Cage | Self::LittleKiller | Self::Sandwich => Some("sum"),
            Self::Marked(_) | Self::Unmarked(_) => Some("value"),
            Self::Whisper => Some("gap"),
            Self::Quadruple => Some("digits"),
            _ => None,
        }
    }

    /// What a list or a button calls it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Cage => "Cage",
            Self::Thermo => "Thermometer",
            Self::Arrow => "Arrow",
            Self::Marked(mark) => ["White dot", "Black dot", "X and V"][mark as usize],
            Self::Unmarked(_) => "Missing mark",
            Self::Greater => "Greater than",
            Self::Whisper => "Whisper",
            Self::Renban => "Renban",
            Self::Palindrome => "Palindrome",
            Self::Between => "Between line",
            Self::RegionSum => "Region sum line",
            Self::LittleKiller => "Little killer",
            Self::Sandwich => "Sandwich",
            Self::Odd => "Odd",
            Self::Even => "Even",
            Self::Quadruple => "Quadruple",
        }
    }

    /// What players call a puzzle that has it.
    pub const fn genre(self) -> &'static str {
        match self {
            Self::Cage => "killer",
            Self::Marked(Mark::Sum) | Self::Unmarked(Mark::Sum) => "XV",
            Self::Marked(_) | Self::Unmarked(_) => "Kropki",
            Self::Greater => "greater-than",
            Self::Between => "between line",
            Self::RegionSum => "region sum",
            Self::LittleKiller => "little killer",
            Self::Odd | Self::Even => "odd-even",
            _ => self.word(),
        }
    }

    /// Whether it makes all its cells see each other.
    pub const fn is_distinct(self) -> bool {
        matches!(self, Self::Cage | Self::Thermo | Self::Renban)
    }

    /// Whether it joins just two cells.
    pub const fn is_pair(self) -> bool {
        matches!(self, Self::Marked(_) | Self::Unmarked(_) | Self::Greater)
    }
}

impl Clue {
    /// Whether a full board obeys it. This is its definition.
    pub fn holds(&self, digit: impl Fn(Cell) -> Digit, highest: Digit) -> bool {
        let values = |cells: &[Cell]| {
            Vec::from_iter(cells.iter().map(|&cell| u32::from(digit(cell).value())))
        };
        let total = |cells: &[Cell]| values(cells).iter().sum::<u32>();
        let path = self.path();
        let along = values(path);
        let number = self.value();
        let are_distinct =
            || path.iter().map(|&it| digit(it)).collect::<DigitSet>().len() == path.len();
        match self.kind {
            ClueKind::Cage => are_distinct() && self.number.is_none_or(|sum| sum == total(path)),
            ClueKind::Thermo => along.is_sorted_by(|a, b| a < b),
            ClueKind::Greater => along[0] > along[1],
            ClueKind::Arrow => {
                total(path) == values(self.circle()).iter().fold(0, |all, next| 10 * all + next)
            }
            ClueKind::Marked(mark) => mark.fits(number, digit(path[0]), digit(path[1])),
            ClueKind::Unmarked(mark) => !mark.fits(number, digit(path[0]), digit(path[1])),
            ClueKind::Whisper => along.windows(2).all(|it| it[0].abs_diff(it[1]) >= number),
            ClueKind::Renban => {
                let is_near = |a: &u32| along.iter().all(|b| a.abs_diff(*b) < path.len() as u32);
                are_distinct() && along.iter().all(is_near)
            }
            ClueKind::Palindrome => along.iter().eq(along.iter().rev()),
            ClueKind::Between => {
                let [first, ref inner @ .., last] = along[..] else { return true };
                inner.iter().all(|&it| first.min(last) < it && it < first.max(last))
            }
            ClueKind::RegionSum => self.parts.iter().all(|part| total(part) == total(path)),
            ClueKind::LittleKiller => total(path) == number,
            ClueKind::Sandwich => {
                let place = |crust: u8| along.iter().position(|&it| it == u32::from(crust));
                let crusts = place(1).zip(place(highest.value()));
                crusts.is_some_and(|(a, b)| total(&path[a.min(b) + 1..a.max(b)]) == number)
            }
            ClueKind::Odd => along.iter().all(|it| it % 2 == 1),
            ClueKind::Even => along.iter().all(|it| it % 2 == 0),
            ClueKind::Quadruple => {
                let listed = self.listed_digits();
                let held = |wanted| path.iter().filter(|&&cell| digit(cell) == wanted).count();
                listed.iter().all(|&it| held(it) >= listed.iter().filter(|&&all| all == it).count())
            }
        }
    }

    /// What a sentence calls it, such as `15 cage`.
    pub fn name(&self) -> String {
        let number = self.value();
        let name = match self.kind {
            ClueKind::Cage if self.number.is_some() => return format!("{number} cage"),
            ClueKind::Marked(mark) => return mark.name(number),
            ClueKind::Unmarked(Mark::Difference) if number == 1 => "ban on consecutive digits",
            ClueKind::Unmarked(mark) => return format!("missing {}", mark.name(number)),
            ClueKind::LittleKiller => return format!("{number} diagonal"),
            ClueKind::Sandwich => return format!("{number} sandwich"),
            ClueKind::Thermo => "thermometer",
            ClueKind::Greater => "greater-than sign",
            ClueKind::Between => "between line",
            ClueKind::RegionSum => "region sum line",
            ClueKind::Odd => "odd circle",
            ClueKind::Even => "even square",
            kind => kind.word(),
        };
        name.into()
    }

    /// Its rule in one sentence, which says how it is drawn too.
    pub fn statement(&self, highest: Digit) -> String {
        let number = self.value();
        let sentence = match self.kind {
            ClueKind::Cage => "The digits in a cage differ, and add to the number in its corner.",
            ClueKind::Thermo => "Digits rise along a thermometer from its bulb.",
            ClueKind::Arrow if self.circle().len() > 1 => {
                "The digits on an arrow from a pill add to the number that the pill spells."
            }
            ClueKind::Arrow => "The digits on an arrow add to the digit in its circle.",
            ClueKind::Marked(Mark::Ratio) if number == 2 => {
                "Across a black dot, one digit is double the other."
            }
            ClueKind::Marked(mark) => {
                let article = if self.name() == "X" { "an" } else { "a" };
                return format!(
                    "Digits across {article} {} {}.",
                    self.name(),
                    mark.relation(number)
                );
            }
            ClueKind::Unmarked(mark) => {
                return format!(
                    "Neighbours with no mark between them never {}.",
                    mark.relation(number)
                );
            }
            ClueKind::Greater => "A greater-than sign points at the smaller digit.",
            ClueKind::Whisper => {
                return format!(
                    "Neighbours on a whisper (a plain line) differ by {number} or more."
                );
            }
            ClueKind::Renban => "A renban (a hollow line) holds a run of digits, in any order.",
            ClueKind::Palindrome => "A palindrome (a dashed line) reads the same from both ends.",
            ClueKind::Between => {
                "Digits on a line between two circles lie strictly between theirs."
            }
            ClueKind::RegionSum => {
                "A region sum line (with crossbars) has the same sum in each box that it passes through."
            }
            ClueKind::LittleKiller => "A number with an arrow is the sum of its diagonal.",
            ClueKind::Sandwich => {
                return format!(
                    "A number beside a row or column is the sum of the digits between its 1 and its {highest}."
                );
            }
            ClueKind::Odd => "A grey circle holds an odd digit.",
            ClueKind::Even => "A grey square holds an even digit.",
            ClueKind::Quadruple => {
                "The digits in a ring on a corner appear in the cells around it."
            }
        };
        sentence.into()
    }
}
