//! Killer pairs and larger sets: cages and cells that share out a few digits of a house.
//!
//! A step's parts are the house and the digits, and its clues are the cages. Its premises are the
//! cells that take part or, where the set is hidden, the digits in the house.

use super::caged::Caged;
use super::combinations::{Listing, any_of};
use crate::board::{CandidateSet, CellSet, DigitSet, House, Position, Premise, combinations};
use crate::explain::words::{action, and, capital, digit_list, number, or};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::finding::locked_sets::View;
use crate::techniques::{Findings, Flow, Search};

const MOST_DIGITS: usize = 4;

#[derive(Clone)]
pub struct KillerSet {
    view: View,
    house: House,
    digits: DigitSet,
    cages: Vec<Caged>,
    /// The cells that count by themselves, each for one digit.
    cells: CellSet,
}

/// The digits of a cage that count in a house: in a naked set those that can go nowhere else, and
/// in a hidden one those that can go there at all.
fn counting(view: View, cage: &Caged, house: House, position: &Position) -> DigitSet {
    let inside = cage.cells & house.cells(position.rules());
    match view {
        View::Naked => position.digits_in(inside) - position.digits_in(cage.cells - inside),
        View::Hidden => position.digits_in(inside),
    }
}

/// The fewest of these digits that the cage needs or, in a hidden set, the most that it can take.
fn share(view: View, cage: &Caged, digits: DigitSet) -> usize {
    let counts = cage.live.iter().map(|&own| (own & digits).len());
    (if view == View::Naked { counts.min() } else { counts.max() }).unwrap_or(0)
}

impl KillerSet {
    pub fn read(position: &Position, step: &Step, view: View, has_virtual: bool) -> Recognised {
        let [Part::House(house), Part::Digits(digits)] = step.parts[..] else { return None };
        let cages = Caged::cited(&step.clues, position)?;
        let caged: CellSet = cages.iter().map(|cage| cage.cells).collect();
        let in_house = house.cells(position.rules());
        let cells = match view {
            View::Naked => step.premise_cells(),
            View::Hidden => position.among(in_house - caged, digits).cells(),
        };
        let is_apart = cages.iter().map(|it| it.cells.len()).sum::<usize>() == caged.len()
            && !cells.intersects(caged);
        let fits = match view {
            View::Naked => {
                cells.is_subset(in_house & position.open())
                    && position.digits_in(cells).is_subset(digits)
            }
            View::Hidden => digits.is_subset(position.digits_in(in_house)),
        };
        let set = Self { view, house, digits, cages, cells };
        let holds = is_apart
            && fits
            && set.holds(position)
            && set.cages.iter().any(Caged::is_virtual) == has_virtual;
        holds.then(|| Box::new(set) as _)
    }

    fn own_digits(&self, cage: &Caged, position: &Position) -> DigitSet {
        self.digits & counting(self.view, cage, self.house, position)
    }

    fn share_of(&self, cage: &Caged, position: &Position) -> usize {
        share(self.view, cage, self.own_digits(cage, position))
    }

    fn holds(&self, position: &Position) -> bool {
        let shares = self.cages.iter().map(|cage| self.share_of(cage, position));
        (2..=MOST_DIGITS).contains(&self.digits.len())
            && !self.cages.is_empty()
            && self.cages.len() + self.cells.len() > 1
            && shares.clone().all(|share| share > 0)
            && shares.sum::<usize>() + self.cells.len() == self.digits.len()
    }

    /// The combinations in which a cage takes just its share.
    fn left_to(&self, cage: &Caged, position: &Position) -> Vec<DigitSet> {
        let own = self.own_digits(cage, position);
        let share = self.share_of(cage, position);
        cage.live.iter().copied().filter(|&digits| (digits & own).len() == share).collect()
    }

    /// What goes from the cells outside its cages.
    fn gone_from_cells(&self, position: &Position) -> CandidateSet {
        let caged: CellSet = self.cages.iter().map(|cage| cage.cells).collect();
        match self.view {
            View::Naked => {
                position.among(self.house.cells(position.rules()) - caged - self.cells, self.digits)
            }
            View::Hidden => position.among(self.cells, !self.digits),
        }
    }

    /// What goes from a cage, beyond what it would lose by itself.
    fn gone_from(&self, cage: &Caged, position: &Position) -> CandidateSet {
        let left = self.left_to(cage, position);
        if left.len() == cage.live.len() {
            return CandidateSet::EMPTY;
        }
        cage.used_by(&cage.live, position) - cage.used_by(&left, position)
    }
}

