//! The inferences that a person draws once the targets are known to repeat the base.

use super::grounds::{Home, is_at_home};
use super::setting::{Knowledge, Mirror, Setting, clashing_with_all};
use super::shortage::fall_short;
use crate::board::{CLASSIC, Candidate, CandidateSet, CellSet, Digit, House, HouseSet, Premise};

/// A number stands for one of the exocets.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// The targets lose the digits that were never in the base.
    Strangers(usize),
    /// The base loses the digits that reach no target.
    NotInTargets(usize),
    /// The targets lose the digits that the base has lost.
    NotInBase(usize),
    /// A target loses the digits that its mirror lacks.
    MirrorLacks(Mirror),
    /// With the digit in the base, some houses cannot each have it.
    Short(usize, Digit),
    /// The same, with the digit in one cell of the base or of a target.
    Stuck(usize, Candidate),
    /// One target is left with one base digit, so the other loses it.
    TargetsDiffer(usize),
    /// Only one cell of a mirror can take the target's digit.
    MirrorCell(Mirror),
    /// A mirror is filled by the target's digit and by one that is locked there.
    MirrorLock(Mirror, Premise),
    /// A digit is in every pair that the base can take.
    Certain(usize),
    /// Some houses cannot each have the digit unless the base and a target do.
    Indispensable(usize, Digit),
    /// The digits that the other base takes are not in this one.
    Taken(usize),
    /// The digits that the other base lacks are in this one.
    LeftOver(usize),
    /// A digit that is in a base is in one of these cells, so it goes from all that see them.
    Seen(Digit, Home, CellSet),
    /// A digit that is in a base uses up its cover houses.
    Covered(Digit, Home),
    /// A premise rules out what clashes with all its options, or has none left.
    Need(Premise),
    /// Some base digits have just as many places in a house, which lose all other digits.
    Hidden(House),
    /// The base and the targets lose what is in none of the ways for them to agree.
    Agreement(usize),
}

