//! Draws the parts of an exocet.

use super::setting::{Knowledge, Mirror};
use super::shape::Exocet;
use super::shortage::covers;
use crate::board::{CandidateSet, Digit, HouseSet, Position};
use crate::explain::{Role, Scene};

const LOCKED: Role = Role::Set(2);
const MIRROR: Role = Role::Set(3);

impl Exocet {
    pub fn draw_base_and_targets(&self, position: &Position, scene: &mut Scene) {
        scene.shade_cells(self.base, Role::Pattern);
        scene.shade_cells(self.target_cells(), Role::Target);
        scene.mark(position.among(self.base, self.digits()), Role::Pattern);
        scene.mark(position.among(self.target_cells(), self.digits()), Role::Target);
        scene.label(Role::Pattern, "base");
        scene.label(Role::Target, "target");
        scene.label(LOCKED, "locked in a target");
        for lock in self.targets.iter().filter_map(|target| target.lock) {
            scene.mark(position.options(lock), LOCKED);
        }
    }

    /// The houses that are counted for one digit, its other places there, and what covers those.
    pub fn draw_count(&self, position: &Position, digit: Digit, scene: &mut Scene) {
        if scene.is_unseen {
            return;
        }
        let counted = self.counted(digit);
        let places = self.other_places(&Knowledge::at_first(position), digit);
        let cover = covers(counted, places).into_iter().min().unwrap_or_default();
        let shaded = HouseSet::from_iter(scene.houses.iter().map(|&(house, _)| house));
        scene.shade_houses(cover - shaded, Role::Cause);
        scene.shade_houses(counted, Role::Pattern);
        scene.mark(CandidateSet::of(places, digit), Role::Cause);
        scene.label_houses(
            Role::Pattern,
            if self.is_junior() { "cross-line" } else { "counted house" },
        );
        scene.label_houses(Role::Cause, "cover house");
        scene.label(Role::Cause, "other place for a base digit");
    }
}

/// All that the last picture keeps.
pub fn draw_whole(position: &Position, exocets: &[Exocet], scene: &mut Scene) {
    scene.clear();
    for exocet in exocets {
        for digit in exocet.digits() {
            exocet.draw_count(position, digit, scene);
        }
    }
    for exocet in exocets {
        exocet.draw_base_and_targets(position, scene);
    }
}

impl Mirror {
    pub fn draw(&self, position: &Position, scene: &mut Scene) {
        let taken = scene.cells.iter().map(|&(cells, _)| cells).collect();
        scene.shade_cells((self.cells & position.open()) - taken, MIRROR);
        scene.label(MIRROR, "mirror");
    }
}
