//! Tells a chain, one inference per beat.

use super::chain::{Chain, Reason, StrongLink, excludes, ruled_out_by_both};
use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::words::{action, and, letter, number, or, packed, plural, removals};
use crate::explain::{Film, LinkKind, Node, Role};
use crate::proof::Step;
use crate::techniques::als::{Als, introduce};

/// `r4c4 is 7`, or `one of r4c4 and r4c5 is 7`.
fn is(node: Node) -> String {
    let one_of = if node.cells.has_several() { "one of " } else { "" };
    format!("{one_of}{} is {}", and(node.cells), node.digit)
}

/// `r4c4 is not 7`, or `neither r4c4 nor r4c5 is 7`.
fn is_not(Node { digit, cells }: Node) -> String {
    match cells.pair() {
        Some([a, b]) => format!("neither {a} nor {b} is {digit}"),
        None if cells.has_several() => format!("none of {} is {digit}", and(cells)),
        None => format!("{} is not {digit}", and(cells)),
    }
}

/// Why two nodes cannot both be true, to follow "because".
fn weak_reason(a: Node, b: Node) -> String {
    match (a.cells | b.cells).shared_houses().first() {
        _ if a.digit != b.digit => "a cell holds only one digit".into(),
        Some(house) => format!("{house} has only one {}", a.digit),
        None => "these cells all see each other".into(),
    }
}

/// Adds one inference to the picture.
fn draw(film: &mut Film, from: Node, to: Node, kind: LinkKind) {
    film.scene.link(from, to, kind);
    let role = if kind == LinkKind::Strong { Role::AssumedTrue } else { Role::AssumedFalse };
    film.scene.mark(to, role);
}

fn tell_weak(film: &mut Film, from: Node, to: Node) {
    draw(film, from, to, LinkKind::Weak);
    film.say(format!("If {}, then {}, because {}.", is(from), is_not(to), weak_reason(from, to)));
}

/// `sets` are those that have a letter.
fn tell_strong(position: &Position, film: &mut Film, link: &StrongLink, sets: &[CellSet]) {
    let &StrongLink { from, to, reason } = link;
    draw(film, from, to, LinkKind::Strong);
    let (given, so) = (is_not(from), is(to));
    let text = match (reason, lettered(sets, link)) {
        (Reason::House(house), _) => {
            film.scene.shade_houses(house, Role::Cause);
            format!("If {given}, then {so}, because {house} has no other place for it.")
        }
        (Reason::Set(cells), Some(name)) if cells.has_several() => format!(
            "If {given}, set {name} has only {} left for its {} cells and needs them all, so {so}.",
            and(position.digits_in(cells).without(from.digit)),
            number(cells.len())
        ),
        _ => format!("If {given}, then it is {}, its only other candidate.", to.digit),
    };
    film.say(text);
    film.scene.houses.clear();
}

fn lettered(sets: &[CellSet], link: &StrongLink) -> Option<char> {
    sets.iter().position(|&set| set == link.set()).map(|index| letter(index as u8))
}

/// Goes from the first node, supposed false, to the last. Sets of `smallest_set` cells or more
/// are outlined first, and are given back in the order of their letters.
fn follow(
    position: &Position,
    chain: &Chain,
    smallest_set: usize,
    film: &mut Film,
) -> Option<Vec<CellSet>> {
    let mut sets = Vec::new();
    for cells in chain.0.iter().map(StrongLink::set).filter(|set| set.len() >= smallest_set) {
        if !sets.contains(&cells) {
            introduce(film, &Als::new(position, cells)?, sets.len() as u8);
            sets.push(cells);
        }
    }
    let [first, _] = chain.ends();
    film.scene.mark(first, Role::AssumedFalse);
    film.say(format!("Suppose that {}, and follow what happens.", is_not(first)));
    for (index, link) in chain.0.iter().enumerate() {
        if let Some(previous) = index.checked_sub(1) {
            tell_weak(film, chain.0[previous].to, link.from);
        }
        tell_strong(position, film, link, &sets);
    }
    Some(sets)
}

pub fn explain_chain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    tell_chain(position, step, 2, film)
}

/// For a chain of almost locked sets, in which even a single cell is a lettered set.
pub fn explain_set_chain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    tell_chain(position, step, 1, film)
}

fn tell_chain(
    position: &Position,
    step: &Step,
    smallest_set: usize,
    film: &mut Film,
) -> Option<()> {
    let chain = Chain::read(position, step)?;
    let ([first, last], gone) = (chain.ends(), step.removed());
    let is_proved = |&placed| first == last && first == Node::from(placed);
    if !gone.is_subset(&ruled_out_by_both(position, first, last))
        || !step.place.iter().all(is_proved)
    {
        return None;
    }
    let [from, to] = [first, last].map(|end| format!("{} in {}", end.digit, packed(end.cells)));
    film.headline(if first == last {
        format!("{from}, by a loop")
    } else {
        format!("{from} or {to}")
    });
    film.notation(chain.notation());
    follow(position, &chain, smallest_set, film)?;
    let todo = action(step);
    if first == last {
        let text =
            format!("The supposition leads to its own opposite, so it was wrong: {}", is(first));
        let seen = if gone.is_empty() { "" } else { ", and no cell that sees them all can be" };
        film.conclude(step, format!("{text}{seen}. So {todo}."));
        return Some(());
    }
    film.scene.shade_cells(first.cells | last.cells, Role::Pattern);
    film.say(format!("So {}, or else {}: at least one end is true.", is(first), is(last)));
    for target in gone.iter() {
        film.scene.link(first, target, LinkKind::Weak);
        film.scene.link(last, target, LinkKind::Weak);
    }
    film.conclude(step, format!("{}, so {todo}.", why_both_rule_out(first, last, gone)));
    Some(())
}

