//! The steps from asking for a file to having it open or saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;
use engine::formats::Puzzle;

use super::chooser::{self, Chosen};
use super::question::{FileAnswer, FileQuestion, Next, Purpose, typed_path};
use super::writing::{FileWriter, WrittenFile};
use crate::app::document::Document;
use crate::app::document::SavedFile;
use crate::app::document::job::{Job, poll};
use crate::app::document::loading::{LoadFailure, PuzzleSource};
use crate::app::document::picture::OpenedPicture;
use crate::app::shell::share::PendingExport;
use crate::app::shell::store::{Delivery, Opened, Store};
use crate::app::views::{Action, Command, ScreenName, Settings, View};
use crate::app::widgets::Toast;

/// Opening that takes longer than this is worth a word, and a way to stop it.
const PATIENCE: Duration = Duration::from_millis(300);

/// What opening and saving may touch.
pub struct FileContext<'a> {
    pub ctx: &'a Context,
    pub document: &'a mut Document,
    pub settings: &'a mut Settings,
    pub toast: &'a mut Toast,
    pub store: &'a Store,
}

struct Loading {
    job: Job<Delivery>,
    /// The screen that was asked for.
    screen: Option<ScreenName>,
    /// Whether the user has just chosen it over their own changes.
    is_reload: bool,
    label: &'static str,
    since: Instant,
}

#[derive(Default)]
pub struct Files {
    has_dialogs: bool,
    /// Whether the launch is still finding out what to show.
    is_starting: bool,
    /// The file dialog that has been asked for, and is yet to be opened over the window.
    to_choose: Option<Purpose>,
    choosing: Option<Job<(Purpose, Chosen)>>,
    loading: Option<Loading>,
    /// A picture that has been opened, and is to be shown.
    pub picture: Option<Box<OpenedPicture>>,
    /// A puzzle whose rules are yet to be looked over.
    pub link: Option<Box<Puzzle>>,
    writer: FileWriter,
    question: Option<FileQuestion>,
    answered: Option<(FileQuestion, FileAnswer)>,
    /// What is to happen as soon as nothing would be lost by it.
    next: Option<Next>,
    /// Whether the user has chosen to go on without saving.
    is_excused: bool,
}

