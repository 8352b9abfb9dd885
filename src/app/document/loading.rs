//! Makes a document from wherever a puzzle comes from. All of it runs on a worker.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Context};
use engine::explain::eureka;
use engine::formats::{self, FileContents, Post, Puzzle};
use engine::generate::variants::{self, Variant};
use engine::generate::{Level, Request, Symmetry, Unmet, fresh_seed, generate};
use engine::learn::Day;
use engine::session::{LoadError, Session};
use engine::techniques::Control;
use engine::vision::{Photo, PictureError, is_picture};

use super::collection::Collection;
use super::examples::Example;
use super::open::Document;
use super::pasted_path::pasted_path;
use super::picture::{OpenedPicture, pasted_photo};
use super::record::CompactRecord;
use super::saved_file::SavedFile;
use super::title::{dated_title, is_a_name};

/// The largest file, and the most records, that the window opens. The commands have no such limit.
const MAX_BYTES: u64 = 256 << 20;
const MAX_RECORDS: usize = 1_000_000;
/// A bad record may be a few bytes long, and its message takes far more.
const MAX_BAD_RECORDS: usize = 50_000;

#[derive(Clone)]
pub enum PuzzleSource {
    File(PathBuf),
    Pasted(String),
    PastedPicture(Arc<ColorImage>),
    Example(&'static Example),
    /// One from a lesson, or made to order.
    Puzzle(Box<Puzzle>),
    /// From the editor or from a picture, and so the user's own work.
    Typed(Box<Puzzle>),
    /// A new one, as a newspaper would print it.
    Level(Level),
    Variant(Variant, Level),
    /// The same for everyone on that day.
    Daily(Day, Level),
    Record(Arc<Collection>, usize),
}

/// Why there is no document, or none yet.
pub enum LoadFailure {
    /// What was read from it has to be looked over first.
    IsPicture(Box<OpenedPicture>),
    /// Likewise the rules that were read from a link.
    IsLink(Box<Puzzle>),
    Refused {
        heading: String,
        cause: String,
    },
    /// The document holds the session up to the damage.
    Damaged {
        name: String,
        cause: String,
        document: Box<Document>,
    },
}

pub type Loaded = Result<Box<Document>, LoadFailure>;

impl PuzzleSource {
    /// Pasted text that names a file becomes that file. This looks at the disk.
    pub fn resolved(self) -> Self {
        match &self {
            Self::Pasted(text) if let Some(path) = pasted_path(text) => Self::File(path),
            _ => self,
        }
    }

