//! The list of moves on the branch being followed, with its forks and notes.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Galley, Ui, vec2};
use engine::explain::words::{self, counted};
use engine::session::{Move, NodeId, Timeline};
use engine::techniques::{difficulty, is_single};

use super::branches;
use crate::app::document::Revision;
use crate::app::views::command::Command;
use crate::app::views::context::View;
use crate::app::views::palette::difficulty_colour;
use crate::app::widgets::theme::{CONTROL, regular, tones};
use crate::app::widgets::{
    Button, Icon, LONGEST_LINE, LONGEST_TEXT, ListRow, ROW_HEIGHT, excerpt, instead_of_field,
    is_too_long_to_edit, one_line, quiet, uneven_list,
};

/// Fewer moves than this are not worth folding.
const SHORTEST_RUN: usize = 3;
const NOTE_INDENT: f32 = 52.0;
const NOTE_SIZE: f32 = CONTROL - 0.5;
/// The characters of one note that the list shows. The explanation of its move shows more.
const LONGEST_NOTE: usize = 2_000;
/// Once the notes have come to this many bytes, each further one gets a single line.
const ALL_NOTES: usize = 40_000;

/// Moves are counted by the depth that they are made from.
enum PathRow {
    Move(usize),
    /// Singles one after another, or changes to the player's notes.
    Run {
        moves: Range<usize>,
        noun: &'static str,
        is_open: bool,
    },
    Note(Arc<Galley>),
    /// The first line of a note, which is laid out only while it is in view.
    NoteLine(NodeId),
    End,
}

#[derive(Default)]
pub struct PathList {
    reveal: bool,
    /// The runs that have been opened, by their first move.
    opened: HashSet<NodeId>,
    rows: Vec<PathRow>,
    made_for: Option<Arrangement>,
}

/// All that the rows depend on.
#[derive(PartialEq)]
struct Arrangement {
    revision: Revision,
    tip: NodeId,
    width: f32,
    pixels_per_point: f32,
    /// The move whose note is in the field above the list, and so not in the list.
    in_field: Option<NodeId>,
}

/// What a run of such moves is called, if they fold.
fn folds_as(timeline: &Timeline, id: NodeId) -> Option<&'static str> {
    let (before, played) = timeline.came_from(id)?;
    let stands_out = !timeline.note(id).is_empty() || timeline.children(before).len() != 1;
    if stands_out {
        None
    } else if played.is_marking() {
        Some("pencil mark")
    } else if played.step().is_some_and(is_single) {
        Some("single")
    } else {
        None
    }
}

impl PathList {
    pub fn reveal_cursor(&mut self) {
        self.reveal = true;
    }

    fn arrange(&mut self, ui: &Ui, timeline: &Timeline) {
        let width = ui.available_width() - NOTE_INDENT - 12.0;
        let mut laid_out = 0;
        let mut note = |id: NodeId| {
            let text = Some(timeline.note(id).trim()).filter(|note| !note.is_empty())?;
            if id == timeline.along(1) {
                return None;
            }
            if laid_out > ALL_NOTES {
                return Some(PathRow::NoteLine(id));
            }
            let text = excerpt(text, LONGEST_NOTE);
            laid_out += text.len();
            let ink = egui::Color32::PLACEHOLDER;
            Some(PathRow::Note(ui.painter().layout(text.into(), regular(NOTE_SIZE), ink, width)))
        };
        let moves = &timeline.line()[1..];
        let kinds: Vec<_> = moves.iter().map(|&id| folds_as(timeline, id)).collect();
        let mut rows = Vec::from_iter(note(NodeId::START));
        let mut depth = 0;
        for run in kinds.chunk_by(|a, b| a == b) {
            let range = depth..depth + run.len();
            let is_open = self.opened.contains(&moves[depth]);
            depth = range.end;
            if run.len() >= SHORTEST_RUN
                && let Some(noun) = run[0]
            {
                rows.push(PathRow::Run { moves: range.clone(), noun, is_open });
                if !is_open {
                    continue;
                }
            }
            for depth in range {
                rows.push(PathRow::Move(depth));
                rows.extend(note(moves[depth]));
            }
        }
        rows.push(PathRow::End);
        self.rows = rows;
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let document = view.document;
        let timeline = view.document.timeline();
        note_field(ui, view);
        if timeline.line().len() == 1 {
            ui.add_space(6.0);
            ui.label(quiet(
                "No moves yet. Apply a pattern, fill a cell yourself, or press Solve from here.",
            ));
            return;
        }
        let wanted = Some(Arrangement {
            revision: document.revision(),
            tip: timeline.tip(),
            width: ui.available_width(),
            pixels_per_point: ui.pixels_per_point(),
            in_field: Some(timeline.along(1)).filter(|&id| !timeline.note(id).is_empty()),
        });
        if self.made_for != wanted {
            self.made_for = wanted;
            self.arrange(ui, timeline);
        }
        // The selected row is the move that the board shows.
        let at = timeline.depth(timeline.cursor());
        let is_selected = |row: &PathRow| match row {
            PathRow::Move(depth) => *depth == at,
            PathRow::Run { moves, is_open, .. } => !is_open && moves.contains(&at),
            PathRow::Note(_) | PathRow::NoteLine(_) => false,
            PathRow::End => timeline.cursor() == timeline.tip(),
        };
        let reveal = if self.reveal { self.rows.iter().position(is_selected) } else { None };
        self.reveal = false;
        let height = |row: &PathRow| {
            if let PathRow::Note(text) = row { text.size().y + 8.0 } else { ROW_HEIGHT }
        };
        uneven_list(ui, "path", self.rows.iter().map(height), reveal, |ui, index| {
            let selected = is_selected(&self.rows[index]);
            match &self.rows[index] {
                &PathRow::Move(depth) => move_row(ui, depth, selected, view),
                PathRow::Note(text) => note_row(ui, text),
                &PathRow::NoteLine(id) => {
                    let text = excerpt(timeline.note(id).trim(), LONGEST_LINE).replace('\n', " ");
                    let width = ui.available_width() - NOTE_INDENT - 12.0;
                    let line = one_line(ui, &text, regular(NOTE_SIZE), tones(ui).weak, width);
                    note_row(ui, &line);
                }
                PathRow::End => {
                    let is_solved = timeline.state(timeline.tip()).position.is_solved();
                    let text = if is_solved { "Solved" } else { "End of this branch" };
                    let row = ListRow {
                        text,
                        indent: 30.0,
                        strong: true,
                        selected,
                        ..ListRow::default()
                    };
                    view.on_click(row.show(ui), Command::GoTo(timeline.tip()));
                }
                &PathRow::Run { ref moves, noun, is_open } => {
                    let row = ListRow {
                        text: &counted(moves.len(), noun),
                        detail: &format!("moves {} to {}", moves.start + 1, moves.end),
                        indent: 30.0,
                        open: Some(is_open),
                        faint: true,
                        selected,
                        ..ListRow::default()
                    };
                    if row.show(ui).clicked() {
                        let first = timeline.line()[moves.start + 1];
                        if is_open {
                            self.opened.remove(&first);
                        } else {
                            self.opened.insert(first);
                        }
                        self.made_for = None;
                        ui.ctx().request_repaint();
                    }
                }
            }
        });
    }
}

