use super::*;

#[test]
fn minus_one_is_a_blank_and_other_negative_numbers_are_refused() {
    for separator in [" ", ",", ";", "\t"] {
        let table = rows(EASY, separator).join("\n").replace('.', "-1");
        assert_eq!(outline(&table), [EASY], "{separator:?}");
        assert_eq!(outline(&table.replace('\n', separator)), [EASY], "{separator:?}");
        assert_refused(table.replacen("-1", "-5", 1), "line 1: r1c1 holds \"-5\"");
    }
    assert_eq!(outline(&nested(EASY, "-1")), [EASY]);
    assert_eq!(outline(&format!("grid = {}", nested(EASY, "-1"))), [EASY]);
}

#[test]
fn a_grid_whose_digits_count_from_zero_is_not_misread() {
    let lowered = |text: String| text.replace('1', "0").replace('.', "-1");
    let table = lowered(rows(EASY, " ").join("\n"));
    let list = lowered(nested(EASY, "."));
    for input in [table.replace(['\n', ' '], ","), table, format!("a = {list}"), list] {
        assert_refused(input, "its digits may count from 0");
    }
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_that_cannot_be_read() {
    let places = position(EASY).filled().map(|at| at.to_string()).collect::<Vec<_>>().join("+");
    assert_refused(format!("{places} {SOLVED}"), "seems to be the solution");
    assert_refused(format!("{places}\n{SOLVED}"), "seems to be the solution");
    let code = format!("a = {}\nb = {}", nested(EASY, "False"), nested(SOLVED, ""));
    assert_refused(code, "seems to be the solution");
    let short_row = rows(EASY, "").join("\n").replace("82.1...4.", "82.1..4.");
    assert_refused(format!("{short_row}\n\n{}", rows(SOLVED, "").join("\n")), "line 4: a row has");
    let short_list = nested(EASY, "0").replacen("0, ", "", 1);
    assert_refused(format!("pair = ({short_list}, {})", nested(SOLVED, "")), "80 cells");
    assert_eq!(outline(&format!("{SOLVED} finished on day 3")), [SOLVED]);
}

#[test]
fn a_label_or_a_remark_may_share_the_line_of_any_row() {
    for separator in ["", " "] {
        for (before, after) in [("", " hard"), ("", "  ED=7.2"), ("Puzzle: ", ""), ("", "\\")] {
            for index in [0, 4, 8] {
                let mut rows = rows(EASY, separator);
                rows[index] = format!("{before}{}{after}", rows[index]);
                assert_eq!(outline(&rows.join("\n")), [EASY], "{:?}", rows[index]);
            }
        }
    }
}

#[test]
fn a_pair_of_brackets_around_81_cells_is_a_grid_in_any_language() {
    let cells = |separator, between_rows, blank| {
        rows(EASY, separator).join(between_rows).replace('.', blank)
    };
    for code in [
        format!("const board = {};", nested(EASY, "undefined")),
        format!("let board: [u8; 81] = [{}];", cells(", ", ",\n", "0")),
        format!("int[][] b = {{\n{{{}}} }};", cells(", ", "}, // a row of 9\n{", "0")),
        format!("A = [{}];", cells(" ", ";\n", "NaN")),
        format!("(def board [[{}]])", cells(" ", "]\n[", "nil")),
        format!("problem(1, {}).", nested(EASY, "_")),
        format!("m <- matrix(c({}), nrow = 9, byrow = TRUE)", cells(",", ",\n", "NA")),
        format!("rows = [\"{}\"]", cells("", "\",\n\"", ".")),
        format!("cells = [\n{},\n]", cells(",\n", ",\n", "None")),
        format!("puzzle = {}\nanswer = {}", nested(EASY, "0"), nested(SOLVED, "")),
    ] {
        assert_eq!(outline(&code), [EASY], "{code}");
    }
    let two = format!("a = {}\nb = {}", nested(EASY, "0"), nested(JAGGED, "0"));
    assert_eq!(outline(&two), [EASY, JAGGED]);
}

#[test]
fn a_short_row_and_a_long_one_do_not_add_up_to_a_grid() {
    let mut rows = rows(&EASY.replace('.', "0"), ", ");
    rows[1].truncate("6, 8, 0, 0, 7, 0, 0, 9".len());
    rows[2] += ", 0";
    assert_refused(format!("b = [[{}]]", rows.join("],\n[")), "line 2: a row has 9 cells");
}

#[test]
fn grids_side_by_side_are_read_from_the_left() {
    let beside = |left, right, separator, gap| {
        let pairs = rows(left, separator).into_iter().zip(rows(right, separator));
        pairs.map(|(left, right)| format!("{left}{gap}{right}\n")).collect::<String>()
    };
    for (separator, gap) in [("", "   "), (" ", "    "), (" ", " -> "), (",", ",,")] {
        assert_eq!(outline(&beside(EASY, JAGGED, separator, gap)), [EASY, JAGGED], "{gap:?}");
        assert_eq!(outline(&beside(EASY, SOLVED, separator, gap)), [EASY], "{gap:?}");
        assert_eq!(outline(&beside(SOLVED, EASY, separator, gap)), [EASY], "{gap:?}");
    }
}

#[test]
fn control_characters_reach_neither_a_title_nor_a_message() {
    let title = only(format!("{EASY} a\u{1b}[31m\u{7}b").as_bytes(), "escape").title.unwrap();
    assert!(!title.contains(char::is_control) && title.ends_with("31mb"), "{title:?}");
    let json = format!(r#"{{"title": "a\u0000b\nc", "puzzle": "{EASY}"}}"#);
    assert_eq!(only(json.as_bytes(), "json").title.as_deref(), Some("ab c"));
    let cell = nested(EASY, "0").replacen('0', r#""\u001bc""#, 1);
    assert_refused(cell, "r1c1 holds c, which");
}

#[test]
fn a_sign_that_stands_alone_in_each_empty_cell_is_a_blank() {
    for sign in ["+", "@"] {
        assert_eq!(outline(&rows(EASY, " ").join("\n").replace('.', sign)), [EASY], "{sign}");
    }
}

#[test]
fn any_xml_gives_the_proper_puzzles_that_it_holds_as_lines() {
    let xml = |inside: &str| format!("<?xml version='1.0'?><games>{inside}</games>");
    let games = format!("<a><start>{EASY}</start><end>{SOLVED}</end></a><b grid='{JAGGED}'/>");
    assert_eq!(outline(&xml(&games)), [EASY, JAGGED]);
    assert_refused(xml(&format!("<a>{}</a>", variants::loose())), "several solutions");
    assert_refused(xml("<a>12</a>"), "this XML is <games>, and has no puzzle");
}
