//! A whole solve as a forum post.

mod basics;
mod markup;
pub(crate) mod rules;
#[cfg(test)]
mod tests;

use std::io::{Cursor, Write};

use engine::board::{CellSet, DigitSet, Position};
use engine::explain::Wording;
use engine::explain::layout::{Extras, Palette, Picture};
use engine::formats::Puzzle;
use engine::formats::write::pencil_mark_grid;
use engine::formats::{FIRST_GRID, LATER_GRID};
use engine::session::NodeId;
use engine::solve::{KeyStep, Outline, Solver, Unlock, has_solution};
use engine::techniques::{caption, explain, in_notation};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::forum::{in_words, marked_grid};
use crate::{Figure, Solvable};
pub use markup::Markup;

/// Pixels per unit in a post's pictures, which makes them about 900 across.
const PICTURE_SCALE: f32 = 1.5;

/// How the steps of a post are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PostStyle {
    /// A line for each step, as experts write it. Such a post opens again as a solve.
    #[default]
    Notation,
    /// Each step is explained for a learner, under a grid or a picture of its own.
    Sentences,
}

/// The puzzle and the steps that matter, with their notes and the basics between them.
pub struct Post<'a> {
    solvable: Solvable<'a>,
    start: &'a Position,
    /// The note on each step that was made, by its place among them.
    notes: Vec<&'a str>,
    outline: Outline,
    wording: Wording,
}

impl<'a> Post<'a> {
    /// Where the session's own steps do not solve the puzzle, the solver goes on by the short path.
    /// The step that leads to `featured` is in the post even if the solve can do without it.
    pub fn new(
        solvable: Solvable<'a>,
        solver: &Solver,
        featured: Option<NodeId>,
        wording: Wording,
    ) -> Self {
        let timeline = &solvable.session().timeline;
        let made = timeline.line().iter().filter_map(|&id| {
            let (before, played) = timeline.came_from(id)?;
            Some((id, (&timeline.state(before).position, played.step()?)))
        });
        let (nodes, made): (Vec<_>, Vec<_>) = made.unzip();
        // A position that came with a wrong digit is posted as it was put right.
        let mut positions = timeline.line().iter().map(|&id| &timeline.state(id).position);
        let end = &timeline.state(timeline.tip()).position;
        let start = positions.find(|position| has_solution(position)).unwrap_or(end);
        let kept = nodes.iter().position(|&id| Some(id) == featured);
        Self {
            solvable,
            start,
            notes: nodes.iter().map(|&id| timeline.note(id)).collect(),
            outline: solver.outline(start, &made, kept),
            wording,
        }
    }

    pub fn text(&self, markup: Markup, style: PostStyle) -> String {
        let mut last_grid = None;
        self.around_steps(markup, style, |number, key| match style {
            PostStyle::Notation => self.in_notation(number, key, markup, &mut last_grid),
            PostStyle::Sentences => {
                let told = explain(&key.position, &key.step, false);
                let grid = markup.block(&marked_grid(&key.position, &key.step, &told));
                self.in_sentences(number, key, markup, grid)
            }
        })
    }

    /// A ZIP archive of a picture for each step, and of the post in sentences in both markups.
    /// The error is a phrase for the user.
    pub fn with_pictures(&self) -> Result<Vec<u8>, String> {
        let name = |number: usize| format!("step-{number}.png");
        let mut files = Vec::new();
        for markup in [Markup::BbCode, Markup::Markdown] {
            let text = self.around_steps(markup, PostStyle::Sentences, |number, key| {
                let image = markup.image(&format!("Step {number}"), &name(number));
                self.in_sentences(number, key, markup, image)
            });
            files.push((format!("post.{}", markup.extension()), text.into_bytes()));
        }
        for (key, number) in self.outline.steps.iter().zip(1..) {
            files.push((name(number), self.picture(key)?));
        }
        zipped(&files).map_err(|error| error.to_string())
    }

    /// The whole post, given the paragraphs of each numbered step.
    fn around_steps(
        &self,
        markup: Markup,
        style: PostStyle,
        mut of_step: impl FnMut(usize, &KeyStep) -> Vec<String>,
    ) -> String {
        let session = self.solvable.session();
        let mut paragraphs = Vec::new();
        if !session.title.is_empty() {
            paragraphs.push(markup.bold(&session.title));
        }
        if self.start.is_classic() {
            paragraphs.push(markup.block(&self.start.to_string()));
        } else {
            let position = self.start.clone();
            let puzzle =
                Puzzle { position, notes: Default::default(), ..Puzzle::of_session(session) };
            paragraphs.extend(rules::stated(&puzzle, markup));
        }
        paragraphs.push(markup.plain(session.timeline.note(NodeId::START)));
        for (key, number) in self.outline.steps.iter().zip(1..) {
            // An expert clears the first basics unasked, and has the grid to check them by.
            let is_told = number > 1 || style == PostStyle::Sentences;
            if is_told && !key.basics.is_empty() {
                paragraphs.push(self.wording.render(&basics::in_a_sentence(&key.basics)));
            }
            paragraphs.extend(of_step(number, key));
            paragraphs.extend(self.notes.get(key.source).map(|note| markup.plain(note)));
        }
        paragraphs.extend(self.ending(markup, style));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n") + "\n"
    }

