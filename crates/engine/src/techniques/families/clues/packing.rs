//! Packing a house: its clues each take one of a few sets of digits, and no two may share a digit.
//!
//! A step's parts are the house, and the cells that each piece has in it. Its premises are further
//! cells of the house.

use super::pieces;
use super::share::{self, Share, cells_of, has_line};
use crate::board::{CandidateSet, CellSet, DigitSet, DigitSets, Fillings, House, Position};
use crate::explain::words::{and, capital, joined, or};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::{Removals, contents};
use crate::techniques::{Findings, Flow, Search};

/// The most sets of digits that a share may have, and that are ever listed.
const MOST_SETS: usize = 9;
/// The most digits in a further cell, and the most such cells.
const WIDEST_CELL: usize = 4;
const MOST_CELLS: usize = 3;
/// The work that is counted for going through the choices once.
const WORK: usize = 400;

#[derive(Clone)]
pub struct Packing {
    house: House,
    shares: Vec<Share>,
    cells: CellSet,
}

/// What the sets come to together, where one is taken from each list and none has another's digit.
fn unions<'a>(lists: impl Iterator<Item = &'a Vec<DigitSet>>) -> DigitSets {
    lists.fold([DigitSet::EMPTY].into_iter().collect(), |so_far: DigitSets, list| {
        let with = |used: DigitSet| {
            list.iter().filter(move |it| !it.intersects(used)).map(move |&it| it | used)
        };
        so_far.iter().flat_map(with).collect()
    })
}

fn written(sets: DigitSets) -> Text {
    or(sets.listed().into_iter().map(|digits| joined(digits, "+")))
}

impl Packing {
    pub fn read(position: &Position, step: &Step) -> Recognised {
        let [Part::House(house), ref parts @ ..] = step.parts[..] else { return None };
        let shares = Share::read(parts, house, step, position)?;
        let cells = (step.premise_cells() & house.cells(position.rules()) & position.open())
            - cells_of(&shares);
        let pattern = Self { house, shares, cells };
        pattern.is_named(position).then(|| Box::new(pattern) as _)
    }

    fn is_named(&self, position: &Position) -> bool {
        self.shares.len() > 1
            && self.cells.len() <= MOST_CELLS
            && self.shares.iter().all(|share| share.sets.len() <= MOST_SETS)
            && has_line(&self.shares, position)
    }

    /// The sets of each share, and last those of the further cells.
    fn lists(&self, position: &Position) -> Vec<Vec<DigitSet>> {
        let further = Fillings::new(self.cells, &position.possible()).digit_sets().iter().collect();
        let further = if self.cells.is_empty() { vec![DigitSet::EMPTY] } else { further };
        self.shares.iter().map(|share| share.sets.clone()).chain([further]).collect()
    }

    /// For each share, the sets that leave the rest a choice.
    fn usable(&self, position: &Position) -> Vec<DigitSets> {
        let lists = self.lists(position);
        let of_share = |place: usize| {
            let rest = unions(lists[..place].iter().chain(&lists[place + 1..]));
            let fits = |digits: &DigitSet| rest.iter().any(|used| !used.intersects(*digits));
            lists[place].iter().copied().filter(fits).collect()
        };
        (0..self.shares.len()).map(of_share).collect()
    }

    fn all_cells(&self) -> CellSet {
        cells_of(&self.shares) | self.cells
    }

    /// What the rest of the house loses.
    fn used_up(&self, position: &Position) -> CandidateSet {
        let together = unions(self.lists(position).iter());
        let needed = if together.is_empty() { DigitSet::EMPTY } else { together.common() };
        position.among(self.house.cells(position.rules()) - self.all_cells(), needed)
    }

    fn gone(&self, position: &Position) -> CandidateSet {
        let inside = self.shares.iter().zip(self.usable(position));
        inside.fold(self.used_up(position), |all, (share, usable)| {
            all | share.unused(usable, position)
        })
    }

