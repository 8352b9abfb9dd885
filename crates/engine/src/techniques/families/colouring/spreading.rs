//! Tells how colours spread along the links that an argument needs.

use super::pattern::ColouredLink;
use crate::board::{Candidate, CandidateSet, CellSet, Digit, HouseKind, HouseSet, Premise};
use crate::explain::words::{and, capital, houses, joined, letter, plural};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::Proposition;

/// A sentence that follows more links than this is hard to keep up with.
const LINKS_PER_BEAT: usize = 5;

const LABELS: [&str; 4] = ["colour A", "colour B", "colour C", "colour D"];

/// The links less the branches that lead to none of these candidates. Each cluster keeps a link.
pub fn leading_to(links: &[ColouredLink], needed: CandidateSet) -> Vec<ColouredLink> {
    let mut kept = links.to_vec();
    loop {
        let is_tip = |end: Candidate| kept.iter().filter(|it| it.ends.contains(&end)).count() == 1;
        let is_spare = |link: &ColouredLink| {
            let [a, b] = link.ends;
            let dangles = |tip, stem| !needed.contains(tip) && is_tip(tip) && !is_tip(stem);
            dangles(a, b) || dangles(b, a)
        };
        let Some(spare) = kept.iter().rposition(is_spare) else { return kept };
        kept.remove(spare);
    }
}

/// `7 in r4c4`.
pub fn named(candidate: Candidate) -> Text {
    text!("{digit} in {cell}", digit = candidate.digit, cell = candidate.cell)
}

/// `7 in r4c4 (A)`.
pub fn coloured(candidate: Candidate, colour: u8) -> Text {
    text!("{candidate} ({letter})", candidate = named(candidate), letter = letter(colour))
}

/// The members of each colour that have been shown so far.
#[derive(Default)]
pub struct Shown(pub [CandidateSet; 4]);

impl Shown {
    pub fn members(&self, colour: u8) -> CandidateSet {
        self.0[usize::from(colour)]
    }

    /// That all of the colour is true.
    pub fn is_true(&self, colour: u8) -> Proposition {
        Proposition::all_of(self.members(colour).iter().map(Proposition::is))
    }

    pub fn is_false(&self, colour: u8) -> Proposition {
        Proposition::none_of(self.members(colour))
    }

    /// That one colour of this one's cluster is true throughout, and the other false.
    fn alternates(&self, colour: u8) -> Proposition {
        let wins = |colour| Proposition::all_of([self.is_true(colour), self.is_false(colour ^ 1)]);
        Proposition::any_of([wins(colour), wins(colour ^ 1)])
    }

    fn add(&mut self, link: &ColouredLink, out: &mut ExplanationBuilder) {
        let [from, to] = link.ends;
        for (end, colour) in [(from, link.colour), (to, link.colour ^ 1)] {
            self.0[usize::from(colour)].insert(end);
            out.scene.label(Role::Set(colour), LABELS[usize::from(colour)]);
            out.scene.mark(end, Role::Set(colour));
        }
        out.scene.link(from, to, LinkKind::Strong);
        out.claim_with(|| Proposition::one_of(CandidateSet::from_iter(link.ends)));
    }

    /// Tells the first link of each cluster in full, and the others a few to a sentence.
    pub fn spread(&mut self, links: &[ColouredLink], out: &mut ExplanationBuilder) {
        for cluster in links.chunk_by(|a, b| a.colour / 2 == b.colour / 2) {
            let mut rest = cluster;
            if self.members(cluster[0].colour).is_empty() {
                self.tell_first(&cluster[0], out);
                rest = &cluster[1..];
            }
            let paths = rest.chunk_by(|a, b| a.ends[1] == b.ends[0]);
            for path in paths.flat_map(|path| path.chunks(LINKS_PER_BEAT)) {
                self.tell_path(path, out);
            }
        }
        let has_two_clusters = !self.members(2).is_empty();
        out.claim_with(|| self.alternates(0));
        let sentence = "Either all of colour A is true and all of B false, or the other way round.";
        if has_two_clusters {
            out.claim_with(|| self.alternates(2));
            out.say(text!("{sentence} The same goes for C and D.", sentence));
        } else {
            out.say(sentence.into());
        }
    }

    fn tell_first(&mut self, link: &ColouredLink, out: &mut ExplanationBuilder) {
        let [from, to] = link.ends;
        let reason = match link.premise {
            Premise::Cell(cell) => {
                text!(
                    "{cell} can only be {one} or {other}",
                    cell,
                    one = from.digit,
                    other = to.digit
                )
            }
            Premise::Digit(digit, house) => text!(
                "{house} has its {digit} in {one} or {other}",
                house = capital(house),
                digit,
                one = from.cell,
                other = to.cell
            ),
        };
        self.add(link, out);
        out.say(text!(
            "{reason}, so exactly one end of this [strong link] is true. Give {from} colour \
             {first}, and {to} colour {second}.",
            reason,
            from = named(from),
            to = named(to),
            first = letter(link.colour),
            second = letter(link.colour ^ 1)
        ));
    }

    /// Each link of the path begins where the one before it ends.
    fn tell_path(&mut self, path: &[ColouredLink], out: &mut ExplanationBuilder) {
        let hop = |link: &ColouredLink| {
            let [_, to] = link.ends;
            let colour = letter(link.colour ^ 1);
            match link.premise {
                Premise::Cell(_) => {
                    text!("within the cell to {digit} ({colour})", digit = to.digit, colour)
                }
                Premise::Digit(_, house) => text!(
                    "{along} {house} to {cell} ({colour})",
                    along = if house.kind() == HouseKind::Box { "across" } else { "along" },
                    house,
                    cell = to.cell,
                    colour
                ),
            }
        };
        for link in path {
            self.add(link, out);
        }
        out.say(text!(
            "From {start}, {links} {hops}.",
            start = coloured(path[0].ends[0], path[0].colour),
            links = if path.len() == 1 { "a strong link leads" } else { "strong links lead" },
            hops = and(path.iter().map(hop))
        ));
    }

    /// Tells in one beat the links that only carry a result to more candidates.
    pub fn spread_further(&mut self, links: &[ColouredLink], out: &mut ExplanationBuilder) {
        let Some(first) = links.first() else { return };
        for link in links {
            self.add(link, out);
        }
        out.claim_with(|| self.alternates(first.colour));
        out.say(text!(
            "The colours spread further by {more}: {sources}.",
            more = if links.len() == 1 { "one more strong link" } else { "more strong links" },
            sources = sources(links)
        ));
    }
}

/// `the 3s of rows 4 and 6; the pair in r4c8`.
fn sources(links: &[ColouredLink]) -> Text {
    let mut houses_of = [HouseSet::EMPTY; 9];
    let mut cells = CellSet::EMPTY;
    for link in links {
        match link.premise {
            Premise::Cell(cell) => cells.insert(cell),
            Premise::Digit(digit, house) => houses_of[digit.index()].insert(house),
        }
    }
    let in_houses = Digit::all().zip(houses_of).filter(|(_, own)| !own.is_empty());
    let mut sources = Vec::from_iter(
        in_houses.map(|(digit, own)| text!("the {digit}s of {own}", digit, own = houses(own))),
    );
    if !cells.is_empty() {
        let pairs = plural(cells.len(), "pair", "pairs");
        sources.push(text!("the {pairs} in {cells}", pairs, cells = and(cells)));
    }
    joined(sources, "; ")
}
