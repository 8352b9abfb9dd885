//! Timing for playback.

use std::time::Duration;

use egui::Context;

/// Beats time for something that plays by itself, and repaints only when a beat is due.
#[derive(Default)]
pub struct Metronome {
    running: bool,
    last: Option<f64>,
}

impl Metronome {
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn set_running(&mut self, running: bool) {
        *self = Self { running, last: None };
    }

    pub fn is_due(&mut self, ctx: &Context, per_second: f32) -> bool {
        if !self.running {
            return false;
        }
        let now = ctx.input(|input| input.time);
        let interval = 1.0 / f64::from(per_second);
        let last = self.last.get_or_insert(now);
        let is_due = now - *last >= interval;
        if is_due {
            *last = now;
        }
        ctx.request_repaint_after(Duration::from_secs_f64(*last + interval - now));
        is_due
    }
}
