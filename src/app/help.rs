//! The sheets of the Help menu.

use egui::{Grid, RichText, Ui};

use super::command::BINDINGS;
use super::theme::bold;
use super::widgets::{hint, title};

const BOARD: [(&str, &str); 12] = [
    ("Arrows, click", "Choose a cell"),
    ("1 to 9", "Place the digit"),
    ("Double click", "Place the candidate"),
    ("Shift+1 to 9", "Remove or restore a candidate"),
    ("Shift+click", "The same, by mouse"),
    ("Delete, 0", "Erase"),
    ("Ctrl+1 to 9", "What removes this candidate?"),
    ("Click a candidate", "The same, in the chosen cell"),
    ("Alt+1 to 9", "Highlight a digit"),
    ("Right click", "All you can do with a cell"),
    ("Ctrl+C, Ctrl+V", "Copy the position, paste a puzzle"),
    ("Tab, Shift+Tab", "Reach any control, branch or note"),
];

fn table(ui: &mut Ui, heading: &str, rows: impl Iterator<Item = (String, &'static str)>) {
    ui.label(title(heading));
    Grid::new(heading).min_row_height(17.0).min_col_width(112.0).spacing([10.0, 2.0]).show(
        ui,
        |ui| {
            for (keys, meaning) in rows {
                ui.label(RichText::new(keys).font(bold(12.5)));
                ui.label(RichText::new(meaning.trim_end_matches('…')).size(13.0));
                ui.end_row();
            }
        },
    );
    ui.add_space(8.0);
}

pub fn shortcuts(ui: &mut Ui) {
    let height = ui.ctx().content_rect().height() - 150.0;
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height.min(560.0)).show(
        ui,
        |ui| {
            ui.columns(2, |columns| {
                table(
                    &mut columns[0],
                    "Board",
                    BOARD.into_iter().map(|(keys, meaning)| (keys.into(), meaning)),
                );
                for ((heading, bindings), column) in BINDINGS.iter().zip([0, 1, 1, 1]) {
                    let ctx = columns[column].ctx().clone();
                    table(
                        &mut columns[column],
                        heading,
                        bindings.iter().map(|binding| (binding.written(&ctx), binding.label)),
                    );
                }
            });
        },
    );
}

pub fn about(ui: &mut Ui) {
    ui.label(format!("Version {}", env!("CARGO_PKG_VERSION")));
    ui.label("See every pattern on the board, step through why it works, and keep the solve. Every step is proved before it goes on the timeline.");
    ui.label(hint("Licensed MIT or Apache-2.0. The typeface is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1."));
}
