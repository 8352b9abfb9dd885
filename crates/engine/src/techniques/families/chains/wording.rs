//! Tells a chain, one inference per beat.

use super::chain::{Chain, LinkReason, StrongLink, ruled_out_by_both};
use super::pattern::{Loop, OpenChain, RemotePair};
use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::words::{action, and, digit_run, letter, number, or, packed, removals, sees};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::finding::almost_locked::Als;

/// `r4c4 is 7`, or `one of r4c4 and r4c5 is 7`.
pub fn is(node: Node) -> Text {
    match node.cells.single() {
        Some(cell) => text!("{cell} is {digit}", cell, digit = node.digit),
        None => text!("one of {cells} is {digit}", cells = and(node.cells), digit = node.digit),
    }
}

/// `r4c4 is not 7`, or `neither r4c4 nor r4c5 is 7`.
pub fn is_not(Node { digit, cells }: Node) -> Text {
    match (cells.single(), cells.pair()) {
        (Some(cell), _) => text!("{cell} is not {digit}", cell, digit),
        (_, Some([a, b])) => text!("neither {a} nor {b} is {digit}", a, b, digit),
        _ => text!("none of {cells} is {digit}", cells = and(cells), digit),
    }
}

/// Why two nodes cannot both be true, to follow "because".
pub fn weak_reason(a: Node, b: Node) -> Text {
    match (a.cells | b.cells).shared_houses().first() {
        _ if a.digit != b.digit => "a cell holds only one digit".into(),
        Some(house) => text!("{house} has room for only one {digit}", house, digit = a.digit),
        None => text!("these cells all [see] each other"),
    }
}

/// Adds one inference to the picture.
fn draw(out: &mut ExplanationBuilder, from: Node, to: Node, kind: LinkKind) {
    out.scene.link(from, to, kind);
    let role = if kind == LinkKind::Strong { Role::AssumedTrue } else { Role::AssumedFalse };
    out.scene.mark(to, role);
}

fn tell_weak(out: &mut ExplanationBuilder, from: Node, to: Node) {
    draw(out, from, to, LinkKind::Weak);
    out.say(text!(
        "If {from}, then {to}, because {reason}.",
        from = is(from),
        to = is_not(to),
        reason = weak_reason(from, to)
    ));
}

/// `sets` are those that have a letter.
fn tell_strong(
    position: &Position,
    out: &mut ExplanationBuilder,
    link: &StrongLink,
    sets: &[CellSet],
) {
    let &StrongLink { from, to, reason } = link;
    draw(out, from, to, LinkKind::Strong);
    let given = is_not(from);
    let so = is(to);
    let text = match (reason, lettered(sets, link)) {
        (LinkReason::House(house), _) => {
            out.scene.shade_houses(house, Role::Cause);
            text!(
                "If {given}, then {so}, because {house} has no other place for it.",
                given,
                so,
                house
            )
        }
        (LinkReason::Set(cells), Some(name)) if cells.has_several() => text!(
            "If {given}, set {name} has only {rest} left for its {count} cells and needs them \
             all, so {so}.",
            given,
            name,
            rest = and(position.digits_in(cells).without(from.digit)),
            count = number(cells.len()),
            so
        ),
        _ => text!(
            "If {given}, then it is {digit}, its only other [candidate].",
            given,
            digit = to.digit
        ),
    };
    out.say(text);
    out.scene.houses.clear();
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
    out: &mut ExplanationBuilder,
) -> Vec<CellSet> {
    let mut sets = Vec::new();
    for cells in chain.0.iter().map(StrongLink::set).filter(|set| set.len() >= smallest_set) {
        if !sets.contains(&cells)
            && let Some(set) = Als::new(position, cells)
        {
            set.introduce(sets.len() as u8, out);
            sets.push(cells);
        }
    }
    let [first, _] = chain.ends();
    out.scene.mark(first, Role::AssumedFalse);
    out.say(text!("Suppose that {first}, and follow what happens.", first = is_not(first)));
    for (index, link) in chain.0.iter().enumerate() {
        if let Some(previous) = index.checked_sub(1) {
            tell_weak(out, chain.0[previous].to, link.from);
        }
        tell_strong(position, out, link, &sets);
    }
    sets
}

impl Pattern for OpenChain {
    fn full_step(&self, position: &Position) -> Step {
        self.chain.open_step(position)
    }

    fn finer_name(&self) -> Option<String> {
        // A chain of nothing but sets is a technique of its own.
        if self.smallest_set > 1 { self.chain.name_when_open() } else { None }
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let chain = &self.chain;
        let [first, last] = self.chain.ends();
        let gone = step.removed();
        let [from, to] = [first, last]
            .map(|end| text!("{digit} in {cells}", digit = end.digit, cells = packed(end.cells)));
        out.headline(if first == last {
            text!("{from}, by a loop", from)
        } else {
            text!("{from} or {to}", from, to)
        });
        out.chains([chain.notation(position)]);
        follow(position, chain, self.smallest_set, out);
        let action = action(step);
        if first == last {
            let start = is(first);
            let ending = if gone.is_empty() {
                text!(
                    "The supposition leads to its own opposite, so it was wrong: {start}. So \
                     {action}.",
                    start,
                    action
                )
            } else {
                text!(
                    "The supposition leads to its own opposite, so it was wrong: {start}, and no \
                     cell that [sees] them all can be. So {action}.",
                    start,
                    action
                )
            };
            out.conclude(step, ending);
            return;
        }
        out.scene.shade_cells(first.cells | last.cells, Role::Pattern);
        out.say(text!(
            "So {first}, or else {last}: at least one end is true.",
            first = is(first),
            last = is(last)
        ));
        for target in gone.iter() {
            out.scene.link(first, target, LinkKind::Weak);
            out.scene.link(last, target, LinkKind::Weak);
        }
        out.conclude(
            step,
            text!("{reason}, so {action}.", reason = why_both_rule_out(first, last, gone), action),
        );
    }
}

