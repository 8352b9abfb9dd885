//! From bytes to lines of text, whatever the encoding and the line ending.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Fault, ReadError};

/// The longest line of a text file.
pub const LONGEST_LINE: usize = 1 << 20;

/// How much is looked at to tell what a file is.
const HEAD: usize = 4096;

/// How much is looked at to tell its encoding. A stream cannot be read to its end first.
const SAMPLE: usize = 64 << 10;

/// Input that has become UTF-8.
pub struct DecodedText<'a> {
    /// How it begins.
    pub head: String,
    bytes: Box<dyn BufRead + 'a>,
}

/// Reads the first bytes, and gives them along with the whole input again.
pub fn peek<'a>(input: impl Read + 'a) -> io::Result<(Vec<u8>, impl Read + 'a)> {
    peek_at(HEAD, input)
}

fn peek_at<'a>(count: usize, mut input: impl Read + 'a) -> io::Result<(Vec<u8>, impl Read + 'a)> {
    let mut head = Vec::new();
    input.by_ref().take(count as u64).read_to_end(&mut head)?;
    Ok((head.clone(), Cursor::new(head).chain(input)))
}

impl<'a> DecodedText<'a> {
    pub fn new(input: impl Read + 'a) -> io::Result<Self> {
        let (sample, input) = peek_at(SAMPLE, input)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < SAMPLE);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(detector.guess(None, Utf8Detection::Allow)))
            .bom_override(true)
            .strip_bom(true)
            .build(input);
        let (head, input) = peek(decoder)?;
        let head = String::from_utf8_lossy(&head).into_owned();
        Ok(Self { head, bytes: Box::new(BufReader::with_capacity(1 << 16, input)) })
    }

    /// All of it, for formats that cannot be read a line at a time.
    pub fn whole(self, what: &'static str, limit: usize) -> Result<String, ReadError> {
        let mut bytes = Vec::new();
        self.bytes.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(Fault::over_bytes(what, limit).into());
        }
        Ok(to_string(bytes)?)
    }

    pub fn lines(self) -> Lines<'a> {
        Lines::new(self.bytes)
    }
}

fn to_string(utf8: Vec<u8>) -> Result<String, Fault> {
    String::from_utf8(utf8).map_err(|error| Fault::Unreadable(error.to_string()))
}

/// Lines with their numbers, ended by LF, CRLF or CR.
pub struct Lines<'a> {
    bytes: Box<dyn BufRead + 'a>,
    number: usize,
    after_return: bool,
    /// Whether the rest of an overlong line is still to be passed over.
    skipping: bool,
    failed: bool,
}

impl<'a> Lines<'a> {
    /// The input must be UTF-8 already.
    pub fn new(bytes: impl BufRead + 'a) -> Self {
        let bytes = Box::new(bytes);
        Self { bytes, number: 0, after_return: false, skipping: false, failed: false }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<(usize, String), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        while !self.failed {
            let buffer = match self.bytes.fill_buf() {
                Ok([]) if line.is_empty() => return None,
                Ok([]) => break,
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => {
                    self.failed = true;
                    return Some(Err(Fault::Unreadable(error.to_string()).at(self.number + 1)));
                }
            };
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let taken = end.unwrap_or(buffer.len());
            if !self.skipping {
                line.extend_from_slice(&buffer[..taken]);
            }
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.bytes.consume(taken + usize::from(end.is_some()));
            if line.len() > LONGEST_LINE {
                self.number += 1;
                self.skipping = end.is_none();
                return Some(Err(Fault::over_bytes("this line", LONGEST_LINE).at(self.number)));
            }
            if end.is_some() && !std::mem::take(&mut self.skipping) {
                break;
            }
        }
        self.number += 1;
        if self.failed {
            return None;
        }
        Some(to_string(line).map(|text| (self.number, text)).map_err(ReadError::from))
    }
}
