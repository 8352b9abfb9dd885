//! The techniques of killer Sudoku: one cage, the rule of 45, and cages together.

mod caged;
mod combinations;
mod derivation;
mod near_misses;
mod one_cage;
mod subsets;
mod sum_wording;
mod sums;
#[cfg(test)]
mod tests;

pub use caged::Caged;
pub use near_misses::{FEW_COMBINATIONS, no_link};
use one_cage::{OneCage, OneCageKind, find_plain, find_struck};
use subsets::KillerSet;
pub use sums::{OpenSum, small as small_sums};
use sums::{SumKind, SumPattern};

use crate::board::{ClueKind, Mark};
use crate::techniques::finding::locked_sets::View;
use crate::techniques::spotting::Lookalikes;
use crate::techniques::{
    Cost, Difficulty, Family, Findings, Flow, Lesson, Needs, Search, Technique,
};

/// The most cells in a virtual cage that takes part along with others.
const LARGEST_VIRTUAL_CAGE: usize = 6;

const LAST_CELL: Technique = Technique {
    id: "last-cell",
    name: "Last cell of a cage",
    forum_name: None,
    other_names: &["Cage single"],
    family: Family::Cages,
    needs: Needs::ClueOf(&[ClueKind::Cage]),
    difficulty: Difficulty(11),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "The digits of a [cage] add to its sum. When all its cells but one are \
               filled, that one takes what is left.",
        spotting: "After each digit that you place, look at the rest of its cage.",
    },
    example: variant_practice!("last-cell"),
    find: |search, found| find_plain(search, found, OneCageKind::LastCell),
    read: |position, step| OneCage::read(position, step, OneCageKind::LastCell),
    figure: Some(&Lookalikes {
        sieve: near_misses::NEARLY_FULL,
        near_misses: near_misses::two_cells_left,
    }),
};

fn find_virtual(search: &Search, found: &mut Findings) -> Flow {
    let virtual_cages = search.sums().iter().filter_map(|open| open.cage.clone());
    let mut cages = search.cages().to_vec();
    cages.extend(virtual_cages.filter(|cage| cage.cells.len() <= LARGEST_VIRTUAL_CAGE));
    if !cages.iter().any(Caged::is_virtual) {
        return Flow::Continue(());
    }
    find_struck(search, found, OneCageKind::Virtual, &cages)?;
    subsets::find(search, found, View::Naked, &cages)?;
    subsets::find(search, found, View::Hidden, &cages)
}

