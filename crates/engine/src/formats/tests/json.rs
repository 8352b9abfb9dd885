use super::*;

#[test]
fn any_value_that_is_a_grid_counts_in_the_order_of_the_file() {
    let easy = nested(EASY, "null");
    let jagged = nested(JAGGED, "\"\"");
    assert_eq!(outline(&format!(r#"{{"a": {{"b": [1, {{"c": {easy}}}]}}, "n": [1, 2]}}"#)), [EASY]);
    assert_eq!(outline(&format!(r#"{{"z": {easy}, "a": {jagged}}}"#)), [EASY, JAGGED]);
    assert_eq!(outline(&format!(r#"{{"10": "{JAGGED}", "9": "{EASY}"}}"#)), [JAGGED, EASY]);
    assert_eq!(outline(&format!("{{\"x\": {easy}}}\n{{\"x\": {jagged}}}")), [EASY, JAGGED]);
}

#[test]
fn the_puzzle_is_the_open_grid_that_the_full_one_solves() {
    let open = nested(EASY, "0");
    let full = nested(SOLVED, "");
    for json in [
        format!(r#"{{"grid": {full}, "x": {open}}}"#),
        format!(r#"{{"x": {open}, "puzzle": {full}}}"#),
        format!(r#"{{"a": "{SOLVED}", "b": "{EASY}"}}"#),
        format!(r#"{{"puzzles": [{open}], "answers": [{full}]}}"#),
        format!("[{open}, {full}]"),
    ] {
        assert_eq!(outline(&json), [EASY], "{json}");
    }
}

#[test]
fn a_fuller_grid_is_progress_only_beside_one_that_is_called_the_puzzle() {
    let fuller = played().to_string();
    assert_eq!(outline(&format!(r#"{{"now": "{fuller}", "givens": "{EASY}"}}"#)), [EASY]);
    let levels = format!(r#"{{"all": "{SOLVED}", "easy": "{fuller}", "hard": "{EASY}"}}"#);
    assert_eq!(outline(&levels), [&fuller, EASY]);
}

#[test]
fn a_mask_beside_the_puzzle_is_no_second_puzzle() {
    let mask = nested(&EASY.replace(|c: char| c.is_ascii_digit(), "1"), "0");
    let json = format!(r#"{{"fixed": {mask}, "board": {}}}"#, nested(EASY, "0"));
    assert_eq!(outline(&json), [EASY]);
}

#[test]
fn a_damaged_grid_is_reported_where_it_lies_and_its_solution_is_not_taken() {
    let short = nested(EASY, "0").replacen("0, ", "", 1);
    let full = nested(SOLVED, "");
    assert_refused(
        format!(r#"{{"task": {short}, "grid": {full}}}"#),
        "\"task\": row 1: a row has 9 cells, and this has 8",
    );
    let places = position(EASY).filled().map(|at| at.to_string()).collect::<Vec<_>>().join("+");
    assert_refused(format!(r#"{{"clues": "{places}", "grid": {full}}}"#), "the solution");
    let objects = format!("[{}]", [r#"{"value": 0, "notes": [1, 2]}"#; 81].join(", "));
    assert_refused(format!(r#"{{"board": {objects}, "answer": {full}}}"#), "are objects");
    assert_refused(r#"{"name": "nothing"}"#, "no value of this JSON object is a 9x9 grid");
}

#[test]
fn a_list_with_no_grid_in_it_is_one_fault() {
    let list = |item: &str, count| format!("[{}]", vec![item; count].join(", "));
    let with_slots = r#"{"val": null, "candidates": [1, null, 3, 4, 5, 6, 7, 8, 9, 10]}"#;
    assert_refused(list(with_slots, 81), "the cells of this grid are objects");
    assert_refused(list(r#"{"digit": 5, "colour": "yellow"}"#, 81), "no item of this JSON list");
    assert_refused(list(r#"{"row": 1, "column": 2, "digit": 5}"#, 30), "no item of this JSON list");
}

#[test]
fn each_bad_record_of_a_nested_list_is_named_by_its_own_place() {
    let short = &EASY[1..];
    let json = format!(r#"{{"a": ["{EASY}", "{short}", "{short}"], "b": [[{{"x": "{short}"}}]]}}"#);
    let fault = "a puzzle has 81 cells, and this has 80";
    let places = [r#""a": item 2"#, r#""a": item 3"#, r#""b": item 1: item 1: "x""#];
    assert_eq!(outline(&json)[1..], places.map(|place| format!("{place}: {fault}")));
    let cut = outline(&format!("{{\"x\": \"{EASY}\"}}\n\n{{\"x\": ["));
    assert_eq!(cut, [EASY, "line 3: this is not valid JSON: EOF while parsing a list"]);
}
