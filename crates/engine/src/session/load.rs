//! Reads a session by replaying it aside, proving every step on the way.

use super::stored::{File, Stored, VERSION, values};
use super::{
    Colours, Game, Move, NodeId, Session, State, clean_line, clean_text, solutions_within_limit,
    version_1,
};
use crate::board::{DigitSet, Notes};
use crate::proof::{Effect, MAX_WORK};

/// The largest session file.
pub const MAX_BYTES: usize = 64 << 20;

/// How many lines before a syntax error are tried as the place to cut a damaged file.
const CUTS_TO_TRY: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(
        "this session was saved by a newer Sudoku Lens (format {0}; this one reads up to {VERSION})"
    )]
    Newer(u64),
    #[error("a session file may be at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("{cause}")]
    Damaged {
        /// Names the line or the move.
        cause: String,
        /// What comes before the damage, if that is anything.
        before: Option<Box<Session>>,
    },
}

/// Whether text that starts like this is meant to be a session.
pub fn is_session(head: &str) -> bool {
    let first =
        head.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    let first = first.unwrap_or_default();
    let opens =
        first.strip_prefix("Session").is_some_and(|rest| rest.trim_start().starts_with('('));
    (opens || first.starts_with('('))
        && ["version:", "puzzle:", "moves:"].iter().any(|field| head.contains(field))
        || first == "Session("
}

/// The format version that a session declares. Read from the text, since a later format may be
/// nothing that this version can parse.
pub(super) fn declared_version(text: &str) -> Option<u64> {
    let starts_field = |&(at, _): &(usize, &str)| text[..at].trim_end().ends_with(['(', ',']);
    let (at, field) = text.match_indices("version:").find(starts_field)?;
    let number: String =
        text[at + field.len()..].trim_start().chars().take_while(char::is_ascii_digit).collect();
    (!number.is_empty()).then(|| number.parse().unwrap_or(u64::MAX))
}

pub fn load(text: &str) -> Result<Session, LoadError> {
    if text.len() > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some(version) = declared_version(text).filter(|&version| version > VERSION.into()) {
        return Err(LoadError::Newer(version));
    }
    match ron::from_str::<File>(text) {
        Ok(file) if file.version > VERSION => Err(LoadError::Newer(file.version.into())),
        Ok(file) => {
            match replay(file).map_err(|cause| LoadError::Damaged { cause, before: None })? {
                (session, None) => Ok(session),
                (session, Some(cause)) => {
                    Err(LoadError::Damaged { cause, before: Some(session.into()) })
                }
            }
        }
        Err(error) => {
            let line = error.span.end.line;
            let before =
                parse_before(text, line).and_then(|file| Some(replay(file).ok()?.0.into()));
            let cause = clean_line(&format!("line {line}: {}", error.code));
            Err(LoadError::Damaged { cause, before })
        }
    }
}

/// The file as far as it parses, cut at the end of a line before `bad_line`.
fn parse_before(text: &str, bad_line: usize) -> Option<File> {
    let line_ends = text.match_indices('\n').map(|(at, _)| at);
    let sound = &text[..=line_ends.take(bad_line.saturating_sub(1)).last()?];
    let ends = sound.rmatch_indices('\n').map(|(at, _)| at);
    let closes_a_move = |head: &&str| {
        let head = head.trim_end_matches([' ', '\t', '\r']);
        head.ends_with("),") || head.ends_with('[')
    };
    let heads = ends.map(|end| &text[..end]).filter(closes_a_move);
    heads.take(CUTS_TO_TRY).find_map(|head| ron::from_str(&format!("{head}\n])")).ok())
}