    /// A step's line, after a new grid if it cannot be followed on the last one.
    fn in_notation(
        &self,
        number: usize,
        KeyStep { position, step, .. }: &KeyStep,
        markup: Markup,
        last_grid: &mut Option<Position>,
    ) -> Vec<String> {
        let told = explain(position, step, false);
        let looks_the_same = |shown: &Position| {
            let deadly =
                if step.assumes_unique() { step.pattern_cells(position) } else { CellSet::EMPTY };
            let options =
                |at: &Position| Vec::from_iter(step.premises.iter().map(|it| at.options(*it)));
            options(shown) == options(position)
                && shown.among(deadly, DigitSet::ALL) == position.among(deadly, DigitSet::ALL)
        };
        let mut paragraphs = Vec::new();
        if !last_grid.as_ref().is_some_and(looks_the_same) {
            let heading = if last_grid.is_none() { FIRST_GRID } else { LATER_GRID };
            paragraphs.extend([heading.into(), markup.block(&marked_grid(position, step, &told))]);
            *last_grid = Some(position.clone());
        }
        let is_last = number == self.outline.steps.len();
        let ending = if is_last { self.packed_ending() } else { None };
        if let Some(words) = in_words(position, step, &told, self.wording) {
            paragraphs.push(markup.step_in_words(number, &words));
            paragraphs.extend(ending.map(|ending| format!("The rest: {ending}")));
            return paragraphs;
        }
        let mut notation = self.wording.render(&in_notation(step, &told));
        if let Some(ending) = ending {
            notation += &format!("; {ending}");
        }
        paragraphs.push(markup.step(number, &notation));
        paragraphs
    }

    fn in_sentences(
        &self,
        number: usize,
        KeyStep { position, step, .. }: &KeyStep,
        markup: Markup,
        board: String,
    ) -> Vec<String> {
        let told = explain(position, step, false);
        let heading = format!("Step {number}: {}", self.wording.render(&told.name));
        // A case or an inner proof is a paragraph.
        let passages = told.beats.chunk_by(|a, b| a.depth == b.depth && b.heading.is_none());
        let passages = passages.map(|beats| {
            Vec::from_iter(beats.iter().map(|beat| self.wording.render(&beat.text))).join(" ")
        });
        [markup.bold(&heading), board].into_iter().chain(passages).collect()
    }

    fn picture(&self, KeyStep { position, step, .. }: &KeyStep) -> Result<Vec<u8>, String> {
        let told = explain(position, step, true);
        let picture = Picture {
            position,
            scene: &told.beats.last().map(|beat| beat.scene.clone()).unwrap_or_default(),
            palette: &Palette::LIGHT,
            naming: self.wording.cells,
            extras: &Extras::default(),
        };
        let caption = caption(step, &told).map(|text| self.wording.render(&text));
        Figure { picture, title: "", caption: &caption }.png(PICTURE_SCALE)
    }

    fn packed_ending(&self) -> Option<&'static str> {
        match self.outline.ending {
            Unlock::SinglesToTheEnd => Some("stte"),
            Unlock::BasicsToTheEnd => Some("basics, then stte"),
            Unlock::Cells(_) => None,
        }
    }

    fn ending(&self, markup: Markup, style: PostStyle) -> Vec<String> {
        let Some(packed) = self.packed_ending() else {
            let grid = pencil_mark_grid(&self.outline.end);
            return vec!["No step was found beyond this grid:".into(), markup.block(&grid)];
        };
        let sentence = match (style, self.outline.ending) {
            (PostStyle::Notation, _) if !self.outline.steps.is_empty() => return Vec::new(),
            (PostStyle::Notation, _) => format!("It needs no step beyond basics: {packed}"),
            (_, Unlock::SinglesToTheEnd) => "From here, singles solve the puzzle.".into(),
            _ => "From here, singles, intersections and subsets solve the puzzle.".into(),
        };
        vec![sentence]
    }
}

fn zipped(files: &[(String, Vec<u8>)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}
