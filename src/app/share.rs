//! What can be saved or copied for other people, besides the session.

use egui::ColorImage;

use super::App;
use super::job::Job;
use super::story::Story;
use crate::board::Position;
use crate::explain::layout::{Extras, Palette, Picture};
use crate::explain::{Naming, Scene};
use crate::formats::Format;
use crate::formats::export::{Figure, forum_path, forum_step, rasterise, walkthrough};
use crate::generate::lab::Lab;
use crate::session::Session;

/// Pixels per unit in a PNG: about 1,200 across.
const SCALE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Position(Format),
    Svg,
    Png,
    Walkthrough,
    LabResults,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    Position(Format),
    Picture,
    ForumStep,
    ForumPath,
}

/// The board as it looks at one moment, to be drawn again on a worker.
pub struct Still {
    position: Position,
    scene: Scene,
    extras: Extras,
    palette: &'static Palette,
    naming: Naming,
    title: String,
    caption: Vec<String>,
}

impl Still {
    fn figure(&self) -> Figure<'_> {
        let Self { position, scene, extras, palette, naming, title, caption } = self;
        Figure {
            picture: Picture { position, scene, palette, naming: *naming, extras },
            title,
            caption,
        }
    }
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Position(format) => format.extension(),
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Walkthrough => "html",
            Self::LabResults => "csv",
        }
    }

    pub fn contents(
        self,
        session: &Session,
        still: &Still,
        lab: Option<&Lab>,
    ) -> Result<Vec<u8>, String> {
        Ok(match self {
            Self::Position(format) => {
                (format.write(&still.position, &still.title) + "\n").into_bytes()
            }
            Self::Svg => still.figure().svg().into_bytes(),
            Self::Png => still.figure().png(SCALE)?,
            Self::Walkthrough => walkthrough(session, still.naming).into_bytes(),
            Self::LabResults => lab.ok_or("the lab has no results")?.csv().into_bytes(),
        })
    }
}

impl App {
    pub(super) fn still(&self) -> Still {
        let (showing, naming, timeline) =
            (self.showing(), self.settings.naming, self.desk.timeline());
        let is_session = self.study.is_none() && self.editor.is_none();
        let noted = self
            .story
            .as_ref()
            .map_or(Some(timeline.cursor()), |story| story.node)
            .filter(|_| is_session);
        let sentence = self.story.as_ref().map(|story| naming.text(&story.caption()));
        Still {
            position: showing.position.clone(),
            scene: showing.scene.into_owned(),
            extras: Extras { selected: None, ..showing.extras },
            palette: if self.ctx.theme() == egui::Theme::Dark {
                &Palette::DARK
            } else {
                &Palette::LIGHT
            },
            naming,
            title: if is_session { self.desk.session().title.clone() } else { String::new() },
            caption: sentence.into_iter().chain(noted.map(|id| timeline.note(id).into())).collect(),
        }
    }

    pub(super) fn copy(&mut self, clip: Clip) {
        let (still, naming) = (self.still(), self.settings.naming);
        let (name, text) = match (clip, self.story.as_ref().and_then(Story::step)) {
            (Clip::Position(format), _) => {
                (format.name(), format.write(&still.position, &still.title))
            }
            (Clip::ForumPath, _) => {
                ("the path as forum text", forum_path(self.desk.timeline(), naming))
            }
            (Clip::ForumStep, Some(step)) => {
                ("the step as forum text", forum_step(&still.position, step, naming))
            }
            (Clip::ForumStep, None) => return self.toast.say("Choose a pattern or a step first."),
            (Clip::Picture, _) => {
                self.copying = Some(Job::once(&self.ctx, move |_| {
                    let pixels = rasterise(&still.figure(), SCALE)?;
                    Ok(ColorImage::from_rgba_premultiplied(
                        [pixels.width() as usize, pixels.height() as usize],
                        pixels.data(),
                    ))
                }));
                return;
            }
        };
        self.ctx.copy_text(text);
        self.toast.say(format!("Copied: {name}."));
    }

    pub(super) fn poll_copy(&mut self) {
        match super::job::poll(&mut self.copying) {
            Some(Ok(image)) => {
                self.ctx.copy_image(image);
                self.toast.say("Copied: the picture.");
            }
            Some(Err(cause)) => {
                self.toast.say(format!("The picture could not be copied: {cause}."))
            }
            None => {}
        }
    }
}
