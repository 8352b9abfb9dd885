//! Set equivalence: four columns against two rows and two boxes, as in Phistomefel's ring.
//!
//! A step's parts are the eight houses. Its premises are one digit in those of one side.

use std::sync::LazyLock;

use crate::board::{CLASSIC, CandidateSet, CellSet, Digit, HouseKind, HouseSet, Position, Premise};
use crate::explain::words::{and, capital, houses, number, or, sees};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::spotting::NearMiss;
use crate::techniques::{Findings, Flow, Search};

/// Two sets of houses, and what is left of each once their shared cells are taken away.
#[derive(Clone, Copy)]
struct Ring {
    houses: [HouseSet; 2],
    cells: [CellSet; 2],
}

/// One line from each of two different chutes, with the third chute. The ring's own come first.
fn line_pairs() -> Vec<([usize; 2], usize)> {
    let pairs = (0..9).flat_map(|last| (0..last / 3 * 3).map(move |first| [first, last]));
    let mut pairs =
        Vec::from_iter(pairs.map(|[first, last]| ([first, last], 3 - first / 3 - last / 3)));
    pairs.sort_by_key(|&(pair, _)| pair != [2, 6]);
    pairs
}

static RINGS: LazyLock<Vec<Ring>> = LazyLock::new(|| {
    let mut rings = Vec::new();
    for (rows, band) in line_pairs() {
        for (spared, stack) in line_pairs() {
            let columns = (0..9).filter(|column| column / 3 != stack && !spared.contains(column));
            let boxes = spared.map(|column| HouseKind::Box.house(3 * band + column / 3));
            let across = rows.map(|row| HouseKind::Row.house(row)).into_iter().chain(boxes);
            let houses: [HouseSet; 2] =
                [columns.map(|it| HouseKind::Column.house(it)).collect(), across.collect()];
            let [first, second] = houses.map(|it| it.cells(&CLASSIC));
            rings.push(Ring { houses, cells: [first - second, second - first] });
        }
    }
    rings
});

/// One digit on a ring. One side has it at least as often as the other has placed it.
struct Count {
    ring: Ring,
    digit: Digit,
    side: usize,
}

impl Count {
    fn placed(&self, side: usize, position: &Position) -> usize {
        (position.holders(self.digit) & self.ring.cells[side]).len()
    }

    fn places(&self, side: usize, position: &Position) -> CellSet {
        position.places(self.digit) & self.ring.cells[side]
    }

    /// How many more the other side has placed.
    fn owed(&self, position: &Position) -> Option<usize> {
        self.placed(1 - self.side, position).checked_sub(self.placed(self.side, position))
    }

    fn gone(&self, position: &Position) -> CandidateSet {
        let places = self.places(self.side, position);
        let cells = match self.owed(position) {
            Some(0) if places.is_empty() => self.places(1 - self.side, position),
            Some(1..) if !places.is_empty() => {
                places.common_peers(position.rules()) & position.places(self.digit)
            }
            _ => CellSet::EMPTY,
        };
        CandidateSet::of(cells, self.digit)
    }
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let house = |part: &Part| if let Part::House(house) = *part { Some(house) } else { None };
    let all: HouseSet = step.parts.iter().map(house).collect::<Option<_>>()?;
    let ring = *RINGS.iter().find(|ring| ring.houses[0] | ring.houses[1] == all)?;
    let &Premise::Digit(digit, house) = step.premises.first()? else { return None };
    let side = usize::from(ring.houses[1].contains(house));
    position.rules().has_classic_boxes().then(|| Box::new(Count { ring, digit, side }) as _)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut settled = CandidateSet::EMPTY;
    let rings = if position.rules().has_classic_boxes() { &RINGS[..] } else { &[] };
    // No argument about one digit can remove a place that some template has.
    let digits = search.changed.digits.filter(|digit| !search.stranded(digit).is_empty());
    search.spend(1 + rings.len() * digits.len())?;
    for &ring in rings {
        for digit in digits {
            for side in 0..2 {
                let count = Count { ring, digit, side };
                if !count.gone(position).is_subset(&settled) {
                    settled |= count.gone(position);
                    found.add(count.full_step(position))?;
                }
            }
        }
    }
    Flow::Continue(())
}

