//! Tells what the templates of a digit agree on.

use super::{Agreement, step, taken_from};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, HouseSet, Position, Premise};
use crate::explain::words::{action, and, capital, counted, houses, plural};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::finding::templates;

impl Pattern for Agreement {
    fn full_step(&self, position: &Position) -> Step {
        step(position, self.digit, self.consensus, &self.claims)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { digit, ref claims, sample, .. } = *self;
        let places = position.among(CellSet::ALL, digit);
        let mut left = templates::all(position, digit);
        tell_idea(position, digit, out);
        out.scene.label(Role::Set(0), "one template");
        out.scene.mark(CandidateSet::of(sample, digit), Role::Set(0));
        out.claim_with(|| follows_one_of(position, digit, &left));
        out.say(text!(
            "One template uses {sample}. Trying every choice gives {templates} in all.",
            sample = and(sample),
            templates = counted(left.len(), "template")
        ));
        out.scene.mark(places, Role::Pattern);
        if claims.is_empty() {
            out.scene.label_houses(Role::Pattern, "enough to show it");
            out.scene.shade_houses(cited_houses(step), Role::Pattern);
        } else {
            tell_needed_cells(position, claims, out);
            let taken = taken_from(digit, claims);
            left.retain(|template| !template.intersects(taken));
            out.claim_with(|| follows_one_of(position, digit, &left));
            out.say(text!(
                "A template of {digit} cannot use a cell that another digit needs. That leaves \
                 {templates}.",
                digit,
                templates = counted(left.len(), "template")
            ));
        }
        let count = left.len();
        out.headline(text!(
            "{digit} in {templates}",
            digit,
            templates = counted(count, "template")
        ));
        out.gist(|| self.gist(step, count));
        out.conclude(step, ending(step, count));
    }
}

impl Agreement {
    fn gist(&self, step: &Step, count: usize) -> Text {
        let ways = text!(
            "There {are} just {ways} to place the remaining {digit}s, with one in each row, column \
             and box",
            are = plural(count, "is", "are"),
            ways = counted(count, "way"),
            digit = self.digit
        );
        let agreed = match (step.place.is_empty(), step.remove.is_empty()) {
            (true, _) => "No such way uses what is removed",
            (false, true) => "Every such way uses what is placed",
            (false, false) => "Every such way uses what is placed, and none uses what is removed",
        };
        if !self.claims.is_empty() {
            return text!(
                "{ways}, that {keep} off the cells which other digits need. {agreed}.",
                ways,
                keep = plural(count, "keeps", "keep"),
                agreed
            );
        }
        text!(
            "{ways}. {agreed}. To check it, try out the places in the tinted houses.",
            ways,
            agreed
        )
    }
}

fn cited_houses(step: &Step) -> HouseSet {
    let house = |premise: &Premise| match *premise {
        Premise::Digit(_, house) => Some(house),
        Premise::Cell(_) => None,
    };
    step.premises.iter().filter_map(house).collect()
}

/// That the digit keeps to the cells of one of these templates.
fn follows_one_of(position: &Position, digit: Digit, templates: &[CellSet]) -> Proposition {
    let keeps_to = |&template: &CellSet| Proposition::none_of(position.among(!template, digit));
    Proposition::any_of(templates.iter().map(keeps_to))
}

fn tell_idea(position: &Position, digit: Digit, out: &mut ExplanationBuilder) {
    let rows = templates::houses_in_need(position, digit);
    out.scene.label(Role::Pattern, "place for the digit");
    out.scene.mark(position.among(CellSet::ALL, digit), Role::Pattern);
    for row in rows {
        out.claim(Proposition::one_of(position.among(row.cells(position.rules()), digit)));
    }
    out.say(text!(
        "{rows} still {need} {digit}. A [template] is one complete way to choose among its places, \
         so that each row, column and box has exactly one {digit}.",
        rows = capital(houses(rows)),
        need = plural(rows.len(), "needs its", "need their"),
        digit
    ));
}

/// A beat for each run of cells that one digit needs.
fn tell_needed_cells(position: &Position, needed: &[Candidate], out: &mut ExplanationBuilder) {
    out.scene.label(Role::Cause, "every template of this digit uses it");
    for (index, run) in needed.chunk_by(|a, b| a.digit == b.digit).enumerate() {
        let digit = run[0].digit;
        let cells: CellSet = run.iter().map(|it| it.cell).collect();
        out.scene.shade_cells(cells, Role::Cause);
        out.scene.mark(CandidateSet::of(cells, digit), Role::Cause);
        out.claim_with(|| Proposition::each_cell_of(CandidateSet::of(cells, digit)));
        out.say(text!(
            "Every template of {digit} in {rows}{proviso} uses {cells}, so no other digit can go \
             there.",
            digit,
            rows = houses(templates::houses_in_need(position, digit)),
            proviso = if index == 0 { "" } else { " that avoids the cells of other digits" },
            cells = and(cells)
        ));
    }
}

fn ending(step: &Step, count: usize) -> Text {
    let action = action(step);
    if count == 1 {
        return text!("The solution follows this template, so {action}.", action);
    }
    let rule = match (step.place.is_empty(), step.remove.is_empty()) {
        (true, _) => "A place that none of them uses is false",
        (false, true) => "A place that they all use is true",
        (false, false) => "A place that they all use is true, and one that none uses is false",
    };
    text!("The solution follows one of these templates. {rule}, so {action}.", rule, action)
}
