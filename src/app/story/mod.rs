//! What is being explained, and how far the reader has come.

mod view;

use super::command::Command;
use crate::board::Position;
use crate::explain::{Beat, Explanation, Scene};
use crate::proof::Step;
use crate::session::{Move, NodeId, Timeline};
use crate::techniques::{explain, name_of};

pub struct Story {
    title: String,
    step: Option<Step>,
    /// The main button: its label, and what it does.
    action: Option<(String, Command)>,
    /// The point of the timeline that the move leads to, if it has been made before.
    pub node: Option<NodeId>,
    /// The position that it plays in, where that is not the session's.
    pub elsewhere: Option<Position>,
    explanation: Explanation,
    beat: usize,
    /// Whether the current beat is still to be scrolled into view.
    moved: bool,
}

impl Story {
    /// From its first beat, with nothing to apply.
    pub fn new(title: impl Into<String>, explanation: Explanation) -> Self {
        Self {
            title: title.into(),
            step: None,
            action: None,
            node: None,
            elsewhere: None,
            explanation,
            beat: 0,
            moved: true,
        }
    }

    /// A step of some other position than the session's.
    pub fn of_example(position: &Position, step: Step) -> Self {
        Self { action: None, ..Self::of_pattern(position, step) }.played_in(position)
    }

    /// A step that can be applied to the session.
    pub fn of_pattern(position: &Position, step: Step) -> Self {
        let story = Self::new(name_of(&step), explain(position, &step, true));
        let action =
            (!step.is_idle()).then(|| ("Apply".into(), Command::Play(Move::Step(step.clone()))));
        Self { step: Some(step), action, ..story }
    }

    /// The move after the cursor, with its whole picture showing.
    pub fn of_next_move(timeline: &Timeline) -> Option<Self> {
        let next = Some(timeline.along(1)).filter(|&next| next != timeline.cursor())?;
        let (_, played) = timeline.came_from(next)?;
        let title = match played {
            Move::Step(step) => name_of(step),
            Move::Guess(_) => "A guess",
            _ => "Your move",
        };
        let story = Self::new(title, played.explain(&timeline.current().position))
            .with_action("Apply", Command::Redo);
        Some(Self { step: played.step().cloned(), node: Some(next), ..story }.at_end())
    }

    pub fn with_action(self, label: impl Into<String>, command: Command) -> Self {
        Self { action: Some((label.into(), command)), ..self }
    }

    /// As one page of a longer argument.
    pub fn numbered(self, number: usize) -> Self {
        Self { title: format!("Step {number}: {}", self.title), ..self }
    }

    pub fn played_in(self, position: &Position) -> Self {
        Self { elsewhere: Some(position.clone()), ..self }
    }

    pub fn at_end(self) -> Self {
        Self { beat: self.explanation.beats.len().saturating_sub(1), ..self }
    }

    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    pub fn action(&self) -> Option<Command> {
        self.action.as_ref().map(|(_, command)| command.clone())
    }

    fn current(&self) -> Option<&Beat> {
        self.explanation.beats.get(self.beat)
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.current().map(|beat| &beat.scene)
    }

    /// The title and the current sentence, to stand under a picture.
    pub fn caption(&self) -> String {
        format!("{}. {}", self.title, self.current().map_or("", |beat| &beat.text))
    }

    /// The beats of the argument being read, without those of its inner proofs.
    fn strand(&self) -> Vec<usize> {
        let (beats, depth) = (&self.explanation.beats, self.current().map_or(0, |beat| beat.depth));
        let start = self.parent().map_or(0, |parent| parent + 1);
        (start..beats.len())
            .take_while(|&index| beats[index].depth >= depth)
            .filter(|&index| beats[index].depth == depth)
            .collect()
    }

    /// In an inner proof, the beat that uses its result.
    fn parent(&self) -> Option<usize> {
        let depth = self.current()?.depth;
        self.explanation.beats[..self.beat].iter().rposition(|beat| beat.depth < depth)
    }

    fn has_inner_proof(&self) -> bool {
        self.explanation
            .beats
            .get(self.beat + 1)
            .zip(self.current())
            .is_some_and(|(next, beat)| next.depth > beat.depth)
    }

    fn go_to(&mut self, beat: usize) {
        (self.beat, self.moved) = (beat, true);
    }

    /// Steps over inner proofs. Off either end of one, it returns to where that was used.
    pub fn turn(&mut self, by: isize) {
        let strand = self.strand();
        let place = strand
            .iter()
            .position(|&index| index == self.beat)
            .and_then(|place| place.checked_add_signed(by));
        self.go_to(
            place
                .and_then(|place| strand.get(place).copied())
                .or(self.parent())
                .unwrap_or(self.beat),
        );
    }

    pub fn open_inner_proof(&mut self) {
        self.go_to(self.beat + usize::from(self.has_inner_proof()));
    }
}
