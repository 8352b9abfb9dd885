//! The tables of each rule against its definition in rows and columns.

use super::*;
use crate::board::{Cage, Digit, Position};
use crate::testing::cells;

fn rules_of(setup: Setup) -> Rules {
    Rules::new(setup).unwrap()
}

fn nine(rules: impl IntoIterator<Item = Rule>) -> Setup {
    Setup::plain(Size::Nine).with_rules(rules)
}

fn cage(sum: u32, names: &str) -> Rule {
    Cage { cells: cells(names), sum: Some(sum) }.into()
}

/// Two cells, each as its row and column.
type Pair = [(i32, i32); 2];

fn assert_sight(setup: Setup, is_further: impl Fn(Pair) -> bool) {
    let side = setup.size.side() as i32;
    let (high, wide) = [(2, 2), (2, 3), (3, 3)][(side as usize - 3) / 3];
    let rules = rules_of(setup);
    let place = |cell: Cell| (cell.index() as i32 / 9, cell.index() as i32 % 9);
    for (one, other) in Cell::all().flat_map(|one| Cell::all().map(move |other| (one, other))) {
        let pair @ [a, b] = [one, other].map(place);
        let is_on_board = a.0.max(a.1).max(b.0).max(b.1) < side;
        let in_house =
            a.0 == b.0 || a.1 == b.1 || (a.0 / high, a.1 / wide) == (b.0 / high, b.1 / wide);
        let expected = is_on_board && a != b && (in_house || is_further(pair));
        assert_eq!(one.sees(other, &rules), expected, "{one} {other} {rules:?}");
        assert_eq!(
            one != other && rules.sight_between(one, other).is_some(),
            expected,
            "{one} {other}"
        );
    }
}

#[test]
fn each_rule_gives_the_sight_that_it_states() {
    for size in Size::ALL {
        assert_sight(Setup::plain(size), |_| false);
    }
    let apart = |[a, b]: Pair| ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    assert_sight(nine([Rule::AntiKnight]), |pair| matches!(apart(pair), (1, 2) | (2, 1)));
    assert_sight(Setup::plain(Size::Six).with_rules([Rule::AntiKing]), |pair| {
        apart(pair) == (1, 1)
    });
    assert_sight(nine(Rule::diagonals()), |pair| {
        pair.iter().all(|it| it.0 == it.1) || pair.iter().all(|it| it.0 + it.1 == 8)
    });
    assert_sight(nine(Rule::disjoint_groups(Size::Nine)), |[a, b]| {
        (a.0 % 3, a.1 % 3) == (b.0 % 3, b.1 % 3)
    });
    assert_sight(nine(Rule::windows()), |[a, b]| {
        [a.0, a.1, b.0, b.1].iter().all(|it| it % 4 != 0)
            && (a.0 / 4, a.1 / 4) == (b.0 / 4, b.1 / 4)
    });
    assert_sight(nine([cage(9, "r3c3 r4c4")]), |pair| {
        pair.contains(&(2, 2)) && pair.contains(&(3, 3))
    });
}

#[test]
fn regions_are_numbered_by_their_first_cells_whatever_their_labels() {
    let jigsaw = |labels: &str| rules_of(Setup::plain(Size::Four).with_regions(labels.as_bytes()));
    let rules = jigsaw("zzzbzabbaaqbaqqq");
    assert_eq!(rules, jigsaw("1112132233423444"));
    assert_eq!(HouseKind::Box.house(1).cells(&rules), cells("r1c4 r2c3 r2c4 r3c4"));
    assert_eq!(rules.setup().regions_line().unwrap(), "1112132233423444");
    assert!(rules.is_jigsaw() && !jigsaw("bbaabbaaddccddcc").is_jigsaw());
}

#[test]
fn the_classic_rules_are_one_value_however_they_are_reached() {
    assert_eq!(Position::of_setup(nine([])).unwrap(), Position::EMPTY);
    assert_eq!(
        (CLASSIC.premises().count(), rules_of(Setup::plain(Size::Six)).premises().count()),
        (324, 144)
    );
    assert_eq!(rules_of(nine(Rule::diagonals())).premises().count(), 324 + 18);
}

#[test]
fn a_small_board_has_only_its_own_cells_and_digits() {
    let board = Position::of_setup(Setup::plain(Size::Four)).unwrap();
    let givens = ["1r1c1", "7r1c2", "2r5c5"].map(crate::testing::candidate);
    let puzzle = board.with_givens(givens);
    assert_eq!(puzzle.to_string(), "1...............");
    assert_eq!((puzzle.open().len(), puzzle.placed().len()), (15, 0));
    assert_eq!(puzzle.candidates().len(), 15 * 4 - 7);
    assert!(!puzzle.has(Cell::at(3, 3).with(Digit::from_index(4))));
}

#[test]
fn each_fault_is_named_with_its_place() {
    let fault = |setup: Setup| Rules::new(setup).unwrap_err().to_string();
    assert_eq!(
        fault(nine([cage(18, "r2c1 r2c2")])),
        "the cage at r2c1 cannot add to 18: its 2 cells make from 3 to 17"
    );
    assert_eq!(
        fault(Setup::plain(Size::Four).with_rules([cage(3, "r1c4 r1c5")])),
        "a rule names r1c5, which is not on a 4x4 board"
    );
    assert_eq!(
        fault(Setup::plain(Size::Four).with_regions(b"1112112233443344")),
        "the box at r1c1 has 5 cells, and needs 4"
    );
    let rows = HouseKind::Row.houses().iter().map(|row| row.cells(&CLASSIC));
    let first = |cells: CellSet| CellSet::from_iter(cells.first());
    let split = rows.flat_map(|row| [(first(row), 1), (row - first(row), 43)]);
    let cages = split.map(|(cells, sum)| Cage { cells, sum: Some(sum) }.into());
    assert_eq!(
        fault(nine(cages)),
        "the cages cover the board and add to 396, but its digits add to 405"
    );
    assert!(fault(nine(vec![Rule::AntiKing; MAX_RULES + 1])).contains("at most 250"));
    assert!(fault(nine([Rule::ExtraRegion(CellSet::ALL)])).contains("has 81 cells"));
}

#[test]
fn a_rule_reads_back_from_its_words() {
    let no_sum = Cage { cells: cells("r1c1 r1c2"), sum: None }.into();
    for rule in [cage(7, "r9c9"), no_sum, Rule::AntiKing, Rule::AntiKnight]
        .into_iter()
        .chain(Rule::diagonals())
        .chain(Rule::windows())
    {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    assert!(
        ["cage x r1c1", "diagonal", "snake r1c1", "anti-king 2"]
            .iter()
            .all(|it| it.parse::<Rule>().is_err())
    );
}
