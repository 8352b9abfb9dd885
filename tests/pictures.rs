//! Pictures, as the commands take them.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const JPEG: &[u8] = include_bytes!("fixtures/pictures/on-its-side.jpg");

fn run(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-lens"));
    command.current_dir(folder).args(arguments).output().unwrap()
}

fn refusal(contents: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzle.txt"), contents).unwrap();
    let ran = run(folder.path(), &["read", "puzzle.txt"]);
    assert_eq!(ran.status.code(), Some(1));
    String::from_utf8(ran.stderr).unwrap()
}

#[cfg(not(feature = "vision"))]
#[test]
fn a_build_without_vision_says_so() {
    assert!(refusal(JPEG).contains("built without the `vision` feature"));
}

#[cfg(feature = "vision")]
mod with_vision {
    use serde_json::{Value, json};

    use super::*;

    /// A game with two digits placed and a candidate removed.
    const GAME: &str = ":0000:x:3....528.4+9+8712563.5.86349.8.....952....8931691..367481...24875.8.....24.....8.39:742::";

    /// A folder with `game.txt`, and its export as `game.png`.
    fn exported(game: &str, options: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game.txt"), game).unwrap();
        let export = ["export", "game.txt", "-o", "game.png", "--scale", "1"];
        assert!(run(folder.path(), &[&export, options].concat()).status.success());
        folder
    }

    fn read(folder: &Path, file: &str) -> Value {
        serde_json::from_slice(&run(folder, &["read", file, "--json"]).stdout).unwrap()
    }

    #[test]
    fn our_own_exports_are_read_back() {
        for options in [&["--step", "0", "--bare"][..], &["--dark"]] {
            let folder = exported(GAME, options);
            let [text, picture] = ["game.txt", "game.png"].map(|file| read(folder.path(), file));
            for field in ["givens", "filled", "candidates", "solutions"] {
                assert_eq!(picture[field], text[field], "{field} with {options:?}");
            }
            assert_eq!(picture["picture"]["marks"], text["candidates"]);
            // Only the step that is drawn can put a mark in doubt.
            let doubts = picture["picture"]["doubtful"].as_array().unwrap().len();
            assert!(doubts <= if options.contains(&"--bare") { 0 } else { 4 }, "{doubts} doubts");
            assert_eq!(text.get("picture"), None);
        }
    }

    #[test]
    fn commands_name_the_doubtful_cells() {
        let clash =
            "2..26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";
        let folder = exported(clash, &["--step", "0"]);
        assert_eq!(read(folder.path(), "game.png")["picture"]["doubtful"], json!(["r1c1", "r1c4"]));
        for command in [&["count", "game.png"][..], &["export", "game.png", "-o", "-"]] {
            let ran = run(folder.path(), command);
            assert!(ran.stdout.starts_with(clash.as_bytes()));
            assert!(String::from_utf8(ran.stderr).unwrap().ends_with("picture: r1c1, r1c4\n"));
        }
    }

    #[test]
    fn a_picture_is_not_written_over_by_its_own_reading() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.jpg"), JPEG).unwrap();
        let ran = run(folder.path(), &["export", "a.jpg", "-o", "a.jpg", "--format", "line"]);
        assert!(String::from_utf8(ran.stderr).unwrap().contains("would lose the picture"));
        assert_eq!(fs::read(folder.path().join("a.jpg")).unwrap(), JPEG);
    }

    #[test]
    fn a_cut_picture_is_known_by_its_content_and_refused() {
        assert!(refusal(&JPEG[..JPEG.len() / 2]).contains("damaged or cut short"));
    }
}
