//! What follows from a few clues and facts together: linked clues, a claim, a clash, or the
//! smallest argument of any shape.
//!
//! A step is its clues and its premises. It has no parts, and is told by trying what it removes.

use std::collections::HashSet;

use super::joint::{Joint, Member};
use super::pieces::{self, is_cage, is_unmarked};
use super::polarity::is_about_polarity;
use super::trial::{MOST_LISTED, Trial, demands, tell_unfitting};
use crate::board::{
    CandidateSet, CellSet, ClueId, ClueKind, Condition, DigitSet, HouseSet, Position, Possible,
    Premise,
};
use crate::explain::words::{capital, or};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::{Findings, Flow, Search};

/// A step takes on further trials while all of them fit in this many sentences.
const USUAL_LENGTH: usize = 7;
/// No one trial may be longer than this.
const LONGEST_TRIAL: usize = 11;
/// The most digits in a cell that a clue may clash with.
const WIDEST_CELL: usize = 4;
/// The most candidates, beyond one for each cell, in clues that are compared.
const MOST_FREEDOM: usize = 80;
/// The most clues and facts in an argument of no named shape.
const LARGEST: usize = 8;
/// The most cells whose removals are tried for one step.
const MOST_TRIED: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Clues that are linked.
    Chain,
    /// One piece, and houses that need it or that it would starve.
    Claim,
    /// At most two pieces, with at most two facts and any missing marks among their cells.
    Clash,
    /// Any whispers, and cells that are low or high.
    Polarity,
    Any,
}

pub struct Together {
    clues: Vec<ClueId>,
    facts: Vec<Premise>,
}

fn shape_of(joint: &Joint) -> Option<Shape> {
    let count = pieces::count(&joint.members);
    let has_unmarked = joint.members.iter().any(is_unmarked);
    let is_one = count == 1 && !has_unmarked || joint.members.len() == 1;
    let facts = joint.loose.len() + joint.needs.len();
    Some(match facts {
        _ if joint.members.iter().all(is_cage) => return None,
        0 if joint.members.len() == 1 => return None,
        0 if is_one => Shape::Chain,
        ..=3 if is_one && joint.loose.is_empty() => Shape::Claim,
        ..=2 if count <= 2 => Shape::Clash,
        _ if count + facts <= LARGEST => Shape::Any,
        _ => return None,
    })
}

/// The digits of houses that can go only in these cells.
fn claims_on(cells: CellSet, position: &Position) -> Vec<Premise> {
    let houses: HouseSet = cells.iter().map(|cell| cell.house_set(position.rules())).collect();
    let each = houses.iter().flat_map(|house| {
        let inside = house.cells(position.rules()) & cells;
        let outside = (house.cells(position.rules()) & position.open()) - cells;
        let digits = if outside.is_empty() {
            DigitSet::EMPTY
        } else {
            position.digits_in(inside) - position.digits_in(outside)
        };
        digits.iter().map(move |digit| Premise::Digit(digit, house))
    });
    each.collect()
}

/// The digits of houses whose every place sees one of two cells that a palindrome makes equal.
fn starved_by(member: &Member, position: &Position) -> Vec<Premise> {
    let (ClueKind::Palindrome, Condition::Pairs(pairs)) = (member.clue.kind(), member.condition)
    else {
        return Vec::new();
    };
    let rules = position.rules();
    let mut facts = Vec::new();
    for twins in pairs.iter().map(|pair| CellSet::from_iter(pair.cells)) {
        for digit in position.digits_in(twins) {
            let unseen = position.places(digit) - (twins.any_peers(rules) - twins);
            let is_starved = |house| {
                !position.meets(Premise::Digit(digit, house))
                    && !unseen.intersects(house.cells(rules))
            };
            facts.extend(
                rules.houses().filter(is_starved).iter().map(|house| Premise::Digit(digit, house)),
            );
        }
    }
    facts
}

