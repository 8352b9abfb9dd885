//! The scanner: the search for subsets in one house, a combination at a time.

use egui::{ComboBox, Ui};
use engine::board::{House, HouseKind, Position};
use engine::explain::words::{capital, digit_list, number, packed};
use engine::explain::{Role, Scene, text};
use engine::proof::Step;
use engine::techniques::name_of;
use engine::techniques::scanner::{SetVerdict, Trial, View as Members, first_finding, trials};

use super::action::Action;
use super::context::View;
use super::palette::role_colour;
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, Icon, ListRow, Metronome, ROW_HEIGHT, choice, long_list, page, quiet, segments, title,
};

#[derive(Clone, Copy, PartialEq)]
struct SubsetSearch {
    house: House,
    size: usize,
    members: Members,
    /// Whether combinations with a filled cell, or a digit that is placed, are listed too.
    with_filled: bool,
}

#[derive(Default)]
pub struct Scanner {
    /// What the user has chosen. Until then, the scanner goes where there is something to find.
    chosen: Option<SubsetSearch>,
    made_for: Option<(SubsetSearch, Position)>,
    trials: Vec<Trial>,
    /// How many combinations there are, listed or not.
    total: usize,
    current: usize,
    moved: bool,
    metronome: Metronome,
}

impl Scanner {
    pub fn scene(&self) -> Option<&Scene> {
        self.trials.get(self.current).map(|trial| &trial.beat.scene)
    }

    /// The subset that is showing, if it removes something.
    pub fn step(&self) -> Option<&Step> {
        self.trials.get(self.current)?.step.as_ref()
    }

    pub fn can_turn(&self, by: isize) -> bool {
        self.current.checked_add_signed(by).is_some_and(|index| index < self.trials.len())
    }

    pub fn turn(&mut self, by: isize) {
        let last = self.trials.len().saturating_sub(1);
        self.current = self.current.saturating_add_signed(by).min(last);
        self.moved = true;
    }

    pub fn toggle_running(&mut self) {
        if !self.can_turn(1) {
            self.turn(isize::MIN);
        }
        self.metronome.set_running(!self.metronome.is_running());
    }

    pub fn update(&mut self, ctx: &egui::Context, position: &Position, speed: f32) {
        let is_current = self.made_for.as_ref().is_some_and(|(search, made)| {
            made == position && self.chosen.is_none_or(|chosen| chosen == *search)
        });
        if !is_current {
            let search = self.chosen.unwrap_or_else(|| {
                let (house, size, members) = first_finding(position)
                    .unwrap_or_else(|| (fullest_row(position), 3, Members::Naked));
                SubsetSearch { house, size, members, with_filled: false }
            });
            self.trials = trials(position, search.house, search.size, search.members);
            self.total = self.trials.len();
            self.trials.retain(|trial| search.with_filled || trial.verdict != SetVerdict::Settled);
            self.made_for = Some((search, position.clone()));
            self.current = 0;
            self.moved = true;
        }
        // Most combinations are dismissed at a glance, so they pass faster than moves do.
        if self.metronome.is_due(ctx, 4.0 * speed) {
            self.turn(1);
            self.metronome.set_running(self.step().is_none() && self.can_turn(1));
            ctx.request_repaint();
        }
    }

    pub fn list(&mut self, ui: &mut Ui, view: &mut View) {
        let Some((search, _)) = self.made_for else { return };
        let mut chosen = search;
        ui.horizontal(|ui| {
            let name = |house: House| view.words(&capital(house));
            let houses =
                ComboBox::from_id_salt("house").selected_text(name(search.house)).width(104.0);
            let houses = houses.show_ui(ui, |ui| {
                choice(ui, &mut chosen.house, House::all().map(|house| (house, name(house))));
            });
            houses.response.accessible_name("House");
            chosen.size =
                segments(ui, search.size, &[(2, "2"), (3, "3"), (4, "4")]).unwrap_or(search.size);
            let kinds = [(Members::Naked, "Cells"), (Members::Hidden, "Digits")];
            chosen.members = segments(ui, search.members, &kinds).unwrap_or(search.members);
        });
        ui.label(quiet(self.introduction(search)));
        let hidden =
            if search.members == Members::Naked { "filled cells" } else { "placed digits" };
        ui.checkbox(&mut chosen.with_filled, format!("Also list those with {hidden}"));
        if chosen != search {
            self.chosen = Some(chosen);
            ui.ctx().request_repaint();
        }
        let reveal = std::mem::take(&mut self.moved).then_some(self.current);
        long_list(ui, "trials", ROW_HEIGHT, self.trials.len(), reveal, |ui, index| {
            if self.row(ui, index, search.members, view).clicked() {
                self.current = index;
                ui.ctx().request_repaint();
            }
        });
    }

