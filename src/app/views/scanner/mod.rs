//! The scanner: the search for subsets, a set at a time and house after house.

mod chart;
mod finds;
mod map;
mod panel;

use engine::board::Position;
use engine::proof::Step;
use engine::techniques::scanner::{SetVerdict, Sweep};

use super::action::Action;
use super::command::Command;
use crate::app::widgets::Metronome;

/// Most sets are dismissed at a glance, so they pass faster than moves do.
const SETS_A_SECOND: f32 = 5.0;
/// A house with many sets is hurried through, so that it takes no longer than this.
const SECONDS_A_HOUSE: f32 = 4.0;

pub struct Scanner {
    sweep: Sweep,
    metronome: Metronome,
    /// Whether the find that it has stopped at has been scrolled into view.
    has_shown_find: bool,
}

impl From<Sweep> for Scanner {
    fn from(sweep: Sweep) -> Self {
        Self { sweep, metronome: Metronome::default(), has_shown_find: false }
    }
}

impl Scanner {
    pub fn sweep(&self) -> &Sweep {
        &self.sweep
    }

    pub fn pause(&mut self) {
        self.metronome.set_running(false);
    }

    /// Keeps its place when a move is made.
    pub fn follow(&mut self, position: &Position) {
        if self.sweep.position() != position {
            *self = self.sweep.carried_to(position).into();
        }
    }

    /// While it runs, goes on to the next set when that is due. It stops at each find.
    pub fn update(&mut self, ctx: &egui::Context, speed: f32) {
        let Some(trial) = self.sweep.current() else { return };
        let sets = self.sweep.trials_in(trial.house).len();
        let pace = SETS_A_SECOND.max(sets as f32 / SECONDS_A_HOUSE);
        if self.metronome.is_due(ctx, pace * speed) {
            self.sweep.turn(1);
            if self.sweep.current().is_none_or(|trial| trial.verdict == SetVerdict::Useful) {
                self.pause();
            }
        }
    }

    /// The subset that it has stopped at, if that removes something.
    fn find(&self) -> Option<&Step> {
        if self.metronome.is_running() { None } else { self.sweep.current()?.step.as_ref() }
    }

    /// Whether one of its own actions is available. It has no say in any other.
    pub fn offers(&self, action: Action) -> Option<bool> {
        match action {
            Action::Confirm => Some(!self.sweep.is_at_start() || !self.sweep.is_over()),
            Action::PreviousBeat => Some(!self.sweep.is_at_start()),
            Action::NextBeat | Action::Reveal => Some(!self.sweep.is_over()),
            Action::Apply => Some(self.find().is_some()),
            _ => None,
        }
    }

    /// Carries out such an action. Gives the command that it leads to.
    pub fn perform(&mut self, action: Action) -> Option<Command> {
        let was_running = self.metronome.is_running();
        self.pause();
        match action {
            Action::Confirm if !was_running => {
                if self.sweep.is_over() {
                    self.sweep.restart();
                }
                self.metronome.set_running(true);
            }
            Action::PreviousBeat => self.sweep.turn(-1),
            Action::NextBeat => self.sweep.turn(1),
            Action::Reveal => self.sweep.finish(),
            Action::Apply => return self.find().map(|step| apply(&self.sweep, step)),
            _ => {}
        }
        None
    }
}

fn apply(sweep: &Sweep, step: &Step) -> Command {
    Command::Apply(sweep.position().clone().into(), step.clone().into())
}
