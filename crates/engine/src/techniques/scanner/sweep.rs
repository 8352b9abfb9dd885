//! The scanner's way through all the houses, and how far along it has come.

use std::ops::Range;

use super::sought::Sought;
use super::trial::{SetVerdict, Trial, trials};
use crate::board::{DigitSet, House, HouseKind, HouseSet, Position};
use crate::explain::{Role, Scene};
use crate::proof::Step;

#[derive(Clone, Debug)]
pub struct Sweep {
    position: Position,
    sought: Sought,
    /// It begins here, and goes round to the house before.
    first_house: House,
    pub(super) trials: Vec<Trial>,
    /// The index of the trial that is showing. It is past the last once the sweep is over.
    at: usize,
}

/// A subset that removes something.
pub struct Find<'a> {
    pub step: &'a Step,
    pub(super) digits: DigitSet,
    /// Where the sweep has met it so far.
    pub(super) houses: HouseSet,
}

/// How far the sweep has come in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseProgress {
    pub sets: usize,
    /// The set that is showing counts as tried.
    pub tried: usize,
    pub has_find: bool,
}

impl Sweep {
    pub fn new(position: &Position, sought: Sought, first_house: House) -> Self {
        let from_first = position.rules().houses().iter().filter(|&house| house >= first_house);
        let houses =
            from_first.chain(position.rules().houses().iter().filter(|&house| house < first_house));
        let mut trials = Vec::from_iter(houses.flat_map(|house| trials(position, house, sought)));
        mark_repeats(&mut trials);
        Self { position: position.clone(), sought, first_house, trials, at: 0 }
    }

    /// A sweep that begins at row 1.
    pub fn from_the_top(position: &Position, sought: Sought) -> Self {
        Self::new(position, sought, HouseKind::Row.house(0))
    }

    /// The sweep most worth watching: for triples if it finds one, and else for the smallest
    /// subsets that it does find.
    pub fn suggested(position: &Position) -> Self {
        let mut kinds = Sought::ALL;
        kinds.sort_by_key(|sought| sought.size != 3);
        let mut sweeps = kinds.into_iter().map(|sought| Self::from_the_top(position, sought));
        let fruitful = sweeps.find(|sweep| sweep.trials.iter().any(|trial| trial.step.is_some()));
        fruitful.unwrap_or_else(|| Self::from_the_top(position, Sought::NAKED_TRIPLES))
    }

    /// The same sweep in another position, at the start of the same house or else at the end.
    pub fn carried_to(&self, position: &Position) -> Self {
        let mut sweep = Self::new(position, self.sought, self.first_house);
        match self.current() {
            Some(trial) => sweep.go_to_house(trial.house),
            None => sweep.finish(),
        }
        sweep
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn sought(&self) -> Sought {
        self.sought
    }

    /// The set that is showing, until the sweep is over.
    pub fn current(&self) -> Option<&Trial> {
        self.trials.get(self.at)
    }

    pub fn is_at_start(&self) -> bool {
        self.at == 0
    }

    pub fn is_over(&self) -> bool {
        self.current().is_none()
    }

    /// Goes this many sets on or back, from one house into the next.
    pub fn turn(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.trials.len());
    }

    pub fn restart(&mut self) {
        self.at = 0;
    }

    pub fn finish(&mut self) {
        self.at = self.trials.len();
    }

    /// Goes to its first set. For a house that has none, that is the first set after it.
    pub fn go_to_house(&mut self, house: House) {
        self.at = self.range_of(house).start;
    }

    fn range_of(&self, house: House) -> Range<usize> {
        let order = |house: House| (house < self.first_house, house);
        let start = self.trials.partition_point(|trial| order(trial.house) < order(house));
        let end = self.trials.partition_point(|trial| order(trial.house) <= order(house));
        start..end
    }

    pub fn trials_in(&self, house: House) -> &[Trial] {
        &self.trials[self.range_of(house)]
    }

    pub fn progress_in(&self, house: House) -> HouseProgress {
        let range = self.range_of(house);
        let tried = &self.trials[range.start..(self.at + 1).clamp(range.start, range.end)];
        let has_find = tried.iter().any(|trial| trial.step.is_some());
        HouseProgress { sets: range.len(), tried: tried.len(), has_find }
    }

    /// The useful subsets up to the set that is showing, each time that they are met.
    fn useful_so_far(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().take(self.at + 1).filter(|trial| trial.step.is_some())
    }

    /// What has been found so far, each once.
    pub fn finds(&self) -> Vec<Find<'_>> {
        let firsts = self.useful_so_far().filter(|trial| trial.verdict == SetVerdict::Useful);
        let finds = firsts.filter_map(|first| {
            let meetings = self.useful_so_far().filter(|trial| trial.step == first.step);
            let houses = meetings.map(|trial| trial.house).collect();
            Some(Find { step: first.step.as_ref()?, digits: first.digits, houses })
        });
        finds.collect()
    }

    /// The set that is showing, or at the end all that was found.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        if let Some(trial) = self.current() {
            scene.shade_houses(trial.house, Role::Pattern);
            scene.label_houses(Role::Pattern, "house being scanned");
            trial.draw(&self.position, &mut scene);
        } else {
            for trial in self.useful_so_far() {
                trial.draw(&self.position, &mut scene);
            }
        }
        scene
    }
}

/// A subset that lies in a line and a box is met twice, and is a find only the first time.
fn mark_repeats(trials: &mut [Trial]) {
    let mut firsts: Vec<&Trial> = Vec::new();
    for trial in trials.iter_mut().filter(|trial| trial.step.is_some()) {
        match firsts.iter().find(|first| first.step == trial.step) {
            Some(first) => trial.verdict = SetVerdict::FoundBefore(first.house),
            None => firsts.push(trial),
        }
    }
}