    fn introduction(&self, SubsetSearch { size, members, .. }: SubsetSearch) -> String {
        let count = number(size);
        let ordered = (10 - size..=9).product::<usize>();
        let sought = match members {
            Members::Naked => {
                format!("Looks for {count} cells that hold only {count} digits between them.")
            }
            Members::Hidden => format!("Looks for {count} digits that fit in only {count} cells."),
        };
        format!(
            "{sought} Taken in order there are just {} sets to try; \
             picked any old way there would be {ordered}, with {} copies of each set.",
            self.total,
            ordered / self.total.max(1)
        )
    }

    fn row(&self, ui: &mut Ui, index: usize, members: Members, view: &View) -> egui::Response {
        let Trial { cells, digits, verdict, ref step, .. } = self.trials[index];
        let cells = packed(cells);
        let digits = digit_list(digits);
        let (members, union) =
            if members == Members::Naked { (cells, digits) } else { (digits, cells) };
        let union = if union.is_empty() { "none".into() } else { union };
        let (detail, role) = match verdict {
            SetVerdict::Settled => ("already placed".into(), None),
            SetVerdict::Single => ("has a single".into(), None),
            SetVerdict::TooMany => ("too many".into(), None),
            SetVerdict::TooFew => ("too few".into(), Some(Role::Removed)),
            SetVerdict::Idle => ("removes nothing".into(), Some(Role::Pattern)),
            SetVerdict::Useful => {
                (step.as_ref().map(name_of).unwrap_or_default(), Some(Role::Placed))
            }
        };
        let row = ListRow {
            text: &view.words(&text!("{members}  →  {union}", members, union)),
            detail: &view.words(&detail),
            selected: index == self.current,
            strong: role.is_some(),
            faint: matches!(verdict, SetVerdict::Settled | SetVerdict::Single),
            dot: Some(role.map_or(tones(ui).line, |role| role_colour(ui, role))),
            ..ListRow::default()
        };
        row.show(ui)
    }

    pub fn verdict(&mut self, ui: &mut Ui, view: &mut View) {
        let Some(trial) = self.trials.get(self.current) else {
            ui.label(quiet("This house has too few empty cells for a set of that size."));
            return;
        };
        let sentence = trial.beat.text.clone();
        let place = self.current + 1;
        let heading =
            trial.step.as_ref().map_or("Not a find".into(), |step| view.words(&name_of(step)));
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title(heading)),
            |ui| ui.label(quiet(format!("Combination {place} of {}", self.trials.len()))),
        );
        let buttons = egui::Panel::bottom("scanner buttons").frame(egui::Frame::NONE);
        buttons.show_separator_line(false).resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| self.buttons(ui, view));
        });
        page(ui, "verdict", |ui| view.say(ui, &sentence));
    }

    fn buttons(&mut self, ui: &mut Ui, view: &mut View) {
        let (icon, label) = if self.metronome.is_running() {
            (Icon::Pause, "Pause the scanner")
        } else {
            (Icon::Play, "Run the scanner")
        };
        view.action(ui, Action::PreviousBeat, |it| {
            it.label("Previous combination").icon(Icon::Back).icon_only()
        });
        if ui.add(Button::new(label).icon(icon).icon_only()).clicked() {
            self.toggle_running();
            ui.ctx().request_repaint();
        }
        view.action(ui, Action::NextBeat, |it| {
            it.label("Next combination").icon(Icon::Forward).icon_only()
        });
        let is_subset =
            |trial: &Trial| matches!(trial.verdict, SetVerdict::Idle | SetVerdict::Useful);
        let ahead = self.trials.iter().skip(self.current + 1).position(is_subset);
        let skip = Button::new("Next subset").primary_if(self.step().is_none() && ahead.is_some());
        if ui.add_enabled(ahead.is_some(), skip).clicked() {
            self.turn(ahead.unwrap_or_default() as isize + 1);
            ui.ctx().request_repaint();
        }
        if self.step().is_some() {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                view.action(ui, Action::Confirm, |it| it.label("Apply").primary());
            });
        }
    }
}

/// The row with the most combinations to look at.
fn fullest_row(position: &Position) -> House {
    let rows = HouseKind::Row.houses().iter();
    rows.max_by_key(|row| (row.cells() & position.open()).len()).unwrap_or(HouseKind::Row.house(0))
}
