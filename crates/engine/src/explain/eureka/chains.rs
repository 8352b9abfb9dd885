//! Reads the chains of an argument: nodes, links and branches.

use super::MAX_DEPTH;
use super::cursor::{Cursor, SyntaxError};
use super::mentions::deadly_pattern;
use super::syntax::{Basis, Chain, Node, Piece};
use crate::board::{CLASSIC, CandidateSet, CellSet, Digit, DigitSet, HouseKind, Premise};
use crate::explain::LinkKind;

/// What people put before a node to say what kind of set it is. The node says it all by itself.
const KINDS: [&str; 10] = ["AALS", "ALS", "AHS", "HP", "HT", "HQ", "NP", "NT", "NQ", "LS"];
const LOOP: [&str; 5] = ["loop", "(loop)", "ring", "cycle", "@"];
/// The most things that `&` may join.
const MAX_PARTS: usize = 18;

/// The digits of one node, as between the signs of `(6=152)`.
#[derive(Clone, Default)]
struct NodeDigits {
    digits: Vec<Digit>,
    /// Whether they were written with `|`.
    is_choice: bool,
    is_starred: bool,
}

type Terms = (Vec<NodeDigits>, Vec<LinkKind>);

struct ChainReader<'a> {
    cursor: Cursor<'a>,
    /// What a node with no digit takes.
    carried: Option<NodeDigits>,
    /// Whether the last node took several digits that way, of which its next link may mean one.
    is_vague: bool,
    depth: usize,
    /// Whether braces hold inner proofs, which always end in a dead end.
    has_dead_ends: bool,
}

pub fn read(start: Cursor) -> Result<Vec<Vec<Piece>>, SyntaxError> {
    let has_dead_ends = (start.at..start.text.len()).any(|at| Cursor { at, ..start }.sees(lack));
    let mut reader =
        ChainReader { cursor: start, carried: None, is_vague: false, depth: 0, has_dead_ends };
    reader.carried = reader.cursor.attempt(digit_throughout).map(NodeDigits::of);
    let mut branches = vec![reader.pieces()?];
    while reader.cursor.peek().is_some() {
        branches.push(reader.pieces()?);
    }
    // Unless something else parts the branches, a semicolon does.
    if let [pieces] = &mut branches[..]
        && !has_dead_ends
    {
        return Ok(pieces.drain(..).map(|piece| vec![piece]).collect());
    }
    Ok(branches)
}

/// Whether a node begins here.
pub fn begins_at(cursor: Cursor) -> bool {
    cursor.sees(deadly_pattern)
        || cursor.sees(|it| {
            it.skip_while(|next| "([{*#".contains(next));
            let has_digits = it.at > cursor.at && it.sees(term);
            it.digits();
            it.skip_while(|next| "([".contains(next));
            (has_digits || it.block().is_some() || it.fish().is_some()).then_some(())
        })
}

/// `(6):`, which gives the digit for all that follows.
pub fn digit_throughout(cursor: &mut Cursor) -> Option<Vec<Digit>> {
    let digits = cursor.expect("(")?.digits()?;
    cursor.expect(")")?.skip_spaces().expect(":")?;
    Some(digits)
}

/// `no digit for r4c5`, or `no place for 7 in row 4`.
fn lack(cursor: &mut Cursor) -> Option<Premise> {
    if cursor.eat("no digit for ") {
        return cursor.block()?.single().map(Premise::Cell);
    }
    let digit = cursor.expect("no place for ")?.digit()?;
    cursor.expect(" in ")?;
    let kind = HouseKind::MAIN.into_iter().find(|kind| cursor.eat(kind.word()))?;
    let slot = cursor.skip_spaces().digit().map(Digit::index).or_else(|| cursor.column_letter())?;
    Some(Premise::Digit(digit, kind.house(slot)))
}

fn term(cursor: &mut Cursor) -> Option<NodeDigits> {
    let mut term = NodeDigits::default();
    let from = cursor.at;
    cursor.skip_while(|next| "123456789|*#,&{} ".contains(next));
    for &character in &cursor.text[from..cursor.at] {
        term.is_choice |= character == '|';
        term.is_starred |= character == '*';
        let digit = Digit::from_char(character);
        term.digits.extend(digit.filter(|digit| !term.digits.contains(digit)));
    }
    (!term.digits.is_empty()).then_some(term)
}

