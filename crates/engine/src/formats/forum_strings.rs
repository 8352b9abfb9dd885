//! The strings in which forums pass killers and jigsaws around.

use super::{Fault, Puzzle, cages, small};
use crate::board::{Cage, Cell, Digit, Position, Rule, Setup, Size};

/// The puzzle of the first word that is such a string, or was meant to be one.
pub fn find(line: &str) -> Option<Result<Puzzle, Fault>> {
    line.split([' ', '\t', '"']).find_map(|word| {
        let sumocue = || word.strip_prefix("SumoCueV1").filter(|it| !it.is_empty()).map(sumocue);
        jsudoku(word).or_else(sumocue).or_else(|| arrows(word))
    })
}

fn empty_board(setup: Setup) -> Result<Puzzle, Fault> {
    Ok(Position::of_setup(setup)?.into())
}

/// JSudoku's `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number for each cell.
fn jsudoku(word: &str) -> Option<Result<Puzzle, Fault>> {
    let (head, cells) = word.split_once(":k:")?;
    let (shape, options) = head.split_once(':')?;
    let (high, wide) = shape.split_once('x')?;
    let side = usize::from(high.parse::<u8>().ok()?) * usize::from(wide.parse::<u8>().ok()?);
    Some(jsudoku_killer(side, options, cells))
}

/// A cell's number is 256 times the sum of its cage, plus an id. A sum of 0 means no cage.
fn jsudoku_killer(side: usize, options: &str, cells: &str) -> Result<Puzzle, Fault> {
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    let mut setup = match options {
        "" => Setup::plain(size),
        "d" => Setup::plain(size).with_rules(Rule::diagonals()),
        other => return Err(Fault::Variant(format!("JSudoku's option {other:.20}"))),
    };
    let number = |(text, place): (&str, usize)| {
        let cause = || format!("cell {place} of this JSudoku string is not a number");
        text.parse::<u32>().map_err(|_| Fault::Malformed(cause()))
    };
    let numbers = cells.split_terminator(':').zip(1..).map(number);
    let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
    require_area("JSudoku string", size, numbers.len())?;
    for cells in cages::labelled(size, &numbers) {
        let own = size.cells().iter().zip(&numbers).find(|&(cell, _)| cells.contains(cell));
        if let Some((_, number @ 256..)) = own {
            setup.rules.push(Cage { cells, sum: Some(number / 256) }.into());
        }
    }
    empty_board(setup)
}

fn require_area(what: &str, size: Size, cells: usize) -> Result<(), Fault> {
    let area = size.cells().len();
    if cells == area {
        return Ok(());
    }
    Err(Fault::Malformed(format!("this {what} needs {area} cells, and has {cells}")))
}

/// A killer, if the word is near enough in length and has too many arrows to be anything else.
pub fn arrows(word: &str) -> Option<Result<Puzzle, Fault>> {
    let is_killer = (72..=90).contains(&word.len())
        && word.matches(['<', '>', '^', '`', '\'']).count() >= 9
        && word.contains(|c: char| c.is_ascii_uppercase())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || direction(c).is_some());
    is_killer.then(|| arrow_killer(word))
}

/// How far down and to the right an arrow points.
fn direction(arrow: char) -> Option<(i32, i32)> {
    let index = "`^'< >,v.".find(arrow).filter(|&index| index != 4)? as i32;
    Some((index / 3 - 1, index % 3 - 1))
}

/// Each cell holds the sum of its cage, or points to another cell of it. A sum of 0 means no cage.
fn arrow_killer(word: &str) -> Result<Puzzle, Fault> {
    let size = Size::Nine;
    require_area("killer string", size, word.len())?;
    let wrong =
        |cell: Cell, cause: &str| Fault::Malformed(format!("{cell} of this killer {cause}"));
    let mut pairs = Vec::new();
    let mut sums = [0; 81];
    for (cell, c) in Cell::all().zip(word.chars()) {
        match (direction(c), c) {
            (Some((down, across)), _) => {
                let target = cell.moved(down, across);
                pairs.push([cell, target.ok_or_else(|| wrong(cell, "points off the board"))?]);
            }
            (_, 'a'..='j') => sums[cell.index()] = 36 + u32::from(c) - u32::from('a'),
            (_, '0'..='9' | 'A'..='Z') => sums[cell.index()] = c.to_digit(36).unwrap_or_default(),
            _ => {
                return Err(wrong(cell, &format!("is {c:?}, which is neither an arrow nor a sum")));
            }
        }
    }
    let pointing = pairs.iter().map(|&[from, _]| from).collect();
    let groups = size.joined(pairs);
    if let Some(cell) = groups.iter().find(|it| it.is_subset(pointing)).and_then(|it| it.first()) {
        return Err(wrong(cell, "leads to no sum, since its arrows run in a circle"));
    }
    empty_board(Setup::plain(size).with_rules(cages::with_sums(size, &groups, &sums)?))
}

/// One cell of a SumoCue string: `=5` or `+12`, and then perhaps its region as `J3`.
struct SumoCell {
    /// Whether `number` is that of the cell whose cage it joins. If not, it is a given or a sum.
    joins: bool,
    number: u8,
    region: Option<u8>,
}

impl SumoCell {
    fn read(text: &str) -> Option<Self> {
        let rest = text.strip_prefix(['=', '+'])?;
        let (number, region) = match rest.split_once('J') {
            Some((number, region)) => (number, Some(region.parse().ok()?)),
            None => (rest, None),
        };
        Some(Self { joins: text.starts_with('+'), number: number.parse().ok()?, region })
    }
}

/// The numbers are a killer's sums if any cell joins another, and otherwise givens.
fn sumocue(text: &str) -> Result<Puzzle, Fault> {
    let size = Size::Nine;
    let wrong =
        |place: usize| Fault::Malformed(format!("cell {place} of this SumoCue string is damaged"));
    let spaced = text.replace('=', " =").replace('+', " +");
    let read = |(text, place)| SumoCell::read(text).ok_or_else(|| wrong(place));
    let cells = spaced.split_whitespace().zip(1..).map(read).collect::<Result<Vec<_>, _>>()?;
    require_area("SumoCue string", size, cells.len())?;
    let mut setup = Setup::plain(size);
    if cells.iter().any(|cell| cell.region.is_some()) {
        setup = setup.with_regions(&Vec::from_iter(cells.iter().map(|cell| cell.region)));
    }
    let is_killer = cells.iter().any(|cell| cell.joins);
    let highest = if is_killer { 80 } else { 9 };
    if let Some(index) = cells.iter().position(|cell| cell.number > highest) {
        return Err(wrong(index + 1));
    }
    if !is_killer {
        let givens = Vec::from_iter(cells.iter().map(|cell| Digit::new(cell.number)));
        return small::of_values(&givens)?.under(setup);
    }
    let joining = Cell::all().zip(&cells).filter(|(_, stored)| stored.joins);
    let pairs = joining.map(|(cell, stored)| [cell, Cell::from_index(stored.number.into())]);
    let sums = Vec::from_iter(cells.iter().map(|it| if it.joins { 0 } else { it.number.into() }));
    empty_board(setup.with_rules(cages::with_sums(size, &size.joined(pairs), &sums)?))
}
