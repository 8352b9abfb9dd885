//! What every view is handed: the state to read, and the place to leave its commands.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Response, Role, Sense, Stroke, Ui, WidgetInfo};
use engine::board::{CellSet, Position};
use engine::explain::{TechniqueNames, Text, text};
use engine::learn::Record;
use engine::solve::{Diagnosis, Suspects};

use super::action::Action;
use super::command::Command;
use super::settings::{ScreenName, Settings};
use crate::app::document::Document;
use crate::app::widgets::theme::{BODY, bold, regular, tones};
use crate::app::widgets::{Button, LONGEST_TEXT, excerpt, notice};

pub struct View<'a> {
    pub document: &'a Document,
    pub settings: &'a Settings,
    pub record: &'a Record,
    /// The position that names are about. In Learn and in the editor it is not the document's.
    pub position: Position,
    /// Whether notation and bare ratings are shown.
    pub is_technical: bool,
    available: &'a [Action],
    pub commands: Vec<Command>,
    /// The cells that a name under the pointer stands for.
    pub pointed: CellSet,
}

impl<'a> View<'a> {
    pub fn new(
        document: &'a Document,
        settings: &'a Settings,
        record: &'a Record,
        screen: ScreenName,
        available: &'a [Action],
    ) -> Self {
        Self {
            document,
            settings,
            record,
            position: document.position().clone(),
            is_technical: screen == ScreenName::Explore || settings.notation_everywhere,
            available,
            commands: Vec::new(),
            pointed: CellSet::EMPTY,
        }
    }

    pub fn offers(&self, action: Action) -> bool {
        self.available.contains(&action)
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn on_click(&mut self, response: Response, command: impl Into<Command>) {
        if response.clicked() {
            self.send(command);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.send(Command::ChangeSettings(settings.into()));
    }

    /// The action's own button, in the form that `style` gives it. Its tooltip has the key.
    pub fn action<'b>(
        &mut self,
        ui: &mut Ui,
        action: Action,
        style: impl FnOnce(Button<'b>) -> Button<'b>,
    ) -> Response {
        self.add_action(ui, action, style(Button::new(action.label()).icon(action.icon())))
    }

    /// This is apart from [`Self::action`], so that it is compiled once and not for every button.
    fn add_action(&mut self, ui: &mut Ui, action: Action, button: Button) -> Response {
        let mut response = ui.add_enabled(self.offers(action), button);
        if !action.keys().is_empty() {
            response = response.on_hover_ui(|ui| {
                ui.weak(format!("Key: {}", action.written_key(ui.ctx())));
            });
        }
        self.on_click(response.clone(), action);
        response
    }

    /// What is wrong with the puzzle or the position, with the action that helps.
    pub fn fault_notice(&mut self, ui: &mut Ui, fault: &Diagnosis, tint: Color32, action: Action) {
        let suspects = self.document.suspects().map(Suspects::text).unwrap_or_default();
        let sentences = text!("{fault} {suspects}", fault = fault.text(), suspects);
        self.notice(ui, &sentences, tint, |ui, view| {
            view.action(ui, action, |it| it);
        });
    }

    /// The action as a row of a menu.
    pub fn menu_item(&mut self, ui: &mut Ui, action: Action) {
        let key = format!("    {}", action.written_key(ui.ctx()));
        let item = egui::Button::new(action.label()).shortcut_text(key);
        if ui.add_enabled(self.offers(action), item).clicked() {
            self.send(action);
            ui.close();
        }
    }

    /// The text, with cells and techniques named as the user has chosen.
    pub fn words(&self, text: &Text) -> String {
        self.settings.wording().render(text)
    }

    /// The same for a list, which has no room for both names of a technique.
    pub fn words_with_one_name(&self, text: &Text) -> String {
        let mut wording = self.settings.wording();
        if wording.techniques == TechniqueNames::Both {
            wording.techniques = TechniqueNames::Ours;
        }
        wording.render(text)
    }

    /// Wrapped text. Names of cells and houses light up on the board when they are pointed at, and
    /// terms explain themselves.
    pub fn sentence(&mut self, ui: &mut Ui, text: &Text, ink: Color32) -> Response {
        self.sentence_of_size(ui, text, ink, BODY)
    }

    pub fn sentence_of_size(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        ink: Color32,
        size: f32,
    ) -> Response {
        let spans = self.settings.wording().spans(text, self.position.rules());
        let mut job = LayoutJob::default();
        job.wrap.max_width = ui.available_width();
        let mut laid_out = 0;
        for span in &spans {
            let Some(room) = LONGEST_TEXT.checked_sub(laid_out) else { break };
            let words = excerpt(&span.text, room);
            laid_out += words.chars().count();
            let font_id = if span.cells.is_empty() { regular(size) } else { bold(size) };
            let format = TextFormat {
                line_height: Some((size * 1.42).round()),
                ..TextFormat::simple(font_id, ink)
            };
            job.append(&words, 0.0, format);
        }
        let galley = ui.painter().layout_job(job);
        let (rect, mut response) = ui.allocate_exact_size(galley.size(), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        let glyphs = galley.rows.iter().flat_map(|row| {
            let corner = rect.min.to_vec2() + row.pos.to_vec2();
            row.glyphs
                .iter()
                .map(move |glyph| (glyph.logical_rect().translate(corner), corner.y + glyph.pos.y))
        });
        let owners = spans
            .iter()
            .flat_map(|span| span.text.chars().filter(|&c| c != '\n').map(move |_| span));
        let pointer = response.hover_pos();
        let mut term = None;
        for ((glyph, baseline), span) in glyphs.zip(owners) {
            if span.term.is_some() {
                let dots = Stroke::new(1.0, ink.gamma_multiply(0.55));
                ui.painter().hline(
                    glyph.x_range().shrink(glyph.width() / 4.0),
                    baseline + 3.0,
                    dots,
                );
            }
            if pointer.is_some_and(|pointer| glyph.contains(pointer)) {
                self.pointed = span.cells;
                term = span.term;
            }
        }
        if let Some(term) = term {
            response = response.on_hover_ui_at_pointer(|ui| {
                ui.set_max_width(300.0);
                ui.label(term.meaning());
            });
        }
        ui.painter().galley(rect.min, galley, ink);
        response
    }

    /// A sentence at full strength.
    pub fn say(&mut self, ui: &mut Ui, text: &Text) {
        self.sentence(ui, text, tones(ui).text);
    }

    /// A sentence in a tinted box, with room for buttons below it.
    pub fn notice(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        tint: Color32,
        below: impl FnOnce(&mut Ui, &mut Self),
    ) {
        notice(ui, tint, |ui| {
            self.say(ui, text);
            below(ui, self);
        });
    }
}
