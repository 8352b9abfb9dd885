//! One question on one board, with as much help as its rung of the ladder gives.

use super::course::{Topic, Unit, units};
use super::day::Day;
use super::exercise::{Answer, Exercise, Reply};
use super::ideas::Question;
use super::record::{GUIDED, Record};
use super::stock::{Crowding, drill_position};
use crate::board::{Digit, Position};
use crate::explain::words::{joined, the};
use crate::explain::{Beat, Scene, Text, text};
use crate::generate::Random;
use crate::proof::Step;
use crate::techniques::{ChainKind, Family, Technique, Way};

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
    /// The ways to answer, the most fitting first.
    pub replies: Vec<Reply>,
    /// Whether its position is from a game of the learner's.
    pub is_own: bool,
}

fn replies_for(technique: &Technique) -> Vec<Reply> {
    match technique.figure.map(|figure| figure.answered_by()) {
        Some(Way::Drawing(_)) => vec![Reply::Chain],
        Some(Way::Cells) if technique.family == Family::Singles => vec![Reply::Cells],
        Some(Way::Cells) => vec![Reply::Cells, Reply::Candidates],
        Some(Way::Result) | None if technique.family == Family::Chains => {
            vec![Reply::Chain, Reply::Candidates]
        }
        Some(Way::Result) | None => vec![Reply::Candidates, Reply::Cells],
    }
}

impl Drill {
    /// From a sparse board with the way pointed out, on rung 0, to a busy one with no help.
    pub fn of_unit(unit: &'static Unit, rung: u8, seed: u64) -> Option<Self> {
        let drill = match unit.topic() {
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
                    replies: vec![question.reply()],
                    is_own: false,
                    position,
                })
            })?,
        };
        Some(Self { is_bare: drill.is_bare || unit.bare, ..drill })
    }

    pub fn of_technique(technique: &'static Technique, rung: u8, seed: u64) -> Option<Self> {
        let crowding = match rung {
            0 | 1 => Crowding::Sparse,
            2 | GUIDED => Crowding::Middling,
            _ => Crowding::Busy,
        };
        let exercise = Exercise::new(technique, &[], drill_position(technique, crowding, seed))?;
        let position = &exercise.position;
        let step = exercise.simplest();
        let involved = step.involved(position);
        let mut digits = step.removed().digits().iter().chain(involved.digits());
        let is_digit_given = rung < GUIDED && step.premise_cells().len() != 1;
        let digit = if is_digit_given {
            digits.find(|&it| involved[it] != step.removed()[it])
        } else {
            None
        };
        let start = ChainKind::nodes(step).first().copied();
        let is_start_given = rung < 2 && replies_for(technique)[0] == Reply::Chain;
        let told = match (start, digit) {
            (Some(start), _) if is_start_given => text!("Start at {start}.", start = the(start)),
            (_, Some(digit)) if involved.digits().has_several() => {
                text!("One of its digits is {digit}.", digit)
            }
            (_, Some(digit)) => text!("Its digit is {digit}.", digit),
            (_, None) => Text::default(),
        };
        let guidance = technique.figure.and_then(|figure| figure.guidance(position, step));
        let mut help = match (rung, guidance) {
            (0, Some([_, sieve])) => {
                // Where nothing narrows the board down to a few houses, one cell is given away.
                let is_lost = sieve.scene.houses.is_empty() && start.is_none();
                let cells = step.pattern_cells(position);
                let given = match cells.first() {
                    Some(cell) if is_lost && cells.len() > 2 => {
                        text!("{cell} is part of it.", cell)
                    }
                    _ => Text::default(),
                };
                let sentences = [told, given, sieve.text].into_iter().filter(|it| !it.is_empty());
                Beat::new(joined(sentences, " "), sieve.scene)
            }
            (1, Some([look, _])) => Beat::new(told, look.scene),
            _ => Beat::new(told, Scene::default()),
        };
        help.scene.set_aside = help.scene.set_aside - (involved - step.removed());
        Some(Self {
            position: position.clone(),
            id: technique.id,
            title: text!("Find it: {technique}", technique),
            help,
            highlighted: digit,
            is_bare: false,
            replies: replies_for(technique),
            is_own: false,
            task: Task::Pattern(exercise.into()),
        })
    }

    /// A drill with no name and no help, of what is due, or else any technique that is known.
    pub fn mixed(record: &Record, today: Day, seed: u64) -> Option<Self> {
        let known = Vec::from_iter(record.to_mix().into_iter().filter_map(Unit::technique));
        let any = (!known.is_empty()).then(|| known[Random::new(seed, 3).index(known.len())]);
        let technique = record.due(today).first().and_then(|unit| unit.technique()).or(any)?;
        let position = drill_position(technique, Crowding::Middling, seed);
        let has_chains = known.iter().any(|it| replies_for(it).contains(&Reply::Chain));
        let mut replies = vec![Reply::Cells, Reply::Candidates];
        if has_chains {
            replies.push(Reply::Chain);
        }
        let asked = "One of the techniques that you know applies here. Any of them will do.";
        Some(Self {
            task: Task::Pattern(Exercise::new(technique, &known, position.clone())?.into()),
            position,
            id: technique.id,
            title: "Find the next step".into(),
            help: Beat::new(asked.into(), Scene::default()),
            highlighted: None,
            is_bare: false,
            replies,
            is_own: false,
        })
    }

    /// A position in which the learner stalled or went wrong, if one is due.
    pub fn own(record: &Record, today: Day) -> Option<Self> {
        let exercise = (record.drills.due(today))
            .find_map(|(position, technique)| Exercise::new(technique, &[], position))?;
        let technique = exercise.technique;
        let asked = "This board is from a game of yours, where it held you up.";
        Some(Self {
            position: exercise.position.clone(),
            task: Task::Pattern(exercise.into()),
            id: technique.id,
            title: text!("Find it: {technique}", technique),
            help: Beat::new(asked.into(), Scene::default()),
            highlighted: None,
            is_bare: false,
            replies: replies_for(technique),
            is_own: true,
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
