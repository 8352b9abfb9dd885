//! "Where can it go?": a hidden single whose other places the clues rule out.
//!
//! A step's one premise is the digit in its house. Its clues each bar some of the other places.

use super::joint::{Joint, Member};
use super::pieces::is_cage;
use super::reasons::reasons;
use crate::board::{Candidate, CandidateSet, ClueId, Digit, House, Position, Possible, Premise};
use crate::explain::words::{capital, or};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::{Findings, Flow, Search};

const MOST_CLUES: usize = 4;

pub struct OnlyPlace {
    placed: Candidate,
    house: House,
    clues: Vec<ClueId>,
}

/// What the clue rules out for a reason that needs no other before it.
fn barred(member: Member, possible: &Possible, position: &Position) -> CandidateSet {
    reasons(member, possible, position.rules())
        .iter()
        .fold(CandidateSet::EMPTY, |all, it| all | it.gone)
}

impl OnlyPlace {
    /// With those of the clues that bar a place which none before them does.
    fn new(digit: Digit, house: House, members: &[Member], position: &Position) -> Option<Self> {
        let possible = position.possible();
        let mut places = position.places_in(digit, house);
        let mut clues = Vec::new();
        for &member in members {
            let own = if member.cells.intersects(places) {
                barred(member, &possible, position)[digit] & places
            } else {
                continue;
            };
            clues.extend((!own.is_empty()).then_some(member.id));
            places -= own;
        }
        let placed = places.single()?.with(digit);
        (1..=MOST_CLUES).contains(&clues.len()).then_some(Self { placed, house, clues })
    }

    pub fn read(position: &Position, step: &Step) -> Recognised {
        let [Premise::Digit(digit, house)] = step.premises[..] else { return None };
        let members = Member::cited(step, position).filter(|all| !all.iter().any(is_cage))?;
        Some(Box::new(Self::new(digit, house, &members, position)?))
    }
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let possible = position.possible();
    let mut members = Vec::new();
    let mut left = *position.candidates();
    search.spend(1)?;
    for member in Member::all(position).filter(|it| !is_cage(it)) {
        let mut narrowed = possible;
        search.spend(10 * member.cells.len())?;
        if member.condition.narrow(&mut narrowed).is_ok() && narrowed != possible {
            left = left - (possible.among(member.cells) - narrowed.among(member.cells));
            members.push(member);
        }
    }
    let mut placed = CandidateSet::EMPTY;
    for house in position.rules().boxes_first() {
        for digit in (*position.candidates() - left).digits() {
            let only = (left[digit] & house.cells(position.rules())).single();
            if only.is_some_and(|cell| !placed.contains(cell.with(digit)))
                && position.places_in(digit, house).has_several()
                && let Some(pattern) = OnlyPlace::new(digit, house, &members, position)
            {
                placed.insert(pattern.placed);
                found.add(pattern.full_step(position))?;
            }
        }
    }
    Flow::Continue(())
}

impl Pattern for OnlyPlace {
    fn full_step(&self, position: &Position) -> Step {
        let members = self.clues.iter().filter_map(|&id| Member::of(id, position));
        let joint = Joint::of(members, position)
            .with_facts([Premise::Digit(self.placed.digit, self.house)]);
        Step { place: vec![self.placed], ..joint.removing(CandidateSet::EMPTY) }
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { placed: Candidate { cell, digit }, house, .. } = *self;
        let possible = position.possible();
        let mut places = CandidateSet::of(position.places_in(digit, house), digit);
        out.headline(text!("{digit} in {house}", digit, house));
        out.gist(|| {
            text!(
                "The clues bar every place for the {digit} of {house} but {cell}.",
                digit,
                house,
                cell
            )
        });
        out.scene.shade_houses(house, Role::Pattern);
        out.scene.mark(places, Role::Pattern);
        out.claim(Proposition::one_of(places));
        out.say(text!(
            "Where can {house} have its {digit}? The [candidates] allow {places}.",
            house,
            digit,
            places = or(places.cells())
        ));
        out.scene.label(Role::Cause, "a clue that bars it");
        for member in self.clues.iter().filter_map(|&id| Member::of(id, position)) {
            for reason in reasons(member, &possible, position.rules()) {
                let gone = reason.gone & places;
                if gone.is_empty() {
                    continue;
                }
                places = places - gone;
                out.scene.shade_cells(member.clue.cells(), Role::Cause);
                out.scene.mark(gone, Role::AssumedFalse);
                for claim in reason.claims.into_iter().chain([Proposition::none_of(gone)]) {
                    out.claim(claim);
                }
                out.say(text!(
                    "{words}, so the {digit} is not in {cells}.",
                    words = capital(reason.words),
                    digit,
                    cells = or(gone.cells())
                ));
            }
        }
        out.conclude(step, text!("That leaves only {cell}, so it is {digit}.", cell, digit));
    }
}
