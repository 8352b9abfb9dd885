//! Tells a stored argument: one branch at a time, and an inference per beat.

use super::branch::{Branch, Loss};
use super::kraken;
use super::overview::Overview;
use super::pattern::{Case, Disproof, ForcingArgument, Form, Inference};
use super::phrases::{lack, statement};
use crate::board::{Candidate, CandidateSet, CellSet, Citation, Clue, Position, Premise};
use crate::explain::sums::{name_of, state_citation};
use crate::explain::words::{
    action, and, capital, clash_reason, counted, joined, number, or, placements,
};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Effect, Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;

impl Pattern for ForcingArgument {
    fn full_step(&self, _: &Position) -> Step {
        self.step()
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let mut teller = Teller::new(position, &self.clues, out);
        teller.state_sums((0..=u8::MAX).take(self.clues.len()));
        let verdict = match &self.form {
            Form::Contradiction(refutation) => {
                teller.contradiction(self.result.opposite(), refutation, self.inner_proofs)
            }
            Form::Options(premise, cases) => {
                teller.outline_options(*premise);
                teller.cases(cases, self.result)
            }
            Form::Either(first, cases) => {
                teller.outline_either(*first);
                teller.cases(cases, self.result)
            }
        };
        let (scene, is_skeleton) = teller.overview.picture();
        let caveat =
            if is_skeleton { " The picture shows only the most direct way there." } else { "" };
        out.scene = scene;
        if self.clues.is_empty() {
            out.chains(kraken::branches(position, self));
        }
        out.gist(|| text!("{gist}{caveat}", gist = self.gist(position), caveat));
        out.conclude(
            step,
            text!("{verdict}, so {action}.{caveat}", verdict, action = action(step), caveat),
        );
    }

    fn starting_cells(&self, position: &Position) -> Option<CellSet> {
        Some(match self.form {
            Form::Contradiction(_) => self.result.candidate().cell.into(),
            Form::Options(premise, _) => premise.cells(position.rules()),
            Form::Either(first, _) => first.candidate().cell.into(),
        })
    }
}

impl ForcingArgument {
    fn gist(&self, position: &Position) -> Text {
        let result = statement(self.result);
        match &self.form {
            Form::Contradiction(refutation) => text!(
                "Suppose {supposed}. Then {forced}, which leaves {lack}. So {result}.",
                supposed = statement(self.result.opposite()),
                forced = in_brief(&refutation.inferences),
                lack = lack(refutation.dead_end),
                result
            ),
            Form::Options(premise, _) => text!(
                "{choice}. Follow the arrows from each start, in its own colour: in every case \
                 {result}.",
                choice = choice(*premise, position),
                result
            ),
            Form::Either(first, _) => text!(
                "Either {first} or it is not. Follow the arrows of each colour: in both cases \
                 {result}.",
                first = statement(*first),
                result
            ),
        }
    }
}

/// What a supposition forces, or only how much if that is too long for a caption.
fn in_brief(inferences: &[Inference]) -> Text {
    const MOST_NAMED: usize = 8;
    let forced = Vec::from_iter(inferences.iter().filter_map(|inference| match *inference {
        Inference::Forced { forced, .. } => Some(statement(Effect::Place(forced))),
        Inference::InnerProof(gone, _) => Some(statement(Effect::Remove(gone))),
        Inference::RuledOut { .. } | Inference::Unfitting { .. } => None,
    }));
    match forced.len() {
        0 => "the candidates that clash with it go".into(),
        1..=MOST_NAMED => and(forced),
        count => text!("{count} further steps follow along the arrows", count),
    }
}

/// `r1c1 must be 1, 2 or 3`.
fn choice(premise: Premise, position: &Position) -> Text {
    let options = position.options(premise);
    match premise {
        Premise::Cell(cell) => {
            text!("{cell} must be {digits}", cell, digits = or(options.digits()))
        }
        Premise::Digit(digit, house) => {
            text!(
                "The {digit} of {house} must go in {cells}",
                digit,
                house,
                cells = or(options.cells())
            )
        }
    }
}

pub struct Teller<'a> {
    position: &'a Position,
    clues: &'a [Citation],
    out: &'a mut ExplanationBuilder,
    branch: Branch<'a>,
    /// How many inner proofs are open.
    depth: u8,
    overview: Overview,
}

impl<'a> Teller<'a> {
    pub fn new(
        position: &'a Position,
        clues: &'a [Citation],
        out: &'a mut ExplanationBuilder,
    ) -> Self {
        Self {
            position,
            clues,
            out,
            branch: Branch::new(position),
            depth: 0,
            overview: Overview::default(),
        }
    }

    /// Says where each derived sum among these clues comes from.
    pub fn state_sums(&mut self, used: impl Iterator<Item = u8>) {
        for index in std::collections::BTreeSet::from_iter(used) {
            if let Some(cited @ Citation::Sum(_)) = self.clues.get(usize::from(index)) {
                state_citation(cited, self.position, self.out);
                self.out.scene.clear();
            }
        }
    }

