//! The board as a control: it draws what it is given, and reports what was done to it.

mod easing;
mod paint;
mod speech;
mod statement;

use std::borrow::Cow;

use egui::{Id, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use engine::board::{Candidate, Cell, Notes, Position, Setup};
use engine::explain::layout::{Extras, Geometry, Palette, Picture, Point};
use engine::explain::{Naming, Scene};
use engine::session::Colours;

use super::command::{BoardInput, Held};
use super::context::View;
use super::palette::palette;
use crate::app::widgets::theme::{SMALL, tones};
use paint::paint;
use statement::Statement;

/// Room for two lines of the legend.
pub const LEGEND_HEIGHT: f32 = 38.0;

/// The board is one stop for the Tab key. The arrow keys move within it.
pub fn id() -> Id {
    Id::unique("board")
}

/// What is on the board.
#[derive(Clone, PartialEq)]
pub struct BoardContents<'a> {
    pub position: Cow<'a, Position>,
    pub scene: Cow<'a, Scene>,
    pub extras: Extras,
}

impl<'a> BoardContents<'a> {
    /// The position, with its candidates.
    pub fn of(position: &'a Position) -> Self {
        Self { position: Cow::Borrowed(position), scene: Cow::default(), extras: Extras::default() }
    }

    /// Shows these notes in place of its candidates.
    pub fn with_notes(mut self, notes: Notes) -> Self {
        self.extras.notes = Some(notes);
        self
    }

    pub fn with_scene(self, scene: &'a Scene) -> Self {
        Self { scene: Cow::Borrowed(scene), ..self }
    }

    pub fn with_colours(mut self, colours: &Colours) -> Self {
        self.extras.cell_colours = colours.cells.clone().into_iter().collect();
        self.extras.candidate_colours = colours.candidates.clone().into_iter().collect();
        self
    }

    pub fn into_owned(self) -> BoardContents<'static> {
        let position = self.position.into_owned();
        let scene = self.scene.into_owned();
        BoardContents {
            position: Cow::Owned(position),
            scene: Cow::Owned(scene),
            extras: self.extras,
        }
    }

    /// The rules that are drawn.
    pub fn setup(&self) -> &Setup {
        self.picture(&Palette::LIGHT, Naming::default()).setup()
    }

    pub fn picture<'b>(&'b self, palette: &'b Palette, naming: Naming) -> Picture<'b> {
        Picture {
            position: &self.position,
            scene: &self.scene,
            palette,
            naming,
            extras: &self.extras,
        }
    }
}

/// Where the board was drawn.
#[derive(Clone, Copy)]
pub struct BoardPlacement {
    origin: Pos2,
    geometry: Geometry,
}

impl BoardPlacement {
    fn fit(room: Rect, pixel: f32, setup: &Setup) -> Self {
        let geometry = Geometry::fit(room.size().min_elem(), pixel).suited_to(setup);
        let corner = room.center() - Vec2::splat(geometry.side() / 2.0);
        Self { origin: ((corner.to_vec2() / pixel).round() * pixel).to_pos2(), geometry }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let centre = self.geometry.centre(cell);
        Rect::from_center_size(
            self.origin + vec2(centre.x, centre.y),
            Vec2::splat(self.geometry.cell),
        )
    }

    /// The grid alone, without the coordinates around it.
    pub fn grid(&self) -> Rect {
        let (min, max) = self.geometry.bounds(self.geometry.cells(), 0.0);
        Rect::from_min_max(self.origin + vec2(min.x, min.y), self.origin + vec2(max.x, max.y))
    }

    /// The candidate's place that is nearest to the pointer, in this cell.
    fn place_in(&self, cell: Cell, pointer: Pos2) -> Candidate {
        let offset = pointer - self.origin;
        cell.with(self.geometry.digit_near(cell, Point::new(offset.x, offset.y)))
    }

    fn place_at(&self, pointer: Pos2) -> Option<Candidate> {
        Some(self.place_in(self.cell_at(pointer, 0.0)?, pointer))
    }

    fn cell_at(&self, pointer: Pos2, inset: f32) -> Option<Cell> {
        self.geometry
            .cells()
            .iter()
            .find(|&cell| self.cell(cell).shrink(inset * self.geometry.cell).contains(pointer))
    }
}

/// Draws the largest board that fits the room.
pub fn show(
    ui: &mut Ui,
    room: Rect,
    mut contents: BoardContents,
    view: &mut View,
) -> BoardPlacement {
    let placement = BoardPlacement::fit(room, 1.0 / ui.pixels_per_point(), contents.setup());
    let naming = view.settings.naming;
    let extras = &contents.extras;
    let whole = ui.interact(placement.grid(), id(), Sense::click_and_drag());
    whole.widget_info(|| {
        let chosen = extras.cursor.map(|cell| speech::describe(&contents, cell, naming));
        let chosen = chosen.unwrap_or_else(|| "Arrow keys choose a cell".into());
        WidgetInfo::labeled(Role::Grid, true, format!("Board. {chosen}"))
    });
    let keys = egui::EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
        tab: false,
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), keys));
    let is_tabbed_to = whole.gained_focus() && ui.input(|input| input.key_pressed(egui::Key::Tab));
    if is_tabbed_to && extras.selected.is_empty() {
        view.send(BoardInput::Arrow { rows: 0, columns: 0, extend: false });
    }
    report_drag(&whole, &placement, view);
    for cell in placement.geometry.cells() {
        let response = ui.interact(placement.cell(cell), id().with(cell), Sense::CLICK);
        response.widget_info(|| {
            let said = speech::describe(&contents, cell, naming);
            WidgetInfo::selected(Role::Button, true, extras.selected.contains(cell), said)
        });
        report_click(&response, cell, &placement, view);
    }
    contents.extras.pointed = view.pointed;
    let shapes = easing::shapes(ui, contents, placement.geometry, view.settings);
    paint(ui.painter(), placement.origin, shapes);
    placement
}

