//! Chains and loops: strong and weak links in turn, found by one search over one link graph.
//!
//! The parts of every step here are those of a [`chain::Chain`].

mod chain;
mod clue_links;
mod flood;
mod graph;
mod link_rules;
mod loops;
mod names;
mod open;
mod pattern;
mod rating;
mod reach;
#[cfg(test)]
mod tests;
mod through_clues;
mod walk;
mod wording;

pub use super::wording::{is, is_not, weak_reason};
use crate::techniques::spotting::{ChainKind, Lookalikes};
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
pub use chain::{Chain, LinkReason, MAX_PREMISES, StrongLink, length_surcharge, ruled_out};
pub use graph::Graph;
pub use link_rules::LinkRules;
pub use open::find as find_chains;
pub use pattern::OpenChain;
use pattern::{Loop, RemotePair};
pub use rating::rate;
pub use reach::{ChainReach, ReachTables};

/// The most cells that an ALS node has, unless the search is thorough.
const QUICK_SET_SIZE: usize = 4;

const REMOTE_PAIR: LinkRules = LinkRules { twins_only: true, fewest_links: 4, ..XY_CHAIN };
const X_CHAIN: LinkRules = LinkRules { within_houses: true, ..LinkRules::NONE };
const XY_CHAIN: LinkRules = LinkRules { set_size: 1, fewest_links: 3, ..LinkRules::NONE };
const AIC: LinkRules = LinkRules { set_size: 1, within_cells: true, ..X_CHAIN };

const THROUGH_CLUES: LinkRules = LinkRules {
    through_clues: true,
    groups: true,
    set_size: QUICK_SET_SIZE,
    fewest_links: 1,
    ..AIC
};

