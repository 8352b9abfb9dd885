//! The player's finished games: their times, their mistakes and their hints.

mod charts;

use std::collections::BTreeSet;

use egui::{Grid, Ui};
use engine::explain::words::counted;
use engine::explain::{Text, text};
use engine::generate::Level;
use engine::learn::{Frequency, GameResult, Games, unit_of};

use super::LearnPage;
use crate::app::document::Document;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::palette::difficulty_colour;
use crate::app::views::{Action, Command, View, levels};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, ListRow, clock_time, page, quiet, title};

/// The table has only the latest games. The charts and the figures have them all.
const GAMES_LISTED: usize = 100;

#[derive(Default)]
pub struct Progress;

impl LearnPage for Progress {
    fn board(&self) -> Option<BoardContents<'_>> {
        None
    }

    fn offers(&self, _: Action) -> bool {
        false
    }

    fn dismiss(&mut self) -> bool {
        false
    }

    fn execute(&mut self, _: Command, _: &Document, _: &mut Surroundings) {}

    fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let games = &view.record.games;
        page(ui, "progress", |ui| {
            if games.is_empty() {
                ui.label("Each game that you finish in Play shows here. Start one:");
                ui.horizontal_wrapped(|ui| levels::buttons(ui, None, view));
                return;
            }
            obstacle(ui, view);
            times(ui, games);
            hints(ui, games, view);
            latest(ui, games);
        });
    }

    fn show_beside(&self, ui: &mut Ui, view: &View) {
        charts::show(ui, &view.record.games);
    }
}

/// Names what holds the player's games up, if anything does, with the way to work on it.
pub fn obstacle(ui: &mut Ui, view: &mut View) {
    let Some(Frequency { technique, times }) = view.record.games.obstacle() else { return };
    let sentence = text!(
        "What held up your latest games most: {technique}, {times}.",
        technique,
        times = counted(times, "time")
    );
    let (label, command) = match unit_of(technique).filter(|unit| !view.record.knows(unit)) {
        Some(unit) => ("Learn it", Command::Study(unit)),
        None => ("Practise it", Command::Practise(technique)),
    };
    view.notice(ui, &sentence, tones(ui).accent, |ui, view| {
        view.on_click(ui.add(Button::new(label).icon(Icon::Book)), command);
    });
}

fn table<const COLUMNS: usize>(
    ui: &mut Ui,
    name: &str,
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) {
    ui.add_space(6.0);
    ui.label(title(name));
    let width = ui.available_width() / COLUMNS as f32 - 6.0;
    let grid = Grid::new(name).min_col_width(width).min_row_height(22.0).spacing([6.0, 0.0]);
    grid.striped(true).show(ui, |ui| {
        for heading in headings {
            ui.label(quiet(heading));
        }
        ui.end_row();
        for row in rows {
            for value in row {
                ui.label(value);
            }
            ui.end_row();
        }
    });
}

/// A variant's kind has a line of its own, since a column is narrow.
fn class_name(variant: &str, level: Option<Level>) -> String {
    format!("{variant}\n{}", level.map_or("Unrated", Level::name)).trim_start().into()
}

fn times(ui: &mut Ui, games: &Games) {
    let variants = BTreeSet::from_iter(games.in_order().into_iter().map(|game| &game.variant));
    let classes = variants.into_iter().flat_map(|variant| Level::ALL.map(|level| (variant, level)));
    let rows = Vec::from_iter(classes.filter_map(|(variant, level)| {
        let times = games.times_of(variant, level)?;
        let [best, usual] = [times.best, times.usual].map(clock_time);
        Some([class_name(variant, Some(level)), times.games.to_string(), best, usual])
    }));
    if !rows.is_empty() {
        table(ui, "Times", ["Level", "Games", "Best", "Usual"], rows.into_iter());
    }
}

fn hints(ui: &mut Ui, games: &Games, view: &mut View) {
    let hinted = games.hints_by_technique();
    if hinted.is_empty() {
        return;
    }
    ui.add_space(6.0);
    ui.label(title("Hints by technique"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Frequency { technique, times } in hinted {
            let row = ListRow {
                text: &view.words(&Text::of(&technique)),
                detail: &counted(times, "hint"),
                dot: Some(difficulty_colour(ui, technique.difficulty)),
                ..ListRow::default()
            };
            view.on_click(row.show(ui), Command::learn(technique));
        }
    });
}

fn latest(ui: &mut Ui, games: &Games) {
    let row = |game: &GameResult| {
        [
            game.day.in_brief(),
            class_name(&game.variant, game.level),
            clock_time(game.seconds),
            game.mistakes.to_string(),
            game.hints.to_string(),
        ]
    };
    let rows = games.in_order().into_iter().rev().take(GAMES_LISTED).map(row);
    table(ui, "Games", ["Day", "Level", "Time", "Mistakes", "Hints"], rows);
}
