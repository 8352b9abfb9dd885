//! The timer. It starts with the first touch of the board, and stands still while the window is in
//! the background.

use std::time::Duration;

use egui::Context;
use engine::session::Game;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clock {
    #[default]
    Waiting,
    /// It holds the moment up to which time has been counted, unless the window is in the background.
    Running(Option<f64>),
    Paused,
}

impl Clock {
    pub fn start(&mut self) {
        if !matches!(self, Self::Running(_)) {
            *self = Self::Running(None);
        }
    }

    /// A hidden timer needs no repainting: the next frame, whenever it comes, catches up.
    pub fn tick(&mut self, ctx: &Context, game: &mut Game, is_shown: bool) {
        let Self::Running(counted_to) = self else { return };
        let (now, is_focused) = ctx.input(|input| (input.time, input.focused));
        let from = counted_to.unwrap_or(now);
        let whole = (now - from).max(0.0).floor();
        game.seconds = game.seconds.saturating_add(whole as u32);
        *counted_to = is_focused.then_some(from + whole);
        if is_focused && is_shown {
            // The repaint comes more than a frame past the second, since egui takes a frame off any delay.
            let delay = (from + whole + 1.03 - now).max(0.0);
            ctx.request_repaint_after(Duration::from_secs_f64(delay));
        }
    }
}
