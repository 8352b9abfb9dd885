use proptest::prelude::*;

use super::syntax::{Body, Piece, Verdict};
use super::*;
use crate::explain::words::joined;
use crate::testing::seeded;

/// The chains in our own spelling, with `||` between branches.
fn respelt(text: &str) -> String {
    let read = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let Body::Branches(branches) = read.body else { panic!("{text} was not read as a chain") };
    let chain = |piece: &Piece| match piece {
        Piece::Chain(chain) => chain.written(),
        other => panic!("{other:?}"),
    };
    joined(branches.iter().flatten().map(chain), " || ").into()
}

fn claims(conclusion: &str) -> String {
    let text = format!("(1)r1c1=r1c2 {conclusion}");
    let claims = read(&text).unwrap_or_else(|error| panic!("{text}: {error}")).claims;
    let mut all = Vec::from_iter(claims.iter().flat_map(|claim| {
        let sign = match claim.verdict {
            Verdict::False => '-',
            Verdict::True => '=',
            Verdict::Either => '?',
        };
        claim.about.iter().map(move |at| format!("{}{sign}{}", at.cell, at.digit))
    }));
    all.sort();
    all.join(" ")
}

#[test]
fn a_chain_is_the_same_however_it_is_typed() {
    for typed in [
        "(7)r4c1=(7)r4c3-(7=9)r8c3",
        "7r4c1 = r4c3 - (7=9)r8c3",
        "(7) R4C1 = R4C3 \u{2013} (7 = 9) R8C3.",
        "7[r4c1]=7[r4c3]-7[r8c3]=9[r8c3]",
        "(7): r4c1 = r4c3 - r8c3 = 9r8c3",
        "7(r4c1=r4c3)-(7=9)r8c3",
        "2. H-Wing (Grouped): (7)b4p1 = b4p3 - (7=9)b7p6 => -7 r8c1; stte",
        "Step 12 (7)r4c1 = r4c3\r\n  - (7=9)r8c3\r\n=> r8c1<>7",
        "W-Wing (79):\n(7)r4c1 =\n(7)r4c3 -- (7=9)r8c3 ; r8c1<>7",
        "[b](7)r4c1[/b] = [color=#FF0000]r4c3[/color] - (7=9)r8c3; ste",
        "1\\. `AIC: (7)a4=(7)c4-(7=9)c8 => a8<>7`",
        "\u{feff}[(7)r4c1\u{a0}=\tr4c3 \u{2212} ALS:(7=9)r8c3]",
    ] {
        let chain = respelt(typed);
        assert_eq!(chain.trim_matches(['[', ']']), "(7)r4c1=(7)r4c3-(7=9)r8c3", "{typed}");
    }
}

#[test]
fn each_kind_of_node_reads_back_from_our_spelling() {
    for (typed, ours) in [
        ("(8)r65c6 = r79c2|r8c1", "(8)r56c6=(8)b7p248"),
        ("(8)r1|3c7 = r1c2, r2c12", "(8)r13c7=(8)b1p245"),
        ("(6=152)r345c2 - r3c7 = r3c9", "(6=152)r345c2-(2)r3c7=(2)r3c9"),
        ("(1)r2c2 = {589}r13c2,r2c1", "(1)r2c2=(589)b1p248"),
        ("(7)r1c1 = HP:(91-3)r6c12", "(7)r1c1=(91-3)r6c12"),
        ("(47)(r8c1 = r8c79)", "(4|7)r8c1=(47)r8c79"),
        ("(2)r1c9 = ((4)r1c9 & (2)r1c5)", "(2)r1c9=((4)r1c9 & (2)r1c5)"),
        ("(9|3=6)(r6c3&r9c5)", "(3|9)r6c3,r9c5=((6)r6c3 & (6)r9c5)"),
        ("(9=4*)r4c1 - (*4|7=#6)r4c8", "(9=4*)r4c1-(4|7*=6)r4c8"),
        ("1r6c8 = 3r6c1{UR:38r45c17}", "(1)r6c8=(3)r6c1{UR:38r4c17,r5c17}"),
        ("9r9c1 = 9r4c13(c134\\r2459)", "(9)r9c1=(9)r4c13(c134\\r2459)"),
        ("(8)r1c2 = (8)r19/c79", "(8)r1c2=((8)r19c7 & (8)r19c9)(r19\\c79)"),
        ("(3)r4c1 =UR= (5)r5c6", "(3)r4c1==(5)r5c6"),
        ("(1=2)r1c1 - (2=1)r1c5 -", "(1=2)r1c1-(2=1)r1c5-loop"),
        ("(1=2)r1c1 - (2=1)r1c5 - Loop => -1r1c9", "(1=2)r1c1-(2=1)r1c5-loop"),
        ("(9)r3c4 = {(9)r3c7 = r3c3} - r3c9", "(9)r3c4=[(9)r3c7=(9)r3c3]-(9)r3c9"),
        ("4r1c7; 5r1c7 - (5=4)r3c9 | r1c7 has no candidates", "(4)r1c7 || (5)r1c7-(5=4)r3c9"),
        ("Kraken cell (45)r1c7\n(4)r1c7\n||\n(5)r1c7 - r3c9\n", "(4)r1c7 || (5)r1c7-(5)r3c9"),
    ] {
        assert_eq!(respelt(typed), ours, "{typed}");
        assert_eq!(respelt(ours), ours);
    }
}

