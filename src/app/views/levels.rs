//! The buttons that start a game at each level.

use egui::Ui;
use engine::generate::Level;
use engine::generate::variants::Variant;
use engine::learn::Day;

use super::{Action, Command, ScreenName, View};
use crate::app::document::loading::{PuzzleSource, daily_id};
use crate::app::widgets::{Button, Icon, segments};

/// The switch between a new puzzle and today's.
pub fn switch(ui: &mut Ui, view: &mut View) {
    if let Some(daily) = segments(ui, view.settings.daily, &[(false, "New"), (true, "Today’s")]) {
        view.change_settings(|settings| settings.daily = daily);
    }
}

/// Gives whether one was pressed. A daily puzzle that has been solved has a tick, and is always classic.
pub fn buttons(ui: &mut Ui, variant: Option<Variant>, view: &mut View) -> bool {
    let sent_before = view.commands.len();
    let is_daily = view.settings.daily;
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().button_padding.x = 7.0;
    let variant = if is_daily { None } else { variant };
    for level in Level::ALL {
        let is_made = variant.is_none_or(|it| it.levels().contains(&level));
        let is_solved = is_daily && view.record.games.get(&daily_id(Day::today(), level)).is_some();
        let button = ui
            .add_enabled(is_made, Button::new(level.name()).icon(is_solved.then_some(Icon::Tick)));
        let command = if is_daily {
            Command::OpenDaily(level)
        } else {
            let source =
                variant.map_or(PuzzleSource::Level(level), |it| PuzzleSource::Variant(it, level));
            Command::OpenIn(ScreenName::Play, source)
        };
        view.on_click(button, command);
    }
    view.action(ui, Action::NewPuzzle, |it| it.label("More…").flat());
    view.commands.len() > sent_before
}
