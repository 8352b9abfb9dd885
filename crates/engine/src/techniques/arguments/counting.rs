//! The argument by counting: some things must be true, and just as many places can hold them.
//!
//! What must be true are a step's premises. Each place is a `Link` among its parts.

use super::pattern::Pattern;
use crate::board::{
    CandidateSet, CellSet, Digit, DigitSet, HouseKind, HouseSet, Position, Premise,
};
use crate::explain::words::{action, and, codes, counted, houses, joined, packed, removals};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Step};

#[derive(Clone, Debug, Default)]
pub struct Count {
    /// The cells that give the pattern its shape, where it has such.
    pub corners: CellSet,
    /// Each has a true option.
    pub truths: Vec<Premise>,
    /// Each has at most one true option.
    pub links: Vec<Premise>,
}

/// The candidates that are an option of at least one, two, three and four of the premises.
fn layers(position: &Position, premises: &[Premise]) -> [CandidateSet; 4] {
    let mut layers = [CandidateSet::EMPTY; 4];
    for premise in premises {
        let mut rising = premise.options(position.grid());
        for layer in &mut layers {
            let carried = *layer & rising;
            *layer |= rising;
            rising = carried;
        }
    }
    layers
}

impl Count {
    /// The count that a step stores, if it adds up.
    pub fn read(position: &Position, step: &Step) -> Option<Self> {
        let (corners, links) = match &step.parts[..] {
            [Part::Cells(corners), links @ ..] => (*corners, links),
            links => (CellSet::EMPTY, links),
        };
        let link = |part: &Part| if let Part::Link(link) = *part { Some(link) } else { None };
        let links = links.iter().map(link).collect::<Option<_>>()?;
        let count = Self { corners, truths: step.premises.clone(), links };
        count.removals(position).map(|_| count)
    }

    /// Nothing unless every candidate uses up at least as many links as it serves truths. The links
    /// then suffice only if no true candidate uses more.
    fn removals(&self, position: &Position) -> Option<CandidateSet> {
        let is_sound = |premises: &[Premise]| {
            let is_new = |(index, it): (usize, &Premise)| !premises[..index].contains(it);
            premises.len() <= Premise::COUNT && premises.iter().enumerate().all(is_new)
        };
        let holds = self.truths.len() == self.links.len()
            && is_sound(&self.truths)
            && is_sound(&self.links)
            && self.truths.iter().all(|&truth| truth.option_count(position.grid()) > 0);
        if !holds {
            return None;
        }
        let mut gone = CandidateSet::EMPTY;
        let truth_layers = layers(position, &self.truths);
        for (served, used) in truth_layers.into_iter().zip(layers(position, &self.links)) {
            if !served.is_subset(&used) {
                return None;
            }
            gone |= used - served;
        }
        Some(gone)
    }

    /// It is idle if the count does not add up.
    pub fn step(&self, position: &Position) -> Step {
        let corners = (!self.corners.is_empty()).then_some(Part::Cells(self.corners));
        Step::removing(self.removals(position).unwrap_or_default(), self.truths.iter().copied())
            .with_parts(corners.into_iter().chain(self.links.iter().copied().map(Part::Link)))
    }

    /// The cells among its truths.
    pub fn cells(&self) -> CellSet {
        cells_of(&self.truths)
    }
}

fn cells_of(premises: &[Premise]) -> CellSet {
    premises.iter().filter(|it| matches!(it, Premise::Cell(_))).map(|it| it.cells()).collect()
}

fn houses_of(premises: &[Premise], digit: Digit) -> HouseSet {
    let house = |premise: &Premise| match *premise {
        Premise::Digit(of, house) if of == digit => Some(house),
        _ => None,
    };
    premises.iter().filter_map(house).collect()
}

/// The digits that have the same houses, with those houses.
fn by_houses(premises: &[Premise]) -> Vec<(DigitSet, HouseSet)> {
    let mut groups: Vec<(DigitSet, HouseSet)> = Vec::new();
    for digit in Digit::all() {
        let own = houses_of(premises, digit);
        if let Some((digits, _)) = groups.iter_mut().find(|(_, houses)| *houses == own) {
            digits.insert(digit);
        } else if !own.is_empty() {
            groups.push((digit.into(), own));
        }
    }
    groups
}

/// `r24+c9`. Without the sign, rows and columns would read as cells.
fn listed(houses: HouseSet) -> Text {
    let kinds = HouseKind::ALL.map(|kind| houses & kind.houses());
    joined(kinds.into_iter().filter(|it| !it.is_empty()).map(codes), "+")
}

