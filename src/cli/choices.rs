//! The words by which an option names one of a few values.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use engine::formats::Format;
use engine::generate::variants::Variant;
use engine::generate::{Level, Minimal, Sampler, Symmetry};
use engine::solve::PathKind;
use export::{Paper, PerPage};

/// A value, the word for it, and what `--help` says of it, if anything.
type NamedValue<T> = (T, &'static str, &'static str);

pub trait Choices: Copy + Send + Sync + 'static {
    const CHOICES: &[NamedValue<Self>];

    /// For the `value_parser` of an option.
    fn parser() -> impl TypedValueParser<Value = Self> {
        let described = Self::CHOICES.iter().map(|&(_, word, help)| match help {
            "" => PossibleValue::new(word),
            help => PossibleValue::new(word).help(help),
        });
        PossibleValuesParser::new(described).try_map(|typed| {
            let chosen =
                Self::CHOICES.iter().find(|(_, word, _)| word.eq_ignore_ascii_case(&typed));
            chosen.map(|&(value, ..)| value).ok_or("it is none of the choices")
        })
    }
}

impl Choices for Format {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::Line, "line", "81 characters: every filled cell"),
        (Self::Library, "library", "HoDoKu's library line: givens, placed digits and candidates"),
        (Self::Grid, "grid", "A framed grid for forums"),
        (Self::PencilMarks, "pencil-marks", "A framed grid with candidates"),
        (Self::Sukaku, "sukaku", "729 characters: nine for each cell"),
        (
            Self::Sdk,
            "sdk",
            "SadMan's and SudoCue's file: title, givens, placed digits, candidates and notes",
        ),
        (Self::Csv, "csv", "Nine rows of nine, with 0 for an empty cell"),
        (
            Self::SudokuWiki,
            "sudoku-wiki",
            "A link to SudokuWiki's solver: givens, placed digits, and notes or else candidates",
        ),
        (
            Self::FPuzzles,
            "f-puzzles",
            "A link to f-puzzles: rules, title, givens, placed digits, candidates and notes",
        ),
        (
            Self::Json,
            "json",
            "A line of JSON: rules, title, givens, placed digits, candidates and notes",
        ),
    ];
}

impl Choices for Level {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::Easy, "easy", ""),
        (Self::Medium, "medium", ""),
        (Self::Hard, "hard", ""),
        (Self::Fiendish, "fiendish", ""),
        (Self::Extreme, "extreme", ""),
    ];
}

impl Choices for Minimal {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::Either, "either", "As few givens as the symmetry and the difficulty allow"),
        (Self::Yes, "yes", "No given can be taken out"),
        (Self::No, "no", "Some given can be taken out"),
    ];
}

impl Choices for Paper {
    const CHOICES: &[NamedValue<Self>] = &[(Self::A4, "a4", ""), (Self::Letter, "letter", "")];
}

impl Choices for PathKind {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::Simplest, "simplest", "Always the simplest step"),
        (
            Self::Short,
            "short",
            "Few steps beyond basics, with small proofs, and none harder than the simplest path needs",
        ),
        (Self::Shortest, "shortest", "The fewest steps beyond basics, at any difficulty"),
    ];
}

impl Choices for PerPage {
    const CHOICES: &[NamedValue<Self>] =
        &[(Self::One, "1", ""), (Self::Two, "2", ""), (Self::Four, "4", ""), (Self::Six, "6", "")];
}

impl Choices for Sampler {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::Uniform, "uniform", "Every grid is exactly as likely as any other"),
        (Self::RowWise, "row-wise", "Newton and DeSalvo's generator, which favours some grids"),
    ];
}

impl Choices for Symmetry {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::None, "none", "No pattern"),
        (Self::HalfTurn, "half-turn", "The same upside down, as in newspapers"),
        (Self::QuarterTurn, "quarter-turn", "The same after a quarter turn"),
        (Self::Mirror, "mirror", "The left mirrors the right"),
        (Self::Flip, "flip", "The top mirrors the bottom"),
        (Self::Diagonal, "diagonal", "Mirrored in the diagonal from r1c1 to r9c9"),
        (Self::Full, "full", "All of these at once"),
    ];
}

impl Choices for Variant {
    const CHOICES: &[NamedValue<Self>] = &[
        (Self::Killer, "killer", "Cages with sums, and no givens"),
        (Self::Jigsaw, "jigsaw", "Irregular boxes"),
        (Self::X, "x", "No digit twice on a diagonal"),
        (Self::Windoku, "windoku", "Four more boxes, shaded"),
        (Self::Six, "6x6", "Six rows and columns"),
    ];
}
