//! Looking for chains.

use super::figure::{FalseLead, Figure, Focus, Way};
use super::phrases::{PlacesOf, only_cells, two_candidate_cells, two_place_houses};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, HouseSet, Position, Premise};
use crate::explain::words::{clash_reason, joined, shared_house, the};
use crate::explain::{Beat, Link, LinkKind, Phrase, Role, Scene, Text, text};
use crate::proof::{Part, Step};

/// What a chain's strong links are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainKind {
    OneDigit,
    /// Cells that all have the same two candidates.
    LikeCells,
    /// Any cells with two candidates.
    Cells,
    Any,
    Loop,
}

/// The one digit that is followed, if there is one.
#[derive(Clone, Copy, PartialEq)]
pub struct FollowedDigit(Option<Digit>);

impl Phrase for FollowedDigit {
    fn append_to(&self, text: &mut Text) {
        if let Some(digit) = self.0 {
            text.push(PlacesOf(digit));
        }
    }
}

impl Focus for FollowedDigit {
    fn in_turn(position: &Position) -> Vec<Self> {
        let digits = PlacesOf::in_turn(position).into_iter().map(|PlacesOf(digit)| Some(digit));
        digits.chain([None]).map(Self).collect()
    }

    fn of(_: &Position, step: &Step) -> Option<Self> {
        let has_cells = !step.premise_cells().is_empty();
        Some(Self(if has_cells { None } else { step.premise_digits().single() }))
    }
}

/// If the first is false, the second is true.
type Strong = [Candidate; 2];

fn scene_of(chain: &[Strong]) -> Scene {
    let mut scene = Scene::default();
    for (index, &[off, on]) in chain.iter().enumerate() {
        if let Some(&[_, before]) = chain[..index].last() {
            scene.link(before, off, LinkKind::Weak);
        }
        scene.link(off, on, LinkKind::Strong);
        scene = scene.with_marks(off, Role::AssumedFalse).with_marks(on, Role::AssumedTrue);
    }
    scene
}

/// A beat for each strong link.
fn walk(position: &Position, chain: &[Strong]) -> Vec<Beat> {
    let told = |index: usize| {
        let [off, on] = chain[index];
        let is_last = |house: &_| position.places_in(on.digit, *house).len() == 2;
        let house = CellSet::of(off.cell)
            .with(on.cell)
            .shared_houses(position.rules())
            .iter()
            .find(is_last);
        let forced = match house.or(shared_house(off.cell, on.cell, position.rules())) {
            Some(house) if off.cell != on.cell => text!(
                "{house} must put its {digit} in {cell}",
                house,
                digit = on.digit,
                cell = on.cell
            ),
            _ => text!("{cell} must be {digit}", cell = on.cell, digit = on.digit),
        };
        let sentence = match chain[..index].last() {
            None => text!(
                "Start at {off}, and suppose it false. Then {forced}.",
                off = the(off),
                forced
            ),
            Some(&[_, before]) => text!(
                "That rules out {off}, as {reason}. Then {forced}.",
                off = the(off),
                reason = clash_reason(before, off, position.rules()),
                forced
            ),
        };
        Beat::new(sentence, scene_of(&chain[..=index]))
    };
    (0..chain.len()).map(told).collect()
}

impl ChainKind {
    /// The strong links that such a chain may use, each in both directions.
    fn links(self, position: &Position, FollowedDigit(digit): FollowedDigit) -> Vec<Strong> {
        let bivalue =
            if self == Self::OneDigit { CellSet::EMPTY } else { position.bivalue_cells() };
        let in_cells = bivalue
            .iter()
            .filter_map(|cell| Some(position.digits(cell).pair()?.map(|it| cell.with(it))));
        let is_followed = |&it: &Digit| digit == Some(it) || matches!(self, Self::Any | Self::Loop);
        let in_houses = Digit::all().filter(is_followed).flat_map(|digit| {
            let houses = two_place_houses(position, digit, HouseSet::ALL);
            houses.map(move |(_, cells)| cells.map(|cell| cell.with(digit)))
        });
        let mut links =
            Vec::from_iter(in_cells.chain(in_houses).flat_map(|[a, b]| [[a, b], [b, a]]));
        links.sort();
        links.dedup();
        links
    }

    fn may_follow(self, position: &Position, chain: &[Strong], [off, on]: Strong) -> bool {
        let is_alike = |at: Candidate| position.digits(at.cell) == position.digits(off.cell);
        chain.last().is_some_and(|&[_, last]| {
            last.clashes_with(off, position.rules()) && (self != Self::LikeCells || is_alike(last))
        }) && chain.iter().flatten().all(|&used| used != off && used != on)
    }

    /// Why a chain that holds, with this step, is of another kind.
    pub fn objection_to(self, position: &Position, step: &Step, is_loop: bool) -> Option<Text> {
        let is_of_cells = step.premises.iter().all(|it| matches!(it, Premise::Cell(_)))
            && step.premise_cells().is_subset(position.bivalue_cells());
        match self {
            Self::OneDigit
                if step.premise_digits().len() != 1 || !step.premise_cells().is_empty() =>
            {
                Some("this one must keep to a single digit".into())
            }
            Self::Cells | Self::LikeCells if !is_of_cells => {
                Some(text!("every [strong link] of this one must lie inside a two-candidate cell"))
            }
            Self::LikeCells if position.digits_in(step.premise_cells()).len() > 2 => {
                Some("the cells of this one must all have the same two digits".into())
            }
            Self::Loop if !is_loop => Some(text!("the two ends of this one must [clash]")),
            _ => None,
        }
    }

