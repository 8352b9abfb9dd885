//! Keeps text from outside as text, so that a terminal or a window's title bar only shows it.

/// The text without the characters that act instead of showing: NUL, escapes and the other control
/// characters, and the two marks that force letters to run backwards. Tabs stay, and every kind of
/// line end becomes `\n`. Joiners and the marks that right-to-left writing needs are kept.
pub fn clean_text(text: &str) -> String {
    let clean = |c: char| match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(c),
        '\u{202d}' | '\u{202e}' | '\u{fffe}' | '\u{ffff}' => None,
        _ => (!c.is_control()).then_some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(clean).collect()
}

/// The same for a title, a name or a message, where a line end or a tab becomes a space.
pub fn clean_line(text: &str) -> String {
    clean_text(text).replace(['\n', '\t'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_go_and_writing_stays() {
        assert_eq!(clean_text("a\0b\u{1b}[0m\u{9b}\u{202e}c\r\nd\re\tf"), "ab[0mc\nd\ne\tf");
        assert_eq!(clean_line("a\r\nb\tc\u{7}"), "a b c");
        let writing = "می\u{200c}خواهم 👩\u{200d}🔧 \u{2067}שלום\u{2069}\u{200f} “#1…” ";
        assert_eq!(clean_line(writing), writing);
    }
}
