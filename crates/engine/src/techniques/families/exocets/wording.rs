//! Tells an exocet: one base digit at a time, and then what the targets and mirrors make of it.

use super::shape::{Exocet, full_step, left_by};
use crate::board::{
    CandidateSet, CellSet, Digit, DigitSet, HouseSet, Position, Premise, combinations,
};
use crate::explain::words::{
    action, and, capital, digit_list, houses, joined, number, or, packed, removals,
};
use crate::explain::{ExplanationBuilder, Role, Scene, Text, text};
use crate::proof::{Step, can_be_met};
use crate::techniques::Control;
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::set_logic::smallest_covers;
use crate::techniques::finding::budget::{Budget, QUICK};
use crate::techniques::finding::consequences::MAX_WORK;
use crate::techniques::finding::templates::one_way;

/// A beat that removes these candidates for this reason, if there are any.
pub fn strike(gone: CandidateSet, why: Text, out: &mut ExplanationBuilder) {
    if !gone.is_empty() {
        out.scene.mark(gone, Role::Removed);
        out.say(text!("{why}, which removes {removals}.", why, removals = removals(gone)));
    }
}

impl Exocet {
    pub fn notation(&self) -> Text {
        let [a, b] = self.targets.map(|target| packed(target.cells));
        text!(
            "({digits}){base}, targets {a} and {b}",
            digits = self.digits(),
            base = packed(self.base),
            a,
            b
        )
    }

    pub fn show(&self, position: &Position, scene: &mut Scene) {
        scene.shade_cells(self.base, Role::Pattern);
        scene.shade_cells(self.target_cells(), Role::Target);
        scene.mark(position.among(self.base, self.digits()), Role::Pattern);
        scene.mark(position.among(self.target_cells(), self.digits()), Role::Target);
    }

    /// As far as the fact that the targets hold the base's digits.
    pub fn tell_core(&self, position: &Position, out: &mut ExplanationBuilder) {
        let [a, b] = self.targets.map(|target| packed(target.cells));
        self.show(position, &mut out.scene);
        out.say(text!(
            "The base, {base}, takes two of {digits}. Follow each of those digits to the targets, \
             {a} and {b}.",
            base = and(self.base),
            digits = and(self.digits()),
            a,
            b
        ));
        for target in self.targets {
            if let Some(lock @ Premise::Digit(digit, house)) = target.lock {
                out.scene.mark(lock.options(position.grid()), Role::Cause);
                out.say(text!(
                    "{house} has its {digit} in {cells}, so those two cells have room for just \
                     one base digit.",
                    house = capital(house),
                    digit,
                    cells = or(target.cells)
                ));
            }
        }
        let plain = out.scene.clone();
        for &(digit, counted) in &self.proofs {
            out.scene = Scene { cells: plain.cells.clone(), ..Scene::default() };
            self.tell_digit(position, digit, counted, out);
        }
        out.scene = plain;
        out.say("So both digits of the base are in the targets, one in each.".into());
    }

    fn tell_digit(
        &self,
        position: &Position,
        digit: Digit,
        counted: HouseSet,
        out: &mut ExplanationBuilder,
    ) {
        let left = left_by(position, self.base, digit) & counted.cells();
        let others = left - self.target_cells();
        let targets = left & self.target_cells();
        out.scene.mark(position.among(self.base, digit), Role::AssumedTrue);
        out.scene.shade_houses(counted, Role::Pattern);
        out.scene.mark(position.among(counted.cells() - left, digit), Role::AssumedFalse);
        out.scene.mark(CandidateSet::of(others, digit), Role::Cause);
        out.scene.mark(CandidateSet::of(targets, digit), Role::Target);
        let needy = capital(houses(counted));
        out.say(if counted.has_several() {
            text!(
                "Put {digit} in the base. {needy} each still need one, {count} in all.",
                digit,
                needy,
                count = number(counted.len())
            )
        } else {
            text!("Put {digit} in the base. {needy} still needs one.", digit, needy)
        });
        let is_counted_once = others.iter().all(|cell| !(cell.house_set() & counted).has_several());
        let control = Control::default();
        let covers = smallest_covers(others, counted.len() - 1, &Budget::new(&control, QUICK));
        let cover = if is_counted_once { covers.into_iter().min() } else { None };
        let shortage = match cover {
            Some(cover) if cover.is_empty() => "there is no place for it".into(),
            Some(cover) => {
                out.scene.shade_houses(cover - counted, Role::Cause);
                text!(
                    "its places lie in {cover}, with room for only {count}",
                    cover = houses(cover),
                    count = number(cover.len())
                )
            }
            None => text!("its places [clash] too much for each to have one"),
        };
        out.scene.mark(CandidateSet::of(targets, digit), Role::AssumedTrue);
        let result = if targets.is_empty() {
            text!("No target can help, so {digit} is not in the base", digit)
        } else {
            text!("So {digit} is in {targets}", digit, targets = or(targets))
        };
        out.say(text!("Apart from the targets, {shortage}. {result}.", shortage, result));
    }

    /// The pairs of digits that the base can take, given the step's premises.
    fn possible_pairs(&self, position: &Position, step: &Step) -> Vec<DigitSet> {
        let can_take = |&pair: &DigitSet| {
            let grid = (*position.candidates() - CandidateSet::of(self.base, !pair)).into();
            can_be_met(&step.premises, grid, None, &mut { MAX_WORK }) != Ok(false)
        };
        combinations(self.digits(), 2).filter(can_take).collect()
    }

