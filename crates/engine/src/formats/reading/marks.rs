//! The small drawings: numbers outside the grid, marks on edges and corners, and shapes in cells.

use super::sketch::{
    CELL, SLACK, Sketch, colour_names, distance, is_blank, is_on_a_line, lightness,
};
use super::{Item, Meaning};
use crate::board::{Cell, CellSet, Clue, ClueKind, Drawing, Mark, Rule, Spot};
use crate::explain::words::counted;

/// A dot is no wider than this.
const WIDEST_DOT: u16 = 48;
/// A shape of this width fills its cell.
const WHOLE_CELL: u16 = 95;

fn number(drawing: &Drawing) -> Option<(Spot, u32)> {
    let Drawing::Text { centre, text, .. } = drawing else { return None };
    Some((*centre, text.trim().parse().ok()?))
}

fn text_near(drawing: &Drawing, place: Spot, reach: i16) -> Option<&str> {
    let Drawing::Text { centre, text, .. } = drawing else { return None };
    (distance(*centre, place) <= reach).then_some(text)
}

fn item(noun: &str, drawings: Vec<Drawing>, clues: Vec<Clue>) -> Item {
    Item::drawn(counted(clues.len(), noun), drawings, vec![Meaning::of(clues)])
}

/// The cells of the diagonal that a little arrow outside the grid points along, and the middle of
/// the place before them.
fn pointed_along(sketch: &Sketch, drawing: &Drawing) -> Option<(Spot, Vec<Cell>)> {
    let Drawing::Line { points, has_head: true, .. } = drawing else { return None };
    let &[tail, .., tip] = &points[..] else { return None };
    let step = [0, 1].map(|axis| (tip[axis] - tail[axis]).signum());
    if sketch.cell_at(tail).is_some() || step.contains(&0) {
        return None;
    }
    let along = |length: i16| [0, 1].map(|axis| tip[axis] + step[axis] * length);
    let entry = (0..2 * CELL).map(along).find(|&spot| sketch.cell_at(spot).is_some())?;
    let first = sketch.cell_at([0, 1].map(|axis| entry[axis] + step[axis] * CELL / 3))?;
    let middle = [first.row(), first.column()].map(|line| line.slot() as i16 * CELL + CELL / 2);
    Some((
        [0, 1].map(|axis| middle[axis] - step[axis] * CELL),
        sketch.board.size.ray(first, step.map(i32::from)),
    ))
}

/// Little killers, and then sandwiches.
pub fn outside(sketch: &mut Sketch) -> Vec<Item> {
    let nearest_number = |sketch: &Sketch, place: Spot| {
        let numbers =
            sketch.left.iter().filter_map(number).filter(|(at, _)| sketch.cell_at(*at).is_none());
        numbers
            .min_by_key(|(at, _)| distance(*at, place))
            .filter(|(at, _)| distance(*at, place) < CELL)
    };
    let (mut drawings, diagonals) = sketch.take(|sketch, drawing| {
        let (place, cells) = pointed_along(sketch, drawing)?;
        let (at, sum) = nearest_number(sketch, place)?;
        Some((at, Clue::numbered(ClueKind::LittleKiller, sum, cells)))
    });
    let (places, diagonals): (Vec<_>, _) = diagonals.into_iter().unzip();
    drawings
        .extend(sketch.take(|_, drawing| number(drawing).filter(|(at, _)| places.contains(at))).0);
    let little_killers = item("little arrow", drawings, diagonals);
    let (drawings, sandwiches) = sketch.take(|sketch, drawing| {
        let ([down, across], sum) = number(drawing)?;
        let (first, step) = match (sketch.cell_at([down, 0]), sketch.cell_at([0, across])) {
            (Some(first), None) => (first, [0, 1]),
            (None, Some(first)) => (first, [1, 0]),
            _ => return None,
        };
        Some(Clue::numbered(ClueKind::Sandwich, sum, sketch.board.size.ray(first, step)))
    });
    vec![little_killers, item("outside number", drawings, sandwiches)]
}

/// The two cells whose shared side has this as its middle.
fn edge_at(sketch: &Sketch, spot: Spot) -> Option<[Cell; 2]> {
    (is_on_a_line(spot[0]) != is_on_a_line(spot[1])).then(|| sketch.cells_meeting(spot).pair())?
}

