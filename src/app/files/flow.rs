//! The steps from asking for a file to having it open or saved.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::loading::{Contents, Loaded};
use super::questions::Question;
use super::{Chosen, Purpose, Then, Written};
use crate::app::App;
use crate::app::browser::Browser;
use crate::app::command::Tab;
use crate::app::desk::Desk;
use crate::app::editor::Editor;
use crate::app::job::{Job, poll};
use crate::explain::words::capital;
use crate::session::{to_ron, write_document};

/// With no portal and no zenity, rfd answers as if cancelled, only faster than any person.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

impl App {
    pub(in crate::app) fn choose_file(&mut self, purpose: Purpose) {
        if !self.files.has_dialogs {
            return self.files.type_path(purpose, self.desk.path.as_deref());
        }
        let mut dialog = rfd::AsyncFileDialog::new();
        let last = self
            .desk
            .path
            .iter()
            .chain(&self.settings.recent)
            .filter_map(|path| path.parent())
            .find(|folder| folder.is_dir());
        if let Some(folder) = last {
            dialog = dialog.set_directory(folder);
        }
        // The future is made on this thread, as macOS needs, and awaited on a worker.
        let chosen: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match purpose {
            Purpose::Open => Box::pin(dialog.set_title("Open a puzzle or a session").pick_file()),
            _ => {
                let stem: String = self
                    .desk
                    .name()
                    .chars()
                    .map(|c| if c.is_alphanumeric() { c } else { '-' })
                    .collect();
                Box::pin(
                    dialog.set_file_name(format!("{stem}.{}", purpose.extension())).save_file(),
                )
            }
        };
        let started = Instant::now();
        self.files.dialog = Some(Job::once(&self.ctx, move |_| {
            let nothing = || {
                if started.elapsed() < FASTEST_CANCEL {
                    Chosen::NoDialog
                } else {
                    Chosen::Cancelled
                }
            };
            (
                purpose,
                pollster::block_on(chosen)
                    .map_or_else(nothing, |file| Chosen::Path(file.path().into())),
            )
        }));
    }

    /// `confirmed` says whether the user has already agreed to replace a file of just this name.
    pub(super) fn use_path(&mut self, purpose: Purpose, mut path: PathBuf, mut confirmed: bool) {
        if purpose == Purpose::Open {
            return self.files.load_path(&self.ctx, path);
        }
        if path.extension().is_none() && !path.exists() {
            path.set_extension(purpose.extension());
            confirmed = false;
        }
        let is_own_file = purpose == Purpose::Save && self.desk.path.as_ref() == Some(&path);
        match confirmed || is_own_file || !path.is_file() {
            true => self.files.queued.push((purpose, path)),
            false => self.files.question = Some(Question::Replace(purpose, path)),
        }
        self.write_next();
    }

    pub(in crate::app) fn save(&mut self) {
        match self.desk.path.clone() {
            Some(path) => self.use_path(Purpose::Save, path, true),
            None => self.choose_file(Purpose::Save),
        }
    }

    fn write_next(&mut self) {
        if self.files.writing.is_some() || self.files.queued.is_empty() {
            return;
        }
        let ((purpose, path), still, lab) =
            (self.files.queued.remove(0), self.still(), self.lab.lab.clone());
        let (session, stamp) =
            (self.desk.session().clone(), (self.desk.identity(), self.desk.revision()));
        self.files.writing = Some(Job::once(&self.ctx, move |_| {
            let contents = match purpose {
                Purpose::Export(export) => export.contents(&session, &still, lab.as_ref()),
                _ => Ok(to_ron(&session).into_bytes()),
            };
            let result = contents.and_then(|contents| {
                write_document(&path, &contents).map_err(|error| error.to_string())
            });
            Written { path, session: (purpose == Purpose::Save).then_some(stamp), result }
        }));
    }

    /// Goes on at once if nothing would be lost, and otherwise asks first.
    pub(in crate::app) fn guard(&mut self, then: Then) {
        let loses_draft = self.editor.as_ref().is_some_and(Editor::has_changes)
            && !matches!(then, Then::FinishEditing(_));
        if self.files.is_writing() {
            self.files.after_saving = Some(then);
        } else if loses_draft {
            self.files.question = Some(Question::DropDraft(then));
        } else if self.desk.is_unsaved() {
            self.files.question = Some(Question::Unsaved(then));
        } else {
            self.proceed(then);
        }
    }

