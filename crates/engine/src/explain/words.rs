//! The phrases that sentences are made of, so that every technique says things the same way.

use super::text::{Value, house_number};
use super::{Phrase, Text, text};
use crate::board::{
    CLASSIC, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
    Rules, Sight,
};
use crate::proof::Step;

/// Room for most lists, which spares them from growing piece by piece.
const ROOM: usize = 48;

fn list(items: impl IntoIterator<Item = impl Phrase>, joint: &str, last_joint: &str) -> Text {
    let mut text = Text::with_capacity(ROOM, 0);
    let mut items = items.into_iter().peekable();
    if let Some(first) = items.next() {
        text.push(first);
    }
    while let Some(item) = items.next() {
        text.push(if items.peek().is_some() { joint } else { last_joint });
        text.push(item);
    }
    text
}

/// `r4c4, r4c5 and r4c6`.
pub fn and(items: impl IntoIterator<Item = impl Phrase>) -> Text {
    list(items, ", ", " and ")
}

/// `1, 4 or 7`.
pub fn or(items: impl IntoIterator<Item = impl Phrase>) -> Text {
    list(items, ", ", " or ")
}

/// The items with `joint` between them.
pub fn joined(items: impl IntoIterator<Item = impl Phrase>, joint: &str) -> Text {
    list(items, joint, joint)
}

/// A house named by its number alone, in a list that has said what kind it is.
struct Numbered(House);

impl Phrase for Numbered {
    fn append_to(&self, text: &mut Text) {
        text.push_value(Value::House(self.0), |words| words.push(house_number(self.0)));
    }
}

/// `rows 2 and 4`, or `row 4 and box 5`.
pub fn houses(houses: HouseSet) -> Text {
    match HouseKind::MAIN.into_iter().find(|kind| houses.is_subset(kind.houses())) {
        Some(kind) if houses.has_several() => {
            text!(
                "{noun} {houses}",
                noun = kind.plural(),
                houses = and(houses.iter().map(Numbered))
            )
        }
        _ => and(houses),
    }
}

/// `r24b5`: houses as forums write them.
pub fn codes(houses: HouseSet) -> Text {
    let mut text = Text::default();
    let mut kind = None;
    for house in houses {
        text.push_value(Value::Code(house), |words| {
            // Extra regions may have numbers of two digits, so each keeps its letter.
            if kind.replace(house.kind()) != Some(house.kind())
                || house.kind() == HouseKind::ExtraRegion
            {
                words.push_str(&house.kind().word()[..1]);
            }
            words.push_str(&house.code()[1..]);
        });
    }
    text
}

fn lines(cells: CellSet, line: fn(Cell) -> House) -> HouseSet {
    cells.iter().map(line).collect()
}

/// The cells by row or by column, whichever makes fewer groups.
pub(super) fn packing(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let rows = lines(cells, Cell::row);
    let columns = lines(cells, Cell::column);
    let fewer = if rows.len() <= columns.len() { rows } else { columns };
    fewer.iter().map(move |line| cells & line.cells(&CLASSIC))
}

/// `r4c456,r5c4`: cells as forums write them.
pub fn packed(cells: CellSet) -> Text {
    let mut text = Text::with_capacity(ROOM, 0);
    text.push_value(Value::Packed { cells, may_spell_out: true }, |words| {
        for group in packing(cells) {
            words.push_str(if words.is_empty() { "r" } else { ",r" });
            words.extend(lines(group, Cell::row).iter().map(house_number));
            words.push('c');
            words.extend(lines(group, Cell::column).iter().map(house_number));
        }
    });
    text
}

/// `1,4,7`, for a headline. A reader can have it spelled out.
pub fn digit_list(digits: DigitSet) -> Text {
    joined(digits, ",").standing_for(Value::Digits(digits))
}

/// `147`, for a headline. A reader can have it spelled out.
pub fn digit_run(digits: DigitSet) -> Text {
    joined(digits, "").standing_for(Value::Digits(digits))
}

/// The verb for this many cells, as a glossary term.
pub fn sees(count: usize) -> Text {
    if count == 1 { text!("[sees]") } else { text!("[see]") }
}

/// A small number as a word.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| word.to_string())
}

/// `one` for a count of 1, `many` otherwise.
pub fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// `1 move`, `12 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count, "", "s"))
}

/// With a capital first letter, unless it begins with a name such as `r4c4`.
pub fn capital(phrase: impl Phrase) -> Text {
    Text::of(&phrase).capitalised()
}

/// The letter of a set or colour: A for 0.
pub fn letter(number: u8) -> char {
    char::from(b'A' + number % 26)
}

/// Candidates gathered into as few "these digits in these cells" as is easy.
fn gathered(candidates: CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let mut by_cell: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in candidates.cells() {
        let own = candidates.at(cell);
        match by_cell.iter_mut().find(|(digits, _)| *digits == own) {
            Some((_, cells)) => cells.insert(cell),
            None => by_cell.push((own, cell.into())),
        }
    }
    if by_cell.len() <= candidates.digits().len() {
        return by_cell;
    }
    candidates.digits().iter().map(|digit| (digit.into(), candidates[digit])).collect()
}

/// `4 and 7 from r4c2 and r4c3, and 4 from r5c4`.
pub fn removals(candidates: CandidateSet) -> Text {
    let groups = gathered(candidates);
    let last_joint = if groups.len() > 2 { "; and " } else { ", and " };
    let phrase =
        |(digits, cells)| text!("{digits} from {cells}", digits = and(digits), cells = and(cells));
    list(groups.into_iter().map(phrase), "; ", last_joint)
}

