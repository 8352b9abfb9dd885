//! Looking for fish in rows and columns, with fins or without.

use std::cmp::Reverse;

use super::figure::{FalseLead, Figure, Focus};
use super::phrases::{Flaw, PlacesOf, common_digits, idle, mildest, misplaced, named};
use super::phrases::{no_common_digit, pattern, spoiled, spoils};
use crate::board::{CLASSIC, CandidateSet, CellSet, Digit, HouseKind, HouseSet, Position, Premise};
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
pub struct DigitByLines(Digit, HouseKind);

impl Phrase for DigitByLines {
    fn append_to(&self, text: &mut Text) {
        text.push(text!(
            "{places}, by {lines}",
            places = PlacesOf(self.0),
            lines = self.1.plural()
        ));
    }
}

const BOTH_WAYS: [HouseKind; 2] = [HouseKind::Row, HouseKind::Column];

fn across(kind: HouseKind) -> HouseKind {
    if kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row }
}

fn lines_through(cells: CellSet, kind: HouseKind) -> HouseSet {
    kind.houses().filter(|line| line.cells(&CLASSIC).intersects(cells))
}

fn body(position: &Position, digit: Digit, bases: HouseSet, covers: HouseSet) -> Scene {
    let cells =
        position.places(digit) & bases.cells(position.rules()) & covers.cells(position.rules());
    pattern(position, cells, digit).with_houses(bases, Role::Pattern)
}

impl FishFigure {
    fn most_places(&self) -> usize {
        self.size + if self.has_fins { 2 } else { 0 }
    }

    fn short_lines(
        &self,
        position: &Position,
        DigitByLines(digit, kind): DigitByLines,
    ) -> HouseSet {
        let count = |line| position.places_in(digit, line).len();
        kind.houses().filter(|line| (2..=self.most_places()).contains(&count(line)))
    }

    fn flaw(
        &self,
        position: &Position,
        digit: Digit,
        bases: HouseSet,
        covers: HouseSet,
    ) -> Option<Flaw> {
        let places = position.places(digit);
        let scene = body(position, digit, bases, covers);
        let extra = (places & bases.cells(position.rules())) - covers.cells(position.rules());
        let spoilers = CandidateSet::of(extra, digit);
        let rest = covers.cells(position.rules()) - bases.cells(position.rules());
        let in_one_box = extra.shared_houses(position.rules()).intersects(HouseKind::Box.houses());
        if extra.is_empty() {
            if rest.intersects(places) {
                return None;
            }
            let why = text!("{covers} have no other {digit}", covers = houses(covers), digit);
            return Some(Flaw::new(
                0,
                idle(
                    scene.with_houses(covers, Role::Cause).with_label(Role::Cause, "cover line"),
                    why,
                ),
            ));
        }
        let why = if !self.has_fins {
            text!(
                "{spoils} With {it}, {bases} need not put all their {digit}s in {covers}.",
                spoils = spoils(spoilers),
                it = plural(extra.len(), "it", "them"),
                bases = houses(bases),
                digit,
                covers = houses(covers)
            )
        } else if !in_one_box {
            text!(
                "{spoilers} would be [fins], but fins must share one box.",
                spoilers = capital(named(spoilers))
            )
        } else if (rest & extra.common_peers(position.rules())).intersects(places) {
            return None;
        } else {
            text!(
                "{spoilers} would do as {fins}, but no other {digit} of {covers} lies in that \
                 box, so nothing is removed.",
                spoilers = capital(named(spoilers)),
                fins = if extra.has_several() { text!("[fins]") } else { text!("a [fin]") },
                digit,
                covers = or(covers)
            )
        };
        Some(Flaw::new(extra.len(), Beat::new(why, spoiled(scene, spoilers))))
    }

    /// Its flaw with the covers that suit these bases best, and those covers.
    fn best_reading(
        &self,
        position: &Position,
        DigitByLines(digit, kind): DigitByLines,
        bases: HouseSet,
    ) -> Option<(HouseSet, Flaw)> {
        let places = position.places(digit) & bases.cells(position.rules());
        let mut readings = Vec::new();
        for covers in combinations(lines_through(places, across(kind)), self.size) {
            readings.push((covers, self.flaw(position, digit, bases, covers)?));
        }
        readings.into_iter().min_by_key(|(_, flaw)| flaw.faults)
    }
}

