//! Searches for the large sums that a setter has left almost no room in.
//!
//! Houses and clues are added and subtracted. The cells that remain can stray only so far from the
//! average, and the clues' totals say how far they must. Where the two are nearly equal, every cell
//! is near its limit. There are too many choices to try, so the search is simulated annealing.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{Addend, DerivedSum};
use crate::board::{CellSet, Rules};

/// What each run gives for a unit of demand, against 10 for a unit of room. More gives larger sums.
const APPETITES: [i32; 6] = [20, 20, 25, 25, 30, 35];
const MOVES: i32 = 3_000;
/// The heat at which a run begins, in the units of a score.
const HEAT: i32 = 60;
/// What a house costs, so that of equal sums the one with the fewest wins.
const HOUSE_COST: i32 = 20;
/// No cell may count more often than this in the course of a search.
const HEAVIEST: usize = 5;
/// A sum with more room to spare than this limits nothing.
const MOST_SLACK: i32 = 8;
const KEPT: usize = 24;

struct Piece {
    addend: Addend,
    cells: CellSet,
    /// The cells that it takes away, such as an arrow's circle.
    against: CellSet,
    /// Twice what its total falls short of the average for so many cells.
    shortfall: i32,
}

/// A sign for each piece, and what follows from them.
#[derive(Clone)]
struct Choice {
    signs: Vec<i8>,
    /// The cells of each weight, from the most negative.
    layers: [CellSet; 2 * HEAVIEST + 1],
    /// Twice what the remaining cells have to fall short of the average.
    demand: i32,
    houses: i32,
}

impl Choice {
    /// Adds or subtracts the piece at this place once more. `None` if that would be too often.
    fn shift(&mut self, place: usize, piece: &Piece, by: i8) -> Option<()> {
        self.move_cells(piece.cells, by)?;
        if !piece.against.is_empty() {
            self.move_cells(piece.against, -by)?;
        }
        let was_used = self.signs[place] != 0;
        self.signs[place] += by;
        self.demand += i32::from(by) * piece.shortfall;
        if matches!(piece.addend, Addend::House(_)) {
            self.houses += i32::from(self.signs[place] != 0) - i32::from(was_used);
        }
        Some(())
    }

    fn move_cells(&mut self, cells: CellSet, by: i8) -> Option<()> {
        let before = self.layers;
        let edge = if by > 0 { before[2 * HEAVIEST] } else { before[0] };
        if edge.intersects(cells) {
            return None;
        }
        for (level, layer) in self.layers.iter_mut().enumerate() {
            let source = level.checked_add_signed((-by).into()).and_then(|it| before.get(it));
            *layer = (*layer - cells) | (source.copied().unwrap_or_default() & cells);
        }
        Some(())
    }

    fn set(&mut self, place: usize, piece: &Piece, sign: i8) -> Option<()> {
        while self.signs[place] != sign {
            self.shift(place, piece, (sign - self.signs[place]).signum())?;
        }
        Some(())
    }
}

struct Annealer {
    pieces: Vec<Piece>,
    /// The houses, and the clues whose cells all see each other.
    groups: Vec<CellSet>,
    side: usize,
    /// The tight choices that were met, the tightest first, each with how many houses it has.
    found: BTreeSet<(i32, i32, Vec<i8>)>,
}

/// The tightest sums that are found, with the tightest first. It always finds the same ones.
pub fn tight_sums(rules: &Rules) -> Vec<DerivedSum> {
    let side = rules.size().side();
    let piece = |addend: Addend| {
        let (weights, total) = addend.equation(rules)?;
        let [cells, against] = addend.sides(rules);
        let shortfall = (side as i32 + 1) * weights.iter().sum::<i32>() - 2 * total;
        let has_pill = weights.iter().any(|weight| weight.abs() > 1);
        (!has_pill).then_some(Piece { addend, cells, against, shortfall })
    };
    let addends = rules.houses().iter().map(Addend::House).chain(Addend::of_clues(rules));
    let pieces = Vec::from_iter(addends.filter_map(piece));
    let groups = pieces.iter().map(|piece| piece.cells).filter(|it| it.all_see_each_other(rules));
    let mut annealer = Annealer { groups: groups.collect(), pieces, side, found: BTreeSet::new() };
    let random = &mut SplitMix64::seed_from_u64(0);
    for appetite in APPETITES {
        annealer.run(appetite, random);
    }
    let mut seen = BTreeSet::new();
    // Choices of the same clues and the same slack differ only in which side of a house they take.
    let distinct = annealer
        .found
        .iter()
        .filter(|(slack, _, signs)| seen.insert((slack, &signs[rules.houses().len()..])));
    // Choices that were met with different slacks may be the same once they are tidied.
    let mut kept = BTreeSet::new();
    let sums = distinct.map(|(_, _, signs)| annealer.derived(signs));
    sums.filter(|sum| kept.insert(sum.clone())).take(KEPT).collect()
}

