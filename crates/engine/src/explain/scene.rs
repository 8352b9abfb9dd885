//! A picture on the board, as things with roles. It says nothing of colours or coordinates.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, House, HouseSet, Position};

/// The part that something plays in an argument. Each role has one colour and one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The pattern itself, or the house it lies in.
    Pattern,
    /// What the pattern acts through: a blocking digit, a cover line, a shared digit.
    Cause,
    /// What spoils a clean pattern: a fin, or a way out of a deadly pattern.
    Exception,
    /// Where a pattern forces its digits to go: a target of an exocet.
    Target,
    AssumedTrue,
    /// One of several candidates, of which one is true if the supposition holds.
    OneIsTrue,
    AssumedFalse,
    Placed,
    Removed,
    /// Where a chain that is being drawn could go next.
    Offered,
    /// The far end of a link that does not hold.
    Unreached,
    /// Marked as part of a pattern that can do without it.
    Spare,
    /// Picked by a learner as part of an answer, rightly or not.
    Chosen,
    /// Read from a picture, and worth a second look.
    Doubtful,
    /// One of several sets or colours, lettered from A for 0.
    Set(u8),
    /// Removed, and still shown as one of its set.
    RemovedFromSet(u8),
    /// True or false in one branch of an argument. Each branch has the colour of a set.
    InCase {
        case: u8,
        is_true: bool,
    },
}

/// The end of a link: a digit in one cell, or in any of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self { digit: candidate.digit, cells: candidate.cell.into() }
    }
}

