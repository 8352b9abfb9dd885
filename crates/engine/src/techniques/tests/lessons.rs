//! Lessons show their own technique, and their words have no slips.

use super::*;

/// Whether simpler techniques settle all that the step does: those of the usual scan between them,
/// or one step of a slow search.
fn is_matched_by_simpler(position: &Position, step: &Step) -> bool {
    let solver = Solver::new(position);
    let own = technique_of(step).unwrap().difficulty;
    let simpler = Vec::from_iter(catalogue().iter().copied().filter(|it| it.difficulty < own));
    // Every chain of sets is a grouped chain too, if that search goes deep enough.
    let is_slow = |it: &&Technique| it.cost != Cost::Quick && it.family != Family::Chains;
    let slow = Vec::from_iter(simpler.iter().copied().filter(is_slow));
    let usual = Solver { techniques: simpler, ..solver.clone() };
    let mut by_usual = CandidateSet::EMPTY;
    let _ = usual.list_usual(position, Wanted::All, |listing| {
        listing.steps.iter().for_each(|other| by_usual |= other.settled(position));
    });
    let does_it = |settled| step.settled(position).is_subset(&settled);
    does_it(by_usual)
        || solver.only(&slow).scan(position).iter().any(|other| does_it(other.settled(position)))
}

#[test]
fn nothing_simpler_does_what_an_example_does() {
    let matched = examples().filter(|(technique, position, _)| {
        let shown = Solver::new(position).only(&[technique]).next_step(position).unwrap();
        is_matched_by_simpler(position, &shown)
    });
    assert_eq!(Vec::from_iter(matched.map(|(technique, ..)| technique.id)), [""; 0]);
}

/// What a line break in the source leaves behind when it is wrapped wrongly.
fn slip(text: &str) -> Option<&str> {
    let words: Vec<_> = text.split(' ').collect();
    let is_word = |word: &str| word.chars().all(char::is_alphabetic);
    let is_split = |word: &str| word.strip_suffix('-').is_some_and(is_word);
    let is_astray = |word: &str| word.is_empty() || word.starts_with([',', '.', ';', ':']);
    let doubled = words.windows(2).find(|pair| pair[0] == pair[1] && is_word(pair[0]));
    doubled.map(|pair| pair[0]).or(words.into_iter().find(|word| is_split(word) || is_astray(word)))
}

#[test]
fn no_lesson_or_explanation_has_a_split_or_doubled_word() {
    assert_eq!(
        ["two- place", "the the", "a  b", "two-place"].map(slip),
        [Some("two-"), Some("the"), Some(""), None]
    );
    for (technique, position, steps) in examples() {
        let beats = steps.iter().flat_map(|step| explain(&position, step, false).beats);
        let lesson = [technique.lesson.idea(), technique.lesson.spotting()];
        for text in beats.map(|beat| beat.text).chain(lesson) {
            assert_eq!(slip(text.as_str()), None, "{text}");
        }
    }
}

#[test]
fn a_summary_names_its_technique_once_and_in_its_own_notation() {
    for (technique, position, steps) in examples() {
        let told = explain(&position, &steps[0], false);
        let line = summary(&steps[0], &told).to_string();
        assert_eq!(line.matches(told.name.as_str()).count(), 1, "{line}");
        assert_eq!(line.contains("AR("), technique.name.starts_with("Avoidable"), "{line}");
        let is_open_rectangle = technique.name.contains(" rectangle")
            && steps[0].assumes_unique()
            && !line.contains("AR(");
        assert_eq!(line.contains("UR("), is_open_rectangle, "{line}");
    }
}

#[test]
fn the_library_has_every_name_that_a_step_goes_by() {
    for (technique, position, steps) in examples() {
        for name in steps.iter().map(|step| finest_name(&position, step).as_str().to_lowercase()) {
            let mut known = technique.other_names.iter().chain([&technique.name]);
            assert!(known.any(|known| known.to_lowercase().contains(&name)), "{name}");
        }
    }
}
