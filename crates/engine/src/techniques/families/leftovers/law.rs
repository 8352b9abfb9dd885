//! The law of leftovers, for a jigsaw.
//!
//! A step's parts are its lines and its boxes. Its premises are the digits that it is about, each in
//! those lines or those boxes.

use crate::board::{
    CandidateSet, CellSet, Digit, DigitSet, HouseKind, HouseSet, Position, Premise,
};
use crate::explain::words::{action, and, capital, houses, number, or, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::one_digit::trimmed;
use crate::techniques::families::wording::Removals;
use crate::techniques::spotting::NearMiss;
use crate::techniques::{Findings, Flow, Search};

const MOST_LINES: usize = 5;
const MOST_CELLS: usize = 8;

/// Some houses, with those of their cells that the other side lacks.
#[derive(Clone, Copy)]
struct Side {
    houses: HouseSet,
    cells: CellSet,
}

struct Leftovers {
    /// The lines, and then the boxes.
    sides: [Side; 2],
}

impl Leftovers {
    fn new(lines: HouseSet, boxes: HouseSet, position: &Position) -> Option<Self> {
        let [in_lines, in_boxes] = [lines, boxes].map(|it| it.cells(position.rules()));
        let sides = [
            Side { houses: lines, cells: in_lines - in_boxes },
            Side { houses: boxes, cells: in_boxes - in_lines },
        ];
        let are_parallel =
            [HouseKind::Row, HouseKind::Column].iter().any(|kind| lines.is_subset(kind.houses()));
        let fits = lines.len() == boxes.len()
            && lines.len() <= MOST_LINES
            && (lines | boxes).is_subset(position.rules().houses());
        (are_parallel && fits && (1..=MOST_CELLS).contains(&sides[0].cells.len()))
            .then_some(Self { sides })
    }

    /// Each run of lines, with the boxes that lie most within it. The smallest leftovers come first.
    fn all(position: &Position) -> Vec<Self> {
        let rules = position.rules();
        let side = rules.size().side();
        let mut all = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column] {
            for (first, count) in
                (0..side).flat_map(|first| (1..=side - first).map(move |count| (first, count)))
            {
                let lines: HouseSet = (first..first + count).map(|slot| kind.house(slot)).collect();
                let mut boxes = Vec::from_iter(rules.houses() & HouseKind::Box.houses());
                boxes.sort_by_cached_key(|it| (it.cells(rules) - lines.cells(rules)).len());
                all.extend(Self::new(lines, boxes.into_iter().take(count).collect(), position));
            }
        }
        all.sort_by_key(|it| (it.sides[0].cells.len(), it.sides[0].houses.len()));
        all
    }

    /// Each side with the other.
    fn both_ways(&self) -> [[Side; 2]; 2] {
        let [lines, boxes] = self.sides;
        [[lines, boxes], [boxes, lines]]
    }
}

impl Side {
    /// The digits that its leftover cannot hold.
    fn lacks(self, position: &Position) -> DigitSet {
        position.rules().digits()
            - position.digits_in(self.cells)
            - position.filled_set().digits_in(self.cells)
    }

    /// The digits that stand in the other leftover, and have yet to be placed in this one.
    fn needs(self, other: Self, position: &Position) -> DigitSet {
        let filled = position.filled_set();
        (filled.digits_in(other.cells) - filled.digits_in(self.cells))
            & position.digits_in(self.cells)
    }

    /// What goes because this leftover needs the digit: what clashes with each of its places.
    fn pointed_at(self, digit: Digit, position: &Position) -> CandidateSet {
        let places = position.among(self.cells, digit).iter();
        places.map(|at| position.clashing_with(at)).reduce(|a, b| a & b).unwrap_or_default()
    }
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let house = |part: &Part| if let Part::House(house) = *part { Some(house) } else { None };
    let all: HouseSet = step.parts.iter().map(house).collect::<Option<_>>()?;
    let boxes = all & HouseKind::Box.houses();
    Some(Box::new(Leftovers::new(all - boxes, boxes, position)?))
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut settled = CandidateSet::EMPTY;
    for leftovers in Leftovers::all(position) {
        search.spend(100)?;
        let step = leftovers.full_step(position);
        if !step.removed().is_subset(&settled) {
            settled |= step.removed();
            found.add(trimmed(step, search)?)?;
        }
    }
    Flow::Continue(())
}

pub fn small_leftovers(position: &Position) -> CellSet {
    let sides = Leftovers::all(position).into_iter().flat_map(|it| it.sides);
    sides.map(|side| side.cells).filter(|cells| cells.len() <= 3).collect()
}

pub fn near_misses(position: &Position) -> Vec<NearMiss> {
    let near_miss = |leftovers: Leftovers| {
        let [lines, boxes] = leftovers.sides;
        let cells = (lines.cells | boxes.cells) & position.open();
        let tried = text!(
            "{lines} and {boxes} leave {left} on one side, and {right} on the other.",
            lines = capital(houses(lines.houses)),
            boxes = houses(boxes.houses),
            left = and(lines.cells),
            right = and(boxes.cells)
        );
        let fails = text!(
            "But each digit that can go in one can go in the other too, so nothing goes yet."
        );
        let is_idle = !cells.is_empty() && leftovers.full_step(position).is_idle();
        is_idle.then_some(NearMiss { cells, tried, fails, spoilers: CandidateSet::EMPTY })
    };
    Leftovers::all(position).into_iter().filter_map(near_miss).collect()
}

