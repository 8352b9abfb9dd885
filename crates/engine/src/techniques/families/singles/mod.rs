//! Singles: a cell with one digit left, or a digit with one cell left.
//!
//! A step's one premise is that cell, or that digit in its house. It has no parts.

mod wording;

use crate::board::{Candidate, CandidateSet, Cell, CellSet, House, HouseKind, Position, Premise};
use crate::explain::ExplanationBuilder;
use crate::proof::Step;
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::spotting::{LastCandidate, LastGap, LastPlace};
use crate::techniques::{
    Changed, Cost, Difficulty, Family, Findings, Flow, Lesson, Needs, Search, Technique,
};
use wording::{tell_hidden_single, tell_lone_single, tell_lone_square};

pub const LONE_SQUARE: Technique = Technique {
    id: "lone-square",
    name: "Lone square",
    forum_name: Some("Full house"),
    other_names: &["Full house", "Last digit"],
    family: Family::Singles,
    needs: Needs::Nothing,
    difficulty: Difficulty(10),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Every row, column and box holds each digit once. When eight of its cells are \
               filled, the ninth takes the one digit that is missing.",
        spotting: "Look for a [house] with a single gap, and count from 1 to 9 to see what it \
                   lacks.",
    },
    example: ":0000:x:5...1..76......9.+8..6.....5.+6..41.+9773....8+4+1+194.785+6+36......84..1.....9.5....3..:::",
    find: find_lone_squares,
    read: Single::read_lone_square,
    figure: Some(&LastGap),
};

pub const HIDDEN_SINGLE: Technique = Technique {
    id: "hidden-single",
    name: "Hidden single",
    forum_name: None,
    other_names: &["Last place", "Pinned digit", "Cross-hatching"],
    family: Family::Singles,
    needs: Needs::Nothing,
    difficulty: Difficulty(12),
    surcharge: |step| match step.premises[..] {
        [Premise::Digit(_, house)] if house.kind() != HouseKind::Box => 3,
        _ => 0,
    },
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Every [house] needs each digit somewhere. If all of its cells but one are \
               closed to a digit, the digit goes in that one, whatever else the cell could \
               hold.",
        spotting: "Pick a digit that is already on the board several times. Run your eye along \
                   its rows and columns into a box that lacks it, and see how many cells are left.",
    },
    example: ":0000:x:5...1..76......9....6.....5....41..773....8...94.785..6......84..1.....9.5....3..:::",
    find: find_hidden_singles,
    read: Single::read_hidden,
    figure: Some(&LastPlace),
};

pub const LONE_SINGLE: Technique = Technique {
    id: "lone-single",
    name: "Lone single",
    forum_name: Some("Naked single"),
    other_names: &["Naked single", "Sole candidate"],
    family: Family::Singles,
    needs: Needs::Nothing,
    difficulty: Difficulty(23),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Every cell needs a digit. If eight digits are ruled out for a cell, it holds \
               the ninth. Unlike a [lone square], it need not be the last gap of any [house].",
        spotting: "With [candidates] shown, look for a cell that has only one. Without them, \
                   try cells where a well-filled row, column and box meet.",
    },
    example: ":0000:x:5...1.+476.+1....9.+8..6...+1.5+8+6+5+341+2+9773+2...8+4+1+194+2785+6+36..+1..+784..1...+6+59.5....3+1+2:::",
    find: find_lone_singles,
    read: Single::read_lone,
    figure: Some(&LastCandidate),
};

pub const TECHNIQUES: &[Technique] = &[LONE_SQUARE, HIDDEN_SINGLE, LONE_SINGLE];

fn only_candidate(position: &Position, cell: Cell) -> Option<Candidate> {
    position.digits(cell).single().map(|digit| cell.with(digit))
}

/// A house in which this is the last open cell.
fn house_completed_by(position: &Position, cell: Cell) -> Option<House> {
    cell.houses(position.rules())
        .into_iter()
        .find(|house| house.cells(position.rules()) & position.open() == cell.into())
}

fn find_lone_squares(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let last: CellSet = position
        .rules()
        .houses()
        .iter()
        .filter_map(|house| (house.cells(position.rules()) & position.open()).single())
        .collect();
    place_lone_candidates(search, last, found)
}

fn find_lone_singles(search: &Search, found: &mut Findings) -> Flow {
    place_lone_candidates(search, search.position.open() - search.position.with_at_least(2), found)
}

fn place_lone_candidates(search: &Search, cells: CellSet, found: &mut Findings) -> Flow {
    search.spend(81)?;
    let mut singles = cells.iter().filter_map(|cell| only_candidate(search.position, cell));
    singles.try_for_each(|single| found.add(Step::placing(single, [Premise::Cell(single.cell)])))
}

