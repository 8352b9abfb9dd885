//! The jargon of our sentences and lessons, with what it means.

/// A word that a newcomer may need explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    House,
    Line,
    Sees,
    Candidate,
    Given,
    Clash,
    Single,
    LoneSquare,
    Subset,
    StrongLink,
    WeakLink,
    Chain,
    AlmostLockedSet,
    Fish,
    Fin,
    DeadlyPattern,
    Pivot,
    Wing,
    Stem,
    Petal,
    Template,
    InnerProof,
    Guardian,
    Mirror,
    Truth,
    Link,
    Cage,
    Combination,
    RuleOf45,
    Innie,
    Outie,
}

/// Each way in which a term may be written between brackets. The first is its name.
const FORMS: &[(&str, Term)] = &[
    ("house", Term::House),
    ("houses", Term::House),
    ("line", Term::Line),
    ("lines", Term::Line),
    ("sees", Term::Sees),
    ("see", Term::Sees),
    ("seeing", Term::Sees),
    ("candidate", Term::Candidate),
    ("candidates", Term::Candidate),
    ("given", Term::Given),
    ("givens", Term::Given),
    ("clash", Term::Clash),
    ("clashes", Term::Clash),
    ("single", Term::Single),
    ("singles", Term::Single),
    ("lone square", Term::LoneSquare),
    ("subset", Term::Subset),
    ("subsets", Term::Subset),
    ("strong link", Term::StrongLink),
    ("strong links", Term::StrongLink),
    ("weak link", Term::WeakLink),
    ("weak links", Term::WeakLink),
    ("chain", Term::Chain),
    ("chains", Term::Chain),
    ("almost locked set", Term::AlmostLockedSet),
    ("almost locked sets", Term::AlmostLockedSet),
    ("set", Term::AlmostLockedSet),
    ("fish", Term::Fish),
    ("fin", Term::Fin),
    ("fins", Term::Fin),
    ("deadly pattern", Term::DeadlyPattern),
    ("deadly patterns", Term::DeadlyPattern),
    ("deadly", Term::DeadlyPattern),
    ("pivot", Term::Pivot),
    ("wing", Term::Wing),
    ("wings", Term::Wing),
    ("stem", Term::Stem),
    ("petal", Term::Petal),
    ("petals", Term::Petal),
    ("template", Term::Template),
    ("templates", Term::Template),
    ("guardian", Term::Guardian),
    ("guardians", Term::Guardian),
    ("mirror", Term::Mirror),
    ("mirrors", Term::Mirror),
    ("truth", Term::Truth),
    ("truths", Term::Truth),
    ("link", Term::Link),
    ("links", Term::Link),
    ("cage", Term::Cage),
    ("cages", Term::Cage),
    ("combination", Term::Combination),
    ("combinations", Term::Combination),
    ("rule of 45", Term::RuleOf45),
    ("innie", Term::Innie),
    ("innies", Term::Innie),
    ("outie", Term::Outie),
    ("outies", Term::Outie),
    ("inner proof", Term::InnerProof),
    ("inner proofs", Term::InnerProof),
];

impl Term {
    /// Each term with its name, in the order of the alphabet.
    pub fn all() -> Vec<(&'static str, Self)> {
        let mut terms = FORMS.to_vec();
        terms.dedup_by_key(|&mut (_, term)| term);
        terms.sort_by_key(|&(name, _)| name);
        terms
    }

    /// The term that is written so, in either case.
    pub(super) const fn of_word(word: &str) -> Option<Self> {
        let mut forms = FORMS;
        while let [(form, term), rest @ ..] = forms {
            if form.eq_ignore_ascii_case(word) {
                return Some(*term);
            }
            forms = rest;
        }
        None
    }

