//! Tells a stored argument: one branch at a time, and an inference per beat.
//!
//! Each inference is verified as it is told, so an edited step is never explained wrongly.

use super::argument::nesting;
use super::branch::{Branch, Loss};
use crate::board::{Candidate, CandidateSet, Position, Premise};
use crate::explain::words::{action, clash_reason, counted, number, or};
use crate::explain::{Film, Link, Role, Scene};
use crate::proof::{Effect, Part, Step};

/// More levels than any argument of ours has.
const MOST_LEVELS: usize = 16;
/// The last picture shows the whole argument, unless it has more links than this.
const MOST_LINKS: usize = 24;

pub fn explain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let &[result] = &step.effects().collect::<Vec<_>>()[..] else { return None };
    let mut teller = Teller::new(position, film);
    let verdict = match *step.parts.first()? {
        Part::Suppose(_) => teller.contradiction(&step.parts, result)?,
        _ => teller.cases(&step.parts, result)?,
    };
    teller.show_whole();
    film.conclude(step, format!("{verdict}, so {}.", action(step)));
    Some(())
}

/// `r4c5 is 7`, or `r4c5 is not 7`.
pub fn statement(effect: Effect) -> String {
    let Candidate { cell, digit } = effect.candidate();
    format!("{cell} is {}{digit}", if matches!(effect, Effect::Place(_)) { "" } else { "not " })
}

/// `no digit for r4c5`, or `no place for 7 in row 4`.
fn lack(premise: Premise) -> String {
    match premise {
        Premise::Cell(cell) => format!("no digit for {cell}"),
        Premise::Digit(digit, house) => format!("no place for {digit} in {house}"),
    }
}

pub struct Teller<'a> {
    position: &'a Position,
    film: &'a mut Film,
    branch: Branch<'a>,
    /// The branches that inner proofs have interrupted, outermost first.
    waiting: Vec<Branch<'a>>,
    /// The links of the main argument so far.
    links: Vec<Link>,
}

impl<'a> Teller<'a> {
    pub fn new(position: &'a Position, film: &'a mut Film) -> Self {
        Self { position, film, branch: Branch::new(position), waiting: vec![], links: vec![] }
    }

    fn contradiction(&mut self, parts: &[Part], result: Effect) -> Option<String> {
        let &[Part::Suppose(supposed), ref middle @ .., Part::Impossible(premise)] = parts else {
            return None;
        };
        (supposed == result.opposite() && nesting(parts) < MOST_LEVELS).then_some(())?;
        let inner = middle.iter().filter(|part| matches!(part, Part::Suppose(_))).count();
        let help = match inner {
            0 => String::new(),
            _ => format!(", with {}", counted(inner, "inner proof")),
        };
        self.film.headline(format!("if {}, {}{help}", statement(supposed), lack(premise)));
        self.open(supposed, format!("Suppose {}", statement(supposed)))?;
        self.follow(middle)?;
        self.dead_end(premise)?;
        Some(format!("Supposing that {} leads to a contradiction", statement(supposed)))
    }

    fn cases(&mut self, parts: &[Part], result: Effect) -> Option<String> {
        let (cases, rest) = match *parts {
            [Part::Cases(premise), ref rest @ ..] => (self.outline(premise), rest),
            [Part::Case(first), ..] => {
                let both = [first, first.opposite()];
                self.film.headline(format!("whether or not {}", statement(first)));
                self.film.scene.mark(first.candidate(), Role::Pattern);
                self.film.say(format!("Either {} or it is not. Try both.", statement(first)));
                (both.to_vec(), parts)
            }
            _ => return None,
        };
        let mut branches = rest.chunk_by(|_, next| !matches!(next, Part::Case(_)));
        for (index, &case) in cases.iter().enumerate() {
            let (&opening, middle) = branches.next()?.split_first()?;
            (opening == Part::Case(case) && nesting(middle) < MOST_LEVELS).then_some(())?;
            self.branch = Branch::new(self.position);
            self.open(case, format!("Case {}: {}", index + 1, statement(case)))?;
            self.follow(middle)?;
            self.branch.holds(result).then_some(())?;
            if let Some(&Part::RuledOut(gone, by)) = middle.last() {
                self.branch.look_at(None, &[(gone, Loss::Clash(by))], None);
                let reason = clash_reason(gone, by);
                self.say(format!("Then {}, because {reason}.", statement(Effect::Remove(gone))));
            }
        }
        (branches.next().is_none() && cases.len() > 1).then_some(())?;
        let all =
            if cases.len() == 2 { "both".into() } else { format!("all {}", number(cases.len())) };
        Some(format!("In {all} cases {}", statement(result)))
    }

    /// Introduces the options of a premise as cases.
    fn outline(&mut self, premise: Premise) -> Vec<Effect> {
        let options = premise.options(self.position.grid());
        let (headline, choice) = match premise {
            Premise::Cell(cell) => (
                format!("each digit of {cell}"),
                format!("{cell} must be {}", or(options.digits())),
            ),
            Premise::Digit(digit, house) => (
                format!("each place for {digit} in {house}"),
                format!("The {digit} of {house} must go in {}", or(options.cells())),
            ),
        };
        self.film.headline(headline);
        self.film.scene.shade_cells(premise.cells(), Role::Pattern);
        self.film.scene.mark(options, Role::Pattern);
        self.film.say(format!("{choice}. Try each in turn."));
        options.iter().map(Effect::Place).collect()
    }

