//! Each folder of `fixtures/formats/variants` holds one puzzle, as many programs write it.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::variants::coach_string;
use super::*;
use crate::board::Rule;
use crate::generate::Random;
use crate::generate::variants::dug;
use crate::techniques::Control;

const KINDS: [&str; 4] = ["killer", "jigsaw", "x", "six"];

fn sample(name: &str) -> String {
    fixture(&format!("variants/{name}")).trim().into()
}

fn puzzle_of(kind: &str) -> Puzzle {
    only(sample(&format!("{kind}/puzzle.json")).as_bytes(), kind)
}

fn changed(name: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut stored = serde_json::from_str(&sample(name)).unwrap();
    change(&mut stored);
    stored.to_string()
}

/// All that a position is, apart from the order of its rules.
fn essence(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    let setup = position.rules().setup();
    let rules = HashSet::<Rule>::from_iter(setup.rules.iter().cloned());
    (format!("{position:?}"), setup.regions_line(), rules)
}

#[test]
fn our_json_gives_the_rules_that_it_lists() {
    for kind in KINDS {
        let stored: Value = serde_json::from_str(&sample(&format!("{kind}/puzzle.json"))).unwrap();
        let puzzle = puzzle_of(kind);
        let mut fields = rules_as_json(puzzle.position.rules().setup());
        fields.insert("givens".into(), puzzle.position.to_string().into());
        assert_eq!(Value::from(fields), stored);
        assert_eq!(puzzle.count_solutions(), Solutions::One);
    }
}

#[test]
fn every_way_to_write_a_variant_reads_the_same() {
    for kind in KINDS {
        let expected = essence(&puzzle_of(kind).position);
        for (path, bytes) in fixtures(&format!("variants/{kind}")) {
            let puzzle = only(&bytes, &path);
            assert_eq!(essence(&puzzle.position), expected, "{path:?}");
            assert!(puzzle.unsure.is_empty(), "{path:?}");
        }
    }
    let six = puzzle_of("six").position;
    assert_eq!(position(&(sample("six/table.csv").replace('\n', ",\n") + ",")), six);
    let state = coach_string(&json!({"gridSize": 6, "givenDigits": six.to_string()}));
    assert_eq!(position(&state), six);
}

#[test]
fn arrows_that_look_like_a_code_fence_are_still_arrows() {
    let digit = |index: usize| u32::from(SOLVED.as_bytes()[index] - b'0');
    let sum = |a, b| char::from_digit(digit(a) + digit(b), 36).unwrap().to_ascii_uppercase();
    let cell = |index: usize| match index {
        78..=80 => '`',
        68..=70 => sum(index, index + 10),
        0 => '>',
        1 => sum(0, 1),
        _ if index % 9 == 3 && index < 63 => '<',
        _ if index % 9 == 2 && index < 63 => sum(index, index + 1),
        _ => char::from_digit(digit(index), 10).unwrap(),
    };
    let killer = position(&String::from_iter((0..81).map(cell)));
    assert!(killer.with_givens(position(SOLVED).filled()).is_solved());
    assert_eq!(killer.rules().setup().cages().count(), 81 - 11);
}

#[test]
fn a_link_is_read_whatever_became_of_its_plus_signs() {
    let packed = lz_str::compress_to_base64(&sample("killer/fpuzzles.json"));
    assert!(packed.contains('+'));
    for plus in ["+", " ", "%20", "%2B"] {
        let link = format!("https://sudokupad.app/fpuz{}", packed.replace('+', plus));
        assert_eq!(position(&link), puzzle_of("killer").position, "{plus}");
    }
}