/// The session up to its first fault, and that fault. Faulty rules leave no session at all.
fn replay(file: File) -> Result<(Session, Option<String>), String> {
    let mut position = file.puzzle.0.under(&file.regions, values(file.rules))?;
    let mut fault = (file.version == 0).then(|| "there is no format version 0".to_string());
    for Stored(effect) in file.progress {
        match effect {
            Effect::Place(at) if position.is_given(at.cell) => {
                fault = Some(format!("progress: {} is a given", at.cell))
            }
            Effect::Place(at) if !position.rules().has_candidate(at) => {
                fault = Some(format!("progress: the board has no {at}"))
            }
            Effect::Place(at) => position.place(at),
            Effect::Remove(at) => position.remove(at),
        }
    }
    let notes = Notes { corner: values(file.pencil_notes), centre: values(file.centre_notes) };
    if let Some(stray) = notes.all().iter().find(|&at| !position.rules().has_candidate(at)) {
        return Err(format!("notes: the board has no {stray}"));
    }
    if !position.is_classic() {
        solutions_within_limit(&position).map_err(|error| format!("rules: {error}"))?;
    }
    let mut session = Session::new(file.title, State::new(position, notes));
    session.prose = clean_text(&file.prose);
    session.unsure = file.unsure.iter().map(|reason| clean_line(reason)).collect();
    session.game =
        Game { seconds: file.seconds, hints: file.hints, hinted: file.hinted, ..Game::default() };
    for (cage, digits) in file.struck {
        let digits =
            DigitSet::parse(&digits).ok_or("struck: a combination is digits, such as 159")?;
        session.game.struck.insert((values(cage), digits));
    }
    let timeline = &mut session.timeline;
    let mut work = MAX_WORK;
    timeline.set_note(NodeId::START, file.note);
    timeline.set_colours(NodeId::START, file.colours.map(Into::into));
    // For each point, the one whose colours it shows. Looking that up each time would be quadratic.
    let mut coloured_at = vec![NodeId::START];
    let played = file.moves.into_iter().zip(1..).try_for_each(|(entry, number)| {
        if entry.id != number {
            return Err(format!("move {number} has the id {}; ids must count up from 1", entry.id));
        }
        if entry.after >= number {
            return Err(format!(
                "move {number} comes after move {}, which is not before it",
                entry.after
            ));
        }
        let parent = NodeId(entry.after);
        let inherited = coloured_at[entry.after];
        let before = timeline.own_colours(inherited).unwrap_or(Colours::NONE);
        let colours = entry
            .colours
            .map(|stored| Colours::from(*stored))
            .or_else(|| version_1::colours_after(&entry.play, before));
        let toggled = version_1::toggled_note(&entry.play, || timeline.replayed(parent));
        let played = toggled.unwrap_or_else(|| entry.play.into_move());
        let name = played.describe().to_string();
        if matches!(&played, Move::Step { tidying, .. } if tidying.iter().any(|it| !it.is_note())) {
            return Err(format!("move {number} ({name:.40}): its tidying may only change notes"));
        }
        let id = timeline.restore(parent, played, &mut work);
        let id = id.map_err(|error| format!("move {number} ({name:.40}): {error}"))?;
        coloured_at.push(if colours.is_some() { id } else { inherited });
        timeline.set_note(id, entry.note);
        timeline.set_branch_name(id, entry.branch);
        timeline.set_colours(id, colours);
        if let Some(seconds) = entry.seconds {
            timeline.stamp(id, seconds);
        }
        Ok(())
    });
    let last = timeline.move_count();
    let points = [
        ("cursor", file.cursor),
        ("tip", file.tip),
        ("game_cursor", file.game_cursor),
        ("game_tip", file.game_tip),
    ];
    let beyond = points.into_iter().find(|&(_, id)| id > last);
    timeline.follow(NodeId(file.tip.min(last)));
    timeline.go_to(NodeId(file.cursor.min(last)));
    if file.version < 3 || file.game_cursor.max(file.game_tip) > last {
        session.game.infer_place(timeline);
    } else {
        session.game.advance_to(NodeId(file.game_cursor));
        if timeline.leads_to(session.game.cursor, NodeId(file.game_tip)) {
            session.game.tip = NodeId(file.game_tip);
        }
    }
    let beyond = beyond
        .map(|(field, id)| format!("the {field} is at move {id}, but the last move is {last}"));
    Ok((session, fault.or(played.err()).or(beyond)))
}
