//! The session file's own types, apart from the engine's so that the engine is free to change.
//! `docs/session-format.md` describes them.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::timeline::MAX_MOVES;
use super::{Change, Colours, Move, NodeId, Session, clean_line};
use crate::board::{
    Candidate, Cell, Citation, Digit, NameError, Position, Premise, Rule, Setup, Size,
};
use crate::proof::{Effect, Part, Step};

pub const VERSION: u32 = 4;

/// Version 4 only adds variants. A classic session is written as 3, so earlier releases open it.
const CLASSIC_VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Session", deny_unknown_fields)]
pub struct File {
    pub version: u32,
    #[serde(default)]
    pub title: String,
    pub puzzle: Stored<Givens>,
    /// A jigsaw's region for each cell.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub regions: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Stored<Rule>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prose: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsure: Vec<String>,
    /// Digits placed and candidates removed before the puzzle was opened here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub progress: Vec<Stored<Effect>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pencil_notes: Vec<Stored<Candidate>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub centre_notes: Vec<Stored<Candidate>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colours: Option<Colouring>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub seconds: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hints: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<String>,
    /// The cells of a cage and the digits of one of its combinations.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<(Vec<Stored<Cell>>, String)>,
    /// Where the player's own game stands.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub game_cursor: usize,
    /// The player's last move.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub game_tip: usize,
    pub cursor: usize,
    /// The end of the branch being followed.
    pub tip: usize,
    /// Last, and one to a line, so that a damaged file still gives what comes before the damage.
    #[serde(deserialize_with = "moves_up_to_limit")]
    pub moves: Vec<Entry>,
}

/// Keeps one move more than a session holds, which is enough to refuse it. Keeping them all could
/// take many times the size of the file.
fn moves_up_to_limit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Entry>, D::Error> {
    struct Moves;

    impl<'de> Visitor<'de> for Moves {
        type Value = Vec<Entry>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a list of moves")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<Entry>, A::Error> {
            let mut kept = Vec::new();
            while let Some(entry) = entries.next_element()? {
                if kept.len() <= MAX_MOVES {
                    kept.push(entry);
                }
            }
            Ok(kept)
        }
    }

    deserializer.deserialize_seq(Moves)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: usize,
    pub after: usize,
    pub play: Play,
    /// What the game's clock read. The solver's moves have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The name of the branch that begins here.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub branch: String,
    /// Boxed, since few moves have any and a file may have very many moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colours: Option<Box<Colouring>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colouring {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<(Stored<Cell>, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<(Stored<Candidate>, u8)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Play {
    /// The player placed a digit or removed a candidate.
    Hand(Stored<Effect>),
    Erase(Stored<Cell>),
    Restore(Stored<Candidate>),
    /// Any other move of the player's.
    Edit(Vec<Stored<Change>>),
    Guess(Stored<Candidate>),
    Step {
        technique: String,
        effects: Vec<Stored<Effect>>,
        premises: Vec<Stored<Premise>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        clues: Vec<Stored<Citation>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        deadly: Vec<Stored<Candidate>>,
        /// Left as text: a later technique may have parts that this version cannot read.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        parts: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        tidying: Vec<Stored<Change>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        own: bool,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        written: String,
    },
    // The rest are only read, and `version_1.rs` says what they come to.
    ToggleNote(Stored<Candidate>),
    ColourCell(Stored<Cell>, Option<u8>),
    ColourCandidate(Stored<Candidate>, Option<u8>),
    ClearColours,
}

/// A value stored as the string that it prints as.
pub struct Stored<T>(pub T);

impl<T: Display> Serialize for Stored<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Stored<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// A digit or `.` for each cell. How many there are gives the size of the board.
pub struct Givens {
    size: Size,
    line: String,
}

impl Display for Givens {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.line.fmt(f)
    }
}

impl FromStr for Givens {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let fits = |size: &Size| {
            let is_digit = |c| Digit::from_char(c).is_some_and(|it| size.digits().contains(it));
            text.chars().all(|c| c == '.' || is_digit(c))
        };
        let givens =
            Size::of_area(text.len()).filter(fits).map(|size| Self { size, line: text.into() });
        givens.ok_or_else(|| NameError::new(text, "a puzzle of 81, 36 or 16 digits and dots"))
    }
}

impl Givens {
    /// The puzzle with a character for each cell's region, or none, and these further rules.
    pub fn under(&self, regions: &str, rules: Vec<Rule>) -> Result<Position, String> {
        let Self { size, line } = self;
        let labels = Vec::from_iter(regions.chars());
        if ![0, line.len()].contains(&labels.len()) {
            return Err(format!("regions: there must be one for each of the {} cells", line.len()));
        }
        let setup = Setup::plain(*size).with_regions(&labels).with_rules(rules);
        let board = Position::of_setup(setup).map_err(|fault| format!("rules: {fault}"))?;
        let cells = size.cells().iter().zip(line.chars());
        Ok(board.with_givens(cells.filter_map(|(cell, c)| Some(cell.with(Digit::from_char(c)?)))))
    }
}

fn texts<T>(values: impl IntoIterator<Item = T>) -> Vec<Stored<T>> {
    values.into_iter().map(Stored).collect()
}

pub fn values<T, All: FromIterator<T>>(texts: Vec<Stored<T>>) -> All {
    texts.into_iter().map(|Stored(value)| value).collect()
}

fn is_zero<Number: Default + PartialEq>(number: &Number) -> bool {
    *number == Number::default()
}

impl From<&Colours> for Colouring {
    fn from(Colours { cells, candidates }: &Colours) -> Self {
        Self {
            cells: cells.iter().map(|(&cell, &colour)| (Stored(cell), colour)).collect(),
            candidates: candidates.iter().map(|(&at, &colour)| (Stored(at), colour)).collect(),
        }
    }
}

