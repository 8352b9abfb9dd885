//! The whole picture, with four corners to drag onto its grid.

use egui::{
    Color32, ColorImage, Context, Id, Pos2, Rect, Role, Sense, Shape, Stroke, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, vec2,
};
use engine::vision::Corners;

use crate::app::widgets::theme::tones;

const NAMES: [&str; 4] = ["Top left", "Top right", "Bottom right", "Bottom left"];
const RADIUS: f32 = 9.0;
/// How far one press of an arrow key moves a corner, as a share of the picture's side.
const NUDGE: f32 = 0.01;

pub struct CornerPicker {
    texture: TextureHandle,
    pub corners: Corners,
    /// The one that the arrow keys move.
    current: usize,
}

impl CornerPicker {
    /// Without a grid that was found, the corners make a square in the middle.
    pub fn new(ctx: &Context, preview: ColorImage, found: Option<Corners>) -> Self {
        let texture = ctx.load_texture("picture", preview, TextureOptions::LINEAR);
        let reach =
            Vec2::splat(0.35 * texture.resolution_vec2().min_elem()) / texture.resolution_vec2();
        let square = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let square = square.map(|[x, y]| [0.5 + x * reach.x, 0.5 + y * reach.y]);
        Self { texture, corners: found.unwrap_or(square), current: 0 }
    }

    pub fn next(&mut self) {
        self.current = (self.current + 1) % NAMES.len();
    }

    pub fn nudge(&mut self, rows: isize, columns: isize) {
        self.shift(NUDGE * vec2(columns as f32, rows as f32));
    }

    fn shift(&mut self, by: Vec2) {
        let corner = &mut self.corners[self.current];
        *corner = (Vec2::from(*corner) + by).clamp(Vec2::ZERO, Vec2::ONE).into();
    }

    /// Gives whether a corner was let go of.
    pub fn show(&mut self, ui: &mut Ui, room: Rect) -> bool {
        let room = room.shrink(RADIUS);
        let size = self.texture.resolution_vec2();
        let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        egui::Image::new(&self.texture).paint_at(ui, rect);
        let place = |corner: [f32; 2]| -> Pos2 { rect.lerp_inside(Vec2::from(corner)) };
        let mut is_dropped = false;
        for (index, name) in NAMES.into_iter().enumerate() {
            let grip =
                Rect::from_center_size(place(self.corners[index]), Vec2::splat(4.0 * RADIUS));
            let response = ui.interact(grip, Id::unique(("corner", index)), Sense::DRAG);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name} corner")));
            if let Some(pointer) = response.interact_pointer_pos() {
                self.current = index;
                self.shift((pointer - grip.center()) / rect.size());
            }
            is_dropped |= response.on_hover_cursor(egui::CursorIcon::Grab).drag_stopped();
        }
        // A light edge keeps the lines in sight on any picture.
        let points = self.corners.map(place);
        let accent = tones(ui).accent;
        for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, accent)] {
            ui.painter().add(Shape::closed_line(points.to_vec(), stroke));
            ui.painter().extend(points.map(|at| Shape::circle_stroke(at, RADIUS, stroke)));
        }
        ui.painter().circle_filled(points[self.current], RADIUS / 2.0, accent);
        is_dropped
    }
}
