//! Uniqueness: a puzzle with one solution cannot end in a pattern whose digits could be swapped.
//!
//! A technique here is a kind of deadly pattern, with some rules for using its guardians.

mod extended;
mod patterns;
mod rating;
mod reading;
mod rectangle_chain;
mod shape;
#[cfg(test)]
mod tests;
mod wording;

use crate::proof::{Step, Unique};
use crate::techniques::arguments::guardians::{Guarded, Rule, roof_size, subset_size};
use crate::techniques::spotting::Rectangle;
use crate::techniques::{
    Cost, Difficulty, Family, Findings, Flow, Lesson, Needs, Search, Technique,
};
use patterns::{PatternFinder, WORK_PER_PATTERN};
pub use rating::{rate_graves, rate_loops};
use shape::DeadlyShape;

/// Types 1 to 4, which work for a pattern of any shape.
const GENERAL: &[Rule] =
    &[Rule::OneCell, Rule::DigitInLine, Rule::DigitScattered, Rule::Locked, Rule::Subset];

const UNIQUE_RECTANGLE_1: Technique = Technique {
    id: "unique-rectangle-1",
    name: "Unique rectangle type 1",
    forum_name: None,
    other_names: &["Unique corner"],
    family: Family::Uniqueness,
    needs: Needs::ClassicRules,
    difficulty: Difficulty(45),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Four cells in two rows, two columns and two boxes cannot end up with just two \
               digits: these could be swapped, and the puzzle would have two solutions. If \
               three corners have only those two digits, the fourth must take something \
               else.",
        spotting: "Look for three cells with the same two [candidates] that form a right angle \
                   within two boxes.",
    },
    example: ":0000:x:7+82+436+1+9+5.492..6.+8.+1+68..+4+2..9374.+8+5+6.+785+6.+94.6+5+4..82..+4+2+5+1+8+7+3+69+86+7.+2.5+1+4+9+3+1+6+5+4782:::",
    find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::OneCell]),
    read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::OneCell]),
    figure: Some(&Rectangle::OneCorner),
};

