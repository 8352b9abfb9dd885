//! Shows in a few moves why a joint cannot be filled once something is supposed.

use super::joint::{Joint, Member, Need};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Condition, Digit, DigitSet, Possible, Rules,
};

/// A cell with more digits than this is not split into cases.
const MOST_CASES: usize = 4;
/// The most cells that are tried for splitting.
const MOST_SPLITS: usize = 8;
/// The work that is counted for one inference, for each cell of the joint.
const WORK_PER_CELL: usize = 100;

#[derive(Clone, Copy)]
pub enum Cause<'a> {
    /// The cell is down to this digit, and its peers lose it.
    Sight(Candidate),
    /// The clue's own cells lose digits.
    Clue(Member<'a>),
    /// The clue needs the digit, and cells outside it lose that.
    Needed(Member<'a>, Digit),
    /// These cells see each other and have just as many digits, which the cells that see them all lose.
    Locked(CellSet),
    /// The house has only this place for its digit, and that cell loses its others.
    OnlyPlace(Need, Cell),
}

#[derive(Clone)]
pub struct Inference<'a> {
    pub cause: Cause<'a>,
    pub lost: CandidateSet,
}

#[derive(Clone)]
pub enum Ending<'a> {
    NoFilling(Member<'a>),
    NoDigit(Cell),
    NoPlace(Need),
    /// These cells see each other, and have too few digits between them.
    Crowded(CellSet),
    Cases(Cell, Vec<(DigitSet, Refutation<'a>)>),
}

#[derive(Clone)]
pub struct Refutation<'a> {
    pub inferences: Vec<Inference<'a>>,
    pub ending: Ending<'a>,
}

impl Refutation<'_> {
    /// About how many sentences it takes.
    pub fn length(&self) -> usize {
        let ending = match &self.ending {
            Ending::Cases(_, cases) => cases.iter().map(|(_, case)| 1 + case.length()).sum(),
            _ => 0,
        };
        self.inferences.len() + ending + 1
    }
}

/// How a cell may be split into cases.
#[derive(Clone, Copy)]
pub enum Splits {
    /// By its digits, with cases within cases as far as this.
    Digits(usize),
    /// Likewise into these two classes, and never further.
    Classes([DigitSet; 2], usize),
}

impl Splits {
    pub const NONE: Self = Self::Digits(0);

    fn deeper(self) -> Option<Self> {
        match self {
            Self::Digits(depth) => Some(Self::Digits(depth.checked_sub(1)?)),
            Self::Classes(classes, depth) => Some(Self::Classes(classes, depth.checked_sub(1)?)),
        }
    }

    /// None where these digits are not to be split.
    fn cases(self, digits: DigitSet) -> Vec<DigitSet> {
        let cases = match self {
            Self::Digits(_) => Vec::from_iter(digits.iter().map(DigitSet::of)),
            Self::Classes([low, high], _) if digits.is_subset(low | high) => {
                vec![digits & low, digits & high]
            }
            Self::Classes(..) => Vec::new(),
        };
        let is_split =
            (2..=MOST_CASES).contains(&cases.len()) && cases.iter().all(|case| !case.is_empty());
        if is_split { cases } else { Vec::new() }
    }
}

/// `start` has the supposition in it. It takes as few levels of cases as will do.
pub fn refute<'a>(joint: &Joint<'a>, start: &Possible, splits: Splits) -> Option<Refutation<'a>> {
    let shallower = splits.deeper().and_then(|fewer| refute(joint, start, fewer));
    shallower.or_else(|| {
        let mut refutation = untrimmed(joint, *start, splits)?;
        trim(joint, &mut refutation, start, &[]);
        Some(refutation)
    })
}

