//! Work off the UI thread, with results delivered as they come.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use egui::Context;
use engine::techniques::Control;

/// A running piece of work. Dropping it cancels the work.
pub struct Job<T> {
    results: Receiver<T>,
    /// Lets the worker see that the job is still there, without sending anything.
    _listening: Arc<()>,
    control: Control,
    finished: bool,
}

/// The worker's end.
pub struct Worker<T> {
    results: Option<Sender<T>>,
    listener: Weak<()>,
    ctx: Context,
    pub control: Control,
    _running: Arc<()>,
}

/// Makes this thread give way to the window's, so that busy cores do not hold up a frame.
pub fn give_way() {
    // Elsewhere this would apply to the whole process.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 10);
}

/// Runs the work on a pool that grows as needed, since starting a thread would hold up the frame.
fn in_background(work: Box<dyn FnOnce() + Send>) {
    let work = || {
        give_way();
        // A thread that wakes often takes the window's core, so it first lets the frame end.
        std::thread::sleep(Duration::from_millis(3));
        work();
    };
    blocking::unblock(work).detach();
}

/// Shared by all the workers of one window, so that they can be counted.
fn running(ctx: &Context) -> Arc<()> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<()>>(egui::Id::unique("jobs")).clone())
}

#[cfg(test)]
pub fn running_jobs(ctx: &Context) -> usize {
    Arc::strong_count(&running(ctx)) - 2
}

impl<T> Worker<T> {
    /// Whether the job is still there to take results. One that was only cancelled is.
    pub fn is_heard(&self) -> bool {
        self.listener.strong_count() > 0
    }

    pub fn send(&self, result: T) {
        if let Some(results) = &self.results
            && results.send(result).is_ok()
        {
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
    /// Both ends, for work that is handed to a thread that runs already.
    pub fn with_worker(ctx: &Context) -> (Self, Worker<T>) {
        let (sender, results) = channel();
        let listening = Arc::new(());
        let control = Control::default();
        let worker = Worker {
            results: Some(sender),
            listener: Arc::downgrade(&listening),
            ctx: ctx.clone(),
            control: control.clone(),
            _running: running(ctx),
        };
        (Self { results, _listening: listening, control, finished: false }, worker)
    }

    pub fn spawn(ctx: &Context, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let (job, worker) = Self::with_worker(ctx);
        in_background(Box::new(move || work(&worker)));
        job
    }

    /// Starts work that has one result.
    pub fn once(ctx: &Context, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        Self::spawn(ctx, |worker| worker.send(work(&worker.control)))
    }
}

impl<T> Job<T> {
    /// The next result, if one is waiting.
    pub fn next(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.finished = matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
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

/// A value that a worker finds again whenever what it depends on changes.
pub struct Derived<Key, T> {
    key: Option<Key>,
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<Key, T> Default for Derived<Key, T> {
    fn default() -> Self {
        Self { key: None, job: None, value: None }
    }
}

impl<Key: Clone + PartialEq + Send + 'static, T: Send + 'static> Derived<Key, T> {
    pub fn update(
        &mut self,
        ctx: &Context,
        key: &Key,
        work: impl FnOnce(Key, &Control) -> T + Send + 'static,
    ) {
        if self.key.as_ref() != Some(key) {
            self.key = Some(key.clone());
            let key = key.clone();
            self.job = Some(Job::once(ctx, move |control| work(key, control)));
        }
        if let Some(value) = poll(&mut self.job) {
            self.value = Some(value);
            self.job = None;
        }
    }

    /// The value for the present key, once it is in.
    pub fn current(&self) -> Option<&T> {
        if self.job.is_some() { None } else { self.latest() }
    }

    /// The same, or else the one before, for what would flicker if it went away meanwhile.
    pub fn latest(&self) -> Option<&T> {
        self.value.as_ref()
    }
}
