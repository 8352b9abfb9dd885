//! The five hidden houses of a Windoku.
//!
//! A step's parts are the cells of the hidden house and one digit. Its premises are that digit in
//! the lines and windows that show the house, and last in any house that confines it there.

use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, House, HouseKind, HouseSet, Position, Premise, Rule,
    Size,
};
use crate::explain::words::{action, and, capital, houses, number, or, packed};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::one_digit::trimmed;
use crate::techniques::spotting::NearMiss;
use crate::techniques::{Findings, Flow, Search};

/// Cells that hold each digit once, because they are some houses less one fewer others.
#[derive(Clone, Copy)]
struct HiddenHouse {
    cells: CellSet,
    added: HouseSet,
    subtracted: HouseSet,
}

impl HiddenHouse {
    fn all(position: &Position) -> Vec<Self> {
        let rules = position.rules();
        let as_house = |window: Rule| {
            rules.extra_houses().iter().find(|it| it.cells(rules) == window.cells(Size::Nine))
        };
        let windows: HouseSet = Rule::windows().into_iter().filter_map(as_house).collect();
        let lines = |kind: HouseKind, slots: [usize; 3]| {
            HouseSet::from_iter(slots.map(|slot| kind.house(slot)))
        };
        let mut all = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column] {
            for added in [[1, 2, 3], [5, 6, 7]].map(|slots| lines(kind, slots)) {
                let subtracted = windows.filter(|it| it.cells(rules).is_subset(added.cells(rules)));
                all.push(Self {
                    cells: added.cells(rules) - subtracted.cells(rules),
                    added,
                    subtracted,
                });
            }
        }
        let [rows, columns] =
            [HouseKind::Row, HouseKind::Column].map(|kind| lines(kind, [0, 4, 8]));
        let cells = rows.cells(rules) & columns.cells(rules);
        all.push(Self {
            cells,
            added: rows | windows,
            subtracted: HouseKind::Column.houses() - columns,
        });
        all
    }
}

/// What one digit does in a hidden house.
#[derive(Clone, Copy)]
enum Use {
    /// It stands there already.
    Placed,
    /// This house can have it only there.
    Confined(House),
    /// It has few places there.
    Needed,
}

struct HiddenDigit {
    hidden: HiddenHouse,
    digit: Digit,
    used: Use,
}

impl HiddenDigit {
    /// The ways to use the digit, the plainest first.
    fn all(hidden: HiddenHouse, digit: Digit, position: &Position) -> Vec<Self> {
        let confines = |house: &House| {
            let places = position.places_in(digit, *house);
            !places.is_empty() && places.is_subset(hidden.cells)
        };
        let uses = if position.holders(digit).intersects(hidden.cells) {
            vec![Use::Placed]
        } else {
            let confining = position.rules().houses().iter().filter(confines);
            [Use::Needed].into_iter().chain(confining.map(Use::Confined)).collect()
        };
        uses.into_iter().map(|used| Self { hidden, digit, used }).collect()
    }

    fn places(&self, position: &Position) -> CellSet {
        self.hidden.cells & position.places(self.digit)
    }
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let [Part::Cells(cells), Part::Digits(digits)] = step.parts[..] else { return None };
    let hidden = HiddenHouse::all(position).into_iter().find(|it| it.cells == cells)?;
    let mut uses = HiddenDigit::all(hidden, digits.single()?, position).into_iter();
    Some(Box::new(uses.find(|it| step.is_within(&it.full_step(position)))?))
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut patterns = Vec::new();
    for hidden in HiddenHouse::all(position) {
        search.spend(Premise::COUNT)?;
        patterns.extend(Digit::all().flat_map(|digit| HiddenDigit::all(hidden, digit, position)));
    }
    patterns.sort_by_key(|it| (!matches!(it.used, Use::Placed), it.hidden.added.len()));
    let mut settled = CandidateSet::EMPTY;
    for step in patterns.iter().map(|it| it.full_step(position)) {
        if !step.settled(position).is_subset(&settled) {
            settled |= step.settled(position);
            found.add(trimmed(step, search)?)?;
        }
    }
    Flow::Continue(())
}