    /// Shows the mirrors and what else they hold, as far as the step uses them.
    fn tell_mirrors(
        &self,
        position: &Position,
        step: &Step,
        untold: &mut CandidateSet,
        out: &mut ExplanationBuilder,
    ) {
        let core = self.core();
        let digits = self.digits();
        let extras = Vec::from_iter(step.premises.iter().copied().filter(|it| !core.contains(it)));
        let mut shown = CellSet::EMPTY;
        for (index, target) in self.targets.iter().enumerate() {
            let Some(mirror) = self.mirror(position, index) else { continue };
            let uses = |it: &&Premise| it.cells().intersects(mirror);
            if !extras.iter().any(|it| uses(&it)) {
                continue;
            }
            shown |= mirror.iter().map(|cell| cell.box_().cells()).collect();
            out.scene.shade_cells(mirror, Role::Cause);
            out.scene.mark(position.among(mirror, digits), Role::Cause);
            out.say(text!(
                "The digit of {cells} is needed in the other target's box too, and can only go in \
                 its [mirror], {mirror}.",
                cells = and(target.cells),
                mirror = or(mirror)
            ));
            let absent =
                *untold & position.among(target.cells, digits - position.digits_in(mirror));
            strike(
                take(untold, absent),
                text!("That mirror has no {digits}", digits = or(absent.digits())),
                out,
            );
            for &premise in extras.iter().filter(uses) {
                if let Premise::Digit(digit, house) = premise
                    && !digits.contains(digit)
                {
                    out.scene.mark(premise.options(position.grid()), Role::Cause);
                    let places = or(position.places_in(digit, house));
                    out.say(text!(
                        "{house} also needs room for its {digit}, in {places}.",
                        house = capital(house),
                        digit,
                        places
                    ));
                }
            }
            let crowded =
                *untold & CandidateSet::of(mirror, !(position.digits_in(target.cells) & digits));
            strike(
                take(untold, crowded),
                "The mirror has to keep room for the target's digit".into(),
                out,
            );
        }
        let boxes = extras.iter().filter_map(|premise| match *premise {
            Premise::Digit(_, house) if !house.cells().intersects(shown) => Some(house),
            _ => None,
        });
        let boxes = HouseSet::from_iter(boxes);
        if !boxes.is_empty() {
            out.scene.shade_houses(boxes, Role::Cause);
            out.say(text!(
                "The base's digits are also needed in {boxes}, clear of the base and the targets.",
                boxes = houses(boxes)
            ));
            out.scene.houses.clear();
        }
    }
}

/// Takes these out of what is still to be told.
fn take(untold: &mut CandidateSet, these: CandidateSet) -> CandidateSet {
    let taken = *untold & these;
    *untold = *untold - taken;
    taken
}

impl Pattern for Exocet {
    fn full_step(&self, position: &Position) -> Step {
        full_step(position, &[self], &mut { MAX_WORK })
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let digits = self.digits();
        let targets = self.target_cells();
        let untold = &mut step.removed();
        out.headline(text!(
            "{digits} from {base} to {targets}",
            digits = digit_list(digits),
            base = packed(self.base),
            targets = packed(targets)
        ));
        out.notation(self.notation());
        self.tell_core(position, out);
        strike(
            take(untold, self.strangers(position)),
            "That leaves the targets no room for another digit".into(),
            out,
        );
        for &(digit, counted) in &self.proofs {
            let left = left_by(position, self.base, digit);
            let is_stuck = |target| {
                one_way(
                    counted - CellSet::of(target).shared_houses(),
                    (left - targets) - target.peers(),
                )
                .is_none()
            };
            let is_lone = |target| self.targets.iter().any(|it| it.cells == CellSet::of(target));
            let stuck = take(
                untold,
                CandidateSet::of(targets.filter(|it| is_lone(it) && is_stuck(it)), digit),
            );
            let why = text!(
                "With {digit} in the base and in {cells}, {counted} could still not each have one",
                digit,
                cells = or(stuck.cells()),
                counted = houses(counted)
            );
            strike(stuck, why, out);
        }
        self.tell_mirrors(position, step, untold, out);
        let pairs = self.possible_pairs(position, step);
        let absent = digits - pairs.iter().copied().collect();
        strike(
            take(untold, CandidateSet::of(self.base | targets, absent)),
            text!(
                "There is then no way to have {absent} in both the base and a target",
                absent = or(absent)
            ),
            out,
        );
        let known = pairs.iter().fold(digits - absent, |known, &pair| known & pair);
        for digit in known {
            let why = text!(
                "Every pair that the base can still take has {digit}. So that digit is in the \
                 base and in a target, and uses up its counted places",
                digit
            );
            strike(take(untold, CandidateSet::of(CellSet::ALL, digit)), why, out);
        }
        let pairs = joined(pairs.iter().map(|&pair| and(pair)), "; ");
        strike(
            *untold,
            text!(
                "The base can take these pairs: {pairs}. Follow any of them to the targets and \
                 through the counted houses, and these are left no room",
                pairs
            ),
            out,
        );
        out.conclude(
            step,
            text!("Whichever digits the base takes, {action}.", action = action(step)),
        );
    }
}
