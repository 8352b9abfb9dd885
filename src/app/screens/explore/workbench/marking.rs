//! Marking cells, and digits in houses, as the facts of a pattern.

use egui::{Context, Ui};
use engine::board::{Candidate, Cell, HouseKind, Position, Premise};
use engine::explain::words::{capital, counted, joined, or};
use engine::explain::{ExplanationBuilder, Role, Scene, Text, text};
use engine::proof::Step;
use engine::techniques::own::{Judge, links_for};
use engine::techniques::{Consequences, MAX_FACTS, consequences, draw_count};

use crate::app::document::job::Derived;
use crate::app::views::board::nearest;
use crate::app::views::drawing::Subject;
use crate::app::views::{Action, BoardInput, Held, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, page, quiet, segments};

/// What a click marks: the cell, or the digit in a house of this kind.
const KINDS: [(Option<HouseKind>, &str); 6] = [
    (None, "Cell"),
    (Some(HouseKind::Row), "Row"),
    (Some(HouseKind::Column), "Column"),
    (Some(HouseKind::Box), "Box"),
    (Some(HouseKind::Diagonal), "Diagonal"),
    (Some(HouseKind::ExtraRegion), "Region"),
];

/// Those that this board has.
fn kinds_on(position: &Position) -> Vec<(Option<HouseKind>, &'static str)> {
    let is_there = |kind: HouseKind| kind.houses().intersects(position.rules().houses());
    KINDS.into_iter().filter(|(kind, _)| kind.is_none_or(is_there)).collect()
}

#[derive(Default)]
pub struct Marking {
    facts: Vec<Premise>,
    /// The facts as they were before each change.
    earlier: Vec<Vec<Premise>>,
    kind: Option<HouseKind>,
    found: Derived<Vec<Premise>, Consequences>,
    shows_links: bool,
    /// The links that hold the options of the step's premises, which are its truths.
    links: Derived<Step, Vec<Premise>>,
    pub scene: Scene,
}

impl Marking {
    pub fn update(&mut self, ctx: &Context, subject: &Subject) {
        let Subject { position, solver } = subject.clone();
        self.found.update(ctx, &self.facts, move |facts, control| {
            match consequences(&position, &facts, control) {
                Consequences::Step(step) if !step.is_idle() => {
                    let judge = Judge { control, ..solver.judge(&position) };
                    Consequences::Step(judge.name_pattern(*step).into())
                }
                other => other,
            }
        });
        if let Some(step) = self.step().cloned() {
            let position = subject.position.clone();
            self.links.update(ctx, &step, move |step, _| {
                links_for(&position, step.premises(), step.removed())
            });
        }
        self.scene = self.picture(&subject.position);
    }

    fn truths_and_links(&self) -> Option<(&[Premise], &[Premise])> {
        Some((self.step()?.premises(), self.links.current()?))
    }

    pub fn is_busy(&self) -> bool {
        self.found.current().is_none()
    }

    pub fn step(&self) -> Option<&Step> {
        match self.found.current()? {
            Consequences::Step(step) => Some(&**step).filter(|step| !step.is_idle()),
            Consequences::Contradictory | Consequences::TooLarge => None,
        }
    }

    fn is_spare(&self, fact: Premise) -> bool {
        self.step().is_some_and(|step| !step.premises().contains(&fact))
    }

