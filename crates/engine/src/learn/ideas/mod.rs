//! The questions that drill an idea.

mod judging;

use super::course::Idea;
use super::exercise::{Answer, Reply};
use crate::board::{
    CLASSIC, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet,
};
use crate::board::{Position, Premise, combinations};
use crate::explain::words::{number, the};
use crate::explain::{Beat, Role, Scene, text};
use crate::generate::Random;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// Which filled cell keeps this digit out of this cell?
    Blocker(Candidate),
    CandidatesOf(Cell),
    /// Which places of the digit see both cells?
    SeesBoth(Digit, [Cell; 2]),
    /// What is true if this is false?
    Forced(Candidate),
    /// What is false if this is true?
    RuledOut(Candidate),
    /// Which cells of the house, so many, have one digit to spare?
    Set(House, usize),
}

impl Idea {
    /// Later rungs ask for a little more. `None` if the position has nothing to ask.
    pub fn question(self, position: &Position, rung: u8, random: &mut Random) -> Option<Question> {
        let open = position.open();
        let size = usize::from(rung);
        let pairs = |digit| {
            let pairs = combinations(position.places(digit), 2);
            let apart = pairs.filter(|pair| pair.shared_houses(&CLASSIC).is_empty());
            apart.filter_map(move |pair| Some(Question::SeesBoth(digit, pair.pair()?)))
        };
        let all: Vec<_> = match self {
            Self::Rules => {
                CandidateSet::of(open, DigitSet::ALL).iter().map(Question::Blocker).collect()
            }
            Self::Candidates => open.iter().map(Question::CandidatesOf).collect(),
            Self::Sees => Digit::all().flat_map(pairs).collect(),
            Self::StrongLink => position.each_candidate().map(Question::Forced).collect(),
            Self::WeakLink => position.each_candidate().map(Question::RuledOut).collect(),
            Self::AlmostLockedSet => {
                CLASSIC.houses().iter().map(|it| Question::Set(it, 2 + size / 2)).collect()
            }
        };
        let suits = |question: &Question| match (*question, question.answer(position)) {
            (Question::Blocker(_), Answer::Cells(cells)) => cells.len() == 1,
            (Question::CandidatesOf(cell), Answer::Digits(digits)) => {
                digits == position.digits(cell) && digits.len() == 2 + size / 2
            }
            (Question::SeesBoth(..), Answer::Cells(cells)) => cells.len() == 1 + size.min(1),
            // The middle rung's link lies inside a cell.
            (Question::Forced(at), Answer::Result(forced)) => {
                forced.len() == 1 && (forced.cells() == at.cell.into()) == (rung == 1)
            }
            (Question::RuledOut(_), Answer::Result(gone)) => (2..=3 + size).contains(&gone.len()),
            (_, answer) => answer != Answer::Cells(CellSet::EMPTY),
        };
        let suited = Vec::from_iter(all.into_iter().filter(suits));
        (!suited.is_empty()).then(|| suited[random.index(suited.len())])
    }
}

/// Each premise that has this candidate and just one other, with that other.
fn strong_links(position: &Position, at: Candidate) -> impl Iterator<Item = (Premise, Candidate)> {
    Premise::met_by(at, &CLASSIC).filter_map(move |premise| {
        let others = position.options(premise) - at.into();
        let other = others.iter().next()?;
        (others.len() == 1).then_some((premise, other))
    })
}

impl Question {
    pub fn reply(self) -> Reply {
        match self {
            Self::CandidatesOf(cell) => Reply::Digits(cell),
            Self::Forced(_) | Self::RuledOut(_) => Reply::Candidates,
            Self::Blocker(_) | Self::SeesBoth(..) | Self::Set(..) => Reply::Cells,
        }
    }