fn untrimmed<'a>(joint: &Joint<'a>, mut left: Possible, splits: Splits) -> Option<Refutation<'a>> {
    let mut inferences = Vec::new();
    loop {
        joint.charge(WORK_PER_CELL * joint.cells.len());
        let crowds = crowds(joint, &left);
        if let Some(ending) = dead_end(joint, &crowds, &left) {
            return Some(Refutation { inferences, ending });
        }
        let Some(inference) = next_inference(joint, &crowds, &left) else { break };
        left = left.without(inference.lost);
        inferences.push(inference);
    }
    let deeper = splits.deeper()?;
    let mut ways = Vec::from_iter(joint.cells.iter().map(|cell| (cell, splits.cases(left[cell]))));
    ways.retain(|(_, cases)| !cases.is_empty());
    ways.sort_by_key(|(_, cases)| cases.len());
    if let Splits::Classes(..) = splits {
        // One cell of a line settles the class of all the others.
        let mut settled = CellSet::EMPTY;
        ways.retain(|&(cell, _)| {
            let is_new = !settled.contains(cell);
            settled |=
                joint.members.iter().map(|it| it.cells).filter(|it| it.contains(cell)).collect();
            is_new
        });
    }
    let ending = ways.into_iter().take(MOST_SPLITS).find_map(|(cell, cases)| {
        let case =
            |digits| Some((digits, untrimmed(joint, supposing(left, cell, digits), deeper)?));
        Some(Ending::Cases(cell, cases.into_iter().map(case).collect::<Option<_>>()?))
    })?;
    Some(Refutation { inferences, ending })
}

pub fn supposing(mut possible: Possible, cell: Cell, digits: DigitSet) -> Possible {
    possible[cell] &= digits;
    possible
}

/// Cells of a house that have no more digits between them than there are cells.
fn crowds(joint: &Joint, left: &Possible) -> Vec<CellSet> {
    let rules = joint.position.rules();
    let mut crowds = Vec::new();
    for cells in rules
        .houses()
        .iter()
        .map(|house| house.cells(rules) & joint.cells)
        .filter(|it| it.has_several())
    {
        for widest in cells.iter().map(|cell| left[cell]).chain(classes(rules)) {
            let crowd = cells.filter(|cell| left[cell].is_subset(widest));
            if crowd.has_several()
                && left.digits_in(crowd).len() <= crowd.len()
                && !crowds.contains(&crowd)
            {
                crowds.push(crowd);
            }
        }
    }
    crowds
}

/// The low digits and the high ones. A middle digit is neither.
pub fn classes(rules: &Rules) -> [DigitSet; 2] {
    let side = rules.size().side();
    [
        DigitSet::below(Digit::from_index(side / 2)),
        rules.digits() & DigitSet::above(Digit::from_index((side - 1) / 2)),
    ]
}

fn dead_end<'a>(joint: &Joint<'a>, crowds: &[CellSet], left: &Possible) -> Option<Ending<'a>> {
    let endings = (joint.cells.iter().map(Ending::NoDigit))
        .chain(joint.needs.iter().copied().map(Ending::NoPlace))
        .chain(joint.members.iter().copied().map(Ending::NoFilling));
    endings.chain(crowds.iter().copied().map(Ending::Crowded)).find(|ending| ending.holds(left))
}

impl Ending<'_> {
    fn holds(&self, left: &Possible) -> bool {
        match self {
            Self::NoFilling(Member { condition: Condition::Pairs(pairs), .. }) => {
                pairs.iter().any(|it| it.fails(left))
            }
            Self::NoFilling(member) => member.condition.narrow(&mut { *left }).is_err(),
            Self::NoDigit(cell) => left[*cell].is_empty(),
            Self::NoPlace(need) => left.places(need.digit, need.places).is_empty(),
            Self::Crowded(cells) => left.digits_in(*cells).len() < cells.len(),
            Self::Cases(..) => false,
        }
    }
}

/// The plainest thing that follows.
fn next_inference<'a>(
    joint: &Joint<'a>,
    crowds: &[CellSet],
    left: &Possible,
) -> Option<Inference<'a>> {
    let singles = joint.cells.iter().filter_map(|cell| Some(cell.with(left[cell].single()?)));
    let only_places = joint.needs.iter().filter_map(|&need| {
        Some(Cause::OnlyPlace(need, left.places(need.digit, need.places).single()?))
    });
    let needed = joint.members.iter().flat_map(|&member| {
        left.digits_in(member.cells).iter().map(move |digit| Cause::Needed(member, digit))
    });
    let causes = (singles.map(Cause::Sight))
        .chain(joint.members.iter().copied().map(Cause::Clue))
        .chain(only_places)
        .chain(crowds.iter().copied().map(Cause::Locked))
        .chain(needed);
    causes
        .map(|cause| Inference { cause, lost: cause.losses(joint, left) })
        .find(|it| !it.lost.is_empty())
}

