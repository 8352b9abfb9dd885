//! A position or a whole solve, to print.

use engine::explain::Wording;
use engine::explain::layout::Picture;
use engine::session::{NodeId, Timeline};

use super::card::{Card, Paragraph, PrintedBoard, TextStyle, Voice};
use super::pages::Pages;
use super::{Paper, PerPage};
use crate::moves::{Passage, Remark, ToldMove, ending, mistake, opening, passages, singles};
use crate::{Figure, Solvable};

impl Figure<'_> {
    /// It takes the colours for paper, whatever the picture's own. The error is a phrase for the
    /// user.
    pub fn pdf(&self, paper: Paper) -> Result<Vec<u8>, String> {
        self.check().map_err(|error| error.to_string())?;
        let Picture { position, scene, extras, naming, .. } = self.picture;
        let cards = [Card {
            board: PrintedBoard {
                position: position.clone(),
                scene: scene.clone(),
                extras: extras.clone(),
                naming,
            },
            heading: Paragraph::new("", TextStyle::HEADING),
            paragraphs: self.caption.iter().map(|it| Paragraph::new(it, TextStyle::BODY)).collect(),
        }
        .stating_rules()];
        let mut pages = Pages::new(self.title, paper);
        pages.list(&cards, PerPage::One);
        pages.into_pdf()
    }
}

/// The branch being followed, a board for each move. The error is a phrase for the user.
pub fn solve_pdf(solvable: Solvable, wording: Wording, paper: Paper) -> Result<Vec<u8>, String> {
    let session = solvable.session();
    let title = if session.title.is_empty() { "Sudoku solution" } else { &session.title };
    let cards = cards(&session.timeline, wording);
    let mut pages = Pages::new(title, paper);
    pages.list(&cards, PerPage::Six);
    pages.into_pdf()
}

pub(super) fn cards(timeline: &Timeline, wording: Wording) -> Vec<Card> {
    let position = |id| &timeline.state(id).position;
    let voice = Voice { wording, is_technical: true };
    let card = |passage| match passage {
        Passage::Move(ToldMove { before, played, id }) => {
            let mut card = Card::of_move(timeline.depth(id), position(before), played, voice);
            card.paragraphs.insert(0, Paragraph::new(timeline.note(id), TextStyle::STRONG));
            card
        }
        Passage::Singles(run) => {
            let (heading, beat) = singles(timeline, &run);
            Card::new(heading, position(run[0].before), wording.cells).telling(vec![beat], wording)
        }
        Passage::Mistake(run) => {
            let (heading, beat) = mistake(timeline, &run);
            let card = Card::new(heading, position(run[0].before), wording.cells);
            let noted = |card: Card, told: &ToldMove| {
                card.saying(timeline.note(told.id), TextStyle::STRONG)
            };
            run.iter().fold(card, noted).telling(vec![beat], wording)
        }
    };
    let start = position(NodeId::START);
    let end = position(timeline.tip());
    let Remark { heading, sentence } = opening(start);
    let first = Card::new(heading, start, wording.cells)
        .without_candidates()
        .stating_rules()
        .saying(timeline.note(NodeId::START), TextStyle::STRONG)
        .saying(sentence, TextStyle::BODY);
    let Remark { heading, sentence } = ending(end);
    let last = Card::new(heading, end, wording.cells).saying(sentence, TextStyle::BODY);
    let moves = passages(timeline, timeline.line()).into_iter().map(card);
    [first].into_iter().chain(moves).chain([last]).collect()
}
