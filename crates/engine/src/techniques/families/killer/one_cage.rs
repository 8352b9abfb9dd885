//! What follows for one cage, once some of its combinations are struck out.
//!
//! A step's first clue is the cage. Its premises and its other clues are the reasons for striking.

use super::caged::Caged;
use super::combinations::{Listing, any_of, each_of};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Fillings, House, HouseSet, Position,
    Possible, Premise,
};
use crate::explain::words::{and, capital, joined, or};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::{Findings, Flow, Search};

/// Why a combination may fail.
#[derive(Clone)]
pub enum Strike {
    /// The house can have the digit only in the cage, and the combination lacks it.
    Claim(Digit, House),
    /// The combination would take all the digits of this cell.
    Cell(Cell),
    /// It would leave this other cage no combination.
    Cage(Caged),
}

/// What tells the techniques apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OneCageKind {
    LastCell,
    Combinations,
    RequiredDigit,
    Claiming,
    Clashing,
    /// Any of the last two in which a virtual cage has a part.
    Virtual,
}

#[derive(Clone)]
pub struct OneCage {
    pub cage: Caged,
    pub strikes: Vec<Strike>,
    pub kind: OneCageKind,
}

/// What this combination would rule out. That inside the cage tells on any cage that overlaps it.
fn taken_by(cage: &Caged, combination: DigitSet, position: &Position) -> CandidateSet {
    cage.outcome(&[combination], position).all()
}

impl Strike {
    /// `taken` is what the combination would rule out.
    fn applies(&self, combination: DigitSet, taken: &CandidateSet, position: &Position) -> bool {
        match self {
            Self::Claim(digit, _) => !combination.contains(*digit),
            Self::Cell(cell) => position.digits(*cell).is_subset(taken.at(*cell)),
            Self::Cage(other) if !other.cells.intersects(taken.cells()) => false,
            Self::Cage(other) => {
                let mut possible = Possible([DigitSet::EMPTY; 81]);
                other
                    .cells
                    .iter()
                    .for_each(|cell| possible[cell] = position.digits(cell) - taken.at(cell));
                let fitting = Fillings::new(other.cells, &possible).digit_sets();
                !other.live.iter().any(|&digits| fitting.contains(digits))
            }
        }
    }

    fn of_premise(premise: Premise, cage: &Caged, position: &Position) -> Option<Self> {
        let options = position.options(premise).cells();
        match premise {
            _ if options.is_empty() => None,
            Premise::Digit(digit, house) => {
                options.is_subset(cage.cells).then_some(Self::Claim(digit, house))
            }
            Premise::Cell(cell) => Some(Self::Cell(cell)),
        }
    }
}

impl OneCage {
    pub fn plain(cage: Caged, kind: OneCageKind) -> Self {
        Self { cage, strikes: Vec::new(), kind }
    }

    pub fn read(position: &Position, step: &Step, kind: OneCageKind) -> Recognised {
        let mut cages = Caged::cited(&step.clues, position)?.into_iter();
        let cage = cages.next()?;
        let by_premises = step.premises.iter().map(|&it| Strike::of_premise(it, &cage, position));
        let strikes =
            by_premises.chain(cages.map(|it| Some(Strike::Cage(it)))).collect::<Option<_>>()?;
        let pattern = Self { cage, strikes, kind };
        let left = pattern.left(position);
        let is_needed = |index| {
            let mut without = pattern.clone();
            without.strikes.remove(index);
            without.left(position) != left
        };
        let fits = pattern.is_of_its_kind() && !left.is_empty();
        (fits && (0..pattern.strikes.len()).all(is_needed)).then(|| Box::new(pattern) as _)
    }

    fn is_of_its_kind(&self) -> bool {
        let is_virtual =
            |strike: &Strike| matches!(strike, Strike::Cage(other) if other.is_virtual());
        let has_virtual = self.cage.is_virtual() || self.strikes.iter().any(is_virtual);
        let only_claims = self.strikes.iter().all(|strike| matches!(strike, Strike::Claim(..)));
        has_virtual == (self.kind == OneCageKind::Virtual)
            && match self.kind {
                OneCageKind::LastCell => {
                    self.strikes.is_empty() && self.cage.last_digit().is_some()
                }
                OneCageKind::Combinations | OneCageKind::RequiredDigit => {
                    self.strikes.is_empty() && self.cage.cells.has_several()
                }
                OneCageKind::Claiming => {
                    only_claims && !self.strikes.is_empty() && self.cage.cells.has_several()
                }
                OneCageKind::Clashing => !only_claims && self.cage.cells.has_several(),
                OneCageKind::Virtual => !self.strikes.is_empty() && self.cage.cells.has_several(),
            }
    }

    /// The combinations that no reason strikes out.
    fn left(&self, position: &Position) -> Vec<DigitSet> {
        let mut left = self.cage.live.clone();
        if !self.strikes.is_empty() {
            left.retain(|&digits| {
                let taken = taken_by(&self.cage, digits, position);
                !self.strikes.iter().any(|strike| strike.applies(digits, &taken, position))
            });
        }
        left
    }

