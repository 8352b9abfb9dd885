//! The rules of a variant, in a few lines above its board.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Galley, Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2};

use engine::explain::words::joined;
use engine::session::Session;

use super::BoardContents;
use crate::app::document::Document;
use crate::app::widgets::theme::{SMALL, bold, regular, tones};
use crate::app::widgets::{LONGEST_LINE, LONGEST_TEXT, excerpt, focus_ring};

const MOST_ROWS: usize = 4;
/// The share of the board's room that its grid is sure to span.
const GRID_SHARE: f32 = 0.9;

pub struct Statement {
    galley: Arc<Galley>,
    /// Every sentence, for a tooltip.
    in_full: String,
}

impl Statement {
    /// A classic board has none, unless its reading is in doubt. Nor has a draft, which would shift under the pointer as it grew.
    pub fn of(ui: &Ui, contents: &BoardContents, document: &Document, side: f32) -> Option<Self> {
        let is_documents = contents.position.rules() == document.start().rules()
            && contents.position.givens() == document.start().givens();
        let is_unsure = is_documents && !document.session().unsure.is_empty();
        if contents.position.is_classic() && !is_unsure || contents.extras.draft.is_some() {
            return None;
        }
        let setup = contents.setup();
        let sentences = setup.statement();
        let goes_without_saying = usize::from(contents.position.rules().has_classic_boxes());
        let mut job = LayoutJob::default();
        job.append(
            &format!("{}. ", setup.kind()),
            0.0,
            TextFormat::simple(bold(SMALL), tones(ui).text),
        );
        let mut parts = vec![(sentences[goes_without_saying..].join(" "), tones(ui).weak)];
        let mut in_full = sentences.join("\n");
        if is_documents {
            for (words, ink) in source_says(ui, document.session()) {
                parts.push((excerpt(&words, LONGEST_LINE).replace('\n', " "), ink));
                in_full += &format!("\n\n{}", excerpt(&words, LONGEST_TEXT));
            }
        }
        // A puzzle with a rule that we lack is played by its setter's words.
        if setup.is_partial() {
            parts.reverse();
        }
        for (words, ink) in parts {
            job.append(&format!("{words} "), 0.0, TextFormat::simple(regular(SMALL), ink));
        }
        job.wrap.max_width = GRID_SHARE * side;
        job.wrap.max_rows = MOST_ROWS;
        Some(Self { galley: ui.painter().layout_job(job), in_full })
    }

    pub fn height(&self) -> f32 {
        self.galley.size().y
    }

    /// It keeps to the left of `right`, even where a margin of clues has moved the grid in.
    pub fn show(self, ui: &Ui, bottom_left: Pos2, right: f32) {
        let left = bottom_left.x.min(right - self.galley.size().x);
        let rect =
            Rect::from_min_size(pos2(left, bottom_left.y - self.height()), self.galley.size());
        // Where it is cut short, the keyboard can reach the rest too.
        let sense =
            if self.galley.elided { Sense::focusable_noninteractive() } else { Sense::hover() };
        let response = ui.interact(rect, Id::unique("rules"), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.galley.text()));
        focus_ring(ui, &response, rect.expand(2.0));
        if response.has_focus() {
            response.show_tooltip_text(self.in_full);
        } else {
            response.on_hover_text(self.in_full);
        }
        ui.painter().galley(rect.min, self.galley, tones(ui).weak);
    }
}

/// Any doubt about how the puzzle was read, and then its setter's own words.
fn source_says(ui: &Ui, Session { prose, unsure, .. }: &Session) -> Vec<(String, Color32)> {
    let mut said = Vec::new();
    if !unsure.is_empty() {
        let reasons = unsure.iter().map(|reason| reason.trim_end_matches('.'));
        said.push((
            format!("This may not be the whole puzzle: {}.", joined(reasons, "; ")),
            tones(ui).bad,
        ));
    }
    if !prose.is_empty() {
        said.push((format!("The setter says: {prose}"), tones(ui).weak));
    }
    said
}
