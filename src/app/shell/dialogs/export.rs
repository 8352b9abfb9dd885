//! The one dialog for all that is copied or saved for other people.

use egui::{ComboBox, Ui};
use engine::board::Position;
use engine::formats::Format;
use export::{Markup, PostStyle};

use crate::app::views::{Command, Exported, View};
use crate::app::widgets::{
    Button, button_row, choice, drop_down, focus_by_default, quiet, segments,
};

/// The options keep this height, so that the buttons stay put.
const OPTIONS_HEIGHT: f32 = 150.0;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Picture,
    Position,
    Step,
    Post,
    WebPage,
}

#[derive(Clone, Copy, PartialEq)]
enum Readership {
    Experts,
    Learners,
    LearnersWithPictures,
}

/// What the screen has to export, besides its board.
#[derive(Clone, Copy, Default)]
pub struct Exportable {
    pub has_step: bool,
    pub has_solve: bool,
}

pub struct ExportForm {
    pub exportable: Exportable,
    subject: Subject,
    picture: Exported,
    format: Format,
    markup: Markup,
    readership: Readership,
    page: Exported,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self {
            exportable: Exportable::default(),
            subject: Subject::Picture,
            picture: Exported::Png,
            format: Format::Line,
            markup: Markup::BbCode,
            readership: Readership::Experts,
            page: Exported::Walkthrough,
        }
    }
}

fn choose<T: PartialEq + Copy>(ui: &mut Ui, current: &mut T, options: &[(T, &str)]) {
    *current = segments(ui, *current, options).unwrap_or(*current);
}

impl ExportForm {
    /// Gives whether the dialog should close.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) -> bool {
        let mut subjects = vec![(Subject::Picture, "Picture"), (Subject::Position, "Position")];
        if self.exportable.has_step {
            subjects.push((Subject::Step, "This step"));
        }
        if self.exportable.has_solve {
            subjects.extend([(Subject::Post, "Forum post"), (Subject::WebPage, "Web page")]);
        }
        if subjects.iter().all(|&(subject, _)| subject != self.subject) {
            self.subject = Subject::Picture;
        }
        choose(ui, &mut self.subject, &subjects);
        ui.add_space(4.0);
        let options = ui.scope(|ui| {
            ui.set_min_height(OPTIONS_HEIGHT);
            self.options(ui, &view.position)
        });
        let what = options.inner;
        let can_be_copied = !matches!(
            what,
            Exported::Pdf | Exported::IllustratedPost | Exported::Walkthrough | Exported::Quiz
        );
        let sent_before = view.commands.len();
        let mut is_cancelled = false;
        button_row(ui, |ui| {
            if can_be_copied {
                let copy = ui.add(Button::new("Copy").primary());
                focus_by_default(ui, &copy);
                view.on_click(copy, Command::Copy(what));
            }
            let save = ui.add(Button::new("Save…").primary_if(!can_be_copied));
            focus_by_default(ui, &save);
            view.on_click(save, Command::Export(what));
            is_cancelled = ui.add(Button::new("Cancel")).clicked();
        });
        is_cancelled || view.commands.len() > sent_before
    }

    /// Gives what they come to.
    fn options(&mut self, ui: &mut Ui, position: &Position) -> Exported {
        match self.subject {
            Subject::Picture => {
                let about = if self.picture == Exported::Pdf {
                    "The puzzle on a page to print, with its rules. Its solution follows on \
                     another."
                } else if self.exportable.has_step {
                    "The board, with its legend. The last picture of a step has the whole argument \
                     in brief as its caption."
                } else {
                    "The board, with its rules and its legend."
                };
                ui.label(quiet(about));
                choose(
                    ui,
                    &mut self.picture,
                    &[(Exported::Png, "PNG"), (Exported::Svg, "SVG"), (Exported::Pdf, "PDF")],
                );
                self.picture
            }
            Subject::Position => {
                let about = if position.is_classic() {
                    "The board, for another Sudoku program."
                } else {
                    "The board and its rules, for another Sudoku program. The formats that would \
                     drop a rule are left out."
                };
                ui.label(quiet(about));
                let formats =
                    Vec::from_iter(Format::ALL.into_iter().filter(|it| it.holds(position)));
                if !formats.contains(&self.format) {
                    self.format = formats[0];
                }
                let list = ComboBox::from_id_salt("format").selected_text(self.format.name());
                let list = drop_down(ui, list.width(300.0), |ui| {
                    choice(ui, &mut self.format, formats.iter().map(|&it| (it, it.name())))
                });
                list.accessible_name("Format");
                Exported::Position(self.format)
            }
            Subject::Step => {
                ui.label(quiet("A marked grid and the step's notation, in BBCode for a forum."));
                Exported::ForumStep
            }
            Subject::Post => self.post_options(ui),
            Subject::WebPage => {
                ui.label(quiet(
                    "One page that works offline, with every branch and note. A quiz asks for each \
                     step before it shows it.",
                ));
                let pages = [(Exported::Walkthrough, "Walkthrough"), (Exported::Quiz, "Quiz")];
                choose(ui, &mut self.page, &pages);
                self.page
            }
        }
    }

    fn post_options(&mut self, ui: &mut Ui) -> Exported {
        ui.label(quiet(
            "The puzzle and the steps that matter, with the basics between them. It has those \
             of your steps that are needed and the chosen one, and finishes by the short path.",
        ));
        let readerships = [
            (Readership::Experts, "In notation"),
            (Readership::Learners, "In sentences"),
            (Readership::LearnersWithPictures, "With pictures"),
        ];
        choose(ui, &mut self.readership, &readerships);
        let style = match self.readership {
            Readership::Experts => PostStyle::Notation,
            Readership::Learners => PostStyle::Sentences,
            Readership::LearnersWithPictures => {
                ui.label(quiet("A ZIP of the post in sentences, and a picture for each step."));
                return Exported::IllustratedPost;
            }
        };
        choose(ui, &mut self.markup, &[(Markup::BbCode, "BBCode"), (Markup::Markdown, "Reddit")]);
        Exported::Post(self.markup, style)
    }
}
