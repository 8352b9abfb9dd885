//! The dialogs of the Help menu.

use egui::{Context, Grid, ModifierNames, Modifiers, RichText, Ui};

use crate::app::views::{Action, ActionGroup, command_key};
use crate::app::widgets::theme::bold;
use crate::app::widgets::{quiet, scroll_by_keys, title};

/// Keys or clicks as they are written, each with what it does.
type KeyRows = Vec<(String, &'static str)>;

/// What the board does with keys and clicks that are no actions.
struct BoardRows {
    everywhere: KeyRows,
    play: KeyRows,
    explore: KeyRows,
}

/// The modifiers are written as this platform names them.
fn board_rows(ctx: &Context) -> BoardRows {
    let name = |held| ModifierNames::NAMES.format(&held, ctx.os().is_mac());
    let command = command_key(ctx);
    let alt = name(Modifiers::ALT);
    let everywhere = vec![
        ("Arrows, click".into(), "Choose a cell"),
        (format!("Drag, {command}+click"), "Choose several cells"),
        ("Shift+arrows".into(), "The same, by keyboard"),
        ("1 to 9".into(), "Place the digit"),
        ("Double click".into(), "Place a note or a candidate"),
        (format!("{alt}+1 to 9"), "Highlight a digit"),
        ("Tab, Shift+Tab".into(), "Reach any control"),
    ];
    let play = vec![
        ("Shift+1 to 9".into(), "Corner note (on AZERTY, without Shift)"),
        (format!("{command}+1 to 9"), "Centre note"),
        ("Shift+click".into(), "Corner note where you point"),
    ];
    let explore = vec![
        ("Shift+1 to 9".into(), "Remove or restore a candidate"),
        ("Shift+click".into(), "The same, by mouse"),
        (format!("{command}+1 to 9"), "What removes this candidate?"),
        ("Click again".into(), "The same, in the chosen cell"),
        ("Right click".into(), "All about this cell"),
    ];
    BoardRows { everywhere, play, explore }
}

fn table(ui: &mut Ui, heading: &str, mut rows: KeyRows, group: Option<ActionGroup>) {
    let actions =
        Action::ALL.iter().filter(|it| Some(it.group()) == group && !it.keys().is_empty());
    rows.extend(actions.map(|action| (action.written_key(ui.ctx()), action.label())));
    ui.label(title(heading));
    Grid::new(heading).min_row_height(17.0).min_col_width(118.0).spacing([10.0, 2.0]).show(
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

pub fn keys(ui: &mut Ui) {
    let height = (ui.ctx().content_rect().height() - 150.0).max(60.0);
    let BoardRows { everywhere, play, explore } = board_rows(ui.ctx());
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.columns(2, |columns| {
            table(&mut columns[0], "The board", everywhere, None);
            table(&mut columns[0], "Play", play, Some(ActionGroup::Play));
            table(&mut columns[0], "Explore", explore, Some(ActionGroup::Explore));
            table(&mut columns[0], "Your own argument", Vec::new(), Some(ActionGroup::OwnArgument));
            table(&mut columns[0], "A picture", Vec::new(), Some(ActionGroup::Picture));
            table(&mut columns[1], "Everywhere", Vec::new(), Some(ActionGroup::Everywhere));
            table(&mut columns[1], "Timeline", Vec::new(), Some(ActionGroup::Timeline));
            table(&mut columns[1], "Learn", Vec::new(), Some(ActionGroup::Learn));
            table(&mut columns[1], "Files", Vec::new(), Some(ActionGroup::Files));
        });
        scroll_by_keys(ui);
    });
}

pub fn about(ui: &mut Ui) {
    ui.label(format!("Version {}", env!("CARGO_PKG_VERSION")));
    ui.label("See every pattern on the board, step through why it works, and keep the solve. Every step is proved before it goes on the timeline.");
    ui.label(quiet("Licensed MIT or Apache-2.0. The typeface is Inter, by the Inter Project Authors, under the SIL Open Font License 1.1."));
}
