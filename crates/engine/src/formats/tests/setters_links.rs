//! Links to hand-set puzzles: f-puzzles, which names its rules, and SudokuPad, which draws them.

use serde_json::{Value, json};

use super::*;
use crate::board::{ClueKind, MAX_DRAWINGS, Rule, Size};
use crate::generate::lines;
use crate::solve::Solver;

fn packed(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

/// A SudokuPad link with these givens and words, the usual boxes, and the keys of `drawn`.
fn scl(givens: &str, rules: &str, drawn: Value) -> String {
    let cell = |c: char| c.to_digit(10).map_or(json!({}), |it| json!({ "value": it }));
    let grid = rows(givens, "").into_iter().map(|row| Value::from_iter(row.chars().map(cell)));
    let region =
        |it| Value::from_iter((0..9).map(|at| json!([it / 3 * 3 + at / 3, it % 3 * 3 + at % 3])));
    let mut stored = drawn;
    stored["cells"] = Value::from_iter(grid);
    stored["regions"] = Value::from_iter((0..9).map(region));
    stored["metadata"] = json!({ "title": "Made up", "rules": rules, "solution": SOLVED });
    packed(&stored.to_string())
}

/// From the middles of cells.
fn line(cells: &str, colour: &str) -> Value {
    let middle = |name: &str| {
        let cell: Cell = name.parse().unwrap();
        json!([cell.row().slot() as f64 + 0.5, cell.column().slot() as f64 + 0.5])
    };
    json!({ "wayPoints": Value::from_iter(cells.split(' ').map(middle)), "color": colour, "thickness": 12 })
}

fn disc(centre: [f64; 2], width: f64, fill: &str) -> Value {
    json!({ "center": centre, "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": "#000000" })
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({ "center": centre, "width": 0.25, "height": 0.25, "text": text })
}

fn opened(link: &str) -> Puzzle {
    only(link.as_bytes(), link)
}

fn rules_of(puzzle: &Puzzle) -> Vec<String> {
    puzzle.position.rules().setup().rules.iter().map(Rule::to_string).collect()
}

#[test]
fn every_kind_of_clue_comes_back_from_our_json_and_from_an_f_puzzles_link() {
    for kinds in lines::MIXTURES {
        let puzzle = Puzzle::from(lines::puzzle(Size::Six, kinds, 3));
        assert_eq!(position(&exact_line(&puzzle.position)), puzzle.position);
        let back = opened(&fpuzzles::link(&puzzle));
        assert_eq!(back.unsure, [""; 0], "{kinds:?}");
        assert_eq!(
            crate::search::solution(&back.position),
            crate::search::solution(&puzzle.position)
        );
        // A link has no sign for one edge, and gives a short thermometer instead.
        if kinds[0].0 != ClueKind::Greater {
            let sorted = |it| std::collections::BTreeSet::from_iter(rules_of(it));
            assert_eq!(sorted(&back), sorted(&puzzle));
        }
    }
}

#[test]
fn each_drawing_is_read_as_the_rule_that_the_words_name() {
    let sign = |letter| json!({ "overlays": [text([1.0, 0.5], letter)] });
    for (words, drawn, expected) in [
        (
            "Digits increase from the bulb.",
            json!({ "lines": [line("r1c4 r1c5 r1c6", "#CFCFCF")], "underlays": [disc([0.5, 3.5], 0.8, "#CFCFCF")] }),
            "thermo r1c4 r1c5 r1c6",
        ),
        (
            "Digits along an arrow sum to its circle.",
            json!({ "arrows": [line("r2c2 r1c2 r1c3", "#A1A1A1")], "overlays": [disc([1.5, 1.5], 0.8, "#FFFFFF")] }),
            "arrow r2c2 / r1c2 r1c3",
        ),
        (
            "Kropki rules apply.",
            json!({ "overlays": [disc([0.5, 1.0], 0.3, "#FFFFFF")] }),
            "difference 1 r1c1 r1c2",
        ),
        ("Cells with an X sum to 10.", sign("X"), "sum-pair 10 r1c1 r2c1"),
        ("Inequality signs point at the smaller digit.", sign("^"), "greater r2c1 r1c1"),
        (
            "Purple lines are renbans.",
            json!({ "lines": [line("r1c1 r1c3", "#F067F0")] }),
            "renban r1c1 r1c2 r1c3",
        ),
        (
            "German whispers.",
            json!({ "lines": [line("r1c8 r1c9", "#67F067")] }),
            "whisper 5 r1c8 r1c9",
        ),
        (
            "Circles are odd.",
            json!({ "underlays": [disc([0.5, 1.5], 0.7, "#CFCFCF")] }),
            "odd r1c2",
        ),
        (
            "Sandwich rules apply.",
            json!({ "overlays": [text([0.5, -0.5], "15")] }),
            "sandwich 15 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9",
        ),
    ] {
        let puzzle = opened(&scl(EASY, words, drawn));
        assert_eq!(rules_of(&puzzle), [expected]);
        assert_eq!((puzzle.prose.as_str(), puzzle.unsure), (words, Vec::new()));
    }
}

#[test]
fn the_stored_solution_chooses_between_meanings_that_the_words_allow() {
    let lines = json!({ "lines": [line("r1c1 r1c3", "#FF8800"), line("r1c8 r1c9", "#0088FF")] });
    let puzzle = opened(&scl(EASY, "Some lines are renbans, and some are whispers.", lines));
    assert_eq!(rules_of(&puzzle), ["renban r1c1 r1c2 r1c3", "whisper 5 r1c8 r1c9"]);
}

#[test]
fn a_drawing_that_nothing_explains_is_a_doubt() {
    let puzzle =
        opened(&scl(EASY, "Have fun.", json!({ "lines": [line("r1c1 r1c3", "#FF8800")] })));
    assert_eq!(puzzle.unsure, ["nothing explains its 1 orange line"]);
}

#[test]
fn a_puzzle_with_a_rule_that_we_lack_keeps_its_drawings_through_a_session() {
    let drawn = json!({ "lines": [line("r1c1 r1c3", "#FF8800")] });
    let puzzle = opened(&scl(&variants::loose(), "Orange lines are entropic.", drawn));
    assert!(puzzle.position.rules().setup().is_partial());
    assert!(puzzle.unsure.iter().any(|doubt| doubt.contains("entropic")), "{:?}", puzzle.unsure);
    assert!(Solver::new(&puzzle.position).unique.is_none());
    let session = puzzle.to_session("");
    let back = opened(&crate::session::to_ron(&session));
    assert_eq!((back.position, back.prose), (puzzle.position, puzzle.prose));
}

#[test]
fn the_shortened_text_reads_as_the_full_one() {
    let regions = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    let short = format!(
        "{{ce:[[,,,],[{{v:3}},,{{v:1}},],[{{v:2}},,{{v:4}},],[,{{v:3}},,]],re:{regions},\
         ca:[{{v:'title: It\\'s small'}}],l:[{{wp:[[0.5,0.5],[0.5,3.5]],c:CFCFCF,th:20}}],\
         u:[{{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:CFCFCF}}]}}"
    );
    let puzzle = opened(&packed(&short));
    assert_eq!(rules_of(&puzzle), ["thermo r1c1 r1c2 r1c3 r1c4"]);
    assert_eq!(puzzle.title.as_deref(), Some("It's small"));
}

#[test]
fn a_link_that_is_short_damaged_or_too_large_says_so() {
    assert_refused("https://sudokupad.app/9jdtqgDPTP", "server");
    assert_refused(&scl(EASY, "", json!({}))[..200], "damaged or cut short");
    let many = json!({ "overlays": vec![json!({ "center": [1, 1] }); MAX_DRAWINGS + 1] });
    assert_refused(scl(EASY, "", many), "drawings");
    assert_refused(
        format!("https://sudokupad.app/scl{}", "N4Ig".repeat(4_000)),
        "12000 characters",
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_drawings_give_a_puzzle_or_an_error(
        points in prop::collection::vec([-3i32..22, -3i32..22], 2..12),
        width in 0.0..3.0,
    ) {
        let points = Vec::from_iter(points.iter().map(|it| it.map(|along| f64::from(along) / 2.0)));
        let stroke = |ends: &[[f64; 2]]| json!({ "wayPoints": ends, "color": "#CFCFCF" });
        let drawn = json!({
            "lines": Value::from_iter(points.chunks(3).map(stroke)),
            "arrows": Value::from_iter(points.rchunks(2).map(stroke)),
            "underlays": Value::from_iter(points.iter().map(|&at| disc(at, width, "#FFFFFF"))),
            "overlays": Value::from_iter(points.iter().map(|&at| text(at, "12"))),
        });
        prop_assert_eq!(read(scl(EASY, "", drawn).as_bytes()).count(), 1);
    }
}
