//! Checking an argument that a user has written.

use crate::board::Position;
use crate::explain::eureka;
use crate::explain::eureka::syntax::{Ending, Written};
use crate::explain::words::counted;
use crate::explain::{Text, text};
use crate::proof::Step;
use crate::solve::{Routines, Solver, Unlock};
use crate::techniques::own::{ArgumentError, Judge};

impl Solver {
    /// Checks an argument in Eureka notation link by link, and then proves its conclusions from
    /// the facts that its links rest on. With no conclusion written, it draws all that the ends
    /// give. The step bears the name of the technique that recognises it, or else `own-argument`.
    ///
    /// An argument that says anything false is refused, even if its conclusions follow: a link that
    /// is not strong, a pattern that is not there, a label that does not fit, or a wrong `stte`.
    ///
    /// ```
    /// # mod sudoku_lens { pub use sudoku_lens_engine::{board::*, solve::*}; }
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
        self.prove_written(position, &eureka::read(argument)?)
    }

    pub(crate) fn prove_written(
        &self,
        position: &Position,
        written: &Written,
    ) -> Result<Step, ArgumentError> {
        let mut examined = self.judge(position).examine(written)?;
        let ending = written.ending.and_then(|it| false_ending(it, position, &examined.step));
        examined.false_claims.extend(ending.map(Into::into));
        examined.accepted(position)
    }

    pub fn judge<'a>(&'a self, position: &'a Position) -> Judge<'a> {
        Judge { position, unique: self.unique.as_ref(), control: &self.control }
    }
}

/// Whether a puzzle ends so does not depend on the techniques that the reader has switched on.
fn false_ending(said: Ending, position: &Position, step: &Step) -> Option<Text> {
    let unlock = Routines::of(&Solver::with_evidence(None)).unlocked_by(step, position);
    match (said, unlock) {
        (_, Unlock::SinglesToTheEnd) | (Ending::Basics, Unlock::BasicsToTheEnd) => None,
        (Ending::Singles, Unlock::BasicsToTheEnd) => Some(text!(
            "It is not singles to the end (stte): the rest also needs intersections or subsets."
        )),
        (Ending::Singles, Unlock::Cells(filled)) => Some(text!(
            "It is not singles to the end (stte): they stop with {cells} still open.",
            cells = counted(position.open().len() - filled, "cell")
        )),
        (Ending::Basics, Unlock::Cells(_)) => Some(text!(
            "It is not basics to the end (btte): singles, intersections and subsets get stuck."
        )),
    }
}
