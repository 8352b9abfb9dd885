//! The picture beside its reading, with the controls under both.

use egui::{Align, Frame, Layout, Margin, Panel, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use engine::board::{Cell, Digit};
use engine::explain::words::{capital, counted};
use engine::explain::{Role, Text, text};
use engine::solve::Diagnosis;
use engine::vision::Gap;

use super::{PictureCheck, ReadGrid};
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
        if self.grids.is_empty() {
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
        if self.corners.show(ui, room) && !self.grids.is_empty() {
            self.reread(ui.ctx());
        }
    }

    /// Its cells are marked and chosen as the board's are.
    fn straightened_picture(&self, ui: &mut Ui, rect: Rect, view: &mut View) {
        let Some(grid) = self.grid() else { return };
        egui::Image::new(&grid.straightened).paint_at(ui, rect);
        let size = grid.board.rules().size();
        let side = size.side() as f32;
        let place = |cell: Cell| {
            let corner = vec2(cell.column().slot() as f32, cell.row().slot() as f32);
            Rect::from_min_size(rect.lerp_inside(corner / side), rect.size() / side)
        };
        let doubts = grid.doubtful().iter().map(|cell| (cell, role_colour(ui, Role::Doubtful)));
        for (cell, colour) in doubts.chain([(grid.cursor, tones(ui).accent)]) {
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
            && let Some(cell) = size.cells().iter().find(|&cell| place(cell).contains(pointer))
        {
            view.send(BoardInput::Click(cell.with(Digit::from_index(0)), Held::Nothing));
        }
    }

    fn status(&self) -> Text {
        const DRAG: &str = "Drag the four rings onto the corners of the grid. By keyboard, Space \
                            chooses a ring and the arrows move it.";
        if self.rereading.is_some() && !self.is_placing_corners {
            return "Reading…".into();
        }
        if let Some(refusal) = &self.refusal {
            return format!("{refusal} {DRAG}").into();
        }
        if self.is_placing_corners {
            return DRAG.into();
        }
        let Some(grid) = self.grid() else { return Text::default() };
        let verdict = self.verdict(grid);
        match grid.doubtful().len() {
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

    fn verdict(&self, grid: &ReadGrid) -> Text {
        if let Some(gap @ (Gap::OtherMarkings | Gap::Cages(_))) = grid.gap {
            return format!("{}. Add them under “Trace the rules”.", capital(gap.to_string()))
                .into();
        }
        let mut clues = counted(grid.givens().len(), "given");
        match grid.board.rules().setup().cages().count() {
            0 => {}
            cages if grid.givens().is_empty() => clues = counted(cages, "cage"),
            cages => clues += &format!(" and {}", counted(cages, "cage")),
        }
        match self.report.latest().map(|report| &report.diagnosis) {
            None => text!("It has {clues}.", clues),
            Some(Diagnosis::Proper) => text!("Its {clues} have exactly one solution.", clues),
            Some(Diagnosis::SeveralSolutions(_)) => text!(
                "Its {clues} have several solutions, so a given or a rule may be missing.",
                clues
            ),
            Some(_) => text!(
                "Its {clues} have no solution, so one may be misread, or be the player’s.",
                clues
            ),
        }
    }

    fn mending_keys(&mut self, ui: &mut Ui, view: &mut View) {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let Some(grid) = self.grid() else { return };
        let is_given = grid.givens().contains(grid.cursor);
        for digit in grid.board.rules().digits() {
            let key = ui.add(Button::new(&digit.to_string()).min_size(Vec2::splat(28.0)));
            view.on_click(key, BoardInput::Pad(digit));
        }
        let marks = ui.add(Button::new("Notes").selected(self.writes_marks));
        if marks.on_hover_text("Or hold Shift with a digit").clicked() {
            self.writes_marks = !self.writes_marks;
        }
        view.action(ui, Action::ToggleGiven, |it| it.label("Given").selected(is_given));
        view.action(ui, Action::Erase, |it| it);
        view.action(ui, Action::Undo, |it| it.icon_only());
        view.action(ui, Action::AcceptCell, |it| it.label("It is right"));
        if self.grids.len() > 1 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                view.action(ui, Action::NextGrid, |it| it.icon_only());
                ui.label(format!("Grid {} of {}", self.current + 1, self.grids.len()));
                view.action(ui, Action::PreviousGrid, |it| it.icon_only());
            });
        }
    }

    fn ways_on(&self, ui: &mut Ui, view: &mut View) {
        if self.is_placing_corners && !self.grids.is_empty() {
            ui.label(quiet("The reading follows as you go."));
        } else {
            view.action(ui, Action::Dismiss, |it| it.label("Leave"));
        }
        if !self.is_placing_corners {
            view.action(ui, Action::PlaceCorners, |it| it);
            view.action(ui, Action::MakeAllGiven, |it| it);
            view.action(ui, Action::TraceRules, |it| it);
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
