//! The extended rectangle: two lines that hold the same few digits, and could trade them.

use super::{GENERAL, UNIQUE_RECTANGLE_1};
use crate::board::{
    CLASSIC, CandidateGrid, CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet,
    Position, combinations,
};
use crate::explain::words::{and, digit_list, houses, number, packed};
use crate::explain::{ExplanationBuilder, Text, text};
use crate::proof::{Proposition, Step, has_twin_lines};
use crate::techniques::arguments::guardians::{Banned, Deduction, Guarded};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Difficulty, Findings, Flow, Lesson, Search, Technique};

pub const TECHNIQUE: Technique = Technique {
    id: "extended-rectangle",
    name: "Extended rectangle",
    other_names: &["Extended unique rectangle"],
    difficulty: Difficulty(49),
    lesson: Lesson {
        idea: "Suppose that three cells of one [line], and the three across from them in a second, \
               held the same three digits. If that changes nothing for the boxes, the two lines \
               could trade those cells, and the puzzle would have two solutions. The same goes for \
               more cells with as many digits. So one of their other [candidates] is true.",
        spotting: "Look along two lines of one band for pairs of cells that face each other and \
                   keep using the same three or four digits.",
    },
    example: ":0000:x:7...3...8..8.....+65.64....3...87.+6+42......+835..4.637+1+9......+38+1..+135.9+27.9...156+4:151 152 135 235 236::",
    find,
    read,
    figure: None,
    ..UNIQUE_RECTANGLE_1
};

fn read(position: &Position, step: &Step) -> Recognised {
    let pattern: CandidateSet = step.deadly.iter().copied().collect();
    let fits = pattern.digits().len() >= 3
        && pattern.cells().is_subset(position.open())
        && has_twin_lines(pattern);
    if !fits {
        return None;
    }
    Deduction::read(position, step, Guarded::deadly(position, pattern), GENERAL, TwinLines)
}

struct TwinLines;

/// The two lines that could trade their cells.
fn twin_lines(cells: CellSet) -> HouseSet {
    let [rows, columns] =
        [Cell::row, Cell::column].map(|line| HouseSet::from_iter(cells.iter().map(line)));
    if rows.len() == 2 { rows } else { columns }
}

impl Banned for TwinLines {
    fn headline(&self, deadly: &Guarded) -> Text {
        let digits = digit_list(deadly.pattern.digits());
        text!("{digits} in {cells}", digits, cells = packed(deadly.pattern.cells()))
    }

    fn notation(&self, deadly: &Guarded) -> Text {
        deadly.written_as_deadly("UR")
    }

    fn in_brief(&self, deadly: &Guarded) -> Text {
        text!(
            "If the shaded cells held only the marked {digits}, {lines} could trade them to give a \
             second solution.",
            digits = and(deadly.pattern.digits()),
            lines = houses(twin_lines(deadly.pattern.cells()))
        )
    }

    fn tell(&self, position: &Position, deadly: &Guarded, out: &mut ExplanationBuilder) {
        let cells = deadly.pattern.cells();
        let digits = deadly.pattern.digits();
        deadly.draw(position, "deadly pattern", &mut out.scene);
        out.say(text!(
            "Look at {digits} in {cells}: {count} cells each in {lines}, facing one another.",
            digits = and(digits),
            cells = and(cells),
            count = number(digits.len()),
            lines = houses(twin_lines(cells))
        ));
        out.claim(Proposition::Deadly(deadly.pattern));
        out.say(text!(
            "If they all took a marked digit, both [lines] would hold the same {count} digits there. \
             The lines could then trade them, cell for cell, and the puzzle would have a second \
             solution. It has only one.",
            count = number(digits.len())
        ));
    }
}

/// Two open cells that face each other, with the digits that could go in either.
#[derive(Clone, Copy)]
struct Rung {
    cells: CellSet,
    own: DigitSet,
    swappable: DigitSet,
}

