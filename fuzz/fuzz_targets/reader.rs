//! Any bytes give puzzles or errors, and every puzzle can be counted.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const BOOK: &str = r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#;
const PARTS: &str = r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="sheet.xml"/></Relationships>"#;
const ROOT: &str = r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let packed = workbook(bytes);
    let records: Vec<_> = sudoku_lens::read_any_puzzles(packed.as_deref().unwrap_or(bytes)).collect();
    assert!(!records.is_empty());
    for reading in records.iter().flatten().take(2) {
        sudoku_lens::count_solutions(&reading.position);
    }
});

/// A mutated archive fails its checksum, so the XML of a sheet is mutated bare and packed here.
fn workbook(sheet: &[u8]) -> Option<Vec<u8>> {
    let entries = if sheet.starts_with(b"<worksheet") {
        vec![
            ("_rels/.rels", ROOT.as_bytes()),
            ("xl/workbook.xml", BOOK.as_bytes()),
            ("xl/_rels/workbook.xml.rels", PARTS.as_bytes()),
            ("xl/sheet.xml", sheet),
        ]
    } else if sheet.starts_with(b"<spreadsheet") {
        vec![("content.xml", sheet)]
    } else {
        return None;
    };
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in entries {
        archive.start_file(name, stored).unwrap();
        archive.write_all(contents).unwrap();
    }
    Some(archive.finish().unwrap().into_inner())
}