impl Cause<'_> {
    fn losses(self, joint: &Joint, left: &Possible) -> CandidateSet {
        let rules = joint.position.rules();
        let seeing = |cell: Cell, digit: Digit| {
            CandidateSet::of(left.places(digit, cell.peers(rules) & joint.reach()), digit)
        };
        match self {
            Self::Sight(Candidate { cell, digit }) if left[cell] == digit.into() => {
                seeing(cell, digit)
            }
            Self::OnlyPlace(Need { digit, places, .. }, cell)
                if left.places(digit, places) == cell.into() =>
            {
                CandidateSet::of(cell, left[cell].without(digit)) | seeing(cell, digit)
            }
            Self::Locked(cells) if left.digits_in(cells).len() == cells.len() => {
                let others = cells.common_peers(rules) & joint.reach();
                left.among(others) & CandidateSet::of(others, left.digits_in(cells))
            }
            Self::Sight(_) | Self::Locked(_) | Self::OnlyPlace(..) => CandidateSet::EMPTY,
            Self::Clue(member) => {
                let mut narrowed = *left;
                if member.condition.narrow(&mut narrowed).is_err() {
                    narrowed = one_step_along(member.condition, left);
                }
                left.among(member.cells) - narrowed.among(member.cells)
            }
            Self::Needed(member, digit) => {
                let places = left.places(digit, member.cells);
                let outside =
                    left.places(digit, (places.any_peers(rules) & joint.reach()) - member.cells);
                let is_barred =
                    |cell: Cell| member.condition.rules_out(cell.with(digit), *left, rules);
                CandidateSet::of(outside.filter(is_barred), digit)
            }
        }
    }
}

/// A line that fails is followed a cell at a time, so that the reader sees where.
fn one_step_along(condition: &Condition, left: &Possible) -> Possible {
    let mut narrowed = *left;
    let Condition::Pairs(pairs) = condition else { return narrowed };
    for (pair, side) in pairs.iter().flat_map(|pair| [(pair, 0), (pair, 1)]) {
        narrowed[pair.cells[1 - side]] &= pair.across(side, left[pair.cells[side]]);
    }
    narrowed
}

/// Drops what the ending does not rest on. `outer` has what was lost on the way here, and it gives
/// the part of that which it needs.
fn trim(
    joint: &Joint,
    refutation: &mut Refutation,
    start: &Possible,
    outer: &[CandidateSet],
) -> CandidateSet {
    let mut losses = outer.to_vec();
    losses.extend(refutation.inferences.iter().map(|it| it.lost));
    let mut needed = match &mut refutation.ending {
        Ending::Cases(cell, cases) => {
            let own = losses
                .iter()
                .fold(CandidateSet::EMPTY, |all, it| all | CandidateSet::of(*cell, it.at(*cell)));
            cases.iter_mut().fold(own, |all, (digits, case)| {
                all | trim(joint, case, &supposing(*start, *cell, *digits), &losses)
            })
        }
        ending => support(start, &losses, |left| ending.holds(left)),
    };
    for inference in refutation.inferences.iter_mut().rev() {
        losses.pop();
        inference.lost = inference.lost & needed;
        if !inference.lost.is_empty() {
            needed |= support(start, &losses, |left| {
                inference.lost.is_subset(&inference.cause.losses(joint, left))
            });
        }
    }
    refutation.inferences.retain(|it| !it.lost.is_empty());
    needed
}

/// As little of the losses as still passes the test. The latest are dropped first.
fn support(
    start: &Possible,
    losses: &[CandidateSet],
    holds: impl Fn(&Possible) -> bool,
) -> CandidateSet {
    let mut needed = losses.iter().fold(CandidateSet::EMPTY, |all, &lost| all | lost);
    for lost in losses.iter().rev() {
        for cell in lost.cells() {
            let fewer = needed - CandidateSet::of(cell, lost.at(cell));
            if holds(&start.without(fewer)) {
                needed = fewer;
            }
        }
    }
    needed
}