/// Whether some house needs a digit on the piece, or could be starved of one by it.
pub fn is_claimed(piece: &Joint) -> bool {
    let starves = |member| !starved_by(member, piece.position).is_empty();
    !claims_on(piece.cells, piece.position).is_empty() || piece.members.iter().any(starves)
}

/// The cells outside a joint that it could leave without a digit.
fn cells_at_risk(joint: &Joint) -> CellSet {
    let position = joint.position;
    (position.open() - joint.cells).filter(|cell| {
        let seen = cell.peers(position.rules()) & joint.cells;
        let digits = position.digits(cell);
        (2..=WIDEST_CELL.min(seen.len())).contains(&digits.len())
            && digits.is_subset(position.digits_in(seen))
    })
}

/// Whether two pieces bear on each other through more than one cell of each. Less than that, and
/// what each needs and rules out by itself tells the whole story.
pub fn interact(a: &Joint, b: &Joint) -> bool {
    let position = a.position;
    let facing = |own: CellSet, other: CellSet| {
        own.filter(|cell| {
            other.contains(cell)
                || position
                    .digits(cell)
                    .intersects(position.digits_in(cell.peers(position.rules()) & (other - own)))
        })
    };
    a.cells.any_peers(position.rules()).intersects(b.cells)
        && a.members.iter().all(|own| b.members.iter().all(|other| own.id != other.id))
        && facing(a.cells, b.cells).has_several()
        && facing(b.cells, a.cells).has_several()
}

fn joined<'a>(pieces: &[&Joint<'a>]) -> Joint<'a> {
    let mut members = Vec::from_iter(pieces.iter().flat_map(|piece| piece.members.iter().copied()));
    members.sort_by_key(|member| member.id);
    members.dedup_by_key(|member| member.id);
    Joint::of(members, pieces[0].position)
}

fn freedom(joint: &Joint) -> usize {
    let spare = joint.cells.iter().map(|cell| joint.position.digits(cell).len().saturating_sub(1));
    spare.sum()
}

/// With the missing marks between its cells.
fn with_unmarked<'a>(joint: &Joint<'a>) -> Joint<'a> {
    let inner = Member::all(joint.position)
        .filter(|it| is_unmarked(it) && it.cells.has_several() && it.cells.is_subset(joint.cells));
    Joint::of(joint.members.iter().copied().chain(inner), joint.position)
}

/// The joints that may hold a pattern of this shape, each with all that might be of use to it.
fn joints<'a>(position: &'a Position, shape: Shape) -> Vec<Joint<'a>> {
    let mut pieces = pieces::all(position);
    pieces.retain(|piece| piece.cells.has_several());
    let pairs = || {
        let later = |(place, first)| pieces[place + 1..].iter().map(move |second| [first, second]);
        pieces.iter().enumerate().flat_map(later).filter(|[a, b]: &[&Joint; 2]| interact(a, b))
    };
    match shape {
        Shape::Chain => pieces::chains(Member::all(position), position),
        Shape::Claim => {
            let unmarked =
                Member::all(position).filter(is_unmarked).map(|it| Joint::of([it], position));
            let mut joints = Vec::new();
            for piece in pieces.into_iter().chain(unmarked) {
                joints.extend(
                    starved_by(&piece.members[0], position)
                        .into_iter()
                        .map(|it| piece.clone().with_facts([it])),
                );
                let claims = claims_on(piece.cells, position);
                joints.extend((!claims.is_empty()).then(|| piece.with_facts(claims)));
            }
            joints
        }
        Shape::Polarity => Vec::new(),
        Shape::Clash | Shape::Any => {
            let mut groups =
                Vec::from_iter(pieces.iter().cloned().chain(pairs().map(|pair| joined(&pair))));
            let to_grow =
                if shape == Shape::Any { groups[pieces.len()..].to_vec() } else { Vec::new() };
            for pair in to_grow.into_iter().filter(|pair| freedom(pair) <= MOST_FREEDOM) {
                groups.extend(
                    pieces
                        .iter()
                        .filter(|third| interact(&pair, third))
                        .map(|third| joined(&[&pair, third])),
                );
            }
            let mut seen = HashSet::new();
            groups.retain(|it| {
                freedom(it) <= MOST_FREEDOM
                    && seen.insert(Vec::from_iter(it.members.iter().map(|it| it.id)))
            });
            let in_full = |group: &Joint<'a>| {
                let cells = cells_at_risk(group);
                let claims = claims_on(group.cells | cells, position);
                with_unmarked(group).with_facts(cells.iter().map(Premise::Cell).chain(claims))
            };
            groups.iter().map(in_full).collect()
        }
    }
}

