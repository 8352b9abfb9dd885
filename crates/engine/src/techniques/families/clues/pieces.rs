//! What a solver looks at as one thing: a clue, or several that hang together.

use super::joint::{Joint, Member};
use crate::board::{ClueKind, Position};
use crate::explain::words::and;
use crate::explain::{Mention, Text, text};

/// The most open cells in a chain that is taken whole.
const LONGEST_CHAIN: usize = 11;

pub fn is_unmarked(member: &Member) -> bool {
    matches!(member.clue.kind(), ClueKind::Unmarked(_))
}

pub fn is_cage(member: &Member) -> bool {
    member.clue.kind() == ClueKind::Cage
}

/// Each clue that a setter has drawn.
pub fn drawn(position: &Position) -> impl Iterator<Item = Joint<'_>> {
    Member::all(position).filter(|it| !is_unmarked(it)).map(|it| Joint::of([it], position))
}

/// Whether a solver takes two clues as parts of one thing: marks that share a cell, the strokes
/// of one whisper or one forked thermometer, or the arrows from one circle.
fn are_linked(a: &Member, b: &Member) -> bool {
    let are_strokes = a.clue.kind() == b.clue.kind()
        && matches!(a.clue.kind(), ClueKind::Whisper | ClueKind::Thermo);
    let are_arrows = [a, b].iter().all(|it| it.clue.kind() == ClueKind::Arrow)
        && a.clue.circle() == b.clue.circle();
    a.cells.intersects(b.cells)
        && (are_strokes || are_arrows || a.clue.mark().is_some() && b.clue.mark().is_some())
}

/// These clues, with those that they are linked to.
fn grown<'a>(chain: &[Member<'a>], members: &[Member<'a>]) -> Vec<Member<'a>> {
    let is_near =
        |other: &&Member| chain.iter().any(|own| own.id == other.id || are_linked(own, other));
    members.iter().filter(is_near).copied().collect()
}

fn whole<'a>(chain: Vec<Member<'a>>, members: &[Member<'a>]) -> Vec<Member<'a>> {
    let longer = grown(&chain, members);
    if longer.len() <= chain.len() { chain } else { whole(longer, members) }
}

/// The chains of two or more among these clues. A long one gives the stretch around each.
pub fn chains<'a>(
    members: impl Iterator<Item = Member<'a>>,
    position: &'a Position,
) -> Vec<Joint<'a>> {
    let links = Vec::from_iter(members.filter(|it| it.cells.has_several() && are_linked(it, it)));
    let mut chains = Vec::<Joint>::new();
    for &link in &links {
        let near = grown(&[link], &links);
        if near.len() < 2
            || chains
                .iter()
                .any(|it| it.cells.len() <= LONGEST_CHAIN && near.iter().all(|own| it.has(own.id)))
        {
            continue;
        }
        let all = Joint::of(whole(near.clone(), &links), position);
        let chain = if all.cells.len() <= LONGEST_CHAIN { all } else { Joint::of(near, position) };
        if chains.iter().all(|other| other.cells != chain.cells) {
            chains.push(chain);
        }
    }
    chains
}

/// The drawn clues, and then the chains.
pub fn all(position: &Position) -> Vec<Joint<'_>> {
    drawn(position).chain(chains(Member::all(position), position)).collect()
}

/// How many pieces these clues make. Those that are linked are one, and missing marks are none.
pub fn count(members: &[Member]) -> usize {
    let is_first = |it: &&Member| whole(vec![**it], members).iter().all(|other| other.id >= it.id);
    members.iter().filter(|it| !is_unmarked(it)).filter(is_first).count()
}

/// `the arrow at r1c1 and the X between r2c2 and r2c3`.
pub fn named(members: &[Member]) -> Text {
    and(members.iter().map(|member| member.clue))
}

/// The same for clues that have been pointed out already.
pub fn mentioned(members: &[Member]) -> Text {
    match members {
        [only] => Text::of(&Mention(only.clue)),
        _ => named(members),
    }
}

/// For a headline, which has little room.
pub fn in_brief(members: &[Member]) -> Text {
    match members {
        [first, _, _, ..] => {
            text!("{first} and {more} more", first = first.clue, more = members.len() - 1)
        }
        _ => named(members),
    }
}
