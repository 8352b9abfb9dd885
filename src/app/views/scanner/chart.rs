//! The chart of one house. Each member has a row, with its options on the left. On the right each
//! set has a column, with a dot for every member that it picks.

use egui::{Align2, Color32, Rangef, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use engine::explain::{Text, text};
use engine::techniques::scanner::{CellOrDigit, Sweep, Trial};

use crate::app::views::View;
use crate::app::views::palette::role_colour;
use crate::app::widgets::theme::{SMALL, bold, regular, tones};

const ROW_HEIGHT: f32 = 17.0;
const NAME_WIDTH: f32 = 42.0;
const OPTION_WIDTH: f32 = 11.0;
/// A house with few sets does not spread them over the whole width.
const WIDEST_COLUMN: f32 = 19.0;
const DOT: f32 = 8.0;
const GAP: f32 = 6.0;

struct Chart<'a> {
    sweep: &'a Sweep,
    trial: &'a Trial,
    members: Vec<CellOrDigit>,
    options: Vec<CellOrDigit>,
    rect: Rect,
    scale: f32,
    /// The colour that the set has on the board.
    tint: Color32,
}

/// Gives how many sets on or back lies the one that was clicked.
pub fn show(ui: &mut Ui, sweep: &Sweep, trial: &Trial, scale: f32, view: &View) -> Option<isize> {
    let members = sweep.sought().members(sweep.position(), trial.house);
    let options = sweep.sought().options(sweep.position(), trial.house);
    let height = ((members.len() + 1) as f32 * ROW_HEIGHT + GAP) * scale;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let verdict = sweep.brief_verdict(trial);
    response.widget_info(|| {
        let name = text!("Chart of the sets. This one has {verdict}", verdict);
        WidgetInfo::labeled(Role::Image, true, view.words(&name))
    });
    let tint = role_colour(ui, trial.role());
    let chart = Chart { sweep, trial, members, options, rect, scale, tint };
    chart.paint_members(ui, view);
    chart.paint_total(ui, &view.words(&verdict));
    chart.paint_sets(ui);
    let pointer = response.hover_pos()?;
    let pointed = (0..chart.sets().len()).find(|&set| chart.column(set).contains(pointer))?;
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
    response.clicked().then(|| pointed as isize - chart.current() as isize)
}

impl Chart<'_> {
    fn sets(&self) -> &[Trial] {
        self.sweep.trials_in(self.trial.house)
    }

    fn current(&self) -> usize {
        self.sweep.progress_in(self.trial.house).tried.saturating_sub(1)
    }

    fn row(&self, index: usize) -> Rangef {
        let top = self.rect.top() + index as f32 * ROW_HEIGHT * self.scale;
        Rangef::new(top, top + ROW_HEIGHT * self.scale)
    }

    /// Where the names and the options stand.
    fn table(&self) -> Rangef {
        let width = (NAME_WIDTH + 9.0 * OPTION_WIDTH + GAP / 2.0) * self.scale;
        Rangef::new(self.rect.left(), self.rect.left() + width)
    }

    fn column(&self, set: usize) -> Rect {
        let start = self.table().max + GAP * self.scale;
        let share = (self.rect.right() - start) / self.sets().len() as f32;
        let width = share.min(WIDEST_COLUMN * self.scale);
        let corner = pos2(start + set as f32 * width, self.rect.top());
        Rect::from_min_size(corner, vec2(width, self.row(self.members.len()).min - corner.y))
    }

    fn paint_members(&self, ui: &Ui, view: &View) {
        for (index, &member) in self.members.iter().enumerate() {
            let row = Rect::from_x_y_ranges(self.table(), self.row(index));
            let is_picked = self.trial.includes(member);
            if is_picked {
                let wash = self.tint.gamma_multiply(0.18);
                ui.painter().rect_filled(row.shrink2(vec2(0.0, 0.5)), 3.0 * self.scale, wash);
            }
            let name = view.words(&Text::of(&member));
            let has = |option| member.goes_with(option, self.sweep.position());
            self.paint_row(ui, row.y_range().center(), &name, is_picked, has);
        }
    }

    /// The options that the picked members have between them, as the sum under a column of figures.
    fn paint_total(&self, ui: &Ui, verdict: &str) {
        let row = self.row(self.members.len());
        let rule = Stroke::new(1.0, tones(ui).line);
        ui.painter().hline(self.rect.x_range(), row.min + GAP * self.scale / 2.0, rule);
        let middle = row.center() + GAP * self.scale;
        self.paint_row(ui, middle, "In all", true, |option| self.trial.includes(option));
        let ink = if self.trial.step.is_some() { tones(ui).good } else { tones(ui).text };
        let start = pos2(self.column(0).left() + GAP * self.scale / 2.0, middle);
        ui.painter().text(start, Align2::LEFT_CENTER, verdict, bold(SMALL * self.scale), ink);
    }

    fn paint_row(
        &self,
        ui: &Ui,
        middle: f32,
        name: &str,
        is_strong: bool,
        has: impl Fn(CellOrDigit) -> bool,
    ) {
        let painter = ui.painter();
        let size = SMALL * self.scale;
        let font = if is_strong { bold(size) } else { regular(size) };
        let ink = if is_strong { tones(ui).text } else { tones(ui).weak };
        let at = |x: f32| pos2(self.rect.left() + x * self.scale, middle);
        painter.text(at(GAP / 2.0), Align2::LEFT_CENTER, name, font.clone(), ink);
        for (slot, &option) in self.options.iter().enumerate() {
            let centre = at(NAME_WIDTH + (slot as f32 + 0.5) * OPTION_WIDTH);
            let square = Rect::from_center_size(centre, vec2(DOT, DOT) * self.scale);
            match option {
                CellOrDigit::Digit(digit) if has(option) => {
                    painter.text(centre, Align2::CENTER_CENTER, digit, font.clone(), ink);
                }
                CellOrDigit::Digit(_) => {}
                // Nine squares stand for the nine cells of the house, whose names would not fit.
                CellOrDigit::Cell(_) => {
                    let fill = if has(option) { ink } else { tones(ui).weak.gamma_multiply(0.14) };
                    painter.rect_filled(square, 1.5 * self.scale, fill);
                }
            }
        }
    }

    fn paint_sets(&self, ui: &Ui) {
        let tones = tones(ui);
        let current = self.current();
        let wash = self.tint.gamma_multiply(0.18);
        ui.painter().rect_filled(self.column(current), DOT * self.scale, wash);
        for (index, set) in self.sets().iter().enumerate() {
            let ink = match index {
                _ if index > current => tones.weak.gamma_multiply(0.22),
                _ if set.step.is_some() => tones.good,
                _ if index == current => self.tint,
                _ => tones.weak.gamma_multiply(0.7),
            };
            let column = self.column(index);
            let size = vec2((0.75 * column.width()).min(DOT * self.scale), DOT * self.scale);
            for (row, &member) in self.members.iter().enumerate() {
                if set.includes(member) {
                    let centre = pos2(column.center().x, self.row(row).center());
                    ui.painter().rect_filled(Rect::from_center_size(centre, size), size.y, ink);
                }
            }
        }
    }
}