impl Files {
    pub fn new(has_dialogs: bool) -> Self {
        Self { has_dialogs, ..Self::default() }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn is_starting(&self) -> bool {
        self.is_starting
    }

    pub fn start_with(&mut self, ctx: &Context, source: PuzzleSource) {
        self.open(ctx, source, None);
        self.is_starting = true;
    }

    pub fn resume(&mut self, last_game: Job<Delivery>, screen: Option<ScreenName>) {
        self.wait_for(last_game, screen);
        self.is_starting = true;
    }

    pub fn open_game(&mut self, game: Job<Delivery>) {
        self.wait_for(game, None);
    }

    fn wait_for(&mut self, job: Job<Delivery>, screen: Option<ScreenName>) -> &mut Loading {
        self.loading.insert(Loading {
            job,
            screen,
            is_reload: false,
            label: "Opening…",
            since: Instant::now(),
        })
    }

    pub fn open(&mut self, ctx: &Context, source: PuzzleSource, screen: Option<ScreenName>) {
        let is_new = matches!(
            source,
            PuzzleSource::Level(_) | PuzzleSource::Variant(..) | PuzzleSource::Daily(..)
        );
        let context = ctx.clone();
        let job = Job::once(ctx, move |control| {
            let source = source.resolved();
            let path = source.path().map(Path::to_path_buf);
            Delivery { opening: source.load(&context, control).map(Opened::from), path }
        });
        let loading = self.wait_for(job, screen);
        if is_new {
            loading.label = "Making a puzzle…";
        }
    }

    /// What to say of an opening that is taking a while.
    pub fn slow_opening(&self, ctx: &Context) -> Option<String> {
        let Loading { job, label, since, .. } = self.loading.as_ref()?;
        if let Some(left) = PATIENCE.checked_sub(since.elapsed()) {
            ctx.request_repaint_after(left);
            return None;
        }
        ctx.request_repaint_after(PATIENCE);
        match (100.0 * job.progress()) as u8 {
            percent @ 1..100 => Some(format!("{label} {percent}%")),
            _ => Some(label.to_string()),
        }
    }

    pub fn stop_opening(&mut self) {
        self.loading = None;
    }

    pub fn ask_to_forget(&mut self, id: String, name: String) {
        self.question = Some(FileQuestion::Forget { id, name });
    }

    /// Says that a file of the data folder could not be read in full, and where its copy is.
    pub fn tell_of_set_aside(&mut self, copy: &Path) {
        self.question = Some(FileQuestion::Message {
            heading: "A stored file could not be read in full".into(),
            text: format!(
                "It is damaged, or a later version of Sudoku Lens wrote it. All that could be \
                 read is in use. The file as it was has been set aside as {}.",
                copy.display()
            ),
        });
    }

    pub fn perform(&mut self, action: Action, cx: &FileContext) {
        match action {
            Action::Open => self.choose(Purpose::Open),
            Action::Save => self.save(cx.document),
            Action::SaveAs => self.choose(Purpose::saving(cx.document)),
            Action::Quit => self.next = Some(Next::Quit),
            _ => self.open_neighbour(action, cx),
        }
    }

    /// Opens the next or the previous puzzle of the file, if there is one.
    fn open_neighbour(&mut self, action: Action, cx: &FileContext) {
        let Some((file, index)) = &cx.document.collection else { return };
        let neighbour =
            if action == Action::NextInFile { file.after(*index) } else { file.before(*index) };
        if let Some(index) = neighbour {
            self.open(cx.ctx, PuzzleSource::Record(file.clone(), index), None);
        }
    }

    pub fn choose(&mut self, purpose: Purpose) {
        self.to_choose = Some(purpose);
    }

    /// Asks where to save it, or says why it cannot be made.
    pub fn export(&mut self, export: Result<PendingExport, String>) {
        match export {
            Ok(export) => self.choose(Purpose::Export(export)),
            Err(cause) => {
                self.question =
                    Some(FileQuestion::complaint("Not saved", cause.trim_end_matches('.')))
            }
        }
    }

    fn type_path(&mut self, purpose: Purpose, document: &Document) {
        let text = match (&purpose, &document.file) {
            (Purpose::Save(..), Some(file)) => file.path.display().to_string(),
            _ => String::new(),
        };
        self.question = Some(FileQuestion::Path { purpose, text });
    }

    fn save(&mut self, document: &Document) {
        match &document.file {
            // While a write of our own is under way, the change on disk is that one.
            Some(file) if file.has_changed_on_disk() && !self.writer.is_busy() => {
                self.question = Some(FileQuestion::ChangedOnDisk)
            }
            Some(file) => self.writer.push(Purpose::saving(document), file.path.clone()),
            None => self.choose(Purpose::saving(document)),
        }
    }

    /// `is_confirmed` says whether the user has already agreed to replace a file of just this name.
    fn use_path(
        &mut self,
        purpose: Purpose,
        mut path: PathBuf,
        mut is_confirmed: bool,
        cx: &FileContext,
    ) {
        if let Purpose::Open = purpose {
            return self.open(cx.ctx, PuzzleSource::File(path), None);
        }
        // The dot in a name such as "Week 1.2" does not begin an extension.
        if !purpose.file_type().matches(&path) && !path.exists() {
            path.add_extension(purpose.extension());
            is_confirmed = false;
        }
        let is_open_document = matches!(&purpose, Purpose::Save(id, _) if *id == cx.document.id);
        let is_at_path =
            |file: &SavedFile| std::path::absolute(&path).is_ok_and(|it| it == file.path);
        if is_open_document && cx.document.file.as_ref().is_some_and(is_at_path) {
            self.save(cx.document);
        } else if is_confirmed || !path.is_file() {
            self.writer.push(purpose, path);
        } else {
            self.question = Some(FileQuestion::Replace(purpose, path));
        }
    }

    /// Takes in what the dialogs and the workers have finished. One question is asked at a time.
    /// Gives what is now free to happen.
    pub fn update(&mut self, mut cx: FileContext, frame: &eframe::Frame) -> Option<Next> {
        self.loading.take_if(|loading| loading.job.is_finished());
        if self.loading.is_none() {
            self.is_starting = false;
        }
        if let Some((question, answer)) = self.answered.take() {
            self.take_answer(question, answer, &cx);
        }
        if !self.is_asking()
            && let Some((purpose, chosen)) = poll(&mut self.choosing)
        {
            self.choosing = None;
            match chosen {
                Chosen::Path(path) => self.use_path(purpose, path, true, &cx),
                Chosen::Cancelled => self.next = None,
                Chosen::NoDialog => self.type_path(purpose, cx.document),
            }
        }
        if !self.is_asking() {
            self.open_chooser(&mut cx, frame);
        }
        if !self.is_asking()
            && let Some(written) = self.writer.update(cx.ctx, cx.document)
        {
            self.take_written(written, &mut cx);
        }
        if !self.is_asking()
            && let Some(delivery) = self.loading.as_mut().and_then(|loading| loading.job.next())
            && let Some(loading) = self.loading.take()
        {
            self.take_opened(delivery, loading, &mut cx);
        }
        if self.is_starting && self.loading.as_ref().is_none_or(|loading| loading.job.is_finished())
        {
            cx.ctx.request_repaint();
        }
        self.release_next(&cx)
    }

    fn open_chooser(&mut self, cx: &mut FileContext, frame: &eframe::Frame) {
        match self.to_choose.take() {
            None => {}
            // A dialog that has died never answers, so a second request must not wait for it.
            Some(purpose) if !self.has_dialogs || self.choosing.is_some() => {
                self.type_path(purpose, cx.document)
            }
            Some(purpose) => {
                let paths =
                    cx.document.file.iter().map(|file| &file.path).chain(&cx.settings.recent);
                let folder = paths.filter_map(|path| path.parent()).find(|folder| folder.is_dir());
                self.choosing =
                    Some(chooser::open(cx.ctx, frame, purpose, folder, &cx.document.name()));
            }
        }
    }

    fn release_next(&mut self, cx: &FileContext) -> Option<Next> {
        if self.is_asking() || self.writer.is_busy() {
            return None;
        }
        let document = &cx.document;
        let is_kept = cx.store.is_keeping();
        let is_at_risk = document.is_unsaved() && (document.file.is_some() || !is_kept);
        if std::mem::take(&mut self.is_excused) || !is_at_risk {
            return self.next.take();
        }
        // A dialog that is open may be about to save it.
        if self.choosing.is_none() {
            self.question = self.next.take().map(|next| FileQuestion::Unsaved(next, is_kept));
        }
        None
    }

    fn take_written(&mut self, written: Result<WrittenFile, String>, cx: &mut FileContext) {
        match written {
            Err(cause) => {
                self.next = None;
                self.question = Some(FileQuestion::complaint("Not saved", &cause));
            }
            Ok(WrittenFile { file, session }) => {
                cx.toast.say(format!("Saved {}.", file.name()));
                if let Some((_, revision)) = session.filter(|(id, _)| *id == cx.document.id) {
                    cx.settings.remember(&file.path);
                    cx.document.mark_saved(file, revision);
                }
            }
        }
    }

    fn take_opened(&mut self, delivery: Delivery, loading: Loading, cx: &mut FileContext) {
        let Delivery { opening, path } = delivery;
        let was_read = !matches!(opening, Err(LoadFailure::Refused { .. }));
        if was_read && let Some(path) = &path {
            cx.settings.remember(path);
        }
        match opening {
            Ok(opened) => {
                let screen = loading.screen.or(opened.screen);
                self.next = Some(Next::Open(Opened { screen, ..opened }));
                self.is_excused = loading.is_reload;
            }
            Err(LoadFailure::IsPicture(picture)) => self.picture = Some(picture),
            Err(LoadFailure::IsLink(puzzle)) => self.link = Some(puzzle),
            Err(LoadFailure::Refused { heading, cause }) => {
                self.question = Some(FileQuestion::complaint(heading, &cause))
            }
            Err(LoadFailure::Damaged { name, cause, document }) => {
                self.question = Some(FileQuestion::Salvage { name, cause, document })
            }
        }
        cx.ctx.request_repaint();
    }

    fn take_answer(&mut self, question: FileQuestion, answer: FileAnswer, cx: &FileContext) {
        let own_path = cx.document.file.as_ref().map(|file| file.path.clone()).unwrap_or_default();
        match (question, answer) {
            (FileQuestion::Message { .. } | FileQuestion::Forget { .. }, _) => {}
            (_, FileAnswer::Cancel) => self.next = None,
            (FileQuestion::Path { purpose, text }, _) => {
                self.use_path(purpose, typed_path(&text), false, cx)
            }
            (FileQuestion::Replace(purpose, path), _) => self.use_path(purpose, path, true, cx),
            (FileQuestion::Unsaved(next, _), FileAnswer::No) => {
                self.next = Some(next);
                self.is_excused = true;
            }
            (FileQuestion::Unsaved(next, _), _) => {
                self.next = Some(next);
                self.save(cx.document);
            }
            (FileQuestion::ChangedOnDisk, FileAnswer::Yes) => {
                self.choose(Purpose::saving(cx.document))
            }
            (FileQuestion::ChangedOnDisk, FileAnswer::Overwrite) => {
                self.writer.push(Purpose::saving(cx.document), own_path)
            }
            (FileQuestion::ChangedOnDisk, _) => {
                self.next = None;
                self.open(cx.ctx, PuzzleSource::File(own_path), Some(cx.settings.puzzle_screen()));
                if let Some(loading) = &mut self.loading {
                    loading.is_reload = cx.store.is_keeping();
                }
            }
            (FileQuestion::Salvage { document, .. }, _) => {
                self.next = Some(Next::Open(document.into()))
            }
        }
    }

    pub fn ask(&mut self, ctx: &Context, view: &mut View) {
        let Some(answer) = self.question.as_mut().and_then(|it| it.ask(ctx, view.document)) else {
            return;
        };
        match self.question.take() {
            Some(FileQuestion::Forget { id, name }) if answer == FileAnswer::Yes => {
                view.send(Command::ForgetGame { id, name, is_sure: true })
            }
            question => self.answered = question.map(|question| (question, answer)),
        }
        ctx.request_repaint();
    }
}
