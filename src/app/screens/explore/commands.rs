//! What Explore offers, and how it carries that out.

use engine::board::{Candidate, Notes};
use engine::explain::text;
use engine::explain::words::counted;
use engine::session::{Colours, NodeId};
use engine::solve::{Goal, PathKind};

use super::Explore;
use super::cell_menu::CellMenu;
use super::detail::Detail;
use super::questions::{backdoors, suppose};
use super::workbench::Way;
use crate::app::document::{Argument, Document};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::argument::ArgumentView;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::{Hint, Sequel};
use crate::app::views::{Action, BoardInput, Command, Held, Tab, searches};

impl Explore {
    pub(in crate::app::screens) fn offers(&self, action: Action, document: &Document) -> bool {
        let timeline = document.timeline();
        let has_cell = self.tools.selection.cursor().is_some();
        let is_solving = document.solving().is_some();
        if let Some(offers) = self.workbench_offers(action).or(self.scanner_offers(action)) {
            return offers;
        }
        match action {
            Action::Argue | Action::DrawChain | Action::MarkPattern | Action::PasteChain => {
                !document.position().open().is_empty()
            }
            Action::Dismiss | Action::WhereWrong | Action::Why | Action::HighlightPairs => true,
            Action::TogglePencil => true,
            Action::Hint | Action::FillSingles | Action::ClearBasics | Action::ShowBackdoors => {
                !document.position().is_solved()
            }
            Action::Ask => has_cell,
            Action::Erase => has_cell && self.is_live(document),
            Action::ClearColours => !document.colours().is_empty(),
            Action::Undo => document.can_undo(),
            Action::Redo => document.can_redo(),
            Action::First | Action::Back => timeline.cursor() != NodeId::START,
            Action::Forward | Action::Last => timeline.cursor() != timeline.tip(),
            Action::Replay => timeline.tip() != NodeId::START,
            Action::Solve | Action::SolveShortest => {
                !is_solving && !document.position().open().is_empty()
            }
            Action::StopSolving => is_solving,
            Action::NextPattern | Action::PreviousPattern => !self.detail.is_argument(),
            Action::SearchDeeper => !self.detail.is_argument() && !document.findings.is_scanning(),
            Action::WatchScanner => self.explains_a_subset(),
            Action::Confirm if matches!(self.detail, Detail::Hint(_)) => true,
            Action::Confirm if matches!(self.detail, Detail::Nothing) => {
                document.findings.count() > 0
            }
            _ => self.reader().is_some_and(|reader| reader.offers(action)),
        }
    }

    fn workbench_offers(&self, action: Action) -> Option<bool> {
        if self.detail.is_workbench() { self.workbench.offers(action) } else { None }
    }

    fn scanner_offers(&self, action: Action) -> Option<bool> {
        if self.shows_scanner() { self.scanner.offers(action) } else { None }
    }

    pub(in crate::app::screens) fn execute(
        &mut self,
        command: Command,
        document: &mut Document,
        around: &mut Surroundings,
    ) {
        let was_replaying = self.transport.metronome.is_running();
        self.transport.metronome.set_running(false);
        let before = (document.timeline().cursor(), document.timeline().tip());
        match command {
            Command::Do(Action::Replay) if was_replaying => {}
            Command::Do(action) if self.workbench_offers(action).is_some() => {
                around.commands.extend(self.workbench.perform(action))
            }
            Command::Do(action) if self.scanner_offers(action).is_some() => {
                around.commands.extend(self.scanner.perform(action))
            }
            Command::Prove(text) => self.open_workbench(document).write(text),
            Command::Do(action) => self.perform(action, document, around),
            Command::Board(input) => self.take(input, document, around),
            Command::Play(played) => around.play(document, *played),
            Command::Apply(position, step) => around.apply(document, &position, *step),
            Command::GoTo(id) => self.go_to(id, document, around),
            Command::ShowMove(id) => {
                document.follow(id);
                let before = document.timeline().came_from(id).map_or(id, |(before, _)| before);
                self.go_to(before, document, around);
            }
            Command::Resume(id) => {
                document.resume_at(id);
                self.detail = Detail::Nothing;
                return;
            }
            Command::ShowPath(moves, index) => {
                self.tab = Tab::Path;
                document.play_from(NodeId::START, moves, index);
            }
            Command::SetNote(id, note) => document.set_note(id, note),
            Command::NameBranch(id, name) => document.name_branch(id, name),
            Command::DeleteBranch(id) => {
                let moves = counted(document.timeline().subtree(id).len(), "move");
                document.delete_branch(id);
                around.toast.say(format!("Deleted {moves}. Undo brings them back."));
            }
            Command::ShowTab(tab) => self.show_tab(tab, document, around),
            Command::ShowSweep(sweep) => self.show_sweep(*sweep),
            command => self.explain(command, document, around),
        }
        if before != (document.timeline().cursor(), document.timeline().tip()) {
            self.arrive(document, around.settings);
        }
    }