pub const TECHNIQUES: &[Technique] = &[
    UNIQUE_RECTANGLE_1,
    Technique {
        id: "unique-rectangle-2",
        name: "Unique rectangle type 2",
        other_names: &["Unique side"],
        difficulty: Difficulty(45),
        lesson: Lesson {
            idea: "Two corners of a rectangle have only its two digits, and the two on the \
                   opposite side share one extra digit. One of these must take the extra digit, so \
                   a cell that [sees] both loses it.",
            spotting: "From a naked pair, look straight across for two cells with the same pair \
                       and the same third [candidate].",
        },
        example: ":0000:x:.4.+1+9+65+8+7..8+34+52+61+51+6+27+893+4+4+85+6173+92+1+679+23+8+4+5...+5+8471+6+8.......+3.....91.8...83..5+9:772 781 782::",
        find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::DigitInLine]),
        read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::DigitInLine]),
        figure: Some(&Rectangle::OneExtraDigit),
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "unique-rectangle-3",
        name: "Unique rectangle type 3",
        other_names: &["Unique subset"],
        difficulty: Difficulty(46),
        surcharge: |step| subset_size(step).saturating_sub(2),
        lesson: Lesson {
            idea: "Two neighbouring corners of a rectangle have extra digits, and one of them must \
                   take one. Together they act as a single cell with those extras, which can form \
                   a [subset] with other cells of their [house].",
            spotting: "Gather the extra digits of the two corners, and look in their [line] or box \
                       for cells made of the same digits.",
        },
        example: ":0000:x:.....+61.33...2.+4.6.6..9.78+258+36+7+9+21+4+6+2915+437+871+4..2+9+6+5....6.+8..8.....6....+6.1.539:471::",
        find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::Subset]),
        read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::Subset]),
        figure: Some(&Rectangle::ExtrasInSubset),
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "unique-rectangle-4",
        name: "Unique rectangle type 4",
        other_names: &["Unique pair"],
        difficulty: Difficulty(45),
        lesson: Lesson {
            idea: "Only two neighbouring corners of a rectangle have extras, and their [house] has \
                   no other place for one of the rectangle's digits. One corner takes that digit. \
                   The other must take an extra, so neither can take the rectangle's second digit.",
            spotting: "Check whether either digit of the rectangle is confined to the two corners \
                       with extras, in their [line] or box.",
        },
        example: ":0000:x:+3.1+82.+5+968+2+59..7.3...35..2+8....+78....5+7.9..+8..+8.21..+7..9+8+73...17.6.+8.9+3..3...+98.7:636 271 576 186::",
        find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::Locked]),
        read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::Locked]),
        figure: Some(&Rectangle::DigitLockedInRoof),
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "unique-rectangle-5",
        name: "Unique rectangle type 5",
        other_names: &[],
        difficulty: Difficulty(45),
        lesson: Lesson {
            idea: "The only extra digit of a rectangle sits in two opposite corners, or in three. \
                   One of them must take it, so a cell that [sees] them all loses it.",
            spotting: "Search as for type 2, but let the corners with the extra digit lie on a \
                       diagonal.",
        },
        example: ":0000:x:+78..+3...12+3+65+197+4+89+1..+8+7..6..+98+7.4..54+7921+68+3..+8.+5..7.+4.+3.628..+89+2.4+5.+6+76.1.+9+8..+4:248 364 267 598::",
        find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::DigitScattered]),
        read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::DigitScattered]),
        figure: Some(&Rectangle::OneExtraDigit),
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "unique-rectangle-6",
        name: "Unique rectangle type 6",
        other_names: &[],
        difficulty: Difficulty(46),
        lesson: Lesson {
            idea: "Two opposite corners have extras, and one of the rectangle's digits forms an \
                   X-Wing on its corners. In either corner with extras, that digit would force \
                   itself into the other and complete the [deadly pattern]. So both lose it.",
            spotting: "Look for equal two-candidate cells on a diagonal, with an X-Wing through \
                       them.",
        },
        example: ":0000:x:...3+7.6..+31..2.7+5.78...5+9.....19+7+48....5..2+7...78.+25.92...+5..4+7.73+2...+6+5...+78..92:416 426 435 643 653 356 673 973 676 976 693::",
        find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::Crossed]),
        read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::Crossed]),
        figure: Some(&Rectangle::DigitLockedAllRound),
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "hidden-rectangle",
        name: "Hidden rectangle",
        other_names: &["Hidden unique rectangle"],
        difficulty: Difficulty(47),
        lesson: Lesson {
            idea: "One corner has only the rectangle's two digits. In the row and the column of \
                   the opposite corner, one of them has no place outside the rectangle. If that \
                   corner took the other digit, the rest would follow and the pattern would be \
                   [deadly].",
            spotting: "From a two-candidate cell, look for an opposite corner whose row and \
                       column each have just two places for one of its digits.",
        },
        example: ":0000:x:.+68+3+4+1.9.4.9+8+726..1+2.+6+9+5..+49..+7.6+4..6.14.+3..+9274+18+9+3+5+6+3+1+2+967+548.+4.+21+896+38+9+6+53+412+7:::",
        find: |search, found| find(search, found, DeadlyShape::Rectangle, &[Rule::Hidden]),
        read: |position, step| DeadlyShape::Rectangle.read(position, step, &[Rule::Hidden]),
        figure: Some(&Rectangle::Hidden),
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "avoidable-rectangle-1",
        name: "Avoidable rectangle type 1",
        other_names: &[],
        difficulty: Difficulty(47),
        lesson: Lesson {
            idea: "Digits that you placed can be swapped just as [candidates] can; only [givens] \
                   cannot. If you have filled three corners of a rectangle in two boxes, the \
                   fourth cannot take the digit that would make it swappable.",
            spotting: "Look for three placed digits, none a given, in a right angle with the \
                       same digit at both ends.",
        },
        example: ":0000:x:+3.+6.+2+1+7.427..64...+91+47+3+5+2+8+6+7+6+2+45+91+384+3+9+182+67+5..1+3+7+6+4+29.2.6+48..7+6+9+7+5+1+384+2.+4.2+9+75+6.:::",
        find: |search, found| find(search, found, DeadlyShape::Avoidable, &[Rule::OneCell]),
        read: |position, step| DeadlyShape::Avoidable.read(position, step, &[Rule::OneCell]),
        figure: None,
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "avoidable-rectangle-2",
        name: "Avoidable rectangle type 2",
        other_names: &[],
        difficulty: Difficulty(47),
        lesson: Lesson {
            idea: "You have filled two corners of a rectangle. Each open corner can either \
                   complete the swappable pattern or take the same extra digit. One must take the \
                   extra digit, so a cell that [sees] both loses it.",
            spotting: "Across from two placed digits, look for two-candidate cells that hold those \
                       digits crosswise and share their other [candidate].",
        },
        example: ":0000:x:+8+67.2+1.4.293...+6+8+1+4+5+16...+2.+342.1+6.9.+6+7.2..+1+3451.....6+29+3+6+5+7+2+41+812+5.6..7.7+8+4+1+93+256:736 464 764 864 866::",
        find: |search, found| {
            find(search, found, DeadlyShape::Avoidable, &[Rule::DigitInLine, Rule::DigitScattered])
        },
        read: |position, step| {
            DeadlyShape::Avoidable.read(position, step, &[Rule::DigitInLine, Rule::DigitScattered])
        },
        figure: None,
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "unique-loop",
        name: "Unique loop",
        other_names: &[],
        difficulty: Difficulty(46),
        surcharge: loop_surcharge,
        lesson: Lesson {
            idea: "Six or more cells that hold the same two digits are as [deadly] as a rectangle, \
                   if every [house] that they touch has exactly two of them. Some cell must take \
                   an extra digit, and types 1 to 4 of the rectangle all apply.",
            spotting: "Follow equal two-candidate cells by rows, columns and boxes, and see \
                       whether one or two cells with extras would close the loop.",
        },
        example: ":0000:x:9....58.15..2.7.+9+43+6+4+1+9+8+7+5+2+45...29+1+8+2...+5+1+476+6...8+4+52389...61.+5+1.+5+8.9..7+7+465+13+2+8+9:353 763::",
        find: |search, found| find(search, found, DeadlyShape::Loop, GENERAL),
        read: |position, step| DeadlyShape::Loop.read(position, step, GENERAL),
        figure: None,
        ..UNIQUE_RECTANGLE_1
    },
    Technique {
        id: "bug",
        name: "BUG",
        other_names: &["Bivalue universal grave", "BUG+1"],
        difficulty: Difficulty(56),
        surcharge: grave_surcharge,
        lesson: Lesson {
            idea: "If every open cell had two [candidates], and every digit two places in each \
                   [house], any solution would have a twin that takes the other candidate \
                   everywhere. So one of the few candidates that keep the board from that state is \
                   true.",
            spotting: "Late in a puzzle, notice when nearly every cell has two candidates. In a \
                       cell with three, the extra one is the digit that has three places in its \
                       houses.",
        },
        example: ":0000:x:.+68+3+4+1.9.4.9+8+726..1+2.+6+9+5..+49..+7.6+4..6.14.+3.+7+9274+18+9+3+5+6+3+1+2+967+548.+4.+21+896+38+9+6+53+412+7:::",
        find: |search, found| find(search, found, DeadlyShape::Grave, GENERAL),
        read: |position, step| DeadlyShape::Grave.read(position, step, GENERAL),
        figure: None,
        ..UNIQUE_RECTANGLE_1
    },
    extended::TECHNIQUE,
    rectangle_chain::TECHNIQUE,
];