    /// Begins a branch, or an inner proof.
    pub fn open(&mut self, supposed: Effect, heading: String) -> Option<()> {
        self.branch.suppose(supposed)?;
        self.film.open(heading);
        let lead = if self.waiting.is_empty() { "Suppose" } else { "To see why, suppose" };
        self.say(format!("{lead} {}.", statement(supposed)));
        Some(())
    }

    /// Tells inferences and whole inner proofs.
    pub fn follow(&mut self, parts: &[Part]) -> Option<()> {
        for &part in parts {
            match part {
                Part::RuledOut(gone, by) => self.branch.rule_out(gone, by)?,
                Part::Forced(forced, premise) => self.force(forced, premise)?,
                Part::Suppose(Effect::Place(supposed)) => self.digress(supposed)?,
                Part::Impossible(premise) => {
                    self.dead_end(premise)?;
                    self.branch = self.waiting.pop()?;
                }
                _ => return None,
            }
        }
        self.waiting.is_empty().then_some(())
    }

    /// States the result of an inner proof, and then opens it.
    fn digress(&mut self, supposed: Candidate) -> Option<()> {
        let (inner, result) = (self.branch.clone(), statement(Effect::Remove(supposed)));
        self.branch.refute(supposed);
        self.say(format!("Now {result}, as an inner proof shows."));
        self.waiting.push(std::mem::replace(&mut self.branch, inner));
        self.open(Effect::Place(supposed), format!("Inner proof: {result}"))
    }

    fn force(&mut self, forced: Candidate, premise: Premise) -> Option<()> {
        let losses = self.branch.force(forced, premise)?;
        let Candidate { cell, digit } = forced;
        self.say(match premise {
            Premise::Cell(_) if losses.is_empty() => format!("{cell} can only be {digit}."),
            Premise::Cell(_) => format!("{}, so it is {digit}.", excuses(premise, &losses)),
            Premise::Digit(_, house) if losses.is_empty() => {
                format!("The {digit} of {house} can only go in {cell}.")
            }
            Premise::Digit(..) => format!("{}, so it goes in {cell}.", excuses(premise, &losses)),
        });
        Some(())
    }

    fn dead_end(&mut self, premise: Premise) -> Option<()> {
        let losses = self.branch.losses(premise, None).filter(|losses| !losses.is_empty())?;
        self.branch.look_at(Some(premise), &losses, None);
        let (excuses, lack) = (excuses(premise, &losses), lack(premise));
        self.say(format!("{excuses}. That leaves {lack}, which is impossible."));
        Some(())
    }

    /// Ends a branch that has led to no contradiction.
    pub fn rest(&mut self, text: String) {
        self.branch.look_away();
        self.say(text);
    }

    fn say(&mut self, text: String) {
        self.film.depth = self.waiting.len() as u8;
        if self.film.has_pictures() {
            self.film.scene = self.branch.picture();
            if self.waiting.is_empty() {
                self.links.extend(self.branch.latest_links());
            }
        }
        self.film.say(text);
    }

    fn show_whole(self) {
        let mut scene = Scene::default();
        for link in self.links.iter().filter(|_| self.links.len() <= MOST_LINKS) {
            scene.mark(CandidateSet::from(link.from) | link.to.into(), Role::Pattern);
            scene.link(link.from, link.to, link.kind);
        }
        if self.links.len() > MOST_LINKS {
            let ends = self.links.iter().map(|link| CandidateSet::from(link.to));
            scene.mark(ends.fold(CandidateSet::EMPTY, |all, end| all | end), Role::Pattern);
        }
        self.film.scene = scene;
    }
}

/// `r4c6 cannot be 7 (r4c5 is 7) or 2 (r9c6 is 2)`.
fn excuses(premise: Premise, losses: &[(Candidate, Loss)]) -> String {
    let why = |&(lost, loss): &(Candidate, Loss)| match loss {
        Loss::Supposed => "as supposed".into(),
        Loss::Refuted => "by an inner proof".into(),
        Loss::Clash(by) if by.cell == lost.cell => format!("which is {}", by.digit),
        Loss::Clash(by) => statement(Effect::Place(by)),
    };
    let name = |&(lost, _): &(Candidate, Loss)| match premise {
        Premise::Cell(_) => lost.digit.to_string(),
        Premise::Digit(..) => lost.cell.to_string(),
    };
    let alike = losses.chunk_by(|a, b| why(a) == why(b));
    let each = alike.map(|alike| format!("{} ({})", or(alike.iter().map(name)), why(&alike[0])));
    match premise {
        Premise::Cell(cell) => format!("{cell} cannot be {}", or(each)),
        Premise::Digit(digit, house) => format!("The {digit} of {house} cannot go in {}", or(each)),
    }
}
