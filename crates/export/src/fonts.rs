//! Finds a font for each part of a caption: the bundled one, or else one of the system's.

use std::collections::HashMap;
use std::sync::Arc;

use engine::explain::layout::{BOLD_FONT, REGULAR_FONT};
use resvg::usvg::fontdb::{Database, FaceInfo, Family, Language, Query, Source, Weight};
use skrifa::FontRef;
use unicode_bidi::{BidiInfo, Level};

use crate::system_fonts::{FaceTest, SystemFonts, draws};

const BUNDLED: &str = "Inter";

/// Text that one font can draw whole.
pub struct Run {
    pub text: String,
    pub family: String,
    pub is_right_to_left: bool,
}

impl Run {
    pub fn new(text: &str, family: &str) -> Self {
        Self { text: text.into(), family: family.into(), is_right_to_left: false }
    }
}

/// One face of a font file.
pub struct FontFace {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub index: u32,
    /// Its PostScript name.
    pub name: String,
}

pub struct Fonts {
    /// The bundled faces, and each of the system's that has been needed, under a name of its own.
    in_use: Database,
    /// Loaded only when the bundled font lacks something, since that takes a while.
    system: Option<SystemFonts>,
    is_usable: FaceTest,
    /// The family that draws each word or letter met so far, by its weight, if any does.
    families: HashMap<(String, u16), Option<String>>,
}

impl Fonts {
    pub fn new() -> Self {
        Self::such_that(|_, _| true)
    }

    /// Passes over the system's faces that fail a test.
    pub fn such_that(is_usable: FaceTest) -> Self {
        let mut in_use = Database::new();
        for font in [REGULAR_FONT, BOLD_FONT] {
            in_use.load_font_source(Source::Binary(Arc::new(font)));
        }
        Self { in_use, system: None, is_usable, families: HashMap::new() }
    }

    /// As on a system that has no fonts.
    #[cfg(test)]
    pub fn bundled_only() -> Self {
        Self { system: Some(SystemFonts::of(Database::new(), |_, _| true)), ..Self::new() }
    }

    pub fn database(&self) -> Database {
        self.in_use.clone()
    }

    /// The face that draws a run of this family.
    pub fn face(&self, family: &str, weight: u16) -> Option<FontFace> {
        let families = &[Family::Name(family)];
        let id =
            self.in_use.query(&Query { families, weight: Weight(weight), ..Query::default() })?;
        let name = self.in_use.face(id)?.post_script_name.clone();
        self.in_use.with_face_data(id, |data, index| FontFace {
            data: Arc::new(data.to_vec()),
            index,
            name,
        })
    }

    /// The runs of one line in the order in which they stand, each with its direction.
    pub fn runs_from_the_left(
        &mut self,
        text: &str,
        weight: u16,
        is_right_to_left: bool,
    ) -> Vec<Run> {
        let base = if is_right_to_left { Level::rtl() } else { Level::ltr() };
        let bidi = BidiInfo::new(text, Some(base));
        let mut all = Vec::new();
        for paragraph in &bidi.paragraphs {
            let (levels, stretches) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for stretch in stretches {
                let mut runs = self.runs(&text[stretch.clone()], weight);
                if levels[stretch.start].is_rtl() {
                    runs.reverse();
                    for run in runs.iter_mut() {
                        run.is_right_to_left = true;
                    }
                }
                all.extend(runs);
            }
        }
        all
    }

    /// Cuts text where the font must change. A word stays in one font if any has all of it, so that
    /// its letters join and its accents sit right. Spaces are always the bundled font's, so that
    /// words of two scripts never share a run, which is shaped as one script. What no font has
    /// becomes a placeholder.
    fn runs(&mut self, text: &str, weight: u16) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for word in text.split(' ').flat_map(|word| [" ", word]).skip(1).filter(|it| !it.is_empty())
        {
            let parts = match self.run(word, weight) {
                Some(whole) => vec![whole],
                None => word.chars().map(|c| self.run_or_placeholder(c, weight)).collect(),
            };
            for part in parts {
                match runs.last_mut() {
                    Some(last) if last.family == part.family => last.text += &part.text,
                    _ => runs.push(part),
                }
            }
        }
        runs
    }

    fn run_or_placeholder(&mut self, c: char, weight: u16) -> Run {
        let found = [c, char::REPLACEMENT_CHARACTER].map(String::from);
        (found.iter().find_map(|text| self.run(text, weight)))
            .unwrap_or_else(|| Run::new("?", BUNDLED))
    }

    fn run(&mut self, text: &str, weight: u16) -> Option<Run> {
        let key = (text.to_owned(), weight);
        if !self.families.contains_key(&key) {
            let family = self.family_for(text, weight);
            self.families.insert(key.clone(), family);
        }
        self.families[&key].as_ref().map(|family| Run::new(text, family))
    }

    fn family_for(&mut self, text: &str, weight: u16) -> Option<String> {
        if FontRef::new(REGULAR_FONT).is_ok_and(|font| draws(&font, text)) {
            return Some(BUNDLED.into());
        }
        let system = self.system.get_or_insert_with(|| SystemFonts::load(self.is_usable));
        let face = system.face_for(text, weight)?;
        // A family can have faces that lack the text, so the face gets a family to itself.
        let family = format!("Fallback{}", face.id).replace(|c: char| !c.is_alphanumeric(), "");
        let families = vec![(family.clone(), Language::English_UnitedStates)];
        if !self.in_use.faces().any(|used| used.families == families) {
            self.in_use.push_face_info(FaceInfo { families, ..face.clone() });
        }
        Some(family)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_no_font_has_becomes_a_placeholder() {
        let runs = Fonts::bundled_only().runs("Café 数独\u{200d}!", 400);
        let text: String = runs.iter().map(|run| run.text.replace('\u{fffd}', "?")).collect();
        assert_eq!(text, "Café ??\u{200d}!");
    }

    #[test]
    fn a_word_that_the_bundled_font_lacks_is_set_whole_in_a_font_of_the_system() {
        let mut fonts = Fonts::new();
        fonts.runs("plain", 400);
        assert!(fonts.system.is_none());
        let runs = fonts.runs("in Việt Nam", 400);
        let mut system = Database::new();
        system.load_system_fonts();
        let has_it = |data: &[u8], index| {
            FontRef::from_index(data, index).is_ok_and(|it| draws(&it, "Việt"))
        };
        let is_available =
            system.faces().any(|it| system.with_face_data(it.id, has_it) == Some(true));
        let texts: Vec<_> = runs.iter().map(|run| run.text.as_str()).collect();
        assert_eq!(texts == ["in ", "Việt", " Nam"], is_available, "{texts:?}");
    }
}
