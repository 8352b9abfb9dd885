//! Long lists and their rows.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Id, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2,
};

use super::focus_ring;
use crate::app::theme::{SMALL, bold, regular, tones};

pub const ROW_HEIGHT: f32 = 26.0;

/// A line of a long list: text on the left, cut to fit, and a quieter detail on the right.
#[derive(Default)]
pub struct ListRow<'a> {
    pub text: &'a str,
    pub detail: &'a str,
    /// A number before the text.
    pub number: Option<usize>,
    pub indent: f32,
    pub selected: bool,
    pub strong: bool,
    pub faint: bool,
    /// For a row that folds, whether it is open.
    pub open: Option<bool>,
    pub dot: Option<Color32>,
    /// Room to leave on the right for another control.
    pub reserve: f32,
}

impl ListRow<'_> {
    pub fn show(self, ui: &mut Ui) -> Response {
        let tones = tones(ui);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let number = self.number.map(|number| format!("{number}. ")).unwrap_or_default();
        let label = || format!("{number}{} {}", self.text, self.detail).trim().to_string();
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.selected, label()));
        let painter = ui.painter();
        if self.selected || response.hovered() {
            painter.rect_filled(
                rect,
                6.0,
                if self.selected { tones.accent_wash } else { tones.control },
            );
        }
        focus_ring(ui, &response, rect);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let mut at = rect.left_center() + vec2(8.0 + self.indent, 0.0);
        if let Some(number) = self.number {
            at.x += 26.0;
            painter.text(at, Align2::RIGHT_CENTER, number, regular(SMALL), tones.weak);
            at.x += 8.0;
        }
        if let Some(open) = self.open {
            let arms = if open {
                [(0.0, -2.0), (4.0, 2.0), (8.0, -2.0)]
            } else {
                [(2.0, -4.0), (6.0, 0.0), (2.0, 4.0)]
            };
            painter.line(arms.map(|(x, y)| at + vec2(x, y)).into(), Stroke::new(1.5, tones.weak));
            at.x += 16.0;
        }
        if let Some(dot) = self.dot {
            painter.circle_filled(at + vec2(3.5, 0.0), 3.5, dot);
            at.x += 14.0;
        }
        let right = rect.right() - 12.0 - self.reserve;
        let font = if self.strong { bold(13.5) } else { regular(13.5) };
        let ink = if self.faint { tones.weak } else { tones.text };
        let wanted = painter.layout_no_wrap(self.text.into(), font.clone(), ink).size().x;
        let room = right - at.x;
        let detail = one_line(
            ui,
            self.detail,
            regular(SMALL),
            tones.weak,
            (room - wanted - 12.0).max(room * 0.3),
        );
        let text = one_line(ui, self.text, font, ink, room - detail.size().x - 10.0);
        let cut = text.elided || detail.elided;
        painter.galley(
            egui::pos2(right - detail.size().x, at.y - detail.size().y / 2.0),
            detail,
            ink,
        );
        painter.galley(at - vec2(0.0, text.size().y / 2.0), text, ink);
        if cut {
            response.on_hover_text(format!("{}\n{}", self.text, self.detail))
        } else {
            response
        }
    }
}

pub fn one_line(
    ui: &Ui,
    text: &str,
    font: FontId,
    ink: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// Lays out only the rows in view. With `reveal`, scrolls just far enough to show that row.
pub fn long_list(
    ui: &mut Ui,
    name: &str,
    height: f32,
    count: usize,
    reveal: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical()
            .id_salt(name)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show_rows(ui, height, count, |ui, range| {
                if let Some(index) = reveal {
                    let top = ui.max_rect().top() + (index as f32 - range.start as f32) * height;
                    let rect = Rect::from_x_y_ranges(
                        ui.max_rect().x_range(),
                        top - height..=top + 2.0 * height,
                    );
                    ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
                }
                // Ids follow the row, so that the focus does too while the list scrolls.
                range.for_each(|index| {
                    drop(ui.scope_builder(
                        egui::UiBuilder::new().scope_id(Id::unique((name, index))),
                        |ui| row(ui, index),
                    ))
                });
            });
    });
}
