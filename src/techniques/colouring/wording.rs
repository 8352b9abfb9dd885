//! Tells a colouring: link by link, then what the colours show.

use super::cluster::{Colour, Link, premise_of};
use crate::board::{Candidate, CandidateSet, DigitSet, Position, Premise};
use crate::explain::words::{action, and, capital, clash_reason, joined, letter, packed};
use crate::explain::{Film, LinkKind, Role};
use crate::proof::{Part, Step};

/// `7 in r4c4`.
fn named(candidate: Candidate) -> String {
    format!("{} in {}", candidate.digit, candidate.cell)
}

/// The colours so far, numbered so that `colour ^ 1` is the opposite of `colour`.
struct Painting<'a> {
    position: &'a Position,
    colours: Vec<Colour>,
}

pub fn explain(position: &Position, step: &Step, film: &mut Film) -> Option<()> {
    let end = |part: &Part| match *part {
        Part::Group(digit, cells) => Some(cells.single()?.with(digit)),
        _ => None,
    };
    let mut painting = Painting { position, colours: Vec::new() };
    for pair in step.parts.chunks(2) {
        painting.spread([end(pair.first()?)?, end(pair.get(1)?)?], film)?;
    }
    let gone = step.removed();
    if painting.colours.is_empty() || gone.is_empty() || !step.place.is_empty() {
        return None;
    }
    painting.sum_up(film);
    let ending = match painting.numbers().find(|&it| gone.is_subset(&painting.get(it).members)) {
        Some(colour) => {
            painting.refute(colour, film)?;
            format!("So colour {} is false", letter(colour))
        }
        None => {
            painting.trap(gone, film)?;
            "Whichever colour is true, there is a clash".into()
        }
    };
    film.conclude(step, format!("{ending}: {}.", action(step)));
    Some(())
}

