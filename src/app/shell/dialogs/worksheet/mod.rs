//! The dialog that puts a worksheet together. It makes the sheet as the choices are made, so what
//! is saved is what was shown.

mod contents;
mod preview;

use egui::{Align, Checkbox, Context, DragValue, Grid, Layout, Ui, vec2};
use engine::explain::words::counted;
use engine::generate::fresh_seed;
use engine::techniques::Technique;
use export::{MAX_ITEMS, Paper, PerPage, PrintOptions, Worksheet};

use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::views::{Command, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, button_row, checkbox, focus_by_default, quiet, segments, text_field,
};
use contents::{Made, SheetContents, TechniqueList};
use preview::Preview;

/// The height of the part in which the contents are chosen.
const CONTENTS_HEIGHT: f32 = 268.0;
const COLUMN_GAP: f32 = 20.0;

#[derive(Default)]
pub struct WorksheetForm {
    contents: SheetContents,
    list: TechniqueList,
    title: String,
    options: PrintOptions,
    draft: Draft,
}

/// All that is made from the choices. It lasts only while the dialog is open.
#[derive(Default)]
struct Draft {
    contents: Option<SheetContents>,
    job: Option<Job<Made>>,
    made: Option<Made>,
    /// The title and the options with which the preview has what is made.
    previewed: Option<(String, PrintOptions)>,
    preview: Preview,
}

impl WorksheetForm {
    /// Each opening brings new exercises. With no technique in view, the last choices stay.
    pub fn start_from(&mut self, technique: Option<&'static Technique>) {
        self.contents.seed = fresh_seed();
        self.list = TechniqueList::default();
        self.list.to_reveal = technique;
        if let Some(technique) = technique {
            self.contents.ask_for(technique);
        }
    }

    pub fn close(&mut self) {
        self.draft = Draft::default();
    }

    /// Gives whether the dialog should close.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) -> bool {
        self.contents.follow(view.document);
        self.options.wording = view.settings.wording();
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - preview::SIZE.x - COLUMN_GAP;
            ui.vertical(|ui| {
                ui.set_width(width);
                self.choices(ui, view);
            });
            ui.add_space(COLUMN_GAP - ui.spacing().item_spacing.x);
            self.update(ui.ctx(), view.document);
            self.draft.show(ui);
        });
        let mut closed = false;
        button_row(ui, |ui| {
            let is_made = matches!(self.draft.made, Some(Ok(_)));
            let save = ui.add_enabled(is_made, Button::new("Save as PDF…").primary());
            focus_by_default(ui, &save);
            if save.clicked() {
                view.commands.extend(self.sheet().map(|it| Command::SaveWorksheet(it.into())));
                closed = true;
            }
            closed |= ui.add(Button::new("Cancel")).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.draft.status(ui));
        });
        closed
    }

    fn update(&mut self, ctx: &Context, document: &Document) {
        let draft = &mut self.draft;
        if draft.contents.as_ref() != Some(&self.contents) {
            draft.contents = Some(self.contents.clone());
            draft.job = self.contents.maker(document).map(|maker| Job::once(ctx, maker));
            draft.made = None;
            draft.previewed = None;
        }
        if let Some(made) = poll(&mut draft.job) {
            draft.made = Some(made);
            draft.job = None;
        }
        if draft.job.is_none() && !matches!(draft.made, Some(Ok(_))) {
            draft.preview = Preview::default();
        }
        let look = Some((self.title.clone(), self.options));
        if draft.previewed != look
            && let Some(sheet) = self.sheet()
        {
            self.draft.previewed = look;
            self.draft.preview.draw(ctx, sheet);
        }
    }

    /// The worksheet as it will print, once it is made.
    fn sheet(&self) -> Option<Worksheet> {
        let mut sheet = self.draft.made.clone()?.ok()?;
        if !self.title.trim().is_empty() {
            sheet.title = self.title.trim().into();
        }
        sheet.options = self.options;
        Some(sheet)
    }

    fn choices(&mut self, ui: &mut Ui, view: &View) {
        ui.allocate_ui(vec2(ui.available_width(), CONTENTS_HEIGHT), |ui| {
            ui.set_min_height(CONTENTS_HEIGHT);
            self.contents.show(ui, &mut self.list, view);
        });
        ui.separator();
        Grid::new("layout").spacing([16.0, 6.0]).show(ui, |ui| self.layout(ui));
    }

    fn layout(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        ui.label("Title");
        let field = text_field(&mut self.title, "One that suits the contents").desired_width(324.0);
        ui.add_sized([340.0, 26.0], field).accessible_name("Title of the worksheet");
        ui.end_row();
        ui.label("Boards");
        ui.horizontal(|ui| {
            let is_drawn = self.contents.is_drawn();
            let count = DragValue::new(&mut self.contents.count).range(1..=MAX_ITEMS);
            if is_drawn {
                ui.add(count).accessible_name("Number of exercises");
                ui.label(quiet("in all, and"));
            }
            let counts = PerPage::ALL.map(|it| (it, it.count().to_string()));
            let counts = counts.each_ref().map(|(it, count)| (*it, count.as_str()));
            options.per_page = segments(ui, options.per_page, &counts).unwrap_or(options.per_page);
            ui.label(quiet("on a page"));
        });
        ui.end_row();
        ui.label("Paper");
        let papers = Paper::ALL.map(|it| (it, it.name()));
        options.paper = segments(ui, options.paper, &papers).unwrap_or(options.paper);
        ui.end_row();
        ui.label("Print");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            checkbox(ui, &mut options.with_hints, "Hints").on_hover_text("One above each board");
            checkbox(ui, &mut options.with_answers, "Answers")
                .on_hover_text("With their reasons, on pages of their own");
            let notation = Checkbox::new(&mut options.with_notation, "Notation and ratings");
            ui.add_enabled(options.with_answers, notation).on_hover_text("In the answers");
        });
        ui.end_row();
    }
}

impl Draft {
    fn show(&mut self, ui: &mut Ui) {
        let is_being_made = self.job.is_some();
        self.preview.show(ui, is_being_made, |ui| match &self.made {
            Some(Err(fault)) => {
                ui.colored_label(tones(ui).bad, fault.to_string());
            }
            None if !is_being_made => {
                ui.label(quiet("The first page shows here once you have chosen what to set."));
            }
            _ => {}
        });
    }

    fn status(&self, ui: &mut Ui) {
        if let Some(job) = &self.job {
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(200));
            ui.label(quiet(format!("Making the exercises… {:.0}%", 100.0 * job.progress())));
        } else if let Some(count) = self.preview.page_count() {
            ui.label(quiet(format!("{} in all", counted(count, "page"))));
        }
    }
}
