//! Drawing a chain from candidate to candidate.

use egui::{Context, Ui};
use engine::board::{Candidate, CandidateSet, Cell, DigitSet, Position};
use engine::explain::words::{joined, or, packed, the};
use engine::explain::{LinkKind, Role, Scene, Text, text};
use engine::learn::Drill;
use engine::proof::Step;
use engine::solve::Solver;
use engine::techniques::own::{Judge, Sketch, SketchReport, strong_links};

use super::board::nearest;
use crate::app::document::job::Derived;
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, BoardInput, Held, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, page, quiet};

/// The position that is argued about. A worker takes a copy.
#[derive(Clone)]
pub struct Subject {
    pub position: Position,
    pub solver: Solver,
}

impl Subject {
    /// A subject for arguments that do not assume a unique solution.
    pub fn of(position: &Position) -> Self {
        Self { position: position.clone(), solver: Solver::with_evidence(None) }
    }
}

#[derive(Default)]
pub struct Drawing {
    sketch: Sketch,
    /// What is drawn for a learner, and stays when they start over.
    head_start: Sketch,
    /// The sketch as it was before each change.
    earlier: Vec<Sketch>,
    reading: SketchReport,
    named: Derived<Sketch, Option<Step>>,
    shows_links: bool,
    /// The digits whose strong links are shown.
    linked: DigitSet,
    shows_ways_on: bool,
    /// Whether the end of the list is still to be scrolled into view.
    has_grown: bool,
    pub scene: Scene,
    /// Whether it does without notation and groups, which a learner has not met, and keeps the
    /// chain's result for them to find.
    is_plain: bool,
    /// The only ways on that a learner is shown.
    plain_candidates: CandidateSet,
}

impl Drawing {
    /// It begins with the drill's head start. Where that has a link, the ways on are shown too.
    pub fn for_learners(drill: &Drill, subject: &Subject) -> Self {
        let mut drawing = Self {
            is_plain: true,
            plain_candidates: drill.chain_candidates(),
            shows_ways_on: drill.head_start.len() > 1,
            ..Self::default()
        };
        for &node in &drill.head_start {
            drawing.sketch.add(node.into(), &drawing.reading);
            drawing.redraw(subject);
        }
        Self { head_start: drawing.sketch.clone(), ..drawing }
    }

    pub fn update(&mut self, ctx: &Context, subject: &Subject, highlighted: DigitSet) {
        let linked = if !self.shows_links {
            DigitSet::EMPTY
        } else if highlighted.is_empty() {
            DigitSet::ALL
        } else {
            highlighted
        };
        if self.linked != linked {
            self.linked = linked;
            self.redraw(subject);
        }
        let Subject { position, solver } = subject.clone();
        self.named.update(ctx, &self.sketch, move |sketch, control| {
            sketch.named_step(&Judge { control, ..solver.judge(&position) })
        });
    }

    pub fn is_busy(&self) -> bool {
        self.named.current().is_none()
    }

    pub fn step(&self) -> Option<&Step> {
        self.named.current().map_or(self.reading.step.as_ref(), Option::as_ref)
    }