    fn picture(&self, position: &Position) -> Scene {
        let mut out = ExplanationBuilder::new(true);
        let (spare, needed): (Vec<_>, Vec<_>) =
            self.facts.iter().partition(|&&it| self.is_spare(it));
        for (facts, role) in [(spare, Role::Spare), (needed, Role::Pattern)] {
            for &fact in facts {
                match fact {
                    Premise::Cell(cell) => out.scene.shade_cells(cell, role),
                    Premise::Digit(_, house) => out.scene.shade_houses(house, role),
                }
                out.scene.mark(position.options(fact), role);
            }
        }
        if let Some((truths, links)) = self.truths_and_links()
            && self.shows_links
        {
            draw_count(position, truths, links, &mut out.scene);
        }
        if let Some(step) = self.step() {
            out.conclude(step, Text::default());
        }
        out.scene
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn perform(&mut self, action: Action, position: &Position) {
        match action {
            Action::NextKindOfFact => {
                let kinds = kinds_on(position);
                let current = kinds.iter().position(|&(kind, _)| kind == self.kind);
                let next = current.map_or(0, |index| (index + 1) % kinds.len());
                self.kind = kinds[next].0;
            }
            Action::StartOver => self.earlier.push(std::mem::take(&mut self.facts)),
            _ => self.facts = self.earlier.pop().unwrap_or_default(),
        }
    }

    pub fn take(&mut self, input: BoardInput, cursor: Option<Cell>, position: &Position) {
        let at: Option<Candidate> = match input {
            BoardInput::Click(at, _) | BoardInput::DoubleClick(at) => nearest(position, at),
            BoardInput::Digit(digit, Held::Nothing) => cursor.map(|cell| cell.with(digit)),
            BoardInput::DragFrom(Candidate { cell, .. }, _) | BoardInput::DragOver(cell) => {
                let fact = Premise::Cell(cell);
                if self.kind.is_none() && !self.facts.contains(&fact) && !position.meets(fact) {
                    self.toggle(fact);
                }
                return;
            }
            _ => return,
        };
        let Some(Candidate { cell, digit }) = at else { return };
        let house = cell.houses(position.rules()).find(|house| Some(house.kind()) == self.kind);
        if house.is_none() && self.kind.is_some() {
            return;
        }
        let fact = house.map_or(Premise::Cell(cell), |house| Premise::Digit(digit, house));
        if !position.meets(fact) {
            self.toggle(fact);
        }
    }

    fn toggle(&mut self, fact: Premise) {
        let before = self.facts.clone();
        self.facts.retain(|&other| other != fact);
        if self.facts == before && before.len() < MAX_FACTS {
            self.facts.push(fact);
        }
        if self.facts != before {
            self.earlier.push(before);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let kinds = kinds_on(&view.position);
        ui.horizontal(|ui| {
            let is_crowded = kinds.len() > 1 + HouseKind::MAIN.len();
            ui.label(quiet(if is_crowded { "Mark a" } else { "A click marks a" }));
            if is_crowded {
                ui.spacing_mut().button_padding.x = 4.0;
            }
            self.kind = segments(ui, self.kind, &kinds).unwrap_or(self.kind);
        });
        if view.position.rules().has_clues() {
            ui.label(quiet("A cage counts too, once all its empty cells are marked."));
        }
        self.count(ui, view);
        ui.separator();
        let dropped = page(ui, "facts", |ui| {
            let mut dropped = None;
            for &fact in &self.facts {
                if self.row(ui, fact, view) {
                    dropped = Some(fact);
                }
            }
            let remark: Text = match self.found.current() {
                _ if self.facts.is_empty() => text!(
                    "Mark the facts that a pattern rests on: a cell, which must hold one of its \
                     [candidates], or a digit that must go somewhere in a [house]. The board shows \
                     all that follows from just those.\n\nBy keyboard, go to a cell with the arrows \
                     and type a digit. Space changes what is marked."
                ),
                Some(Consequences::Contradictory) => {
                    "These facts cannot all hold, so a digit or a removal on the board is wrong."
                        .into()
                }
                Some(Consequences::TooLarge) => {
                    "That is too much to work out. Mark fewer facts.".into()
                }
                _ if self.facts.len() == MAX_FACTS => {
                    text!("A pattern may have {most} facts.", most = MAX_FACTS)
                }
                Some(_) if self.step().is_none() => "Nothing follows from these yet.".into(),
                _ => return dropped,
            };
            view.say(ui, &remark);
            dropped
        });
        if let Some(fact) = dropped {
            self.toggle(fact);
            ui.ctx().request_repaint();
        }
    }

    /// The switch that shows truths and links, with the count of each.
    fn count(&mut self, ui: &mut Ui, view: &mut View) {
        let counts = self.truths_and_links().map(|(truths, links)| {
            format!(
                "Show its {} and {}",
                counted(truths.len(), "truth"),
                counted(links.len(), "link")
            )
        });
        let is_known = counts.is_some();
        let label = counts.unwrap_or("Show its truths and links".into());
        let tip = "A truth must have a true candidate, and a link can have only one";
        let switch = egui::Checkbox::new(&mut self.shows_links, label);
        if ui.add_enabled(is_known, switch).on_hover_text(tip).changed() {
            ui.ctx().request_repaint();
        }
        if let Some((_, links)) = self.truths_and_links()
            && self.shows_links
        {
            view.sentence(
                ui,
                &text!("Links: {links}", links = joined(links, ", ")),
                tones(ui).weak,
            );
        }
    }

    /// Gives whether the fact is to be dropped.
    fn row(&self, ui: &mut Ui, fact: Premise, view: &mut View) -> bool {
        let options = view.document.position().options(fact);
        let sentence = match fact {
            Premise::Cell(cell) => {
                text!("{cell} is {digits}.", cell, digits = or(options.digits()))
            }
            Premise::Digit(digit, house) => {
                text!(
                    "{house} has its {digit} in {cells}.",
                    house = capital(house),
                    digit,
                    cells = or(options.cells())
                )
            }
        };
        let (sentence, ink) = if self.is_spare(fact) {
            (text!("{sentence} This is not needed.", sentence), tones(ui).weak)
        } else {
            (sentence, tones(ui).text)
        };
        let row = ui.horizontal(|ui| {
            let label = view.words(&text!("Unmark {fact}", fact));
            let button = Button::new(&label).icon(Icon::Cross).icon_only().flat();
            let is_dropped = ui.add(button.min_size(egui::vec2(22.0, 22.0))).clicked();
            view.sentence(ui, &sentence, ink);
            is_dropped
        });
        row.inner
    }
}
