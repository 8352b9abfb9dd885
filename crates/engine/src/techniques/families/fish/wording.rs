//! Tells any fish: its base, its cover, then its fins.

use super::shape::{Fish, Kind};
use crate::board::{CandidateSet, Position};
use crate::explain::words::{
    action, and, capital, codes, houses, number, or, packed, plural, sees,
};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Pattern;

impl Pattern for Fish {
    fn full_step(&self, _: &Position) -> Step {
        self.step()
    }

    fn finer_name(&self) -> Option<String> {
        let kind = match (self.kind, self.fins.is_empty()) {
            (Kind::Franken, true) => "Franken",
            (Kind::Franken, false) => "Finned franken",
            (Kind::Mutant, true) => "Mutant",
            (Kind::Mutant, false) => "Finned mutant",
            _ => return None,
        };
        let size = ["X-Wing", "swordfish", "jellyfish"].get(self.base.len().checked_sub(2)?)?;
        Some(format!("{kind} {size}"))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { digit, base, cover, fins, .. } = *self;
        let shape = text!("{}\\{}", codes(base), codes(cover));
        let (short, long) =
            (text!("{} in {}", digit, shape), text!("{} in {}", digit, houses(base)));
        out.headline(if long.as_str().len() < 30 { long } else { short });
        out.notation(match fins.len() {
            0 => text!("({}){}", digit, shape),
            count => {
                text!("({}){} {} {}", digit, shape, plural(count, "fin", "fins"), packed(fins))
            }
        });
        for house in base {
            let places = position.places_in(digit, house);
            out.scene.shade_houses(house, Role::Pattern);
            out.scene.mark(CandidateSet::of(places, digit), Role::Pattern);
            out.say(text!("{} must have its {} in {}.", capital(house), digit, or(places)));
        }
        out.scene.shade_houses(cover, Role::Cause);
        let outside = self.cells - cover.cells();
        out.say(match outside.is_empty() {
            true => text!("All these places lie in {}.", houses(cover)),
            false => {
                text!("Apart from {}, all these places lie in {}.", and(outside), houses(cover))
            }
        });
        tell_fins(self, out);
        tell_result(self, step, out);
    }
}

fn tell_fins(fish: &Fish, out: &mut ExplanationBuilder) {
    let outer = fish.fins - fish.endo_fins;
    let reasons = [
        (
            outer,
            text!("sticks out, and is called a [fin]"),
            text!("stick out, and are called [fins]"),
        ),
        (
            fish.endo_fins,
            text!("could serve two of the first [houses] at once, so it counts as a [fin]"),
            text!("could each serve two of the first [houses] at once, so they count as [fins]"),
        ),
    ];
    for (fins, one, many) in reasons.into_iter().filter(|(fins, ..)| !fins.is_empty()) {
        out.scene.mark(CandidateSet::of(fins, fish.digit), Role::Exception);
        out.say(text!("{} {}.", and(fins), if fins.has_several() { many } else { one }));
    }
}

fn tell_result(fish: &Fish, step: &Step, out: &mut ExplanationBuilder) {
    let (digit, size, gone) = (fish.digit, number(fish.base.len()), step.removed().cells());
    let (base, cover) = (houses(fish.base), houses(fish.cover));
    let counting = text!(
        "{} need {} {}s between them, and {} have room for just {}. None \
         is left for the other cells of {}.",
        base,
        size,
        digit,
        cover,
        size,
        cover
    );
    out.say(match fish.fins.len() {
        0 => capital(counting),
        1 => text!("Suppose the [fin] is not {}. Then {}", digit, counting),
        _ => text!("Suppose no [fin] is {}. Then {}", digit, counting),
    });
    let eaten = gone & fish.cells;
    if !eaten.is_empty() {
        out.scene.shade_cells(eaten, Role::Exception);
        out.say(text!(
            "Nor can {} go in {}, within the [fish] itself: it would use up two of those [houses] \
             at once, and leave too few for the rest.",
            digit,
            or(eaten)
        ));
    }
    if fish.fins.is_empty() {
        return out.conclude(step, text!("So {}.", action(step)));
    }
    out.scene.shade_cells(fish.fins, Role::Exception);
    let (fin, it) = if fish.fins.has_several() { ("a", "every fin") } else { ("the", "it") };
    out.say(text!(
        "Suppose instead that {} [fin] is {}. {} {} {}, and so cannot be {} then \
         either.",
        fin,
        digit,
        and(gone),
        sees(gone.len()),
        it,
        digit
    ));
    out.conclude(step, text!("One of the two cases is true, so {}.", action(step)));
}
