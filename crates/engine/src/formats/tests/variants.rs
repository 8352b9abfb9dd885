use serde_json::{Value, json};

use super::links::fpuzzles_link;
use super::*;
use crate::board::Rule;

/// `EASY` without its first band, which leaves it several solutions.
pub fn loose() -> String {
    format!("{}{}", ".".repeat(27), &EASY[27..])
}

fn boxes() -> Vec<usize> {
    (0..81).map(|index| index / 27 * 3 + index % 9 / 3).collect()
}

fn jigsaw() -> Vec<usize> {
    let mut regions = boxes();
    regions.swap(2, 3);
    regions
}

pub fn coach_string(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

/// An f-puzzles link with these givens, and then changed.
fn fpuzzles(givens: &str, change: impl FnOnce(&mut Value)) -> String {
    let cell = |c: char| c.to_digit(10).map_or(json!({}), |it| json!({"value": it, "given": true}));
    let grid = rows(givens, "").into_iter().map(|row| Value::from_iter(row.chars().map(cell)));
    fpuzzles_link(|stored| {
        *stored = json!({"size": 9, "grid": Value::from_iter(grid)});
        change(stored);
    })
}

/// Sources that say more than their grid, each with what a refusal must quote.
fn sources(givens: &str) -> Vec<(String, &'static str)> {
    let drawn = rows(givens, " ").join("\n");
    let beside = |fields: &str| format!(r#"{{"puzzle": "{givens}", {fields}}}"#);
    let shading = nested(&EASY.replace(|c: char| c.is_ascii_digit(), "1"), "0");
    vec![
        (beside(&format!(r#""even": {shading}"#)), r#""even": [[0, 0, 0, 1"#),
        (beside(r#""note": "Mind the diagonals""#), "Mind the diagonals"),
        (
            beside(r#""cages": [{"sum": 9, "cells": [0, 1]}]"#),
            r#""cages": [{"sum": 9, "cells": [0, 1]}]"#,
        ),
        (beside(r#""type": "x""#), r#""type": "x""#),
        (beside(r#""rules": "Keine Springerzüge""#), "Keine Springerzüge"),
        (beside(r#""options": {"wrap": true}"#), r#""options": {"wrap": true}"#),
        (beside(r#""dots": [["r1c1", "r1c2"]]"#), r#""dots": [["r1c1", "r1c2"]]"#),
        (beside(r#""title": "Thermo 12""#), "“Thermo 12”"),
        (format!(r#"{{"variant": "windows", "list": [{{"p": "{givens}"}}]}}"#), r#""variant""#),
        (format!(r#"{{"killers": ["{givens}"]}}"#), r#""killers""#),
        (fpuzzles(givens, |it| it["grid"][0][0]["c"] = json!("#A8A8A8")), "shaded cells"),
        (coach_string(&json!({"givenDigits": givens, "regions": []})), "no boxes"),
        (format!("https://example.org/sudokux.php?p={givens}"), "sudokux.php"),
        (format!("https://sudoku.coach/en/killer/{givens}"), "/killer/"),
        (format!("{givens} # anti-knight"), "“anti-knight”"),
        (format!("Sudoku X\nby Someone\n{drawn}"), "“Sudoku X”"),
        (format!("{drawn}\n\nRules: no two neighbours add up to 5."), "add up to 5.”"),
        (
            format!("<opensudoku><name>Jigsaws</name><game data='{givens}'/></opensudoku>"),
            "“Jigsaws”",
        ),
    ]
}

#[test]
fn what_a_source_says_is_quoted_when_its_grid_is_no_proper_puzzle() {
    for (source, quoted) in sources(&loose()) {
        assert_refused(&source, "it has several solutions");
        assert_refused(&source, quoted);
    }
    for (source, _) in sources(&EASY.replacen('.', "5", 1)) {
        assert_refused(source, "it has no solution");
    }
}

#[test]
fn a_link_whose_words_may_hold_a_rule_opens_to_be_played_by_them() {
    let link = fpuzzles(&loose(), |stored| {
        stored["ruleset"] = json!("No \u{1b}[2J5s touch.");
        stored["antiking"] = json!(true);
        stored["grid"] = json!(vec![vec![json!({}); 9]; 9]);
    });
    let puzzle = only(link.as_bytes(), &link);
    assert_eq!(puzzle.position.rules().setup().rules, [Rule::AntiKing, Rule::Unknown(Vec::new())]);
    assert_eq!(puzzle.unsure, ["as read it has several solutions"]);
    assert!(puzzle.prose.ends_with("5s touch.") && !puzzle.prose.contains('\u{1b}'));
}

#[test]
fn a_proper_classic_puzzle_opens_whatever_is_said_beside_it() {
    for (source, _) in sources(EASY) {
        assert_eq!(outline(&source), [EASY], "{source}");
    }
}

#[test]
fn a_classic_puzzle_with_a_slip_still_opens_to_be_mended() {
    let loose = loose();
    for source in [
        json!({"id": 7, "type": "classic", "puzzle": loose, "solution": SOLVED, "solved": true})
            .to_string(),
        json!({"grid": loose, "meta": {"author": "A", "tags": ["easy"]}, "cages": [], "regions": boxes()})
            .to_string(),
        fpuzzles(&loose, |it| it["ruleset"] = json!("Normal sudoku rules apply.")),
        format!("Monday's puzzle\n{loose} hard"),
    ] {
        assert_eq!(outline(&source), [loose.as_str()], "{source}");
    }
}

#[test]
fn a_heading_holds_for_the_puzzles_up_to_the_next_one() {
    let loose = loose();
    let records = outline(&format!("# Killers\n{loose}\n{loose}\n# Drafts\n{loose}"));
    assert!(records[0].starts_with("line 2: ") && records[0].ends_with("“Killers”"), "{records:?}");
    assert_eq!(records[1..], [records[0].replace("line 2", "line 3"), loose]);
}

#[test]
fn regions_are_classic_exactly_when_they_are_the_boxes() {
    let with_regions = |regions: Vec<usize>| {
        let state = json!({"gridSize": 9, "givenDigits": EASY, "regions": regions});
        let link = fpuzzles(EASY, |stored| {
            for (index, region) in regions.iter().enumerate() {
                stored["grid"][index / 9][index % 9]["region"] = json!(region);
            }
        });
        let from_one = Vec::from_iter(regions.iter().map(|region| region + 1));
        let plain = json!({"task": EASY, "regions": from_one});
        [coach_string(&state), state.to_string(), link, plain.to_string()]
    };
    for source in with_regions(boxes()) {
        assert_eq!(outline(&source), [EASY], "{source}");
    }
    for source in with_regions(jigsaw()) {
        let read = only(source.as_bytes(), &source).position;
        assert_eq!(read.to_string(), EASY);
        assert!(read.rules().setup().regions_line().unwrap().starts_with("112122333111"));
    }
}

#[test]
fn rules_that_are_known_to_differ_are_refused_even_with_a_proper_grid() {
    let state =
        json!({"gridSize": 9, "givenDigits": EASY, "givenConstraints": [{"type": "thermo"}]});
    for (source, expected) in [
        (state.to_string(), "(thermo)"),
        (fpuzzles(EASY, |it| it["grid"][0][1]["region"] = Value::Null), "(r1c2 is in no box)"),
        (format!("shape=4&bd={EASY}"), "numbered layouts"),
        (format!("http://sudokuwiki.com/kenken.aspx?bd={EASY}"), "(kenken)"),
    ] {
        assert_refused(source, expected);
    }
}
