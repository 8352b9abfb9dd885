//! A whole session as one HTML page that needs nothing else. No text of the user's enters the script.

use std::collections::VecDeque;
use std::fmt::Write;

use engine::board::Position;
use engine::explain::{Beat, Scene, Text, Wording};
use engine::session::{NodeId, Timeline};
use engine::solve::{Solver, has_solution};
use engine::techniques::in_notation;

use crate::moves::{Passage, Remark, ToldMove, ending, mistake, opening, passages, singles};
use crate::quiz::{self, QuizQuestion};
use crate::reel::Reel;
use crate::svg::font_faces;
use crate::{Solvable, escaped, rules_in_words};

const PAGE: &str = include_str!("../../../assets/walkthrough.html");
const QUIZ: &str = include_str!("../../../assets/quiz.js");

/// One screen of the page.
#[derive(Default)]
struct HtmlSection {
    id: String,
    heading: String,
    /// HTML before the sentences, and after the last of them.
    lead: String,
    close: String,
    /// Whether it is one of a run, which is passed over until the reader opens it.
    is_folded: bool,
}

struct WalkthroughPage<'a> {
    timeline: &'a Timeline,
    wording: Wording,
    reel: Reel,
    sections: String,
    contents: String,
    /// The first moves of the branches that are yet to be told.
    branches: VecDeque<NodeId>,
    questions: Vec<QuizQuestion<'a>>,
}

/// The branch being followed and then every other, a beat at a time.
pub fn walkthrough(session: Solvable, wording: Wording) -> String {
    write_page(session, wording, false)
}

/// The same page with its quiz switched on, so that it opens with nothing given away.
pub fn quiz(session: Solvable, wording: Wording) -> String {
    write_page(session, wording, true)
}

fn write_page(solvable: Solvable, wording: Wording, is_quiz: bool) -> String {
    let session = solvable.session();
    let timeline = &session.timeline;
    let mut page = WalkthroughPage {
        timeline,
        wording,
        reel: Reel::default(),
        sections: String::new(),
        contents: String::new(),
        branches: VecDeque::new(),
        questions: Vec::new(),
    };
    page.opening();
    let opening = std::mem::take(&mut page.sections);
    page.line(timeline.line());
    while let Some(first) = page.branches.pop_front() {
        page.branch(first);
    }
    let title =
        escaped(if session.title.is_empty() { "Sudoku walkthrough" } else { &session.title });
    let (opening, _) = opening.rsplit_once("</div>").unwrap_or_default();
    let contents = format!("<h3>Contents</h3><div class=\"contents\">{}</div>", page.contents);
    let solver = Solver::with_evidence(timeline.unique().cloned());
    let questions = quiz::json(
        page.position(NodeId::START),
        &page.questions,
        &solver,
        wording.cells,
        &mut page.reel,
    );
    let mut data = page.reel.json();
    data["quiz"] = questions;
    // One pass over the template, so that nothing filled in is taken for a gap itself.
    let fill = |piece: &str| match piece {
        "TITLE" => title.clone(),
        "RULES" => page.rules().unwrap_or_default(),
        "FONTS" => font_faces(),
        "SECTIONS" => format!("{opening}{contents}</div></section>\n{}", page.sections),
        "DATA" => data.to_string(),
        "QUIZ" => QUIZ.into(),
        "MODE" => if is_quiz { "quiz" } else { "" }.into(),
        _ => piece.into(),
    };
    PAGE.split("%%").map(fill).collect()
}

fn still(text: impl Into<Text>) -> [Beat; 1] {
    [Beat::new(text.into(), Scene::default())]
}

