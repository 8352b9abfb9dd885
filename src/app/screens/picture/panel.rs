//! The picture beside its reading, with the controls under both.

use egui::{Align, Frame, Layout, Margin, Panel, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use engine::board::{Cell, Digit};
use engine::explain::words::counted;
use engine::explain::{Role, Text, text};
use engine::solve::Diagnosis;

use super::PictureCheck;
use crate::app::views::board::{self, LEGEND_HEIGHT};
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, BoardInput, Held, View};
use crate::app::widgets::theme::{PADDING, tones};
use crate::app::widgets::{Button, quiet};

/// Room for two lines of text and two rows of buttons.
const PANEL_HEIGHT: f32 = 132.0;

impl PictureCheck {
    pub(in crate::app::screens) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let frame = Frame::new().fill(tones(ui).panel).inner_margin(Margin::symmetric(16, 10));
        let panel = Panel::bottom("picture's controls").frame(frame).exact_size(PANEL_HEIGHT);
        panel.resizable(false).show(ui, |ui| {
            let ways = Panel::bottom("ways on").frame(Frame::NONE).show_separator_line(false);
            ways.resizable(false).show(ui, |ui| {
                if !self.is_placing_corners {
                    ui.horizontal(|ui| self.mending_keys(ui, view));
                }
                ui.horizontal(|ui| self.ways_on(ui, view));
            });
            view.say(ui, &self.status());
        });
        let room = ui.available_rect_before_wrap().shrink(PADDING / 2.0);
        let side = (room.height() - LEGEND_HEIGHT).min(room.width() / 2.0);
        let both = Rect::from_center_size(room.center(), vec2(2.0 * side, side + LEGEND_HEIGHT));
        let (left, right) = both.split_left_right_at_fraction(0.5);
        if self.straightened.is_none() {
            return self.place_corners(ui, room);
        }
        let grid = board::show_with_legend(ui, right, self.board(), view).grid();
        if self.is_placing_corners {
            self.place_corners(ui, room.with_max_x(left.right()))
        } else {
            self.straightened_picture(ui, grid.translate(vec2(-side, 0.0)), view)
        }
    }

    fn place_corners(&mut self, ui: &mut Ui, room: Rect) {
        // The first reading waits for all four corners, since it halves the room for them.
        if self.corners.show(ui, room) && self.straightened.is_some() {
            self.reread(ui.ctx());
        }
    }

    /// Its cells are marked and chosen as the board's are.
    fn straightened_picture(&self, ui: &mut Ui, rect: Rect, view: &mut View) {
        let Some(texture) = &self.straightened else { return };
        egui::Image::new(texture).paint_at(ui, rect);
        let place = |cell: Cell| {
            let corner = vec2(cell.column().slot() as f32, cell.row().slot() as f32);
            Rect::from_min_size(rect.lerp_inside(corner / 9.0), rect.size() / 9.0)
        };
        let doubts = self.doubtful().iter().map(|cell| (cell, role_colour(ui, Role::Doubtful)));
        for (cell, colour) in doubts.chain([(self.cursor, tones(ui).accent)]) {
            ui.painter().rect_stroke(
                place(cell),
                3.0,
                Stroke::new(2.5, colour),
                StrokeKind::Inside,
            );
        }
        let response = ui.interact(rect, egui::Id::unique("straightened"), Sense::CLICK);
        let response = response.accessible_name("The straightened picture");
        if response.clicked()
            && let Some(pointer) = response.interact_pointer_pos()
            && let Some(cell) = Cell::all().find(|&cell| place(cell).contains(pointer))
        {
            view.send(BoardInput::Click(cell.with(Digit::from_index(0)), Held::Nothing));
        }
    }

    fn status(&self) -> Text {
        const DRAG: &str = "Drag the four rings onto the corners of the grid. By keyboard, Space \
                            chooses a ring and the arrows move it.";
        if self.is_busy() && !self.is_placing_corners {
            return "Reading…".into();
        }
        if let Some(refusal) = &self.refusal {
            return format!("{refusal} {DRAG}").into();
        }
        if self.is_placing_corners {
            return DRAG.into();
        }
        let givens = counted(self.those(|it| it.digit.is_some() && it.is_given).len(), "given");
        let verdict = match self.report.latest().map(|report| &report.diagnosis) {
            None => text!("It has {givens}.", givens),
            Some(Diagnosis::Proper) => text!("Its {givens} have exactly one solution.", givens),
            Some(Diagnosis::SeveralSolutions(_)) => text!(
                "Its {givens} have several solutions, so one may be missing, or be taken for the player’s.",
                givens
            ),
            Some(_) => {
                text!(
                    "Its {givens} have no solution, so one may be misread, or be the player’s.",
                    givens
                )
            }
        };
        match self.doubtful().len() {
            0 => text!(
                "{verdict} Compare the two boards. To mend a cell, click it and type.",
                verdict
            ),
            1 => text!(
                "{verdict} 1 cell is doubtful. Type what the picture shows in the chosen cell, or press “It is right”.",
                verdict
            ),
            count => text!(
                "{verdict} {cells} are doubtful. Type what the picture shows in the chosen cell, or press “It is right”.",
                verdict,
                cells = counted(count, "cell")
            ),
        }
    }

    fn mending_keys(&mut self, ui: &mut Ui, view: &mut View) {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for digit in Digit::all() {
            let key = ui.add(Button::new(&digit.to_string()).min_size(Vec2::splat(28.0)));
            view.on_click(key, BoardInput::Pad(digit));
        }
        let marks = ui.add(Button::new("Pencil marks").selected(self.writes_marks));
        if marks.on_hover_text("Or hold Shift with a digit").clicked() {
            self.writes_marks = !self.writes_marks;
        }
        let is_given = view.offers(Action::ToggleGiven) && self.cells[self.cursor.index()].is_given;
        view.action(ui, Action::ToggleGiven, |it| it.label("Given").selected(is_given));
        view.action(ui, Action::Erase, |it| it);
        view.action(ui, Action::Undo, |it| it.icon_only());
        view.action(ui, Action::AcceptCell, |it| it.label("It is right"));
    }

    fn ways_on(&self, ui: &mut Ui, view: &mut View) {
        if self.is_placing_corners && self.straightened.is_some() {
            ui.label(quiet("The reading follows as you go."));
        } else {
            view.action(ui, Action::Dismiss, |it| it.label("Leave"));
        }
        if !self.is_placing_corners {
            view.action(ui, Action::PlaceCorners, |it| it);
            view.action(ui, Action::MakeAllGiven, |it| it);
            ui.label(quiet("Handwriting may be misread."));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if self.is_placing_corners {
                view.action(ui, Action::Confirm, |it| it.label("Use these corners").primary());
            } else {
                view.action(ui, Action::ShowPlay, |it| it.label("Play it").primary());
                view.action(ui, Action::ShowExplore, |it| it.label("Explore it"));
            }
        });
    }
}
