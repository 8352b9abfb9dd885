//! Explore: every pattern on the board, their explanations, and the timeline.

mod cell_menu;
mod commands;
mod detail;
mod questions;
mod scanner_tab;
mod side;
mod tools;
mod workbench;

use std::borrow::Cow;

use egui::{Frame, Margin, Panel, Ui};
use engine::board::Notes;
use engine::explain::words::counted;
use engine::explain::{Role, Scene};
use engine::solve::{Diagnosis, Length, Outcome, Suspects};
use engine::techniques::scanner::Sweep;

use super::surroundings::Surroundings;
use crate::app::document::{Document, DocumentEvent};
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::collection::PuzzleList;
use crate::app::views::explanation::Reader;
use crate::app::views::patterns::PatternList;
use crate::app::views::scanner::Scanner;
use crate::app::views::searches::SearchList;
use crate::app::views::timeline::{PathList, Transport};
use crate::app::views::{Action, Settings, Tab, View};
use crate::app::widgets::theme::tones;
use cell_menu::CellMenu;
use detail::Detail;
use tools::Tools;
use workbench::Workbench;

pub struct Explore {
    tab: Tab,
    detail: Detail,
    tools: Tools,
    menu: Option<CellMenu>,
    patterns: PatternList,
    scanner: Scanner,
    searches: SearchList,
    /// Whether the Scanner tab shows how a person would search, in place of the scanner.
    searches_by_eye: bool,
    path: PathList,
    puzzles: PuzzleList,
    transport: Transport,
    workbench: Workbench,
}

impl Explore {
    pub fn new(document: &Document, settings: &Settings) -> Self {
        let tab = match document.timeline() {
            timeline if timeline.cursor() != timeline.tip() => Tab::Path,
            _ if document.collection.is_some() => Tab::Puzzles,
            _ => Tab::Patterns,
        };
        let mut explore = Self {
            tab,
            detail: Detail::Nothing,
            tools: Tools::default(),
            menu: None,
            patterns: PatternList::default(),
            scanner: Sweep::suggested(document.position()).into(),
            searches: SearchList::default(),
            searches_by_eye: false,
            path: PathList::default(),
            puzzles: PuzzleList::default(),
            transport: Transport::default(),
            workbench: Workbench::new(document),
        };
        explore.arrive(document, settings);
        if let Some(step) = document.featured() {
            explore.tab = Tab::Patterns;
            explore.detail = Reader::of_pattern(document.position(), step.clone()).at_end().into();
        }
        if let Some(text) = document.faulty_step() {
            explore.open_workbench(document).write(text.into());
        }
        explore
    }

    fn open_workbench(&mut self, document: &Document) -> &mut Workbench {
        self.detail = Detail::Workbench;
        self.menu = None;
        self.tools.brush = None;
        self.workbench.follow(document);
        &mut self.workbench
    }

    /// Whether the main button's step is still being worked out.
    pub(super) fn is_busy(&self) -> bool {
        self.detail.is_workbench() && self.workbench.is_busy()
    }

    /// Shows the move that comes next, once the cursor has moved.
    fn arrive(&mut self, document: &Document, settings: &Settings) {
        let next = match self.tab {
            Tab::Patterns | Tab::Path => Reader::of_next_move(document.timeline()),
            Tab::Scanner | Tab::Rating | Tab::Puzzles => None,
        };
        let next = next.map(|it| if settings.replay_from_first_beat { it } else { it.at_end() });
        self.detail = next.map_or(Detail::Nothing, Detail::from);
        self.menu = None;
        self.path.reveal_cursor();
    }