/// Why the candidates are false whichever node is true.
fn why_both_rule_out(a: Node, b: Node, gone: CandidateSet) -> Text {
    if a.digit == b.digit {
        let cells = gone.cells();
        let see = sees(cells.len());
        return text!(
            "Wherever that {digit} is, {cells} {see} it",
            digit = a.digit,
            cells = and(cells),
            see
        );
    }
    if a.cells == b.cells {
        return text!("Either way {cells} has no room for another digit", cells = and(a.cells));
    }
    let cases =
        [(a, b), (b, a)].into_iter().filter(|(own, other)| own.cells.intersects(gone[other.digit]));
    let why = |(own, other): (Node, Node)| {
        let cell = and(own.cells);
        let place = or(other.cells);
        text!(
            "{cell} is {own_digit} or [sees] the {other_digit} in {place}",
            cell,
            own_digit = own.digit,
            other_digit = other.digit,
            place
        )
    };
    text!("Whichever it is, {cases}", cases = and(cases.map(why)))
}

impl Pattern for Loop {
    fn full_step(&self, position: &Position) -> Step {
        self.0.removing(self.0.loop_removals(position))
    }

    fn finer_name(&self) -> Option<String> {
        self.0.name_when_closed()
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let chain = &self.0;
        let [first, last] = self.0.ends();
        let mut untold = step.removed();
        out.headline(text!(
            "{count} links through {cells}",
            count = 2 * chain.0.len(),
            cells = packed(first.cells)
        ));
        out.chains([text!("{notation}-loop", notation = chain.notation(position))]);
        let sets = follow(position, chain, 2, out);
        tell_weak(out, last, first);
        out.say(text!(
            "That closes the loop. If instead {first}, the same reasoning runs backwards and \
             turns every true and false round. Either way, each link has exactly one true end.",
            first = is(first)
        ));
        let mut tell = |out: &mut ExplanationBuilder, fact: Text, gone: CandidateSet| {
            let gone = gone & untold;
            if !gone.is_empty() {
                untold = untold - gone;
                out.scene.mark(gone, Role::Removed);
                out.say(text!(
                    "{fact}, which removes {removals}.",
                    fact,
                    removals = removals(gone)
                ));
            }
        };
        for [a, b] in chain.weak_links() {
            let fact = if a.digit == b.digit {
                text!("One of {cells} is {digit}", cells = and(a.cells | b.cells), digit = a.digit)
            } else {
                text!(
                    "The digit in {cells} is {one} or {other}",
                    cells = and(a.cells),
                    one = a.digit,
                    other = b.digit
                )
            };
            tell(out, fact, ruled_out_by_both(position, a, b));
        }
        for link in &chain.0 {
            let Some(name) = lettered(&sets, link) else { continue };
            let x = link.from.digit;
            let y = link.to.digit;
            let rest = and(position.digits_in(link.set()).without(x).without(y));
            let fact = text!(
                "Set {name} goes without {x} or without {y}, so it must use {rest}",
                name,
                x,
                y,
                rest
            );
            tell(out, fact, link.locked_out(position));
        }
        out.conclude(
            step,
            text!("Whichever way the loop is filled, {action}.", action = action(step)),
        );
    }
}

impl Pattern for RemotePair {
    fn full_step(&self, position: &Position) -> Step {
        self.0.remote_pair_step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let chain = &self.0;
        let [first, last] = self.0.ends();
        let start = chain.0[0];
        let digits = position.digits_in(first.cells);
        let [from, to] = [first, last].map(|end| and(end.cells));
        out.headline(text!("{digits} from {from} to {to}", digits = digit_run(digits), from, to));
        out.chains([chain.notation(position)]);
        out.scene
            .shade_cells(chain.0.iter().map(StrongLink::set).collect::<CellSet>(), Role::Pattern);
        let trail = and(chain.0.iter().map(|link| and(link.set())));
        out.say(text!(
            "Each of {trail} can only be {digits}, and each [sees] the next.",
            trail,
            digits = or(digits)
        ));
        out.scene.mark(first, Role::AssumedFalse);
        draw(out, first, start.to, LinkKind::Strong);
        out.say(text!("Suppose that {start}.", start = is(start.to)));
        for (previous, link) in chain.0.iter().zip(&chain.0[1..]) {
            draw(out, previous.to, link.from, LinkKind::Weak);
            draw(out, link.from, link.to, LinkKind::Strong);
            let reason = weak_reason(previous.to, link.from);
            out.say(text!(
                "If {cause}, then {effect}, because {reason}.",
                cause = is(previous.to),
                effect = is(link.to),
                reason
            ));
        }
        out.say(text!(
            "If instead {first}, every cell swaps its digit. Either way {from} and {to} hold \
             {digits} between them.",
            first = is(first),
            from,
            to,
            digits = and(digits)
        ));
        out.conclude(
            step,
            text!("A cell that [sees] both can be neither, so {action}.", action = action(step)),
        );
    }
}
