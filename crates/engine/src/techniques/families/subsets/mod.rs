//! Subsets: n cells of a house that hold only n digits, or n digits that fit only n cells.
//!
//! A step's premises are those cells, or those digits in their house. It has no parts.

mod find;
mod shape;
#[cfg(test)]
mod tests;
mod wording;

use crate::techniques::finding::locked_sets::View;
use crate::techniques::spotting::SubsetFigure;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
use find::{find_hidden, find_naked};
pub use shape::listed_step;
use shape::{Subset, SubsetKind, is_jagged};

pub const NAKED_PAIR: Technique = Technique {
    id: "naked-pair",
    name: "Naked pair",
    forum_name: None,
    other_names: &["Locked pair"],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(30),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Two cells of a [house] that can hold only the same two digits take one each. \
               Neither digit is left for the rest of the house.",
        spotting: "Highlight the two-candidate cells, and look for twins in one house.",
    },
    example: ":0000:x:.......+48..+4.+87.2+99.+8..43..4+9.+7+6..+8..8.+5+4+92.77.5..+8496+267...+85+485.4+7+6+9.+2.+4982+5...:::",
    find: |search, found| find_naked(search, found, 2, |_| true),
    read: |position, step| Subset::read(position, step, SubsetKind::Naked(2)),
    figure: Some(&SubsetFigure { view: View::Naked, size: 2 }),
};

pub const NAKED_TRIPLE: Technique = Technique {
    id: "naked-triple",
    name: "Naked triple",
    forum_name: None,
    other_names: &["Locked triple", "Naked triplet"],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(36),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Three cells of a [house] that can hold only the same three digits take one \
               each. None of the three is left for the rest of the house.",
        spotting: "Look for the same three [candidates], and no others, in three cells of a \
                   house.",
    },
    example: ":0000:x:8975...2...49+7+2...+2...86..+93.82.....+4...9.....2+9857..494.7.+5...+5+824.+9..7+7.3.+28..+5:315 417 522 627 628 629 137 337 537 138 338 538 357 358 359 197 697 198 698::",
    find: |search, found| find_naked(search, found, 3, |cells| !is_jagged(search.position, cells)),
    read: |position, step| Subset::read(position, step, SubsetKind::Naked(3)),
    figure: Some(&SubsetFigure { view: View::Naked, size: 3 }),
};

pub const JAGGED_TRIPLE: Technique = Technique {
    id: "jagged-triple",
    name: "Jagged triple",
    forum_name: Some("Naked triple with gaps"),
    other_names: &["Naked triple", "Incomplete triple"],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(36),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "The cells of a triple need not look alike. If three cells of a [house] have \
               only three digits between them, such as 14, 47 and 17, they still need three \
               different digits, and so use them all up.",
        spotting: "Take two cells with two or three [candidates] that overlap, and look for a \
                   third that brings no fourth digit.",
    },
    example: ":0000:x:..+4.+8+5.....+5.67..+88+7.4+1+35+2.41.578...+95+8+6+32..+17.31+9+4..+5+3.+1+7+2+6.546+478+5+9+13+25..+3416.7:212 222::",
    find: |search, found| find_naked(search, found, 3, |cells| is_jagged(search.position, cells)),
    read: |position, step| Subset::read(position, step, SubsetKind::Jagged),
    figure: Some(&SubsetFigure { view: View::Naked, size: 3 }),
};

pub const NAKED_QUAD: Technique = Technique {
    id: "naked-quad",
    name: "Naked quad",
    forum_name: None,
    other_names: &["Naked quadruple"],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(50),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Four cells of a [house] with only four digits between them use all four up. No \
               cell needs to show all four.",
        spotting: "In a house with many open cells, set aside those with long lists of \
                   [candidates], and count the digits in the rest.",
    },
    example: ":0000:x:+5+3217+89+4+6.4.9+6+27+35...+34+5+81+2.63...+5..+25.+693+1.4...+5..62+3.....9+4.7.....62...+2.45.+36.:941::",
    find: |search, found| find_naked(search, found, 4, |_| true),
    read: |position, step| Subset::read(position, step, SubsetKind::Naked(4)),
    figure: Some(&SubsetFigure { view: View::Naked, size: 4 }),
};

pub const HIDDEN_PAIR: Technique = Technique {
    id: "hidden-pair",
    name: "Hidden pair",
    forum_name: None,
    other_names: &[],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(34),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "If two digits fit only the same two cells of a [house], those cells are needed \
               for them, and have no room for anything else.",
        spotting: "Note the digits that have just two places in a house. Two that share both \
                   places are a hidden pair.",
    },
    example: ":0000:x:..31+8+56+4+9+541+6+397+8+2...7+4+2+5+13...4.+1+97+8+1..3.+7465...+5.83+2+161+29+548+3+7...+8+1+3+2+5+6...+2+7619+4:::",
    find: |search, found| find_hidden(search, found, 2),
    read: |position, step| Subset::read(position, step, SubsetKind::Hidden(2)),
    figure: Some(&SubsetFigure { view: View::Hidden, size: 2 }),
};

pub const HIDDEN_TRIPLE: Technique = Technique {
    id: "hidden-triple",
    name: "Hidden triple",
    forum_name: None,
    other_names: &["Hidden triplet"],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(40),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "If three digits fit only three cells of a [house] between them, those cells are \
               needed for them. No digit has to fit all three cells.",
        spotting: "List the digits with two or three places in a house, and look for three \
                   whose places overlap.",
    },
    example: ":0000:x:+6..+3+7.9219.3.6+28+5+7+2.7+9.8+4+3+6..+1..3+7+6....+6..+31.+5+36+7+9+12+841.92.7+643....36.+98+36...9.7+2:842 852 853::",
    find: |search, found| find_hidden(search, found, 3),
    read: |position, step| Subset::read(position, step, SubsetKind::Hidden(3)),
    figure: Some(&SubsetFigure { view: View::Hidden, size: 3 }),
};

pub const HIDDEN_QUAD: Technique = Technique {
    id: "hidden-quad",
    name: "Hidden quad",
    forum_name: None,
    other_names: &["Hidden quadruple"],
    family: Family::Subsets,
    needs: Needs::Nothing,
    difficulty: Difficulty(54),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "If four digits fit only four cells of a [house] between them, those cells are \
               needed for them, and lose their other [candidates].",
        spotting: "It only pays in a house that is wholly empty. Look for four digits that the \
                   filled cells around it push into the same corner.",
    },
    example: ":0000:x:.8..4.12....37+8.5....+1.2.7...9487.......1.....4...3...67+5+8+2+4.1.+92+86+3+1.+4.4+31+75+92..:511 347 349 551 653 554 357 557 657 957 658 359 559 659 959 967 969::",
    find: |search, found| find_hidden(search, found, 4),
    read: |position, step| Subset::read(position, step, SubsetKind::Hidden(4)),
    figure: Some(&SubsetFigure { view: View::Hidden, size: 4 }),
};

pub const TECHNIQUES: &[Technique] =
    &[NAKED_PAIR, NAKED_TRIPLE, JAGGED_TRIPLE, NAKED_QUAD, HIDDEN_PAIR, HIDDEN_TRIPLE, HIDDEN_QUAD];