    /// The file that it is read from, if there is one.
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn load(self, ctx: &Context, control: &Control) -> Loaded {
        let refused =
            |heading: &str, cause| LoadFailure::Refused { heading: heading.into(), cause };
        match self {
            Self::File(path) => from_file(ctx, &path, control),
            Self::Pasted(text) => from_pasted_text(ctx, &text, control),
            Self::PastedPicture(image) => {
                Err(from_picture(pasted_photo(&image), "the pasted picture", &dated_title()))
            }
            Self::Example(example) => {
                let (session, step) = example.session(control);
                Ok(Document::new(ctx, session).featuring(step).into())
            }
            Self::Puzzle(puzzle) => Ok(from_puzzle(ctx, *puzzle, &dated_title()).into()),
            Self::Typed(puzzle) => {
                Ok(from_puzzle(ctx, *puzzle, &dated_title()).with_own_work().into())
            }
            Self::Level(level) => {
                Ok(from_puzzle(ctx, of_level(level, fresh_seed(), control)?, &dated_title()).into())
            }
            Self::Variant(variant, level) => {
                let puzzle = new_variant(variant, Some(level), fresh_seed(), control);
                let puzzle = puzzle.map_err(|cause| refused("No new puzzle", cause.to_string()))?;
                Ok(from_puzzle(ctx, puzzle, &dated_title()).into())
            }
            Self::Daily(day, level) => {
                let title = format!("Daily puzzle, {}", day.in_words());
                let mut document =
                    from_puzzle(ctx, of_level(level, day.seed(level), control)?, &title);
                document.id = daily_id(day, level);
                Ok(document.into())
            }
            Self::Record(collection, index) => {
                let puzzle = collection.record(index);
                let puzzle = puzzle
                    .map_err(|error| refused("This record could not be read", error.to_string()))?;
                let mut document = from_puzzle(ctx, puzzle, &collection.name_of(index));
                document.collection = Some((collection, index));
                Ok(document.into())
            }
        }
    }
}

/// A daily game has an id that follows from its day, so that it is found again.
pub fn daily_id(day: Day, level: Level) -> String {
    format!("daily-{}", day.seed(level))
}

fn of_level(level: Level, seed: u64, control: &Control) -> Result<Puzzle, LoadFailure> {
    let request =
        Request { level: Some(level), symmetry: Symmetry::HalfTurn, ..Request::default() };
    new_puzzle(&request, seed, control).map_err(|cause| LoadFailure::Refused {
        heading: "No new puzzle".into(),
        cause: cause.to_string(),
    })
}

/// A puzzle that is made for a technique is named after it.
pub fn new_puzzle(request: &Request, seed: u64, control: &Control) -> Result<Puzzle, Unmet> {
    let mut made = None;
    generate(request, seed, 1, control, |position| {
        made = Some(position);
        ControlFlow::Break(())
    })?;
    let title = request.technique.map(|technique| format!("Practice: {}", technique.name));
    let position = made.ok_or(Unmet::Cancelled)?;
    Ok(Puzzle { title, ..position.into() })
}

/// The level must be one that the variant comes in.
pub fn new_variant(
    variant: Variant,
    level: Option<Level>,
    seed: u64,
    control: &Control,
) -> Result<Puzzle, Unmet> {
    variants::puzzle(variant, level, seed, control).map(Puzzle::from).ok_or(Unmet::Cancelled)
}

fn from_puzzle(ctx: &Context, mut puzzle: Puzzle, fallback_title: &str) -> Document {
    // Candidates that were drawn, or came whittled down, are the player's marks. Play shows them as notes.
    let were_drawn = puzzle.picture.as_ref().is_some_and(|seen| !seen.marks.is_empty());
    if puzzle.notes.is_empty() && (were_drawn || !puzzle.position.removed().is_empty()) {
        puzzle.notes = *puzzle.position.candidates();
    }
    puzzle.title.take_if(|title| !is_a_name(title));
    Document::new(ctx, puzzle.to_session(fallback_title))
}

/// Whether pasted text is an argument about the position in view, and brings no puzzle of its own.
pub fn is_a_chain(text: &str) -> bool {
    text.len() <= eureka::MAX_LENGTH
        && eureka::is_argument(text)
        && formats::read(text.as_bytes()).all(|record| record.is_err())
}

fn from_post(ctx: &Context, Post { session, faults }: Post) -> Document {
    let end = session.timeline.cursor();
    let mut document = Document::new(ctx, session);
    document.faulty_step = faults.into_iter().next().map(|fault| (end, fault.text));
    document
}

fn refusal(name: &str, cause: impl ToString) -> LoadFailure {
    LoadFailure::Refused { heading: format!("Could not open {name}"), cause: cause.to_string() }
}

fn from_picture(photo: Result<Photo, PictureError>, name: &str, title: &str) -> LoadFailure {
    match photo {
        Ok(photo) => LoadFailure::IsPicture(OpenedPicture::read(photo, title).into()),
        Err(error) => refusal(name, error),
    }
}

fn from_file(ctx: &Context, path: &Path, control: &Control) -> Loaded {
    let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    // Stamped before it is read, so that a write meanwhile counts as a change.
    let saved = SavedFile::at(path);
    let file = File::open(path).map_err(|error| refusal(&name, error))?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_BYTES) {
        let limit = MAX_BYTES >> 20;
        let cause =
            format!("the window opens files of up to {limit} MiB; the commands read any size");
        return Err(refusal(&name, cause));
    }
    let mut file = BufReader::new(file);
    if is_picture(file.fill_buf().map_err(|error| refusal(&name, error))?) {
        let bytes = formats::picture_bytes(file).map_err(|error| refusal(&name, error))?;
        return Err(from_picture(Photo::decode(&bytes), &name, &name));
    }
    let (post, file) =
        formats::peek_post(file, &name, control).map_err(|error| refusal(&name, error))?;
    if let Some(post) = post {
        return Ok(from_post(ctx, post).into());
    }
    match formats::open_with(file.take(MAX_BYTES), control)
        .map_err(|error| refusal(&name, error))?
    {
        FileContents::Puzzles(records) => from_records(ctx, records, &name, &name, control),
        FileContents::Session(loaded) => {
            let mut document = from_session(ctx, *loaded, &name)?;
            document.file = Some(saved);
            Ok(document)
        }
    }
}

