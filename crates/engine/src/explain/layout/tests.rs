use std::collections::BTreeSet;

use super::legend::LegendEntry;
use super::*;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, NoteStyle, Notes, Position};
use crate::explain::{LinkKind, Naming, Node, Role, Scene};
use crate::testing::{EASY, candidate, candidates, cells, position};

const PALETTES: [&Palette; 2] = [&Palette::LIGHT, &Palette::DARK];

struct Board {
    position: Position,
    scene: Scene,
    extras: Extras,
    palette: &'static Palette,
}

fn geometry() -> Geometry {
    Geometry::fit(605.0, 1.0)
}

impl Board {
    fn new() -> Self {
        let scene = Default::default();
        let extras = Default::default();
        Self { position: position(EASY), scene, extras, palette: &Palette::LIGHT }
    }

    fn picture(&self) -> Picture<'_> {
        let Self { position, scene, extras, palette } = self;
        Picture { position, scene, palette, naming: Naming::RowColumn, extras }
    }

    fn shapes(&self) -> Vec<Shape> {
        self.picture().shapes(&geometry())
    }

    /// The place, character, size and ink of each glyph in a cell.
    fn glyphs(&self, cell: &str) -> Vec<(Point, char, f32, Colour)> {
        let glyph = |shape| match shape {
            Shape::Glyph { at, text, size, colour, .. } => Some((at, text, size, colour)),
            _ => None,
        };
        let bounds = geometry().bounds(cells(cell), 0.0);
        self.shapes().into_iter().filter_map(glyph).filter(|it| within(it.0, bounds)).collect()
    }

    fn text(&self, cell: &str) -> String {
        self.glyphs(cell).into_iter().map(|glyph| glyph.1).collect()
    }

    /// The fill of the topmost rectangle at a point.
    fn ground(&self, point: Point) -> Colour {
        let fill = |shape| match shape {
            Shape::Rect { min, max, fill, .. } if within(point, (min, max)) => Some(fill),
            _ => None,
        };
        self.shapes().into_iter().filter_map(fill).rfind(|&fill| fill != Colour::CLEAR).unwrap()
    }

    fn tint(&self, cell: &str) -> Colour {
        self.ground(geometry().bounds(cells(cell), 2.0).0)
    }

    fn labels(&self) -> Vec<&'static str> {
        self.picture().legend(18.0).iter().map(|entry| entry.label).collect()
    }
}

fn within(point: Point, (min, max): (Point, Point)) -> bool {
    (min.x..=max.x).contains(&point.x) && (min.y..=max.y).contains(&point.y)
}

