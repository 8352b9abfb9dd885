//! The game along its clock: a line that climbs with each digit, the stalls and the mistakes.

use egui::{Align2, Color32, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use engine::explain::Role;
use engine::learn::{GameReview, MomentKind};

use crate::app::views::palette::role_colour;
use crate::app::views::{Command, View};
use crate::app::widgets::theme::{RADIUS, SMALL, regular, tones};
use crate::app::widgets::{Icon, clock_time};

pub const HEIGHT: f32 = 70.0;
const LABEL_HEIGHT: f32 = 16.0;
/// Even the briefest moment is wide enough to click.
const NARROWEST: f32 = 14.0;

pub fn colour_of(ui: &Ui, kind: &MomentKind) -> Color32 {
    match kind {
        MomentKind::Stall(_) => role_colour(ui, Role::Cause),
        MomentKind::Mistake(_) => role_colour(ui, Role::Removed),
    }
}

pub fn show(ui: &mut Ui, room: Rect, review: &GameReview, chosen: usize, view: &mut View) {
    let Some(&end) = review.placements.last() else { return };
    let tones = tones(ui);
    let painter = ui.painter().clone();
    let track = room.with_max_y(room.bottom() - LABEL_HEIGHT);
    let plot = track.shrink2(vec2(NARROWEST / 2.0, 6.0));
    let x =
        |seconds: u32| plot.left() + plot.width() * (seconds as f32 / end.max(1) as f32).min(1.0);
    painter.rect(
        track,
        RADIUS,
        tones.panel,
        Stroke::new(1.0, tones.line),
        egui::StrokeKind::Inside,
    );
    for (index, moment) in review.moments.iter().enumerate() {
        let Some(from) = moment.seconds else { continue };
        let length = if let MomentKind::Stall(length) = moment.kind { length } else { 0 };
        let band = Rect::from_x_y_ranges(x(from)..=x(from.saturating_add(length)), track.y_range());
        let band = band.expand2(vec2((NARROWEST - band.width()).max(0.0) / 2.0, 0.0));
        let colour = colour_of(ui, &moment.kind);
        let response = ui.interact(band, egui::Id::unique(("moment", index)), Sense::CLICK);
        let label = format!("The moment at {}", clock_time(from));
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &label));
        let edge = if index == chosen { Stroke::new(2.0, colour) } else { Stroke::NONE };
        painter.rect(band, 3.0, colour.gamma_multiply(0.2), edge, egui::StrokeKind::Inside);
        let icon = if length > 0 { Icon::Pause } else { Icon::Cross };
        icon.paint(&painter, band.center_top() + vec2(0.0, 11.0), 11.0, colour);
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        view.on_click(response, Command::ShowMoment(index));
    }
    let y = |placed: usize| {
        plot.bottom() - plot.height() * placed as f32 / review.placements.len() as f32
    };
    let steps = review.placements.iter().enumerate().flat_map(|(placed, &seconds)| {
        [pos2(x(seconds), y(placed)), pos2(x(seconds), y(placed + 1))]
    });
    let line = std::iter::once(plot.left_bottom()).chain(steps).collect();
    painter.add(Shape::line(line, Stroke::new(1.5, tones.accent)));
    for (corner, anchor, label) in [
        (room.left_bottom(), Align2::LEFT_BOTTOM, clock_time(0)),
        (room.center_bottom(), Align2::CENTER_BOTTOM, "Digits placed as the clock ran".into()),
        (room.right_bottom(), Align2::RIGHT_BOTTOM, clock_time(end)),
    ] {
        painter.text(corner, anchor, label, regular(SMALL), tones.weak);
    }
}
