//! Tells an exocet: why its targets repeat its base, and then what follows from that.

use super::narrator::Narrator;
use super::picture::draw_whole;
use super::setting::Setting;
use super::shape::{Exocet, full_step};
use crate::board::{CellSet, Position};
use crate::explain::words::{digit_list, houses, or, packed};
use crate::explain::{ExplanationBuilder, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::finding::consequences::MAX_WORK;

impl Pattern for Exocet {
    fn full_step(&self, position: &Position) -> Step {
        full_step(position, &[self], &mut { MAX_WORK })
    }

    fn starting_cells(&self, _: &Position) -> Option<CellSet> {
        Some(self.base)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let setting = Setting::new(position, std::slice::from_ref(self));
        out.headline(text!(
            "{digits} from {base} to {targets}",
            digits = digit_list(self.digits()),
            base = packed(self.base),
            targets = packed(self.target_cells())
        ));
        out.notation(self.notation());
        self.tell_core(position, out);
        draw_whole(position, setting.exocets, &mut out.scene);
        let upshot = Narrator::new(&setting, step).tell_removals(out);
        out.gist(|| {
            text!(
                "With any of {digits} in the base, its other places are too few for {counted}, so it \
                 is in a target too. The targets therefore hold the base's two digits, one each. {upshot}",
                digits = or(self.digits()),
                counted = houses(self.all_counted()),
                upshot
            )
        });
    }
}
