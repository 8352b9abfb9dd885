//! Tells any fish: its base, its cover, then its fins.

use super::shape::Fish;
use crate::board::{CandidateSet, HouseKind, HouseSet, Position};
use crate::explain::words::{action, and, capital, houses, joined, number, or, packed, plural};
use crate::explain::{Film, Role};
use crate::proof::Step;

/// `r24b5`.
fn code(houses: HouseSet) -> String {
    let of_kind = |kind: HouseKind| {
        let slots = joined((houses & kind.houses()).iter().map(|house| house.slot() + 1), "");
        (!slots.is_empty()).then(|| format!("{}{slots}", &kind.word()[..1]))
    };
    HouseKind::ALL.into_iter().filter_map(of_kind).collect()
}

pub fn explain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let fish = Fish::of_step(position, step)?;
    let Fish { digit, base, cover, fins, .. } = fish;
    let shape = format!("{}\\{}", code(base), code(cover));
    let (short, long) = (format!("{digit} in {shape}"), format!("{digit} in {}", houses(base)));
    film.headline(if long.len() < 30 { long } else { short });
    film.notation(match fins.len() {
        0 => format!("({digit}){shape}"),
        count => format!("({digit}){shape} {} {}", plural(count, "fin", "fins"), packed(fins)),
    });
    for house in base {
        let places = position.places_in(digit, house);
        film.scene.shade_houses(house, Role::Pattern);
        film.scene.mark(CandidateSet::of(places, digit), Role::Pattern);
        film.say(format!("{} must have its {digit} in {}.", capital(house), or(places)));
    }
    film.scene.shade_houses(cover, Role::Cause);
    let outside = fish.cells - cover.cells();
    film.say(match outside.is_empty() {
        true => format!("All these places lie in {}.", houses(cover)),
        false => format!("Apart from {}, all these places lie in {}.", and(outside), houses(cover)),
    });
    tell_fins(&fish, film);
    tell_result(&fish, step, film);
    Some(())
}

fn tell_fins(fish: &Fish, film: &mut Film) {
    let outer = fish.fins - fish.endo_fins;
    let reasons = [
        (outer, "sticks out, and is called a fin", "stick out, and are called fins"),
        (
            fish.endo_fins,
            "could serve two of the first houses at once, so it counts as a fin",
            "could each serve two of the first houses at once, so they count as fins",
        ),
    ];
    for (fins, one, many) in reasons.into_iter().filter(|(fins, ..)| !fins.is_empty()) {
        film.scene.mark(CandidateSet::of(fins, fish.digit), Role::Exception);
        film.say(format!("{} {}.", and(fins), plural(fins.len(), one, many)));
    }
}

fn tell_result(fish: &Fish, step: &Step, film: &mut Film) {
    let (digit, size, gone) = (fish.digit, number(fish.base.len()), step.removed().cells());
    let (base, cover) = (houses(fish.base), houses(fish.cover));
    let counting = format!(
        "{base} need {size} {digit}s between them, and {cover} have room for just {size}. None \
         is left for the other cells of {cover}."
    );
    film.say(match fish.fins.len() {
        0 => capital(counting),
        1 => format!("Suppose the fin is not {digit}. Then {counting}"),
        _ => format!("Suppose no fin is {digit}. Then {counting}"),
    });
    let eaten = gone & fish.cells;
    if !eaten.is_empty() {
        film.scene.shade_cells(eaten, Role::Exception);
        film.say(format!(
            "Nor can {digit} go in {}, within the fish itself: it would use up two of those houses \
             at once, and leave too few for the rest.",
            or(eaten)
        ));
    }
    if fish.fins.is_empty() {
        return film.conclude(step, format!("So {}.", action(step)));
    }
    film.scene.shade_cells(fish.fins, Role::Exception);
    let (fin, it) = if fish.fins.has_several() { ("a", "every fin") } else { ("the", "it") };
    film.say(format!(
        "Suppose instead that {fin} fin is {digit}. {} {} {it}, and so cannot be {digit} then \
         either.",
        and(gone),
        plural(gone.len(), "sees", "see")
    ));
    film.conclude(step, format!("One of the two cases is true, so {}.", action(step)));
}
