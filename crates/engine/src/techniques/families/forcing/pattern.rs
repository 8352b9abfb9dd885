//! Reads the argument that a step stores, and verifies each inference on the way.

use crate::board::{Candidate, CandidateSet, Citation, Condition, Position, Premise};
use crate::proof::{Effect, Part, Step};
use crate::techniques::arguments::pattern::Recognised;

/// More levels than any argument of ours has. It bounds the recursion on a made-up one.
const MAX_LEVELS: usize = 16;

/// What tells the techniques apart.
#[derive(Clone, Copy)]
pub enum ForcingKind {
    /// A contradiction in the places of one digit.
    Nishio,
    /// Chains of links from each candidate of a cell.
    Cell,
    /// Chains of links from each place of a digit in a house.
    House,
    /// Any argument without inner proofs.
    Dynamic,
    /// Any argument with inner proofs.
    Nested,
}

pub enum Inference {
    RuledOut {
        gone: Candidate,
        by: Candidate,
    },
    Forced {
        forced: Candidate,
        premise: Premise,
    },
    /// Each of the candidates would leave no filling for the step's clue with this index.
    Unfitting {
        gone: Box<CandidateSet>,
        clue: u8,
    },
    /// The candidate is false, because supposing it true fails.
    InnerProof(Candidate, Disproof),
}

impl Inference {
    /// Adds it to a list, in which what one clue rules out in a row is one inference.
    pub fn join(self, list: &mut Vec<Self>) {
        match (list.last_mut(), self) {
            (Some(Self::Unfitting { gone, clue }), Self::Unfitting { gone: more, clue: same })
                if *clue == same =>
            {
                **gone |= *more;
            }
            (_, inference) => list.push(inference),
        }
    }

    pub fn clue(&self) -> Option<u8> {
        if let Self::Unfitting { clue, .. } = *self { Some(clue) } else { None }
    }
}

/// How a supposition leaves a premise with no option.
pub struct Disproof {
    pub inferences: Vec<Inference>,
    pub dead_end: Premise,
}

pub struct Case {
    pub supposed: Effect,
    pub inferences: Vec<Inference>,
}

pub enum Form {
    /// The opposite of the result fails.
    Contradiction(Disproof),
    /// The result follows from each option of the premise.
    Options(Premise, Vec<Case>),
    /// The result follows from the effect, and from its opposite.
    Either(Effect, Vec<Case>),
}

pub struct ForcingArgument {
    pub result: Effect,
    pub form: Form,
    /// The premises that its inferences use, with repeats.
    pub used: Vec<Premise>,
    pub inner_proofs: usize,
    pub clues: Vec<Citation>,
}

impl ForcingArgument {
    pub fn read(position: &Position, step: &Step, kind: ForcingKind) -> Recognised {
        let mut effects = step.effects();
        let result = effects.next()?;
        if effects.next().is_some() {
            return None;
        }
        let conditions =
            step.clues.iter().map(|it| it.condition(position)).collect::<Option<_>>()?;
        let mut reader = PartsReader {
            position,
            conditions,
            parts: &step.parts,
            used: Vec::new(),
            inner_proofs: 0,
        };
        let form = reader.form(result)?;
        if !reader.parts.is_empty() {
            return None;
        }
        let argument = Self {
            result,
            form,
            used: reader.used,
            inner_proofs: reader.inner_proofs,
            clues: step.clues.clone(),
        };
        argument.is_of_kind(position, kind).then(|| Box::new(argument) as _)
    }

    fn is_of_kind(&self, position: &Position, kind: ForcingKind) -> bool {
        let digit = self.result.candidate().digit;
        let is_link = |premise: &Premise| position.option_count(*premise) <= 2;
        match (kind, &self.form) {
            (ForcingKind::Nested, _) => self.inner_proofs > 0,
            _ if self.inner_proofs > 0 => false,
            (ForcingKind::Dynamic, _) => true,
            _ if !self.clues.is_empty() => false,
            (ForcingKind::Nishio, Form::Contradiction(_)) => {
                self.used.iter().all(|used| matches!(*used, Premise::Digit(of, _) if of == digit))
            }
            (ForcingKind::Cell, Form::Options(Premise::Cell(_), _))
            | (ForcingKind::House, Form::Options(Premise::Digit(..), _)) => {
                self.used.iter().all(is_link)
            }
            _ => false,
        }
    }

    /// The step with its result and its premises.
    pub fn step(&self) -> Step {
        let split = if let Form::Options(premise, _) = self.form { Some(premise) } else { None };
        let premises = split.into_iter().chain(self.used.iter().copied());
        let step = match self.result {
            Effect::Place(candidate) => Step::placing(candidate, premises),
            Effect::Remove(candidate) => Step::removing(candidate.into(), premises),
        };
        step.with_clues(self.clues.clone())
    }
}