fn move_row(ui: &mut Ui, depth: usize, selected: bool, view: &mut View) {
    let timeline = view.document.timeline();
    let names = &view.document.move_names;
    let id = timeline.line()[depth + 1];
    let Some((before, played)) = timeline.came_from(id) else { return };
    let result = if view.settings.packed_notation { words::brief } else { words::outcome };
    let detail = names.name(id).or_else(|| played.step().map(result)).unwrap_or_default();
    let branches = timeline.children(before);
    let tones = tones(ui);
    let row = ListRow {
        text: &view.words(&played.describe_in(&timeline.state(before).position)),
        detail: &view.words(&detail),
        number: Some(depth + 1),
        selected,
        strong: matches!(played, Move::Guess(_)) || names.is_mistake(id),
        dot: Some(match played.step().or(names.pattern(id)).and_then(difficulty) {
            _ if names.is_mistake(id) => tones.bad,
            Some(difficulty) => difficulty_colour(ui, difficulty),
            None => tones.weak,
        }),
        reserve: if branches.len() > 1 { branches::WIDTH } else { 0.0 },
        ..ListRow::default()
    };
    let response = row.show(ui);
    if branches.len() > 1 {
        branches::fork(ui, response.rect, branches, id, view);
    }
    view.on_click(response, Command::ShowMove(id));
}

fn note_row(ui: &mut Ui, text: &Arc<Galley>) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text.text()));
    let rule = egui::Stroke::new(2.0, tones(ui).accent_wash);
    ui.painter().vline(rect.left() + NOTE_INDENT - 10.0, rect.y_range().shrink(3.0), rule);
    ui.painter().galley(rect.min + vec2(NOTE_INDENT, 3.0), text.clone(), tones(ui).weak);
}

/// The note is on the move that the board shows, or at the end of the branch on the last move.
fn note_field(ui: &mut Ui, view: &mut View) {
    let timeline = view.document.timeline();
    let id = timeline.along(1);
    let label: String = match timeline.depth(id) {
        0 => "Note on the puzzle".into(),
        number => format!("Note on move {number}"),
    };
    // A plain horizontal row would hold the field to one line.
    ui.horizontal_top(|ui| {
        let width = ui.available_width() - 52.0;
        if let Some(note) = edited(ui, id, &label, timeline.note(id), width) {
            view.send(Command::SetNote(id, note));
        }
        let delete = Button::new("Delete this move and all after it").icon(Icon::Bin).icon_only();
        view.on_click(
            ui.add_enabled(id != NodeId::START, delete.flat()),
            Command::DeleteBranch(id),
        );
    });
}

/// Draws the field of a note, and gives the note if it has been changed there.
fn edited(ui: &mut Ui, id: NodeId, label: &str, note: &str, width: f32) -> Option<String> {
    if is_too_long_to_edit(note) {
        let is_cleared = ui.allocate_ui(vec2(width, 0.0), |ui| instead_of_field(ui, note)).inner;
        return is_cleared.then(String::new);
    }
    let mut note = note.to_string();
    // A long paste is laid out in the frame in which it arrives.
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
        let font = egui::FontSelection::Default.resolve(ui.style());
        let mut job = LayoutJob::simple(
            excerpt(text.as_str(), LONGEST_TEXT).into(),
            font,
            tones(ui).text,
            width,
        );
        job.keep_trailing_whitespace = true;
        ui.painter().layout_job(job)
    };
    let field = egui::TextEdit::multiline(&mut note).id_salt(("note", id)).hint_text(label);
    let field = field.layouter(&mut layouter).desired_rows(1).desired_width(width);
    let scroll =
        egui::ScrollArea::vertical().id_salt("note").max_height(64.0).min_scrolled_height(0.0);
    let response = scroll.show(ui, |ui| ui.add(field.margin(vec2(8.0, 5.0)))).inner;
    response.accessible_name(label).changed().then_some(note)
}