    fn go_to(&mut self, id: NodeId, document: &mut Document, around: &Surroundings) {
        document.go_to(id);
        self.arrive(document, around.settings);
    }

    fn show_tab(&mut self, tab: Tab, document: &Document, around: &Surroundings) {
        self.tab = tab;
        if tab == Tab::Scanner {
            self.open_scanner(document);
        }
        if tab != Tab::Patterns || self.detail.is_argument() {
            self.arrive(document, around.settings);
        }
    }

    /// The commands that only change what is being explained.
    fn explain(&mut self, command: Command, document: &Document, around: &Surroundings) {
        let timeline = document.timeline();
        let toolkit = &around.settings.toolkit;
        match (command, &mut self.detail) {
            (Command::Explain(step), _) => {
                self.detail = Reader::of_pattern(document.position(), *step).into()
            }
            (Command::Justify(id), _) => {
                if let Some(step) = document.move_names.pattern(id)
                    && let Some((before, _)) = timeline.came_from(id)
                {
                    self.detail =
                        Reader::of_example(&timeline.state(before).position, step.clone()).into();
                }
            }
            (Command::WhatRemoves(at), _) if document.position().has(at) => {
                self.tab = Tab::Patterns;
                self.patterns.ask_what_removes(at);
            }
            (Command::ShowSearch(technique), _) => {
                let job = document.ask(toolkit, move |timeline, solver| {
                    searches::reader(technique, &timeline.current().position, solver)
                });
                self.detail = Detail::Awaited(Some(job));
                self.searches.chosen = Some(technique);
            }
            (Command::WhatIf(assumption), _) => {
                let job = document.ask(toolkit, move |timeline, _| {
                    suppose(&timeline.current().position, assumption)
                });
                self.detail = Detail::Awaited(Some(job));
            }
            (Command::Why(goal), _) => {
                let question = match goal {
                    Goal::Settled(at) => {
                        text!("Does {digit} go in {cell}?", digit = at.digit, cell = at.cell)
                    }
                    Goal::Filled(cell) => text!("What goes in {cell}, and why?", cell),
                    Goal::Solved | Goal::Unmeetable(_) => "Why?".into(),
                };
                let kind = around.settings.path;
                let job = document.ask(toolkit, move |timeline, solver| {
                    Argument::why(timeline, solver, goal, kind)
                });
                self.detail = Detail::Argument(ArgumentView::new(question, job).into());
            }
            (Command::TurnTo(page), Detail::Argument(argument)) => argument.turn_to(page),
            _ => {}
        }
    }

