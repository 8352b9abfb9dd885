//! Work off the UI thread, with results delivered as they come.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use egui::Context;

use crate::techniques::Control;

/// A running piece of work. Dropping it cancels the work.
pub struct Job<T> {
    results: Receiver<T>,
    control: Control,
    finished: bool,
}

/// The worker's end.
pub struct Worker<T> {
    results: Option<Sender<T>>,
    ctx: Context,
    pub control: Control,
}

impl<T> Worker<T> {
    pub fn send(&self, result: T) {
        if self.results.as_ref().is_some_and(|results| results.send(result).is_ok()) {
            self.ctx.request_repaint();
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        // Hang up first, so that the frame this asks for sees that the work has ended.
        self.results = None;
        if !self.control.is_cancelled() {
            self.ctx.request_repaint();
        }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let ((sender, results), control) = (channel(), Control::default());
        let worker = Worker { results: Some(sender), ctx: ctx.clone(), control: control.clone() };
        std::thread::spawn(move || work(&worker));
        Self { results, control, finished: false }
    }

    /// For work with one result.
    pub fn once(ctx: &Context, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        Self::spawn(ctx, |worker| worker.send(work(&worker.control)))
    }
}

impl<T> Job<T> {
    /// The next result, if one is waiting.
    pub fn next(&mut self) -> Option<T> {
        let received = self.results.try_recv();
        self.finished = matches!(received, Err(TryRecvError::Disconnected));
        received.ok()
    }

    /// Whether the work has ended and [`Job::next`] has given all that it found.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn progress(&self) -> f32 {
        self.control.progress()
    }

    /// Asks the work to stop, and goes on taking what it has found so far.
    pub fn cancel(&self) {
        self.control.cancel();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The next result of the job in `slot`, which is emptied once the job has no more to give.
pub fn poll<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_mut()?.next();
    slot.take_if(|job| job.is_finished());
    result
}