fn held(response: &Response) -> Held {
    match response.ctx.input(|input| input.modifiers) {
        modifiers if modifiers.command => Held::Command,
        modifiers if modifiers.shift => Held::Shift,
        _ => Held::Nothing,
    }
}

fn report_click(response: &Response, cell: Cell, placement: &BoardPlacement, view: &mut View) {
    if !response.clicked() && !response.secondary_clicked() {
        return;
    }
    // A screen reader's click has no pointer, and counts as one in the middle.
    let pointer = response.interact_pointer_pos().unwrap_or(response.rect.center());
    let at = placement.place_in(cell, pointer);
    view.send(match held(response) {
        _ if response.secondary_clicked() => BoardInput::RightClick(at),
        Held::Nothing if response.double_clicked() => BoardInput::DoubleClick(at),
        held => BoardInput::Click(at, held),
    });
    response.ctx.memory_mut(|memory| memory.request_focus(id()));
}

fn report_drag(whole: &Response, placement: &BoardPlacement, view: &mut View) {
    let button = egui::PointerButton::Primary;
    let origin = whole.ctx.input(|input| input.pointer.press_origin());
    let now = whole.ctx.input(|input| input.pointer.latest_pos());
    let moved = whole.ctx.input(|input| input.pointer.delta());
    if whole.drag_started_by(button)
        && let Some(at) = origin.and_then(|origin| placement.place_at(origin))
    {
        view.send(BoardInput::DragFrom(at, held(whole)));
        whole.request_focus();
    }
    if whole.dragged_by(button)
        && moved != Vec2::ZERO
        && let Some(now) = now
    {
        // A quick drag skips cells between frames, and a diagonal one grazes their corners.
        let way = (0..=16u8).rev().map(|back| now - moved * f32::from(back) / 16.0);
        let mut cells: Vec<_> = way.filter_map(|point| placement.cell_at(point, 0.14)).collect();
        cells.dedup();
        for cell in cells {
            view.send(BoardInput::DragOver(cell));
        }
    }
    if whole.drag_stopped_by(button) {
        view.send(BoardInput::DragEnd(now.and_then(|now| placement.place_at(now))));
    }
}

/// The board, with a legend under it for each kind of mark that it has. A variant has its rules
/// above it.
pub fn show_with_legend(
    ui: &mut Ui,
    room: Rect,
    contents: BoardContents,
    view: &mut View,
) -> BoardPlacement {
    const MARK: f32 = 17.0;
    let entries = contents.picture(palette(ui), view.settings.naming).legend(MARK);
    let mut square = room.with_max_y(room.bottom() - LEGEND_HEIGHT);
    let statement = Statement::of(ui, &contents, view.document, square.size().min_elem());
    square.min.y += statement.as_ref().map_or(0.0, Statement::height);
    let placement = show(ui, square, contents, view);
    let grid = placement.grid();
    if let Some(statement) = statement {
        statement.show(ui, egui::pos2(grid.left(), placement.origin.y), room.right());
    }
    let strip = Rect::from_x_y_ranges(grid.x_range(), grid.bottom() + 7.0..=room.bottom() + 4.0);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(strip));
    ui.spacing_mut().item_spacing = vec2(12.0, 1.0);
    ui.spacing_mut().interact_size.y = MARK;
    ui.horizontal_wrapped(|ui| {
        for entry in entries {
            let font = egui::FontId::proportional(SMALL);
            let label = ui.painter().layout_no_wrap(entry.label.into(), font, tones(ui).weak);
            let size = vec2(MARK + 4.0 + label.size().x, MARK);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, format!("Legend: {}", entry.label))
            });
            paint(ui.painter(), rect.min, entry.shapes);
            let at = rect.right_center() - vec2(label.size().x, label.size().y / 2.0);
            ui.painter().galley(at, label, tones(ui).weak);
            response.on_hover_text(entry.meaning);
        }
    });
    placement
}

/// The candidate of the cell that lies nearest to the place that was pointed at.
pub fn nearest(position: &Position, at: Candidate) -> Option<Candidate> {
    let geometry = Geometry::fit(600.0, 1.0).suited_to(position.rules().setup());
    let digit = geometry.nearest(at.cell, position.digits(at.cell), geometry.slot(at))?;
    Some(at.cell.with(digit))
}
