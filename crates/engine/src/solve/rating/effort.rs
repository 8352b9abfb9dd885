//! How much looking a puzzle takes, which says more about a person's time than its hardest step.
//!
//! To find a move, a person looks over the open cells, and stops sooner the more moves are on offer
//! and the easier they are to see. So each move costs the open cells divided by the ease of all
//! that is on offer, and the easier singles are the likelier to be played. The order matters, so
//! several orders are averaged.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::board::{Candidate, CandidateSet, Digit, HouseKind, Position};
use crate::proof::Step;
use crate::techniques::{Difficulty, difficulty, is_single};

/// How easily a single is seen: the last place in a box, or in a line, or a cell's last digit.
const IN_BOX: f64 = 1.0;
const IN_LINE: f64 = 0.3;
const IN_CELL: f64 = 0.1;
/// The rating of a single in a box. A step rated `k` times as high is `k` cubed times as hard to
/// see, which roughly continues the three figures above.
const EASIEST: Difficulty = Difficulty(12);
const PLAY_OUTS: u32 = 32;

/// The least effort that earns each phrase. Of the puzzles that the generator makes when nothing is
/// asked of it, about an eighth, a half, three quarters and nine tenths lie below the four steps.
const BANDS: [(u32, &str); 5] = [
    (0, "quick"),
    (600, "a short sitting"),
    (2800, "steady work"),
    (11_000, "a long haul"),
    (48_000, "a marathon"),
];

/// The cells that a person looks at in the course of a solve. It ranks puzzles, and is not a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u32);

impl Effort {
    /// `path` is the simplest path from `start`, which has one solution.
    pub(super) fn of(start: &Position, path: &[Step]) -> Self {
        let mut random = SplitMix64::seed_from_u64(0);
        let total: f64 = (0..PLAY_OUTS).map(|_| play_out(start.clone(), path, &mut random)).sum();
        Self((total / f64::from(PLAY_OUTS)).round() as u32)
    }

    pub fn value(self) -> u32 {
        self.0
    }

    /// Such as `quick` or `a long haul`.
    pub fn words(self) -> &'static str {
        BANDS[BANDS.partition_point(|&(least, _)| least <= self.0) - 1].1
    }
}

/// Singles run out at the same position in any order, so the path's other steps fit every play-out.
fn play_out(mut position: Position, path: &[Step], random: &mut SplitMix64) -> f64 {
    let mut harder = path.iter().filter(|step| !is_single(step));
    let mut looked_at = 0.0;
    loop {
        let open = position.open().len() as f64;
        let offered = singles(&position);
        if !offered.is_empty() {
            let ease: f64 = offered.iter().map(|(_, ease)| ease).sum();
            looked_at += open / ease;
            let mut drawn = ease * f64::from(random.next_u32()) / f64::from(u32::MAX);
            let is_seen = |(_, ease): &&(Candidate, f64)| {
                drawn -= ease;
                drawn <= 0.0
            };
            position.place(offered.iter().find(is_seen).unwrap_or(&offered[0]).0);
        } else if let Some(step) = harder.next() {
            let ratio = f64::from(difficulty(step).unwrap_or(EASIEST).0) / f64::from(EASIEST.0);
            looked_at += open * ratio * ratio * ratio;
            step.apply_to(&mut position);
        } else {
            return looked_at;
        }
    }
}

/// Each single once, with the ease of the easiest way to see it.
fn singles(position: &Position) -> Vec<(Candidate, f64)> {
    let mut found = Vec::new();
    let mut seen = CandidateSet::EMPTY;
    let mut offer = |single, ease| {
        if !seen.contains(single) {
            seen.insert(single);
            found.push((single, ease));
        }
    };
    for house in position.rules().boxes_first() {
        let ease = if house.kind() == HouseKind::Box { IN_BOX } else { IN_LINE };
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(digit, house).single() {
                offer(cell.with(digit), ease);
            }
        }
    }
    for cell in position.open() {
        if let Some(digit) = position.digits(cell).single() {
            offer(cell.with(digit), IN_CELL);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solver;
    use crate::testing::{EASY, JAGGED, PADDED, position};

    fn effort(start: &Position) -> Effort {
        Effort::of(start, &Solver::new(start).solve(start).steps)
    }

    #[test]
    fn effort_grows_with_the_steps_beyond_singles() {
        let efforts = [EASY, JAGGED, PADDED].map(|line| effort(&position(line)));
        assert!(efforts.is_sorted_by(|a, b| a < b), "{efforts:?}");
        assert_eq!([efforts[0].words(), efforts[2].words()], ["quick", "a marathon"]);
    }

    #[test]
    fn a_full_grid_takes_none_and_its_last_cell_one_look() {
        let mut grid = Solver::new(&position(EASY)).solve(&position(EASY)).end;
        assert_eq!(effort(&grid), Effort(0));
        grid.erase(grid.placed().first().unwrap());
        assert_eq!(effort(&grid), Effort(1));
    }

    #[test]
    fn each_band_begins_at_its_least_effort() {
        for [(_, below), (least, words)] in BANDS.array_windows().copied() {
            assert_eq!([Effort(least - 1).words(), Effort(least).words()], [below, words]);
        }
    }
}
