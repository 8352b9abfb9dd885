//! A table of bits, for relations between things that a finder has numbered.

/// Four words of a row. Loops that work on so many at once run few rounds, and on vectors.
pub type Block = [u64; 4];
pub const BLOCK_BITS: usize = 256;

pub fn union(a: Block, b: Block) -> Block {
    std::array::from_fn(|word| a[word] | b[word])
}

pub fn shared(a: Block, b: Block) -> Block {
    std::array::from_fn(|word| a[word] & b[word])
}

pub fn without(a: Block, b: Block) -> Block {
    std::array::from_fn(|word| a[word] & !b[word])
}

/// Adds a number to a block, or to any other run of words.
pub fn insert(words: &mut [u64], number: usize) {
    words[number / 64] |= 1 << (number % 64);
}

/// Each row is a set of numbers, 64 to a word.
#[derive(Default)]
pub struct Rows {
    /// The length of a row.
    pub words: usize,
    bits: Vec<u64>,
}

impl Rows {
    pub fn new(rows: usize, columns: usize) -> Self {
        let words = columns.div_ceil(64);
        Self { words, bits: vec![0; rows * words] }
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.bits[row * self.words..][..self.words]
    }

    pub fn contains(&self, row: usize, column: usize) -> bool {
        self.bits[row * self.words + column / 64] >> (column % 64) & 1 == 1
    }

    pub fn insert(&mut self, row: usize, column: usize) {
        self.bits[row * self.words + column / 64] |= 1 << (column % 64);
    }

    pub fn remove(&mut self, row: usize, column: usize) {
        self.bits[row * self.words + column / 64] &= !(1 << (column % 64));
    }

    pub fn clear(&mut self) {
        self.bits.fill(0);
    }

    /// Adds another row's numbers to a row, and says whether any was new.
    pub fn absorb(&mut self, row: usize, other: usize) -> bool {
        let mut new = 0;
        for word in 0..self.words {
            let more = self.bits[other * self.words + word];
            let own = &mut self.bits[row * self.words + word];
            new |= more & !*own;
            *own |= more;
        }
        new != 0
    }

    /// The numbers in a row, in rising order.
    pub fn members(&self, row: usize) -> impl Iterator<Item = usize> {
        numbers(self.row(row).iter().copied())
    }
}

/// The numbers in one word of a row.
pub fn numbers_in(word_index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let lowest = 64 * word_index + word.trailing_zeros() as usize;
        word &= word - 1;
        lowest
    })
}

/// The numbers in a row that is given word by word.
pub fn numbers(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(index, word)| numbers_in(index, word))
}

/// The numbers that two rows share.
pub fn common(a: &[u64], b: &[u64]) -> impl Iterator<Item = usize> {
    numbers(a.iter().zip(b).map(|(a, b)| a & b))
}
