//! A forum post, which is a grid followed by its steps, read as a session.

mod filling;
mod parting;
mod replay;
#[cfg(test)]
mod tests;

use std::io::{Cursor, Read};

use super::decode::DecodedText;
use super::{Fault, Puzzle, ReadError, read};
use crate::session::{Session, is_session};
use crate::techniques::Control;
use crate::techniques::own::ArgumentError;
use parting::Parted;
use replay::replay;

/// The longest post.
pub const MAX_POST_BYTES: usize = 1 << 20;

/// How our own posts introduce their grids and their basics. These make no note when one is read.
pub const FIRST_GRID: &str = "After basics:";
pub const LATER_GRID: &str = "The grid is now:";
pub const BASICS: &str = "Basics:";

pub struct Post {
    /// Its cursor is at the start, or where the first faulty step would have come.
    pub session: Session,
    pub faults: Vec<FaultyStep>,
}

/// A step that does not hold, and is left out.
pub struct FaultyStep {
    /// Steps are counted from 1.
    pub number: usize,
    pub text: String,
    pub error: ArgumentError,
    /// Whether a step about a clue may have come before it. Those are told in words, and not replayed.
    pub follows_words: bool,
}

impl FaultyStep {
    /// What is wrong with it.
    pub fn cause(&self) -> String {
        if self.follows_words {
            format!("{} It may rest on a step in words, which cannot be replayed.", self.error)
        } else {
            self.error.to_string()
        }
    }
}

/// The input as a post if it is one, and the whole input again.
pub fn peek_post<R: Read>(
    mut input: R,
    title: &str,
    control: &Control,
) -> Result<(Option<Post>, impl Read + use<R>), ReadError> {
    let mut head = Vec::new();
    input.by_ref().take(MAX_POST_BYTES as u64 + 1).read_to_end(&mut head)?;
    let written = UnprovedPost::read(&head);
    if written.is_some() && head.len() > MAX_POST_BYTES {
        return Err(Fault::over_bytes("this post", MAX_POST_BYTES).into());
    }
    let post = written.map(|written| written.replay(title, control));
    Ok((post, Cursor::new(head).chain(input)))
}

/// A post whose steps are yet to be proved.
struct UnprovedPost {
    puzzle: Puzzle,
    /// A post may give the puzzle and then a later grid.
    later: Option<Puzzle>,
    parted: Parted,
}

impl UnprovedPost {
    /// Gives `None` unless the input has a grid, and after it at least one step.
    fn read(input: &[u8]) -> Option<Self> {
        // Decoding makes at most three bytes of one.
        let text = DecodedText::new(input).ok()?.whole("a post", 3 * input.len()).ok()?;
        // A session's notes may quote a post.
        if is_session(text.trim_start()) {
            return None;
        }
        let lines = Vec::from_iter(text.split(['\n', '\r']).filter(|line| !line.is_empty()));
        let parted = Parted::of(&lines)?;
        let before = lines[..parted.first_line].join("\n");
        let mut grids = read(before.as_bytes()).flatten();
        let written = Self { puzzle: grids.next()?, later: grids.next(), parted };
        grids.next().is_none().then_some(written)
    }

    fn replay(&self, title: &str, control: &Control) -> Post {
        // Even with a later grid, the steps mostly hold for the puzzle after basics alone.
        let post = replay(&self.puzzle, &self.parted, title, control);
        match (post.faults.first(), &self.later) {
            (Some(FaultyStep { number: 1, .. }), Some(later)) => {
                replay(later, &self.parted, title, control)
            }
            _ => post,
        }
    }
}
