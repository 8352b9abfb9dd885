//! The names that forums have for chains of certain shapes.

use super::chain::{Chain, LinkReason, StrongLink};

impl Chain {
    pub fn name_when_open(&self) -> Option<String> {
        if self.has_large_set() {
            return Some("ALS-AIC".into());
        }
        let &[a, b, c] = &self.0[..] else { return None };
        let wing = wing([a, b, c]).or_else(|| wing([c, b, a]))?;
        Some(format!("{}{wing}-Wing", if self.is_grouped() { "Grouped " } else { "" }))
    }

    pub fn name_when_closed(&self) -> Option<String> {
        if self.has_large_set() {
            Some("ALS-AIC loop".into())
        } else {
            self.0.iter().all(is_in_cell).then(|| "XY-Ring".into())
        }
    }

    fn has_large_set(&self) -> bool {
        self.0.iter().any(|link| link.set().has_several())
    }
}

fn is_in_cell(link: &StrongLink) -> bool {
    matches!(link.reason, LinkReason::Set(_))
}

/// A wing has three strong links, and its letter says which of them lie within a cell.
fn wing(links: [StrongLink; 3]) -> Option<char> {
    let [a, b, c] = links.map(|link| link.from.digit);
    match links.each_ref().map(is_in_cell) {
        [false, true, false] => Some('S'),
        [true, false, false] if b != c => Some('M'),
        [true, false, false] | [true, true, false] => Some('H'),
        [false, false, false] if a != b || b != c => Some('L'),
        [true, false, true] if a == links[2].to.digit => Some('W'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::CLASSIC;
    use crate::explain::Node;
    use crate::testing::candidates;

    /// Each link as its two ends. A group's candidates are joined by `+`.
    fn chain(links: &str) -> Chain {
        let node = |names: &str| {
            let all = candidates(&names.replace('+', " "));
            Node { digit: all.digits().single().unwrap(), cells: all.cells() }
        };
        let link = |link: &str| {
            let (from, to) = link.split_once('=').map(|(a, b)| (node(a), node(b))).unwrap();
            let cells = from.cells | to.cells;
            let reason = if from.digit == to.digit {
                LinkReason::House(cells.shared_houses(&CLASSIC).first().unwrap())
            } else {
                LinkReason::Set(cells)
            };
            StrongLink::new(from, to, reason)
        };
        Chain(links.split(' ').map(link).collect())
    }

    #[test]
    fn a_wing_has_one_name_from_either_end() {
        for (links, name) in [
            ("1r1c1=2r1c1 2r1c5=2r5c5 1r5c5=1r5c2", Some("M-Wing")),
            ("1r1c1=2r1c1 2r1c5+2r1c6=2r2c4 1r2c4=1r2c9", Some("Grouped M-Wing")),
            ("1r5c1=1r1c1 1r1c5=2r1c5 2r3c6=2r5c6", Some("S-Wing")),
            ("1r5c1=1r1c1 2r1c1=2r1c5 3r1c5=3r5c5", Some("L-Wing")),
            ("1r1c1=2r1c1 2r1c5=3r1c5 3r5c5=3r5c1", Some("H-Wing")),
            ("1r1c1=2r1c1 2r1c5=2r5c5 2r5c9=1r5c9", Some("W-Wing")),
            ("1r1c1=2r1c2 2r1c5=2r5c5 1r5c5=1r5c2", Some("ALS-AIC")),
            ("1r5c1=1r1c1 1r1c5=1r3c6 1r7c6=1r7c2", None),
            ("1r1c1=2r1c1 2r1c5=3r1c5 3r5c5=1r5c5", None),
        ] {
            let mut chain = chain(links);
            assert_eq!(chain.name_when_open().as_deref(), name, "{links}");
            chain.0.reverse();
            chain.0.iter_mut().for_each(|link| std::mem::swap(&mut link.from, &mut link.to));
            assert_eq!(chain.name_when_open().as_deref(), name, "{links} backwards");
        }
    }

    #[test]
    fn a_loop_of_cells_alone_is_an_xy_ring() {
        let ring = chain("1r1c1=2r1c1 2r1c5=3r1c5 3r5c5=4r5c5 4r5c1=1r5c1");
        assert_eq!(ring.name_when_closed().as_deref(), Some("XY-Ring"));
        assert_eq!(chain("1r1c1=2r1c1 2r1c5=2r5c5 1r5c5=1r5c1").name_when_closed(), None);
    }
}
