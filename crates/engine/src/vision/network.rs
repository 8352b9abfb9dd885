//! Runs the layers of a small convolutional network. `training/network.py` writes their file.

use std::array::from_fn;

use ndarray::Array2;
use ndarray::linalg::general_mat_mul;

/// The 16-bit words of a file of weights.
pub fn words(weights: &[u8]) -> impl Iterator<Item = u16> {
    weights.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes))
}

/// Each layer in turn, with what is negative set to 0 after each.
pub fn through(layers: &[Layer], input: &Features) -> Features {
    let first = layers[0].apply(input).rectified();
    layers[1..].iter().fold(first, |features, layer| layer.apply(&features).rectified())
}

pub fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = from_fn(|at| (scores[at] - highest).exp());
    odds.map(|it| it / odds.iter().sum::<f32>())
}

/// A square of places, row by row, each with all of its channels.
pub struct Features {
    pub side: usize,
    pub values: Vec<f32>,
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
pub struct Layer {
    inputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// A column for each output, and rows by kernel row, kernel column and input.
    weights: Array2<f32>,
    biases: Vec<f32>,
}

impl Layer {
    pub fn load(words: &mut impl Iterator<Item = u16>) -> Self {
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
    pub fn apply(&self, input: &Features) -> Features {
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
