//! Several cells that see each other, and that thermometers or signs put all on one side of a cell.
//!
//! A step's parts are that cell, and then the others. Its clues lead from them to it.

use super::joint::{Joint, Member};
use super::pieces;
use crate::board::{
    CandidateSet, Cell, CellSet, ClueId, ClueKind, Digit, DigitSet, Fillings, HouseSet, Position,
};
use crate::explain::words::{and, number, packed};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::{Findings, Flow, Search};

pub const ORDERS: &[ClueKind] = &[ClueKind::Thermo, ClueKind::Greater];

/// Which side of the cell the crowd is on.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Below,
    Above,
}

pub struct Crowd {
    cell: Cell,
    crowd: CellSet,
    side: Side,
    /// The crowd has a digit that is at least this far towards the cell.
    nearest: Digit,
    clues: Vec<ClueId>,
}

/// Each open cell that the clues put on this side of the cell, with the clues that lead there.
fn beyond(cell: Cell, side: Side, members: &[Member]) -> Vec<(Cell, Vec<ClueId>)> {
    let mut reached = vec![(cell, Vec::new())];
    let mut next = 0;
    while let Some((from, way)) = reached.get(next).cloned() {
        next += 1;
        for member in members.iter().filter(|it| it.cells.contains(from)) {
            let path = member.clue.path();
            let (before, after) =
                path.split_at(path.iter().position(|&it| it == from).unwrap_or(0));
            let is_before = (side == Side::Below) == (member.clue.kind() == ClueKind::Thermo);
            for &to in if is_before { before } else { after } {
                if member.cells.contains(to) && reached.iter().all(|(known, _)| *known != to) {
                    reached.push((to, [&way[..], &[member.id]].concat()));
                }
            }
        }
    }
    reached.split_off(1)
}

impl Crowd {
    fn new(
        cell: Cell,
        crowd: CellSet,
        side: Side,
        reached: &[(Cell, Vec<ClueId>)],
        position: &Position,
    ) -> Option<Self> {
        let ways = Vec::from_iter(reached.iter().filter(|(it, _)| crowd.contains(*it)));
        let mut clues = Vec::from_iter(ways.iter().flat_map(|(_, way)| way.iter().copied()));
        clues.sort();
        clues.dedup();
        if ways.len() != crowd.len()
            || clues.len() < 2
            || !crowd.all_see_each_other(position.rules())
        {
            return None;
        }
        let sets = Fillings::new(crowd, &position.possible()).digit_sets().iter();
        let nearest = match side {
            Side::Below => sets.filter_map(DigitSet::last).min(),
            Side::Above => sets.filter_map(DigitSet::first).max(),
        }?;
        let pattern = Self { cell, crowd, side, nearest, clues };
        // Otherwise one cell would do, and that is routine.
        crowd.iter().all(|it| !position.digits(it).is_subset(pattern.reaching())).then_some(pattern)
    }

    /// The digits of which the crowd has one.
    fn reaching(&self) -> DigitSet {
        !if self.side == Side::Below {
            DigitSet::below(self.nearest)
        } else {
            DigitSet::above(self.nearest)
        }
    }

    fn gone(&self, position: &Position) -> CandidateSet {
        position.among(self.cell, (!self.reaching()).with(self.nearest))
    }

    pub fn read(position: &Position, step: &Step) -> Recognised {
        let [Part::Cells(cell), Part::Cells(crowd)] = step.parts[..] else { return None };
        let members = Member::cited(step, position)
            .filter(|all| all.iter().all(|it| ORDERS.contains(&it.clue.kind())))?;
        let cell = cell.single()?;
        let on = |side| Self::new(cell, crowd, side, &beyond(cell, side, &members), position);
        let clues = members.iter().map(|it| it.id).collect();
        Some(Box::new(Self { clues, ..on(Side::Below).or_else(|| on(Side::Above))? }))
    }

    fn joint<'a>(&self, position: &'a Position) -> Joint<'a> {
        Joint::of(self.clues.iter().filter_map(|&id| Member::of(id, position)), position)
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let rules = position.rules();
    let members =
        Vec::from_iter(Member::all(position).filter(|it| ORDERS.contains(&it.clue.kind())));
    let mut steps = Vec::new();
    search.spend(1)?;
    for cell in members.iter().map(|it| it.cells).collect::<CellSet>() {
        for side in [Side::Below, Side::Above] {
            let reached = beyond(cell, side, &members);
            let cells: CellSet = reached.iter().map(|(cell, _)| *cell).collect();
            let houses: HouseSet = cells.iter().map(|it| it.house_set(rules)).collect();
            search.spend(members.len() * cells.len())?;
            let crowds =
                houses.iter().map(|house| house.cells(rules) & cells).filter(|it| it.has_several());
            let patterns =
                crowds.filter_map(|crowd| Crowd::new(cell, crowd, side, &reached, position));
            steps.extend(patterns.map(|it| it.full_step(position)).filter(|step| !step.is_idle()));
        }
    }
    found.add_smallest(position, steps)
}

impl Pattern for Crowd {
    fn full_step(&self, position: &Position) -> Step {
        let parts = [Part::Cells(self.cell.into()), Part::Cells(self.crowd)];
        self.joint(position).removing(self.gone(position)).with_parts(parts)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { cell, crowd, nearest, .. } = *self;
        let [side, extreme, bound, relation] = match self.side {
            Side::Below => ["below", "largest", "at least", "larger"],
            Side::Above => ["above", "smallest", "at most", "smaller"],
        };
        let count = number(crowd.len());
        out.headline(text!("{crowd} {side} {cell}", crowd = packed(crowd), side, cell));
        out.gist(|| {
            text!(
                "{cell} is {relation} than {count} different digits, and the {extreme} of \
             those is {bound} {nearest}.",
                cell,
                relation,
                count,
                extreme,
                bound,
                nearest
            )
        });
        out.scene.label(Role::Pattern, "the crowd");
        out.scene.shade_cells(crowd, Role::Pattern);
        out.claim(Proposition::all_see_each_other(crowd));
        out.claim(Proposition::one_of(position.among(crowd, self.reaching())));
        out.say(text!(
            "{crowd} [see] each other, so they take {count} different digits. The \
                 {extreme} of those is {bound} {nearest}.",
            crowd = and(crowd),
            count,
            extreme,
            bound,
            nearest
        ));
        let mut removals = Removals::of(step);
        removals.tell(self.gone(position), out, |_, out| {
            out.scene.label(Role::Cause, "lies beyond them all");
            out.scene.shade_cells(cell, Role::Cause);
            text!(
                "By {clues}, {cell} is {relation} than all of them",
                clues = pieces::named(&self.joint(position).members),
                cell,
                relation
            )
        });
        removals.finish(out);
    }
}