impl Focus for DigitByLines {
    fn in_turn(position: &Position) -> Vec<DigitByLines> {
        let digits = PlacesOf::in_turn(position).into_iter();
        digits.flat_map(|PlacesOf(digit)| BOTH_WAYS.map(|kind| DigitByLines(digit, kind))).collect()
    }

    fn of(_: &Position, step: &Step) -> Option<DigitByLines> {
        let &Premise::Digit(digit, base) = step.premises.first()? else { return None };
        Some(DigitByLines(digit, base.kind()))
    }
}

impl Figure for FishFigure {
    type Focus = DigitByLines;

    fn look(&self, position: &Position, DigitByLines(digit, _): DigitByLines) -> Beat {
        PlacesOf(digit).look(position)
    }

    fn sieve(&self, position: &Position, focus @ DigitByLines(digit, kind): DigitByLines) -> Beat {
        let short = self.short_lines(position, focus);
        let sentence = text!(
            "Count the {digit}s in each {line}. One with more than {most_places} cannot take \
             part, which leaves {lines}.",
            digit,
            line = kind.word(),
            most_places = number(self.most_places()),
            lines = if short.is_empty() { "none".into() } else { houses(short) }
        );
        Beat::new(sentence, PlacesOf(digit).scene(position).with_houses(short, Role::Pattern))
    }

    fn lead(
        &self,
        position: &Position,
        focus @ DigitByLines(digit, kind): DigitByLines,
    ) -> Option<FalseLead> {
        let spread = |bases: HouseSet| {
            lines_through(position.places(digit) & bases.cells(position.rules()), across(kind))
                .len()
        };
        let is_near =
            |&bases: &HouseSet| (self.size + 1..=self.most_places() + 1).contains(&spread(bases));
        let near = combinations(self.short_lines(position, focus), self.size).filter(is_near);
        let flawed =
            near.filter_map(|bases| Some((bases, self.best_reading(position, focus, bases)?)));
        let (bases, (covers, flaw)) = flawed.min_by_key(|(bases, (covers, flaw))| {
            let corners = position.places(digit)
                & bases.cells(position.rules())
                & covers.cells(position.rules());
            (flaw.faults, Reverse(corners.len()))
        })?;
        let sentence = text!(
            "Try {bases}. Do their {digit}s all lie in {covers}?",
            bases = houses(bases),
            digit,
            covers = houses(covers)
        );
        Some(FalseLead {
            tried: Beat::new(sentence, body(position, digit, bases, covers)),
            fails: flaw.objection,
        })
    }

    fn find(
        &self,
        position: &Position,
        step: &Step,
        DigitByLines(digit, _): DigitByLines,
    ) -> Vec<Beat> {
        let base = |it: &Premise| if let Premise::Digit(_, line) = *it { Some(line) } else { None };
        let cover =
            |it: &Part| if let Part::House(line) = *it { Some(line) } else { None::<House> };
        let bases: HouseSet = step.premises.iter().filter_map(base).collect();
        let covers: HouseSet = step.parts.iter().filter_map(cover).collect();
        let fins =
            position.among(bases.cells(position.rules()) - covers.cells(position.rules()), digit);
        let scene = spoiled(body(position, digit, bases, covers), fins);
        let tried = houses(bases);
        let crossing = houses(covers);
        let found = match fins.cells().first() {
            None => {
                text!("Try {tried}. Their {digit}s all lie in {crossing}.", tried, digit, crossing)
            }
            Some(fin) => text!(
                "Try {tried}. Their {digit}s all lie in {crossing}, but for {fins} in {house}.",
                tried,
                digit,
                crossing,
                fins = named(fins),
                house = fin.box_(position.rules())
            ),
        };
        let onward = if fins.is_empty() {
            text!("So look along {crossing} for any other {digit}s.", crossing, digit)
        } else {
            text!(
                "So look for other {digit}s of {crossing} that [see] {fins} too.",
                digit,
                crossing,
                fins = and(fins.cells())
            )
        };
        vec![
            Beat::new(found, scene.clone()),
            Beat::new(
                onward,
                scene.with_houses(covers, Role::Cause).with_label(Role::Cause, "cover line"),
            ),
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
                "These cells lie in {row_count} by {column_count} [lines]. This [fish] lies in \
                 {size} rows and {size} columns{proviso}.",
                row_count = number(rows.len()),
                column_count = number(columns.len()),
                size = number(self.size),
                proviso = if self.has_fins { ", apart from its fins" } else { "" }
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