fn find(search: &Search, found: &mut Findings, shape: DeadlyShape, rules: &[Rule]) -> Flow {
    let Some(unique) = search.unique else { return Flow::Continue(()) };
    let patterns: PatternFinder = match shape {
        DeadlyShape::Rectangle => return find_in_rectangles(search, found, unique, rules),
        DeadlyShape::Avoidable => patterns::avoidable,
        DeadlyShape::Loop => patterns::loops,
        DeadlyShape::Grave => patterns::graves,
    };
    list(search, found, &patterns(search.position, unique.swappable(), &search.budget), rules)
}

/// Many techniques look at the same rectangles, so the search keeps them.
fn find_in_rectangles(
    search: &Search,
    found: &mut Findings,
    unique: &Unique,
    rules: &[Rule],
) -> Flow {
    if let Some(kept) = search.rectangles.get() {
        return list(search, found, kept, rules);
    }
    let rectangles = patterns::rectangles(search.position, unique.swappable(), &search.budget);
    // Only a whole list is kept, since the next technique could not tell that it was cut short.
    search.spend(0)?;
    list(search, found, search.rectangles.get_or_init(|| rectangles), rules)
}

fn list(search: &Search, found: &mut Findings, patterns: &[Guarded], rules: &[Rule]) -> Flow {
    let mut steps = Vec::new();
    for deadly in patterns.iter().take_while(|_| search.spend(WORK_PER_PATTERN).is_continue()) {
        steps.extend(rules.iter().flat_map(|rule| rule.steps(search.position, deadly)));
    }
    steps.sort_by_cached_key(|step| (loop_surcharge(step), grave_surcharge(step)));
    steps.into_iter().try_for_each(|step| found.add(step))
}

fn loop_surcharge(step: &Step) -> u8 {
    let for_length = match step.deadly.len() / 2 {
        ..=6 => 0,
        7..=8 => 1,
        _ => 4,
    };
    subset_size(step).saturating_sub(1).saturating_add(for_length)
}

fn grave_surcharge(step: &Step) -> u8 {
    if roof_size(step) == 1 { 0 } else { subset_size(step).max(1) }
}
