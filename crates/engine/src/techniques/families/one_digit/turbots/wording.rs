//! Tells two arms as the short chain that they are.

use super::{Turbot, step, targets};
use crate::board::{House, HouseSet, Position, Rules};
use crate::explain::words::{capital, or, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::{
    conclude_by_sight, draw_sight, is, is_not, mark_true, one_of_is, sight_gist, weak_reason,
};

impl Pattern for Turbot {
    fn full_step(&self, position: &Position) -> Step {
        let Self { digit, arms: [a, b], .. } = *self;
        step(digit, a, b, targets(position, digit, a, b))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let &Self { digit, arms: [a, b] } = self;
        let node = |cells| Node { digit, cells };
        let ends = node(a.far | b.far);
        let joint = (a.near | b.near).shared_houses(position.rules()).first();
        out.headline(text!(
            "{digit} in {first} and {second}",
            digit,
            first = a.house,
            second = b.house
        ));
        let [w, x, y, z] = [a.far, a.near, b.near, b.far].map(packed);
        out.chains([text!("({digit}){w}={x}-{y}={z}", digit, w, x, y, z)]);
        out.gist(|| {
            text!(
                "{first} has its {digit} in {in_first}, and {second} in {in_second}. They cannot \
                 both have it {joint}. {ending}",
                first = capital(a.house),
                digit,
                in_first = or(a.cells()),
                second = b.house,
                in_second = or(b.cells()),
                joint = joint.map_or("where they see each other".into(), |it| text!("in {it}", it)),
                ending = sight_gist(digit, ends.cells)
            )
        });
        out.scene.label_houses(Role::Pattern, "needs the digit");
        out.scene.label(Role::Pattern, "its only places");
        tell_arm(a.house, [a.far, a.near].map(node), out);
        tell_arm(b.house, [b.near, b.far].map(node), out);
        self.follow(position.rules(), out);
        out.scene.label(Role::Cause, "at most one is true");
        out.scene.mark(node(a.near | b.near), Role::Cause);
        out.scene.label(Role::OneIsTrue, "at least one is true");
        out.scene.mark(ends, Role::OneIsTrue);
        out.claim(Proposition::one_of(ends));
        out.say(text!("So whatever happens, {ends}.", ends = one_of_is(ends)));
        draw_sight(&[a.far, b.far].map(node), step.removed(), out);
        conclude_by_sight(step, ends, out);
    }
}

impl Turbot {
    /// Goes from one far end, supposed false, to the other.
    fn follow(&self, rules: &Rules, out: &mut ExplanationBuilder) {
        let &Self { digit, arms: [a, b] } = self;
        let [start, near, next, end] =
            [a.far, a.near, b.near, b.far].map(|cells| Node { digit, cells });
        out.scene.mark(start, Role::AssumedFalse);
        mark_true(near, out);
        out.suppose(Proposition::none_of(start));
        out.claim(Proposition::one_of(near));
        out.say(text!(
            "Suppose that {start}. Then {near}.",
            start = is_not(start),
            near = is(near)
        ));
        out.scene.label_houses(Role::Cause, "joins the two");
        out.scene.shade_houses(
            (a.near | b.near).shared_houses(rules).iter().take(1).collect::<HouseSet>(),
            Role::Cause,
        );
        out.scene.link(near, next, LinkKind::Weak);
        out.scene.mark(next, Role::AssumedFalse);
        mark_true(end, out);
        out.claim(Proposition::see(a.near, b.near));
        out.claim(Proposition::none_of(next));
        out.claim(Proposition::one_of(end));
        out.say(text!(
            "{reason}, so {next}, and {end}.",
            reason = capital(weak_reason(near, next, rules)),
            next = is_not(next),
            end = is(end)
        ));
        out.end_supposition();
    }
}

/// Says that the house has its digit at one of the two ends.
fn tell_arm(house: House, [from, to]: [Node; 2], out: &mut ExplanationBuilder) {
    let digit = from.digit;
    let places = Node { digit, cells: from.cells | to.cells };
    out.scene.shade_houses(house, Role::Pattern);
    out.scene.mark(places, Role::Pattern);
    out.scene.link(from, to, LinkKind::Strong);
    out.claim(Proposition::one_of(places));
    let house = capital(house);
    let [from, to] = [from, to].map(|end| or(end.cells));
    out.say(if places.cells.len() == 2 {
        text!("{house} has only two places for {digit}: {from} and {to}.", house, digit, from, to)
    } else {
        text!(
            "{house} has its {digit} on one of two [lines]: in {from}, or else in {to}.",
            house,
            digit,
            from,
            to
        )
    });
}
