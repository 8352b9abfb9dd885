//! The pictures of a walkthrough. They share most of their shapes, so each shape is stored once,
//! and each picture as its differences from the one before.

use std::collections::HashMap;

use engine::board::Position;
use engine::explain::layout::{Extras, Palette, Picture};
use engine::explain::{Naming, Scene};

use crate::svg::{element, geometry};

#[derive(Default)]
pub struct Reel {
    shapes: Vec<String>,
    numbers: HashMap<String, i32>,
    /// In each, a shape's number, or `-length, start` for a run copied from the frame before.
    frames: Vec<Vec<i32>>,
    previous: Vec<i32>,
}

impl Reel {
    /// Gives the number of the new frame.
    pub fn add(&mut self, position: &Position, scene: &Scene, naming: Naming) -> usize {
        let picture = Picture {
            position,
            scene,
            palette: &Palette::LIGHT,
            naming,
            extras: &Extras::default(),
        };
        let mut number_of = |shape: String| {
            *self.numbers.entry(shape).or_insert_with_key(|shape| {
                self.shapes.push(shape.replace('"', "'"));
                self.shapes.len() as i32 - 1
            })
        };
        let current: Vec<_> =
            picture.shapes(&geometry()).iter().map(|shape| number_of(element(shape))).collect();
        let mut frame = Vec::new();
        let mut rest = &current[..];
        while let Some(&first) = rest.first() {
            let start = self
                .previous
                .iter()
                .position(|&number| number == first)
                .unwrap_or(self.previous.len());
            let length =
                self.previous[start..].iter().zip(rest).take_while(|(a, b)| a == b).count();
            if length > 1 {
                frame.extend([-(length as i32), start as i32])
            } else {
                frame.push(first)
            }
            rest = &rest[length.max(1)..];
        }
        self.frames.push(frame);
        self.previous = current;
        self.frames.len() - 1
    }

    /// As the page's script reads it.
    pub fn json(&self) -> serde_json::Value {
        let side = geometry().side();
        serde_json::json!({ "side": side, "shapes": self.shapes, "frames": self.frames })
    }
}
