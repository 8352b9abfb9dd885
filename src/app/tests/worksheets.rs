//! Putting a worksheet together, and saving it.

use egui::{Key, Modifiers};
use engine::testing::{EASY, JAGGED};

use super::Window;

#[test]
fn each_kind_of_worksheet_is_saved_from_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::exploring(EASY);
    window.click("Solve from here");
    let kinds: [&[&str]; 4] = [
        &["Find the pattern", "Pointing"],
        &["New puzzles"],
        &["Open puzzles"],
        &["Timeline", "2. "],
    ];
    for (choices, number) in kinds.into_iter().zip(1..) {
        window.press(Modifiers::COMMAND, Key::P);
        window.menu(choices);
        window.expect("The first page");
        window.menu(&["Save as PDF"]);
        let path = folder.path().join(format!("{number}.pdf"));
        window.give_path(&path);
        let pdf = std::fs::read(path).unwrap();
        let pages = String::from_utf8_lossy(&pdf).matches("/Contents").count();
        let fewest_pages = if number < 3 { 3 } else { 2 };
        assert!(pdf.starts_with(b"%PDF") && pages >= fewest_pages, "{choices:?}");
    }
}

#[test]
fn a_worksheet_starts_from_the_technique_in_view() {
    let mut window = Window::exploring(JAGGED);
    window.click("Explain the simplest");
    window.press(Modifiers::COMMAND, Key::P);
    window.expect("To be found: Pointing");
    window.menu(&["Answers"]);
    window.expect("2 pages in all");
    window.menu(&["Cancel"]);

    window.click("Learn");
    window.click("Library and glossary");
    window.type_into("Search the library", "swordfish");
    window.click("Read: Swordfish");
    window.press(Modifiers::COMMAND, Key::P);
    window.expect("To be found: Swordfish");
    window.type_into("Search the techniques", "xywing");
    window.menu(&["XY-Wing"]);
    window.expect("To be found: Swordfish and XY-Wing");
}
