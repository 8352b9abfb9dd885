//! The user guide, shown from its Markdown without its pictures.

use std::sync::LazyLock;

use egui::text::{LayoutJob, TextFormat};
use egui::{Ui, vec2};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::app::widgets::theme::{BODY, bold, regular, tones};
use crate::app::widgets::{ListRow, heading, page, scroll_by_keys};

const CONTENTS_WIDTH: f32 = 210.0;

/// Words, with whether they are bold.
type Runs = Vec<(String, bool)>;

/// A row of a table, or with one column a paragraph.
type Block = Vec<Runs>;

#[derive(Default)]
struct Chapter {
    title: String,
    is_minor: bool,
    blocks: Vec<Block>,
}

static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| chapters(include_str!("../../../../docs/guide.md")));

fn chapters(markdown: &str) -> Vec<Chapter> {
    let mut chapters = Vec::<Chapter>::new();
    let mut runs = Runs::new();
    let mut columns = Block::new();
    let mut is_bold = false;
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) | Event::Code(words) => runs.push((words.to_string(), is_bold)),
            Event::SoftBreak => runs.push((" ".into(), false)),
            Event::Start(Tag::Strong | Tag::TableHead) => is_bold = true,
            Event::End(TagEnd::Strong) => is_bold = false,
            Event::End(TagEnd::Image) => runs.clear(),
            Event::End(TagEnd::Heading(level)) => chapters.push(Chapter {
                title: runs.drain(..).map(|(words, _)| words).collect(),
                is_minor: level as usize > 2,
                blocks: Vec::new(),
            }),
            Event::End(TagEnd::TableCell) => columns.push(std::mem::take(&mut runs)),
            Event::End(
                TagEnd::TableHead | TagEnd::TableRow | TagEnd::Paragraph | TagEnd::CodeBlock,
            ) => {
                is_bold = false;
                if !runs.is_empty() {
                    columns.push(std::mem::take(&mut runs));
                }
                if let Some(chapter) = chapters.last_mut()
                    && !columns.is_empty()
                {
                    chapter.blocks.push(std::mem::take(&mut columns));
                }
            }
            _ => {}
        }
    }
    chapters
}

#[derive(Default)]
pub struct Guide {
    chapter: usize,
}

impl Guide {
    pub fn show(&mut self, ui: &mut Ui) {
        let height = (ui.ctx().content_rect().height() - 150.0).clamp(60.0, 640.0);
        let top_down = egui::Layout::top_down(egui::Align::Min);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(CONTENTS_WIDTH, height), top_down, |ui| {
                page(ui, "contents", |ui| self.contents(ui));
            });
            let chapter = &CHAPTERS[self.chapter];
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), top_down, |ui| {
                page(ui, &chapter.title, |ui| {
                    ui.label(heading(&chapter.title));
                    for block in &chapter.blocks {
                        show_block(ui, block);
                    }
                    scroll_by_keys(ui);
                });
            });
        });
    }

    fn contents(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, chapter) in CHAPTERS.iter().enumerate() {
            let row = ListRow {
                text: &chapter.title,
                indent: if chapter.is_minor { 12.0 } else { 0.0 },
                strong: !chapter.is_minor,
                selected: index == self.chapter,
                ..ListRow::default()
            };
            if row.show(ui).clicked() {
                self.chapter = index;
            }
        }
    }
}

fn show_block(ui: &mut Ui, block: &Block) {
    ui.columns(block.len(), |columns| {
        for (ui, runs) in columns.iter_mut().zip(block) {
            let mut job = LayoutJob::default();
            for (words, is_bold) in runs {
                let font = if *is_bold { bold(BODY) } else { regular(BODY) };
                let format = TextFormat::simple(font, tones(ui).text);
                job.append(words, 0.0, TextFormat { line_height: Some(20.0), ..format });
            }
            ui.vertical(|ui| ui.label(job));
        }
    });
    if block.len() > 1 {
        ui.add(egui::Separator::default().spacing(0.0));
    }
}