    pub(super) fn update(
        &mut self,
        document: &mut Document,
        events: &[DocumentEvent],
        around: &mut Surroundings,
    ) {
        for event in events {
            match *event {
                DocumentEvent::Arrived => self.arrive(document, around.settings),
                DocumentEvent::NextMoveFound if self.detail.is_nothing() => {
                    self.arrive(document, around.settings)
                }
                DocumentEvent::PathImproved if self.shows_a_stale_move(document) => {
                    self.arrive(document, around.settings)
                }
                DocumentEvent::RoutineDone(..) if self.detail.is_workbench() => {
                    self.workbench.follow(document)
                }
                DocumentEvent::RoutineDone(..) => self.detail = Detail::Nothing,
                DocumentEvent::SolveEnded { outcome, steps, length, end } => {
                    let is_followed = document.timeline().is_on_line(end);
                    around.toast.say(ending(outcome, steps, length, is_followed))
                }
                DocumentEvent::NextMoveFound
                | DocumentEvent::PathImproved
                | DocumentEvent::Corrected { .. }
                | DocumentEvent::Refused(_) => {}
            }
        }
        if self.transport.metronome.is_due(around.ctx, around.settings.speed) {
            self.replay_on(document, around.settings);
        }
        self.detail.update();
        if self.detail.is_workbench() {
            self.workbench.update(around.ctx, self.tools.highlighted);
        }
        document.update_findings(&around.settings.toolkit, self.patterns.with_idle);
        self.patterns.update(&document.findings);
        if self.shows_scanner() {
            self.scanner.follow(document.position());
            self.scanner.update(around.ctx, around.settings.speed);
        } else {
            self.scanner.pause();
        }
        match self.tab {
            Tab::Rating => document.update_profile(&around.settings.toolkit),
            Tab::Scanner if self.searches_by_eye => {
                self.searches.update(around.ctx, document, &around.settings.toolkit)
            }
            _ => {}
        }
    }

    fn shows_a_stale_move(&self, document: &Document) -> bool {
        let shown = self.reader().and_then(|reader| reader.node);
        shown.is_some_and(|id| !document.timeline().is_on_line(id))
    }

    fn replay_on(&mut self, document: &mut Document, settings: &Settings) {
        if let Some(reader) = self.detail.reader_mut()
            && reader.offers(Action::NextBeat)
        {
            reader.perform(Action::NextBeat);
            return;
        }
        document.go_to(document.timeline().along(1));
        self.arrive(document, settings);
        let has_more = !self.detail.is_nothing() || document.solving().is_some();
        self.transport.metronome.set_running(has_more);
    }

    pub(super) fn reader(&self) -> Option<&Reader> {
        if self.detail.is_workbench() { self.workbench.reader() } else { self.detail.reader() }
    }

    fn reader_mut(&mut self) -> Option<&mut Reader> {
        match self.detail {
            Detail::Workbench => self.workbench.reader_mut(),
            _ => self.detail.reader_mut(),
        }
    }

    /// Whether the board shows the session's position, so that moves can be made on it.
    fn is_live(&self, document: &Document) -> bool {
        !self.detail.is_argument()
            && self.reader().is_none_or(|it| it.position() == document.position())
    }

    pub(super) fn previewed_record(&self) -> Option<usize> {
        self.puzzles.preview.as_ref().map(|previewed| previewed.index)
    }

    pub(super) fn board<'a>(&'a self, document: &'a Document) -> BoardContents<'a> {
        // Candidates would only be in the way of a puzzle that is glanced at.
        if let Some(previewed) = &self.puzzles.preview {
            return BoardContents::of(&previewed.position).with_notes(Notes::EMPTY);
        }
        let elsewhere = match &self.detail {
            Detail::Argument(argument) => argument.board(),
            Detail::Workbench => Some(self.workbench.board()),
            _ if self.is_live(document) => None,
            _ => self.reader().map(Reader::board),
        };
        let mut contents = elsewhere.unwrap_or_else(|| self.live_board(document));
        self.tools.draw_on(&mut contents);
        contents
    }

