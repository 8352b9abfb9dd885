//! Tells a fan, with a case for each petal.

use super::{Fan, step};
use crate::board::{CellSet, DigitSet, Position};
use crate::explain::words::{and, capital, digit_list, letter, number, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::als::wording::{
    conclude_from, eureka, gist_ending, mark_link, seen_by_all,
};
use crate::techniques::families::wording::{introduce_set, is, lock_set, mark_true};
use crate::techniques::finding::almost_locked::Als;

impl Pattern for Fan {
    fn full_step(&self, _: &Position) -> Step {
        let gone = seen_by_all(self.petals.iter().map(|(_, set)| set), self.digits);
        step(self.hub, self.petals.iter().map(|(node, set)| (node.digit, set.cells)), gone)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let &Self { hub, digits, ref petals, .. } = self;
        let shared = step.removed().digits();
        let sets: Vec<_> = petals.iter().map(|(_, set)| set).collect();
        out.headline(text!(
            "{digits} in {hub}, {count} [petals]",
            digits = digit_list(digits),
            hub = packed(hub),
            count = number(sets.len())
        ));
        out.chains(notation(position, hub, petals, shared));
        let mut lettered = Vec::from_iter(self.introduce_hub(position, out));
        let mut letters = Vec::new();
        for (node, set) in petals {
            let known = lettered.iter().position(|&cells| cells == set.cells);
            let index = known.unwrap_or(lettered.len()) as u8;
            if known.is_none() {
                introduce_set(set, index, out, position.rules());
                lettered.push(set.cells);
            }
            tell_case(*node, set, index, shared, out);
            letters.push(letter(index));
        }
        out.gist(|| self.gist(&letters, gist_ending(&sets, shared)));
        conclude_from(&sets, step, out);
    }
}

impl Fan {
    /// Says why the hub has one of its digits. Gives its cells if they are lettered as a set.
    fn introduce_hub(&self, position: &Position, out: &mut ExplanationBuilder) -> Option<CellSet> {
        let Self { hub, hub_name, digits, .. } = *self;
        let options = position.among(hub, digits);
        let as_set = Als::new(position, hub).filter(|set| set.size > 1);
        let digits = or(digits);
        let sentence = if let Some(set) = &as_set {
            introduce_set(set, 0, out, position.rules());
            text!("Set A can spare only one digit, so it has {digits}.", digits)
        } else {
            out.scene.label(Role::Pattern, hub_name);
            out.scene.shade_cells(hub, Role::Pattern);
            text!(
                "Start at {hub}, the {hub_name}. It must be {digits}.",
                hub = and(hub),
                hub_name,
                digits
            )
        };
        out.scene.label(Role::Cause, "linking digit");
        out.scene.mark(options, Role::Cause);
        out.claim(Proposition::one_of(options));
        out.say(sentence);
        as_set.map(|set| set.cells)
    }

    /// `letters` are those of the petals.
    fn gist(&self, letters: &[char], ending: Text) -> Text {
        let hub = match self.hub.single() {
            Some(cell) => text!("the {name} {cell}", name = self.hub_name, cell),
            None => "set A".into(),
        };
        let loss = |((node, _), name): (&(Node, Als), &char)| {
            text!("{digit} from set {name}", digit = node.digit, name)
        };
        text!(
            "{hub} has {digits}, and so takes {losses}. A set has just one digit to spare, so the \
             one that loses it needs all its others. {ending}",
            hub = capital(hub),
            digits = or(self.digits),
            losses = or(self.petals.iter().zip(letters).map(loss)),
            ending
        )
    }
}

/// Supposes that the hub has this digit, which locks the petal.
fn tell_case(node: Node, petal: &Als, index: u8, shared: DigitSet, out: &mut ExplanationBuilder) {
    let digit = node.digit;
    let lost = petal.node(digit);
    let marks = out.scene.candidates.clone();
    out.scene.link(node, lost, LinkKind::Weak);
    mark_true(node, out);
    out.claim(Proposition::see(node.cells, lost.cells));
    out.claim_if(Proposition::one_of(node), Proposition::none_of(lost));
    let locked = lock_set(petal, index, digit, shared, out);
    out.say(text!(
        "If {node}, it [sees] every {digit} in set {name}. Then {locked}.",
        node = is(node),
        digit,
        name = letter(index),
        locked
    ));
    // The cases exclude each other, so one's supposition must not linger into the next.
    out.scene.candidates = marks;
    mark_link([node, lost], out);
}

/// With two petals it is a chain. With more, each of the stem's candidates starts a branch.
fn notation(
    position: &Position,
    hub: CellSet,
    petals: &[(Node, Als)],
    shared: DigitSet,
) -> Vec<Text> {
    if let ([(x, a), (y, b)], Some(hub)) = (petals, Als::new(position, hub)) {
        let x = x.digit.into();
        let y = y.digit.into();
        return vec![eureka([(shared, a, x), (x, &hub, y), (y, b, shared)])];
    }
    let branch = |(node, set): &(Node, Als)| {
        text!(
            "({digit}){hub}-{petal}",
            digit = node.digit,
            hub = packed(hub),
            petal = eureka([(node.digit.into(), set, shared)])
        )
    };
    petals.iter().map(branch).collect()
}
