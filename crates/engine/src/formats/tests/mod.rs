//! What holds for every format is tested here, over the fixtures. The rest is tested by kind.

mod archives;
mod json;
mod limits;
mod links;
mod saves;
mod setters_links;
mod text;
mod variant_files;
mod variants;
mod writing;

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::*;
use crate::board::{Cell, Digit};
use crate::testing::{EASY, JAGGED, candidate, candidates, position, puzzles, seeded};

fn fixtures(folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/formats").join(folder);
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// A fixture that is text.
fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/formats");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// The solution of `EASY`.
const SOLVED: &str =
    "435269781682571493197834562826195347374682915951743628519326874248957136763418259";

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, expected: &str) {
    let records: Vec<_> = read(input.as_ref()).collect();
    let is_so = matches!(&records[..], [Err(error)] if error.to_string().contains(expected));
    assert!(is_so, "{expected}: {records:?}");
}

fn only(bytes: &[u8], name: impl std::fmt::Debug) -> Puzzle {
    match &read(bytes).collect::<Vec<_>>()[..] {
        [Ok(puzzle)] => puzzle.clone(),
        other => panic!("{name:?}: {other:?}"),
    }
}

/// Each record as its filled cells, or as its error.
fn outline(text: &str) -> Vec<String> {
    read(text.as_bytes())
        .map(|record| {
            record.map_or_else(|error| error.to_string(), |puzzle| puzzle.position.to_string())
        })
        .collect()
}

fn rows(line: &str, separator: &str) -> Vec<String> {
    let cells: Vec<_> = line.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

/// `[[0, 0, 3, …], …]`, with this word for a blank.
fn nested(line: &str, blank: &str) -> String {
    format!("[[{}]]", rows(line, ", ").join("], [")).replace('.', blank)
}

/// What the fixtures with progress hold, before any candidate is removed.
fn played() -> Position {
    let mut played = Position::from_givens(std::array::from_fn(|index| {
        Digit::from_char(EASY.as_bytes()[index].into())
    }));
    played.place(candidate("4r1c1"));
    played.place(candidate("9r9c9"));
    played
}

#[test]
fn every_way_to_write_the_givens_reads_the_same() {
    for (path, bytes) in fixtures("givens") {
        assert_eq!(only(&bytes, &path).position, played().puzzle(), "{path:?}");
    }
}

#[test]
fn placed_digits_and_removed_candidates_survive() {
    let mut expected = played();
    expected.remove(candidate("3r3c5"));
    for (path, bytes) in fixtures("progress") {
        assert_eq!(only(&bytes, &path).position, expected, "{path:?}");
    }
    // These cannot tell a last candidate from a filled cell.
    for (path, bytes) in fixtures("candidates") {
        assert_eq!(shown(&only(&bytes, &path).position), shown(&expected), "{path:?}");
    }
}

fn shown(position: &Position) -> CandidateSet {
    position.filled().collect::<CandidateSet>() | *position.candidates()
}

#[test]
fn partial_notes_are_kept_apart_from_the_candidates() {
    for (path, bytes) in fixtures("notes") {
        let puzzle = only(&bytes, &path);
        assert_eq!(
            (puzzle.position, puzzle.notes),
            (played(), candidates("3r1c2 5r1c2 8r1c3")),
            "{path:?}"
        );
    }
}

#[test]
fn the_title_of_a_puzzle_is_read_from_each_format_that_has_one() {
    for (name, title) in [
        ("headers.sdk", "Gentle start"),
        ("euler.txt", "Grid 01"),
        ("spreadsheet.csv", "Café"),
        ("v1.opensudoku", "Gentle"),
        ("array.c", "Monday"),
        ("sudokupad-link.txt", "Gentle start"),
        ("workbook.xlsx", "Gentle start"),
        ("line.txt", "0a1b2c3d4e5f, 1.2 # gentle"),
    ] {
        let (_, bytes) =
            fixtures("givens").into_iter().find(|(path, _)| path.ends_with(name)).unwrap();
        assert_eq!(only(&bytes, name).title.as_deref(), Some(title));
    }
    assert_eq!(only(format!("```text\n{EASY}\n```").as_bytes(), "fenced").title, None);
    let cyrillic =
        encoding_rs::WINDOWS_1251.encode(&format!("{EASY} Сложная задача")).0.into_owned();
    assert_eq!(only(&cyrillic, "1251").title.as_deref(), Some("Сложная задача"));
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for (path, bytes) in ["givens", "progress", "notes"].into_iter().flat_map(fixtures) {
        let Ok(text) = String::from_utf8(bytes) else { continue };
        let expected = only(text.as_bytes(), &path);
        let text = text.replace("\r\n", "\n");
        for (index, saved) in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', "\n\n").into_bytes(),
            format!("\u{feff}\n\n{}", text.trim_end_matches('\n')).into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        ]
        .into_iter()
        .enumerate()
        {
            assert_eq!(only(&saved, (&path, index)), expected, "{path:?} {index}");
        }
    }
    assert_eq!(outline(&rows(EASY, "\u{a0}").join("\n")), [EASY]);
    assert_eq!(outline(&EASY.replace("...", "\u{2026}")), [EASY]);
    assert_eq!(
        outline(&format!("2026-12-25\n{}\n25.12.2026\n5.12.2026", rows(EASY, "").join("\n"))),
        [EASY]
    );
    for suffix in [".000000000000000000e+00", "E+00"] {
        let table =
            rows(&EASY.replace('.', "0"), &format!("{suffix} ")).join(&format!("{suffix}\n"));
        assert_eq!(outline(&(table + suffix)), [EASY]);
    }
    let json = format!("{{\"board\": [[{}]]}}", rows(EASY, ", ").join("], [").replace('.', "NaN"));
    assert_eq!(outline(&format!("```json\n{json}\n```")), [EASY]);
}

