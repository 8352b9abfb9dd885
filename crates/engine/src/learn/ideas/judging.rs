//! Why an answer about an idea is right, or why it is not.

use super::Question;
use crate::board::{
    CLASSIC, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position, Premise,
};
use crate::explain::words::{and, capital, clash_reason, joined, number, shared_house, the};
use crate::explain::{Beat, LinkKind, Role, Scene, text};
use crate::learn::exercise::{Answer, wrong};
use crate::learn::follow_up::still_missing;

/// Why an answer is right, or else why it is wrong.
type Feedback = Result<Beat, Box<Beat>>;

/// The board of a question, with what the question marks on it.
struct Asked<'a> {
    position: &'a Position,
    scene: Scene,
}

impl Question {
    pub fn judge(self, position: &Position, answer: &Answer) -> Feedback {
        let asked = Asked { position, scene: self.prompt(position).scene };
        match (self, answer, self.answer(position)) {
            (Self::Blocker(at), &Answer::Cells(cells), Answer::Cells(right)) => {
                asked.blocker(at, cells, right)
            }
            (Self::CandidatesOf(cell), &Answer::Digits(digits), Answer::Digits(right)) => {
                asked.candidates(cell, digits, right)
            }
            (Self::SeesBoth(digit, ends), &Answer::Cells(cells), Answer::Cells(right)) => {
                asked.sees_both(digit, ends, cells, right)
            }
            (Self::Forced(at), &Answer::Result(marked), Answer::Result(right)) => {
                // A wrong mark is answered before a right one.
                let picked = (marked - right).iter().chain(marked.iter()).next();
                asked.forced(at, picked.unwrap_or(at))
            }
            (Self::RuledOut(at), &Answer::Result(marked), Answer::Result(right)) => {
                asked.ruled_out(at, marked, right)
            }
            (Self::Set(house, size), &Answer::Cells(cells), _) => asked.set(house, size, cells),
            _ => Err(self.prompt(position).into()),
        }
    }
}