/// `cages` may overlap. Each set is made of the first that do not.
pub fn find(search: &Search, found: &mut Findings, view: View, cages: &[Caged]) -> Flow {
    let position = search.position;
    let has_virtual = cages.iter().any(Caged::is_virtual);
    let mut steps = Vec::new();
    for house in position.rules().houses() {
        let open = house.cells(position.rules()) & position.open();
        let near = cages.iter().filter(|cage| (cage.cells & open).has_several());
        let near = Vec::from_iter(near.map(|cage| (cage, counting(view, cage, house, position))));
        search.spend(250 * near.len())?;
        let missing = position.digits_in(open);
        let sizes = 2..=MOST_DIGITS.min(missing.len().saturating_sub(1));
        for digits in sizes.flat_map(|size| combinations(missing, size)) {
            let cells = open.filter(|cell| match view {
                View::Naked => position.digits(cell).is_subset(digits),
                View::Hidden => position.digits(cell).intersects(digits),
            });
            let alone = KillerSet { view, house, digits, cages: Vec::new(), cells };
            let members = Vec::from_iter(near.iter().filter_map(|it| alone.member(it)));
            // A virtual cage is tried in place of the real ones that it overlaps.
            let leads = |(at, it): &(usize, &Member)| {
                if has_virtual { it.cage.is_virtual() } else { *at == 0 }
            };
            for (_, leader) in members.iter().enumerate().filter(leads) {
                let set = alone.joined_by([leader].into_iter().chain(&members));
                let step = set.filter(|set| set.holds(position)).map(|it| it.full_step(position));
                steps.extend(step.filter(|step| !step.is_idle()));
            }
        }
    }
    found.add_smallest(position, steps)
}

/// A cage, with its share of the digits of a set.
struct Member<'a> {
    cage: &'a Caged,
    share: usize,
}

impl KillerSet {
    /// A cage takes part only where it says more than its cells do one by one. It comes with the
    /// digits that count for it.
    fn member<'a>(&self, &(cage, counting): &(&'a Caged, DigitSet)) -> Option<Member<'a>> {
        let share = share(self.view, cage, self.digits & counting);
        let by_cells = (self.cells & cage.cells).len();
        let says_more = match self.view {
            View::Naked => share > by_cells,
            View::Hidden => share > 0 && share < by_cells,
        };
        says_more.then_some(Member { cage, share })
    }

    /// With each of these that overlaps none before it, if the shares then come out even.
    fn joined_by<'a>(&self, members: impl Iterator<Item = &'a Member<'a>>) -> Option<Self> {
        let mut chosen = Vec::new();
        let mut caged = CellSet::EMPTY;
        for member in members {
            if !member.cage.cells.intersects(caged) {
                chosen.push(member);
                caged |= member.cage.cells;
            }
        }
        let cells = self.cells - caged;
        let count = cells.len() + chosen.iter().map(|it| it.share).sum::<usize>();
        let cages = || chosen.iter().map(|it| it.cage.clone()).collect();
        (count == self.digits.len()).then(|| Self { cages: cages(), cells, ..*self })
    }
}

impl Pattern for KillerSet {
    fn full_step(&self, position: &Position) -> Step {
        let from_cages = self.cages.iter().map(|cage| self.gone_from(cage, position));
        let gone = from_cages.fold(self.gone_from_cells(position), |all, more| all | more);
        let step = match self.view {
            View::Naked => Step::removing(gone, self.cells.iter().map(Premise::Cell)),
            View::Hidden => {
                Step::removing(gone, self.digits.iter().map(|it| Premise::Digit(it, self.house)))
            }
        };
        step.with_parts([Part::House(self.house), Part::Digits(self.digits)])
            .with_clues(self.cages.iter().map(|cage| cage.citation.clone()))
    }

    fn finer_name(&self) -> Option<String> {
        let size = ["pair", "triple", "quad"].get(self.digits.len() - 2)?;
        let kind = if self.view == View::Naked { "Killer" } else { "Hidden killer" };
        (!self.cages.iter().any(Caged::is_virtual)).then(|| format!("{kind} {size}"))
    }