pub fn ring_and_corners(position: &Position) -> CellSet {
    (RINGS[0].cells[0] | RINGS[0].cells[1]) & position.open()
}

pub fn near_misses(position: &Position) -> Vec<NearMiss> {
    let idle = |&digit: &Digit| {
        (0..2).all(|side| Count { ring: RINGS[0], digit, side }.gone(position).is_empty())
    };
    let near_miss = |digit| NearMiss {
        cells: ring_and_corners(position),
        tried: text!("The ring and the corners hold {digit} equally often.", digit),
        fails: text!("But both have room to make up any difference, so nothing goes yet."),
        spoilers: CandidateSet::EMPTY,
    };
    position
        .digits_in(ring_and_corners(position))
        .iter()
        .filter(idle)
        .take(1)
        .map(near_miss)
        .collect()
}

impl Pattern for Count {
    fn full_step(&self, position: &Position) -> Step {
        let own = self.ring.houses[self.side].iter().map(|house| Premise::Digit(self.digit, house));
        let parts = (self.ring.houses[0] | self.ring.houses[1]).iter().map(Part::House);
        Step::removing(self.gone(position), own.filter(|&it| !position.meets(it))).with_parts(parts)
    }

    fn finer_name(&self) -> Option<String> {
        (self.ring.houses == RINGS[0].houses).then(|| "Phistomefel ring".into())
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { ring, digit, side } = *self;
        let names = ring.houses.map(houses);
        let [own, other] = [side, 1 - side].map(|it| ['A', 'B'][it]);
        out.headline(text!(
            "{digit} in {first} against {second}",
            digit,
            first = names[0],
            second = names[1]
        ));
        out.gist(|| {
            text!(
                "Sets A and B are what is left of four [houses] each, so they hold \
             {digit} equally often.",
                digit
            )
        });
        for (place, role, label) in
            [(0, Role::Pattern, "four houses"), (1, Role::Cause, "four others")]
        {
            out.scene.label_houses(role, label);
            out.scene.shade_houses(ring.houses[place], role);
            out.say(text!(
                "{houses} hold every digit four times.",
                houses = capital(&names[place])
            ));
        }
        out.scene.houses.clear();
        for (cells, set) in ring.cells.into_iter().zip(0..) {
            out.scene.label(Role::Set(set), "set");
            out.scene.outline(cells, set);
            out.scene.shade_cells(cells, Role::Set(set));
        }
        out.say(text!(
            "Take away the cells that they share. That leaves sets A and B, which \
             hold every digit equally often."
        ));
        let times = |count: usize| if count == 0 { "none".into() } else { number(count) };
        let [own_count, other_count] = [side, 1 - side].map(|it| times(self.placed(it, position)));
        let places = self.places(side, position);
        let mut removals = Removals::of(step);
        removals.tell(self.gone(position), out, |gone, out| {
            let counts = text!(
                "Count where {digit} is placed. Set {own}, from {houses}, has \
                 {own_count}, and {other} has {other_count}",
                own,
                houses = names[side],
                digit,
                own_count,
                other,
                other_count
            );
            if places.is_empty() {
                return text!(
                    "{counts}. {own} has no place left for it, and then neither has \
                     {other}",
                    counts,
                    own,
                    other
                );
            }
            out.scene.mark(CandidateSet::of(places, digit), Role::OneIsTrue);
            out.claim(Proposition::one_of(CandidateSet::of(places, digit)));
            out.claim(Proposition::see(gone.cells(), places));
            text!(
                "{counts}. {own} needs another, in {places}, and {cells} {see} all \
                 such places",
                counts,
                own,
                places = or(places),
                cells = and(gone.cells()),
                see = sees(gone.cells().len())
            )
        });
        removals.finish(out);
    }
}