pub fn find(search: &Search, found: &mut Findings, shape: Shape) -> Flow {
    let position = search.position;
    let possible = position.possible();
    search.spend(1)?;
    let mut joints = joints(position, shape);
    let is_new = |joint: &Joint| {
        let houses = joint.needs.iter().map(|need| need.house.cells(position.rules()));
        houses.fold(joint.cells, |all, cells| all | cells).intersects(search.changed.cells)
    };
    joints.retain(|it| {
        is_new(it)
            && !it.members.iter().all(is_cage)
            && (it.members.len() > 1 || !it.facts().is_empty())
    });
    joints.sort_by_cached_key(|joint| (pieces::count(&joint.members), freedom(joint)));
    let mut alone = Alone::new(position);
    let mut steps = Vec::new();
    for joint in &joints {
        let ruling = joint.ruling(&possible).unwrap_or_default();
        search.spend(joint.take_work())?;
        let mut gone = ruling.inside | ruling.outside;
        if !gone.is_empty() {
            gone = gone - alone.ruled_out_by(joint, &possible);
        }
        let step = briefest(joint, gone, shape, &possible);
        search.spend(joint.take_work())?;
        let Some(step) = step else { continue };
        if shape == Shape::Any {
            steps.push(step);
        } else if !steps.contains(&step) {
            steps.push(step.clone());
            found.add(step)?;
        }
    }
    if shape == Shape::Any { found.add_smallest(position, steps) } else { Flow::Continue(()) }
}

/// What each clue rules out by itself, worked out when it is first asked for.
struct Alone<'a> {
    position: &'a Position,
    known: Vec<(ClueId, CandidateSet)>,
}

impl<'a> Alone<'a> {
    fn new(position: &'a Position) -> Self {
        Self { position, known: Vec::new() }
    }

    fn ruled_out_by(&mut self, joint: &Joint<'a>, possible: &Possible) -> CandidateSet {
        let mut all = CandidateSet::EMPTY;
        for &member in &joint.members {
            if self.known.iter().all(|(id, _)| *id != member.id) {
                let ruling =
                    Joint::of([member], self.position).ruling(possible).unwrap_or_default();
                self.known.push((member.id, ruling.inside | ruling.outside));
            }
            all = self
                .known
                .iter()
                .filter(|(id, _)| *id == member.id)
                .fold(all, |all, (_, own)| all | *own);
        }
        all
    }
}