fn find_hidden_singles(search: &Search, found: &mut Findings) -> Flow {
    search.spend(Premise::COUNT)?;
    let mut listed = CandidateSet::EMPTY;
    let Changed { cells, digits } = search.changed;
    for house in search
        .position
        .rules()
        .boxes_first()
        .filter(|house| house.cells(search.position.rules()).intersects(cells))
    {
        for digit in digits & search.position.digits_with_one_place(house) {
            let Some(cell) = search.position.places_in(digit, house).single() else { continue };
            if !listed.contains(cell.with(digit)) {
                listed.insert(cell.with(digit));
                found.add(Step::placing(cell.with(digit), [Premise::Digit(digit, house)]))?;
            }
        }
    }
    Flow::Continue(())
}

/// The simplest single that places this candidate, if any does.
pub fn single_for(position: &Position, placed: Candidate) -> Option<Step> {
    if !position.has(placed) {
        return None;
    }
    let Candidate { cell, digit } = placed;
    let is_lone = only_candidate(position, cell).is_some();
    let hiding = cell
        .houses(position.rules())
        .into_iter()
        .find(|&house| !position.places_in(digit, house).has_several());
    let (technique, premise) = match hiding {
        _ if is_lone && house_completed_by(position, cell).is_some() => {
            (&LONE_SQUARE, Premise::Cell(cell))
        }
        Some(house) => (&HIDDEN_SINGLE, Premise::Digit(digit, house)),
        None if is_lone => (&LONE_SINGLE, Premise::Cell(cell)),
        None => return None,
    };
    Some(technique.name_step(Step::placing(placed, [premise])))
}

/// A candidate that is the last option of its cell or of a house.
#[derive(Clone, Copy)]
enum Single {
    /// It completes this house.
    LoneSquare(Candidate, House),
    Lone(Candidate),
    /// Its digit has no other place in this house.
    Hidden(Candidate, House),
}

impl Single {
    fn cited_cell(position: &Position, step: &Step) -> Option<Candidate> {
        let &[Premise::Cell(cell)] = &step.premises[..] else { return None };
        only_candidate(position, cell)
    }

    fn read_lone_square(position: &Position, step: &Step) -> Recognised {
        let placed = Self::cited_cell(position, step)?;
        Some(Box::new(Self::LoneSquare(placed, house_completed_by(position, placed.cell)?)))
    }

    fn read_lone(position: &Position, step: &Step) -> Recognised {
        Some(Box::new(Self::Lone(Self::cited_cell(position, step)?)))
    }

    fn read_hidden(position: &Position, step: &Step) -> Recognised {
        let &[Premise::Digit(digit, house)] = &step.premises[..] else { return None };
        let cell = position.places_in(digit, house).single()?;
        Some(Box::new(Self::Hidden(cell.with(digit), house)))
    }
}

impl Pattern for Single {
    fn full_step(&self, _: &Position) -> Step {
        match *self {
            Self::LoneSquare(at, _) | Self::Lone(at) => Step::placing(at, [Premise::Cell(at.cell)]),
            Self::Hidden(at, house) => Step::placing(at, [Premise::Digit(at.digit, house)]),
        }
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        match *self {
            Self::LoneSquare(at, house) => tell_lone_square(position, step, at, house, out),
            Self::Lone(at) => tell_lone_single(position, step, at, out),
            Self::Hidden(at, house) => tell_hidden_single(position, step, at, house, out),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{EASY, beats, findings, position, results};

    #[test]
    fn a_hidden_single_names_the_digits_that_block_the_other_cells() {
        let position = position(EASY);
        let steps = findings("hidden-single", &position);
        let step = steps.iter().find(|step| step.place[0].to_string() == "8r1c8").unwrap();
        assert_eq!(
            beats(&position, step),
            [
                "Row 1 still needs its 8. Where can it go?",
                "Not in r1c1, r1c2 or r1c3: box 1 already has the 8 in r2c2.",
                "Not in r1c6: column 6 already has the 8 in r9c6.",
                "r1c8 is the only place left in row 1, so r1c8 is 8.",
            ]
        );
    }

    #[test]
    fn singles_stay_silent_with_two_ways_left() {
        let two_gaps = position(&format!("1234567..{}", ".".repeat(72)));
        for id in ["lone-square", "lone-single", "hidden-single"] {
            assert_eq!(results(id, &two_gaps), [""; 0]);
        }
    }

    #[test]
    fn a_last_cell_is_listed_once_under_each_single() {
        let one_gap = position(&format!("12345678.{}", ".".repeat(72)));
        for id in ["lone-square", "lone-single", "hidden-single"] {
            assert_eq!(results(id, &one_gap), ["r1c9=9"]);
        }
    }
}
