//! The tridagon: a diagonal in each of four boxes, which three digits cannot fill.
//!
//! Its layout is the three digits and then the twelve cells.

use crate::board::{
    CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, Position, Premise,
    combinations,
};
use crate::explain::eureka::syntax::Basis;
use crate::explain::words::{and, digit_list, houses, joined, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Step};
use crate::techniques::arguments::cases::{self, Cases, MAX_OPTIONS, Stem};
use crate::techniques::arguments::guardians::{ANY_SHAPE, Deduction, Guarded, tell_guardians};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search};

/// For each row of a box, the column of its cell. The first three slope down to the right, if the
/// box is imagined to wrap round, and the others down to the left.
const DIAGONALS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// Each diagonal of a box, with whether it slopes down to the left.
fn diagonals(house: House) -> impl Iterator<Item = (CellSet, bool)> {
    let top = house.slot() / 3 * 3;
    let left = house.slot() % 3 * 3;
    let cells = move |columns: [usize; 3]| {
        (0..3).map(|row| Cell::at(top + row, left + columns[row])).collect()
    };
    DIAGONALS.into_iter().zip(0..).map(move |(columns, index)| (cells(columns), index >= 3))
}

/// Four boxes in two bands and two stacks, in order round their rectangle.
fn rectangles() -> impl Iterator<Item = [House; 4]> {
    const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
    PAIRS.into_iter().flat_map(|(top, bottom)| {
        PAIRS.map(|(left, right)| {
            [(top, left), (top, right), (bottom, right), (bottom, left)]
                .map(|(band, stack)| HouseKind::Box.house(3 * band + stack))
        })
    })
}

#[derive(Clone, Copy)]
struct Tridagon {
    digits: DigitSet,
    cells: CellSet,
    boxes: [House; 4],
    /// The boxes whose diagonal slopes down to the left. There are one or three.
    reversing: HouseSet,
}

impl Tridagon {
    fn new(position: &Position, digits: DigitSet, cells: CellSet) -> Option<Self> {
        let boxes = rectangles().find(|it| cells.is_subset(HouseSet::from_iter(*it).cells()))?;
        let mut reversing = HouseSet::EMPTY;
        for house in boxes {
            let (_, reverses) = diagonals(house).find(|&(own, _)| own == cells & house.cells())?;
            if reverses {
                reversing.insert(house);
            }
        }
        let fits =
            digits.len() == 3 && reversing.len() % 2 == 1 && cells.is_subset(position.open());
        fits.then_some(Self { digits, cells, boxes, reversing })
    }

    fn stored(position: &Position, step: &Step) -> Option<Self> {
        let [Part::Digits(digits), Part::Cells(cells), ..] = step.parts[..] else { return None };
        Self::new(position, digits, cells)
    }

    fn guarded(&self, position: &Position) -> Guarded {
        let premises = self.cells.iter().map(Premise::Cell);
        let layout = [Part::Digits(self.digits), Part::Cells(self.cells)];
        Guarded::impossible(
            position,
            CandidateSet::of(self.cells, self.digits),
            premises.collect(),
            layout.into(),
        )
    }

    fn stem(&self, position: &Position) -> Stem {
        let guarded = self.guarded(position);
        Stem { options: guarded.guardians, basis: guarded.basis() }
    }

    fn headline(&self) -> Text {
        text!(
            "{digits} in {boxes}",
            digits = digit_list(self.digits),
            boxes = houses(HouseSet::from_iter(self.boxes))
        )
    }

