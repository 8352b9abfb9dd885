//! Who carries out each command, and whether an action is available.

use egui::ViewportCommand;
use engine::formats::Format;
use engine::learn::Day;

use super::App;
use crate::app::document::examples;
use crate::app::document::loading::{PuzzleSource, daily_id, is_a_chain};
use crate::app::screens::{Present, Review, Screen};
use crate::app::shell::dialogs::{Dialog, Exportable};
use crate::app::shell::files::Purpose;
use crate::app::shell::share::{self, Shareable};
use crate::app::views::settings::ZOOMS;
use crate::app::views::{Action, Command, Exported, ScreenName};

impl App {
    /// Whether a control for this action would do anything now.
    pub(in crate::app) fn offers(&self, action: Action) -> bool {
        let shown = self.screen.shows_document().then_some(&self.document);
        let in_file = shown.and_then(|document| document.collection.as_ref());
        use Action::{Present, *};
        match action {
            ShowPlay | ShowExplore if self.screen.name() == ScreenName::Picture => {
                self.screen.offers(action, &self.document)
            }
            ShowStart | ShowPlay | ShowExplore | ShowLearn | GoOn | NewPuzzle | TypePuzzle => true,
            ShowGuide | ShowProgress => true,
            Open | Paste | Quit | FocusMenus | ZoomIn | ZoomOut | ActualSize => true,
            MakeWorksheet | ShowSettings | ChooseTechniques | ShowLab | ShowKeys | ShowAbout => {
                true
            }
            Save | SaveAs | EditGivens | Present => shown.is_some(),
            NextInFile => in_file.is_some_and(|(file, index)| file.after(*index).is_some()),
            PreviousInFile => in_file.is_some_and(|(file, index)| file.before(*index).is_some()),
            CopyPosition | Export => self.screen.name() != ScreenName::Start,
            SaveLabResults => self.dialogs.lab.results().is_some(),
            _ => self.screen.offers(action, &self.document),
        }
    }

    fn shareable(&self) -> Shareable {
        Shareable::of(&self.ctx, &self.screen, &self.document, &self.settings)
    }

    pub(super) fn route(&mut self, command: Command) {
        match command {
            Command::Do(action) => self.perform(action),
            Command::ChangeSettings(settings) => self.settings = *settings,
            Command::SetKnown { units, is_known } => {
                for unit in units {
                    self.record.set_known(unit, is_known, Day::today());
                }
            }
            Command::Open(PuzzleSource::Pasted(text))
                if self.screen.shows_document() && is_a_chain(&text) =>
            {
                self.route(Command::Prove(text.trim().into()))
            }
            Command::Open(source) => self.files.open(&self.ctx, source, None),
            Command::OpenIn(screen, source) => self.files.open(&self.ctx, source, Some(screen)),
            Command::OpenGame(id) if id == self.document.id => {
                self.show(self.settings.puzzle_screen())
            }
            Command::OpenGame(id) => {
                self.files.open_game(self.store.open_game(&self.ctx, Some(id)))
            }
            Command::ForgetGame { id, name, is_sure: false } => self.files.ask_to_forget(id, name),
            Command::ForgetGame { id, .. } => {
                self.store.forget_game(id);
                self.show(ScreenName::Start);
            }
            Command::OpenDaily(level) => {
                let id = daily_id(Day::today(), level);
                self.route(if id == self.document.id || self.store.has_game(&id) {
                    Command::OpenGame(id)
                } else {
                    Command::OpenIn(ScreenName::Play, PuzzleSource::Daily(Day::today(), level))
                })
            }
            Command::Trace(picture) => self.trace(*picture),
            Command::Copy(what) => self.clipboard.copy(&self.ctx, self.shareable(), what),
            Command::Export(what) => self.files.export(self.shareable().into_file(what)),
            Command::SaveWorksheet(sheet) => {
                self.files.choose(Purpose::Export(share::worksheet(sheet)))
            }
            Command::SavePuzzles(collection) => {
                self.files.choose(Purpose::Export(share::puzzles(collection)))
            }
            command => {
                match command {
                    Command::Practise(_) | Command::Study(_) | Command::Detour(_) => {
                        self.show_unless_up(ScreenName::Learn)
                    }
                    Command::ShowTab(_) | Command::ShowSweep(_) | Command::Prove(_) => {
                        self.show_unless_up(ScreenName::Explore)
                    }
                    _ => {}
                }
                self.hand_to_screen(command);
            }
        }
    }

