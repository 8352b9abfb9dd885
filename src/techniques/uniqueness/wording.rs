//! Tells a uniqueness step: the deadly pattern, its ways out, and what they have in common.

use super::deadly::Deadly;
use super::rules::Rule;
use crate::board::{CandidateSet, Cell, CellSet, Position, Premise};
use crate::explain::words::{action, and, capital, joined, number, or, packed, plural};
use crate::explain::{Film, LinkKind, Role};
use crate::proof::{Part, Step};

pub fn explain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let deadly = Deadly::new(position, step.deadly.iter().copied().collect());
    let gives_it = |known: &Step| {
        (&known.premises, &known.parts, &known.place) == (&step.premises, &step.parts, &step.place)
            && step.removed().is_subset(&known.removed())
    };
    let rule = Rule::ALL.into_iter().find(|it| it.steps(position, &deadly).iter().any(gives_it))?;
    tell_pattern(position, &deadly, film);
    tell_guardians(&deadly, film);
    let (roof, gone) = (deadly.roof, step.removed());
    let reason = match rule {
        Rule::OneCell => format!("Then {} cannot be {}", and(roof), or(gone.digits())),
        Rule::DigitInLine | Rule::DigitScattered => {
            let all = if roof.len() == 2 { "both" } else { "all of them" };
            format!("{} {} {all}", and(gone.cells()), plural(gone.len(), "sees", "see"))
        }
        Rule::Subset => tell_subset(position, &deadly, step, film)?,
        Rule::Locked | Rule::Crossed | Rule::Hidden => {
            tell_links(position, step, film)?;
            tell_supposition(&deadly, step, film)?
        }
    };
    film.conclude(step, format!("{reason}, so {}.", action(step)));
    Some(())
}

fn tell_pattern(position: &Position, deadly: &Deadly, film: &mut Film) {
    let (cells, digits) = (deadly.pattern.cells(), deadly.pattern.digits());
    let ways_out = deadly.roof.iter().map(|cell| format!("({}){cell}", deadly.guardians.at(cell)));
    let ways_out = joined(ways_out, "=");
    film.scene.shade_cells(cells, Role::Pattern);
    film.scene.mark(deadly.own(position, cells), Role::Pattern);
    let Some([a, b]) = digits.pair() else {
        film.headline(format!("all pairs but {}", counted_cells(deadly.roof)));
        film.notation(format!("BUG[{ways_out}]"));
        film.say(
            "Look at the marked candidates. Every open cell has two of them, and each digit is \
             marked twice in every house that still needs it."
                .into(),
        );
        return film.say(
            "If a solution used only marked candidates, taking the other one in every cell would \
             give a second solution. This puzzle has only one."
                .into(),
        );
    };
    let (name, shape, place) = match cells.len() {
        4 => ("UR", "a rectangle in two rows, two columns and two boxes", packed(cells)),
        count => ("UL", "a loop with two cells in each house it touches", format!("{count} cells")),
    };
    film.headline(format!("{a},{b} in {place}"));
    film.notation(format!("{name}({digits}){}[{ways_out}]", packed(cells)));
    film.say(format!("Look at {a} and {b} in {}: {shape}.", and(cells)));
    let filled = cells - position.open();
    if !filled.is_empty() {
        film.say(format!("{} were filled while solving. They are not givens.", and(filled)));
    } else if !deadly.pattern.is_subset(position.candidates()) {
        film.say(format!(
            "Some of these cells have lost {a} or {b} on the way. That makes no difference, since \
             no given rules either out."
        ));
    }
    film.say(format!(
        "If all {} ended up as {a} or {b}, the two digits could change places, and the puzzle \
         would have a second solution. It has only one.",
        number(cells.len())
    ));
}

fn counted_cells(cells: CellSet) -> String {
    if cells.len() <= 3 { packed(cells) } else { format!("{} cells", cells.len()) }
}

fn tell_guardians(deadly: &Deadly, film: &mut Film) {
    let way_out = |cell: Cell| format!("{cell} is {}", or(deadly.guardians.at(cell)));
    let ways = joined(deadly.roof.iter().map(way_out), ", or ");
    film.scene.mark(deadly.guardians, Role::Exception);
    film.say(match deadly.roof.len() {
        1 => format!("The only way out is that {ways}."),
        _ => format!("So there must be a way out: {ways}."),
    });
}

fn tell_subset(
    position: &Position,
    deadly: &Deadly,
    step: &Step,
    film: &mut Film,
) -> Option<String> {
    let [_, Part::House(house), Part::Cells(cells)] = step.parts[..] else { return None };
    let (roof, extras, hidden) = (deadly.roof, deadly.guardians.digits(), step.premise_digits());
    film.scene.shade_houses(house, Role::Cause);
    film.scene.shade_cells(cells, Role::Cause);
    if !hidden.is_empty() {
        film.scene.mark(position.among(cells, hidden), Role::Cause);
        let places = position.among(house.cells(), hidden).cells();
        film.say(format!("In {house}, {} can only go in {}.", and(hidden), and(places)));
        film.say(format!(
            "One of {} is needed for the way out. That leaves {size} cells for these {size} digits.",
            and(roof),
            size = number(hidden.len())
        ));
        return Some(format!("There is no room for another digit in {}", or(cells)));
    }
    let digits = extras | position.digits_in(cells);
    film.scene.mark(position.among(cells, digits), Role::Cause);
    film.say(format!(
        "Whichever of {} is the way out, it is a cell of {house} that is {}. With {}, that makes \
         {} cells with only {} between them.",
        and(roof),
        or(extras),
        and(cells),
        number(digits.len()),
        and(digits)
    ));
    Some(format!("They use up these digits in {}", and((roof | cells).shared_houses())))
}

fn tell_links(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    for &premise in &step.premises {
        let Premise::Digit(digit, house) = premise else { return None };
        let [a, b] = position.places_in(digit, house).pair()?;
        film.scene.shade_houses(house, Role::Cause);
        film.scene.link(a.with(digit), b.with(digit), LinkKind::Strong);
        film.say(format!("{} has no place for {digit} but {a} and {b}.", capital(house)));
    }
    Some(())
}

/// Supposes the first target true, and follows the links until no guardian is left.
fn tell_supposition(deadly: &Deadly, step: &Step, film: &mut Film) -> Option<String> {
    let (target, digit) = (*step.remove.first()?, step.premise_digits().single()?);
    let forced = deadly.roof.without(target.cell);
    let before = film.scene.clone();
    film.scene.mark(CandidateSet::of(forced, digit) | target.into(), Role::AssumedTrue);
    film.scene.mark(deadly.guardians, Role::AssumedFalse);
    film.say(format!(
        "If {} were {}, then {} would have to be {digit}, and no way out would be left.",
        target.cell,
        target.digit,
        and(forced)
    ));
    film.scene = before;
    Some(match step.remove.get(1) {
        Some(other) => format!("The same goes for {} in {}", other.digit, other.cell),
        None => "That cannot be".into(),
    })
}
