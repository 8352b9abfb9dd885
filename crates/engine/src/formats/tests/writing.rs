use super::*;

#[test]
fn an_sdk_keeps_notes_apart_from_candidates() {
    let mut narrowed = played();
    narrowed.remove(candidate("3r3c5"));
    // Notes in every open cell would pass for candidates, if the file did not say otherwise.
    let everywhere = CandidateSet::of(played().open(), Digit::from_index(4));
    for position in [played().puzzle(), played(), narrowed] {
        for notes in [CandidateSet::EMPTY, candidates("3r1c2 5r1c2 8r1c3"), everywhere] {
            let expected = Puzzle { notes, ..position.clone().into() };
            let written = Format::Sdk.write(&expected).unwrap();
            assert_eq!(only(written.as_bytes(), "sdk"), expected, "{written}");
        }
    }
}

#[test]
fn an_sdk_keeps_its_title_letter_for_letter() {
    for title in [
        "#1 of C#: \"hard\", 'fair'",
        "دانش\u{200c}آموز 👨\u{200d}🏫",
        "Wait… “so” ２ – [code] (open \\",
        "https://sudokupad.app/abc",
        JAGGED,
    ] {
        for position in [played().puzzle(), played()] {
            let puzzle = Puzzle { title: Some(title.into()), ..position.clone().into() };
            let read = only(Format::Sdk.write(&puzzle).unwrap().as_bytes(), title);
            assert_eq!((read.title.as_deref(), read.position), (Some(title), position));
        }
    }
}
