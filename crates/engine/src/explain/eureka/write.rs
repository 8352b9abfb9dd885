//! Writes Eureka notation.

use super::syntax::{Basis, Chain, Node as WrittenNode};
use crate::board::{CandidateSet, CellSet, DigitSet};
use crate::explain::words::{codes, joined, packed};
use crate::explain::{LinkKind, Node, Phrase, Text, text};

/// A step's argument as forums write it, without its result. Its cells stay packed in every wording.
#[derive(Clone, Debug, PartialEq)]
pub enum Notation {
    /// A pattern that is written by its cells, such as `(147)r4c456`.
    Pattern(Text),
    /// One chain, or in Kraken form a chain for each case.
    Chains(Vec<Text>),
}

impl Notation {
    pub fn branches(&self) -> &[Text] {
        match self {
            Self::Pattern(text) => std::slice::from_ref(text),
            Self::Chains(branches) => branches,
        }
    }

    pub fn line(&self) -> Text {
        joined(self.branches(), " || ")
    }
}

/// A chain being written. Nodes that follow one another in the same cells share their brackets,
/// as in `(7-9)r4c3`.
#[derive(Default)]
pub struct Eureka {
    written: Text,
    /// The cells whose brackets are still open.
    open: Option<CellSet>,
}

impl Eureka {
    /// Adds a node after a link of this kind. The first node needs no link.
    pub fn node(&mut self, link: LinkKind, digits: impl Phrase, cells: CellSet) -> &mut Self {
        let sign = if link == LinkKind::Strong { '=' } else { '-' };
        if self.open == Some(cells) {
            self.written.push(sign);
        } else {
            if self.close() {
                self.written.push(sign);
            }
            self.written.push('(');
        }
        self.written.push(digits);
        self.open = Some(cells);
        self
    }

    /// Adds a weak link, and then a strong one between the places of a digit.
    pub fn places(&mut self, from: impl Into<Node>, to: impl Into<Node>) -> &mut Self {
        let from = from.into();
        let to = to.into();
        self.node(LinkKind::Weak, from.digit, from.cells).node(LinkKind::Strong, to.digit, to.cells)
    }

    /// Adds a weak link, and then a strong one within a cell or an almost locked set that has the
    /// digits `all`. Those that do not link stand in the middle: `(6=152)r345c2`.
    pub fn set(
        &mut self,
        from: impl Into<DigitSet>,
        to: impl Into<DigitSet>,
        (all, cells): (DigitSet, CellSet),
    ) -> &mut Self {
        let from = from.into();
        let to = to.into();
        let rest = all - from - to;
        // The side that is a lone digit is the one that a reader supposes false.
        let (left, right) =
            if from.has_several() { (rest, DigitSet::EMPTY) } else { (DigitSet::EMPTY, rest) };
        self.node(LinkKind::Weak, text!("{from}{left}", from, left), cells);
        self.node(LinkKind::Strong, text!("{right}{to}", right, to), cells)
    }

    /// Adds words after the latest node. The next node then begins a chain of its own.
    pub fn words(&mut self, words: impl Phrase) -> &mut Self {
        self.close();
        self.written.push(words);
        self
    }

    pub fn finish(&mut self) -> Text {
        self.close();
        std::mem::take(&mut self.written)
    }

    /// Tells whether any brackets were open.
    fn close(&mut self) -> bool {
        let Some(cells) = self.open.take() else { return false };
        self.written.push(text!("){cells}", cells = packed(cells)));
        true
    }
}

impl Chain {
    /// The chain in our own spelling, which reads back as the same chain.
    pub fn written(&self) -> Text {
        let mut out = Eureka::default();
        for (index, node) in self.nodes.iter().enumerate() {
            let link = index.checked_sub(1).map(|before| self.links[before]);
            let sign = match (link, node.basis) {
                (None, _) => "",
                (Some(LinkKind::Weak), _) => "-",
                (Some(LinkKind::Strong), Some(Basis::Unnamed)) => "==",
                (Some(LinkKind::Strong), _) => "=",
            };
            match digits_of(node) {
                Some(digits) if out.open == Some(node.cells) && sign != "==" => {
                    out.node(link.unwrap_or(LinkKind::Weak), digits, node.cells)
                }
                Some(digits) => out.words(sign).node(LinkKind::Weak, digits, node.cells),
                None => out.words(sign).words(in_brackets(node)),
            };
            match node.basis {
                Some(Basis::Rectangle(pattern)) => out.words(text!(
                    "{open}UR:{digits}{cells}{close}",
                    open = '{',
                    digits = pattern.digits(),
                    cells = packed(pattern.cells()),
                    close = '}'
                )),
                Some(Basis::Fish { base, cover }) => {
                    out.words(text!("({base}\\{cover})", base = codes(base), cover = codes(cover)))
                }
                Some(Basis::Impossible(cells)) => out.words(text!(
                    "{open}IP:{cells}{close}",
                    open = '{',
                    cells = packed(cells),
                    close = '}'
                )),
                Some(Basis::Unnamed) | None => &mut out,
            };
        }
        out.words(if self.is_closed { "-loop" } else { "" }).finish().kept_packed()
    }
}

/// What goes in the brackets before a node's cells, if it can be written so.
fn digits_of(node: &WrittenNode) -> Option<Text> {
    let fills_cells = |any: &CandidateSet| *any == CandidateSet::of(node.cells, any.digits());
    let digits = match &node.all_of[..] {
        [] => return None,
        all if !all.iter().all(fills_cells) => return None,
        [any] => joined(any.digits(), "|"),
        all if all.len() > node.cells.len() => return None,
        all => joined(all.iter().map(|any| any.digits().single()).collect::<Option<Vec<_>>>()?, ""),
    };
    Some(if node.is_starred { text!("{digits}*", digits) } else { digits })
}

fn in_brackets(node: &WrittenNode) -> Text {
    if let Some(inner) = &node.inner {
        return text!("[[{written}]]", written = inner.written());
    }
    let star = if node.is_starred { "*" } else { "" };
    let any_of = |any: &CandidateSet| {
        let places =
            |digit| text!("({digit}{star}){cells}", digit, star, cells = packed(any[digit]));
        joined(any.digits().iter().map(places), "|")
    };
    text!("({all_of})", all_of = joined(node.all_of.iter().map(any_of), " & "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{candidate, cells};

    fn digits(digits: &str) -> DigitSet {
        DigitSet::parse(digits).unwrap()
    }

    #[test]
    fn nodes_in_one_cell_share_their_brackets() {
        let mut chain = Eureka::default();
        chain.places(candidate("7r4c1"), candidate("7r4c3"));
        chain.places(candidate("9r4c3"), candidate("9r8c3"));
        assert_eq!(chain.finish().as_str(), "(7)r4c1=(7-9)r4c3=(9)r8c3");
    }

    #[test]
    fn a_set_has_all_its_digits_and_the_shorter_name_for_its_cells() {
        let mut chain = Eureka::default();
        chain.set(digits("6"), digits("2"), (digits("1256"), cells("r3c2 r4c2 r5c2")));
        chain.set(digits("2"), digits("6"), (digits("2469"), cells("r4c6 r5c5 r6c4")));
        assert_eq!(chain.finish().kept_packed().as_str(), "(6=152)r345c2-(2=496)b5p357");
    }
}
