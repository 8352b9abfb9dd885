//! The `export` command.

use std::path::PathBuf;

use clap::Args;
use engine::explain::layout::{Extras, Palette, Picture};
use engine::explain::words::counted;
use engine::explain::{Scene, Wording};
use engine::formats::{Format, Puzzle};
use engine::session::{NodeId, Session, to_ron};
use engine::solve::{NoSolution, PathKind};
use engine::techniques::caption;
use export::{
    Figure, Markup, Paper, Post, PostStyle, Solvable, quiz, require_solution_at, solve_pdf,
    walkthrough,
};

use super::Failure;
use super::batch::InputFile;
use super::choices::Choices;
use super::output::{Overwrite, is_standard_output};
use super::report::Letters;
use super::scan::TechniqueChoice;

#[derive(Args)]
pub struct ExportCommand {
    #[command(flatten)]
    source: InputFile,
    /// The file to write: .html (a walkthrough), .bbcode or .md (a forum post), .zip (a post in sentences, with pictures), .pdf (a solve, or with --step a position), .svg, .png, .ron, .json, .sdk, .csv, .ss or .txt;
    /// - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Write this puzzle format, whatever OUT's extension
    #[arg(long, value_parser = Format::parser())]
    format: Option<Format>,
    /// Show the position before step N of the path, with that step; 0 for the start with none
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The path to solve along [default: short for a walkthrough, a printed solve or a post, and otherwise simplest]
    #[arg(long, value_parser = PathKind::parser())]
    path: Option<PathKind>,
    /// Draw the picture in the dark theme
    #[arg(long)]
    dark: bool,
    /// Leave out the legend, the title and the caption under the picture
    #[arg(long)]
    bare: bool,
    /// The size of a PNG, as a multiple of about 600 pixels
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
    /// The size of a PDF's paper
    #[arg(long, ignore_case = true, default_value = "a4", value_parser = Paper::parser())]
    paper: Paper,
    /// Make the walkthrough open as a quiz, which asks for each step before it shows it
    #[arg(long)]
    quiz: bool,
    /// Write a forum post in plain sentences for a learner, and not in notation
    #[arg(long)]
    sentences: bool,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    choice: TechniqueChoice,
    #[command(flatten)]
    letters: Letters,
}

impl ExportCommand {
    pub fn run(self) -> Result<(), Failure> {
        let refused = |message| Failure::Error(format!("{}: {message}", self.source.name()));
        let mut session = self.source.session("export").map_err(refused)?;
        let extension =
            self.output.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let is_piped = extension.is_empty() && is_standard_output(&self.output);
        let start = &session.timeline.state(NodeId::START).position;
        self.choice.require_fit(start).map_err(refused)?;
        let one_line = if start.is_classic() { Format::Line } else { Format::Json };
        let format = self.format.or(Format::of_path(&self.output)).or(is_piped.then_some(one_line));
        if self.quiz && (format.is_some() || !matches!(extension.as_str(), "html" | "htm")) {
            return Err(Failure::Usage("--quiz is for a walkthrough, so end OUT in .html".into()));
        }
        if self.sentences && (format.is_some() || !matches!(&*extension, "bbcode" | "md" | "zip")) {
            return Err(Failure::Usage(
                "--sentences is for a post, so end OUT in .bbcode, .md or .zip".into(),
            ));
        }
        let wording = self.letters.naming().into();
        let contents = match (format, extension.as_str()) {
            (Some(format), _) => {
                self.seek(&mut session).map_err(refused)?;
                let text = format.write(&Puzzle::of_session(&session));
                (text.map_err(|error| refused(error.to_string()))? + "\n").into_bytes()
            }
            (None, "ron") => to_ron(&session).into_bytes(),
            (None, "html" | "htm") => {
                self.solve_if_unplayed(&mut session).map_err(refused)?;
                let page = if self.quiz { quiz } else { walkthrough };
                page(self.solvable(&session).map_err(refused)?, wording).into_bytes()
            }
            (None, "pdf") if self.step.is_none() => {
                self.solve_if_unplayed(&mut session).map_err(refused)?;
                let solvable = self.solvable(&session).map_err(refused)?;
                solve_pdf(solvable, wording, self.paper).map_err(refused)?
            }
            (None, "bbcode" | "md" | "zip") => {
                self.post(&mut session, &extension).map_err(refused)?
            }
            (None, "svg" | "png" | "pdf") => {
                self.picture(&mut session, &extension).map_err(refused)?
            }
            (None, _) => {
                let choices = ".html, .bbcode, .md, .zip, .pdf, .svg, .png, .ron, .json, .sdk, .csv, .ss or .txt, or give --format";
                return Err(Failure::Usage(format!(
                    "cannot tell what to write to {}: end its name in {choices}",
                    self.output.display()
                )));
            }
        };
        self.overwrite.write(&self.source, &self.output, &contents)
    }

