//! XML as a stream of events, within our limits. A tree of it could take many times the text.

use std::io::{BufRead, Take};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event as Parsed};
use quick_xml::{Reader, XmlVersion};

use crate::formats::decode::LONGEST_LINE;
use crate::formats::error::MAX_NESTING;
use crate::formats::{Fault, ReadError};

/// The longest tag, and the longest text of an element.
pub const LONGEST_PART: usize = LONGEST_LINE;

pub enum XmlEvent {
    Open(Element),
    /// All or some of the text between two tags.
    Text(String),
    Close,
}

/// Its name and those of its attributes go without their namespaces.
pub struct Element {
    tag: BytesStart<'static>,
    /// How many elements are open once it is. The root has 1.
    depth: usize,
    pub line: usize,
}

impl Element {
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// What all its attributes say.
    pub fn values(&self) -> Vec<String> {
        let mut attributes = self.tag.attributes();
        let each = attributes.with_checks(false).flatten();
        each.filter_map(|it| it.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into))
            .collect()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.attributes();
        let mut attributes = attributes.with_checks(false).flatten();
        let found = attributes.find(|it| it.key.local_name().into_inner() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
    }
}

pub struct XmlEvents<R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    depth: usize,
    line: usize,
}

impl<R: BufRead> XmlEvents<R> {
    pub fn new(input: R) -> Self {
        let mut reader = Reader::from_reader(input.take(0));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0, line: 1 }
    }

    /// The outermost element. This is the first thing to ask for.
    pub fn root(&mut self) -> Result<Element, ReadError> {
        loop {
            if let XmlEvent::Open(root) = self.next_event()? {
                return Ok(root);
            }
        }
    }

    /// The next event inside `element`, or `None` once that has closed.
    pub fn event_in(&mut self, element: &Element) -> Result<Option<XmlEvent>, ReadError> {
        if self.depth < element.depth {
            return Ok(None);
        }
        let event = self.next_event()?;
        Ok((self.depth >= element.depth).then_some(event))
    }

    /// The next element inside `element`, at any depth.
    pub fn descendant_of(&mut self, element: &Element) -> Result<Option<Element>, ReadError> {
        while let Some(event) = self.event_in(element)? {
            if let XmlEvent::Open(inner) = event {
                return Ok(Some(inner));
            }
        }
        Ok(None)
    }

    /// The next element directly inside `element`.
    pub fn child_of(&mut self, element: &Element) -> Result<Option<Element>, ReadError> {
        while let Some(inner) = self.descendant_of(element)? {
            if inner.depth == element.depth + 1 {
                return Ok(Some(inner));
            }
        }
        Ok(None)
    }

    /// The rest of the text inside `element`, trimmed.
    pub fn text_of(&mut self, element: &Element) -> Result<String, ReadError> {
        let mut text = String::new();
        self.add_text_of(element, &mut text, |_| "")?;
        Ok(text.trim().into())
    }

    /// Adds the rest of the text inside `element`, and what each element in it stands for.
    pub fn add_text_of(
        &mut self,
        element: &Element,
        text: &mut String,
        stands_for: impl Fn(&Element) -> &str,
    ) -> Result<(), ReadError> {
        while let Some(event) = self.event_in(element)? {
            match event {
                XmlEvent::Open(inner) => text.push_str(stands_for(&inner)),
                XmlEvent::Text(part) => text.push_str(&part),
                XmlEvent::Close => {}
            }
            if text.len() > LONGEST_PART {
                return Err(too_long().at(element.line));
            }
        }
        Ok(())
    }

    fn next_event(&mut self) -> Result<XmlEvent, ReadError> {
        loop {
            let line = self.line;
            let event = self.parse().map_err(|fault| fault.at(line))?;
            self.line += self.buffer.iter().filter(|&&byte| byte == b'\n').count();
            if let Some(event) = event {
                return Ok(event);
            }
        }
    }

    /// Gives `None` for a comment or a declaration.
    fn parse(&mut self) -> Result<Option<XmlEvent>, Fault> {
        self.buffer.clear();
        self.reader.get_mut().set_limit(LONGEST_PART as u64 + 1);
        let parsed = self.reader.read_event_into(&mut self.buffer);
        if self.reader.get_ref().limit() == 0 {
            return Err(too_long());
        }
        Ok(Some(match parsed.map_err(invalid)? {
            Parsed::Start(_) if self.depth == MAX_NESTING => {
                return Err(Fault::too_deep("the nesting of this XML"));
            }
            Parsed::Start(tag) => {
                for attribute in tag.attributes().with_checks(false) {
                    attribute.map_err(invalid)?;
                }
                self.depth += 1;
                XmlEvent::Open(Element {
                    tag: tag.into_owned(),
                    depth: self.depth,
                    line: self.line,
                })
            }
            Parsed::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                XmlEvent::Close
            }
            Parsed::Text(text) => XmlEvent::Text(text.xml10_content().into()),
            Parsed::CData(text) => XmlEvent::Text(text.xml10_content().into()),
            Parsed::GeneralRef(entity) => XmlEvent::Text(resolve(&entity)?),
            // KSudoku writes a doctype. One that defines entities could expand past every limit.
            Parsed::DocType(doctype) if doctype.contains("<!ENTITY") => {
                return Err(invalid("it defines entities of its own"));
            }
            Parsed::Eof => return Err(invalid("it ends before its outermost element does")),
            _ => return Ok(None),
        }))
    }
}

fn resolve(entity: &BytesRef) -> Result<String, Fault> {
    let character = entity.resolve_char_ref().map_err(invalid)?;
    (character.map(String::from))
        .or_else(|| resolve_predefined_entity(entity).map(String::from))
        .ok_or_else(|| invalid(format!("&{:.20}; stands for nothing", &**entity)))
}

fn invalid(cause: impl ToString) -> Fault {
    Fault::Malformed(format!("this is not valid XML: {:.200}", cause.to_string()))
}

fn too_long() -> Fault {
    Fault::over_bytes("a tag or a text of this XML", LONGEST_PART)
}
