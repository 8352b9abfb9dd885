//! Writes pages as a PDF file. It holds no date, so the same pages always give the same bytes.

use engine::session::clean_line;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use super::font::deflated;
use super::pages::Pages;
use super::paint::{Resources, font_name, opacity_name, paint};
use super::typeset::Typesetter;

impl Pages<'_> {
    /// The error is a phrase for the user.
    pub fn into_pdf(self) -> Result<Vec<u8>, String> {
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let size = self.paper.size();
        let [catalog, tree, info] = [(); 3].map(|()| next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info)
            .title(TextStr(&clean_line(self.title)))
            .creator(TextStr("Sudoku Lens"));

        let mut used = Resources { typesetter: Typesetter::new(), opacities: Default::default() };
        let mut pages = Vec::new();
        for page in self.finish() {
            let [id, content] = [(); 2].map(|()| next.bump());
            let drawn = deflated(&paint(&page, size.y, &mut used));
            pdf.stream(content, &drawn).filter(Filter::FlateDecode);
            pdf.page(id).parent(tree).contents(content);
            pages.push(id);
        }

        let mut fonts = Vec::new();
        let mut opacities = Vec::new();
        for (index, font) in used.typesetter.fonts.iter().enumerate() {
            let id = next.bump();
            font.embed(&mut pdf, id, &mut next)
                .ok_or_else(|| format!("the font {} cannot be embedded", font.face.name))?;
            fonts.push((font_name(index), id));
        }
        for opacity in used.opacities {
            let id = next.bump();
            let [fill, stroke] = opacity.map(|it| f32::from(it) / 255.0);
            pdf.ext_graphics(id).non_stroking_alpha(fill).stroking_alpha(stroke);
            opacities.push((opacity_name(opacity), id));
        }

        // Every page inherits its size and its resources from the tree.
        let mut tree = pdf.pages(tree);
        tree.count(pages.len() as i32).kids(pages).media_box(Rect::new(0.0, 0.0, size.x, size.y));
        let mut resources = tree.resources();
        resources.fonts().pairs(named(&fonts));
        resources.ext_g_states().pairs(named(&opacities));
        drop(resources);
        drop(tree);
        Ok(pdf.finish())
    }
}

fn named(objects: &[(String, Ref)]) -> impl Iterator<Item = (Name<'_>, Ref)> {
    objects.iter().map(|(name, id)| (Name(name.as_bytes()), *id))
}
