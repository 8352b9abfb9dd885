//! The catalogue's entry for each rule: what one clue of that kind rules out by itself.

use super::{near_misses, tidying};
use crate::board::{ClueKind::*, Mark};
use crate::techniques::spotting::Lookalikes;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};

macro_rules! tidying {
    (id: $id:literal, name: $name:literal, other_names: $others:expr, kinds: $kinds:expr,
     idea: $idea:literal, spotting: $spotting:literal,) => {
        Technique {
            id: $id,
            name: $name,
            forum_name: None,
            other_names: $others,
            family: Family::OneClue,
            needs: Needs::ClueOf($kinds),
            difficulty: Difficulty(24),
            surcharge: |_| 0,
            cost: Cost::Quick,
            lesson: Lesson { idea: $idea, spotting: $spotting },
            example: variant_practice!($id),
            find: |search, found| tidying::find(search, found, $kinds),
            read: |position, step| tidying::Tidying::read(position, step, $kinds),
            figure: Some(&Lookalikes {
                sieve: near_misses::NARROW_CLUES,
                near_misses: |position| near_misses::tidy(position, $kinds),
            }),
        }
    };
}

pub const TECHNIQUES: &[Technique] = &[
    tidying! {
        id: "odd-even",
        name: "Odd and even",
        other_names: &["Parity"],
        kinds: &[Odd, Even],
        idea: "A grey circle holds an odd digit, and a grey square an even one. All the others \
               go from it.",
        spotting: "Do this first. At most half of a [house] is even, so a few squares soon use \
               its even digits up.",
    },
    tidying! {
        id: "missing-mark",
        name: "Missing mark",
        other_names: &["Non-consecutive", "Negative constraint", "Common partner", "Close pair"],
        kinds: &[Unmarked(Mark::Difference), Unmarked(Mark::Ratio), Unmarked(Mark::Sum)],
        idea: "Where all dots, or all Xs and Vs, are given, neighbours with no mark must not \
               fit one. Under the non-consecutive rule no neighbours may differ by 1. So a \
               digit bars its partners from the cells beside it, and a cell bars what is a \
               partner of all its [candidates].",
        spotting: "Look beside each digit that you place. Under the non-consecutive rule, a cell of \
               4 or 5 bars both from its neighbours, and a cell of 4 or 6 bars 5.",
    },
    tidying! {
        id: "thermometer",
        name: "Thermometer",
        other_names: &["Thermo bounds"],
        kinds: &[Thermo],
        idea: "Digits rise along a thermometer from its bulb. So each cell is above the least \
               of the one before, and below the most of the one after. A 1 can only be on a \
               bulb, and a 9 only on a tip.",
        spotting: "Start with the longest. Count up from the bulb and down from the tip, and count \
               again whenever one of its cells loses its lowest or highest [candidate].",
    },
    tidying! {
        id: "greater-than",
        name: "Greater than",
        other_names: &["Inequality", "Fortress", "Minimum and maximum"],
        kinds: &[Greater],
        idea: "A sign between two cells points at the smaller digit. The larger is above the \
               least that the smaller can be, and the smaller is below the most that the larger \
               can be.",
        spotting: "Follow the signs in one direction, as along a thermometer. The 1 of a [house] is \
               where all signs point in, and its 9 where they all point out.",
    },
    tidying! {
        id: "white-dot",
        name: "White dot",
        other_names: &["Kropki", "Consecutive pair", "Difference"],
        kinds: &[Marked(Mark::Difference)],
        idea: "The digits across a white dot differ by 1, or by the number in it. Each \
               [candidate] needs such a partner on the other side. With a difference of 1, one \
               digit is odd and the other even.",
        spotting: "Look at a dot as soon as one of its cells is down to a few [candidates], or is \
               known to be odd or even.",
    },
    tidying! {
        id: "black-dot",
        name: "Black dot",
        other_names: &["Kropki", "Ratio"],
        kinds: &[Marked(Mark::Ratio)],
        idea: "Across a black dot one digit is double the other, or has the ratio that is \
               written in it. That allows only 1 and 2, 2 and 4, 3 and 6, or 4 and 8. So it \
               never has 5, 7 or 9.",
        spotting: "Pencil black dots in early. A 3 or a 6 that is barred from one side goes from \
               the other too.",
    },
    tidying! {
        id: "x-and-v",
        name: "X and V",
        other_names: &["XV", "Sum pair"],
        kinds: &[Marked(Mark::Sum)],
        idea: "The digits across a V add to 5, and those across an X to 10. A V is 1 and 4, or \
               2 and 3. An X has one low digit and one high, and never a 5.",
        spotting: "Start with the Vs, and with a cell that has both marks, which must be low.",
    },
    tidying! {
        id: "whisper",
        name: "Whisper",
        other_names: &["German whisper", "Dutch whisper", "Polarity"],
        kinds: &[Whisper],
        idea: "Neighbours on a whisper differ by at least 5, or by the gap that its rule gives. \
               With a gap of 5, a 5 has no neighbour, and low and high digits take turns. A 4 \
               needs a 9 and a 6 needs a 1, so neither lies between two cells that [see] each \
               other.",
        spotting: "Take out the 5s, and then the 4s and 6s. One cell that is known to be low or \
               high settles the whole line.",
    },
    tidying! {
        id: "renban",
        name: "Renban",
        other_names: &["Consecutive line"],
        kinds: &[Renban],
        idea: "A renban holds a run of different digits in any order, such as 5, 3, 6 and 4. No \
               two of its digits are as far apart as it is long, and a digit that it cannot \
               have cuts the runs in two.",
        spotting: "Look for a renban with a very low or very high digit on it, or one that a middle \
               digit [sees] all of.",
    },
    tidying! {
        id: "palindrome",
        name: "Palindrome",
        other_names: &["Mirror line"],
        kinds: &[Palindrome],
        idea: "A palindrome reads the same from both ends. Cells that are equally far from its \
               middle hold the same digit, so what one cannot be, neither can the other.",
        spotting: "Pair the cells off from the ends, and compare their [candidates]. The two \
               usually lie in different [houses], so each knows something new.",
    },
    tidying! {
        id: "between-line",
        name: "Between line",
        other_names: &["Between"],
        kinds: &[Between],
        idea: "The digits on a line between two circles lie strictly between the digits in \
               those circles. So the line has no 1 or 9, and the ends are far enough apart to \
               hold all its different digits.",
        spotting: "Ask which end is the higher. If either could be, keep what one of the two orders \
               allows.",
    },
    tidying! {
        id: "quadruple",
        name: "Quadruple",
        other_names: &["Quad"],
        kinds: &[Quadruple],
        idea: "The digits in a ring on a corner all appear in the cells around it. Four digits \
               fill those cells, and a digit that has one place left there takes it.",
        spotting: "Start with the rings that have four digits, and with rings that share a cell.",
    },
    tidying! {
        id: "arrow",
        name: "Arrow",
        other_names: &["Pill", "Arrow sum"],
        kinds: &[Arrow],
        idea: "The digits on an arrow add to the digit in its circle, or to the number that its \
               pill spells. The circle is at least the least that the shaft can make. A cell of \
               the shaft is at most the circle's most, less the least of the others. Digits may \
               repeat where cells do not [see] each other.",
        spotting: "Start with long arrows. Three cells that [see] each other make at least 6, so \
               their circle is 6 or more.",
    },
    tidying! {
        id: "region-sum",
        name: "Region sum line",
        other_names: &["Equal sum line"],
        kinds: &[RegionSum],
        idea: "A region sum line has the same sum in each box that it passes through, and a box \
               that it enters twice counts twice. So that sum lies within what every stretch \
               can make.",
        spotting: "Compare the shortest stretch with the longest. One cell makes at most 9, and \
               three that [see] each other at least 6.",
    },
    tidying! {
        id: "little-killer",
        name: "Little killer",
        other_names: &["Diagonal sum"],
        kinds: &[LittleKiller],
        idea: "A number outside the grid is the sum of the diagonal that its arrow points \
               along. Digits may repeat in different boxes. Near its least or its most, the \
               part in each box is nearly fixed.",
        spotting: "Work out the least and the most that each box can bring, and look for a sum that \
               is close to either total.",
    },
    tidying! {
        id: "sandwich",
        name: "Sandwich",
        other_names: &["Crusts", "Between 1 and 9"],
        kinds: &[Sandwich],
        idea: "A number beside a row or a column is the sum of the digits between its 1 and its \
               9, the crusts. The sum tells how far apart they can be. The digits outside them \
               add to 35 less the number.",
        spotting: "Mark the cells that can be a crust, and do not yet ask which. A 0 puts them side \
               by side, and 35 at the two ends.",
    },
];
