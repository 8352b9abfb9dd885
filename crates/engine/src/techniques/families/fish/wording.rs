//! Tells any fish: its base, its cover, then its fins.

use super::shape::{Fish, FishKind};
use crate::board::{
    CLASSIC, CandidateSet, Cell, CellSet, House, HouseKind, HouseSet, Position, Rules,
};
use crate::explain::words::{action, and, capital, codes, houses, number, or, packed, plural};
use crate::explain::{ExplanationBuilder, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::draw_sight;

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
        tell_base(position, self, out);
        tell_cover(self, out, position.rules());
        if let Some(diagonals) = self.diagonals() {
            return tell_diagonals(self, diagonals, step, out, position.rules());
        }
        out.gist(|| gist(self, step));
        tell_endo_fins(self, out, position.rules());
        tell_count(position, self, step, out);
        if fins.is_empty() {
            out.conclude(step, text!("So {action}.", action = action(step)));
        } else {
            tell_true_fin(position, self, step, out);
        }
    }
}

impl Fish {
    fn at(&self, cells: CellSet) -> CandidateSet {
        CandidateSet::of(cells, self.digit)
    }

    /// That the digit is in one of these cells, in each of the houses.
    fn serves(&self, cells: CellSet, houses: HouseSet, rules: &Rules) -> Proposition {
        let in_house = |house: House| Proposition::one_of(self.at(cells & house.cells(rules)));
        Proposition::all_of(houses.iter().map(in_house))
    }

    /// The two ways to fill a plain X-Wing. Each has its corner in the first base line first.
    fn diagonals(&self) -> Option<[[Cell; 2]; 2]> {
        if self.kind != FishKind::Basic {
            return None;
        }
        let [first, second] =
            self.base.pair()?.map(|line| (line.cells(&CLASSIC) & self.cells).pair());
        let [a, b] = first?;
        let [c, d] = second?;
        Some([[a, d], [b, c]])
    }
}

