//! Writes an argument in Kraken form: a chain for each case.
//!
//! A true digit with a star after it is remembered, and a false one with a star before it is ruled
//! out by such a digit or by an inner proof. A semicolon goes back to an earlier node, and an
//! inner proof stands in braces.

use super::branch::{Branch, Loss};
use super::pattern::{ForcingArgument, Form, Inference};
use super::phrases::lack;
use crate::board::{Candidate, CandidateSet, CellSet, Position, Premise};
use crate::explain::words::joined;
use crate::explain::{Eureka, LinkKind, Text, text};
use crate::proof::Effect;

enum KrakenPiece {
    /// Begins a chain, or goes back to an earlier node.
    From(Candidate),
    /// The options of a premise that are false, each with whether it is known from memory.
    Lost(Premise, Vec<(Candidate, bool)>),
    Forced(Candidate),
    Words(Text),
}

#[derive(Default)]
struct KrakenWriter {
    pieces: Vec<KrakenPiece>,
    /// The true candidate that the chain ends on.
    end: Option<Candidate>,
    remembered: CandidateSet,
}

pub fn branches(position: &Position, argument: &ForcingArgument) -> Vec<Text> {
    let written = |supposed, inferences: &[Inference], dead_end| {
        let mut writer = KrakenWriter::default();
        writer.branch(Branch::new(position), supposed, inferences, dead_end);
        writer.finish()
    };
    match &argument.form {
        Form::Contradiction(it) => {
            vec![written(argument.result.opposite(), &it.inferences, Some(it.dead_end))]
        }
        Form::Options(_, cases) | Form::Either(_, cases) => {
            cases.iter().map(|case| written(case.supposed, &case.inferences, None)).collect()
        }
    }
}

impl KrakenWriter {
    fn branch(
        &mut self,
        mut known: Branch,
        supposed: Effect,
        inferences: &[Inference],
        dead_end: Option<Premise>,
    ) {
        known.suppose(supposed);
        match supposed {
            Effect::Place(start) => self.go_from(start),
            Effect::Remove(_) if inferences.is_empty() && dead_end.is_none() => {
                self.pieces.push(KrakenPiece::Words(Text::of(&supposed)));
            }
            Effect::Remove(_) => {}
        }
        for inference in inferences {
            match *inference {
                Inference::RuledOut { gone, by } => known.rule_out(gone, by),
                // The notation has no sign for a clue, so such arguments are not written in it.
                Inference::Unfitting { .. } => {}
                Inference::Forced { forced, premise } => {
                    self.lose(premise, &known.force(forced, premise));
                    self.pieces.push(KrakenPiece::Forced(forced));
                    self.end = Some(forced);
                }
                Inference::InnerProof(gone, ref proof) => {
                    self.break_off();
                    self.pieces.push(KrakenPiece::Words("{".into()));
                    let inner = known.clone();
                    let supposed = Effect::Place(gone);
                    self.branch(inner, supposed, &proof.inferences, Some(proof.dead_end));
                    self.pieces.push(KrakenPiece::Words("} ".into()));
                    known.refute(gone);
                }
            }
        }
        if let Some(premise) = dead_end {
            self.lose(premise, &known.losses(premise, None));
            self.pieces.push(KrakenPiece::Words(text!(", {lack}", lack = lack(premise))));
            self.end = None;
        }
    }

    fn break_off(&mut self) {
        if self.end.take().is_some() {
            self.pieces.push(KrakenPiece::Words("; ".into()));
        }
    }

    fn go_from(&mut self, truth: Candidate) {
        self.break_off();
        self.pieces.push(KrakenPiece::From(truth));
        self.end = Some(truth);
    }

    /// Goes on from the chain's end if that rules out any of these, and else from a digit that
    /// does.
    fn lose(&mut self, premise: Premise, losses: &[(Candidate, Loss)]) {
        let cause = |loss| if let Loss::Clash(by) = loss { Some(by) } else { None };
        let causes: CandidateSet = losses.iter().filter_map(|&(_, loss)| cause(loss)).collect();
        if !self.end.is_some_and(|end| causes.contains(end)) {
            match causes.iter().next() {
                Some(cause) => self.go_from(cause),
                None => self.break_off(),
            }
        }
        self.remembered |= causes.iter().filter(|&cause| Some(cause) != self.end).collect();
        let is_remembered = |loss| self.end.is_some() && cause(loss) != self.end;
        let lost = Vec::from_iter(losses.iter().map(|&(lost, loss)| (lost, is_remembered(loss))));
        if !lost.is_empty() {
            self.pieces.push(KrakenPiece::Lost(premise, lost));
        }
    }

    fn finish(self) -> Text {
        let mut chain = Eureka::default();
        let star = |is_starred| if is_starred { "*" } else { "" };
        for piece in self.pieces {
            match piece {
                KrakenPiece::From(at) | KrakenPiece::Forced(at) => {
                    let digit = text!(
                        "{digit}{star}",
                        digit = at.digit,
                        star = star(self.remembered.contains(at))
                    );
                    chain.node(LinkKind::Strong, digit, at.cell.into())
                }
                KrakenPiece::Lost(Premise::Cell(cell), mut lost) => {
                    lost.sort_by_key(|&(_, is_remembered)| is_remembered);
                    let digits = lost.iter().map(|&(at, known)| {
                        text!("{star}{digit}", star = star(known), digit = at.digit)
                    });
                    chain.node(LinkKind::Weak, joined(digits, "|"), cell.into())
                }
                KrakenPiece::Lost(Premise::Digit(digit, _), lost) => {
                    let cells: CellSet = lost.iter().map(|(at, _)| at.cell).collect();
                    let digit = text!(
                        "{star}{digit}",
                        star = star(lost.iter().any(|&(_, known)| known)),
                        digit
                    );
                    chain.node(LinkKind::Weak, digit, cells)
                }
                KrakenPiece::Words(words) => chain.words(words),
            };
        }
        chain.finish()
    }
}