    /// With as few cells and shares as still remove one of these.
    fn cut_down(mut self, wanted: CandidateSet, position: &Position) -> Self {
        let will_do = |pattern: &Self| pattern.gone(position).intersects(&wanted);
        let mut cells = Vec::from_iter(self.cells);
        cells.sort_by_key(|&cell| std::cmp::Reverse(position.digits(cell).len()));
        for cell in cells {
            self = Some(Self { cells: self.cells.without(cell), ..self.clone() })
                .filter(will_do)
                .unwrap_or(self);
        }
        for place in (0..self.shares.len()).rev() {
            let mut fewer = self.clone();
            fewer.shares.remove(place);
            self = Some(fewer).filter(will_do).unwrap_or(self);
        }
        self
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let drawn = Vec::from_iter(pieces::drawn(position));
    let mut steps = Vec::new();
    search.spend(1)?;
    for house in position.rules().houses() {
        let (mut all, work) = Share::all(house, &drawn, search);
        search.spend(work)?;
        all.retain(|share| share.sets.len() <= MOST_SETS);
        all.sort_by_key(|share| (std::cmp::Reverse(share.cells.len()), share.sets.len()));
        let mut shares = Vec::new();
        for share in all {
            if !share.cells.intersects(cells_of(&shares)) {
                shares.push(share);
            }
        }
        if shares.len() < 2 {
            continue;
        }
        let others = (house.cells(position.rules()) & position.open()) - cells_of(&shares);
        let cells = others.filter(|cell| position.digits(cell).len() <= WIDEST_CELL);
        let whole = Packing { house, shares, cells };
        // A further cell may be what loses a digit, and not what takes one.
        let without = |cell| Packing { cells: cells.without(cell), ..whole.clone() };
        let mut settled = CandidateSet::EMPTY;
        for widest in [whole.clone()].into_iter().chain(cells.iter().map(without)) {
            search.spend(WORK)?;
            for cell in (widest.gone(position) - settled).cells() {
                let wanted = position.among(cell, DigitSet::ALL) - settled;
                if !widest.gone(position).intersects(&wanted) {
                    continue;
                }
                search.spend(WORK * (widest.shares.len() + cells.len()))?;
                let pattern = widest.clone().cut_down(wanted, position);
                let step = pattern.full_step(position);
                settled |= step.removed();
                steps.extend(pattern.is_named(position).then_some(step));
            }
        }
    }
    found.add_smallest(position, steps)
}

impl Pattern for Packing {
    fn full_step(&self, position: &Position) -> Step {
        share::step_of(
            &self.shares,
            self.cells,
            &[Part::House(self.house)],
            self.gone(position),
            position,
        )
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { house, cells, .. } = *self;
        out.headline(text!("{house}", house));
        out.gist(|| {
            text!(
                "Each marked clue takes one of a few sets of digits, and {house} has each \
             digit once. What fits no choice goes.",
                house
            )
        });
        out.scene.shade_houses(house, Role::Pattern);
        out.say(text!(
            "{house} has each digit once. List what each clue can take from it.",
            house = capital(house)
        ));
        for (share, set) in self.shares.iter().zip(0..) {
            let sets = share.sets.iter().copied().collect();
            out.scene.label(Role::Set(set), "takes one set of digits");
            out.scene.shade_cells(share.cells, Role::Set(set));
            out.scene.card = card(sets, sets);
            out.claim(Proposition::Combination(share.cells, sets));
            let clues = pieces::named(&share.piece(position).members);
            out.say(text!(
                "Because of {clues}, {cells} can only be {sets}.",
                clues,
                cells = and(share.cells),
                sets = written(sets)
            ));
        }
        out.scene.card.clear();
        if !cells.is_empty() {
            let options = position.among(cells, DigitSet::ALL);
            out.scene.label(Role::Cause, "needs a digit too");
            out.scene.mark(options, Role::Cause);
            out.claim(Proposition::each_cell_of(options));
            out.say(text!("{contents}.", contents = contents(position, cells)));
        }
        let mut removals = Removals::of(step);
        for (share, usable) in self.shares.iter().zip(self.usable(position)) {
            let sets: DigitSets = share.sets.iter().copied().collect();
            removals.tell(share.unused(usable, position), out, |_, out| {
                out.scene.card = card(sets, usable);
                out.claim(Proposition::Combination(share.cells, usable));
                text!(
                    "With {struck} in {own}, no choice for {rest} avoids a \
                         repeat. That leaves {usable} on {clues}",
                    struck = written(sets - usable),
                    own = and(share.cells),
                    rest = and(self.all_cells() - share.cells),
                    usable = written(usable),
                    clues = pieces::named(&share.piece(position).members)
                )
            });
        }
        removals.tell(self.used_up(position), out, |gone, out| {
            let together = unions(self.lists(position).iter());
            let is_short = together.iter().count() <= MOST_SETS;
            out.scene.card = if is_short { card(together, together) } else { Vec::new() };
            out.claim(Proposition::each_digit_of(position.among(self.all_cells(), gone.digits())));
            text!(
                "Every choice for {all} that avoids a repeat uses {digits}",
                all = and(self.all_cells()),
                digits = and(gone.digits())
            )
        });
        removals.finish(out);
    }
}

fn card(sets: DigitSets, kept: DigitSets) -> Vec<CardLine> {
    let line =
        |digits: DigitSet| CardLine { text: digits.to_string(), is_struck: !kept.contains(digits) };
    sets.listed().into_iter().map(line).collect()
}
