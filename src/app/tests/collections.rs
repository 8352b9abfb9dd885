//! Sorting, filtering and saving the puzzles of a file.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use engine::formats::read;
use engine::techniques::{Control, Family};
use engine::testing::{EASY, JAGGED, PADDED, position};

use super::Window;
use crate::app::document::Shown;

fn rows(window: &Window) -> Vec<usize> {
    window.app().document.collection.as_ref().unwrap().0.shown().rows.to_vec()
}

fn three_puzzles() -> Window {
    Window::playing(&format!("{EASY} # Monday\n{PADDED} # Friday, #2\n{JAGGED} # Wednesday\n"))
}

#[test]
fn the_list_is_sorted_by_rating_and_stays_so_from_puzzle_to_puzzle() {
    let mut window = three_puzzles();
    window.menu(&["Order", "Hardest first"]);
    assert_eq!(rows(&window)[0], 1);
    let second = rows(&window)[1];
    window.click("2. Friday");
    window.press(Modifiers::COMMAND, Key::PageDown);
    assert_eq!(window.app().document.collection.as_ref().unwrap().1, second);
    assert_eq!(rows(&window)[0], 1);
}

#[test]
fn the_list_is_filtered_by_rating_by_technique_and_by_text() {
    let mut window = three_puzzles();
    window.menu(&["Any rating", "Fiendish"]);
    assert_eq!(rows(&window), [1]);

    let mut window = three_puzzles();
    window.menu(&["Technique needed", "Pointing"]);
    assert!(rows(&window).contains(&1) && !rows(&window).contains(&0));

    for (text, row) in [("WEDNES", 2), ("1", 0), (&PADDED[..20].replace('.', "0"), 1)] {
        let mut window = three_puzzles();
        window.type_into("Search the puzzles", text);
        assert_eq!(rows(&window), [row]);
    }
}

#[test]
fn what_is_shown_is_what_is_saved() {
    let mut window = three_puzzles();
    let folder = tempfile::tempdir().unwrap();
    window.type_into("Search the puzzles", "friday");
    window.click("Save these…");
    window.give_path(&folder.path().join("some.txt"));
    let saved = std::fs::read(folder.path().join("some.txt")).unwrap();
    let saved = Vec::from_iter(read(&saved[..]).flatten().map(|it| (it.position, it.title)));
    assert_eq!(saved, [(position(PADDED), Some("Friday, #2".into()))]);
}

#[test]
fn a_saved_list_has_its_numbers_and_ratings_and_does_not_pile_them_up() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |window: &mut Window, name: &str| {
        window.click("Save these…");
        window.give_path(&folder.path().join(name));
        std::fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let first = saved(&mut Window::playing(&format!("{EASY}\n{PADDED} # Friday\n")), "1.txt");
    assert!(first.contains(" # Puzzle 1 (no. 1, Easy, ER 1.2)\n"), "{first}");
    assert!(first.contains(" # Friday (no. 2, Fiendish, ER "), "{first}");
    assert_eq!(saved(&mut Window::playing(&first), "2.txt"), first);
}

#[test]
fn the_header_names_the_puzzle_that_is_previewed() {
    let mut window = three_puzzles();
    window.harness.get_by_label_contains("3. Wednesday").hover();
    window.settle();
    assert_eq!(*window.board().position, position(JAGGED));
    window.expect("Preview: Wednesday");
}

#[test]
fn a_technique_is_chosen_by_typing_another_of_its_names() {
    let mut window = three_puzzles();
    window.menu(&["Technique needed"]);
    window.harness.event(egui::Event::Text("box line".into()));
    window.settle();
    assert!(!window.shows("Naked pair"));
    window.keys(&[Key::Enter]);
    let query = window.app().document.collection.as_ref().unwrap().0.shown().query;
    assert!(query.technique.is_some_and(|it| it.family == Family::Intersections));
    assert!(!window.shows("Search this list"));

    window.menu(&["Technique needed"]);
    window.harness.event(egui::Event::Text("hidden".into()));
    window.settle();
    window.keys(&[Key::ArrowDown, Key::Enter]);
    let query = window.app().document.collection.as_ref().unwrap().0.shown().query;
    assert_eq!(query.technique.map(|it| it.id), Some("hidden-pair"));
}

/// Leaves the list as a rating that was stopped after its first puzzle does.
fn stop_rating_early(window: &mut Window) {
    window.menu(&["Order", "Hardest first"]);
    let collection = &window.app().document.collection.as_ref().unwrap().0;
    collection.show(Shown { rows: [0].into(), is_complete: false, ..collection.shown() });
    window.settle();
    window.expect("1 of 3 puzzles, so far");
}

#[test]
fn a_list_that_is_not_yet_complete_is_finished_before_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = three_puzzles();
    stop_rating_early(&mut window);
    window.click("Save these…");
    window.give_path(&folder.path().join("all.txt"));
    let saved = std::fs::read(folder.path().join("all.txt")).unwrap();
    let saved = Vec::from_iter(read(&saved[..]).flatten().map(|it| it.position));
    assert_eq!(saved, [PADDED, JAGGED, EASY].map(position));
}

#[test]
fn a_worksheet_takes_the_puzzles_that_the_list_comes_to_show() {
    let mut window = three_puzzles();
    stop_rating_early(&mut window);
    let collection = &window.app().document.collection.as_ref().unwrap().0;
    let wanted = collection.wanted_puzzles(&Control::default()).map(|it| it.position);
    assert_eq!(Vec::from_iter(wanted), [PADDED, JAGGED, EASY].map(position));
}
