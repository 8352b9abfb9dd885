//! The scrubber: a bar for each move, as tall as the move is hard.

use egui::{Key, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use engine::session::{Move, NodeId};
use engine::techniques::{Difficulty, difficulty};

use crate::app::document::{Document, Revision};
use crate::app::views::palette::difficulty_colour;
use crate::app::widgets::focus_ring;
use crate::app::widgets::theme::tones;

/// The widest that a move's slot gets, so that a short path does not look like a long one.
const WIDEST: f32 = 14.0;
const NARROWEST: f32 = 2.0;

/// What one bar shows. Where moves outnumber pixels, it stands for several.
struct Bar {
    hardest: Option<Difficulty>,
    has_guess: bool,
    has_fork: bool,
}

#[derive(Default)]
pub struct Scrubber {
    bars: Vec<Bar>,
    /// The session, the branch and the moves per bar that `bars` was made for.
    made_for: Option<(Revision, NodeId, usize)>,
}

impl Scrubber {
    fn bars(&mut self, document: &Document, per_bar: usize) -> &[Bar] {
        let timeline = document.timeline();
        let line = timeline.line();
        let wanted = Some((document.revision(), timeline.tip(), per_bar));
        if self.made_for != wanted {
            self.made_for = wanted;
            let bar = |ids: &[NodeId]| {
                let moves = ids.iter().filter_map(|&id| timeline.came_from(id));
                Bar {
                    hardest: moves
                        .clone()
                        .filter_map(|(_, played)| difficulty(played.step()?))
                        .max(),
                    has_guess: moves.clone().any(|(_, played)| matches!(played, Move::Guess(_))),
                    has_fork: moves.clone().any(|(before, _)| timeline.children(before).len() > 1),
                }
            };
            self.bars = line[1..].chunks(per_bar).map(bar).collect();
        }
        &self.bars
    }

    /// Takes the room that is left. Gives the point that the user chose.
    pub fn show(&mut self, ui: &mut Ui, document: &Document) -> Option<NodeId> {
        let timeline = document.timeline();
        let tones = tones(ui);
        let (outer, response) =
            ui.allocate_exact_size(vec2(ui.available_width() - 6.0, 34.0), Sense::click_and_drag());
        let line = timeline.line();
        let at = timeline.depth(timeline.cursor());
        response.widget_info(|| WidgetInfo::slider(true, at as f64, "Timeline"));
        let rect = outer.shrink2(vec2(8.0, 4.0));
        let moves = line.len() - 1;
        let slot = (rect.width() / moves.max(1) as f32).min(WIDEST);
        let x = |depth: usize| rect.left() + slot * depth as f32;
        let painter = ui.painter();
        painter.rect_filled(outer, 6.0, tones.backdrop);
        focus_ring(ui, &response, outer);
        let per_bar = (NARROWEST / slot.max(0.001)).ceil() as usize;
        for (index, Bar { hardest, has_guess, has_fork }) in
            self.bars(document, per_bar).iter().enumerate()
        {
            let (height, ink) = match *hardest {
                _ if *has_guess => (1.0, tones.text),
                Some(hardest) => {
                    ((f32::from(hardest.0) / 90.0).clamp(0.14, 1.0), difficulty_colour(ui, hardest))
                }
                None => (0.1, tones.weak),
            };
            let first = index * per_bar;
            let gap = if slot >= 4.0 { 1.0 } else { 0.25 };
            let bar = Rect::from_min_max(
                pos2(x(first) + gap, rect.bottom() - height * rect.height()),
                pos2(x((first + per_bar).min(moves)) - gap, rect.bottom()),
            );
            painter.rect_filled(bar, 1.0, if first < at { ink } else { ink.gamma_multiply(0.5) });
            if *has_fork {
                let top = pos2(x(first), outer.top() + 1.0);
                painter.add(egui::Shape::convex_polygon(
                    vec![top - vec2(4.0, 0.0), top + vec2(4.0, 0.0), top + vec2(0.0, 6.0)],
                    tones.weak,
                    Stroke::NONE,
                ));
            }
        }
        painter.vline(x(at), outer.y_range().shrink(2.0), Stroke::new(2.0, tones.accent));
        painter.circle_filled(pos2(x(at), outer.top() + 4.0), 4.0, tones.accent);

        let depth_at = |pointer: egui::Pos2| ((pointer.x - rect.left()) / slot).max(0.0) as usize;
        let chosen = if response.has_focus() {
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(
                    response.id,
                    egui::EventFilter { horizontal_arrows: true, ..Default::default() },
                )
            });
            let by = ui.input(|input| {
                input.num_presses(Key::ArrowRight) as isize
                    - input.num_presses(Key::ArrowLeft) as isize
            });
            Some(timeline.along(by))
        } else {
            None
        };
        let chosen = response
            .interact_pointer_pos()
            .map(|pointer| line[depth_at(pointer).min(moves)])
            .or(chosen);
        if let Some(pointer) = response.hover_pos()
            && let number = depth_at(pointer) + 1
            && let Some(&id) = line.get(number)
            && let Some((_, played)) = timeline.came_from(id)
        {
            let name = played.step().map_or("Not a deduction".into(), engine::techniques::name_of);
            response.on_hover_text_at_pointer(format!("{number}. {name}"));
        }
        chosen.filter(|&id| id != timeline.cursor())
    }
}