impl<'a> WalkthroughPage<'a> {
    fn position(&self, id: NodeId) -> &'a Position {
        &self.timeline.state(id).position
    }

    fn words(&self, text: &Text) -> String {
        escaped(&self.wording.render(text))
    }

    fn rules(&self) -> Option<String> {
        rules_in_words(self.position(NodeId::START))
            .map(|words| format!("<p>{}</p>", escaped(&words)))
    }

    fn note(&self, id: NodeId) -> String {
        match self.timeline.note(id) {
            "" => String::new(),
            note => format!("<p class=\"note\" dir=\"auto\">{}</p>", escaped(note)),
        }
    }

    fn add(&mut self, section: HtmlSection, position: &Position, beats: &[Beat]) {
        let HtmlSection { id, heading, lead, close, is_folded } = section;
        if !is_folded {
            let _ = write!(self.contents, "<a href=\"#{id}\">{heading}</a>");
        }
        let hidden = if is_folded { " hidden" } else { "" };
        let _ =
            write!(self.sections, "<section id=\"{id}\"{hidden}><div><h2>{heading}</h2>{lead}<ol>");
        for beat in beats {
            let heading = match &beat.heading {
                Some(heading) => format!("<strong>{}</strong><br>", self.words(heading)),
                None => String::new(),
            };
            let words = self.words(&beat.text);
            let indent = match beat.depth {
                0 => String::new(),
                depth => format!(" style=\"margin-left:{depth}em\""),
            };
            let _ = write!(self.sections, "<li{indent}>{heading}{words}</li>");
            self.reel.add(position, &beat.scene, self.wording.cells);
        }
        let _ = writeln!(self.sections, "</ol>{close}</div></section>");
    }

    fn opening(&mut self) {
        let start = self.position(NodeId::START);
        let Remark { heading, sentence } = opening(start);
        // The digits alone are not a variant's puzzle.
        let line = self.rules().unwrap_or_else(|| format!("<p class=\"notation\">{start}</p>"));
        let lead = line + &self.note(NodeId::START);
        let section = HtmlSection {
            id: "start".into(),
            heading: heading.into(),
            lead,
            ..HtmlSection::default()
        };
        self.add(
            section,
            start,
            &still(format!("{sentence} Step through it with the arrow keys.")),
        );
        self.contents.clear();
    }

    fn branch_title(&self, first: NodeId) -> String {
        match self.timeline.branch_name(first) {
            "" => format!("Another way from move {}", self.timeline.depth(first)),
            name => format!("Branch: <bdi>{}</bdi>", escaped(name)),
        }
    }

    fn branch(&mut self, first: NodeId) {
        let timeline = self.timeline;
        let Some((fork, _)) = timeline.came_from(first) else { return };
        let id = format!("branch-{}", first.0);
        let heading = self.branch_title(first);
        let sentence =
            format!("From this position it makes another move {}.", timeline.depth(first));
        self.add(
            HtmlSection { id, heading, ..HtmlSection::default() },
            self.position(fork),
            &still(sentence),
        );
        let onward = |&id: &NodeId| timeline.children(id).last().copied();
        let line = Vec::from_iter(std::iter::successors(Some(first), onward));
        self.line(&line);
    }

    /// The moves that branch off instead of this one. At a branch's first move, the line that it
    /// left has named them already.
    fn rivals(&self, told: ToldMove, line: &[NodeId]) -> Vec<NodeId> {
        let others = self.timeline.children(told.before).iter().copied();
        others.filter(|&other| other != told.id && told.id != line[0]).collect()
    }

    fn line(&mut self, line: &[NodeId]) {
        for passage in passages(self.timeline, line) {
            match passage {
                Passage::Move(told) => self.tell(told, &self.rivals(told, line), false),
                Passage::Singles(run) => self.run_of_singles(&run),
                Passage::Mistake(run) => self.mistake(&run, line),
            }
        }
        let last = line[line.len() - 1];
        if !has_solution(self.position(last)) {
            return;
        }
        let Remark { heading, sentence } = ending(self.position(last));
        let section = HtmlSection {
            id: format!("end-{}", last.0),
            heading: heading.into(),
            ..HtmlSection::default()
        };
        self.add(section, self.position(last), &still(sentence));
    }

    fn run_of_singles(&mut self, run: &[ToldMove<'a>]) {
        let (heading, beat) = singles(self.timeline, run);
        let section = HtmlSection {
            id: format!("singles-{}", run[0].id.0),
            heading,
            close: "<button class=\"unfold\">Explain each of them</button>".into(),
            ..HtmlSection::default()
        };
        self.add(section, self.position(run[0].before), &[beat]);
        for &told in run.iter() {
            self.tell(told, &[], true);
        }
    }

    fn mistake(&mut self, run: &[ToldMove<'a>], line: &[NodeId]) {
        let timeline = self.timeline;
        let mut lead = String::new();
        for &told in run {
            // Other ways on from the same mistake are worth telling only if they put it right.
            let is_worth_telling = |&rival: &NodeId| {
                let mut points = [told.before].into_iter().chain(timeline.subtree(rival));
                points.any(|id| has_solution(&timeline.state(id).position))
            };
            let mut rivals = self.rivals(told, line);
            rivals.retain(is_worth_telling);
            lead += &self.lead(told.id, &rivals);
        }
        let (heading, beat) = mistake(timeline, run);
        let id = format!("mistake-{}", run[0].id.0);
        let section = HtmlSection { id, heading, lead, ..HtmlSection::default() };
        self.add(section, self.position(run[0].before), &[beat]);
    }

    /// A move's note and name, and links to its rivals, which are to be told later.
    fn lead(&mut self, id: NodeId, rivals: &[NodeId]) -> String {
        let mut lead = self.note(id);
        if self.timeline.is_on_line(id) && !self.timeline.branch_name(id).is_empty() {
            let _ = write!(lead, "<p>{}</p>", self.branch_title(id));
        }
        for &rival in rivals {
            let title = self.branch_title(rival);
            let _ = write!(
                lead,
                "<p class=\"fork\">Or see <a href=\"#branch-{}\">{title}</a>.</p>",
                rival.0
            );
        }
        self.branches.extend(rivals);
        lead
    }

    fn tell(
        &mut self,
        ToldMove { before, played, id }: ToldMove<'a>,
        rivals: &[NodeId],
        is_folded: bool,
    ) {
        let position = self.position(before);
        let lead = self.lead(id, rivals);
        let told = played.explain(position);
        let notation = match played.step() {
            Some(step) if told.notation.is_some() => {
                format!("<p class=\"notation\">{}</p>", self.words(&in_notation(step, &told)))
            }
            _ => String::new(),
        };
        let name = self.words(&played.describe_in(position));
        let section = HtmlSection {
            id: format!("move-{}", id.0),
            heading: format!("{}. {name}", self.timeline.depth(id)),
            lead,
            close: notation,
            is_folded,
        };
        let is_asked = !is_folded && self.timeline.is_on_line(id);
        if is_asked
            && let Some(step) = played.step()
            && !step.is_idle()
        {
            self.questions.push(QuizQuestion { section: section.id.clone(), position, step });
        }
        self.add(section, position, &told.beats);
    }
}

#[cfg(test)]
mod tests {
    use engine::session::{Change, Session};
    use engine::solve::Solver;
    use engine::testing::{JAGGED, candidate, position};

    use super::*;

    #[test]
    fn every_branch_comes_with_its_name_and_notes_and_singles_fold() {
        let start = position(JAGGED);
        let mut session = Session::new("", start.clone().into());
        let timeline = &mut session.timeline;
        let aside = timeline.play(Change::Remove(candidate("6r1c2")).into()).unwrap();
        timeline.set_branch_name(aside, "A hunch".into());
        timeline.set_note(aside, "Why <b>not</b>?".into());
        timeline.go_to(NodeId::START);
        for step in Solver::new(&start).solve(&start).steps {
            timeline.play(step.into()).unwrap();
        }
        let page = walkthrough(Solvable::of(&session).unwrap(), Wording::default());
        for part in [JAGGED, "A hunch", "Why &lt;b&gt;not&lt;/b&gt;?", ". Singles", "ER 2."] {
            assert!(page.contains(part), "{part}");
        }
    }
}