    fn gone(&self, position: &Position) -> CandidateSet {
        let outcome = self.cage.outcome(&self.left(position), position);
        match self.kind {
            OneCageKind::LastCell => CandidateSet::EMPTY,
            OneCageKind::Combinations => outcome.inside,
            OneCageKind::RequiredDigit => outcome.outside,
            _ => outcome.all(),
        }
    }

    /// With just the reasons that it takes to remove something that the cage alone does not.
    fn cut_down(mut self, position: &Position) -> Option<Self> {
        let anyway = self.cage.outcome(&self.cage.live, position).all();
        let adds =
            |it: &Self| !it.left(position).is_empty() && !it.gone(position).is_subset(&anyway);
        if self.strikes.is_empty() || !adds(&self) {
            return None;
        }
        for index in (0..self.strikes.len()).rev() {
            let dropped = self.strikes.remove(index);
            if !adds(&self) {
                self.strikes.insert(index, dropped);
            }
        }
        self.is_of_its_kind().then_some(self)
    }
}

/// For the kinds that strike nothing out.
pub fn find_plain(search: &Search, found: &mut Findings, kind: OneCageKind) -> Flow {
    let position = search.position;
    let changed = search
        .cages()
        .iter()
        .filter(|cage| cage.cells.intersects(search.changed.cells) || cage.cells.len() == 1);
    let mut patterns = Vec::from_iter(changed.map(|cage| OneCage::plain(cage.clone(), kind)));
    patterns.retain(OneCage::is_of_its_kind);
    patterns.sort_by_key(|it| (it.cage.live.len(), it.cage.cells.len()));
    for pattern in patterns {
        search.spend(100)?;
        found.add(pattern.full_step(position))?;
    }
    Flow::Continue(())
}

/// For the kinds that do, with these cages taking part.
pub fn find_struck(
    search: &Search,
    found: &mut Findings,
    kind: OneCageKind,
    cages: &[Caged],
) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    for cage in cages.iter().filter(|cage| cage.live.len() > 1) {
        search.spend(100 * cage.live.len() + cages.len())?;
        let mut strikes = claims_on(cage, position);
        if kind != OneCageKind::Claiming {
            strikes.extend(clashes_with(cage, cages, position));
        }
        let pattern = OneCage { cage: cage.clone(), strikes, kind }.cut_down(position);
        steps.extend(pattern.map(|it| it.full_step(position)));
    }
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| found.add(step))
}

/// A claim for each digit that some combination lacks, and that a house confines to the cage.
fn claims_on(cage: &Caged, position: &Position) -> Vec<Strike> {
    let rules = position.rules();
    let is_optional = |digit: Digit| cage.live.iter().any(|digits| !digits.contains(digit));
    let houses: HouseSet = cage.cells.iter().map(|cell| cell.house_set(rules)).collect();
    let claim = |digit| {
        houses.iter().find_map(|it| Strike::of_premise(Premise::Digit(digit, it), cage, position))
    };
    position.digits_in(cage.cells).filter(is_optional).iter().filter_map(claim).collect()
}

/// The first cell or cage that each combination would empty.
fn clashes_with(cage: &Caged, cages: &[Caged], position: &Position) -> Vec<Strike> {
    let mut strikes = Vec::<Strike>::new();
    for &digits in &cage.live {
        let taken = taken_by(cage, digits, position);
        let applies = |strike: &Strike| strike.applies(digits, &taken, position);
        if strikes.iter().any(applies) {
            continue;
        }
        let cells = taken.cells();
        let near =
            cages.iter().filter(|other| other.cells.intersects(cells) && other.cells.has_several());
        strikes.extend(
            cells.iter().map(Strike::Cell).chain(near.cloned().map(Strike::Cage)).find(applies),
        );
    }
    strikes
}

impl Pattern for OneCage {
    fn full_step(&self, position: &Position) -> Step {
        let mut step =
            Step::removing(self.gone(position), []).with_clues([self.cage.citation.clone()]);
        if self.kind == OneCageKind::LastCell {
            step.place.extend(self.cage.last_digit());
        }
        for strike in &self.strikes {
            match strike {
                Strike::Claim(digit, house) => step.premises.push(Premise::Digit(*digit, *house)),
                Strike::Cell(cell) => step.premises.push(Premise::Cell(*cell)),
                Strike::Cage(other) => step.clues.push(other.citation.clone()),
            }
        }
        step
    }

