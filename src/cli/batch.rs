//! Streams a file's puzzles through a job on all cores, in constant memory and in order.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use engine::board::Position;
use engine::formats::{self, FileContents, FileRecord, Puzzle};
use engine::session::Session;
use engine::techniques::Control;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use same_file::Handle;

use super::{Failure, complain};

/// Puzzles are taken in rounds that last about this long. That keeps the cores busy on quick jobs,
/// and output flowing on slow ones.
const ROUND_TIME: Duration = Duration::from_millis(400);
/// These two bound the memory that a round holds.
const ROUND_BYTES: usize = 4 << 20;
/// The most puzzles that a core gets in a round. So many stay in its cache.
const LARGEST_SHARE: usize = 256;

/// How a round went.
struct RoundOutcome {
    any_refused: bool,
    /// How many puzzles a round should have, judging by this one.
    best_size: usize,
}

#[derive(Args)]
pub struct InputFile {
    /// A file of one puzzle or many, in any format that the window opens; - for standard input
    file: PathBuf,
}

impl From<PathBuf> for InputFile {
    fn from(file: PathBuf) -> Self {
        Self { file }
    }
}

impl InputFile {
    pub fn name(&self) -> String {
        if self.file == Path::new("-") {
            "standard input".into()
        } else {
            self.file.display().to_string()
        }
    }

    /// Whether the input is this plain file, by whatever name or through standard input.
    pub fn is_file(&self, file: &Path) -> bool {
        let input = if self.file == Path::new("-") {
            Handle::stdin()
        } else if self.file.is_file() {
            Handle::from_path(&self.file)
        } else {
            // Opening a pipe again would wait for another writer.
            return false;
        };
        input.is_ok_and(|input| Handle::from_path(file).is_ok_and(|file| file == input))
    }

    /// The file, or standard input for `-`, and its length if that is known.
    pub fn open(&self) -> Result<(Box<dyn Read>, Option<u64>), String> {
        if self.file == Path::new("-") {
            return Ok((Box::new(io::stdin()), None));
        }
        let file = File::open(&self.file).map_err(|error| format!("cannot be opened: {error}"))?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok((Box::new(file), length))
    }

    /// Says on standard error why a reading may not be the whole puzzle.
    pub fn warn(&self, unsure: &[String]) {
        if !unsure.is_empty() {
            let reasons = unsure.join("; ");
            complain(&format!(
                "{}: warning: this may not be the whole puzzle: {reasons}",
                self.name()
            ));
        }
    }

    /// Says on standard error what may have been misread.
    pub fn name_doubts(&self, puzzle: &Puzzle) {
        self.warn(&puzzle.unsure);
        if let Some(seen) = puzzle.picture.as_ref().filter(|seen| !seen.doubtful.is_empty()) {
            let cells = Vec::from_iter(seen.doubtful.iter().map(|cell| cell.to_string()));
            let place =
                puzzle.title.as_ref().map(|title| format!(" ({title})")).unwrap_or_default();
            let name = self.name() + &place;
            let cells = cells.join(", ");
            complain(&format!("{name}: check these doubtful cells against the picture: {cells}"));
        }
    }

    /// The session, or a new one for the only puzzle. `user` is what cannot take several.
    pub fn session(&self, user: &str) -> Result<Session, String> {
        match formats::open(self.open()?.0).map_err(|error| error.to_string())? {
            FileContents::Session(loaded) => {
                loaded.inspect(|it| self.warn(&it.unsure)).map_err(|error| error.to_string())
            }
            FileContents::Puzzles(records) => match &records.take(2).collect::<Vec<_>>()[..] {
                [Ok(puzzle)] => {
                    self.name_doubts(puzzle);
                    Ok(puzzle.to_session(""))
                }
                [Err(error), ..] => Err(error.to_string()),
                _ => Err(format!("it holds more than one puzzle, and {user} takes one")),
            },
        }
    }
}

pub fn require_all_rules(position: &Position) -> Result<(), String> {
    if position.rules().setup().is_partial() {
        return Err("this is a variant puzzle with a rule that is not supported; the window can show it for play".into());
    }
    Ok(())
}

type PuzzleJob<'a> = dyn Fn(&Puzzle) -> Result<String, String> + Sync + 'a;

