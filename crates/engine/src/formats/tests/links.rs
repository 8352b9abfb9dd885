use serde_json::{Value, json};

use super::*;

/// The link of `notes/fpuzzles-link.txt`, with its JSON changed.
pub fn fpuzzles_link(change: impl FnOnce(&mut Value)) -> String {
    let link = fixture("notes/fpuzzles-link.txt");
    let (address, packed) = link.trim().split_once("load=").unwrap();
    let json = String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap();
    let mut stored = serde_json::from_str(&json).unwrap();
    change(&mut stored);
    format!("{address}load={}", lz_str::compress_to_base64(&stored.to_string()))
}

#[test]
fn an_fpuzzles_puzzle_reads_the_same_under_each_address() {
    let link = fixture("notes/fpuzzles-link.txt");
    let expected = only(link.as_bytes(), "link");
    let (_, packed) = link.split_once('=').unwrap();
    assert_eq!(expected.title.as_deref(), Some("Gentle start"));
    let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for link in [
        format!("https://sudokupad.app/fpuzzles{packed}"),
        format!("https://sudokupad.app/fpuz{escaped}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
        format!("Try <f-puzzles.com/?load={}> today", packed.trim().trim_end_matches('=')),
    ] {
        assert_eq!(only(link.as_bytes(), &link), expected);
    }
}

#[test]
fn a_rule_or_a_size_that_we_lack_is_named() {
    let unknown = only(fpuzzles_link(|it| it["unheard-of"] = json!([1])).as_bytes(), "unknown");
    assert!(unknown.position.rules().setup().is_partial());
    assert_eq!(unknown.unsure[0], "it has a rule that is not supported (unheard-of)");
    let solo = fixture("givens/solo-link.txt");
    for (link, expected) in [
        (fpuzzles_link(|it| it["size"] = json!(8)), "a 8x8 grid"),
        (solo.replace("3x3:", "4x4:"), "a 16x16 grid"),
    ] {
        assert_refused(link, expected);
    }
    let switched_off = fpuzzles_link(|it| it["antiknight"] = json!(false));
    assert_eq!(only(switched_off.as_bytes(), "off").position, played());
}

#[test]
fn only_a_link_without_a_puzzle_is_said_to_need_a_server() {
    let fpuzzles = fixture("notes/fpuzzles-link.txt");
    for (link, expected) in [
        (String::from("https://sudokupad.app/a1b2c3d4e5"), "needs its site's server"),
        ("https://www.f-puzzles.com/?id=a1b2c3".into(), "needs its site's server"),
        (format!("https://sudokupad.app/sclN4Ig{}", "Ab3".repeat(40)), "damaged or cut short"),
        (fpuzzles[..fpuzzles.len() / 2].into(), "damaged or cut short"),
        (format!("https://www.f-puzzles.com/?load={}", "A".repeat(12_001)), "over the limit"),
        ("https://example.org/sudoku/12".into(), "no puzzle could be read from this link"),
        ("3x3#123456".into(), "a random seed"),
    ] {
        assert_refused(link, expected);
    }
}

#[test]
fn sudokuwikis_older_board_keeps_givens_apart_with_or_without_its_link() {
    let link = fixture("candidates/older-wiki-link.txt");
    let read = only(link.as_bytes(), "link").position;
    assert_eq!(read.puzzle(), played().puzzle());
    assert!(played().placed().is_subset(read.placed()) && !read.has(candidate("3r3c5")));
    assert_eq!(only(link.split_once('=').unwrap().1.as_bytes(), "bare").position, read);
    assert_refused(link.replacen("bd=0g", "bd=0v", 1), "r1c1 marks a given that is not one digit");
}

#[test]
fn a_comment_is_a_share_code_only_if_its_counts_add_up() {
    let code = fixture("givens/gnome-share-code.txt");
    assert_eq!(outline(&format!("{}\n{JAGGED}", &code[..code.len() - 2])), [JAGGED]);
    assert_eq!(outline(&format!("{code}{JAGGED}")), [EASY, JAGGED]);
}
