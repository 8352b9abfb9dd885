//! Small controls that several views share.

use std::time::Duration;

use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{
    Align2, Button, Color32, Context, FontId, Frame, Id, Rect, Response, RichText, Role, Sense,
    Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::command::Command;
use super::theme::{self, BODY, SMALL, bold, regular, tones};
use crate::board::CellSet;
use crate::explain::Naming;

pub const ROW_HEIGHT: f32 = 26.0;

/// What every view needs in order to word things and to ask for changes.
pub struct Outlet<'a> {
    pub naming: Naming,
    pub commands: &'a mut Vec<Command>,
    /// The cells that a name under the pointer stands for.
    pub pointed: CellSet,
}

impl Outlet<'_> {
    /// Asks for the command if the control was clicked. Its tooltip gives the key, if there is one.
    pub fn on_click(&mut self, response: Response, command: Command) {
        let keys = command.keys(&response.ctx);
        let response =
            if keys.is_empty() { response } else { response.on_hover_text(format!("Key: {keys}")) };
        if response.clicked() {
            self.commands.push(command);
        }
    }

    pub fn button(&mut self, ui: &mut Ui, label: &str, command: Command) {
        self.on_click(ui.button(label), command);
    }

    /// Wrapped text in which the names of cells and houses stand out, and light up on hover.
    pub fn sentence(&mut self, ui: &mut Ui, text: &str, size: f32, ink: Color32) -> Response {
        let (spans, mut job) = (self.naming.spans(text), LayoutJob::default());
        job.wrap.max_width = ui.available_width();
        for span in &spans {
            let font_id = if span.cells.is_empty() { regular(size) } else { bold(size) };
            job.append(
                &span.text,
                0.0,
                TextFormat {
                    font_id,
                    color: ink,
                    line_height: Some((size * 1.42).round()),
                    ..Default::default()
                },
            );
        }
        let galley = ui.painter().layout_job(job);
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        if let Some(pointer) = response.hover_pos() {
            let glyphs = galley.rows.iter().flat_map(|row| {
                row.glyphs.iter().map(|glyph| glyph.logical_rect().translate(row.pos.to_vec2()))
            });
            let cells = spans.iter().flat_map(|span| span.text.chars().map(|_| span.cells));
            let under =
                glyphs.zip(cells).find(|(glyph, _)| glyph.contains(pointer - rect.min.to_vec2()));
            self.pointed = under.map_or(self.pointed, |(_, cells)| cells);
        }
        ui.painter().galley(rect.min, galley, ink);
        response
    }

    /// A message in a tinted box, with room for buttons below it.
    pub fn notice(
        &mut self,
        ui: &mut Ui,
        text: &str,
        tint: Color32,
        below: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let frame = Frame::new()
            .fill(tint.gamma_multiply(0.1))
            .stroke(Stroke::new(1.0, tint.gamma_multiply(0.45)));
        frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            self.sentence(ui, text, 13.5, tones(ui).text);
            below(ui, self);
        });
    }
}

pub fn title(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(15.0))
}

pub fn hint(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).weak()
}

/// The button that carries the user forward.
pub fn primary(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let tones = tones(ui);
    let text = RichText::new(label).font(bold(13.5)).color(tones.on_accent);
    let response = ui.add_enabled(enabled, Button::new(text).fill(tones.accent));
    focus_ring(ui, &response, response.rect.expand(2.0));
    response
}

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 7.0, Stroke::new(1.5, tones(ui).accent), StrokeKind::Inside);
    }
}

/// One of a few choices, side by side.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<egui::WidgetText>)>,
) -> bool {
    let mut changed = false;
    for (value, label) in options {
        changed |= ui.selectable_value(current, value, label.into()).changed();
    }
    changed
}

/// A progress bar with a Stop button. Gives whether that was pressed.
pub fn progress(ui: &mut Ui, label: &str, share: Option<f32>) -> bool {
    ui.ctx().request_repaint_after(Duration::from_millis(200));
    let row = egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| drop(ui.label(hint(label))),
        |ui| ui.button("Stop").clicked(),
    );
    if let Some(share) = share {
        ui.add(egui::ProgressBar::new(share).desired_height(4.0).fill(tones(ui).accent))
            .accessible_name(label);
    }
    row.1
}

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Up,
    Down,
}