    fn perform(&mut self, action: Action, document: &mut Document, around: &mut Surroundings) {
        let timeline = document.timeline();
        match action {
            Action::Argue => {
                self.open_workbench(document);
            }
            Action::DrawChain => self.open_workbench(document).turn_to(Way::Draw),
            Action::MarkPattern => self.open_workbench(document).turn_to(Way::Mark),
            Action::PasteChain => self.open_workbench(document).turn_to(Way::Write),
            Action::Undo => document.undo(),
            Action::Redo => document.redo(),
            Action::First => document.go_to(NodeId::START),
            Action::Back => document.go_to(timeline.along(-1)),
            Action::Forward => document.go_to(timeline.along(1)),
            Action::Last => document.go_to(timeline.tip()),
            Action::Replay => {
                self.tab = Tab::Path;
                let is_at_end = timeline.cursor() == timeline.tip();
                let from = if is_at_end { NodeId::START } else { timeline.cursor() };
                self.go_to(from, document, around);
                self.transport.metronome.set_running(true);
            }
            Action::Solve | Action::SolveShortest => {
                self.tab = Tab::Path;
                self.detail = Detail::Nothing;
                let settings = &around.settings;
                let kind = if action == Action::Solve { settings.path } else { PathKind::Shortest };
                document.solve(&settings.toolkit, kind, settings.tidy_notes);
            }
            Action::FillSingles | Action::ClearBasics => around.do_routine(document, action),
            Action::ShowBackdoors => {
                let job = document.ask(&around.settings.toolkit, |timeline, solver| {
                    backdoors(&timeline.current().position, solver)
                });
                self.detail = Detail::Awaited(Some(job));
            }
            Action::StopSolving => document.stop_solving(),
            Action::NextPattern | Action::PreviousPattern => {
                let current = self.detail.reader().and_then(Reader::step);
                let forward = action == Action::NextPattern;
                if let Some(step) = self.patterns.neighbour(&document.findings, current, forward) {
                    self.tab = Tab::Patterns;
                    around.send(Command::Explain(step.into()));
                }
            }
            Action::SearchDeeper => {
                self.tab = Tab::Patterns;
                document.findings.search_deeper(around.ctx, self.patterns.technique());
            }
            Action::Why => match self.tools.selection.cursor() {
                Some(cell) => around.send(Command::Why(Goal::Filled(cell))),
                None => {
                    around.toast.say("Choose a cell first, or right-click a cell or a candidate.")
                }
            },
            Action::WhereWrong => {
                let job = document.ask(&Default::default(), Argument::first_mistake);
                self.tools.selection.clear();
                self.detail = Detail::Argument(ArgumentView::new(action.label(), job).into());
            }
            Action::Ask => {
                self.menu = self.tools.selection.cursor().map(|cell| CellMenu::new(cell, None))
            }
            Action::Erase => self.take(BoardInput::Blank, document, around),
            Action::ClearColours => document.set_colours(Colours::default()),
            Action::HighlightPairs => self.tools.highlights_pairs = !self.tools.highlights_pairs,
            Action::TogglePencil => self.tools.toggle_pencil(),
            Action::Dismiss => self.dismiss(),
            Action::Hint => self.hint(document, around),
            Action::Confirm if matches!(self.detail, Detail::Hint(_)) => {
                self.hint(document, around)
            }
            Action::Confirm if matches!(self.detail, Detail::Nothing) => {
                around.send(Action::NextPattern)
            }
            Action::WatchScanner => self.scan_for_subset(document),
            _ => around.commands.extend(self.reader_mut().and_then(|it| it.perform(action))),
        }
    }

    fn hint(&mut self, document: &Document, around: &mut Surroundings) {
        let Detail::Hint(hint) = &mut self.detail else {
            let hint = Hint::ask(document, &around.settings.toolkit, Notes::EMPTY, around.record);
            self.detail = Detail::Hint(hint);
            return;
        };
        match hint.press(document) {
            Some(Sequel::Explanation(reader)) => self.detail = Detail::Explanation(reader),
            Some(Sequel::Command(command)) => around.send(command),
            Some(Sequel::Mistake) => around.send(Action::WhereWrong),
            None => {}
        }
    }

    /// Puts away one thing, the most recent first.
    fn dismiss(&mut self) {
        if self.menu.take().is_some() {
            return;
        }
        if self.detail.is_workbench() && self.workbench.stop_telling() {
            return;
        }
        if self.tools.brush.take().is_some() {
            return;
        }
        if !self.detail.is_nothing() {
            self.detail = Detail::Nothing;
        } else if self.tab == Tab::Scanner && self.searches_by_eye {
            self.searches_by_eye = false;
        } else if !self.patterns.clear_question() {
            self.tools.clear();
        }
    }

    fn take(&mut self, input: BoardInput, document: &mut Document, around: &mut Surroundings) {
        if !input.fits(document.position()) {
            return;
        }
        let size = document.position().rules().size();
        if self.detail.is_workbench() {
            // A drag draws a link there, so it chooses no cells on its way.
            match input {
                BoardInput::DragOver(_) => {}
                BoardInput::DragEnd(Some(at)) => self.tools.selection = at.cell.into(),
                _ => self.tools.take(input, size, None, around),
            }
            return self.workbench.take(input, self.tools.selection.cursor());
        }
        // A look back at an earlier move ends as soon as the player reaches for the board.
        let is_highlight = matches!(input, BoardInput::Digit(_, Held::Alt));
        if !self.is_live(document) && !self.detail.is_argument() && !is_highlight {
            self.detail = Detail::Nothing;
        }
        self.menu = match input {
            BoardInput::RightClick(Candidate { cell, digit }) => {
                Some(CellMenu::new(cell, Some(digit)))
            }
            _ => None,
        };
        let is_live = self.is_live(document);
        self.tools.take(input, size, is_live.then_some(document), around);
    }
}
