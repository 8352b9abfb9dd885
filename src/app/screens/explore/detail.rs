//! The one thing that Explore is explaining. It has the board, the lower panel and the Enter key,
//! whichever tab is open, so nothing can be applied that is not in view.

use crate::app::document::job::{Job, poll};
use crate::app::views::argument::ArgumentView;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::Hint;

#[derive(Default)]
pub enum Detail {
    #[default]
    Nothing,
    Hint(Hint),
    /// An explanation that a worker is still putting together.
    Awaited(Option<Job<Reader>>),
    Explanation(Box<Reader>),
    /// This takes the place of the tabs as well.
    Argument(Box<ArgumentView>),
    /// So does the workbench. Explore keeps that itself, so that closing it loses no work.
    Workbench,
}

impl From<Reader> for Detail {
    fn from(reader: Reader) -> Self {
        Self::Explanation(reader.into())
    }
}

impl Detail {
    pub fn update(&mut self) {
        match self {
            Self::Hint(hint) => hint.update(),
            Self::Argument(argument) => argument.update(),
            Self::Awaited(job) => {
                if let Some(reader) = poll(job) {
                    *self = reader.into();
                }
            }
            Self::Nothing | Self::Explanation(_) | Self::Workbench => {}
        }
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    pub fn is_argument(&self) -> bool {
        matches!(self, Self::Argument(_) | Self::Workbench)
    }

    pub fn is_workbench(&self) -> bool {
        matches!(self, Self::Workbench)
    }

    pub fn reader(&self) -> Option<&Reader> {
        match self {
            Self::Explanation(reader) => Some(reader),
            Self::Argument(argument) => argument.reader.as_ref(),
            _ => None,
        }
    }

    pub fn reader_mut(&mut self) -> Option<&mut Reader> {
        match self {
            Self::Explanation(reader) => Some(reader),
            Self::Argument(argument) => argument.reader.as_mut(),
            _ => None,
        }
    }
}
