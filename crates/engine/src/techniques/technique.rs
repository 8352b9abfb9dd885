//! What the catalogue knows about one technique.

use std::borrow::Cow;
use std::fmt;

use super::arguments::pattern::Recognised;
use super::spotting::Spotting;
use super::{Findings, Flow, Search};
use crate::board::{CLASSIC, ClueKind, Position, Rule, Rules};
use crate::explain::{Phrase, Text};
use crate::proof::Step;

/// One way of making a deduction.
pub struct Technique {
    /// It must never change, since scripts, settings and sessions hold it.
    pub id: &'static str,
    pub name: &'static str,
    /// What forums call it, where that is not our name for it.
    pub(crate) forum_name: Option<&'static str>,
    pub other_names: &'static [&'static str],
    pub family: Family,
    pub needs: Needs,
    /// How hard its simplest instances are. The catalogue is ordered by this.
    pub difficulty: Difficulty,
    /// The tenths that a long or large instance adds to the difficulty.
    pub(crate) surcharge: fn(&Step) -> u8,
    pub cost: Cost,
    pub lesson: Lesson,
    /// A position in which the finder finds something: a library line. A technique for variants has
    /// several, a line of JSON each, since no generator of classic puzzles can find it more.
    pub example: &'static str,
    /// Hands over every instance once, simplest first, until told to stop. It counts its work
    /// with [`Search::spend`].
    pub(crate) find: fn(&Search, &mut Findings) -> Flow,
    /// Reads a step as this technique's pattern, from what it stores alone. A stored step may have
    /// been edited into any shape, so this never panics and takes nothing on trust.
    pub(super) read: fn(&Position, &Step) -> Recognised,
    /// How a person looks for it, and what spoils a near miss. The expert patterns have none.
    pub figure: Option<&'static dyn Spotting>,
}

