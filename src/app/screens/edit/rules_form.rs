//! The editor's controls for a variant's rules.

use egui::{Ui, vec2};
use engine::board::{Diagonal, Digit, Mark, Negative, Rule, Size};
use engine::explain::words::counted;

use super::{Edit, Tool};
use crate::app::views::{Action, BoardInput, View, command_key};
use crate::app::widgets::{Button, checkbox, quiet, segments};

impl Edit {
    pub(super) fn tool_switch(&mut self, ui: &mut Ui) {
        let tools = [
            (Tool::Digits, "Digits"),
            (Tool::Cages, "Cages"),
            (Tool::Clues, "Clues"),
            (Tool::Boxes, "Jigsaw"),
            (Tool::Regions, "Regions"),
            (Tool::Switches, "Rules"),
        ];
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x =
                if ui.available_width() < 370.0 { 3.0 } else { 9.0 };
            if let Some(tool) = segments(ui, self.tool, &tools) {
                self.pick_up(tool);
                hand_keys_to_board(ui);
            }
        });
    }

    pub(super) fn cage_controls(&self, ui: &mut Ui, view: &mut View) {
        ui.label(quiet("Drag over a cage, or use Shift and the arrows, and type its sum. Click a cage to correct it."));
        figure_pad(ui, view);
        group_buttons(ui, "No sum", view);
    }

    pub(super) fn box_controls(&mut self, ui: &mut Ui, view: &mut View) {
        let side = self.typed().setup.size.side();
        ui.label(quiet(format!("Drag over the {side} cells of a box, and press Space. {command} adds to the cells that are chosen. Do the same for each box.", command = command_key(ui.ctx()))));
        self.count_chosen(ui);
        ui.horizontal(|ui| {
            view.action(ui, Action::MakeGroup, |it| it.label("Make a box"));
            if ui.add_enabled(self.typed().setup.is_jigsaw(), Button::new("Usual boxes")).clicked()
            {
                self.push(self.typed().with_usual_boxes());
                hand_keys_to_board(ui);
            }
            view.action(ui, Action::Undo, |it| it.icon_only());
        });
    }

    pub(super) fn region_controls(&self, ui: &mut Ui, view: &mut View) {
        ui.label(quiet(format!("Drag over cells in which no digit may repeat, and press Space to shade them. {command} adds to the cells that are chosen.", command = command_key(ui.ctx()))));
        self.count_chosen(ui);
        group_buttons(ui, "Shade them", view);
    }

    fn count_chosen(&self, ui: &mut Ui) {
        ui.label(format!("{} chosen", counted(self.selection.cells().len(), "cell")));
    }

    pub(super) fn switches(&mut self, ui: &mut Ui, view: &mut View) {
        let size = self.typed().setup.size;
        ui.horizontal(|ui| {
            let sizes = Size::ALL.map(|size| (size, size.to_string()));
            let sizes = sizes.each_ref().map(|(size, name)| (*size, name.as_str()));
            let shown = ui.add_enabled_ui(!self.is_correction, |ui| segments(ui, size, &sizes));
            shown.response.on_disabled_hover_text("A game keeps its size");
            if let Some(other) = shown.inner
                && other != size
            {
                self.push(self.typed().cleared(other));
                hand_keys_to_board(ui);
            }
            view.action(ui, Action::Undo, |it| it);
        });
        let windows = if size == Size::Nine { Rule::windows().to_vec() } else { Vec::new() };
        let drawn = [
            ("Diagonal from the top left", vec![Rule::Diagonal(Diagonal::Falling)]),
            ("Diagonal from the bottom left", vec![Rule::Diagonal(Diagonal::Rising)]),
            ("Windoku", windows),
        ];
        self.checkboxes(ui, drawn.into_iter().chain(self.undrawn_rules()).collect());
    }

    /// The rules that nothing on the board shows. A negative rule is offered once it has a mark.
    pub(super) fn undrawn_rules(&self) -> [(&'static str, Vec<Rule>); 7] {
        let setup = &self.typed().setup;
        let all_given = |mark, values: &[u32]| {
            let is_negative = |rule: &Rule| matches!(rule, Rule::Negative(it) if it.mark == mark);
            let is_offered = setup.clues().any(|clue| clue.mark() == Some(mark))
                || setup.rules.iter().any(is_negative);
            let rules =
                values.iter().map(|&value| Rule::Negative(Negative::all_given(mark, value, setup)));
            if is_offered { rules.collect() } else { Vec::new() }
        };
        [
            ("Disjoint groups", Rule::disjoint_groups(setup.size)),
            ("Anti-knight", vec![Rule::AntiKnight]),
            ("Anti-king", vec![Rule::AntiKing]),
            ("Non-consecutive", vec![Rule::NonConsecutive]),
            ("All white dots are given", all_given(Mark::Difference, &[1])),
            ("All black dots are given", all_given(Mark::Ratio, &[2])),
            ("All Xs and Vs are given", all_given(Mark::Sum, &[5, 10])),
        ]
    }

    pub(super) fn checkboxes(&mut self, ui: &mut Ui, switches: Vec<(&str, Vec<Rule>)>) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 24.0;
            for (name, rules) in switches.into_iter().filter(|(_, rules)| !rules.is_empty()) {
                let mut is_on = self.typed().setup.has_all(rules.iter().cloned());
                if checkbox(ui, &mut is_on, name).changed() {
                    self.push(self.typed().switching(&rules, is_on));
                    ui.ctx().request_repaint();
                }
            }
        });
    }

    /// How far the cages have come, until they cover the board.
    pub(super) fn cage_tally(&self) -> Option<String> {
        let setup = &self.typed().setup;
        let left = (setup.size.cells() - self.typed().caged()).len();
        let count = setup.cages().count();
        let cages = counted(count, "cage");
        match left {
            _ if count == 0 => None,
            0 => Some(cages),
            _ => Some(format!("{cages} and {}", counted(left, "uncaged cell"))),
        }
    }
}

/// The keys for typing a sum by mouse.
pub(super) fn figure_pad(ui: &mut Ui, view: &mut View) {
    let key = vec2((ui.available_width() - 4.0 * ui.spacing().item_spacing.x) / 5.0, 34.0);
    for figures in [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]] {
        ui.horizontal(|ui| {
            for figure in figures {
                let response = ui.add(Button::new(&figure.to_string()).min_size(key));
                view.on_click(
                    response,
                    Digit::new(figure).map_or(BoardInput::Blank, BoardInput::Pad),
                );
            }
        });
    }
}

fn group_buttons(ui: &mut Ui, label: &str, view: &mut View) {
    ui.horizontal(|ui| {
        view.action(ui, Action::MakeGroup, |it| it.label(label));
        view.action(ui, Action::Erase, |it| it);
        view.action(ui, Action::Undo, |it| it);
    });
}

/// The arrows and Space then work on the board, and not on the control that was just used.
pub(super) fn hand_keys_to_board(ui: &Ui) {
    ui.memory_mut(|memory| memory.request_focus(crate::app::views::board::id()));
    ui.ctx().request_repaint();
}