#[test]
fn a_variant_reads_back_from_the_formats_that_hold_it_and_the_others_refuse_it() {
    let mixed = of_rules(
        &".".repeat(81),
        "",
        &["anti-king", "diagonal rising", "cage r1c1 r2c4", "extra-region r1c2 r4c4"],
    );
    let setup = mixed.unwrap().rules().setup().clone();
    let proper = |index| dug(setup.clone(), None, &mut Random::new(1, index), &Control::default());
    let mixed = (0..).find_map(proper);
    for mut position in KINDS.map(|kind| puzzle_of(kind).position).into_iter().chain(mixed) {
        let solution = solutions_within_limit(&position).unwrap()[0];
        let open = Vec::from_iter(solution.iter().filter(|&at| position.has(at)));
        position.place(open[0]);
        position.remove((*position.candidates() - solution).iter().next().unwrap());
        let notes = CandidateSet::from_iter([open[1]]);
        let puzzle =
            Puzzle { notes, ..position.clone().into() }.titled("Monday").with_prose("Have fun.");
        for format in Format::ALL {
            let Ok(text) = format.write(&puzzle) else {
                assert!(
                    !format.holds(&position) && ![Format::Json, Format::FPuzzles].contains(&format)
                );
                continue;
            };
            let back = only(text.as_bytes(), &text);
            assert_eq!(essence(&back.position), essence(&position), "{text}");
            assert_eq!(
                (back.notes, back.title.as_deref(), &*back.prose),
                (notes, Some("Monday"), "Have fun.")
            );
        }
    }
}

#[test]
fn a_list_keeps_the_rules_of_each_row_whichever_kind_comes_first() {
    let mut puzzles = [puzzle_of("killer"), position(EASY).into(), puzzle_of("six")];
    for _ in 0..2 {
        let rows = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.as_row(7, Some("Easy"))));
        let back: Vec<_> = read(rows.join("\n").as_bytes()).map(Result::unwrap).collect();
        assert!(back.iter().map(|it| &it.position).eq(puzzles.iter().map(|it| &it.position)));
        assert!(back.iter().all(|it| it.title.as_deref() == Some("Puzzle 7")));
        puzzles.rotate_left(1);
    }
}

#[test]
fn other_json_with_our_keys_is_still_classic() {
    for stored in [
        json!({"size": 3, "givens": EASY}),
        json!({"size": 9, "givens": EASY.replace('.', "x"), "rules": [], "candidates": {"r1c1": [4]}}),
        json!({"givens": EASY, "rules": [{"kind": "classic"}], "solution": SOLVED}),
        json!({"givens": EASY, "id": "1111222233334444"}),
    ] {
        assert_eq!(only(stored.to_string().as_bytes(), &stored).position, position(EASY));
    }
}

#[test]
fn a_piece_of_a_classic_grid_is_no_small_one() {
    let rows = rows(EASY, "");
    let corner =
        |side: usize| Vec::from_iter(rows[..side].iter().map(|row| &row[..side])).join("\n");
    for text in [
        EASY[..36].into(),
        EASY[..16].into(),
        corner(6),
        corner(4),
        "1".repeat(36),
        format!("12{}", ".".repeat(34)),
    ] {
        assert!(read(text.as_bytes()).all(|record| record.is_err()), "{text}");
    }
    let four = "1...\n..2.\n....\n.3.4";
    let text = format!("{}\n\n{four}\n\n{EASY}", rows.join("\n"));
    assert_eq!(outline(&text), [EASY, &four.replace('\n', ""), EASY]);
}

#[test]
fn what_may_be_a_further_rule_makes_a_reading_unsure() {
    let unsure = |change: &dyn Fn(&mut Value)| {
        only(changed("x/fpuzzles.json", change).as_bytes(), "x").unsure.join("; ")
    };
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    assert_eq!(unsure(&|it| it["ruleset"] = json!("Mind the diagonals.")), "");
    assert!(unsure(&|it| it["ruleset"] = json!("Thermos rise.")).contains("“thermos”"));
    let drawn = unsure(&|it| {
        it["line"] = line.clone();
        it["ruleset"] = json!("Have fun.");
    });
    assert!(drawn.contains("nothing explains its 1 grey line"), "{drawn}");
    assert!(unsure(&|it| it["solution"] = json!(vec![1; 81])).contains("setter's solution"));
    assert!(
        unsure(&|it| it["killercage"] = json!([{"cells": ["R1C1"], "value": "<9"}]))
            .contains("cage")
    );
    let loose = unsure(&|it| {
        it["grid"] = json!(vec![vec![json!({}); 9]; 9]);
        it["ruleset"] = json!("Box 5 is a magic square.");
    });
    assert!(loose.contains("several solutions") && loose.contains("“magic”"), "{loose}");
    let beside = changed("six/puzzle.json", |it| {
        it["givens"] = json!(".".repeat(36));
        it["dots"] = json!([["r1c1", "r1c2"]]);
    });
    let puzzle = only(beside.as_bytes(), "dots");
    assert!(puzzle.unsure[0].contains("\"dots\""));
    let saved = crate::session::to_ron(&puzzle.to_session(""));
    for text in [saved, Format::Json.write(&puzzle).unwrap()] {
        assert_eq!(only(text.as_bytes(), &text).unsure, puzzle.unsure);
    }
}

