//! Draws the rows of the list.

use egui::{Rect, Response, Ui, vec2};
use engine::explain::words::{self, capital, counted};
use engine::explain::{Text, text};
use engine::proof::Step;
use engine::techniques::difficulty;

use super::outline::{Fold, PatternOutline, PatternPlace, PatternRow};
use crate::app::views::action::Action;
use crate::app::views::command::Command;
use crate::app::views::context::View;
use crate::app::views::palette::difficulty_colour;
use crate::app::widgets::theme::{SMALL, regular, tones};
use crate::app::widgets::{Icon, ListRow, ROW_HEIGHT, TALL_ROW_HEIGHT, focus_ring, quiet};

const BADGE: egui::Vec2 = vec2(88.0, 18.0);
const INDENT: f32 = 14.0;
/// The height of what follows the last row.
pub const LAST_HEIGHT: f32 = 40.0;

/// In words a pattern takes two lines: what it is, and its result.
pub fn height(row: &PatternRow, is_packed: bool) -> f32 {
    if matches!(row, PatternRow::Pattern { .. }) && !is_packed {
        TALL_ROW_HEIGHT
    } else {
        ROW_HEIGHT
    }
}

/// Gives the pattern under the pointer, or with the keyboard focus.
pub fn show(
    ui: &mut Ui,
    row: PatternRow,
    explained: Option<&Step>,
    outline: &mut PatternOutline,
    view: &mut View,
) -> Option<PatternPlace> {
    let mut pointed = None;
    let (toggle, fold, open) = match row {
        PatternRow::Heading { fold, count, open, is_nested } => {
            let row = ListRow {
                text: if let Fold::Section(it) = fold {
                    it.family.name()
                } else {
                    "Harder patterns"
                },
                detail: &count.to_string(),
                indent: if is_nested { INDENT } else { 0.0 },
                strong: true,
                open: Some(open),
                ..ListRow::default()
            };
            (row.show(ui), fold, open)
        }
        PatternRow::Alike(place) => {
            return pointed_at(&pattern(ui, place, None, outline, explained, view), place);
        }
        PatternRow::Pattern { place, alike, open } => {
            let response = pattern(ui, place, Some(alike), outline, explained, view);
            pointed = pointed_at(&response, place);
            if alike == 0 {
                return pointed;
            }
            (badge(ui, &response, alike, open), Fold::SameResult(place), open)
        }
    };
    if toggle.clicked() {
        outline.set_open(fold, !open);
        ui.ctx().request_repaint();
    }
    pointed
}

fn pointed_at(response: &Response, place: PatternPlace) -> Option<PatternPlace> {
    (response.hovered() || response.has_focus()).then_some(place)
}

/// `alike` is how many patterns are folded under this one; `None` if it is one of those itself.
fn pattern(
    ui: &mut Ui,
    place: PatternPlace,
    alike: Option<usize>,
    outline: &PatternOutline,
    explained: Option<&Step>,
    view: &mut View,
) -> Response {
    let entry = place.pattern(view.document.findings.groups());
    let step = &entry.step;
    let is_packed = view.settings.packed_notation;
    let is_telling = !step.is_idle() && outline.common_unlock != Some(entry.unlocks);
    let unlocks = if is_telling { entry.unlocks.words(is_packed).into() } else { Text::default() };
    let (second_line, detail) = match alike {
        None => (None, Text::default()),
        Some(_) if !is_packed => (Some(view.words(&capital(words::outcome(step)))), unlocks),
        Some(_) if step.is_idle() => (None, words::outcome(step)),
        Some(_) if !is_telling => (None, words::brief(step)),
        Some(_) => (None, text!("{result}; {unlocks}", result = words::brief(step), unlocks)),
    };
    let what = text!("{name}: {headline}", name = entry.name, headline = entry.headline);
    let row = ListRow {
        text: &view.words_with_one_name(&what),
        second_line: second_line.as_deref(),
        detail: &view.words(&detail),
        indent: if alike.is_none() { 2.0 * INDENT } else { INDENT / 2.0 },
        selected: explained == Some(step),
        faint: step.is_idle(),
        detail_stands_out: entry.unlocks.cracks() && !step.is_idle(),
        dot: difficulty(step).map(|it| difficulty_colour(ui, it)),
        reserve: if alike.unwrap_or(0) > 0 { BADGE.x + 2.0 } else { 0.0 },
        ..ListRow::default()
    };
    let response = row.show(ui);
    if response.clicked() {
        view.send(Command::Explain(step.clone().into()));
    }
    response
}

/// Opens and closes the patterns with the same result.
fn badge(ui: &mut Ui, row: &Response, count: usize, open: bool) -> Response {
    let rect = Rect::from_min_size(row.rect.right_bottom() - BADGE - vec2(8.0, 3.0), BADGE);
    let badge = ui.interact(rect, row.id.with("alike"), egui::Sense::click());
    let tones = tones(ui);
    let label = format!("{} with the same result", counted(count, "more pattern"));
    badge.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, open, &label));
    let fill = if open || badge.hovered() { tones.accent_wash } else { tones.hover };
    ui.painter().rect_filled(rect, 9.0, fill);
    let text = counted(count, "more way");
    let centre = egui::Align2::CENTER_CENTER;
    ui.painter().text(rect.center(), centre, text, regular(SMALL - 1.0), tones.text);
    focus_ring(ui, &badge, rect);
    badge.on_hover_text(label).on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Offers the slow searches, and names any search that was cut short.
pub fn last(ui: &mut Ui, view: &mut View) {
    let findings = &view.document.findings;
    let cut_short = findings.groups().iter().filter(|group| group.cut_short);
    let cut_short = words::and(cut_short.map(|group| group.technique));
    let label = if findings.is_deep() { "Search deeper again" } else { "Search deeper" };
    let tip = "Also run the slow searches: large fish, long chains of sets, templates and forcing";
    ui.horizontal_centered(|ui| {
        view.action(ui, Action::SearchDeeper, |it| it.label(label).icon(Icon::Lens))
            .on_hover_text(tip);
        if !cut_short.is_empty() {
            let remark = text!("Cut short: {techniques}", techniques = cut_short);
            ui.add(egui::Label::new(quiet(view.words(&remark))).truncate());
        }
    });
}
