//! Finding a technique by typing part of any of its names.

use egui::{ComboBox, Id, Key, PopupCloseBehavior, Response, ScrollArea, Ui};
use engine::explain::{TechniqueNames, Text, Wording};
use engine::techniques::Technique;

use crate::app::widgets::{quiet, reveal_on_focus, text_field};

const PLACEHOLDER: &str = "Type a technique’s name";
/// The list that drops down keeps its size, so that it does not jump about as it is narrowed.
const LIST_SIZE: egui::Vec2 = egui::vec2(250.0, 280.0);

/// What has been typed above a list of techniques.
#[derive(Clone, Default)]
pub struct TechniqueSearch {
    query: String,
}

/// Letters and digits only, so that `xwing` finds the X-Wing.
fn bare(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl TechniqueSearch {
    pub fn field(&mut self, ui: &mut Ui) -> Response {
        self.field_named(ui, "Search the techniques", PLACEHOLDER)
    }

    pub fn field_named(&mut self, ui: &mut Ui, name: &str, placeholder: &str) -> Response {
        ui.add(text_field(&mut self.query, placeholder)).accessible_name(name)
    }

    pub fn is_empty(&self) -> bool {
        bare(&self.query).is_empty()
    }

    pub fn matches(&self, name: &str) -> bool {
        bare(name).contains(&bare(&self.query))
    }

    pub fn finds(&self, technique: &Technique) -> bool {
        self.finds_by_usual_name(technique) || self.other_name(technique).is_some()
    }

    /// The less usual name that the technique is found by, if no usual one matches.
    pub fn other_name(&self, technique: &Technique) -> Option<&'static str> {
        if self.finds_by_usual_name(technique) {
            return None;
        }
        technique.other_names.iter().copied().find(|name| self.matches(name))
    }

    fn finds_by_usual_name(&self, technique: &Technique) -> bool {
        let on_forums = Wording { techniques: TechniqueNames::Forum, ..Wording::default() };
        let forum_name = on_forums.render(&Text::of(&technique));
        let names = [technique.name, technique.id, &forum_name, technique.family.name()];
        names.iter().any(|name| self.matches(name))
    }

    /// The techniques that it finds. Those whose own name was typed come first.
    pub fn narrow(
        &self,
        techniques: impl IntoIterator<Item = &'static Technique>,
    ) -> Vec<&'static Technique> {
        let mut found = Vec::from_iter(techniques.into_iter().filter(|it| self.finds(it)));
        let is_typed_whole = |name| bare(name) == bare(&self.query);
        found.sort_by_key(|it| {
            let is_exact = is_typed_whole(it.name) || is_typed_whole(it.id);
            (!is_exact, !self.matches(it.name))
        });
        found
    }
}

/// Stands in the place of a list in which nothing is found.
pub fn nothing_found(ui: &mut Ui) {
    ui.label(quiet("No technique here goes by that name."));
}

/// A list that drops down, from which one technique or none is chosen.
pub struct TechniquePicker<'a> {
    /// What a screen reader calls it.
    pub name: &'a str,
    /// The label of choosing none.
    pub any: &'a str,
    pub width: f32,
    pub wording: Wording,
}

/// What a picker keeps while its list is down.
#[derive(Clone, Default)]
struct OpenList {
    search: TechniqueSearch,
    has_had_focus: bool,
    /// The row that Enter takes, once something is typed or an arrow is pressed.
    cursor: Option<usize>,
    /// Whether the cursor is still to be scrolled into view.
    has_moved: bool,
}

impl TechniquePicker<'_> {
    /// `count` gives the number that follows a technique's name in the list, if it has one.
    pub fn show(
        &self,
        ui: &mut Ui,
        current: &mut Option<&'static Technique>,
        options: impl IntoIterator<Item = &'static Technique>,
        count: impl Fn(&Technique) -> Option<usize>,
    ) {
        let id = Id::unique(("technique picker", self.name));
        let mut open: OpenList = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
        let button = ComboBox::from_id_salt(self.name)
            .selected_text(self.label(*current))
            .width(self.width)
            .truncate()
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = button.show_ui(ui, |ui| {
            ui.set_width(self.width.max(LIST_SIZE.x));
            let is_entered = open.field(ui);
            let mut rows = Vec::from_iter(open.search.narrow(options).into_iter().map(Some));
            if open.search.is_empty() {
                rows.insert(0, None);
            }
            open.cursor = open.cursor.map(|cursor| cursor.min(rows.len().saturating_sub(1)));
            let clicked = self.rows(ui, &rows, &open, *current, count);
            let taken = if is_entered { open.cursor } else { clicked };
            if let Some(&chosen) = taken.and_then(|index| rows.get(index)) {
                *current = chosen;
                ui.close();
                ui.ctx().request_repaint();
            }
        });
        if shown.inner.is_some() {
            ui.data_mut(|data| data.insert_temp(id, open));
        }
        shown.response.accessible_name(self.name);
    }

    fn label(&self, technique: Option<&'static Technique>) -> String {
        technique.map_or(self.any.into(), |it| self.wording.render(&Text::of(&it)))
    }

    /// Gives the row that was clicked.
    fn rows(
        &self,
        ui: &mut Ui,
        rows: &[Option<&'static Technique>],
        open: &OpenList,
        current: Option<&'static Technique>,
        count: impl Fn(&Technique) -> Option<usize>,
    ) -> Option<usize> {
        let mut clicked = None;
        let area = ScrollArea::vertical().auto_shrink(false).max_height(LIST_SIZE.y);
        area.min_scrolled_height(LIST_SIZE.y).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            if rows.is_empty() {
                nothing_found(ui);
            }
            for (index, &row) in rows.iter().enumerate() {
                let label = match row.and_then(&count) {
                    Some(count) => format!("{}: {count}", self.label(row)),
                    None => self.label(row),
                };
                let is_marked = open.cursor.map_or(row == current, |cursor| cursor == index);
                let response = ui.selectable_label(is_marked, label);
                reveal_on_focus(&response);
                if is_marked && open.has_moved {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    clicked = Some(index);
                }
            }
        });
        clicked
    }
}

impl OpenList {
    /// The field takes the keyboard as the list opens. Gives whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let field = self.search.field_named(ui, "Search this list", PLACEHOLDER);
        self.has_had_focus |= field.has_focus();
        if !self.has_had_focus {
            field.request_focus();
        }
        let before = self.cursor;
        let is_pressed = |key| field.has_focus() && ui.input(|input| input.key_pressed(key));
        if field.changed() {
            self.cursor = Some(0);
        } else if is_pressed(Key::ArrowDown) {
            self.cursor = Some(before.map_or(0, |cursor| cursor + 1));
        } else if is_pressed(Key::ArrowUp) {
            self.cursor = before.map(|cursor| cursor.saturating_sub(1));
        }
        self.has_moved = self.cursor != before || field.changed();
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

#[cfg(test)]
mod tests {
    use engine::techniques::catalogue;

    use super::*;

    #[test]
    fn any_name_finds_a_technique_and_its_own_puts_it_first() {
        let found = |query: &str| {
            let found = TechniqueSearch { query: query.into() }.narrow(catalogue().iter().copied());
            Vec::from_iter(found.iter().map(|technique| technique.id))
        };
        assert_eq!(found("").len(), catalogue().len());
        assert_eq!(found("XYWING")[0], "xy-wing");
        assert_eq!(found("aic")[0], "aic");
        assert!(found("box line").contains(&"claiming"));
        assert!(found("naked triple").contains(&"jagged-triple"));
        assert!(found("no such thing").is_empty());
    }
}
