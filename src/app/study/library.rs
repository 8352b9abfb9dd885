//! Every technique with its lesson and a live example.

use egui::{Context, ScrollArea, TextEdit, Ui, vec2};

use super::Request;
use crate::app::job::{Job, poll};
use crate::app::story::Story;
use crate::app::theme::tones;
use crate::app::widgets::{ListRow, Outlet, ROW_HEIGHT, hint, long_list};
use crate::board::Position;
use crate::explain::words;
use crate::generate::practice_position;
use crate::proof::Step;
use crate::solve::Solver;
use crate::techniques::{Technique, catalogue};

#[derive(Default)]
pub struct Library {
    query: String,
    pub chosen: Option<&'static Technique>,
    pub(super) job: Option<Job<Option<(Position, Step)>>>,
}

/// Letters and digits only, so that `xwing` finds the X-Wing.
fn bare(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Library {
    /// With a seed the example is a fresh one; without, it is the lesson's own.
    pub(super) fn choose(
        &mut self,
        ctx: &Context,
        technique: Option<&'static Technique>,
        seed: Option<u64>,
    ) {
        self.chosen = technique;
        self.job = technique.map(|technique| {
            Job::once(ctx, move |control| {
                let position = seed.map_or_else(
                    || technique.example.parse().ok(),
                    |seed| Some(practice_position(technique, seed)),
                )?;
                let step = Solver { control: control.clone(), ..Solver::new(&position) }
                    .only(&[technique])
                    .next_step(&position)?;
                Some((position, step))
            })
        });
    }

    pub(super) fn poll(&mut self) -> Option<Story> {
        poll(&mut self.job)?.map(|(position, step)| Story::of_example(&position, step))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        match self.chosen {
            Some(technique) => lesson(ui, technique, outlet),
            None => self.list(ui, outlet),
        }
    }

    fn list(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let field = TextEdit::singleline(&mut self.query)
            .hint_text("Search by any name")
            .desired_width(f32::INFINITY)
            .margin(vec2(8.0, 5.0));
        ui.add(field).accessible_name("Search the library");
        let query = bare(&self.query);
        let matching = |technique: &&'static Technique| {
            let other =
                technique.other_names.iter().copied().find(|name| bare(name).contains(&query));
            let by_own_name = [technique.name, technique.id, technique.family.name()]
                .iter()
                .any(|name| bare(name).contains(&query));
            Some((
                *technique,
                if by_own_name {
                    technique.family.name().into()
                } else {
                    format!("also “{}”", other?)
                },
            ))
        };
        let found: Vec<(_, String)> = catalogue().iter().filter_map(matching).collect();
        if found.is_empty() {
            ui.label(hint("No technique goes by that name."));
        }
        long_list(ui, "library", ROW_HEIGHT, found.len(), None, |ui, index| {
            let (technique, detail) = &found[index];
            let row = ListRow {
                text: technique.name,
                detail,
                dot: Some(tones(ui).difficulty(technique.difficulty)),
                ..ListRow::default()
            };
            outlet.on_click(row.show(ui), Request::Library(Some(technique)).into());
        });
    }
}

fn lesson(ui: &mut Ui, technique: &'static Technique, outlet: &mut Outlet) {
    ui.horizontal(|ui| {
        outlet.button(ui, "Practise this", Request::Practise(Some(technique)).into());
        outlet.button(ui, "Another example", Request::AnotherExample.into());
    });
    ScrollArea::vertical().id_salt(technique.id).auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width() - 8.0);
            ui.label(technique.lesson.idea);
            ui.label(format!("How to spot it: {}", technique.lesson.spotting));
            let also = if technique.other_names.is_empty() {
                String::new()
            } else {
                format!(" Also called {}.", words::or(technique.other_names))
            };
            ui.label(hint(format!(
                "{}, difficulty {}.{also}",
                technique.family.name(),
                technique.difficulty
            )));
        },
    );
}
