//! One numbered task of a worksheet, as a question and as an answer.

use engine::board::Position;
use engine::explain::words::{capital, counted, houses, outcome};
use engine::explain::{Text, Wording, text};
use engine::proof::Step;
use engine::session::Move;
use engine::solve::{Rating, whereabouts};
use engine::techniques::{Technique, explain, finest_name, name_of, summary};

use super::card::{Card, TextStyle, Voice};

/// So many further instances of a pattern are written out, for whoever marks the sheet.
const MAX_OTHERS: usize = 3;

#[derive(Clone, Debug)]
pub struct Item {
    pub position: Position,
    pub task: ItemTask,
}

#[derive(Clone, Debug)]
pub enum ItemTask {
    Find {
        technique: &'static Technique,
        step: Step,
        others: Vec<Step>,
        /// Whether the search for others was cut short.
        may_be_more: bool,
    },
    Solve {
        title: Option<String>,
        rating: Rating,
        hardest: Option<Step>,
        solution: Box<Position>,
    },
    Continue {
        note: String,
        played: Move,
    },
}

impl Item {
    /// What to do, for the top of the page.
    pub fn instruction(&self) -> &'static str {
        match self.task {
            ItemTask::Find { .. } => {
                "Find each pattern. Cross out what it removes, or write in what it places."
            }
            ItemTask::Solve { .. } if !self.position.is_classic() => "Fill each grid by its rules.",
            ItemTask::Solve { .. } => "Fill each row, column and box with the digits 1 to 9.",
            ItemTask::Continue { .. } => {
                "In each position, find a candidate to cross out or a digit to place."
            }
        }
    }

    pub fn question(&self, number: usize, wording: Wording) -> Card {
        let card = |name: &str| {
            Card::new(format!("{number}. {name}"), &self.position, wording.cells).stating_rules()
        };
        match &self.task {
            ItemTask::Find { technique, .. } => card(&wording.render(&Text::of(technique))),
            ItemTask::Solve { title, rating, .. } => {
                let title = title.as_ref().map(|title| format!("{title} ({})", rating.word()));
                card(title.as_deref().unwrap_or(rating.word())).without_candidates()
            }
            ItemTask::Continue { note, .. } => card("The next step").saying(note, TextStyle::BODY),
        }
    }

    /// A nudge that gives nothing away. A move that rests on no pattern has none.
    pub fn hint(&self) -> Option<Text> {
        let place = |step| houses(whereabouts(&self.position, step));
        Some(match &self.task {
            ItemTask::Find { step, .. } => text!("Hint: look at {place}.", place = place(step)),
            ItemTask::Solve { hardest, .. } => {
                text!("Hint: its hardest step is {name}.", name = name_of(hardest.as_ref()?))
            }
            ItemTask::Continue { played, .. } => {
                let step = played.step()?;
                text!("Hint: {name}. Look at {place}.", name = name_of(step), place = place(step))
            }
        })
    }

    pub fn answer(&self, number: usize, voice: Voice) -> Card {
        let Voice { wording, is_technical } = voice;
        let position = &self.position;
        match &self.task {
            ItemTask::Find { step, others, may_be_more, .. } => {
                let mut card = Card::of_move(number, position, &step.clone().into(), voice);
                let names = [name_of(step), finest_name(position, step)];
                let [asked, finest] = names.map(|name| wording.render(&name));
                if asked != finest {
                    card.heading.text = format!("{number}. {asked}: {finest}");
                }
                if !others.is_empty() {
                    card = card.saying(further(others.len(), *may_be_more), TextStyle::STRONG);
                }
                for other in others.iter().take(MAX_OTHERS) {
                    let told = explain(position, other, false);
                    let line = if is_technical {
                        summary(other, &told)
                    } else {
                        let pattern = capital(told.headline);
                        text!("{pattern}. It {outcome}.", pattern, outcome = outcome(other))
                    };
                    card = card.saying(wording.render(&line), TextStyle::ASIDE);
                }
                card
            }
            ItemTask::Solve { rating, hardest, solution, .. } => {
                let effort = rating.effort.map(|effort| format!(", {}", effort.words()));
                let level = if is_technical { rating.to_string() } else { rating.word().into() };
                let heading = format!("{number}. {level}{}", effort.unwrap_or_default());
                let hardest =
                    hardest.as_ref().map(|it| text!("Hardest step: {name}.", name = name_of(it)));
                Card::new(heading, solution, wording.cells)
                    .saying(wording.render(&hardest.unwrap_or_default()), TextStyle::BODY)
            }
            ItemTask::Continue { played, .. } => Card::of_move(number, position, played, voice),
        }
    }
}

/// What leads into the list of a pattern's further instances.
fn further(count: usize, may_be_more: bool) -> String {
    let instances = counted(count, "further instance");
    let instances = if may_be_more { format!("at least {instances}") } else { instances };
    match count {
        1 => format!("The position holds {instances}, which is right too:"),
        ..=MAX_OTHERS => format!("The position holds {instances}, which are right too:"),
        _ => format!("The position holds {instances}, which are right too, among them:"),
    }
}
