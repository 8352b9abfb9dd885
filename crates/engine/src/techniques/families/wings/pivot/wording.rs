//! Tells a wing with a pivot, with a beat for each digit that the pivot can take.

use std::collections::VecDeque;

use super::Wing;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position, Premise, combinations};
use crate::explain::words::{and, clash_reason, digit_list, joined, number, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wings::{conclude, removals};
use crate::techniques::families::wording::{contents, is, one_of_is, sight_gist};

/// How a digit in the pivot puts Z in a wing.
enum Case {
    /// Each of these candidates is the last of its cell once those before it are true. The first
    /// is in the pivot, and the last is Z.
    Forced(Vec<Candidate>),
    /// These wings have too few digits left to do without Z.
    Crowded(CellSet),
}

impl Wing {
    /// The wing that is Z as soon as the pivot takes `digit`.
    fn answer_to(&self, position: &Position, digit: Digit) -> Option<Cell> {
        self.wings.iter().find(|&wing| position.digits(wing) == DigitSet::of(digit).with(self.z))
    }

    fn case(&self, position: &Position, digit: Digit) -> Case {
        if let Some(run) = self.shortest_run(position, digit) {
            return Case::Forced(run);
        }
        let is_crowded = |&pair: &CellSet| {
            !position.digits_in(pair).without(digit).without(self.z).has_several()
        };
        Case::Crowded(combinations(self.wings, 2).find(is_crowded).unwrap_or(self.wings))
    }

    fn shortest_run(&self, position: &Position, digit: Digit) -> Option<Vec<Candidate>> {
        let mut runs = VecDeque::from([vec![self.pivot.with(digit)]]);
        while let Some(run) = runs.pop_front() {
            for wing in self.wings - run.iter().map(|it| it.cell).collect() {
                let taken = run
                    .iter()
                    .filter(|it| it.cell.sees(wing, position.rules()))
                    .map(|it| it.digit)
                    .collect();
                let Some(last) = (position.digits(wing) - taken).single() else { continue };
                let longer = [&run[..], &[wing.with(last)]].concat();
                if last == self.z {
                    return Some(longer);
                }
                runs.push_back(longer);
            }
        }
        None
    }

    /// The places for Z among these cells.
    fn z_in(&self, position: &Position, cells: CellSet) -> Node {
        Node { digit: self.z, cells: cells & position.places(self.z) }
    }
}

impl Pattern for Wing {
    fn full_step(&self, position: &Position) -> Step {
        let cells = [self.pivot].into_iter().chain(self.wings);
        Step::removing(removals(position, self.z, self.holders(position)), cells.map(Premise::Cell))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { pivot, digits, z, .. } = *self;
        out.headline(text!("{digits} with [pivot] {pivot}", digits = digit_list(digits), pivot));
        match chain(position, self) {
            Some(chain) => out.chains([chain]),
            None => out.notation(text!("({digits}){cells}", digits, cells = packed(self.cells()))),
        }
        out.gist(|| gist(position, self));
        introduce(position, self, out);
        let marks = out.scene.candidates.clone();
        // Each case is drawn alone, and the last picture has the links of them all.
        let mut links = Vec::new();
        for digit in position.digits(pivot).without(z) {
            out.scene.mark(pivot.with(digit), Role::AssumedTrue);
            out.suppose(Proposition::is(pivot.with(digit)));
            let outcome = match self.case(position, digit) {
                Case::Forced(run) => follow_run(position, &run, out),
                Case::Crowded(wings) => count_digits(position, self, digit, wings, out),
            };
            out.end_supposition();
            out.say(text!("If {pivot} is {digit}, then {outcome}.", pivot, digit, outcome));
            out.scene.links.retain(|link| !links.contains(link));
            links.append(&mut out.scene.links);
            out.scene.candidates.clone_from(&marks);
        }
        if position.has(pivot.with(z)) {
            let none_else = Proposition::none_of(position.among(pivot, digits.without(z)));
            out.scene.mark(pivot.with(z), Role::AssumedTrue);
            out.claim_if(none_else, Proposition::is(pivot.with(z)));
            out.say(text!("The only other case is that {pivot} is {z} itself.", pivot, z));
        }
        out.scene.links = links;
        conclude(step, self.z_in(position, self.cells()), out);
    }
}

fn introduce(position: &Position, wing: &Wing, out: &mut ExplanationBuilder) {
    let Wing { pivot, wings, digits, .. } = *wing;
    out.scene.label(Role::Cause, "pivot");
    out.scene.shade_cells(pivot, Role::Cause);
    out.scene.mark(position.among(pivot, digits), Role::Cause);
    out.claim(Proposition::one_of(position.among(pivot, digits)));
    out.say(text!(
        "Start at {pivot}, the [pivot]. It must be {digits}.",
        pivot,
        digits = or(position.digits(pivot))
    ));
    out.scene.label(Role::Pattern, "wing");
    out.scene.shade_cells(wings, Role::Pattern);
    out.scene.mark(position.among(wings, digits), Role::Pattern);
    out.claim(Proposition::see(pivot, wings));
    out.claim_with(|| Proposition::each_cell_of(position.among(wings, digits)));
    out.say(text!(
        "It [sees] {count} [wings]: {each}.",
        count = number(wings.len()),
        each = contents(position, wings)
    ));
}

/// Draws and claims a run of forced cells, and gives the clause that tells it.
fn follow_run(position: &Position, run: &[Candidate], out: &mut ExplanationBuilder) -> Text {
    for (index, &forced) in run.iter().enumerate().skip(1) {
        let others = position.digits(forced.cell).without(forced.digit);
        for lost in others.iter().map(|digit| forced.cell.with(digit)) {
            if let Some(&cause) =
                run[..index].iter().find(|it| it.clashes_with(lost, position.rules()))
            {
                out.scene.link(cause, lost, LinkKind::Weak);
            }
            out.scene.mark(lost, Role::AssumedFalse);
            if !others.has_several() {
                out.scene.link(lost, forced, LinkKind::Strong);
            }
        }
        out.scene.mark(forced, Role::AssumedTrue);
        out.claim(Proposition::is(forced));
    }
    let &[supposed, Candidate { cell, digit }] = run else { return run_in_brief(run) };
    let reason = clash_reason(supposed, cell.with(supposed.digit), position.rules());
    text!("{cell} is not, because {reason}. So {cell} is {digit}", cell, reason, digit)
}

/// `r1c7 is 9, so r1c1 is 4`.
fn run_in_brief(run: &[Candidate]) -> Text {
    let said = |&candidate: &Candidate| is(candidate.into());
    match run {
        [_, last] => said(last),
        [_, between @ .., last] => {
            text!(
                "{between}, so {last}",
                between = and(between.iter().map(said)),
                last = said(last)
            )
        }
        _ => Text::default(),
    }
}

/// Draws and claims that these wings need Z once they lose the digit, and gives the clause.
fn count_digits(
    position: &Position,
    wing: &Wing,
    digit: Digit,
    wings: CellSet,
    out: &mut ExplanationBuilder,
) -> Text {
    let left = position.digits_in(wings).without(digit);
    let others = left.without(wing.z);
    let holders = wing.z_in(position, wings);
    for lost in position.among(wings, digit).iter() {
        out.scene.link(wing.pivot.with(digit), lost, LinkKind::Weak);
        out.scene.mark(lost, Role::AssumedFalse);
    }
    out.scene.mark(holders, Role::OneIsTrue);
    out.claim_with(|| Proposition::each_cell_of(position.among(wings, left)));
    for other in others {
        out.claim(Proposition::all_see_each_other(wings & position.places(other)));
    }
    out.claim(Proposition::one_of(holders));
    let result = if holders.cells.is_empty() {
        "this case is impossible".into()
    } else {
        one_of_is(holders)
    };
    let crowding = if wings.len() == 2 {
        text!("They [see] each other, and cannot both be {others}", others = or(others))
    } else {
        text!(
            "{others} can each fill only one of the three, because the places for each [see] one \
             another",
            others = and(others)
        )
    };
    text!(
        "{wings} have only {left} left. {crowding}. So {result}",
        wings = and(wings),
        left = and(left),
        crowding,
        result
    )
}

fn gist(position: &Position, wing: &Wing) -> Text {
    let Wing { pivot, z, .. } = *wing;
    let case = |(digit, index): (Digit, usize)| {
        let outcome = match wing.case(position, digit) {
            Case::Forced(run) => run_in_brief(&run),
            Case::Crowded(wings) => {
                text!("{wings} have too few digits to do without {z}", wings = and(wings), z)
            }
        };
        let subject = if index == 0 { text!("If the [pivot]") } else { text!("if it") };
        text!("{subject} is {digit}, then {outcome}", subject, digit, outcome)
    };
    let cases = position.digits(pivot).without(z).iter().zip(0..).map(case);
    let itself = position.has(pivot.with(z)).then(|| text!("or else it is {z} itself", z));
    text!(
        "{cases}. {ending}",
        cases = joined(cases.chain(itself), "; "),
        ending = sight_gist(z, wing.holders(position))
    )
}

/// The wing as a chain, if it is one.
fn chain(position: &Position, wing: &Wing) -> Option<Text> {
    let pivot = wing.pivot;
    let z = wing.z;
    let answered = |digit| Some((digit, wing.answer_to(position, digit)?));
    let cases: Vec<_> = position.digits(pivot).without(z).iter().filter_map(answered).collect();
    if position.digits(pivot).len() == 2
        && let [(x, a), (y, b)] = &cases[..]
    {
        return Some(text!("({z}={x}){a}-({x}={y}){pivot}-({y}={z}){b}", z, x, a, y, pivot, b));
    }
    cases.iter().find_map(|&(x, cell)| {
        let rest = wing.cells().without(cell);
        if rest.shared_houses(position.rules()).is_empty() {
            return None;
        }
        let others = position.digits_in(rest).without(x).without(z);
        Some(text!(
            "({z}={x}){cell}-({x}={others}{z}){rest}",
            z,
            x,
            cell,
            others,
            rest = packed(rest)
        ))
    })
}
