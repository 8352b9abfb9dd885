use super::drawing::{Layout, Ruling, Style, game};
use super::{PLACED, assert_reads};
use crate::board::Digit;
use crate::testing::EASY;
use crate::vision::{CellReading, PictureError};

fn dark() -> Style {
    Style {
        page: "#000",
        paper: "#1c1c22",
        line: "#99a",
        given: "fill='#eee'",
        placed: "fill='#fa4'",
        mark: "fill='#99a'",
        ..Style::default()
    }
}

#[test]
fn marks_are_read_by_shape_wherever_they_stand() {
    let cells = game(EASY, &PLACED, 5);
    for (case, style) in [
        ("phone order", Style::default()),
        ("789 on top", Style { layout: Layout::Keypad, ..dark() }),
        ("a corner", Style { layout: Layout::Corner, cell: 44.0, ..Style::default() }),
        ("a line", Style { layout: Layout::Line, cell: 62.0, ..dark() }),
    ] {
        assert_reads(&style.screen(&cells, 3), &cells, case);
    }
}

#[test]
fn a_grid_is_found_however_it_is_ruled() {
    let cells = game(EASY, &PLACED, 0);
    for (case, style) in [
        ("no frame", Style { ruling: Ruling::NoFrame, page: "#fff", ..Style::default() }),
        ("strokes", Style { ruling: Ruling::Strokes, ..Style::default() }),
        ("tiles", Style { ruling: Ruling::Tiles, ..dark() }),
        ("small", Style { cell: 24.0, ..Style::default() }),
    ] {
        assert_reads(&style.screen(&cells, 3), &cells, case);
    }
}

#[test]
fn typefaces_other_than_ours_are_read() {
    use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};
    let cells = game(EASY, &PLACED, 9);
    for (name, font) in [("Hack", HACK_REGULAR), ("Ubuntu Light", UBUNTU_LIGHT)] {
        let style = Style { fonts: vec![font.to_vec()], ..Style::default() };
        assert_reads(&style.screen(&cells, 3), &cells, name);
    }
}

#[test]
fn givens_are_told_by_weight_or_by_shading() {
    let cells = game(EASY, &PLACED, 0);
    let plain = Style { placed: Style::default().given, ..Style::default() };
    let bold = Style { given: "fill='#111' font-weight='600'", ..plain.clone() };
    assert_reads(&bold.screen(&cells, 3), &cells, "weight");
    assert_reads(&Style { shade: Some("#ddd"), ..plain }.screen(&cells, 3), &cells, "shading");
}

#[test]
fn highlights_and_arrows_are_looked_past() {
    let cells = game(EASY, &PLACED, 9);
    let overlay = "<path d='M0 4h9v1H0zM2 0h1v9H2z' fill='#fc0' opacity='.25'/>\
        <rect x='2' y='4' width='1' height='1' fill='none' stroke='#08f' stroke-width='.08'/>\
        <path d='M.9 1.2L7.3 6.6m-.25 -.05l.25 .05l-.1 -.22' fill='none' stroke='#e22' stroke-width='.03'/>";
    let style = Style { overlay: overlay.into(), ..Style::default() };
    assert_reads(&style.screen(&cells, 3), &cells, "overlays");
}

#[test]
fn a_players_mistake_is_kept() {
    // The first row already has a 7.
    let cells = game(EASY, &[(0, 7), (1, 3)], 0);
    assert_reads(&Style::default().screen(&cells, 3), &cells, "a clash");
}

#[test]
fn other_sizes_are_refused() {
    for (size, side, cell) in [(4, 2, 100.0), (6, 3, 70.0), (12, 4, 44.0), (16, 4, 34.0)] {
        let digit = |at: usize| Digit::new((at * 7 % 20) as u8);
        let cells =
            (0..size * size).map(|at| CellReading { digit: digit(at), ..Default::default() });
        let screen = Style { cell, ..Style::default() }.screen(&Vec::from_iter(cells), side);
        assert_eq!(screen.read().err(), Some(PictureError::OtherSize(size)));
    }
}

#[test]
fn cages_are_refused() {
    let cage = |at: usize| {
        let x = at % 3 * 3;
        let y = at / 3;
        let sum = 6 + at * 5 % 18;
        format!(
            "<path d='M{x}.45 {y}.1h2.45v.8h-2.8v-.55' fill='none' stroke='#333' \
             stroke-width='.02' stroke-dasharray='.07 .05'/>\
             <text x='{x}.22' y='{y}.27' font-size='.24'>{sum}</text>"
        )
    };
    let style = Style { overlay: (0..27).map(cage).collect(), ..Style::default() };
    assert_eq!(style.screen(&game("", &[], 0), 3).read().err(), Some(PictureError::Killer));
}

#[test]
fn a_screen_with_no_puzzle_is_refused() {
    let table = game(&"2718281828".repeat(9), &[], 0);
    for cells in [&[][..], &game("", &[], 0), &table] {
        let style = Style { ruling: Ruling::Tiles, ..Style::default() };
        assert_eq!(style.screen(cells, 3).read().err(), Some(PictureError::NoGrid));
    }
}
