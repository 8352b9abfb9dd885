//! With NumLock on, Windows says that Shift was let go just before a key of the keypad, and that it
//! was pressed again after it. This sees through that.

use egui::{Event, Key};

use super::keyboard::number_of;

#[derive(Default)]
pub struct HiddenShift {
    is_down: bool,
    /// In seconds.
    released_at: Option<f64>,
    /// The key that Shift is hidden for, which may be repeating.
    hidden_for: Option<Key>,
}

impl HiddenShift {
    /// No hand lets go of one key and presses another so soon.
    const AT_ONCE: f64 = 0.04;

    /// Follows one event, and gives whether it is a key that Shift is held with in secret.
    pub fn hides(&mut self, event: &Event, now: f64) -> bool {
        match *event {
            Event::ModifiersChanged(held) => {
                if self.is_down && !held.shift {
                    self.released_at = Some(now);
                }
                self.is_down = held.shift;
            }
            Event::Key { physical_key, pressed: false, .. } if physical_key == self.hidden_for => {
                self.hidden_for = None
            }
            Event::Key { physical_key: Some(key), pressed: true, .. }
                if number_of(key).is_some() =>
            {
                if self.released_at.take().is_some_and(|then| now - then < Self::AT_ONCE) {
                    self.hidden_for = Some(key);
                }
                return self.hidden_for == Some(key);
            }
            _ => {}
        }
        false
    }
}
