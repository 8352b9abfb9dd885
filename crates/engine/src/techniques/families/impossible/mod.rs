//! Impossible patterns: cells that could not be filled, were it not for their guardians.

mod broken_wing;
mod oddagon;
mod tridagon;
mod tridagon_wording;

use crate::board::{Cell, CellSet, Rules};
use crate::proof::Part;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};

/// The cells of a ring in their order, as the leading parts of a step give them: one to a part.
fn stored_ring(parts: &[Part], rules: &Rules) -> Option<Vec<Cell>> {
    let length = parts.iter().take_while(|part| matches!(part, Part::Group(..))).count();
    let cell = |part: &Part| if let Part::Group(_, cells) = part { cells.single() } else { None };
    let ring = parts.get(..length)?.iter().map(cell).collect::<Option<Vec<_>>>()?;
    let is_distinct = CellSet::from_iter(ring.iter().copied()).len() == length;
    let is_joined = sides(&ring).all(|(a, b)| a.sees(b, rules));
    (length >= 5 && length % 2 == 1 && is_distinct && is_joined).then_some(ring)
}

/// Each cell of a ring with the next.
fn sides(ring: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

const TRIDAGON: Technique = Technique {
    id: "tridagon",
    name: "Tridagon",
    forum_name: None,
    other_names: &["Trivalue oddagon", "Thor's hammer", "Chromatic pattern"],
    family: Family::ImpossiblePatterns,
    needs: Needs::ClassicBoxes,
    difficulty: Difficulty(75),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Take four boxes in a rectangle, and in each three cells on different rows and \
               columns. If one of these diagonals slopes the other way from the rest, the twelve \
               cells cannot be filled with just three digits. So one of their other [candidates], \
               a [guardian], is true.",
        spotting: "In a very hard puzzle, look for three digits that are hardly ever given, and \
                   for boxes in which three cells on a diagonal have only those digits.",
    },
    // A shuffled copy of Loki.
    example: ":0000:x:...76..+212..+1.465.1...257.4......1.+5....5.24..5.41..76...6......2........83.7....:246 346 846 946 356 856 956::",
    find: tridagon::find,
    read: tridagon::read,
    figure: None,
};

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "broken-wing",
        name: "Broken wing",
        other_names: &["Guardians", "Single-digit oddagon"],
        difficulty: Difficulty(67),
        lesson: Lesson {
            idea: "Round a ring of [strong links] on one digit, true and false take turns. That \
                   cannot work if the ring has an odd number of cells. So the digit is in one of \
                   the other places of the ring's [houses], which are its [guardians].",
            spotting: "Highlight a digit, and look for a ring of five cells in which most steps are \
                       strong links. The places that spoil the other steps are the guardians.",
        },
        example: ":0000:x:.+3+8+67.4..1.+63...2..5+4+8.96.+3.+829+6..3.+31.....6.46.5.+3...+6.....3...+4.2+36.8.8.319...+6:973 983 479 516 527 529 476::",
        find: broken_wing::find,
        read: broken_wing::read,
        ..TRIDAGON
    },
    Technique {
        id: "bivalue-oddagon",
        name: "Bivalue oddagon",
        other_names: &["Oddagon"],
        difficulty: Difficulty(67),
        lesson: Lesson {
            idea: "Round a ring of cells that each [see] the next, two digits would have to take \
                   turns. That cannot work if the ring has an odd number of cells. So one of the \
                   ring's other [candidates], a [guardian], is true.",
            spotting: "When a trail of cells with the same two candidates fails to be a remote \
                       pair, see whether a cell or two with extras close it into an odd ring.",
        },
        example: ":0000:x:...56.49+8...1.7+6+53....84+721....7.1+8+9..2..85.79...+1+5+23...1.+3+98.2.9....+3+1+5...851+9..:281 462 662 463 663 644 823 483::",
        find: oddagon::find,
        read: oddagon::read,
        ..TRIDAGON
    },
    TRIDAGON,
    Technique {
        id: "tridagon-chain",
        name: "Tridagon chain",
        other_names: &["Tridagon forcing chains"],
        needs: Needs::ClassicBoxes,
        difficulty: Difficulty(78),
        cost: Cost::LastResort,
        lesson: Lesson {
            idea: "One of a tridagon's [guardians] is true. Two of them are therefore a [strong \
                   link], and more are the cases of an argument. If a [chain] from each rules out \
                   the same [candidate], that candidate is false.",
            spotting: "Find a tridagon whose guardians have nothing in common. Suppose each in \
                       turn, and look for what they agree on.",
        },
        // A shuffled copy of Loki, with other givens.
        example: ":0000:x:9.+3+4...7+5+4..5.3..+8.58...+34..4+9...8+5.83..+54.975.7...+4.3..4...5...+8.9+4+5.+3.+3.512..8+4:792 679 736::",
        find: tridagon::find_chains,
        read: tridagon::read_chains,
        ..TRIDAGON
    },
];
