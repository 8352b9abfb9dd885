//! An explanation, and how far its reader has come.

mod panel;

use engine::board::Position;
use engine::explain::{Beat, Explanation, Text, text};
use engine::proof::Step;
use engine::session::{Move, NodeId, Timeline};
use engine::techniques::{caption, explain, finest_name};

use super::action::Action;
use super::board::BoardContents;
use super::command::Command;

#[derive(Clone)]
pub struct Reader {
    title: Text,
    /// The position that the explanation is about, which need not be the session's.
    position: Position,
    step: Option<Step>,
    /// What it leads to: the label of its button, and what that does.
    action: Option<(Text, Command)>,
    /// The point of the timeline that the move leads to, if it has been made before.
    pub node: Option<NodeId>,
    explanation: Explanation,
    beat: usize,
    /// Whether the current beat is still to be scrolled into view.
    moved: bool,
    /// The height that the sentences had. When it changes, that beat is brought back into view.
    height: f32,
}

impl Reader {
    /// It starts at the first beat, with nothing to apply.
    pub fn new(title: impl Into<Text>, position: &Position, explanation: Explanation) -> Self {
        Self {
            title: title.into(),
            position: position.clone(),
            step: None,
            action: None,
            node: None,
            explanation,
            beat: 0,
            moved: true,
            height: 0.0,
        }
    }

    /// A step that is only to be read.
    pub fn of_example(position: &Position, step: Step) -> Self {
        let reader =
            Self::new(finest_name(position, &step), position, explain(position, &step, true));
        Self { step: Some(step), ..reader }
    }

    /// A step that can be applied to the session.
    pub fn of_pattern(position: &Position, step: Step) -> Self {
        let apply = Command::Apply(position.clone().into(), step.clone().into());
        let action = (!step.is_idle()).then(|| ("Apply".into(), apply));
        Self { action, ..Self::of_example(position, step) }
    }

    /// The move after the cursor.
    pub fn of_next_move(timeline: &Timeline) -> Option<Self> {
        let next = Some(timeline.along(1)).filter(|&next| next != timeline.cursor())?;
        let (_, played) = timeline.came_from(next)?;
        let position = &timeline.current().position;
        let title = match played {
            Move::Step { .. } => played.describe_in(position),
            Move::Guess(_) => "A guess".into(),
            Move::Hand(_) => "Your move".into(),
        };
        let reader = Self::new(title, position, played.explain(position));
        let reader = reader.with_action("Apply", Action::Forward.into());
        Some(Self { step: played.step().cloned(), node: Some(next), ..reader })
    }

    pub fn with_action(self, label: impl Into<Text>, command: Command) -> Self {
        Self { action: Some((label.into(), command)), ..self }
    }

    /// Titles it as one page of a longer argument.
    pub fn numbered(self, number: usize) -> Self {
        Self { title: text!("Step {number}: {title}", number, title = self.title), ..self }
    }

    pub fn at_end(self) -> Self {
        Self { beat: self.explanation.beats.len().saturating_sub(1), ..self }
    }

    pub fn at_start(self) -> Self {
        Self { beat: 0, ..self }
    }

    pub fn title(&self) -> &Text {
        &self.title
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    pub fn board(&self) -> BoardContents<'_> {
        let contents = BoardContents::of(&self.position);
        match self.current() {
            Some(beat) => contents.with_scene(&beat.scene),
            None => contents,
        }
    }

    /// Whether it has a use for one of the actions that all explanations share.
    pub fn offers(&self, action: Action) -> bool {
        let is_inside = self.parent().is_some();
        match action {
            Action::NextBeat => is_inside || self.strand().last() != Some(&self.beat),
            Action::PreviousBeat => self.beat > 0,
            Action::OpenInnerProof => self.has_inner_proof(),
            Action::Confirm => self.offers(Action::NextBeat) || self.action.is_some(),
            Action::Apply => self.action.is_some(),
            _ => false,
        }
    }

    /// Carries out such an action. Gives the command that it leads to, once that is asked for.
    pub fn perform(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::NextBeat => self.turn(1),
            Action::PreviousBeat => self.turn(-1),
            Action::OpenInnerProof => self.go_to(self.beat + usize::from(self.has_inner_proof())),
            Action::Confirm if self.offers(Action::NextBeat) => self.turn(1),
            Action::Confirm | Action::Apply => {
                return self.action.as_ref().map(|(_, command)| command.clone());
            }
            _ => {}
        }
        None
    }

    fn current(&self) -> Option<&Beat> {
        self.explanation.beats.get(self.beat)
    }

    /// The paragraphs to stand under the picture. The last picture of a step has the whole argument
    /// in brief, and an earlier one has its own sentence.
    pub fn caption(&self) -> Vec<Text> {
        let sentence = self.current().map(|beat| beat.text.clone()).unwrap_or_default();
        let Some(step) = &self.step else {
            return vec![text!("{title}. {sentence}", title = self.title, sentence)];
        };
        let [notation, gist] = caption(step, &self.explanation);
        vec![notation, if self.offers(Action::NextBeat) { sentence } else { gist }]
    }

    /// The beats of the argument being read, without those of its inner proofs.
    fn strand(&self) -> Vec<usize> {
        let beats = &self.explanation.beats;
        let depth = self.current().map_or(0, |beat| beat.depth);
        let start = self.parent().map_or(0, |parent| parent + 1);
        (start..beats.len())
            .take_while(|&index| beats[index].depth >= depth)
            .filter(|&index| beats[index].depth == depth)
            .collect()
    }

    /// How far along its strand the current beat is.
    fn place_in(&self, strand: &[usize]) -> usize {
        strand.iter().position(|&index| index == self.beat).unwrap_or_default()
    }

    /// In an inner proof, the beat that uses its result.
    fn parent(&self) -> Option<usize> {
        let depth = self.current()?.depth;
        self.explanation.beats[..self.beat].iter().rposition(|beat| beat.depth < depth)
    }

    fn has_inner_proof(&self) -> bool {
        let Some(beat) = self.current() else { return false };
        let next = self.explanation.beats.get(self.beat + 1);
        next.is_some_and(|next| next.depth > beat.depth)
    }

    fn go_to(&mut self, beat: usize) {
        self.beat = beat;
        self.moved = true;
    }

    /// Steps over inner proofs. Off either end of one, it returns to where that was used.
    fn turn(&mut self, by: isize) {
        let strand = self.strand();
        let place = self.place_in(&strand).checked_add_signed(by);
        let neighbour = place.and_then(|place| strand.get(place).copied());
        self.go_to(neighbour.or(self.parent()).unwrap_or(self.beat));
    }
}