    fn perform(&mut self, action: Action) {
        let zoom = |by: f32| (self.settings.zoom + by).clamp(*ZOOMS.start(), *ZOOMS.end());
        match action {
            Action::ShowPlay | Action::ShowExplore if self.screen.name() == ScreenName::Picture => {
                self.hand_to_screen(action.into())
            }
            Action::ShowPlay if self.document.is_blank() => self.dialogs.open(Dialog::NewPuzzle),
            Action::ShowExplore if self.document.is_blank() => {
                let example = PuzzleSource::Example(&examples::all()[0]);
                self.files.open(&self.ctx, example, Some(ScreenName::Explore));
            }
            Action::ShowStart => self.show_unless_up(ScreenName::Start),
            Action::ShowPlay => self.show_unless_up(ScreenName::Play),
            Action::ShowExplore => self.show_unless_up(ScreenName::Explore),
            Action::ShowLearn => self.show_unless_up(ScreenName::Learn),
            Action::TypePuzzle => self.show_unless_up(ScreenName::Edit),
            Action::EditGivens => self.show(ScreenName::EditGivens),
            Action::Review => {
                let review = Review::new(&self.document, &self.settings.toolkit);
                self.put_up(Screen::Review(review.into()))
            }
            Action::GoOn | Action::ShowProgress => {
                self.show_unless_up(ScreenName::Learn);
                self.hand_to_screen(action.into())
            }
            Action::Present => {
                let present = match self.screen.sweep() {
                    Some(sweep) => Present::of_sweep(sweep.clone()),
                    None => Present::of_solve(&self.document, self.screen.reader()),
                };
                self.put_up(Screen::Present(present.into()))
            }

            Action::NewPuzzle => self.dialogs.open(Dialog::NewPuzzle),
            Action::MakeWorksheet => {
                self.dialogs.worksheet.start_from(self.screen.technique_in_view());
                self.dialogs.open(Dialog::Worksheet);
            }
            Action::ShowSettings => self.dialogs.open(Dialog::Settings),
            Action::ChooseTechniques => self.dialogs.open(Dialog::Techniques),
            Action::ShowLab => self.dialogs.open(Dialog::Lab),
            Action::ShowGuide => self.dialogs.open(Dialog::Guide),
            Action::ShowKeys => self.dialogs.open(Dialog::Keys),
            Action::ShowAbout => self.dialogs.open(Dialog::About),
            Action::FocusMenus => self.header.focus_menus(),
            Action::ZoomIn => self.settings.zoom = zoom(0.1),
            Action::ZoomOut => self.settings.zoom = zoom(-0.1),
            Action::ActualSize => self.settings.zoom = 1.0,

            Action::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Open
            | Action::NextInFile
            | Action::PreviousInFile
            | Action::Save
            | Action::SaveAs
            | Action::Quit => {
                let (files, cx) = self.files();
                files.perform(action, &cx);
            }
            Action::CopyPosition => {
                let board = self.screen.board(&self.document, &self.settings);
                let is_classic = board.is_none_or(|board| board.position.is_classic());
                let format = if is_classic { Format::Library } else { Format::Json };
                self.route(Command::Copy(Exported::Position(format)))
            }
            Action::Export => {
                self.dialogs.export.exportable = Exportable {
                    has_step: self.screen.reader().is_some_and(|reader| reader.step().is_some()),
                    has_solve: self.screen.shows_document(),
                };
                self.dialogs.open(Dialog::Export);
            }
            Action::SaveLabResults => {
                if let Some(lab) = self.dialogs.lab.results() {
                    self.files.choose(Purpose::Export(share::lab_results(lab.clone())));
                }
            }
            _ => self.hand_to_screen(action.into()),
        }
    }
}
