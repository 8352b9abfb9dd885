//! Tells a chain, one inference per beat.

use super::chain::{Chain, LinkReason, StrongLink, ruled_out_by_both};
use super::pattern::{Loop, OpenChain, RemotePair};
use crate::board::{CandidateSet, CellSet, Clue, ClueKind, Position, Rules};
use crate::explain::words::{action, and, capital, digit_run, joined, letter, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::{
    Removals, conclude_by_sight, draw_sight, introduce_set, is, is_not, lock_set, mark_true,
    one_of_is, sight_gist, weak_reason,
};
use crate::techniques::finding::almost_locked::Als;

fn draw_weak(from: Node, to: Node, out: &mut ExplanationBuilder) {
    out.scene.link(from, to, LinkKind::Weak);
    out.scene.mark(to, Role::AssumedFalse);
}

fn draw_strong(link: &StrongLink, out: &mut ExplanationBuilder) {
    out.scene.link(link.from, link.to, LinkKind::Strong);
    mark_true(link.to, out);
}

/// Tells the weak link from a node into a strong link.
fn tell_weak(from: Node, link: &StrongLink, rules: &Rules, out: &mut ExplanationBuilder) {
    let to = link.from;
    draw_weak(from, to, out);
    let reason = if let Some(clue) = link.entered_by.and_then(|id| rules.clue(id)) {
        parted_by(clue)
    } else {
        out.claim(Proposition::see(from.cells, to.cells));
        weak_reason(from, to, rules)
    };
    out.claim_if(Proposition::one_of(from), Proposition::none_of(to));
    out.say(text!("So {to}, because {reason}.", to = is_not(to), reason));
}

/// `sets` are those that have a letter.
fn tell_strong(link: &StrongLink, sets: &[Als], rules: &Rules, out: &mut ExplanationBuilder) {
    let &StrongLink { from, to, reason, .. } = link;
    draw_strong(link, out);
    out.claim_if(Proposition::none_of(from), Proposition::one_of(to));
    let sentence = match (reason, lettered(sets, link)) {
        (LinkReason::House(house), _) => {
            out.scene.label_houses(Role::Cause, "has no other place");
            out.scene.shade_houses(house, Role::Cause);
            text!("Then {to}, because {house} has no other place for it.", to = is(to), house)
        }
        (LinkReason::Clue(id), _) => {
            out.claim(either(from, to));
            let clue = and(rules.clue(id));
            text!("Then {to}, because {clue} cannot be made otherwise.", to = is(to), clue)
        }
        (_, Some((set, index))) if set.size > 1 => {
            text!("Then {locked}.", locked = lock_set(set, index, from.digit, to.digit.into(), out))
        }
        _ => text!("Then {to}, its only other [candidate].", to = is(to)),
    };
    out.say(sentence);
    out.scene.houses.clear();
}

fn lettered<'a>(sets: &'a [Als], link: &StrongLink) -> Option<(&'a Als, u8)> {
    sets.iter().zip(0..).find(|(set, _)| set.cells == link.set())
}

/// Goes from the first node, supposed false, to the last. Sets of `smallest_set` cells or more
/// are outlined first, and are given back in the order of their letters.
pub(super) fn follow(
    position: &Position,
    chain: &Chain,
    smallest_set: usize,
    out: &mut ExplanationBuilder,
) -> Vec<Als> {
    let mut sets = Vec::new();
    for link in chain.0.iter().filter(|link| link.set().len() >= smallest_set) {
        if lettered(&sets, link).is_none()
            && let Some(set) = Als::new(position, link.set())
        {
            introduce_set(&set, sets.len() as u8, out, position.rules());
            sets.push(set);
        }
    }
    let [first, _] = chain.ends();
    out.scene.mark(first, Role::AssumedFalse);
    out.say(text!("Suppose that {first}.", first = is_not(first)));
    for (index, link) in chain.0.iter().enumerate() {
        if let Some(previous) = index.checked_sub(1) {
            tell_weak(chain.0[previous].to, link, position.rules(), out);
        }
        tell_strong(link, &sets, position.rules(), out);
    }
    sets
}

/// That the first end of every strong link is true, and the second false.
fn turned_round(chain: &Chain) -> Proposition {
    let ends = |link: &StrongLink| [Proposition::one_of(link.from), Proposition::none_of(link.to)];
    Proposition::all_of(chain.0.iter().flat_map(ends))
}

fn either(a: Node, b: Node) -> Proposition {
    Proposition::one_of(CandidateSet::from(a) | b.into())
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
        let [first, last] = self.chain.ends();
        let [from, to] = [first, last]
            .map(|end| text!("{digit} in {cells}", digit = end.digit, cells = packed(end.cells)));
        out.headline(if first == last {
            text!("{from}, by a loop", from)
        } else {
            text!("{from} or {to}", from, to)
        });
        out.chains([self.chain.notation(position)]);
        let sets = follow(position, &self.chain, self.smallest_set, out);
        out.gist(|| open_gist(first, last, &sets, step));
        out.claim(either(first, last));
        if first == last {
            conclude_where_it_began(first, step, out);
        } else {
            conclude_from_ends(first, last, step, out);
        }
    }
}