/// `(7)`, `(6=152)`, `{589}` or `7`: a term for each node, and the links between them.
fn terms(cursor: &mut Cursor) -> Option<Terms> {
    if !cursor.eat("(") {
        let is_braced = cursor.eat("{");
        let digits = cursor.digits()?;
        if is_braced {
            cursor.expect("}")?;
        }
        return Some((vec![NodeDigits::of(digits)], Vec::new()));
    }
    let mut terms = vec![term(cursor)?];
    let mut links = Vec::new();
    while !cursor.eat(")") {
        links.push(sign(cursor)?);
        terms.push(term(cursor)?);
    }
    Some((terms, links))
}

/// `r1c5(23)`, or `r1c5(2=3)`.
fn digits_after_cells(cursor: &mut Cursor) -> Option<(CellSet, Terms)> {
    let cells = cursor.cells()?;
    cursor.is_at("(").then(|| Some((cells, terms(cursor)?)))?
}

fn sign(cursor: &mut Cursor) -> Option<LinkKind> {
    let weak = |it: &mut Cursor| (it.skip_while(|next| next == '-') > 0).then_some(LinkKind::Weak);
    cursor.eat("=").then_some(LinkKind::Strong).or_else(|| weak(cursor))
}

/// A node's cells, in brackets or not. There are several groups where `&` joins them.
fn groups(cursor: &mut Cursor) -> Option<Vec<CellSet>> {
    let closing = [("(", ")"), ("[", "]")].into_iter().find(|(opening, _)| cursor.eat(opening));
    let mut groups = vec![cursor.cells()?];
    let more = |it: &mut Cursor| it.skip_spaces().expect("&")?.skip_spaces().cells();
    groups.extend(std::iter::from_fn(|| cursor.attempt(more)).take(MAX_PARTS));
    closing.is_none_or(|(_, closing)| cursor.eat(closing)).then_some(groups)
}

/// `{UR:38r45c17}`, `{IP:r1c1,r2c2}` or `(c134\r2459)`, after a node.
fn basis(cursor: &mut Cursor) -> Option<Basis> {
    if cursor.eat("{IP:") {
        let cells = cursor.cells()?;
        return cursor.eat("}").then_some(Basis::Impossible(cells));
    }
    if cursor.eat("{") {
        let pattern = deadly_pattern(cursor)?;
        return cursor.eat("}").then_some(Basis::Rectangle(pattern));
    }
    let (base, cover) = cursor.expect("(")?.fish()?;
    cursor.eat(")").then_some(Basis::Fish { base, cover })
}

impl NodeDigits {
    fn of(digits: Vec<Digit>) -> Self {
        Self { digits, ..Self::default() }
    }

    /// Several digits are all in the cells, if there is room for that. Otherwise one of them is.
    fn in_cells(&self, groups: &[CellSet]) -> Node {
        let cells: CellSet = groups.iter().copied().collect();
        let all_of = match self.digits[..] {
            [digit] => groups.iter().map(|&group| CandidateSet::of(group, digit)).collect(),
            _ if self.is_choice || self.digits.len() > cells.len() => {
                vec![CandidateSet::of(cells, DigitSet::from_iter(self.digits.iter().copied()))]
            }
            _ => self.digits.iter().map(|&digit| CandidateSet::of(cells, digit)).collect(),
        };
        Node { all_of, cells, is_starred: self.is_starred, ..Node::default() }
    }
}

