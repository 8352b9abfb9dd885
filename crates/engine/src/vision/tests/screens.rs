use super::drawing::{Layout, Ruling, Style, game};
use super::{PLACED, assert_reads};
use crate::board::{Cell, Digit, Position};
use crate::search::solution;
use crate::testing::{DEEP, EASY, JAGGED, position};
use crate::vision::{CellReading, Photo, PictureError, Pixels};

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
fn a_framed_column_makes_no_jigsaw() {
    let cells = game(EASY, &[], 0);
    let overlay = "<path d='M4 0h1v9h-1z' fill='none' stroke='#037' stroke-width='.08'/>".into();
    assert_reads(&Style { overlay, ..Style::default() }.screen(&cells, 3), &cells, "a frame");
}

#[test]
fn a_players_mistake_is_kept() {
    // The first row already has a 7.
    let cells = game(EASY, &[(0, 7), (1, 3)], 0);
    assert_reads(&Style::default().screen(&cells, 3), &cells, "a clash");
}

#[test]
fn other_sizes_are_refused() {
    for (size, side, cell) in [(8, 4, 60.0), (12, 4, 44.0), (16, 4, 34.0)] {
        let digit = |at: usize| Digit::new((at * 7 % 20) as u8);
        let cells =
            (0..size * size).map(|at| CellReading { digit: digit(at), ..Default::default() });
        let screen = Style { cell, ..Style::default() }.screen(&Vec::from_iter(cells), side);
        assert_eq!(screen.read().err(), Some(PictureError::OtherSize(size)));
    }
}

#[test]
fn late_in_a_game_the_players_digits_are_not_taken_for_the_givens() {
    let puzzle = position(DEEP);
    let all = solution(&puzzle).unwrap();
    let own = all.iter().filter(|at| !puzzle.is_given(at.cell));
    let mut cells =
        game(DEEP, &Vec::from_iter(own.map(|at| (at.cell.index(), at.digit.value()))), 0);
    // The givens are the fewer, whichever of the two has the plainer ink.
    for cell in &mut cells {
        cell.is_given = !cell.is_given;
    }
    let reading = Style::default().screen(&cells, 3).read().unwrap().remove(0);
    assert!(Cell::all().all(|cell| reading.cells[cell.index()].is_given == puzzle.is_given(cell)));
}

#[test]
fn a_cross_is_no_digit_and_a_mark_that_is_struck_out_is_doubtful() {
    let overlay = "<path d='M.2 .2l.6 .6M.2 .8l.6 -.6' stroke='#d11' stroke-width='.07'/>";
    let style = Style { overlay: overlay.into(), ..Style::default() };
    let crossed = style.screen(&game(EASY, &[], 0), 3).read().unwrap()[0].cells[0];
    assert_eq!(crossed, CellReading { is_doubtful: true, ..CellReading::default() });

    let overlay = "<path d='M.1 .6l.25 -.2' stroke='#d11' stroke-width='.03'/>";
    let style = Style { overlay: overlay.into(), ..Style::default() };
    assert!(style.screen(&game(EASY, &[], 9), 3).read().unwrap()[0].cells[0].is_doubtful);
}

#[test]
fn a_reading_that_is_mostly_doubt_is_refused() {
    let cross = |(at, _): (usize, char)| {
        format!(
            "<path d='M{}.2 {}.2l.6 .6m0 -.6l-.6 .6' stroke='#d11' stroke-width='.07'/>",
            at % 9,
            at / 9
        )
    };
    let overlay = EASY.char_indices().filter(|&(_, symbol)| symbol == '.').map(cross).collect();
    let screen = Style { overlay, ..Style::default() }.screen(&game(EASY, &[], 0), 3);
    assert_eq!(screen.read().err(), Some(PictureError::Unclear));
}

#[test]
fn bevelled_cells_are_no_cages() {
    let bevel = |at: usize| {
        let [x, y] = [at % 9, at / 9];
        format!(
            "<g fill='none' stroke-width='.06'><path d='M{x}.06 {y}.94v-.88h.88' stroke='#fff'/>\
             <path d='M{x}.06 {y}.94h.88v-.88' stroke='#864'/></g>"
        )
    };
    let style = Style { paper: "#dca", overlay: (0..81).map(bevel).collect(), ..Style::default() };
    let cells = game(EASY, &[], 0);
    assert_reads(&style.screen(&cells, 3), &cells, "bevels");
}

#[test]
fn every_puzzle_of_a_page_is_read_in_order_and_a_solution_is_left_out() {
    let solved: String =
        solution(&position(EASY)).unwrap().iter().map(|at| at.digit.to_char()).collect();
    let style = Style { cell: 40.0, ..Style::default() };
    let screens = [JAGGED, &solved, EASY, DEEP].map(|line| style.screen(&game(line, &[], 0), 3));
    let pixels = Pixels::from_fn(1040, 1060, |x, y| {
        screens[y / 530 * 2 + x / 520].pixels.at(x % 520, y % 530)
    });
    let read = Photo { pixels }.read().unwrap();
    let read = read.iter().map(|it| Position::from_givens(it.cells.map(|cell| cell.digit)));
    assert_eq!(Vec::from_iter(read), [JAGGED, EASY, DEEP].map(position));
}

#[test]
fn a_screen_with_no_puzzle_is_refused() {
    let table = game(&"2718281828".repeat(9), &[], 0);
    for cells in [&[][..], &game("", &[], 0), &table] {
        let style = Style { ruling: Ruling::Tiles, ..Style::default() };
        assert_eq!(style.screen(cells, 3).read().err(), Some(PictureError::NoGrid));
    }
}
