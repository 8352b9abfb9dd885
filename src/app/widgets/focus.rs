//! What lets the keyboard alone work every list and dialog.

use egui::{ComboBox, Id, Key, Order, Popup, Response, Ui, WidgetText, vec2};

/// Scrolls to a control once, when the focus has come to it. egui's own `gained_focus` misses a
/// move by an arrow key.
pub fn reveal_on_focus(response: &Response) {
    if !response.has_focus() {
        return;
    }
    let key = Id::unique("control last revealed");
    let ctx = &response.ctx;
    if response.gained_focus() || ctx.data(|data| data.get_temp(key)) != Some(response.id) {
        ctx.data_mut(|data| data.insert_temp(key, response.id));
        response.scroll_to_me(None);
    }
}

/// egui's own does not scroll into view.
pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: impl Into<WidgetText>) -> Response {
    let response = ui.checkbox(is_on, label.into());
    reveal_on_focus(&response);
    response
}

fn focused(ui: &Ui) -> Option<Response> {
    ui.ctx().read_response(ui.memory(|memory| memory.focused())?)
}

/// Gives a control of a dialog the focus while none has it, so that Enter works that one.
pub fn focus_by_default(ui: &Ui, response: &Response) {
    let is_behind = focused(ui).is_some_and(|it| it.layer_id.order < Order::Foreground);
    let is_free = is_behind || ui.memory(|memory| memory.focused()).is_none();
    // It waits until Enter is up, or the press that opened the dialog would answer it.
    let is_entering = ui.input(|input| input.key_pressed(Key::Enter));
    if is_free && response.enabled() && !is_entering && !Popup::is_any_open(ui.ctx()) {
        response.request_focus();
    }
}

/// Shows a list that a key closes as a click does, and that then gives the focus back to its box.
pub fn drop_down<T>(ui: &mut Ui, list: ComboBox, rows: impl FnOnce(&mut Ui) -> T) -> Response {
    let shown = list.show_ui(ui, |ui| {
        rows(ui);
        let is_picked = focused(ui).is_some_and(|it| it.layer_id == ui.layer_id())
            && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        if is_picked {
            ui.close();
        }
        is_picked
    });
    if shown.inner == Some(true) {
        shown.response.request_focus();
    }
    reveal_on_focus(&shown.response);
    shown.response
}

/// Lets PageUp, PageDown, Home and End move the scrolling area that `ui` lies in.
pub fn scroll_by_keys(ui: &Ui) {
    let page = 0.9 * ui.clip_rect().height();
    let whole = ui.min_rect().height();
    let moves =
        [(Key::PageUp, page), (Key::PageDown, -page), (Key::Home, whole), (Key::End, -whole)];
    for (key, by) in moves {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, by));
        }
    }
}
