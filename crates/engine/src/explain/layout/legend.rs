//! What the marks on a board mean. Each sample is drawn by the code that draws the board.

use super::beams::knights_turn;
use super::pencil::Spot;
use super::routing::band_ends;
use super::{Canvas, Geometry, Palette, Picture, Point, Shape, Weight};
use crate::board::{Candidate, Cell, CellSet};
use crate::explain::{Link, LinkKind, Role};

/// One kind of mark.
#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub label: &'static str,
    pub meaning: &'static str,
    /// A sample, in a square that has its top left corner at the origin.
    pub shapes: Vec<Shape>,
}

/// What a sample is drawn on, where it is a whole cell.
const CELL: Cell = Cell::at(0, 0);
/// The width of the widest mark on a candidate, in cells.
const MARK_SPAN: f32 = 0.4;

/// Each kind of link, whether it is joint, and its words.
const LINKS: [(LinkKind, bool, (&str, &str)); 4] = [
    (LinkKind::Strong, false, ("strong link", "If the first end is false, the second is true.")),
    (LinkKind::Weak, false, ("weak link", "If the first end is true, the second is false.")),
    (
        LinkKind::Strong,
        true,
        ("forces, with others", "The second end is forced once this and others are false."),
    ),
    (
        LinkKind::Weak,
        true,
        ("rules out, with others", "The second end is ruled out once this and others are true."),
    ),
];

fn wording(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pattern => ("pattern", "This is the pattern itself, or where it lies."),
        Role::Cause => ("acts through", "The pattern has its effect through this."),
        Role::Exception => ("exception", "Without this, the pattern would be a clean one."),
        Role::Target => ("target", "The digits of the base are forced into these cells."),
        Role::Offered => ("could be next", "The chain can go on to this."),
        Role::Chosen => ("your answer", "You have marked this. Click it again to take that back."),
        Role::Doubtful => ("doubtful", "This cell may have been misread."),
        Role::Unreached => ("link fails", "The link that leads here does not hold."),
        Role::Spare => ("not needed", "All of it follows without this."),
        Role::Set(_) => {
            ("lettered set", "Marks of one colour and shape belong to one lettered set.")
        }
        Role::AssumedTrue => ("supposed true", "This is true if the supposition holds."),
        Role::OneIsTrue => ("one is true", "One of these is true if the supposition holds."),
        Role::AssumedFalse => ("supposed false", "This is false if the supposition holds."),
        Role::Placed => ("placed", "This digit goes in this cell."),
        Role::InCase { is_true: true, .. } => {
            ("true in a case", "This is true in the case of its colour.")
        }
        Role::InCase { .. } => ("false in a case", "This is false in the case of its colour."),
        Role::Removed | Role::RemovedFromSet(_) => {
            ("removed", "The argument shows that this cannot be.")
        }
    }
}

struct Legend<'a> {
    picture: Picture<'a>,
    size: f32,
    entries: Vec<LegendEntry>,
}

impl Picture<'_> {
    /// An entry for each kind of mark that is on this board, with a sample of side `size`.
    pub fn legend(&self, size: f32) -> Vec<LegendEntry> {
        let mut legend = Legend { picture: *self, size, entries: Vec::new() };
        legend.roles();
        legend.lines();
        legend.absences();
        legend.cell_states();
        legend.entries
    }
}

