//! The kraken fish: a finned fish whose fins act through chains.
//!
//! Its layout is a `Link` for each cover line, the one that is used first, and then the base lines.

use super::X_WING;
use crate::board::{
    CandidateSet, Cell, Digit, House, HouseKind, HouseSet, Position, Premise, combinations,
};
use crate::explain::eureka::syntax::Basis;
use crate::explain::words::{and, capital, houses, or, plural};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::cases::{self, Cases, Stem, StemSummary};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Cost, Difficulty, Findings, Flow, Lesson, Search, Technique};

const LARGEST: usize = 3;
const MAX_FINS: usize = 2;

pub const TECHNIQUE: Technique = Technique {
    id: "kraken-fish",
    name: "Kraken fish",
    other_names: &["Kraken X-Wing", "Kraken swordfish"],
    difficulty: Difficulty(77),
    cost: Cost::LastResort,
    lesson: Lesson {
        idea: "Either a [fin] is true, or the [fish] works, and then each of its crossing [lines] has \
               the digit within the fish. So the fins and the fish's cells in any one of those \
               lines are cases. If a [chain] from each rules out the same [candidate], it is false.",
        spotting: "Find a finned fish that removes nothing, because its fin does not [see] what the \
                   fish would remove. Look for a chain from the fin to one of those candidates.",
    },
    example: ":0000:x:..8...916+14....7..9..+1....5...+6.8+19..1....5+6.6.9.1+5.24...5..6.+1..3.61.7..+61.47.+5.:436 451 453 745 337 294 299 326 325 899 889 872 272 825 837 281 282 233 241 251 741 743::",
    find,
    read,
    figure: None,
    ..X_WING
};

#[derive(Clone, Copy)]
struct Kraken {
    digit: Digit,
    base: HouseSet,
    cover: HouseSet,
    /// The cover line whose places are among the cases.
    used: House,
}

impl Kraken {
    fn places(&self, position: &Position) -> CandidateSet {
        position.among(self.base.cells(position.rules()), self.digit)
    }

    fn fins(&self, position: &Position) -> CandidateSet {
        position.among(
            self.base.cells(position.rules()) - self.cover.cells(position.rules()),
            self.digit,
        )
    }

    fn stem(&self, position: &Position) -> Stem {
        let others = self.cover.without(self.used);
        let links = [self.used]
            .into_iter()
            .chain(others)
            .map(|it| Part::Link(Premise::Digit(self.digit, it)));
        let mut basis = Step::default().with_parts(links.chain(self.base.iter().map(Part::House)));
        basis.cite(self.base.iter().map(|line| Premise::Digit(self.digit, line)));
        Stem { options: self.options(position), basis }
    }

    fn options(&self, position: &Position) -> CandidateSet {
        position.among(
            self.base.cells(position.rules())
                - self.cover.without(self.used).cells(position.rules()),
            self.digit,
        )
    }

    fn tell(&self, position: &Position, out: &mut ExplanationBuilder) -> StemSummary {
        let Self { digit, base, cover, used } = *self;
        let fins = self.fins(position);
        let options = self.options(position);
        out.scene.shade_houses(cover, Role::Cause);
        out.scene.shade_houses(base, Role::Pattern);
        out.scene.shade_cells(fins.cells(), Role::Exception);
        out.scene.mark(self.places(position), Role::Pattern);
        out.scene.mark(fins, Role::Exception);
        out.scene.label_houses(Role::Pattern, "base line");
        out.scene.label_houses(Role::Cause, "cover line");
        out.scene.label(Role::Pattern, "body of the fish");
        out.scene.label(Role::Exception, "fin");
        for line in base {
            out.claim(Proposition::one_of(position.among(line.cells(position.rules()), digit)));
        }
        let shape = text!(
            "{base} can have {digit} only in {cover}, apart from the {noun} {fins}.",
            base = capital(houses(base)),
            digit,
            cover = houses(cover),
            noun = Text::with_terms(plural(fins.len(), "[fin]", "[fins]")),
            fins = and(fins.cells())
        );
        out.say(shape.clone());
        out.claim_if(Proposition::none_of(fins), Proposition::one_of(options - fins));
        out.claim(Proposition::one_of(options));
        let cases = text!(
            "Either a fin is true, or this is a plain [fish] and {used} has its {digit} in {body}.",
            used,
            digit,
            body = or((options - fins).cells())
        );
        out.say(cases.clone());
        StemSummary {
            headline: text!("{digit} in {base}", digit, base = houses(base)),
            in_brief: text!("{shape} {cases}", shape, cases),
        }
    }
}

fn read(position: &Position, step: &Step) -> Recognised {
    let layout = cases::layout(step);
    let &Part::Link(Premise::Digit(digit, used)) = layout.first()? else { return None };
    let mut fish = Kraken { digit, base: HouseSet::EMPTY, cover: HouseSet::EMPTY, used };
    for &part in layout {
        match part {
            Part::Link(Premise::Digit(of, line)) if of == digit => fish.cover.insert(line),
            Part::House(line) if !position.places_in(digit, line).is_empty() => {
                fish.base.insert(line)
            }
            _ => return None,
        }
    }
    let is_parallel =
        [HouseKind::Row, HouseKind::Column].iter().any(|kind| fish.base.is_subset(kind.houses()));
    let fits = is_parallel
        && fish.base.has_several()
        && fish.base.len() == fish.cover.len()
        && !fish.fins(position).is_empty();
    if !fits {
        return None;
    }
    let stem = fish.stem(position);
    let named = Basis::Fish { base: fish.base, cover: fish.cover };
    Cases::read(position, step, stem, named, move |position, out| fish.tell(position, out))
}

fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut fish = Vec::new();
    let ways =
        [(HouseKind::Row, Cell::column as fn(Cell) -> House), (HouseKind::Column, Cell::row)];
    for (digit, (kind, across)) in Digit::all().flat_map(|digit| ways.map(|way| (digit, way))) {
        let lines = kind.houses().filter(|line| position.places_in(digit, line).has_several());
        let bases = (2..=LARGEST).flat_map(|size| combinations(lines, size));
        for base in bases.take_while(|_| search.spend(60).is_continue()) {
            let places = base.cells(position.rules()) & position.places(digit);
            // A cover line with one place would be no better than a fin.
            let crossing = HouseSet::from_iter(places.iter().map(across))
                .filter(|it| (it.cells(position.rules()) & places).has_several());
            for cover in combinations(crossing, base.len()) {
                if (1..=MAX_FINS).contains(&(places - cover.cells(position.rules())).len()) {
                    let each = cover.iter().map(|used| Kraken { digit, base, cover, used });
                    fish.extend(each.map(|it| (it.options(position), it)));
                }
            }
        }
    }
    cases::find(search, found, fish, |it| it.stem(position))
}
