//! Checking an argument that a user has written.

use super::Solver;
use crate::board::Position;
use crate::proof::Step;
use crate::techniques::own::{ArgumentError, Judge};

impl Solver {
    /// Checks an argument in Eureka notation link by link, and then proves its conclusions from
    /// the facts that its links rest on. With no conclusion written, it draws all that the ends
    /// give. The step bears the name of the technique that recognises it, or else `own-argument`.
    ///
    /// ```
    /// use sudoku_lens::{Position, Solver};
    ///
    /// let puzzle: Position =
    ///     "3....528.498712563.5.86349.8.....952....8931691..367481...24875.8.....24.....8.39".parse()?;
    /// let solver = Solver::new(&puzzle);
    ///
    /// let step = solver.prove(&puzzle, "(4=1)r4c4 - (1=7)r4c6 - (7=4)r4c5 => -4 r5c4")?;
    /// assert_eq!(step.removals(), ["4r5c4".parse()?]);
    ///
    /// let refusal = solver.prove(&puzzle, "(4=1)r4c4 - (1=7)r4c6").unwrap_err();
    /// assert!(refusal.to_string().contains("nothing follows"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(&self, position: &Position, argument: &str) -> Result<Step, ArgumentError> {
        self.judge(position).prove(argument)
    }

    pub(crate) fn judge<'a>(&'a self, position: &'a Position) -> Judge<'a> {
        Judge { position, unique: self.unique.as_ref(), control: &self.control }
    }
}
