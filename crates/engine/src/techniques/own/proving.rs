//! From written text to a proved step, or to the reason why there is none.

use std::fmt;

use super::argument::{Argument, MAX_LINKS, link_count, plain_chains};
use super::false_links::FalseClaim;
use super::ground::{self, Ground};
use super::label::Labelled;
use super::naming::labelled;
use crate::board::{CandidateSet, House, Position, Premise};
use crate::explain::eureka::SyntaxError;
use crate::explain::eureka::syntax::{Body, Chain, Claim, Mentions, Piece, Verdict, Written};
use crate::explain::words::{brief, joined, or};
use crate::explain::{Explanation, ExplanationBuilder, Notation, Role, Text, text};
use crate::proof::{Effect, ProofError, Step, Unique, check, check_within, verify_deadly};
use crate::techniques::families::forcing::parts_of_net;
use crate::techniques::finding::consequences::{self, Consequences, consequences};
use crate::techniques::{
    Control, Difficulty, Family, Flow, Search, Technique, Wanted, catalogue, explain,
};

/// Up to here, a labelled pattern is checked from the facts that it names before it is looked up.
const SIFTED: Difficulty = Difficulty(80);

/// Why a written argument was refused. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct ArgumentError {
    pub sentence: Text,
    place: Option<(usize, usize)>,
    link: Option<usize>,
    /// The argument as far as it holds, and then its fault.
    pub told: Option<Box<Explanation>>,
}

impl ArgumentError {
    /// For text that is not notation, the line and the column of the fault. Both count from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// The first link that does not hold, counted from 1 over all branches.
    pub fn link(&self) -> Option<usize> {
        self.link
    }
}

impl fmt::Display for ArgumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence.fmt(f)
    }
}

impl std::error::Error for ArgumentError {}

impl From<Text> for ArgumentError {
    fn from(sentence: Text) -> Self {
        Self { sentence, place: None, link: None, told: None }
    }
}