    pub(super) fn proceed(&mut self, then: Then) {
        // A dialog still open was about the session that is going away.
        self.files.dialog = None;
        match then {
            Then::Adopt(desk) | Then::FinishEditing(desk) => {
                self.tab = if desk.timeline().line().len() > 1 { Tab::Path } else { Tab::Patterns };
                self.browser = None;
                self.adopt(*desk);
            }
            Then::Browse(desk, index, collection) => {
                if let Some(browser) = collection {
                    (self.browser, self.tab) = (Some(*browser), Tab::Puzzles);
                }
                self.browser.iter_mut().for_each(|browser| browser.choose(index));
                self.adopt(*desk);
            }
            Then::Quit => {
                self.files.may_close = true;
                self.ctx.send_viewport_cmd(egui::ViewportCommand::Close);
            }
        }
    }

    pub(in crate::app) fn open_record(&mut self, index: usize) {
        match self.browser.as_ref().and_then(|browser| desk_for(browser, index)) {
            Some(Ok(desk)) => self.guard(Then::Browse(desk.into(), index, None)),
            Some(Err(cause)) => self.complain("This record could not be read", &cause),
            None => {}
        }
    }

    fn complain(&mut self, heading: &str, cause: &str) {
        let text = self.settings.naming.text(&if cause.starts_with('r') {
            format!("{cause}.")
        } else {
            capital(format!("{cause}."))
        });
        self.files.question = Some(Question::Message { heading: heading.into(), text });
    }

    /// Takes in what the dialogs and the workers have finished. One question is asked at a time.
    pub(in crate::app) fn poll_files(&mut self) {
        while !self.files.is_asking() {
            if let Some(written) = poll(&mut self.files.writing) {
                self.files.writing = None;
                self.take_written(written);
            } else if let Some((purpose, chosen)) = poll(&mut self.files.dialog) {
                match chosen {
                    Chosen::Path(path) => self.use_path(purpose, path, true),
                    Chosen::Cancelled => self.files.after_saving = None,
                    Chosen::NoDialog => self.files.type_path(purpose, self.desk.path.as_deref()),
                }
            } else if let Some(loaded) = poll(&mut self.files.loading) {
                self.take_loaded(loaded);
            } else {
                break;
            }
        }
    }

    fn take_written(&mut self, Written { path, session, result }: Written) {
        self.write_next();
        if let Err(cause) = result {
            self.files.after_saving = None;
            return self.complain("Not saved", &cause);
        }
        self.toast.say(format!("Saved {}.", path.file_name().unwrap_or_default().display()));
        if let Some((_, revision)) =
            session.filter(|&(identity, _)| identity == self.desk.identity())
        {
            self.settings.remember(&path);
            self.desk.mark_saved(path, revision);
        }
        if let Some(then) = self.files.after_saving.take() {
            self.guard(then);
        }
    }

    fn take_loaded(&mut self, Loaded { name, path, contents }: Loaded) {
        if let (Some(path), Ok(_)) = (&path, &contents) {
            self.settings.remember(path);
        }
        match contents {
            Err(cause) => self.complain(&format!("Could not open {name}"), &cause),
            Ok(Contents::One(desk)) => self.guard(Then::Adopt(desk)),
            Ok(Contents::Damaged(cause, session)) => {
                self.files.question = Some(Question::Salvage {
                    name,
                    cause: self.settings.naming.text(&cause),
                    session,
                });
            }
            Ok(Contents::Many(browser)) => {
                if let Some(index) = browser.neighbour(true)
                    && let Some(Ok(desk)) = desk_for(&browser, index)
                {
                    self.guard(Then::Browse(desk.into(), index, Some(browser)));
                }
            }
        }
    }
}

fn desk_for(browser: &Browser, index: usize) -> Option<Result<Desk, String>> {
    let desk = |puzzle: crate::formats::Puzzle| {
        Desk::new(puzzle.to_session(&format!("{}, puzzle {}", browser.name, index + 1)), None)
    };
    Some(browser.record(index)?.map(desk).map_err(|error| error.to_string()))
}
