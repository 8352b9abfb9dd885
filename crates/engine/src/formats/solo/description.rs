//! The two halves of a game ID: the shape of the grid, and its givens, regions and cages.

use crate::board::{Cell, CellSet, Digit, Rule, Setup, Size};
use crate::formats::marks::{CellEntries, CellEntry};
use crate::formats::{Fault, cages};

/// The size of a box, and the letters after it. A jigsaw, `9j`, has a width of 1.
pub struct GridShape<'a> {
    height: usize,
    width: usize,
    options: &'a str,
}

impl<'a> GridShape<'a> {
    pub fn read(parameters: &'a str) -> Option<Self> {
        let (height, rest) = leading_number(parameters)?;
        let (width, options) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(found) => found,
            None if rest.contains('j') => (1, rest),
            None => return None,
        };
        options.chars().all(|c| c.is_ascii_alphanumeric()).then_some(Self {
            height,
            width,
            options,
        })
    }

    pub fn size(&self) -> Result<Size, Fault> {
        let side = self.height * self.width;
        Size::of_side(side).ok_or(Fault::OtherSize(side))
    }

    fn is_jigsaw(&self) -> bool {
        self.width == 1 || self.options.contains('j')
    }

    fn with_boxes(&self, size: Size) -> Setup {
        let box_of =
            |cell: Cell| [cell.row().slot() / self.height, cell.column().slot() / self.width];
        Setup::plain(size).with_regions(&Vec::from_iter(size.cells().iter().map(box_of)))
    }
}

/// The number that the text begins with, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse::<u8>().ok()?.into(), &text[end..]))
}

pub struct Game {
    pub setup: Setup,
    pub givens: CellEntries,
}

impl Game {
    /// The givens are followed by a jigsaw's walls, and then by a killer's walls and sums.
    pub fn read(shape: &GridShape, description: &str) -> Result<Self, Fault> {
        let size = shape.size()?;
        let mut parts = description.split(',');
        let mut next = |what: &str| {
            parts.next().ok_or_else(|| Fault::Malformed(format!("this Solo game lacks its {what}")))
        };
        let givens = givens(size, next("cells")?)?;
        let mut setup = if shape.is_jigsaw() {
            cages::with_regions(size, &between_walls(size, next("regions")?)?)
        } else {
            shape.with_boxes(size)
        };
        if shape.options.contains('x') {
            setup.rules.extend(Rule::diagonals());
        }
        if shape.options.contains('k') {
            let groups = between_walls(size, next("cages")?)?;
            let cages = cages::with_sums(size, &groups, &sums(size, next("sums")?)?)?;
            if cages.len() != groups.len() {
                return Err(Fault::Malformed("a cage of this Solo game has no sum".into()));
            }
            setup.rules.extend(cages);
        }
        if parts.next().is_some() {
            let cause = "this Solo game has more parts than the letters before its colon call for";
            return Err(Fault::Malformed(cause.into()));
        }
        Ok(Self { setup, givens })
    }
}

/// The letters from `a` stand for runs of 1, 2 and so on.
fn run_length(letter: char) -> usize {
    ('a'..=letter).count()
}

/// A digit is a given, a letter is a run of blanks, and `_` only separates.
fn givens(size: Size, description: &str) -> Result<CellEntries, Fault> {
    let mut entries = [CellEntry::Empty; 81];
    let mut count = 0;
    for (c, number) in description.chars().zip(1..) {
        match (c, Digit::from_char(c)) {
            (_, Some(digit)) => {
                if let Some(cell) = size.cells().iter().nth(count) {
                    entries[cell.index()] = CellEntry::Given(digit);
                }
                count += 1;
            }
            ('a'..='z', _) => count += run_length(c),
            ('_', _) => {}
            _ => {
                return Err(Fault::Malformed(format!(
                    "character {number} of Solo's cells is {c:?}, which stands for nothing"
                )));
            }
        }
    }
    match size.cells().len() {
        area if area == count => Ok(entries),
        81 => Err(Fault::CellCount(count)),
        area => {
            Err(Fault::Malformed(format!("a {size} puzzle has {area} cells, and this has {count}")))
        }
    }
}

/// The same with numbers in place of digits. A cell that has none gets 0.
fn sums(size: Size, mut text: &str) -> Result<Vec<u32>, Fault> {
    let area = size.cells().len();
    let wrong = || Fault::Malformed(format!("the sums of this Solo game do not make {area} cells"));
    let mut sums = Vec::new();
    while sums.len() <= area
        && let Some(c) = text.chars().next()
    {
        text = match c {
            '_' => &text[1..],
            'a'..='z' => {
                sums.resize(sums.len() + run_length(c), 0);
                &text[1..]
            }
            _ => {
                let (sum, rest) = leading_number(text).ok_or_else(wrong)?;
                sums.push(sum as u32);
                rest
            }
        };
    }
    if sums.len() == area { Ok(sums) } else { Err(wrong()) }
}

/// The groups of cells that the walls enclose.
fn between_walls(size: Size, text: &str) -> Result<Vec<CellSet>, Fault> {
    let side = size.side();
    let places = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let along_rows = places().map(|(row, at)| [Cell::at(row, at - 1), Cell::at(row, at)]);
    let down_columns =
        places().map(|(column, at)| [Cell::at(at - 1, column), Cell::at(at, column)]);
    let edges = Vec::from_iter(along_rows.chain(down_columns));
    // Versions of Solo disagree on the length of `z`, and only one length makes the count right.
    let walls = [25, 26].into_iter().find_map(|longest| walls(text, longest, edges.len()));
    let walls = walls.ok_or_else(|| {
        Fault::Malformed(format!("the walls of this Solo game do not fit a {size} board"))
    })?;
    let gaps = edges.into_iter().zip(walls).filter(|&(_, is_wall)| !is_wall);
    Ok(size.joined(gaps.map(|(edge, _)| edge)))
}

/// Whether each edge is a wall. `_` is one, a letter is a run of gaps and then one, and `z` is the
/// longest run with none after it. One more wall ends the list.
fn walls(text: &str, longest_run: usize, edges: usize) -> Option<Vec<bool>> {
    let mut walls = Vec::new();
    for c in text.chars().take(edges + 2) {
        let gaps = match c {
            '_' => 0,
            'a'..='y' => run_length(c),
            'z' => longest_run,
            _ => return None,
        };
        walls.resize(walls.len() + gaps, false);
        if c != 'z' {
            walls.push(true);
        }
    }
    (walls.pop() == Some(true) && walls.len() == edges).then_some(walls)
}
