//! Icons, drawn as strokes, since no bundled font has them.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Up,
    Down,
    Undo,
    Redo,
    Home,
    Grid,
    Lens,
    Book,
    Folder,
    Clipboard,
    Keyboard,
    Pen,
    Corners,
    Centre,
    Drop,
    Eraser,
    Bulb,
    Tick,
    Cross,
    Dots,
    Plus,
    Restart,
    Bin,
    Sliders,
    Wand,
    Fork,
    Link,
    Singles,
    Basics,
}

/// A piece of an icon, on a square from -8 to 8.
enum IconPart {
    Line(&'static [(f32, f32)]),
    Outline(&'static [(f32, f32)]),
    Solid(&'static [(f32, f32)]),
    /// Centre, radius, and the angles in degrees, clockwise from the right.
    Arc((f32, f32), f32, f32, f32),
    Dot(f32, f32),
}

impl Icon {
    #[rustfmt::skip]
    fn pieces(self) -> &'static [IconPart] {
        use IconPart::{Arc, Dot, Line, Outline, Solid};
        const SQUARE: IconPart = Outline(&[(-6.5, -6.5), (6.5, -6.5), (6.5, 6.5), (-6.5, 6.5)]);
        match self {
            Self::First => &[Line(&[(4., -5.), (-1., 0.), (4., 5.)]), Line(&[(-4., -5.), (-4., 5.)])],
            Self::Back => &[Line(&[(2., -5.), (-3., 0.), (2., 5.)])],
            Self::Play => &[Solid(&[(-4., -6.), (6., 0.), (-4., 6.)])],
            Self::Pause => &[Solid(&[(-4.5, -5.5), (-1.5, -5.5), (-1.5, 5.5), (-4.5, 5.5)]), Solid(&[(1.5, -5.5), (4.5, -5.5), (4.5, 5.5), (1.5, 5.5)])],
            Self::Forward => &[Line(&[(-2., -5.), (3., 0.), (-2., 5.)])],
            Self::Last => &[Line(&[(-4., -5.), (1., 0.), (-4., 5.)]), Line(&[(4., -5.), (4., 5.)])],
            Self::Up => &[Line(&[(-4.5, 2.), (0., -2.5), (4.5, 2.)])],
            Self::Down => &[Line(&[(-4.5, -2.), (0., 2.5), (4.5, -2.)])],
            Self::Undo => &[Line(&[(-2.5, -6.5), (-6., -3.), (-2.5, 0.5)]), Line(&[(-6., -3.), (2., -3.)]), Arc((2., 1.5), 4.5, -90., 90.), Line(&[(2., 6.), (-3., 6.)])],
            Self::Redo => &[Line(&[(2.5, -6.5), (6., -3.), (2.5, 0.5)]), Line(&[(6., -3.), (-2., -3.)]), Arc((-2., 1.5), 4.5, 90., 270.), Line(&[(-2., 6.), (3., 6.)])],
            Self::Home => &[Outline(&[(0., -6.5), (6., -1.), (6., 6.5), (2., 6.5), (2., 1.5), (-2., 1.5), (-2., 6.5), (-6., 6.5), (-6., -1.)])],
            Self::Grid => &[SQUARE, Line(&[(-2.2, -6.5), (-2.2, 6.5)]), Line(&[(2.2, -6.5), (2.2, 6.5)]), Line(&[(-6.5, -2.2), (6.5, -2.2)]), Line(&[(-6.5, 2.2), (6.5, 2.2)])],
            Self::Lens => &[Arc((-1.3, -1.3), 5., 0., 360.), Line(&[(2.4, 2.4), (7., 7.)])],
            Self::Book => &[Outline(&[(0., -3.5), (3., -5.5), (7., -5.5), (7., 4.5), (3., 4.5), (0., 6.5), (-3., 4.5), (-7., 4.5), (-7., -5.5), (-3., -5.5)]), Line(&[(0., -3.5), (0., 6.5)])],
            Self::Folder => &[Outline(&[(-7., -5.5), (-2., -5.5), (0., -3.), (7., -3.), (7., 5.5), (-7., 5.5)])],
            Self::Clipboard => &[Line(&[(2.5, -5.), (5.5, -5.), (5.5, 7.), (-5.5, 7.), (-5.5, -5.), (-2.5, -5.)]), Outline(&[(-2.5, -7.), (2.5, -7.), (2.5, -3.), (-2.5, -3.)])],
            Self::Keyboard => &[Outline(&[(-7.5, -5.), (7.5, -5.), (7.5, 5.), (-7.5, 5.)]), Dot(-4., -1.5), Dot(0., -1.5), Dot(4., -1.5), Line(&[(-3.5, 2.2), (3.5, 2.2)])],
            Self::Pen => &[Outline(&[(3., -6.5), (6.5, -3.), (-2., 5.5), (-6.5, 6.5), (-5.5, 2.)]), Line(&[(1., -4.5), (4.5, -1.)])],
            Self::Corners => &[SQUARE, Dot(-3.2, -3.2), Dot(3.2, -3.2), Dot(-3.2, 3.2)],
            Self::Centre => &[SQUARE, Dot(-3.2, 0.), Dot(0., 0.), Dot(3.2, 0.)],
            Self::Drop => &[Arc((0., 2.), 5., -35., 215.), Line(&[(-4.1, -0.9), (0., -7.), (4.1, -0.9)])],
            Self::Eraser => &[Outline(&[(1.5, -6.5), (7., -1.), (0., 6.), (-4., 6.), (-7.5, 2.5)]), Line(&[(-3., -2.), (2.5, 3.5)]), Line(&[(0., 6.), (7., 6.)])],
            Self::Bulb => &[Arc((0., -2.), 5., 125., 415.), Line(&[(-2.8, 2.1), (-2.3, 4.3), (2.3, 4.3), (2.8, 2.1)]), Line(&[(-1.8, 7.), (1.8, 7.)])],
            Self::Tick => &[Line(&[(-6., 0.5), (-2., 4.5), (6., -4.5)])],
            Self::Cross => &[Line(&[(-4.5, -4.5), (4.5, 4.5)]), Line(&[(4.5, -4.5), (-4.5, 4.5)])],
            Self::Dots => &[Dot(-5., -5.), Dot(0., -5.), Dot(5., -5.), Dot(-5., 0.), Dot(0., 0.), Dot(5., 0.), Dot(-5., 5.), Dot(0., 5.), Dot(5., 5.)],
            Self::Plus => &[Line(&[(-5.5, 0.), (5.5, 0.)]), Line(&[(0., -5.5), (0., 5.5)])],
            Self::Restart => &[Arc((0., 0.5), 5.8, -140., 170.), Line(&[(-5., -7.), (-4.6, -3.), (-0.6, -3.)])],
            Self::Bin => &[Line(&[(-6.5, -4.), (6.5, -4.)]), Line(&[(-2., -4.), (-2., -6.5), (2., -6.5), (2., -4.)]), Line(&[(-4.8, -4.), (-4., 6.5), (4., 6.5), (4.8, -4.)])],
            Self::Sliders => &[Line(&[(-7., -3.5), (0.5, -3.5)]), Arc((2.7, -3.5), 2.2, 0., 360.), Line(&[(5., -3.5), (7., -3.5)]), Line(&[(7., 3.5), (-0.5, 3.5)]), Arc((-2.7, 3.5), 2.2, 0., 360.), Line(&[(-5., 3.5), (-7., 3.5)])],
            Self::Fork => &[Line(&[(-4., -7.), (-4., 7.)]), Line(&[(-4., 3.), (4., -1.), (4., -3.)]), Arc((4., -5.), 2., 0., 360.)],
            Self::Link => &[Arc((-4.8, 4.5), 2.4, 0., 360.), Line(&[(-3.1, 2.8), (3.1, -2.8)]), Arc((4.8, -4.5), 2.4, 0., 360.), Dot(4.8, 1.), Dot(4.8, 5.)],
            Self::Singles => &[SQUARE, Line(&[(-1.8, -1.8), (0.5, -3.5), (0.5, 3.5)])],
            Self::Basics => &[SQUARE, Dot(-2.8, -2.8), Dot(2.8, 2.8), Line(&[(-3.8, 3.8), (3.8, -3.8)])],
            Self::Wand => &[Line(&[(-6.5, 6.5), (1., -1.)]), Line(&[(4., -7.), (4., -1.)]), Line(&[(1., -4.), (7., -4.)]), Dot(-3.5, -4.5), Dot(5., 3.5)],
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, ink: Color32) {
        let unit = size / 16.0;
        let stroke = Stroke::new(size / 11.5, ink);
        let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * unit;
        let all = |points: &[(f32, f32)]| points.iter().map(at).collect();
        painter.extend(self.pieces().iter().map(|piece| match *piece {
            IconPart::Line(points) => Shape::line(all(points), stroke),
            IconPart::Outline(points) => Shape::closed_line(all(points), stroke),
            IconPart::Solid(points) => Shape::convex_polygon(all(points), ink, Stroke::NONE),
            IconPart::Arc(middle, radius, from, to) => {
                let angle = |step: u8| (from + (to - from) * f32::from(step) / 24.0).to_radians();
                let point = |step| at(&middle) + egui::Vec2::angled(angle(step)) * radius * unit;
                Shape::line((0..=24).map(point).collect(), stroke)
            }
            IconPart::Dot(x, y) => Shape::circle_filled(at(&(x, y)), 1.2 * unit, ink),
        }));
    }
}