impl Legend<'_> {
    /// The sample shows `span` cells of the board. `draw` is given its middle.
    fn add(
        &mut self,
        (label, meaning): (&'static str, &'static str),
        span: f32,
        draw: impl FnOnce(&mut Canvas, Point),
    ) {
        let mut canvas = Canvas::new(self.picture, Geometry::bare(self.size / span));
        draw(&mut canvas, Point::new(self.size, self.size) * 0.5);
        self.entries.push(LegendEntry { label, meaning, shapes: canvas.shapes });
    }

    fn roles(&mut self) {
        use Role::*;
        let picture @ Picture { position, scene, palette, extras, .. } = self.picture;
        if let Some(&(at, case)) = scene.starts.first() {
            let words = ("start", "A branch begins by supposing this.");
            self.add(words, 0.46, |canvas, middle| {
                canvas.start_ring(middle, case);
                canvas.small_digit(sample(at, middle), Weight::Bold, palette.given);
            });
        }
        let [if_true, if_false] = [true, false].map(|is_true| InCase { case: 0, is_true });
        let patterns =
            [Pattern, Cause, Exception, Target, Offered, Chosen, Doubtful, Unreached, Spare];
        let sets = (0..Palette::SETS).map(Set).filter(|&set| scene.label_of(set).is_some());
        let sets = if sets.clone().next().is_some() { sets.collect() } else { vec![Set(0)] };
        let inferences = [AssumedTrue, OneIsTrue, AssumedFalse, if_true, if_false, Placed, Removed];
        for kind in patterns.into_iter().chain(sets).chain(inferences) {
            let label = scene.label_of(kind);
            let is_kind = |role: Role| match (role, label) {
                (Set(_), Some(_)) => role == kind,
                _ => wording(role) == wording(kind),
            };
            let outlined = scene
                .outlines
                .iter()
                .find(|(cells, number)| is_kind(Set(*number)) && !cells.is_empty());
            let marked = picture.marks().find(|&(at, role)| {
                let is_wrong = role == Placed && extras.faulty.contains(at.cell);
                is_kind(role) && position.has(at) && !is_wrong
            });
            let tinted = (scene.cells.iter())
                .find(|&&(cells, role)| is_kind(role) && !cells.is_subset(picture.faulty()));
            let (usual_label, meaning) = wording(kind);
            let words = (label.unwrap_or(usual_label), meaning);
            let house = scene.houses.iter().map(|&(_, role)| role).find(|&role| is_kind(role));
            let house_label = house.and_then(|role| scene.house_label_of(role));
            if let (Some(role), Some(label)) = (house, house_label) {
                self.add_house((label, meaning), role);
            }
            if let Some(&(_, number)) = outlined {
                self.add(words, 0.29, |canvas, middle| canvas.set_letter(middle, number));
            } else if let Some((at, role)) = marked {
                self.add(words, MARK_SPAN, |canvas, middle| {
                    canvas.mark(sample(at, middle), role, palette.role(role));
                });
            } else if let Some(&(_, role)) = tinted {
                self.add(words, 1.0, |canvas, _| canvas.role_tint(CELL.into(), role));
            } else if let (Some(role), None) = (house, house_label) {
                self.add_house(words, role);
            }
        }
    }

    fn add_house(&mut self, words: (&'static str, &'static str), role: Role) {
        self.add(words, 1.0, |canvas, _| {
            canvas.house_tint(CELL.into(), role);
            canvas.house_frame(CELL.into(), 0.06, 0.1, role);
        });
    }

    fn lines(&mut self) {
        let scene = self.picture.scene;
        let size = self.size;
        for (kind, is_joint, words) in LINKS {
            let is_alike = |link: &&Link| link.kind == kind && link.is_joint == is_joint;
            if let Some(link) = scene.links.iter().find(is_alike) {
                self.add(words, 0.44, |canvas, middle| {
                    let along = |step: u8| Point::new(size * f32::from(step) / 16.0, middle.y);
                    canvas.arrow((0..=16).map(along).collect(), &Link { case: None, ..*link });
                });
            }
        }
        if scene
            .links
            .iter()
            .flat_map(|link| [link.from, link.to])
            .any(|it| band_ends(it, self.picture.position.rules()).is_some())
        {
            let words = ("group", "These count as one, which is true if any of them is.");
            self.add(words, 0.75, |canvas, middle| {
                let reach = Point::new(canvas.units(0.15), 0.0);
                canvas.band(middle - reach, middle + reach);
            });
        }
        if !scene.guides.is_empty() {
            let words = ("strong link to use", "At least one of its two ends is true.");
            self.add(words, 0.44, |canvas, middle| {
                canvas.guide(vec![Point::new(0.0, middle.y), Point::new(size, middle.y)]);
            });
        }
        let beams = self.picture.beams();
        let is_knights = |&(from, to): &(Cell, Cell)| knights_turn(from, to).is_some();
        if beams.iter().any(is_knights) {
            let words = ("knight’s move", "The cells at its two ends cannot hold the same digit.");
            self.add(words, 0.8, |canvas, _| {
                let way = [(0.3, 0.0), (0.3, 0.85), (0.85, 0.85)];
                canvas.beam_through(way.map(|(x, y)| Point::new(x, y) * size).to_vec());
            });
        }
        if !beams.iter().all(is_knights) {
            let words = ("line of sight", "A filled cell keeps its digit out of this line.");
            self.add(words, 0.55, |canvas, middle| {
                let reach = Point::new(middle.x, canvas.units(0.1));
                canvas.beam((middle - reach, middle + reach));
            });
        }
    }

    fn absences(&mut self) {
        let picture @ Picture { position, scene, palette, .. } = self.picture;
        if let Some((at, role)) = picture.marks().find(|&(at, _)| !position.has(at)) {
            let words = ("cannot go", "This digit is already impossible in this cell.");
            self.add(words, MARK_SPAN, |canvas, middle| {
                canvas.struck_digit(sample(at, middle), palette.role(role));
            });
        }
        let ghosts = scene.ruled_out & picture.shown();
        if let Some(at) = ghosts.iter().find(|&at| scene.role_of(at).is_none()) {
            let words = ("ruled out", "The supposition has already ruled this candidate out.");
            self.add(words, MARK_SPAN, |canvas, middle| canvas.ghost(sample(at, middle)));
        }
    }

    fn cell_states(&mut self) {
        let picture @ Picture { position, palette, extras, .. } = self.picture;
        let faulty = picture.faulty();
        if !faulty.is_empty() {
            let words = if faulty == position.clashes() && !position.is_classic() {
                ("clashing", "These digits break a rule between them.")
            } else if faulty == position.clashes() {
                ("clashing", "This digit stands twice in a row, column or box.")
            } else {
                ("wrong", "Something is wrong in this cell.")
            };
            let digit = faulty.iter().find_map(|cell| position.digit(cell));
            self.add(words, 1.0, |canvas, middle| {
                canvas.fault_tint(CellSet::of(CELL));
                canvas.fault_corner(CELL);
                if let Some(digit) = digit {
                    let size = canvas.units(0.66);
                    canvas.text(middle, digit.to_char(), size, Weight::Regular, palette.fault);
                }
            });
        }
        if !picture.spare().is_empty() {
            let words =
                ("redundant", "The puzzle would still have one solution without this given.");
            self.add(words, 0.29, |canvas, middle| canvas.spare_badge(middle));
        }
        if !extras.wanted.is_empty() {
            let words = ("wanted", "The symmetry calls for a given in this cell.");
            self.add(words, 1.0, |canvas, _| canvas.dashed_frame(CELL));
        }
    }
}

fn sample(candidate: Candidate, at: Point) -> Spot {
    Spot { candidate, at, scale: 1.0, is_note: false }
}