    pub fn prompt(self, position: &Position) -> Beat {
        let scene = Scene::default();
        let (sentence, scene) = match self {
            Self::Blocker(Candidate { cell, digit }) => (
                text!(
                    "{cell} cannot be {digit}. Click the filled cell that forbids it.",
                    cell,
                    digit
                ),
                scene.with_cells(cell, Role::Pattern),
            ),
            Self::CandidatesOf(cell) => (
                text!(
                    "Which digits could still go in {cell}? Choose all of its [candidates].",
                    cell
                ),
                scene.with_cells(cell, Role::Pattern),
            ),
            Self::SeesBoth(digit, [a, b]) => (
                text!(
                    "Click every other cell that has a {digit} and [sees] both {a} and {b}.",
                    digit,
                    a,
                    b
                ),
                Scene::showing(position, position.among(CellSet::ALL, digit))
                    .with_cells(CellSet::of(a).with(b), Role::Pattern),
            ),
            Self::Forced(at) => (
                text!(
                    "Suppose that {candidate} is false. Click the [candidate] that must then be \
                     true.",
                    candidate = the(at)
                ),
                scene.with_marks(at, Role::AssumedFalse),
            ),
            Self::RuledOut(at) => (
                text!(
                    "Suppose that {candidate} is true. Click every [candidate] that must then be \
                     false.",
                    candidate = the(at)
                ),
                scene.with_marks(at, Role::AssumedTrue),
            ),
            Self::Set(house, size) => (
                text!(
                    "Click {size} cells of {house} that are an [almost locked set].",
                    size = number(size),
                    house
                ),
                scene.with_houses(house, Role::Pattern),
            ),
        };
        Beat::new(sentence, scene)
    }

    pub fn hint(self, position: &Position) -> Beat {
        let (sentence, houses) = match self {
            Self::Blocker(at) => (
                text!(
                    "Look along the row and the column of {cell}, and in its box, for its {digit}.",
                    cell = at.cell,
                    digit = at.digit
                ),
                at.cell.house_set(&CLASSIC),
            ),
            Self::CandidatesOf(cell) => (
                text!(
                    "Look along the row and the column of {cell}, and in its box. Which digits \
                     are in none of them?",
                    cell
                ),
                cell.house_set(&CLASSIC),
            ),
            Self::SeesBoth(_, [a, b]) => (
                text!("{a} sees all that is shaded. Which of those cells does {b} see too?", a, b),
                a.house_set(&CLASSIC),
            ),
            Self::Forced(at) => (
                text!(
                    "Look along the row and the column of {cell}, and in its box, for a [house] \
                     with just two {digit}s. Look in the cell too.",
                    cell = at.cell,
                    digit = at.digit
                ),
                at.cell.house_set(&CLASSIC),
            ),
            Self::RuledOut(at) => (
                text!(
                    "Look along the row and the column of {cell}, and in its box, for other \
                     {digit}s. Look in the cell too.",
                    cell = at.cell,
                    digit = at.digit
                ),
                at.cell.house_set(&CLASSIC),
            ),
            Self::Set(_, size) => (
                text!(
                    "They must hold just {count} digits between them. Begin with a short list.",
                    count = number(size + 1)
                ),
                HouseSet::EMPTY,
            ),
        };
        Beat::new(sentence, self.prompt(position).scene.with_houses(houses, Role::Cause))
    }

    /// The right answer, or one of them.
    pub fn answer(self, position: &Position) -> Answer {
        match self {
            Self::Blocker(at) => {
                Answer::Cells(position.holders(at.digit) & at.cell.peers(&CLASSIC))
            }
            Self::CandidatesOf(cell) => Answer::Digits(position.allowed().at(cell)),
            Self::SeesBoth(digit, [a, b]) => {
                Answer::Cells(position.places(digit) & a.peers(&CLASSIC) & b.peers(&CLASSIC))
            }
            Self::Forced(at) => {
                Answer::Result(strong_links(position, at).map(|(_, other)| other).collect())
            }
            Self::RuledOut(at) => Answer::Result(position.clashing_with(at)),
            Self::Set(house, size) => Answer::Cells(
                combinations(house.cells(&CLASSIC) & position.open(), size)
                    .find(|&cells| position.digits_in(cells).len() == size + 1)
                    .unwrap_or_default(),
            ),
        }
    }
}
