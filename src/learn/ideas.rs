//! The questions that drill an idea, and the judging of their answers.

use serde::Deserialize;

use super::drill::Reply;
use super::exercise::Answer;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::board::{Position, Premise, combinations};
use crate::explain::words::{and, capital, clash_reason, number, or, plural, shared_house};
use crate::explain::{Beat, LinkKind, Role, Scene, Text, text};
use crate::generate::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Idea {
    Rules,
    Candidates,
    Sees,
    StrongLink,
    WeakLink,
    AlmostLockedSet,
}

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
    pub fn id(self) -> &'static str {
        ["rules", "candidates", "sees", "strong-link", "weak-link", "almost-locked-set"][self as usize]
    }

    /// Later rungs ask for a little more. `None` if the position has nothing to ask.
    pub fn question(self, position: &Position, rung: u8, random: &mut Random) -> Option<Question> {
        let (open, size) = (position.open(), usize::from(rung));
        let pairs = |digit| {
            let pairs = combinations(position.places(digit), 2);
            let apart = pairs.filter(|pair| pair.shared_houses().is_empty());
            apart.filter_map(move |pair| Some(Question::SeesBoth(digit, pair.pair()?)))
        };
        let all: Vec<_> = match self {
            Self::Rules => CandidateSet::of(open, DigitSet::ALL).iter().map(Question::Blocker).collect(),
            Self::Candidates => open.iter().map(Question::CandidatesOf).collect(),
            Self::Sees => Digit::all().flat_map(pairs).collect(),
            Self::StrongLink => position.each_candidate().map(Question::Forced).collect(),
            Self::WeakLink => position.each_candidate().map(Question::RuledOut).collect(),
            Self::AlmostLockedSet => House::all().map(|it| Question::Set(it, 2 + size / 2)).collect(),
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

fn the(at: Candidate) -> Text {
    text!("the {} in {}", at.digit, at.cell)
}

/// Each premise that has this candidate and just one other, with that other.
fn strong_links(position: &Position, at: Candidate) -> impl Iterator<Item = (Premise, Candidate)> {
    Premise::met_by(at).into_iter().filter_map(move |premise| {
        let others = premise.options(position.grid()) - at.into();
        others.iter().next().filter(|_| others.len() == 1).map(|other| (premise, other))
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
                text!("{} cannot be {}. Click the filled cell that forbids it.", cell, digit),
                scene.with_cells(cell, Role::Cause),
            ),
            Self::CandidatesOf(cell) => (
                text!("Which digits could still go in {}? Choose all of its [candidates].", cell),
                scene.with_cells(cell, Role::Cause),
            ),
            Self::SeesBoth(digit, [a, b]) => (
                text!("Click every other cell that has a {} and [sees] both {} and {}.", digit, a, b),
                Scene::showing(position, position.among(CellSet::ALL, digit))
                    .with_cells(CellSet::of(a).with(b), Role::Cause),
            ),
            Self::Forced(at) => (
                text!("Suppose that {} is false. Click the [candidate] that must then be true.", the(at)),
                scene.with_marks(at, Role::AssumedFalse),
            ),
            Self::RuledOut(at) => (
                text!("Suppose that {} is true. Click every [candidate] that must then be false.", the(at)),
                scene.with_marks(at, Role::AssumedTrue),
            ),
            Self::Set(house, size) => (
                text!("Click {} cells of {} that are an [almost locked set].", number(size), house),
                scene.with_houses(house, Role::Pattern),
            ),
        };
        Beat::new(sentence, scene)
    }

    pub fn hint(self, position: &Position) -> Beat {
        let around = |cell: Cell| text!("Look along the row and the column of {}, and in its box", cell);
        let (sentence, houses) = match self {
            Self::Blocker(at) => (text!("{}, for its {}.", around(at.cell), at.digit), at.cell.house_set()),
            Self::CandidatesOf(cell) => {
                (text!("{}. Which digits are in none of them?", around(cell)), cell.house_set())
            }
            Self::SeesBoth(_, [a, b]) => (
                text!("{} sees all that is shaded. Which of those cells does {} see too?", a, b),
                a.house_set(),
            ),
            Self::Forced(at) => (
                text!("{}, for a [house] with just two {}s. Look in the cell too.", around(at.cell), at.digit),
                at.cell.house_set(),
            ),
            Self::RuledOut(at) => (
                text!("{}, for other {}s. Look in the cell too.", around(at.cell), at.digit),
                at.cell.house_set(),
            ),
            Self::Set(_, size) => (
                text!("They must hold just {} digits between them. Begin with a short list.", number(size + 1)),
                HouseSet::EMPTY,
            ),
        };
        Beat::new(sentence, self.prompt(position).scene.with_houses(houses, Role::Pattern))
    }

    /// The right answer, or one of them.
    pub fn answer(self, position: &Position) -> Answer {
        match self {
            Self::Blocker(at) => Answer::Cells(position.holders(at.digit) & at.cell.peers()),
            Self::CandidatesOf(cell) => Answer::Digits(position.allowed().at(cell)),
            Self::SeesBoth(digit, [a, b]) => Answer::Cells(position.places(digit) & a.peers() & b.peers()),
            Self::Forced(at) => Answer::Result(strong_links(position, at).map(|it| it.1).collect()),
            Self::RuledOut(at) => Answer::Result(position.grid().clashing_with(at)),
            Self::Set(house, size) => Answer::Cells(
                combinations(house.cells() & position.open(), size)
                    .find(|&cells| position.digits_in(cells).len() == size + 1)
                    .unwrap_or_default(),
            ),
        }
    }

    /// Why the answer is right, or why it is not.
    pub fn judge(self, position: &Position, answer: &Answer) -> Result<Beat, Beat> {
        let scene = self.prompt(position).scene;
        match (self, answer, self.answer(position)) {
            (Self::Blocker(at), &Answer::Cells(cells), Answer::Cells(right)) => {
                let scene = scene.with_cells(cells, Role::Pattern);
                match ((cells - right).first(), right.first().and_then(|it| shared_house(it, at.cell))) {
                    (None, Some(house)) => Ok(Beat::new(
                        text!("{} has its {} already, in {}.", capital(house), at.digit, and(right)),
                        scene.with_houses(house, Role::Pattern),
                    )),
                    (wrong, _) => {
                        let wrong = wrong.unwrap_or(at.cell);
                        let why = match position.digit(wrong) == Some(at.digit) {
                            true => text!("{} shares no row, column or box with {}.", wrong, at.cell),
                            false => text!("{} holds no {}.", wrong, at.digit),
                        };
                        Err(Beat::new(why, scene.with_cells(wrong, Role::Exception)))
                    }
                }
            }
            (Self::CandidatesOf(cell), &Answer::Digits(digits), Answer::Digits(right)) => {
                let blocked = (digits - right).first();
                let holder = blocked.and_then(|it| (position.holders(it) & cell.peers()).first());
                let scene = scene.with_houses(cell.house_set(), Role::Pattern);
                match (blocked.zip(holder), (right - digits).first()) {
                    (Some((digit, holder)), _) => Err(Beat::new(
                        text!("{} cannot be {}, because {} is.", cell, digit, holder),
                        scene.with_cells(holder, Role::Exception),
                    )),
                    (_, Some(digit)) => Err(Beat::new(
                        text!("It could be {} too: its row, column and box all lack one.", digit),
                        scene,
                    )),
                    _ => Ok(Beat::new(
                        text!("Its row, column and box hold every digit but {}.", and(right)),
                        scene.with_marks(CandidateSet::of(cell, right), Role::Pattern),
                    )),
                }
            }
            (Self::SeesBoth(digit, [a, b]), &Answer::Cells(cells), Answer::Cells(right)) => {
                let scene = scene.with_cells(cells, Role::Pattern);
                let Some(wrong) = (cells - right).first() else {
                    let sight = |it| text!("{} sees them through {}", it, and([a, b].iter().flat_map(|&end| shared_house(it, end))));
                    let why = text!("{}.", and(right.iter().map(sight)));
                    return complete((right - cells).len(), Beat::new(why, scene));
                };
                let why = match [a, b].into_iter().find(|&end| !end.sees(wrong)) {
                    _ if [a, b].contains(&wrong) => text!("{} is one of the two. Leave it out.", wrong),
                    Some(end) => text!("{} shares no row, column or box with {}.", wrong, end),
                    None => text!("{} sees both, but has no {} to lose.", wrong, digit),
                };
                Err(Beat::new(why, scene.with_cells(wrong, Role::Exception)))
            }
            (Self::Forced(at), &Answer::Result(marked), Answer::Result(right)) => {
                let picked = (marked - right).iter().chain(right.iter()).next().unwrap_or(at);
                let mut scene = scene.with_marks(picked, Role::Pattern);
                let shared = Premise::met_by(at).into_iter().filter(|it| at != picked && it.is_met_by(picked));
                let others = |it: &Premise| it.options(position.grid()) - at.into() - picked.into();
                let Some(premise) = shared.min_by_key(|it| others(it).len()) else {
                    let why = text!("A [strong link] joins two digits of one cell, or two places for one digit in a [house]. {} is neither.", capital(the(picked)));
                    return Err(Beat::new(why, scene.with_marks(picked, Role::Exception)));
                };
                let whose = match premise {
                    Premise::Cell(cell) => text!("{} has", cell),
                    Premise::Digit(digit, house) => text!("For its {}, {} has", digit, house),
                };
                if let Some(third) = others(&premise).iter().next() {
                    let why = text!("{} a third choice, {}. So that is no [strong link].", whose, the(third));
                    return Err(Beat::new(why, scene.with_marks(others(&premise), Role::Exception)));
                }
                scene.link(at, picked, LinkKind::Strong);
                let why = text!("{} no other choice, so {} is true. That is a [strong link].", whose, the(picked));
                Ok(Beat::new(why, scene.with_marks(picked, Role::AssumedTrue)))
            }
            (Self::RuledOut(at), &Answer::Result(marked), Answer::Result(right)) => {
                let mut scene = scene.with_marks(marked & right, Role::AssumedFalse);
                if let Some(wrong) = (marked - right).iter().next() {
                    let why = text!("{} could be true along with it. A [weak link] joins two digits of one cell, or the same digit in one [house].", capital(the(wrong)));
                    return Err(Beat::new(why, scene.with_marks(wrong, Role::Exception)));
                }
                marked.iter().for_each(|gone| scene.link(at, gone, LinkKind::Weak));
                let mut reasons = Vec::from_iter(right.iter().map(|it| clash_reason(at, it)));
                reasons.sort_by(|a, b| a.as_str().cmp(b.as_str()));
                reasons.dedup();
                let why = text!("Each is a [weak link], because {}.", and(reasons));
                complete((right - marked).len(), Beat::new(why, scene))
            }
            (Self::Set(house, size), &Answer::Cells(cells), _) => {
                let (digits, stray) = (position.digits_in(cells), cells - (house.cells() & position.open()));
                let scene = scene.with_cells(cells, Role::Pattern);
                if !stray.is_empty() || cells.len() != size {
                    let why = text!("Mark just {} empty cells, all in {}.", number(size), house);
                    return Err(Beat::new(why, scene.with_cells(stray, Role::Exception)));
                }
                let held = text!("These {} cells hold {} digits: {}.", number(size), number(digits.len()), or(digits));
                let marked = |role| scene.clone().with_marks(position.among(cells, digits), role);
                match digits.len() == size + 1 {
                    true => Ok(Beat::new(text!("{} That is one to spare.", held), marked(Role::Pattern))),
                    false => Err(Beat::new(text!("{} It takes {}.", held, number(size + 1)), marked(Role::Exception))),
                }
            }
            _ => Err(self.prompt(position)),
        }
    }
}

/// An answer with nothing wrong in it is right once nothing is missing either.
fn complete(missing: usize, told: Beat) -> Result<Beat, Beat> {
    let more = text!("So far so good, but there {} {} more.", plural(missing, "is", "are"), number(missing));
    if missing == 0 { Ok(told) } else { Err(Beat::new(more, told.scene)) }
}
