//! The answer that a learner is putting together on the board.

use egui::{Context, Ui, vec2};
use engine::board::{Candidate, CandidateSet, CellSet, DigitSet, Notes};
use engine::explain::{Role, Scene};
use engine::learn::{Answer, Drill, Reply};

use crate::app::views::board::{BoardContents, nearest};
use crate::app::views::drawing::{Drawing, Subject};
use crate::app::views::number_pad::highlight_keys;
use crate::app::views::{Action, BoardInput, Held, Selection, View};
use crate::app::widgets::{Button, quiet};

pub struct Marks {
    subject: Subject,
    reply: Reply,
    selection: Selection,
    highlighted: DigitSet,
    highlights_pairs: bool,
    cells: CellSet,
    candidates: CandidateSet,
    drawing: Drawing,
}

impl Marks {
    pub fn new(drill: &Drill) -> Self {
        let subject = Subject::of(&drill.position);
        Self {
            drawing: Drawing::for_learners(drill, &subject),
            subject,
            reply: drill.reply,
            highlighted: drill.highlighted.into_iter().collect(),
            selection: Selection::default(),
            highlights_pairs: false,
            cells: CellSet::EMPTY,
            candidates: CandidateSet::EMPTY,
        }
    }

    /// Clears the board for a further question. The highlights stay.
    pub fn start_anew(&mut self, reply: Reply) {
        self.reply = reply;
        self.cells = CellSet::EMPTY;
        self.candidates = CandidateSet::EMPTY;
    }

    pub fn update(&mut self, ctx: &Context) {
        if self.is_drawing() {
            self.drawing.update(ctx, &self.subject, self.highlighted);
        }
    }

    pub fn is_drawing(&self) -> bool {
        self.reply == Reply::Chain
    }

    pub fn answer(&self) -> Option<Answer> {
        let has_candidates = !self.candidates.is_empty();
        match self.reply {
            Reply::Cells => (!self.cells.is_empty()).then_some(Answer::Cells(self.cells)),
            Reply::Candidates => has_candidates.then_some(Answer::Result(self.candidates)),
            Reply::Digits(_) => has_candidates.then(|| Answer::Digits(self.candidates.digits())),
            Reply::Chain => self.drawing.sketch().cloned().map(Answer::Chain),
        }
    }

    /// Adds them to the scene that the board has already.
    pub fn draw_on(&self, contents: &mut BoardContents) {
        let scene = contents.scene.to_mut();
        match self.reply {
            Reply::Cells if self.cells.is_empty() => {}
            Reply::Cells => scene.shade_cells(self.cells, Role::Chosen),
            Reply::Candidates => scene.mark(self.candidates, Role::Chosen),
            Reply::Digits(_) => {
                contents.extras.notes = Some(Notes { corner: self.candidates, ..Notes::EMPTY })
            }
            Reply::Chain => {
                let drawn = self.drawing.scene.clone();
                let cells = [&scene.cells[..], &drawn.cells].concat();
                let help = std::mem::replace(scene, Scene { cells, ..drawn });
                scene.houses = help.houses;
                scene.set_aside = help.set_aside;
                scene.guide_by(&help.guides);
            }
        }
        self.highlight(contents);
    }

    /// Under an objection, only their frames are left of the marked cells.
    pub fn draw_under(&self, contents: &mut BoardContents) {
        match self.reply {
            Reply::Digits(_) | Reply::Chain => return self.draw_on(contents),
            Reply::Cells => contents.scene.to_mut().cells.insert(0, (self.cells, Role::Chosen)),
            Reply::Candidates => {}
        }
        self.highlight(contents);
    }

    fn highlight(&self, BoardContents { position, extras, .. }: &mut BoardContents) {
        extras.unfaded = true;
        extras.highlighted_digits = self.highlighted;
        extras.highlighted_cells =
            if self.highlights_pairs { position.bivalue_cells() } else { CellSet::EMPTY };
        self.selection.draw_on(extras);
    }

