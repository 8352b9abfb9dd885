//! A few clues and facts taken together, and the ways to meet them all with nothing clashing.

use std::cell::Cell as Counter;

use crate::board::{
    Candidate, CandidateSet, CellSet, Citation, Clue, ClueId, Condition, Digit, DigitSet,
    DigitSets, Fillings, House, NoFilling, Position, Possible, Premise,
};
use crate::proof::Step;

/// The most guesses in looking for one filling. Past that, one is taken to exist.
const MOST_GUESSES: usize = 300;
/// The work that is counted for narrowing a clue, for each of its cells.
const WORK_PER_CELL: usize = 8;

#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub id: ClueId,
    pub clue: &'a Clue,
    pub condition: &'a Condition,
    /// The open cells that it limits. The middle of a palindrome is none, and no proof has it.
    pub cells: CellSet,
}

/// A digit that a house has yet to place.
#[derive(Clone, Copy)]
pub struct Need {
    pub digit: Digit,
    pub house: House,
    pub places: CellSet,
}

#[derive(Clone)]
pub struct Joint<'a> {
    pub position: &'a Position,
    pub members: Vec<Member<'a>>,
    pub needs: Vec<Need>,
    /// The cells among its facts.
    pub loose: CellSet,
    /// The open cells that it has to fill.
    pub cells: CellSet,
    work: Counter<usize>,
}

#[derive(Clone, Copy)]
struct Board {
    possible: Possible,
    /// The cells whose one digit has been taken from their peers.
    settled: CellSet,
}

enum Found {
    Filling(Board),
    Nothing,
    Unknown,
}

/// What a joint rules out.
#[derive(Clone, Copy, Default)]
pub struct Ruling {
    /// No filling has these.
    pub inside: CandidateSet,
    /// These lie outside it, and clash with every filling.
    pub outside: CandidateSet,
}

impl<'a> Member<'a> {
    pub fn of(id: ClueId, position: &'a Position) -> Option<Self> {
        let clue = position.rules().clue(id)?;
        let condition = position.rules().condition(id)?;
        Some(Self { id, clue, condition, cells: condition.cells() & position.open() })
    }

    /// Those that have an open cell.
    pub fn all(position: &'a Position) -> impl Iterator<Item = Self> {
        let all = position.rules().conditions().map(|(id, clue, condition)| Self {
            id,
            clue,
            condition,
            cells: condition.cells() & position.open(),
        });
        all.filter(|member| !member.cells.is_empty())
    }

    /// The clues of a step, if it cites nothing else and each has an open cell.
    pub fn cited(step: &Step, position: &'a Position) -> Option<Vec<Self>> {
        let member = |cited: &Citation| match *cited {
            Citation::Clue(id) => Self::of(id, position).filter(|it| !it.cells.is_empty()),
            Citation::Sum(_) => None,
        };
        step.clues.iter().map(member).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    }
}

impl<'a> Joint<'a> {
    pub fn of(members: impl IntoIterator<Item = Member<'a>>, position: &'a Position) -> Self {
        let members = Vec::from_iter(members);
        let cells = members.iter().map(|member| member.cells).collect();
        let work = Counter::new(0);
        Self { position, members, needs: Vec::new(), loose: CellSet::EMPTY, cells, work }
    }

    pub fn with_facts(mut self, facts: impl IntoIterator<Item = Premise>) -> Self {
        let position = self.position;
        for fact in facts.into_iter().filter(|&fact| !position.meets(fact)) {
            match fact {
                Premise::Cell(cell) => self.loose.insert(cell),
                Premise::Digit(digit, house) => {
                    self.needs.push(Need { digit, house, places: position.places_in(digit, house) })
                }
            }
        }
        self.cells |= self.loose;
        self
    }

    pub fn has(&self, id: ClueId) -> bool {
        self.members.iter().any(|member| member.id == id)
    }

    pub fn facts(&self) -> Vec<Premise> {
        let needs = self.needs.iter().map(|need| Premise::Digit(need.digit, need.house));
        self.loose.iter().map(Premise::Cell).chain(needs).collect()
    }

    /// Its cells, and those that may take a digit which it needs.
    pub fn reach(&self) -> CellSet {
        self.needs.iter().fold(self.cells, |all, need| all | need.places)
    }

    pub fn removing(&self, gone: CandidateSet) -> Step {
        let clues = self.members.iter().map(|member| Citation::Clue(member.id));
        Step::removing(gone, self.facts()).with_clues(clues)
    }

    pub fn charge(&self, work: usize) {
        self.work.update(|so_far| so_far + work);
    }

    /// The work since this was last asked.
    pub fn take_work(&self) -> usize {
        1 + self.work.take()
    }

