//! The session file's own types, apart from the engine's so that the engine is free to change.
//! `docs/session-format.md` describes them.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Move, NodeId, Session};
use crate::board::{Candidate, Cell, Digit, NameError, Position, Premise};
use crate::proof::{Effect, Part, Step};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Session", deny_unknown_fields)]
pub struct File {
    pub version: u32,
    #[serde(default)]
    pub title: String,
    pub puzzle: Text<Givens>,
    /// Digits placed and candidates removed before the puzzle was opened here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub progress: Vec<Text<Effect>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pencil_notes: Vec<Text<Candidate>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    pub cursor: usize,
    /// The end of the branch being followed.
    pub tip: usize,
    /// Last, and one to a line, so that a damaged file still gives what comes before the damage.
    pub moves: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: usize,
    pub after: usize,
    pub play: Play,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Play {
    /// The player placed a digit or removed a candidate.
    Hand(Text<Effect>),
    Erase(Text<Cell>),
    Restore(Text<Candidate>),
    Guess(Text<Candidate>),
    Step {
        technique: String,
        effects: Vec<Text<Effect>>,
        premises: Vec<Text<Premise>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        deadly: Vec<Text<Candidate>>,
        /// Left as text: a later technique may have parts that this version cannot read.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        parts: Vec<String>,
    },
    ToggleNote(Text<Candidate>),
    ColourCell(Text<Cell>, Option<u8>),
    ColourCandidate(Text<Candidate>, Option<u8>),
    ClearColours,
}

/// A value stored as the string that it prints as.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// Exactly 81 characters, each a digit or `.`.
pub struct Givens(pub Position);

impl Display for Givens {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Givens {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let cell = |c| if c == '.' { Some(None) } else { Digit::from_char(c).map(Some) };
        let values =
            text.chars().map(cell).collect::<Option<Vec<_>>>().and_then(|all| all.try_into().ok());
        let error = || NameError::new(text, "a puzzle of 81 digits and dots");
        values.map(|values| Self(Position::from_givens(values))).ok_or_else(error)
    }
}

fn texts<T>(values: impl IntoIterator<Item = T>) -> Vec<Text<T>> {
    values.into_iter().map(Text).collect()
}

impl From<&Move> for Play {
    fn from(played: &Move) -> Self {
        match *played {
            Move::Place(at) => Self::Hand(Text(Effect::Place(at))),
            Move::Remove(at) => Self::Hand(Text(Effect::Remove(at))),
            Move::Erase(cell) => Self::Erase(Text(cell)),
            Move::Restore(at) => Self::Restore(Text(at)),
            Move::Guess(at) => Self::Guess(Text(at)),
            Move::Step(ref step) => Self::Step {
                technique: step.technique.to_string(),
                effects: texts(step.effects()),
                premises: texts(step.premises.iter().copied()),
                deadly: texts(step.deadly.iter().copied()),
                parts: step.parts.iter().map(Part::to_string).collect(),
            },
            Move::ToggleNote(at) => Self::ToggleNote(Text(at)),
            Move::ColourCell(cell, colour) => Self::ColourCell(Text(cell), colour),
            Move::ColourCandidate(at, colour) => Self::ColourCandidate(Text(at), colour),
            Move::ClearColours => Self::ClearColours,
        }
    }
}

impl From<Play> for Move {
    fn from(play: Play) -> Self {
        match play {
            Play::Hand(Text(Effect::Place(at))) => Self::Place(at),
            Play::Hand(Text(Effect::Remove(at))) => Self::Remove(at),
            Play::Erase(Text(cell)) => Self::Erase(cell),
            Play::Restore(Text(at)) => Self::Restore(at),
            Play::Guess(Text(at)) => Self::Guess(at),
            Play::Step { technique, effects, premises, deadly, parts } => {
                let mut step = Step {
                    technique: technique.into(),
                    premises: premises.into_iter().map(|Text(premise)| premise).collect(),
                    deadly: deadly.into_iter().map(|Text(at)| at).collect(),
                    // Without its parts a step is still proved, and is told from its premises.
                    parts: parts
                        .iter()
                        .map(|part| part.parse())
                        .collect::<Result<_, _>>()
                        .unwrap_or_default(),
                    ..Step::default()
                };
                for Text(effect) in effects {
                    match effect {
                        Effect::Place(at) => step.place.push(at),
                        Effect::Remove(at) => step.remove.push(at),
                    }
                }
                Self::Step(step)
            }
            Play::ToggleNote(Text(at)) => Self::ToggleNote(at),
            Play::ColourCell(Text(cell), colour) => Self::ColourCell(cell, colour),
            Play::ColourCandidate(Text(at), colour) => Self::ColourCandidate(at, colour),
            Play::ClearColours => Self::ClearColours,
        }
    }
}

/// The session as the text of its file.
pub fn to_ron(session: &Session) -> String {
    let timeline = &session.timeline;
    let start = timeline.state(NodeId::START);
    let position = &start.position;
    let placed = position.filled().filter(|at| !position.is_given(at.cell)).map(Effect::Place);
    let entry = |id: NodeId| {
        let (parent, played) = timeline.came_from(id)?;
        Some(Entry {
            id: id.0,
            after: parent.0,
            play: played.into(),
            note: timeline.note(id).into(),
        })
    };
    let file = File {
        version: VERSION,
        title: session.title.clone(),
        puzzle: Text(Givens(position.puzzle())),
        progress: texts(placed.chain(position.removed().iter().map(Effect::Remove))),
        pencil_notes: texts(start.marks.notes.iter()),
        note: timeline.note(NodeId::START).into(),
        cursor: timeline.cursor().0,
        tip: timeline.tip().0,
        moves: timeline.ids().filter_map(entry).collect(),
    };
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    let body = ron::ser::to_string_pretty(&file, layout)
        .expect("strings, numbers and short lists always serialise");
    format!("Session{body}\n")
}