impl Pattern for Leftovers {
    fn full_step(&self, position: &Position) -> Step {
        let mut step = Step::default();
        let mut gone = CandidateSet::EMPTY;
        for [own, other] in self.both_ways() {
            let by_lack =
                own.lacks(position).iter().map(|digit| (digit, position.among(other.cells, digit)));
            let by_need = own
                .needs(other, position)
                .iter()
                .map(|digit| (digit, own.pointed_at(digit, position)));
            for (digit, more) in by_lack.chain(by_need).filter(|(_, more)| !more.is_empty()) {
                gone |= more;
                step.cite(
                    own.houses
                        .iter()
                        .map(|house| Premise::Digit(digit, house))
                        .filter(|&it| !position.meets(it)),
                );
            }
        }
        let [lines, boxes] = self.sides;
        Step::removing(gone, step.premises)
            .with_parts((lines.houses | boxes.houses).iter().map(Part::House))
    }

    fn starting_cells(&self, _: &Position) -> Option<CellSet> {
        Some(self.sides[0].cells)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let [lines, boxes] = self.sides;
        let [in_lines, in_boxes] = self.sides.map(|side| houses(side.houses));
        out.headline(text!(
            "{left} and {right}",
            left = packed(lines.cells),
            right = packed(boxes.cells)
        ));
        out.gist(|| {
            text!(
                "{in_lines} and {in_boxes} hold the same digits, and so do the cells that they do not share. What one of these leftovers lacks or has, so does the other.",
                in_lines = capital(&in_lines), in_boxes
            )
        });
        let times = match lines.houses.len() {
            1 => "once".into(),
            2 => "twice".into(),
            count => format!("{} times", number(count)),
        };
        let hold = if lines.houses.has_several() { "hold" } else { "holds" };
        out.scene.label_houses(Role::Pattern, "the lines");
        out.scene.shade_houses(lines.houses, Role::Pattern);
        out.say(text!(
            "{in_lines} {hold} every digit {times}.",
            in_lines = capital(&in_lines),
            hold,
            times
        ));
        out.scene.label_houses(Role::Cause, "the boxes");
        out.scene.shade_houses(boxes.houses, Role::Cause);
        out.say(text!(
            "{in_boxes} also {hold} every digit {times}.",
            in_boxes = capital(&in_boxes),
            hold,
            times
        ));
        for (side, number) in self.sides.into_iter().zip(0..) {
            out.scene.label(Role::Set(number), "leftover");
            out.scene.outline(side.cells, number);
            out.scene.shade_cells(side.cells, Role::Set(number));
        }
        let digits = self.full_step(position).premise_digits();
        for digit in digits {
            for [own, other] in self.both_ways() {
                let [own, other] = [own, other].map(|side| CandidateSet::of(side.cells, digit));
                out.claim_if(Proposition::one_of(own), Proposition::one_of(other));
            }
        }
        out.say(text!(
            "Take away the cells that {in_lines} and {in_boxes} share. Leftover A is {left}, and leftover B is {right}. These hold every digit equally often{such_as}.",
            such_as = if digits.is_empty() { Text::default() } else { text!(", such as {digits}", digits = or(digits)) },
            in_lines, in_boxes, left = and(lines.cells), right = and(boxes.cells)
        ));
        let mut removals = Removals::of(step);
        for ([own, other], [name, other_name]) in
            self.both_ways().into_iter().zip([['A', 'B'], ['B', 'A']])
        {
            removals.tell(position.among(other.cells, own.lacks(position)), out, |gone, _| {
                text!(
                    "Leftover {name} cannot hold {digits}, and then neither can {other_name}",
                    name,
                    digits = or(gone.digits()),
                    other_name
                )
            });
            for digit in own.needs(other, position) {
                removals.tell(own.pointed_at(digit, position), out, |gone, out| {
                    why_needed(position.among(own.cells, digit), gone, [name, other_name], out)
                });
            }
        }
        if step.is_idle() {
            out.conclude(step, text!("{action}.", action = capital(action(step))));
        }
    }
}

fn why_needed(
    places: CandidateSet,
    gone: CandidateSet,
    [name, other_name]: [char; 2],
    out: &mut ExplanationBuilder,
) -> Text {
    out.scene.label(Role::OneIsTrue, "the leftover needs one of these");
    out.scene.mark(places, Role::OneIsTrue);
    out.claim(Proposition::one_of(places));
    let needed = text!(
        "Leftover {other_name} has {digit}. Then {name} needs it too, which can only go in {cells}",
        other_name,
        digit = or(places.digits()),
        name,
        cells = or(places.cells())
    );
    if !places.cells().has_several() {
        return needed;
    }
    out.claim(Proposition::see(gone.cells(), places.cells()));
    text!("{needed}. A cell that [sees] all of them cannot have it", needed)
}
