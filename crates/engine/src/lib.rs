//! The engine of Sudoku Lens: boards, proofs, techniques, sessions and readers. It knows no window
//! and no command line. Each module uses only those that are listed before it.
//!
//! What is public here serves the workspace, and may change in any release. Programs use the
//! `sudoku_lens` crate, whose names are in `docs/library.md`.

pub mod board;

pub mod search;

pub mod proof;

pub mod explain;

pub mod techniques;

pub mod solve;

pub mod generate;

pub mod learn;

pub mod session;

#[cfg_attr(not(feature = "vision"), path = "vision/signature.rs")]
pub mod vision;

pub mod formats;

#[cfg(any(test, feature = "testing"))]
pub mod testing;
