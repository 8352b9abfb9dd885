//! What can be saved or copied for other people, besides the session.

use std::sync::Arc;

use egui::{ColorImage, Context};
use engine::board::{CellSet, Position};
use engine::explain::Wording;
use engine::explain::layout::Palette;
use engine::explain::words::capital;
use engine::formats::Format;
use engine::generate::lab::Lab;
use engine::proof::Step;
use engine::session::Session;
use engine::solve::{NoSolution, PathKind, Solver};
use export::{Figure, Markup, Post, PostStyle, Solvable, Worksheet, forum_step, rasterise};

use crate::app::document::job::{Job, poll};
use crate::app::document::{Collection, Document};
use crate::app::screens::Screen;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Settings, palette};
use crate::app::widgets::Toast;

/// Pixels per unit in a PNG: about 1,200 across.
const SCALE: f32 = 2.0;

/// What was on the screen when the user asked, to be drawn or written on a worker.
pub struct Shareable {
    session: Session,
    solver: Solver,
    board: BoardContents<'static>,
    step: Option<Step>,
    palette: &'static Palette,
    wording: Wording,
    title: String,
    caption: Vec<String>,
}

impl Shareable {
    pub fn of(ctx: &Context, screen: &Screen, document: &Document, settings: &Settings) -> Self {
        let timeline = document.timeline();
        let reader = screen.reader();
        let wording = settings.wording();
        let mut board = screen
            .board(document, settings)
            .unwrap_or(BoardContents::of(&Position::EMPTY))
            .into_owned();
        board.extras.selected = CellSet::EMPTY;
        board.extras.shaded = CellSet::EMPTY;
        board.extras.cursor = None;
        let mut title = String::new();
        let paragraphs = reader.map(Reader::caption).unwrap_or_default();
        let mut caption = Vec::from_iter(paragraphs.iter().map(|text| wording.render(text)));
        if screen.shows_document() {
            title.clone_from(&document.session().title);
            if let Some(noted) = reader.map_or(Some(timeline.cursor()), |reader| reader.node) {
                caption.push(timeline.note(noted).into());
            }
        }
        Self {
            session: document.session().clone(),
            solver: settings.toolkit.solver(timeline.unique()),
            board,
            step: reader.and_then(|reader| reader.step().cloned()),
            palette: palette::of_theme(ctx.theme() == egui::Theme::Dark),
            wording,
            title,
            caption,
        }
    }

    /// The session's own position goes with the player's notes.
    fn position_as(&self, format: Format) -> String {
        let state = self.session.timeline.current();
        let position = &*self.board.position;
        let notes =
            if state.position == *position { state.notes.all() } else { Default::default() };
        format.write_with_notes(position, notes, &self.title)
    }

    fn worded(&self, NoSolution(why): NoSolution) -> String {
        self.wording.render(&why)
    }

    fn solvable<'a>(&self, session: &'a Session) -> Result<Solvable<'a>, String> {
        Solvable::of(session).map_err(|error| self.worded(error))
    }

    fn check_figure(&self) -> Result<(), String> {
        self.figure().check().map_err(|error| self.worded(error))
    }

    fn figure(&self) -> Figure<'_> {
        let picture = self.board.picture(self.palette, self.wording.cells);
        Figure { picture, title: &self.title, caption: &self.caption }
    }
}

/// A file that is yet to be given a name.
#[derive(Clone)]
pub struct PendingExport {
    pub extension: &'static str,
    pub contents: Arc<dyn Fn() -> Result<Vec<u8>, String> + Send + Sync>,
}

fn text_file(
    extension: &'static str,
    text: impl Fn() -> String + Send + Sync + 'static,
) -> PendingExport {
    PendingExport { extension, contents: Arc::new(move || Ok(text().into_bytes())) }
}

pub fn position(shared: Shareable, format: Format) -> PendingExport {
    text_file(format.extension(), move || shared.position_as(format) + "\n")
}

/// The error is the reason why there is nothing to save, which is known before a name is asked for.
pub fn svg(shared: Shareable) -> Result<PendingExport, String> {
    shared.check_figure()?;
    let contents = Arc::new(move || shared.figure().svg().map(String::into_bytes));
    Ok(PendingExport { extension: "svg", contents })
}

pub fn png(shared: Shareable) -> Result<PendingExport, String> {
    shared.check_figure()?;
    Ok(PendingExport { extension: "png", contents: Arc::new(move || shared.figure().png(SCALE)) })
}

