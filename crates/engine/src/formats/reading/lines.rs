//! The drawings that run through cells: diagonals, arrows, thermometers and other lines.

use super::sketch::{CELL, Sketch, colour_names, distance, is_blank, is_on_a_line};
use super::{Item, Meaning};
use crate::board::{Cell, CellSet, Clue, ClueKind, Diagonal, Drawing, Ink, Rule, Spot};
use crate::explain::words::counted;

/// A bulb or a circle is at least this wide.
const NARROWEST_BULB: u16 = 45;
/// The most lines of one look that are made sense of. A puzzle has no room for more clues.
const MOST_LINES: usize = 250;

type Path = Vec<Cell>;
type ClueAlong<'a> = &'a dyn Fn(&Path) -> Clue;

pub fn diagonals(sketch: &mut Sketch) -> Vec<Item> {
    let (drawings, diagonals) = sketch.take(|sketch, drawing| {
        let Drawing::Line { points, has_head: false, .. } = drawing else { return None };
        let side = sketch.side();
        let corners = [[[0, 0], [side, side]], [[side, 0], [0, side]]];
        let reaches = |corner: &Spot| {
            [points.first(), points.last()]
                .into_iter()
                .flatten()
                .any(|&end| distance(end, *corner) < CELL / 4)
        };
        Some(Rule::Diagonal(
            Diagonal::BOTH[corners.iter().position(|ends| ends.iter().all(reaches))?],
        ))
    });
    vec![Item::drawn(
        counted(diagonals.len(), "diagonal"),
        drawings,
        vec![Meaning::of_rules(diagonals)],
    )]
}

/// The cells that a line passes through, if it stays on the board and joins two or more.
fn path_of(sketch: &Sketch, points: &[Spot]) -> Option<Path> {
    let mut path = Path::new();
    // A curve may clip the corner of a cell that it is not meant to enter.
    let is_meant = |&(place, spot): &(usize, &Spot)| {
        place == 0 || place + 1 == points.len() || !spot.iter().any(|&along| is_on_a_line(along))
    };
    for (_, &spot) in points.iter().enumerate().filter(is_meant) {
        let to = sketch.cell_at(spot)?;
        let Some(&from) = path.last() else {
            path.push(to);
            continue;
        };
        let [down, across] =
            [Cell::row, Cell::column].map(|line| line(to).slot() as i32 - line(from).slot() as i32);
        let count = down.abs().max(across.abs());
        if down == 0 || across == 0 || down.abs() == across.abs() {
            path.extend(
                (1..=count)
                    .filter_map(|step| from.moved(step * down.signum(), step * across.signum())),
            );
        } else {
            path.push(to);
        }
    }
    (path.len() > 1).then_some(path)
}

/// The cells that a round shape covers, in reading order, and its fill.
fn round_shape(sketch: &Sketch, drawing: &Drawing) -> Option<(Path, Ink)> {
    let &Drawing::Shape {
        centre,
        height,
        width: width @ NARROWEST_BULB..,
        is_round: true,
        fill,
        ..
    } = drawing
    else {
        return None;
    };
    let reach = [height, width].map(|length| (length.min(300) as i16 - 1) / CELL * CELL / 2);
    let ends = [-1, 1].map(|sign| [0, 1].map(|axis| centre[axis] + sign * reach[axis]));
    let first = sketch.cell_around(ends[0])?;
    Some((path_of(sketch, &ends).unwrap_or(vec![first]), fill))
}

/// Each line as it runs from one of the roots. One that begins on another line is a branch of it.
/// `None` if some line leads to no root.
fn rooted(mut loose: Vec<Path>, roots: CellSet) -> Option<Vec<Path>> {
    let mut whole = Vec::<Path>::new();
    while !loose.is_empty() {
        let from_root = |line: &Path| {
            let at = line.iter().position(|&cell| roots.contains(cell))?;
            Some(vec![line[..=at].iter().rev().copied().collect(), line[at..].to_vec()])
        };
        let from_branch = |line: &Path| {
            [line.clone(), line.iter().rev().copied().collect()].into_iter().find_map(
                |line: Path| {
                    let (trunk, at) = whole
                        .iter()
                        .find_map(|it| Some((it, it.iter().position(|&cell| cell == line[0])?)))?;
                    Some(vec![[&trunk[..at], &line[..]].concat()])
                },
            )
        };
        let each = || loose.iter().enumerate();
        let starting = each()
            .find(|(_, line)| roots.contains(line[0]))
            .map(|(place, line)| (place, vec![line.clone()]));
        let (place, lines) = starting
            .or_else(|| each().find_map(|(place, line)| Some((place, from_root(line)?))))
            .or_else(|| each().find_map(|(place, line)| Some((place, from_branch(line)?))))?;
        loose.remove(place);
        whole.extend(lines.into_iter().filter(|line| line.len() > 1));
    }
    Some(whole)
}