    /// The sketch, unless it is empty or its last link fails.
    pub fn sketch(&self) -> Option<&Sketch> {
        let is_sound = !self.sketch.is_empty() && self.reading.fault.is_none();
        is_sound.then_some(&self.sketch)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn perform(&mut self, action: Action, subject: &Subject) {
        match action {
            Action::StartOver => {
                let head_start = self.head_start.clone();
                return self.change(subject, |sketch, _| *sketch = head_start);
            }
            Action::ShowWaysOn => self.shows_ways_on = !self.shows_ways_on,
            Action::ShowStrongLinks => self.shows_links = !self.shows_links,
            _ => self.sketch = self.earlier.pop().unwrap_or_default(),
        }
        self.redraw(subject);
    }

    pub fn take(&mut self, input: BoardInput, cursor: Option<Cell>, subject: &Subject) {
        let position = &subject.position;
        let (at, held) = match input {
            BoardInput::Click(at, held) | BoardInput::DragFrom(at, held) => {
                (nearest(position, at), held)
            }
            BoardInput::DoubleClick(at) | BoardInput::DragEnd(Some(at)) => {
                (nearest(position, at), Held::Nothing)
            }
            BoardInput::Digit(digit, held @ (Held::Nothing | Held::Shift)) => {
                (cursor.map(|cell| cell.with(digit)), held)
            }
            _ => return,
        };
        if let Some(at) = at.filter(|&at| position.has(at)) {
            self.change(subject, |sketch, reading| pick(sketch, reading, at, held));
        }
    }

    fn change(&mut self, subject: &Subject, change: impl FnOnce(&mut Sketch, &SketchReport)) {
        let before = self.sketch.clone();
        change(&mut self.sketch, &self.reading);
        if self.sketch != before {
            self.earlier.push(before);
        }
        self.redraw(subject);
    }

    fn redraw(&mut self, Subject { position, solver }: &Subject) {
        self.reading = self.sketch.read(&solver.judge(position));
        if self.is_plain {
            let is_plain =
                |node: &CandidateSet| node.len() == 1 && node.is_subset(&self.plain_candidates);
            self.reading.onward.retain(is_plain);
        }
        let SketchReport { scene, bare_scene, .. } = &self.reading;
        self.scene = if self.is_plain { bare_scene } else { scene }.clone();
        self.has_grown = true;
        self.scene.guides = strong_links(position, self.linked);
        if !self.has_ways_on_in_view() {
            return;
        }
        for at in self.reading.onward.iter().flat_map(CandidateSet::iter) {
            if self.scene.role_of(at).is_none() {
                self.scene.mark(at, Role::Offered);
            }
        }
    }

    /// Whether a learner's chain is long enough, since it removes something.
    fn is_ready_to_check(&self) -> bool {
        self.is_plain && self.reading.fault.is_none() && self.reading.step.is_some()
    }

    fn has_ways_on_in_view(&self) -> bool {
        self.shows_ways_on && !self.sketch.is_empty() && !self.is_ready_to_check()
    }

    pub fn show(&mut self, ui: &mut Ui, subject: &Subject, view: &mut View) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            view.action(ui, Action::ShowStrongLinks, |it| {
                it.label("Strong links").selected(self.shows_links)
            });
            view.action(ui, Action::ShowWaysOn, |it| {
                it.label("Where next?").selected(self.shows_ways_on)
            });
        });
        if !self.linked.is_empty() {
            ui.label(quiet(match self.linked.single() {
                Some(digit) => format!("These are the strong links of {digit}, with groups."),
                None => "Highlight a digit to see only its links.".into(),
            }));
        }
        ui.separator();
        let chosen = page(ui, "links", |ui| {
            self.links(ui, view);
            let chosen = self.ways_on(ui, view);
            if std::mem::take(&mut self.has_grown) {
                ui.scroll_to_cursor_animation(None, egui::style::ScrollAnimation::none());
            }
            chosen
        });
        if let Some(node) = chosen {
            self.change(subject, |sketch, reading| sketch.add(node, reading));
            ui.ctx().request_repaint();
        }
    }

    fn links(&self, ui: &mut Ui, view: &mut View) {
        let SketchReport { links, fault, is_loop, .. } = &self.reading;
        let weak = tones(ui).weak;
        if self.sketch.is_empty() {
            let start = text!(
                "Click a [candidate], and then one that must be true if the first is false. That is a \
                 [strong link]. Go on by [weak links] and strong ones in turn."
            );
            view.say(ui, &start);
            let more = if self.is_plain {
                "Stop when another candidate clashes with both ends. By keyboard, go to a \
                         cell with the arrows and type the digit."
            } else {
                "Shift+click adds a candidate to the last one, as a group. By keyboard, go \
                          to a cell with the arrows and type the digit."
            };
            view.sentence(ui, &more.into(), weak);
            return;
        }
        for ((kind, link, why), number) in links.iter().zip(1_usize..) {
            let kind = if *kind == LinkKind::Strong {
                text!("[Strong link]")
            } else {
                text!("[Weak link]")
            };
            let ink = if number == links.len() && fault.is_none() { tones(ui).text } else { weak };
            let sentence = if self.is_plain {
                text!("{number}. {kind}: {why}.", number, kind, why)
            } else {
                text!("{number}. {kind} {link}: {why}.", number, kind, link, why)
            };
            view.sentence(ui, &sentence, ink);
        }
        if *is_loop {
            view.say(ui, &text!("The ends [clash], which closes a loop."));
        }
        if self.is_ready_to_check() {
            view.say(ui, &text!("Something [clashes] with both ends of this chain. Press Check."));
            return;
        }
        let reached = self.name(self.reading.reached);
        let is_true = links.len() % 2 == 1;
        match fault {
            Some(fault) => view.notice(ui, fault, role_colour(ui, Role::Removed), |ui, _| {
                ui.label(quiet(
                    "Click another candidate in its place, or Shift+click to make a group.",
                ));
            }),
            None => {
                let next = if is_true {
                    text!("Next, pick what cannot be true along with {reached}.", reached)
                } else {
                    text!("Next, pick what must be true if {reached} is false.", reached)
                };
                view.sentence(ui, &next, weak);
            }
        }
    }

    fn name(&self, node: CandidateSet) -> Text {
        if self.is_plain {
            return or(node.iter().map(the));
        }
        let places = |digit| text!("({digit}){cells}", digit, cells = packed(node[digit]));
        joined(node.digits().iter().map(places), "|").kept_packed()
    }

    /// Gives the node that was chosen.
    fn ways_on(&self, ui: &mut Ui, view: &View) -> Option<CandidateSet> {
        if !self.has_ways_on_in_view() {
            return None;
        }
        let nodes = &self.reading.onward;
        if nodes.is_empty() {
            ui.label(quiet("There is no way on from here."));
        }
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            let mut chosen = None;
            for &node in nodes {
                if ui.add(Button::new(&view.words(&self.name(node)))).clicked() {
                    chosen = Some(node);
                }
            }
            chosen
        });
        row.inner
    }
}

/// A plain pick adds a node. With a modifier it joins the last node, or leaves it.
fn pick(sketch: &mut Sketch, reading: &SketchReport, at: Candidate, held: Held) {
    match held {
        // A drag sets out from the node that the chain has reached.
        Held::Nothing if reading.fault.is_none() && reading.reached.contains(at) => {}
        Held::Nothing => sketch.add(at.into(), reading),
        _ => sketch.toggle(at),
    }
}
