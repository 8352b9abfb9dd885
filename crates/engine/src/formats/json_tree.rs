//! Parsed JSON in eight bytes to a value, where `serde_json::Value` can take eighty times the text.

use std::fmt::{self, Display};

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;

use super::error::MAX_NESTING;
use super::{Fault, ReadError};

/// The place of a value in its tree. Values are numbered in the order in which they begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(u32);

/// A container is followed by all that it holds, up to `end`. An object's keys are nodes too.
#[derive(Clone, Copy)]
enum JsonNode {
    Null,
    Bool(bool),
    Integer(i32),
    /// Any other number, as the index of its text.
    Number(u32),
    String(u32),
    Array {
        end: u32,
    },
    Object {
        end: u32,
    },
}

pub struct Tree {
    /// The first is an array around all the values of the text.
    nodes: Vec<JsonNode>,
    texts: String,
    /// Where each text begins in `texts`, and where the last one ends.
    bounds: Vec<u32>,
    is_too_deep: bool,
}

impl Tree {
    /// One value or several in a row, as far as they are valid, and the error that ends them.
    /// The text must be shorter than 1 GiB.
    pub fn parse(text: &str) -> (Self, Option<ReadError>) {
        // Growing would hold the nodes twice for a moment.
        let marks = text.bytes().filter(|byte| b",:[{\n".contains(byte)).count();
        let mut nodes = Vec::with_capacity(marks + 2);
        nodes.push(JsonNode::Array { end: 1 });
        let mut tree = Self { nodes, texts: String::new(), bounds: vec![0], is_too_deep: false };
        let mut rest = text;
        while !rest.trim_ascii_start().is_empty() {
            match tree.add_value(rest) {
                Ok(length) => rest = &rest[length..],
                Err(error) => {
                    let lines_before = text[..text.len() - rest.len()].matches('\n').count();
                    let error = tree.fault(&error).at(lines_before + error.line());
                    return (tree, Some(error));
                }
            }
            tree.nodes[0] = JsonNode::Array { end: tree.nodes.len() as u32 };
        }
        (tree, None)
    }

    /// Adds the first value of the text, and gives its length.
    fn add_value(&mut self, text: &str) -> serde_json::Result<usize> {
        let mut parser = Deserializer::from_str(text);
        // Its own limit is one level short of ours, which `Builder` keeps.
        parser.disable_recursion_limit();
        Builder { tree: self, depth: 0 }.deserialize(&mut parser)?;
        if parser.end().is_ok() {
            return Ok(text.len());
        }
        // Only a stream can tell where a value ends.
        let mut stream = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        stream.next().transpose()?;
        Ok(stream.byte_offset())
    }

    fn fault(&self, error: &serde_json::Error) -> Fault {
        if self.is_too_deep {
            return Fault::too_deep("the nesting of this JSON");
        }
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        Fault::Malformed(format!("this is not valid JSON: {cause}"))
    }

