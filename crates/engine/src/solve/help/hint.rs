//! The hint that works from what the player has: their digits and their notes.

use crate::board::{
    Candidate, CandidateSet, CellSet, DigitSet, HouseSet, Notes, Position, Premise,
};
use crate::proof::Step;
use crate::search::{first_solutions, solution};
use crate::solve::Diagnosis;
use crate::solve::{Checked, Goal, Routines, Solver, Unlock, check_work};
use crate::techniques::{Cost, Family, Technique, difficulty, starting_cells, technique_of};

/// What the player most needs to hear. The first that applies is given.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one at a time")]
pub enum Advice {
    Solved,
    Mistaken(Checked),
    /// The true candidate of each cell whose notes wrongly leave it out.
    MissingNotes(CandidateSet),
    /// Notes that a filled cell rules out.
    StaleNotes(CandidateSet),
    Step {
        /// Without the candidates that the player's notes have ruled out.
        position: Position,
        step: Step,
        look_at: HouseSet,
    },
    /// None of the techniques applies.
    Stuck,
}

impl Solver {
    /// The hint for a position that was reached from `start`.
    pub fn advise(&self, start: &Position, position: &Position, notes: &Notes) -> Advice {
        if position.is_solved() {
            return Advice::Solved;
        }
        match check_work(start, position) {
            Checked::Sound | Checked::Unjudgeable(Diagnosis::LacksRule) => {}
            fault => return Advice::Mistaken(fault),
        }
        let notes = notes.among(CandidateSet::of(position.open(), DigitSet::ALL));
        let missing = missing_notes(position, &notes);
        if !missing.is_empty() {
            return Advice::MissingNotes(missing);
        }
        let stale = notes.all() - position.allowed();
        if !stale.is_empty() {
            return Advice::StaleNotes(stale);
        }
        let narrowed = narrowed(position, &notes);
        let mut singles = self.clone();
        singles.techniques.retain(|technique| technique.family == Family::Singles);
        match singles.next_step(position).or_else(|| self.most_useful_step(&narrowed)) {
            Some(step) => {
                Advice::Step { look_at: whereabouts(&narrowed, &step), position: narrowed, step }
            }
            None => Advice::Stuck,
        }
    }

    /// Tries these techniques before the others, so that a hint uses them wherever they apply.
    pub fn preferring(mut self, is_preferred: impl Fn(&Technique) -> bool) -> Self {
        let comes_first = |it: &Technique| it.cost != Cost::LastResort && is_preferred(it);
        self.techniques.sort_by_key(|technique| !comes_first(technique));
        self
    }

    /// What a player who is stuck here has to find: the hardest step that the next digit rests on,
    /// with its position. The position must have a solution.
    pub fn crux(&self, position: &Position, notes: &Notes) -> Option<(Position, Step)> {
        let notes = notes.among(CandidateSet::of(position.open(), DigitSet::ALL));
        let is_trusted = missing_notes(position, &notes).is_empty();
        let mut reached = if is_trusted { narrowed(position, &notes) } else { position.clone() };
        let mut steps = self.needed_for_next_digit(&reached);
        if steps.is_empty() {
            steps.extend(self.next_step(&reached));
        }
        let hardest = steps.iter().map(difficulty).max()?;
        for step in steps {
            if difficulty(&step) == hardest {
                return Some((reached, step));
            }
            step.apply_to(&mut reached);
        }
        None
    }

    /// Of the steps that are as simple as any, the one that opens up most. Where none fills a cell,
    /// it is one that the next placement rests on.
    fn most_useful_step(&self, position: &Position) -> Option<Step> {
        let first = self.next_step(position)?;
        let technique = technique_of(&first).filter(|it| it.family != Family::Singles);
        let Some(technique) = technique.filter(|it| it.cost != Cost::LastResort) else {
            return Some(first);
        };
        let mut rivals = Self { techniques: vec![technique], ..self.clone() }.scan(position);
        rivals.retain(|step| difficulty(step) <= difficulty(&first));
        let routines = Routines::of(self);
        let needed = std::cell::LazyCell::new(|| self.needed_for_next_digit(position));
        let worth = |step: &Step| {
            let unlock = routines.unlocked_by(step, position);
            (unlock, unlock == Unlock::Cells(0) && needed.contains(step))
        };
        // Of equals `max_by_key` takes the last, so the list is reversed to favour the first.
        rivals.into_iter().rev().max_by_key(worth).or(Some(first))
    }

