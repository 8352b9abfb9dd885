//! Intersections: a digit's places in one house all lie in a second house.
//!
//! A step's one premise is the digit in the first house. It has no parts.

use crate::board::{
    CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position, Premise,
};
use crate::explain::words::{action, capital, or, packed};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::spotting::Confined;
use crate::techniques::{
    Cost, Difficulty, Family, Findings, Flow, Lesson, Needs, Search, Technique,
};

const BOXES: HouseSet = HouseKind::Box.houses();
const LINES: HouseSet = HouseSet::from_bits(!BOXES.bits());

pub const POINTING: Technique = Technique {
    id: "pointing",
    name: "Pointing",
    forum_name: None,
    other_names: &["Locked candidates type 1", "Pointing pair", "Pointing triple"],
    family: Family::Intersections,
    needs: Needs::Nothing,
    difficulty: Difficulty(26),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "If a box can take a digit only along one row or column, then that [line] gets \
               its digit inside the box, and cannot have it anywhere else.",
        spotting: "Highlight a digit, and look for a box in which its two or three places line up.",
    },
    example: ":0000:x:+4.+2.7..8.6.+8..+41+79+9.+78+6...4321.4....+5+76.98...+84+96.....+2+6+54+8...17+83.1....+19+4.36...:::",
    find: |search, found| find(search, found, BOXES),
    read: |position, step| Intersection::read(position, step, BOXES),
    figure: Some(&Confined::InBox),
};

pub const CLAIMING: Technique = Technique {
    id: "claiming",
    name: "Claiming",
    forum_name: None,
    other_names: &["Locked candidates type 2", "Box-line reduction"],
    family: Family::Intersections,
    needs: Needs::Nothing,
    difficulty: Difficulty(28),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "If a row or column can take a digit only inside one box, then that box gets its \
               digit on that [line], and cannot have it anywhere else.",
        spotting: "Highlight a digit, and look for a line whose places for it all lie in one box.",
    },
    example: ":0000:x:+6..+3+7.9219.3.6+28+5+7+2.7+9.8+4+3+6..+1..3+7+6....+6..+31.+5+36+7+9+12+841.92.7+643....36.+98+36...9.7+2:::",
    find: |search, found| find(search, found, LINES),
    read: |position, step| Intersection::read(position, step, LINES),
    figure: Some(&Confined::InLine),
};

pub const TECHNIQUES: &[Technique] = &[POINTING, CLAIMING];

struct Intersection {
    digit: Digit,
    base: House,
    /// The other house that holds all of the digit's two or more places in the base.
    cover: House,
}

impl Intersection {
    fn new(position: &Position, digit: Digit, base: House) -> Option<Self> {
        let places = position.places_in(digit, base);
        if !places.has_several() {
            return None;
        }
        // In a variant they may lie in several further houses.
        let covers = places.shared_houses(position.rules()).without(base);
        let is_useful = |&cover: &House| position.places_in(digit, cover) != places;
        let useful = covers.has_several().then(|| covers.iter().find(is_useful));
        Some(Self { digit, base, cover: useful.flatten().or(covers.first())? })
    }

    fn read(position: &Position, step: &Step, bases: HouseSet) -> Recognised {
        let &[Premise::Digit(digit, base)] = &step.premises[..] else { return None };
        if !bases.contains(base) {
            return None;
        }
        Some(Box::new(Self::new(position, digit, base)?))
    }

    fn targets(&self, position: &Position) -> CellSet {
        position.places_in(self.digit, self.cover) - self.base.cells(position.rules())
    }
}

/// The digits whose places in the house all lie in one third of it.
fn confined_digits(position: &Position, house: House) -> DigitSet {
    // In a variant they may be confined in other ways, so none is passed over.
    if !position.is_classic() {
        return position.digits_in(house.cells(position.rules()));
    }
    let [mut along, mut across] = [[DigitSet::EMPTY; 3]; 2];
    for (slot, cell) in position.rules().members(house).enumerate() {
        along[slot / 3] |= position.digits(cell);
        across[slot % 3] |= position.digits(cell);
    }
    let in_one = |[a, b, c]: [DigitSet; 3]| (a - b - c) | (b - a - c) | (c - a - b);
    in_one(along) | if house.kind() == HouseKind::Box { in_one(across) } else { DigitSet::EMPTY }
}

fn find(search: &Search, found: &mut Findings, bases: HouseSet) -> Flow {
    let position = search.position;
    for base in (bases & position.rules().houses())
        .filter(|base| base.cells(position.rules()).intersects(search.changed.cells))
    {
        search.spend(9)?;
        // Sifted all at once, since a test for each digit would branch at random.
        let digits = search.changed.digits & confined_digits(position, base);
        for pattern in digits.iter().filter_map(|it| Intersection::new(position, it, base)) {
            if search.wants(!pattern.targets(position).is_empty()) {
                found.add(pattern.full_step(position))?;
            }
        }
    }
    Flow::Continue(())
}

impl Pattern for Intersection {
    fn full_step(&self, position: &Position) -> Step {
        let gone = CandidateSet::of(self.targets(position), self.digit);
        Step::removing(gone, [Premise::Digit(self.digit, self.base)])
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { digit, base, cover } = *self;
        let places = position.places_in(digit, base);
        out.headline(text!(
            "{digit} in {base} is locked to {places}",
            digit,
            base,
            places = packed(places)
        ));
        out.gist(|| {
            text!(
                "{base} can have its {digit} only in {places}, and these all lie in {cover}. So \
                 the rest of {cover} has no {digit}.",
                base = capital(base),
                digit,
                places = or(places),
                cover
            )
        });
        let one_is_true = Proposition::one_of(CandidateSet::of(places, digit));
        out.scene.label_houses(Role::Pattern, "needs the digit");
        out.scene.label(Role::Pattern, "its only places");
        out.scene.shade_houses(base, Role::Pattern);
        out.scene.mark(CandidateSet::of(places, digit), Role::Pattern);
        out.claim(one_is_true.clone());
        out.say(text!(
            "In {base}, {digit} can only go in {places}.",
            base,
            digit,
            places = or(places)
        ));
        out.scene.label_houses(Role::Cause, "holds them all");
        out.scene.shade_houses(cover, Role::Cause);
        out.claim(Proposition::see(places, cover.cells(position.rules())));
        out.claim(one_is_true);
        out.say(text!(
            "These cells also lie in {cover}. Whichever takes the {digit}, it is the {digit} of \
             {cover} too.",
            cover,
            digit
        ));
        out.conclude(
            step,
            text!(
                "No other cell of {cover} can be {digit}, so {action}.",
                cover,
                digit,
                action = action(step)
            ),
        );
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{confined, results};

    #[test]
    fn a_box_points_along_a_line_and_a_line_claims_a_box() {
        assert_eq!(results("pointing", &confined("5b1 r1c1 r1c2")), ["r1c456789<>5"]);
        assert_eq!(results("claiming", &confined("5r1 r1c1 r1c2")), ["r2c123,r3c123<>5"]);
    }

    #[test]
    fn nothing_is_found_when_one_place_is_out_of_line() {
        assert_eq!(results("pointing", &confined("5b1 r1c1 r1c2 r2c3")), [""; 0]);
        assert_eq!(results("claiming", &confined("5r1 r1c1 r1c2 r1c4")), [""; 0]);
    }
}
