//! Typing or pasting a chain in Eureka notation.

use egui::text::{LayoutJob, TextFormat};
use egui::{Context, ScrollArea, TextEdit, Ui, vec2};
use engine::explain::{Role, text};
use engine::proof::Step;
use engine::solve::Solver;
use engine::techniques::own::ArgumentError;

use crate::app::document::job::Derived;
use crate::app::views::drawing::Subject;
use crate::app::views::explanation::Reader;
use crate::app::views::palette::role_colour;
use crate::app::views::{View, board};
use crate::app::widgets::theme::{BODY, regular, tones};
use crate::app::widgets::{LONGEST_TEXT, excerpt, instead_of_field, is_too_long_to_edit, page};

#[derive(Default)]
pub struct Writing {
    pub text: String,
    verdict: Derived<String, Result<Step, ArgumentError>>,
    /// The text that `reader` is about.
    told: Option<String>,
    /// The argument, or as much of it as holds.
    pub reader: Option<Reader>,
    pub wants_focus: bool,
}

impl Writing {
    pub fn update(&mut self, ctx: &Context, subject: &Subject) {
        let Subject { position, solver } = subject.clone();
        self.verdict.update(ctx, &self.text, move |text, control| {
            Solver { control: control.clone(), ..solver }.prove(&position, &text)
        });
        if self.told.as_ref() != Some(&self.text) {
            self.told = self.verdict.current().map(|_| self.text.clone());
            self.reader = self.verdict.current().and_then(|verdict| match verdict {
                Ok(step) => Some(Reader::of_pattern(&subject.position, step.clone()).at_end()),
                Err(error) => {
                    let told = *error.told.clone()?;
                    Some(Reader::new("As far as it holds", &subject.position, told).at_end())
                }
            });
        }
    }

    pub fn is_busy(&self) -> bool {
        self.told.as_ref() != Some(&self.text)
    }

    fn error(&self) -> Option<&ArgumentError> {
        if self.text.trim().is_empty() {
            return None;
        }
        self.verdict.current()?.as_ref().err()
    }

    fn field(&mut self, ui: &mut Ui) {
        if is_too_long_to_edit(&self.text) {
            if instead_of_field(ui, &self.text) {
                self.text.clear();
            }
            return;
        }
        let place = self.error().and_then(ArgumentError::place);
        let bad = role_colour(ui, Role::Removed);
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let text = excerpt(text.as_str(), LONGEST_TEXT);
            ui.painter().layout_job(marked_from(ui, &text, place, bad, width))
        };
        let field = TextEdit::multiline(&mut self.text).layouter(&mut layouter).desired_rows(3);
        let field = field.hint_text("(7)r4c1 = r4c3 - (7=9)r8c3 => …").margin(vec2(8.0, 5.0));
        let scroll =
            ScrollArea::vertical().id_salt("chain").max_height(110.0).min_scrolled_height(0.0);
        let response = scroll.show(ui, |ui| ui.add(field.desired_width(f32::INFINITY))).inner;
        let response = response.accessible_name("Chain in Eureka notation");
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        // So that after Esc or Tab the keys of the explanation work at once.
        if response.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(board::id()));
        }
        if response.changed() {
            ui.ctx().request_repaint();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        self.field(ui);
        ui.add_space(4.0);
        let bad = role_colour(ui, Role::Removed);
        let error = self.error().map(|error| error.sentence.clone());
        match (&mut self.reader, error) {
            (Some(reader), _) => reader.show(ui, view),
            (None, Some(error)) => {
                page(ui, "refusal", |ui| view.notice(ui, &error, bad, |_, _| {}))
            }
            (None, None) if self.text.trim().is_empty() => page(ui, "advice", |ui| {
                view.say(ui, &text!(
                    "Type or paste a [chain] in Eureka notation, where = is a [strong link] and - is \
                     a [weak link]. It is checked link by link, and drawn on the board.\n\nGroups, \
                     [almost locked sets], rectangles, loops and Kraken branches are understood. A \
                     conclusion may follow =>."
                ));
            }),
            (None, None) => {}
        }
    }
}

/// The text, with the word at this line and column picked out.
fn marked_from(
    ui: &Ui,
    text: &str,
    place: Option<(usize, usize)>,
    bad: egui::Color32,
    width: f32,
) -> LayoutJob {
    let offset = |(line, column): (usize, usize)| {
        let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        text[start..].char_indices().nth(column - 1).map(|(at, _)| start + at)
    };
    let (before, rest) = text.split_at(place.and_then(offset).unwrap_or(text.len()));
    let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
    let plain = TextFormat::simple(regular(BODY), tones(ui).text);
    let underline = egui::Stroke::new(2.0, bad);
    let marked = TextFormat { underline, background: bad.gamma_multiply(0.18), ..plain.clone() };
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (part, format) in [(before, &plain), (word, &marked), (after, &plain)] {
        job.append(part, 0.0, format.clone());
    }
    job
}