    /// The steps that the next placement of the simplest path cannot do without.
    fn needed_for_next_digit(&self, start: &Position) -> Vec<Step> {
        let mut quick = self.clone();
        quick.techniques.retain(|technique| technique.cost != Cost::LastResort);
        let mut position = start.clone();
        let mut path = Vec::new();
        while let Some(step) = quick.next_step(&position) {
            step.apply_to(&mut position);
            let placed = step.place.first().map(|placed| placed.cell);
            path.push(step);
            if let Some(cell) = placed {
                return quick.trim(start, path, Goal::Filled(cell));
            }
        }
        Vec::new()
    }
}

/// The cells whose notes claim to list all their options. Until every open cell has notes, those
/// in the corners may be Snyder notes, which say "in this box, this digit goes only in these
/// cells".
fn fully_noted(position: &Position, notes: &Notes) -> CellSet {
    if notes.all().cells() == position.open() { position.open() } else { notes.centre.cells() }
}

fn missing_notes(position: &Position, notes: &Notes) -> CandidateSet {
    // With several solutions no candidate is the true one.
    let Some(solution) = solution(position) else { return CandidateSet::EMPTY };
    let noted = notes.all();
    let complete = fully_noted(position, notes);
    let unnoted = (solution & *position.candidates()) - noted;
    let fails_as_snyder = |truth: Candidate| {
        let in_box = truth.cell.box_(position.rules()).cells(position.rules());
        notes.corner[truth.digit].intersects(in_box)
            || noted.at(truth.cell).iter().any(|digit| unnoted[digit].intersects(in_box))
    };
    let left_out = unnoted & CandidateSet::of(noted.cells(), DigitSet::ALL);
    left_out.iter().filter(|&at| complete.contains(at.cell) || fails_as_snyder(at)).collect()
}

/// The position less what complete notes leave out, so that no hint repeats the player's own work.
fn narrowed(position: &Position, notes: &Notes) -> Position {
    let mut narrowed = position.clone();
    let noted = notes.all();
    fully_noted(position, notes).iter().for_each(|cell| narrowed.keep_only(cell, noted.at(cell)));
    // With several solutions the notes went unchecked, and may leave none.
    if first_solutions(&narrowed).is_empty() { position.clone() } else { narrowed }
}

