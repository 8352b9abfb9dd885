//! Lays the board out only when it has changed, and lets a new beat's marks ease in.

use std::sync::Arc;

use egui::{Id, Ui};
use engine::explain::Naming;
use engine::explain::layout::{Geometry, Palette, Shape};

use super::BoardContents;
use crate::app::views::palette::palette;
use crate::app::views::settings::Settings;

const SECONDS: f64 = 0.17;

/// All that a board's shapes depend on, besides its contents.
#[derive(PartialEq)]
struct BoardLook {
    geometry: Geometry,
    palette: &'static Palette,
    naming: Naming,
}

struct Drawn {
    contents: BoardContents<'static>,
    look: BoardLook,
    shapes: Vec<Shape>,
    /// For each shape, whether it came with the latest beat.
    is_new: Vec<bool>,
    since: f64,
}

pub fn shapes(
    ui: &Ui,
    contents: BoardContents,
    geometry: Geometry,
    settings: &Settings,
) -> Vec<Shape> {
    let key = Id::unique("drawn board");
    let now = ui.input(|input| input.time);
    let look = BoardLook { geometry, palette: palette(ui), naming: settings.naming };
    let drawn = match ui.data(|data| data.get_temp::<Arc<Drawn>>(key)) {
        Some(drawn) if drawn.look == look && drawn.contents == contents => drawn,
        earlier => {
            let shapes = contents.picture(look.palette, look.naming).shapes(&geometry);
            let earlier = earlier.filter(|earlier| {
                settings.motion && earlier.look == look && earlier.contents.scene != contents.scene
            });
            // Digits never fade, or the whole board would blink.
            let is_new = |shape: &Shape| {
                !matches!(shape, Shape::Glyph { .. })
                    && earlier.as_ref().is_some_and(|earlier| !earlier.shapes.contains(shape))
            };
            let is_new = shapes.iter().map(is_new).collect();
            let contents = contents.into_owned();
            let drawn = Arc::new(Drawn { contents, look, shapes, is_new, since: now });
            ui.data_mut(|data| data.insert_temp(key, drawn.clone()));
            drawn
        }
    };
    let time = ((now - drawn.since) / SECONDS) as f32;
    if time >= 1.0 || !drawn.is_new.contains(&true) {
        return drawn.shapes.clone();
    }
    ui.ctx().request_repaint();
    let share = egui::emath::easing::quadratic_out(time);
    let shapes = drawn.shapes.iter().cloned().zip(&drawn.is_new);
    shapes.map(|(shape, &is_new)| if is_new { partly(shape, share) } else { shape }).collect()
}

/// A link is drawn part of its way, and anything else is faint.
fn partly(mut shape: Shape, share: f32) -> Shape {
    match &mut shape {
        Shape::Line { points, .. } if points.len() > 2 => {
            points.truncate((points.len() as f32 * share) as usize)
        }
        Shape::Line { stroke, .. } => stroke.colour = stroke.colour.faded(share),
        Shape::Rect { fill, stroke, .. } | Shape::Circle { fill, stroke, .. } => {
            *fill = fill.faded(share);
            stroke.colour = stroke.colour.faded(share);
        }
        // An arrow's head comes late, so that it does not get there before its shaft.
        Shape::Polygon { fill, stroke, .. } => {
            *fill = fill.faded(share.powi(4));
            stroke.colour = stroke.colour.faded(share.powi(4));
        }
        Shape::Glyph { .. } => {}
    }
    shape
}
