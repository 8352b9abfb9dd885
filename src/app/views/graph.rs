//! A small drawing of what depends on what, read from the top down.

use egui::epaint::CubicBezierShape;
use egui::{
    Color32, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::app::widgets::theme::{SMALL, regular, tones};
use crate::app::widgets::{focus_ring, one_line, reveal_on_focus};

const NODE: egui::Vec2 = vec2(92.0, 22.0);
const PITCH: egui::Vec2 = vec2(98.0, 36.0);

pub struct GraphNode {
    pub label: String,
    pub about: String,
    /// The earlier nodes that it rests on.
    pub rests_on: Vec<usize>,
}

/// Each node's direct needs, without those that another of them already rests on.
fn essential_edges(nodes: &[GraphNode]) -> Vec<Vec<usize>> {
    let mut ancestors: Vec<Vec<bool>> = Vec::new();
    let mut edges = Vec::new();
    for node in nodes {
        let is_inherited = |index: usize| node.rests_on.iter().any(|&need| ancestors[need][index]);
        let mut is_ancestor = Vec::from_iter((0..nodes.len()).map(is_inherited));
        edges.push(node.rests_on.iter().copied().filter(|&need| !is_ancestor[need]).collect());
        for &need in &node.rests_on {
            is_ancestor[need] = true;
        }
        ancestors.push(is_ancestor);
    }
    edges
}

/// Gives the node that was clicked.
pub fn graph(ui: &mut Ui, nodes: &[GraphNode], current: usize, reveal: bool) -> Option<usize> {
    let tones = tones(ui);
    let edges = essential_edges(nodes);
    // Each node stands as low as it can, just above the first that needs it.
    let mut heights = vec![0; nodes.len()];
    for (index, needs) in edges.iter().enumerate().rev() {
        for &need in needs.iter() {
            heights[need] = heights[need].max(heights[index] + 1);
        }
    }
    let layers = heights.iter().max()? + 1;
    let peers = |index: usize| {
        (0..nodes.len()).filter(|&other| heights[other] == heights[index]).collect::<Vec<_>>()
    };
    let widest = (0..nodes.len()).map(|index| peers(index).len()).max()?;
    // Layers close up where that brings the conclusion into view.
    let rise = (ui.available_height() / layers as f32).floor().clamp(NODE.y + 7.0, PITCH.y);
    let scroll = ScrollArea::both().id_salt("graph").auto_shrink(false).min_scrolled_height(0.0);
    scroll
        .show(ui, |ui| {
            let size =
                vec2((widest as f32 * PITCH.x).max(ui.available_width()), layers as f32 * rise);
            let (area, _) = ui.allocate_exact_size(size, Sense::hover());
            let centre = |index: usize| -> Pos2 {
                let peers = peers(index);
                let across = peers.iter().filter(|&&other| other < index).count() as f32
                    - (peers.len() - 1) as f32 / 2.0;
                area.center_top()
                    + vec2(across * PITCH.x, ((layers - heights[index]) as f32 - 0.5) * rise)
            };
            let centres: Vec<_> = (0..nodes.len()).map(centre).collect();
            let pairs = edges
                .iter()
                .enumerate()
                .flat_map(|(index, needs)| needs.iter().map(move |&need| (index, need)));
            for (index, need) in pairs {
                let from = centres[need] + vec2(0.0, NODE.y / 2.0);
                let to = centres[index] - vec2(0.0, NODE.y / 2.0);
                // An edge that skips layers swings out, so as not to seem to end at a node it passes.
                let swing = if heights[need] - heights[index] > 1 { PITCH.x * 0.8 } else { 0.0 };
                let pull = (to.y - from.y) / 2.0;
                let stroke = if current == index || current == need {
                    Stroke::new(1.6, tones.accent)
                } else {
                    Stroke::new(1.0, tones.weak.gamma_multiply(0.6))
                };
                ui.painter().add(CubicBezierShape::from_points_stroke(
                    [from, from + vec2(swing, pull), to + vec2(swing, -pull), to],
                    false,
                    Color32::TRANSPARENT,
                    stroke,
                ));
            }
            let mut clicked = None;
            for (index, node) in nodes.iter().enumerate() {
                let rect = Rect::from_center_size(centres[index], NODE);
                let is_current = index == current;
                let response =
                    ui.interact(rect, ui.scope_id().with(("node", index)), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::selected(Role::Button, true, is_current, &node.about)
                });
                let (fill, ink) = if is_current {
                    (tones.accent, tones.on_accent)
                } else {
                    (if response.hovered() { tones.hover } else { tones.control }, tones.text)
                };
                ui.painter().rect(
                    rect,
                    11.0,
                    fill,
                    Stroke::new(1.0, tones.line),
                    StrokeKind::Inside,
                );
                let label = one_line(ui, &node.label, regular(SMALL), ink, NODE.x - 8.0);
                ui.painter().galley(rect.center() - label.size() / 2.0, label, ink);
                focus_ring(ui, &response, rect.expand(2.0));
                reveal_on_focus(&response);
                if is_current && reveal {
                    ui.scroll_to_rect(rect.expand(20.0), None);
                }
                if response.on_hover_text(&node.about).clicked() {
                    clicked = Some(index);
                }
            }
            clicked
        })
        .inner
}