/// The houses to look in: where a person would start on the pattern, or else those that it cites,
/// or else a few that hold its cells.
pub fn whereabouts(position: &Position, step: &Step) -> HouseSet {
    const MOST_BOXES: usize = 4;
    let start = starting_cells(position, step)
        .and_then(|it| it.shared_houses(position.rules()).iter().last());
    if let Some(house) = start {
        return house.into();
    }
    let cells = step.pattern_cells(position);
    let house = |premise: &Premise| {
        if let Premise::Digit(_, house) = *premise { Some(house) } else { None }
    };
    let cited: Option<HouseSet> = step.premises.iter().map(house).collect();
    if let Some(cited) = cited
        && (1..=3).contains(&cited.len())
    {
        return cited;
    }
    if let Some(shared) = cells.shared_houses(position.rules()).iter().last() {
        return shared.into();
    }
    // A pattern that covers most of the board is found from its core, or where it strikes.
    let first = step.effects().next().map(|effect| effect.candidate().cell);
    let places = [cells, step.premise_cells(), first.into_iter().collect()];
    let mut boxes =
        places.iter().map(|it| it.iter().map(|cell| cell.box_(position.rules())).collect());
    boxes.find(|it: &HouseSet| (1..=MOST_BOXES).contains(&it.len())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use crate::board::CLASSIC;
    use proptest::prelude::*;

    use super::*;
    use crate::board::{Cell, Digit, HouseKind, NoteStyle};
    use crate::proof::{Effect, check};
    use crate::testing::{EASY, JAGGED, candidate, candidates, position, puzzles, seeded};

    /// In `EASY`, whose first box is solved as 435, 682, 197.
    fn advice(corner: &str, centre: &str) -> Advice {
        let notes = Notes { corner: candidates(corner), centre: candidates(centre) };
        Solver::new(&position(EASY)).advise(&position(EASY), &position(EASY), &notes)
    }

    #[test]
    fn a_hint_uses_a_preferred_technique_though_a_simpler_one_applies() {
        let start = position(JAGGED);
        let hinted = |solver: Solver| match solver.advise(&start, &start, &Notes::EMPTY) {
            Advice::Step { step, .. } => step.technique().to_owned(),
            other => panic!("{other:?}"),
        };
        assert_eq!(hinted(Solver::new(&start)), "pointing");
        let knows_triples = Solver::new(&start).preferring(|it| it.id == "jagged-triple");
        assert_eq!(hinted(knows_triples), "jagged-triple");
    }

    #[test]
    fn the_first_rung_points_at_the_base_of_an_exocet_and_the_start_of_a_net() {
        for id in ["exocet", "dynamic-forcing"] {
            let example = position(crate::techniques::technique(id).unwrap().example);
            let step = &crate::testing::findings(id, &example)[0];
            let opening = &crate::techniques::explain(&example, step, false).beats[0].text;
            let named_first: CellSet = opening.cell_groups().take(1).collect();
            let look_at = whereabouts(&example, step);
            assert!(
                look_at.len() == 1 && named_first.intersects(look_at.cells(&CLASSIC)),
                "{opening}"
            );
        }
    }

    #[test]
    fn no_hint_points_at_most_of_the_board() {
        for technique in crate::techniques::catalogue() {
            let example = position(technique.example);
            let step = Solver::new(&example).only(&[technique]).next_step(&example).unwrap();
            assert!((1..=4).contains(&whereabouts(&example, &step).len()), "{technique:?}");
        }
    }

    #[test]
    fn a_player_who_keeps_full_notes_is_led_to_the_end_and_told_nothing_twice() {
        for (start, style) in puzzles().zip([NoteStyle::Corner, NoteStyle::Centre].repeat(4)) {
            let solver = Solver::new(&start);
            let mut played = start.clone();
            let mut notes = Notes::of(style, *start.candidates());
            loop {
                match solver.advise(&start, &played, &notes) {
                    Advice::Solved => break,
                    Advice::StaleNotes(stale) => notes[style] = notes[style] - stale,
                    Advice::Step { position, step, look_at } => {
                        assert_eq!(check(&step, &position, solver.unique.as_ref()), Ok(()));
                        assert!(step.removed().is_subset(&notes[style]) && !look_at.is_empty());
                        notes[style] = notes[style] - step.removed();
                        step.place.iter().for_each(|&placed| played.place(placed));
                    }
                    other => panic!("{other:?}"),
                }
            }
        }
    }

    #[test]
    fn of_the_simplest_steps_a_hint_gives_one_that_opens_up_most() {
        let mut bettered = 0;
        for mut position in puzzles().step_by(3) {
            let solver = Solver::new(&position);
            let routines = Routines::of(&solver);
            for first in solver.solve(&position).steps {
                if technique_of(&first)
                    .is_some_and(|it| it.cost == Cost::Quick && it.family != Family::Singles)
                {
                    let hinted = solver.most_useful_step(&position).unwrap();
                    let unlock = |step| routines.unlocked_by(step, &position);
                    assert!(
                        hinted.technique() == first.technique()
                            && difficulty(&hinted) <= difficulty(&first)
                    );
                    assert!(unlock(&hinted) >= unlock(&first));
                    bettered += usize::from(unlock(&hinted) > unlock(&first));
                }
                first.apply_to(&mut position);
            }
        }
        assert!(bettered > 0);
    }

    #[test]
    fn a_wrong_digit_comes_before_a_missing_note_and_that_before_a_stale_one() {
        let start = position(EASY);
        let mut played = position(EASY);
        played.place(candidate("5r1c1"));
        let notes = Notes::of(NoteStyle::Centre, candidates("7r1c2"));
        assert!(matches!(Solver::new(&start).advise(&start, &played, &notes), Advice::Mistaken(_)));
        assert_eq!(advice("", "7r1c2"), Advice::MissingNotes(candidates("3r1c2")));
        assert_eq!(advice("", "3r1c2 7r1c2 1r1c4"), Advice::StaleNotes(candidates("7r1c2")));
    }

    #[test]
    fn corner_notes_are_missing_only_if_neither_reading_holds() {
        for sound in ["5r1c1 5r1c3", "3r1c1 4r1c1 5r1c1"] {
            assert!(matches!(advice(sound, ""), Advice::Step { .. }), "{sound}");
        }
        // A centre note says nothing of the other cells in its box.
        assert!(!matches!(advice("5r1c1 5r1c3", "4r1c3"), Advice::MissingNotes(_)));
        let missing = Advice::MissingNotes(candidates("4r1c1"));
        assert_eq!(advice("5r1c1", ""), missing);
        assert_eq!(advice("5r1c1 5r1c3 4r1c3", ""), missing);
        // The box has its 6, so the note is only out of date, and the cell's digit stays unsaid.
        assert_eq!(advice("6r1c1", ""), Advice::StaleNotes(candidates("6r1c1")));
    }

    #[test]
    fn true_snyder_notes_change_nothing() {
        for start in puzzles().take(8).chain([position(JAGGED)]) {
            let mut notes = Notes::EMPTY;
            for digit in Digit::all() {
                let places = HouseKind::Box.houses().iter().map(|it| start.places_in(digit, it));
                notes.corner[digit] = places.filter(|cells| cells.len() == 2).collect();
            }
            let advise = |notes| Solver::new(&start).advise(&start, &start, notes);
            assert_eq!(advise(&notes), advise(&Notes::EMPTY));
        }
    }

    #[test]
    fn a_single_that_needs_no_notes_is_preferred() {
        let Advice::Step { step: plain, .. } = advice("", "") else { panic!() };
        let start = position(EASY);
        let solver = Solver::new(&position(EASY));
        let notes = Notes::of(NoteStyle::Centre, solution(&start).unwrap());
        let Advice::Step { step, position, .. } = solver.advise(&start, &start, &notes) else {
            panic!()
        };
        assert_ne!(solver.next_step(&position).as_ref(), Some(&plain));
        assert_eq!(step, plain);
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn any_scribbles_get_an_answer_and_any_step_is_proved(
            moves in prop::collection::vec((0..81usize, 0..9usize, 0..5u8), 0..6),
            erased in 0..12usize,
        ) {
            let mut start = position(JAGGED);
            start.givens().iter().take(erased).for_each(|cell| start.erase(cell));
            let solver = Solver::new(&start);
            let mut played = start.clone();
            let mut notes = Notes::EMPTY;
            for (cell, digit, kind) in moves {
                let at = Cell::from_index(cell).with(Digit::from_index(digit));
                solver.refute(&played, if kind % 2 == 0 { Effect::Place(at) } else { Effect::Remove(at) });
                solver.techniques_behind(&played, at);
                match kind {
                    0 => played.place(at),
                    1 => played.remove(at),
                    2 => notes.centre.insert(at),
                    _ => notes.corner.insert(at),
                }
            }
            if let Advice::Step { position, step, .. } = solver.advise(&start, &played, &notes) {
                prop_assert_eq!(check(&step, &position, solver.unique.as_ref()), Ok(()));
            }
        }
    }
}