impl Asked<'_> {
    fn blocker(self, at: Candidate, cells: CellSet, right: CellSet) -> Feedback {
        let scene = self.scene.with_cells(cells, Role::Cause);
        let house = right.first().and_then(|it| shared_house(it, at.cell, &CLASSIC));
        if cells == right
            && let Some(house) = house
        {
            let why = text!(
                "{house} has its {digit} already, in {holders}.",
                house = capital(house),
                digit = at.digit,
                holders = and(right)
            );
            return Ok(Beat::new(why, scene.with_houses(house, Role::Pattern)));
        }
        let stray = (cells - right).first().unwrap_or(at.cell);
        let why = if self.position.digit(stray) == Some(at.digit) {
            text!("{stray} shares no row, column or box with {cell}.", stray, cell = at.cell)
        } else {
            text!("{stray} holds no {digit}.", stray, digit = at.digit)
        };
        Err(wrong(why, scene.with_cells(stray, Role::Exception)))
    }

    fn candidates(self, cell: Cell, digits: DigitSet, right: DigitSet) -> Feedback {
        let scene = self.scene.with_houses(cell.house_set(&CLASSIC), Role::Pattern);
        let holder =
            |digit| Some((digit, (self.position.holders(digit) & cell.peers(&CLASSIC)).first()?));
        if let Some((digit, holder)) = (digits - right).first().and_then(holder) {
            let why = text!("{cell} cannot be {digit}, because {holder} is.", cell, digit, holder);
            return Err(wrong(why, scene.with_cells(holder, Role::Exception)));
        }
        if let Some(digit) = (right - digits).first() {
            let why =
                text!("It could be {digit} too: its row, column and box all lack one.", digit);
            return Err(wrong(why, scene));
        }
        let why =
            text!("Its row, column and box hold every digit but {digits}.", digits = and(right));
        Ok(Beat::new(why, scene.with_marks(CandidateSet::of(cell, right), Role::Pattern)))
    }

    fn sees_both(self, digit: Digit, ends: [Cell; 2], cells: CellSet, right: CellSet) -> Feedback {
        let scene = self.scene.with_cells(cells, Role::Chosen);
        let Some(stray) = (cells - right).first() else {
            let houses =
                |cell| and(ends.iter().filter_map(|&end| shared_house(cell, end, &CLASSIC)));
            let sights = right.iter().map(|cell| {
                text!("{cell} sees them through {houses}", cell, houses = houses(cell))
            });
            return complete(
                (right - cells).len(),
                Beat::new(text!("{sights}.", sights = joined(sights, "; ")), scene),
            );
        };
        let why = match ends.into_iter().find(|&end| !end.sees(stray, &CLASSIC)) {
            _ if ends.contains(&stray) => text!("{stray} is one of the two. Leave it out.", stray),
            Some(end) => text!("{stray} shares no row, column or box with {end}.", stray, end),
            None => text!("{stray} sees both, but has no {digit} to lose.", stray, digit),
        };
        Err(wrong(why, scene.with_cells(stray, Role::Exception)))
    }

    fn forced(self, at: Candidate, picked: Candidate) -> Feedback {
        let mut scene = self.scene.with_marks(picked, Role::Chosen);
        let shared = Premise::met_by(at, &CLASSIC)
            .filter(|it| at != picked && it.is_met_by(picked, &CLASSIC));
        let others = |it: &Premise| self.position.options(*it) - at.into() - picked.into();
        let Some(premise) = shared.min_by_key(|it| others(it).len()) else {
            let why = text!(
                "A [strong link] joins two digits of one cell, or two places for one digit in a \
                 [house]. {candidate} and {picked} are neither.",
                candidate = capital(the(at)),
                picked = the(picked)
            );
            return Err(wrong(why, scene.with_marks(picked, Role::Exception)));
        };
        let whose = match premise {
            Premise::Cell(cell) => text!("{cell} has", cell),
            Premise::Digit(digit, house) => text!("For its {digit}, {house} has", digit, house),
        };
        if let Some(third) = others(&premise).iter().next() {
            let why = text!(
                "{whose} a third choice, {third}. So that is no [strong link].",
                whose,
                third = the(third)
            );
            return Err(wrong(why, scene.with_marks(others(&premise), Role::Exception)));
        }
        scene.link(at, picked, LinkKind::Strong);
        let why = text!(
            "{whose} no other choice, so {picked} is true. That is a [strong link].",
            whose,
            picked = the(picked)
        );
        Ok(Beat::new(why, scene.with_marks(picked, Role::AssumedTrue)))
    }

    fn ruled_out(self, at: Candidate, marked: CandidateSet, right: CandidateSet) -> Feedback {
        let mut scene = self.scene.with_marks(marked & right, Role::AssumedFalse);
        if let Some(stray) = (marked - right).iter().next() {
            let why = text!(
                "{stray} does not [clash] with it. A [weak link] joins two digits of one cell, or \
                 the same digit twice in one [house].",
                stray = capital(the(stray))
            );
            return Err(wrong(why, scene.with_marks(stray, Role::Exception)));
        }
        marked.iter().for_each(|gone| scene.link(at, gone, LinkKind::Weak));
        let mut reasons = Vec::from_iter(right.iter().map(|it| clash_reason(at, it, &CLASSIC)));
        reasons.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        reasons.dedup();
        let why = text!("Each is a [weak link], because {reasons}.", reasons = and(reasons));
        complete((right - marked).len(), Beat::new(why, scene))
    }

    fn set(self, house: House, size: usize, cells: CellSet) -> Feedback {
        let Self { position, scene } = self;
        let digits = position.digits_in(cells);
        let stray = cells - (house.cells(&CLASSIC) & position.open());
        let scene = scene.with_cells(cells, Role::Chosen);
        if !stray.is_empty() || cells.len() != size {
            let why =
                text!("Mark just {size} empty cells, all in {house}.", size = number(size), house);
            return Err(wrong(why, scene.with_cells(stray, Role::Exception)));
        }
        let held = text!(
            "These {size} cells hold {count} digits: {digits}.",
            size = number(size),
            count = number(digits.len()),
            digits = and(digits)
        );
        let marked = |role| scene.with_marks(position.among(cells, digits), role);
        if digits.len() == size + 1 {
            Ok(Beat::new(text!("{held} That is one to spare.", held), marked(Role::Pattern)))
        } else {
            Err(wrong(
                text!("{held} It takes {needed}.", held, needed = number(size + 1)),
                marked(Role::Exception),
            ))
        }
    }
}

/// An answer with nothing wrong in it is right once nothing is missing either.
fn complete(missing: usize, told: Beat) -> Feedback {
    if missing == 0 { Ok(told) } else { Err(wrong(still_missing(missing), told.scene)) }
}