/// What holds inside a supposition.
#[derive(Clone, Copy, Default)]
struct Verified {
    trues: CandidateSet,
    falses: CandidateSet,
}

impl Verified {
    fn with(mut self, position: &Position, effect: Effect) -> Option<Self> {
        match effect {
            Effect::Place(candidate) => self.trues.insert(candidate),
            Effect::Remove(candidate) => self.falses.insert(candidate),
        }
        position.has(effect.candidate()).then_some(self)
    }

    fn holds(&self, effect: Effect) -> bool {
        match effect {
            Effect::Place(candidate) => self.trues.contains(candidate),
            Effect::Remove(candidate) => self.falses.contains(candidate),
        }
    }
}

/// Each method gives `None` where the parts are out of order or an inference does not hold.
struct PartsReader<'a> {
    position: &'a Position,
    conditions: Vec<Condition>,
    /// The parts that have yet to be read.
    parts: &'a [Part],
    used: Vec<Premise>,
    inner_proofs: usize,
}

impl PartsReader<'_> {
    fn next(&mut self) -> Option<Part> {
        self.parts.split_off_first().copied()
    }

    fn form(&mut self, result: Effect) -> Option<Form> {
        Some(match *self.parts.first()? {
            Part::Suppose(supposed) if supposed == result.opposite() => {
                self.next();
                Form::Contradiction(self.refutation(Verified::default(), supposed, 0)?)
            }
            Part::Cases(premise) if self.position.option_count(premise) > 1 => {
                self.next();
                let options = self.position.options(premise).iter().map(Effect::Place);
                Form::Options(premise, self.cases(options, result)?)
            }
            Part::Case(first) => {
                Form::Either(first, self.cases([first, first.opposite()], result)?)
            }
            _ => return None,
        })
    }

    fn cases(
        &mut self,
        cases: impl IntoIterator<Item = Effect>,
        result: Effect,
    ) -> Option<Vec<Case>> {
        let case = |supposed| {
            if self.next()? != Part::Case(supposed) {
                return None;
            }
            let mut known = Verified::default().with(self.position, supposed)?;
            let inferences = self.inferences(&mut known, 0)?;
            known.holds(result).then_some(Case { supposed, inferences })
        };
        cases.into_iter().map(case).collect()
    }

    fn refutation(&mut self, known: Verified, supposed: Effect, level: usize) -> Option<Disproof> {
        if level >= MAX_LEVELS {
            return None;
        }
        let mut known = known.with(self.position, supposed)?;
        let inferences = self.inferences(&mut known, level)?;
        let Part::Impossible(dead_end) = self.next()? else { return None };
        let options = self.position.options(dead_end);
        self.used.push(dead_end);
        let fails = !options.is_empty() && options.is_subset(&known.falses);
        fails.then_some(Disproof { inferences, dead_end })
    }

    /// Reads as far as the end of a supposition or a case.
    fn inferences(&mut self, known: &mut Verified, level: usize) -> Option<Vec<Inference>> {
        let mut inferences = Vec::new();
        while !matches!(self.parts.first(), None | Some(Part::Impossible(_) | Part::Case(_))) {
            let inference = match self.next()? {
                Part::RuledOut(gone, by)
                    if known.trues.contains(by) && by.clashes_with(gone, self.position.rules()) =>
                {
                    known.falses.insert(gone);
                    Inference::RuledOut { gone, by }
                }
                Part::Forced(forced, premise) if self.is_forced(known, forced, premise) => {
                    known.trues.insert(forced);
                    self.used.push(premise);
                    Inference::Forced { forced, premise }
                }
                Part::Suppose(supposed @ Effect::Place(gone)) => {
                    let refutation = self.refutation(*known, supposed, level + 1)?;
                    known.falses.insert(gone);
                    self.inner_proofs += 1;
                    Inference::InnerProof(gone, refutation)
                }
                Part::Unfitting(gone, clue) if self.is_unfitting(known, gone, clue) => {
                    known.falses.insert(gone);
                    Inference::Unfitting { gone: Box::new(gone.into()), clue }
                }
                _ => return None,
            };
            inference.join(&mut inferences);
        }
        Some(inferences)
    }

    fn is_unfitting(&self, known: &Verified, gone: Candidate, clue: u8) -> bool {
        let Some(condition) = self.conditions.get(usize::from(clue)) else { return false };
        let mut possible = self.position.possible();
        for cell in condition.cells() {
            let truth = known.trues.at(cell);
            // An inner proof may contradict what was placed outside it, and go on from there.
            let digits = truth.iter().fold(possible[cell], |left, digit| left & digit.into());
            possible[cell] = digits - known.falses.at(cell);
        }
        self.position.has(gone) && condition.rules_out(gone, possible, self.position.rules())
    }

    fn is_forced(&self, known: &Verified, forced: Candidate, premise: Premise) -> bool {
        let options = self.position.options(premise);
        options.contains(forced) && (options - known.falses).is_subset(&forced.into())
    }
}
