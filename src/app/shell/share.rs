//! What can be saved or copied for other people, besides the session.

use std::sync::Arc;

use egui::{ColorImage, Context};
use engine::board::{CellSet, Notes, Position};
use engine::explain::Wording;
use engine::explain::layout::Extras;
use engine::explain::layout::Palette;
use engine::explain::words::capital;
use engine::formats::{Format, Puzzle};
use engine::generate::lab::Lab;
use engine::proof::Step;
use engine::session::{NodeId, Session};
use engine::solve::{NoSolution, PathKind, Solver};
use engine::techniques::Control;
use export::{Figure, Post, Solvable, Worksheet, forum_step, rasterise};

use crate::app::document::job::{Job, poll};
use crate::app::document::{Collection, Document};
use crate::app::screens::Screen;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::{Exported, Settings, palette};
use crate::app::widgets::Toast;

/// Pixels per unit in a PNG: about 1,200 across.
const SCALE: f32 = 2.0;

/// What was on the screen when the user asked, to be drawn or written on a worker.
pub struct Shareable {
    session: Session,
    solver: Solver,
    board: BoardContents<'static>,
    step: Option<Step>,
    /// The point that the step leads to, if it is on the timeline.
    step_node: Option<NodeId>,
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
        // What the setter's mode has worked out is no part of the puzzle.
        if screen.draft_title().is_some() {
            let draft = board.extras.draft.take();
            board.extras = Extras { draft, notes: Some(Notes::EMPTY), ..Extras::default() };
        }
        let mut title = screen.draft_title().unwrap_or_default().to_string();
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
            step_node: reader.and_then(|reader| reader.node),
            palette: palette::of_theme(ctx.theme() == egui::Theme::Dark),
            wording,
            title,
            caption,
        }
    }

    /// The session's own position goes with the player's notes.
    fn position_as(&self, format: Format) -> Result<String, String> {
        let state = self.session.timeline.current();
        let position = &*self.board.position;
        let notes =
            if state.position == *position { state.notes.all() } else { Default::default() };
        let title = (!self.title.is_empty()).then(|| self.title.clone());
        let mut puzzle = Puzzle { notes, title, ..position.clone().into() };
        if state.position.puzzle() == position.puzzle() {
            puzzle.prose.clone_from(&self.session.prose);
            puzzle.unsure.clone_from(&self.session.unsure);
        }
        format.write(&puzzle).map_err(|error| error.to_string())
    }

    fn worded(&self, NoSolution(why): NoSolution) -> String {
        self.wording.render(&why)
    }

    fn solvable<'a>(&self, session: &'a Session) -> Result<Solvable<'a>, String> {
        Solvable::of(session).map_err(|error| self.worded(error))
    }

    fn figure(&self) -> Figure<'_> {
        let picture = self.board.picture(self.palette, self.wording.cells);
        Figure { picture, title: &self.title, caption: &self.caption }
    }

    /// The error is the reason why there is nothing to export, which is known at once.
    fn check(&self, what: Exported) -> Result<(), String> {
        // The position under a faulty draft lacks the draft's rules.
        if let Some(fault) = self.board.setup().faults().first() {
            return Err(fault.to_string());
        }
        match what {
            Exported::Position(format) => self.position_as(format).map(drop),
            Exported::Pdf => Ok(()),
            Exported::Png | Exported::Svg | Exported::ForumStep => {
                self.figure().check().map_err(|error| self.worded(error))
            }
            _ => self.solvable(&self.session).map(drop),
        }
    }

    fn contents(&self, what: Exported, control: &Control) -> Result<Vec<u8>, String> {
        let text = match what {
            Exported::Png => return self.figure().png(SCALE),
            Exported::Pdf => {
                let title = (!self.title.is_empty()).then(|| self.title.clone());
                let puzzle = Puzzle { title, ..self.board.position.puzzle().into() };
                return Worksheet::puzzles(&[puzzle], control)
                    .map_err(|error| error.to_string())?
                    .to_pdf();
            }
            Exported::IllustratedPost => return self.post(control, |post| post.with_pictures())?,
            Exported::Svg => self.figure().svg()?,
            Exported::Position(format) => self.position_as(format)? + "\n",
            Exported::ForumStep => {
                let step = self.step.as_ref().ok_or("no step is chosen")?;
                let text = forum_step(&self.board.position, step, self.wording);
                text.map_err(|error| self.worded(error))?
            }
            Exported::Post(markup, style) => self.post(control, |post| post.text(markup, style))?,
            Exported::Walkthrough => self.web_page(export::walkthrough)?,
            Exported::Quiz => self.web_page(export::quiz)?,
        };
        Ok(text.into_bytes())
    }

    /// The post goes through the step that is chosen, whether or not that has been applied.
    fn post<T>(&self, control: &Control, write: impl FnOnce(&Post) -> T) -> Result<T, String> {
        let mut session = self.session.clone();
        let timeline = &mut session.timeline;
        let applies_here = timeline.current().position == *self.board.position;
        let featured = match &self.step {
            Some(step) if self.step_node.is_none() && applies_here => {
                timeline.play(step.clone().into()).ok()
            }
            _ => self.step_node,
        };
        let solver = Solver { control: control.clone(), ..self.solver.clone() };
        Ok(write(&Post::new(self.solvable(&session)?, &solver, featured, self.wording)))
    }

    /// A session is shown as it was played, and a puzzle without moves along the short path.
    fn web_page(&self, page: fn(Solvable, Wording) -> String) -> Result<String, String> {
        let mut session = self.session.clone();
        let timeline = &mut session.timeline;
        if timeline.line().len() == 1 {
            let path = self.solver.solve_by(&timeline.current().position, PathKind::Short);
            for step in path.steps {
                if timeline.play(step.into()).is_err() {
                    break;
                }
            }
        }
        Ok(page(self.solvable(&session)?, self.wording))
    }

    pub fn into_file(self, what: Exported) -> Result<PendingExport, String> {
        self.check(what)?;
        let extension = match what {
            Exported::Png => "png",
            Exported::Svg => "svg",
            Exported::Pdf => "pdf",
            Exported::Position(format) => format.extension(),
            Exported::ForumStep => "bbcode",
            Exported::Post(markup, _) => markup.extension(),
            Exported::IllustratedPost => "zip",
            Exported::Walkthrough | Exported::Quiz => "html",
        };
        let contents = Arc::new(move || self.contents(what, &Control::default()));
        Ok(PendingExport { extension, contents })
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

/// The puzzles that the collection's list shows. The list asks for this only once it is complete.
pub fn puzzles(collection: Arc<Collection>) -> PendingExport {
    let shown = collection.shown().rows;
    text_file("txt", move || {
        shown.iter().filter_map(|&index| collection.row(index)).map(|row| row + "\n").collect()
    })
}

pub fn worksheet(sheet: Arc<Worksheet>) -> PendingExport {
    PendingExport { extension: "pdf", contents: Arc::new(move || sheet.to_pdf()) }
}

pub fn lab_results(lab: Lab) -> PendingExport {
    text_file("csv", move || lab.csv())
}

enum Clipping {
    Picture(ColorImage),
    Text(String),
}

#[derive(Default)]
pub struct Clipboard {
    /// What is on its way there.
    making: Option<Job<Result<Clipping, String>>>,
    /// What to call it once it has arrived.
    name: &'static str,
}

impl Clipboard {
    pub fn copy(&mut self, ctx: &Context, shared: Shareable, what: Exported) {
        self.name = match what {
            Exported::Png | Exported::Svg => "the picture",
            Exported::Position(format) => format.name(),
            Exported::ForumStep => "the step as forum text",
            _ => "the solve as a post",
        };
        self.making = Some(Job::once(ctx, move |control| {
            shared.check(what)?;
            Ok(match what {
                Exported::Png => {
                    let pixels = rasterise(&shared.figure(), SCALE)?;
                    let size = [pixels.width() as usize, pixels.height() as usize];
                    Clipping::Picture(ColorImage::from_rgba_premultiplied(size, pixels.data()))
                }
                Exported::Position(format) => Clipping::Text(shared.position_as(format)?),
                _ => {
                    Clipping::Text(String::from_utf8_lossy(&shared.contents(what, control)?).into())
                }
            })
        }));
    }

    pub fn update(&mut self, ctx: &Context, toast: &mut Toast) {
        match poll(&mut self.making) {
            None => return,
            Some(Err(cause)) => {
                return toast.say(format!("Not copied. {}.", capital(cause.trim_end_matches('.'))));
            }
            Some(Ok(Clipping::Picture(image))) => ctx.copy_image(image),
            Some(Ok(Clipping::Text(text))) => ctx.copy_text(text),
        }
        toast.say(format!("Copied: {}.", self.name));
    }
}