impl From<SyntaxError> for ArgumentError {
    fn from(error: SyntaxError) -> Self {
        let sentence = text!("This cannot be read at {error}.", error = error.to_string());
        Self { place: Some((error.line, error.column)), ..sentence.into() }
    }
}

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
    argument: Option<Argument>,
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
    argument: Option<&Argument>,
    faults: &[FalseClaim],
) -> ArgumentError {
    let sentence = joined(faults.iter().map(|fault| &fault.sentence), " ");
    let told = argument.map(|argument| {
        let mut out = ExplanationBuilder::new(true);
        argument.tell(position, CandidateSet::EMPTY, &mut out);
        faults.iter().for_each(|fault| out.scene.mark(*fault.spoilers, Role::Exception));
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
            Body::Branches(branches) => self.branches(branches, &written.claims, &hoped)?,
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

    fn branches(
        &self,
        branches: &[Vec<Piece>],
        claims: &[Claim],
        hoped: &[&'static Technique],
    ) -> Result<Examined, ArgumentError> {
        let as_net = || self.net(branches, claims, hoped).map(Examined::of);
        let Some(chains) = plain_chains(branches) else { return Ok(as_net()?) };
        if chains.iter().map(link_count).sum::<usize>() > MAX_LINKS {
            let refusal = text!("An argument may have at most {MAX_LINKS} links.", MAX_LINKS);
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

    pub(super) fn follow(&self, chains: Vec<Chain>) -> Argument {
        let is_deadly = |pattern| verify_deadly(pattern, self.position, self.unique);
        Argument::follow(self.position, chains, &is_deadly)
    }

    /// The proved step, with the claims if there are any and else with all that plainly follows.
    pub(super) fn conclude(&self, argument: &Argument, claims: &[Claim]) -> Result<Step, Text> {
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
    fn effects(&self, claims: &[Claim], gone: CandidateSet) -> Result<Vec<Effect>, Text> {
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
        match claims.first().filter(|_| effects.is_empty()) {
            Some(Claim { about, .. }) => Err(text!(
                "It changes nothing here: there is no candidate {digits} in {cells}.",
                digits = or(about.digits()),
                cells = or(about.cells())
            )),
            None => Ok(effects),
        }
    }

    fn net_step(&self, branches: &[Vec<Piece>], claims: &[Claim]) -> Result<Step, Text> {
        let [result] = self.effects(claims, *self.position.candidates())?[..] else {
            return Err("A forcing net needs exactly one conclusion, after =>.".into());
        };
        let (parts, premises) = parts_of_net(self.position, branches, result)?;
        Ok(Step::argument([result], premises).with_parts(parts))
    }

    fn net(
        &self,
        branches: &[Vec<Piece>],
        claims: &[Claim],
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

    /// A pattern that is given by its cells and houses, as in `X-Wing: (8)c69\r57 => r7c8<>8`.
    fn pattern(
        &self,
        mentions: &Mentions,
        claims: &[Claim],
        hoped: &[&'static Technique],
    ) -> Result<Step, Text> {
        let position = self.position;
        let work = &mut { consequences::MAX_WORK };
        let facts = self.facts_of(mentions);
        let effects = self.effects(claims, *position.candidates())?;
        if facts.is_empty() && hoped.is_empty() {
            return Err("No chain or pattern was found in this. A chain looks like \
                        (7)r4c1 = r4c3 - (7=9)r8c3."
                .into());
        }
        if effects.is_empty() {
            return match consequences(position, &facts, self.control) {
                Consequences::Step(step) if !step.is_idle() => Ok(self.named(*step, &[], hoped)),
                _ => {
                    Err("Nothing was found to follow from the cells and houses that it names."
                        .into())
                }
            };
        }
        let step =
            Step { deadly: mentions.deadly.iter().collect(), ..Step::argument(effects, facts) };
        // A large pattern is found sooner than its facts are sifted.
        let large = Vec::from_iter(hoped.iter().copied().filter(|it| it.difficulty > SIFTED));
        if let Some(found) = self.look_up(&step, mentions, &large).filter(|_| !large.is_empty()) {
            return Ok(found);
        }
        let error = match check_within(&step, position, self.unique, work) {
            Ok(()) => {
                return Ok(self.named(
                    consequences::trimmed(step, 0, position, self.unique, work),
                    &[],
                    hoped,
                ));
            }
            Err(error) => error,
        };
        self.look_up(&step, mentions, hoped).ok_or_else(|| match error {
            ProofError::Unproved(effect) => {
                text!(
                    "{effect} does not follow from the cells and houses that it names.",
                    effect = stated(effect)
                )
            }
            error => refused(&error),
        })
    }

    fn facts_of(&self, mentions: &Mentions) -> Vec<Premise> {
        let Mentions { cells, digits, houses, premises, deadly, .. } = mentions;
        let confined = digits.iter().flat_map(|digit| {
            let is_named = move |house: &House| {
                if houses.is_empty() {
                    self.position.places_in(digit, *house).is_subset(*cells)
                } else {
                    houses.contains(*house)
                }
            };
            House::all().filter(is_named).map(move |house| Premise::Digit(digit, house))
        });
        let all = premises.iter().copied().chain(cells.iter().map(Premise::Cell)).chain(confined);
        let mut facts = Vec::new();
        for fact in all.chain(ground::around(*deadly)) {
            facts.extend((!facts.contains(&fact) && !self.position.meets(fact)).then_some(fact));
        }
        facts
    }

    /// Some patterns are written without all that they rest on. The technique that the label names
    /// must then find one that has the named cells and gives the conclusions.
    fn look_up(
        &self,
        wanted: &Step,
        mentions: &Mentions,
        hoped: &[&'static Technique],
    ) -> Option<Step> {
        let position = self.position;
        let search = Search::new(position, self.unique, Wanted::All, true, self.control);
        let by_rectangle = catalogue()
            .iter()
            .filter(|it| it.family == Family::Uniqueness && wanted.assumes_unique());
        let named_cells = mentions.cells | mentions.deadly.cells();
        let mut step = None;
        for technique in hoped.iter().chain(by_rectangle).filter(|it| it.family != Family::Forcing)
        {
            let _ = search.run(technique, &mut |found| {
                let place = wanted.place.clone();
let remove = wanted.remove.clone();
                let narrowed = Step { place, remove, is_own: true, ..found.clone() };
                let cells = found.involved(position).cells() | !position.open();
                let fits = narrowed.is_within(&found)
                    && named_cells.is_subset(cells)
                    && !matches!(explain(position, &found, false).notation, Some(Notation::Chains(_)) if named_cells.is_empty())
                    && check(&narrowed, position, self.unique).is_ok();
                step = fits.then_some(narrowed);
                if fits { Flow::Break(()) } else { Flow::Continue(()) }
            });
            if step.is_some() {
                break;
            }
        }
        step
    }
}

fn stated(effect: Effect) -> Text {
    brief(&Step::argument([effect], []))
}

fn refused(error: &ProofError) -> Text {
    text!("It is not proved: {error}.", error = error.to_string())
}
