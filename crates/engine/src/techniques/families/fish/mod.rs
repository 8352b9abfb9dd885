//! Fish: n base houses whose places for a digit all lie in n cover houses.

mod basic;
mod complex;
#[cfg(test)]
mod enumeration;
mod kraken;
mod shape;
#[cfg(test)]
mod tests;
mod wording;

use crate::techniques::spotting::FishFigure;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
use shape::{Fish, FishKind};

/// The largest franken and mutant fish that are looked for.
const LARGEST: usize = 7;

pub const X_WING: Technique = Technique {
    id: "x-wing",
    name: "X-Wing",
    forum_name: None,
    other_names: &[],
    family: Family::Fish,
    needs: Needs::Nothing,
    difficulty: Difficulty(32),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "If two rows have a digit only in the same two columns, one row takes it in \
               one column and the other row in the other. Both columns are then served, and \
               their other cells lose the digit. Rows and columns can change roles.",
        spotting: "Highlight one digit, and look for two [lines] with two places each that form a \
                   rectangle.",
    },
    example: ":0000:x:7+498+15+62+383+6+2..+17+5+1+52+6+3+7..+4+59+7..3+2.6+6+24.+5.73.+3+1+872+654+9+26+5.+7.3..98+13+6+2+45+7+4+7+35.+1.+62:::",
    find: |search, found| basic::find(search, found, 2),
    read: |position, step| Fish::read(position, step, FishKind::Basic, 2..=2),
    figure: Some(&FishFigure { size: 2, has_fins: false }),
};

pub const SWORDFISH: Technique = Technique {
    id: "swordfish",
    name: "Swordfish",
    other_names: &[],
    difficulty: Difficulty(38),
    lesson: Lesson {
        idea: "If three rows have a digit only within the same three columns, they supply \
               all three columns with it. The other cells of those columns lose the digit. \
               Rows and columns can change roles.",
        spotting: "Collect the [lines] with two or three places for one digit, and look for \
                   three that touch only three crossing lines. No line needs to have all \
                   three.",
    },
    example: ":0000:x:+1.+6....953.+5.+9..+412+94.1+5+8+7.+7.15+39.8+28.+2+17.5+3+9+9+5+3+8.2+7+1.+41+8.+5+39.75394.+71.+8+6+27+98+1.+5.:::",
    find: |search, found| basic::find(search, found, 3),
    read: |position, step| Fish::read(position, step, FishKind::Basic, 3..=3),
    figure: Some(&FishFigure { size: 3, has_fins: false }),
    ..X_WING
};

pub const JELLYFISH: Technique = Technique {
    id: "jellyfish",
    name: "Jellyfish",
    other_names: &[],
    difficulty: Difficulty(52),
    lesson: Lesson {
        idea: "Four rows that have a digit only within four columns supply all four, and leave \
               none for the other cells of those columns. Larger [fish] are never needed, \
               since each comes with a smaller one the other way round.",
        spotting: "Try a digit that is placed once at most. Set aside the [lines] with five or \
                   more places, and count the crossing lines that the rest touch.",
    },
    example: ":0000:x:+6+51+8+27.+4.+7...5.+18+2.2+81..5+7657..+82+6+14.+8...1...+1.2.....84...+1...7+2.5.7..318+1+7.9.4.+5:424 426 353 953 354 454 654 954 355 357 957 958 362 962 664 666 374 376::",
    find: |search, found| basic::find(search, found, 4),
    read: |position, step| Fish::read(position, step, FishKind::Basic, 4..=4),
    figure: Some(&FishFigure { size: 4, has_fins: false }),
    ..X_WING
};

