//! Draws the layout's shapes with egui.

use egui::{Painter, Pos2, Rect, StrokeKind, vec2};
use engine::explain::layout::{Point, Shape, Stroke, Weight};

use crate::app::views::palette::colour;
use crate::app::widgets::theme::{bold, regular};

pub fn paint(painter: &Painter, origin: Pos2, shapes: Vec<Shape>) {
    let at = |point: Point| origin + vec2(point.x, point.y);
    let all = |points: Vec<Point>| points.into_iter().map(at).collect::<Vec<_>>();
    let pen = |stroke: Stroke| egui::Stroke::new(stroke.width, colour(stroke.colour));
    let mut drawn = Vec::with_capacity(shapes.len());
    for shape in shapes {
        match shape {
            Shape::Rect { min, max, radius, fill, stroke } => {
                let rect = Rect::from_min_max(at(min), at(max));
                drawn.push(
                    egui::epaint::RectShape::new(
                        rect,
                        radius,
                        colour(fill),
                        pen(stroke),
                        StrokeKind::Middle,
                    )
                    .into(),
                );
            }
            Shape::Circle { centre, radius, fill, stroke } => {
                // egui strokes a circle on its outside.
                let radius = radius - stroke.width / 2.0;
                drawn.push(
                    egui::epaint::CircleShape {
                        center: at(centre),
                        radius,
                        fill: colour(fill),
                        stroke: pen(stroke),
                    }
                    .into(),
                );
            }
            Shape::Polygon { points, fill, stroke } => {
                drawn.push(egui::Shape::convex_polygon(all(points), colour(fill), pen(stroke)))
            }
            Shape::Line { points, stroke, dash: None } => {
                drawn.push(egui::Shape::line(all(points), pen(stroke)))
            }
            Shape::Line { points, stroke, dash: Some(dash) } => {
                drawn.extend(egui::Shape::dashed_line(
                    &all(points),
                    pen(stroke),
                    dash,
                    dash * Shape::GAP,
                ));
            }
            Shape::Glyph { at: centre, text, size, weight, colour: ink } => {
                // Half-point sizes keep a window that is being resized from filling the glyph cache.
                let size = ((size * 2.0).round() / 2.0).max(1.0);
                let font = if weight == Weight::Bold { bold(size) } else { regular(size) };
                let galley = painter.layout_no_wrap(text.into(), font, colour(ink));
                drawn.push(egui::Shape::galley(
                    at(centre) - galley.size() / 2.0,
                    galley,
                    colour(ink),
                ));
            }
        }
    }
    painter.extend(drawn);
}