    fn solvable<'a>(&self, session: &'a Session) -> Result<Solvable<'a>, String> {
        Solvable::of(session).map_err(|error| self.worded(error))
    }

    fn worded(&self, NoSolution(why): NoSolution) -> String {
        Wording::from(self.letters.naming()).render(&why)
    }

    /// A session is shown as it was played; a puzzle is solved first.
    fn solve_if_unplayed(&self, session: &mut Session) -> Result<(), String> {
        let steps = if session.timeline.line().len() == 1 { usize::MAX } else { 0 };
        self.extend(session, steps, PathKind::Short)
    }

    /// Solves on from the end of the line until it has this many moves, or no step is left.
    fn extend(&self, session: &mut Session, length: usize, usual: PathKind) -> Result<(), String> {
        if session.timeline.line().len() > length {
            return Ok(());
        }
        self.solvable(session)?;
        let timeline = &mut session.timeline;
        let solver = self.choice.solver(&timeline.state(NodeId::START).position);
        let kind = self.path.unwrap_or(usual);
        // Where only the start of the simplest path is wanted, it is found a step at a time.
        let is_whole = kind != PathKind::Simplest || length == usize::MAX;
        let tip = timeline.state(timeline.tip()).position.clone();
        let mut planned = is_whole.then(|| solver.solve_by(&tip, kind).steps.into_iter());
        while timeline.line().len() <= length {
            let next = match &mut planned {
                Some(steps) => steps.next(),
                None => solver.next_step(&timeline.state(timeline.tip()).position),
            };
            let Some(step) = next else { break };
            timeline.play_at(timeline.tip(), step.into()).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn post(&self, session: &mut Session, extension: &str) -> Result<Vec<u8>, String> {
        let steps = if self.path.is_some() { usize::MAX } else { 0 };
        self.extend(session, steps, PathKind::Short)?;
        let solver = self.choice.solver(&session.timeline.state(NodeId::START).position);
        let post = Post::new(self.solvable(session)?, &solver, None, self.letters.naming().into());
        let style = if self.sentences { PostStyle::Sentences } else { PostStyle::Notation };
        match extension {
            "zip" => post.with_pictures(),
            "md" => Ok(post.text(Markup::Markdown, style).into_bytes()),
            _ => Ok(post.text(Markup::BbCode, style).into_bytes()),
        }
    }

    /// Puts the cursor before the step that was asked for.
    fn seek(&self, session: &mut Session) -> Result<(), String> {
        let Some(number) = self.step else { return Ok(()) };
        self.extend(session, number, PathKind::Simplest)?;
        let line = session.timeline.line();
        if number >= line.len() {
            return Err(format!(
                "there is no step {number}: the path has {}",
                counted(line.len() - 1, "step")
            ));
        }
        let before = line[number.saturating_sub(1)];
        if number > 0 {
            require_solution_at(&session.timeline, before).map_err(|error| self.worded(error))?;
        }
        session.timeline.go_to(before);
        Ok(())
    }

    fn picture(&self, session: &mut Session, extension: &str) -> Result<Vec<u8>, String> {
        self.seek(session)?;
        let shows_a_step = self.step != Some(0);
        let depth = session.timeline.depth(session.timeline.cursor());
        let length = if shows_a_step { depth + 1 } else { depth };
        self.extend(session, length, PathKind::Simplest)?;
        let timeline = &session.timeline;
        let naming = self.letters.naming();
        let position = &timeline.current().position;
        let has_next = shows_a_step && timeline.along(1) != timeline.cursor();
        let next = has_next.then(|| timeline.along(1));
        if let Some(next) = next {
            for id in [timeline.cursor(), next] {
                require_solution_at(timeline, id).map_err(|error| self.worded(error))?;
            }
        }
        let played = next.and_then(|next| timeline.came_from(next)).map(|(_, played)| played);
        let mut told = played.map(|played| played.explain(position)).unwrap_or_default();
        let paragraphs = match played.map(|played| (played, played.step())) {
            Some((_, Some(step))) => caption(step, &told).into(),
            Some((played, None)) => vec![played.describe()],
            None => Vec::new(),
        };
        let mut caption =
            Vec::from_iter(paragraphs.iter().map(|it| Wording::from(naming).render(it)));
        caption.push(timeline.note(next.unwrap_or(timeline.cursor())).into());
        let beat = told.beats.pop();
        let figure = Figure {
            picture: Picture {
                position,
                scene: &beat.map_or_else(Scene::default, |beat| beat.scene),
                palette: if self.dark { &Palette::DARK } else { &Palette::LIGHT },
                naming,
                extras: &Extras::default(),
            },
            title: if self.bare { "" } else { &session.title },
            caption: if self.bare { &[] } else { &caption },
        };
        match extension {
            "png" => figure.png(self.scale.into()),
            "pdf" => figure.pdf(self.paper),
            _ => figure.svg().map(String::into_bytes),
        }
    }
}
