//! The window itself: its title, its size and scale, its theme, and closing it.

use egui::{Context, ThemePreference, Vec2, ViewportCommand};

use crate::app::document::Document;
use crate::app::views::Settings;
use crate::app::views::settings::{SMALLEST_LAYOUT, SMALLEST_SCALE, Theme, USUAL_WINDOW};

#[derive(Default)]
pub struct Window {
    title: String,
    /// The theme and the motion setting that egui has been given.
    look: Option<(Theme, bool)>,
    fills_screen: bool,
    may_close: bool,
    /// Whether its size has been held against the screen's, which is done once.
    is_fitted: bool,
}

/// How much larger than usual everything is drawn in a window of this size. It goes in steps, so
/// that a window being resized does not redraw every glyph in every frame.
fn growth(size: Vec2) -> f32 {
    let share = |of: [f32; 2]| ((size / Vec2::from(of)).min_elem() * 20.0 + 0.1).floor() / 20.0;
    let larger = share(USUAL_WINDOW).clamp(1.0, 3.0);
    larger.min(share(SMALLEST_LAYOUT).max(SMALLEST_SCALE))
}

/// Whether a window of this size leaves room on a screen for its title bar and a taskbar.
fn fits(size: Vec2, screen: Vec2) -> bool {
    const BARS: f32 = 80.0;
    size.x <= screen.x && size.y + BARS <= screen.y
}

impl Window {
    pub fn update(&mut self, ctx: &Context, shown: Option<&Document>, settings: &mut Settings) {
        let title = shown.map_or("Sudoku Lens".into(), |document| {
            let is_behind = document.is_unsaved() && document.file.is_some();
            let name = document.name();
            if is_behind {
                format!("{name} (unsaved) - Sudoku Lens")
            } else {
                format!("{name} - Sudoku Lens")
            }
        });
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let look = Some((settings.theme, settings.motion));
        if self.look != look {
            self.look = look;
            dress(ctx, settings);
        }
        let is_maximised = ctx.input(|input| input.viewport().maximized == Some(true));
        let is_hidden = ctx.input(|input| {
            let viewport = input.viewport();
            viewport.minimized == Some(true) || viewport.fullscreen == Some(true)
        });
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        ctx.set_zoom_factor(settings.zoom * growth(size));
        if !self.is_fitted
            && let Some(screen) = ctx.input(|input| input.viewport().monitor_size)
        {
            self.is_fitted = true;
            // Only the system knows where its bars are.
            if !fits(settings.window_size.into(), screen * ctx.zoom_factor()) {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
        }
        // The first frames may come before the window has its size.
        if !is_hidden && ctx.cumulative_frame_nr() > 2 {
            settings.maximised = is_maximised;
            if !is_maximised {
                settings.window_size = size.into();
            }
        }
    }

    pub fn fill_screen(&mut self, ctx: &Context, fills_screen: bool) {
        if self.fills_screen != fills_screen {
            self.fills_screen = fills_screen;
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(fills_screen));
        }
    }

    /// Gives whether the user has asked to close, which waits until [`Self::close`].
    pub fn holds_back_close(&self, ctx: &Context) -> bool {
        let is_held = ctx.input(|input| input.viewport().close_requested()) && !self.may_close;
        if is_held {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
        is_held
    }

    pub fn close(&mut self, ctx: &Context) {
        self.may_close = true;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }
}

fn dress(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    ctx.all_styles_mut(|style| {
        style.animation_time = if settings.motion { 0.1 } else { 0.0 };
        style.scroll_animation =
            if settings.motion { Default::default() } else { egui::style::ScrollAnimation::none() };
    });
    // These are actions of ours, so that they are listed, and so that zooming is remembered.
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts = Vec::new();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_grows_with_the_window_and_shrinks_only_to_keep_the_layout_whole() {
        let sizes = [[900.0, 600.0], [1200.0, 800.0], [1920.0, 1080.0], [3440.0, 900.0]];
        assert_eq!(sizes.map(|size| growth(size.into())), [1.0, 1.0, 1.35, 1.1]);
        // A 1366x768 laptop at 125%, less its bars.
        assert_eq!(growth(Vec2::new(1093.0, 545.0)), 0.9);
    }

    #[test]
    fn the_usual_window_does_not_fit_a_small_laptop() {
        let screens = [[1366.0, 768.0], [1280.0, 800.0], [1440.0, 900.0]];
        assert_eq!(screens.map(|it| fits(USUAL_WINDOW.into(), it.into())), [false, false, true]);
    }
}