fn linear(colour: Colour) -> [f32; 3] {
    [0, 1, 2].map(|channel| match f32::from(colour.0[channel]) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// As WCAG defines it.
fn contrast(ink: Colour, ground: Colour) -> f32 {
    let ink = ink.over(ground, f32::from(ink.0[3]) / 255.0);
    let [a, b] = [ink, ground].map(|it| dot(linear(it), [0.2126, 0.7152, 0.0722]) + 0.05);
    a.max(b) / a.min(b)
}

/// The least Oklab distance over normal sight and Machado's models of the three dichromacies.
fn distance(a: Colour, b: Colour) -> f32 {
    const SIGHTS: [[[f32; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    const CONES: [[f32; 3]; 3] =
        [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    const AXES: [[f32; 3]; 3] =
        [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let apart = |sight: [[f32; 3]; 3]| {
        let [a, b] = [a, b].map(|colour| {
            let seen = sight.map(|row| dot(row, linear(colour)).clamp(0.0, 1.0));
            AXES.map(|axis| dot(axis, CONES.map(|cone| dot(cone, seen).cbrt())))
        });
        (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
    };
    SIGHTS.map(apart).into_iter().fold(f32::MAX, f32::min)
}

#[test]
fn faded_ink_stays_readable_and_the_focus_stands_out() {
    let noted = Notes::of(NoteStyle::Centre, candidates("3r1c2"));
    for (palette, notes) in PALETTES.into_iter().flat_map(|it| [(it, None), (it, Some(noted))]) {
        let mut board = Board { palette, ..Board::new() };
        board.position.place(candidate("4r1c1"));
        board.extras.notes = notes;
        let contrasts = |board: &Board| {
            ["r1c2", "r1c1", "r1c4"].map(|cell| contrast(board.glyphs(cell)[0].3, palette.paper))
        };
        let full = contrasts(&board);
        board.scene.shade_cells(cells("r9c9"), Role::Pattern);
        for ((faded, full), least) in contrasts(&board).into_iter().zip(full).zip([4.5, 3.0, 3.0]) {
            assert!(faded >= least && full >= 1.7 * faded, "{faded} against {full}");
        }
    }
}

#[test]
fn in_the_dark_even_what_is_set_aside_can_be_read() {
    let mut board = Board { palette: &Palette::DARK, ..Board::new() };
    board.position.place(candidate("4r1c1"));
    let contrasts = |board: &Board| {
        ["r1c2", "r1c1", "r1c4"].map(|cell| contrast(board.glyphs(cell)[0].3, board.tint(cell)))
    };
    board.scene.shade_cells(cells("r9c9"), Role::Pattern);
    let faded = contrasts(&board);
    assert!(faded.iter().all(|&contrast| contrast >= 5.0), "{faded:?}");
    board.scene.set_aside = *board.position.candidates();
    let [small, placed, given] = contrasts(&board);
    assert!(small >= 2.5 && placed.min(given) >= 3.0, "{small}, {placed}, {given}");
    assert!(faded[0] >= 2.0 * small);
}

#[test]
fn the_six_colours_differ_to_every_eye_and_can_be_written_on() {
    for palette in PALETTES {
        for a in 0..Palette::SETS {
            let tint = palette.set_tint(a);
            let ink = palette.role(Role::Set(a));
            assert!(
                distance(tint, palette.paper) > 0.05 && contrast(ink, palette.paper) >= 3.0,
                "{a}"
            );
            assert!(
                [palette.candidate, palette.placed].iter().all(|&it| contrast(it, tint) >= 4.5),
                "{a}"
            );
            for b in 0..a {
                assert!(distance(tint, palette.set_tint(b)) > 0.05, "tints {a} and {b}");
                assert!(distance(ink, palette.role(Role::Set(b))) > 0.08, "inks {a} and {b}");
            }
        }
    }
}

#[test]
fn with_notes_nothing_shows_of_the_candidates_but_in_marked_cells() {
    let mut board = Board::new();
    board.extras.notes = Some(Notes::of(NoteStyle::Corner, candidates("9r1c1 9r1c2")));
    board.extras.highlighted_digits = DigitSet::parse("5").unwrap();
    board.scene.mark(candidates("4r1c1 4r2c3"), Role::Pattern);
    board.scene.link(candidate("4r1c1"), candidate("4r2c3"), LinkKind::Weak);
    assert_eq!(["r1c1", "r1c2", "r1c3"].map(|cell| board.text(cell)), ["354", "9", ""]);
    let before = (board.shapes(), board.labels());
    for cell in board.position.open() - cells("r1c1 r2c3") {
        board.position.keep_only(cell, DigitSet::EMPTY);
    }
    assert_eq!((board.shapes(), board.labels()), before);
}

#[test]
fn notes_stay_inside_their_cell_and_off_each_other() {
    let first = |count: usize| {
        CandidateSet::of(cells("r1c1"), Digit::all().take(count).collect::<DigitSet>())
    };
    let mut board = Board::new();
    for (corner, centre) in (0..=9).flat_map(|a| (0..=9).map(move |b| (a, b))) {
        board.extras.notes = Some(Notes { corner: first(corner), centre: first(centre) });
        let glyphs = board.glyphs("r1c1");
        assert_eq!(glyphs.len(), corner + centre);
        for (index, &(at, _, size, _)) in glyphs.iter().enumerate() {
            // A digit is about 0.6 of its size wide, and 0.75 high.
            assert!(within(at, geometry().bounds(cells("r1c1"), size * 0.4)) && size >= 9.0);
            for &(other, _, other_size, _) in &glyphs[..index] {
                let gap = at - other;
                let size = (size + other_size) / 2.0;
                assert!(gap.x.abs() >= 0.6 * size || gap.y.abs() >= 0.75 * size);
            }
        }
    }
}

#[test]
fn a_highlighted_digits_candidates_stand_out_from_its_filled_cells() {
    for palette in PALETTES {
        let mut board = Board { palette, ..Board::new() };
        board.extras.highlighted_digits = DigitSet::parse("4").unwrap();
        let [place, holder, other] = ["r1c1", "r3c6", "r1c4"].map(|cell| board.tint(cell));
        assert!(distance(place, holder) > 0.04 && distance(holder, other) > 0.04);
        board.extras.highlighted_digits = DigitSet::ALL;
        board.position = Position::EMPTY;
        let chips = board.glyphs("r1c1").into_iter().map(|(at, _, _, ink)| {
            assert!(contrast(ink, board.ground(at)) >= 4.5);
            board.ground(at).0
        });
        assert_eq!(chips.collect::<BTreeSet<_>>().len(), 9);
        board.scene.mark(candidate("5r1c1"), Role::Pattern);
        assert_eq!(board.ground(geometry().centre(Cell::at(0, 0))), palette.paper);
    }
}

#[test]
fn a_wrong_digit_looks_the_same_under_any_scene() {
    let mut board = Board::new();
    board.position.place(candidate("5r1c1"));
    board.extras.faulty = cells("r1c1");
    let look = |board: &Board| (board.glyphs("r1c1"), board.tint("r1c1"));
    let plain = look(&board);
    assert_eq!(plain.0[0].3, board.palette.fault);
    board.scene.shade_cells(cells("r9c9"), Role::Pattern);
    assert_eq!(look(&board), plain);
    board.scene.shade_cells(cells("r1c1"), Role::Placed);
    board.scene.mark(candidate("5r1c1"), Role::Placed);
    assert_eq!(look(&board), plain);
    assert_eq!(board.labels(), ["pattern", "wrong"]);
}

#[test]
fn a_selection_has_no_line_between_its_cells() {
    let mut board = Board::new();
    board.extras.selected = cells("r1c1 r1c2 r2c1");
    let lines = board.shapes().into_iter().filter(|shape| matches!(shape, Shape::Line { .. }));
    assert_eq!(lines.count(), 8);
}

fn with_every_mark() -> Board {
    use Role::*;
    let mut board = Board::new();
    let roles =
        [Pattern, Cause, Exception, AssumedTrue, AssumedFalse, Placed, Removed, Set(0), Set(4)];
    for (at, role) in board.position.candidates().iter().step_by(5).zip(roles) {
        board.scene.mark(at, role);
    }
    let group = Node { digit: candidate("5r1c1").digit, cells: cells("r1c1 r1c3") };
    board.scene.link(group, candidate("5r2c4"), LinkKind::Strong);
    board.scene.link(candidate("5r2c4"), candidate("5r9c4"), LinkKind::Weak);
    board.scene.beams.push((Cell::at(6, 2), Cell::at(6, 6)));
    board.scene.mark(candidate("9r7c5"), Cause);
    board.scene.ruled_out = board.position.among(cells("r9c7"), DigitSet::ALL);
    board.extras.faulty = cells("r8c2");
    board.extras.spare = cells("r9c1");
    board.extras.wanted = cells("r9c2");
    board
}

#[test]
fn the_legend_lists_what_is_on_the_board_and_keeps_to_its_box() {
    assert_eq!(Board::new().labels(), [""; 0]);
    let board = with_every_mark();
    assert_eq!(
        board.labels().join(", "),
        "pattern, acts through, exception, lettered set, supposed true, supposed false, placed, removed, \
         strong link, weak link, group, line of sight, cannot go, ruled out, wrong, redundant, wanted"
    );
    let bounds = (Point::new(-0.01, -0.01), Point::new(18.01, 18.01));
    for LegendEntry { label, shapes, .. } in board.picture().legend(18.0) {
        assert!(!shapes.is_empty());
        for shape in shapes {
            let square = |at: Point, reach| {
                vec![at - Point::new(reach, reach), at + Point::new(reach, reach)]
            };
            let points = match shape {
                Shape::Rect { min, max, .. } => vec![min, max],
                Shape::Circle { centre, radius, .. } => square(centre, radius),
                Shape::Glyph { at, size, .. } => square(at, size / 2.0),
                Shape::Polygon { points, .. } | Shape::Line { points, .. } => points,
            };
            assert!(points.into_iter().all(|point| within(point, bounds)), "{label}");
        }
    }
}

#[test]
fn any_size_can_be_drawn() {
    let mut board = with_every_mark();
    board.extras.selected = CellSet::ALL;
    for side in [0.0, 30.0, 200.0, 4000.0] {
        assert!(!board.picture().shapes(&Geometry::fit(side, 1.0)).is_empty());
        assert!(!board.picture().legend(side).is_empty());
    }
}

#[test]
fn a_link_between_neighbours_is_long_enough_to_show_its_kind() {
    for to in ["4r1c1", "2r1c1", "1r1c1", "6r1c1"] {
        let mut board = Board::new();
        board.scene.link(candidate("5r1c1"), candidate(to), LinkKind::Weak);
        let dashes = board.shapes().into_iter().find_map(|shape| match shape {
            Shape::Line { points, dash: Some(dash), .. } => {
                let length: f32 = points.windows(2).map(|it| (it[1] - it[0]).length()).sum();
                Some(length / (dash * (1.0 + Shape::GAP)))
            }
            _ => None,
        });
        assert!(dashes >= Some(3.0), "{to}: {dashes:?}");
    }
}

#[test]
fn on_paper_the_roles_of_houses_differ_by_more_than_hue() {
    let is_dashed = |palette, role| {
        let mut board = Board { palette, ..Board::new() };
        board.scene.shade_houses(Cell::at(0, 0).row(), role);
        board.shapes().iter().any(|shape| matches!(shape, Shape::Line { dash: Some(_), .. }))
    };
    assert!(is_dashed(&Palette::PRINT, Role::Cause) && !is_dashed(&Palette::PRINT, Role::Pattern));
    assert!(!is_dashed(&Palette::LIGHT, Role::Cause));
    let inks = [0, 1, 2].map(|number| Palette::PRINT.role(Role::Set(number)));
    assert!([(0, 1), (0, 2), (1, 2)].iter().all(|&(a, b)| contrast(inks[a], inks[b]) > 1.8));
}