#[test]
fn an_empty_row_of_the_puzzle_is_told_from_a_spacer() {
    let line = format!("{}.........{}", &EASY[..36], &EASY[45..]);
    let table = rows(&line, ",").join("\n").replace('.', "");
    assert_eq!(outline(&format!(",,,,,,,,\n{table}\n,,,,,,,,")), [line.as_str()]);
    assert_eq!(outline(&rows(&line, "").join("\n").replace('.', "-")), [line.as_str()]);
    let eight = rows(EASY, ",")[1..].join("\n").replace('.', "");
    assert!(outline(&format!(",,,,,,,,\n{eight}\n,,,,,,,,"))[0].contains("not clear"));
}

#[test]
fn one_bad_record_does_not_cost_the_rest() {
    let lines =
        format!("{EASY}\n{}\n{}\n1234\n{JAGGED}\n{JAGGED}", &EASY[1..], EASY.replacen('6', "b", 1));
    let expected = [
        EASY,
        "line 2: a puzzle has 81 cells, and this has 80",
        "line 3: character 5 of the puzzle is 'b', which is neither a digit nor a blank",
        "line 4: a puzzle has 81 cells, and this has 4",
        JAGGED,
        JAGGED,
    ];
    assert_eq!(outline(&lines), expected);
    let grid = rows(EASY, "").join("\n");
    let short = rows(JAGGED, "")[1..].join("\n");
    let expected = [EASY, "line 11: a grid has 9 rows, and the one that starts here has 8", EASY];
    assert_eq!(outline(&format!("{grid}\n\n{short}\n\n{grid}")), expected);
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let grid = rows(EASY, "").join("\n");
    let table = rows(EASY, ",").join("\n").replace('.', "0");
    for (input, expected) in [
        (String::new(), "no Sudoku found"),
        (format!("{EASY}1"), "line 1: a puzzle has 81 cells, and this has 82"),
        (format!("{},{SOLVED}", &EASY[3..]), "line 1: a puzzle has 81 cells, and this has 78"),
        (grid.replace("82.1...4.", "82.1..4."), "line 4: a row has 9 cells, and this has 8"),
        (grid.replace("82.1...4.", "82.1....4."), "line 4: a row has 9 cells, and this has 10"),
        (grid.replace("82.1...4.", "82.l...4."), "line 4: r4c4 holds \"l\""),
        (
            format!("{grid}\n.1.......\n"),
            "line 1: a grid has 9 rows, and the one that starts here has 10",
        ),
        (table.replace("8,2,0", "#N/A,2,0"), "line 4: r4c1 holds \"#N/A\""),
        (table.replace("8,2,0", "8,10,0"), "line 4: r4c2 holds \"10\""),
        (table.replace("8,2,0", "8,12,0"), "line 4: r4c2 holds several digits"),
        (table.replace("8,2,0", "8,#N/A,0").replace('\n', ","), "line 1: field 29 holds \"#N/A\""),
        (
            format!("Monday,{}", table.replace("8,2,0", "8,10,0").replace('\n', ",")),
            "line 1: field 30 holds \"10\"",
        ),
        (
            (0..)
                .zip(table.lines())
                .fold(",?!,1,2,3,4,5,6,7,8".into(), |all, (n, row)| format!("{all}\n{n},{row}")),
            "line 1: a grid has 9 rows, and the one that starts here has 10",
        ),
        ("1...\n..7.\n.3..\n...4".into(), "line 1: these cells make no 4x4 puzzle"),
        ("[[7,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]".into(), "a 4x4 board cannot have 7 in r1c1"),
        ("1....\n..2..\n.3...\n...4.\n....5".into(), "line 1: this is a 5x5 grid"),
        (
            "puzzle\n4.30021E+78".into(),
            "line 2: 4.30021E+78 is a puzzle that a spreadsheet rounded",
        ),
        ("https://sudoku.coach/en/s/abcd".into(), "needs its site's server"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=K9B{}", "00".repeat(81)), "variant"),
        (fixture("refused/variant.txt"), "variant"),
        (fixture("refused/unpacks-too-large.txt"), "over the limit of 1 MiB"),
        (format!(":0000:x:{EASY}:12::"), "line 1: the removed candidate 12"),
        (
            "<opensudoku>\n<game data=\"123\"/></opensudoku>".into(),
            "line 2: a puzzle has 81 cells, and this has 3",
        ),
        (format!("<opensudoku>{}", "<a>".repeat(100_000)), "over the limit of 128 levels"),
        ("[".repeat(100_000), "over the limit of 128 levels"),
        ("1".repeat(decode::LONGEST_LINE + 1), "line 1: this line is over the limit of 1 MiB"),
        ("\u{89}PNG\0\0\0\rIHDR".into(), "not a text file"),
    ] {
        assert_refused(input, expected);
    }
}

#[test]
fn a_file_has_one_encoding_even_where_a_line_alone_would_suggest_another() {
    let text = format!("{EASY} Сложная задача на каждый день недели\n{JAGGED} Я");
    let bytes = encoding_rs::WINDOWS_1251.encode(&text).0;
    assert_eq!(read(&bytes[..]).last().unwrap().unwrap().title.as_deref(), Some("Я"));
}

#[test]
fn a_file_of_another_kind_is_told_what_it_is_and_what_to_do() {
    let unmarked = Vec::from_iter(EASY.encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, expected) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0"[..], "a HEIC photo; save or export it as JPEG"),
        (b"\0\0\0\x18ftypavif\0\0\0\0mif1avif\0\0", "a picture in AVIF format; save"),
        (b"II*\0\x08\0\0\0\x01\0\x01\x01", "a picture in TIF format; save"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "a video (MP4); open a screenshot"),
        (b"\x1f\x8b\x08\0\0\0\0\0\x02\x03", "an archive (GZ); unpack it"),
        (b"SQLite format 3\0\x10", "an SQLite database; export"),
        (b"<?xml version=\"1.0\"?><svg/>", "an SVG drawing; save it as PNG"),
        (&unmarked, "save it as UTF-8"),
    ] {
        assert_refused(bytes, expected);
    }
}