/// The step that takes the least of the joint and the shortest trials, if it has this shape.
fn briefest(joint: &Joint, gone: CandidateSet, shape: Shape, possible: &Possible) -> Option<Step> {
    // What goes from its own cells is the nearer result.
    let inside = gone & CandidateSet::of(joint.cells, DigitSet::ALL);
    let mut cells = Vec::from_iter(if inside.is_empty() { gone } else { inside }.cells());
    cells.sort_by_key(|&cell| possible[cell].len() - gone.at(cell).len());
    cells.into_iter().take(MOST_TRIED).find_map(|cell| {
        let first = CandidateSet::of(cell, gone.at(cell).first()?);
        let least = joint.cut_down(first, possible);
        if shape_of(&least) != Some(shape) {
            return None;
        }
        let own = CandidateSet::from_iter(gone.iter().filter(|&it| least.rules_out(it, *possible)));
        // A solver knows the few ways to fill a chain, and takes all that follows at once.
        if shape == Shape::Chain
            && least.cells.contains(cell)
            && least.fillings(possible, MOST_LISTED).is_some()
        {
            return Some(least.removing(own & CandidateSet::of(least.cells, DigitSet::ALL)));
        }
        let mut trials = Vec::from_iter(
            own.cells()
                .iter()
                .take(MOST_TRIED)
                .flat_map(|it| Trial::all(&least, it, own.at(it), possible, 1)),
        );
        trials.retain(|trial| trial.length() <= LONGEST_TRIAL);
        trials.sort_by_key(Trial::length);
        let mut length = 0;
        let kept = trials.iter().take_while(|trial| {
            let is_first = length == 0;
            length += trial.length();
            is_first || length <= USUAL_LENGTH
        });
        let removed = kept.fold(CandidateSet::EMPTY, |all, trial| all | trial.tried);
        let removed = removed | (least.taking_as_much(removed, possible) & own);
        let needs_all =
            least.cut_down(removed, possible).removing(removed) == least.removing(removed);
        joint.charge(least.take_work());
        (!removed.is_empty() && needs_all).then(|| least.removing(removed))
    })
}

impl Together {
    pub fn read(position: &Position, step: &Step, shape: Shape) -> Recognised {
        let members = step.parts.is_empty().then(|| Member::cited(step, position))??;
        let is_fact = |fact: &Premise| position.rules().has_premise(*fact);
        let joint =
            Joint::of(members, position).with_facts(step.premises.iter().copied().filter(is_fact));
        let clues = joint.members.iter().map(|it| it.id).collect();
        let fits = if shape == Shape::Polarity {
            is_about_polarity(&joint, step)
        } else {
            shape_of(&joint) == Some(shape)
        };
        fits.then(|| Box::new(Self { clues, facts: joint.facts() }) as _)
    }

    fn joint<'a>(&self, position: &'a Position) -> Joint<'a> {
        let members = self.clues.iter().filter_map(|&id| Member::of(id, position));
        Joint::of(members, position).with_facts(self.facts.iter().copied())
    }
}

impl Pattern for Together {
    fn full_step(&self, position: &Position) -> Step {
        let joint = self.joint(position);
        let ruling = joint.ruling(&position.possible()).unwrap_or_default();
        joint.removing(ruling.inside | ruling.outside)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let joint = self.joint(position);
        out.headline(pieces::in_brief(&joint.members));
        out.gist(|| {
            text!("The removed digits would leave no way to {meet}.", meet = demands(&joint))
        });
        tell_setting(&joint, out);
        let mut removals = Removals::of(step);
        tell_unfitting(&joint, step.removed(), &position.possible(), &mut removals, out);
        removals.finish(out);
    }
}

/// Points out the clues, and states the facts.
fn tell_setting(joint: &Joint, out: &mut ExplanationBuilder) {
    let position = joint.position;
    out.scene.label(Role::Pattern, if joint.members.len() > 1 { "the clues" } else { "the clue" });
    out.scene.shade_cells(
        joint.members.iter().map(|it| it.clue.cells()).collect::<CellSet>(),
        Role::Pattern,
    );
    let together = if joint.members.len() > 1 { " together" } else { "" };
    let mut sentences =
        vec![text!("Look at {clues}{together}.", clues = pieces::named(&joint.members), together)];
    out.scene.label(Role::Cause, "has to be met too");
    for cell in joint.loose {
        let options = position.among(cell, DigitSet::ALL);
        out.scene.mark(options, Role::Cause);
        out.claim(Proposition::one_of(options));
        sentences.push(text!("{cell} can only be {digits}.", cell, digits = or(options.digits())));
    }
    for need in &joint.needs {
        let options = CandidateSet::of(need.places, need.digit);
        out.scene.mark(options, Role::Cause);
        out.claim(Proposition::one_of(options));
        sentences.push(text!(
            "{house} can have its {digit} only in {places}.",
            house = capital(need.house),
            digit = need.digit,
            places = or(need.places)
        ));
    }
    out.say(crate::explain::words::joined(sentences, " "));
}
