//! Almost locked sets: n cells of a house with n + 1 digits, which use all but one of them.

mod aligned;
mod fans;
mod fillings;
mod smallest;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod wording;
mod xz;

use super::chains::{LinkRules, OpenChain, find_chains, length_surcharge};
use crate::proof::Step;
use crate::techniques::spotting::TwoSets;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
pub use aligned::find as find_aligned;

const SET_CHAIN: LinkRules = LinkRules { set_size: 8, fewest_links: 3, ..LinkRules::NONE };
/// The most sets in a chain, unless the search is thorough.
const QUICK_CHAIN: usize = 4;

/// A tenth at seven cells, and another for every three more.
fn size_surcharge(step: &Step) -> u8 {
    (step.premise_cells().len().saturating_sub(4) / 3) as u8
}

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "sue-de-coq",
        name: "Sue de Coq",
        forum_name: None,
        other_names: &["Two-sector disjoint subsets"],
        family: Family::AlmostLockedSets,
        needs: Needs::ClassicBoxes,
        difficulty: Difficulty(55),
        surcharge: size_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Take cells where a [line] crosses a box, some more from the line and some more \
                   from the box. If there are just as many digits as cells, and none can be used \
                   twice, then every one is used, and is lost to the rest of its line or box.",
            spotting: "Where a line crosses a box, look for two or three cells with at least two \
                       digits more than there are cells. Then find cells in the line that use up \
                       some of those digits, and cells in the box that use up others.",
        },
        example: ":0000:x:65+841....+3+798+2+54+6+12+4+1+3+6.+5.+87+842+961+5+3+92+5+1+3....1+6+3+75....+51+7+64+32+89+8+9+2+5+7+1...+4+36+98+2+7+15:::",
        find: sue_de_coq::find,
        read: sue_de_coq::SueDeCoq::read,
        figure: None,
    },
    Technique {
        id: "aligned-exclusion",
        name: "Aligned exclusion",
        forum_name: None,
        other_names: &["Aligned pair exclusion", "Aligned triple exclusion", "APE"],
        family: Family::AlmostLockedSets,
        // Where the scale has its triples, which should not come before simpler chains.
        needs: Needs::Nothing,
        difficulty: Difficulty(75),
        surcharge: |_| 0,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "List the ways to fill two or three cells. Strike out each way that repeats a \
                   digit in a [house], or that takes every [candidate] from a cell that [sees] \
                   them all. A candidate that is in none of the ways left can go.",
            spotting: "Look for two or three cells that all see several others with few \
                       candidates, which are made of their own digits.",
        },
        example: ":0000:x:37..9+84+2+6+486...9..+9+2.7+46.....4.+81....+1326...92.+8..7...+85...9.6.1+3.+6...+9.+64+987..5.:328 329 837 758 368 469 375 177 179 279 289 789::",
        find: |search, found| aligned::find(search, found, &[2, 3]),
        read: aligned::Exclusion::read,
        figure: None,
    },
    Technique {
        id: "als-xz",
        name: "ALS-XZ",
        forum_name: None,
        other_names: &["ALS-XZ rule", "Doubly linked ALS"],
        family: Family::AlmostLockedSets,
        needs: Needs::Nothing,
        difficulty: Difficulty(71),
        surcharge: size_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "An [almost locked set] is a few cells of a [house] with one digit to spare. If \
                   two such sets have a digit that only one of them can take, the other must use \
                   all its remaining digits. So any other digit they share is in one of the two. \
                   With two such linking digits each set takes one, and both use all the rest.",
            spotting: "Start from a small such set, often a two-candidate cell. Look for a set \
                       nearby that shares two digits with it, where all the places for one of them \
                       [see] each other.",
        },
        example: ":0000:x:+483..71.5+1+29.54..+77+5+6....2..6+7.4...88..37..........7.26....1.7..+7..9....91.+7..5..:337 339 377 286 387 388 398::",
        find: xz::find,
        read: xz::LinkedSets::read,
        figure: Some(&TwoSets),
    },
    Technique {
        id: "als-xy-wing",
        name: "ALS-XY-Wing",
        forum_name: None,
        other_names: &[],
        family: Family::AlmostLockedSets,
        needs: Needs::Nothing,
        difficulty: Difficulty(74),
        surcharge: size_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "An XY-Wing made of [almost locked sets]. The middle set must use one of two \
                   digits, and each of them takes the spare digit from one outer set. So one outer \
                   set uses all its other digits, and any they share is in one of the two.",
            spotting: "Find two sets that share a digit but are not linked, and look for a third \
                       that is linked to each of them by a different digit.",
        },
        example: ":0000:x:.579....8+86..+547...+1..8..5..2......61+4....9.7.+98...54..3+1.2....9+7...1....825.....:117 341 744 356 487 489::",
        find: fans::find_wings,
        read: fans::Fan::read_wing,
        figure: None,
    },
    Technique {
        id: "als-chain",
        name: "ALS chain",
        forum_name: None,
        other_names: &["ALS-XY-Chain"],
        family: Family::AlmostLockedSets,
        needs: Needs::Nothing,
        difficulty: Difficulty(75),
        surcharge: |step| length_surcharge(step).saturating_sub(1),
        cost: Cost::Deepens,
        lesson: Lesson {
            idea: "An XY-Chain made of [almost locked sets]. A set that loses one digit must use \
                   all the others, and one of those takes a digit from the next set. If the first \
                   set lacks some digit and that puts it in the last, one of the two always has \
                   it.",
            spotting: "Where an XY-Chain stalls at a cell with three [candidates], see whether \
                       that cell and a neighbour or two have only one digit to spare between them.",
        },
        example: ":0000:x:..4...+2+59...+5..36.53....1+8..9..8.+47......5+91....92.+8+3.6.....+7+43....4.5+2+1.423+5.+6+98:226 726 736 141 751::",
        find: |search, found| {
            let most_links = if search.thorough { SET_CHAIN.most_links } else { QUICK_CHAIN };
            find_chains(search, found, LinkRules { most_links, ..SET_CHAIN })
        },
        read: |position, step| OpenChain::read(position, step, SET_CHAIN),
        figure: None,
    },
    Technique {
        id: "death-blossom",
        name: "Death blossom",
        forum_name: None,
        other_names: &[],
        family: Family::AlmostLockedSets,
        needs: Needs::Nothing,
        difficulty: Difficulty(75),
        surcharge: size_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Each [candidate] of one cell, the [stem], would take the spare digit from an \
                   [almost locked set], its [petal]. Whatever the stem holds, some petal must use \
                   all its other digits, so a digit that all the petals share is in one of them.",
            spotting: "Take a cell with few candidates. For each, look for a set in which the \
                       cell [sees] every place for that digit.",
        },
        example: ":0000:x:.579+1...8+86..+547...+1..8..5..2......61+4....9.7.+98...54..3+1.2....9+7...1....825.....:217 617 218 234 236 439 341 744 746 356 364 764 671 477 878 487 688 389 489 497 698::",
        find: fans::find_blossoms,
        read: fans::Fan::read_blossom,
        figure: None,
    },
];
