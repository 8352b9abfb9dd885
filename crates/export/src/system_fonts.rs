//! The system's fonts, searched for a face that has some text.

use std::cell::OnceCell;
use std::collections::HashMap;

use resvg::usvg::fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

/// Tells whether a face will do, given a file and an index in it.
pub type FaceTest = fn(&[u8], u32) -> bool;

/// A face, with what has been learnt from its file so far.
struct KnownFace {
    info: FaceInfo,
    /// The code points that it maps, in order. With these, a letter that it lacks opens no file.
    letters: OnceCell<Vec<u32>>,
    is_usable: OnceCell<bool>,
}

pub struct SystemFonts {
    database: Database,
    faces: Vec<KnownFace>,
    /// For each weight that has been asked for, the places in `faces`, the likest first.
    orders: HashMap<u16, Vec<usize>>,
    test: FaceTest,
}

impl SystemFonts {
    pub fn load(test: FaceTest) -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self::of(database, test)
    }

    pub fn of(database: Database, test: FaceTest) -> Self {
        let known = |info: &FaceInfo| KnownFace {
            info: info.clone(),
            letters: OnceCell::new(),
            is_usable: OnceCell::new(),
        };
        let faces = database.faces().map(known).collect();
        Self { database, faces, orders: HashMap::new(), test }
    }

    /// Of the faces that draw all of the text, the one most like the bundled font.
    pub fn face_for(&mut self, text: &str, weight: u16) -> Option<&FaceInfo> {
        let order = self.orders.entry(weight).or_insert_with(|| {
            let mut order = Vec::from_iter(0..self.faces.len());
            order.sort_by_cached_key(|&index| unlikeness(&self.faces[index].info, weight));
            order
        });
        let mut faces = order.iter().map(|&index| &self.faces[index]);
        let fits = |face: &&KnownFace| {
            face.maps(text, &self.database)
                && face.read(&self.database, |font| draws(font, text)) == Some(true)
                && face.passes(self.test, &self.database)
        };
        faces.find(fits).map(|face| &face.info)
    }
}

impl KnownFace {
    fn read<T>(&self, database: &Database, look: impl FnOnce(&FontRef) -> T) -> Option<T> {
        let parsed = |data: &[u8], index| Some(look(&FontRef::from_index(data, index).ok()?));
        database.with_face_data(self.info.id, parsed)?
    }

    fn maps(&self, text: &str, database: &Database) -> bool {
        let letters = self.letters.get_or_init(|| {
            let mapped = |font: &FontRef| {
                Vec::from_iter(font.charmap().mappings().map(|(letter, _)| letter))
            };
            let mut letters = self.read(database, mapped).unwrap_or_default();
            letters.sort_unstable();
            letters
        });
        text.chars().all(|c| is_invisible(c) || letters.binary_search(&c.into()).is_ok())
    }

    fn passes(&self, test: FaceTest, database: &Database) -> bool {
        *self.is_usable.get_or_init(|| database.with_face_data(self.info.id, test) == Some(true))
    }
}

/// Puts first the faces that look most like the bundled one, in an order that never varies.
fn unlikeness(face: &FaceInfo, weight: u16) -> impl Ord + use<> {
    let Weight(own_weight) = face.weight;
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    let name = face.post_script_name.clone();
    (is_odd, !name.contains("Sans"), own_weight.abs_diff(weight), name)
}

/// A glyph must be an outline, because the renderer is built without decoders for bitmap glyphs.
pub fn draws(font: &FontRef, text: &str) -> bool {
    let glyphs = font.charmap();
    let outlines = font.outline_glyphs();
    let has = |c: char| glyphs.map(c).is_some_and(|glyph| outlines.get(glyph).is_some());
    text.chars().all(|c| is_invisible(c) || has(c))
}

/// Joiners, direction marks and variation selectors, which steer the shaping and need no glyph.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

#[cfg(test)]
mod tests {
    use engine::explain::layout::REGULAR_FONT;

    use super::*;

    #[test]
    fn which_letters_a_face_lacks_is_known_without_its_file_once_that_has_been_read() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("only.otf");
        std::fs::write(&file, REGULAR_FONT).unwrap();
        let mut database = Database::new();
        database.load_font_file(&file).unwrap();
        let mut fonts = SystemFonts::of(database, |_, _| true);
        assert!(fonts.face_for("Café\u{200d}", 400).is_some());
        assert!(fonts.face_for("Café数", 400).is_none());

        std::fs::remove_file(file).unwrap();
        let maps = |text| fonts.faces[0].maps(text, &fonts.database);
        assert!(maps("Sudoku") && !maps("独"));
    }

    #[test]
    fn a_face_that_fails_the_test_is_passed_over() {
        let mut database = Database::new();
        database.load_font_data(REGULAR_FONT.into());
        assert!(SystemFonts::of(database, |_, _| false).face_for("a", 400).is_none());
    }
}
