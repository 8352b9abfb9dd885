//! Puzzles from our generator, drawn in ways that our own board is not.

use super::drawing::{Style, text};
use crate::board::{Cell, CellSet, Diagonal, Position, Rule};
use crate::formats::puzzle_of_picture;
use crate::generate::variants::{self, Variant};
use crate::techniques::Control;
use crate::vision::{Gap, Photo, PictureReading};

fn made(variant: Variant) -> Position {
    variants::puzzle(variant, None, 7, &Control::default()).unwrap()
}

fn corner(cell: Cell) -> [f32; 2] {
    [cell.column().slot() as f32, cell.row().slot() as f32]
}

fn shade(cells: CellSet, colour: &str) -> String {
    let square = |[x, y]: [f32; 2]| format!("<path d='M{x} {y}h1v1h-1z' fill='{colour}'/>");
    cells.iter().map(corner).map(square).collect()
}

/// A line round the cells, this far inside their borders.
fn outline(cells: CellSet, inset: f32, look: &str) -> String {
    let sides = cells.iter().flat_map(|cell| {
        let is_wall = [[0, -1], [-1, 0], [0, 1], [1, 0]]
            .map(|[down, across]| cell.moved(down, across).is_none_or(|it| !cells.contains(it)));
        let [left, top, right, bottom] = is_wall.map(|is_wall| inset * f32::from(is_wall));
        let [x, y] = corner(cell);
        let [left, top, right, bottom] = [x + left, y + top, x + 1.0 - right, y + 1.0 - bottom];
        let paths = [
            format!("M{left} {top}V{bottom}"),
            format!("M{left} {top}H{right}"),
            format!("M{right} {top}V{bottom}"),
            format!("M{left} {bottom}H{right}"),
        ];
        paths.into_iter().zip(is_wall).filter(|(_, is_wall)| *is_wall).map(|(path, _)| path)
    });
    format!("<path d='{}' fill='none' stroke='#222' {look}/>", String::from_iter(sides))
}

/// The lines, the boxes, the sums and the givens, over what is drawn beneath.
fn page(puzzle: &Position, beneath: &str) -> Photo {
    let setup = puzzle.rules().setup();
    let mut svg = shade(setup.size.cells(), "#fff") + beneath;
    svg.extend(setup.size.cells().iter().map(|it| outline(it.into(), 0.0, "stroke-width='.012'")));
    svg.extend(setup.region_cells().into_iter().map(|it| outline(it, 0.0, "stroke-width='.06'")));
    for cage in setup.cages() {
        let [x, y] = corner(cage.cells.first().unwrap());
        svg += &text(cage.sum.unwrap(), [x + 0.15, y + 0.25], 0.24, "text-anchor='start'");
    }
    for given in puzzle.filled() {
        svg += &text(given.digit, corner(given.cell).map(|it| it + 0.5), 0.6, "");
    }
    Style { cell: 66.0, ..Style::default() }.render(&svg)
}

fn only(photo: &Photo) -> PictureReading {
    let mut readings = photo.read().unwrap();
    assert_eq!(readings.len(), 1);
    readings.remove(0)
}

#[track_caller]
fn assert_reads_back(puzzle: &Position, photo: &Photo) {
    let reading = only(photo);
    let read = puzzle_of_picture(&reading.board, &reading.cells);
    let [drawn, seen] = [puzzle, &read.position].map(|it| it.rules().setup());
    assert!(drawn.has_all(seen.rules.clone()) && seen.has_all(drawn.rules.clone()), "{seen:?}");
    assert_eq!(seen.region_cells(), drawn.region_cells());
    assert_eq!(read.position.puzzle().to_string(), puzzle.to_string());
    assert!(read.notes.is_empty());
    assert_eq!(reading.gap, None);
}

fn outlined(killer: &Position, look: &str) -> String {
    killer.rules().setup().cages().map(|cage| outline(cage.cells, 0.09, look)).collect()
}

