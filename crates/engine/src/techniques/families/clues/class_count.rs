//! Counting a class of digits in a house, such as its four low ones. Once clues and cells have
//! spoken for them all, nothing else can have one, and none of those can have more.
//!
//! A step's parts are the house, the class, and the cells that each piece has in the house. Its
//! premises are the other cells that can only be of the class.

use super::pieces;
use super::refutation::classes;
use super::share::{self, Share, cells_of, has_line};
use crate::board::{CandidateSet, CellSet, DigitSet, DigitSets, House, Position};
use crate::explain::words::{and, capital, digit_list, joined, number, or, plural};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::{Findings, Flow, Search};

impl Share {
    /// The fewest digits of the class that it can do with.
    fn least(&self, class: DigitSet) -> usize {
        self.sets.iter().map(|&digits| (digits & class).len()).min().unwrap_or(0)
    }

    /// The sets of digits that have just so many.
    fn sparing(&self, class: DigitSet) -> DigitSets {
        let least = self.least(class);
        counting(class, |count| count == least)
    }
}

/// The sets of digits whose count of the class passes the test.
fn counting(class: DigitSet, passes: impl Fn(usize) -> bool) -> DigitSets {
    DigitSets::ALL.iter().filter(|&digits| passes((digits & class).len())).collect()
}

pub struct ClassCount {
    house: House,
    class: DigitSet,
    shares: Vec<Share>,
    /// The cells outside the shares that can only be of the class.
    cells: CellSet,
}

impl ClassCount {
    fn new(house: House, class: DigitSet, shares: Vec<Share>, position: &Position) -> Option<Self> {
        let open = house.cells(position.rules()) & position.open();
        let cells =
            (open - cells_of(&shares)).filter(|cell| position.digits(cell).is_subset(class));
        let total = cells.len() + shares.iter().map(|share| share.least(class)).sum::<usize>();
        let is_full = total == class.len() && shares.len() + cells.len() > 1;
        is_full.then_some(Self { house, class, shares, cells })
    }

    pub fn read(position: &Position, step: &Step) -> Recognised {
        let [Part::House(house), Part::Digits(class), ref parts @ ..] = step.parts[..] else {
            return None;
        };
        let shares = Share::read(parts, house, step, position)?;
        Some(Box::new(Self::new(house, class, shares, position)?))
    }

