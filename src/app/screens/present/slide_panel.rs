//! The words of a slide, with the presentation's progress and its buttons.

use egui::{Align, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use engine::explain::Text;
use engine::explain::words::counted;
use engine::session::Fork;

use super::leave_button;
use super::slideshow::Slideshow;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::{BODY, bold, tones};
use crate::app::widgets::{LONGEST_LINE, excerpt, foot, notice, page};

impl Slideshow {
    pub(super) fn show(&self, ui: &mut Ui, way_out: &str, view: &mut View) {
        // The type is as large as lets a long sentence fit the room beside the board.
        let size = (ui.max_rect().area().sqrt() / 21.0).clamp(1.4 * BODY, 2.4 * BODY).round();
        foot(ui, |ui| {
            ui.horizontal(|ui| {
                leave_button(ui, way_out, view);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    view.action(ui, Action::Forward, |it| it.label("Next").primary());
                    view.action(ui, Action::Back, |it| it.label("Back"));
                });
            });
        });
        self.progress(ui, (0.66 * size).round());
        ui.add_space(size / 2.0);
        let slide = self.slide();
        page(ui, "slide", |ui| {
            let heading = RichText::new(view.words(&slide.heading)).font(bold(size * 1.15));
            ui.label(heading.color(tones(ui).accent));
            ui.add_space(size / 2.0);
            if !slide.text.is_empty() {
                view.sentence_of_size(ui, &slide.text, tones(ui).text, size);
                ui.add_space(size / 2.0);
            }
            if !slide.note.is_empty() {
                notice(ui, tones(ui).accent, |ui| {
                    let note = Text::from(slide.note.as_str());
                    view.sentence_of_size(ui, &note, tones(ui).text, size);
                });
            }
            if self.at.slide_index == 0
                && let Some(fork) = &self.showing().fork
            {
                branches(ui, fork, size, view);
            }
        });
    }

    /// Which move this is and how many cells are left, over a bar with a piece for each of its slides.
    fn progress(&self, ui: &mut Ui, size: f32) {
        let showing = self.showing();
        let number = self.at.move_index + 1;
        let place = match showing.moves_left {
            _ if showing.slides[0].position.is_solved() => counted(number - 1, "move"),
            Some(left) => format!("Move {number} of {}", number + left),
            None => format!("Move {number}"),
        };
        let cells = match self.slide().position.open().len() {
            0 => "Every cell is filled".into(),
            empty => format!("{} to fill", counted(empty, "cell")),
        };
        let label = |ui: &mut Ui, text: &str| ui.label(RichText::new(text).size(size).weak());
        egui::Sides::new().show(ui, |ui| label(ui, &place), |ui| label(ui, &cells));
        bar(ui, self.at.slide_index + 1, showing.slides.len(), size / 3.5);
    }
}

fn bar(ui: &mut Ui, shown: usize, slides: usize, height: f32) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::ProgressIndicator, true, format!("Slide {shown} of {slides}"))
    });
    let gap = height.min(rect.width() / slides as f32 / 4.0);
    let pitch = (rect.width() + gap) / slides as f32;
    for index in 0..slides {
        let corner = rect.min + vec2(index as f32 * pitch, 0.0);
        let fill = if index < shown { tones(ui).accent } else { tones(ui).line };
        let piece = Rect::from_min_size(corner, vec2(pitch - gap, height));
        ui.painter().rect_filled(piece, height / 2.0, fill);
    }
}

/// Next goes on along the branch that is marked.
fn branches(ui: &mut Ui, fork: &Fork, size: f32, view: &mut View) {
    ui.label(RichText::new("The solve forks here. Which way?").size((0.8 * size).round()).weak());
    ui.spacing_mut().button_padding = vec2(size / 2.0, size / 4.0);
    ui.spacing_mut().item_spacing.y = size / 3.0;
    for branch in &fork.branches {
        let name = RichText::new(excerpt(&branch.name, LONGEST_LINE)).size(size);
        let button = egui::Button::new(name).selected(branch.first_move == fork.chosen);
        let button = button.truncate().min_size(vec2(ui.available_width(), 0.0));
        view.on_click(ui.add(button), Command::ShowMove(branch.first_move));
    }
}
