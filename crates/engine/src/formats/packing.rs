//! The compression that the links of f-puzzles and SudokuPad share.

use super::Fault;
use super::json_tree::Tree;

/// The longest compressed puzzle. A killer with every note takes about a third of this. The
/// decompressor has no limit of its own, but each code adds at most one character more than the
/// last, so this many characters unpack to under 20 million.
const MAX_PACKED: usize = 12_000;

/// The most that a link may unpack to.
const MAX_UNPACKED: usize = 1 << 20;

pub fn damaged(site: &str, what: &str) -> Fault {
    Fault::Malformed(format!("this {site} puzzle is damaged or cut short: {what}"))
}

/// The text that is packed in lz-string's base 64.
pub fn unpack(site: &str, packed: &str) -> Result<String, Fault> {
    if packed.len() > MAX_PACKED {
        let limit = format!("{MAX_PACKED} characters");
        return Err(Fault::OverLimit { what: "the puzzle in this link", limit });
    }
    // The decompressor reads a character ahead, and links often lose their padding. A plus sign
    // may have become a space on the way.
    let text = lz_str::decompress_from_base64(&(packed.replace(' ', "+") + "="));
    let text = text.ok_or_else(|| damaged(site, "it does not unpack"))?;
    if text.len() > MAX_UNPACKED {
        return Err(Fault::over_bytes("the puzzle in this link, unpacked,", MAX_UNPACKED));
    }
    Ok(String::from_utf16_lossy(&text))
}

pub fn parse(site: &str, json: &str) -> Result<Tree, Fault> {
    match Tree::parse(json) {
        (tree, None) => Ok(tree),
        (_, Some(error)) if error.is_over_limit() => Err(error.fault),
        (_, Some(_)) => Err(damaged(site, "it holds no JSON")),
    }
}
