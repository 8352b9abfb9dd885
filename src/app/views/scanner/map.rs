//! The map of the houses: which are done, which is being scanned, and which had a find.

use egui::{
    Align2, EventFilter, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use engine::board::{House, HouseKind};
use engine::explain::words::{capital, counted};
use engine::explain::{Text, text};
use engine::techniques::scanner::{HouseProgress, Sweep};

use crate::app::views::View;
use crate::app::widgets::focus_ring;
use crate::app::widgets::theme::{SMALL, bold, regular, tones};

const LABEL_WIDTH: f32 = 58.0;
const WIDE_LABEL_WIDTH: f32 = 82.0;
const ROW_HEIGHT: f32 = 23.0;
const GAP: f32 = 3.0;

/// Gives the house that was chosen. Like the board, the map is one stop for the Tab key.
pub fn show(ui: &mut Ui, sweep: &Sweep, scale: f32, view: &View) -> Option<House> {
    let houses = sweep.position().rules().houses();
    let of_kind = |kind: HouseKind| (kind, kind.houses() & houses);
    let rows =
        Vec::from_iter(HouseKind::ALL.map(of_kind).into_iter().filter(|(_, it)| !it.is_empty()));
    let longest = rows.iter().map(|(_, houses)| houses.len()).max().unwrap_or(1);
    let size = vec2(ui.available_width(), rows.len() as f32 * ROW_HEIGHT * scale);
    let (rect, whole) = ui.allocate_exact_size(size, Sense::click());
    whole.widget_info(|| {
        WidgetInfo::labeled(Role::Grid, true, "Map of the houses. Left and right arrows choose one")
    });
    focus_ring(ui, &whole, rect.expand(GAP));
    let label_width =
        if rows.len() > HouseKind::MAIN.len() { WIDE_LABEL_WIDTH } else { LABEL_WIDTH };
    let tiles = rect.with_min_x(rect.left() + label_width * scale);
    let pitch = vec2(tiles.width() / longest as f32, ROW_HEIGHT * scale);
    let mut chosen = chosen_by_key(ui, &whole, sweep);
    for (row, (kind, houses)) in rows.into_iter().enumerate() {
        let middle = rect.left_top() + vec2(0.0, (row as f32 + 0.5) * pitch.y);
        let font = regular(SMALL * scale);
        ui.painter().text(
            middle,
            Align2::LEFT_CENTER,
            capital(kind.plural()),
            font,
            tones(ui).weak,
        );
        for house in houses {
            let corner = tiles.min + pitch * vec2(house.slot() as f32, row as f32);
            let place = Rect::from_min_size(corner, pitch).shrink(GAP * scale / 2.0);
            let progress = sweep.progress_in(house);
            let is_current = sweep.current().is_some_and(|trial| trial.house == house);
            let name = view.words(&describe(house, progress));
            let response = ui.interact(place, whole.id.with(house), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, progress.sets > 0, is_current, &name)
            });
            paint_tile(ui, &response, house, progress, is_current, scale);
            if progress.sets > 0 && response.clicked() {
                chosen = Some(house);
            }
            let response = response.on_hover_text(name);
            if progress.sets > 0 {
                response.on_hover_cursor(egui::CursorIcon::PointingHand);
            }
        }
    }
    chosen
}

fn chosen_by_key(ui: &Ui, map: &Response, sweep: &Sweep) -> Option<House> {
    if !map.has_focus() {
        return None;
    }
    let keys = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(map.id, keys));
    let current = sweep.current().map(|trial| trial.house);
    let mut houses = sweep
        .position()
        .rules()
        .houses()
        .iter()
        .filter(|&house| !sweep.trials_in(house).is_empty());
    if ui.input(|input| input.key_pressed(Key::ArrowRight)) {
        houses.find(|&house| current.is_none_or(|current| house > current))
    } else if ui.input(|input| input.key_pressed(Key::ArrowLeft)) {
        houses.filter(|&house| current.is_none_or(|current| house < current)).last()
    } else {
        None
    }
}

fn describe(house: House, HouseProgress { sets, tried, has_find }: HouseProgress) -> Text {
    let state = match (sets, tried) {
        (0, _) => "too few empty cells".into(),
        (_, 0) => format!("{} to try", counted(sets, "set")),
        _ => format!("{tried} of {} tried", counted(sets, "set")),
    };
    let result = if has_find { ", with a find" } else { "" };
    text!("{house}: {state}{result}", house = capital(house), state, result)
}

/// A tile fills up as its sets are tried, and turns solid with a find.
fn paint_tile(
    ui: &Ui,
    response: &Response,
    house: House,
    HouseProgress { sets, tried, has_find }: HouseProgress,
    is_current: bool,
    scale: f32,
) {
    let tones = tones(ui);
    let painter = ui.painter();
    let rect = response.rect;
    let radius = 4.0 * scale;
    let size = SMALL * scale;
    if sets == 0 {
        painter.text(rect.center(), Align2::CENTER_CENTER, "–", regular(size), tones.weak);
        return;
    }
    let filled = rect.with_max_x(rect.left() + rect.width() * tried as f32 / sets as f32);
    if has_find {
        painter.rect_filled(rect, radius, tones.good);
    } else if tried > 0 {
        painter.with_clip_rect(filled).rect_filled(rect, radius, tones.accent_wash);
    }
    if is_current || response.hovered() {
        let width = if is_current { 2.0 * scale } else { 1.0 };
        painter.rect_stroke(rect, radius, Stroke::new(width, tones.accent), StrokeKind::Inside);
    } else if tried == 0 {
        painter.rect_stroke(rect, radius, Stroke::new(1.0, tones.line), StrokeKind::Inside);
    }
    let ink = match tried {
        _ if has_find => tones.on_accent,
        0 => tones.weak,
        _ => tones.accent,
    };
    let font = if has_find || is_current { bold(size) } else { regular(size) };
    painter.text(rect.center(), Align2::CENTER_CENTER, house.slot() + 1, font, ink);
}
