//! Shows truths and links on the board.

use super::layers;
use crate::board::{HouseKind, Position, Premise};
use crate::explain::{Role, Scene};

/// How one kind of link is drawn and named.
struct LinkStyle {
    role: Role,
    link: &'static str,
    member: &'static str,
}

/// The first colour of a set is left out, since it is too like that of the truths.
fn style(link: Premise) -> LinkStyle {
    let (set, link, member) = match link {
        Premise::Cell(_) => (5, "link: a cell", "linked in its cell"),
        Premise::Digit(_, house) => match house.kind() {
            HouseKind::Row => (1, "row with links", "linked in its row"),
            HouseKind::Column => (2, "column with links", "linked in its column"),
            _ => (3, "box with links", "linked in its box"),
        },
    };
    LinkStyle { role: Role::Set(set), link, member }
}

/// Shades the cells and houses of the truths and of the links, and gives each option of a truth the
/// colour of the link that it lies in. The links need not cover the truths, or be as many.
pub fn draw_count(position: &Position, truths: &[Premise], links: &[Premise], scene: &mut Scene) {
    if scene.is_unseen {
        return;
    }
    let [options, ..] = layers(position, truths);
    let [covered, ..] = layers(position, links);
    let in_houses = links.iter().filter(|link| matches!(link, Premise::Digit(..)));
    let in_cells = links.iter().filter(|link| matches!(link, Premise::Cell(_)));
    scene.mark(options, Role::Pattern);
    // A candidate with two links is shown in its cell's, since a house stays in view by its shade.
    for &link in in_houses.chain(in_cells) {
        let style = style(link);
        shade(link, style.role, scene);
        scene.mark(options & position.options(link), style.role);
        scene.label(style.role, style.member);
        scene.label_houses(style.role, style.link);
    }
    for &truth in truths {
        shade(truth, Role::Pattern, scene);
    }
    let label = if links.is_empty() {
        "could meet a truth"
    } else if options.is_subset(&covered) {
        "truth: needs a digit"
    } else {
        "in none of these links"
    };
    scene.label(Role::Pattern, label);
    scene.label_houses(Role::Pattern, "truths: needs the marked digits");
}

fn shade(premise: Premise, role: Role, scene: &mut Scene) {
    match premise {
        Premise::Cell(cell) => scene.shade_cells(cell, role),
        Premise::Digit(_, house) => scene.shade_houses(house, role),
    }
}
