//! Plays the steps of a post onto a timeline, with its prose as notes.

use super::filling::{Filler, basics};
use super::parting::{Parted, WrittenStep};
use super::{FaultyStep, Post};
use crate::board::Position;
use crate::explain::eureka;
use crate::explain::eureka::syntax::{Body, Conclusion, Verdict, Written};
use crate::formats::Puzzle;
use crate::proof::{Effect, Step};
use crate::session::{NodeId, Timeline, clean_text};
use crate::solve::{Routine, Solver};
use crate::techniques::own::{ArgumentError, labelled};
use crate::techniques::{Control, Technique, what_if};

/// After so many steps have failed, the rest are not tried.
const MOST_FAULTS: usize = 20;
/// The most conclusions of a faulty step that are looked for, and the most candidates of each.
const MOST_MADE_UP: usize = 8;
const FILLED_IN: &str = "Sudoku Lens put this step in. The post does not write it out.";

struct Player<'a> {
    timeline: &'a mut Timeline,
    solver: Solver,
}

pub fn replay(puzzle: &Puzzle, parted: &Parted, title: &str, control: &Control) -> Post {
    let mut session = puzzle.to_session(title);
    let solver = Solver {
        control: control.clone(),
        ..Solver::with_evidence(session.timeline.unique().cloned())
    };
    let mut player = Player { timeline: &mut session.timeline, solver };
    let mut faults = Vec::new();
    let mut first_fault = None;
    for (step, number) in parted.steps.iter().zip(1..) {
        if control.is_cancelled() || faults.len() == MOST_FAULTS {
            break;
        }
        if let Err(error) = player.play_written(step) {
            player.play_all(basics(&player.solver, player.position()).steps);
            first_fault = first_fault.or(Some(player.timeline.cursor()));
            let has_words = parted.steps[..number].iter().any(|it| !it.prose.is_empty());
            let follows_words = has_words && !puzzle.position.is_classic();
            let fault = FaultyStep { number, text: step.text.clone(), error, follows_words };
            let verdict = if follows_words { "could not be followed" } else { "does not hold" };
            player.note(&format!(
                "Step {number} of the post {verdict}. {}\n{}",
                fault.cause(),
                step.text
            ));
            player.make_up_for(&step.text);
            faults.push(fault);
        }
    }
    player.note(&parted.closing);
    let rest = basics(&player.solver, player.position());
    if rest.end.is_solved() {
        player.play_all(rest.steps);
    }
    session.timeline.go_to(first_fault.unwrap_or(NodeId::START));
    Post { session, faults }
}

/// Whether the board already shows all that it concludes.
fn is_made(written: &Written, position: &Position) -> bool {
    let mut claimed =
        written.claims.iter().flat_map(|claim| claim.about.iter().map(|at| (claim.verdict, at)));
    !written.claims.is_empty()
        && claimed.all(|(verdict, at)| {
            let is_placed = position.digit(at.cell) == Some(at.digit);
            !position.has(at)
                && (verdict == Verdict::Either || is_placed == (verdict == Verdict::True))
        })
}

impl Player<'_> {
    fn position(&self) -> &Position {
        &self.timeline.current().position
    }

    /// Adds to the note on the latest move.
    fn note(&mut self, words: &str) {
        let at = self.timeline.cursor();
        let note = clean_text(format!("{}\n{words}", self.timeline.note(at)).trim());
        self.timeline.set_note(at, note);
    }

    fn play_written(
        &mut self,
        WrittenStep { prose, text }: &WrittenStep,
    ) -> Result<(), ArgumentError> {
        let named =
            Vec::from_iter(prose.lines().filter_map(|line| labelled(line).first().copied()));
        let each = eureka::read_each(text).map_err(ArgumentError::from);
        let outcome = each.and_then(|each| {
            each.iter().try_for_each(|written| self.play_one(written, text, &named))
        });
        self.note(prose);
        outcome
    }

    /// Our basics may come in another order than the writer's, and get to a result first.
    fn play_one(
        &mut self,
        written: &Written,
        text: &str,
        named: &[&'static Technique],
    ) -> Result<(), ArgumentError> {
        if !is_made(written, self.position()) {
            let fault =
                match (Filler { solver: &self.solver, written }).lead_up(self.position(), named) {
                    Ok(steps) => {
                        self.play_all(steps);
                        return Ok(());
                    }
                    Err(fault) => fault,
                };
            let routine = basics(&self.solver, self.position());
            if !matches!(written.body, Body::Pattern(_)) || !is_made(written, &routine.end) {
                return Err(fault);
            }
            self.play_all(routine.steps);
        }
        self.note(&format!("The result of this step of the post is there already.\n{text}"));
        Ok(())
    }

    /// Plays the steps, as far as the timeline takes them. One that is ours and no basic says so.
    fn play_all(&mut self, steps: Vec<Step>) {
        for step in steps {
            let is_filled_in = !step.is_own() && !Routine::Basics.covers(&step);
            if self.timeline.play(step.into()).is_err() {
                break;
            }
            if is_filled_in {
                self.note(FILLED_IN);
            }
        }
    }

    /// Later steps may rest on what a faulty one concludes. Any of ours that gives that takes its place.
    fn make_up_for(&mut self, text: &str) {
        let claims =
            eureka::read_each(text).unwrap_or_default().into_iter().flat_map(|it| it.claims);
        for Conclusion { verdict, about } in claims.take(MOST_MADE_UP) {
            for at in about.iter().take(MOST_MADE_UP) {
                let effect =
                    if verdict == Verdict::True { Effect::Place(at) } else { Effect::Remove(at) };
                self.play_all(Vec::from_iter(self.step_for(effect)));
            }
        }
    }

    fn step_for(&self, effect: Effect) -> Option<Step> {
        let position = self.position();
        position.has(effect.candidate()).then_some(())?;
        let named = self
            .solver
            .scan(position)
            .into_iter()
            .find(|step| step.effects().any(|it| it == effect));
        let opposite = match effect {
            Effect::Place(at) => Effect::Remove(at),
            Effect::Remove(at) => Effect::Place(at),
        };
        named.or_else(|| what_if(position, opposite).step)
    }
}
