//! The rules in words, to stand beside the board.

use super::{Diagonal, Rule, Setup, Size};
use crate::board::{CellSet, Clue, ClueKind};

/// A puzzle with more kinds of clue than this is just called mixed.
const MOST_GENRES: usize = 3;

impl Setup {
    fn is_windoku(&self) -> bool {
        self.has_all(Rule::windows())
    }

    fn has_disjoint_groups(&self) -> bool {
        self.has_all(Rule::disjoint_groups(self.size))
    }

    /// The extra regions that are drawn. Disjoint groups are not, since they fill the board.
    pub fn shaded_regions(&self) -> Vec<CellSet> {
        let unseen =
            if self.has_disjoint_groups() { Rule::disjoint_groups(self.size) } else { Vec::new() };
        let cells = |rule: &Rule| match *rule {
            Rule::ExtraRegion(cells) if !unseen.contains(rule) => Some(cells),
            _ => None,
        };
        self.rules.iter().filter_map(cells).collect()
    }

    pub fn diagonals(&self) -> impl Iterator<Item = Diagonal> {
        Diagonal::BOTH.into_iter().filter(|&it| self.rules.contains(&Rule::Diagonal(it)))
    }

    /// What players call such a puzzle, such as `Killer X` or `6x6 jigsaw`.
    pub fn kind(&self) -> String {
        let size = self.size.to_string();
        let mut genres = Vec::new();
        for genre in self.clues().map(|clue| clue.kind().genre()) {
            if !genres.contains(&genre) {
                genres.push(genre);
            }
        }
        let clues = match &genres[..] {
            _ if genres.len() > MOST_GENRES => "mixed".into(),
            [others @ .., last] if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            _ => genres.concat(),
        };
        let kinds = [
            (self.size != Size::Nine, size.as_str()),
            (!genres.is_empty(), clues.as_str()),
            (self.is_jigsaw(), "jigsaw"),
            (self.diagonals().count() == 2, "X"),
            (self.diagonals().count() == 1, "diagonal"),
            (self.is_windoku(), "Windoku"),
            (self.has_disjoint_groups(), "disjoint groups"),
            (!self.is_windoku() && !self.shaded_regions().is_empty(), "extra regions"),
            (self.rules.contains(&Rule::AntiKnight), "anti-knight"),
            (self.rules.contains(&Rule::AntiKing), "anti-king"),
            (self.rules.contains(&Rule::NonConsecutive), "non-consecutive"),
        ];
        let words = kinds.into_iter().filter_map(|(applies, word)| applies.then_some(word));
        let mut kind = Vec::from_iter(words).join(" ");
        match kind.as_str() {
            "" if !self.rules.is_empty() => return "Variant".into(),
            "" => return "Classic".into(),
            "X" => return "Sudoku X".into(),
            _ => kind[..1].make_ascii_uppercase(),
        }
        kind
    }

    /// A sentence for each kind of rule.
    pub fn statement(&self) -> Vec<String> {
        let boxes = if self.is_jigsaw() { "irregular box" } else { "box" };
        let side = self.size.side();
        let mut sentences = vec![format!("Each row, column and {boxes} holds 1 to {side} once.")];
        let others = [
            (self.diagonals().count() == 2, "No digit repeats along either diagonal."),
            (self.diagonals().count() == 1, "No digit repeats along the marked diagonal."),
            (!self.shaded_regions().is_empty(), "No digit repeats in a shaded region."),
            (self.has_disjoint_groups(), "No digit has the same place in two boxes."),
            (self.rules.contains(&Rule::AntiKnight), "Cells a knight's move apart differ."),
            (self.rules.contains(&Rule::AntiKing), "Cells that touch, even at a corner, differ."),
        ];
        let others = others.into_iter().filter_map(|(applies, it)| applies.then_some(it));
        let highest = self.size.highest();
        let of_rule = |rule: &Rule| match rule {
            Rule::Clue(clue) => Some(clue.statement(highest)),
            Rule::NonConsecutive => Some("Cells that share a side never differ by 1.".into()),
            Rule::Negative(it) => {
                Some(Clue::numbered(ClueKind::Unmarked(it.mark), it.value, []).statement(highest))
            }
            Rule::Unknown(_) => {
                Some("It has a further rule, which only its setter's words give.".into())
            }
            _ => None,
        };
        for sentence in others.map(String::from).chain(self.rules.iter().filter_map(of_rule)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}
