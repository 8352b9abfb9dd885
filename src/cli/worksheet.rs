//! The `worksheet` command.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use engine::explain::words::counted;
use engine::formats::{self, Puzzle};
use engine::generate::{Level, Request, fresh_seed};
use engine::techniques::{Control, Technique};
use export::{MAX_ITEMS, Paper, PerPage, PrintOptions, Worksheet, WorksheetError};

use super::Failure;
use super::batch::InputFile;
use super::choices::Choices;
use super::output::{self, Overwrite, is_standard_output};
use super::report::Letters;
use super::scan::known_technique;

/// How many exercises or puzzles are made unless a number is given.
const USUAL_COUNT: usize = 12;

#[derive(Args)]
pub struct WorksheetCommand {
    /// Puzzles to set, or a session to take --moves from; - for standard input [default: generated puzzles]
    #[arg(conflicts_with_all = ["technique", "difficulty", "seed"])]
    file: Option<PathBuf>,
    /// The PDF to write; - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Set positions in which to find these patterns, in turn
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', value_parser = known_technique)]
    technique: Vec<&'static Technique>,
    /// The difficulty of generated puzzles
    #[arg(long, value_name = "WORD", ignore_case = true, conflicts_with = "technique", value_parser = Level::parser())]
    difficulty: Option<Level>,
    /// Ask for these moves of the session, such as 3,7-9, each with its note
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = move_numbers)]
    #[arg(requires = "file", conflicts_with_all = ["count", "technique", "difficulty", "seed"])]
    moves: Vec<RangeInclusive<usize>>,
    /// How many exercises or puzzles, at most 200 [default: 12, or all of FILE]
    #[arg(short = 'n', long, value_parser = count)]
    count: Option<usize>,
    /// The same seed gives the same worksheet [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
    /// The size of the paper
    #[arg(long, ignore_case = true, default_value = "a4", value_parser = Paper::parser())]
    paper: Paper,
    /// How many boards a page of exercises holds
    #[arg(long, value_name = "N", default_value = "4", value_parser = PerPage::parser())]
    per_page: PerPage,
    /// Print a hint above each board
    #[arg(long)]
    hints: bool,
    /// Add notation and bare ratings to the answers
    #[arg(long, conflicts_with = "no_answers")]
    notation: bool,
    /// Leave out the pages of answers
    #[arg(long)]
    no_answers: bool,
    /// The title at the top of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    letters: Letters,
    #[command(flatten)]
    overwrite: Overwrite,
}

fn count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_ITEMS).contains(count));
    count.ok_or_else(|| format!("a worksheet holds from 1 to {MAX_ITEMS} exercises"))
}

fn move_numbers(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("write a move's number, counted from 1, or a range such as 7-9"),
    }
}

impl WorksheetCommand {
    pub fn run(self) -> Result<(), Failure> {
        let is_pdf = self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
        if !is_pdf && !is_standard_output(&self.output) {
            let name = self.output.display();
            return Err(Failure::Usage(format!("a worksheet is a PDF, so end {name} in .pdf")));
        }
        let source = self.file.clone().map(InputFile::from);
        let sheet = match &source {
            None => self.made().map_err(|error| error.to_string()),
            Some(source) => self.read(source).map_err(|it| format!("{}: {it}", source.name())),
        };
        let mut sheet = sheet.map_err(Failure::Error)?;
        sheet.title = self.title.unwrap_or(sheet.title);
        sheet.options = PrintOptions {
            paper: self.paper,
            per_page: self.per_page,
            with_hints: self.hints,
            with_answers: !self.no_answers,
            with_notation: self.notation,
            wording: self.letters.naming().into(),
        };
        let pdf = sheet.to_pdf().map_err(Failure::Error)?;
        match &source {
            Some(source) => self.overwrite.write(source, &self.output, &pdf),
            None => output::write(&self.output, &pdf),
        }
    }

    fn made(&self) -> Result<Worksheet, WorksheetError> {
        let count = self.count.unwrap_or(USUAL_COUNT);
        let seed = self.seed.unwrap_or(fresh_seed());
        let request = Request { level: self.difficulty, ..Request::default() };
        if self.technique.is_empty() {
            Worksheet::generated(&request, count, seed, &Control::default())
        } else {
            Worksheet::exercises(&self.technique, count, seed, &Control::default())
        }
    }

    fn read(&self, source: &InputFile) -> Result<Worksheet, String> {
        if !self.moves.is_empty() {
            return self.read_moves(source);
        }
        let records = formats::read(source.open()?.0).take(self.count.unwrap_or(MAX_ITEMS + 1));
        let puzzles: Vec<Puzzle> =
            records.collect::<Result<_, _>>().map_err(|it| it.to_string())?;
        for puzzle in &puzzles {
            source.warn(&puzzle.unsure);
        }
        Worksheet::puzzles(&puzzles, &Control::default()).map_err(|error| match error {
            WorksheetError::TooMany => format!("{error} Give -n to take the first few."),
            _ => error.to_string(),
        })
    }

    fn read_moves(&self, source: &InputFile) -> Result<Worksheet, String> {
        let session = source.session("--moves")?;
        let line = session.timeline.line();
        let moves = self.moves.iter().cloned().flatten().take(MAX_ITEMS + 1).map(|number| {
            let length = counted(line.len() - 1, "move");
            line.get(number).copied().ok_or(format!("there is no move {number}: it has {length}"))
        });
        let moves: Vec<_> = moves.collect::<Result<_, _>>()?;
        let mut sheet = Worksheet::moves(&session.timeline, &moves).map_err(|it| it.to_string())?;
        if !session.title.is_empty() {
            sheet.title = session.title;
        }
        Ok(sheet)
    }
}
