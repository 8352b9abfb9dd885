//! The system's own file dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use egui::Context;

use super::file_type::FileType;
use super::question::Purpose;
use crate::app::document::job::Job;

/// With no portal and no zenity, rfd answers as if cancelled, only faster than any person.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

pub enum Chosen {
    Path(PathBuf),
    Cancelled,
    /// It came back too soon for a person to have seen it.
    NoDialog,
}

/// `name` is the puzzle's, from which a file's name is suggested.
pub fn open(
    ctx: &Context,
    parent: &eframe::Frame,
    purpose: Purpose,
    folder: Option<&Path>,
    name: &str,
) -> Job<(Purpose, Chosen)> {
    let mut dialog = rfd::AsyncFileDialog::new().set_parent(parent);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    let stem: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    // The future is made on this thread, as macOS needs, and awaited on a worker.
    let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match purpose {
        Purpose::Open => {
            Box::pin(dialog.set_title("Open a puzzle, a picture or a session").pick_file())
        }
        _ => {
            let FileType { name, extensions } = purpose.file_type();
            let dialog = dialog.add_filter(name, &extensions);
            Box::pin(dialog.set_file_name(format!("{stem}.{}", purpose.extension())).save_file())
        }
    };
    let started = Instant::now();
    Job::once(ctx, move |_| match pollster::block_on(chosen) {
        Some(file) => (purpose, Chosen::Path(file.path().into())),
        None if started.elapsed() < FASTEST_CANCEL => (purpose, Chosen::NoDialog),
        None => (purpose, Chosen::Cancelled),
    })
}
