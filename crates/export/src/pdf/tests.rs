use engine::board::Position;
use engine::explain::Wording;
use engine::explain::layout::{Point, REGULAR_FONT};
use engine::formats::of_rules;
use engine::generate::Request;
use engine::session::{NodeId, Session};
use engine::solve::Solver;
use engine::techniques::{Control, technique};
use engine::testing::{EASY, JAGGED, position};

use super::card::Card;
use super::pages::{Ink, Pages, PdfPage};
use super::typeset::Typesetter;
use super::worksheet::SheetCards;
use super::*;

fn exercises(ids: &str, count: usize) -> Result<Worksheet, WorksheetError> {
    let techniques = Vec::from_iter(ids.split_whitespace().map(|id| technique(id).unwrap()));
    Worksheet::exercises(&techniques, count, 1, &Control::default())
}

fn solved_session() -> Session {
    let start = position(JAGGED);
    let mut session = Session::new("", start.clone().into());
    for step in Solver::new(&start).solve(&start).steps {
        session.timeline.play(step.into()).unwrap();
    }
    session
}

fn words(page: &PdfPage) -> String {
    let lines = page.iter().filter_map(|(_, ink)| match ink {
        Ink::Text(line) | Ink::Label(line) => Some(line.text.as_str()),
        _ => None,
    });
    Vec::from_iter(lines).join(" ")
}

fn boards(page: &PdfPage) -> usize {
    page.iter().filter(|(_, ink)| matches!(ink, Ink::Board(..))).count()
}

/// The words of each page, once it is known that nothing on it overlaps or nears the paper's edge.
fn proofread(pages: Pages) -> Vec<String> {
    let paper = pages.paper.size();
    let mut typesetter = Typesetter::new();
    let pages = pages.finish();
    for page in &pages {
        let mut boxes: Vec<(Point, Point)> = Vec::new();
        for &(at, ref ink) in page {
            let (min, size) = match ink {
                Ink::Board(_, side) => (at, Point::new(*side, *side)),
                Ink::Text(line) | Ink::Label(line) => {
                    let size = line.style.size;
                    let width = size * typesetter.line(&line.text, line.style.weight, false).width;
                    assert!(width <= line.room + size, "{line:?}");
                    (at + Point::new(line.indent, 0.0), Point::new(line.room, size))
                }
                Ink::Sample(_) => continue,
            };
            let max = min + size;
            assert!(min.x.min(min.y).min(paper.x - max.x).min(paper.y - max.y) >= 25.0);
            let overlaps =
                |(a, b): &(Point, Point)| a.x < max.x && min.x < b.x && a.y < max.y && min.y < b.y;
            assert!(!boxes.iter().any(overlaps), "{at:?} in {}", words(page));
            boxes.push((min, max));
        }
    }
    pages.iter().map(words).collect()
}

fn read(sheet: &Worksheet) -> Vec<String> {
    proofread(sheet.pages(&sheet.cards()))
}

#[test]
fn every_layout_holds_its_boards_and_keeps_the_answers_apart() {
    let mut sheet = exercises("hidden-single aic als-xz cell-forcing", 12).unwrap();
    for (paper, per_page) in Paper::ALL.into_iter().flat_map(|it| PerPage::ALL.map(|n| (it, n))) {
        sheet.options.paper = paper;
        sheet.options.per_page = per_page;
        let cards = sheet.cards();
        let pages = sheet.pages(&cards).finish();
        let (questions, answers) = pages.split_at(12 / per_page.count());
        assert!(questions.iter().all(|page| boards(page) == per_page.count()), "{per_page:?}");
        assert!(answers.iter().all(|page| words(page).contains("Answers")));
        assert_eq!(answers.iter().map(boards).sum::<usize>(), 12);
        assert!(read(&sheet).pop().unwrap().ends_with(&format!("Page {0} of {0}", pages.len())));
    }
}

#[test]
fn techniques_take_turns_and_only_the_answers_are_marked() {
    let mut sheet = exercises("x-wing hidden-single x-wing", 4).unwrap();
    let SheetCards { questions, answers } = sheet.cards();
    let headings = Vec::from_iter(questions.iter().map(|card| card.heading.text.as_str()));
    assert_eq!(headings, ["1. X-Wing", "2. Hidden single", "3. X-Wing", "4. Hidden single"]);
    assert!(questions[0].board.position != questions[2].board.position);
    let is_marked = |card: &Card| !card.board.scene.is_empty();
    assert!(!questions.iter().any(is_marked) && answers.iter().all(is_marked));
    assert!(read(&sheet)[1..].concat().contains("further instance"));
    sheet.options.with_answers = false;
    assert_eq!(read(&sheet).len(), 1);
}

#[test]
fn a_puzzle_is_set_without_candidates_and_answered_with_its_solution() {
    let mut sheet = Worksheet::puzzles(&[position(EASY).into()], &Control::default()).unwrap();
    let SheetCards { questions, answers } = sheet.cards();
    assert!(questions[0].board.extras.notes.is_some());
    let solution = &answers[0].board.position;
    assert!(solution.is_solved() && solution.puzzle() == position(EASY));
    assert!(read(&sheet)[1].contains("1. Easy, quick Hardest step: Hidden single."));
    sheet.options.with_notation = true;
    assert!(read(&sheet)[1].contains("1. Easy, ER 1.2, quick"));
}