/// A square button with a drawn icon, since fonts cannot be relied on for these.
pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str, enabled: bool) -> Response {
    let response = ui.add_enabled(enabled, Button::new("").min_size(vec2(28.0, 26.0)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    let ink = tones(ui).text.gamma_multiply(if enabled { 1.0 } else { 0.3 });
    let points = |points: &[(f32, f32)]| {
        points.iter().map(|&(x, y)| response.rect.center() + vec2(x, y)).collect::<Vec<_>>()
    };
    let line = |path: &[(f32, f32)]| egui::Shape::line(points(path), Stroke::new(1.7, ink));
    let bar = |x: f32| egui::Shape::line(points(&[(x, -5.5), (x, 5.5)]), Stroke::new(3.0, ink));
    ui.painter().extend(match icon {
        Icon::First => {
            vec![line(&[(4.0, -5.0), (-1.0, 0.0), (4.0, 5.0)]), line(&[(-4.0, -5.0), (-4.0, 5.0)])]
        }
        Icon::Back => vec![line(&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)])],
        Icon::Play => vec![egui::Shape::convex_polygon(
            points(&[(-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0)]),
            ink,
            Stroke::NONE,
        )],
        Icon::Pause => vec![bar(-3.0), bar(3.0)],
        Icon::Forward => vec![line(&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)])],
        Icon::Last => {
            vec![line(&[(-4.0, -5.0), (1.0, 0.0), (-4.0, 5.0)]), line(&[(4.0, -5.0), (4.0, 5.0)])]
        }
        Icon::Up => vec![line(&[(-4.5, 2.0), (0.0, -2.5), (4.5, 2.0)])],
        Icon::Down => vec![line(&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)])],
    });
    response.on_hover_text(label)
}

/// A line of a long list: text on the left, cut to fit, and a quieter detail on the right.
#[derive(Default)]
pub struct ListRow<'a> {
    pub text: &'a str,
    pub detail: &'a str,
    /// A number before the text.
    pub number: Option<usize>,
    pub indent: f32,
    pub selected: bool,
    pub strong: bool,
    pub faint: bool,
    /// For a row that folds, whether it is open.
    pub open: Option<bool>,
    pub dot: Option<Color32>,
    /// Room to leave on the right for another control.
    pub reserve: f32,
}

impl ListRow<'_> {
    pub fn show(self, ui: &mut Ui) -> Response {
        let tones = tones(ui);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let number = self.number.map(|number| format!("{number}. ")).unwrap_or_default();
        let label = || format!("{number}{} {}", self.text, self.detail).trim().to_string();
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.selected, label()));
        let painter = ui.painter();
        if self.selected || response.hovered() {
            painter.rect_filled(
                rect,
                6.0,
                if self.selected { tones.accent_wash } else { tones.control },
            );
        }
        focus_ring(ui, &response, rect);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let mut at = rect.left_center() + vec2(8.0 + self.indent, 0.0);
        if let Some(number) = self.number {
            at.x += 26.0;
            painter.text(at, Align2::RIGHT_CENTER, number, regular(SMALL), tones.weak);
            at.x += 8.0;
        }
        if let Some(open) = self.open {
            let arms = if open {
                [(0.0, -2.0), (4.0, 2.0), (8.0, -2.0)]
            } else {
                [(2.0, -4.0), (6.0, 0.0), (2.0, 4.0)]
            };
            painter.line(arms.map(|(x, y)| at + vec2(x, y)).into(), Stroke::new(1.5, tones.weak));
            at.x += 16.0;
        }
        if let Some(dot) = self.dot {
            painter.circle_filled(at + vec2(3.5, 0.0), 3.5, dot);
            at.x += 14.0;
        }
        let right = rect.right() - 12.0 - self.reserve;
        let font = if self.strong { bold(13.5) } else { regular(13.5) };
        let ink = if self.faint { tones.weak } else { tones.text };
        let wanted = painter.layout_no_wrap(self.text.into(), font.clone(), ink).size().x;
        let room = right - at.x;
        let detail = one_line(
            ui,
            self.detail,
            regular(SMALL),
            tones.weak,
            (room - wanted - 12.0).max(room * 0.3),
        );
        let text = one_line(ui, self.text, font, ink, room - detail.size().x - 10.0);
        let cut = text.elided || detail.elided;
        painter.galley(
            egui::pos2(right - detail.size().x, at.y - detail.size().y / 2.0),
            detail,
            ink,
        );
        painter.galley(at - vec2(0.0, text.size().y / 2.0), text, ink);
        if cut {
            response.on_hover_text(format!("{}\n{}", self.text, self.detail))
        } else {
            response
        }
    }
}