    fn starting_cells(&self, position: &Position) -> Option<CellSet> {
        Some(self.house.cells(position.rules()))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { view, house, digits, cells, .. } = *self;
        out.headline(text!("{digits} in {house}", digits = digit_list(digits), house));
        out.gist(|| self.gist(position));
        out.scene.label_houses(Role::Pattern, "shares the digits out");
        out.scene.shade_houses(house, Role::Pattern);
        let places = position.among(house.cells(position.rules()), digits);
        if view == View::Hidden {
            out.scene.label(Role::Pattern, "their only places");
            out.scene.mark(places, Role::Pattern);
            out.claim_with(|| Proposition::each_digit_of(places));
            out.say(text!(
                "{house} needs {digits}, which can only go in {cells}.",
                house = capital(house),
                digits = and(digits),
                cells = or(places.cells())
            ));
        }
        let mut listings = Vec::from_iter(
            self.cages.iter().zip(0..).map(|(cage, set)| self.tell_cage(cage, set, position, out)),
        );
        if !cells.is_empty() {
            self.tell_cells(position, out);
        }
        let mut removals = Removals::of(step);
        let count = match view {
            View::Naked => text!(
                "Between them they use up the {digits} of {house}",
                digits = and(digits),
                house
            ),
            View::Hidden => text!(
                "That is only just enough for {digits}, and each must take all that it can",
                digits = and(digits)
            ),
        };
        out.scene.card.clear();
        removals.tell(self.gone_from_cells(position), out, |_, _| count.clone());
        let mut count = if step.removed().intersects(&self.gone_from_cells(position)) {
            Text::default()
        } else {
            text!("{count}. ", count)
        };
        for listing in &mut listings {
            let cage = listing.cage;
            let left = self.left_to(cage, position);
            removals.tell(self.gone_from(cage, position), out, |_, out| {
                let struck = listing.strike(|digits| !left.contains(&digits), out);
                text!(
                    "{count}In {name}, {struck} would take too {many} of them. That leaves {left}",
                    count = std::mem::take(&mut count),
                    name = cage.name(position),
                    struck = any_of(&struck),
                    many = if view == View::Naked { "many" } else { "few" },
                    left = any_of(&left)
                )
            });
        }
        if step.is_idle() {
            out.conclude(step, text!("{action}.", action = capital(action(step))));
        }
    }
}

impl KillerSet {
    fn tell_cage<'a>(
        &self,
        cage: &'a Caged,
        set: u8,
        position: &'a Position,
        out: &mut ExplanationBuilder,
    ) -> Listing<'a> {
        out.scene.label(
            Role::Set(set),
            ["first cage", "second cage", "third cage", "fourth cage"][usize::from(set) % 4],
        );
        let listing = Listing::in_brief(cage, position, Role::Set(set), out);
        let own = self.own_digits(cage, position);
        out.scene.mark(
            position.among(cage.cells & self.house.cells(position.rules()), own),
            Role::Set(set),
        );
        listing.show(out);
        let share = number(self.share_of(cage, position));
        let house = self.house;
        out.say(match self.view {
            View::Naked => {
                text!("So it needs {share} of {own}, within {house}.", share, own = and(own), house)
            }
            View::Hidden => text!(
                "So it can give {house} at most {share} of {digits}.",
                house,
                share,
                digits = and(self.digits)
            ),
        });
        listing
    }

    fn tell_cells(&self, position: &Position, out: &mut ExplanationBuilder) {
        let own = position.among(self.cells, self.digits);
        let each = if self.cells.has_several() { "each " } else { "" };
        out.scene.card.clear();
        out.scene.label(Role::Cause, "counts for one digit");
        out.scene.shade_cells(self.cells, Role::Cause);
        out.scene.mark(own, Role::Cause);
        let cells = and(self.cells);
        if self.view == View::Naked {
            out.claim_with(|| Proposition::each_cell_of(own));
            out.say(text!(
                "{cells} can {each}only be {digits}, which takes {count} more.",
                cells,
                each,
                digits = or(own.digits()),
                count = number(self.cells.len())
            ));
        } else {
            out.say(text!("{cells} can {each}take one.", cells, each));
        }
    }

    fn gist(&self, position: &Position) -> Text {
        let cages = self.cages.iter().map(|cage| cage.name(position));
        let members = and(cages.chain(self.cells.iter().map(|cell| Text::of(&cell))));
        let Self { house, digits, .. } = *self;
        match self.view {
            View::Naked => text!(
                "Between them, {members} need all of {digits} in {house}. No other cell there can have one, and none of them can take more than its share.",
                members,
                digits = and(digits),
                house
            ),
            View::Hidden => text!(
                "{house} can get {digits} only from {members}, which can only just supply them. So each takes all that it can.",
                house = capital(house),
                digits = and(digits),
                members
            ),
        }
    }
}