    /// All the values of the text, as an array.
    pub fn values(&self) -> Value<'_> {
        self.at(Id(0))
    }

    /// The only value, or else an array of them all.
    pub fn root(&self) -> Value<'_> {
        let mut values = self.values().items();
        match (values.next(), values.next()) {
            (Some(only), None) => only,
            _ => self.values(),
        }
    }

    pub fn at(&self, Id(index): Id) -> Value<'_> {
        Value { tree: self, index }
    }

    fn add_text(&mut self, text: &str) -> u32 {
        self.texts.push_str(text);
        self.bounds.push(self.texts.len() as u32);
        self.bounds.len() as u32 - 2
    }

    fn text(&self, index: u32) -> &str {
        let index = index as usize;
        &self.texts[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    tree: &'a Tree,
    index: u32,
}

impl<'a> Value<'a> {
    fn node(self) -> JsonNode {
        self.tree.nodes[self.index as usize]
    }

    fn end(self) -> u32 {
        match self.node() {
            JsonNode::Array { end } | JsonNode::Object { end } => end,
            _ => self.index + 1,
        }
    }

    pub fn id(self) -> Id {
        Id(self.index)
    }

    /// Whether that value is this one or lies within it.
    pub fn holds(self, Id(index): Id) -> bool {
        (self.index..self.end()).contains(&index)
    }

    pub fn is_array(self) -> bool {
        matches!(self.node(), JsonNode::Array { .. })
    }

    pub fn is_object(self) -> bool {
        matches!(self.node(), JsonNode::Object { .. })
    }

    pub fn is_null(self) -> bool {
        matches!(self.node(), JsonNode::Null)
    }

    pub fn is_true(self) -> bool {
        matches!(self.node(), JsonNode::Bool(true))
    }

    /// Whether it says anything, as opposed to being null, empty or off.
    pub fn is_set(self) -> bool {
        match self.node() {
            JsonNode::Null | JsonNode::Bool(false) => false,
            JsonNode::String(text) => !self.tree.text(text).is_empty(),
            JsonNode::Array { end } | JsonNode::Object { end } => end > self.index + 1,
            _ => true,
        }
    }

    pub fn as_str(self) -> Option<&'a str> {
        let JsonNode::String(text) = self.node() else { return None };
        Some(self.tree.text(text))
    }

    /// A whole number, if it fits the type.
    pub fn as_integer<T: TryFrom<i32>>(self) -> Option<T> {
        let JsonNode::Integer(number) = self.node() else { return None };
        number.try_into().ok()
    }

    pub fn as_f64(self) -> Option<f64> {
        match self.node() {
            JsonNode::Integer(number) => Some(number.into()),
            JsonNode::Number(text) => self.tree.text(text).parse().ok(),
            _ => None,
        }
    }

    /// The items of an array or the values of an object, beginning after `previous` if it is given.
    pub fn children_after(self, previous: Option<Id>) -> impl Iterator<Item = Self> + Clone {
        let key_length = u32::from(self.is_object());
        let mut next = previous.map_or(self.index + 1, |id| self.tree.at(id).end());
        let end = self.end();
        std::iter::from_fn(move || {
            let child = (next < end).then_some(Self { index: next + key_length, ..self })?;
            next = child.end();
            Some(child)
        })
    }

    /// The items of an array. Anything else has none.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let is_array = self.is_array();
        self.children_after(None).take_while(move |_| is_array)
    }

    /// The keys and values of an object. Anything else has none.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Self)> + Clone {
        let is_object = self.is_object();
        self.children_after(None).take_while(move |_| is_object).map(|it| (it.key(), it))
    }

    /// The key of a value that stands in an object.
    pub fn key(self) -> &'a str {
        Self { index: self.index - 1, ..self }.as_str().unwrap_or_default()
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.fields().find(|&(name, _)| name == key).map(|(_, value)| value)
    }

    /// The string under this key, or an empty one.
    pub fn text_of(self, key: &str) -> &'a str {
        self.get(key).and_then(Self::as_str).unwrap_or_default()
    }

    /// The strings, keys and other single values within it, at any depth.
    pub fn leaves(self) -> impl Iterator<Item = Self> {
        let all = (self.index..self.end()).map(move |index| Self { index, ..self });
        all.filter(|it| !it.is_array() && !it.is_object())
    }

    /// How it begins when written as JSON: all of it, or a little more than `length` bytes.
    pub fn preview(self, length: usize) -> String {
        let mut text = String::new();
        self.write_preview(&mut text, length);
        text
    }

    fn write_preview(self, text: &mut String, length: usize) {
        let [opening, closing] = match self.node() {
            JsonNode::Array { .. } => ['[', ']'],
            JsonNode::Object { .. } => ['{', '}'],
            JsonNode::String(_) => return text.push_str(&format!("\"{self:.length$}\"")),
            _ => return text.push_str(&self.to_string()),
        };
        text.push(opening);
        for (child, number) in self.children_after(None).zip(1..) {
            if number > 1 {
                text.push_str(", ");
            }
            if text.len() > length {
                text.push('…');
                break;
            }
            if self.is_object() {
                text.push_str(&format!("\"{:.length$}\": ", child.key()));
            }
            child.write_preview(text, length);
        }
        text.push(closing);
    }
}

/// A single value as its bare text. `preview` shows what a container holds.
impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.node() {
            JsonNode::Null => "null".fmt(f),
            JsonNode::Bool(value) => value.fmt(f),
            JsonNode::Integer(number) => number.fmt(f),
            JsonNode::Number(text) | JsonNode::String(text) => self.tree.text(text).fmt(f),
            JsonNode::Array { .. } => "[…]".fmt(f),
            JsonNode::Object { .. } => "{…}".fmt(f),
        }
    }
}

/// Adds one value to the tree as the parser meets it.
struct Builder<'a> {
    tree: &'a mut Tree,
    /// How many containers lie around the value.
    depth: usize,
}

impl Builder<'_> {
    fn add<E>(self, node: JsonNode) -> Result<(), E> {
        self.tree.nodes.push(node);
        Ok(())
    }

    fn add_number<E>(self, text: &str) -> Result<(), E> {
        let text = self.tree.add_text(text);
        self.add(JsonNode::Number(text))
    }

    /// Keeps a place for a container, whose end is not yet known.
    fn open<E: de::Error>(&mut self) -> Result<usize, E> {
        if self.depth == MAX_NESTING {
            self.tree.is_too_deep = true;
            return Err(E::custom("nested too deeply"));
        }
        self.tree.nodes.push(JsonNode::Null);
        Ok(self.tree.nodes.len() - 1)
    }

    fn inner(&mut self) -> Builder<'_> {
        Builder { tree: self.tree, depth: self.depth + 1 }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.add(JsonNode::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.add(JsonNode::Bool(value))
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        match number.try_into() {
            Ok(small) => self.add(JsonNode::Integer(small)),
            Err(_) => self.add_number(&number.to_string()),
        }
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        match number.try_into() {
            Ok(small) => self.add(JsonNode::Integer(small)),
            Err(_) => self.add_number(&number.to_string()),
        }
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        // Scripts write a digit as 5.0.
        if f64::from(number as i32) == number {
            return self.add(JsonNode::Integer(number as i32));
        }
        let is_long = number.abs() >= 1e9;
        self.add_number(&if is_long { format!("{number:e}") } else { format!("{number:?}") })
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        let text = self.tree.add_text(text);
        self.add(JsonNode::String(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        let place = self.open()?;
        while items.next_element_seed(self.inner())?.is_some() {}
        self.tree.nodes[place] = JsonNode::Array { end: self.tree.nodes.len() as u32 };
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        let place = self.open()?;
        while fields.next_key_seed(self.inner())?.is_some() {
            fields.next_value_seed(self.inner())?;
        }
        self.tree.nodes[place] = JsonNode::Object { end: self.tree.nodes.len() as u32 };
        Ok(())
    }
}
