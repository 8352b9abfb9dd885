//! The error that a refused argument gives.

use std::fmt;

use crate::explain::eureka::SyntaxError;
use crate::explain::{Explanation, Text, text};

/// Why a written argument was refused. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct ArgumentError {
    pub sentence: Text,
    pub(super) place: Option<(usize, usize)>,
    pub(super) link: Option<usize>,
    /// The argument as far as it holds, and then its fault.
    pub told: Option<Box<Explanation>>,
}

impl ArgumentError {
    /// For text that is not notation, the line and the column of the fault. Both count from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// The first link that does not hold, counted from 1 over all branches.
    pub fn link(&self) -> Option<usize> {
        self.link
    }
}

impl fmt::Display for ArgumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence.fmt(f)
    }
}

impl std::error::Error for ArgumentError {}

impl From<Text> for ArgumentError {
    fn from(sentence: Text) -> Self {
        Self { sentence, place: None, link: None, told: None }
    }
}

impl From<SyntaxError> for ArgumentError {
    fn from(error: SyntaxError) -> Self {
        let sentence = text!("This cannot be read at {error}.", error = error.to_string());
        Self { place: Some((error.line, error.column)), ..sentence.into() }
    }
}
