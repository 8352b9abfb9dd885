//! Reads what an argument says is left to do after it, such as `stte`.

use super::syntax::Ending;

const BY_SINGLES: [&str; 4] = ["stte", "sste", "ste", "singles to the end"];
const BY_BASICS: [&str; 4] = ["btte", "lclste", "lcste", "basics to the end"];
/// With one of these beside it, as in `basics, then stte`, singles are not said to be enough.
const BASICS: [&str; 9] =
    ["basics", "lcls", "locked", "pointing", "claiming", "pair", "pairs", "triple", "quad"];

pub fn read(text: &str) -> Option<Ending> {
    let words = words(text);
    let has = |phrase: &str| words.contains(&format!(" {phrase} "));
    let claims = |phrase: &&str| {
        has(phrase) && !has(&format!("not {phrase}")) && !has(&format!("no {phrase}"))
    };
    if BY_SINGLES.iter().any(claims) {
        let needs_basics = BASICS.into_iter().any(has);
        return Some(if needs_basics { Ending::Basics } else { Ending::Singles });
    }
    BY_BASICS.iter().any(claims).then_some(Ending::Basics)
}

/// Whether a line says only how the puzzle ends, and so belongs to the step before it.
pub fn is_ending(line: &str) -> bool {
    BY_SINGLES.iter().chain(&BY_BASICS).any(|&phrase| words(line).trim() == phrase)
}

/// In small letters, each with one space on either side.
fn words(text: &str) -> String {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" ").to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_saying_it_is_read_and_other_words_are_not() {
        for (text, ending) in [
            ("-4 r2c8; STTE", Some(Ending::Singles)),
            ("r2c8<>4 (ste).", Some(Ending::Singles)),
            ("r2c8<>4, then singles to the end", Some(Ending::Singles)),
            ("-4 r2c8; lclste", Some(Ending::Basics)),
            ("-4 r2c8; basics, then stte", Some(Ending::Basics)),
            ("-4 r2c8; not stte, but btte", Some(Ending::Basics)),
            ("-4 r2c8; basics", None),
            ("-4 r2c8, the best step", None),
        ] {
            assert_eq!(read(text), ending, "{text}");
        }
        assert!(is_ending(" stte.") && !is_ending("One more step, and stte"));
    }
}