pub const TECHNIQUES: &[Technique] = &[
    X_WING,
    SWORDFISH,
    JELLYFISH,
    Technique {
        id: "finned-x-wing",
        name: "Finned X-Wing",
        other_names: &[],
        difficulty: Difficulty(35),
        lesson: Lesson {
            idea: "An X-Wing is spoiled by one or two extra places, its [fins], in the box of one \
                   corner. Either a fin holds the digit or the X-Wing works. A cell loses the \
                   digit if it would lose it both ways.",
            spotting: "When an X-Wing almost works, check whether the spare places share a box \
                       with a corner. The removals are in that box.",
        },
        example: ":0000:x:+7+1+236+5+9+4886+4..27+53+3958+4+7+6126+3+8.715+2...+1+23...7.2+7..+8+1+3...9..+3.....+6...3.1173.8.+29.:561::",
        find: |search, found| complex::find(search, found, FishKind::Finned, 2..=2),
        read: |position, step| Fish::read(position, step, FishKind::Finned, 2..=2),
        figure: Some(&FishFigure { size: 2, has_fins: true }),
        ..X_WING
    },
    Technique {
        id: "sashimi-x-wing",
        name: "Sashimi X-Wing",
        other_names: &[],
        difficulty: Difficulty(41),
        lesson: Lesson {
            idea: "This is a finned X-Wing whose corner beside the [fins] is missing. The argument \
                   does not need that corner: either a fin holds the digit, or the two [lines] put \
                   it in the two crossing lines.",
            spotting: "Start from a line with two places. Find a parallel line that matches one \
                       of them, and has its other places in one box that the second crossing \
                       line runs through.",
        },
        example: ":0000:x:.....7.164...5......3......8..4.52...3+2....6..+4...2...+37+9+5..+6+21+2546...3868+1.235..:531 635::",
        find: |search, found| complex::find(search, found, FishKind::Sashimi, 2..=2),
        read: |position, step| Fish::read(position, step, FishKind::Sashimi, 2..=2),
        figure: Some(&FishFigure { size: 2, has_fins: true }),
        ..X_WING
    },
    Technique {
        id: "finned-swordfish",
        name: "Finned swordfish",
        other_names: &[],
        difficulty: Difficulty(43),
        lesson: Lesson {
            idea: "Three [lines] would make a swordfish but for some extra places, the [fins], all \
                   in one box. Either a fin holds the digit or the swordfish works, so its \
                   removals hold inside that box.",
            spotting: "Cover one box with your hand, and see whether a swordfish appears whose \
                       crossing lines run through it.",
        },
        example: ":0000:x:.3..4.25+9.....8.7+4+49..5.8.6.7.5...+48...+48...2..4..6.......74....26...4.7.+4.3..9..:347 357 361::",
        find: |search, found| complex::find(search, found, FishKind::Finned, 3..=3),
        read: |position, step| Fish::read(position, step, FishKind::Finned, 3..=3),
        figure: Some(&FishFigure { size: 3, has_fins: true }),
        ..X_WING
    },
    Technique {
        id: "sashimi-swordfish",
        name: "Sashimi swordfish",
        other_names: &[],
        difficulty: Difficulty(44),
        lesson: Lesson {
            idea: "In this finned swordfish, a [line] has just one place apart from its [fins]. \
                   Without the fins it would collapse into [singles], but the two cases are the \
                   same: a fin holds the digit, or the three lines use up the three crossing \
                   lines.",
            spotting: "Search as for a finned swordfish, and accept a line that has one place \
                       outside the box of the fins.",
        },
        example: ":0000:x:3....+81+7.+78..6.+5+9.+29..574.+813....+8..5+2..8.+9...6..+3.7..67.8+1.+359..3.7..8+1.+1...3.4+7:443 249 466 269::",
        find: |search, found| complex::find(search, found, FishKind::Sashimi, 3..=3),
        read: |position, step| Fish::read(position, step, FishKind::Sashimi, 3..=3),
        figure: Some(&FishFigure { size: 3, has_fins: true }),
        ..X_WING
    },
    Technique {
        id: "finned-jellyfish",
        name: "Finned jellyfish",
        other_names: &[],
        difficulty: Difficulty(54),
        lesson: Lesson {
            idea: "Four [lines] have a digit within four crossing lines, except for [fins] in one \
                   box. The cells of that box that the jellyfish would clear also [see] the fins, \
                   so they lose the digit either way.",
            spotting: "Take four sparse lines that touch five or six crossing lines, and check \
                       whether the surplus is confined to one box.",
        },
        example: ":0000:x:..6+83..5.1.+8.47..+3+3..+1..8..7+1......+8+8.3.+71..5.65.28.+17631.+85.....47.+3+58.5+872...3.:912 922 932 985 289 989::",
        find: |search, found| complex::find(search, found, FishKind::Finned, 4..=4),
        read: |position, step| Fish::read(position, step, FishKind::Finned, 4..=4),
        figure: Some(&FishFigure { size: 4, has_fins: true }),
        ..X_WING
    },
    Technique {
        id: "sashimi-jellyfish",
        name: "Sashimi jellyfish",
        other_names: &[],
        difficulty: Difficulty(55),
        lesson: Lesson {
            idea: "In this finned jellyfish, a [line] has just one place apart from its [fins]. \
                   Either a fin holds the digit, or the four lines use up the four crossing lines.",
            spotting: "Search as for a finned jellyfish, and accept a line that would be a \
                       [single] if its fins were gone.",
        },
        example: ":0000:x:+7.+1+86+345...8+1.5+7+6...67.28.+1375.1+8.+2+4+8..3..+1.+5.1......8..+72+8..1..82.3154+7+1.+3...+2+86:422 922 931 452 952 455 955 461 961 664 964 465 965 971 472 972 976 592 994 495 995::",
        find: |search, found| complex::find(search, found, FishKind::Sashimi, 4..=4),
        read: |position, step| Fish::read(position, step, FishKind::Sashimi, 4..=4),
        figure: Some(&FishFigure { size: 4, has_fins: true }),
        ..X_WING
    },
    Technique {
        id: "franken-fish",
        name: "Franken fish",
        other_names: &[
            "Finned franken X-Wing",
            "Finned franken swordfish",
            "Finned franken jellyfish",
        ],
        difficulty: Difficulty(68),
        cost: Cost::Deepens,
        lesson: Lesson {
            idea: "The counting behind a [fish] works for boxes as well as [lines]. If some rows \
                   and boxes have all their places for a digit within as many columns and boxes, \
                   they use those up. Fins work as usual, and a place that two of the first \
                   [houses] share counts as one.",
            spotting: "When a fish lacks one line, look for a box whose places fall in the same \
                       crossing lines. Or let one box cover the places that stray.",
        },
        example: ":0000:x:1..+4..839..8....2...+9.....5.+1....9+4+35+8.+934..139+41..+58..+412..35.2+7+3+5+186+94.+65.4..1.:213 727 731 737::",
        find: |search, found| {
            let largest = if search.thorough { LARGEST } else { 3 };
            complex::find(search, found, FishKind::Franken, 2..=largest)
        },
        read: |position, step| Fish::read(position, step, FishKind::Franken, 2..=LARGEST),
        figure: None,
        ..X_WING
    },
    Technique {
        id: "mutant-fish",
        name: "Mutant fish",
        other_names: &[
            "Finned mutant X-Wing",
            "Finned mutant swordfish",
            "Finned mutant jellyfish",
        ],
        difficulty: Difficulty(80),
        cost: Cost::Slow,
        lesson: Lesson {
            idea: "Any [houses] at all can make a [fish], with rows and columns on the same side. \
                   All that matters is the count: some houses each need the digit, and as many \
                   other houses hold all their places for it.",
            spotting: "Suppose that a doubtful [candidate] is true, and strike out what it [sees]. \
                       Then look for houses whose remaining places fit in fewer houses than they \
                       number.",
        },
        example: ":0000:x:+71.5+2+8+9....637.18.8.....2.+7....+4..93..76..4......8.7..6...1.3....9....7+11.2.5..4.:638 274 276 352 879 332 363 996 936 258 436 486 892 559 266 569::",
        find: |search, found| complex::find(search, found, FishKind::Mutant, 2..=LARGEST),
        read: |position, step| Fish::read(position, step, FishKind::Mutant, 2..=LARGEST),
        figure: None,
        ..X_WING
    },
    kraken::TECHNIQUE,
];
