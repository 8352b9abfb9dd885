//! The look that all plots share.

use egui::Ui;

use super::theme::tones;

/// A plot that stays put: its axes fit its data, and the wheel scrolls the page around it.
pub fn still_plot<'a>(ui: &Ui, name: &str) -> egui_plot::Plot<'a> {
    // Rounding hides the noise of floating point, and adding zero turns -0 into 0.
    let label =
        |mark: egui_plot::GridMark, _: &_| ((mark.value * 1e4).round() / 1e4 + 0.0).to_string();
    let fixed = egui_plot::Plot::new(name)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    fixed
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(tones(ui).line)
        .x_grid_spacer(round_marks)
        .y_grid_spacer(round_marks)
        .x_axis_formatter(label)
        .y_axis_formatter(label)
        .y_axis_min_width(26.0)
}

/// A few marks at 1, 2 or 5 times a power of ten.
fn round_marks(input: egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    let (low, high) = input.bounds;
    let power = 10f64.powf(((high - low) / 5.0).log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|step| (high - low) / step <= 5.0)
        .unwrap_or(10.0 * power);
    let values = (0..7)
        .map(|index| ((low / step).ceil() + f64::from(index)) * step)
        .take_while(|&value| value <= high);
    // The plot fades marks that lie close together, so each claims to stand for the whole range.
    values.map(|value| egui_plot::GridMark { value, step_size: high - low }).collect()
}