/// Why the candidates are false whichever node is true.
fn why_both_rule_out(a: Node, b: Node, gone: CandidateSet) -> String {
    if a.digit == b.digit {
        let cells = gone.cells();
        let see = plural(cells.len(), "sees", "see");
        return format!("Wherever that {} is, {} {see} it", a.digit, and(cells));
    }
    if a.cells == b.cells {
        return format!("Either way {} has no room for another digit", and(a.cells));
    }
    let cases =
        [(a, b), (b, a)].into_iter().filter(|(own, other)| own.cells.intersects(gone[other.digit]));
    let why = |(own, other): (Node, Node)| {
        let (cell, place) = (and(own.cells), or(other.cells));
        format!("{cell} is {} or sees the {} in {place}", own.digit, other.digit)
    };
    format!("Whichever it is, {}", and(cases.map(why)))
}

pub fn explain_loop(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let chain = Chain::read(position, step)?;
    let ([first, last], mut untold) = (chain.ends(), step.removed());
    if !excludes(position, last, first) || !step.place.is_empty() {
        return None;
    }
    film.headline(format!("{} links through {}", 2 * chain.0.len(), packed(first.cells)));
    film.notation(format!("{}-loop", chain.notation()));
    let sets = follow(position, &chain, 2, film)?;
    tell_weak(film, last, first);
    film.say(format!(
        "That closes the loop. If instead {}, the same reasoning runs backwards and turns every \
         true and false round. Either way, each link has exactly one true end.",
        is(first)
    ));
    let mut tell = |film: &mut Film, fact: String, gone: CandidateSet| {
        let gone = gone & untold;
        if !gone.is_empty() {
            untold = untold - gone;
            film.scene.mark(gone, Role::Removed);
            film.say(format!("{fact}, which removes {}.", removals(gone)));
        }
    };
    for [a, b] in chain.weak_links() {
        let fact = match a.digit == b.digit {
            true => format!("One of {} is {}", and(a.cells | b.cells), a.digit),
            false => format!("The digit in {} is {} or {}", and(a.cells), a.digit, b.digit),
        };
        tell(film, fact, ruled_out_by_both(position, a, b));
    }
    for link in &chain.0 {
        let Some(name) = lettered(&sets, link) else { continue };
        let (x, y) = (link.from.digit, link.to.digit);
        let rest = and(position.digits_in(link.set()).without(x).without(y));
        let fact = format!("Set {name} goes without {x} or without {y}, so it must use {rest}");
        tell(film, fact, link.locked_out(position));
    }
    film.conclude(step, format!("Whichever way the loop is filled, {}.", action(step)));
    untold.is_empty().then_some(())
}

pub fn explain_remote_pair(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let chain = Chain::read(position, step)?;
    let ([first, last], start) = (chain.ends(), chain.0[0]);
    let (ends, digits) = (first.cells | last.cells, position.digits_in(first.cells));
    let is_twin = |link: &StrongLink| position.digits_in(link.set()) == digits;
    let fits = digits.len() == 2
        && chain.0.iter().all(is_twin)
        && chain.weak_links().all(|[a, b]| a.digit == b.digit)
        && step.place.is_empty()
        && step.removed().is_subset(&position.among(ends.common_peers(), digits));
    if !fits {
        return None;
    }
    let [from, to] = [first, last].map(|end| and(end.cells));
    film.headline(format!("{digits} from {from} to {to}"));
    film.notation(chain.notation());
    film.scene.shade_cells(chain.0.iter().map(StrongLink::set).collect::<CellSet>(), Role::Pattern);
    let trail = and(chain.0.iter().map(|link| and(link.set())));
    film.say(format!("Each of {trail} can only be {}, and each sees the next.", or(digits)));
    film.scene.mark(first, Role::AssumedFalse);
    draw(film, first, start.to, LinkKind::Strong);
    film.say(format!("Suppose that {}.", is(start.to)));
    for (previous, link) in chain.0.iter().zip(&chain.0[1..]) {
        draw(film, previous.to, link.from, LinkKind::Weak);
        draw(film, link.from, link.to, LinkKind::Strong);
        let reason = weak_reason(previous.to, link.from);
        film.say(format!("If {}, then {}, because {reason}.", is(previous.to), is(link.to)));
    }
    film.say(format!(
        "If instead {}, every cell swaps its digit. Either way {from} and {to} hold {} between \
         them.",
        is(first),
        and(digits)
    ));
    film.conclude(step, format!("A cell that sees both can be neither, so {}.", action(step)));
    Some(())
}