impl Painting<'_> {
    fn numbers(&self) -> std::ops::Range<u8> {
        0..self.colours.len() as u8
    }

    fn get(&self, colour: u8) -> &Colour {
        &self.colours[usize::from(colour)]
    }

    fn colour_of(&self, candidate: Candidate) -> Option<u8> {
        self.numbers().find(|&colour| self.get(colour).members.contains(candidate))
    }

    fn paint(&mut self, candidate: Candidate, colour: u8, film: &mut Film) {
        self.colours[usize::from(colour)].add(self.position, candidate);
        film.scene.mark(candidate, Role::Set(colour));
    }

    fn spread(&mut self, [from, to]: Link, film: &mut Film) -> Option<()> {
        let premise =
            premise_of(self.position, [from, to]).filter(|_| self.colour_of(to).is_none())?;
        let reason = match premise {
            Premise::Cell(cell) => format!("{cell} can only be {} or {}", from.digit, to.digit),
            Premise::Digit(digit, house) => {
                format!("{} has its {digit} in {} or {}", capital(house), from.cell, to.cell)
            }
        };
        film.scene.link(from, to, LinkKind::Strong);
        if let Some(colour) = self.colour_of(from) {
            self.paint(to, colour ^ 1, film);
            let (old, new) = (letter(colour), letter(colour ^ 1));
            film.say(format!(
                "{reason}. The first is colour {old}, so {} is colour {new}.",
                named(to)
            ));
            return Some(());
        }
        let colour = Some(self.numbers().end).filter(|&next| next < 4)?;
        self.colours.extend([Colour::default(); 2]);
        self.paint(from, colour, film);
        self.paint(to, colour + 1, film);
        film.say(format!(
            "{reason}, so exactly one of the two is true. Give {} colour {}, and {} colour {}.",
            named(from),
            letter(colour),
            named(to),
            letter(colour + 1)
        ));
        Some(())
    }

    fn sum_up(&self, film: &mut Film) {
        let written = |Colour { members, .. }: &Colour| {
            let of_digit = |digit| format!("({digit}){}", packed(members[digit]));
            format!("[{}]", joined(members.digits().iter().map(of_digit), " "))
        };
        let clusters = self.colours.chunks(2).map(|pair| joined(pair.iter().map(written), "="));
        film.notation(joined(clusters, ", "));
        let digits: DigitSet = self.colours.iter().map(|colour| colour.members.digits()).collect();
        let count: usize = self.colours.iter().map(|colour| colour.members.len()).sum();
        film.headline(format!("{} in {count} coloured places", joined(digits, ",")));
        let likewise = if self.colours.len() > 2 { " The same goes for C and D." } else { "" };
        film.say(format!(
            "Either all of colour A is true and all of B false, or the other way round.{likewise}"
        ));
    }

    /// Draws and gives a member of the colour that clashes with the candidate.
    fn witness(&self, colour: u8, candidate: Candidate, film: &mut Film) -> Option<Candidate> {
        let witness = self.get(colour).witnesses(self.position, candidate).iter().next()?;
        film.scene.link(witness, candidate, LinkKind::Weak);
        Some(witness)
    }

    /// Draws and words a clash between members of two colours, if there is one.
    fn clash(&self, first: u8, second: u8, film: &mut Film) -> Option<String> {
        let a = (self.get(first).members & self.get(second).sees).iter().next()?;
        let b = self.witness(second, a, film)?;
        Some(format!(
            "{} (colour {}) and {} (colour {}) cannot both be true, because {}.",
            named(a),
            letter(first),
            named(b),
            letter(second),
            clash_reason(a, b)
        ))
    }

    /// Says why a colour cannot be true.
    fn refute(&self, colour: u8, film: &mut Film) -> Option<()> {
        let name = letter(colour);
        if self.colours.len() > 2 {
            let others = [(colour ^ 2) & 2, (colour ^ 2) | 1];
            for other in others {
                let text = self.clash(colour, other, film)?;
                film.say(text);
            }
            let [c, d] = others.map(letter);
            film.say(format!("One of {c} and {d} is true, and either rules out {name}."));
        } else if let Some(text) = self.clash(colour, colour, film) {
            film.say(text);
        } else {
            let cell = self.get(colour).emptied(self.position).first()?;
            let options = self.position.among(cell, DigitSet::ALL);
            let witnesses = options.iter().map(|it| self.witness(colour, it, film).map(named));
            let witnesses = witnesses.collect::<Option<Vec<_>>>()?;
            film.scene.shade_cells(cell, Role::Cause);
            film.say(format!(
                "If colour {name} were true, {} would leave {cell} with no candidate.",
                and(witnesses)
            ));
        }
        Some(())
    }

    /// Says which two colours cannot both be false, and how each target clashes with both.
    fn trap(&self, gone: CandidateSet, film: &mut Film) -> Option<()> {
        let mut pair = [0, 1];
        if self.colours.len() > 2 {
            pair = [[0, 2], [0, 3], [1, 2], [1, 3]].into_iter().find(|&[b, d]| {
                gone.is_subset(&(self.get(b).sees & self.get(d).sees))
                    && !(self.get(b ^ 1).members & self.get(d ^ 1).sees).is_empty()
            })?;
            let (clash, [b, d]) = (self.clash(pair[0] ^ 1, pair[1] ^ 1, film)?, pair.map(letter));
            film.say(format!("{clash} So at least one of their opposites, {b} and {d}, is true."));
        }
        let links = film.scene.links.len();
        for target in gone.iter() {
            film.scene.links.truncate(links);
            let [a, b] = pair.map(|colour| {
                let witness = self.witness(colour, target, film)?;
                Some(format!("{} (colour {})", named(witness), letter(colour)))
            });
            film.scene.mark(target, Role::AssumedFalse);
            film.say(format!("{} clashes both with {} and with {}.", named(target), a?, b?));
        }
        // The links of one target among several would single it out.
        if gone.len() > 1 {
            film.scene.links.truncate(links);
        }
        Some(())
    }
}