#[test]
fn input_is_streamed() {
    struct Endless(Vec<u8>, usize);
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            buffer[0] = self.0[self.1 % self.0.len()];
            self.1 += 1;
            Ok(1)
        }
    }
    for unit in
        [format!("{EASY}\n"), rows(EASY, "").join("\n") + "\n", rows(EASY, "").join("\n") + "\n\n"]
    {
        let mut records = read(Endless(unit.into_bytes(), 0)).take(300);
        assert!(records.all(|record| record.unwrap().position.to_string() == EASY));
    }
}

/// One of our puzzles with some digits placed, rightly or not, and some candidates removed.
fn any_position() -> impl Strategy<Value = Position> {
    let edits = prop::collection::vec((0..81usize, 0..9usize, any::<bool>()), 0..120);
    (prop::sample::select(puzzles().collect::<Vec<_>>()), edits).prop_map(
        |(mut position, edits)| {
            for (cell, digit, places) in edits {
                let at = Cell::from_index(cell).with(Digit::from_index(digit));
                if position.has(at) {
                    if places { position.place(at) } else { position.remove(at) }
                }
            }
            position
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn each_format_reads_back_as_much_as_it_can_hold(position in any_position()) {
        let every_cell_has_candidates = position.open() == position.candidates().cells();
        for format in Format::ALL {
            let back = only(format.write(&Puzzle::from(position.clone()).titled("A title")).unwrap().as_bytes(), format).position;
            match format {
                Format::Line | Format::Grid | Format::Csv => prop_assert_eq!(back.to_string(), position.to_string()),
                Format::PencilMarks | Format::Sukaku => prop_assert_eq!(shown(&back), shown(&position), "{:?}", format),
                // An empty field means "no marks", so these cannot hold a cell that has run out.
                Format::Sdk | Format::SudokuWiki | Format::FPuzzles if !every_cell_has_candidates => {
                    prop_assert_eq!((back.to_string(), back.givens()), (position.to_string(), position.givens()));
                }
                Format::Library | Format::Sdk | Format::SudokuWiki | Format::FPuzzles | Format::Json => prop_assert_eq!(&back, &position, "{:?}", format),
            }
        }
    }

    #[test]
    fn mangled_files_give_puzzles_or_errors(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3u8), 1..6),
    ) {
        static FILES: std::sync::LazyLock<Vec<(PathBuf, Vec<u8>)>> =
            std::sync::LazyLock::new(|| ["givens", "progress", "candidates", "notes"].into_iter().flat_map(fixtures).collect());
        for (_, bytes) in FILES.iter() {
            let mut bytes = bytes.clone();
            for &(index, byte, kind) in &edits {
                let at = index.index(bytes.len());
                match kind {
                    0 => bytes[at] = byte,
                    1 => bytes.insert(at, byte),
                    _ => {
                        bytes.remove(at);
                    }
                }
            }
            prop_assert!(read(&bytes[..]).count() > 0);
        }
    }
}
