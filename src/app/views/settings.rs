//! What the user has chosen, kept from launch to launch.

use std::path::{Path, PathBuf};

use engine::explain::{Naming, TechniqueNames, Wording};
use engine::learn::Scores;
use engine::solve::{PathKind, Toolkit};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::app::document::Draft;

const MAX_RECENT_FILES: usize = 8;
pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.6..=3.0;
/// The speeds of a replay, in moves a second.
pub const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 8.0];
pub const SMALLEST_LAYOUT: [f32; 2] = [900.0, 600.0];
/// A window that is smaller than that is drawn smaller, down to this scale.
pub const SMALLEST_SCALE: f32 = 0.8;
/// The size at which nothing is scaled.
pub const USUAL_WINDOW: [f32; 2] = [1200.0, 800.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScreenName {
    Start,
    Play,
    Explore,
    Learn,
    Edit,
    EditGivens,
    Present,
    Picture,
    Review,
}

/// The file has these names, so they must not change. A field that it lacks takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    pub zoom: f32,
    pub motion: bool,
    pub naming: Naming,
    pub technique_names: TechniqueNames,
    /// Whether lists give a step as `r89c4≠5` and not in words.
    pub packed_notation: bool,
    /// Whether Play and Learn show notation and ratings, as Explore always does.
    pub notation_everywhere: bool,
    /// Whether the editor shows redundant givens and offers symmetry.
    pub setter_mode: bool,

    /// Whether Play marks a wrong digit as soon as it is placed.
    pub flag_mistakes: bool,
    /// Whether a placement rubs out the notes that it rules out.
    pub tidy_notes: bool,
    pub digit_first: bool,
    pub show_timer: bool,
    /// Whether Play shows the candidates in place of the player's notes.
    pub show_candidates: bool,
    /// Whether a level's button gives today's puzzle, and not a new one.
    pub daily: bool,

    pub toolkit: Toolkit,
    /// The kind of path that Solve from here and Why take.
    pub path: PathKind,
    pub speed: f32,
    pub replay_from_first_beat: bool,

    /// Whether Play was used more lately than Explore.
    pub play_mode: bool,
    pub screen: Option<ScreenName>,
    /// The size of the window when it was last not maximised.
    pub window_size: [f32; 2],
    pub maximised: bool,
    pub draft: Option<Draft>,
    /// The recent files, newest first.
    pub recent: Vec<PathBuf>,

    /// Earlier releases kept the learner's record here. The store moves it to its own file.
    #[serde(rename = "scores", skip_serializing_if = "Scores::is_empty")]
    pub record_to_move: Scores,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            zoom: 1.0,
            motion: true,
            naming: Naming::default(),
            technique_names: TechniqueNames::Both,
            packed_notation: false,
            notation_everywhere: false,
            setter_mode: false,
            flag_mistakes: false,
            tidy_notes: true,
            digit_first: false,
            show_timer: true,
            show_candidates: false,
            daily: false,
            toolkit: Toolkit::default(),
            path: PathKind::Short,
            speed: 1.0,
            replay_from_first_beat: false,
            play_mode: true,
            screen: None,
            window_size: USUAL_WINDOW,
            maximised: false,
            draft: None,
            recent: Vec::new(),
            record_to_move: Scores::default(),
        }
    }
}

impl Settings {
    pub fn wording(&self) -> Wording {
        let spelled_out = !self.packed_notation;
        Wording { cells: self.naming, techniques: self.technique_names, spelled_out }
    }

    /// Play or Explore, whichever was used last.
    pub fn puzzle_screen(&self) -> ScreenName {
        if self.play_mode { ScreenName::Play } else { ScreenName::Explore }
    }

    pub fn remember(&mut self, path: &Path) {
        // A name that is not Unicode cannot be written to the settings file.
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
        else {
            return;
        };
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(MAX_RECENT_FILES);
    }

    /// Takes over each choice that differs between `before` and `after`, and leaves the others.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        let mut toolkit = self.toolkit.clone();
        toolkit.take_changes(&before.toolkit, &after.toolkit);
        let others_files = self.recent.iter().filter(|path| !before.recent.contains(path));
        let others_files: Vec<PathBuf> = others_files.cloned().collect();

        // Going through JSON reaches every field, so that a new one cannot be forgotten here.
        let mut fields = json!(self);
        let earlier = json!(before);
        for (name, value) in json!(after).as_object().into_iter().flatten() {
            if earlier[name] != *value {
                fields[name] = value.clone();
            }
        }
        if let Ok(merged) = serde_json::from_value(fields) {
            *self = Self { toolkit, ..merged };
        }
        if before.recent != after.recent {
            for path in others_files.iter().rev().chain(after.recent.first()) {
                self.remember(path);
            }
        }
    }

    /// Puts any value that no control could have set back to its default.
    pub fn mended(mut self) -> Self {
        if !ZOOMS.contains(&self.zoom) {
            self.zoom = 1.0;
        }
        if !SPEEDS.contains(&self.speed) {
            self.speed = 1.0;
        }
        if !self.window_size.iter().all(|side| (100.0..=16_000.0).contains(side)) {
            self.window_size = USUAL_WINDOW;
        }
        self.recent.truncate(MAX_RECENT_FILES);
        self
    }
}
