use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn zipped(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An `.ods` whose one sheet has these rows.
fn ods(rows: &str) -> Vec<u8> {
    let sheet = format!("<table name=\"Week\">{rows}</table>");
    zipped(&[("content.xml", &format!("<body><spreadsheet>{sheet}</spreadsheet></body>"))])
}

/// The same from lines of fields with commas between them, where a dot is an empty cell.
fn ods_of(lines: &[String]) -> Vec<u8> {
    let cell = |text| match text {
        "." => "<table-cell/>".into(),
        _ => format!("<table-cell><p>{text}</p></table-cell>"),
    };
    let rows = lines.iter().map(|line| line.split(',').map(cell).collect::<String>());
    ods(&rows.map(|cells| format!("<table-row>{cells}</table-row>")).collect::<String>())
}

fn positions(archive: &[u8]) -> Vec<String> {
    read(archive).map(|record| record.unwrap().position.to_string()).collect()
}

#[test]
fn a_sheet_may_hold_a_grid_and_its_answer_or_a_puzzle_in_each_row() {
    let stacked = [rows(EASY, ","), vec![".".into(); 3], rows(SOLVED, ",")].concat();
    assert_eq!(positions(&ods_of(&stacked)), [EASY]);
    assert_eq!(positions(&ods_of(&[format!("{EASY},easy"), JAGGED.into()])), [EASY, JAGGED]);
}

#[test]
fn a_grid_with_an_empty_first_row_is_placed_where_it_is_a_proper_puzzle() {
    let mut open: Vec<char> = SOLVED.chars().collect();
    open[..9].fill('.');
    let line = String::from_iter(open);
    let lines = [vec!["Monday".into(), ".".into()], rows(&line, ",")].concat();
    assert_eq!(positions(&ods_of(&lines)), [line]);
    let corners = format!("{:.<80}2", ".........1");
    let lines = [vec![".".into(); 2], rows(&corners, ",")].concat();
    assert_refused(ods_of(&lines), "sheet Week, row 4: the grid has an empty row or column");
}

#[test]
fn a_bad_cell_is_named_with_its_sheet_and_row() {
    let mut lines = rows(EASY, ",");
    lines[3] = lines[3].replace('2', "two");
    assert_refused(ods_of(&lines), "sheet Week, row 4: r4c2 holds \"two\"");
}

#[test]
fn a_small_archive_cannot_unpack_past_the_limits() {
    let cell = "<table-cell number-columns-repeated=\"1000000\"><p>LONG</p></table-cell>";
    let row = format!("<table-row number-rows-repeated=\"1000000\">{cell}</table-row>");
    assert_refused(ods(&row.replace("LONG", &"1".repeat(4000))), "over the limit of 12 MiB");
    let mut archive = zipped(&[("SudokuData", "small")]);
    let directory = archive.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    archive[directory + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert_refused(archive, "this archive, unpacked, is over the limit of 32 MiB");
}

#[test]
fn other_archives_are_refused_with_advice() {
    let archive = zipped(&[("puzzle.txt", EASY)]);
    assert_refused(&archive, "unpack it");
    assert_refused(&archive[..archive.len() / 2], "cannot be unpacked");
    assert_refused(zipped(&[("xl/workbook.xml", "<workbook")]), "this workbook is damaged");
    assert_refused(zipped(&[("SudokuData", "<java ><int/></java>")]), "no puzzle of HoDoKu");
    assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1", "save a workbook as .xlsx or CSV");
}

#[test]
fn documents_are_named_and_are_not_told_to_be_unpacked() {
    for (entry, expected) in [
        ("word/document.xml", "this is a Word document; copy the grid"),
        ("ppt/presentation.xml", "this is a PowerPoint presentation; copy the grid"),
        ("content.xml", "this is an OpenDocument text, drawing or presentation; copy the grid"),
    ] {
        assert_refused(zipped(&[(entry, "<document/>")]), expected);
    }
}

#[test]
fn spaces_tabs_and_paragraphs_of_a_cell_stay_between_its_words() {
    let title = "Friday<s/>club<s c='2'/>A<tab/>&amp;<line-break/><span>B</span></p><p>week";
    let sheet = ods_of(&[vec![title.into()], rows(EASY, ",")].concat());
    assert_eq!(only(&sheet, "title").title.as_deref(), Some("Friday club  A & B week"));
}

#[test]
fn rules_beside_a_grid_on_a_sheet_are_quoted() {
    let rules = vec![".".into(), "Both diagonals hold 1 to 9".into()];
    let sheet = ods_of(&[rows(&variants::loose().replace('.', "0"), ","), rules].concat());
    assert_refused(sheet, "“Both diagonals hold 1 to 9”");
}

#[test]
fn the_strings_and_styles_of_a_workbook_are_measured_before_they_are_held() {
    let styles = format!("<styleSheet>{}</styleSheet>", "<xf/>".repeat(50_000));
    let strings = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(2 << 20));
    for part in [("xl/styles.xml", &*styles), ("xl/sharedStrings.xml", &*strings)] {
        assert_refused(zipped(&[("xl/workbook.xml", "<workbook/>"), part]), "over the limit");
    }
}

#[test]
fn a_digit_far_from_the_grid_and_a_block_of_workings_are_passed_over() {
    let level = vec![format!("{}Level,3", ".,".repeat(12)), ".".into()];
    assert_eq!(positions(&ods_of(&[level, rows(EASY, ",")].concat())), [EASY]);
    let flags = rows(&EASY.replace(|c: char| c.is_ascii_digit(), "1").replace('.', "0"), ",");
    let grid = rows(&EASY.replace('.', "0"), ",");
    assert_eq!(positions(&ods_of(&[grid, vec![".".into(); 3], flags].concat())), [EASY]);
}
