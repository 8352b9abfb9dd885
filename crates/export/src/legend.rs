//! The legend under an exported picture.

use engine::explain::layout::{LegendEntry, Picture};

use crate::caption::{CAPTION_SIZE, ruler};
use crate::svg::element;

/// The side of a sample.
const SAMPLE: f32 = 18.0;
const LABEL_SIZE: f32 = 13.0;
const ROW_HEIGHT: f32 = 26.0;
const LABEL_GAP: f32 = 5.0;
const ENTRY_GAP: f32 = 14.0;

/// A legend as SVG, with its top left corner at the origin.
#[derive(Default)]
pub struct SvgLegend {
    pub elements: String,
    pub height: f32,
}

impl SvgLegend {
    /// Sets the entries side by side, in as many rows of this width as they need.
    pub fn of(picture: &Picture, width: f32) -> Self {
        let measure = ruler();
        let mut legend = Self::default();
        let mut x = width;
        for LegendEntry { label, shapes, .. } in picture.legend(SAMPLE) {
            let entry_width = SAMPLE + LABEL_GAP + measure(label) * LABEL_SIZE / CAPTION_SIZE;
            if x + entry_width > width {
                x = 0.0;
                legend.height += ROW_HEIGHT;
            }
            let sample: String = shapes.iter().map(element).collect();
            legend.elements += &format!(
                "<g transform=\"translate({x:.1} {top})\">{sample}<text x=\"{label_x}\" \
                 y=\"{baseline}\" font-size=\"{LABEL_SIZE}\" text-anchor=\"start\">{label}</text></g>",
                top = legend.height - ROW_HEIGHT,
                label_x = SAMPLE + LABEL_GAP,
                baseline = 0.75 * SAMPLE,
            );
            x += entry_width + ENTRY_GAP;
        }
        legend
    }
}