    fn starting_cells(&self, _: &Position) -> Option<CellSet> {
        Some(self.cage.cells)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let name = self.cage.name(position);
        out.headline(name.clone());
        out.scene.label(Role::Pattern, "the cage");
        if self.kind == OneCageKind::LastCell {
            return self.tell_last_cell(name, position, step, out);
        }
        let mut listing = if self.kind == OneCageKind::Combinations {
            Listing::in_full(&self.cage, position, out)
        } else {
            Listing::in_brief(&self.cage, position, Role::Pattern, out)
        };
        for strike in &self.strikes {
            self.tell_strike(strike, &mut listing, position, out);
        }
        out.notation(listing.notation());
        out.gist(|| self.gist(name, &listing, position));
        let mut removals = Removals::of(step);
        listing.conclude(&mut removals, out);
        removals.finish(out);
    }
}

impl OneCage {
    fn tell_last_cell(
        &self,
        name: Text,
        position: &Position,
        step: &Step,
        out: &mut ExplanationBuilder,
    ) {
        let Some(last) = self.cage.last_digit() else { return };
        let Candidate { cell, digit } = last;
        let others = self.cage.citation.cells(position.rules()).without(cell);
        let placed = position.filled_set().digits_in(others);
        let sum = placed.total() + u32::from(digit.value());
        out.scene.shade_cells(others.with(cell), Role::Pattern);
        let (opening, reason) = if others.is_empty() {
            (
                text!("{name} has just one cell.", name = capital(&name)),
                text!("That cell holds the whole sum"),
            )
        } else {
            let card = format!("{sum} − {} = {digit}", placed.total());
            out.scene.card = vec![CardLine { text: card, is_struck: false }];
            let each = joined(placed, " − ");
            (
                text!("{name} has one empty cell left, {cell}.", name = capital(&name), cell),
                text!(
                    "{name} has {placed} already, and {sum} − {each} = {digit}",
                    name = capital(&name),
                    placed = and(placed),
                    sum,
                    each,
                    digit
                ),
            )
        };
        out.claim(Proposition::is(last));
        out.say(opening);
        out.gist(|| {
            text!(
                "The last cell of {name} takes what is left of its sum, which is {digit}.",
                name,
                digit
            )
        });
        out.conclude(step, text!("{reason}, so {cell} is {digit}.", reason, cell, digit));
    }

    fn tell_strike(
        &self,
        strike: &Strike,
        listing: &mut Listing,
        position: &Position,
        out: &mut ExplanationBuilder,
    ) {
        let applies =
            |digits| strike.applies(digits, &taken_by(&self.cage, digits, position), position);
        if !listing.left.iter().any(|&digits| applies(digits)) {
            return;
        }
        out.scene.label(Role::Cause, "strikes a combination out");
        out.scene.label_houses(Role::Cause, "needs the digit");
        let reason = match strike {
            Strike::Claim(digit, house) => {
                let places = position.among(house.cells(position.rules()), *digit);
                out.scene.shade_houses(*house, Role::Cause);
                out.scene.mark(places, Role::Cause);
                out.claim(Proposition::one_of(places));
                text!(
                    "{house} can have its {digit} only in {places}, so these cells need a {digit}. That rules out",
                    house = capital(house),
                    digit,
                    places = or(places.cells())
                )
            }
            Strike::Cell(cell) => {
                out.scene.shade_cells(*cell, Role::Cause);
                out.scene.mark(position.among(*cell, DigitSet::ALL), Role::Cause);
                text!(
                    "{cell} can only be {digits}, and would be left with no digit by",
                    cell,
                    digits = or(position.digits(*cell))
                )
            }
            Strike::Cage(other) => {
                Listing::in_brief(other, position, Role::Cause, out);
                out.scene.shade_cells(self.cage.cells, Role::Pattern);
                text!("None of those would fit if {own} were", own = self.cage.name(position))
            }
        };
        let struck = listing.strike(applies, out);
        let left = any_of(&listing.left);
        let struck =
            if matches!(strike, Strike::Claim(..)) { each_of(&struck) } else { any_of(&struck) };
        out.say(text!("{reason} {struck}. That leaves {left}.", reason, struck, left));
    }

    fn gist(&self, name: Text, listing: &Listing, position: &Position) -> Text {
        let reason = |strike: &Strike| match strike {
            Strike::Claim(digit, house) => text!("take the {digit} of {house}", digit, house),
            Strike::Cell(cell) => text!("leave a digit for {cell}", cell),
            Strike::Cage(other) => {
                text!("leave a combination for {other}", other = other.name(position))
            }
        };
        let must = if self.strikes.is_empty() {
            Text::default()
        } else {
            text!(" must {reasons}, so it", reasons = and(self.strikes.iter().map(reason)))
        };
        let ending = match self.kind {
            OneCageKind::Combinations => "What fits none of these goes.",
            OneCageKind::RequiredDigit => {
                "A digit that it needs goes from the cells that see all its places there."
            }
            _ => {
                "What fits none of these goes, and so does a digit that it needs from the cells around."
            }
        };
        text!(
            "{name}{must} can only be {ways}. {ending}",
            name = capital(name),
            must,
            ways = any_of(&listing.left),
            ending
        )
    }
}
