//! SudokuPad's shortening of its JSON, undone.

use std::iter::Peekable;
use std::str::Chars;

const KEYS: [(&str, &str); 22] = [
    ("ce", "cells"),
    ("ca", "cages"),
    ("re", "regions"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("cs", "cellSize"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("fs", "fontSize"),
    ("t", "title"),
    ("te", "text"),
];

/// Plain JSON comes out as it went in.
pub fn as_json(text: &str) -> String {
    let mut json = String::new();
    let mut key = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\'' | '"' => json += &serde_json::Value::from(string_until(c, &mut chars)).to_string(),
            ',' | ']' if json.ends_with(',') || c == ',' && json.ends_with('[') => {
                json += &format!("{{}}{c}")
            }
            ',' | ':' | '[' | ']' | '{' | '}' => json.push(c),
            _ if c.is_whitespace() => {}
            _ => {
                let rest = std::iter::from_fn(|| chars.next_if(|next| !",:[]{}".contains(*next)));
                let word = String::from_iter([c].into_iter().chain(rest));
                if chars.peek() == Some(&':') {
                    key = KEYS
                        .iter()
                        .find(|(short, _)| *short == word)
                        .map_or(word, |(_, long)| (*long).into());
                    json += &serde_json::Value::from(key.as_str()).to_string();
                } else {
                    json += &bare_value(word.trim(), &std::mem::take(&mut key));
                }
            }
        }
    }
    json
}

/// A colour has lost its quotes, and may look like a number.
fn bare_value(word: &str, key: &str) -> String {
    match word {
        "t" | "true" => "true".into(),
        "f" | "false" => "false".into(),
        "null" | "undefined" => "null".into(),
        _ if !key.ends_with("olor") && word.parse::<serde_json::Number>().is_ok() => word.into(),
        _ => serde_json::Value::from(word).to_string(),
    }
}

fn string_until(quote: char, chars: &mut Peekable<Chars>) -> String {
    let mut escaped = String::from('"');
    while let Some(c) = chars.next().filter(|&c| c != quote) {
        match if c == '\\' { chars.next() } else { None } {
            Some('\'') => escaped.push('\''),
            Some(next) => escaped.extend([c, next]),
            _ if c == '"' || c.is_control() => escaped += &format!("\\u{:04x}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    serde_json::from_str(&format!("{escaped}\"")).unwrap_or_else(|_| escaped[1..].into())
}
