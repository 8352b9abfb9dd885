//! The small convolutional network that says what a cell holds. `training/network.py` defines it.

use std::array::from_fn;
use std::sync::LazyLock;

use ndarray::Array2;
use ndarray::linalg::general_mat_mul;

use super::straighten::{SIDE, Tile};

const WEIGHTS: &[u8] = include_bytes!("../../../../assets/cell-model.bin");

/// Marks are found on a map with this many places each way.
pub const MAP: usize = 12;

/// For a cell, the chance of each digit. 0 is for none.
pub type Chances = [f32; 10];
pub const NO_DIGIT: Chances = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];

/// What the model makes of one cell.
pub struct Guess {
    /// The chances of a digit that stands alone in the middle, at whatever size.
    pub lone: Chances,
    /// The chance that this digit has been turned anticlockwise by 0 to 3 quarters.
    pub turns: [f32; 4],
    /// The height of the lone digit or of the marks, in cells.
    pub height: f32,
    /// Whether a killer's cage runs through the cell.
    pub is_caged: bool,
    /// For each place of the map, row by row, the log odds of a mark of each digit.
    pub marks: Vec<[f32; 9]>,
}

impl Guess {
    pub fn of(tile: &Tile) -> Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);
        let through = |layers: &[Layer], input: &Features| {
            layers[1..].iter().fold(layers[0].apply(input).rectified(), |features, layer| {
                layer.apply(&features).rectified()
            })
        };
        let near = through(&NETWORK.near, &Features { side: SIDE, values: tile.normalised() });
        let whole = NETWORK.whole.apply(&through(&NETWORK.far, &near)).values;
        Self {
            lone: softmax(&whole[..10]),
            turns: softmax(&whole[10..14]),
            height: whole[14].exp() / 3.0,
            is_caged: whole[15] > 0.0,
            marks: NETWORK.marks.apply(&near).values.as_chunks().0.to_vec(),
        }
    }

    pub fn blank() -> Self {
        Self {
            lone: NO_DIGIT,
            turns: [0.25; 4],
            height: 0.0,
            is_caged: false,
            marks: vec![[-20.0; 9]; MAP * MAP],
        }
    }

    pub fn has_lone_digit(&self) -> bool {
        self.lone[0] < 0.5
    }
}

fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = from_fn(|at| (scores[at] - highest).exp());
    odds.map(|it| it / odds.iter().sum::<f32>())
}

struct Network {
    /// These see about half a cell at a time, which is enough for a mark.
    near: [Layer; 4],
    marks: Layer,
    far: [Layer; 3],
    whole: Layer,
}

impl Network {
    fn load() -> Self {
        let mut words = WEIGHTS.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes));
        let mut layer = || Layer::load(&mut words);
        Self {
            near: from_fn(|_| layer()),
            marks: layer(),
            far: from_fn(|_| layer()),
            whole: layer(),
        }
    }
}

/// A square of places, row by row, each with all of its channels.
struct Features {
    side: usize,
    values: Vec<f32>,
}

impl Features {
    fn rectified(mut self) -> Self {
        for value in &mut self.values {
            *value = value.max(0.0);
        }
        self
    }
}

/// A convolution.
struct Layer {
    inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// A column for each output, and rows by kernel row, kernel column and input.
    weights: Array2<f32>,
    biases: Vec<f32>,
}

impl Layer {
    fn load(words: &mut impl Iterator<Item = u16>) -> Self {
        let [inputs, outputs, kernel, stride, padding] =
            from_fn(|_| words.next().expect("the bundled model is whole").into());
        // Each number is stored as the upper half of an `f32`.
        let mut numbers =
            |count| words.take(count).map(|word| f32::from_bits(u32::from(word) << 16)).collect();
        let depth = kernel * kernel * inputs;
        let weights = matrix(depth, numbers(depth * outputs));
        Self { inputs, kernel, stride, padding, weights, biases: numbers(outputs) }
    }

    /// One product of matrices, with a row for the inputs under each place of the kernel.
    fn apply(&self, input: &Features) -> Features {
        let &Self { inputs, kernel, stride, padding, .. } = self;
        let padded_side = input.side + 2 * padding;
        let mut padded = vec![0.0; padded_side * padded_side * inputs];
        for (y, row) in input.values.chunks(input.side * inputs).enumerate() {
            let start = ((y + padding) * padded_side + padding) * inputs;
            padded[start..][..row.len()].copy_from_slice(row);
        }
        let side = (padded_side - kernel) / stride + 1;
        let places = side * side;
        let depth = self.weights.nrows();
        let mut patches = Vec::with_capacity(places * depth);
        for place in 0..places {
            let top = place / side * stride;
            let left = place % side * stride;
            for y in top..top + kernel {
                patches.extend_from_slice(
                    &padded[(y * padded_side + left) * inputs..][..kernel * inputs],
                );
            }
        }
        let mut sums = matrix(places, self.biases.repeat(places));
        general_mat_mul(1.0, &matrix(places, patches), &self.weights, 1.0, &mut sums);
        Features { side, values: sums.into_raw_vec_and_offset().0 }
    }
}

fn matrix(rows: usize, values: Vec<f32>) -> Array2<f32> {
    Array2::from_shape_vec((rows, values.len() / rows), values).expect("the rows are all as long")
}
