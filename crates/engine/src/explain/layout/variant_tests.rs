use super::*;
use crate::board::{Cage, Cell, CellSet, Diagonal, Position, Rule, Setup, Size};
use crate::explain::{CardLine, LinkKind, Naming, Role, Scene};
use crate::testing::{candidate, cells};

fn geometry(setup: &Setup) -> Geometry {
    Geometry::fit(605.0, 1.0).suited_to(setup)
}

fn picture<'a>(position: &'a Position, scene: &'a Scene, extras: &'a Extras) -> Picture<'a> {
    Picture { position, scene, palette: &Palette::LIGHT, naming: Naming::RowColumn, extras }
}

fn shapes(setup: &Setup, scene: &Scene) -> Vec<Shape> {
    let position = Position::of_setup(setup.clone()).unwrap();
    picture(&position, scene, &Extras::default()).shapes(&Geometry::fit(605.0, 1.0))
}

fn with(rules: impl IntoIterator<Item = Rule>) -> Setup {
    Setup::plain(Size::Nine).with_rules(rules)
}

fn cage(sum: u32, names: &str) -> Rule {
    Cage { cells: cells(names), sum: Some(sum) }.into()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn is_within(point: Point, (min, max): (Point, Point)) -> bool {
    (min.x..=max.x).contains(&point.x) && (min.y..=max.y).contains(&point.y)
}

/// The place, character and size of each glyph of one weight in some bounds.
fn glyphs(shapes: &[Shape], bounds: (Point, Point), wanted: Weight) -> Vec<(Point, char, f32)> {
    let glyph = |shape: &Shape| match *shape {
        Shape::Glyph { at, text, size, weight, .. }
            if weight == wanted && is_within(at, bounds) =>
        {
            Some((at, text, size))
        }
        _ => None,
    };
    shapes.iter().filter_map(glyph).collect()
}

fn lines(shapes: &[Shape]) -> Vec<&[Point]> {
    shapes
        .iter()
        .filter_map(
            |shape| if let Shape::Line { points, .. } = shape { Some(&points[..]) } else { None },
        )
        .collect()
}

#[test]
fn a_small_board_fills_the_picture_and_each_candidate_is_found_where_it_is_drawn() {
    for size in Size::ALL {
        let setup = Setup::plain(size);
        let geometry = geometry(&setup);
        let (_, corner) = geometry.bounds(size.cells(), 0.0);
        assert_eq!(corner, Point::new(600.0, 600.0));
        let last = Cell::at(size.side() - 1, size.side() - 1);
        let drawn = glyphs(
            &shapes(&setup, &Scene::default()),
            geometry.bounds(last.into(), 0.0),
            Weight::Regular,
        );
        assert_eq!(drawn.len(), size.side());
        assert!(drawn.iter().all(|&(at, text, _)| geometry.digit_near(last, at).to_char() == text));
    }
}

#[test]
fn a_heavy_line_runs_between_two_cells_just_where_their_boxes_differ() {
    let labels = b"1112132233423444";
    let setup = Setup::plain(Size::Four).with_regions(labels);
    let position = Position::of_setup(Setup::plain(Size::Four)).unwrap();
    let extras = Extras { draft: Some(setup.clone()), ..Extras::default() };
    let geometry = geometry(&setup);
    let shapes = picture(&position, &Scene::default(), &extras).shapes(&geometry);
    for one in Size::Four.cells() {
        for other in CellSet::of(one).neighbours() & Size::Four.cells() {
            let between = (geometry.centre(one) + geometry.centre(other)) * 0.5;
            let is_heavy = shapes.iter().any(|shape| {
matches!(*shape, Shape::Rect { min, max, fill, .. } if fill == Palette::LIGHT.box_line && is_within(between, (min, max)))
});
            let label = |cell: Cell| labels[4 * cell.row().slot() + cell.column().slot()];
            assert_eq!(is_heavy, label(one) != label(other), "{one} {other}");
        }
    }
}

#[test]
fn a_sum_stands_clear_of_the_candidates_and_of_its_line() {
    let setup = with([cage(23, "r1c1 r1c2 r2c1")]);
    let shapes = shapes(&setup, &Scene::default());
    let bounds = geometry(&setup).bounds(cells("r1c1"), 0.0);
    let sum = glyphs(&shapes, bounds, Weight::Bold);
    assert_eq!(String::from_iter(sum.iter().map(|glyph| glyph.1)), "23");
    let (at, _, size) = sum[0];
    let candidates = glyphs(&shapes, bounds, Weight::Regular);
    assert!(
        candidates.iter().all(|it| it.0.y - Shape::BASELINE * it.2 > at.y + Shape::BASELINE * size)
    );
    let sides = lines(&shapes);
    assert_eq!(sides.len(), 6);
    assert!(sides.iter().flat_map(|side| side.iter()).all(|&end| (end - at).length() > size / 2.0));
}

#[test]
fn scattered_cages_are_tied_by_a_letter_and_crossing_ones_keep_their_sums_apart() {
    let setup = with([cage(9, "r1c1 r5c5"), cage(7, "r8c1 r8c2"), cage(8, "r8c1 r9c1")]);
    let shapes = shapes(&setup, &Scene::default());
    let label = |name| {
        let glyphs = glyphs(&shapes, geometry(&setup).bounds(cells(name), 0.0), Weight::Bold);
        String::from_iter(glyphs.iter().map(|glyph| glyph.1))
    };
    assert_eq!(["r1c1", "r5c5", "r8c1", "r9c1"].map(label), ["9a", "a", "7", "8"]);
}

#[test]
fn a_knights_move_is_an_l_under_a_weak_link_that_has_no_other_reason() {
    let setup = with([Rule::AntiKnight]);
    let turn_of = |to: &str| {
        let mut scene = Scene::default();
        scene.link(candidate("5r3c3"), candidate(to), LinkKind::Weak);
        lines(&shapes(&setup, &scene)).iter().find(|it| it.len() == 3).map(|it| it[1])
    };
    assert_eq!(turn_of("5r5c4"), Some(geometry(&setup).centre(cell("r5c3"))));
    assert_eq!(turn_of("5r1c2"), None);
}

#[test]
fn a_diagonal_is_framed_along_its_cells() {
    let setup = with(Rule::diagonals());
    let house = crate::board::HouseKind::Diagonal.house(0);
    let shapes = shapes(&setup, &Scene::default().with_houses(house, Role::Pattern));
    let on_diagonal = |point: Point| {
        Diagonal::Falling
            .cells(Size::Nine)
            .iter()
            .any(|cell| is_within(point, geometry(&setup).bounds(cell.into(), 0.0)))
    };
    let frame = &lines(&shapes)[2..];
    assert!(frame.len() == 36 && frame.iter().all(|edge| edge.iter().copied().all(on_diagonal)));
}

#[test]
fn a_card_has_every_line_and_hides_no_mark() {
    let setup = with([cage(20, "r4c4 r4c5 r5c4 r5c5")]);
    let geometry = geometry(&setup);
    let marked = cells("r4c4 r4c5 r5c4 r5c5 r3c3 r3c6 r6c3 r6c6 r2c5 r7c5 r5c2 r4c7");
    let mut scene = Scene::default().with_marks(
        crate::board::CandidateSet::of(marked, candidate("5r1c1").digit),
        Role::Pattern,
    );
    let without = shapes(&setup, &scene).len();
    scene.card =
        (0..14).map(|index| CardLine { text: "1289".into(), is_struck: index < 3 }).collect();
    let shapes = shapes(&setup, &scene);
    let Shape::Rect { min, max, .. } = shapes[without] else { panic!() };
    assert!(marked.iter().all(|cell| !is_within(geometry.centre(cell), (min, max))));
    let count = |weight| glyphs(&shapes[without..], (min, max), weight).len();
    assert_eq!([Weight::Regular, Weight::Bold].map(count), [3 * 4, 11 * 4]);
}
