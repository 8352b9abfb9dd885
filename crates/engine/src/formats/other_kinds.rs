//! Files of kinds that are not read. Each is told what it is, and what to do instead.

use infer::MatcherType;

use super::Fault;

const COPY_THE_GRID: &str = "copy the grid from it and paste that, or open a screenshot of it";
const SAVE_AS_TABLE: &str = "save it as .xlsx or CSV first";
const UNPACK: &str = "unpack it, and open a file from inside";

fn refusal(kind: &str, advice: &str) -> Fault {
    Fault::Malformed(format!("this is {kind}; {advice}"))
}

/// Refuses a file that is no text, given its first bytes and how they read as text.
pub fn expect_text(first_bytes: &[u8], head: &str) -> Result<(), Fault> {
    if first_bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let advice = "save a workbook as .xlsx or CSV first, or copy the grid and paste that";
        return Err(refusal("an older or a password-protected Office file", advice));
    }
    // A few zeros at the end are padding. Text has none anywhere else.
    if head.trim_end_matches('\0').contains('\0') || head.starts_with('\0') {
        return Err(binary(first_bytes));
    }
    Ok(())
}

fn binary(first_bytes: &[u8]) -> Fault {
    let Some(known) = infer::get(first_bytes) else {
        let advice = "if it is text, such as UTF-16 with no byte order mark, save it as UTF-8";
        return refusal("not a text file, a picture or a workbook", advice);
    };
    let name = known.extension().to_uppercase();
    let (kind, advice) = match (known.matcher_type(), known.extension()) {
        (_, "heif") => ("a HEIC photo".into(), "save or export it as JPEG or PNG first"),
        (MatcherType::Image, _) => {
            (format!("a picture in {name} format"), "save or export it as JPEG or PNG first")
        }
        (MatcherType::Video, _) => {
            (format!("a video ({name})"), "open a screenshot of a frame that shows the grid")
        }
        (_, "gz" | "bz2" | "xz" | "zst" | "lz" | "lz4" | "Z" | "7z" | "rar" | "tar" | "zip") => {
            (format!("an archive ({name})"), UNPACK)
        }
        (_, "sqlite") => ("an SQLite database".into(), "export its puzzles as CSV first"),
        _ => (format!("a file of another kind ({name})"), "open text, a picture or a workbook"),
    };
    refusal(&kind, advice)
}

/// Refuses a zip archive that holds no workbook or save. `has` says whether it has an entry.
pub fn zipped(has: impl Fn(&str) -> bool) -> Fault {
    let kinds = [
        ("word/document.xml", "a Word document", COPY_THE_GRID),
        ("ppt/presentation.xml", "a PowerPoint presentation", COPY_THE_GRID),
        ("META-INF/container.xml", "an e-book", COPY_THE_GRID),
        ("Index/Document.iwa", "a Numbers, Pages or Keynote document", COPY_THE_GRID),
        ("xl/workbook.bin", "a binary Excel workbook", SAVE_AS_TABLE),
    ];
    match kinds.into_iter().find(|(entry, ..)| has(entry)) {
        Some((_, kind, advice)) => refusal(kind, advice),
        None => refusal("a zip archive, and neither a workbook nor a HoDoKu save", UNPACK),
    }
}

/// Refuses an OpenDocument file that turns out to have no sheets.
pub fn open_document() -> Fault {
    refusal("an OpenDocument text, drawing or presentation", COPY_THE_GRID)
}
