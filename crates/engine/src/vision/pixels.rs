//! A picture in memory.

#[derive(Clone)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Three bytes a pixel, row by row from the top.
    pub rgb: Vec<u8>,
}

pub type Rgb = [f32; 3];

pub fn luma([red, green, blue]: Rgb) -> f32 {
    (2.0 * red + 5.0 * green + blue) / 8.0
}

/// The two pixels on either side of a place along one axis.
pub struct Between {
    pub before: usize,
    pub after: usize,
    /// How much `after` counts for.
    pub share: f32,
}

/// A pixel's centre is at its index and a half. Places outside the picture take its edge.
#[inline]
pub fn between(place: f32, length: usize) -> Between {
    let place = (place - 0.5).max(0.0);
    // This goes through `i32`, which processors convert to and from far faster than `usize`.
    let first = (place as i32).min(length as i32 - 1);
    Between {
        before: first as usize,
        after: (first as usize + 1).min(length - 1),
        share: (place - first as f32).min(1.0),
    }
}

impl Pixels {
    pub(super) fn from_fn(
        width: usize,
        height: usize,
        mut colour: impl FnMut(usize, usize) -> [u8; 3],
    ) -> Self {
        let mut rgb = Vec::with_capacity(3 * width * height);
        for y in 0..height {
            for x in 0..width {
                rgb.extend_from_slice(&colour(x, y));
            }
        }
        Self { width, height, rgb }
    }

    #[inline]
    pub(super) fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.rgb.as_chunks().0[y * self.width + x]
    }

    #[inline]
    pub(super) fn sample(&self, x: f32, y: f32) -> Rgb {
        let Between { before: left, after: right, share: across } = between(x, self.width);
        let Between { before: top, after: bottom, share: down } = between(y, self.height);
        let top = 3 * top * self.width;
        let bottom = 3 * bottom * self.width;
        let level = |channel: usize| {
            let in_row = |row: usize| {
                let at = |column: usize| f32::from(self.rgb[row + 3 * column + channel]);
                at(left) + (at(right) - at(left)) * across
            };
            in_row(top) * (1.0 - down) + in_row(bottom) * down
        };
        [level(0), level(1), level(2)]
    }

    /// Each new pixel is the mean of those that it covers.
    pub(super) fn shrunk(&self, longest_side: usize) -> Self {
        let longest = self.width.max(self.height);
        let scaled = |side: usize| (side * longest_side.min(longest) / longest).max(1);
        let width = scaled(self.width);
        let height = scaled(self.height);
        Self::from_fn(width, height, |x, y| {
            let mut sum = [0_u64; 3];
            let mut count = 0;
            for row in y * self.height / height..(y + 1) * self.height / height {
                for column in x * self.width / width..(x + 1) * self.width / width {
                    let pixel = self.at(column, row);
                    for (sum, level) in sum.iter_mut().zip(pixel) {
                        *sum += u64::from(level);
                    }
                    count += 1;
                }
            }
            sum.map(|sum| (sum / count) as u8)
        })
    }
}
