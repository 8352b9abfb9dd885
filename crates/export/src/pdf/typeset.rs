//! Turns a line of text into glyphs, in whatever fonts its scripts need.

use std::collections::HashMap;
use std::rc::Rc;

use engine::explain::layout::{Point, Weight};
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};

use super::font::{Font, can_embed};
use crate::fonts::{Fonts, Run};

/// The glyphs that together show some characters: mostly one for one.
pub struct GlyphCluster {
    /// An index into [`Typesetter::fonts`].
    pub font: usize,
    /// Each with its place from the start of the baseline, in ems, with y upward.
    pub glyphs: Vec<(u16, Point)>,
    /// The characters, where the glyphs alone do not tell them.
    pub text: Option<String>,
}

/// A line of glyphs, from left to right.
#[derive(Default)]
pub struct GlyphLine {
    pub clusters: Vec<GlyphCluster>,
    /// In ems.
    pub width: f32,
}

pub struct Typesetter {
    available: Fonts,
    pub fonts: Vec<Font>,
    by_family: HashMap<(String, u16), Option<usize>>,
    /// Boards repeat a few characters thousands of times.
    characters: HashMap<(char, u16), Rc<GlyphLine>>,
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            available: Fonts::such_that(can_embed),
            fonts: Vec::new(),
            by_family: HashMap::new(),
            characters: HashMap::new(),
        }
    }

    pub fn character(&mut self, c: char, weight: Weight) -> Rc<GlyphLine> {
        let key = (c, weight.number());
        if !self.characters.contains_key(&key) {
            let set = self.line(&c.to_string(), weight, false);
            self.characters.insert(key, set.into());
        }
        self.characters[&key].clone()
    }

    pub fn line(&mut self, text: &str, weight: Weight, is_right_to_left: bool) -> GlyphLine {
        let mut set = GlyphLine::default();
        for run in self.available.runs_from_the_left(text, weight.number(), is_right_to_left) {
            if let Some(font) = self.font(&run, weight.number()) {
                self.shape(&run, font, &mut set);
            }
        }
        set
    }

    fn font(&mut self, run: &Run, weight: u16) -> Option<usize> {
        *self.by_family.entry((run.family.clone(), weight)).or_insert_with(|| {
            self.fonts.push(Font::new(self.available.face(&run.family, weight)?)?);
            Some(self.fonts.len() - 1)
        })
    }

    fn shape(&mut self, run: &Run, index: usize, set: &mut GlyphLine) {
        let font = &mut self.fonts[index];
        let text = &run.text;
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if run.is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let shaper = ShaperFont::new(&font.shaper);
        if harfrust::shape(&shaper, &mut buffer, ShapeOptions::new()).is_err() {
            return;
        }
        drop(shaper);
        let em = 1.0 / f32::from(font.shaper.units_per_em().max(1));
        let shaped = Vec::from_iter(buffer.glyph_infos().iter().zip(buffer.glyph_positions()));
        let mut starts = Vec::from_iter(shaped.iter().map(|(info, _)| info.cluster as usize));
        starts.sort_unstable();
        for cluster in shaped.chunk_by(|a, b| a.0.cluster == b.0.cluster) {
            let start = cluster[0].0.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let shown = text.get(start..end.copied().unwrap_or(text.len())).unwrap_or_default();
            let mut glyphs = Vec::new();
            for (info, place) in cluster {
                let offset = Point::new(place.x_offset as f32, place.y_offset as f32) * em;
                glyphs.push((font.number(info.glyph_id), offset + Point::new(set.width, 0.0)));
                set.width += place.x_advance as f32 * em;
            }
            let is_plain = glyphs.len() == 1 && font.reads_as(glyphs[0].0, shown);
            let text = (!is_plain).then(|| shown.into());
            set.clusters.push(GlyphCluster { font: index, glyphs, text });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_kerned_and_a_joiner_is_kept_with_its_letter() {
        let mut typesetter = Typesetter::new();
        let mut set = |text| typesetter.line(text, Weight::Regular, false);
        assert!(set("AV").width < set("A").width + set("V").width);
        assert_eq!(set("é").clusters[0].text, None);
        let joined = set("é\u{200d}");
        assert_eq!(joined.clusters.len(), 1);
        assert_eq!(joined.clusters[0].text.as_deref(), Some("é\u{200d}"));
    }
}
