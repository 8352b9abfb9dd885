use super::*;
use crate::board::{CLASSIC, House, HouseKind, Position};
use crate::explain::{TechniqueNames, Wording};
use crate::techniques::families::subsets;
use crate::testing::{JAGGED, candidate, confined, findings, position};

const ROW_4: House = HouseKind::Row.house(3);

fn triples_from_row_4() -> Sweep {
    Sweep::new(&position(JAGGED), Sought::NAKED_TRIPLES, ROW_4)
}

#[test]
fn the_count_is_that_of_the_sets_which_are_tried() {
    let sweep = triples_from_row_4();
    assert_eq!(sweep.progress_in(ROW_4), HouseProgress { sets: 10, tried: 1, has_find: false });
    assert_eq!(
        sweep.count_reason(ROW_4).as_str().replace('\u{a0}', " "),
        "5 empty cells give 5 × 4 × 3 = 60 picks. Each set is counted 6 times, once in each \
         order, so there are 10 sets. A whole house would have 84."
    );
    let empty = Sweep::suggested(&Position::EMPTY);
    assert!(empty.count_reason(ROW_4).as_str().ends_with("so there are 84 sets."));
}

#[test]
fn a_useful_trial_names_its_technique() {
    let sweep = triples_from_row_4();
    let useful = sweep.trials_in(ROW_4).iter().find(|trial| trial.step.is_some()).unwrap();
    let sentence = sweep.verdict(useful);
    assert_eq!(
        sentence.as_str(),
        "Between them, r4c4, r4c5 and r4c6 hold 1, 4 and 7: three digits for three cells. \
         That is a jagged triple, and it removes 4 and 7 from r4c2 and r4c3, and 4 from r5c4."
    );
    let forum = Wording { techniques: TechniqueNames::Forum, ..Wording::default() };
    assert!(forum.render(&sentence).contains("That is a naked triple with gaps, and"));
}

#[test]
fn a_sweep_goes_round_every_house_and_counts_a_subset_in_two_houses_once() {
    let mut sweep = triples_from_row_4();
    assert!(sweep.finds().is_empty());
    sweep.go_to_house(HouseKind::Row.house(0));
    assert!(sweep.progress_in(HouseKind::Box.house(4)).has_find && !sweep.is_over());
    sweep.finish();
    assert!(
        CLASSIC.houses().iter().map(|house| sweep.progress_in(house)).all(|it| it.tried == it.sets)
    );
    let titles = sweep.finds().into_iter().map(|find| find.title().to_string());
    let in_row_4 = Vec::from_iter(titles.filter(|title| title.contains("1, 4 and 7")));
    assert_eq!(in_row_4, ["Jagged triple: 1, 4 and 7 in row 4 and box 5"]);
}

#[test]
fn the_finds_are_exactly_the_steps_that_the_catalogue_lists() {
    for technique in subsets::TECHNIQUES {
        let position = position(technique.example);
        let listed: Vec<_> =
            subsets::TECHNIQUES.iter().flat_map(|each| findings(each.id, &position)).collect();
        let mut found = Vec::new();
        for sought in Sought::ALL {
            let mut sweep = Sweep::from_the_top(&position, sought);
            sweep.finish();
            for Find { step, houses, .. } in sweep.finds() {
                assert_eq!(
                    Sought::behind(step, &CLASSIC),
                    houses.first().map(|house| (sought, house))
                );
                found.push(step.clone());
            }
        }
        assert!(found.iter().any(|step| step.technique() == technique.id));
        assert!(found.iter().all(|step| listed.contains(step)), "{technique:?}");
        assert_eq!(found.len(), listed.len(), "{technique:?}");
    }
}

#[test]
fn the_suggested_sweep_is_for_triples_unless_only_another_size_finds_something() {
    let suggested = |limits| Sweep::suggested(&confined(limits)).sought().name();
    assert_eq!(suggested("8c5 r4c5 r9c5, 9c5 r4c5 r9c5"), "Hidden pairs");
    assert_eq!(
        suggested("r1c1 12, r1c4 23, r1c7 13, 8c5 r4c5 r9c5, 9c5 r4c5 r9c5"),
        "Naked and jagged triples"
    );
}

#[test]
fn a_cell_with_no_candidate_is_said_to_leave_no_solution() {
    let mut stuck = confined("r1c1 1");
    stuck.remove(candidate("1r1c1"));
    let sweep = Sweep::from_the_top(&stuck, Sought::NAKED_TRIPLES);
    assert_eq!(
        sweep.verdict(sweep.current().unwrap()).as_str(),
        "r1c1 has no candidate left, so this position has no solution."
    );
}
