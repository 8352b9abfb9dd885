//! The end of a game: its entry in the record, and the card that sums it up.

use egui::{RichText, Ui, vec2};
use engine::explain::words::{and, counted};
use engine::explain::{Text, text};
use engine::learn::{Day, GameResult, GameReview, Record, count_mistakes, unit_of};
use engine::session::Session;
use engine::solve::{Usage, tally};
use engine::techniques::{Technique, catalogue};

use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::views::palette::difficulty_colour;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::{HEADING, bold, tones};
use crate::app::widgets::{Button, Icon, ListRow, clock_time, foot, page, quiet, title, wide};

/// What looking back at the game shows.
struct Hindsight {
    review: GameReview,
    /// What the player's own moves amounted to.
    usage: Vec<Usage>,
}

pub struct Summary {
    job: Option<Job<Hindsight>>,
    hindsight: Option<Hindsight>,
    /// Whether this game has just gone into the record.
    is_new: bool,
}

impl Summary {
    /// Only a game that was `finished_here` is the player's for certain, and goes into the record.
    pub fn new(document: &Document, finished_here: bool, record: &mut Record) -> Self {
        let session = document.session();
        let start = document.start();
        let result = GameResult {
            variant: if start.is_classic() { String::new() } else { start.rules().setup().kind() },
            day: Day::today(),
            level: document.rating().flatten().map(|rating| rating.level()),
            seconds: session.game.seconds,
            mistakes: count_mistakes(&session.timeline),
            hints: session.game.hints,
            steps_given: session.steps_made_for_player(),
            hinted: session.game.hinted.clone(),
            ..GameResult::default()
        };
        let job = document.ask(&Default::default(), |timeline, solver| Hindsight {
            review: GameReview::of(timeline, solver),
            usage: tally(&timeline.steps_behind_own_moves(solver)),
        });
        let is_new = finished_here && record.add_game(&document.id, result);
        Self { job: Some(job), hindsight: None, is_new }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn update(&mut self, document: &Document, record: &mut Record) {
        let Some(hindsight) = poll(&mut self.job) else { return };
        if self.is_new {
            let used = hindsight.usage.iter().map(|it| it.technique.id.into()).collect();
            record.add_review(&document.id, &hindsight.review, used, Day::today());
        }
        self.hindsight = Some(hindsight);
        self.job = None;
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View) {
        foot(ui, |ui| {
            let size = wide(ui);
            let half = vec2((size.x - ui.spacing().item_spacing.x) / 2.0, size.y);
            ui.horizontal(|ui| {
                view.action(ui, Action::Review, |it| it.min_size(half));
                view.action(ui, Action::ShowProgress, |it| it.min_size(half));
            });
            view.action(ui, Action::Confirm, |it| {
                it.label("Next puzzle").icon(Icon::Play).min_size(size).primary()
            });
        });
        page(ui, "summary", |ui| {
            ui.add_space(10.0);
            ui.vertical_centered(|ui| self.verdict(ui, view));
            ui.add_space(14.0);
            what_hints_taught(ui, view);
            self.techniques_used(ui, view);
        });
    }

    fn verdict(&self, ui: &mut Ui, view: &View) {
        let good = tones(ui).good;
        let (badge, _) = ui.allocate_exact_size(vec2(64.0, 64.0), egui::Sense::hover());
        ui.painter().circle_filled(badge.center(), 32.0, good.gamma_multiply(0.15));
        Icon::Tick.paint(ui.painter(), badge.center(), 34.0, good);
        ui.label(RichText::new("Solved").font(bold(HEADING + 7.0)));
        ui.label(title(time_and_help(view.document.session())));
        let games = &view.record.games;
        let timed = games.get(&view.document.id).filter(|game| game.is_timed());
        if let Some(game) = timed
            && let Some(times) = game.level.and_then(|level| games.times_of(&game.variant, level))
            && times.games > 1
        {
            ui.label(quiet(if game.seconds == times.best {
                "That is your best time at this level.".into()
            } else {
                let [usual, best] = [times.usual, times.best].map(clock_time);
                format!("At this level you usually take {usual}, and your best is {best}.")
            }));
        }
        if let Some(Hindsight { review, .. }) = &self.hindsight {
            let stalls = review.stalls().count();
            let counts = [(stalls, "stall"), (review.moments.len() - stalls, "mistake")];
            let counts = counts.into_iter().filter(|&(count, _)| count > 0);
            let counts = and(counts.map(|(count, noun)| counted(count, noun)));
            if !counts.is_empty() {
                ui.label(quiet(format!("The review has {counts} to look at.")));
            }
        }
    }

    fn techniques_used(&self, ui: &mut Ui, view: &mut View) {
        let usage = self.hindsight.as_ref().map(|it| &it.usage[..]);
        ui.label(quiet(match usage {
            None => "Looking back at your moves…",
            Some([]) => "No digit here was placed by hand.",
            Some(_) => "Your own moves amounted to these techniques:",
        }));
        ui.spacing_mut().item_spacing.y = 0.0;
        for &Usage { technique, count, .. } in usage.unwrap_or_default() {
            let row = ListRow {
                text: &view.words(&Text::of(&technique)),
                detail: &counted(count, "time"),
                dot: Some(difficulty_colour(ui, technique.difficulty)),
                ..ListRow::default()
            };
            let response = row.show(ui).on_hover_text(view.words(&technique.lesson.idea()));
            view.on_click(response, Command::learn(technique));
        }
    }
}

/// What the game took. A step that a technique made is help, wherever it was asked for.
fn time_and_help(session: &Session) -> String {
    let time = clock_time(session.game.seconds);
    let hints = counted(session.game.hints as usize, "hint");
    let steps = counted(session.steps_made_for_player(), "step");
    match (session.game.hints, session.steps_made_for_player()) {
        (0, 0) => format!("In {time}, with no hints"),
        (_, 0) => format!("In {time}, with {hints}"),
        (0, _) => format!("In {time}, with {steps} made for you"),
        (_, _) => format!("In {time}, with {hints} and {steps} made for you"),
    }
}

/// Offers the unit, or else practice, for the hardest few techniques that hints were needed for.
fn what_hints_taught(ui: &mut Ui, view: &mut View) {
    let hinted = &view.document.session().game.hinted;
    let was_hinted = |technique: &&&Technique| hinted.iter().any(|id| id == technique.id);
    let offered = Vec::from_iter(catalogue().iter().rev().filter(was_hinted).take(3));
    if offered.is_empty() {
        return;
    }
    ui.label(quiet("Your hints were about these. Learn to find them yourself:"));
    for &technique in offered {
        let verb = if unit_of(technique).is_some() { "Learn" } else { "Practise" };
        let label = view.words(&text!("{verb}: {technique}", verb, technique));
        view.on_click(ui.add(Button::new(&label).icon(Icon::Book)), Command::learn(technique));
    }
    ui.add_space(10.0);
}
