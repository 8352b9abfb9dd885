//! The search for subsets slowed down, with every combination and its verdict, for people to watch.

use super::families::subsets::listed_step;
pub use super::finding::locked_sets::View;
use super::finding::locked_sets::{locked_sets, union_of};
use crate::board::{CellSet, DigitSet, House, Position, combinations};
use crate::explain::words::{and, number, plural, removals};
use crate::explain::{Beat, Role, Scene, Text, text};
use crate::proof::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetVerdict {
    /// A member is a filled cell, or a digit that the house has already.
    Settled,
    /// A member has one option, so it is a single.
    Single,
    /// The union is larger than the combination.
    TooMany,
    /// The union is smaller than the combination, so the position has no solution.
    TooFew,
    /// A subset that removes nothing.
    Idle,
    /// A subset that removes something.
    Useful,
}

/// One combination that the scanner tries.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub verdict: SetVerdict,
    pub beat: Beat,
    /// For a useful pair, triple or quad, the step as its technique lists it.
    pub step: Option<Step>,
}

/// Every combination of `size` cells or digits of a house, in the scanner's order.
pub fn trials(position: &Position, house: House, size: usize, view: View) -> Vec<Trial> {
    let places = |digit| position.places_in(digit, house);
    match view {
        View::Naked => combinations(house.cells(), size)
            .map(|cells| {
                let members =
                    cells.iter().map(|cell| (Text::of(&cell), position.digits(cell).len()));
                let digits = union_of(cells, &|cell| position.digits(cell));
                judge(position, house, view, cells, digits, members.collect())
            })
            .collect(),
        View::Hidden => combinations(DigitSet::ALL, size)
            .map(|digits| {
                let members = digits.iter().map(|digit| (Text::of(&digit), places(digit).len()));
                judge(position, house, view, union_of(digits, &places), digits, members.collect())
            })
            .collect(),
    }
}

/// Every search for a subset that has a technique, simplest first.
fn searches() -> impl Iterator<Item = (House, usize, View)> {
    let kinds = (2..=4).flat_map(|size| [(size, View::Naked), (size, View::Hidden)]);
    kinds.flat_map(|(size, view)| House::all().map(move |house| (house, size, view)))
}

/// The house, size and view of the simplest subset that removes something. It allocates nothing.
pub fn first_finding(position: &Position) -> Option<(House, usize, View)> {
    searches().find(|&(house, size, view)| {
        let removes = |cells, digits| !view.removals(position, cells, digits).is_empty();
        match view {
            View::Naked => locked_sets(house.cells(), size, |cell| position.digits(cell))
                .any(|(cells, digits)| removes(cells, digits)),
            View::Hidden => {
                locked_sets(DigitSet::ALL, size, |digit| position.places_in(digit, house))
                    .any(|(digits, cells)| removes(cells, digits))
            }
        }
    })
}

