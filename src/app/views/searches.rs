//! The techniques whose search can be shown in the position, to choose one from.

use egui::{Context, Ui};
use engine::board::Position;
use engine::explain::{Role, Text};
use engine::learn::{Film, search_shown};
use engine::solve::{Solver, Toolkit};
use engine::techniques::{Technique, catalogue};

use super::command::Command;
use super::context::View;
use super::explanation::Reader;
use super::palette::role_colour;
use super::technique_search::{TechniqueSearch, nothing_found};
use crate::app::document::Document;
use crate::app::document::job::Derived;
use crate::app::widgets::theme::tones;
use crate::app::widgets::{ListRow, ROW_HEIGHT, long_list};

#[derive(Default)]
pub struct SearchList {
    /// Those that find something.
    fruitful: Derived<Position, Vec<&'static Technique>>,
    pub search: TechniqueSearch,
    /// The one that was shown last.
    pub chosen: Option<&'static Technique>,
}

fn searchable(position: &Position) -> impl Iterator<Item = &'static Technique> {
    catalogue().iter().copied().filter(|it| it.figure.is_some() && it.fits(position))
}

/// The search for a technique, which ends on applying what it finds.
pub fn reader(technique: &'static Technique, position: &Position, solver: &Solver) -> Reader {
    let film = search_shown(technique, position, solver.clone());
    let (told, step) = film.map(|Film { told, step, .. }| (told, step)).unwrap_or_default();
    let reader = Reader::new(told.name.clone(), position, told);
    match step {
        Some(step) => {
            reader.with_action("Apply", Command::Apply(position.clone().into(), step.into()))
        }
        None => reader,
    }
}

impl SearchList {
    pub fn update(&mut self, ctx: &Context, document: &Document, toolkit: &Toolkit) {
        let solver = document.solver(toolkit);
        self.fruitful.update(ctx, document.position(), move |position, _| {
            let finds = |&it: &_| solver.clone().only(&[it]).next_step(&position).is_some();
            searchable(&position).filter(finds).collect()
        });
    }

    /// Those that find something come first.
    pub fn show(&self, ui: &mut Ui, is_explained: bool, view: &mut View) {
        let finds = |technique| self.fruitful.latest().is_some_and(|it| it.contains(&technique));
        let mut all = self.search.narrow(searchable(&view.position));
        if all.is_empty() {
            nothing_found(ui);
        }
        all.sort_by_cached_key(|&technique| !finds(technique));
        long_list(ui, "searches", ROW_HEIGHT, all.len(), None, |ui, index| {
            let technique = all[index];
            let finds = finds(technique);
            let row = ListRow {
                text: &view.words_with_one_name(&Text::of(&technique)),
                detail: if finds { "finds one" } else { "" },
                selected: is_explained && self.chosen == Some(technique),
                faint: !finds,
                dot: Some(if finds { role_colour(ui, Role::Placed) } else { tones(ui).line }),
                ..ListRow::default()
            };
            view.on_click(row.show(ui), Command::ShowSearch(technique));
        });
    }
}