    /// One or two plain sentences, for someone who knows only the rules.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::House => {
                "A row, a column or a box, which must hold every digit once. In a variant, so is a \
                 marked diagonal or a shaded region."
            }
            Self::Cage => {
                "Cells within a dashed line. Their digits differ, and add to the number in the corner."
            }
            Self::Combination => {
                "A set of digits that could fill a cage, in some order. Two cells that add to 5 have \
                 the combinations 14 and 23."
            }
            Self::RuleOf45 => {
                "The digits of a row, column or box add to 45, or to 21 on a 6x6 and 10 on a 4x4. \
                 Comparing that with the cages there gives the sum of other cells."
            }
            Self::Innie => {
                "A cell of some houses that is left over once the cages inside them are taken away."
            }
            Self::Outie => {
                "A cell of a cage that sticks out of the houses in which the cage begins."
            }
            Self::Line => "A row or a column.",
            Self::Sees => {
                "Two cells see each other if they share a row, a column or a box, or in a variant a \
                 cage or another such rule. They cannot hold the same digit."
            }
            Self::Candidate => {
                "A digit that could still go in a cell, written small as a pencil mark. It is \
                 called true if the cell really holds it, and false if not."
            }
            Self::Given => "A digit that was printed in the puzzle from the start.",
            Self::Clash => {
                "Two digits clash if they cannot both be right: they are in the same cell, or are \
                 the same digit in one row, column or box."
            }
            Self::Single => {
                "A cell with only one digit left, or a digit with only one place left in a row, \
                 column or box. It can be filled in at once."
            }
            Self::LoneSquare => "The last empty cell of a row, column or box.",
            Self::Subset => {
                "A few cells of a row, column or box that must take just as many digits between \
                 them, such as two cells that are each 1 or 4."
            }
            Self::StrongLink => {
                "Two possibilities of which at least one is right, such as the only two places for \
                 a digit in a row. If one is wrong, the other is right."
            }
            Self::WeakLink => {
                "Two possibilities that cannot both be right, such as the same digit twice in a \
                 row. If one is right, the other is wrong."
            }
            Self::Chain => {
                "A run of small steps, each following from the last: if this cell is not 4, that \
                 one is, so a third is not, and so on."
            }
            Self::AlmostLockedSet => {
                "A few cells of a row, column or box with one more possible digit than there are \
                 cells. If they lose one of those digits, they must use all the others."
            }
            Self::Fish => {
                "A pattern in one digit: some rows need it, and can have it only in just as many \
                 columns, which leaves none for the rest of those columns. Rows and columns can \
                 change roles, and boxes can join in."
            }
            Self::Fin => {
                "An extra place for a digit that spoils a pattern such as an X-Wing. Either the \
                 fin holds the digit, or the pattern works."
            }
            Self::DeadlyPattern => {
                "Cells whose digits could be swapped without breaking a rule, which would give a \
                 second solution. A puzzle with one solution cannot end up with one."
            }
            Self::Pivot => {
                "The cell that a wing pattern turns on. You try each of its digits, and see what \
                 that does to the other cells."
            }
            Self::Wing => {
                "A cell that shares a row, column or box with the pattern's middle cell, and loses \
                 a digit if that cell takes it."
            }
            Self::Stem => {
                "The cell at the middle of a death blossom. Each of its digits leads to one petal."
            }
            Self::Petal => {
                "A group of cells with one digit to spare, which it loses if the middle of the \
                 pattern takes that digit."
            }
            Self::Template => {
                "One complete way to place a digit nine times, once in each row, column and box."
            }
            Self::Guardian => {
                "A candidate that keeps a pattern from becoming impossible or deadly. At least one \
                 of a pattern's guardians is true."
            }
            Self::Mirror => {
                "The two cells beside one target of an exocet, in which the other target's digit \
                 must go."
            }
            Self::Truth => {
                "In a count, something that needs one true candidate: a cell, or a digit that a \
                 row, column or box still lacks."
            }
            Self::Link => {
                "In a count, something that has room for only one true candidate: a cell, or a \
                 digit in a row, column or box."
            }
            Self::InnerProof => {
                "A smaller argument inside a larger one, which rules out one possibility on the \
                 way. You can take it on trust and read on."
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_names_one_term_with_a_short_meaning() {
        for &(form, term) in FORMS {
            assert_eq!(Term::of_word(&form.to_uppercase()), Some(term));
            assert!((1..=2).contains(&term.meaning().matches('.').count()), "{term:?}");
        }
        assert_eq!(Term::of_word("finned"), None);
    }
}