    fn others(&self, position: &Position) -> CellSet {
        self.house.cells(position.rules()) - cells_of(&self.shares) - self.cells
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let drawn = Vec::from_iter(pieces::drawn(position));
    let mut steps = Vec::new();
    search.spend(1)?;
    for house in position.rules().houses() {
        let open = house.cells(position.rules()) & position.open();
        let (shares, work) = Share::all(house, &drawn, search);
        if shares.is_empty() {
            continue;
        }
        let classes = DigitSets::ALL
            .iter()
            .filter(|it| it.has_several() && it.is_subset(position.digits_in(open)));
        let mut classes = Vec::from_iter(classes);
        classes.sort_by_key(|class| class.len().min(open.len().saturating_sub(class.len())));
        let sets: usize = shares.iter().map(|share| share.sets.len()).sum();
        search.spend(work + classes.len() * sets / 4)?;
        let mut settled = CandidateSet::EMPTY;
        for pattern in
            classes.into_iter().filter_map(|class| best_count(house, class, &shares, position))
        {
            search.spend(200)?;
            let step = pattern.full_step(position);
            if has_line(&pattern.shares, position) && !step.removed().is_subset(&settled) {
                settled |= step.removed();
                steps.push(step);
            }
        }
    }
    found.add_smallest(position, steps)
}

/// Takes the shares that need the most of the class beyond what their cells show one by one.
fn best_count(
    house: House,
    class: DigitSet,
    shares: &[Share],
    position: &Position,
) -> Option<ClassCount> {
    let open = house.cells(position.rules()) & position.open();
    let confined = open.filter(|cell| position.digits(cell).is_subset(class));
    let gain = |share: &Share| share.least(class).saturating_sub((share.cells & confined).len());
    let mut useful =
        Vec::from_iter(shares.iter().map(|it| (gain(it), it)).filter(|(gain, _)| *gain > 0));
    if confined.len() + useful.iter().map(|(gain, _)| gain).sum::<usize>() < class.len()
        || class.len() >= open.len()
    {
        return None;
    }
    useful.sort_by_key(|(gain, share)| std::cmp::Reverse(100 * gain / share.cells.len()));
    (0..useful.len()).find_map(|first| {
        let mut chosen = Vec::<&Share>::new();
        for (_, share) in useful[first..].iter().chain(&useful[..first]) {
            if chosen.iter().all(|other| !other.cells.intersects(share.cells)) {
                chosen.push(share);
            }
        }
        let total = confined.len() + chosen.iter().map(|it| gain(it)).sum::<usize>();
        (total == class.len()).then(|| {
            ClassCount::new(house, class, chosen.into_iter().cloned().collect(), position)
        })?
    })
}

/// `the odd digits 1, 3 and 7`, where all those of a kind that are still to be placed are meant.
fn class_name(class: DigitSet, open: DigitSet, position: &Position) -> Text {
    let [low, high] = classes(position.rules());
    let kinds = [
        (DigitSet::ODD, "the odd digits "),
        (!DigitSet::ODD, "the even digits "),
        (low, "the low digits "),
        (high, "the high digits "),
    ];
    let kind = kinds.into_iter().find(|&(digits, _)| digits & open == class && class.has_several());
    text!("{kind}{class}", kind = kind.map_or("", |(_, name)| name), class = and(class))
}

impl Pattern for ClassCount {
    fn full_step(&self, position: &Position) -> Step {
        let Self { house, class, ref shares, cells } = *self;
        let outside = position.among(self.others(position), class);
        let gone =
            shares.iter().fold(outside, |all, it| all | it.unused(it.sparing(class), position));
        share::step_of(shares, cells, &[Part::House(house), Part::Digits(class)], gone, position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { house, class, cells, .. } = *self;
        let name = class_name(class, position.digits_in(house.cells(position.rules())), position);
        let count = number(class.len());
        out.headline(text!("{class} in {house}", class = digit_list(class), house));
        out.gist(|| {
            text!(
                "The marked cells need all of {name} in {house}. No other cell there can \
             have one, and no clue can take more than it needs.",
                name,
                house
            )
        });
        out.scene.shade_houses(house, Role::Pattern);
        out.say(text!(
            "{house} has {name} to place. Count those {count}.",
            house = capital(house),
            name,
            count
        ));
        for (share, set) in self.shares.iter().zip(0..) {
            let least = share.least(class);
            let members = share.piece(position).members;
            out.scene.label(Role::Set(set), "needs some of them");
            out.scene.shade_cells(share.cells, Role::Set(set));
            out.claim_with(|| {
                Proposition::Combination(share.cells, counting(class, |count| count >= least))
            });
            out.say(text!(
                "Because of {clues}, there must be at least {least} of them in {cells}{such_as}.",
                clues = pieces::named(&members),
                cells = and(share.cells),
                least = number(least),
                such_as = examples(share)
            ));
        }
        if !cells.is_empty() {
            out.scene.label(Role::Cause, "can only be one of them");
            out.scene.mark(position.among(cells, class), Role::Cause);
            out.claim(Proposition::each_cell_of(position.among(cells, class)));
            out.say(text!(
                "{cells} {has} no other [candidates], and {takes} {count} of them.",
                cells = and(cells),
                has = plural(cells.len(), "has", "have"),
                takes = plural(cells.len(), "takes", "take"),
                count = number(cells.len())
            ));
        }
        let mut removals = Removals::of(step);
        removals.tell(position.among(self.others(position), class), out, |_, _| {
            text!("That uses them all up")
        });
        for share in &self.shares {
            removals.tell(share.unused(share.sparing(class), position), out, |_, out| {
                let least = share.least(class);
                out.claim_with(|| Proposition::Combination(share.cells, share.sparing(class)));
                out.say(text!(
                    "There are only {count}, so {cells} can have no more than {least}.",
                    count,
                    cells = and(share.cells),
                    least = number(least)
                ));
                text!(
                    "Some ways to fill {clues} need more",
                    clues = pieces::named(&share.piece(position).members)
                )
            });
        }
        removals.finish(out);
    }
}

/// The share's sets of digits, if they are few.
fn examples(share: &Share) -> Text {
    const MOST_NAMED: usize = 5;
    if share.sets.len() > MOST_NAMED {
        return Text::default();
    }
    let sets = share.sets.iter().copied().collect::<DigitSets>().listed();
    let ways = or(sets.into_iter().map(|it| joined(it, "+")));
    text!(", which can only be {ways}", ways)
}
