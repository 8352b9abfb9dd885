//! What a puzzle is called when it brings no name of its own.

use engine::learn::day_and_time;

/// The time tells the games of one day apart.
pub fn dated_title() -> String {
    format!("Puzzle of {}", day_and_time())
}

/// Whether the words beside a puzzle name it. Lists often have only a rating there, such as
/// `7.2/1.2/1.2` or `ED=11.9/1.2/1.2`.
pub fn is_a_name(title: &str) -> bool {
    let is_rating = |word: &str| {
        let is_number = word.parse::<f32>().is_ok_and(|number| number < 13.0);
        let has_tenths = word.rfind('.').is_some_and(|at| at + 2 == word.len());
        (is_number && has_tenths) || ["", "ER", "EP", "ED", "SE"].contains(&word)
    };
    !title.split([' ', '\t', '/', '=', ',', ';', ':']).all(is_rating)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_no_name_and_a_number_or_a_date_is() {
        for rating in ["", " ", "7.2/1.2/1.2", "ED=11.9/1.2/1.2", "ER 4.2", "9.0\t1.2"] {
            assert!(!is_a_name(rating), "{rating}");
        }
        for name in ["12", "#3", "Week 1.2", "25.12.2026", "数独", "Easter Monster 11.6"] {
            assert!(is_a_name(name), "{name}");
        }
    }
}