fn from_pasted_text(ctx: &Context, text: &str, control: &Control) -> Loaded {
    let name = "the pasted text";
    let title = &dated_title();
    let peeked = formats::peek_post(text.as_bytes(), title, control);
    let (post, input) = peeked.map_err(|error| refusal(name, error))?;
    if let Some(post) = post {
        return Ok(from_post(ctx, post).with_own_work().into());
    }
    match formats::open(input).map_err(|error| refusal(name, error))? {
        FileContents::Puzzles(records) => from_records(ctx, records, name, title, control),
        FileContents::Session(loaded) => {
            Ok(from_session(ctx, *loaded, name)?.with_own_work().into())
        }
    }
}

pub fn from_session(ctx: &Context, loaded: Result<Session, LoadError>, name: &str) -> Loaded {
    match loaded {
        Ok(session) => Ok(Document::new(ctx, session).into()),
        Err(LoadError::Damaged { cause, before: Some(session) }) => {
            // It gets no file, so that Save cannot write over what may yet be mended by hand.
            let document = Document::new(ctx, *session).with_own_work().into();
            Err(LoadFailure::Damaged { name: name.into(), cause, document })
        }
        Err(error) => Err(refusal(name, error)),
    }
}

/// A PDF's puzzles are not looked over beside their picture, so they carry their doubts along.
fn with_doubts_said(mut puzzle: Puzzle) -> Puzzle {
    if let Some(seen) = puzzle.picture.as_ref().filter(|seen| !seen.doubtful.is_empty()) {
        puzzle.unsure.push(format!("{} may have been misread", seen.doubtful));
    }
    puzzle
}

/// `name` is what to call the source in a message, and `title` in the title bar.
fn from_records(
    ctx: &Context,
    records: impl Iterator<Item = formats::FileRecord>,
    name: &str,
    title: &str,
    control: &Control,
) -> Loaded {
    let mut kept: Vec<CompactRecord> = Vec::new();
    let mut bad_count = 0;
    for record in records.take_while(|_| !control.is_cancelled()) {
        bad_count += usize::from(record.is_err());
        kept.push(record.map(with_doubts_said).into());
        let limit = if kept.len() > MAX_RECORDS {
            format!("{MAX_RECORDS} puzzles")
        } else if bad_count > MAX_BAD_RECORDS {
            format!("{MAX_BAD_RECORDS} records that cannot be read")
        } else {
            continue;
        };
        let cause =
            format!("the window opens files of up to {limit}; the commands read any number");
        return Err(refusal(name, cause));
    }
    match kept.iter().position(|record| !record.is_bad()) {
        Some(first_good) if kept.len() > 1 => {
            let title = if title == name { title } else { "Your list" };
            let collection = Collection::new(title.into(), kept);
            PuzzleSource::Record(collection.into(), first_good).load(ctx, control)
        }
        _ => {
            let only = kept.first().ok_or_else(|| refusal(name, "it was stopped"))?;
            let puzzle = only.record().map_err(|error| refusal(name, error))?;
            if puzzle.reading.is_some() {
                return Err(LoadFailure::IsLink(puzzle.into()));
            }
            Ok(from_puzzle(ctx, puzzle, title).into())
        }
    }
}
