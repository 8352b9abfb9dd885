//! The rules and the digits of a puzzle that is being typed, and the changes that can be made to them.

use engine::board::{Cage, Candidate, CellSet, Clue, ClueKind, Position, Rule, Setup, Size};

use crate::app::document::{board_for, with_own_digits};

#[derive(Clone, PartialEq)]
pub struct Typed {
    pub setup: Setup,
    /// They stand under the rules, as long as those have no fault.
    pub digits: Position,
}

impl From<Position> for Typed {
    fn from(digits: Position) -> Self {
        Self { setup: digits.rules().setup().clone(), digits }
    }
}

fn cage_of(rule: &Rule) -> Option<Cage> {
    rule.clue().and_then(Clue::cage)
}

impl Typed {
    pub fn is_classic(&self) -> bool {
        self.setup == Setup::plain(Size::Nine)
    }

    pub fn is_sound(&self) -> bool {
        self.setup.faults().is_empty()
    }

    /// With just these digits, of which those in `own` are the player's.
    pub fn with_digits(&self, filled: impl IntoIterator<Item = Candidate>, own: CellSet) -> Self {
        Self {
            setup: self.setup.clone(),
            digits: with_own_digits(&self.digits.with_givens(filled), own),
        }
    }

    pub fn changing(&self, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = self.setup.clone();
        change(&mut setup);
        let setup = setup.with_marks_excused();
        Self { digits: board_for(&setup), setup }
            .with_digits(self.digits.filled(), self.digits.placed())
    }

    /// An empty board of this size, with those of the rules that suit any board.
    pub fn cleared(&self, size: Size) -> Self {
        let suits_any = |rule: &&Rule| {
            matches!(
                rule,
                Rule::Diagonal(_) | Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive
            )
        };
        let setup =
            Setup::plain(size).with_rules(self.setup.rules.iter().filter(suits_any).cloned());
        Self { digits: board_for(&setup), setup }
    }

    pub fn switching(&self, rules: &[Rule], is_on: bool) -> Self {
        self.changing(|setup| {
            setup.rules.retain(|rule| !rules.contains(rule));
            if is_on {
                setup.rules.extend_from_slice(rules);
            }
        })
    }

    /// It takes the place of the cages that it meets. A new sum for a cage changes only that one.
    pub fn with_cage(&self, cage: Cage) -> Self {
        let is_same = |rule: &Rule| cage_of(rule).is_some_and(|other| other.cells == cage.cells);
        let is_met =
            |rule: &Rule| cage_of(rule).is_some_and(|other| other.cells.intersects(cage.cells));
        self.changing(|Setup { rules, .. }| {
            // The steps of a game cite a cage by its place among the rules.
            if let Some(place) = rules.iter().position(is_same) {
                rules[place] = cage.into();
                return;
            }
            let place = rules.iter().position(is_met).unwrap_or(rules.len());
            rules.retain(|rule| !is_met(rule));
            rules.insert(place, cage.into());
        })
    }

    pub fn without_cages_at(&self, cells: CellSet) -> Self {
        self.changing(|setup| {
            setup
                .rules
                .retain(|rule| cage_of(rule).is_none_or(|cage| !cage.cells.intersects(cells)))
        })
    }

    /// Each takes the place of one that it would lie on top of.
    pub fn with_clues(&self, clues: Vec<Clue>) -> Self {
        let is_parity = |clue: &Clue| matches!(clue.kind(), ClueKind::Odd | ClueKind::Even);
        let is_hidden_by = |old: &Clue, new: &Clue| {
            let are_alike = old.kind() == new.kind()
                || old.kind().is_pair() && new.kind().is_pair()
                || is_parity(old) && is_parity(new);
            are_alike && old.cells() == new.cells()
        };
        self.changing(|Setup { rules, .. }| {
            for clue in clues {
                match rules
                    .iter()
                    .position(|rule| rule.clue().is_some_and(|old| is_hidden_by(old, &clue)))
                {
                    Some(place) => rules[place] = clue.into(),
                    None => rules.push(clue.into()),
                }
            }
        })
    }

    /// Without the clues that have all these cells: those of this kind if there are any, and else
    /// all that are no cage.
    pub fn without_clues_at(&self, cells: CellSet, kind: ClueKind) -> Self {
        let here = Vec::from_iter(
            self.setup.clues().filter(|it| it.cage().is_none() && cells.is_subset(it.cells())),
        );
        let has_own = here.iter().any(|clue| clue.kind() == kind);
        let gone = here.into_iter().filter(|clue| !has_own || clue.kind() == kind);
        self.switching(&Vec::from_iter(gone.cloned().map(Rule::Clue)), false)
    }

    /// The cells leave the boxes that they were in.
    pub fn with_box(&self, cells: CellSet) -> Self {
        let others = self.setup.size.cells() - cells;
        let is_free =
            |&label: &u8| others.iter().all(|cell| self.setup.regions[cell.index()] != label);
        let label = (0..=u8::MAX).find(is_free).unwrap_or_default();
        self.changing(|setup| {
            for cell in cells {
                setup.regions[cell.index()] = label;
            }
            if !setup.is_jigsaw() {
                setup.regions = setup.size.boxes();
            }
        })
    }

    pub fn with_usual_boxes(&self) -> Self {
        self.changing(|setup| setup.regions = setup.size.boxes())
    }

    pub fn without_regions_at(&self, cells: CellSet) -> Self {
        let met = self.setup.shaded_regions().into_iter().filter(|region| region.intersects(cells));
        self.switching(&Vec::from_iter(met.map(Rule::ExtraRegion)), false)
    }

    pub fn caged(&self) -> CellSet {
        self.setup.cages().map(|cage| cage.cells).collect()
    }
}
