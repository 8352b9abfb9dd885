//! The drill that is on the board, and how far the learner has come with it.

use std::borrow::Cow;

use engine::board::Notes;
use engine::explain::{Beat, Explanation, Scene};
use engine::learn::{Answer, Attempt, Drill, FollowUp, Round, Solution, Task, Verdict};
use engine::solve::{Advice, whereabouts};

use super::marks::Marks;
use crate::app::views::Command;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::Hint;

pub struct Current {
    pub drill: Drill,
    /// The round as it stood when this drill was dealt.
    pub dealt_in: Round,
    /// The question of the result, once the pattern has been found.
    pub follow_up: Option<FollowUp>,
    pub marks: Marks,
    pub stage: DrillStage,
    pub slips: usize,
}

pub enum DrillStage {
    Searching,
    /// The beat says what is wrong with the marks as they stand.
    Wrong(Box<Beat>),
    /// The marks are right, and the beat says how many are missing.
    Unfinished(Box<Beat>),
    Hinted(Hint),
    /// The hint about an idea or a result is one sentence.
    Nudged(Box<Beat>),
    Over(Attempt, Box<Reader>),
}

impl DrillStage {
    /// Whether coming to it keeps the drill from being right at once.
    pub fn is_slip(&self) -> bool {
        match self {
            Self::Wrong(_) | Self::Hinted(_) | Self::Nudged(_) => true,
            Self::Over(attempt, _) => *attempt == Attempt::GaveUp,
            Self::Searching | Self::Unfinished(_) => false,
        }
    }

    /// Whether it is the reply to a check of the marks as they stand.
    pub fn is_checked(&self) -> bool {
        matches!(self, Self::Wrong(_) | Self::Unfinished(_))
    }
}

impl Current {
    pub fn new(drill: Drill, dealt_in: Round) -> Self {
        let marks = Marks::new(&drill);
        Self { drill, dealt_in, follow_up: None, marks, stage: DrillStage::Searching, slips: 0 }
    }

    fn is_placement(&self) -> bool {
        matches!(self.dealt_in, Round::Placement(_))
    }

    pub fn board(&self) -> BoardContents<'_> {
        let Self { drill, marks, stage, .. } = self;
        let help = self.follow_up.as_ref().map_or(&drill.help.scene, |it| &it.prompt.scene);
        let scene = match stage {
            DrillStage::Over(_, reader) => reader.board().scene.into_owned(),
            DrillStage::Searching | DrillStage::Unfinished(_) => help.clone(),
            // The drawing shows its own faults.
            DrillStage::Wrong(_) if marks.is_drawing() => help.clone(),
            DrillStage::Wrong(beat) | DrillStage::Nudged(beat) => {
                Scene { set_aside: help.set_aside, ..beat.scene.clone() }
            }
            DrillStage::Hinted(hint) => Scene {
                set_aside: help.set_aside,
                guides: help.guides.clone(),
                ..*hint.scene.clone()
            },
        };
        let mut contents =
            BoardContents { scene: Cow::Owned(scene), ..BoardContents::of(&drill.position) };
        if drill.is_bare {
            contents.scene.to_mut().set_aside = *drill.position.candidates();
            contents = contents.with_notes(Notes::EMPTY);
        }
        match stage {
            DrillStage::Over(..) => {}
            DrillStage::Wrong(_) => marks.draw_under(&mut contents),
            _ => marks.draw_on(&mut contents),
        }
        contents
    }

    /// Gives the stage that the answer leads to.
    pub fn check(&mut self, answer: &Answer) -> DrillStage {
        if let Some(follow_up) = &self.follow_up {
            return match follow_up.judge(answer) {
                Verdict::Right(step) => self.right(Solution::Step(*step)),
                Verdict::Unfinished(more) => DrillStage::Unfinished(more),
                Verdict::Wrong(why) => DrillStage::Wrong(why),
            };
        }
        let found = match self.drill.judge(answer) {
            Ok(found) => found,
            // The placement allows for one stray click.
            Err(_) if self.is_placement() && self.slips > 0 => return self.give_up(),
            Err(why) => return DrillStage::Wrong(why),
        };
        if let Solution::Step(step) = &found
            && let Some(follow_up) = self.drill.follow_up(answer, step)
        {
            self.marks.start_anew(follow_up.reply);
            self.follow_up = Some(follow_up);
            return DrillStage::Searching;
        }
        self.right(found)
    }

    fn right(&self, found: Solution) -> DrillStage {
        self.over(
            if self.slips == 0 { Attempt::RightAtOnce } else { Attempt::RightInTheEnd },
            found,
        )
    }

    pub fn give_up(&self) -> DrillStage {
        let solution = match &self.follow_up {
            Some(follow_up) => Solution::Step(follow_up.step().clone()),
            None => self.drill.solution(),
        };
        self.over(Attempt::GaveUp, solution)
    }

    fn over(&self, attempt: Attempt, solution: Solution) -> DrillStage {
        let position = &self.drill.position;
        let reader = match solution {
            Solution::Step(step) => Reader::of_example(position, step),
            Solution::Told(beat) => {
                let told = Explanation { beats: vec![*beat], ..Explanation::default() };
                Reader::new(self.drill.title.clone(), position, told)
            }
        };
        let is_read = attempt != Attempt::GaveUp || self.is_placement();
        let reader = if is_read { reader.at_end() } else { reader };
        DrillStage::Over(attempt, reader.with_action("Go on", Command::NextStage).into())
    }

    pub fn hint(&self) -> DrillStage {
        if let Some(follow_up) = &self.follow_up {
            return DrillStage::Nudged(follow_up.hint().into());
        }
        let position = self.drill.position.clone();
        match &self.drill.task {
            Task::Idea(question) => DrillStage::Nudged(question.hint(&position).into()),
            Task::Pattern(exercise) => {
                let step = exercise.simplest().clone();
                let look_at = whereabouts(&position, &step);
                let advice = Advice::Step { position, step, look_at };
                DrillStage::Hinted(if exercise.is_mixed {
                    Hint::of(advice)
                } else {
                    Hint::of_named_technique(advice)
                })
            }
        }
    }

    /// What was said of the marks no longer holds once they have changed.
    pub fn forget_check(&mut self) {
        if self.stage.is_checked() {
            self.stage = DrillStage::Searching;
        }
    }
}