impl Count {
    fn notation(&self) -> Text {
        let written = |premises: &[Premise]| {
            let in_houses = |(digits, at)| text!("({digits}){houses}", digits, houses = listed(at));
            let mut pieces = Vec::from_iter(by_houses(premises).into_iter().map(in_houses));
            let cells = cells_of(premises);
            if !cells.is_empty() {
                pieces.push(packed(cells));
            }
            joined(pieces, " ")
        };
        text!(
            "{truths} covered by {links}",
            truths = written(&self.truths),
            links = written(&self.links)
        )
    }

    /// Shows what must be true, and gives what to call those things.
    fn tell_truths(&self, position: &Position, out: &mut ExplanationBuilder) -> &'static str {
        let [options, twice, ..] = layers(position, &self.truths);
        let count = self.truths.len();
        out.scene.shade_cells(self.corners - position.open(), Role::Cause);
        out.scene.mark(options, Role::Pattern);
        if self.cells().len() == count {
            out.scene.shade_cells(self.cells(), Role::Pattern);
            out.say(if self.corners.is_empty() {
                text!(
                    "Look at these {count} cells. Each must take a digit, so count the places \
                     that their digits have.",
                    count
                )
            } else {
                text!(
                    "Look at these {count} cells, which ring the filled cells {corners}. Each \
                     must take a digit, so count the places that their digits have.",
                    count,
                    corners = and(self.corners)
                )
            });
            return "cells";
        }
        let needs = by_houses(&self.truths);
        for &(_, at) in &needs {
            out.scene.shade_houses(at, Role::Pattern);
        }
        let need = |&(digits, at): &(DigitSet, HouseSet)| {
            text!("{digits} in {houses}", digits = and(digits), houses = houses(at))
        };
        out.say(text!(
            "These digits are still needed: {needs}. That is {count} needs, so count the places \
             that can meet them.",
            needs = joined(needs.iter().map(need), "; "),
            count
        ));
        if !twice.is_empty() {
            out.say(text!(
                "A digit in {cells} would meet two needs, but it would also use up two places.",
                cells = and(twice.cells())
            ));
        }
        out.scene.houses.clear();
        "needs"
    }

    fn tell_links(&self, position: &Position, out: &mut ExplanationBuilder) {
        let [options, ..] = layers(position, &self.truths);
        let cells = cells_of(&self.links);
        let mut tally = 0;
        let mut say = |out: &mut ExplanationBuilder,
                       sentence: Text,
                       counted_now: CandidateSet,
                       more: usize| {
            tally += more;
            out.scene.mark(counted_now, Role::Cause);
            out.say(text!(
                "{sentence} That makes {places}.",
                sentence,
                places = counted(tally, "place")
            ));
            out.scene.mark(counted_now, Role::Pattern);
            out.scene.houses.clear();
        };
        if !cells.is_empty() {
            out.scene.shade_cells(cells, Role::Cause);
            let sentence = text!(
                "Some are in {cells}, and each of those cells has room for one digit.",
                cells = and(cells)
            );
            say(out, sentence, options & CandidateSet::of(cells, DigitSet::ALL), cells.len());
        }
        for digit in Digit::all().filter(|&digit| !houses_of(&self.links, digit).is_empty()) {
            let at = houses_of(&self.links, digit);
            out.scene.shade_houses(at, Role::Cause);
            let other = if cells.intersects(options[digit]) { "other " } else { "" };
            let room = if at.has_several() { "have room for one each" } else { "has room for one" };
            let sentence = text!(
                "The {other}{digit}s all lie in {houses}, which {room}.",
                other,
                digit,
                houses = houses(at),
                room
            );
            say(out, sentence, options & CandidateSet::of(at.cells(), digit), at.len());
        }
    }
}

impl Pattern for Count {
    fn full_step(&self, position: &Position) -> Step {
        self.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let count = self.truths.len();
        let noun = self.tell_truths(position, out);
        out.headline(text!("{count} {noun}, {count} places", count, noun));
        out.notation(self.notation());
        self.tell_links(position, out);
        out.say(text!(
            "{count} {noun}, {count} places: every place is used, and none can be spared.",
            count,
            noun
        ));
        let [options, ..] = layers(position, &self.truths);
        let gone = step.removed();
        let in_cells = (gone - options) & CandidateSet::of(cells_of(&self.links), DigitSet::ALL);
        for (why, part) in [
            ("A cell that was counted has no room for any other digit", in_cells),
            (
                "A house that was counted has no room for its digit anywhere else",
                gone - options - in_cells,
            ),
            ("A digit that lies in two places would use up one too many", gone & options),
        ] {
            if part.is_empty() {
                continue;
            }
            if part == gone {
                out.conclude(step, text!("{why}, so {action}.", why, action = action(step)));
                return;
            }
            out.scene.mark(part, Role::Removed);
            out.say(text!("{why}, which removes {removals}.", why, removals = removals(part)));
        }
        out.conclude(
            step,
            text!("The count leaves no room for any of these, so {action}.", action = action(step)),
        );
    }
}
