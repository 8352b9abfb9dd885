//! Present: a solve or the scanner for a class, on the whole screen. It never changes the session.

mod scan;
mod slide_panel;
mod slideshow;

use egui::{Rect, Ui, UiBuilder, vec2};
use engine::techniques::scanner::Sweep;

use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::explanation::Reader;
use crate::app::views::scanner::Scanner;
use crate::app::views::{Action, BoardInput, Command, Selection, View};
use crate::app::widgets::Icon;
use crate::app::widgets::theme::tones;
use slideshow::Slideshow;

const MARGIN: f32 = 24.0;
/// The least width that holds the scanner's buttons in one row.
const NARROWEST_PANEL: f32 = 350.0;

pub struct Present {
    programme: Programme,
    /// The cell that the teacher points at.
    pointer: Selection,
}

enum Programme {
    Solve(Slideshow),
    Scan(Scanner),
    /// The slides of a find, and the sweep to go back to.
    Find(Slideshow, Sweep),
}

impl Present {
    /// Begins at the cursor, with the pattern that is being read if there is one.
    pub fn of_solve(document: &Document, reader: Option<&Reader>) -> Self {
        let chosen = reader.filter(|it| it.node.is_none() && it.position() == document.position());
        let slides = match chosen.and_then(Reader::step).filter(|step| !step.is_idle()) {
            Some(step) => Slideshow::from_step(document.position(), step),
            None => Slideshow::from_cursor(document.timeline()),
        };
        Self { programme: Programme::Solve(slides), pointer: Selection::default() }
    }

    pub fn of_sweep(sweep: Sweep) -> Self {
        Self { programme: Programme::Scan(sweep.into()), pointer: Selection::default() }
    }

    pub(super) fn update(&mut self, document: &Document, around: &Surroundings) {
        match &mut self.programme {
            Programme::Solve(slides) | Programme::Find(slides, _) => {
                slides.update(document, around)
            }
            Programme::Scan(scanner) => scanner.update(around.ctx, around.settings.speed),
        }
    }

    /// Whether the next press has to wait for the solver.
    pub(super) fn is_busy(&self) -> bool {
        match &self.programme {
            Programme::Solve(slides) | Programme::Find(slides, _) => slides.is_busy(),
            Programme::Scan(_) => false,
        }
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match &self.programme {
            _ if action == Action::Dismiss => true,
            Programme::Solve(slides) | Programme::Find(slides, _) => slides.offers(action),
            Programme::Scan(scanner) => scan::offers(scanner, action),
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &Document,
        around: &mut Surroundings,
    ) {
        match (command, &mut self.programme) {
            (Command::Board(BoardInput::Arrow { rows, columns, .. }), _) => {
                around.send(if rows + columns > 0 { Action::Forward } else { Action::Back })
            }
            (Command::Board(input), _) => {
                return self.pointer.follow(input, document.position().rules().size());
            }
            (Command::Do(Action::Dismiss), Programme::Solve(_)) => around.leave(document),
            (Command::Do(Action::Dismiss), Programme::Scan(scanner)) => {
                around.send(Command::ShowSweep(scanner.sweep().clone().into()))
            }
            (Command::Do(Action::Dismiss), Programme::Find(_, sweep)) => {
                self.programme = Programme::Scan(sweep.clone().into())
            }
            (Command::Do(action), Programme::Scan(scanner)) => scan::perform(scanner, action),
            (Command::Explain(step), Programme::Scan(scanner)) => {
                let slides = Slideshow::explaining(scanner.sweep().position(), &step);
                self.programme = Programme::Find(slides, scanner.sweep().clone());
            }
            (Command::Do(action), Programme::Solve(slides) | Programme::Find(slides, _)) => {
                slides.perform(action)
            }
            (Command::ShowMove(id), Programme::Solve(slides)) => {
                slides.take_branch(document.timeline(), id)
            }
            _ => return,
        }
        self.pointer = Selection::default();
    }

    pub(super) fn board(&self) -> BoardContents<'_> {
        let mut contents = match &self.programme {
            Programme::Solve(slides) | Programme::Find(slides, _) => slides.board(),
            Programme::Scan(scanner) => scan::board(scanner),
        };
        // A class that is still searching needs the whole board.
        contents.extras.unfaded = contents.scene.candidates.is_empty();
        self.pointer.draw_on(&mut contents.extras);
        contents
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let screen = ui.available_rect_before_wrap();
        // On the usual backdrop, grey controls and fine lines would be lost on a projector.
        ui.painter().rect_filled(screen, 0.0, tones(ui).panel);
        let (board_room, panel_room) = divide(screen);
        let panel = &mut ui.new_child(UiBuilder::new().max_rect(panel_room));
        match &mut self.programme {
            Programme::Solve(slides) => slides.show(panel, "Leave", view),
            Programme::Find(slides, _) => slides.show(panel, "Back to the scanner", view),
            Programme::Scan(scanner) => scan::show(scanner, panel, view),
        }
        board::show_with_legend(ui, board_room, self.board(), view);
    }
}

/// The room for the board, and that for the panel beside it.
fn divide(screen: Rect) -> (Rect, Rect) {
    let room = screen.shrink2(vec2(MARGIN, MARGIN / 2.0));
    let widest = (room.width() * 0.62).min(room.width() - MARGIN - NARROWEST_PANEL);
    let side = (room.height() - LEGEND_HEIGHT).min(widest);
    let (left, right) = room.split_left_right_at_x(room.left() + side);
    (left, right.with_min_x(right.left() + MARGIN).with_min_y(right.top() + MARGIN))
}

fn leave_button(ui: &mut Ui, label: &str, view: &mut View) {
    view.action(ui, Action::Dismiss, |it| it.label(label).icon(Icon::Cross).flat());
}
