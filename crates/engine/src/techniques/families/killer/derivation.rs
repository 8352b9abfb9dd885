//! Builds a derived sum up on the board: the houses, the cages, and what is left over.

use crate::board::{Addend, CellSet, Clue, ClueId, DerivedSum, HouseSet, Position, Rules, Sum};
use crate::explain::sums::{OTHER_SIDE, equation, is_long, shade_sides};
use crate::explain::words::{and, capital, houses, joined, number, plural};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::Proposition;

const EQUATIONS_AT_ONCE: usize = 3;

/// A derived sum of the usual shape: some houses, less some cages.
pub struct Reckoning {
    pub houses: HouseSet,
    /// The cells that lie in two of the houses.
    pub overlap: CellSet,
    pub within: Vec<ClueId>,
    pub crossing: Vec<ClueId>,
}

impl Reckoning {
    pub fn of(derived: &DerivedSum, rules: &Rules) -> Option<Self> {
        let houses = derived.houses();
        let cells = houses.cells(rules);
        let is_within =
            |&id: &ClueId| rules.clue(id).is_some_and(|clue| clue.cells().is_subset(cells));
        let (within, crossing) = derived.clues().partition(is_within);
        let overlap = cells.filter(|cell| (cell.house_set(rules) & houses).has_several());
        let are_totals = derived.addends().all(|(addend, _)| addend.total(rules).is_some());
        let is_usual =
            are_totals && !houses.is_empty() && *derived == DerivedSum::of(houses, derived.clues());
        is_usual.then_some(Self { houses, overlap, within, crossing })
    }
}

/// What to call several clues that give a sum.
fn noun(clues: &[&Clue]) -> Text {
    if clues.iter().all(|clue| clue.cage().is_some()) { text!("[cages]") } else { "clues".into() }
}

struct Teller<'a> {
    position: &'a Position,
    out: &'a mut ExplanationBuilder,
}

/// Ends on the sum of the open cells, which stay shaded.
pub fn tell_derivation(derived: &DerivedSum, position: &Position, out: &mut ExplanationBuilder) {
    let rules = position.rules();
    let Some(sum) = derived.work_out(rules) else { return };
    let mut teller = Teller { position, out };
    teller.out.scene.card.clear();
    let is_large = is_long(&sum.among_open(position));
    let reckoning = if is_large { None } else { Reckoning::of(derived, rules) };
    let Some(reckoning) = reckoning else {
        teller.both_sides(derived, &sum);
        return teller.placed_digits(derived, &sum);
    };
    let of_houses = teller.houses(&reckoning);
    let of_cages = teller.cages(&reckoning.within, false) + teller.cages(&reckoning.crossing, true);
    teller.remainder(derived, &reckoning, &sum, [of_houses, of_cages]);
    teller.placed_digits(derived, &sum);
}

