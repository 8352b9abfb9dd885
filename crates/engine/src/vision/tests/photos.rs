use super::drawing::{HEIGHT, ORIGIN, Style, WIDTH, game};
use super::{assert_reads, assert_same};
use crate::testing::EASY;
use crate::vision::{Corners, Photo, Pixels};

/// A curved page seen at a slant, turned by `angle`, out of focus, grainy and unevenly lit.
pub fn photograph(page: &Photo, angle: f32) -> Photo {
    let (sin, cos) = angle.sin_cos();
    let pixels = Pixels::from_fn(640, 640, |column, row| {
        let x = column as f32 / 320.0 - 1.0;
        let y = row as f32 / 320.0 - 1.0;
        let light = 0.6 + 0.2 * x + 0.1 * y;
        let turned_x = x * cos - y * sin;
        let turned_y = x * sin + y * cos;
        let depth = 1.0 + 0.22 * turned_y + 0.08 * turned_x;
        let x = turned_x / depth;
        let y = turned_y / depth + 0.07 * turned_x * turned_x;
        let grain = ((column * 7919 + row * 104_729).pow(2) % 1009 % 9) as f32;
        let blur = [(-1.2, 0.0), (1.2, 0.0), (0.0, -1.2), (0.0, 1.2)]
            .map(|(dx, dy)| page.pixels.sample(373.0 + 400.0 * x + dx, 350.0 + 400.0 * y + dy));
        [0, 1, 2].map(|at| (blur.iter().map(|it| it[at]).sum::<f32>() / 4.0 * light + grain) as u8)
    });
    Photo { pixels }
}

#[test]
fn a_photo_is_read_whichever_way_up_it_is() {
    let cells = game(EASY, &[], 0);
    let page = Style::default().screen(&cells, 3);
    for degrees in [8_f32, 100.0, 205.0] {
        assert_reads(
            &photograph(&page, degrees.to_radians()),
            &cells,
            &format!("{degrees} degrees"),
        );
    }
}

#[test]
fn cells_under_glare_are_doubtful() {
    let mut photo = photograph(&Style::default().screen(&game(EASY, &[], 0), 3), 0.0);
    for (at, pixel) in photo.pixels.rgb.as_chunks_mut::<3>().0.iter_mut().enumerate() {
        let from_middle = ((at % 640) as f32 - 320.0).hypot((at / 640) as f32 - 305.0);
        let glare = ((95.0 - from_middle) / 30.0).clamp(0.0, 1.0);
        *pixel = pixel.map(|level| level + (f32::from(255 - level) * glare) as u8);
    }
    let read = photo.read().unwrap().remove(0).cells;
    let drawn = game(EASY, &[], 0);
    let lost = Vec::from_iter((0..81).filter(|&cell| read[cell].digit != drawn[cell].digit));
    assert!(!lost.is_empty() && lost.iter().all(|&cell| read[cell].is_doubtful), "{lost:?}");
}

#[test]
fn rough_corners_are_drawn_to_the_grid() {
    let cells = game(EASY, &[], 0);
    let style = Style::default();
    let corners = |cells: Corners| {
        cells.map(|[x, y]| {
            [
                (ORIGIN[0] + x * style.cell) / WIDTH as f32,
                (ORIGIN[1] + y * style.cell) / HEIGHT as f32,
            ]
        })
    };
    let rough = corners([[-0.4, 0.3], [9.5, 0.4], [8.7, 9.4], [0.4, 8.6]]);
    let reading = style.screen(&cells, 3).read_within(rough);
    assert_same(&reading.cells, &cells, "rough corners");
    let exact = corners([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]]);
    for (found, exact) in reading.corners.as_flattened().iter().zip(exact.as_flattened()) {
        assert!((found - exact).abs() < 0.004, "{:?}", reading.corners);
    }

    let unruled = Style { line: "#fff", page: "#fff", ..style.clone() }.screen(&cells, 3);
    assert_same(&unruled.read_within(exact).cells, &cells, "no lines");
}

#[test]
fn senseless_corners_give_an_empty_board() {
    let photo = Photo::from_rgba(3, 2, vec![200; 24]).unwrap();
    for corners in [
        [[0.5; 2]; 4],
        [[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]],
        [[f32::NAN, 0.0], [f32::INFINITY, -1e30], [1.0, 1.0], [0.0, 1.0]],
    ] {
        let reading = photo.read_within(corners);
        assert_eq!(reading.cells, game("", &[], 0));
        assert!(reading.corners.as_flattened().iter().all(|share| (0.0..=1.0).contains(share)));
    }
}