/// Without those that are only the beginning of another.
fn longest(lines: &[Path]) -> impl Iterator<Item = &Path> {
    lines.iter().filter(|line| {
        !lines.iter().any(|other| other.len() > line.len() && other.starts_with(line))
    })
}

pub fn arrows(sketch: &mut Sketch) -> Vec<Item> {
    let with_head = |sketch: &Sketch, drawing: &Drawing| match drawing {
        Drawing::Line { points, has_head: true, .. } => path_of(sketch, points),
        _ => None,
    };
    let (mut drawings, shafts) = sketch.take(with_head);
    let starts: CellSet = shafts.iter().map(|shaft| shaft[0]).collect();
    let is_start = |cells: &Path| cells.iter().any(|&cell| starts.contains(cell));
    let circle = |sketch: &Sketch, drawing: &Drawing| {
        round_shape(sketch, drawing).filter(|(cells, fill)| is_start(cells) && is_blank(*fill))
    };
    let circles = Vec::from_iter(
        sketch.left.iter().filter_map(|it| circle(sketch, it)).map(|(cells, _)| cells),
    );
    sketch.circles = circles.concat().into_iter().collect();
    drawings.extend(sketch.take(circle).0);
    let label = counted(shafts.len(), "arrow");
    let shafts = (shafts.len() <= MOST_LINES)
        .then(|| rooted(shafts, circles.concat().into_iter().collect()))
        .flatten();
    let arrow = |shaft: &Path| {
        let circle = circles
            .iter()
            .filter(|cells| cells.contains(&shaft[0]))
            .max_by_key(|cells| cells.len())?;
        Some(Clue::arrow(
            circle.clone(),
            shaft.iter().copied().filter(|cell| !circle.contains(cell)).collect(),
        ))
    };
    let meaning = shafts.map(|shafts| Meaning::of(shafts.iter().filter_map(arrow)));
    vec![Item::drawn(label, drawings, Vec::from_iter(meaning))]
}

/// An item for the lines of each colour and thickness.
pub fn others(sketch: &mut Sketch) -> Vec<Item> {
    let line = |sketch: &Sketch, drawing: &Drawing| match drawing {
        Drawing::Line { points, width, ink, has_head: false } => {
            Some(((*ink, *width), path_of(sketch, points)?))
        }
        _ => None,
    };
    let mut items = Vec::new();
    while let Some((look @ (ink, _), _)) = sketch.left.iter().find_map(|it| line(sketch, it)) {
        let (mut drawings, paths) = sketch
            .take(|sketch, it| line(sketch, it).filter(|(own, _)| *own == look).map(|it| it.1));
        let colour = colour_names(ink);
        let label = counted(paths.len(), &format!("{} line", colour[0]));
        let mut meanings = Vec::new();
        if paths.len() <= MOST_LINES {
            meanings.extend(thermometers(sketch, &paths, ink, &mut drawings));
            meanings.extend(between_lines(sketch, &paths, &mut drawings));
            meanings.extend(plain_lines(sketch, &paths));
        }
        items.push(Item { colour, ..Item::drawn(label, drawings, meanings) });
    }
    items
}

fn thermometers(
    sketch: &mut Sketch,
    paths: &[Path],
    ink: Ink,
    drawings: &mut Vec<Drawing>,
) -> Option<Meaning> {
    let on_a_line: CellSet = paths.iter().flatten().copied().collect();
    let ends: CellSet = paths.iter().flat_map(|path| [path[0], path[path.len() - 1]]).collect();
    let bulb = |sketch: &Sketch, drawing: &Drawing, among: CellSet| {
        let (cells, fill) = round_shape(sketch, drawing)?;
        (among.contains(cells[0]) && !is_blank(fill) && colour_names(fill) == colour_names(ink))
            .then_some(cells[0])
    };
    // A disc in the middle of a line is an odd digit, unless the line has no other bulb.
    let (lines, bulbs) = [ends, on_a_line].into_iter().find_map(|among| {
        let bulbs: CellSet = sketch.left.iter().filter_map(|it| bulb(sketch, it, among)).collect();
        Some((rooted(paths.to_vec(), bulbs)?, bulbs))
    })?;
    drawings.extend(sketch.take(|sketch, it| bulb(sketch, it, bulbs)).0);
    Some(Meaning::of(longest(&lines).map(|line| Clue::new(ClueKind::Thermo, line.iter().copied()))))
}