fn find(search: &Search, found: &mut Findings) -> Flow {
    let Some(unique) = search.unique else { return Flow::Continue(()) };
    let position = search.position;
    let mut steps = Vec::new();
    let mut rungs = Vec::new();
    let swappable = CandidateGrid::from(*unique.swappable());
    for (kind, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
    {
        let across = Vec::from_iter(across.houses());
        for lines in combinations(kind.houses(), 2).take_while(|_| search.spend(30).is_continue()) {
            let both = lines.cells(&CLASSIC);
            let rung = |line: House| {
                let cells = line.cells(&CLASSIC) & both;
                let [a, b] = (cells & position.open()).pair()?.map(|cell| swappable.digits(cell));
                let rung = Rung { cells, own: position.digits_in(cells), swappable: a & b };
                rung.swappable.has_several().then_some(rung)
            };
            let share_boxes = lines.pair().is_some_and(|[a, b]| a.slot() / 3 == b.slot() / 3);
            // Otherwise the cells of each line have to keep to one box.
            for crossing in across.chunks(if share_boxes { 9 } else { 3 }) {
                rungs.clear();
                rungs.extend(crossing.iter().copied().filter_map(rung));
                ladders(search, &rungs, &mut |deadly| {
                    steps.extend(deadly.steps(position, GENERAL))
                });
            }
        }
    }
    found.add_smallest(position, steps)
}

/// Some of up to nine rungs, by their indices. A digit set holds the bits, since it has nine and
/// can list its own subsets.
#[derive(Clone, Copy)]
struct RungSet(DigitSet);

impl RungSet {
    fn passing(rungs: &[Rung], test: impl Fn(&Rung) -> bool) -> Self {
        let bits = rungs.iter().rev().fold(0, |bits, rung| bits << 1 | u16::from(test(rung)));
        Self(DigitSet::from_bits(bits))
    }

    fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
        combinations(self.0, size).map(Self)
    }

    fn members(self, rungs: &[Rung]) -> impl Iterator<Item = Rung> {
        self.0.iter().map(|bit| rungs[bit.index()])
    }

    fn count_outside(self, other: Self) -> usize {
        (self.0 - other.0).len()
    }
}

/// Each choice of as many rungs as digits, in which at most two rungs have anything else.
fn ladders(search: &Search, rungs: &[Rung], visit: &mut dyn FnMut(Guarded)) {
    let position = search.position;
    // A digit that only one rung has could not be in both lines.
    let mut once = DigitSet::EMPTY;
    let mut pool = DigitSet::EMPTY;
    for digits in rungs.iter().map(|rung| rung.own & rung.swappable) {
        pool |= once & digits;
        once |= digits;
    }
    for size in 3..=rungs.len().min(pool.len()).min(7) {
        // The digits take in all those of the clean rungs.
        let small =
            RungSet::passing(rungs, |rung| rung.own.len() <= size && rung.own.is_subset(pool));
        if small.0.len() + 2 < size {
            continue;
        }
        let mut sets = Vec::new();
        for clean in small.subsets(size - 2) {
            let own: DigitSet = clean.members(rungs).map(|rung| rung.own).collect();
            if let Some(missing) = size.checked_sub(own.len()) {
                sets.extend(combinations(pool - own, missing).map(|more| own | more));
            }
        }
        // This is the order in which `combinations` would give them.
        sets.sort_unstable_by_key(|digits| !digits.bits().reverse_bits());
        sets.dedup();
        for digits in sets.into_iter().take_while(|_| search.spend(rungs.len()).is_continue()) {
            let clean = RungSet::passing(rungs, |rung| rung.own.is_subset(digits));
            let usable = RungSet::passing(rungs, |rung| {
                let has_own = |cell| position.digits(cell).intersects(digits & rung.swappable);
                (digits & rung.swappable).has_several() && rung.cells.iter().all(has_own)
            });
            for chosen in usable.subsets(size).filter(|chosen| chosen.count_outside(clean) <= 2) {
                search.budget.charge(40);
                let pattern = chosen.members(rungs).fold(CandidateSet::EMPTY, |all, rung| {
                    all | CandidateSet::of(rung.cells, digits & rung.swappable)
                });
                let is_whole =
                    digits.iter().all(|digit| (pattern[digit] & position.places(digit)).len() > 2);
                if !is_whole {
                    continue;
                }
                let deadly = Guarded::deadly(position, pattern);
                if deadly.roof.len() <= 2 || !deadly.guardians.digits().has_several() {
                    visit(deadly);
                }
            }
        }
    }
}
