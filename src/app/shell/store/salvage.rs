//! Keeps all that can be read of a RON file that does not parse as a whole.

use std::collections::HashSet;

use serde::de::DeserializeOwned;

/// Deep enough to leave out one field of one unit's score.
const MAX_DEPTH: usize = 4;

/// The value without the entries that cannot be read, which take their defaults.
pub fn salvage<T: DeserializeOwned + Default>(text: &str) -> T {
    let parses = |text: &str| ron::from_str::<T>(text).is_ok();
    let readable = readable_part(text, &parses, MAX_DEPTH);
    readable.and_then(|text| ron::from_str(&text).ok()).unwrap_or_default()
}

/// `parses` tells whether the file would parse if an entry's text were the only one in its place.
fn readable_part(entry: &str, parses: &dyn Fn(&str) -> bool, depth: usize) -> Option<String> {
    if parses(entry) {
        return Some(entry.into());
    }
    let depth = depth.checked_sub(1)?;
    let Bracketed { opening, entries, closing } = Bracketed::split(entry)?;
    let enclosed = |inner: &str| format!("{opening}{inner}\n{closing}");
    let mut names = HashSet::new();
    let mut kept = Vec::new();
    for inner in entries.into_iter().filter(|inner| !inner.trim().is_empty()) {
        let Some(inner) = readable_part(inner, &|text| parses(&enclosed(text)), depth) else {
            continue;
        };
        // A name that comes twice would spoil the whole, so only its first entry stays.
        let name = inner.split(": ").next().unwrap_or_default().trim().to_owned();
        if names.insert(name) {
            kept.push(inner);
        }
    }
    Some(enclosed(&kept.join(","))).filter(|whole| parses(whole))
}

/// A struct, a map or a list, which may have been cut short.
struct Bracketed<'a> {
    /// All up to the first entry, such as `scores: {`.
    opening: &'a str,
    entries: Vec<&'a str>,
    closing: char,
}

impl<'a> Bracketed<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let mut marks = outside_strings(text);
        let (start, closing) = marks.find_map(|(at, mark)| Some((at + 1, closing_of(mark)?)))?;
        let mut entries = Vec::new();
        let mut from = start;
        let mut end = text.len();
        let mut nesting = 0;
        for (at, mark) in marks {
            match mark {
                '(' | '[' | '{' => nesting += 1,
                ')' | ']' | '}' if nesting > 0 => nesting -= 1,
                ')' | ']' | '}' => {
                    end = at;
                    break;
                }
                ',' if nesting == 0 => {
                    entries.push(&text[from..at]);
                    from = at + 1;
                }
                _ => {}
            }
        }
        entries.push(&text[from..end]);
        Some(Self { opening: &text[..start], entries, closing })
    }
}

fn closing_of(bracket: char) -> Option<char> {
    match bracket {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}

/// We write no string across lines, so a quotation mark that is lost spoils only its own line.
fn outside_strings(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    let mut is_escaped = false;
    text.char_indices().filter(move |&(_, letter)| {
        match letter {
            '\n' => is_quoted = false,
            '"' if !is_escaped => is_quoted = !is_quoted,
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
        !is_quoted
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::views::Settings;
    use crate::app::views::settings::Theme;

    const WHOLE: &str = r#"(
    theme: Dark,
    toolkit: (switched_off: ["bug", "x-wing"], no_uniqueness: true),
    scores: {
        "pointing": (right: 1, tried: 2),
        "x-wing": (right: 3, tried: 4),
    },
    recent: ["a (1, \"b\".ron"],
    motion: false,
)"#;

    #[test]
    fn a_bad_entry_costs_only_itself() {
        for (good, bad) in [
            ("theme: Dark,", "theme: Sepia,"),
            ("theme: Dark,", "the\u{fffd}me: Dark,"),
            ("theme: Dark,", "later: (a: [1, 2], b: \")\"),"),
            ("\"bug\",", "7,"),
            ("right: 1,", "right: -1,"),
            ("right: 1,", "streak: 1,"),
            ("motion: false,", "theme: Light,"),
        ] {
            let without: Settings = ron::from_str(&WHOLE.replace(good, "")).unwrap();
            assert_eq!(salvage::<Settings>(&WHOLE.replace(good, bad)), without, "{bad}");
        }
    }

    #[test]
    fn a_file_that_is_cut_short_gives_what_comes_before_the_cut() {
        let whole_score = WHOLE.find("\"x-wing\": (").unwrap();
        for end in 0..WHOLE.len() {
            let read: Settings = salvage(&WHOLE[..end]);
            if end >= whole_score {
                assert_eq!(read.theme, Theme::Dark);
                assert_eq!(read.record_to_move["pointing"].tried, 2);
            }
        }
    }
}