impl Teller<'_> {
    fn write(&mut self, text: String) {
        self.out.scene.card.push(CardLine { text, is_struck: false });
    }

    /// Claims what these addends come to, and gives their total.
    fn add_up(&mut self, added: Vec<Addend>) -> u32 {
        let rules = self.position.rules();
        let total = added.iter().filter_map(|it| it.total(rules)).sum();
        let derived = DerivedSum { added, subtracted: Vec::new() };
        if self.out.has_pictures()
            && let Some(sum) = derived.work_out(rules)
        {
            self.out.claim(Proposition::Adds(derived, sum));
        }
        total
    }

    fn houses(&mut self, reckoning: &Reckoning) -> u32 {
        let count = reckoning.houses.len();
        let each = self.position.rules().size().house_total();
        let total = self.add_up(reckoning.houses.iter().map(Addend::House).collect());
        self.out.scene.label_houses(Role::Pattern, "added up whole");
        self.out.scene.shade_houses(reckoning.houses, Role::Pattern);
        self.write(if count == 1 {
            total.to_string()
        } else {
            format!("{count} × {each} = {total}")
        });
        let names = houses(reckoning.houses);
        let twice = match reckoning.overlap.len() {
            0 => Text::default(),
            _ => text!(", with {cells} counted twice", cells = and(reckoning.overlap)),
        };
        self.out.say(if count == 1 {
            text!("By the [rule of 45], {names} adds to {total}.", names, total)
        } else {
            text!(
                "By the [rule of 45], {names} add to {count} × {each} = {total}{twice}.",
                names,
                count,
                each,
                total,
                twice
            )
        });
        total
    }

    fn cages(&mut self, ids: &[ClueId], stick_out: bool) -> u32 {
        let rules = self.position.rules();
        let clues = Vec::from_iter(ids.iter().filter_map(|&id| rules.clue(id)));
        let Some(&first) = clues.first() else { return 0 };
        let total = self.add_up(ids.iter().copied().map(Addend::Clue).collect());
        self.out.scene.label(Role::Cause, "clues that are counted");
        self.out
            .scene
            .shade_cells(clues.iter().map(|clue| clue.cells()).collect::<CellSet>(), Role::Cause);
        self.write(format!("− {total}"));
        let count = clues.len();
        let place = if stick_out {
            plural(count, "sticks out", "stick out")
        } else {
            plural(count, "lies inside", "lie inside")
        };
        self.out.say(if count == 1 {
            text!("{cage} {place}, and makes {total}.", cage = capital(first), place, total)
        } else {
            let sums = joined(clues.iter().filter_map(|clue| clue.total()), " + ");
            text!(
                "These {count} {cages} {place}, and make {sums} = {total}.",
                count = number(count),
                cages = noun(&clues),
                place,
                sums,
                total
            )
        });
        total
    }

    /// States what the arrows and region sum lines say, a few at a time.
    fn equations(&mut self, addends: &[Addend]) {
        let rules = self.position.rules();
        self.out.scene.label(Role::Exception, "has two equal sides");
        for addends in addends.chunks(EQUATIONS_AT_ONCE) {
            let mut said = Vec::new();
            for &addend in addends {
                let derived = DerivedSum { added: vec![addend], subtracted: Vec::new() };
                let (Some(clue), Some(sum)) =
                    (addend.clue().and_then(|id| rules.clue(id)), derived.work_out(rules))
                else {
                    continue;
                };
                self.out.scene.shade_cells(sum.cells(), Role::Exception);
                said.push(text!(
                    "{clue} says {equation}.",
                    clue = capital(clue),
                    equation = equation(&sum)
                ));
                self.out.claim(Proposition::Adds(derived, sum));
            }
            self.out.say(joined(said, " "));
        }
    }

    /// Tells a sum that adds and subtracts any houses and clues.
    fn both_sides(&mut self, derived: &DerivedSum, sum: &Sum) {
        let rules = self.position.rules();
        let totals = |addends: &[Addend]| {
            Vec::from_iter(addends.iter().copied().filter(|it| it.total(rules).is_some()))
        };
        let equations = Vec::from_iter(
            derived.addends().map(|(it, _)| it).filter(|it| it.total(rules).is_none()),
        );
        let sides = [
            (totals(&derived.added), "Add up", Role::Pattern, "added"),
            (totals(&derived.subtracted), "Take away", Role::Cause, "taken away"),
        ];
        let has_totals = sides.iter().any(|side| !side.0.is_empty());
        for (addends, verb, role, label) in sides.into_iter().filter(|side| !side.0.is_empty()) {
            let side = DerivedSum { added: addends.clone(), subtracted: Vec::new() };
            let clues =
                Vec::from_iter(side.clues().filter_map(|id| self.position.rules().clue(id)));
            let total = self.add_up(addends);
            self.out.scene.label(role, label);
            self.out.scene.shade_houses(side.houses(), role);
            self.out
                .scene
                .shade_cells(clues.iter().map(|it| it.cells()).collect::<CellSet>(), role);
            self.write(if role == Role::Cause {
                format!("− {total}")
            } else {
                total.to_string()
            });
            let whole = (!side.houses().is_empty()).then(|| houses(side.houses()));
            let sums = joined(clues.iter().filter_map(|clue| clue.total()), " + ");
            let cages = match clues[..] {
                [] => None,
                [only] => Some(Text::of(only)),
                _ => Some(text!(
                    "these {count} {cages} ({sums})",
                    count = number(clues.len()),
                    cages = noun(&clues),
                    sums
                )),
            };
            let all = joined(whole.into_iter().chain(cages), ", and ");
            self.out.say(text!("{verb} {all}. That is {total}.", verb, all, total));
        }
        self.equations(&equations);
        self.out.scene.cells.clear();
        shade_sides(sum, self.out);
        let how = match equations.len() {
            0 if derived.subtracted.is_empty() => "That gives",
            0 => "A cell that is both added and taken away cancels. That leaves",
            _ if has_totals => {
                "Wherever one side of such a sum appears, put the other in its place. That leaves"
            }
            _ => "Add those up, and cancel any cell that is on both sides. That gives",
        };
        self.out.claim_with(|| Proposition::Adds(derived.clone(), sum.clone()));
        self.out.say(text!("{how} {equation}.", how, equation = equation(sum)));
        self.out.scene.houses.clear();
    }

    fn shade(&mut self, sum: &Sum, inside: CellSet) {
        if is_long(sum) {
            return shade_sides(sum, self.out);
        }
        self.out.scene.label(Role::Set(0), "left over inside");
        self.out.scene.label(Role::Set(OTHER_SIDE), "sticking out");
        for (cells, set) in [(sum.cells() & inside, 0), (sum.cells() - inside, OTHER_SIDE)] {
            if !cells.is_empty() {
                self.out.scene.shade_cells(cells, Role::Set(set));
            }
        }
    }

    fn remainder(
        &mut self,
        derived: &DerivedSum,
        reckoning: &Reckoning,
        sum: &Sum,
        [of_houses, of_cages]: [u32; 2],
    ) {
        let inside = reckoning.houses.cells(self.position.rules());
        self.shade(sum, inside);
        let gap = of_houses.abs_diff(of_cages);
        self.write(if of_cages > of_houses { format!("{gap} over") } else { format!("= {gap}") });
        self.out.claim_with(|| Proposition::Adds(derived.clone(), sum.clone()));
        let equation = equation(sum);
        let innies = sum.cells() & inside;
        let outies = sum.cells() - inside;
        self.out.say(if outies.is_empty() {
            text!("That leaves {of_houses} − {of_cages} for what is left inside, the [innies]: {equation}.", of_houses, of_cages, equation)
        } else if innies.is_empty() {
            text!(
                "They make {gap} more than the total, and that is in the cells that stick out, the [outies]: {equation}.",
                gap,
                equation
            )
        } else {
            let relation = match of_cages.cmp(&of_houses) {
                std::cmp::Ordering::Less => text!("{gap} less than", gap),
                std::cmp::Ordering::Equal => text!("just as much as"),
                std::cmp::Ordering::Greater => text!("{gap} more than", gap),
            };
            text!(
                "Those sums make {relation} the {houses}. So what sticks out makes {relation} what is left inside: {equation}.",
                relation,
                houses = plural(reckoning.houses.len(), "house", "houses"),
                equation
            )
        });
    }

    fn placed_digits(&mut self, derived: &DerivedSum, sum: &Sum) {
        let filled = sum.cells() - self.position.open();
        if filled.is_empty() {
            return;
        }
        let open = sum.among_open(self.position);
        let is = |cell| Some(text!("{cell} is {digit}", cell, digit = self.position.digit(cell)?));
        let known = and(filled.iter().filter_map(is));
        self.out.scene.cells.iter_mut().for_each(|(tinted, _)| *tinted -= filled);
        self.out.claim_with(|| Proposition::Adds(derived.clone(), open.clone()));
        let equation = equation(&open);
        self.out.say(if is_long(sum) {
            text!("Take out the digits that are placed already. That leaves {equation}.", equation)
        } else {
            text!("{known}, so {equation}.", known, equation)
        });
    }
}