pub fn near_misses(position: &Position) -> Vec<NearMiss> {
    let all = HiddenHouse::all(position);
    let near_miss = |holder: Candidate| {
        let own = all.iter().find(|it| it.cells.contains(holder.cell))?;
        let outside = all.iter().map(|it| it.cells).collect::<CellSet>() - own.cells;
        let other = (outside & position.places(holder.digit)).first()?;
        let tried = text!(
            "{cell} is {digit}, and both it and {other} lie outside the windows.",
            cell = holder.cell,
            digit = holder.digit,
            other
        );
        let fails = text!(
            "But its hidden house is {cells}, and {other} is in another. So that may be {digit} too.",
            cells = packed(own.cells),
            other,
            digit = holder.digit
        );
        Some(NearMiss { cells: own.cells, tried, fails, spoilers: other.with(holder.digit).into() })
    };
    position.filled().filter_map(near_miss).collect()
}

impl Pattern for HiddenDigit {
    fn full_step(&self, position: &Position) -> Step {
        let Self { hidden, digit, used } = *self;
        let places = self.places(position);
        let unmet = |houses: HouseSet| {
            houses.iter().map(move |it| Premise::Digit(digit, it)).filter(|&it| !position.meets(it))
        };
        let step = match (used, places.single()) {
            (Use::Placed, _) => {
                Step::removing(CandidateSet::of(places, digit), unmet(hidden.subtracted))
            }
            (Use::Confined(house), _) => {
                let gone = CandidateSet::of(places - house.cells(position.rules()), digit);
                Step::removing(gone, unmet(hidden.subtracted.with(house)))
            }
            (Use::Needed, Some(only)) => Step::placing(only.with(digit), unmet(hidden.added)),
            (Use::Needed, None) if places.is_empty() => Step::default(),
            (Use::Needed, None) => Step::removing(
                position.among(places.common_peers(position.rules()), digit),
                unmet(hidden.added),
            ),
        };
        step.with_parts([Part::Cells(hidden.cells), Part::Digits(digit.into())])
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { hidden: HiddenHouse { cells, added, subtracted }, digit, used } = *self;
        let places = self.places(position);
        out.headline(text!("{digit} in {cells}", digit, cells = packed(cells)));
        out.gist(|| {
            text!(
                "{added} have one {digit} more than {subtracted}. So the cells that are left, {cells}, hold it just once, as a [house] does.",
                added = capital(houses(added)), digit, subtracted = houses(subtracted), cells = packed(cells)
            )
        });
        out.scene.label_houses(Role::Pattern, "counted");
        out.scene.shade_houses(added, Role::Pattern);
        out.say(text!(
            "Between them, {added} hold {count} {digit}s.",
            added = houses(added),
            count = number(added.len()),
            digit
        ));
        out.scene.label_houses(Role::Cause, "taken away");
        out.scene.shade_houses(subtracted, Role::Cause);
        out.scene.label(Role::Set(0), "hidden house");
        out.scene.shade_cells(cells, Role::Set(0));
        out.claim(Proposition::one_of(CandidateSet::of(cells, digit)));
        out.claim_with(|| Proposition::at_most_one_of(CandidateSet::of(cells, digit)));
        out.say(text!(
            "Take {subtracted} away from {added}, with their {count} {digit}s. That leaves just one {digit} for {cells}, which form a hidden [house].",
            subtracted = houses(subtracted), added = houses(added), count = number(subtracted.len()), digit, cells = packed(cells)
        ));
        out.scene.houses.clear();
        out.scene.label(Role::Cause, "has the digit");
        let reason = match used {
            Use::Placed => {
                out.scene.shade_cells(cells & position.holders(digit), Role::Cause);
                text!(
                    "That {digit} is in {holder}",
                    digit,
                    holder = and(cells & position.holders(digit))
                )
            }
            Use::Confined(house) => {
                let own = position.places_in(digit, house);
                out.scene.label_houses(Role::Cause, "needs the digit there");
                out.scene.shade_houses(house, Role::Cause);
                out.scene.mark(CandidateSet::of(own, digit), Role::Cause);
                text!(
                    "It is the {digit} of {house}, which can only go in {own}",
                    digit,
                    house,
                    own = or(own)
                )
            }
            Use::Needed if places.has_several() => {
                out.scene.mark(CandidateSet::of(places, digit), Role::Cause);
                out.claim(Proposition::see(step.removed().cells(), places));
                text!(
                    "It can only go in {places}. A cell that [sees] all of them cannot have it",
                    places = or(places)
                )
            }
            Use::Needed => text!("It can only go in {place}", place = or(places)),
        };
        out.conclude(step, text!("{reason}, so {action}.", reason, action = action(step)));
    }
}
