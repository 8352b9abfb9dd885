//! The start page: the four things that people come to do, and their recent games.

use egui::{Align, Layout, Rect, RichText, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use engine::board::{CellSet, Setup, Size};

use super::surroundings::Surroundings;
use crate::app::document::job::{Job, poll};
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Document, examples};
use crate::app::views::{Action, Command, ScreenName, View, levels, thumbnail};
use crate::app::widgets::theme::{CONTROL, PADDING, RADIUS, SMALL, bold, regular, tones};
use crate::app::widgets::{
    Button, Icon, card, clock_time, focus_ring, heading, one_line, page, quiet, reveal_on_focus,
    title,
};

const MAX_WIDTH: f32 = 940.0;
const GAP: f32 = 14.0;
const OFFER_HEIGHT: f32 = 148.0;
const GAME_HEIGHT: f32 = 96.0;

/// A game that was left, as far as its thumbnail needs it.
#[derive(Clone, Debug, PartialEq)]
pub struct RecentGame {
    pub id: String,
    pub name: String,
    pub setup: Setup,
    pub givens: CellSet,
    pub placed: CellSet,
    pub is_solved: bool,
    pub seconds: u32,
    /// The name of its file.
    pub file: Option<String>,
    pub is_unsaved: bool,
    /// Whether its file could not be read as a whole game.
    pub is_damaged: bool,
}

pub struct Start {
    listing: Option<Job<Vec<RecentGame>>>,
    games: Vec<RecentGame>,
}

impl Start {
    pub fn new(listing: Job<Vec<RecentGame>>) -> Self {
        Self { listing: Some(listing), games: Vec::new() }
    }

    pub(super) fn update(&mut self) {
        if let Some(games) = poll(&mut self.listing) {
            self.games = games;
        }
    }

    pub(super) fn offers(action: Action, document: &Document) -> bool {
        action == Action::Confirm || (action == Action::Dismiss && !document.is_blank())
    }

    pub(super) fn execute(command: Command, document: &Document, around: &mut Surroundings) {
        match command {
            Command::Do(Action::Confirm) if document.is_blank() => around.send(Action::TypePuzzle),
            Command::Do(Action::Confirm | Action::Dismiss) => around.leave(document),
            _ => {}
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, view: &mut View) {
        let room = ui.available_rect_before_wrap();
        let width = MAX_WIDTH.min(room.width() - 2.0 * PADDING);
        let column = Rect::from_center_size(room.center(), vec2(width, room.height()));
        page(&mut ui.new_child(UiBuilder::new().max_rect(column)), "start", |ui| {
            let games = if self.games.is_empty() { 0.0 } else { 44.0 + GAME_HEIGHT };
            ui.add_space(((room.height() - 2.0 * OFFER_HEIGHT - 100.0 - games) * 0.4).max(PADDING));
            ui.horizontal(|ui| {
                ui.label(RichText::new("Sudoku Lens").font(bold(28.0)));
                if !view.document.is_blank() {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let label = format!("Go on with “{:.40}”", view.document.name());
                        view.action(ui, Action::Confirm, |it| {
                            it.label(&label).icon(Icon::Play).primary()
                        });
                    });
                }
            });
            ui.label(quiet("Play a puzzle, get unstuck, and see why every step works."));
            ui.add_space(8.0);
            offers(ui, view);
            if !self.games.is_empty() {
                ui.add_space(6.0);
                ui.label(title("Recent games"));
                let columns = ((ui.available_width() / 270.0) as usize).max(1);
                for row in self.games.chunks(columns) {
                    for (game, rect) in row.iter().zip(cells(ui, columns, GAME_HEIGHT)) {
                        game_card(ui, rect, game, view);
                    }
                }
            }
        });
    }
}

/// Takes a row of the page, and divides it.
fn cells(ui: &mut Ui, count: usize, height: f32) -> Vec<Rect> {
    let size = vec2(ui.available_width(), height + GAP - ui.spacing().item_spacing.y);
    let (row, _) = ui.allocate_exact_size(size, Sense::hover());
    let pitch = (row.width() + GAP) / count as f32;
    let cell = |index| row.min + vec2(pitch * index as f32, 0.0);
    (0..count).map(|index| Rect::from_min_size(cell(index), vec2(pitch - GAP, height))).collect()
}