/// A session is shown as it was played, and a puzzle without moves along the short path.
pub fn web_page(
    shared: Shareable,
    page: fn(Solvable, Wording) -> String,
) -> Result<PendingExport, String> {
    shared.solvable(&shared.session)?;
    let contents = move || {
        let mut session = shared.session.clone();
        let timeline = &mut session.timeline;
        if timeline.line().len() == 1 {
            let path = shared.solver.solve_by(&timeline.current().position, PathKind::Short);
            for step in path.steps {
                if timeline.play(step.into()).is_err() {
                    break;
                }
            }
        }
        Ok(page(shared.solvable(&session)?, shared.wording).into_bytes())
    };
    Ok(PendingExport { extension: "html", contents: Arc::new(contents) })
}

/// The puzzles that the collection's list shows. The list asks for this only once it is complete.
pub fn puzzles(collection: Arc<Collection>) -> PendingExport {
    let shown = collection.shown().rows;
    text_file("txt", move || {
        let puzzles = shown.iter().filter_map(|&index| collection.record(index).ok());
        puzzles.map(|puzzle| puzzle.as_row() + "\n").collect()
    })
}

pub fn worksheet(sheet: Arc<Worksheet>) -> PendingExport {
    PendingExport { extension: "pdf", contents: Arc::new(move || sheet.to_pdf()) }
}

pub fn lab_results(lab: Lab) -> PendingExport {
    text_file("csv", move || lab.csv())
}

#[derive(Default)]
pub struct Clipboard {
    /// A picture on its way there.
    drawing: Option<Job<Result<ColorImage, String>>>,
    /// A post on its way there.
    writing: Option<Job<Result<String, String>>>,
}

impl Clipboard {
    pub fn copy_position(
        &self,
        ctx: &Context,
        shared: &Shareable,
        format: Format,
        toast: &mut Toast,
    ) {
        ctx.copy_text(shared.position_as(format));
        toast.say(format!("Copied: {}.", format.name()));
    }

    pub fn copy(&mut self, ctx: &Context, shared: Shareable, action: Action, toast: &mut Toast) {
        match (action, &shared.step) {
            (Action::CopyPost | Action::CopyRedditPost, _) => {
                let markup =
                    if action == Action::CopyPost { Markup::BbCode } else { Markup::Markdown };
                toast.say("Writing the post…");
                self.writing = Some(Job::once(ctx, move |control| {
                    let solver = Solver { control: control.clone(), ..shared.solver.clone() };
                    let post =
                        Post::new(shared.solvable(&shared.session)?, &solver, None, shared.wording);
                    Ok(post.text(markup, PostStyle::Notation))
                }));
            }
            (Action::CopyForumStep, Some(step)) => {
                let text = forum_step(&shared.board.position, step, shared.wording);
                let text = text.map_err(|error| shared.worded(error));
                copy_text(ctx, text, "the step as forum text", toast);
            }
            (Action::CopyPicture, _) => {
                self.drawing = Some(Job::once(ctx, move |_| {
                    shared.check_figure()?;
                    let pixels = rasterise(&shared.figure(), SCALE)?;
                    let size = [pixels.width() as usize, pixels.height() as usize];
                    Ok(ColorImage::from_rgba_premultiplied(size, pixels.data()))
                }));
            }
            _ => self.copy_position(ctx, &shared, Format::Library, toast),
        }
    }

    pub fn update(&mut self, ctx: &Context, toast: &mut Toast) {
        if let Some(post) = poll(&mut self.writing) {
            copy_text(ctx, post, "the solve as a post", toast);
        }
        match poll(&mut self.drawing) {
            Some(Ok(image)) => {
                ctx.copy_image(image);
                toast.say("Copied: the picture.");
            }
            Some(Err(cause)) => refuse(&cause, toast),
            None => {}
        }
    }
}

fn copy_text(ctx: &Context, text: Result<String, String>, what: &str, toast: &mut Toast) {
    match text {
        Ok(text) => {
            ctx.copy_text(text);
            toast.say(format!("Copied: {what}."));
        }
        Err(cause) => refuse(&cause, toast),
    }
}

fn refuse(cause: &str, toast: &mut Toast) {
    toast.say(format!("Not copied. {}.", capital(cause.trim_end_matches('.'))));
}