    fn live_board<'a>(&'a self, document: &'a Document) -> BoardContents<'a> {
        let mut contents = BoardContents::of(document.position()).with_colours(document.colours());
        let mut overlay = match &self.detail {
            _ if self.patterns.preview().is_some() => self.patterns.preview().map(Cow::Borrowed),
            Detail::Hint(hint) => Some(Cow::Borrowed(&*hint.scene)),
            _ if self.shows_scanner() => {
                Some(self.scanner.sweep().scene()).filter(|it| !it.is_empty()).map(Cow::Owned)
            }
            detail => detail.reader().map(|reader| reader.board().scene),
        };
        let mut scene = Scene::default();
        match document.fault() {
            Some(&Diagnosis::SeveralSolutions(cells)) => scene.shade_cells(cells, Role::Cause),
            Some(fault) => {
                contents.extras.faulty = document
                    .suspects()
                    .map_or(fault.cells(document.position().rules()), Suspects::cells)
            }
            None => {}
        }
        // A wrong digit must not be drawn as a sound placement.
        let made = self.reader().and_then(|reader| reader.node);
        if made.is_some_and(|id| document.move_names.is_mistake(id))
            && self.patterns.preview().is_none()
            && let Some(overlay) = &mut overlay
        {
            show_placements_as_wrong(overlay.to_mut());
        }
        contents.extras.unfaded = overlay.is_none() || matches!(self.detail, Detail::Hint(_));
        BoardContents { scene: overlay.unwrap_or(Cow::Owned(scene)), ..contents }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let panel =
            |ui: &Ui, margin: Margin| Frame::new().fill(tones(ui).panel).inner_margin(margin);
        let bar = Panel::bottom("transport").frame(panel(ui, Margin::symmetric(10, 0)));
        bar.exact_size(48.0).resizable(false).show(ui, |ui| self.transport.show(ui, view));
        // The board takes the largest square; the side panel takes the rest, within reason.
        let room = ui.available_size();
        let width = (room.x - tools::WIDTH - room.y + LEGEND_HEIGHT - 8.0).clamp(372.0, 680.0);
        let side =
            Panel::right("side").frame(panel(ui, Margin::ZERO)).exact_size(width.min(room.x * 0.6));
        side.resizable(false).show(ui, |ui| self.side(ui, view));
        let rail =
            Panel::left("tools").frame(panel(ui, Margin::symmetric(4, 6))).exact_size(tools::WIDTH);
        rail.resizable(false).show(ui, |ui| self.tools.show(ui, self.detail.is_workbench(), view));
        let room = ui.available_rect_before_wrap().shrink(4.0);
        let contents = self.board(view.document);
        let position = contents.position.clone().into_owned();
        let is_live = self.is_live(view.document);
        let placement = board::show_with_legend(ui, room, contents, view);
        if let Some(menu) = &mut self.menu {
            let stays_open = menu.show(ui, &placement, &position, is_live, view);
            if !stays_open {
                self.menu = None;
            }
        }
    }
}

fn show_placements_as_wrong(Scene { candidates, cells, .. }: &mut Scene) {
    let of_candidates = candidates.iter_mut().map(|(_, role)| role);
    let of_cells = cells.iter_mut().map(|(_, role)| role);
    for role in of_candidates.chain(of_cells) {
        if *role == Role::Placed {
            *role = Role::Removed;
        }
    }
}

fn ending(outcome: Outcome, steps: usize, length: Length, is_followed: bool) -> String {
    let steps = match length.steps {
        0 => counted(steps, "step"),
        beyond => format!("{}, {beyond} of them beyond basics", counted(steps, "step")),
    };
    match outcome {
        Outcome::Solved if !is_followed => format!("Solved in {steps}, on another branch."),
        Outcome::Solved => format!("Solved in {steps}. Press Replay, or click any step."),
        Outcome::Stuck => {
            format!("Stuck after {steps}: no technique that is switched on finds a step.")
        }
        Outcome::Contradiction => format!("Stopped after {steps}: this position has no solution."),
        _ => format!("Stopped after {steps}. Those are kept."),
    }
}