impl From<Node> for CandidateSet {
    fn from(node: Node) -> Self {
        Self::of(node.cells, node.digit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// If the first end is false, the second is true. Drawn solid.
    Strong,
    /// If the first end is true, the second is false. Drawn dashed.
    Weak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub kind: LinkKind,
    /// The branch whose colour it has, where a picture shows several.
    pub case: Option<u8>,
    /// Whether it needs more than its first end, as where a cell of three digits loses two. It is
    /// then no link in its own right, and is drawn fine, with a hollow head.
    pub is_joint: bool,
}

impl Link {
    pub fn new(from: impl Into<Node>, to: impl Into<Node>, kind: LinkKind) -> Self {
        Self { from: from.into(), to: to.into(), kind, case: None, is_joint: false }
    }
}

/// One line of the working that a scene shows beside its pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct CardLine {
    /// Digits and signs, such as `159` or `90 − 83 = 7`.
    pub text: String,
    pub is_struck: bool,
}

/// What is highlighted on the board. Giving something a new role replaces its old one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub houses: Vec<(House, Role)>,
    pub cells: Vec<(CellSet, Role)>,
    /// Sets of cells that are outlined and lettered, by their number.
    pub outlines: Vec<(CellSet, u8)>,
    /// A marked candidate that the position lacks is drawn crossed out, as a ghost.
    pub candidates: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
    /// Links that are there to be used, drawn faintly and with no direction.
    pub guides: Vec<Link>,
    /// Where each branch of an argument begins.
    pub starts: Vec<(Candidate, u8)>,
    /// A cage's combinations, or a sum that is being built up.
    pub card: Vec<CardLine>,
    /// Lines of sight from a filled cell as far as the second cell: along a line, or by a knight's move.
    pub beams: Vec<(Cell, Cell)>,
    /// Inside a supposition, the candidates that earlier beats ruled out. Drawn almost gone.
    pub ruled_out: CandidateSet,
    /// Candidates that do not matter for now, and are drawn almost gone unless they are marked.
    pub set_aside: CandidateSet,
    /// What the legend calls each role in this step, such as "pivot" or "cover line".
    pub labels: Vec<(Role, &'static str)>,
    /// The names of shaded houses, where they play another part than the candidates of their role.
    pub house_labels: Vec<(Role, &'static str)>,
    /// Whether only the words are wanted, so that shades, marks and links need not be kept.
    pub is_unseen: bool,
}

impl Scene {
    /// With all other candidates of the position set aside.
    pub fn showing(position: &Position, shown: CandidateSet) -> Self {
        Self { set_aside: *position.candidates() - shown, ..Self::default() }
    }

    pub fn with_houses(mut self, houses: impl Into<HouseSet>, role: Role) -> Self {
        self.shade_houses(houses, role);
        self
    }

    pub fn with_cells(mut self, cells: impl Into<CellSet>, role: Role) -> Self {
        self.shade_cells(cells, role);
        self
    }

    pub fn with_marks(mut self, candidates: impl Into<CandidateSet>, role: Role) -> Self {
        self.mark(candidates, role);
        self
    }

    pub fn with_label(mut self, role: Role, label: &'static str) -> Self {
        self.label(role, label);
        self
    }

    /// Takes everything off the board.
    pub fn clear(&mut self) {
        *self = Self { is_unseen: self.is_unseen, ..Self::default() };
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn shade_houses(&mut self, houses: impl Into<HouseSet>, role: Role) {
        if self.is_unseen {
            return;
        }
        let houses = houses.into();
        self.houses.retain(|&(house, _)| !houses.contains(house));
        self.houses.extend(houses.iter().map(|house| (house, role)));
    }

    pub fn shade_cells(&mut self, cells: impl Into<CellSet>, role: Role) {
        if self.is_unseen {
            return;
        }
        let cells = cells.into();
        self.cells.iter_mut().for_each(|(earlier, _)| *earlier -= cells);
        self.cells.push((cells, role));
    }

    /// Gives a role its name in the legend. A set is named with its letter, as in "colour A".
    pub fn label(&mut self, role: Role, label: &'static str) {
        if self.is_unseen {
            return;
        }
        self.labels.retain(|&(labelled, _)| labelled != role);
        self.labels.push((role, label));
    }

    /// Gives the houses of a role an entry of their own in the legend, such as "base row".
    pub fn label_houses(&mut self, role: Role, label: &'static str) {
        if self.is_unseen {
            return;
        }
        self.house_labels.retain(|&(labelled, _)| labelled != role);
        self.house_labels.push((role, label));
    }

    pub fn house_label_of(&self, role: Role) -> Option<&'static str> {
        self.house_labels.iter().find(|&&(labelled, _)| labelled == role).map(|&(_, label)| label)
    }

    pub fn label_of(&self, role: Role) -> Option<&'static str> {
        self.labels.iter().find(|&&(labelled, _)| labelled == role).map(|&(_, label)| label)
    }

    pub fn outline(&mut self, cells: CellSet, number: u8) {
        self.outlines.push((cells, number));
    }

    pub fn mark(&mut self, candidates: impl Into<CandidateSet>, role: Role) {
        if self.is_unseen {
            return;
        }
        let candidates = candidates.into();
        self.candidates.retain(|&(candidate, _)| !candidates.contains(candidate));
        self.candidates.extend(candidates.iter().map(|candidate| (candidate, role)));
    }

    pub fn link(&mut self, from: impl Into<Node>, to: impl Into<Node>, kind: LinkKind) {
        self.add_link(Link::new(from, to, kind));
    }

    pub fn add_link(&mut self, link: Link) {
        if !self.is_unseen && !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    /// Adds those of the guides that are not drawn already, as guides or as links.
    pub fn guide_by(&mut self, guides: &[Link]) {
        for guide in guides {
            let ends = [[guide.from, guide.to], [guide.to, guide.from]];
            if !self.links.iter().chain(&self.guides).any(|it| ends.contains(&[it.from, it.to])) {
                self.guides.push(*guide);
            }
        }
    }

    pub fn role_of(&self, candidate: Candidate) -> Option<Role> {
        self.candidates.iter().find(|&&(marked, _)| marked == candidate).map(|&(_, role)| role)
    }
}
