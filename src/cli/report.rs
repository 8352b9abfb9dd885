//! Steps as the commands print them, for scripts and for people.

use std::fmt::{Display, Write};
use std::mem::take;

use clap::Args;
use engine::board::{House, Position, Premise};
use engine::explain::{Naming, Text, Wording};
use engine::proof::{Effect, Step};
use engine::session::{Move, State};
use engine::techniques::{difficulty, explain, summary};
use serde::{Serialize, Serializer};

/// How steps are worded.
#[derive(Args, Clone, Copy)]
pub struct Reporter {
    /// Print each step's full explanation (JSON always has it)
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    letters: Letters,
}

#[derive(Args, Clone, Copy)]
pub struct Letters {
    /// Name cells by column letter and row number in sentences: d4 for r4c4
    #[arg(long)]
    letters: bool,
}

impl Letters {
    pub fn naming(self) -> Naming {
        if self.letters { Naming::Letters } else { Naming::RowColumn }
    }
}

#[derive(Default, Serialize)]
pub struct StepReport {
    technique: String,
    /// The id under which a session holds a step that is told as a plain argument.
    #[serde(skip_serializing_if = "Option::is_none")]
    stored_as: Option<String>,
    /// Whether a person argued it, and no finder.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    own: bool,
    place: Vec<Named<Effect>>,
    remove: Vec<Named<Effect>>,
    premises: Vec<Named<Premise>>,
    /// The places among the puzzle's rules of the clues that it cites.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<usize>,
    /// The houses that it counts whole.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    houses: Vec<&'static str>,
    assumes_unique: bool,
    summary: String,
    explanation: Vec<String>,
    difficulty: Option<f64>,
}

/// In JSON it is the string that it displays as.
struct Named<T>(T);

impl<T: Display> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_str(&self.0)
    }
}

fn names<T>(items: impl IntoIterator<Item = T>) -> Vec<Named<T>> {
    items.into_iter().map(Named).collect()
}

impl Reporter {
    pub fn text(self, text: Text) -> String {
        match self.letters.naming() {
            Naming::RowColumn => text.into(),
            naming => Wording::from(naming).render(&text),
        }
    }

    pub fn report(self, position: &Position, step: &Step) -> StepReport {
        let mut told = explain(position, step, false);
        StepReport {
            technique: step.technique().into(),
            stored_as: (step.technique != step.technique()).then(|| step.technique.to_string()),
            own: step.is_own,
            place: names(step.place.iter().copied().map(Effect::Place)),
            remove: names(step.remove.iter().copied().map(Effect::Remove)),
            premises: names(step.facts()),
            clues: step.clues(),
            houses: step.whole_houses().iter().map(House::code).collect(),
            assumes_unique: step.assumes_unique(),
            summary: self.text(summary(step, &told)),
            explanation: told
                .beats
                .iter_mut()
                .map(|beat| self.text(take(&mut beat.text)))
                .collect(),
            difficulty: difficulty(step).map(|difficulty| difficulty.value()),
        }
    }

    /// Reports moves that follow one another from `start`. Notes and colours are left out.
    pub fn report_path<'a>(
        self,
        start: &Position,
        moves: impl IntoIterator<Item = &'a Move>,
    ) -> Vec<StepReport> {
        let mut state = State::from(start.clone());
        let report = |played: &Move| {
            let report = self.report_move(&state.position, played);
            state.play(played);
            report
        };
        moves.into_iter().filter_map(report).collect()
    }

    /// A move that is no deduction has no premises, and an id that no technique has.
    fn report_move(self, position: &Position, played: &Move) -> Option<StepReport> {
        let (technique, effects): (_, Vec<_>) = match played {
            Move::Step { step, .. } => return Some(self.report(position, step)),
            Move::Guess(at) => ("guess", vec![Effect::Place(*at)]),
            Move::Hand(_) if played.is_marking() => return None,
            Move::Hand(_) => ("by-hand", played.claims().collect()),
        };
        let (place, remove): (Vec<_>, Vec<_>) =
            effects.into_iter().partition(|effect| matches!(effect, Effect::Place(_)));
        let summary = self.text(played.describe());
        Some(StepReport {
            technique: technique.into(),
            place: names(place),
            remove: names(remove),
            explanation: vec![format!("{summary}.")],
            summary,
            ..StepReport::default()
        })
    }

    /// A numbered list for people.
    pub fn listing(self, reports: &[StepReport]) -> String {
        let mut text = String::new();
        for (index, report) in reports.iter().enumerate() {
            let _ = writeln!(text, "{:>4}. {}", index + 1, report.summary);
            if self.explain {
                for sentence in &report.explanation {
                    let _ = writeln!(text, "        {sentence}");
                }
            }
        }
        text
    }
}

/// One line of JSON.
pub fn to_json(value: &impl Serialize) -> Result<String, String> {
    serde_json::to_string(value).map_err(|error| error.to_string())
}
