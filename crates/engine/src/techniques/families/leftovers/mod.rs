//! Leftovers: what is left of some houses when others are taken away.

mod hidden_house;
mod law;
mod ring;

use crate::techniques::spotting::{Lookalikes, Sieve};
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "hidden-house",
        name: "Hidden house",
        forum_name: None,
        other_names: &["Hidden window", "Phantom box"],
        family: Family::Leftovers,
        needs: Needs::Windoku,
        difficulty: Difficulty(30),
        surcharge: |_| 0,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Three rows of a Windoku hold each digit three times, and the two windows in them \
                   hold it twice. So their other nine cells hold it once, as a [house] does. There \
                   are five such hidden houses.",
            spotting: "Look at the cells outside the windows. Those in columns 1, 5 and 9 form a \
                       house with the rows of each pair of windows, and likewise across. The nine \
                       cells in rows and columns 1, 5 and 9 form the fifth.",
        },
        example: variant_practice!("hidden-house"),
        find: hidden_house::find,
        read: hidden_house::read,
        figure: Some(&Lookalikes {
            sieve: Sieve {
                look: "The hidden [houses] are made of the cells that lie in no window.",
                pass_over: "Pass over the windows, and take the five hidden houses one at a time.",
                kept: |position| {
                    position.open() - position.rules().extra_houses().cells(position.rules())
                },
            },
            near_misses: hidden_house::near_misses,
        }),
    },
    Technique {
        id: "law-of-leftovers",
        name: "Law of leftovers",
        forum_name: None,
        other_names: &["Innies and outies"],
        family: Family::Leftovers,
        needs: Needs::Jigsaw,
        difficulty: Difficulty(33),
        surcharge: |_| 0,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Some [lines] and as many boxes hold the same digits. Take away the cells that they \
                   share, and the two leftovers hold the same digits too. What cannot go in one goes \
                   from the other, and what stands in one is needed in the other.",
            spotting: "Lay a ruler between two rows or two columns, and find where the boxes reach \
                       over it by only a few cells each way.",
        },
        example: variant_practice!("law-of-leftovers"),
        find: law::find,
        read: law::read,
        figure: Some(&Lookalikes {
            sieve: Sieve {
                look: "Follow each line between two rows or two columns, and see which boxes cross it.",
                pass_over: "Large leftovers can hold nearly any digit. Begin with those of three cells at most.",
                kept: law::small_leftovers,
            },
            near_misses: law::near_misses,
        }),
    },
    Technique {
        id: "set-equivalence",
        name: "Set equivalence",
        forum_name: None,
        other_names: &["Phistomefel ring", "SET"],
        family: Family::Leftovers,
        needs: Needs::Lines,
        difficulty: Difficulty(48),
        surcharge: |_| 0,
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Four [houses] hold the same digits as any other four. Take away the cells that they \
                   share, and what is left holds the same digits too. So the 16 cells around the \
                   centre box match the four blocks of four in the corners, which is Phistomefel's \
                   ring. Rows can be exchanged within their bands, and columns within their stacks.",
            spotting: "Look for a puzzle whose digits or clues crowd the corners or the ring. Count \
                       one digit on both sides.",
        },
        example: variant_practice!("set-equivalence"),
        find: ring::find,
        read: ring::read,
        figure: Some(&Lookalikes {
            sieve: Sieve {
                look: "Colour the ring around the centre box, and the four corner blocks.",
                pass_over: "Pass over the other cells, and count each digit in those two sets.",
                kept: ring::ring_and_corners,
            },
            near_misses: ring::near_misses,
        }),
    },
];
