//! How each border between two cells of a straightened grid looks.

use std::array::from_fn;

use crate::board::{Cell, CellSet, Size};
use crate::vision::pixels::{Pixels, Rgb, luma};
use crate::vision::straighten::SIDE;
use crate::vision::{median, quantile};

/// In pixels: how far a border's middle may lie from its place, and how far its ink may reach.
const LEEWAY: i32 = 3;
const REACH: i32 = 7;
/// The paper is sampled at these distances, between a cage's line and the digit.
const PAPER: [i32; 3] = [8, 10, 12];

pub struct Border {
    /// The left or upper cell comes first.
    pub cells: [Cell; 2],
    /// How much ink its line has, whatever the light.
    pub weight: f32,
    /// The same for all that runs along it, a cage's dashes included.
    pub ink_beside: f32,
    /// The paper on each side.
    pub papers: [Rgb; 2],
}

impl Border {
    fn between(straightened: &Pixels, cells: [Cell; 2]) -> Self {
        let is_upright = cells[0].row() == cells[1].row();
        let left = (cells[1].column().slot() * SIDE) as i32;
        let top = (cells[1].row().slot() * SIDE) as i32;
        let strip = move |across: i32| {
            (6..SIDE as i32 - 6).step_by(2).map(move |along| {
                let [x, y] = if is_upright { [across, along] } else { [along, across] };
                straightened.at((left + x) as usize, (top + y) as usize).map(f32::from)
            })
        };
        let papers = [-1, 1].map(|side| {
            let colours = PAPER.into_iter().flat_map(|distance| strip(side * distance));
            from_fn(|channel| median(colours.clone().map(|it| it[channel])).unwrap_or_default())
        });
        let [darker, lighter] = [f32::min, f32::max].map(|of| of(luma(papers[0]), luma(papers[1])));
        // A grey between the two papers is only their blur.
        let depth = |across: i32| {
            let grey = median(strip(across).map(luma)).unwrap_or_default();
            (grey - grey.clamp(darker, lighter)).abs()
        };
        let middle = (-LEEWAY..=LEEWAY).max_by(|&a, &b| depth(a).total_cmp(&depth(b))).unwrap_or(0);
        let deepest = depth(middle);
        // The ink ends at the first gap, beyond which a cage's line may run.
        let flank = |side: i32| {
            let steps = (1..).map(|step| middle + side * step).take_while(|it| it.abs() <= REACH);
            steps.map(depth).take_while(|&it| it > 0.25 * deepest).sum::<f32>()
        };
        // The first half is left out, since a cage's sum may stand there.
        let beside =
            (-REACH - 1..=REACH + 1).flat_map(|across| strip(across).skip(10).take(7)).map(luma);
        let ink_beside = beside.map(|grey| (grey - grey.clamp(darker, lighter)).abs()).sum::<f32>();
        let light = lighter + 32.0;
        Self {
            cells,
            weight: (deepest + flank(-1) + flank(1)) / light,
            ink_beside: ink_beside / light,
            papers,
        }
    }

    /// From the first cell's paper to the second's.
    pub fn step(&self) -> Rgb {
        from_fn(|channel| self.papers[1][channel] - self.papers[0][channel])
    }

    /// In levels of the channel that changes most.
    pub fn colour_change(&self) -> f32 {
        self.step().into_iter().map(f32::abs).fold(0.0, f32::max)
    }
}

/// All the borders within a grid.
pub struct Borders {
    pub size: Size,
    pub all: Vec<Border>,
}

impl Borders {
    pub fn of(straightened: &Pixels, size: Size) -> Self {
        let pairs = size.cells().iter().flat_map(|cell| {
            [cell.moved(0, 1), cell.moved(1, 0)].into_iter().flatten().map(move |next| [cell, next])
        });
        let pairs = pairs.filter(|[_, next]| size.cells().contains(*next));
        Self { size, all: pairs.map(|cells| Border::between(straightened, cells)).collect() }
    }

    /// The groups of cells that these walls leave.
    pub fn groups(&self, is_wall: impl Fn(&Border) -> bool) -> Vec<CellSet> {
        self.size.joined(self.all.iter().filter(|border| !is_wall(border)).map(|it| it.cells))
    }

    /// The cells where glare has bleached the lines, and so may have bleached a digit.
    pub fn bleached(&self) -> CellSet {
        let light = |border: &Border| luma(border.papers[0]).min(luma(border.papers[1]));
        let usual_light = quantile(self.all.iter().map(light), 0.3).unwrap_or_default();
        let usual_weight = median(self.all.iter().map(|it| it.weight)).unwrap_or_default();
        let is_bleached =
            |it: &&Border| light(it) > usual_light + 15.0 && it.weight < 0.3 * usual_weight;
        let bleached = self.all.iter().filter(is_bleached);
        let count = |cell| bleached.clone().filter(|it| it.cells.contains(&cell)).count();
        self.size.cells().filter(|cell| count(cell) >= 2)
    }
}
