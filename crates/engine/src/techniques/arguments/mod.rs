//! How a stored step is read back as a pattern, and the three shapes of argument that several
//! families share.

pub mod cases;
pub mod counting;
pub mod guardians;
pub mod pattern;
