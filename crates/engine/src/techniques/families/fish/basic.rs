//! Fish without fins, in rows and columns: the subset search on the places of one digit.

use super::shape::{Fish, FishKind, Pools};
use crate::board::{Digit, House, HouseSet};
use crate::techniques::finding::locked_sets::locked_sets;
use crate::techniques::{Findings, Flow, Search, Wanted};

/// The most combinations of one size that nine lines have.
const WORK_PER_WAY: usize = 126;

pub fn find(search: &Search, found: &mut Findings, size: usize) -> Flow {
    let position = search.position;
    let mut padded = Vec::new();
    for digit in Digit::all() {
        if search.wanted != Wanted::AllWithIdle && search.stranded(digit).is_empty() {
            continue;
        }
        let mut table = [HouseSet::EMPTY; 18];
        for cell in position.places(digit) {
            table[cell.row().index()].insert(cell.column());
            table[cell.column().index()].insert(cell.row());
        }
        let crossings = |line: House| table[line.index()];
        for Pools { bases: lines, .. } in FishKind::Basic.pools() {
            search.spend(WORK_PER_WAY)?;
            for (base, cover) in locked_sets(lines, size, crossings) {
                let fish = Fish::new(position, digit, base, cover);
                // With nothing to remove it is a fish both ways round, listed from its rows.
                let is_repeat = fish.gone.is_empty()
                    && base > cover
                    && cover.iter().all(|line| crossings(line).has_several());
                if is_repeat || !search.wants(!fish.gone.is_empty()) {
                    continue;
                }
                if (2..size).any(|smaller| locked_sets(base, smaller, crossings).next().is_some()) {
                    padded.push(fish);
                } else {
                    found.add(fish.step())?;
                }
            }
        }
    }
    padded.iter().try_for_each(|fish| found.add(fish.step()))
}
