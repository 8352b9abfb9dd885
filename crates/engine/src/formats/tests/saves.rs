use super::*;

#[test]
fn a_solo_save_is_read_at_the_state_that_was_on_the_screen() {
    let at = |state: &str| {
        fixture("notes/solo.sav")
            .replace("STATEPOS:2:11", &format!("STATEPOS:{}:{state}", state.len()))
    };
    assert_eq!(outline(&at("1")), [EASY]);
    assert_eq!(outline(&at("2")), [format!("5{}", &EASY[1..])]);
    assert_eq!(outline(&at("12")), [format!("4..269{}9", &EASY[6..80])]);
    assert_refused(at("13"), "line 8: 13 is not the number of a state");
}

#[test]
fn a_damaged_or_foreign_save_is_refused_with_its_place() {
    for (name, from, to, expected) in [
        ("solo.sav", "4:Solo", "4:Keen", "line 3: Keen is another game"),
        ("solo.sav", "CPARAMS :3:3x3", "CPARAMS :3:4x4", "line 5: this is a 16x16 grid"),
        ("solo.sav", "R0,0,5", "R0,0", "line 9: this line of the save is damaged"),
        ("solo.sav", "R0,0,5", "R9,0,5", "line 9: R9,0,5 is not a move"),
        ("ksudoku.xml", "Plain", "Mathdoku", "not supported (KSudoku's Mathdoku)"),
        ("ksudoku.xml", "Plain", "XSudoku", "does not list its groups"),
        ("ksudoku.xml", "<values>_", "<values>z", "r1c1 holds 'z'"),
        ("ksudoku.xml", "\"80\"", "\"81\"", "event 4 of this KSudoku save is damaged"),
        ("ksudoku.xml", "ksudoku>\n<k", "ksudoku [<!ENTITY a \"b\">]>\n<k", "not valid XML"),
        ("v5.opensudoku", "version: 5", "version: 6", "version 6 cannot be read"),
        ("v5.opensudoku", "version: 5", "version: 4", "has 324 fields, and this has 405"),
    ] {
        assert_refused(fixture(&format!("notes/{name}")).replacen(from, to, 1), expected);
    }
}
