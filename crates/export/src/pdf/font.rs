//! One font of a PDF. It notes the glyphs that are used, and embeds only those.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use crate::fonts::FontFace;

/// Glyphs are addressed by their numbers in the embedded subset.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Font {
    pub face: FontFace,
    pub shaper: harfrust::Font,
    used: GlyphRemapper,
    /// The text that each glyph stands for, by its number in the subset.
    texts: BTreeMap<u16, String>,
}

/// Whether glyphs can be taken from this font, as they cannot from one with CFF2 outlines.
pub fn can_embed(data: &[u8], index: u32) -> bool {
    subsetter::subset(data, index, &GlyphRemapper::new()).is_ok()
}

pub fn deflated(data: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(data, 6)
}

impl Font {
    pub fn new(face: FontFace) -> Option<Self> {
        let shaper = harfrust::Font::new(face.data.clone(), face.index)?;
        Some(Self { face, shaper, used: GlyphRemapper::new(), texts: BTreeMap::new() })
    }

    /// The glyph's number in the subset.
    pub fn number(&mut self, glyph: u32) -> u16 {
        self.used.remap(glyph as u16)
    }

    /// Makes a glyph read as `text`, and tells whether it does: it may already read otherwise.
    pub fn reads_as(&mut self, number: u16, text: &str) -> bool {
        self.texts.entry(number).or_insert_with(|| text.into()) == text
    }

    /// Writes the font as the object `id`, with further objects from `next`.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Option<()> {
        let FontFace { data, index, .. } = &self.face;
        let whole = FontRef::from_index((**data).as_ref(), *index).ok()?;
        let size = Size::new(1e3);
        let subset = subsetter::subset((**data).as_ref(), *index, &self.used).ok()?;
        let compact = FontRef::new(&subset).ok()?.table_data(Tag::new(b"CFF "));
        let [glyphs_id, descriptor_id, file_id, texts_id] = [(); 4].map(|()| next.bump());
        let name = format!("{}+{}", subset_tag(&subset), self.face.name);
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(texts_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        match compact {
            Some(_) => glyphs.subtype(CidFontType::Type0),
            None => glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let sizes = whole.glyph_metrics(size, LocationRef::default());
        let width = |glyph: u16| sizes.advance_width(glyph.into()).unwrap_or_default();
        glyphs.widths().consecutive(0, self.used.remapped_gids().map(width));
        glyphs.finish();

        let metrics = whole.metrics(size, LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut descriptor = pdf.font_descriptor(descriptor_id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(metrics.italic_angle)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(0.0);
        match compact {
            Some(_) => descriptor.font_file3(file_id),
            None => descriptor.font_file2(file_id),
        };
        descriptor.finish();

        let packed = deflated(compact.map_or(&subset, |table| table.as_bytes()));
        let mut file = pdf.stream(file_id, &packed);
        file.filter(Filter::FlateDecode);
        match compact {
            Some(_) => file.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => file.pair(Name(b"Length1"), subset.len() as i32),
        };
        file.finish();

        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&number, text) in &self.texts {
            texts.pair_with_multiple(number, text.chars());
        }
        pdf.cmap(texts_id, &deflated(&texts.finish())).filter(Filter::FlateDecode);
        Some(())
    }
}

/// Six capitals that tell this subset from others of the same font, as when files are joined.
fn subset_tag(subset: &[u8]) -> String {
    let sum = miniz_oxide::mz_adler32_oxide(1, subset);
    (0..6).map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8)).collect()
}