#[test]
fn a_stray_entry_on_an_unstarted_board_of_sudokuwiki_becomes_a_note() {
    let x = puzzle_of("x").position;
    let solution = solutions_within_limit(&x).unwrap()[0];
    for at in
        [solution & *x.candidates(), *x.candidates() - solution].map(|it| it.iter().next().unwrap())
    {
        let mut board = sample("x/wiki-packed.txt");
        let place = 3 + 2 * at.cell.index();
        board.replace_range(
            place..place + 2,
            &format!("0{}", char::from(b'a' + at.digit.value() - 1)),
        );
        let read = only(board.as_bytes(), at);
        assert_eq!(read.position.digit(at.cell).is_some(), solution.contains(at));
        assert_eq!(read.notes.contains(at), !solution.contains(at));
    }
}

#[test]
fn faulty_rules_are_refused_with_their_cause() {
    let killer = |change: fn(&mut Value)| changed("killer/puzzle.json", change);
    let cut = |name: &str, count: usize| sample(name)[..sample(name).len() - count].to_string();
    for (text, expected) in [
        (killer(|it| it["rules"][0]["sum"] = json!(46)), "the cage at r1c1 cannot add to 46"),
        (killer(|it| it["rules"][0]["sum"] = json!(23)), "add to 404"),
        (killer(|it| it["rules"][0]["total"] = json!(9)), "rules[0] has the unknown field"),
        (killer(|it| it["rules"][1]["kind"] = json!("snake")), "not supported (snake)"),
        (killer(|it| it["rules"] = json!(vec![json!({"kind": "anti-king"}); 251])), "at most 250"),
        (
            changed("six/puzzle.json", |it| {
                it["rules"] = json!([{"kind": "cage", "cells": ["r7c1"]}])
            }),
            "r7c1",
        ),
        (
            changed("jigsaw/fpuzzles.json", |it| it["grid"][0][0]["region"] = json!(8)),
            "and needs 9",
        ),
        (sample("six/table.csv").replacen('6', "#N/A", 1), "r1c2 holds \"#N/A\""),
        (cut("killer/puzzle.json", 9), "not valid JSON"),
        (cut("killer/solo-id.txt", 4), "do not make 81 cells"),
        (cut("jigsaw/solo-id.txt", 4), "do not fit a 9x9 board"),
        (cut("killer/jsudoku.txt", 20), "needs 81 cells"),
        (cut("killer/arrows.txt", 1), "needs 81 cells, and has 80"),
        (cut("jigsaw/sumocue.txt", 1), "cell 81 of this SumoCue string"),
        (cut("killer/wiki-packed.txt", 1), "L9B is followed by 324 characters"),
        (sample("killer/arrows.txt").replacen("O<", "O^", 1), "r1c2 of this killer points off"),
        (sample("killer/arrows.txt").replacen('O', ">", 1), "run in a circle"),
        (sample("killer/ksudoku.xml").replacen("operator=\"4", "operator=\"3", 1), "do not add"),
    ] {
        assert_refused(text, expected);
    }
}

proptest! {
    #![proptest_config(seeded(12))]
    #[test]
    fn mangled_variants_give_puzzles_or_errors(at: prop::sample::Index, byte in 32..127u8) {
        for (_, mut bytes) in KINDS.into_iter().flat_map(|kind| fixtures(&format!("variants/{kind}"))) {
            let place = at.index(bytes.len());
            bytes[place] = byte;
            prop_assert!(read(&bytes[..]).count() > 0);
        }
    }
}