fn open_gist(first: Node, last: Node, sets: &[Als], step: &Step) -> Text {
    let ending = if first == last && first.cells.single().is_some() {
        text!("So that supposition is wrong, and {first}.", first = is(first))
    } else if first.digit == last.digit {
        sight_gist(first.digit, first.cells | last.cells)
    } else {
        text!(
            "So one of the two ends is true, and {reason}.",
            reason = why_both_rule_out(first, last, step.removed())
        )
    };
    let of_sets =
        if sets.is_empty() { "" } else { "A set that loses one digit needs all its others. " };
    text!(
        "{of_sets}If {first}, the arrows show link by link that {last}. {ending}",
        of_sets,
        first = is_not(first),
        last = is(last),
        ending
    )
}

fn conclude_where_it_began(node: Node, step: &Step, out: &mut ExplanationBuilder) {
    let wrong = "The supposition leads to its own opposite, so it was wrong";
    if step.remove.is_empty() {
        return out.conclude(step, text!("{wrong}: {action}.", wrong, action = action(step)));
    }
    out.say(text!("{wrong}: {node}.", wrong, node = is(node)));
    draw_sight(&[node], step.removed(), out);
    conclude_by_sight(step, node, out);
}

/// The beat that says that one of the two ends is true.
pub(super) fn tell_ends(first: Node, last: Node, out: &mut ExplanationBuilder) {
    out.scene.label(Role::Pattern, "end of the chain");
    out.scene.shade_cells(first.cells | last.cells, Role::Pattern);
    out.say(text!(
        "So {first}, or else {last}: at least one end of the [chain] is true.",
        first = is(first),
        last = is(last)
    ));
}

fn conclude_from_ends(first: Node, last: Node, step: &Step, out: &mut ExplanationBuilder) {
    let gone = step.removed();
    let cells = first.cells | last.cells;
    tell_ends(first, last, out);
    draw_sight(&[first, last], gone, out);
    if first.digit == last.digit {
        return conclude_by_sight(step, Node { digit: first.digit, cells }, out);
    }
    if gone.is_empty() {
        return Removals::of(step).finish(out);
    }
    out.claim(Proposition::see(first.cells, last.cells));
    let reason = capital(why_both_rule_out(first, last, gone));
    out.conclude(step, text!("{reason}, so {action}.", reason, action = action(step)));
}

/// Why the candidates are false whichever is true of two nodes of different digits.
fn why_both_rule_out(a: Node, b: Node, gone: CandidateSet) -> Text {
    if a.cells == b.cells {
        return text!("either way {cells} has no room for another digit", cells = and(a.cells));
    }
    let loses_a_digit = |(own, other): &(Node, Node)| own.cells.intersects(gone[other.digit]);
    let why = |(own, other): (Node, Node)| {
        text!(
            "{cell} either is {own_digit} or [sees] the {other_digit} in {place}",
            cell = and(own.cells),
            own_digit = own.digit,
            other_digit = other.digit,
            place = or(other.cells)
        )
    };
    joined([(a, b), (b, a)].into_iter().filter(loses_a_digit).map(why), ", while ")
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
        let [first, last] = chain.ends();
        out.headline(text!(
            "{count} links through {cells}",
            count = 2 * chain.0.len(),
            cells = packed(first.cells)
        ));
        out.chains([text!("{notation}-loop", notation = chain.notation(position))]);
        out.gist(|| loop_gist(position, chain, step));
        let sets = follow(position, chain, 2, out);
        draw_weak(last, first, out);
        out.claim(Proposition::see(last.cells, first.cells));
        out.claim_if(Proposition::one_of(last), Proposition::none_of(first));
        out.say(text!(
            "That closes the loop: it means that {first}, as was supposed, because {reason}.",
            first = is_not(first),
            reason = weak_reason(last, first, position.rules())
        ));
        out.suppose(Proposition::one_of(first));
        out.claim_with(|| turned_round(chain));
        out.end_supposition();
        out.claim_with(|| Proposition::all_of(chain.weak_links().map(|[a, b]| either(a, b))));
        out.say(text!(
            "If instead {first}, the same reasoning runs backwards and turns every true and false \
             round. Either way, each [weak link] has one true end.",
            first = is(first)
        ));
        tell_loop_removals(position, chain, &sets, step, out);
    }
}

fn loop_gist(position: &Position, chain: &Chain, step: &Step) -> Text {
    let by_set = |link: &StrongLink| !(link.locked_out(position) & step.removed()).is_empty();
    let of_sets = if chain.0.iter().any(by_set) {
        " Each set loses just one of its two linking digits, so it keeps its other digits from the \
         cells around."
    } else {
        ""
    };
    text!(
        "The links close into a loop, so its [candidates] are true and false in turn: as drawn, or \
         all the other way round. Either way each [weak link] has one true end, and whatever \
         [clashes] with both its ends is false.{of_sets}",
        of_sets
    )
}

