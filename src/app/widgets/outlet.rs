//! A view's link to the rest of the window: the naming of cells, and the commands it asks for.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Frame, Response, Role, Sense, Stroke, Ui, WidgetInfo};

use crate::app::command::Command;
use crate::app::theme::{bold, regular, tones};
use crate::board::CellSet;
use crate::explain::Naming;

/// What every view needs in order to word things and to ask for changes.
pub struct Outlet<'a> {
    pub naming: Naming,
    pub commands: &'a mut Vec<Command>,
    /// The cells that a name under the pointer stands for.
    pub pointed: CellSet,
}

impl Outlet<'_> {
    /// Asks for the command if the control was clicked. Its tooltip gives the key, if there is one.
    pub fn on_click(&mut self, response: Response, command: Command) {
        let keys = command.keys(&response.ctx);
        let response =
            if keys.is_empty() { response } else { response.on_hover_text(format!("Key: {keys}")) };
        if response.clicked() {
            self.commands.push(command);
        }
    }

    pub fn button(&mut self, ui: &mut Ui, label: &str, command: Command) {
        self.on_click(ui.button(label), command);
    }

    /// Wrapped text in which the names of cells and houses stand out, and light up on hover.
    pub fn sentence(&mut self, ui: &mut Ui, text: &str, size: f32, ink: Color32) -> Response {
        let (spans, mut job) = (self.naming.spans(text), LayoutJob::default());
        job.wrap.max_width = ui.available_width();
        for span in &spans {
            let font_id = if span.cells.is_empty() { regular(size) } else { bold(size) };
            job.append(
                &span.text,
                0.0,
                TextFormat {
                    font_id,
                    color: ink,
                    line_height: Some((size * 1.42).round()),
                    ..Default::default()
                },
            );
        }
        let galley = ui.painter().layout_job(job);
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        if let Some(pointer) = response.hover_pos() {
            let glyphs = galley.rows.iter().flat_map(|row| {
                row.glyphs.iter().map(|glyph| glyph.logical_rect().translate(row.pos.to_vec2()))
            });
            let cells = spans.iter().flat_map(|span| span.text.chars().map(|_| span.cells));
            let under =
                glyphs.zip(cells).find(|(glyph, _)| glyph.contains(pointer - rect.min.to_vec2()));
            self.pointed = under.map_or(self.pointed, |(_, cells)| cells);
        }
        ui.painter().galley(rect.min, galley, ink);
        response
    }

    /// A message in a tinted box, with room for buttons below it.
    pub fn notice(
        &mut self,
        ui: &mut Ui,
        text: &str,
        tint: Color32,
        below: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let frame = Frame::new()
            .fill(tint.gamma_multiply(0.1))
            .stroke(Stroke::new(1.0, tint.gamma_multiply(0.45)));
        frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            self.sentence(ui, text, 13.5, tones(ui).text);
            below(ui, self);
        });
    }
}
