//! The list of moves on the branch being followed, with its forks and notes.

use egui::{Rect, Ui, vec2};

use super::{MoveNames, difficulty_of};
use crate::app::command::Command;
use crate::app::theme::{SMALL, colour, tones};
use crate::app::widgets::{ListRow, Outlet, ROW_HEIGHT, brief_result, hint, long_list};
use crate::explain::Role;
use crate::session::{Move, NodeId, Timeline};

#[derive(Default)]
pub struct PathList {
    reveal: bool,
}

/// A move's name, and its result if it is a deduction.
fn label(played: &Move) -> (String, String) {
    (played.describe(), played.step().map(brief_result).unwrap_or_default())
}

impl PathList {
    pub fn reveal_cursor(&mut self) {
        self.reveal = true;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        timeline: &Timeline,
        names: &MoveNames,
        outlet: &mut Outlet,
    ) {
        let (line, at) = (timeline.line(), timeline.depth(timeline.cursor()));
        note_field(ui, timeline, outlet);
        if line.len() == 1 {
            ui.add_space(6.0);
            ui.label(hint(
                "No moves yet. Apply a pattern, fill a cell yourself, or press Solve from here.",
            ));
            return;
        }
        // Row n is the move made from depth n, so the selected row is the one that the board shows.
        long_list(
            ui,
            "path",
            ROW_HEIGHT,
            line.len(),
            std::mem::take(&mut self.reveal).then_some(at),
            |ui, depth| {
                let Some((id, (_, played))) =
                    line.get(depth + 1).and_then(|&id| Some((id, timeline.came_from(id)?)))
                else {
                    let text = if timeline.state(timeline.tip()).position.is_solved() {
                        "Solved"
                    } else {
                        "End of this branch"
                    };
                    let row = ListRow {
                        text,
                        indent: 34.0,
                        strong: true,
                        selected: depth == at,
                        ..ListRow::default()
                    };
                    return outlet.on_click(row.show(ui), Command::GoTo(timeline.tip()));
                };
                let (name, result) = label(played);
                let detail = match timeline.note(id).lines().find(|line| !line.trim().is_empty()) {
                    Some(note) => format!("“{note:.200}”"),
                    None => outlet.naming.text(names.name(id).unwrap_or(&result)),
                };
                let difficulty = difficulty_of(played)
                    .or_else(|| names.pattern(id).and_then(crate::techniques::difficulty));
                let (branches, tones) = (timeline.children(line[depth]), tones(ui));
                let response = ListRow {
                    text: &outlet.naming.text(&name),
                    detail: &detail,
                    number: Some(depth + 1),
                    selected: depth == at,
                    strong: matches!(played, Move::Guess(_)) || names.is_mistake(id),
                    dot: Some(match difficulty {
                        _ if names.is_mistake(id) => colour(tones.board.role(Role::Removed)),
                        Some(difficulty) => tones.difficulty(difficulty),
                        None => tones.weak,
                    }),
                    reserve: if branches.len() > 1 { 96.0 } else { 0.0 },
                    ..ListRow::default()
                }
                .show(ui);
                if branches.len() > 1 {
                    fork(ui, response.rect, timeline, branches, id, outlet);
                }
                outlet.on_click(response, Command::ShowMove(id));
            },
        );
    }
}

/// The menu of the moves that were tried at one point.
fn fork(
    ui: &mut Ui,
    row: Rect,
    timeline: &Timeline,
    branches: &[NodeId],
    followed: NodeId,
    outlet: &mut Outlet,
) {
    let number = branches.iter().position(|&id| id == followed).unwrap_or_default() + 1;
    let rect = Rect::from_center_size(row.right_center() - vec2(56.0, 0.0), vec2(92.0, 20.0));
    let text =
        egui::RichText::new(format!("Branch {number} of {}", branches.len())).size(SMALL - 1.0);
    let response = ui.place(rect, egui::Button::new(text).small().truncate());
    egui::Popup::menu(&response).show(|ui| {
        for (&id, number) in branches.iter().zip(1..) {
            let Some((_, played)) = timeline.came_from(id) else { continue };
            let (name, result) = label(played);
            let text = outlet.naming.text(format!("{number}: {name} {result:.40}").trim_end());
            outlet.on_click(ui.selectable_label(id == followed, text), Command::ShowMove(id));
        }
    });
}

/// For the move that the board shows; at the end of the branch, for the move just made.
fn note_field(ui: &mut Ui, timeline: &Timeline, outlet: &mut Outlet) {
    let id = timeline.along(1);
    let label = match timeline.depth(id) {
        0 => "Note on the puzzle".into(),
        number => format!("Note on move {number}"),
    };
    let mut note = timeline.note(id).to_string();
    let field = egui::TextEdit::multiline(&mut note)
        .id_salt(("note", id))
        .hint_text("Write a note")
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(vec2(8.0, 5.0));
    let scroll =
        egui::ScrollArea::vertical().id_salt("note").max_height(64.0).min_scrolled_height(0.0);
    // A plain horizontal row would hold the field to one line.
    let row = ui.horizontal_top(|ui| {
        egui::Frame::new().inner_margin(vec2(0.0, 6.0)).show(ui, |ui| ui.label(hint(&label)));
        scroll.show(ui, |ui| ui.add(field)).inner
    });
    let response = row.inner;
    if response.accessible_name(label).changed() {
        outlet.commands.push(Command::SetNote(id, note));
    }
}
