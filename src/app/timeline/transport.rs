//! The bar under the board: playback, and solving from the cursor.

use egui::{Align, ComboBox, Layout, Ui};

use super::scrubber::Scrubber;
use crate::app::App;
use crate::app::command::{Command, Tab};
use crate::app::desk::Desk;
use crate::app::job::{Job, poll};
use crate::app::settings::SPEEDS;
use crate::app::story::Story;
use crate::app::widgets::{Icon, Metronome, Outlet, choice, hint, icon_button, primary};
use crate::explain::words::counted;
use crate::session::{Move, NodeId};
use crate::solve::Outcome;

enum Progress {
    Move(Move),
    Ended(Outcome),
}

#[derive(Default)]
pub struct Transport {
    metronome: Metronome,
    scrubber: Scrubber,
    solving: Option<Job<Progress>>,
    /// Where the solve's next step goes, and how many it has made.
    frontier: (NodeId, usize),
}

impl Transport {
    pub fn pause(&mut self) {
        self.metronome.set_running(false);
    }

    pub fn is_solving(&self) -> bool {
        self.solving.is_some()
    }

    pub fn stop_solving(&mut self) {
        self.solving.iter().for_each(Job::cancel);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, speed: &mut f32, outlet: &mut Outlet) {
        let timeline = desk.timeline();
        let (at, length) = (timeline.depth(timeline.cursor()), timeline.line().len() - 1);
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let (play, label) = if self.metronome.is_running() {
                (Icon::Pause, "Pause")
            } else {
                (Icon::Play, "Play")
            };
            for (icon, label, enabled, command) in [
                (Icon::First, "First position", at > 0, Command::First),
                (Icon::Back, "Back one move", at > 0, Command::Undo),
                (play, label, length > 0, Command::TogglePlaying),
                (Icon::Forward, "Forward one move", at < length, Command::Redo),
                (Icon::Last, "Last position", at < length, Command::Last),
            ] {
                outlet
                    .commands
                    .extend(icon_button(ui, icon, label, enabled).clicked().then_some(command));
            }
            let speeds = ComboBox::from_id_salt("speed")
                .selected_text(format!("{speed}×"))
                .width(64.0)
                .show_ui(ui, |ui| {
                    choice(ui, speed, SPEEDS.map(|speed| (speed, format!("{speed}×"))));
                });
            speeds.response.accessible_name("Speed").on_hover_text("Moves a second");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 10.0;
                if self.is_solving() {
                    outlet.button(ui, "Stop solving", Command::StopSolving);
                } else {
                    outlet.on_click(
                        primary(
                            ui,
                            "Solve from here",
                            !timeline.current().position.open().is_empty(),
                        ),
                        Command::Solve,
                    );
                }
                let status = match length {
                    _ if self.is_solving() => {
                        format!("Solving: {}", counted(self.frontier.1, "step"))
                    }
                    0 => "No moves yet".into(),
                    _ if at == length => format!("After {}", counted(length, "move")),
                    _ => format!("Move {} of {length}", at + 1),
                };
                ui.add_sized([128.0, 26.0], egui::Label::new(hint(status)).truncate());
                outlet.commands.extend(self.scrubber.show(ui, desk).map(Command::GoTo));
            });
        });
    }
}

impl App {
    pub(in crate::app) fn toggle_playing(&mut self) {
        if self.tab == Tab::Scanner && self.desk.timeline().line().len() == 1 {
            return self.scanner.toggle_playing();
        }
        let (timeline, start) = (self.desk.timeline(), !self.transport.metronome.is_running());
        if start {
            let from =
                if timeline.cursor() == timeline.tip() { NodeId::START } else { timeline.cursor() };
            self.tab = Tab::Path;
            self.arrive(from);
        }
        self.transport.metronome.set_running(start);
    }

    pub(in crate::app) fn solve_from_here(&mut self) {
        let mut solver = self.settings.toolkit.solver(self.desk.timeline().unique());
        let mut position = self.desk.position().clone();
        self.transport.frontier = (self.desk.timeline().cursor(), 0);
        self.transport.solving = Some(Job::spawn(&self.ctx, move |worker| {
            solver.control = worker.control.clone();
            let outcome =
                solver.advance(&mut position, |step| worker.send(Progress::Move(Move::Step(step))));
            worker.send(Progress::Ended(outcome));
        }));
        self.execute(Command::ShowTab(Tab::Path));
    }

    /// Takes the solver's steps onto the timeline, and plays the next move when it is due.
    pub(in crate::app) fn poll_solve(&mut self) {
        while let Some(progress) = poll(&mut self.transport.solving) {
            let (at, made) = self.transport.frontier;
            match progress {
                Progress::Move(played) => match self.desk.play_at(at, played) {
                    Ok(id) => self.solver_moved(at, id),
                    Err(error) => {
                        self.transport.solving = None;
                        self.toast.say(format!("Solving stopped: {error}."));
                    }
                },
                Progress::Ended(outcome) => {
                    let steps = counted(made, "step");
                    self.toast.say(match outcome {
                        Outcome::Solved => {
                            format!("Solved in {steps}. Press Play to watch, or click any step.")
                        }
                        Outcome::Stuck => format!(
                            "Stuck after {steps}: no technique that is switched on applies."
                        ),
                        Outcome::Contradiction => {
                            format!("Stopped after {steps}: this position has no solution.")
                        }
                        Outcome::Cancelled => {
                            format!("Stopped. The {steps} found so far are kept.")
                        }
                    });
                }
            }
        }
        if self.transport.metronome.is_due(&self.ctx, self.settings.speed) {
            self.arrive(self.desk.timeline().along(1));
            if self.story.is_none() && !self.transport.is_solving() {
                self.transport.pause();
            }
        }
    }

    fn solver_moved(&mut self, from: NodeId, to: NodeId) {
        self.transport.frontier = (to, self.transport.frontier.1 + 1);
        let timeline = self.desk.timeline();
        // If the user has gone down another branch meanwhile, the solve grows without them.
        let cursor_is_behind = timeline.depth(timeline.cursor()) <= timeline.depth(from);
        if cursor_is_behind && timeline.line().get(timeline.depth(from)) == Some(&from) {
            self.desk.follow(to);
        }
        if self.desk.timeline().cursor() == from && self.study.is_none() {
            self.story = Story::of_next_move(self.desk.timeline());
        }
    }
}
