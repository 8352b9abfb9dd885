//! The picture in grey at halving sizes, so that a grid of any size can be seen at a handy one.

use super::Point;
use crate::vision::Pixels;
use crate::vision::pixels::{Between, between, luma};

/// The largest level has no more pixels than about this.
const MAX_AREA: f32 = 3.2e6;
const SMALLEST_SIDE: usize = 48;

pub struct PyramidLevel {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels one of these spans.
    pub scale: f32,
    pub grey: Vec<f32>,
}

impl PyramidLevel {
    /// The means of square blocks of a finer picture, whose own scale is `scale`.
    fn reduced(
        (width, height): (usize, usize),
        scale: f32,
        block: usize,
        grey_at: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let width = width / block;
        let height = height / block;
        let mut grey = vec![0.0; width * height];
        let share = ((block * block) as f32).recip();
        for y in 0..height * block {
            for (x, sum) in grey[y / block * width..][..width].iter_mut().enumerate() {
                for step in 0..block {
                    *sum += grey_at(x * block + step, y) * share;
                }
            }
        }
        Self { width, height, scale: scale * block as f32, grey }
    }

    /// `point` is in this level's pixels.
    #[inline]
    pub fn sample(&self, point: Point) -> f32 {
        let Between { before: left, after: right, share: across } = between(point.x, self.width);
        let Between { before: top, after: bottom, share: down } = between(point.y, self.height);
        let in_row = |row: usize| {
            let row = &self.grey[row * self.width..];
            row[left] + (row[right] - row[left]) * across
        };
        in_row(top) * (1.0 - down) + in_row(bottom) * down
    }
}

pub struct Pyramid {
    /// The finest comes first, and there is always one.
    pub levels: Vec<PyramidLevel>,
    size: Point,
}

impl Pyramid {
    pub fn of(pixels: &Pixels) -> Self {
        let size = Point::new(pixels.width as f32, pixels.height as f32);
        let block = (size.x * size.y / MAX_AREA).sqrt().ceil().min(size.x).min(size.y) as usize;
        let grey_at = |x, y| luma(pixels.at(x, y).map(f32::from));
        let mut levels =
            vec![PyramidLevel::reduced((pixels.width, pixels.height), 1.0, block, grey_at)];
        while let Some(last) = levels.last()
            && last.width.min(last.height) >= 2 * SMALLEST_SIDE
        {
            let grey_at = |x: usize, y: usize| last.grey[y * last.width + x];
            levels.push(PyramidLevel::reduced((last.width, last.height), last.scale, 2, grey_at));
        }
        Self { levels, size }
    }

    /// The coarsest level whose pixels are no larger than `step`, or else the finest.
    pub fn level_for(&self, step: f32) -> &PyramidLevel {
        self.levels.iter().rfind(|level| level.scale <= step).unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        (0.0..=self.size.x).contains(&point.x) && (0.0..=self.size.y).contains(&point.y)
    }
}
