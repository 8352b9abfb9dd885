//! Long lists and their rows.

use std::ops::Range;

use egui::{Align2, Color32, Id, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::button::focus_ring;
use super::focus::reveal_on_focus;
use super::icons::Icon;
use super::text::one_line;
use super::theme::{CONTROL, RADIUS, SMALL, bold, regular, tones};

pub const ROW_HEIGHT: f32 = 26.0;
/// For a row with a second line.
pub const TALL_ROW_HEIGHT: f32 = 42.0;
/// A second line needs this width to share it with a detail.
const CROWDED: f32 = 280.0;

/// A line of a long list: text on the left, cut to fit, and a quieter detail on the right.
#[derive(Default)]
pub struct ListRow<'a> {
    pub text: &'a str,
    pub detail: &'a str,
    pub detail_stands_out: bool,
    /// A quieter line under the text, which the detail then shares.
    pub second_line: Option<&'a str>,
    /// A number before the text.
    pub number: Option<usize>,
    pub indent: f32,
    pub selected: bool,
    pub strong: bool,
    pub faint: bool,
    /// For a row that folds, whether it is open.
    pub open: Option<bool>,
    pub dot: Option<Color32>,
    /// Room to leave on the right of the last line for another control.
    pub reserve: f32,
}

impl ListRow<'_> {
    pub fn show(self, ui: &mut Ui) -> Response {
        let tones = tones(ui);
        let height = if self.second_line.is_some() { TALL_ROW_HEIGHT } else { ROW_HEIGHT };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        let words = |joint: &str| {
            let parts = [self.text, self.second_line.unwrap_or_default(), self.detail];
            Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(joint)
        };
        let number = self.number.map(|number| format!("{number}. ")).unwrap_or_default();
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, self.selected, number.clone() + &words(" "))
        });
        let painter = ui.painter();
        if self.selected || response.hovered() {
            let fill = if self.selected { tones.accent_wash } else { tones.control };
            painter.rect_filled(rect, RADIUS, fill);
        }
        focus_ring(ui, &response, rect);
        reveal_on_focus(&response);
        let mut at = rect.min + vec2(8.0 + self.indent, ROW_HEIGHT / 2.0);
        if let Some(number) = self.number {
            at.x += 22.0;
            painter.text(at, Align2::RIGHT_CENTER, number, regular(SMALL), tones.weak);
            at.x += 8.0;
        }
        if let Some(open) = self.open {
            let arrow = if open { Icon::Down } else { Icon::Forward };
            arrow.paint(painter, at + vec2(4.0, 0.0), 14.0, tones.weak);
            at.x += 16.0;
        }
        if let Some(dot) = self.dot {
            painter.circle_filled(at + vec2(3.5, 0.0), 3.5, dot);
            at.x += 14.0;
        }
        let right = rect.right() - 12.0 - self.reserve;
        let font = if self.strong { bold(CONTROL) } else { regular(CONTROL) };
        let ink = if self.faint { tones.weak } else { tones.text };
        let wanted = painter.layout_no_wrap(self.text.into(), font.clone(), ink).size().x;
        let room = right - at.x;
        let detail_ink = if self.detail_stands_out { tones.accent } else { tones.weak };
        // A second line matters more than the detail, which gives way where both would be cut.
        let is_crowded = self.second_line.is_some() && room < CROWDED;
        let shown_detail = if is_crowded { "" } else { self.detail };
        let detail_room = match self.second_line {
            Some(_) => room * 0.5,
            None => (room - wanted - 12.0).max(room * 0.4),
        };
        let detail = one_line(ui, shown_detail, regular(SMALL), detail_ink, detail_room);
        let beside = room - detail.size().x - if shown_detail.is_empty() { 0.0 } else { 10.0 };
        let (text_room, detail_top) = match self.second_line {
            Some(_) => (room + self.reserve, 10.0),
            None => (beside, -detail.size().y / 2.0),
        };
        let text = one_line(ui, self.text, font, ink, text_room);
        let second =
            one_line(ui, self.second_line.unwrap_or_default(), regular(SMALL), tones.weak, beside);
        let is_cut = is_crowded || text.elided || detail.elided || second.elided;
        painter.galley(at + vec2(0.0, 10.0), second, ink);
        painter.galley(at + vec2(room - detail.size().x, detail_top), detail, ink);
        painter.galley(at - vec2(0.0, text.size().y / 2.0), text, ink);
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        if is_cut { response.on_hover_text(words("\n")) } else { response }
    }
}

/// Lays out only the rows in view. With `reveal`, scrolls just far enough to show that row.
pub fn long_list(
    ui: &mut Ui,
    name: &str,
    height: f32,
    count: usize,
    reveal: Option<usize>,
    row: impl FnMut(&mut Ui, usize),
) {
    let rows_between = |top: f32, bottom: f32| (top / height) as usize..(bottom / height) as usize;
    rows_in_view(ui, name, count, |index| index as f32 * height, rows_between, reveal, row);
}

/// The same for rows that differ in height.
pub fn uneven_list(
    ui: &mut Ui,
    name: &str,
    heights: impl Iterator<Item = f32>,
    reveal: Option<usize>,
    row: impl FnMut(&mut Ui, usize),
) {
    let mut tops = vec![0.0];
    for height in heights {
        tops.push(tops[tops.len() - 1] + height);
    }
    let row_at = |y: f32| tops.partition_point(|&top| top <= y).saturating_sub(1);
    let rows_between = |top, bottom| row_at(top)..row_at(bottom);
    rows_in_view(ui, name, tops.len() - 1, |index| tops[index], rows_between, reveal, row);
}

fn rows_in_view(
    ui: &mut Ui,
    name: &str,
    count: usize,
    top_of: impl Fn(usize) -> f32,
    rows_between: impl Fn(f32, f32) -> Range<usize>,
    reveal: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) {
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.min_scrolled_height(0.0).show_viewport(ui, |ui, viewport| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_height(top_of(count));
        let whole = ui.max_rect();
        let place = |index: usize| {
            let rows = whole.top() + top_of(index)..=whole.top() + top_of(index + 1);
            Rect::from_x_y_ranges(whole.x_range(), rows)
        };
        if let Some(index) = reveal.filter(|&index| index < count) {
            let rect = place(index).expand2(vec2(0.0, ROW_HEIGHT));
            ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
        }
        // One more at each end, so that the Tab key can reach past the edge.
        let rows = rows_between(viewport.top().max(0.0), viewport.bottom().max(0.0));
        for index in rows.start.saturating_sub(1)..(rows.end + 2).min(count) {
            // Ids follow the row, so that the focus does too while the list scrolls.
            let scope = UiBuilder::new().scope_id(Id::unique((name, index))).max_rect(place(index));
            row(&mut ui.new_child(scope), index);
        }
    });
}
