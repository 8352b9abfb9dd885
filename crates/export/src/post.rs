//! A whole solve as a forum post.

use engine::explain::Wording;
use engine::formats::Format;
use engine::session::NodeId;
use engine::solve::{KeyStep, Solver, Unlock, has_solution};
use engine::techniques::{explain, in_notation};

use crate::Solvable;
use crate::forum::marked_grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    BbCode,
    /// As Reddit reads it.
    Markdown,
}

impl Markup {
    /// Lines that keep their columns.
    pub(super) fn block(self, lines: &str) -> String {
        match self {
            Self::BbCode => format!("[code]\n{lines}\n[/code]"),
            // The lines are indented, because the older Reddit does not know fences.
            Self::Markdown => format!("    {}", lines.replace('\n', "\n    ")),
        }
    }

    /// A user's words, kept from being read as markup.
    fn plain(self, words: &str) -> String {
        match self {
            // BBCode has no escape, but a space of no width breaks any tag.
            Self::BbCode => words.trim().replace('[', "[\u{200b}"),
            Self::Markdown => {
                let line = |line: &str| {
                    let mut escaped = String::new();
                    for c in line.trim().chars() {
                        if c.is_ascii_punctuation() {
                            escaped.push('\\');
                        }
                        escaped.push(c);
                    }
                    escaped
                };
                Vec::from_iter(words.trim().lines().map(line)).join("  \n")
            }
        }
    }

    fn bold(self, words: &str) -> String {
        match self {
            Self::BbCode => format!("[b]{}[/b]", self.plain(words)),
            Self::Markdown => format!("**{}**", self.plain(words)),
        }
    }

    /// Notation is full of the signs that Markdown acts on, so there each line is set as code.
    fn step(self, number: usize, notation: &str) -> String {
        match self {
            Self::BbCode => format!("{number}. {notation}"),
            Self::Markdown => format!("{number}\\. `{}`", notation.replace('\n', "`  \n`")),
        }
    }
}

/// The puzzle, the grid after basics, and the steps that matter with their notes. Where the
/// session's own steps do not solve the puzzle, the solver goes on by the short path.
pub fn post(solvable: Solvable, solver: &Solver, markup: Markup, wording: Wording) -> String {
    let session = solvable.session();
    let timeline = &session.timeline;
    let made = timeline.line().iter().filter_map(|&id| {
        let (before, played) = timeline.came_from(id)?;
        Some((timeline.note(id), (&timeline.state(before).position, played.step()?)))
    });
    let (notes, made): (Vec<_>, Vec<_>) = made.unzip();
    // A position that came with a wrong digit is posted as it was put right.
    let mut positions = timeline.line().iter().map(|&id| &timeline.state(id).position);
    let end = &timeline.state(timeline.tip()).position;
    let start = positions.find(|position| has_solution(position)).unwrap_or(end);
    let outline = solver.outline(start, &made);

    let mut paragraphs = Vec::new();
    if !session.title.is_empty() {
        paragraphs.push(markup.bold(&session.title));
    }
    paragraphs.push(markup.block(&Format::Line.write(start, "")));
    paragraphs.push(markup.plain(timeline.note(NodeId::START)));
    let ending = match outline.ending {
        Unlock::SinglesToTheEnd => "stte",
        Unlock::BasicsToTheEnd => "basics, then stte",
        Unlock::Cells(_) => "",
    };
    for (index, KeyStep { position, step, source }) in outline.steps.iter().enumerate() {
        let told = explain(position, step, false);
        if index == 0 {
            let grid = marked_grid(position, step, &told);
            paragraphs.extend(["After basics:".into(), markup.block(&grid)]);
        }
        let mut notation = wording.render(&in_notation(step, &told));
        if index + 1 == outline.steps.len() && !ending.is_empty() {
            notation += &format!("; {ending}");
        }
        paragraphs.push(markup.step(index + 1, &notation));
        paragraphs.extend(notes.get(*source).map(|note| markup.plain(note)));
    }
    if ending.is_empty() {
        let grid = Format::PencilMarks.write(&outline.end, "");
        paragraphs.extend(["No step was found beyond this grid:".into(), markup.block(&grid)]);
    } else if outline.steps.is_empty() {
        paragraphs.push(format!("It needs no step beyond basics: {ending}"));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n") + "\n"
}

#[cfg(test)]
mod tests {
    use engine::session::Session;
    use engine::testing::{EASY, PADDED, position};

    use super::*;

    fn posted(title: &str, puzzle: &str, markup: Markup) -> String {
        let start = position(puzzle);
        post(
            Solvable::of(&Session::new(title, start.clone().into())).unwrap(),
            &Solver::new(&start),
            markup,
            Wording::default(),
        )
    }

    #[test]
    fn a_post_has_the_puzzle_a_grid_and_steps_that_end_in_stte() {
        let post = posted("", PADDED, Markup::BbCode);
        assert!(post.starts_with(&format!("[code]\n{PADDED}\n[/code]\n\nAfter basics:")), "{post}");
        assert!(post.contains("[/code]\n\n1. ") && post.ends_with("stte\n"), "{post}");
        assert!(!post.contains("single") && !post.contains("Pointing"), "{post}");
    }

    #[test]
    fn a_title_is_never_markup() {
        let title = "[url=a]*b*[/url]";
        assert!(!posted(title, EASY, Markup::BbCode).contains("[url"));
        assert_eq!(
            posted(title, EASY, Markup::Markdown),
            format!(
                "**\\[url\\=a\\]\\*b\\*\\[\\/url\\]**\n\n    {EASY}\n\nIt needs no step beyond basics: stte\n"
            )
        );
    }
}
