//! Two cells with the same two candidates, joined by a strong link on one of them.
//!
//! A step's premises are the two cells, then the house of the link. It has no parts.

use super::{conclude, introduce_twins, removals};
use crate::board::{Cell, CellSet, Digit, House, Position, Premise};
use crate::explain::words::{capital, clash_reason, digit_list, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::sight_gist;
use crate::techniques::finding::strong_links::conjugate_house;
use crate::techniques::{Findings, Flow, Search};

pub struct WWing {
    twins: [Cell; 2],
    /// The digit of the link.
    x: Digit,
    /// The digit that one of the twins must hold.
    z: Digit,
    house: House,
    /// The two places of the link, each seeing its twin.
    ends: [Cell; 2],
}

impl WWing {
    pub fn read(position: &Position, step: &Step) -> Recognised {
        let &[Premise::Cell(a), Premise::Cell(b), Premise::Digit(x, house)] = &step.premises[..]
        else {
            return None;
        };
        let digits = position.digits(a);
        if !digits.contains(x) {
            return None;
        }
        let z = digits.without(x).single()?;
        let ends = bridge(position, x, house, [a, b])?;
        let are_twins = position.digits(b) == digits && !a.sees(b, position.rules());
        are_twins.then(|| Box::new(Self { twins: [a, b], x, z, house, ends }) as _)
    }
}

/// The digit's two places in the house, if one sees `a` alone and the other `b` alone.
fn bridge(position: &Position, digit: Digit, house: House, [a, b]: [Cell; 2]) -> Option<[Cell; 2]> {
    let places = position.places_in(digit, house);
    let ends = [
        (places & a.peers(position.rules())).single()?,
        (places & b.peers(position.rules())).single()?,
    ];
    (ends[0] != ends[1] && places.len() == 2 && !places.contains(a) && !places.contains(b))
        .then_some(ends)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let links = search.links();
    for a in links.bivalue {
        let Some([x, y]) = position.digits(a).pair() else { continue };
        let twins =
            (links.bivalue & position.places(x) & position.places(y)) - a.peers(position.rules());
        for b in twins.iter().filter(|&b| b > a) {
            for (linked, z) in [(x, y), (y, x)] {
                let gone = removals(position, z, CellSet::of(a).with(b));
                if !search.wants(!gone.is_empty()) {
                    continue;
                }
                search.spend(links.pairs(linked).len())?;
                for house in links.pairs(linked).iter().map(|pair| pair.house) {
                    if let Some([p, q]) = bridge(position, linked, house, [a, b])
                        && conjugate_house(position, linked, p, q) == Some(house)
                    {
                        let wing = WWing { twins: [a, b], x: linked, z, house, ends: [p, q] };
                        found.add(wing.full_step(position))?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

impl Pattern for WWing {
    fn full_step(&self, position: &Position) -> Step {
        let [a, b] = self.twins;
        let premises = [Premise::Cell(a), Premise::Cell(b), Premise::Digit(self.x, self.house)];
        Step::removing(removals(position, self.z, CellSet::of(a).with(b)), premises)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { twins: [a, b], x, z, house, ends: [p, q] } = *self;
        let digits = position.digits(a);
        let twins = CellSet::of(a).with(b);
        out.headline(text!(
            "{digits} in {twins}",
            digits = digit_list(digits),
            twins = packed(twins)
        ));
        out.chains([text!("({z}={x}){a}-({x}){p}=({x}){q}-({x}={z}){b}", z, x, a, p, q, b)]);
        out.gist(|| {
            text!(
                "{house} has its {x} in {p} or {q}, which takes the {x} from {a} or from {b} and \
                 leaves it {z}. {ending}",
                house = capital(house),
                x,
                p,
                q,
                a,
                b,
                z,
                ending = sight_gist(z, twins)
            )
        });
        introduce_twins(position, twins, out);
        out.scene.label_houses(Role::Cause, "needs the linking digit");
        out.scene.label(Role::Cause, "its only places");
        out.claim(Proposition::one_of(position.among(CellSet::of(p).with(q), x)));
        out.scene.shade_houses(house, Role::Cause);
        out.scene.mark(position.among(house.cells(position.rules()), x), Role::Cause);
        out.scene.link(p.with(x), q.with(x), LinkKind::Strong);
        out.say(text!(
            "{house} has only two places for {x}: {p} and {q}.",
            house = capital(house),
            x,
            p,
            q
        ));
        for (end, twin) in [(p, a), (q, b)] {
            out.scene.link(end.with(x), twin.with(x), LinkKind::Weak);
            out.scene.link(twin.with(x), twin.with(z), LinkKind::Strong);
            out.scene.mark(end.with(x), Role::AssumedTrue);
            out.scene.mark(twin.with(x), Role::AssumedFalse);
            out.scene.mark(twin.with(z), Role::AssumedTrue);
            out.claim(Proposition::see(end, twin));
            out.claim_if(Proposition::is(end.with(x)), Proposition::is(twin.with(z)));
            let reason = clash_reason(end.with(x), twin.with(x), position.rules());
            out.say(text!(
                "If {end} is {x}, then {twin} is not, because {reason}. So {twin} is {z}.",
                end,
                x,
                twin,
                reason,
                z
            ));
            out.scene.mark(end.with(x), Role::Cause);
            out.scene.mark(position.among(twin, digits), Role::Pattern);
        }
        conclude(step, Node { digit: z, cells: twins }, out);
    }
}
