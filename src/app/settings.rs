//! What the user has chosen, kept from launch to launch.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::study::Scores;
use crate::explain::Naming;
use crate::proof::Unique;
use crate::session::write_atomically;
use crate::solve::Solver;
use crate::techniques::{Technique, catalogue};

const MOST_RECENT: usize = 8;
pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.6..=3.0;
/// In moves a second.
pub const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 8.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Which techniques are used, and in what order. Ids that this version lacks are kept and ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Toolkit {
    /// Empty for the catalogue's order. Techniques that it does not name come last.
    pub order: Vec<String>,
    pub switched_off: BTreeSet<String>,
    pub no_uniqueness: bool,
}

impl Toolkit {
    /// All techniques, on or off.
    pub fn ordered(&self) -> Vec<&'static Technique> {
        let mut all = catalogue().to_vec();
        all.sort_by_key(|technique| {
            self.order.iter().position(|id| id == technique.id).unwrap_or(usize::MAX)
        });
        all
    }

    pub fn solver(&self, unique: Option<&Unique>) -> Solver {
        let mut solver = Solver::with_evidence(unique.filter(|_| !self.no_uniqueness).cloned());
        solver.techniques = self.ordered();
        solver.techniques.retain(|technique| !self.switched_off.contains(technique.id));
        solver
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub naming: Naming,
    pub zoom: f32,
    pub speed: f32,
    pub toolkit: Toolkit,
    pub flag_mistakes: bool,
    /// Whether the patterns are hidden.
    pub play_mode: bool,
    pub scores: Scores,
    /// Newest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            naming: Naming::default(),
            zoom: 1.0,
            speed: 1.0,
            toolkit: Toolkit::default(),
            flag_mistakes: true,
            play_mode: false,
            scores: Scores::default(),
            recent: Vec::new(),
        }
    }
}

impl Settings {
    pub fn apply(&self, ctx: &egui::Context) {
        ctx.set_zoom_factor(self.zoom);
        ctx.set_theme(match self.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
    }

    pub fn remember(&mut self, path: &Path) {
        // A name that is not Unicode cannot be written to the settings file.
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
        else {
            return;
        };
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }

    /// With any value that no control could have set put back to its default.
    fn mended(mut self) -> Self {
        self.zoom = if ZOOMS.contains(&self.zoom) { self.zoom } else { 1.0 };
        self.speed = if SPEEDS.contains(&self.speed) { self.speed } else { 1.0 };
        self.recent.truncate(MOST_RECENT);
        self
    }
}

/// The settings file.
pub struct SettingsStore {
    path: Option<PathBuf>,
    written: Settings,
}

impl SettingsStore {
    /// A file that is missing or damaged gives the defaults.
    pub fn open(folder: Option<&Path>) -> (Self, Settings) {
        let path = folder.map(|folder| folder.join("settings.ron"));
        let read = |path: &PathBuf| {
            let text =
                std::io::read_to_string(std::fs::File::open(path).ok()?.take(1 << 20)).ok()?;
            ron::from_str::<Settings>(text.trim_start_matches('\u{feff}')).ok()
        };
        let settings = path.as_ref().and_then(read).unwrap_or_default().mended();
        (Self { path, written: settings.clone() }, settings)
    }

    /// Writes the settings if they have changed. Gives a sentence if that fails.
    pub fn keep(&mut self, settings: &Settings) -> Option<String> {
        let path = self.path.as_ref().filter(|_| *settings != self.written)?;
        self.written = settings.clone();
        let write = || {
            std::fs::create_dir_all(path.parent().unwrap_or(path))?;
            let text = ron::ser::to_string_pretty(settings, Default::default())
                .map_err(std::io::Error::other)?;
            write_atomically(path, text.as_bytes())
        };
        write().err().map(|error| format!("The settings could not be saved: {error}."))
    }
}
