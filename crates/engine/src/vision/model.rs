//! The two models: one says what a cell holds, and one reads a cage's sum. `training/network.py`
//! defines both.

use std::array::from_fn;
use std::sync::LazyLock;

use super::network::{Features, Layer, softmax, through, words};
use super::straighten::{SIDE, Tile};

/// Marks are found on a map with this many places each way.
pub const MAP: usize = 12;

/// For a cell, the chance of each digit. 0 is for none.
pub type Chances = [f32; 10];
pub const NO_DIGIT: Chances = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];

const NO_MARK: [f32; 9] = [-20.0; 9];

/// What the model makes of one cell.
#[derive(Clone)]
pub struct Guess {
    /// The chances of a digit that stands alone in the middle, at whatever size.
    pub lone: Chances,
    /// The chance that this digit has been turned anticlockwise by 0 to 3 quarters.
    pub turns: [f32; 4],
    /// The height of the lone digit or of the marks, in cells.
    pub height: f32,
    /// The chance that the lone digit is handwritten.
    pub written: f32,
    /// Whether an arrow or a stroke lies over a digit or a mark, or a symbol stands in its place.
    pub is_covered: bool,
    /// Whether it holds a line, a bulb or a dot of some variant.
    pub has_marking: bool,
    /// The log odds of a cage's line inside its left, top, right and bottom border.
    pub cage_lines: [f32; 4],
    /// For each place of the map, row by row, the log odds of a mark of each digit.
    pub marks: Vec<[f32; 9]>,
}

impl Guess {
    pub fn of(tile: &Tile) -> Self {
        let near = through(&CELL_MODEL.near, &input(tile));
        let whole = CELL_MODEL.whole.apply(&through(&CELL_MODEL.far, &near)).values;
        let cage_lines = from_fn(|side| whole[18 + side]);
        let mut marks = CELL_MODEL.marks.apply(&near).values.as_chunks().0.to_vec();
        clear_under_lines(&mut marks, cage_lines);
        Self {
            lone: softmax(&whole[..10]),
            turns: softmax(&whole[10..14]),
            height: whole[14].exp() / 3.0,
            written: softmax::<2>(&[whole[15], 0.0])[0],
            is_covered: whole[16] > 0.0,
            has_marking: whole[17] > 1.0,
            cage_lines,
            marks,
        }
    }

    pub fn blank() -> Self {
        Self {
            lone: NO_DIGIT,
            turns: [0.25; 4],
            height: 0.0,
            written: 0.0,
            is_covered: false,
            has_marking: false,
            cage_lines: [-2.0; 4],
            marks: vec![NO_MARK; MAP * MAP],
        }
    }

    pub fn has_lone_digit(&self) -> bool {
        self.lone[0] < 0.5
    }

    /// Whether it is surely some digit, or has a mark beyond doubt.
    pub fn has_clear_shape(&self) -> bool {
        self.lone[0] < 0.1 || self.marks.as_flattened().iter().any(|&odds| odds > 2.0)
    }

    pub fn is_written(&self) -> bool {
        self.written > 0.5
    }

    pub fn is_surely_written(&self) -> bool {
        self.lone[0] < 0.1 && self.written > 0.95
    }
}

/// Dots and dashes pass for small digits, and no program puts its marks on a cage's line.
fn clear_under_lines(marks: &mut [[f32; 9]], cage_lines: [f32; 4]) {
    for (at, odds) in marks.iter_mut().enumerate() {
        let depths = [at % MAP, at / MAP, MAP - 1 - at % MAP, MAP - 1 - at / MAP];
        if depths.into_iter().zip(cage_lines).any(|(depth, line)| depth < 2 && line > 3.0) {
            *odds = NO_MARK;
        }
    }
}

/// The chance of each sum, from 0 for none up to 45.
pub type SumChances = [f32; 46];

/// `corner` shows the top left corner of a cell.
pub fn sum_chances(corner: &Tile) -> SumChances {
    let digits = SUM_MODEL.digits.apply(&through(&SUM_MODEL.hidden, &input(corner))).values;
    let tens: [f32; 5] = softmax(&digits[..5]);
    let units: [f32; 10] = softmax(&digits[5..]);
    from_fn(|sum| tens[sum / 10] * units[sum % 10])
}

fn input(tile: &Tile) -> Features {
    Features { side: SIDE, values: tile.normalised() }
}

struct CellModel {
    /// These see about half a cell at a time, which is enough for a mark.
    near: [Layer; 4],
    marks: Layer,
    far: [Layer; 4],
    whole: Layer,
}

static CELL_MODEL: LazyLock<CellModel> = LazyLock::new(|| {
    let mut words = words(include_bytes!("../../../../assets/cell-model.bin"));
    let mut layer = || Layer::load(&mut words);
    CellModel {
        near: from_fn(|_| layer()),
        marks: layer(),
        far: from_fn(|_| layer()),
        whole: layer(),
    }
});

struct SumModel {
    hidden: [Layer; 6],
    digits: Layer,
}

static SUM_MODEL: LazyLock<SumModel> = LazyLock::new(|| {
    let mut words = words(include_bytes!("../../../../assets/sum-model.bin"));
    let mut layer = || Layer::load(&mut words);
    SumModel { hidden: from_fn(|_| layer()), digits: layer() }
});
