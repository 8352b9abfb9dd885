//! Forcing: suppose something, and follow it to a contradiction or to what all cases agree on.
//!
//! A step has one result, and its parts are its whole argument, in one of two shapes:
//!
//! - `Suppose` the opposite of the result, inferences, `Impossible`.
//! - `Cases`, then for each option a `Case` and inferences that end in the result. Where the two
//!   cases are that a candidate is true and that it is false, `Cases` is left out.
//!
//! An inference is `RuledOut`, `Unfitting`, `Forced`, or an inner proof, which has the first shape.

mod argument;
mod branch;
mod closure;
mod clues;
mod inner_patterns;
mod kraken;
mod nested;
mod net;
mod overview;
mod pattern;
mod phrases;
mod rating;
mod reading;
mod sizes;
mod survey;
#[cfg(test)]
mod tests;
mod what_if;
mod wording;

use crate::board::Premise;
use crate::proof::Step;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
pub use closure::Closure;
use net::Propagation;
use pattern::{ForcingArgument, ForcingKind};
pub use rating::rate;
pub use reading::parts_of_net;
use survey::ProofStyle;
pub use what_if::what_if;

const NISHIO: ProofStyle =
    ProofStyle { propagation: Propagation::OneDigit, splits: |_, _| false, ..DYNAMIC };
const DYNAMIC: ProofStyle = ProofStyle {
    propagation: Propagation::Singles,
    splits: |_, _| true,
    counts_sides_apart: false,
};
// With two options, static cases are just a chain.
const CELLS: ProofStyle = ProofStyle {
    propagation: Propagation::Links,
    splits: |at, premise| matches!(premise, Premise::Cell(_)) && at.option_count(premise) > 2,
    ..DYNAMIC
};
const HOUSES: ProofStyle = ProofStyle {
    propagation: Propagation::Links,
    splits: |at, premise| matches!(premise, Premise::Digit(..)) && at.option_count(premise) > 2,
    ..DYNAMIC
};

fn length_surcharge(step: &Step) -> u8 {
    Difficulty::for_length(argument::length(&step.parts))
}

/// Half a point for each level of inner proofs past the first.
fn nesting_surcharge(step: &Step) -> u8 {
    5 * argument::nesting(&step.parts).clamp(1, 9) as u8 - 5 + length_surcharge(step)
}

const DYNAMIC_FORCING: Technique = Technique {
    id: "dynamic-forcing",
    name: "Dynamic forcing chains",
    forum_name: None,
    other_names: &["Forcing net", "Contradiction forcing chain"],
    family: Family::Forcing,
    needs: Needs::Nothing,
    difficulty: Difficulty(85),
    surcharge: length_surcharge,
    cost: Cost::LastResort,
    lesson: Lesson {
        idea: "Inside a supposition, removals add up: a cell that loses two of its three \
               [candidates] to different causes is decided too. If that ends in a \
               contradiction, the supposition is wrong. If all the cases of a cell or a \
               [house] agree on something, it is right.",
        spotting: "Suppose a candidate that sets off several [singles] at once, and play on in \
                   pencil. \"What if?\" does the bookkeeping for you.",
    },
    example: ":0000:x:.6+3..218...4.38..+6..+2.+6..3.2..54....94...1..2..1..6...6.7......3..6..9..+42+9..7..5:174 194 122 132 347 364 367 374 377 864 648 731 857::",
    find: |search, found| survey::find(search, found, DYNAMIC),
    read: |position, step| ForcingArgument::read(position, step, ForcingKind::Dynamic),
    figure: None,
};