    /// Tells why three digits cannot go round the four boxes.
    fn tell(&self, position: &Position, out: &mut ExplanationBuilder) {
        let all = HouseSet::from_iter(self.boxes);
        let digits = Vec::from_iter(self.digits);
        let order = |places: [usize; 3]| joined(places.map(|place| digits[place]), "");
        let [forwards, backwards] = [&DIAGONALS[..3], &DIAGONALS[3..]]
            .map(|orders| joined(orders.iter().copied().map(order), ", "));
        out.scene.shade_cells(self.cells, Role::Pattern);
        out.scene.mark(position.among(self.cells, self.digits), Role::Pattern);
        out.say(text!(
            "In each of {boxes}, three cells lie on different rows and columns. Suppose that all \
             twelve held only {digits}.",
            boxes = houses(all),
            digits = and(self.digits)
        ));
        out.say(text!(
            "Each box would have all three digits, running either forwards ({forwards}) or \
             backwards ({backwards}).",
            forwards,
            backwards
        ));
        let [first, beside, _, below] = self.boxes;
        for (other, reading, line) in
            [(beside, "from top to bottom", "row"), (below, "from left to right", "column")]
        {
            out.scene.shade_houses(HouseSet::of(first).with(other), Role::Cause);
            out.say(text!(
                "Read {reading}, {boxes} run the same way: if one ran backwards from the other, \
                 some {line} would get a digit twice. The same goes for the other two boxes.",
                reading,
                boxes = houses(HouseSet::of(first).with(other)),
                line
            ));
            out.scene.houses.clear();
        }
        for (boxes, side, effect) in [
            (all - self.reversing, "right", "the same way"),
            (self.reversing, "left", "opposite ways"),
        ] {
            out.scene.shade_houses(boxes, Role::Cause);
            out.say(text!(
                "In {boxes} the cells step down to the {side}, wrapping round at the edge. There \
                 the digits run {effect} from top to bottom and from left to right.",
                boxes = houses(boxes),
                side,
                effect
            ));
            out.scene.houses.clear();
        }
        let turns = if self.reversing.has_several() { "three times" } else { "once" };
        out.say(text!(
            "So on the way round the four boxes the direction turns {turns}, and comes back as \
             its own opposite. The twelve cells cannot hold only {digits}.",
            turns,
            digits = and(self.digits)
        ));
    }
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let tridagon = Tridagon::stored(position, step)?;
    Deduction::read(
        position,
        step,
        tridagon.guarded(position),
        ANY_SHAPE,
        move |position, guarded, out| {
            out.headline(tridagon.headline());
            out.notation(text!(
                "({digits}){cells}, so {ways_out}",
                digits = tridagon.digits,
                cells = packed(tridagon.cells),
                ways_out = joined(guarded.ways_out(), " or ")
            ));
            tridagon.tell(position, out);
        },
    )
}

pub fn read_chains(position: &Position, step: &Step) -> Recognised {
    if cases::layout(step).len() != 2 {
        return None;
    }
    let tridagon = Tridagon::stored(position, step)?;
    Cases::read(
        position,
        step,
        tridagon.stem(position),
        Basis::Impossible(tridagon.cells),
        move |position, out| {
            tridagon.tell(position, out);
            tell_guardians(&tridagon.guarded(position), out);
            tridagon.headline()
        },
    )
}

/// The tridagons with few guardians, whose cells each have two of the digits at least.
fn all(search: &Search) -> Vec<Tridagon> {
    let position = search.position;
    let mut found = Vec::new();
    let missing = |house: House| position.digits_in(house.cells());
    for boxes in rectangles().take_while(|_| search.spend(20).is_continue()) {
        let common = boxes.into_iter().fold(DigitSet::ALL, |common, house| common & missing(house));
        for digits in combinations(common, 3).take_while(|_| search.spend(100).is_continue()) {
            let usable =
                position.open().filter(|cell| (position.digits(cell) & digits).has_several());
            let mut partial = vec![(CellSet::EMPTY, 0)];
            for house in boxes {
                let extras = |cells: CellSet| {
                    cells.iter().map(|it| (position.digits(it) - digits).len()).sum::<usize>()
                };
                let own = Vec::from_iter(
                    diagonals(house)
                        .filter(|(cells, _)| cells.is_subset(usable))
                        .map(|(cells, _)| (cells, extras(cells))),
                );
                let longer = partial.iter().flat_map(|&(cells, count)| {
                    own.iter().map(move |&(more, extra)| (cells | more, count + extra))
                });
                partial = longer.filter(|&(_, count)| count <= MAX_OPTIONS).collect();
            }
            search.budget.charge(100 * partial.len());
            found.extend(
                partial.into_iter().filter_map(|(cells, _)| Tridagon::new(position, digits, cells)),
            );
        }
    }
    found
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    for tridagon in all(search).into_iter().take_while(|_| search.spend(300).is_continue()) {
        steps.extend(tridagon.guarded(position).steps(position, ANY_SHAPE));
    }
    found.add_smallest(position, steps)
}

pub fn find_chains(search: &Search, found: &mut Findings) -> Flow {
    let with_options = |tridagon: Tridagon| (tridagon.guarded(search.position).guardians, tridagon);
    let tridagons = all(search).into_iter().map(with_options).collect();
    cases::find(search, found, tridagons, |tridagon| tridagon.stem(search.position))
}