fn offers(ui: &mut Ui, view: &mut View) {
    let rects = [cells(ui, 2, OFFER_HEIGHT), cells(ui, 2, OFFER_HEIGHT)].concat();
    let about = "Bring it as text, a screenshot or a photo. Nothing is given away until you ask for a hint.";
    offer(ui, rects[0], Icon::Bulb, "Help with my puzzle", about, |ui| {
        let is_first = view.document.is_blank();
        view.action(ui, Action::TypePuzzle, |it| it.label("Type it in").primary_if(is_first));
        view.action(ui, Action::Paste, |it| it.label("Paste"));
        view.action(ui, Action::Open, |it| it.label("Open a file…"));
    });
    let about = if view.settings.daily {
        "One for each level, and the same for everyone today."
    } else {
        "A fresh puzzle with one solution, which never needs a guess."
    };
    offer(ui, rects[1], Icon::Grid, "Play a puzzle", about, |ui| {
        _ = levels::buttons(ui, None, view)
    });
    let corner = Rect::from_min_size(rects[1].right_top() + vec2(-146.0, 19.0), vec2(140.0, 30.0));
    levels::switch(&mut ui.new_child(UiBuilder::new().max_rect(corner)), view);
    let about =
        "A course from the rules to chains, which teaches you to find each pattern yourself.";
    offer(ui, rects[2], Icon::Book, "Learn a technique", about, |ui| {
        view.action(ui, Action::ShowLearn, |it| it.label("The course").icon(None));
        let label = view.words(&super::learn::onward(view.record));
        view.action(ui, Action::GoOn, |it| it.label(&label).flat());
    });
    let about = "See every pattern on a board, and step through why each one works.";
    offer(ui, rects[3], Icon::Lens, "Explore an example", about, |ui| {
        let mut examples = examples::all().iter().map(|example| {
            (example.title(), Command::OpenIn(ScreenName::Explore, PuzzleSource::Example(example)))
        });
        if let Some((name, open)) = examples.next() {
            view.on_click(ui.add(Button::new(name)), open);
        }
        let more = ui.add(Button::new("More examples").icon(Icon::Down).flat());
        egui::Popup::menu(&more).show(|ui| {
            for (name, open) in examples {
                view.on_click(ui.button(name), open);
            }
        });
    });
}

fn offer(
    ui: &mut Ui,
    rect: Rect,
    icon: Icon,
    name: &str,
    about: &str,
    buttons: impl FnOnce(&mut Ui),
) {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    card(ui).inner_margin(16).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        ui.horizontal(|ui| {
            let (badge, _) = ui.allocate_exact_size(vec2(34.0, 34.0), Sense::hover());
            ui.painter().rect_filled(badge, RADIUS + 2.0, tones(ui).accent_wash);
            icon.paint(ui.painter(), badge.center(), 19.0, tones(ui).accent);
            ui.add_space(4.0);
            ui.label(heading(name));
        });
        ui.label(quiet(about));
        ui.with_layout(Layout::left_to_right(Align::Max), buttons);
    });
}

fn game_card(ui: &mut Ui, rect: Rect, game: &RecentGame, view: &mut View) {
    if !ui.is_rect_visible(rect.expand(GAME_HEIGHT)) {
        return;
    }
    let tones = tones(ui);
    let to_fill = (game.setup.size.cells() - game.givens).len();
    let mut progress = if game.is_damaged {
        "Could not be read in full".into()
    } else if game.is_solved {
        "Solved".into()
    } else {
        format!("{} of {to_fill} filled", game.placed.len())
    };
    if game.seconds > 0 {
        progress += &format!(" · {}", clock_time(game.seconds));
    }
    let file = match &game.file {
        Some(file) if game.is_unsaved => format!("Changed since {file}"),
        file => file.clone().unwrap_or_default(),
    };
    let kind = (game.setup != Setup::plain(Size::Nine)).then(|| game.setup.kind());
    let about =
        Vec::from_iter(kind.into_iter().chain((!file.is_empty()).then_some(file))).join(" · ");
    let response = ui.interact(rect, egui::Id::unique(("game", &game.id)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(egui::Role::Button, true, format!("{}, {progress} {about}", game.name))
    });
    reveal_on_focus(&response);
    let edge = egui::Stroke::new(1.0, if response.hovered() { tones.accent } else { tones.line });
    ui.painter().rect(rect, 2.0 * RADIUS, tones.panel, edge, egui::StrokeKind::Inside);
    focus_ring(ui, &response, rect);
    let picture = Rect::from_min_size(rect.min + vec2(11.0, 11.0), vec2(76.0, 76.0));
    thumbnail::paint(ui, picture, &game.setup, game.givens, game.placed);
    let left = rect.left_top() + vec2(98.0, 0.0);
    let width = rect.width() - 110.0;
    for (top, text, font, ink, width) in [
        (13.0, &game.name, bold(CONTROL), tones.text, width - 22.0),
        (35.0, &progress, regular(SMALL), tones.weak, width),
        (52.0, &about, regular(SMALL), tones.weak, width),
    ] {
        ui.painter().galley(left + vec2(0.0, top), one_line(ui, text, font, ink, width), ink);
    }
    let bar = |share: f32| Rect::from_min_size(left + vec2(0.0, 77.0), vec2(width * share, 5.0));
    let ink = if game.is_solved { tones.good } else { tones.accent };
    ui.painter().rect_filled(bar(1.0), 2.5, tones.control);
    ui.painter().rect_filled(bar(game.placed.len() as f32 / to_fill.max(1) as f32), 2.5, ink);
    view.on_click(response, Command::OpenGame(game.id.clone()));
    if game.id != view.document.id {
        let corner = Rect::from_min_size(rect.right_top() + vec2(-33.0, 6.0), vec2(28.0, 28.0));
        let label = format!("Forget {}", game.name);
        let forget = ui.place(corner, Button::new(&label).icon(Icon::Cross).icon_only().flat());
        view.on_click(
            forget,
            Command::ForgetGame { id: game.id.clone(), name: game.name.clone(), is_sure: false },
        );
    }
}