    fn contradiction(
        &mut self,
        supposed: Effect,
        refutation: &Disproof,
        inner_proofs: usize,
    ) -> Text {
        let lack = lack(refutation.dead_end);
        self.out.headline(if inner_proofs == 0 {
            text!("if {supposed}, {lack}", supposed = statement(supposed), lack)
        } else {
            text!(
                "if {supposed}, {lack}, with {inner_proofs}",
                supposed = statement(supposed),
                lack,
                inner_proofs = counted(inner_proofs, "inner proof")
            )
        });
        self.open(supposed, text!("Suppose {supposed}", supposed = statement(supposed)));
        self.refute(refutation);
        self.overview.dead_end = Some(refutation.dead_end);
        text!("Supposing that {supposed} leads to a contradiction", supposed = statement(supposed))
    }

    fn cases(&mut self, cases: &[Case], result: Effect) -> Text {
        for (index, Case { supposed, inferences }) in cases.iter().enumerate() {
            self.branch = Branch::new(self.position);
            self.open(
                *supposed,
                text!(
                    "Case {number}: {supposed}",
                    number = index + 1,
                    supposed = statement(*supposed)
                ),
            );
            self.follow(inferences);
            if let Some(&Inference::RuledOut { gone, by }) = inferences.last() {
                self.branch.look_at(None, &[(gone, Loss::Clash(by))], None);
                let reason = clash_reason(gone, by, self.position.rules());
                self.out.claim(Effect::Remove(gone));
                self.say(text!(
                    "Then {result}, because {reason}.",
                    result = statement(Effect::Remove(gone)),
                    reason
                ));
            }
            self.out.end_supposition();
        }
        let result = statement(result);
        match cases.len() {
            2 => text!("In both cases {result}", result),
            count => text!("In all {count} cases {result}", count = number(count), result),
        }
    }

    /// Introduces an effect and its opposite as cases.
    fn outline_either(&mut self, first: Effect) {
        self.out.headline(text!("whether or not {first}", first = statement(first)));
        self.out.scene.label(Role::Pattern, "true or false");
        self.out.scene.mark(first.candidate(), Role::Pattern);
        self.out.claim(Proposition::any_of([first.into(), first.opposite().into()]));
        self.out.say(text!("Either {first} or it is not. Try both.", first = statement(first)));
    }

    /// Introduces the options of a premise as cases.
    fn outline_options(&mut self, premise: Premise) {
        let options = self.position.options(premise);
        self.out.headline(match premise {
            Premise::Cell(cell) => text!("each digit of {cell}", cell),
            Premise::Digit(digit, house) => {
                text!("each place for {digit} in {house}", digit, house)
            }
        });
        self.out.scene.label(Role::Pattern, "the cases");
        self.out.scene.shade_cells(premise.cells(self.position.rules()), Role::Pattern);
        self.out.scene.mark(options, Role::Pattern);
        self.out.claim(Proposition::one_of(options));
        self.out.say(text!("{choice}. Try each in turn.", choice = choice(premise, self.position)));
    }

    /// Begins a branch, or an inner proof.
    pub fn open(&mut self, supposed: Effect, heading: Text) {
        self.branch.suppose(supposed);
        self.out.open(heading);
        self.out.suppose(supposed);
        self.out.claim(supposed);
        if self.depth == 0 {
            self.overview.open(supposed);
        }
        let supposed = statement(supposed);
        self.say(if self.depth == 0 {
            text!("Suppose {supposed}.", supposed)
        } else {
            text!("For that proof, suppose {supposed} as well.", supposed)
        });
    }

    /// Tells inferences and whole inner proofs.
    pub fn follow(&mut self, inferences: &[Inference]) {
        for inference in inferences {
            match *inference {
                Inference::RuledOut { gone, by } => self.branch.rule_out(gone, by),
                Inference::Unfitting { ref gone, clue } => self.narrow(**gone, clue),
                Inference::Forced { forced, premise } => self.force(forced, premise),
                Inference::InnerProof(gone, ref refutation) => self.digress(gone, refutation),
            }
        }
    }

    /// States the result of an inner proof, tells the proof, and goes back to where it was.
    fn digress(&mut self, supposed: Candidate, refutation: &Disproof) {
        let inner = self.branch.clone();
        let result = statement(Effect::Remove(supposed));
        self.branch.refute(supposed);
        self.out.claim(Effect::Remove(supposed));
        self.say(text!("Now {result}, as an [inner proof] shows.", result));
        let outer = std::mem::replace(&mut self.branch, inner);
        self.depth += 1;
        self.open(Effect::Place(supposed), text!("Inner proof: {result}", result));
        self.refute(refutation);
        self.depth -= 1;
        self.branch = outer;
    }