/// `4 or 7 in r4c2, or 4 in r5c4`.
pub fn placements(candidates: CandidateSet) -> Text {
    let phrase =
        |(digits, cells)| text!("{digits} in {cells}", digits = or(digits), cells = or(cells));
    joined(gathered(candidates).into_iter().map(phrase), ", or ")
}

/// What a step places and removes, after these forms of the two verbs.
fn changes(step: &Step, place: &str, remove: &str, idle: &str) -> Text {
    let placed = || {
        and(step
            .place
            .iter()
            .map(|at| text!("{digit} in {cell}", digit = at.digit, cell = at.cell)))
    };
    let removed = || removals(step.removed());
    match (step.place.is_empty(), step.remove.is_empty()) {
        (true, true) => idle.into(),
        (true, false) => text!("{remove} {removed}", remove, removed = removed()),
        (false, true) => text!("{place} {placed}", place, placed = placed()),
        (false, false) => text!(
            "{place} {placed}, and {remove} {removed}",
            place,
            placed = placed(),
            remove,
            removed = removed()
        ),
    }
}

/// What to do about a step, to end a sentence: `remove 4 from r5c4`, or `place 7 in r4c4`.
pub fn action(step: &Step) -> Text {
    changes(step, "place", "remove", "there is nothing to remove")
}

/// What a step does, to follow its name: `removes 4 from r5c4`, or `places 7 in r4c4`.
pub fn outcome(step: &Step) -> Text {
    changes(step, "places", "removes", "removes nothing")
}

fn equations(step: &Step, is_not: &str) -> Text {
    let placed =
        step.place.iter().map(|at| text!("{cell}={digit}", cell = at.cell, digit = at.digit));
    let removed =
        |(digits, cells)| text!("{cells}{is_not}{digits}", cells = packed(cells), is_not, digits);
    joined(placed.chain(gathered(step.removed()).into_iter().map(removed)), ", ")
}

/// A step's result in Eureka notation: `r4c4=7`, or `r4c23<>47, r5c4<>4`.
pub fn result(step: &Step) -> Text {
    equations(step, "<>")
}

/// The same for the screen: `r4c23≠47`.
pub fn brief(step: &Step) -> Text {
    equations(step, "≠")
}

/// `the 7 in r4c4`.
pub fn the(candidate: Candidate) -> Text {
    text!("the {digit} in {cell}", digit = candidate.digit, cell = candidate.cell)
}

/// The house that two cells share, a line before a box.
pub fn shared_house(a: Cell, b: Cell, rules: &Rules) -> Option<House> {
    CellSet::of(a).with(b).shared_houses(rules).first()
}

/// Why two candidates cannot both be true, to follow "because".
pub fn clash_reason(a: Candidate, b: Candidate, rules: &Rules) -> Text {
    let cells = CellSet::of(a.cell).with(b.cell);
    let reason = cells.has_several().then(|| sight_reason(cells, a.digit, rules));
    reason.flatten().unwrap_or_else(|| "a cell holds only one digit".into())
}

/// Why at most one of these cells can be the digit, if one rule says so.
pub fn sight_reason(cells: CellSet, digit: Digit, rules: &Rules) -> Option<Text> {
    let has_room =
        |place: &dyn Phrase| text!("{place} has room for only one {digit}", place, digit);
    Some(match rules.sight_among(cells)? {
        Sight::House(house) => has_room(&house),
        Sight::Clue(clue) => has_room(clue),
        Sight::Region(_) => has_room(&"their shaded region"),
        Sight::Knight => text!("{cells} are a knight's move apart", cells = and(cells)),
        Sight::King => text!("{cells} touch", cells = and(cells)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{candidate, candidates, cells};

    #[test]
    fn lists_read_as_english() {
        assert_eq!(and(cells("r4c4")).as_str(), "r4c4");
        assert_eq!(or(cells("r4c4 r4c5 r4c6")).as_str(), "r4c4, r4c5 or r4c6");
        assert_eq!(houses(cells("r4c4 r4c5").shared_houses(&CLASSIC)).as_str(), "row 4 and box 5");
        assert_eq!(
            houses(cells("r2c1 r4c1").iter().map(Cell::row).collect()).as_str(),
            "rows 2 and 4"
        );
        assert_eq!(
            removals(candidates("4r4c2 7r4c2 4r4c3 7r4c3 4r5c4")).as_str(),
            "4 and 7 from r4c2 and r4c3, and 4 from r5c4"
        );
    }

    #[test]
    fn cells_pack_along_their_longer_side() {
        assert_eq!(packed(cells("r4c4 r4c5 r4c6 r5c4")).as_str(), "r4c456,r5c4");
        assert_eq!(packed(cells("r1c2 r5c2 r7c2")).as_str(), "r157c2");
    }

    #[test]
    fn a_step_is_worded_as_an_order_an_outcome_and_an_equation() {
        let told =
            |step: Step| [action, outcome, result, brief].map(|word| word(&step).to_string());
        assert_eq!(
            told(Step::removing(candidates("5r8c4 5r9c4"), [])),
            ["remove 5 from r8c4 and r9c4", "removes 5 from r8c4 and r9c4", "r89c4<>5", "r89c4≠5"]
        );
        assert_eq!(
            told(Step::placing(candidate("7r4c4"), [])),
            ["place 7 in r4c4", "places 7 in r4c4", "r4c4=7", "r4c4=7"]
        );
        assert_eq!(
            told(Step::default()),
            ["there is nothing to remove", "removes nothing", "", ""]
        );
    }

    #[test]
    fn a_capital_spares_the_name_of_a_cell() {
        let cell = Cell::at(3, 3);
        assert_eq!(capital(cell.column()).as_str(), "Column 4");
        assert_eq!(capital(text!("{cell} is 7", cell)).as_str(), "r4c4 is 7");
        assert_eq!(capital("état").as_str(), "état");
    }
}
