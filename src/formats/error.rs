//! Why input could not be read.

use std::fmt;

/// Input that was refused: the cause, and the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) line: Option<usize>,
    pub(crate) fault: Fault,
}

impl ReadError {
    /// The line of the input, counted from 1, if the cause lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a puzzle has 81 cells, and this has {0}")]
    CellCount(usize),
    #[error("{0}")]
    Malformed(String),
}

impl Fault {
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}