/// Of names for rows, columns and mixed houses, the one that fits.
fn label(houses: HouseSet, [rows, columns, mixed]: [&'static str; 3]) -> &'static str {
    if houses.is_subset(HouseKind::Row.houses()) {
        rows
    } else if houses.is_subset(HouseKind::Column.houses()) {
        columns
    } else {
        mixed
    }
}

fn tell_base(position: &Position, fish: &Fish, out: &mut ExplanationBuilder) {
    let Fish { digit, base, .. } = *fish;
    out.scene.label_houses(Role::Pattern, label(base, ["base row", "base column", "base house"]));
    out.scene.label(Role::Pattern, "place in the base");
    for house in base {
        let places = position.places_in(digit, house);
        out.scene.shade_houses(house, Role::Pattern);
        out.scene.mark(fish.at(places), Role::Pattern);
        out.claim(Proposition::one_of(fish.at(places)));
        out.say(text!(
            "{house} must have its {digit} in {places}.",
            house = capital(house),
            digit,
            places = or(places)
        ));
    }
}

fn tell_cover(fish: &Fish, out: &mut ExplanationBuilder, rules: &Rules) {
    let outside = fish.cells - fish.cover.cells(rules);
    let name = label(fish.cover, ["cover row", "cover column", "cover house"]);
    out.scene.label_houses(Role::Cause, name);
    out.scene.shade_houses(fish.cover, Role::Cause);
    out.scene.label(Role::Exception, "fin");
    out.scene.mark(fish.at(outside), Role::Exception);
    out.claim_with(|| fish.serves(fish.cover.cells(rules) | outside, fish.base, rules));
    let cover = houses(fish.cover);
    let fins = and(outside);
    out.say(match outside.len() {
        0 => text!("All these places lie in {cover}.", cover),
        1 => text!(
            "All these places lie in {cover}, apart from {fins}, which is a [fin].",
            cover,
            fins
        ),
        _ => text!(
            "All these places lie in {cover}, apart from {fins}, which are [fins].",
            cover,
            fins
        ),
    });
}

fn tell_diagonals(
    fish: &Fish,
    [[a, d], [b, c]]: [[Cell; 2]; 2],
    step: &Step,
    out: &mut ExplanationBuilder,
    rules: &Rules,
) {
    let digit = fish.digit;
    let cover = houses(fish.cover);
    let both =
        |corners: [Cell; 2]| Proposition::each_cell_of(fish.at(corners.into_iter().collect()));
    out.gist(|| {
        text!(
            "{base} have their {digit}s on one diagonal or on the other. Either diagonal gives \
             {cover} their {digit}s, so no other cell there can be {digit}.",
            base = capital(houses(fish.base)),
            digit,
            cover
        )
    });
    out.scene.label(Role::Set(0), "one diagonal");
    out.scene.mark(fish.at(CellSet::of(a).with(d)), Role::Set(0));
    out.claim(Proposition::see(a, c));
    out.claim_if(Proposition::is(a.with(digit)), Proposition::is(d.with(digit)));
    out.say(text!(
        "If {a} is {digit}, then {c}, which [sees] it, is not, and so {d} is. That is one \
         diagonal.",
        a,
        digit,
        c,
        d
    ));
    out.scene.label(Role::Set(1), "other diagonal");
    out.scene.mark(fish.at(CellSet::of(b).with(c)), Role::Set(1));
    out.suppose(Proposition::none_of(a.with(digit)));
    out.claim_with(|| both([b, c]));
    out.end_supposition();
    out.say(text!(
        "Otherwise {b} is {digit}, and in the same way so is {c}. That is the other diagonal.",
        b,
        digit,
        c
    ));
    out.claim_with(|| fish.serves(fish.cells, fish.cover, rules));
    out.conclude(
        step,
        text!(
            "Either diagonal gives {cover} their {digit}s, so {action}.",
            cover,
            digit,
            action = action(step)
        ),
    );
}

fn gist(fish: &Fish, step: &Step) -> Text {
    let digit = fish.digit;
    let count = text!(
        "{base} have their {size} {digit}s within {cover}, which leaves none for the other cells \
         there",
        base = houses(fish.base),
        size = number(fish.base.len()),
        digit,
        cover = houses(fish.cover)
    );
    let eaten = if step.removed().cells().intersects(fish.cells) {
        ", or for a place that would use up two cover houses"
    } else {
        ""
    };
    match fish.fins.len() {
        0 => text!("{count}{eaten}.", count = capital(count), eaten),
        fins => text!(
            "If {no_fin}, then {count}{eaten}. So such a cell that also [sees] {every_fin} cannot \
             be {digit} either way.",
            no_fin = plural(fins, "the fin is false", "no fin is true"),
            digit,
            count,
            eaten,
            every_fin = plural(fins, "the fin", "every fin")
        ),
    }
}

fn tell_endo_fins(fish: &Fish, out: &mut ExplanationBuilder, rules: &Rules) {
    let digit = fish.digit;
    for fin in fish.endo_fins & fish.cover.cells(rules) {
        let served = fish.base & fin.house_set(rules);
        out.scene.mark(fin.with(digit), Role::Exception);
        out.claim(Proposition::see(fin, served.cells(rules)));
        out.say(text!(
            "{fin} could be the {digit} of {served} at once, which would upset the count. So it is \
             treated as a [fin].",
            fin,
            digit,
            served = houses(served)
        ));
    }
}

/// Counts the digit in the base and in the cover, on the supposition that no fin is true.
fn tell_count(position: &Position, fish: &Fish, step: &Step, out: &mut ExplanationBuilder) {
    let digit = fish.digit;
    let marks = out.scene.candidates.clone();
    let others = position.among(fish.cover.cells(position.rules()) - fish.cells, digit);
    let counting = text!(
        "{base} need {size} {digit}s between them, and {cover} have room for just {size}. None is \
         left for the other cells there.",
        base = houses(fish.base),
        size = number(fish.base.len()),
        digit,
        cover = houses(fish.cover)
    );
    out.suppose(Proposition::none_of(fish.at(fish.fins)));
    out.claim(Proposition::none_of(others));
    if !fish.fins.is_empty() {
        out.scene.mark(others | fish.at(fish.fins), Role::AssumedFalse);
    }
    out.say(match fish.fins.len() {
        0 => capital(counting),
        1 => text!("Suppose that the [fin] is not {digit}. Then {counting}", digit, counting),
        _ => text!("Suppose that no [fin] is {digit}. Then {counting}", digit, counting),
    });
    let eaten = step.removed().cells() & fish.cells;
    if !eaten.is_empty() {
        out.scene.mark(fish.at(eaten), Role::AssumedFalse);
        out.claim(Proposition::none_of(fish.at(eaten)));
        out.say(text!(
            "Nor can {digit} go in {eaten}, within the [fish] itself: it would use up two cover \
             [houses] at once, and leave too few for the rest.",
            digit,
            eaten = or(eaten)
        ));
    }
    out.end_supposition();
    out.scene.candidates = marks;
}

fn tell_true_fin(position: &Position, fish: &Fish, step: &Step, out: &mut ExplanationBuilder) {
    let Fish { digit, fins, .. } = *fish;
    let marks = out.scene.candidates.clone();
    let seen = position.among(fins.common_peers(position.rules()), digit);
    out.scene.mark(seen, Role::AssumedFalse);
    out.claim(Proposition::see(seen[digit], fins));
    out.claim_if(Proposition::one_of(fish.at(fins)), Proposition::none_of(seen));
    out.say(text!(
        "Suppose instead that {a_fin} is {digit}. Then no cell that [sees] {every_fin} can be \
         {digit}.",
        a_fin = plural(fins.len(), "the fin", "a fin"),
        digit,
        every_fin = plural(fins.len(), "it", "every fin")
    ));
    out.scene.candidates = marks;
    if fins.shared_houses(position.rules()).has_several() {
        draw_sight(&[Node { digit, cells: fins }], step.removed(), out);
    } else if out.has_pictures() {
        let ends = Vec::from_iter(fish.at(fins).iter().map(Node::from));
        draw_sight(&ends, step.removed(), out);
    }
    out.conclude(
        step,
        text!("Whatever both cases rule out is false, so {action}.", action = action(step)),
    );
}