impl ChainReader<'_> {
    /// One branch, or the inside of an inner proof.
    fn pieces(&mut self) -> Result<Vec<Piece>, SyntaxError> {
        let mut pieces = Vec::new();
        loop {
            pieces.extend(self.piece()?);
            let from = self.cursor.at;
            self.cursor.skip_while(|next| next.is_whitespace() || ".,;".contains(next));
            let passed = &self.cursor.text[from..self.cursor.at];
            if self.cursor.eat("||") || passed.contains(&'\n') && self.depth == 0 {
                self.cursor.skip_spaces();
                return Ok(pieces);
            }
            if self.cursor.peek().is_none() || self.depth > 0 && self.cursor.is_at("}") {
                return Ok(pieces);
            }
            let is_parted = matches!(pieces.last(), Some(Piece::InnerProof(_)))
                || passed.contains(&';')
                || self.cursor.sees(lack);
            if !is_parted {
                return Err(self.cursor.expected("a link (= or -), or => and a conclusion"));
            }
        }
    }

    fn piece(&mut self) -> Result<Option<Piece>, SyntaxError> {
        // `r4c5-7` is all there is to the case in which the result is supposed.
        let denial = |it: &mut Cursor| {
            it.block()?;
            it.expect("-")?.digit()?;
            it.peek().is_none_or(char::is_whitespace).then_some(())?;
            let is_a_link = it.sees(|it| groups(it.skip_spaces()));
            (!is_a_link).then_some(())
        };
        if self.cursor.skip_spaces().attempt(denial).is_some() {
            return Ok(None);
        }
        Ok(Some(match self.cursor.attempt(lack) {
            Some(premise) => Piece::DeadEnd(premise),
            None if self.has_dead_ends && self.cursor.is_at("{") => {
                Piece::InnerProof(self.bracketed(Self::pieces)?)
            }
            None => Piece::Chain(self.chain()?),
        }))
    }

    /// Reads what stands between the bracket that comes next and its partner.
    fn bracketed<T>(
        &mut self,
        inside: fn(&mut Self) -> Result<T, SyntaxError>,
    ) -> Result<T, SyntaxError> {
        if self.depth == MAX_DEPTH {
            return Err(self.cursor.error(format!("brackets may be at most {MAX_DEPTH} deep")));
        }
        let pairs = [("(", ")"), ("[", "]"), ("{", "}")];
        let pair = pairs.into_iter().find(|(opening, _)| self.cursor.eat(opening));
        let (_, closing) = pair.ok_or_else(|| self.cursor.expected("a bracket"))?;
        self.depth += 1;
        let read = inside(self)?;
        self.depth -= 1;
        if self.cursor.skip_spaces().eat(closing) {
            Ok(read)
        } else {
            Err(self.cursor.expected(&format!("a link or “{closing}”")))
        }
    }

    fn chain(&mut self) -> Result<Chain, SyntaxError> {
        let mut chain = self.nodes()?;
        while let Some(link) = self.cursor.attempt(|it| sign(it.skip_spaces())) {
            let is_dangling = |it: &mut Cursor| {
                it.skip_while(|next| next == ' ' || next == '.');
                (it.eat_any(&LOOP) || { *it }.skip_spaces().peek().is_none() || it.is_at("]});"))
                    .then_some(())
            };
            if link == LinkKind::Weak && self.cursor.attempt(is_dangling).is_some() {
                return Ok(Chain { is_closed: true, ..chain });
            }
            let pattern = |it: &mut Cursor| {
                let named = it.attempt(deadly_pattern).map(Basis::Rectangle);
                it.skip_while(char::is_alphabetic);
                it.eat("=").then_some(named.unwrap_or(Basis::Unnamed))
            };
            let basis = if link == LinkKind::Strong { self.cursor.attempt(pattern) } else { None };
            let is_vague = self.is_vague && link == LinkKind::Strong;
            let mut next = self.nodes()?;
            if is_vague
                && let (Some(last), [only]) = (chain.nodes.last_mut(), &next.nodes[0].all_of[..])
                && let Some(digit) = only.digits().single()
            {
                last.all_of = vec![CandidateSet::of(last.cells, digit)];
            }
            next.nodes[0].basis = next.nodes[0].basis.or(basis);
            chain.links.extend([link].into_iter().chain(next.links));
            chain.nodes.extend(next.nodes);
        }
        let said = |it: &mut Cursor| {
            it.skip_while(|next| " ,;:".contains(next));
            it.eat_any(&LOOP).then_some(())
        };
        chain.is_closed |= self.cursor.attempt(said).is_some();
        Ok(chain)
    }

    /// What stands between two links: a node, some that `&` or `|` join, or a short run of them.
    fn nodes(&mut self) -> Result<Chain, SyntaxError> {
        let mut run = self.run()?;
        let joint = |it: &mut Cursor| {
            let is_and = it.skip_spaces().eat("&");
            (is_and || it.eat("|") && !it.is_at("|")).then_some(is_and)
        };
        while let Some(is_and) = self.cursor.attempt(joint) {
            let place = *self.cursor.skip_spaces();
            let next = self.run()?;
            let ([node], [more]) = (&mut run.nodes[..], &next.nodes[..]) else {
                return Err(place.error("& and | can only join single nodes".into()));
            };
            match (node.all_of.last_mut(), &more.all_of[..]) {
                (Some(any), &[other]) if !is_and => *any |= other,
                (Some(_), all @ [_, ..]) if is_and => node.all_of.extend(all),
                _ => return Err(place.error("these nodes cannot be joined".into())),
            }
            if node.all_of.len() > MAX_PARTS {
                return Err(place.error(format!("& may join at most {MAX_PARTS} things")));
            }
            node.cells |= more.cells;
            node.is_starred |= more.is_starred;
        }
        if let Some(basis) = self.cursor.attempt(basis)
            && let Some(last) = run.nodes.last_mut()
        {
            last.basis = Some(basis);
        }
        Ok(run)
    }

    fn run(&mut self) -> Result<Chain, SyntaxError> {
        if self.cursor.skip_spaces().eat_any(&KINDS) {
            self.cursor.skip_while(|next| next == ':' || next == ' ');
        }
        if let Some(pattern) = self.cursor.attempt(deadly_pattern) {
            self.cursor.skip_spaces();
            let mut ways_out = self.bracketed(Self::chain)?;
            ways_out.nodes.iter_mut().for_each(|it| it.basis = Some(Basis::Rectangle(pattern)));
            return Ok(ways_out);
        }
        let place = self.cursor;
        let cells_first = self.cursor.attempt(digits_after_cells);
        let written = match &cells_first {
            Some((_, terms)) => Some(terms.clone()),
            None => self.cursor.attempt(terms),
        };
        let last_digit =
            written.as_ref().and_then(|(terms, _)| terms.last()?.digits.last().copied());
        let is_bare = written.is_none();
        let carried = || Some((vec![self.carried.clone()?], Vec::new()));
        let known = written.or_else(carried);
        self.is_vague = is_bare && self.carried.as_ref().is_some_and(|it| it.digits.len() > 1);
        let fish = if cells_first.is_none() { self.cursor.skip_spaces().fish() } else { None };
        let cells = match cells_first {
            Some((cells, _)) => Some(vec![cells]),
            None if fish.is_none() => self.cursor.attempt(groups),
            None => None,
        };
        let (nodes, links) = match (known, fish, cells) {
            (Some((terms, links)), Some((base, cover)), _) if links.is_empty() => {
                let digit = terms[0].digits[0];
                let covered =
                    cover.iter().map(|house| house.cells(&CLASSIC) & base.cells(&CLASSIC));
                let all_of = covered.map(|cells| CandidateSet::of(cells, digit)).collect();
                let cells = base.cells(&CLASSIC) & cover.cells(&CLASSIC);
                let basis = Basis::Fish { base, cover };
                (vec![Node { all_of, cells, basis: Some(basis), ..Node::default() }], links)
            }
            (Some((terms, links)), _, Some(groups)) => {
                (terms.iter().map(|term| term.in_cells(&groups)).collect(), links)
            }
            (None, Some(_), _) | (None, _, Some(_)) => {
                return Err(place.error("the first node needs its digit, as in (7)r4c3".into()));
            }
            (_, None, None) if is_bare && self.cursor.is_at("[{") => {
                let inner = Some(self.bracketed(Self::chain)?.into());
                return Ok(Chain {
                    nodes: vec![Node { inner, ..Node::default() }],
                    ..Chain::default()
                });
            }
            (known, None, None) if self.cursor.is_at("([") && !self.cursor.sees(stray_digits) => {
                self.carried = known.and_then(|(mut terms, _)| terms.pop());
                return self.bracketed(Self::chain);
            }
            _ if is_bare => return Err(self.cursor.expected("a node, such as (7)r4c3")),
            _ => return Err(self.cursor.expected("cells, such as r4c3 or b5p357")),
        };
        self.carried = last_digit.map(|digit| NodeDigits::of(vec![digit])).or(self.carried.take());
        Ok(Chain { nodes, links, is_closed: false })
    }
}

/// A bracket that opens on digits with no cells, as in `(7=)`: a faulty node, and not a run of them.
fn stray_digits(cursor: &mut Cursor) -> Option<()> {
    cursor.at += 1;
    cursor.skip_while(|next| next.is_ascii_digit());
    (!cursor.is_at("([{") && cursor.block().is_none()).then_some(())
}