fn grouped(thorough: bool) -> LinkRules {
    LinkRules { groups: true, set_size: if thorough { 8 } else { QUICK_SET_SIZE }, ..AIC }
}

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "remote-pair",
        name: "Remote pair",
        forum_name: None,
        other_names: &["Remote naked pair"],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(46),
        surcharge: |step| length_surcharge(step).saturating_sub(2),
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Along a trail of cells that all have the same two [candidates], each [seeing] \
                   the next, the two digits take turns. If the trail has an even number of cells, \
                   its ends hold one digit each, and a cell that sees both ends can hold neither.",
            spotting: "Look for one pair of candidates that turns up in four cells or more, and \
                       count your way from cell to cell: odd, even, odd, even.",
        },
        example: ":0000:x:..9..7+3....3..+6.7+9.+7+29.+3..+52+14+7+3+5+9+86+7+9+5..81.+33+8+619..575.+13+7.69+89.8.5+1+73..+378.+9+5.1:215 218 418 438 484::",
        find: |search, found| open::find(search, found, REMOTE_PAIR),
        read: |position, step| RemotePair::read(position, step, REMOTE_PAIR),
        figure: Some(&ChainKind::LikeCells),
    },
    Technique {
        id: "x-chain",
        name: "X-Chain",
        forum_name: None,
        other_names: &["X-Cycle", "Fishy cycle"],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(65),
        surcharge: length_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Where a digit has two places in a [house], ruling out one puts it in the other, \
                   which rules it out somewhere else, and so on. If the digit is not at the start \
                   of such a [chain], it is at the end, so a cell that [sees] both cannot hold it.",
            spotting: "Highlight one digit and join its places in every house that has just two. \
                       Then step from the end of one such pair to another pair that it sees.",
        },
        example: ":0000:x:+5.+8+3.74262..+6.+8.5.+6....+5+8.3.8+5..6..27.158+2..9+96+2.34.8+5+15+74+69+2+38.+2.85+1...+8.6..35..:922 488 498 798 799::",
        find: |search, found| open::find(search, found, X_CHAIN),
        read: |position, step| OpenChain::read(position, step, X_CHAIN),
        figure: Some(&ChainKind::OneDigit),
    },
    Technique {
        id: "xy-chain",
        name: "XY-Chain",
        forum_name: None,
        other_names: &["Bivalue chain", "Y-Chain"],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(66),
        surcharge: length_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Cells with two [candidates] fall like dominoes: take one digit from the first, \
                   and its other digit decides the next. If the last then holds the digit taken \
                   from the first, one of the two ends holds it whatever happens.",
            spotting: "Highlight the two-candidate cells. Pick two with a digit in common, and try \
                       to walk from one to the other, leaving each cell by its other digit.",
        },
        example: ":0000:x:41.5.+86.96....1.7+53.5+2+6.4+8+1+7+23+1859+641..9+2+6+7+53+56+9...+8+1+2+9..+8+125.+6+25+67..1.+88.+1+6+5...7:366 385::",
        find: |search, found| open::find(search, found, XY_CHAIN),
        read: |position, step| OpenChain::read(position, step, XY_CHAIN),
        figure: Some(&ChainKind::Cells),
    },
    Technique {
        id: "aic-loop",
        name: "AIC loop",
        forum_name: None,
        other_names: &["Continuous nice loop", "XY-Ring"],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(69),
        surcharge: length_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "If the two ends of a [chain] cannot both be true, it closes into a loop in \
                   which every second [candidate] is true. Each [weak link] then has one true end, \
                   and rules out whatever [clashes] with both of its ends.",
            spotting: "When you have a chain, see whether its ends share a cell, or are the same \
                       digit in one [house]. If so, go round and check every weak link.",
        },
        example: ":0000:x:.+12.9.+34.+39..2.7.....3..1..+9..8.4+6..62+8+91.+4+3.1..+6.+28...312+6+957.5.9..3+26.+2+67...+9.3:516 526 529 732 536 538 838 539 639 839 548 549 749 565 484 485::",
        find: |search, found| loops::find(search, found, AIC),
        read: |position, step| Loop::read(position, step, AIC),
        figure: Some(&ChainKind::Loop),
    },
    Technique {
        id: "aic",
        name: "Alternating inference chain",
        forum_name: None,
        other_names: &["AIC", "Discontinuous nice loop", "M-Wing", "S-Wing", "L-Wing", "H-Wing"],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(70),
        surcharge: length_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "A [strong link] says that if one [candidate] is false, another is true. A [weak \
                   link] says that if one is true, another is false. A [chain] of them in turn, \
                   strong at both ends, shows that its first or its last candidate is true. \
                   Whatever [clashes] with both is false.",
            spotting: "Strong links are cells with two candidates, and digits with two places in a \
                       [house]. Suppose one end of such a link false, and follow what happens.",
        },
        example: ":0000:x:..9...2...8.2...4.+4+2..13.+9..174..68......+19+2+4..4..6...3+4+8...1.2561+3..+8+79..+2+1.8+43.:615 355 555 362 764 565 765 795 995::",
        find: |search, found| open::find(search, found, AIC),
        read: |position, step| OpenChain::read(position, step, AIC),
        figure: Some(&ChainKind::Any),
    },
    Technique {
        id: "grouped-aic-loop",
        name: "Grouped AIC loop",
        forum_name: None,
        other_names: &["Grouped continuous nice loop", "ALS ring", "ALS-AIC loop"],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(72),
        surcharge: length_surcharge,
        cost: Cost::Deepens,
        lesson: Lesson {
            idea: "A loop may pass through groups of cells and [almost locked sets]. Each [weak \
                   link] still has one true end. Each set loses exactly one of the two digits that \
                   link it, so it must use all of its other digits.",
            spotting: "Close a grouped [chain] on itself. Check the weak links first, then the \
                       digits of each set that the loop does not use.",
        },
        example: ":0000:x:.9.4...+25..+6....19..2..93..6...4......9.....8.7.1.....1+68..+427+33...8+15+9+6+9...63...:713 715 224 724 734 242 542 244 744 551 252 254 754 555 657 365 492 493 594::",
        find: |search, found| loops::find(search, found, grouped(search.thorough)),
        read: |position, step| Loop::read(position, step, grouped(true)),
        figure: None,
    },
    Technique {
        id: "grouped-aic",
        name: "Grouped AIC",
        forum_name: None,
        other_names: &[
            "Grouped discontinuous nice loop",
            "AIC with ALS",
            "ALS-AIC",
            "Grouped W-Wing",
            "Grouped M-Wing",
            "Grouped S-Wing",
            "Grouped L-Wing",
            "Grouped H-Wing",
        ],
        family: Family::Chains,
        needs: Needs::Nothing,
        difficulty: Difficulty(73),
        surcharge: length_surcharge,
        cost: Cost::Deepens,
        lesson: Lesson {
            idea: "A [chain] need not know exactly where a digit goes. That it is in one of the \
                   cells shared by a box and a [line] is enough to rule it out of the rest of \
                   both. And cells with one digit to spare, once they lose one, must use all the \
                   others.",
            spotting: "Where a chain stalls at a digit with three or four places in a [house], see \
                       whether those places fall into two clumps, each within one box and line.",
        },
        example: ":0000:x:79.+412..+8+81.+5+6+9.4...478+3..9..+9..7+8.4..8+95+4...+4....+8.9.92+1+8+45..6+3+8729+6+4..+546+3+7+1+98+2:317 518 637 638 248 658 363::",
        find: |search, found| open::find(search, found, grouped(search.thorough)),
        read: |position, step| OpenChain::read(position, step, grouped(true)),
        figure: None,
    },
    Technique {
        id: "clue-chain",
        name: "Chain through clues",
        forum_name: None,
        other_names: &["Killer AIC", "Chain through cages", "Two quads"],
        family: Family::Chains,
        needs: Needs::Clues,
        difficulty: Difficulty(74),
        surcharge: length_surcharge,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "A [cage] or any other clue gives a [chain] links of its own. Two [candidates] that none of its \
                   fillings has together form a [weak link]. If every filling has one of two things, \
                   such as an 8 or a 9, those form a [strong link].",
            spotting: "Start from a cage of two cells with two [combinations]. A digit in one \
                       of its cells decides the other, and that often decides a cell nearby.",
        },
        example: variant_practice!("clue-chain"),
        find: |search, found| open::find(search, found, THROUGH_CLUES),
        read: |position, step| through_clues::ClueChain::read(position, step, THROUGH_CLUES),
        figure: Some(&Lookalikes {
            sieve: super::killer::FEW_COMBINATIONS,
            near_misses: super::killer::no_link,
        }),
    },
];
