//! What the scanner says: what it looks for, why it has so many sets to try, and each verdict.

use super::sought::Sought;
use super::sweep::{Find, Sweep};
use super::trial::{SetVerdict, Trial};
use crate::board::House;
use crate::explain::words::{and, capital, counted, houses, joined, number, outcome, plural};
use crate::explain::{Text, text};
use crate::techniques::finding::locked_sets::View;
use crate::techniques::{name_of, technique_of};

impl Sought {
    pub fn name(self) -> &'static str {
        match (self.view, self.size) {
            (View::Naked, 2) => "Naked pairs",
            (View::Naked, 3) => "Naked and jagged triples",
            (View::Naked, _) => "Naked quads",
            (View::Hidden, 2) => "Hidden pairs",
            (View::Hidden, 3) => "Hidden triples",
            (View::Hidden, _) => "Hidden quads",
        }
    }

    pub fn goal(self) -> Text {
        let size = number(self.size);
        match self.view {
            View::Naked => text!("Which {size} cells hold only {size} digits?", size),
            View::Hidden => text!("Which {size} digits fit only {size} cells?", size),
        }
    }

    fn member_noun(self) -> &'static str {
        match self.view {
            View::Naked => "cell",
            View::Hidden => "digit",
        }
    }

    fn option_noun(self) -> &'static str {
        match self.view {
            View::Naked => "digit",
            View::Hidden => "place",
        }
    }

    /// The number of ways to pick a set from this many members, if its order mattered.
    fn picks(self, members: usize) -> usize {
        self.choices(members).product()
    }

    /// How many members are left to choose from at each pick.
    fn choices(self, members: usize) -> impl Iterator<Item = usize> {
        (0..self.size).map(move |picked| members.saturating_sub(picked))
    }
}

impl Sweep {
    /// Why the house has as many sets as it has.
    pub fn count_reason(&self, house: House) -> Text {
        let whole_house = self.position().rules().size().side();
        let sought = self.sought();
        let members = sought.members(self.position(), house).len();
        let orders = sought.picks(sought.size);
        let mut reason = text!(
            "{members} {kind} give {choices} = {picks} picks. Each set is counted {times}, once \
             in each order, so there {are} {sets}.",
            members,
            kind = if sought.view == View::Naked { "empty cells" } else { "missing digits" },
            choices = joined(sought.choices(members), "\u{a0}×\u{a0}"),
            picks = sought.picks(members),
            times = if orders == 2 { "twice".into() } else { counted(orders, "time") },
            are = plural(self.trials_in(house).len(), "is", "are"),
            sets = counted(self.trials_in(house).len(), "set")
        );
        if members < whole_house {
            let most = sought.picks(whole_house) / orders;
            reason.push(text!(" A whole house would have {most}.", most));
        }
        reason
    }

    /// The verdict in a few words, which can be read while the scanner runs.
    pub fn brief_verdict(&self, trial: &Trial) -> Text {
        let sought = self.sought();
        let verdict = match trial.verdict {
            SetVerdict::Single(_) => "has a single",
            SetVerdict::TooMany => "too many",
            SetVerdict::Stranded(_) | SetVerdict::TooFew => "no solution",
            SetVerdict::Idle => "removes nothing",
            SetVerdict::Useful => "a find",
            SetVerdict::FoundBefore(_) => "found before",
        };
        let options = counted(trial.option_count(sought.view), sought.option_noun());
        text!("{options}: {verdict}", options, verdict)
    }

    pub fn verdict(&self, trial: &Trial) -> Text {
        let option = if self.sought().view == View::Naked { "candidate" } else { "place" };
        let ending = match trial.verdict {
            SetVerdict::Stranded(member) => {
                return text!(
                    "{member} has no {option} left, so this position has no solution.",
                    member,
                    option
                );
            }
            SetVerdict::Single(member) => {
                return text!(
                    "{member} has only one {option}. That is a [single], so this set is passed \
                     over.",
                    member,
                    option
                );
            }
            SetVerdict::TooMany => text!("too many to lock anything in"),
            SetVerdict::TooFew => text!("too few, so this position has no solution"),
            SetVerdict::Idle => text!("a [subset], but it has nothing to remove"),
            SetVerdict::Useful => text!(
                "a {name}, and it {outcome}",
                name = subset_name(trial),
                outcome = trial.step.as_ref().map(outcome).unwrap_or_default()
            ),
            SetVerdict::FoundBefore(house) => {
                text!("the {name} that was found in {house}", name = subset_name(trial), house)
            }
        };
        text!("{tally}. That is {ending}.", tally = self.tally(trial), ending)
    }

    fn tally(&self, trial: &Trial) -> Text {
        let sought = self.sought();
        let cells = and(trial.cells);
        let digits = and(trial.digits);
        let union = match sought.view {
            View::Naked => text!("{cells} hold {digits}", cells, digits),
            View::Hidden => text!("{digits} fit {cells}", cells, digits),
        };
        let count = trial.option_count(sought.view);
        text!(
            "Between them, {union}: {count} {option}{ending} for {size} {member}s",
            union,
            count = number(count),
            option = sought.option_noun(),
            ending = plural(count, "", "s"),
            size = number(sought.size),
            member = sought.member_noun()
        )
    }

    /// What the whole sweep came to.
    pub fn summary(&self) -> Text {
        if self.trials.is_empty() {
            let size = number(self.sought().size);
            return text!("No house has {size} empty cells, so there is no set to try.", size);
        }
        let result = match self.finds().len() {
            0 => text!("None is a [subset] that removes something"),
            1 => text!("One is a [subset] that removes something"),
            finds => {
                text!("{finds} are subsets that remove something", finds = capital(number(finds)))
            }
        };
        let sets = counted(self.trials.len(), "set");
        let count = self.position().rules().houses().len();
        text!("The scanner tried {sets} in the {count} houses. {result}.", sets, count, result)
    }
}

fn subset_name(trial: &Trial) -> Text {
    let mut name = Text::default();
    if let Some(technique) = trial.step.as_ref().and_then(technique_of) {
        name.push_technique(&technique.name.to_lowercase(), technique.forum_name);
    }
    name
}

impl Find<'_> {
    /// `Jagged triple: 1, 4 and 7 in row 4 and box 5`.
    pub fn title(&self) -> Text {
        text!(
            "{name}: {digits} in {houses}",
            name = name_of(self.step),
            digits = and(self.digits),
            houses = houses(self.houses)
        )
    }

    pub fn result(&self) -> Text {
        text!("It {outcome}.", outcome = outcome(self.step))
    }
}