pub const TECHNIQUES: &[Technique] = &[
    Technique {
        id: "nishio-forcing",
        name: "Nishio",
        forum_name: None,
        other_names: &["Nishio forcing chain"],
        family: Family::Forcing,
        needs: Needs::Nothing,
        difficulty: Difficulty(76),
        // The scale counts from 7.5, but the shortest are plain chains.
        surcharge: |step| length_surcharge(step).saturating_sub(1),
        cost: Cost::LastResort,
        lesson: Lesson {
            idea: "Suppose a digit goes in one cell, and follow that digit alone. Each placement \
                   takes places from other [houses], until one has a single place left, and so on. \
                   If some house ends with no place for the digit, the supposition was wrong.",
            spotting: "Highlight a digit that has two or three places in most houses. Try a place \
                       that [sees] many of the others, and cross them off as you go.",
        },
        example: ":0000:x:+7.+4.+9835+2+5324.7..9.9+8+5+32....7+3.5...4..+5......8.9...+5..+9+8+6.7...+53+51..4+7984+2+79+8+5+613:644 654 655 257 664 665 274::",
        find: |search, found| survey::find(search, found, NISHIO),
        read: |position, step| ForcingArgument::read(position, step, ForcingKind::Nishio),
        figure: None,
    },
    Technique {
        id: "cell-forcing",
        name: "Cell forcing chains",
        forum_name: None,
        other_names: &["Kraken cell"],
        family: Family::Forcing,
        needs: Needs::Nothing,
        difficulty: Difficulty(80),
        surcharge: length_surcharge,
        cost: Cost::LastResort,
        lesson: Lesson {
            idea: "A cell must hold one of its [candidates]. If a [chain] leads from each of them \
                   to the same result, that result holds whichever it is.",
            spotting: "Start where a chain stalls at a cell with three candidates. Two of them \
                       may already lead to the same removal; look for a chain from the third.",
        },
        example: ":0000:x:...5..3....56.8..7.....74+5........9.6.931+4.7..1......484..532...5.+4.....2.68...+4.:687 688 689 547 549 567 649 668 785 985 186 986 139 781 987 921 133 925 665 246 245 743 243 266::",
        find: |search, found| survey::find(search, found, CELLS),
        read: |position, step| ForcingArgument::read(position, step, ForcingKind::Cell),
        figure: None,
    },
    Technique {
        id: "house-forcing",
        name: "House forcing chains",
        forum_name: None,
        other_names: &["Region forcing chains", "Unit forcing chains", "Kraken house"],
        family: Family::Forcing,
        needs: Needs::Nothing,
        difficulty: Difficulty(80),
        surcharge: length_surcharge,
        cost: Cost::LastResort,
        lesson: Lesson {
            idea: "A digit must go somewhere in each [house]. If a [chain] leads from each of its \
                   places there to the same result, that result holds wherever it goes.",
            spotting: "Take a digit with three places in a house. Pick a [candidate] that one or \
                       two of them rule out directly, and look for chains to it from the rest.",
        },
        example: ":0000:x:.+189+2.....5+2.3...86...1+82..1.+5.+627......5....2.34+7....5....76.....+2...5+7.27.8..9.:486 496 686 986 194 394 196 396 178 179 187 858 848 728 358 952 428 418 339 652 158::",
        find: |search, found| survey::find(search, found, HOUSES),
        read: |position, step| ForcingArgument::read(position, step, ForcingKind::House),
        figure: None,
    },
    DYNAMIC_FORCING,
    Technique {
        id: "nested-forcing",
        name: "Nested forcing chains",
        forum_name: None,
        other_names: &["Nested forcing net"],
        family: Family::Forcing,
        needs: Needs::Nothing,
        difficulty: Difficulty(95),
        surcharge: nesting_surcharge,
        cost: Cost::LastResort,
        lesson: Lesson {
            idea: "Where a supposition runs out of [singles], make a second one inside it. If that \
                   fails, its [candidate] is gone for as long as the first one stands, and the \
                   argument goes on. With enough levels this settles any proper puzzle.",
            spotting: "Nobody spots these. Read the main argument first, taking each [inner proof] \
                       on trust, and then open those that you doubt.",
        },
        example: ":0000:x:57....9..........8.1.........168..4+2...+1.28.9..2.9416.....2+6....6.9.82.4...41.6..:178 378 578 778 379 779 781 398 598 798::",
        find: nested::find,
        read: |position, step| ForcingArgument::read(position, step, ForcingKind::Nested),
        figure: None,
    },
];
