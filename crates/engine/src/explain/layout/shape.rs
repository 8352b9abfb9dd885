//! The few shapes that a picture is made of.

use std::ops::{Add, Mul, Sub};

use super::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with length 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned by a right angle.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A line centred on a shape's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub colour: Colour,
}

impl Stroke {
    pub const NONE: Self = Self { width: 0.0, colour: Colour::CLEAR };
}

/// The typeface of the window and of exported pictures, in its two weights.
pub const REGULAR_FONT: &[u8] = include_bytes!("../../../../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../../../../assets/fonts/Inter-SemiBold.otf");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// As fonts and CSS count it.
    pub fn number(self) -> u16 {
        [400, 600][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        min: Point,
        max: Point,
        radius: f32,
        fill: Colour,
        stroke: Stroke,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Colour,
        stroke: Stroke,
    },
    /// Convex, with its points clockwise.
    Polygon {
        points: Vec<Point>,
        fill: Colour,
        stroke: Stroke,
    },
    /// With a `dash`, dashes of that length with slightly shorter gaps.
    Line {
        points: Vec<Point>,
        stroke: Stroke,
        dash: Option<f32>,
    },
    /// One character, centred on a point.
    Glyph {
        at: Point,
        text: char,
        size: f32,
        weight: Weight,
        colour: Colour,
    },
}

impl Shape {
    /// The gap between dashes, as a share of a dash.
    pub const GAP: f32 = 0.75;
    /// How far a glyph's baseline lies below its centre, as a share of its size.
    pub const BASELINE: f32 = 0.364;

    pub fn line(points: Vec<Point>, stroke: Stroke) -> Self {
        Self::Line { points, stroke, dash: None }
    }
}
