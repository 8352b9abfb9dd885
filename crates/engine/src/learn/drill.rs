//! One question on one board, with as much help as its rung of the ladder gives.

use super::chain_ramp::HeadStart;
use super::course::{Topic, Unit, units};
use super::day::Day;
use super::exercise::{Answer, Exercise, Reply};
use super::follow_up::{FollowUp, Found};
use super::guidance::Guidance;
use super::ideas::Question;
use super::record::{GUIDED, Record};
use super::stock::{Crowding, drill_position, gentle_position};
use crate::board::{Candidate, CandidateSet, Digit, DigitSet, Position};
use crate::explain::words::the;
use crate::explain::{Beat, Scene, Text, text};
use crate::generate::Random;
use crate::proof::Step;
use crate::solve::Solver;
use crate::techniques::own::strong_links;
use crate::techniques::{ChainKind, Technique, Way};

/// The placement asks on a sparse board with the digit named, so that each question is quick.
const PLACEMENT_RUNG: u8 = 1;

pub enum Task {
    Pattern(Box<Exercise>),
    Idea(Question),
}

pub enum Solution {
    Step(Step),
    Told(Box<Beat>),
}

pub struct Drill {
    pub position: Position,
    pub task: Task,
    /// What the record counts it under.
    pub id: &'static str,
    pub title: Text,
    /// What is said and shown with the question.
    pub help: Beat,
    pub highlighted: Option<Digit>,
    /// Whether the board goes without candidates.
    pub is_bare: bool,
    pub reply: Reply,
    /// The nodes of the chain that are drawn for the learner.
    pub head_start: Vec<Candidate>,
    /// Whether a pattern that is found leads on to the question of its result.
    asks_result: bool,
    /// Whether its position is from a game of the learner's.
    pub is_own: bool,
}

fn reply_for(technique: &Technique) -> Reply {
    match technique.figure.map(|figure| figure.answered_by()) {
        Some(Way::Drawing(_)) => Reply::Chain,
        Some(Way::Cells) => Reply::Cells,
        Some(Way::Result) | None => Reply::Candidates,
    }
}

fn crowding_on(rung: u8) -> Crowding {
    match rung {
        0 | 1 => Crowding::Sparse,
        2 | GUIDED => Crowding::Middling,
        _ => Crowding::Busy,
    }
}

impl Drill {
    /// It names the technique, and gives no help.
    fn unaided(exercise: Exercise) -> Self {
        let technique = exercise.technique;
        Self {
            position: exercise.position.clone(),
            task: Task::Pattern(exercise.into()),
            id: technique.id,
            title: text!("Find it: {technique}", technique),
            help: Beat::default(),
            highlighted: None,
            is_bare: false,
            reply: reply_for(technique),
            head_start: Vec::new(),
            asks_result: true,
            is_own: false,
        }
    }

    fn guided(exercise: Exercise, Guidance { help, highlighted }: Guidance) -> Self {
        Self { help, highlighted, ..Self::unaided(exercise) }
    }

    /// From a sparse board with the way pointed out, on rung 0, to a busy one with no help.
    pub fn of_unit(unit: &'static Unit, rung: u8, seed: u64) -> Option<Self> {
        let drill = match unit.topic() {
            Topic::Technique(technique)
                if reply_for(technique) == Reply::Chain && rung <= GUIDED =>
            {
                Self::of_short_chain(technique, rung, seed)?
            }
            Topic::Technique(technique) => Self::of_technique(technique, rung, seed)?,
            Topic::Idea(idea) => (0..20).find_map(|more| {
                // Only singles lead to these boards, so no candidate is missing without a reason.
                let technique = units().filter(|it| !it.bare).find_map(Unit::technique)?;
                let seed = seed.wrapping_add(more);
                let position = drill_position(technique, Crowding::Sparse, seed);
                let question = idea.question(&position, rung, &mut Random::new(seed, 2))?;
                Some(Self {
                    task: Task::Idea(question),
                    id: unit.id(),
                    title: unit.title(),
                    help: question.prompt(&position),
                    highlighted: None,
                    is_bare: matches!(question.reply(), Reply::Digits(_)),
                    reply: question.reply(),
                    head_start: Vec::new(),
                    asks_result: false,
                    is_own: false,
                    position,
                })
            })?,
        };
        Some(Self { is_bare: drill.is_bare || unit.bare, ..drill })
    }

    pub fn of_technique(technique: &'static Technique, rung: u8, seed: u64) -> Option<Self> {
        let position = drill_position(technique, crowding_on(rung), seed);
        let exercise = Exercise::new(technique, &[], position)?;
        let guidance =
            Guidance::to_pattern(technique, &exercise.position, exercise.simplest(), rung);
        Some(Self::guided(exercise, guidance))
    }

