//! Looking for fish in rows and columns, with fins or without.

use std::cmp::Reverse;

use super::figure::{Figure, Focus, Lead};
use super::phrases::{All, common_digits, idle, mildest, misplaced, named};
use super::phrases::{no_common_digit, pattern, spoiled, spoils};
use crate::board::{CandidateSet, CellSet, Digit, HouseKind, HouseSet, Position, Premise};
use crate::board::{House, combinations};
use crate::explain::words::{and, capital, houses, number, or, plural};
use crate::explain::{Beat, Phrase, Role, Scene, Text, text};
use crate::proof::{Part, Step};

pub struct FishFigure {
    pub size: usize,
    pub has_fins: bool,
}

/// One digit, taken by rows or by columns.
#[derive(Clone, Copy, PartialEq)]
pub struct Lines(Digit, HouseKind);

impl Phrase for Lines {
    fn append_to(&self, text: &mut Text) {
        text.push(text!("{all}, by {noun}", all = All(self.0), noun = self.1.plural()));
    }
}

const BOTH_WAYS: [HouseKind; 2] = [HouseKind::Row, HouseKind::Column];

fn across(kind: HouseKind) -> HouseKind {
    if kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row }
}

fn lines_through(cells: CellSet, kind: HouseKind) -> HouseSet {
    kind.houses().filter(|line| line.cells().intersects(cells))
}

fn body(position: &Position, digit: Digit, bases: HouseSet, covers: HouseSet) -> Scene {
    let cells = position.places(digit) & bases.cells() & covers.cells();
    pattern(position, cells, digit).with_houses(bases, Role::Pattern)
}

impl FishFigure {
    fn most_places(&self) -> usize {
        self.size + if self.has_fins { 2 } else { 0 }
    }

    fn short_lines(&self, position: &Position, Lines(digit, kind): Lines) -> HouseSet {
        let count = |line| position.places_in(digit, line).len();
        kind.houses().filter(|line| (2..=self.most_places()).contains(&count(line)))
    }

    fn flaw(
        &self,
        position: &Position,
        digit: Digit,
        bases: HouseSet,
        covers: HouseSet,
    ) -> Option<(usize, Beat)> {
        let places = position.places(digit);
        let scene = body(position, digit, bases, covers);
        let extra = (places & bases.cells()) - covers.cells();
        let spoilers = CandidateSet::of(extra, digit);
        let rest = covers.cells() - bases.cells();
        let in_one_box = extra.shared_houses().intersects(HouseKind::Box.houses());
        let why = match (self.has_fins, extra.is_empty()) {
            (_, true) if rest.intersects(places) => return None,
            (_, true) => {
                let why = text!("{covers} have no other {digit}", covers = houses(covers), digit);
                return Some((0, idle(scene.with_houses(covers, Role::Cause), why)));
            }
            (false, _) => text!(
                "{spoils} With {it}, {bases} need not put all their {digit}s in {covers}.",
                spoils = spoils(spoilers),
                it = plural(extra.len(), "it", "them"),
                bases = houses(bases),
                digit,
                covers = houses(covers)
            ),
            (true, _) if !in_one_box => {
                text!(
                    "{spoilers} would be [fins], but fins must share one box.",
                    spoilers = capital(named(spoilers))
                )
            }
            (true, _) if (rest & extra.common_peers()).intersects(places) => return None,
            (true, _) => text!(
                "{spoilers} would do as {fins}, but no other {digit} of {covers} lies in that box, so nothing is removed.",
                spoilers = capital(named(spoilers)),
                fins = if extra.has_several() { text!("[fins]") } else { text!("a [fin]") },
                digit,
                covers = or(covers)
            ),
        };
        Some((extra.len(), Beat::new(why, spoiled(scene, spoilers))))
    }

    /// Its flaw with the covers that suit these bases best, and those covers.
    fn best_reading(
        &self,
        position: &Position,
        Lines(digit, kind): Lines,
        bases: HouseSet,
    ) -> Option<(HouseSet, (usize, Beat))> {
        let places = position.places(digit) & bases.cells();
        let mut readings = Vec::new();
        for covers in combinations(lines_through(places, across(kind)), self.size) {
            readings.push((covers, self.flaw(position, digit, bases, covers)?));
        }
        readings.into_iter().min_by_key(|(_, (faults, _))| *faults)
    }
}

impl Focus for Lines {
    fn in_turn(position: &Position) -> Vec<Lines> {
        let digits = All::in_turn(position).into_iter();
        digits.flat_map(|All(digit)| BOTH_WAYS.map(|kind| Lines(digit, kind))).collect()
    }

