//! The first page of a worksheet, as it will print.

use egui::{
    Align, Color32, ColorImage, Context, Layout, Rect, Role, Sense, Stroke, StrokeKind,
    TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use export::Worksheet;

use crate::app::document::job::{Job, poll};
use crate::app::widgets::theme::tones;

/// The room for the page, which has the shape of A4.
pub const SIZE: Vec2 = vec2(300.0, 424.0);

struct Page<Picture> {
    picture: Picture,
    /// How many pages the whole worksheet has.
    count: usize,
}

#[derive(Default)]
pub struct Preview {
    job: Option<Job<Option<Page<ColorImage>>>>,
    /// The last page stays in view until the next is drawn.
    page: Option<Page<TextureHandle>>,
}

impl Preview {
    pub fn draw(&mut self, ctx: &Context, sheet: Worksheet) {
        // Twice the pixels that are shown keep the thin lines and small digits even.
        let height = 2.0 * SIZE.y * ctx.pixels_per_point();
        self.job = Some(Job::once(ctx, move |control| {
            if control.is_cancelled() {
                return None;
            }
            let (pixels, count) = sheet.preview(height).ok()?;
            let size = [pixels.width() as usize, pixels.height() as usize];
            Some(Page { picture: ColorImage::from_rgba_premultiplied(size, pixels.data()), count })
        }));
    }

    pub fn page_count(&self) -> Option<usize> {
        self.page.as_ref().map(|page| page.count)
    }

    /// `instead` fills the sheet while there is no page to show.
    pub fn show(&mut self, ui: &mut Ui, is_stale: bool, instead: impl FnOnce(&mut Ui)) {
        if let Some(drawn) = poll(&mut self.job) {
            self.page = drawn.map(|Page { picture, count }| {
                let picture = ui.ctx().load_texture("worksheet", picture, TextureOptions::LINEAR);
                Page { picture, count }
            });
        }
        let (room, response) = ui.allocate_exact_size(SIZE, Sense::hover());
        let edge = Stroke::new(1.0, tones(ui).line);
        let Some(Page { picture, .. }) = &self.page else {
            ui.painter().rect(room, 0.0, tones(ui).backdrop, edge, StrokeKind::Outside);
            let middle = room.shrink2(vec2(20.0, 150.0));
            let inside = UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Center));
            return instead(&mut ui.new_child(inside));
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The first page"));
        let paper = Rect::from_min_size(room.min, vec2(SIZE.x, SIZE.x / picture.aspect_ratio()));
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let tint = if is_stale { Color32::WHITE.gamma_multiply(0.4) } else { Color32::WHITE };
        ui.painter().image(picture.id(), paper, whole, tint);
        ui.painter().rect_stroke(paper, 0.0, edge, StrokeKind::Outside);
    }
}