    /// The candidates of a step's chain, from its start.
    pub fn nodes(step: &Step) -> Vec<Candidate> {
        let node = |part: &Part| match *part {
            Part::Group(digit, cells) => Some(cells.first()?.with(digit)),
            _ => None,
        };
        step.parts.iter().filter_map(node).collect()
    }
}

impl Figure for ChainKind {
    type Focus = FollowedDigit;

    fn takes(&self, FollowedDigit(digit): FollowedDigit) -> bool {
        digit.is_some() == (*self == Self::OneDigit)
    }

    fn look(&self, position: &Position, FollowedDigit(digit): FollowedDigit) -> Beat {
        match (self, digit) {
            (_, Some(digit)) => PlacesOf(digit).look(position),
            (Self::Cells | Self::LikeCells, _) => two_candidate_cells(position),
            _ => Beat::new(
                text!(
                    "A [chain] is made of [strong links], so find those first: the cells with two \
                     [candidates], and the digits with two places in a [house]."
                ),
                Scene::default(),
            ),
        }
    }

    fn sieve(&self, position: &Position, focus: FollowedDigit) -> Beat {
        let links = self.links(position, focus);
        let goes_on =
            |link: &&Strong| links.iter().any(|&it| self.may_follow(position, &[**link], it));
        let joined: CandidateSet = links.iter().filter(goes_on).flatten().copied().collect();
        let (sentence, mut scene) = match (self, focus.0) {
            (_, Some(digit)) => (
                text!(
                    "Join the two places in each row, column or box that has just two {digit}s. \
                     These are the [strong links], and a [chain] must begin and end with one.",
                    digit
                ),
                PlacesOf(digit).scene(position),
            ),
            (Self::LikeCells, _) => (
                text!("Keep only those that [see] another with the same two digits."),
                only_cells(position, joined.cells()),
            ),
            (Self::Cells, _) => (
                text!(
                    "A [chain] goes from such a cell to another that it [sees] and shares a digit \
                     with. Drop the cells that have no such neighbour."
                ),
                only_cells(position, joined.cells()),
            ),
            _ => (
                text!("A [candidate] that is in no [strong link] can be no part of the chain."),
                Scene::showing(position, links.iter().flatten().copied().collect()),
            ),
        };
        let drawn = links.iter().filter(|[a, b]| a < b && a.cell != b.cell);
        scene.guides = drawn.map(|&[a, b]| Link::new(a, b, LinkKind::Strong)).collect();
        Beat::new(sentence, scene)
    }

    fn lead(&self, position: &Position, focus: FollowedDigit) -> Option<FalseLead> {
        let links = self.links(position, focus);
        let is_idle = |chain: &&Vec<Strong>| {
            let start = chain[0][0];
            let end = chain[chain.len() - 1][1];
            let grid = position.grid();
            (grid.clashing_with(start, position.rules())
                & grid.clashing_with(end, position.rules()))
            .is_empty()
                && !start.clashes_with(end, position.rules())
        };
        let longer = |chains: &[Vec<Strong>]| {
            let pairs = chains.iter().flat_map(|chain| links.iter().map(move |&it| (chain, it)));
            let pairs = pairs.filter(|&(chain, next)| self.may_follow(position, chain, next));
            Vec::from_iter(pairs.map(|(chain, next)| [chain, &[next][..]].concat()))
        };
        let of_two = longer(&Vec::from_iter(links.iter().map(|&link| vec![link])));
        let chain = of_two.iter().find(is_idle).cloned();
        let chain = chain.or_else(|| longer(&of_two).iter().find(is_idle).cloned())?;
        let start = chain[0][0];
        let end = chain[chain.len() - 1][1];
        let why = text!(
            "So {start} or {end} is true. But no other [candidate] [clashes] with both, so that \
             removes nothing. A chain can be sound and still useless: go further, or start \
             elsewhere.",
            start = the(start),
            end = the(end)
        );
        let ends = CellSet::of(start.cell).with(end.cell);
        let sentences = joined(walk(position, &chain).into_iter().map(|beat| beat.text), " ");
        let fails = Beat::new(
            why,
            scene_of(&chain)
                .with_cells(ends, Role::Cause)
                .with_label(Role::Cause, "end of the chain"),
        );
        Some(FalseLead { tried: Beat::new(sentences, scene_of(&chain)), fails })
    }

    fn find(&self, position: &Position, step: &Step, _: FollowedDigit) -> Vec<Beat> {
        let nodes = Self::nodes(step);
        let chain = nodes.as_chunks().0;
        let (Some(&start), Some(&end)) = (nodes.first(), nodes.last()) else { return Vec::new() };
        let sentence = match self {
            Self::Loop => text!(
                "The end, {end}, [clashes] with the start, so the chain closes. Go round it, and \
                 at each [weak link] look for what clashes with both of its ends.",
                end = the(end)
            ),
            _ if start == end => text!(
                "After each [strong link], stop and compare the two ends. Supposing {start} false \
                 has made it true, so it cannot be false.",
                start = the(start)
            ),
            _ => text!(
                "After each [strong link], stop and compare the two ends. Now {start} or {end} is \
                 true, so look for a [candidate] that [clashes] with both.",
                start = the(start),
                end = the(end)
            ),
        };
        let ends = CellSet::of(start.cell).with(end.cell);
        let last = Beat::new(
            sentence,
            scene_of(chain)
                .with_cells(ends, Role::Cause)
                .with_label(Role::Cause, "end of the chain"),
        );
        walk(position, chain).into_iter().chain([last]).collect()
    }

    /// A drawing is judged link by link instead.
    fn objection(&self, _: &Position, _: CellSet) -> Option<Beat> {
        None
    }

    fn way(&self) -> Way {
        Way::Drawing(*self)
    }
}
