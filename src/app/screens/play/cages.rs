//! What a killer's player would otherwise work out in the margin: sums, and a cage's combinations.

use egui::{Stroke, Ui, vec2};
use engine::board::{Cage, CellSet, DigitSet, Position};
use engine::explain::words::counted;

use crate::app::views::{Action, Command, Selection, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, quiet};

pub fn show(ui: &mut Ui, selection: Selection, shows_combinations: bool, view: &mut View) {
    let position = view.document.position();
    let cursor = selection.cursor();
    let is_chosen = |cage: &Cage| cursor.is_some_and(|cell| cage.cells.contains(cell));
    let cages = Vec::from_iter(position.rules().setup().cages().filter(is_chosen));
    let heading = cages.first().copied().map_or("Choose a cell in a cage".into(), about);
    ui.horizontal(|ui| {
        view.action(ui, Action::ToggleCombinations, |it| {
            it.label("Combinations").selected(shows_combinations)
        });
        ui.label(quiet(heading));
    });
    if shows_combinations {
        for (index, &cage) in cages.iter().enumerate().filter(|(_, cage)| cage.sum.is_some()) {
            if index > 0 {
                ui.label(quiet(about(cage)));
            }
            combinations(ui, cage, view);
        }
    }
    if selection.cells().has_several() {
        ui.label(sum_in_words(selection.cells(), position));
    } else {
        ui.label(quiet("Drag over several cells to see their sum."));
    }
}

fn about(Cage { cells, sum }: Cage) -> String {
    sum.map_or("This cage has no sum".into(), |sum| {
        format!("{sum} in {}", counted(cells.len(), "cell"))
    })
}

/// Lists those that have the digits already in the cage. A click strikes one out.
fn combinations(ui: &mut Ui, cage: Cage, view: &mut View) {
    let position = view.document.position();
    let filled: DigitSet = cage.cells.iter().filter_map(|cell| position.digit(cell)).collect();
    let mut listed = cage.combinations(position.rules().size());
    listed.retain(|&digits| filled.is_subset(digits));
    if listed.is_empty() {
        ui.label(quiet("No combination has the digits that are in this cage."));
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 7.0;
        for digits in listed {
            let is_struck = view.document.session().game.struck.contains(&(cage.cells, digits));
            let label = digits.to_string();
            let response = ui.add(Button::new(&label));
            if is_struck {
                let rect = response.rect;
                ui.painter().rect_filled(rect, 0.0, tones(ui).panel.gamma_multiply(0.5));
                let slash = rect.shrink2(vec2(4.0, 8.0));
                ui.painter().line_segment(
                    [slash.left_bottom(), slash.right_top()],
                    Stroke::new(1.5, tones(ui).bad),
                );
            }
            let name = if is_struck {
                format!("Bring back {label}")
            } else {
                format!("Strike out {label}")
            };
            view.on_click(
                response.accessible_name(&name).on_hover_text(name),
                Command::Strike(cage.cells, digits),
            );
        }
    });
}

/// Adds up the cages whose empty cells are all chosen, and the digits in the other chosen cells.
fn sum_in_words(chosen: CellSet, position: &Position) -> String {
    let digits_in = |cells: CellSet| -> i64 {
        cells
            .iter()
            .filter_map(|cell| position.digit(cell))
            .map(|digit| i64::from(digit.value()))
            .sum()
    };
    let mut sum = digits_in(chosen);
    let mut unknown = chosen & position.open();
    for (_, clue) in position.rules().clues() {
        let empty = clue.cells() & position.open();
        if let Some(total) = clue.total()
            && !empty.is_empty()
            && empty.is_subset(unknown)
        {
            sum += i64::from(total) - digits_in(clue.cells());
            unknown -= empty;
        }
    }
    match unknown.len() {
        0 => format!("The {} chosen cells add to {sum}.", chosen.len()),
        count if count == chosen.len() => "Choose whole cages to see their sum.".into(),
        count => {
            format!("The chosen cells add to {sum}, plus {}.", counted(count, "unknown digit"))
        }
    }
}