#[test]
fn every_usual_form_of_conclusion_is_read() {
    for (typed, meant) in [
        ("", ""),
        ("=> -4r2c8", "r2c8-4"),
        ("=> - 4 r2c8; STTE", "r2c8-4"),
        ("\n=> -37 r8c4", "r8c4-3 r8c4-7"),
        ("=> -6 r2c1,b7p58", "r2c1-6 r8c2-6 r9c2-6"),
        ("=> -16 r1c3, -7 r9c7", "r1c3-1 r1c3-6 r9c7-7"),
        (" ; r1c8<>36", "r1c8-3 r1c8-6"),
        (" : r1c8, r89c9 <> 6", "r1c8-6 r8c9-6 r9c9-6"),
        ("=> r2c4<>7/8,r1c5=9.", "r1c5=9 r2c4-7 r2c4-8"),
        ("=> r2c4≠7, r3c4 and r4c4", "r2c4-7 r3c4-7 r4c4-7"),
        ("=> <7>r5c8, <>(7)r9c8", "r5c8-7 r9c8-7"),
        ("=> +2 r1c3 lclste", "r1c3=2"),
        ("=> 5r9c8", "r9c8=5"),
        ("=> -4r2c8, 5r9c8", "r2c8-4 r9c8?5"),
        ("=> r2c8-4, r3c3<>5", "r2c8-4 r3c3-5"),
        ("=> loop => -4 r2c8 (and r3c3 is then a single)", "r2c8-4"),
        ("=> r2c8 loses its 4", ""),
    ] {
        assert_eq!(claims(typed), meant, "{typed}");
    }
}

#[test]
fn a_slip_is_pointed_at_by_line_and_column() {
    for (typed, place, cause) in [
        ("(7)r4c1 = r4x3", (1, 11), "expected a node, such as (7)r4c3, but found “r4x3”"),
        ("(7)r4c1 = (7)r0c3", (1, 14), "expected cells, such as r4c3 or b5p357, but found “r0c3”"),
        (
            "(7)r4c1 = r4c3 r5c3",
            (1, 16),
            "expected a link (= or -), or => and a conclusion, but found “r5c3”",
        ),
        ("r4c1 = r4c3", (1, 1), "the first node needs its digit, as in (7)r4c3"),
        (
            "(7)r4c1 = r4c3\n- (7=)r8c3",
            (2, 3),
            "expected a node, such as (7)r4c3, but found “(7=)r8c3”",
        ),
        ("(7)r4c1 = [r4c3 = r4c5", (1, 23), "expected a link or “]”, but it ends here"),
        ("(7)r4c1 = r4c3 => r8c1<>", (1, 25), "expected the digits that go, but it ends here"),
        (
            "é (7)r4c1 = r4c3 => r0c1<>7",
            (1, 21),
            "expected a conclusion, such as r2c8<>4 or -4 r2c8, but found “r0c1<>7”",
        ),
    ] {
        let error = read(typed).unwrap_err();
        assert_eq!(((error.line, error.column), &*error.cause), (place, cause), "{typed}");
    }
}

#[test]
fn length_and_nesting_have_limits() {
    let nested = |depth| format!("1r1c1={}1r1c2=r1c3{}", "[".repeat(depth), "]".repeat(depth));
    assert!(read(&nested(MAX_DEPTH)).is_ok());
    assert_eq!(read(&nested(50_000)).unwrap_err().cause, "brackets may be at most 20 deep");
    let long = format!("1r1c1=r1c2{}", " ".repeat(MAX_LENGTH));
    assert_eq!(read(&long).unwrap_err().cause, "an argument may have at most 200000 characters");
    assert!(read(&long[..MAX_LENGTH]).is_ok());
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_at_a_place_within_it(
        text in r"(r[1-9]{1,2}c[1-9]|b5p12|\([1-9][=|*-]?[1-9]?\)|UR|=>|<>|no digit for |[-=;:,&|()\[\]{}\\ \n7é]){0,14}"
    ) {
        if let Err(error) = read(&text) {
            let line = text.split('\n').nth(error.line - 1).unwrap();
            prop_assert!(error.column <= line.chars().count() + 1);
        }
    }
}

#[test]
fn a_nice_loop_and_digits_after_their_cells_are_the_same_chain_in_other_words() {
    for (typed, expected) in [
        ("r4c1(7)=r4c3(7)-r8c3(7=9)", "(7)r4c1=(7)r4c3-(7=9)r8c3"),
        ("AIC: 7/9 7- r4c1 =7= r4c3 -7- r8c3 -9", "(7)r4c1=(7)r4c3-(7=9)r8c3"),
        ("XY-Chain: 8 8- r4c3 -5- r4c2 -1- r4c8 -8", "(8=5)r4c3-(5=1)r4c2-(1=8)r4c8"),
        ("[r8c2]-6-[r8c7]=6=[r7c7]=1=[r7c4]", "(6)r8c2-(6)r8c7=(6-1)r7c7=(1)r7c4"),
        ("r1c1 =5= r1c56 -5- ALS:r2c45 -7- r2c9", "(5)r1c1=(5)r1c56-(5=7)r2c45-(7)r2c9"),
        ("(49)(r9c3 = r48c3) - r7c1 = (4)r7c6", "(4|9)r9c3=(49)r48c3-(4)r7c1=(4)r7c6"),
        ("|(3)r1c6\n|(3)r9c5", "(3)r1c6 || (3)r9c5"),
    ] {
        assert_eq!(respelt(typed), expected, "{typed}");
    }
}

#[test]
fn two_chains_in_one_each_keep_their_own_conclusion() {
    let both = read_each("(5/3)r9c4 = r1c4 - r2c56 = (5/3)r2c8 => -53 r9c8").unwrap();
    let alone =
        [5, 3].map(|it| read(&format!("({it})r9c4 = r1c4 - r2c56 = r2c8 => -{it} r9c8")).unwrap());
    assert_eq!(both, alone);
}