    pub fn can_be_filled(&self, possible: &Possible) -> bool {
        !matches!(self.look(possible, self.reach(), &CandidateSet::EMPTY), Found::Nothing)
    }

    /// Whether it cannot be filled with this candidate true.
    pub fn rules_out(&self, Candidate { cell, digit }: Candidate, mut possible: Possible) -> bool {
        for peer in cell.peers(self.position.rules()) & self.reach() {
            possible[peer].remove(digit);
        }
        possible[cell] = digit.into();
        !self.can_be_filled(&possible)
    }

    /// The candidates outside it that take from it all that one of these, outside it too, would take.
    pub fn taking_as_much(&self, tried: CandidateSet, possible: &Possible) -> CandidateSet {
        let rules = self.position.rules();
        let outside = self.position.open() - self.reach();
        let mut alike = CandidateSet::EMPTY;
        for Candidate { cell, digit } in tried.iter().filter(|it| outside.contains(it.cell)) {
            let taken = possible.places(digit, cell.peers(rules) & self.reach());
            alike[digit] |= possible.places(digit, taken.common_peers(rules) & outside);
        }
        alike
    }

    /// The candidates of its cells that no filling has. `None` if there is no filling at all.
    pub fn unused(&self, possible: &Possible) -> Option<CandidateSet> {
        if let [Member { condition, .. }] = self.members[..]
            && self.facts().is_empty()
            && condition.is_exact()
        {
            let mut left = *possible;
            self.charge(WORK_PER_CELL * self.cells.len());
            condition.narrow(&mut left).ok()?;
            return Some(possible.among(self.cells) - left.among(self.cells));
        }
        self.survey(possible, CellSet::EMPTY).map(|ruling| ruling.inside)
    }

    pub fn ruling(&self, possible: &Possible) -> Option<Ruling> {
        self.survey(possible, self.position.open() - self.cells)
    }

    /// Looks for a filling that has each candidate, and for one that spares each of those around.
    fn survey(&self, possible: &Possible, around: CellSet) -> Option<Ruling> {
        let rules = self.position.rules();
        let mut start = Board { possible: *possible, settled: CellSet::EMPTY };
        self.settle(&mut start, self.reach()).ok()?;
        let mut doubted =
            start.possible.among(self.cells) | self.position.among(around, DigitSet::ALL);
        let mut gone = possible.among(self.cells) - doubted;
        let clear = |doubted: &mut CandidateSet, board: &Board| {
            let chosen = board.possible.among(board.settled);
            for digit in doubted.digits() {
                let threatened =
                    if around.is_empty() { around } else { chosen[digit].any_peers(rules) };
                doubted[digit] -= chosen[digit] | (around - threatened - board.settled);
            }
        };
        match self.descend(start, CellSet::EMPTY, &doubted, &mut { MOST_GUESSES }) {
            Found::Filling(board) => clear(&mut doubted, &board),
            Found::Nothing => return None,
            Found::Unknown => return Some(Ruling { inside: gone, outside: CandidateSet::EMPTY }),
        }
        while let Some(tried) = doubted.iter().next() {
            doubted.remove(tried);
            let mut board = start;
            let changed = self.choose(tried, &mut board);
            match self.descend(board, changed, &doubted, &mut { MOST_GUESSES }) {
                Found::Filling(board) => clear(&mut doubted, &board),
                Found::Nothing => gone.insert(tried),
                Found::Unknown => {}
            }
        }
        let inside = gone & CandidateSet::of(self.cells, DigitSet::ALL);
        Some(Ruling { inside, outside: gone - inside })
    }

    /// The sets of digits that some of its cells, which all see each other, can hold.
    pub fn digit_sets(&self, part: CellSet, possible: &Possible) -> DigitSets {
        let fitting = Fillings::new(part, possible).digit_sets();
        match self.members[..] {
            [Member { condition: Condition::Sandwich(line), .. }] => {
                let sliced =
                    line.slicings(possible).into_iter().flat_map(|it| line.sliced(it, possible));
                self.charge(100 * WORK_PER_CELL);
                sliced.fold(DigitSets::EMPTY, |all, it| all | Fillings::new(part, &it).digit_sets())
            }
            _ => {
                let can_hold = |&digits: &DigitSet| {
                    let mut limited = *possible;
                    part.iter().for_each(|cell| limited[cell] &= digits);
                    self.can_be_filled(&limited)
                };
                fitting.iter().filter(can_hold).collect()
            }
        }
    }

