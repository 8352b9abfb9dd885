//! What the moves that only version 1 of the session format has come to today.

use std::collections::BTreeMap;

use super::stored::{Play, Stored};
use super::{Change, Colours, Move, State};
use crate::board::NoteStyle;

/// Version 1 had only corner notes, and did not store whether a move added or dropped one. For
/// such a move, this gives the one that it comes to.
pub fn toggled_note(play: &Play, before: impl FnOnce() -> State) -> Option<Move> {
    let Play::ToggleNote(Stored(at)) = *play else { return None };
    let change =
        if before().notes.corner.contains(at) { Change::DropNote } else { Change::AddNote };
    Some(change(NoteStyle::Corner, at).into())
}

/// Version 1 stored colouring as moves. For such a move, this gives the colours that it leaves.
pub fn colours_after(play: &Play, before: &Colours) -> Option<Colours> {
    match *play {
        Play::ColourCell(Stored(cell), colour) => {
            let mut after = before.clone();
            paint(&mut after.cells, cell, colour);
            Some(after)
        }
        Play::ColourCandidate(Stored(at), colour) => {
            let mut after = before.clone();
            paint(&mut after.candidates, at, colour);
            Some(after)
        }
        Play::ClearColours => Some(Colours::default()),
        _ => None,
    }
}

fn paint<K: Ord>(colours: &mut BTreeMap<K, u8>, key: K, colour: Option<u8>) {
    match colour {
        Some(colour) => colours.insert(key, colour),
        None => colours.remove(&key),
    };
}
