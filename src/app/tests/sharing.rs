//! Nothing that is shared presents a solve of a position that has no solution.

use egui::Key;
use engine::testing::JAGGED;

use super::Window;

const CAUSE: &str = "There is no solution, because the 6 in r1c2 is wrong.";

fn with_a_wrong_digit() -> Window {
    Window::exploring(&format!(":0000:x:{}:::", JAGGED.replacen('.', "+6", 1)))
}

#[test]
fn a_walkthrough_and_a_quiz_are_refused_before_a_name_is_asked_for() {
    let mut window = with_a_wrong_digit();
    for item in ["HTML walkthrough", "HTML quiz"] {
        window.menu(&["File", "Share", item]);
        window.expect(CAUSE);
        window.keys(&[Key::Escape]);
    }
}

#[test]
fn no_post_step_or_picture_of_a_step_is_copied() {
    for item in ["Copy as a post (BBCode)", "Copy the step as forum text", "Copy the picture"] {
        let mut window = with_a_wrong_digit();
        window.paste("(4=1)r4c4 - (1=7)r4c6 - (7=4)r4c5 => -4 r5c4");
        window.menu(&["File", "Share", item]);
        window.expect(&format!("Not copied. {CAUSE}"));
    }
}

#[test]
fn a_presentation_names_the_wrong_digit_and_does_not_solve_on() {
    let mut window = with_a_wrong_digit();
    window.keys(&[Key::F5, Key::PageDown, Key::PageDown]);
    window.expect(CAUSE);
}