#[derive(Args)]
pub struct BatchInput {
    #[command(flatten)]
    pub source: InputFile,
    /// Print one line of JSON per puzzle
    #[arg(long)]
    pub json: bool,
}

impl BatchInput {
    /// Prints what `job` makes of each puzzle. A bad record is reported in its place.
    pub fn each(
        &self,
        job: impl Fn(&Puzzle) -> Result<String, String> + Sync,
    ) -> Result<(), Failure> {
        self.each_as_read(&|puzzle| require_all_rules(&puzzle.position).and_then(|()| job(puzzle)))
    }

    /// The same for a job that claims nothing, and so can take a puzzle with a rule that we lack.
    pub fn each_as_read(&self, job: &PuzzleJob) -> Result<(), Failure> {
        let (input, length) = match self.source.open() {
            Ok(opened) => opened,
            Err(message) => return self.answer(Err(message)),
        };
        let bar = progress_bar(length);
        let control = Control::default();
        let mut records = formats::read_with(bar.wrap_read(input), &control);
        let mut read = |count| {
            let mut batch = Vec::with_capacity(count);
            batch.extend(records.by_ref().take(count));
            // A PDF is read whole at the start, and then takes its time over the pages.
            if let Some(length) = length
                && control.progress() > 0.0
            {
                bar.set_position((control.progress() * length as f32) as u64);
            }
            batch
        };
        let cores = rayon::current_num_threads();
        let mut puzzles = read(cores);
        let mut size = cores;
        let mut refused = false;
        while !puzzles.is_empty() {
            let mut round = None;
            let mut read_ahead = None;
            // Reading is no small part of a quick job, so it goes on meanwhile.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| round = Some(self.round(&puzzles, job, &bar)));
                if cores > 1 {
                    read_ahead = Some(read(size));
                }
            });
            if let Some(round) = round.transpose()? {
                size = round.best_size;
                refused = refused || round.any_refused;
            }
            puzzles = read_ahead.unwrap_or_else(|| read(size));
        }
        bar.finish_and_clear();
        if refused { Err(Failure::Refused) } else { Ok(()) }
    }

    fn round(
        &self,
        puzzles: &[FileRecord],
        job: &PuzzleJob,
        bar: &ProgressBar,
    ) -> io::Result<RoundOutcome> {
        let started = Instant::now();
        let answer =
            |record: &FileRecord| job(record.as_ref().map_err(|error| error.to_string())?);
        // The shares are small, so that no core waits long for another at the end.
        let shares = puzzles.par_iter().with_max_len(puzzles.len().div_ceil(256));
        let answers: Vec<_> = shares.map(answer).collect();
        bar.suspend(|| {
            for puzzle in puzzles.iter().flatten() {
                self.source.name_doubts(puzzle);
            }
            self.print(&answers)
        })?;
        let bytes: usize = answers.iter().flatten().map(String::len).sum();
        let growth = ROUND_TIME.div_duration_f32(started.elapsed());
        let growth = growth.min(ROUND_BYTES as f32 / bytes as f32).min(8.0);
        let size = (growth * puzzles.len() as f32) as usize;
        let cores = rayon::current_num_threads();
        Ok(RoundOutcome {
            any_refused: answers.iter().any(Result::is_err),
            best_size: size.clamp(8 * cores, LARGEST_SHARE * cores),
        })
    }

    /// Prints the one answer for the whole input.
    pub fn answer(&self, answer: Result<String, String>) -> Result<(), Failure> {
        let ended = if answer.is_ok() { Ok(()) } else { Err(Failure::Refused) };
        self.print(&[answer])?;
        ended
    }

    fn print(&self, answers: &[Result<String, String>]) -> io::Result<()> {
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for answer in answers {
            match answer {
                Ok(text) => writeln!(out, "{text}")?,
                Err(message) => {
                    if self.json {
                        writeln!(out, "{}", serde_json::json!({ "error": message }))?;
                    }
                    out.flush()?;
                    complain(&format!("{}: {message}", self.source.name()));
                }
            }
        }
        out.flush()
    }
}

/// The bar is shown only on a terminal, and only when the results go elsewhere. Where they scroll
/// past, they are the progress.
fn progress_bar(length: Option<u64>) -> ProgressBar {
    if !io::stderr().is_terminal() || io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{wide_bar} {percent}% read, {elapsed}"),
        None => (ProgressBar::new_spinner(), "{spinner} {bytes} read, {elapsed}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