    /// Every filling of its cells, if there are no more than this.
    pub fn fillings(&self, possible: &Possible, most: usize) -> Option<Vec<Possible>> {
        let mut all = vec![*possible];
        for cell in self.cells {
            let with = |earlier: Possible| {
                earlier[cell].iter().map(move |digit| {
                    let mut later = earlier;
                    later[cell] = digit.into();
                    later
                })
            };
            all = all.into_iter().flat_map(with).filter(|it| self.can_be_filled(it)).collect();
            if all.len() > most {
                return None;
            }
        }
        Some(all)
    }

    fn look(&self, possible: &Possible, changed: CellSet, wanted: &CandidateSet) -> Found {
        let board = Board { possible: *possible, settled: CellSet::EMPTY };
        self.descend(board, changed, wanted, &mut { MOST_GUESSES })
    }

    /// It tries the wanted candidates first, so that one filling does for many of them.
    fn descend(
        &self,
        mut board: Board,
        changed: CellSet,
        wanted: &CandidateSet,
        guesses: &mut usize,
    ) -> Found {
        if self.settle(&mut board, changed).is_err() {
            return Found::Nothing;
        }
        let Some(options) = self.options(&board) else { return Found::Filling(board) };
        let Some(left) = guesses.checked_sub(1) else { return Found::Unknown };
        *guesses = left;
        for option in (options & *wanted).iter().chain((options - *wanted).iter()) {
            let mut chosen = board;
            let changed = self.choose(option, &mut chosen);
            match self.descend(chosen, changed, wanted, guesses) {
                Found::Nothing => {}
                other => return other,
            }
        }
        Found::Nothing
    }

    /// The candidates of which one has to be chosen next, unless all is met.
    fn options(&self, Board { possible, settled }: &Board) -> Option<CandidateSet> {
        if let Some(cell) = (self.cells - *settled).iter().min_by_key(|&it| possible[it].len()) {
            return Some(CandidateSet::of(cell, possible[cell]));
        }
        let places =
            |need: &Need| CandidateSet::of(possible.places(need.digit, need.places), need.digit);
        self.needs.iter().map(places).find(|places| !places.cells().intersects(*settled))
    }

    /// Gives the cells that this changes.
    fn choose(&self, Candidate { cell, digit }: Candidate, board: &mut Board) -> CellSet {
        let losers = board.possible.places(digit, cell.peers(self.position.rules()) & self.reach());
        losers.iter().for_each(|loser| board.possible[loser].remove(digit));
        board.possible[cell] = digit.into();
        board.settled.insert(cell);
        losers.with(cell)
    }

    fn settle(&self, board: &mut Board, mut changed: CellSet) -> Result<(), NoFilling> {
        while !changed.is_empty() {
            let mut waiting = changed & self.cells;
            while let Some(cell) = waiting.first() {
                waiting.remove(cell);
                let digit = board.possible[cell].first().ok_or(NoFilling)?;
                if !board.possible[cell].has_several() && !board.settled.contains(cell) {
                    let losers = self.choose(cell.with(digit), board).without(cell);
                    waiting |= losers & self.cells;
                    changed |= losers;
                }
            }
            let before = board.possible;
            for member in self.members.iter().filter(|member| member.cells.intersects(changed)) {
                self.charge(WORK_PER_CELL * member.cells.len());
                member.condition.narrow(&mut board.possible)?;
            }
            changed = (self.cells - board.settled).filter(|it| board.possible[it] != before[it]);
            for need in &self.needs {
                let places = board.possible.places(need.digit, need.places);
                let only = places.first().ok_or(NoFilling)?;
                if !places.has_several() && !board.settled.contains(only) {
                    changed |= self.choose(only.with(need.digit), board);
                }
            }
        }
        Ok(())
    }

    /// With as few of its clues and facts as still rule these candidates out.
    pub fn cut_down(&self, gone: CandidateSet, possible: &Possible) -> Self {
        self.cut_down_to(|joint| gone.iter().all(|it| joint.rules_out(it, *possible)))
    }

    /// With as few as still pass the test. The last go first.
    pub fn cut_down_to(&self, passes: impl Fn(&Self) -> bool) -> Self {
        let mut members = self.members.clone();
        let mut facts = self.facts();
        let rebuilt = |members: &[Member<'a>], facts: &[Premise]| {
            Self::of(members.iter().copied(), self.position).with_facts(facts.iter().copied())
        };
        let will_do = |joint: Self| {
            let does = passes(&joint);
            self.charge(joint.take_work());
            does
        };
        for place in (0..facts.len()).rev() {
            let dropped = facts.remove(place);
            if !will_do(rebuilt(&members, &facts)) {
                facts.insert(place, dropped);
            }
        }
        for place in (0..members.len()).rev() {
            let dropped = members.remove(place);
            if !will_do(rebuilt(&members, &facts)) {
                members.insert(place, dropped);
            }
        }
        rebuilt(&members, &facts)
    }
}
