//! From written text to a proved step, or to the reason why there is none.

use super::argument::{MAX_LINKS, WrittenArgument, link_count, plain_chains};
use super::error::ArgumentError;
use super::false_links::FalseClaim;
use super::ground::Ground;
use super::label::Labelled;
use super::naming::{labelled, names_an_oddagon};
use crate::board::{CandidateSet, Position};
use crate::explain::eureka::syntax::{
    Basis, Body, Chain, Conclusion, Mentions, Piece, Verdict, Written,
};
use crate::explain::words::{brief, joined, or};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Effect, ProofError, Step, Unique, check_within, verify_deadly};
use crate::techniques::families::forcing::parts_of_net;
use crate::techniques::finding::consequences;
use crate::techniques::{Control, Family, Technique, catalogue};

/// Examines users' arguments about one position.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub position: &'a Position,
    pub unique: Option<&'a Unique>,
    pub control: &'a Control,
}

/// An argument whose conclusions are proved. It may still say things that are false.
pub struct Examined {
    pub step: Step,
    /// Nothing for a forcing net, or for a pattern that has no links.
    argument: Option<WrittenArgument>,
    pub false_claims: Vec<FalseClaim>,
}

impl Examined {
    fn of(step: Step) -> Self {
        Self { step, argument: None, false_claims: Vec::new() }
    }

    /// The step, unless any claim is false.
    pub fn accepted(self, position: &Position) -> Result<Step, ArgumentError> {
        if self.false_claims.is_empty() {
            return Ok(self.step);
        }
        Err(refusal(position, self.argument.as_ref(), &self.false_claims))
    }
}

/// Names each fault, and tells the argument as far as it can be followed.
fn refusal(
    position: &Position,
    argument: Option<&WrittenArgument>,
    faults: &[FalseClaim],
) -> ArgumentError {
    let sentence = joined(faults.iter().map(|fault| &fault.sentence), " ");
    let told = argument.map(|argument| {
        let mut out = ExplanationBuilder::new(true);
        argument.tell(position, CandidateSet::EMPTY, &mut out);
        for fault in faults {
            out.scene.mark(*fault.spoilers, Role::Exception);
        }
        if argument.fault().as_ref() != Some(&sentence) {
            out.say(sentence.clone());
        }
        out.finish().into()
    });
    ArgumentError { link: faults.iter().find_map(|fault| fault.link), told, ..sentence.into() }
}

