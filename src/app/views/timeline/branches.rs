//! The menu at a fork: switching to a branch, naming it and deleting it.

use egui::{Popup, PopupCloseBehavior, Rect, RichText, Ui, vec2};
use engine::explain::{text, words};
use engine::session::NodeId;

use crate::app::views::command::Command;
use crate::app::views::context::View;
use crate::app::widgets::theme::SMALL;
use crate::app::widgets::{
    Button, Icon, LONGEST_LINE, excerpt, instead_of_field, is_too_long_to_edit, quiet, text_field,
};

/// What the button takes of its row.
pub const WIDTH: f32 = 104.0;
const MAX_NAME: usize = 60;

pub fn fork(ui: &mut Ui, row: Rect, branches: &[NodeId], followed: NodeId, view: &mut View) {
    let timeline = view.document.timeline();
    let number = branches.iter().position(|&id| id == followed).unwrap_or_default() + 1;
    let place = format!("Branch {number} of {}", branches.len());
    let name = excerpt(timeline.branch_name(followed), LONGEST_LINE);
    let label = RichText::new(if name.is_empty() { &*place } else { &*name }).size(SMALL - 1.0);
    let rect = Rect::from_center_size(
        row.right_center() - vec2(WIDTH / 2.0 + 6.0, 0.0),
        vec2(WIDTH - 4.0, 20.0),
    );
    let response = ui.place(rect, egui::Button::new(label).small().truncate());
    let response = response.accessible_name(format!("{place} {name}").trim_end());
    Popup::menu(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(280.0);
        for (&id, number) in branches.iter().zip(1usize..) {
            let Some((_, played)) = timeline.came_from(id) else { continue };
            let label = match timeline.branch_name(id) {
                "" => {
                    let result = played.step().map(words::brief).unwrap_or_default();
                    view.words(&text!(
                        "{number}: {description} {result}",
                        number,
                        description = played.describe(),
                        result
                    ))
                }
                name => format!("{number}: {}", excerpt(name, LONGEST_LINE)),
            };
            let button = egui::Button::selectable(id == followed, label.trim_end()).truncate();
            if ui.add(button).clicked() {
                view.send(Command::ShowMove(id));
                ui.close();
            }
        }
        ui.separator();
        ui.label(quiet("Name of this branch"));
        if let Some(name) = edited(ui, timeline.branch_name(followed), &place) {
            view.send(Command::NameBranch(followed, name));
        }
        if ui.add(Button::new("Delete this branch").icon(Icon::Bin).flat()).clicked() {
            view.send(Command::DeleteBranch(followed));
            ui.close();
        }
    });
}

/// Draws the field of a branch's whole name, and gives the name if it has been changed there.
fn edited(ui: &mut Ui, name: &str, placeholder: &str) -> Option<String> {
    if is_too_long_to_edit(name) {
        let is_cleared = instead_of_field(ui, name);
        return is_cleared.then(String::new);
    }
    let mut name = name.to_string();
    let field = ui.add(text_field(&mut name, placeholder).char_limit(MAX_NAME));
    field.accessible_name("Branch name").changed().then_some(name)
}