fn tell_loop_removals(
    position: &Position,
    chain: &Chain,
    sets: &[Als],
    step: &Step,
    out: &mut ExplanationBuilder,
) {
    let mut removals = Removals::of(step);
    for [a, b] in chain.weak_links() {
        removals.tell(ruled_out_by_both(position, a, b), out, |_, out| {
            out.claim(either(a, b));
            if a.digit == b.digit {
                return one_of_is(Node { digit: a.digit, cells: a.cells | b.cells });
            }
            text!("{cell} is {one} or {other}", cell = and(a.cells), one = a.digit, other = b.digit)
        });
    }
    for link in &chain.0 {
        let Some((set, index)) = lettered(sets, link) else { continue };
        removals.tell(link.locked_out(position), out, |_, out| {
            let rest = set.places - link.from.into() - link.to.into();
            out.claim_with(|| Proposition::any_of([link.from, link.to].map(Proposition::none_of)));
            out.claim_with(|| Proposition::each_digit_of(rest));
            text!(
                "Set {name} goes without {x} or without {y}, and must use {rest} either way",
                name = letter(index),
                x = link.from.digit,
                y = link.to.digit,
                rest = and(rest.digits())
            )
        });
    }
    removals.finish(out);
}

impl Pattern for RemotePair {
    fn full_step(&self, position: &Position) -> Step {
        self.0.remote_pair_step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let chain = &self.0;
        let [first, last] = chain.ends();
        let ends = first.cells | last.cells;
        let digits = position.digits_in(first.cells);
        let [from, to] = [first, last].map(|end| and(end.cells));
        out.headline(text!("{digits} from {from} to {to}", digits = digit_run(digits), from, to));
        out.chains([chain.notation(position)]);
        out.gist(|| {
            text!(
                "Each tinted cell is {digits} and [sees] the next, so the two digits take turns: \
                 as drawn, or the other way round. So {from} and {to} hold one each, and a cell \
                 that sees both can be neither.",
                digits = or(digits),
                from,
                to
            )
        });
        tell_trail(position, chain, out);
        out.scene.label(Role::Cause, "end of the trail");
        out.scene.shade_cells(ends, Role::Cause);
        out.suppose(Proposition::one_of(first));
        out.claim_with(|| turned_round(chain));
        out.end_supposition();
        out.claim_with(|| Proposition::each_digit_of(CandidateSet::of(ends, digits)));
        out.say(text!(
            "If instead {first}, every cell swaps its digit. Either way {from} and {to} hold \
             {digits} between them.",
            first = is(first),
            from,
            to,
            digits = and(digits)
        ));
        out.claim_with(|| Proposition::see(step.removed().cells(), ends));
        out.conclude(
            step,
            text!("A cell that [sees] both can be neither, so {action}.", action = action(step)),
        );
    }
}

/// Shows the cells of a remote pair, and fills them in one of their two ways.
fn tell_trail(position: &Position, chain: &Chain, out: &mut ExplanationBuilder) {
    let start = chain.0[0];
    let cells: CellSet = chain.0.iter().map(StrongLink::set).collect();
    let digits = position.digits_in(start.set());
    let neighbours = || chain.0.iter().zip(&chain.0[1..]);
    out.scene.label(Role::Pattern, "cell of the trail");
    out.scene.shade_cells(cells, Role::Pattern);
    out.claim_with(|| Proposition::each_cell_of(CandidateSet::of(cells, digits)));
    out.claim_with(|| {
        Proposition::all_of(neighbours().map(|(a, b)| Proposition::see(a.set(), b.set())))
    });
    out.say(text!(
        "Each of {trail} can only be {digits}, and each [sees] the next.",
        trail = and(chain.0.iter().map(|link| and(link.set()))),
        digits = or(digits)
    ));
    out.scene.mark(start.from, Role::AssumedFalse);
    draw_strong(&start, out);
    out.claim_if(Proposition::one_of(start.to), Proposition::none_of(start.from));
    out.say(text!("Suppose that {start}.", start = is(start.to)));
    for (previous, link) in neighbours() {
        draw_weak(previous.to, link.from, out);
        draw_strong(link, out);
        out.claim_if(Proposition::one_of(previous.to), Proposition::one_of(link.to));
        out.say(text!(
            "Then {effect}, because {reason}.",
            effect = is(link.to),
            reason = weak_reason(previous.to, link.from, position.rules())
        ));
    }
}

/// Why a clue cannot have two candidates, to follow "because".
pub fn parted_by(clue: &Clue) -> Text {
    let is_ban = matches!(clue.kind(), ClueKind::Unmarked(_));
    text!(
        "the two would {harm} {clue}",
        harm = if is_ban { "break" } else { "leave no way to fill" },
        clue
    )
}
