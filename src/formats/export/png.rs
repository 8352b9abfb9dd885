//! The board as pixels, drawn from its SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::Figure;
use crate::explain::layout::{BOLD_FONT, REGULAR_FONT};

/// `scale` is in pixels per unit of the SVG. The error is a phrase for the user.
pub fn rasterise(figure: &Figure, scale: f32) -> Result<Pixmap, String> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        [REGULAR_FONT, BOLD_FONT].into_iter().for_each(|font| fonts.load_font_data(font.into()));
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(&figure.svg_with(""), &Default::default(), &resolvers)
        .map_err(|error| error.to_string())?;
    let size = tree.size().to_int_size().scale_by(scale);
    let mut pixels = size
        .and_then(|size| Pixmap::new(size.width(), size.height()))
        .ok_or("the picture has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

impl Figure<'_> {
    pub fn png(&self, scale: f32) -> Result<Vec<u8>, String> {
        rasterise(self, scale)?.encode_png().map_err(|error| error.to_string())
    }
}