/// Dots, Xs and Vs, and signs.
pub fn on_edges(sketch: &mut Sketch) -> Vec<Item> {
    let mut items = Vec::new();
    for (mark, usual, noun) in [(Mark::Difference, 1, "white dot"), (Mark::Ratio, 2, "black dot")] {
        let (mut drawings, dots) = sketch.take(|sketch, drawing| {
            let &Drawing::Shape { centre, width: ..=WIDEST_DOT, is_round: true, fill, .. } =
                drawing
            else {
                return None;
            };
            let is_own = if mark == Mark::Ratio { lightness(fill) < 80 } else { is_blank(fill) };
            let written = sketch.left.iter().find(|it| text_near(it, centre, SLACK).is_some());
            let value = written.map_or(Some(usual), |text| Some(number(text)?.1))?;
            is_own.then_some((
                centre,
                Clue::numbered(ClueKind::Marked(mark), value, edge_at(sketch, centre)?),
            ))
        });
        let is_in_a_dot = |at: Spot| dots.iter().any(|(centre, _)| distance(at, *centre) <= SLACK);
        drawings
            .extend(sketch.take(|_, drawing| number(drawing).filter(|(at, _)| is_in_a_dot(*at))).0);
        items.push(item(noun, drawings, dots.into_iter().map(|(_, dot)| dot).collect()));
    }
    let (drawings, letters) = sketch.take(|sketch, drawing| {
        let Drawing::Text { centre, text, .. } = drawing else { return None };
        let letter =
            text.trim().to_lowercase().parse::<char>().ok().filter(|it| "xv<>^∧∨".contains(*it))?;
        Some((letter, edge_at(sketch, *centre)?))
    });
    let as_sum = |&(letter, cells): &(char, [Cell; 2])| {
        let value = [('v', 5), ('x', 10)].into_iter().find(|(own, _)| *own == letter)?.1;
        Some(Clue::numbered(ClueKind::Marked(Mark::Sum), value, cells))
    };
    let as_sign = |&(letter, [first, second]): &(char, [Cell; 2])| match (
        letter,
        first.row() == second.row(),
    ) {
        ('>', true) | ('v' | '∨', false) => Some(Clue::new(ClueKind::Greater, [first, second])),
        ('<', true) | ('^' | '∧', false) => Some(Clue::new(ClueKind::Greater, [second, first])),
        _ => None,
    };
    let sums: Option<Vec<_>> =
        letters.iter().map(|it| as_sum(it).or_else(|| as_sign(it))).collect();
    let signs: Option<Vec<_>> = letters.iter().map(as_sign).collect();
    let mut meanings = Vec::from_iter([sums, signs].into_iter().flatten().map(Meaning::of));
    meanings.dedup();
    items.push(Item::drawn(counted(letters.len(), "mark") + " between cells", drawings, meanings));
    items
}

/// Rings on corners, with the digits in them.
pub fn on_corners(sketch: &mut Sketch) -> Vec<Item> {
    const REACH: i16 = 35;
    let digits_near = |sketch: &Sketch, centre: Spot| {
        let texts = sketch.left.iter().filter_map(|drawing| text_near(drawing, centre, REACH));
        let mut digits =
            Vec::from_iter(texts.flat_map(str::chars).filter(|c| !c.is_whitespace() && *c != ','));
        digits.sort();
        String::from_iter(digits).parse::<u32>().ok()
    };
    let (mut drawings, rings) = sketch.take(|sketch, drawing| {
        let &Drawing::Shape { centre, is_round: true, .. } = drawing else { return None };
        let cells = centre
            .iter()
            .all(|&along| is_on_a_line(along))
            .then(|| sketch.cells_meeting(centre))?;
        Some((centre, Clue::numbered(ClueKind::Quadruple, digits_near(sketch, centre)?, cells)))
    });
    let is_in_a_ring = |drawing: &Drawing| {
        rings.iter().any(|&(centre, _)| text_near(drawing, centre, REACH).is_some())
    };
    drawings.extend(sketch.take(|_, drawing| is_in_a_ring(drawing).then_some(())).0);
    vec![item("corner ring", drawings, rings.into_iter().map(|(_, ring)| ring).collect())]
}

/// Discs, squares and shaded cells.
pub fn in_cells(sketch: &mut Sketch) -> Vec<Item> {
    let mut items = Vec::new();
    for (kind, is_disc, noun) in
        [(ClueKind::Odd, true, "circle"), (ClueKind::Even, false, "square")]
    {
        let (drawings, clues) = sketch.take(|sketch, drawing| match *drawing {
            Drawing::Shape { centre, width: WIDEST_DOT..WHOLE_CELL, is_round, .. }
                if is_round == is_disc =>
            {
                Some(Clue::new(kind, [sketch.cell_around(centre)?]))
            }
            _ => None,
        });
        items.push(item(noun, drawings, clues));
    }
    let shade = |drawing: &Drawing| match *drawing {
        Drawing::Shape {
            centre,
            width: WHOLE_CELL..=110,
            height: ..=110,
            is_round: false,
            fill,
            ..
        } => Some((centre, fill)),
        _ => None,
    };
    while let Some((_, ink)) =
        sketch.left.iter().filter_map(shade).find(|(at, _)| sketch.cell_around(*at).is_some())
    {
        let (drawings, cells) = sketch
            .take(|sketch, it| sketch.cell_around(shade(it).filter(|(_, fill)| *fill == ink)?.0));
        let cells: CellSet = cells.into_iter().collect();
        let side = sketch.board.size.side();
        let ways = [vec![cells], cells.pieces()]
            .into_iter()
            .find(|regions| regions.iter().all(|it| it.len() == side));
        let regions = ways
            .map(|regions| Meaning::of_rules(regions.into_iter().map(Rule::ExtraRegion).collect()));
        let parities = [ClueKind::Even, ClueKind::Odd]
            .map(|kind| Meaning::of(cells.iter().map(|cell| Clue::new(kind, [cell]))));
        let colour = colour_names(ink);
        let label = counted(cells.len(), &format!("{} cell", colour[0]));
        items.push(Item {
            colour,
            ..Item::drawn(label, drawings, regions.into_iter().chain(parities).collect())
        });
    }
    items
}
