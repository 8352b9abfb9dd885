//! Multifish: three or four digits in some lines, covered by crossing lines and by cells.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::board::{
    CLASSIC, CellSet, DigitSet, House, HouseKind, HouseSet, Position, Premise, combinations,
};
use crate::techniques::arguments::counting::Count;
use crate::techniques::{Findings, Flow, Search};

pub fn fits(_: &Position, count: &Count) -> bool {
    let digit =
        |truth: &Premise| if let Premise::Digit(digit, _) = *truth { Some(digit) } else { None };
    let digits = count.truths.iter().map(digit).collect::<Option<DigitSet>>();
    count.corners.is_empty() && digits.is_some_and(|digits| digits.len() >= 3)
}

/// Every choice of three or four digits.
static FAMILIES: LazyLock<Vec<DigitSet>> =
    LazyLock::new(|| (3..=4).flat_map(|size| combinations(DigitSet::ALL, size)).collect());

/// A number for each family, and some to spare. Loops over these run on vectors.
type PerFamily = [u8; 224];

/// How many of these digits each family has.
fn shared(digits: DigitSet) -> &'static PerFamily {
    static TABLE: LazyLock<Vec<PerFamily>> = LazyLock::new(|| {
        let counts =
            |digits| from_fn(|at| FAMILIES.get(at).map_or(0, |&it| (it & digits).len() as u8));
        (0..512).map(DigitSet::from_bits).map(counts).collect()
    });
    &TABLE[usize::from(digits.bits())]
}

/// Adds the lesser of two counts to each sum.
fn add_least(sums: &mut PerFamily, a: &PerFamily, b: &PerFamily) {
    sums.iter_mut().zip(a).zip(b).for_each(|((sum, a), b)| *sum += a.min(b));
}

/// The families that have just as many links as the base has needs.
#[expect(clippy::needless_bitwise_bool, reason = "without branches the loop runs on vectors")]
fn balanced(
    position: &Position,
    base: HouseSet,
    across: HouseKind,
) -> impl Iterator<Item = DigitSet> {
    let mut needs = [0; _];
    let mut links = [0; _];
    let sizes = shared(DigitSet::ALL);
    for line in base {
        add_least(&mut needs, shared(position.digits_in(line.cells(&CLASSIC))), sizes);
    }
    let open = base.cells(&CLASSIC) & position.open();
    for crossing in across.houses().iter().map(|line| line.cells(&CLASSIC) & open) {
        // A crossing line is covered by its cells or by its digits, whichever are fewer.
        let mut cells = [0; _];
        for cell in crossing {
            add_least(&mut cells, shared(position.digits(cell)), &[1; _]);
        }
        add_least(&mut links, &cells, shared(position.digits_in(crossing)));
    }
    // Where most of the digits are placed, what is left is some smaller pattern.
    let lines = base.len() as u8;
    let passes: PerFamily =
        from_fn(|at| u8::from((links[at] == needs[at]) & (4 * needs[at] >= 3 * lines * sizes[at])));
    FAMILIES.iter().zip(passes).filter(|&(_, passes)| passes != 0).map(|(&digits, _)| digits)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    for (kind, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
    {
        let bases = (3..=5).flat_map(|size| combinations(kind.houses(), size));
        let bases = bases.filter(|base| base.cells(&CLASSIC).intersects(search.changed.cells));
        for base in bases.take_while(|_| search.spend(500).is_continue()) {
            for digits in balanced(position, base, across) {
                search.budget.charge(200);
                let places = position.among(base.cells(&CLASSIC), digits).cells();
                let covers = across.houses().iter().map(|line| {
                    let cells = line.cells(&CLASSIC) & places;
                    (line, cells, position.digits_in(cells) & digits)
                });
                let count = count(position, base, digits, covers);
                if fits(position, &count) {
                    let step = count.step(position);
                    if !step.is_idle() {
                        steps.push(step);
                    }
                }
            }
        }
    }
    found.add_smallest(position, steps)
}

fn count(
    position: &Position,
    base: HouseSet,
    digits: DigitSet,
    covers: impl Iterator<Item = (House, CellSet, DigitSet)>,
) -> Count {
    let needs =
        digits.iter().flat_map(|digit| base.iter().map(move |line| Premise::Digit(digit, line)));
    let truths = needs.filter(|truth| position.option_count(*truth) > 0).collect();
    let mut count = Count { truths, ..Count::default() };
    for (line, cells, own) in covers {
        let removed_by_cells = position.among(cells, !digits).len();
        let removed_by_digits = position.among(line.cells(&CLASSIC) - cells, own).len();
        // The fewer links win, and of equally many, those that remove more.
        if (cells.len(), removed_by_digits) < (own.len(), removed_by_cells) {
            count.links.extend(cells.iter().map(Premise::Cell))
        } else {
            count.links.extend(own.iter().map(|digit| Premise::Digit(digit, line)))
        }
    }
    count
}
