//! Exocets: whichever two digits a pair of base cells takes, two distant targets take the same.

mod core_wording;
mod double;
mod find;
mod grounds;
mod inference;
mod narrator;
mod picture;
mod plan;
mod rule_wording;
mod rules;
mod setting;
mod shape;
mod shortage;
mod wording;

use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
use shape::Exocet;

const EXOCET: Technique = Technique {
    id: "exocet",
    name: "Exocet",
    forum_name: None,
    other_names: &["Junior exocet"],
    family: Family::Exocets,
    needs: Needs::ClassicBoxes,
    difficulty: Difficulty(82),
    surcharge: |_| 0,
    cost: Cost::LastResort,
    lesson: Lesson {
        idea: "Two base cells share a box and a row, and have three or four digits. Three columns \
               each need every one of those digits, but outside the base's band they have room for \
               it only twice. So a digit in the base is also in one of two target cells in the \
               band. The targets hold the base's two digits and nothing else, and each target's \
               digit is in its [mirror] too. Rows and columns can change roles.",
        spotting: "In a very hard puzzle, find three or four digits whose [givens] crowd into three \
                   columns and few rows. Look for two cells side by side with only those digits, in \
                   a band where they are not given.",
    },
    // A shuffled copy of Golden Nugget.
    example: ":0000:x:2.......5.4...31....7....9..1.8..4......3...2..5....7.9....8....8..1.6.....6.4...:::",
    find: |search, found| find::singly(search, found, true),
    read: |position, step| Exocet::read(position, step, true),
    figure: None,
};

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "double-exocet",
        name: "Double exocet",
        other_names: &["Double junior exocet"],
        lesson: Lesson {
            idea: "Two exocets have the same four digits, and their bases cannot share one. Then all \
                   four digits are in the two bases, and all four are in the targets. What holds for \
                   a digit that is known to be in a base now holds for every one of them.",
            spotting: "When you have found an exocet with four digits, look in the same band for a \
                       second pair of cells with those digits.",
        },
        example: ":0000:x:....17.233.72....9......7..95..6.14.6....5.......4.5...9..7...+4..34...7.......6.5:354 355 364 366 828 838 839 857 877 887 413 813 133 233 433 833 173 273 873 182 814 622 531 632::",
        find: double::find,
        read: double::read,
        ..EXOCET
    },
    EXOCET,
    Technique {
        id: "senior-exocet",
        name: "Senior exocet",
        other_names: &["Complex exocet", "Mutant exocet"],
        difficulty: Difficulty(84),
        lesson: Lesson {
            idea: "The targets of an exocet need not lie in the base's band, and the [houses] that \
                   are counted need not be three parallel [lines]. It is enough that, with any digit \
                   in the base, a few houses cannot each have that digit unless a target does.",
            spotting: "When one digit spoils an exocet by having a third place outside the band, try \
                       that place as a target.",
        },
        example: ":0000:x:...5...81.....6...1...7.....4.7..+8.3..7.8.+1..8....34...6..92.1+8.89....64.+13.....5:528 538 639 211 221 241 251 711 721 581 317 327 337 228 728 928 238 938::",
        find: |search, found| find::singly(search, found, false),
        read: |position, step| Exocet::read(position, step, false),
        ..EXOCET
    },
];