impl Judge<'_> {
    /// The step of a written argument, proved, named and marked as the user's own, with whatever
    /// it says falsely of itself.
    pub fn examine(&self, written: &Written) -> Result<Examined, ArgumentError> {
        let hoped = labelled(&written.label);
        let mut named = &Mentions::default();
        let mut faults = Vec::new();
        let mut examined = match &written.body {
            Body::Pattern(mentions) => {
                let step = self.pattern(mentions, &written.claims, &hoped)?;
                named = mentions;
                faults = self.false_mentions(mentions, &step);
                Examined::of(step)
            }
            Body::Branches(branches) => {
                let branches = self.with_label_as_basis(branches, &written.label);
                self.branches(&branches, &written.claims, &hoped)?
            }
        };
        let argument = examined.argument.as_ref();
        if let Some(stem) = written.stem
            && let Some(argument) = argument
        {
            faults.extend(self.false_stem(stem, argument.cases()));
        }
        let labelled = Labelled { step: &examined.step, argument, mentions: named };
        faults.extend(self.false_label(&written.label, &labelled));
        examined.false_claims.extend(faults.into_iter().map(FalseClaim::from));
        Ok(examined)
    }

    /// Where the label speaks of an oddagon, the first link that fails is taken to rest on one.
    fn with_label_as_basis(&self, branches: &[Vec<Piece>], label: &str) -> Vec<Vec<Piece>> {
        let chains = if names_an_oddagon(label) { plain_chains(branches) } else { None };
        let Some(mut chains) =
            chains.filter(|it| it.iter().map(link_count).sum::<usize>() <= MAX_LINKS)
        else {
            return branches.to_vec();
        };
        let argument = self.follow(chains.clone());
        let place = if argument.is_kraken {
            argument.stem.and_then(Result::err).map(|_| 0)
        } else {
            argument.bad_link()
        };
        if let Some(node) = place.and_then(|place| chains[0].nodes.get_mut(place)) {
            node.basis.get_or_insert(Basis::Unnamed);
        }
        chains.into_iter().map(|chain| vec![Piece::Chain(chain)]).collect()
    }

    fn branches(
        &self,
        branches: &[Vec<Piece>],
        claims: &[Conclusion],
        hoped: &[&'static Technique],
    ) -> Result<Examined, ArgumentError> {
        let as_net = || self.net(branches, claims, hoped).map(Examined::of);
        let Some(chains) = plain_chains(branches) else { return Ok(as_net()?) };
        if chains.iter().map(link_count).sum::<usize>() > MAX_LINKS {
            let refusal = text!("An argument may have at most {most} links.", most = MAX_LINKS);
            return as_net().map_err(|_| refusal.into());
        }
        let argument = self.follow(chains);
        let is_deadly = |pattern| verify_deadly(pattern, self.position, self.unique);
        let mut false_claims = argument.false_links(self.position, &is_deadly);
        match self.conclude(&argument, claims) {
            Ok(step) => {
                let net = self.net_step(branches, claims).ok().map(|net| net.parts);
                let layouts = argument.as_chain_parts(self.position).into_iter().chain(net);
                let step = self.named(step, &Vec::from_iter(layouts), hoped);
                Ok(Examined { step, argument: Some(argument), false_claims })
            }
            // Whether a candidate is true or false is a split into cases that has no stem.
            Err(sentence) => as_net().map_err(|_| {
                if false_claims.is_empty() || argument.fault().is_some() {
                    false_claims.push(FalseClaim { link: argument.bad_link(), ..sentence.into() });
                }
                refusal(self.position, Some(&argument), &false_claims)
            }),
        }
    }

    pub(super) fn follow(&self, chains: Vec<Chain>) -> WrittenArgument {
        let is_deadly = |pattern| verify_deadly(pattern, self.position, self.unique);
        WrittenArgument::follow(self.position, chains, &is_deadly)
    }

    /// The proved step, with the claims if there are any and else with all that plainly follows.
    pub(super) fn conclude(
        &self,
        argument: &WrittenArgument,
        claims: &[Conclusion],
    ) -> Result<Step, Text> {
        if let Some(fault) = argument.fault() {
            return Err(fault);
        }
        let patterns = Vec::from_iter(argument.grounds().filter_map(Ground::deadly));
        if patterns.iter().any(|&pattern| pattern != patterns[0]) {
            return Err("It rests on two deadly patterns, and a step can hold only one.".into());
        }
        let outcome = argument.outcome(self.position);
        let effects = match self.effects(claims, outcome.gone)? {
            claimed if claimed.is_empty() => outcome.effects(self.position),
            claimed => claimed,
        };
        let step = argument.step(self.position, &effects);
        let instead = match Step::argument(outcome.effects(self.position), []) {
            shown if shown.is_idle() => "It rules nothing out.".into(),
            shown => text!("It shows {brief}.", brief = brief(&shown)),
        };
        match check_within(&step, self.position, self.unique, &mut { consequences::MAX_WORK }) {
            Ok(()) => Ok(step),
            Err(ProofError::Idle) => Err("Every link holds, but nothing follows from them.".into()),
            Err(ProofError::Unproved(effect)) => Err(text!(
                "Every link holds, but {effect} does not follow. {instead}",
                effect = stated(effect),
                instead
            )),
            Err(error) => Err(refused(&error)),
        }
    }

    /// What the claims say of the candidates that are there. One that could be meant either way is
    /// a removal if it is among those that are `gone`.
    pub(super) fn effects(
        &self,
        claims: &[Conclusion],
        gone: CandidateSet,
    ) -> Result<Vec<Effect>, Text> {
        let position = self.position;
        let mut effects = Vec::new();
        let all = claims.iter().flat_map(|claim| claim.about.iter().map(|at| (claim.verdict, at)));
        for (verdict, at) in all {
            let effect = match verdict {
                Verdict::False => Effect::Remove(at),
                Verdict::Either if gone.contains(at) || !position.has(at) => Effect::Remove(at),
                Verdict::True | Verdict::Either => Effect::Place(at),
            };
            let is_filled_in = position.digit(at.cell) == Some(at.digit);
            match effect {
                _ if position.has(at) => effects.push(effect),
                Effect::Remove(_) if is_filled_in && verdict == Verdict::False => {
                    return Err(text!(
                        "{cell} is already filled with {digit}.",
                        cell = at.cell,
                        digit = at.digit
                    ));
                }
                Effect::Place(_) if !is_filled_in => {
                    return Err(text!(
                        "{digit} is not a candidate of {cell}.",
                        digit = at.digit,
                        cell = at.cell
                    ));
                }
                // People list a whole group, though only some of its cells have the digit.
                _ => {}
            }
        }
        effects.sort();
        effects.dedup();
        match claims.first() {
            Some(Conclusion { about, .. }) if effects.is_empty() => Err(text!(
                "It changes nothing here: there is no candidate {digits} in {cells}.",
                digits = or(about.digits()),
                cells = or(about.cells())
            )),
            _ => Ok(effects),
        }
    }

    fn net_step(&self, branches: &[Vec<Piece>], claims: &[Conclusion]) -> Result<Step, Text> {
        let [result] = self.effects(claims, *self.position.candidates())?[..] else {
            return Err("A forcing net needs exactly one conclusion, after =>.".into());
        };
        let (parts, premises) = parts_of_net(self.position, branches, result)?;
        Ok(Step::argument([result], premises).with_parts(parts))
    }

    fn net(
        &self,
        branches: &[Vec<Piece>],
        claims: &[Conclusion],
        hoped: &[&'static Technique],
    ) -> Result<Step, Text> {
        let step = self.net_step(branches, claims)?;
        let mut in_turn = hoped.iter().chain(catalogue()).filter(|it| it.family == Family::Forcing);
        let technique = in_turn.find(|it| it.recognise(self.position, &step).is_some());
        let technique = technique.ok_or("Its pieces do not make a whole forcing argument.")?;
        check_within(&step, self.position, None, &mut { consequences::MAX_WORK })
            .map_err(|it| refused(&it))?;
        Ok(Step { is_own: true, ..technique.name_step(step) })
    }
}

pub fn stated(effect: Effect) -> Text {
    brief(&Step::argument([effect], []))
}

pub fn refused(error: &ProofError) -> Text {
    text!("It is not proved: {error}.", error = error.to_string())
}
