//! The likeliest ways to read several unclear things at once.

/// How many combinations are kept.
const KEPT: usize = 200;

/// What one thing may be, likeliest first, each with its chance. There is always one.
pub struct Choices<T>(Vec<(T, f32)>);

impl<T: Copy + Default + PartialEq> Choices<T> {
    /// The likeliest is kept, and the others if they have the `least` chance.
    pub fn among(all: impl IntoIterator<Item = (T, f32)>, least: f32) -> Self {
        let mut all = Vec::from_iter(all);
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        let likely = all.iter().take_while(|(_, chance)| *chance >= least).count();
        all.resize(likely.max(1), (T::default(), 0.0));
        Self(all)
    }

    pub fn chance_of(&self, value: T) -> f32 {
        self.0.iter().find(|(it, _)| *it == value).map_or(0.0, |&(_, chance)| chance)
    }
}

pub struct Combination<T> {
    /// One choice for each thing.
    pub chosen: Vec<T>,
    /// As a share of the likeliest one's.
    pub odds: f32,
}

/// Likeliest first. There is always one.
pub fn combinations<T: Copy>(things: &[Choices<T>]) -> Vec<Combination<T>> {
    let likeliest = things.iter().map(|Choices(choices)| choices[0].0).collect();
    let mut kept = vec![Combination { chosen: likeliest, odds: 1.0 }];
    for (index, Choices(choices)) in things.iter().enumerate() {
        let changed = kept.iter().flat_map(|other| {
            choices[1..].iter().map(|&(value, chance)| {
                let mut chosen = other.chosen.clone();
                chosen[index] = value;
                Combination { chosen, odds: other.odds * chance / choices[0].1 }
            })
        });
        kept.extend(Vec::from_iter(changed));
        kept.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        kept.truncate(KEPT);
    }
    kept
}
