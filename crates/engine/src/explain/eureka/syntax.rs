//! An argument as it was written, before anything is known to hold.

use crate::board::{CandidateSet, CellSet, DigitSet, HouseSet, Premise};
use crate::explain::LinkKind;

#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    /// What stands before the argument, such as `2. Skyscraper:`.
    pub label: String,
    pub body: Body,
    /// Empty if it draws no conclusion, or draws it only in words.
    pub claims: Vec<Conclusion>,
    /// What its branches are said to be the cases of, as in `| r8c5 has no candidates`.
    pub stem: Option<Premise>,
    pub ending: Option<Ending>,
}

/// What is said to solve the rest of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `stte`.
    Singles,
    /// `btte` or `lclste`.
    Basics,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one at a time")]
pub enum Body {
    /// One for a chain, and one for each case of a Kraken.
    Branches(Vec<Vec<Piece>>),
    /// It has no links, and only names a pattern.
    Pattern(Mentions),
}

/// Most branches are one chain. A forcing net is written in several pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Chain(Chain),
    /// In braces: a supposition that fails.
    InnerProof(Vec<Piece>),
    /// `no place for 7 in row 4`.
    DeadEnd(Premise),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    /// Never empty.
    pub nodes: Vec<Node>,
    /// One fewer than the nodes.
    pub links: Vec<LinkKind>,
    /// Whether it says that a weak link leads back to its start.
    pub is_closed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The node is true if each of these has a true member. `(7)r4c12` and `(5|6)r2c3` are one
    /// set each, and `(15)r4c12` is a set for each digit. A chain in brackets has none.
    pub all_of: Vec<CandidateSet>,
    /// The cells that it was written with, which may be a whole almost locked set.
    pub cells: CellSet,
    /// Whether it is remembered for later, or calls on what was remembered.
    pub is_starred: bool,
    /// The pattern that its strong link rests on.
    pub basis: Option<Basis>,
    /// A chain in brackets, which holds unless the node at the other end of its strong link does.
    pub inner: Option<Box<Chain>>,
}

impl From<CandidateSet> for Node {
    fn from(any: CandidateSet) -> Self {
        Self { all_of: vec![any], cells: any.cells(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// A deadly pattern: two digits in each of its cells.
    Rectangle(CandidateSet),
    Fish {
        base: HouseSet,
        cover: HouseSet,
    },
    /// Cells that cannot be filled without the link, as in a tridagon.
    Impossible(CellSet),
    /// Written `==` or `=UR=`.
    Unnamed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conclusion {
    pub verdict: Verdict,
    /// Each of its digits in each of its cells, whether or not those are candidates.
    pub about: CandidateSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    False,
    True,
    /// The `5r9c8` of `-4r2c8, 5r9c8`, which some people mean as placed and others as removed.
    Either,
}

/// What the description of a pattern names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mentions {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Those that stand by themselves, and the base of a fish.
    pub houses: HouseSet,
    /// The digits and cells of a description that begins like `(147)r4c456`.
    pub set: Option<CandidateSet>,
    /// The base and the cover of a fish.
    pub fish: Option<(HouseSet, HouseSet)>,
    /// Those that are written as such, like `7r4`.
    pub premises: Vec<Premise>,
    pub deadly: CandidateSet,
}
