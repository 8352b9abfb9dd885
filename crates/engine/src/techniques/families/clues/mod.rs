//! The techniques of thermometers, arrows, dots and lines. Each idea is written once for all of
//! them, and only `reasons` speaks in the words of one rule.

mod class_count;
mod crowded;
mod joint;
mod near_misses;
pub mod one_clue;
mod only_place;
mod packing;
mod pieces;
mod pointing;
mod polarity;
mod reasons;
mod refutation;
mod share;
#[cfg(test)]
mod tests;
mod tidying;
mod together;
mod trial;

use class_count::ClassCount;
use crowded::Crowd;
pub use near_misses::{NEIGHBOURS, with_room};
use only_place::OnlyPlace;
use packing::Packing;
use pointing::{Pointing, Seen};
use together::{Shape, Together};

use crate::board::{
    ClueKind::{Arrow, Marked, Thermo, Whisper},
    Mark,
};
use crate::techniques::spotting::Lookalikes;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};

const WHERE: Technique = Technique {
    id: "where-can-it-go",
    name: "Hidden single by clues",
    other_names: &["Where can it go?"],
    difficulty: Difficulty(24),
    forum_name: None,
    family: Family::CluesTogether,
    needs: Needs::Lines,
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Few cells of a [house] can take a 1, a 5 or a 9, because the clues bar it from \
                   the others. If just one place is left, the digit goes there.",
        spotting: "Ask where a box has its 1 among thermometers, its 9 among arrows, or its 5 among \
                       whispers, black dots and Xs.",
    },
    example: variant_practice!("where-can-it-go"),
    find: only_place::find,
    read: OnlyPlace::read,
    figure: Some(&Lookalikes {
        sieve: near_misses::NARROW_CLUES,
        near_misses: near_misses::one_place_off,
    }),
};

