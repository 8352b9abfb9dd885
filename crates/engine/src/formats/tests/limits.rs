use super::*;

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let in_lists = |depth: usize| {
        format!("{}{}{}", "[".repeat(depth - 2), nested(EASY, "0"), "]".repeat(depth - 2))
    };
    let in_objects =
        |depth: usize| format!("{}\"{EASY}\"{}", "{\"a\":\n".repeat(depth), "}".repeat(depth));
    let in_elements = |depth: usize| {
        let opening = "<folder>".repeat(depth - 2);
        let closing = "</folder>".repeat(depth - 2);
        format!("<opensudoku>{opening}<game data=\"{EASY}\"/>{closing}</opensudoku>")
    };
    for file in [in_lists, in_objects, in_elements] {
        assert_eq!(outline(&file(128)), [EASY]);
        assert_refused(file(129), "over the limit of 128 levels");
    }
}

#[test]
fn a_tag_or_a_string_may_be_no_longer_than_a_line() {
    let long = "1".repeat(decode::LONGEST_LINE + 1);
    assert_refused(format!("<opensudoku>\n<game data=\"{long}\"/>"), "line 2: a tag or a text");
    assert_refused(format!("{{\"puzzle\": \"{long}\"}}"), "this string is over the limit of 1 MiB");
}

#[test]
fn a_short_link_cannot_unpack_past_the_limit() {
    let packed = lz_str::compress_to_base64(&" ".repeat((1 << 20) + 1));
    assert_refused(format!("f-puzzles.com/?load={packed}"), "unpacked, is over the limit of 1 MiB");
}

#[test]
fn the_games_before_the_damage_in_xml_are_still_read() {
    let cut = outline(&format!("<opensudoku>\n<game data=\"{EASY}\"/>\n<game data=\"12"));
    assert_eq!(cut[0], EASY);
    assert!(cut.len() == 2 && cut[1].starts_with("line 3: this is not valid XML"), "{cut:?}");
}
