//! Draws the rows of the list.

use egui::{Rect, Response, Ui, vec2};
use engine::explain::words::{self, capital, counted};
use engine::explain::{Text, text};
use engine::proof::Step;
use engine::techniques::difficulty;

use super::outline::{Fold, PatternOutline, PatternPlace, PatternRow};
use crate::app::document::TechniqueGroup;
use crate::app::views::action::Action;
use crate::app::views::command::Command;
use crate::app::views::context::View;
use crate::app::views::palette::difficulty_colour;
use crate::app::widgets::theme::{SMALL, regular, tones};
use crate::app::widgets::{ListRow, ROW_HEIGHT, TALL_ROW_HEIGHT, focus_ring};

/// In words a pattern takes two lines: its result, and what it is.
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
    is_flat: bool,
    explained: Option<&Step>,
    outline: &mut PatternOutline,
    view: &mut View,
) -> Option<PatternPlace> {
    let groups = view.document.findings.groups();
    let mut pointed = None;
    let (toggle, fold, open) = match row {
        PatternRow::Family { family, count, open } => {
            let detail = &count.to_string();
            let row = ListRow {
                text: family.name(),
                detail,
                strong: true,
                open: Some(open),
                ..ListRow::default()
            };
            (row.show(ui), Fold::Family(family), open)
        }
        PatternRow::Technique { group, count, folded, open } => {
            let response = technique(ui, &groups[group], count, folded, open, view);
            (response, Fold::technique(groups[group].technique), open)
        }
        PatternRow::Alike(place) => {
            return pointed_at(&pattern(ui, place, None, is_flat, explained, view), place);
        }
        PatternRow::Pattern { place, alike, open } => {
            let response = pattern(ui, place, Some(alike), is_flat, explained, view);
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

fn technique(
    ui: &mut Ui,
    group: &TechniqueGroup,
    count: usize,
    folded: usize,
    open: bool,
    view: &View,
) -> Response {
    let detail = if group.cut_short {
        format!("{count}+, search cut short")
    } else if folded == 0 {
        count.to_string()
    } else {
        format!("{count}, {folded} listed elsewhere")
    };
    let row = ListRow {
        text: &view.words(&Text::of(&group.technique)),
        detail: &detail,
        indent: 12.0,
        open: Some(open),
        dot: Some(difficulty_colour(ui, group.technique.difficulty)),
        faint: folded == count,
        ..ListRow::default()
    };
    row.show(ui).on_hover_ui(|ui| {
        ui.label(view.words(&group.technique.lesson.idea()));
        if folded > 0 {
            ui.weak("Some are listed under simpler patterns with the same result. Filter by this technique to see them here.");
        }
    })
}

/// `alike` is how many patterns are folded under this one; `None` if it is one of those itself.
fn pattern(
    ui: &mut Ui,
    PatternPlace { group, index }: PatternPlace,
    alike: Option<usize>,
    is_flat: bool,
    explained: Option<&Step>,
    view: &mut View,
) -> Response {
    let group = &view.document.findings.groups()[group];
    let entry = &group.entries[index];
    let is_named = is_flat || alike.is_none();
    let step = &entry.step;
    let what = if is_named || entry.name.as_str() != group.technique.name {
        text!("{name}: {headline}", name = entry.name, headline = entry.headline)
    } else {
        entry.headline.clone()
    };
    let unlocks = entry.unlocks.words(view.settings.packed_notation);
    let (text, second_line, detail) = match alike {
        None => (what, None, Text::default()),
        Some(_) if !view.settings.packed_notation => {
            let unlocks = if step.is_idle() { Text::default() } else { unlocks.into() };
            (capital(words::outcome(step)), Some(view.words(&what)), unlocks)
        }
        Some(_) if step.is_idle() => (what, None, words::outcome(step)),
        Some(_) => (what, None, text!("{result}; {unlocks}", result = words::brief(step), unlocks)),
    };
    let under_headings = if is_flat { 0.0 } else { 28.0 };
    let under_leader = if alike.is_none() { 14.0 } else { 0.0 };
    let shown_difficulty = if is_named { difficulty(step) } else { None };
    let row = ListRow {
        text: &view.words(&text),
        second_line: second_line.as_deref(),
        detail: &view.words(&detail),
        indent: under_headings + under_leader,
        selected: explained == Some(step),
        faint: step.is_idle(),
        detail_stands_out: entry.unlocks.cracks() && !step.is_idle(),
        dot: shown_difficulty.map(|it| difficulty_colour(ui, it)),
        reserve: if alike.unwrap_or(0) > 0 { 36.0 } else { 0.0 },
        ..ListRow::default()
    };
    let response = row.show(ui);
    if response.clicked() {
        view.send(Command::Explain(step.clone()));
    }
    response
}

/// Opens and closes the patterns with the same result.
fn badge(ui: &mut Ui, row: &Response, count: usize, open: bool) -> Response {
    let rect = Rect::from_center_size(row.rect.right_center() - vec2(26.0, 0.0), vec2(32.0, 19.0));
    let badge = ui.interact(rect, row.id.with("alike"), egui::Sense::click());
    let tones = tones(ui);
    let label = format!("{} with the same result", counted(count, "more pattern"));
    badge.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, open, &label));
    let fill = if open || badge.hovered() { tones.accent_wash } else { tones.hover };
    ui.painter().rect_filled(rect, 9.0, fill);
    let text = format!("{}{count}", if open { '−' } else { '+' });
    ui.painter().text(
        rect.center(),
        egui::Align2::CENTER_CENTER,
        text,
        regular(SMALL - 1.0),
        tones.text,
    );
    focus_ring(ui, &badge, rect);
    badge.on_hover_text(label)
}

/// Offers the slow searches, or says that they have been run.
pub fn last(ui: &mut Ui, view: &mut View) {
    let findings = &view.document.findings;
    let cut_short = findings.groups().iter().filter(|group| group.cut_short);
    let cut_short = words::and(cut_short.map(|group| group.technique));
    let detail = if cut_short.is_empty() {
        cut_short
    } else {
        text!("cut short: {techniques}", techniques = cut_short)
    };
    let text = if findings.is_deep() { "Search deeper again" } else { "Search deeper…" };
    let row = ListRow {
        text,
        detail: &view.words(&detail),
        faint: true,
        indent: 16.0,
        ..ListRow::default()
    };
    let tip = "Also run the slow searches: large fish, long chains of sets, templates and forcing";
    view.on_click(row.show(ui).on_hover_text(tip), Action::SearchDeeper);
}