pub const TECHNIQUES: &[Technique] = &[
    WHERE,
    Technique {
        id: "must-contain",
        name: "Must contain",
        other_names: &["Required digit of a line"],
        difficulty: Difficulty(27),
        lesson: Lesson {
            idea: "A digit that is in every way to fill a clue must go somewhere on it. So a cell \
                   that [sees] all of its places there cannot have it.",
            spotting: "A renban of five cells has a 5, and one of six has 4, 5 and 6. A quadruple has \
                       its digits, and three cells of an arrow that [see] each other nearly always have \
                       a 1.",
        },
        example: variant_practice!("must-contain"),
        find: |search, found| pointing::find(search, found, Seen::All),
        read: |position, step| Pointing::read(position, step, Seen::All),
        figure: Some(&Lookalikes {
            sieve: near_misses::NARROW_CLUES,
            near_misses: near_misses::optional_digit,
        }),
        ..WHERE
    },
    Technique {
        id: "linked-clues",
        name: "Linked clues",
        other_names: &["Chain of dots", "Kropki chain", "XV chain"],
        difficulty: Difficulty(29),
        needs: Needs::ClueOf(&[
            Marked(Mark::Difference),
            Marked(Mark::Ratio),
            Marked(Mark::Sum),
            Whisper,
            Thermo,
            Arrow,
        ]),
        lesson: Lesson {
            idea: "Marks or lines that share cells limit each other. A chain of white dots whose cells [see] \
                   each other is a run. Three such cells on black dots are 1, 2 and 4, or 2, 4 and \
                   8, with 2 or 4 in the middle.",
            spotting: "Look for a cell with two marks whose other cells [see] each other. It needs two \
                       different partners.",
        },
        example: variant_practice!("linked-clues"),
        find: |search, found| together::find(search, found, Shape::Chain),
        read: |position, step| Together::read(position, step, Shape::Chain),
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
    Technique {
        id: "crowded-thermos",
        name: "Crowded thermometers",
        other_names: &["Crowded inequalities", "Fortress count"],
        difficulty: Difficulty(30),
        needs: Needs::ClueOf(crowded::ORDERS),
        lesson: Lesson {
            idea: "If some cells that [see] each other are all smaller than another cell, that cell \
                   is above that many different digits. Likewise if they are all larger.",
            spotting: "Look for a fork in a thermometer, for a cell where two of them meet, and for a \
                       cell that several signs point away from or towards.",
        },
        example: variant_practice!("crowded-thermos"),
        find: crowded::find,
        read: Crowd::read,
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
    Technique {
        id: "claiming-clue",
        name: "Claiming by a clue",
        other_names: &["Locked domino", "Joint sight"],
        difficulty: Difficulty(31),
        lesson: Lesson {
            idea: "If a [house] can have a digit only on one clue, the clue must use it, and what \
                   would not let it goes. Two cells of a palindrome that between them [see] all of \
                   those places cannot be that digit.",
            spotting: "Highlight a digit, and look for a house whose places for it all lie on one line, \
                       or on both sides of one dot or missing mark.",
        },
        example: variant_practice!("claiming-clue"),
        find: |search, found| together::find(search, found, Shape::Claim),
        read: |position, step| Together::read(position, step, Shape::Claim),
        figure: Some(&Lookalikes {
            sieve: near_misses::NARROW_CLUES,
            near_misses: near_misses::unclaimed,
        }),
        ..WHERE
    },
    Technique {
        id: "pointing-at-clue",
        name: "Pointing at a clue",
        other_names: &["Blocked clue"],
        difficulty: Difficulty(33),
        lesson: Lesson {
            idea: "A [candidate] takes its digit from the cells of a clue that it [sees]. If that \
                   would leave no way to fill the clue, the candidate is false.",
            spotting: "Look for a cell that [sees] most of a clue, and try the digits that the clue \
                       leans on.",
        },
        example: variant_practice!("pointing-at-clue"),
        find: |search, found| pointing::find(search, found, Seen::Some),
        read: |position, step| Pointing::read(position, step, Seen::Some),
        figure: Some(&Lookalikes {
            sieve: near_misses::NARROW_CLUES,
            near_misses: near_misses::optional_digit,
        }),
        ..WHERE
    },
    Technique {
        id: "class-count",
        name: "Class count",
        other_names: &["Parity count", "Low count", "Crust count"],
        difficulty: Difficulty(38),
        lesson: Lesson {
            idea: "A [house] of nine has just four even digits, four low ones, and two crusts of a \
                   sandwich. Count how many of such a class each clue there needs. Once they are \
                   all spoken for, the other cells lose them, and no clue can take more.",
            spotting: "Look for a house with several clues. Each white or black dot takes an even \
                       digit, each X a low one and each V two, and two neighbours on a whisper take a \
                       low and a high.",
        },
        example: variant_practice!("class-count"),
        find: class_count::find,
        read: ClassCount::read,
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
    Technique {
        id: "packing",
        name: "Packing a house",
        other_names: &["Renban packing", "Dot families", "Domino packing"],
        difficulty: Difficulty(41),
        lesson: Lesson {
            idea: "Each clue in a [house] takes one of a few sets of digits, and no two may share a \
                   digit. A set that leaves the others no choice is wrong, and a digit that every \
                   choice uses goes from the other cells. Three black dots in a row are 1 and 2, 3 \
                   and 6, and 4 and 8.",
            spotting: "Look for a house with two or three renbans, dots or short arrows. Write down \
                       what each can be, and try to fit them together.",
        },
        example: variant_practice!("packing"),
        find: packing::find,
        read: Packing::read,
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
    Technique {
        id: "polarity-count",
        name: "Polarity count",
        other_names: &["High-low count"],
        needs: Needs::ClueOf(&[Whisper]),
        difficulty: Difficulty(43),
        lesson: Lesson {
            idea: "Low and high digits take turns on a whisper, so one cell settles the whole line. A \
                   [house] of nine has only four of each. That ties the lines which pass through it together, \
                   and one way round may be more than it can hold.",
            spotting: "Colour each line in two colours before you know which is low. Then look for a \
                       house with four or five cells of one colour.",
        },
        example: variant_practice!("polarity-count"),
        find: polarity::find,
        read: |position, step| Together::read(position, step, Shape::Polarity),
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
    Technique {
        id: "clashing-clues",
        name: "Clashing clues",
        other_names: &["Clue interaction"],
        difficulty: Difficulty(46),
        lesson: Lesson {
            idea: "A way to fill one clue takes digits from the cells around. If that would leave \
                   another clue no way to be filled, or a cell no digit, it is wrong.",
            spotting: "Compare two clues that share cells or a [house] and want the same digits, such \
                       as two arrows, or a thermometer beside a V.",
        },
        example: variant_practice!("clashing-clues"),
        find: |search, found| together::find(search, found, Shape::Clash),
        read: |position, step| Together::read(position, step, Shape::Clash),
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
    Technique {
        id: "small-forcing",
        name: "Smallest argument",
        other_names: &["Short cases"],
        difficulty: Difficulty(75),
        family: Family::Forcing,
        cost: Cost::LastResort,
        lesson: Lesson {
            idea: "Where no pattern applies, a few clues and facts may still force something \
                   between them. This finds the fewest that do, and shows by a short trial, with \
                   cases if need be, that a [candidate] would break them.",
            spotting: "Find the most crowded corner of the puzzle, where three clues meet. Try the \
                       digits of the cell that they all bear on.",
        },
        example: variant_practice!("small-forcing"),
        find: |search, found| together::find(search, found, Shape::Any),
        read: |position, step| Together::read(position, step, Shape::Any),
        figure: Some(&Lookalikes {
            sieve: near_misses::NEIGHBOURS,
            near_misses: near_misses::with_room,
        }),
        ..WHERE
    },
];