    fn of(_: &Position, step: &Step) -> Option<Lines> {
        let &Premise::Digit(digit, base) = step.premises.first()? else { return None };
        Some(Lines(digit, base.kind()))
    }
}

impl Figure for FishFigure {
    type Focus = Lines;

    fn look(&self, position: &Position, Lines(digit, _): Lines) -> Beat {
        All(digit).look(position)
    }

    fn sieve(&self, position: &Position, focus @ Lines(digit, kind): Lines) -> Beat {
        let short = self.short_lines(position, focus);
        let sentence = text!(
            "Count the {digit}s in each {word}. One with more than {most_places} cannot take part, which leaves {none}.",
            digit,
            word = kind.word(),
            most_places = number(self.most_places()),
            none = if short.is_empty() { "none".into() } else { houses(short) }
        );
        Beat::new(sentence, All(digit).scene(position).with_houses(short, Role::Pattern))
    }

    fn lead(&self, position: &Position, focus @ Lines(digit, kind): Lines) -> Option<Lead> {
        let spread = |bases: HouseSet| {
            lines_through(position.places(digit) & bases.cells(), across(kind)).len()
        };
        let (bases, (covers, (_, fails))) =
            combinations(self.short_lines(position, focus), self.size)
                .filter(|&bases| (self.size + 1..=self.most_places() + 1).contains(&spread(bases)))
                .filter_map(|bases| Some((bases, self.best_reading(position, focus, bases)?)))
                .min_by_key(|(bases, (covers, (faults, _)))| {
                    let corners = position.places(digit) & bases.cells() & covers.cells();
                    (*faults, Reverse(corners.len()))
                })?;
        let sentence = text!(
            "Try {bases}. Do their {digit}s all lie in {covers}?",
            bases = houses(bases),
            digit,
            covers = houses(covers)
        );
        Some(Lead { tried: Beat::new(sentence, body(position, digit, bases, covers)), fails })
    }

    fn find(&self, position: &Position, step: &Step, Lines(digit, _): Lines) -> Vec<Beat> {
        let base = |it: &Premise| if let Premise::Digit(_, line) = *it { Some(line) } else { None };
        let cover =
            |it: &Part| if let Part::House(line) = *it { Some(line) } else { None::<House> };
        let bases: HouseSet = step.premises.iter().filter_map(base).collect();
        let covers: HouseSet = step.parts.iter().filter_map(cover).collect();
        let fins = position.among(bases.cells() - covers.cells(), digit);
        let scene = spoiled(body(position, digit, bases, covers), fins);
        let found = text!(
            "Try {bases}. Their {digit}s all lie in {covers}",
            bases = houses(bases),
            digit,
            covers = houses(covers)
        );
        let (found, onward) = match fins.cells().first() {
            None => (
                text!("{found}.", found),
                text!(
                    "So look along {covers} for any other {digit}s.",
                    covers = houses(covers),
                    digit
                ),
            ),
            Some(fin) => (
                text!(
                    "{found}, but for {fins} in {box_}.",
                    found,
                    fins = named(fins),
                    box_ = fin.box_()
                ),
                text!(
                    "So look for other {digit}s of {covers} that [see] {cells} too.",
                    digit,
                    covers = houses(covers),
                    cells = and(fins.cells())
                ),
            ),
        };
        vec![
            Beat::new(found, scene.clone()),
            Beat::new(onward, scene.with_houses(covers, Role::Cause)),
        ]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let [rows, columns] = BOTH_WAYS.map(|kind| lines_through(cells, kind));
        let fits = |(bases, covers): &(HouseSet, HouseSet)| {
            bases.len() == self.size && (self.size..=self.most_places()).contains(&covers.len())
        };
        let ways = Vec::from_iter([(rows, columns), (columns, rows)].into_iter().filter(fits));
        if ways.is_empty() {
            let sentence = text!(
                "These cells lie in {row_count} by {column_count} [lines]. This [fish] lies in {size} rows and {size} columns{apart_from_its}.",
                row_count = number(rows.len()),
                column_count = number(columns.len()),
                size = number(self.size),
                apart_from_its = if self.has_fins { ", apart from its fins" } else { "" }
            );
            return Some(misplaced(cells, sentence));
        }
        let mut flaws = Vec::new();
        for digit in common_digits(position, cells) {
            for &(bases, crossed) in &ways {
                let covers = combinations(crossed, self.size);
                flaws.extend(covers.map(|covers| self.flaw(position, digit, bases, covers)));
            }
        }
        no_common_digit(position, cells).or_else(|| mildest(flaws))
    }
}
