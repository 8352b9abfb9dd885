//! Small `Copy` sets of cells, digits and houses, so that techniques read as set algebra.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, Digit, House, HouseKind};

/// What code that is the same for cells, digits and houses needs of a set.
pub trait BitSet:
    Copy + Eq + Default + BitOr<Output = Self> + BitAnd<Output = Self> + Sub<Output = Self>
{
    type Member: Copy;
    fn only(member: Self::Member) -> Self;
    fn lowest(self) -> Option<Self::Member>;
    fn size(self) -> usize;
}

/// The members of a set, in rising order.
#[derive(Clone)]
pub struct Members<S>(S);

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $member:ty, $count:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        // The three sets offer the same operations, whether or not each is needed of each.
        #[allow(dead_code)]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $count) - 1);

            /// Bit n stands for the member with index n. Higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether it has two members or more.
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | Self::of(member).0)
            }

            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !Self::of(member).0)
            }

            pub const fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            pub const fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            pub const fn first(self) -> Option<$member> {
                if self.0 == 0 {
                    return None;
                }
                Some(<$member>::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$member> {
                if self.0.is_power_of_two() { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            pub fn pair(self) -> Option<[$member; 2]> {
                let mut members = Some(self).filter(|set| set.len() == 2)?.iter();
                Some([members.next()?, members.next()?])
            }

            pub fn iter(self) -> Members<Self> {
                Members(self)
            }

            /// The members that pass the test.
            pub fn filter(self, mut test: impl FnMut($member) -> bool) -> Self {
                // A shift stands in for a branch, which most tests would take at random.
                let bit = |member: $member| <$bits>::from(test(member)) << member.index();
                Self(self.iter().map(bit).fold(0, |all, bit| all | bit))
            }
        }

        impl BitSet for $set {
            type Member = $member;

            fn only(member: $member) -> Self {
                Self::of(member)
            }

            fn lowest(self) -> Option<$member> {
                self.first()
            }

            fn size(self) -> usize {
                self.len()
            }
        }

        impl Iterator for Members<$set> {
            type Item = $member;

            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for Members<$set> {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
            }
        }

        impl From<$member> for $set {
            fn from(member: $member) -> Self {
                Self::of(member)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitXor for $set {
            type Output = Self;
            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl Not for $set {
            type Output = Self;
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl BitAndAssign for $set {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
}

bit_set! {
    /// A set of cells. It prints as `r4c4 r4c5`.
    CellSet(u128) of Cell, 81
}
bit_set! {
    /// A set of digits. It prints packed, as `147`.
    DigitSet(u16) of Digit, 9
}
bit_set! {
    /// A set of houses.
    HouseSet(u64) of House, House::COUNT
}

impl CellSet {
    /// The cells that come after this one in reading order.
    pub fn after(cell: Cell) -> Self {
        Self::from_bits(u128::MAX << (cell.index() + 1))
    }

    /// Reads names that spaces part.
    pub fn parse(text: &str) -> Option<Self> {
        text.split_whitespace().map(|name| name.parse::<Cell>().ok()).collect()
    }

    /// The other cells that share a side with one of these.
    pub fn neighbours(self) -> Self {
        let [left_edge, right_edge] = [0, 8].map(|slot| HouseKind::Column.cells_of(1 << slot));
        let across = (self - left_edge).0 >> 1 | (self - right_edge).0 << 1;
        Self::from_bits(across | self.0 >> 9 | self.0 << 9) - self
    }

    /// The parts that hang together along their sides, in the order of their first cells.
    pub fn pieces(mut self) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some(first) = self.first() {
            let mut piece = Self::of(first);
            while piece.neighbours().intersects(self) {
                piece |= piece.neighbours() & self;
            }
            self -= piece;
            pieces.push(piece);
        }
        pieces
    }
}

impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(Cell::name)).join(" "))
    }
}

impl HouseSet {
    /// The rows, the columns and the boxes.
    pub const MAIN: Self = Self((1 << House::MAIN_COUNT) - 1);
}

impl DigitSet {
    pub const ODD: Self = Self(0b1_0101_0101);

    /// The digits that are less than this one.
    pub const fn below(digit: Digit) -> Self {
        Self((1 << digit.index()) - 1)
    }

    pub const fn above(digit: Digit) -> Self {
        Self::from_bits(u16::MAX << digit.value())
    }

    /// Those that lie strictly between two digits, whichever is the larger.
    pub fn between(a: Digit, b: Digit) -> Self {
        Self::above(a.min(b)) & Self::below(a.max(b))
    }

    pub fn last(self) -> Option<Digit> {
        Some(Digit::from_index(self.0.checked_ilog2()? as usize))
    }

    /// What its digits add to.
    pub const fn total(self) -> u32 {
        // A digit's value is one more than its index, whose bits are counted one at a time.
        let bits = self.0;
        let low = (bits & 0xaa).count_ones() + 2 * (bits & 0xcc).count_ones();
        bits.count_ones() + low + 4 * (bits & 0xf0).count_ones() + 8 * (bits >> 8) as u32
    }

    /// Reads packed digits such as `147`.
    pub fn parse(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_char).collect()
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_do_not_wrap_round_an_edge() {
        let beside = |cells| CellSet::parse(cells).unwrap().neighbours().to_string();
        assert_eq!(beside("r1c9 r2c9"), "r1c8 r2c8 r3c9");
        assert_eq!(beside("r9c1"), "r8c1 r9c2");
    }
}