fn between_lines(
    sketch: &mut Sketch,
    paths: &[Path],
    drawings: &mut Vec<Drawing>,
) -> Option<Meaning> {
    let on_a_line: CellSet = paths.iter().flatten().copied().collect();
    let ring = |sketch: &Sketch, drawing: &Drawing| {
        round_shape(sketch, drawing)
            .filter(|(cells, _)| cells.len() == 1 && on_a_line.contains(cells[0]))
            .map(|it| it.0[0])
    };
    let rings: CellSet =
        sketch.left.iter().filter_map(|it| ring(sketch, it)).chain(sketch.circles).collect();
    let mut lines = Vec::new();
    for path in joined(paths, rings) {
        let places = Vec::from_iter((0..path.len()).filter(|&place| rings.contains(path[place])));
        if places.first() != Some(&0) || places.last() != Some(&(path.len() - 1)) {
            return None;
        }
        lines.extend(
            places
                .windows(2)
                .map(|ends| Clue::new(ClueKind::Between, path[ends[0]..=ends[1]].to_vec())),
        );
    }
    drawings.extend(sketch.take(ring).0);
    Some(Meaning::of(lines))
}

/// With lines that meet end to end made one, except in these cells.
fn joined(paths: &[Path], kept_apart: CellSet) -> Vec<Path> {
    let mut whole = Vec::<Path>::new();
    for path in paths {
        let mut path = path.clone();
        for _end in 0..2 {
            let tip = path[path.len() - 1];
            let meets = |other: &Path| {
                [other[0], other[other.len() - 1]].contains(&tip) && !kept_apart.contains(tip)
            };
            if let Some(place) = whole.iter().position(meets) {
                let mut other = whole.remove(place);
                if other[0] != tip {
                    other.reverse();
                }
                path.extend(&other[1..]);
            }
            path.reverse();
        }
        whole.push(path);
    }
    whole
}

/// The cells of the lines that touch, each cell once.
fn networks(paths: &[Path]) -> Vec<Path> {
    let mut networks = Vec::<Path>::new();
    for path in paths {
        let touching =
            networks.extract_if(.., |other| other.iter().any(|cell| path.contains(cell)));
        let all = Vec::from_iter(touching.flatten().chain(path.iter().copied()));
        networks.push(without_repeats(&all));
    }
    networks
}

pub fn without_repeats(path: &[Cell]) -> Path {
    path.iter()
        .enumerate()
        .filter(|&(place, cell)| !path[..place].contains(cell))
        .map(|(_, &cell)| cell)
        .collect()
}

/// Lines that touch may be one or several, so some rules have two meanings.
fn plain_lines(sketch: &Sketch, paths: &[Path]) -> Vec<Meaning> {
    let each = |paths: &[Path], clue: ClueAlong| Meaning::of(paths.iter().map(clue));
    let whole = joined(paths, CellSet::EMPTY);
    let usual_gap = sketch.board.size.whisper_gap();
    let whisper = |gap| each(paths, &|path| Clue::numbered(ClueKind::Whisper, gap, path.clone()));
    let mut meanings = vec![whisper(usual_gap), whisper(usual_gap - 1)];
    let rules: [(&[Path], ClueAlong); 3] = [
        (&networks(paths), &|path| Clue::new(ClueKind::Renban, without_repeats(path))),
        (&whole, &|path| Clue::region_sum(path, &sketch.board.regions)),
        (&whole, &|path| Clue::new(ClueKind::Palindrome, path.clone())),
    ];
    for (together, clue) in rules {
        meanings.push(each(together, clue));
        if together.len() != paths.len() {
            let apart = each(paths, clue);
            meanings.push(Meaning { name: format!("{}, each stroke apart", apart.name), ..apart });
        }
    }
    meanings.retain(|meaning| meaning.rules.iter().all(|rule| rule.fault(sketch.board).is_none()));
    meanings
}