pub const TECHNIQUES: &[Technique] = &[
    LAST_CELL,
    Technique {
        id: "cage-combinations",
        name: "Cage combinations",
        other_names: &["Unique sums", "Sum elimination"],
        family: Family::Cages,
        difficulty: Difficulty(24),
        lesson: Lesson {
            idea: "Only a few sets of different digits have the sum of a [cage]: its \
                   [combinations]. Strike out those that its cells cannot take, and keep a \
                   [candidate] only if it helps to make one that is left.",
            spotting: "Start with small cages whose sums are very low or very high. Two cells make 3, \
                       4, 16 and 17 in just one way, and three cells make 6, 7, 23 and 24 in one.",
        },
        example: variant_practice!("cage-combinations"),
        find: |search, found| find_plain(search, found, OneCageKind::Combinations),
        read: |position, step| OneCage::read(position, step, OneCageKind::Combinations),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_COMBINATIONS,
            near_misses: near_misses::all_used,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "innies",
        name: "Innies",
        other_names: &["Rule of 45"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(25),
        lesson: Lesson {
            idea: "By the [rule of 45] you know what some [houses] add to. Take away the [cages] \
                   that lie wholly inside them, and you have the sum of the cells that are left, \
                   the [innies].",
            spotting: "Run along the edge of a box, or of the first few rows or columns, and look for \
                       a place where hardly any cage crosses it.",
        },
        example: variant_practice!("innies"),
        find: |search, found| sums::find(search, found, SumKind::Innies),
        read: |position, step| SumPattern::read(position, step, SumKind::Innies),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Innies),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "outies",
        name: "Outies",
        other_names: &["Rule of 45"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(25),
        lesson: Lesson {
            idea: "Add up all the [cages] that cover some [houses]. They make more than the [rule \
                   of 45] allows those houses, and the surplus is the sum of the cells that stick \
                   out, the [outies].",
            spotting: "Look for houses that their cages cover with only one or two cells to spare.",
        },
        example: variant_practice!("outies"),
        find: |search, found| sums::find(search, found, SumKind::Outies),
        read: |position, step| SumPattern::read(position, step, SumKind::Outies),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Outies),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "required-digit",
        name: "Required digit",
        other_names: &["Locked cage candidate", "Cage pointing"],
        family: Family::Cages,
        difficulty: Difficulty(27),
        lesson: Lesson {
            idea: "A digit that is in every [combination] of a [cage] must go somewhere in it. So \
                   a cell that [sees] all of its places there cannot have it.",
            spotting: "Read down a cage's combinations for a digit that they share. Three cells that \
                       make 8 always have a 1, and three that make 22 always have a 9.",
        },
        example: variant_practice!("required-digit"),
        find: |search, found| find_plain(search, found, OneCageKind::RequiredDigit),
        read: |position, step| OneCage::read(position, step, OneCageKind::RequiredDigit),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_COMBINATIONS,
            near_misses: near_misses::digit_in_most,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "claiming-cage",
        name: "Claiming cage",
        other_names: &["Hidden cage digit"],
        family: Family::Cages,
        difficulty: Difficulty(31),
        lesson: Lesson {
            idea: "If a [house] can have a digit only within one [cage], the cage must use it. \
                   Every [combination] without that digit goes.",
            spotting: "Highlight a digit, and look for a house whose places for it all lie in one \
                       cage. The 1s and the 9s do this most often.",
        },
        example: variant_practice!("claiming-cage"),
        find: |search, found| find_struck(search, found, OneCageKind::Claiming, search.cages()),
        read: |position, step| OneCage::read(position, step, OneCageKind::Claiming),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_COMBINATIONS,
            near_misses: near_misses::one_place_outside,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "cage-splitting",
        name: "Cage splitting",
        other_names: &["Split cage"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(32),
        lesson: Lesson {
            idea: "If the [innies] of some [houses] are part of one [cage], their sum is known, \
                   and so is the sum of the rest of it. One large cage becomes two small ones, \
                   with far fewer [combinations].",
            spotting: "Look for a large cage that is the only one to cross the edge of a box or a \
                       row.",
        },
        example: variant_practice!("cage-splitting"),
        find: |search, found| sums::find(search, found, SumKind::Splitting),
        read: |position, step| SumPattern::read(position, step, SumKind::Splitting),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Splitting),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "clashing-combination",
        name: "Clashing combination",
        other_names: &["Conflicting combination", "Blocked combination"],
        family: Family::CagesTogether,
        difficulty: Difficulty(35),
        lesson: Lesson {
            idea: "A [combination] takes its digits from the cells around. If that would leave \
                   one of them with no digit, or another [cage] with no combination, it is wrong.",
            spotting: "Compare cages that lie in one [house]. A 5 cage of two cells is 1+4 or 2+3, so \
                       no other cage there can hold both 1 and 2, or both 3 and 4.",
        },
        example: variant_practice!("clashing-combination"),
        find: |search, found| find_struck(search, found, OneCageKind::Clashing, search.cages()),
        read: |position, step| OneCage::read(position, step, OneCageKind::Clashing),
        figure: Some(&Lookalikes {
            sieve: near_misses::IN_ONE_HOUSE,
            near_misses: near_misses::one_digit_left,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "killer-pair",
        name: "Killer pair",
        other_names: &["Killer triple", "Killer quad", "Complex naked pair"],
        family: Family::CagesTogether,
        difficulty: Difficulty(37),
        lesson: Lesson {
            idea: "If two [cages] or cells of a [house] each need one of the same two digits, \
                   they use both up. The rest of the house loses them. Three or four digits can \
                   be shared out in the same way.",
            spotting: "Look for two cages in a house with high sums, or with low ones. Two cells that \
                       make 14 or 15 need an 8 or a 9.",
        },
        example: variant_practice!("killer-pair"),
        find: |search, found| subsets::find(search, found, View::Naked, search.cages()),
        read: |position, step| KillerSet::read(position, step, View::Naked, false),
        figure: Some(&Lookalikes {
            sieve: near_misses::IN_ONE_HOUSE,
            near_misses: near_misses::can_do_without,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "innie-outie-difference",
        name: "Innie-outie difference",
        other_names: &["Innies minus outies"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(39),
        lesson: Lesson {
            idea: "Of the [cages] that cross the edge of some [houses], count some and leave the \
                   others. The [rule of 45] then tells how much more the [outies] make than the \
                   [innies], so each side limits the other.",
            spotting: "Look for an edge that two cages cross, one with a single cell inside and the \
                       other with a single cell outside.",
        },
        example: variant_practice!("innie-outie-difference"),
        find: |search, found| sums::find(search, found, SumKind::Difference),
        read: |position, step| SumPattern::read(position, step, SumKind::Difference),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Difference),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "overlap",
        name: "Overlap",
        other_names: &["Crossing houses"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(41),
        lesson: Lesson {
            idea: "When [houses] cross, their total counts the cells that they share twice. If \
                   [cages] cover them, the difference is the sum of those shared cells, along \
                   with any [innies] and [outies].",
            spotting: "Look for a row and a column whose cages stay within the cross that they form.",
        },
        example: variant_practice!("overlap"),
        find: |search, found| sums::find(search, found, SumKind::Overlap),
        read: |position, step| SumPattern::read(position, step, SumKind::Overlap),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Overlap),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "sum-bounds",
        name: "Sum bounds",
        other_names: &["Min-max"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(42),
        lesson: Lesson {
            idea: "A sum from the [rule of 45] may have too many cells to list its ways. But if \
                   some of them make at least so much, the others can make at most the rest, and \
                   the other way round.",
            spotting: "Look for a sum that is nearly as low or as high as its cells can go. Cells \
                       that [see] each other make at least 1 + 2 + 3 and so on.",
        },
        example: variant_practice!("sum-bounds"),
        find: |search, found| sums::find(search, found, SumKind::Bounds),
        read: |position, step| SumPattern::read(position, step, SumKind::Bounds),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Bounds),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "sum-parity",
        name: "Sum parity",
        other_names: &["Odds and evens"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(43),
        lesson: Lesson {
            idea: "If every part of a sum but one is known to be odd or known to be even, the \
                   total tells which the last part is.",
            spotting: "Look among [innies] and [outies] for cells whose [candidates] are all odd or \
                       all even, and for cells that are counted twice.",
        },
        example: variant_practice!("sum-parity"),
        find: |search, found| sums::find(search, found, SumKind::Parity),
        read: |position, step| SumPattern::read(position, step, SumKind::Parity),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Parity),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "long-sum",
        name: "Long sum",
        other_names: &["Long innies", "Long outies", "Long innie-outie difference", "Long overlap"],
        family: Family::Sums,
        needs: Needs::Totals,
        difficulty: Difficulty(44),
        lesson: Lesson {
            idea: "[Innies] and [outies] of four cells or more work as the short ones do. Group \
                   the cells that [see] each other, note what each group can make, and keep the \
                   totals that the others can complete.",
            spotting: "Innies that all lie in one [house] are as good as a [cage], however many they \
                       are.",
        },
        example: variant_practice!("long-sum"),
        find: |search, found| sums::find(search, found, SumKind::Long),
        read: |position, step| SumPattern::read(position, step, SumKind::Long),
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Long),
        }),
        ..LAST_CELL
    },
    Technique {
        id: "joined-sums",
        name: "Joined sums",
        other_names: &[
            "Arrows in a house",
            "Arrow in the rule of 45",
            "Joint diagonals",
            "Segments in the rule of 45",
        ],
        family: Family::Sums,
        needs: Needs::ClueOf(&[ClueKind::Arrow, ClueKind::RegionSum, ClueKind::LittleKiller]),
        difficulty: Difficulty(40),
        lesson: Lesson {
            idea: "Arrows, diagonals and region sum lines are sums, so they can be added to each \
                   other or set against the [rule of 45]. Shafts that share a [house] hold different \
                   digits, which makes their circles high. A shaft within a house can be traded \
                   for its circle.",
            spotting: "Look for a house that holds five or six cells of arrows, or several stretches \
                       of one line. Work out the least that they make, and how much is to spare.",
        },
        example: variant_practice!("joined-sums"),
        find: |search, found| sums::find(search, found, SumKind::Joined),
        read: |position, step| SumPattern::read(position, step, SumKind::Joined),
        figure: Some(&Lookalikes {
            sieve: super::clues::NEIGHBOURS,
            near_misses: super::clues::with_room,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "hidden-killer-pair",
        name: "Hidden killer pair",
        other_names: &["Hidden killer triple", "Hidden killer quad"],
        family: Family::CagesTogether,
        difficulty: Difficulty(45),
        lesson: Lesson {
            idea: "If a [house] can get two digits only from two [cages] or cells, and neither \
                   can take both, each must take one. Three or four digits can be shared out in \
                   the same way.",
            spotting: "Ask where a house can have its 8 and 9, or its 1 and 2. A cage with a middling \
                       sum seldom has room for both.",
        },
        example: variant_practice!("hidden-killer-pair"),
        find: |search, found| subsets::find(search, found, View::Hidden, search.cages()),
        read: |position, step| KillerSet::read(position, step, View::Hidden, false),
        figure: Some(&Lookalikes {
            sieve: near_misses::IN_ONE_HOUSE,
            near_misses: near_misses::can_take_both,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "virtual-cage",
        name: "Virtual cage",
        other_names: &["Hidden cage"],
        family: Family::CagesTogether,
        difficulty: Difficulty(56),
        lesson: Lesson {
            idea: "[Innies] or [outies] that all [see] each other have [combinations], just as a \
                   [cage] has. So they can be claimed, can clash with a cage, and can be part of \
                   a killer pair.",
            spotting: "Write down the sums that the [rule of 45] gives even when they remove nothing, \
                       and treat each as one more cage.",
        },
        example: variant_practice!("virtual-cage"),
        find: find_virtual,
        read: |position, step| {
            let view = if step.premise_digits().is_empty() { View::Naked } else { View::Hidden };
            if step.parts.is_empty() {
                OneCage::read(position, step, OneCageKind::Virtual)
            } else {
                KillerSet::read(position, step, view, true)
            }
        },
        figure: Some(&Lookalikes {
            sieve: near_misses::FEW_CROSSING,
            near_misses: near_misses::not_all_in_sight,
        }),
        ..LAST_CELL
    },
    Technique {
        id: "sum-algebra",
        name: "Sum algebra",
        other_names: &["Degrees of freedom", "Set equivalence with sums"],
        family: Family::Sums,
        needs: Needs::ClueOf(&[
            ClueKind::Cage,
            ClueKind::Marked(Mark::Sum),
            ClueKind::Arrow,
            ClueKind::RegionSum,
            ClueKind::LittleKiller,
        ]),
        difficulty: Difficulty(62),
        lesson: Lesson {
            idea: "Any [houses] and clues can be added and taken away, and the cells that do not \
                   cancel have a known total. If those cells can only just make it, each group of \
                   them is close to its least or its most.",
            spotting: "A puzzle that is set by hand often opens this way. Set its high cages \
                       against its low ones, and choose houses that cancel as much as possible.",
        },
        example: variant_practice!("sum-algebra"),
        find: |search, found| sums::find(search, found, SumKind::Algebra),
        read: |position, step| SumPattern::read(position, step, SumKind::Algebra),
        figure: Some(&Lookalikes {
            sieve: near_misses::EXTREME_SUMS,
            near_misses: |position| near_misses::idle_sums(position, SumKind::Algebra),
        }),
        ..LAST_CELL
    },
];
