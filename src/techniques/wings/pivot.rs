//! Wings with a pivot: n cells with n digits, of which all but one can be used only once.
//!
//! A step's premises are its cells, the pivot first. It has no parts.

use std::ops::RangeInclusive;

use super::{conclude, removals};
use crate::board::{Cell, CellSet, Digit, DigitSet, Position, Premise, combinations};
use crate::explain::words::{and, clash_reason, joined, number, or, packed};
use crate::explain::{Film, LinkKind, Role, Scene};
use crate::proof::Step;
use crate::techniques::{Findings, Flow, Search};

struct Wing {
    pivot: Cell,
    wings: CellSet,
    digits: DigitSet,
    /// The digit that one of the cells must hold.
    z: Digit,
}

impl Wing {
    fn new(position: &Position, pivot: Cell, wings: CellSet) -> Option<Self> {
        let cells = wings.with(pivot);
        let digits = position.digits_in(cells);
        let can_repeat = |digit| {
            let holders = cells & position.places(digit);
            holders.iter().any(|cell| !holders.without(cell).is_subset(cell.peers()))
        };
        let fits = digits.len() == cells.len() && wings.is_subset(pivot.peers());
        Some(Self { pivot, wings, digits, z: digits.filter(|it| fits && can_repeat(it)).single()? })
    }

    fn cells(&self) -> CellSet {
        self.wings.with(self.pivot)
    }

    fn holders(&self, position: &Position) -> CellSet {
        self.cells() & position.places(self.z)
    }

    /// Whether fewer of the cells would run out of digits without Z.
    fn is_padded(&self, position: &Position) -> bool {
        let mut fewer = (1..self.cells().len()).flat_map(|size| combinations(self.cells(), size));
        fewer.any(|cells| position.digits_in(cells).without(self.z).len() < cells.len())
    }

    /// Of the cells that see all the others, the one with the fewest cases stands as the pivot.
    fn has_best_pivot(&self, position: &Position) -> bool {
        let cells = self.cells();
        let hinges = cells.filter(|cell| cells.without(cell).is_subset(cell.peers()));
        hinges.iter().min_by_key(|&cell| position.digits(cell).len()) == Some(self.pivot)
    }

    /// The wing that is Z as soon as the pivot takes `digit`.
    fn answer_to(&self, position: &Position, digit: Digit) -> Option<Cell> {
        self.wings.iter().find(|&wing| position.digits(wing) == DigitSet::of(digit).with(self.z))
    }
}

pub fn find(
    search: &Search,
    found: &mut Findings,
    size: usize,
    pivot_sizes: RangeInclusive<usize>,
) -> Flow {
    let position = search.position;
    let small = position.open().filter(|cell| (2..=size).contains(&position.digits(cell).len()));
    for pivot in small.filter(|cell| pivot_sizes.contains(&position.digits(cell).len())) {
        let own = position.digits(pivot);
        let few_enough = |wings: CellSet| (own | position.digits_in(wings)).len() <= size;
        let pool = (small & pivot.peers()).filter(|cell| few_enough(cell.into()));
        let mut scanner = combinations(pool, size - 1);
        while let Some(wings) = scanner.next_viable(few_enough) {
            let Some(wing) = Wing::new(position, pivot, wings) else { continue };
            let gone = removals(position, wing.z, wing.holders(position));
            if search.wants(!gone.is_empty())
                && !wing.holders(position).common_peers().is_empty()
                && wing.has_best_pivot(position)
                && !wing.is_padded(position)
            {
                found.add(Step::removing(
                    gone,
                    [pivot].into_iter().chain(wings).map(Premise::Cell),
                ))?;
            }
        }
    }
    Flow::Continue(())
}

pub fn explain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let &Premise::Cell(pivot) = step.premises.first()? else { return None };
    let wing = Wing::new(position, pivot, step.premise_cells().without(pivot))?;
    if wing.wings.len() > 3 || wing.is_padded(position) {
        return None;
    }
    let Wing { wings, digits, z, .. } = wing;
    film.headline(format!("{} with pivot {pivot}", joined(digits, ",")));
    film.notation(notation(position, &wing));
    film.scene.shade_cells(pivot, Role::Cause);
    film.scene.mark(position.among(pivot, digits), Role::Cause);
    film.say(format!("Start at {pivot}, the pivot. It must be {}.", or(position.digits(pivot))));
    film.scene.shade_cells(wings, Role::Pattern);
    film.scene.mark(position.among(wings, digits), Role::Pattern);
    let can_be = |cell: Cell| format!("{cell} is {}", or(position.digits(cell)));
    let each = joined(wings.iter().map(can_be), "; ");
    film.say(format!("It sees {} wings: {each}.", number(wings.len())));
    let mut plain = film.scene.clone();
    for digit in position.digits(pivot).without(z) {
        tell_case(position, &wing, digit, film);
        plain.links.append(&mut film.scene.links);
        film.scene = Scene { links: Vec::new(), ..plain.clone() };
    }
    if position.has(pivot.with(z)) {
        film.scene.mark(pivot.with(z), Role::AssumedTrue);
        film.say(format!("The only other case is that {pivot} is {z} itself."));
    }
    film.scene = plain;
    film.scene.mark(position.among(wing.cells(), digits), Role::Cause);
    film.scene.mark(position.among(wing.cells(), z), Role::Pattern);
    conclude(position, step, film, z, wing.holders(position))
}

fn tell_case(position: &Position, wing: &Wing, digit: Digit, film: &mut Film) {
    let (supposed, z) = (wing.pivot.with(digit), wing.z);
    let answer = wing.answer_to(position, digit);
    let hit = answer.map_or(wing.wings & position.places(digit), CellSet::of);
    film.scene.mark(supposed, Role::AssumedTrue);
    for cell in hit {
        film.scene.mark(cell.with(digit), Role::AssumedFalse);
        film.scene.link(supposed, cell.with(digit), LinkKind::Weak);
    }
    let outcome = match answer {
        Some(cell) => {
            film.scene.mark(cell.with(z), Role::AssumedTrue);
            film.scene.link(cell.with(digit), cell.with(z), LinkKind::Strong);
            let reason = clash_reason(supposed, cell.with(digit));
            format!("{cell} is not, because {reason}. So {cell} is {z}")
        }
        None => format!(
            "no wing is. {} can each fill only one wing, because any two wings that share one of \
             them see each other. So the third wing is {z}",
            and(wing.digits.without(digit).without(z))
        ),
    };
    film.say(format!("If {} is {digit}, then {outcome}.", wing.pivot));
}

/// A chain where there is one, and otherwise the set of cells.
fn notation(position: &Position, wing: &Wing) -> String {
    let (pivot, z) = (wing.pivot, wing.z);
    let answered = |digit| Some((digit, wing.answer_to(position, digit)?));
    let cases: Vec<_> = position.digits(pivot).without(z).iter().filter_map(answered).collect();
    if let ([(x, a), (y, b)], 2) = (&cases[..], position.digits(pivot).len()) {
        return format!("({z}={x}){a}-({x}={y}){pivot}-({y}={z}){b}");
    }
    let as_two_sets = cases.iter().find_map(|&(x, cell)| {
        let rest = wing.cells().without(cell);
        rest.shared_houses().first()?;
        let others = position.digits_in(rest).without(x).without(z);
        Some(format!("({z}={x}){cell}-({x}={others}{z}){}", packed(rest)))
    });
    as_two_sets.unwrap_or_else(|| format!("({}){}", wing.digits, packed(wing.cells())))
}