    /// Gives whether the input was about the answer, and not only about looking.
    pub fn take(&mut self, input: BoardInput) -> bool {
        let position = &self.subject.position;
        let cursor = self.selection.cursor();
        let picked = match (input, self.reply) {
            _ if !input.fits(position) => None,
            (BoardInput::Digit(digit, Held::Alt), _) => {
                self.highlighted = self.highlighted ^ digit.into();
                return false;
            }
            (BoardInput::Arrow { rows, columns, .. }, _) => {
                self.selection.follow(
                    BoardInput::Arrow { rows, columns, extend: false },
                    position.rules().size(),
                );
                return false;
            }
            (_, Reply::Chain) => {
                self.drawing.take(input, cursor, &self.subject);
                return true;
            }
            (BoardInput::Digit(digit, _) | BoardInput::Pad(digit), Reply::Digits(cell)) => {
                Some(cell.with(digit))
            }
            (BoardInput::Digit(digit, _), _) => cursor.map(|cell| cell.with(digit)),
            (BoardInput::Click(at, _) | BoardInput::DoubleClick(at), reply) => {
                // A ring round the cell would hide whether it is marked.
                self.selection = at.cell.into();
                self.selection.clear();
                if reply == Reply::Candidates { nearest(position, at) } else { Some(at) }
            }
            _ => None,
        };
        let Some(at) = picked else { return false };
        self.toggle(at);
        true
    }

    fn toggle(&mut self, at: Candidate) {
        match self.reply {
            Reply::Cells => self.cells = self.cells ^ at.cell.into(),
            _ if self.candidates.contains(at) => self.candidates.remove(at),
            Reply::Digits(cell) if cell == at.cell => self.candidates.insert(at),
            Reply::Candidates if self.subject.position.has(at) => self.candidates.insert(at),
            _ => {}
        }
    }

    pub fn offers(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.is_drawing() && self.drawing.can_undo(),
            Action::ShowStrongLinks | Action::ShowWaysOn => self.is_drawing(),
            Action::MarkCell => self.reply == Reply::Cells && self.selection.cursor().is_some(),
            Action::Erase => self.answer().is_some() || self.offers(Action::Undo),
            action => action == Action::HighlightPairs,
        }
    }

    pub fn perform(&mut self, action: Action) {
        match action {
            Action::HighlightPairs => self.highlights_pairs = !self.highlights_pairs,
            Action::MarkCell => self.cells = self.cells ^ self.selection.cells(),
            Action::Erase => {
                self.cells = CellSet::EMPTY;
                self.candidates = CandidateSet::EMPTY;
                self.drawing.perform(Action::StartOver, &self.subject);
            }
            _ => self.drawing.perform(action, &self.subject),
        }
    }

    /// The digits to answer with, or else the aids to looking.
    pub fn controls(&self, ui: &mut Ui, drill: &Drill, view: &mut View) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if let Reply::Digits(_) = self.reply {
                for digit in drill.position.rules().digits() {
                    let label = digit.to_string();
                    let is_on = self.candidates.digits().contains(digit);
                    let key = Button::new(&label).selected(is_on).min_size(vec2(34.0, 34.0));
                    view.on_click(ui.add(key), BoardInput::Pad(digit));
                    ui.add_space(4.0);
                }
                return;
            }
            ui.label(quiet("Highlight  "));
            highlight_keys(ui, self.highlighted, vec2(25.0, 28.0), view);
            if !drill.is_bare {
                view.action(ui, Action::HighlightPairs, |it| {
                    it.label("xy").flat().selected(self.highlights_pairs)
                })
                .on_hover_text(Action::HighlightPairs.label());
            }
        });
    }

    /// How to answer. For a chain, that goes on link by link.
    pub fn instructions(&mut self, ui: &mut Ui, view: &mut View) {
        let how = match self.reply {
            Reply::Chain => return self.drawing.show(ui, &self.subject, view),
            Reply::Cells => "Click a cell to mark it. When you are done, press Check.",
            Reply::Candidates => "Click small digits to mark them, and then press Check.",
            Reply::Digits(_) => "Click or type the digits, and then press Check.",
        };
        ui.label(quiet(how));
    }
}
