//! Tells any fish: its base, its cover, then its fins.

use super::shape::{Fish, FishKind};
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
        let kind = match self.kind {
            FishKind::Franken if self.fins.is_empty() => "Franken",
            FishKind::Franken => "Finned franken",
            FishKind::Mutant if self.fins.is_empty() => "Mutant",
            FishKind::Mutant => "Finned mutant",
            _ => return None,
        };
        let size = ["X-Wing", "swordfish", "jellyfish"].get(self.base.len().checked_sub(2)?)?;
        Some(format!("{kind} {size}"))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { digit, base, cover, fins, .. } = *self;
        let shape = text!("{base}\\{cover}", base = codes(base), cover = codes(cover));
        let short = text!("{digit} in {shape}", digit, shape);
        let long = text!("{digit} in {base}", digit, base = houses(base));
        out.headline(if long.as_str().len() < 30 { long } else { short });
        out.notation(match fins.len() {
            0 => text!("({digit}){shape}", digit, shape),
            count => {
                text!(
                    "({digit}){shape} {fin} {fins}",
                    digit,
                    shape,
                    fin = plural(count, "fin", "fins"),
                    fins = packed(fins)
                )
            }
        });
        for house in base {
            let places = position.places_in(digit, house);
            out.scene.shade_houses(house, Role::Pattern);
            out.scene.mark(CandidateSet::of(places, digit), Role::Pattern);
            out.say(text!(
                "{house} must have its {digit} in {places}.",
                house = capital(house),
                digit,
                places = or(places)
            ));
        }
        out.scene.shade_houses(cover, Role::Cause);
        let outside = self.cells - cover.cells();
        out.say(if outside.is_empty() {
            text!("All these places lie in {cover}.", cover = houses(cover))
        } else {
            text!(
                "Apart from {outside}, all these places lie in {cover}.",
                outside = and(outside),
                cover = houses(cover)
            )
        });
        tell_fins(self, out);
        tell_result(self, step, out);
    }
}

fn tell_fins(fish: &Fish, out: &mut ExplanationBuilder) {
    let outer = fish.fins - fish.endo_fins;
    if !outer.is_empty() {
        out.scene.mark(CandidateSet::of(outer, fish.digit), Role::Exception);
        let fins = and(outer);
        out.say(if outer.has_several() {
            text!("{fins} stick out, and are called [fins].", fins)
        } else {
            text!("{fins} sticks out, and is called a [fin].", fins)
        });
    }
    if !fish.endo_fins.is_empty() {
        out.scene.mark(CandidateSet::of(fish.endo_fins, fish.digit), Role::Exception);
        let fins = and(fish.endo_fins);
        out.say(if fish.endo_fins.has_several() {
            text!(
                "{fins} could each serve two of the first [houses] at once, so they count as \
                 [fins].",
                fins
            )
        } else {
            text!(
                "{fins} could serve two of the first [houses] at once, so it counts as a [fin].",
                fins
            )
        });
    }
}

fn tell_result(fish: &Fish, step: &Step, out: &mut ExplanationBuilder) {
    let digit = fish.digit;
    let size = number(fish.base.len());
    let gone = step.removed().cells();
    let base = houses(fish.base);
    let cover = houses(fish.cover);
    let counting = text!(
        "{base} need {size} {digit}s between them, and {cover} have room for just {size}. None is \
         left for the other cells of {cover}.",
        base,
        size,
        digit,
        cover
    );
    out.say(match fish.fins.len() {
        0 => capital(counting),
        1 => text!("Suppose the [fin] is not {digit}. Then {counting}", digit, counting),
        _ => text!("Suppose no [fin] is {digit}. Then {counting}", digit, counting),
    });
    let eaten = gone & fish.cells;
    if !eaten.is_empty() {
        out.scene.shade_cells(eaten, Role::Exception);
        out.say(text!(
            "Nor can {digit} go in {eaten}, within the [fish] itself: it would use up two of \
             those [houses] at once, and leave too few for the rest.",
            digit,
            eaten = or(eaten)
        ));
    }
    if fish.fins.is_empty() {
        return out.conclude(step, text!("So {action}.", action = action(step)));
    }
    out.scene.shade_cells(fish.fins, Role::Exception);
    let cells = and(gone);
    let sees = sees(gone.len());
    out.say(if fish.fins.has_several() {
        text!(
            "Suppose instead that a [fin] is {digit}. {cells} {sees} every fin, and so cannot be \
             {digit} then either.",
            digit,
            cells,
            sees
        )
    } else {
        text!(
            "Suppose instead that the [fin] is {digit}. {cells} {sees} it, and so cannot be \
             {digit} then either.",
            digit,
            cells,
            sees
        )
    });
    out.conclude(step, text!("One of the two cases is true, so {action}.", action = action(step)));
}
