//! Set logic: patterns in which as many things must be true as there are places to hold them.

mod cover;
mod crossings;
mod fireworks;
mod fireworks_wording;
mod msls;
mod multifish;
mod sk_loop;
mod sk_loop_wording;

use crate::board::Position;
use crate::proof::Step;
use crate::techniques::arguments::counting::Count;
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
pub use cover::smallest_covers;

fn read(position: &Position, step: &Step, fits: fn(&Position, &Count) -> bool) -> Recognised {
    Count::read(position, step).filter(|count| fits(position, count)).map(|it| Box::new(it) as _)
}

const MSLS: Technique = Technique {
    id: "msls",
    name: "Multi-sector locked set",
    forum_name: None,
    other_names: &["MSLS"],
    family: Family::SetLogic,
    needs: Needs::ClassicBoxes,
    difficulty: Difficulty(83),
    surcharge: |_| 0,
    cost: Cost::LastResort,
    lesson: Lesson {
        idea: "A [house] has room for each digit once. If all the [candidates] of some cells fit in \
               just as many such places as there are cells, every place is used by those cells. \
               The digit then goes from the rest of each house that was counted.",
        spotting: "In a very hard puzzle, split the digits into two families, so that some rows \
                   have [givens] of one and some columns have givens of the other. Count where \
                   those rows and columns cross.",
    },
    // A shuffled copy of Easter Monster.
    example: ":0000:x:.5....4..7...8...6..1....3...3...1...4.....5.2..6....9.....5......96...78...27...:::",
    find: msls::find,
    read: |position, step| read(position, step, msls::fits),
    figure: None,
};

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "fireworks",
        name: "Fireworks",
        other_names: &["Triple firework", "Quadruple firework"],
        difficulty: Difficulty(68),
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "A row and a column cross in a box. If a digit has just one place outside the box \
                   in each, it is in one of those two cells or at the crossing, since the box has \
                   room for it only once. Three digits that share the three cells fill them. So do \
                   four digits that fill a rectangle from two opposite corners.",
            spotting: "Look for a box from which a digit escapes to only one cell along a row, and \
                       to only one along a column. Then see whether other digits escape to the \
                       same two cells.",
        },
        example: ":0000:x:..8....7.+12.8.+7..9376....4.+7+6+9+312.+8.+453+7..+1+26+8+1+24+5+6+7+93+6.197..5223+7..5+9..........7:915 916 685 189 497 876::",
        find: fireworks::find,
        read: fireworks::read,
        ..MSLS
    },
    Technique {
        id: "sk-loop",
        name: "SK loop",
        other_names: &["Domino loop", "Virus pattern"],
        difficulty: Difficulty(75),
        cost: Cost::Quick,
        lesson: Lesson {
            idea: "Four filled cells form a rectangle in four boxes. Their neighbours in the same \
                   box and [line] are eight pairs, which form a loop through rows, boxes and \
                   columns. If their [candidates] fit in just as many places along that loop as \
                   there are open cells, each of those digits goes from the rest of its [house].",
            spotting: "Look for four boxes that each have three [givens] on a diagonal, with one \
                       given from each box forming a rectangle.",
        },
        // A shuffled copy of Easter Monster.
        example: ":0000:x:.5....4..7...8...6..1....3...3...1...4.....5.2..6....9.....5......96...78...27...:::",
        find: sk_loop::find,
        read: sk_loop::read,
        ..MSLS
    },
    MSLS,
    Technique {
        id: "multifish",
        name: "Multifish",
        other_names: &["Multi-digit fish"],
        lesson: Lesson {
            idea: "This is a [fish] on three or four digits at once. Some [lines] each need those \
                   digits. A crossing line has room for each digit once, and a cell has room for \
                   one digit. If just as many such places cover all that is needed, they are all \
                   used, and nothing else fits in them.",
            spotting: "Pick three or four digits whose [givens] share rows and columns, and take \
                       the rows in which none of them is given.",
        },
        // A shuffled copy of Easter Monster.
        example: ":0000:x:.5....4..7...8...6..1....3...3...1...4.....5.2..6....9.....5......96...78...27...:::",
        find: multifish::find,
        read: |position, step| read(position, step, multifish::fits),
        ..MSLS
    },
];
