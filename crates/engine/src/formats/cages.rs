//! Cages and regions, from the ways in which formats say which cells belong together.

use super::Fault;
use crate::board::{Cage, CellSet, Rule, Setup, Size};

/// The cells that share a label, given one for each cell in reading order.
pub fn labelled<Label: PartialEq>(size: Size, labels: &[Label]) -> Vec<CellSet> {
    Setup::plain(size).with_regions(labels).region_cells()
}

/// The same where a colour is used again, so that only cells that touch belong together.
pub fn coloured<Colour: PartialEq>(size: Size, colours: &[Colour]) -> Vec<CellSet> {
    let mut groups = Vec::from_iter(labelled(size, colours).into_iter().flat_map(CellSet::pieces));
    groups.sort_by_key(|group| group.first());
    groups
}

/// A board that has these groups as its regions.
pub fn with_regions(size: Size, groups: &[CellSet]) -> Setup {
    let label = |cell| groups.iter().position(|group| group.contains(cell));
    Setup::plain(size).with_regions(&Vec::from_iter(size.cells().iter().map(label)))
}

/// A cage for each group that has a sum in one of its cells. `sums` has a number for each cell in
/// reading order, and 0 for none.
pub fn with_sums(size: Size, groups: &[CellSet], sums: &[u32]) -> Result<Vec<Rule>, Fault> {
    let mut cages = Vec::new();
    for &cells in groups {
        let placed = size.cells().iter().zip(sums);
        let mut own = placed.filter(|&(cell, &sum)| sum > 0 && cells.contains(cell));
        let Some((first, &sum)) = own.next() else { continue };
        if let Some((second, _)) = own.next() {
            return Err(Fault::Malformed(format!(
                "one cage has a sum in both {first} and {second}"
            )));
        }
        cages.push(Cage { cells, sum: Some(sum) }.into());
    }
    Ok(cages)
}