impl Setting<'_> {
    /// Every rule that could come to apply, the plainest first.
    pub fn rules(&self) -> Vec<Rule> {
        let each = || 0..self.exocets.len();
        let digits = self.digits();
        let mut rules = Vec::new();
        for rule in [Rule::Strangers, Rule::NotInTargets, Rule::NotInBase] {
            rules.extend(each().map(rule));
        }
        rules.extend(self.mirrors.iter().copied().map(Rule::MirrorLacks));
        for (index, exocet) in self.exocets.iter().enumerate() {
            let own = self.position.among(exocet.base | exocet.target_cells(), digits);
            rules.extend(digits.iter().map(|digit| Rule::Short(index, digit)));
            rules.extend(own.iter().map(|at| Rule::Stuck(index, at)));
            rules.push(Rule::TargetsDiffer(index));
        }
        for &mirror in &self.mirrors {
            rules.push(Rule::MirrorCell(mirror));
            let is_near = |it: &&Premise| {
                matches!(it, Premise::Digit(..)) && mirror.cells.is_subset(it.cells(&CLASSIC))
            };
            rules.extend(
                self.premises.iter().filter(is_near).map(|&it| Rule::MirrorLock(mirror, it)),
            );
        }
        if self.are_apart {
            for digit in digits {
                let [first, second] = [0, 1].map(|index| self.holders(index));
                let unions = first.into_iter().flat_map(|own| second.map(|other| own | other));
                rules.extend(unions.map(|cells| Rule::Seen(digit, Home::Either, cells)));
                rules.push(Rule::Covered(digit, Home::Either));
            }
            rules.extend(each().flat_map(|index| [Rule::Taken(index), Rule::LeftOver(index)]));
        }
        rules.extend(each().map(Rule::Certain));
        for (index, digit) in each().flat_map(|index| digits.iter().map(move |it| (index, it))) {
            rules.push(Rule::Indispensable(index, digit));
            rules.extend(
                self.holders(index).map(|cells| Rule::Seen(digit, Home::One(index), cells)),
            );
            rules.push(Rule::Covered(digit, Home::One(index)));
        }
        rules.extend(self.premises.iter().copied().map(Rule::Need));
        let needy: HouseSet = digits.iter().map(|it| self.needy(it, CellSet::EMPTY)).collect();
        rules.extend(needy.iter().map(Rule::Hidden));
        rules.extend(each().map(Rule::Agreement));
        rules
    }

    /// What is known after the rule, or nothing if it finds a contradiction.
    pub fn apply(&self, rule: Rule, known: &Knowledge) -> Option<Knowledge> {
        let mut after = known.without(self.ruled_out(rule, known)?);
        match rule {
            Rule::Certain(index) => {
                let pairs = self.pairs(index, known).into_iter();
                after.in_base[index] |= pairs.reduce(|all, pair| all & pair)?;
            }
            Rule::Indispensable(index, digit) => {
                let (needy, places) = self.left_without(index, digit, known);
                if fall_short(needy, places) {
                    after.in_base[index].insert(digit);
                }
            }
            Rule::LeftOver(index) => {
                after.in_base[index] |=
                    self.digits() - known.live.digits_in(self.exocets[1 - index].base);
            }
            _ => {}
        }
        Some(after)
    }

    fn ruled_out(&self, rule: Rule, known: &Knowledge) -> Option<CandidateSet> {
        let digits = self.digits();
        let live = known.live;
        let only_if =
            |holds: bool, gone: CandidateSet| if holds { gone } else { CandidateSet::EMPTY };
        Some(match rule {
            Rule::Strangers(index) => self.exocets[index].strangers(self.position),
            Rule::NotInTargets(index) => {
                let exocet = &self.exocets[index];
                let is_lost = |digit| !exocet.reached(self.position, digit).intersects(live[digit]);
                CandidateSet::of(exocet.base, digits.filter(is_lost))
            }
            Rule::NotInBase(index) => {
                let exocet = &self.exocets[index];
                CandidateSet::of(exocet.target_cells(), digits - live.digits_in(exocet.base))
            }
            Rule::MirrorLacks(mirror) => {
                CandidateSet::of(mirror.target, digits - live.digits_in(mirror.cells))
            }
            Rule::Short(index, digit) => {
                let base = self.exocets[index].base;
                let own = known.among(base, digit);
                only_if(
                    !own.is_empty()
                        && fall_short(self.needy(digit, base), known.left_by(base, digit)),
                    own,
                )
            }
            Rule::Stuck(index, at) => {
                let is_stuck = || {
                    let (needy, places) = self.left_with(index, at, known);
                    fall_short(needy, places)
                };
                only_if(live.contains(at) && is_stuck(), at.into())
            }
            Rule::TargetsDiffer(index) => {
                self.settled_target(index, known).map_or(CandidateSet::EMPTY, |own| {
                    CandidateSet::of(self.exocets[index].target_cells() - own.cells(), own.digits())
                })
            }
            Rule::MirrorCell(mirror) => {
                let own = live.at(mirror.target) & digits;
                let room = known.among(mirror.cells, own).cells();
                only_if(room.len() == 1, CandidateSet::of(room, !own))
            }
            Rule::MirrorLock(mirror, lock) => {
                let locked = self.position.options(lock) & live;
                let own = live.at(mirror.target) & digits;
                let is_locked = locked.cells() == mirror.cells && !locked.digits().intersects(own);
                only_if(is_locked, CandidateSet::of(mirror.cells, !(own | locked.digits())))
            }
            Rule::Certain(_) | Rule::Indispensable(..) | Rule::LeftOver(_) => CandidateSet::EMPTY,
            Rule::Taken(index) => {
                CandidateSet::of(self.exocets[index].base, known.in_base[1 - index])
            }
            Rule::Seen(digit, home, cells) => only_if(
                is_at_home(digit, home, known),
                clashing_with_all(known.among(cells, digit)),
            ),
            Rule::Covered(digit, home) => {
                self.best_cover(digit, home, known).map_or(CandidateSet::EMPTY, |cover| {
                    CandidateSet::of(
                        cover.cells(&CLASSIC) - self.other_places(digit, home, known),
                        digit,
                    )
                })
            }
            Rule::Need(premise) => {
                let options = self.position.options(premise) & live;
                return (!options.is_empty()).then(|| clashing_with_all(options));
            }
            Rule::Hidden(house) => {
                self.hidden_subset(house, known).map_or(CandidateSet::EMPTY, |places| {
                    CandidateSet::of(places.cells(), !places.digits())
                })
            }
            Rule::Agreement(index) => {
                let exocet = &self.exocets[index];
                let used =
                    self.fillings(index, known).into_iter().reduce(|all, more| all | more)?;
                CandidateSet::of(exocet.base | exocet.target_cells(), digits) - used
            }
        })
    }
}