impl Annealer {
    /// Twice how far the cells of this choice can fall short of the average.
    fn room(&self, choice: &Choice) -> i32 {
        let weighted = |(level, &cells): (usize, &CellSet)| match level.abs_diff(HEAVIEST) {
            0 => 0,
            weight => weight * self.room_in(cells),
        };
        choice.layers.iter().enumerate().map(weighted).sum::<usize>() as i32
    }

    /// Cells that see each other cannot all be low, so the largest groups are taken first.
    fn room_in(&self, mut cells: CellSet) -> usize {
        let mut room = 0;
        while !cells.is_empty() {
            let groups = self.groups.iter().rev().map(|&group| group & cells);
            let group = groups.max_by_key(|group| group.len()).unwrap_or(cells);
            if !group.has_several() {
                return room + (self.side - 1) * cells.len();
            }
            room += group.len() * self.side.saturating_sub(group.len());
            cells -= group;
        }
        room
    }

    fn run(&mut self, appetite: i32, random: &mut SplitMix64) {
        let mut layers = [CellSet::EMPTY; 2 * HEAVIEST + 1];
        layers[HEAVIEST] = CellSet::ALL;
        let mut choice = Choice { signs: vec![0; self.pieces.len()], layers, demand: 0, houses: 0 };
        for (place, piece) in self.pieces.iter().enumerate() {
            choice.set(place, piece, piece.shortfall.signum() as i8);
        }
        let score =
            |room: i32, it: &Choice| 10 * room - appetite * it.demand + HOUSE_COST * it.houses;
        let mut current = score(self.room(&choice), &choice);
        for left in (0..MOVES).rev() {
            let Some(next) = self.neighbour(&choice, random) else { continue };
            let room = self.room(&next);
            self.note(&next, room);
            // The leading zeros of a random number fall off as the chance of a worse move should.
            let tolerance = (10 + HEAT * left / MOVES) * random.next_u32().leading_zeros() as i32;
            if score(room, &next) <= current + tolerance {
                current = score(room, &next);
                choice = next;
            }
        }
    }

    /// The choice with one or two signs changed.
    fn neighbour(&self, choice: &Choice, random: &mut SplitMix64) -> Option<Choice> {
        let mut next = choice.clone();
        for _ in 0..=random.next_u32() % 2 {
            let place = random.next_u32() as usize % self.pieces.len();
            let sign = (next.signs[place] + 2 + (random.next_u32() % 2) as i8) % 3 - 1;
            next.set(place, &self.pieces[place], sign)?;
        }
        Some(next)
    }

    fn note(&mut self, choice: &Choice, room: i32) {
        let slack = (room - choice.demand) / 2;
        if slack <= MOST_SLACK && choice.demand > 4 * slack.max(1) {
            let tightness = 1000 * (slack + 1) / choice.demand;
            self.found.insert((tightness, choice.houses, self.tidied(choice.clone()).signs));
        }
    }

    /// With each house cancelled that is left whole on one side.
    fn tidied(&self, mut choice: Choice) -> Choice {
        for (place, piece) in self.pieces.iter().enumerate() {
            for (side, by) in [(HEAVIEST + 1..2 * HEAVIEST + 1, -1), (0..HEAVIEST, 1)] {
                let cells: CellSet = choice.layers[side].iter().copied().collect();
                let is_whole = piece.cells.len() == self.side && piece.cells.is_subset(cells);
                if is_whole && choice.signs[place] != by {
                    choice.shift(place, piece, by);
                }
            }
        }
        choice
    }

    fn derived(&self, signs: &[i8]) -> DerivedSum {
        let with_sign = |sign| {
            let pieces = self.pieces.iter().zip(signs).filter(|it| *it.1 == sign);
            pieces.map(|(piece, _)| piece.addend).collect()
        };
        let sign = if signs.contains(&1) { 1 } else { -1 };
        DerivedSum { added: with_sign(sign), subtracted: with_sign(-sign) }
    }
}