/// `members` holds the name of each and how many options it has.
fn judge(
    position: &Position,
    house: House,
    view: View,
    cells: CellSet,
    digits: DigitSet,
    members: Vec<(Text, usize)>,
) -> Trial {
    let size = members.len();
    let names = and(members.iter().map(|(name, _)| name));
    let with_options =
        |count| members.iter().find(|&&(_, options)| options == count).map(|(name, _)| name);
    let option = match view {
        View::Naked => "candidate",
        View::Hidden => "place",
    };
    let union_size = match view {
        View::Naked => digits.len(),
        View::Hidden => cells.len(),
    };
    let tally = match view {
        View::Naked => text!(
            "Between them, {names} hold {digits}: {count} {candidates} for {size} cells",
            names,
            digits = and(digits),
            count = number(union_size),
            candidates = plural(union_size, "candidate", "candidates"),
            size = number(size)
        ),
        View::Hidden => text!(
            "Between them, {names} fit {cells}: {count} {places} for {size} digits",
            names,
            cells = and(cells),
            count = number(union_size),
            places = plural(union_size, "place", "places"),
            size = number(size)
        ),
    };
    let gone = view.removals(position, cells, digits);
    let mut step = None;
    let (verdict, text) = if let Some(name) = with_options(0) {
        (
            SetVerdict::Settled,
            text!(
                "{name} has no {option} left to choose from, so {names} are passed over.",
                name,
                option,
                names
            ),
        )
    } else if let Some(name) = with_options(1) {
        (
            SetVerdict::Single,
            text!(
                "{name} has only one {option}. That is a [single], so {names} are passed over.",
                name,
                option,
                names
            ),
        )
    } else if union_size > size {
        (SetVerdict::TooMany, text!("{tally}. That is too many to lock anything in.", tally))
    } else if union_size < size {
        (
            SetVerdict::TooFew,
            text!("{tally}. That is too few, so this position has no solution.", tally),
        )
    } else if gone.is_empty() {
        (
            SetVerdict::Idle,
            text!("{tally}. That is a [subset], but it has nothing to remove.", tally),
        )
    } else {
        let name = match listed_step(position, view, cells, digits) {
            Some((technique, listed)) => {
                step = Some(listed);
                let mut name = Text::default();
                name.push_technique(&technique.name.to_lowercase(), technique.forum_name);
                name
            }
            None => text!("[subset]"),
        };
        (
            SetVerdict::Useful,
            text!(
                "{tally}. That is a {name}, and it removes {removals}.",
                tally,
                name,
                removals = removals(gone)
            ),
        )
    };
    let mut scene = Scene::default();
    let role = if matches!(verdict, SetVerdict::Idle | SetVerdict::Useful) {
        Role::Pattern
    } else {
        Role::Cause
    };
    scene.shade_houses(house, Role::Pattern);
    scene.shade_cells(cells, role);
    scene.mark(position.among(cells, digits), role);
    if verdict == SetVerdict::Useful {
        scene.mark(gone, Role::Removed);
    }
    Trial { cells, digits, verdict, beat: Beat::new(text, scene), step }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::HouseKind;
    use crate::explain::{TechniqueNames, Wording};
    use crate::techniques::families::subsets;
    use crate::testing::{JAGGED, cells, confined, findings, position};

    #[test]
    fn all_84_triples_are_tried_and_the_jagged_one_qualifies() {
        let trials = trials(&position(JAGGED), HouseKind::Row.house(3), 3, View::Naked);
        assert_eq!(trials.len(), 84);
        assert_eq!(
            (trials[0].cells, trials[0].verdict),
            (cells("r4c1 r4c2 r4c3"), SetVerdict::Settled)
        );
        let useful = trials.iter().filter(|trial| trial.verdict == SetVerdict::Useful);
        assert_eq!(useful.map(|trial| trial.cells).collect::<Vec<_>>(), [cells("r4c4 r4c5 r4c6")]);
    }

    #[test]
    fn the_watched_search_agrees_with_the_fast_one() {
        let position = position(JAGGED);
        for (house, size) in House::all().flat_map(|house| (2..=4).map(move |size| (house, size))) {
            let watched = |view| -> Vec<_> {
                let all = trials(&position, house, size, view).into_iter();
                let subsets = all
                    .filter(|trial| matches!(trial.verdict, SetVerdict::Idle | SetVerdict::Useful));
                subsets.map(|trial| (trial.cells, trial.digits)).collect()
            };
            let naked = locked_sets(house.cells(), size, |cell| position.digits(cell));
            let hidden = locked_sets(DigitSet::ALL, size, |digit| position.places_in(digit, house));
            assert_eq!(watched(View::Naked), naked.collect::<Vec<_>>());
            assert_eq!(
                watched(View::Hidden),
                hidden.map(|(digits, cells)| (cells, digits)).collect::<Vec<_>>()
            );
        }
    }

    #[test]
    fn a_useful_trial_names_its_technique() {
        let trials = trials(&position(JAGGED), HouseKind::Row.house(3), 3, View::Naked);
        let sentence = &trials.iter().find(|trial| trial.step.is_some()).unwrap().beat.text;
        assert_eq!(
            sentence.as_str(),
            "Between them, r4c4, r4c5 and r4c6 hold 1, 4 and 7: three candidates for three cells. \
             That is a jagged triple, and it removes 4 and 7 from r4c2 and r4c3, and 4 from r5c4."
        );
        let forum = Wording { techniques: TechniqueNames::Forum, ..Wording::default() };
        assert!(forum.render(sentence).contains("That is a naked triple, and"));
    }

    #[test]
    fn useful_trials_hold_exactly_the_steps_that_the_catalogue_lists() {
        for technique in subsets::TECHNIQUES {
            let position = position(technique.example);
            let listed: Vec<_> =
                subsets::TECHNIQUES.iter().flat_map(|each| findings(each.id, &position)).collect();
            let mut watched = Vec::new();
            for (house, size, view) in searches() {
                for trial in trials(&position, house, size, view) {
                    assert_eq!(trial.step.is_some(), trial.verdict == SetVerdict::Useful);
                    watched.extend(trial.step);
                }
            }
            assert!(watched.iter().any(|step| step.technique() == technique.id));
            assert!(watched.iter().all(|step| listed.contains(step)), "{technique:?}");
            assert!(listed.iter().all(|step| watched.contains(step)), "{technique:?}");
        }
    }

    #[test]
    fn the_first_finding_is_the_simplest_subset_that_removes_something() {
        let triple = "r1c1 12, r1c4 23, r1c7 13";
        let pair = "8c5 r4c5 r9c5, 9c5 r4c5 r9c5";
        let row = HouseKind::Row.house(0);
        let column = HouseKind::Column.house(4);
        assert_eq!(first_finding(&confined(triple)), Some((row, 3, View::Naked)));
        let both = confined(&format!("{triple}, {pair}"));
        assert_eq!(first_finding(&both), Some((column, 2, View::Hidden)));
        let idle = position(&format!("123456...456789123789123456{}", ".".repeat(54)));
        assert!(trials(&idle, row, 3, View::Naked).iter().any(|it| it.verdict == SetVerdict::Idle));
        assert_eq!(first_finding(&idle), None);
    }
}