#[test]
fn hints_and_notation_are_printed_only_when_asked_for() {
    let mut sheet = exercises("x-chain pointing", 6).unwrap();
    sheet.options.per_page = PerPage::Six;
    let plain = read(&sheet).concat();
    assert!(!plain.contains("Hint:") && !plain.contains("=>"));
    sheet.options.with_hints = true;
    sheet.options.with_notation = true;
    let pages = read(&sheet);
    assert_eq!(pages[0].matches("Hint: look at").count(), 6);
    assert!(pages[1..].concat().contains("=>"));
}

#[test]
fn the_preview_is_the_first_page_and_counts_them_all() {
    let mut sheet = exercises("pointing", 1).unwrap();
    sheet.options.paper = Paper::Letter;
    let (pixels, pages) = sheet.preview(396.0).unwrap();
    assert_eq!((pixels.width(), pixels.height(), pages), (306, 396, 2));
    let (top, bottom) = pixels.pixels().split_at(306 * 210);
    let [above, below] = [top, bottom].map(|half| half.iter().filter(|it| it.red() < 200).count());
    assert!(above > 20 * below, "the one board is at the top: {above} against {below}");
}

#[test]
fn a_long_note_runs_on_overleaf_and_loses_no_word() {
    let mut timeline = solved_session().timeline;
    let moves = timeline.line()[1..4].to_vec();
    timeline.set_note(moves[1], String::from_iter((0..3000).map(|it| format!("w{it} "))));
    let mut sheet = Worksheet::moves(&timeline, &moves).unwrap();
    sheet.title = "Long ".repeat(200);
    for per_page in PerPage::ALL {
        sheet.options.per_page = per_page;
        let text = read(&sheet).join(" ");
        let noted = text.split(' ').filter_map(|word| word.strip_prefix('w')?.parse::<u32>().ok());
        assert!(noted.eq(0..3000) && text.contains("3. The next step"));
    }
}

#[test]
fn a_solve_has_its_notes_and_folds_its_singles() {
    let mut timeline = solved_session().timeline;
    timeline.set_note(timeline.line()[1], "Mind box 5.".into());
    let cards = solve::cards(&timeline, Wording::default());
    let mut pages = Pages::new("", Paper::Letter);
    pages.list(&cards, PerPage::Six);
    let text = proofread(pages).join(" ");
    for part in ["The puzzle", "1. Pointing", "Mind box 5.", ". Singles", "Every cell is filled."] {
        assert!(text.contains(part), "{part}");
    }
}

#[test]
fn what_cannot_be_set_is_refused() {
    use WorksheetError::*;
    let control = Control::default();
    assert_eq!(exercises("", 3).unwrap_err(), Empty);
    assert_eq!(exercises("pointing", 0).unwrap_err(), Empty);
    assert_eq!(exercises("pointing", MAX_ITEMS + 1).unwrap_err(), TooMany);
    assert_eq!(Worksheet::moves(&solved_session().timeline, &[NodeId::START]).unwrap_err(), Empty);
    let puzzles = [position(EASY).into(), Position::EMPTY.into()];
    assert!(matches!(Worksheet::puzzles(&puzzles, &control), Err(Improper(2, _))));
    control.cancel();
    assert_eq!(Worksheet::puzzles(&puzzles, &control).unwrap_err(), Cancelled);
    assert_eq!(Worksheet::generated(&Request::default(), 1, 1, &control).unwrap_err(), Cancelled);
}

#[test]
fn the_file_embeds_its_fonts_and_is_the_same_each_time() {
    let write = || exercises("pointing", 2).unwrap().to_pdf().unwrap();
    let pdf = write();
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.starts_with("%PDF-") && text.contains("/Count 2"));
    assert_eq!([text.matches("/FontFile3").count(), text.matches("/ToUnicode").count()], [2, 2]);
    assert!(pdf.len() < REGULAR_FONT.len() && pdf == write());
}

#[test]
fn every_page_and_picture_of_a_variant_states_its_rules() {
    const RULE: &str = "either diagonal";
    let givens = "123.3...........";
    let start = of_rules(givens, "", &["diagonal falling", "diagonal rising"]).unwrap();
    let control = Control::default();
    let sheet =
        Worksheet::puzzles(&[position(EASY).into(), start.clone().into()], &control).unwrap();
    let first_page = &proofread(sheet.pages(&sheet.cards()))[0];
    assert!(first_page.contains("by its rules") && first_page.matches(RULE).count() == 1);

    let session = Session::new("", start.clone().into());
    let cards = solve::cards(&session.timeline, Wording::default());
    assert!(cards[0].paragraphs.iter().any(|it| it.text.contains(RULE)));
    let quiz = crate::quiz(crate::Solvable::of(&session).unwrap(), Wording::default());
    assert!(quiz.contains(RULE) && !quiz.contains(givens));
    let figure = crate::Figure { picture: cards[0].board.picture(), title: "", caption: &[] };
    assert!(figure.svg().unwrap().contains("diagonal."));
}