impl Technique {
    /// Its stable id, such as `jagged-triple`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its name for people, such as `Jagged triple`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A position in which it applies, as a line that parses as a [`Position`]. That of a
    /// technique for variants is a line of JSON, which `read_any_puzzles` reads.
    pub fn example(&self) -> &'static str {
        self.example.lines().next().unwrap_or_default()
    }

    /// The pattern that a proved step is an instance of, whatever id the step bears. Being true is
    /// not enough: the step must rest on the pattern alone, and conclude only what that gives.
    pub(super) fn recognise(&self, position: &Position, step: &Step) -> Recognised {
        let position = &self.view_of(position)?;
        (self.read)(position, step).filter(|pattern| step.is_within(&pattern.full_step(position)))
    }

    /// Whether it can apply under the rules of this position.
    pub fn fits(&self, position: &Position) -> bool {
        self.needs.are_met_by(position.rules())
    }

    /// The position as its finder, its reader and its teller are to see it, if it fits at all.
    pub(super) fn view_of<'a>(&self, position: &'a Position) -> Option<Cow<'a, Position>> {
        let is_relaxed = self.needs == Needs::ClassicBoxes && !position.is_classic();
        let view =
            || if is_relaxed { Cow::Owned(position.as_classic()) } else { Cow::Borrowed(position) };
        self.fits(position).then(view)
    }

    /// The step under this technique's id.
    pub(super) fn name_step(&self, step: Step) -> Step {
        Step { technique: self.id.into(), is_plain: false, ..step }
    }

    pub(super) fn difficulty_of(&self, step: &Step) -> Difficulty {
        Difficulty(self.difficulty.0.saturating_add((self.surcharge)(step)))
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl Phrase for Technique {
    fn append_to(&self, text: &mut Text) {
        text.push_technique(self.name, self.forum_name);
    }
}

/// Written with glossary terms in brackets, as in `a cell that [sees] both`.
pub struct Lesson {
    pub(super) idea: &'static str,
    pub(super) spotting: &'static str,
}

impl Lesson {
    /// Why it works.
    pub fn idea(&self) -> Text {
        Text::with_terms(self.idea)
    }

    /// How to find it on a board.
    pub fn spotting(&self) -> Text {
        Text::with_terms(self.spotting)
    }
}

/// The rules that a technique needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// It works from whatever houses and sight there are.
    Nothing,
    /// It is shown only the classic rules, which the puzzle must have among its own.
    ClassicBoxes,
    /// Any further rule would make it unsound.
    ClassicRules,
    /// Cells that see each other otherwise than under the classic rules.
    OtherSight,
    Jigsaw,
    Windoku,
    Clues,
    /// A clue of one of these kinds.
    ClueOf(&'static [ClueKind]),
    /// A clue that is no cage.
    Lines,
    /// A clue that gives the sum of its cells.
    Totals,
}

impl Needs {
    pub fn are_met_by(self, rules: &Rules) -> bool {
        match self {
            Self::Nothing => true,
            Self::ClassicBoxes => rules.has_classic_boxes(),
            Self::ClassicRules => rules.is_classic(),
            Self::OtherSight => rules.has_other_sight(),
            Self::Jigsaw => rules.is_jigsaw(),
            Self::Windoku => {
                !rules.extra_houses().is_empty() && rules.setup().has_all(Rule::windows())
            }
            Self::Clues => rules.has_clues(),
            Self::ClueOf(kinds) => rules.clues().any(|(_, clue)| kinds.contains(&clue.kind())),
            Self::Lines => rules.clues().any(|(_, clue)| clue.kind() != ClueKind::Cage),
            Self::Totals => rules.clues().any(|(_, clue)| clue.total().is_some()),
        }
    }

    /// Whether only a variant can meet them.
    pub fn is_variant(self) -> bool {
        !self.are_met_by(&CLASSIC)
    }
}

/// When a technique's search is run, and so how much work it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// It runs in every scan and solve.
    Quick,
    /// It runs in every scan and solve, and a thorough search goes on to larger instances.
    Deepens,
    /// It runs only on request.
    Slow,
    /// A scan runs it only on request. A solve turns to it when all else fails.
    LastResort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    Cages,
    Sums,
    CagesTogether,
    OneClue,
    CluesTogether,
    Leftovers,
    Fish,
    OneDigit,
    Wings,
    Colouring,
    Uniqueness,
    Chains,
    AlmostLockedSets,
    ImpossiblePatterns,
    SetLogic,
    Exocets,
    Forcing,
}

impl Family {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Intersections => "Intersections",
            Self::Subsets => "Subsets",
            Self::Cages => "Cages",
            Self::Sums => "The rule of 45",
            Self::CagesTogether => "Cages together",
            Self::OneClue => "Lines and dots",
            Self::CluesTogether => "Clues together",
            Self::Leftovers => "Leftovers",
            Self::Fish => "Fish",
            Self::OneDigit => "One digit",
            Self::Wings => "Wings",
            Self::Colouring => "Colouring",
            Self::Uniqueness => "Uniqueness",
            Self::Chains => "Chains",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::ImpossiblePatterns => "Impossible patterns",
            Self::SetLogic => "Set logic",
            Self::Exocets => "Exocets",
            Self::Forcing => "Forcing",
        }
    }
}

/// How hard a step is, in tenths on the Sudoku Explainer scale. Techniques that the scale lacks
/// stand where players would put them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(pub u8);

impl Difficulty {
    /// The tenths that the scale adds for a proof with this many true and false candidates.
    pub(crate) fn for_length(candidates: usize) -> u8 {
        (0..30).take_while(|&tenths| candidates > Self::longest_for(tenths)).count() as u8
    }

    /// The most candidates in a proof that adds no more than these tenths: two more than 4, 6, 8,
    /// 12, 16, 24 and so on.
    pub(crate) fn longest_for(tenths: u8) -> usize {
        ((4 + 2 * usize::from(tenths % 2)) << (tenths / 2).min(20)) + 2
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl Phrase for Difficulty {
    fn append_to(&self, text: &mut Text) {
        text.push_display(self);
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}