    fn of_short_chain(technique: &'static Technique, rung: u8, seed: u64) -> Option<Self> {
        let position = gentle_position(technique, crowding_on(rung), seed);
        let exercise = Exercise::new(technique, &[], position.clone())?;
        let step = exercise.simplest();
        let Some(HeadStart { drawn, told }) = HeadStart::on_rung(step, rung) else {
            let guidance = Guidance::to_digit_of_chain(&position, step);
            return Some(Self::guided(exercise, guidance));
        };
        let guidance = Guidance::to_chain(technique, &position, step, told);
        Some(Self { head_start: drawn, ..Self::guided(exercise, guidance) })
    }

    /// A question of the placement, which only asks for the pattern.
    pub fn of_placement(unit: &'static Unit, seed: u64) -> Option<Self> {
        let mut drill = Self::of_technique(unit.technique()?, PLACEMENT_RUNG, seed)?;
        if let (Reply::Chain, Task::Pattern(exercise)) = (drill.reply, &drill.task) {
            let start = *ChainKind::nodes(exercise.simplest()).first()?;
            drill.help.text = text!("Start at {start}.", start = the(start));
        }
        Some(Self { is_bare: unit.bare, asks_result: false, ..drill })
    }

    /// A drill with no name and no help, of what is due, or else any technique that is known.
    pub fn mixed(record: &Record, today: Day, seed: u64) -> Option<Self> {
        let known = Vec::from_iter(record.to_mix().into_iter().filter_map(Unit::technique));
        let any = (!known.is_empty()).then(|| known[Random::new(seed, 3).index(known.len())]);
        let technique = record.due(today).first().and_then(|unit| unit.technique()).or(any)?;
        let position = drill_position(technique, Crowding::Middling, seed);
        let drill = Self::unaided(Exercise::new(technique, &known, position)?);
        let asked = match drill.reply {
            Reply::Chain => "A chain applies here. Any chain that removes something will do.",
            Reply::Cells => {
                "One of the techniques that you know applies here. Any of them will do."
            }
            _ => "One of the techniques that you know applies here. Mark what it removes.",
        };
        let help = Beat::new(asked.into(), Scene::default());
        Some(Self { title: "Find the next step".into(), help, ..drill })
    }

    /// A position in which the learner stalled or went wrong, if one is due.
    pub fn own(record: &Record, today: Day) -> Option<Self> {
        let exercise = (record.drills.due(today))
            .find_map(|(position, technique)| Exercise::new(technique, &[], position))?;
        let asked = "This board is from a game of yours, where it held you up.";
        let help = Beat::new(asked.into(), Scene::default());
        Some(Self { help, is_own: true, ..Self::unaided(exercise) })
    }

    /// What a learner's chain could go on to: the ends of plain strong links, unless they are faded.
    pub fn chain_candidates(&self) -> CandidateSet {
        let links = strong_links(&self.position, DigitSet::ALL);
        let ends = links.iter().flat_map(|link| [link.from, link.to]).map(CandidateSet::from);
        ends.flat_map(|end| end.iter()).collect::<CandidateSet>() - self.help.scene.set_aside
    }

    /// The question of what the pattern does, once `answer` has rightly shown this step. There is
    /// none where the answer was the result, or where the board gives the result away.
    pub fn follow_up(&self, answer: &Answer, step: &Step) -> Option<FollowUp> {
        let Task::Pattern(exercise) = &self.task else { return None };
        if !self.asks_result || self.gives_away(step) {
            return None;
        }
        let position = &self.position;
        let found = match answer {
            Answer::Cells(cells) => Found::in_cells(step, *cells, exercise.twins_of(step)),
            Answer::Chain(sketch) => {
                Found::as_chain(step, sketch.read(&Solver::with_evidence(None).judge(position)))
            }
            Answer::Result(_) | Answer::Digits(_) => return None,
        };
        Some(FollowUp::new(position, found, self.is_bare))
    }

    /// Whether the digit that the step places is highlighted, or stands alone in its cell.
    fn gives_away(&self, step: &Step) -> bool {
        step.place.first().is_some_and(|at| {
            let stands_alone = !self.is_bare && self.position.digits(at.cell).len() == 1;
            stands_alone || self.highlighted == Some(at.digit)
        })
    }

    /// What the answer shows, or what is wrong with it, marked on the board.
    pub fn judge(&self, answer: &Answer) -> Result<Solution, Box<Beat>> {
        match &self.task {
            Task::Pattern(exercise) => exercise.judge(answer).map(Solution::Step),
            Task::Idea(question) => {
                question.judge(&self.position, answer).map(|it| Solution::Told(it.into()))
            }
        }
    }

    pub fn solution(&self) -> Solution {
        match &self.task {
            Task::Pattern(exercise) => Solution::Step(exercise.simplest().clone()),
            Task::Idea(question) => {
                let told = question.judge(&self.position, &question.answer(&self.position));
                Solution::Told(told.map_or_else(|beat| beat, Box::new))
            }
        }
    }
}
