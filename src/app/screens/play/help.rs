//! The help that a player has asked for: a hint, a check, or the reason for either.

use engine::board::{Cell, CellSet, Notes};
use engine::proof::{Effect, Step};
use engine::session::NodeId;
use engine::solve::{Checked, check_work};
use engine::techniques::is_single;

use super::notes_in_view;
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::argument::ArgumentView;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::{Hint, Sequel};
use crate::app::views::{Action, Command};

#[derive(Default)]
pub enum Help {
    /// None has been asked for.
    #[default]
    Offered,
    Hint(Hint),
    Explanation(Box<Reader>),
    Checking(Option<Job<Checked>>),
    Checked(Checked),
    /// It keeps the check, to go back to.
    WhyWrong(Box<ArgumentView>, Checked),
}

impl Help {
    pub fn update(&mut self) {
        match self {
            Self::Hint(hint) => hint.update(),
            Self::WhyWrong(argument, _) => argument.update(),
            Self::Checking(job) => {
                if let Some(checked) = poll(job) {
                    *self = Self::Checked(checked);
                }
            }
            _ => {}
        }
    }

    pub fn hinted_step(&self) -> Option<&Step> {
        if let Self::Hint(hint) = self { hint.step() } else { None }
    }

    pub fn wrong_digits(&self) -> CellSet {
        if let Self::Checked(Checked::Wrong { digits, .. }) = self {
            *digits
        } else {
            CellSet::EMPTY
        }
    }

    pub fn reader(&self) -> Option<&Reader> {
        match self {
            Self::Explanation(reader) => Some(reader),
            Self::WhyWrong(argument, _) => argument.reader.as_ref(),
            _ => None,
        }
    }

    /// Whether the board shows some other position than the player's.
    pub fn takes_the_board(&self) -> bool {
        matches!(self, Self::WhyWrong(..))
    }

    /// An explanation fills the panel, so it closes when the player reaches for the board.
    pub fn make_way(&mut self) {
        if matches!(self, Self::Explanation(_)) {
            *self = Self::Offered;
        }
    }

    /// A single needs no candidates but those it marks. Anything harder is argued from all of them.
    pub fn explained_board(&self, notes: Option<Notes>) -> Option<BoardContents<'_>> {
        let (mut contents, notes) = match self {
            Self::Explanation(reader) => (reader.board(), notes),
            Self::WhyWrong(argument, _) => (argument.board()?, Some(Notes::EMPTY)),
            _ => return None,
        };
        if self.reader()?.step().is_none_or(is_single) {
            contents.extras.notes = notes;
        }
        Some(contents)
    }

    pub fn offers(&self, action: Action) -> bool {
        match (action, self) {
            (Action::Hint, _) => self.reader().is_none(),
            (Action::Confirm, Self::Hint(_)) => true,
            (Action::Confirm | Action::WhyWrong, Self::Checked(Checked::Wrong { .. })) => true,
            _ => self.reader().is_some_and(|reader| reader.offers(action)),
        }
    }

    pub fn turn_to(&mut self, page: usize) {
        if let Self::WhyWrong(argument, _) = self {
            argument.turn_to(page);
        }
    }

    pub fn perform(
        &mut self,
        action: Action,
        selected: Option<Cell>,
        document: &mut Document,
        around: &mut Surroundings,
    ) {
        let toolkit = &around.settings.toolkit;
        match (action, &mut *self) {
            (Action::Dismiss, Self::WhyWrong(_, checked)) => *self = Self::Checked(checked.clone()),
            (Action::Dismiss, _) => *self = Self::Offered,
            (Action::Hint | Action::Confirm, Self::Hint(hint)) => match hint.press(document) {
                Some(Sequel::Explanation(reader)) => *self = Self::Explanation(reader),
                Some(Sequel::Command(command)) => around.send(command),
                Some(Sequel::Mistake) => around.send(Action::CheckWork),
                None => {}
            },
            (Action::Hint, _) => {
                document.game_mut().hints = document.session().game.hints.saturating_add(1);
                let notes = notes_in_view(document, around.settings).unwrap_or(Notes::EMPTY);
                *self = Self::Hint(Hint::ask(document, toolkit, notes, around.record));
            }
            (Action::CheckWork, _) => {
                let job = document.ask(toolkit, |timeline, _| {
                    let start = &timeline.state(NodeId::START).position;
                    check_work(start, &timeline.current().position)
                });
                *self = Self::Checking(Some(job));
            }
            (Action::Confirm, &mut Self::Checked(Checked::Wrong { digits, removals })) => {
                around.send(Command::Play(document.state().taking_back(digits, removals).into()))
            }
            (Action::WhyWrong, Self::Checked(checked)) => {
                if let Some(argument) = why_wrong(checked, selected, document) {
                    *self = Self::WhyWrong(argument.into(), checked.clone());
                }
            }
            (_, Self::Explanation(reader)) => around.commands.extend(reader.perform(action)),
            (_, Self::WhyWrong(argument, _)) => {
                around.commands.extend(argument.reader.as_mut().and_then(|it| it.perform(action)))
            }
            _ => {}
        }
    }
}

/// Argues against the selected digit if that is wrong, or else the first, from all that is right.
fn why_wrong(
    checked: &Checked,
    selected: Option<Cell>,
    document: &Document,
) -> Option<ArgumentView> {
    let &Checked::Wrong { digits, removals } = checked else { return None };
    let state = document.state();
    let wrong_cell = selected.filter(|&cell| digits.contains(cell)).or(digits.first());
    let effect = match wrong_cell {
        Some(cell) => Effect::Place(cell.with(state.position.digit(cell)?)),
        None => Effect::Remove(removals.iter().next()?),
    };
    let sound = state.after(&state.taking_back(digits, removals)).position;
    Some(ArgumentView::against(effect, sound, document))
}