impl From<Colouring> for Colours {
    fn from(Colouring { cells, candidates }: Colouring) -> Self {
        Self {
            cells: cells.into_iter().map(|(Stored(cell), colour)| (cell, colour)).collect(),
            candidates: candidates.into_iter().map(|(Stored(at), colour)| (at, colour)).collect(),
        }
    }
}

impl From<&Move> for Play {
    fn from(played: &Move) -> Self {
        match played {
            Move::Hand(changes) => match changes[..] {
                [Change::Place(at)] => Self::Hand(Stored(Effect::Place(at))),
                [Change::Remove(at)] => Self::Hand(Stored(Effect::Remove(at))),
                [Change::Erase(cell)] => Self::Erase(Stored(cell)),
                [Change::Restore(at)] => Self::Restore(Stored(at)),
                _ => Self::Edit(texts(changes.iter().copied())),
            },
            Move::Guess(at) => Self::Guess(Stored(*at)),
            Move::Step { step, tidying } => Self::Step {
                technique: step.technique.to_string(),
                effects: texts(step.effects()),
                premises: texts(step.premises.iter().copied()),
                clues: texts(step.clues.iter().cloned()),
                deadly: texts(step.deadly.iter().copied()),
                parts: step
                    .parts
                    .iter()
                    .map(Part::to_string)
                    .chain(step.unread_parts.clone())
                    .collect(),
                tidying: texts(tidying.iter().copied()),
                own: step.is_own,
                written: step.written.as_deref().cloned().unwrap_or_default(),
            },
        }
    }
}

impl Play {
    /// The move that it stands for. One of version 1's own kinds gives a move that changes nothing.
    pub fn into_move(self) -> Move {
        match self {
            Self::Hand(Stored(effect)) => Change::from(effect).into(),
            Self::Erase(Stored(cell)) => Change::Erase(cell).into(),
            Self::Restore(Stored(at)) => Change::Restore(at).into(),
            Self::Edit(changes) => Move::Hand(values(changes)),
            Self::Guess(Stored(at)) => Move::Guess(at),
            Self::Step {
                technique,
                effects,
                premises,
                clues,
                deadly,
                parts,
                tidying,
                own,
                written,
            } => {
                let mut step = Step {
                    technique: clean_line(&technique).into(),
                    premises: values(premises),
                    clues: values(clues),
                    deadly: values(deadly),
                    is_own: own,
                    written: (!written.is_empty()).then(|| written.into()),
                    ..Step::default()
                };
                match parts.iter().map(|part| part.parse()).collect() {
                    Ok(read) => step.parts = read,
                    // Without its parts a step is still proved, and is told from its premises.
                    Err(NameError { .. }) => step.unread_parts = parts.into(),
                }
                for Stored(effect) in effects {
                    match effect {
                        Effect::Place(at) => step.place.push(at),
                        Effect::Remove(at) => step.remove.push(at),
                    }
                }
                Move::Step { step, tidying: values(tidying) }
            }
            Self::ToggleNote(_)
            | Self::ColourCell(..)
            | Self::ColourCandidate(..)
            | Self::ClearColours => Move::Hand(Vec::new()),
        }
    }
}

/// The session as the text of its file.
pub fn to_ron(session: &Session) -> String {
    let timeline = &session.timeline;
    let start = timeline.state(NodeId::START);
    let position = &start.position;
    let placed = position.filled().filter(|at| !position.is_given(at.cell)).map(Effect::Place);
    // Deleted branches leave gaps among the ids, and the file has none.
    let ids = timeline.subtree(NodeId::START);
    let number = |id: NodeId| ids.partition_point(|&other| other < id);
    let entry = |&id: &NodeId| {
        let (parent, played) = timeline.came_from(id)?;
        Some(Entry {
            id: number(id),
            after: number(parent),
            play: played.into(),
            seconds: timeline.seconds(id),
            note: timeline.note(id).into(),
            branch: timeline.branch_name(id).into(),
            colours: timeline.own_colours(id).map(|colours| Box::new(colours.into())),
        })
    };
    let setup = position.rules().setup();
    let file = File {
        version: if position.is_classic() { CLASSIC_VERSION } else { VERSION },
        title: session.title.clone(),
        puzzle: Stored(Givens { size: setup.size, line: position.puzzle().to_string() }),
        regions: setup.regions_line().unwrap_or_default(),
        rules: texts(setup.rules.iter().cloned()),
        prose: if position.is_classic() { String::new() } else { session.prose.clone() },
        unsure: if position.is_classic() { Vec::new() } else { session.unsure.clone() },
        progress: texts(placed.chain(position.removed().iter().map(Effect::Remove))),
        pencil_notes: texts(start.notes.corner.iter()),
        centre_notes: texts(start.notes.centre.iter()),
        note: timeline.note(NodeId::START).into(),
        colours: timeline.own_colours(NodeId::START).map(Into::into),
        seconds: session.game.seconds,
        hints: session.game.hints,
        hinted: session.game.hinted.clone(),
        struck: session
            .game
            .struck
            .iter()
            .map(|&(cage, digits)| (texts(cage), digits.to_string()))
            .collect(),
        game_cursor: number(timeline.last_kept(session.game.cursor)),
        game_tip: number(timeline.last_kept(session.game.tip)),
        cursor: number(timeline.cursor()),
        tip: number(timeline.tip()),
        moves: ids.iter().filter_map(entry).collect(),
    };
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    let body = ron::ser::to_string_pretty(&file, layout)
        .expect("strings, numbers and short lists always serialise");
    format!("Session{body}\n")
}