const DASHED: &str = "stroke-width='.018' stroke-dasharray='.07 .05'";

#[test]
fn cages_are_read_dashed_outlined_or_coloured() {
    let killer = made(Variant::Killer);
    assert_reads_back(&killer, &page(&killer, &outlined(&killer, DASHED)));
    assert_reads_back(&killer, &page(&killer, &outlined(&killer, "stroke-width='.015'")));

    let colours = ["#fdf6a0", "#cfe799", "#cbe8fa", "#f8cfdf", "#ffd2a0", "#d5ccf5", "#ddd"];
    let mut painted = [CellSet::EMPTY; 7];
    for cage in killer.rules().setup().cages() {
        *painted.iter_mut().find(|it| !it.intersects(cage.cells.neighbours())).unwrap() |=
            cage.cells;
    }
    let paint: String =
        painted.into_iter().zip(colours).map(|(it, colour)| shade(it, colour)).collect();
    assert_reads_back(&killer, &page(&killer, &paint));
}

#[test]
fn a_killer_on_its_side_is_turned_by_its_sums() {
    let killer = made(Variant::Killer);
    let Photo { pixels } = page(&killer, &outlined(&killer, DASHED));
    let turned = |x, y| pixels.at(pixels.width - 1 - y, x);
    let pixels = crate::vision::Pixels::from_fn(pixels.height, pixels.width, turned);
    assert_reads_back(&killer, &Photo { pixels });
}

#[test]
fn a_sum_that_is_blotted_out_leaves_the_reading_unsure() {
    let killer = made(Variant::Killer);
    let mut photo = page(&killer, &outlined(&killer, DASHED));
    for y in 98..116 {
        photo.pixels.rgb[3 * (y * photo.pixels.width + 138)..][..3 * 26].fill(255);
    }
    let reading = only(&photo);
    assert_eq!(reading.gap, Some(Gap::Cages(Cell::at(0, 0).into())));
    assert!(reading.cells[0].is_doubtful);
}

#[test]
fn a_jigsaw_and_a_small_board_are_read() {
    for puzzle in [Variant::Jigsaw, Variant::Six].map(made) {
        assert_reads_back(&puzzle, &page(&puzzle, ""));
    }
}

#[test]
fn diagonals_and_windows_are_read() {
    let cross = made(Variant::X);
    let cells = Diagonal::BOTH.map(|it| it.cells(cross.rules().size())).into_iter().collect();
    assert_reads_back(&cross, &page(&cross, &shade(cells, "#e4e4e4")));
    let lines = "<path d='M0 0L9 9M0 9L9 0' stroke='#4ad' stroke-width='.03'/>";
    assert_reads_back(&cross, &page(&cross, lines));

    let windoku = made(Variant::Windoku);
    assert!(windoku.rules().setup().has_all(Rule::windows()));
    let windows = windoku.rules().setup().shaded_regions().into_iter().collect();
    assert_reads_back(&windoku, &page(&windoku, &shade(windows, "#cde")));

    // Its solution repeats a digit on the diagonal, so the shading is only ornament.
    let classic = crate::testing::position(crate::testing::EASY);
    assert_reads_back(&classic, &page(&classic, &shade(cells, "#e4e4e4")));
}

#[test]
fn a_rule_that_is_not_read_leaves_the_reading_unsure() {
    let thermos = "<path d='M.5 .5h3v2M7.5 2.5v4l-2 2' fill='none' stroke='#ccc' stroke-width='.3'/>\
        <circle cx='.5' cy='.5' r='.4' fill='#ccc'/><circle cx='7.5' cy='2.5' r='.4' fill='#ccc'/>";
    let reading = only(&page(&Position::EMPTY, thermos));
    assert_eq!(reading.gap, Some(Gap::OtherMarkings));
    assert!(reading.cells.iter().all(|cell| cell.digit.is_none()));
    assert_eq!(only(&page(&made(Variant::X), "")).gap, Some(Gap::SeveralSolutions));
}
