//! What the walkthrough's script needs in order to ask for a step before it shows it.

use engine::board::{Candidate, CandidateSet, Cell, Position};
use engine::explain::layout::Point;
use engine::explain::{Naming, Scene};
use engine::proof::Step;
use engine::solve::Solver;
use engine::techniques::difficulty;
use serde_json::{Map, Value, json};

use crate::reel::Reel;
use crate::svg::geometry;

/// A step to ask for, in the section that tells it.
pub struct QuizQuestion<'a> {
    pub section: String,
    pub position: &'a Position,
    pub step: &'a Step,
}

impl QuizQuestion<'_> {
    /// A pupil cannot know which of several patterns the solve takes, so what any other that is no
    /// harder concludes is right too.
    fn others(&self, solver: &Solver) -> CandidateSet {
        let Some(hardest) = difficulty(self.step) else { return CandidateSet::EMPTY };
        let rivals = solver.rivals(self.position, hardest);
        rivals.iter().flat_map(|rival| self.asked_of(rival)).copied().collect()
    }

    fn places(&self) -> bool {
        !self.step.place.is_empty()
    }

    /// A question is about placements or about removals, so that a click has one meaning.
    fn asked_of<'s>(&self, step: &'s Step) -> &'s [Candidate] {
        if self.places() { &step.place } else { &step.remove }
    }
}

/// Adds each question's bare board to the reel. A candidate goes by nine times its cell's index
/// plus its digit's.
pub fn json(
    start: &Position,
    questions: &[QuizQuestion],
    solver: &Solver,
    naming: Naming,
    reel: &mut Reel,
) -> Value {
    let number = |at: Candidate| 9 * at.cell.index() + at.digit.index();
    let mut asked = Map::new();
    for question @ QuizQuestion { section, position, step } in questions {
        let digits = Cell::all().map(|cell| position.digits(cell).to_string());
        let entry = json!({
            "frame": reel.add(position, &Scene::default(), naming),
            "places": question.places(),
            "digits": Vec::from_iter(digits),
            "answers": Vec::from_iter(question.asked_of(step).iter().copied().map(number)),
            "others": Vec::from_iter(question.others(solver).iter().map(number)),
        });
        asked.insert(section.clone(), entry);
    }
    let setup = start.rules().setup();
    let geometry = geometry().suited_to(setup);
    let corner = Cell::at(0, 0);
    let offsets = setup.size.digits().iter().map(|digit| {
        let Point { x, y } = geometry.slot(corner.with(digit)) - geometry.centre(corner);
        [x, y]
    });
    json!({
        "margin": geometry.margin,
        "cell": geometry.cell,
        "offsets": Vec::from_iter(offsets),
        "names": Vec::from_iter(Cell::all().map(|cell| naming.cell(cell))),
        "questions": asked,
    })
}

#[cfg(test)]
mod tests {
    use engine::search::solution;
    use engine::testing::{EASY, position};

    use super::*;

    #[test]
    fn any_single_on_offer_is_right_and_nothing_false_is() {
        let start = position(EASY);
        let solver = Solver::new(&start);
        let step = solver.next_step(&start).unwrap();
        let others = QuizQuestion { section: String::new(), position: &start, step: &step };
        let others = others.others(&solver);
        assert!(others.len() > 1 && others.len() < start.open().len());
        assert!(others.is_subset(&solution(&start).unwrap()));
    }
}