pub fn one_line(
    ui: &Ui,
    text: &str,
    font: FontId,
    ink: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// Lays out only the rows in view. With `reveal`, scrolls just far enough to show that row.
pub fn long_list(
    ui: &mut Ui,
    name: &str,
    height: f32,
    count: usize,
    reveal: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical()
            .id_salt(name)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show_rows(ui, height, count, |ui, range| {
                if let Some(index) = reveal {
                    let top = ui.max_rect().top() + (index as f32 - range.start as f32) * height;
                    let rect = Rect::from_x_y_ranges(
                        ui.max_rect().x_range(),
                        top - height..=top + 2.0 * height,
                    );
                    ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
                }
                // Ids follow the row, so that the focus does too while the list scrolls.
                range.for_each(|index| {
                    drop(ui.scope_builder(
                        egui::UiBuilder::new().scope_id(Id::unique((name, index))),
                        |ui| row(ui, index),
                    ))
                });
            });
    });
}

/// A plot that stays put: its axes fit its data, and the wheel scrolls the page around it.
pub fn still_plot<'a>(ui: &Ui, name: &str) -> egui_plot::Plot<'a> {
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

/// A dialog over the dimmed window. Gives whether Escape or a click outside asked to close it.
pub fn modal(ctx: &Context, heading: &str, width: f32, body: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::window(&ctx.global_style());
    let shown = egui::Modal::new(Id::unique(heading)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 60.0));
        ui.heading(heading);
        ui.add_space(6.0);
        body(ui);
    });
    shown.should_close()
}

/// A dialog's buttons, from the right.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons));
}

/// A passing message at the foot of the board.
#[derive(Default)]
pub struct Toast {
    text: String,
    /// Unset until it is first drawn.
    until: Option<f64>,
}

impl Toast {
    pub fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), until: None };
    }

    pub fn show(&mut self, ui: &Ui, above: Rect) {
        let now = ui.input(|input| input.time);
        let left = *self.until.get_or_insert(now + 2.5 + self.text.len() as f64 / 20.0) - now;
        if self.text.is_empty() || left <= 0.0 {
            return;
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left));
        let tones = theme::tones(ui);
        let area = egui::Area::new(Id::unique(("toast", &self.text)))
            .interactable(false)
            .order(egui::Order::Tooltip);
        area.pivot(Align2::CENTER_BOTTOM).fixed_pos(above.center_bottom() - vec2(0.0, 10.0)).show(
            ui.ctx(),
            |ui| {
                Frame::new().fill(tones.text).corner_radius(8).inner_margin(vec2(14.0, 8.0)).show(
                    ui,
                    |ui| {
                        ui.set_max_width(above.width() - 60.0);
                        ui.label(RichText::new(&self.text).size(BODY).color(tones.panel));
                    },
                );
            },
        );
    }
}

/// Beats time for something that plays by itself, and repaints only when a beat is due.
#[derive(Default)]
pub struct Metronome {
    running: bool,
    last: Option<f64>,
}

impl Metronome {
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn set_running(&mut self, running: bool) {
        *self = Self { running, last: None };
    }

    pub fn is_due(&mut self, ctx: &Context, per_second: f32) -> bool {
        if !self.running {
            return false;
        }
        let (now, interval) = (ctx.input(|input| input.time), 1.0 / f64::from(per_second));
        let due = now - *self.last.get_or_insert(now) >= interval;
        self.last = self.last.map(|last| if due { now } else { last });
        ctx.request_repaint_after(Duration::from_secs_f64(
            self.last.map_or(0.0, |last| last + interval - now),
        ));
        due
    }
}