    fn narrow(&mut self, gone: CandidateSet, clue: u8) {
        let Some(cited) = self.clues.get(usize::from(clue)) else { return };
        let cells = cited.cells(self.position.rules()) & self.position.open();
        let (trues, losses) = self.branch.narrow(cells, gone, clue);
        self.claim_losses(&losses);
        self.out.claim_with(|| Proposition::each_cell_of(trues));
        self.out.claim(Proposition::none_of(gone));
        let barred = CellSet::from_iter(losses.iter().map(|it| it.0.cell)).iter().map(|cell| {
            let own = Vec::from_iter(losses.iter().copied().filter(|it| it.0.cell == cell));
            self.excuses(Premise::Cell(cell), &own)
        });
        let known = trues.iter().map(|at| statement(Effect::Place(at))).chain(barred);
        let known = joined(known, ", and ");
        let name = name_of(cited, self.position);
        let gone = placements(gone);
        self.say(if known.is_empty() {
            text!("{name} does not allow {gone}.", name = capital(name), gone)
        } else {
            text!("{known}. So {name} does not allow {gone}.", known, name, gone)
        });
    }

    fn force(&mut self, forced: Candidate, premise: Premise) {
        let losses = self.branch.force(forced, premise);
        let Candidate { cell, digit } = forced;
        self.claim_losses(&losses);
        self.out.claim(Effect::Place(forced));
        self.say(match premise {
            Premise::Cell(_) if losses.is_empty() => {
                text!("{cell} can only be {digit}.", cell, digit)
            }
            Premise::Cell(_) => {
                text!(
                    "{excuses}, so it is {digit}.",
                    excuses = self.excuses(premise, &losses),
                    digit
                )
            }
            Premise::Digit(_, house) if losses.is_empty() => {
                text!("The {digit} of {house} can only go in {cell}.", digit, house, cell)
            }
            Premise::Digit(..) => {
                text!(
                    "{excuses}, so it goes in {cell}.",
                    excuses = self.excuses(premise, &losses),
                    cell
                )
            }
        });
    }

    fn refute(&mut self, refutation: &Disproof) {
        self.follow(&refutation.inferences);
        let premise = refutation.dead_end;
        let losses = self.branch.losses(premise, None);
        self.branch.look_at(Some(premise), &losses, None);
        let excuses = self.excuses(premise, &losses);
        let lack = lack(premise);
        self.claim_losses(&losses);
        self.out.claim(Proposition::CONTRADICTION);
        self.say(text!("{excuses}. That leaves {lack}, which is impossible.", excuses, lack));
        self.out.end_supposition();
    }

    /// Claims what [`Self::excuses`] says: that each cause is true, and rules out its candidate.
    fn claim_losses(&mut self, losses: &[(Candidate, Loss)]) {
        if !self.out.has_pictures() {
            return;
        }
        let loss = |&(lost, loss): &(Candidate, Loss)| match loss {
            Loss::Clash(by) => Proposition::all_of([
                Proposition::is(by),
                Proposition::see(by.cell, lost.cell),
                Proposition::none_of(lost),
            ]),
            Loss::Supposed | Loss::Refuted | Loss::Clue(_) => Proposition::none_of(lost),
        };
        self.out.claim(Proposition::all_of(losses.iter().map(loss)));
    }

    /// Ends a branch that has led to no contradiction.
    pub fn rest(&mut self, text: Text) {
        self.branch.look_away();
        self.say(text);
    }

    fn say(&mut self, text: Text) {
        self.out.depth = self.depth;
        if self.out.has_pictures() {
            self.out.scene = self.branch.picture();
            if self.depth == 0 {
                self.overview.add(self.branch.latest_links());
            }
        }
        self.out.say(text);
    }

    /// `r4c6 cannot be 7 (r4c5 is 7) or 2 (r9c6 is 2)`.
    fn excuses(&self, premise: Premise, losses: &[(Candidate, Loss)]) -> Text {
        let why = |&(lost, loss): &(Candidate, Loss)| match loss {
            Loss::Supposed => "as supposed".into(),
            Loss::Refuted => text!("by an [inner proof]"),
            Loss::Clue(index) => match self.clues.get(usize::from(index)) {
                Some(Citation::Clue(id)) => text!(
                    "by the {name}",
                    name = self.position.rules().clue(*id).map(Clue::name).unwrap_or_default()
                ),
                _ => "by the sum".into(),
            },
            Loss::Clash(by) if by.cell == lost.cell => text!("which is {digit}", digit = by.digit),
            Loss::Clash(by) => statement(Effect::Place(by)),
        };
        let name = |&(lost, _): &(Candidate, Loss)| match premise {
            Premise::Cell(_) => Text::of(&lost.digit),
            Premise::Digit(..) => Text::of(&lost.cell),
        };
        let alike = losses.chunk_by(|a, b| why(a) == why(b));
        let each = alike.map(|alike| {
            text!("{alike} ({why})", alike = or(alike.iter().map(name)), why = why(&alike[0]))
        });
        match premise {
            Premise::Cell(cell) => text!("{cell} cannot be {each}", cell, each = or(each)),
            Premise::Digit(digit, house) => {
                text!("The {digit} of {house} cannot go in {each}", digit, house, each = or(each))
            }
        }
    }
}
