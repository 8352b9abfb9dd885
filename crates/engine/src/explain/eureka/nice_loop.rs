//! Reads the older notation of nice loops, in which a node is a cell and the digit is on the link:
//! `r8c2 -6- r8c7 =6= r7c7 -6- r7c4 -1- r5c4`.

use super::cursor::Cursor;
use super::syntax::{Chain, Node};
use crate::board::{CandidateSet, CellSet, Digit};
use crate::explain::LinkKind;

#[derive(Clone, Copy)]
struct Link {
    kind: LinkKind,
    digit: Digit,
}

fn sign(cursor: &mut Cursor) -> Option<LinkKind> {
    let kinds = [("=", LinkKind::Strong), ("-", LinkKind::Weak)];
    kinds.into_iter().find(|(sign, _)| cursor.eat(sign)).map(|(_, kind)| kind)
}

/// `=6=` or `-6-`.
fn link(cursor: &mut Cursor) -> Option<Link> {
    let kind = sign(cursor.skip_spaces())?;
    let digit = cursor.digit()?;
    (sign(cursor)? == kind).then_some(Link { kind, digit })
}

/// `r8c2`, `[r8c23]` or `ALS:r1c12,r2c1 {1245}`.
fn cells(cursor: &mut Cursor) -> Option<CellSet> {
    cursor.skip_spaces().eat("[");
    cursor.eat("ALS:");
    let cells = cursor.cells()?;
    cursor.attempt(|it| {
        it.skip_spaces().expect("{")?.digits()?;
        it.eat("}").then_some(())
    });
    cursor.eat("]");
    Some(cells)
}

/// Where its first cell is, if the text is in this notation.
pub fn start(text: &[char]) -> Option<usize> {
    let begins = |it: &mut Cursor| {
        cells(it)?;
        link(it)?;
        cells(it)
    };
    let first_cell = (0..text.len()).find(|&at| {
        let here = Cursor { text, at };
        here.is_at("[rRA") && here.sees(cells)
    });
    first_cell.filter(|&at| Cursor { text, at }.sees(begins))
}

/// `None` unless the whole of the rest is one such chain.
pub fn read(mut cursor: Cursor) -> Option<Chain> {
    // An open chain has the digits of its two ends outside it, as in `8- r4c3 … r6c9 -8`.
    let mut before = cursor.text[..cursor.at].iter().rev().skip_while(|it| it.is_whitespace());
    let first_end =
        (before.next() == Some(&'-')).then(|| Digit::from_char(*before.next()?)).flatten();
    let mut stops = vec![cells(&mut cursor)?];
    let mut links = Vec::new();
    while let Some((by, to)) = cursor.attempt(|it| Some((link(it)?, cells(it)?))) {
        links.push(by);
        stops.push(to);
    }
    let last_end = cursor.attempt(|it| {
        sign(it.skip_spaces())?;
        it.digit()
    });
    cursor.skip_while(|next| next.is_whitespace() || ".,;-=".contains(next));
    cursor.peek().is_none().then_some(())?;
    let is_closed = stops.first() == stops.last();
    let ends =
        if is_closed { [links.last().map(|it| it.digit), None] } else { [first_end, last_end] };
    Some(in_eureka(&stops, &links, ends))
}

/// Where the digit changes in a cell, a link of the other kind is put in there.
fn in_eureka(
    stops: &[CellSet],
    links: &[Link],
    [first_end, last_end]: [Option<Digit>; 2],
) -> Chain {
    let node = |cells, digit| Node::from(CandidateSet::of(cells, digit));
    let is_weak = |link: Option<&Link>| link.is_some_and(|it| it.kind == LinkKind::Weak);
    let begins_in_a_cell =
        is_weak(links.first()) && (stops.first() != stops.last() || is_weak(links.last()));
    let mut digit = if begins_in_a_cell { first_end } else { None }.unwrap_or(links[0].digit);
    let mut chain = Chain { nodes: vec![node(stops[0], digit)], ..Chain::default() };
    let mut go = |kind, cells, digit| {
        chain.links.push(kind);
        chain.nodes.push(node(cells, digit));
    };
    for (link, pair) in links.iter().zip(stops.windows(2)) {
        if link.digit != digit {
            let other = if link.kind == LinkKind::Weak { LinkKind::Strong } else { LinkKind::Weak };
            go(other, pair[0], link.digit);
        }
        digit = link.digit;
        go(link.kind, pair[1], digit);
    }
    if let Some(end) = last_end.filter(|&end| end != digit && is_weak(links.last())) {
        go(LinkKind::Strong, stops[links.len()], end);
    }
    chain
}
