//! The routine removals of one clue, folded into one step.
//!
//! A step cites its clue, and nothing else. Signs and missing marks around one cell go together,
//! and so do all odd and even cells.

use super::joint::{Joint, Member};
use super::pieces::{self, is_unmarked};
use super::reasons::{Reason, reasons};
use super::trial::tell_unfitting;
use crate::board::{CandidateSet, CellSet, Clue, ClueId, ClueKind, DigitSet, Position, Possible};
use crate::explain::words::{and, capital, packed, removals};
use crate::explain::{ExplanationBuilder, Role, Text, text, whereabouts};
use crate::proof::Step;
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::{Findings, Flow, Search};

/// A reason that takes digits from more cells than this may say so in brief.
const MOST_CELLS_LISTED: usize = 2;

pub struct Tidying(Vec<ClueId>);

fn is_parity(member: &Member) -> bool {
    matches!(member.clue.kind(), ClueKind::Odd | ClueKind::Even)
}

fn goes_by_cell(member: &Member) -> bool {
    is_unmarked(member) || member.clue.kind() == ClueKind::Greater
}

/// What no filling of the clue has.
pub fn unused(member: Member, position: &Position, possible: &Possible) -> CandidateSet {
    Joint::of([member], position).unused(possible).unwrap_or_default()
}

pub fn find(search: &Search, found: &mut Findings, kinds: &[ClueKind]) -> Flow {
    let position = search.position;
    let possible = position.possible();
    let is_wanted = |it: &Member| {
        kinds.contains(&it.clue.kind()) && it.clue.cells().intersects(search.changed.cells)
    };
    let mut losses = Vec::new();
    search.spend(1)?;
    for member in Member::all(position).filter(is_wanted) {
        let joint = Joint::of([member], position);
        losses.extend(
            joint.unused(&possible).filter(|gone| !gone.is_empty()).map(|gone| (member, gone)),
        );
        search.spend(joint.take_work())?;
    }
    let step_of = |losses: &[(Member, CandidateSet)]| {
        let gone = losses.iter().fold(CandidateSet::EMPTY, |all, (_, gone)| all | *gone);
        Joint::of(losses.iter().map(|(member, _)| *member), position).removing(gone)
    };
    let mut steps = match losses.first() {
        Some((first, _)) if is_parity(first) => vec![step_of(&losses)],
        Some((first, _)) if goes_by_cell(first) => {
            let around = |centre| {
                let own = losses.iter().filter(|(member, _)| member.clue.cells().contains(centre));
                let outward = own.map(|&(member, gone)| {
                    (member, gone - CandidateSet::of(centre, DigitSet::ALL))
                });
                Vec::from_iter(outward.filter(|(_, gone)| !gone.is_empty()))
            };
            position
                .rules()
                .cells()
                .iter()
                .map(around)
                .filter(|it| !it.is_empty())
                .map(|it| step_of(&it))
                .collect()
        }
        _ => Vec::from_iter(losses.chunks(1).map(step_of)),
    };
    steps.sort_by_key(|step| std::cmp::Reverse(step.remove.len()));
    steps.into_iter().try_for_each(|step| found.add(step))
}

impl Tidying {
    pub fn read(position: &Position, step: &Step, kinds: &[ClueKind]) -> Recognised {
        let members = Member::cited(step, position)?;
        let shared = members.iter().fold(CellSet::ALL, |all, it| all & it.clue.cells());
        let go_together = members.len() == 1
            || members.iter().all(is_parity)
            || members.iter().all(goes_by_cell) && !shared.is_empty();
        let fits = go_together && members.iter().all(|it| kinds.contains(&it.clue.kind()));
        fits.then(|| Box::new(Self(members.iter().map(|it| it.id).collect())) as _)
    }

    fn members<'a>(&self, position: &'a Position) -> Vec<Member<'a>> {
        self.0.iter().filter_map(|&id| Member::of(id, position)).collect()
    }
}

impl Pattern for Tidying {
    fn full_step(&self, position: &Position) -> Step {
        let possible = position.possible();
        let members = self.members(position);
        let gone = members
            .iter()
            .fold(CandidateSet::EMPTY, |all, &it| all | unused(it, position, &possible));
        Joint::of(members, position).removing(gone)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let members = self.members(position);
        let cells: CellSet = members.iter().map(|it| it.clue.cells()).collect();
        let mut statements = Vec::from_iter(
            members.iter().map(|it| it.clue.statement(position.rules().size().highest())),
        );
        statements.sort();
        statements.dedup();
        let rule = statements.join(" ");
        let subject = match members[..] {
            [only] if only.clue.total().is_some() || only.clue.kind() == ClueKind::Sandwich => {
                Text::of(only.clue)
            }
            [only] => whereabouts(only.clue),
            _ => packed(cells),
        };
        out.headline(subject);
        out.gist(|| text!("{rule} A digit that cannot keep to that goes.", rule));
        out.scene.label(Role::Pattern, "the clue");
        out.scene.shade_cells(cells, Role::Pattern);
        let place = if members.len() == 1 { pieces::named(&members) } else { and(cells) };
        out.say(text!("Look at {place}. {rule}", place, rule));
        let mut untold = Removals::of(step);
        if members.len() > 1 && members.iter().all(is_parity) {
            tell_parities(&members, position, &mut untold, out);
        }
        for member in members {
            tell_clue(member, position, &mut untold, out);
        }
        untold.finish(out);
    }
}

fn tell_parities(
    members: &[Member],
    position: &Position,
    untold: &mut Removals,
    out: &mut ExplanationBuilder,
) {
    for (kind, wrong, word) in
        [(ClueKind::Odd, !DigitSet::ODD, "even"), (ClueKind::Even, DigitSet::ODD, "odd")]
    {
        let mut own = members.iter().map(|it| it.clue).filter(|clue| clue.kind() == kind);
        let cells: CellSet = own.clone().map(Clue::cells).collect();
        let Some(first) = own.next() else { continue };
        let clues = if cells.has_several() {
            text!("the {name}s at {cells}", name = first.name(), cells = and(cells))
        } else {
            Text::of(first)
        };
        untold.tell_whole(position.among(cells, wrong), out, |_, _| {
            text!("Remove the {word} digits from {clues}.", word, clues)
        });
    }
}

/// Gives reasons for as long as there are any, and then tries what is left.
fn tell_clue(
    member: Member,
    position: &Position,
    untold: &mut Removals,
    out: &mut ExplanationBuilder,
) {
    let mut known = position.possible();
    let gone = unused(member, position, &known);
    while gone.intersects(&untold.untold()) {
        let mut all = reasons(member, &known, position.rules()).into_iter();
        let Some(reason) = all.find(|it| it.gone.intersects(&untold.untold())) else { break };
        known = known.without(reason.gone & untold.untold());
        tell_reason(reason, untold, out);
    }
    tell_unfitting(&Joint::of([member], position), gone, &known, untold, out);
}

fn tell_reason(reason: Reason, untold: &mut Removals, out: &mut ExplanationBuilder) {
    untold.tell_whole(reason.gone, out, |gone, out| {
        for claim in reason.claims {
            out.claim(claim);
        }
        let is_long = gone == reason.gone && gone.cells().len() > MOST_CELLS_LISTED;
        let brief = if is_long { reason.in_brief } else { None };
        let gone = brief.map_or_else(|| removals(gone), Into::into);
        text!("{words}, so remove {gone}.", words = capital(reason.words), gone)
    });
}
