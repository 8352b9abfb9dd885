//! What a finder is given, and where it hands its findings.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use super::almost_locked::AlsIndex;
use super::budget::{self, Budget};
use super::strong_links::Links;
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Position};
use crate::proof::{Step, Unique};
use crate::techniques::arguments::guardians::Guarded;
use crate::techniques::families::chains::{Graph, ReachTables};
use crate::techniques::families::forcing::Closure;
use crate::techniques::families::killer::{Caged, OpenSum, small_sums};
use crate::techniques::{Control, Cost, Flow, StrandedPlaces, Technique};

/// How much the caller wants. It lets a finder skip work, and never changes what a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Only the first finding will be used.
    First,
    /// Every instance that changes something.
    All,
    /// Those, and the patterns that remove nothing, where a technique has a finite list of them.
    AllWithIdle,
}

/// The cells and the digits that have lost a candidate.
#[derive(Clone, Copy, Default)]
pub struct Changed {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Changed {
    pub const ALL: Self = Self { cells: CellSet::ALL, digits: DigitSet::ALL };

    /// Adds these candidates to the record of each finder.
    pub fn note(finders: &mut [Self], lost: CandidateSet) {
        let cells = lost.cells();
        let digits = lost.digits();
        for changed in finders {
            changed.cells |= cells;
            changed.digits |= digits;
        }
    }
}

/// One position to search, with the tables that finders share. It holds no solution.
pub struct Search<'a> {
    pub position: &'a Position,
    /// Present only if the puzzle has exactly one solution and uniqueness may be used.
    pub unique: Option<&'a Unique>,
    pub wanted: Wanted,
    /// Whether to go on to the sizes that are too slow for the default scan.
    pub thorough: bool,
    /// What has lost a candidate since this finder last found nothing, or else everything.
    /// A pattern that rests on none of it was there before, so it removes nothing and may be
    /// skipped.
    pub changed: Changed,
    pub(crate) budget: Budget<'a>,
    stranded: [OnceCell<CellSet>; 9],
    /// What earlier positions of the same solve have worked out.
    earlier: Option<&'a StrandedPlaces>,
    links: OnceCell<Links>,
    als: OnceCell<Rc<AlsIndex>>,
    cages: OnceCell<Vec<Caged>>,
    small_sums: OnceCell<Vec<OpenSum>>,
    sums: OnceCell<Vec<OpenSum>>,
    pub(crate) rectangles: OnceCell<Vec<Guarded>>,
    pub(crate) graphs: RefCell<Vec<Rc<Graph>>>,
    pub(crate) reach_tables: Cell<Option<ReachTables>>,
    /// Where chains lead from each candidate, once a forcing technique has followed them.
    pub(crate) along_links: OnceCell<Box<Closure>>,
}

impl<'a> Search<'a> {
    pub fn new(
        position: &'a Position,
        unique: Option<&'a Unique>,
        wanted: Wanted,
        thorough: bool,
        control: &'a Control,
    ) -> Self {
        Self {
            position,
            unique: unique.filter(|unique| unique.covers(position)),
            wanted,
            thorough,
            changed: Changed::ALL,
            budget: Budget::new(control, budget::QUICK),
            stranded: Default::default(),
            earlier: None,
            links: OnceCell::new(),
            als: OnceCell::new(),
            cages: OnceCell::new(),
            small_sums: OnceCell::new(),
            sums: OnceCell::new(),
            rectangles: OnceCell::new(),
            graphs: RefCell::default(),
            reach_tables: Cell::new(None),
            along_links: OnceCell::new(),
        }
    }

    /// Shares what it works out with the searches of the positions before and after.
    pub fn sharing(self, stranded: &'a StrandedPlaces) -> Self {
        Self { earlier: Some(stranded), ..self }
    }

    /// Runs one technique's finder within its bounds, and hands `sink` what it finds. It breaks if
    /// `sink` did or the search is cancelled, but not where a bound cut the finder short.
    pub fn run(&self, technique: &Technique, sink: &mut dyn FnMut(Step) -> Flow) -> Flow {
        self.run_within(technique, self.work_allowed(technique.cost), sink)
    }

    /// The same, within an allowance of work that many searches share.
    pub fn run_drawing_on(
        &self,
        work_left: &mut u64,
        technique: &Technique,
        sink: &mut dyn FnMut(Step) -> Flow,
    ) -> Flow {
        let flow =
            self.run_within(technique, self.work_allowed(technique.cost).min(*work_left), sink);
        *work_left = work_left.saturating_sub(self.work_done());
        flow
    }

    pub(super) fn work_allowed(&self, cost: Cost) -> u64 {
        match cost {
            Cost::LastResort if self.wanted == Wanted::First => budget::LAST_RESORT,
            Cost::Deepens if self.thorough => budget::SLOW,
            Cost::Quick | Cost::Deepens => budget::QUICK,
            Cost::Slow | Cost::LastResort => budget::SLOW,
        }
    }

    #[inline]
    pub(crate) fn run_within(
        &self,
        technique: &Technique,
        work: u64,
        sink: &mut dyn FnMut(Step) -> Flow,
    ) -> Flow {
        self.budget.renew(work);
        self.spend(0)?;
        let mut found = Findings::new(self, technique.id, sink);
        match technique.view_of(self.position) {
            None => {}
            Some(Cow::Borrowed(_)) => _ = (technique.find)(self, &mut found),
            Some(Cow::Owned(view)) => {
                let search =
                    Search::new(&view, None, self.wanted, self.thorough, self.budget.control());
                search.budget.renew(work);
                let _ = (technique.find)(&search, &mut found);
                self.budget.absorb(&search.budget);
            }
        }
        if found.has_enough || self.budget.is_cancelled() {
            return Flow::Break(());
        }
        Flow::Continue(())
    }

    /// All that a finder hands over, for a caller that wants only what the steps conclude.
    pub(crate) fn gather(&self, find: impl FnOnce(&mut Findings) -> Flow) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ = find(&mut Findings::new(self, "", &mut |step| {
            steps.push(step);
            Flow::Continue(())
        }));
        steps
    }

    /// Whether a bound stopped the last finder before it had looked everywhere.
    pub fn was_cut_short(&self) -> bool {
        self.budget.is_cut_short()
    }

    /// What the last finder has yet to look at, given that it found nothing.
    pub fn unsearched(&self) -> Changed {
        if self.was_cut_short() { self.changed } else { Changed::default() }
    }

    /// The work that the last finder did.
    pub fn work_done(&self) -> u64 {
        self.budget.spent()
    }

    /// Counts some work, and breaks once the finder must stop. Every finder calls it as it goes.
    /// One that gathers its findings first may still hand them over afterwards.
    #[inline]
    pub(crate) fn spend(&self, work: usize) -> Flow {
        self.budget.spend(work)
    }

    /// The digit's places that lie in none of its templates. No argument about this digit alone
    /// can remove any other, so one-digit finders need look no further. It gives none for a digit
    /// that is as the finder last saw it.
    pub(crate) fn stranded(&self, digit: Digit) -> CellSet {
        if !self.changed.digits.contains(digit) {
            return CellSet::EMPTY;
        }
        *self.stranded[digit.index()].get_or_init(|| match self.earlier {
            Some(earlier) => earlier.of(self.position, digit),
            None => StrandedPlaces::default().of(self.position, digit),
        })
    }

    /// Whether a pattern with this result is worth building.
    pub(crate) fn wants(&self, removes_something: bool) -> bool {
        removes_something || self.wanted == Wanted::AllWithIdle
    }

    pub(crate) fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(self.position))
    }

    pub(crate) fn cages(&self) -> &[Caged] {
        self.cages.get_or_init(|| Caged::real(self.position))
    }

    /// The derived sums of a few cells, smallest first.
    pub(crate) fn small_sums(&self) -> &[OpenSum] {
        self.small_sums.get_or_init(|| small_sums(self.position))
    }

    /// The same with the long ones, which take far more work to find.
    pub(crate) fn sums(&self) -> &[OpenSum] {
        self.sums.get_or_init(|| OpenSum::all(self.position))
    }

    /// The almost locked sets. Where there are too many to keep, the finder counts as cut short.
    pub(crate) fn als(&self) -> &Rc<AlsIndex> {
        let index = self.als.get_or_init(|| Rc::new(AlsIndex::new(self.position)));
        if !index.is_complete {
            self.budget.cut_short();
        }
        index
    }
}

/// Takes a finder's steps to the caller.
pub struct Findings<'a> {
    technique: &'static str,
    keep_idle: bool,
    budget: &'a Budget<'a>,
    sink: &'a mut dyn FnMut(Step) -> Flow,
    count: usize,
    /// Whether the caller has asked for no more.
    has_enough: bool,
}

impl<'a> Findings<'a> {
    fn new(
        search: &'a Search,
        technique: &'static str,
        sink: &'a mut dyn FnMut(Step) -> Flow,
    ) -> Self {
        let keep_idle = search.wanted == Wanted::AllWithIdle;
        Self { technique, keep_idle, budget: &search.budget, sink, count: 0, has_enough: false }
    }

    /// Hands over the steps that settle something that no smaller one does, the smallest first.
    pub fn add_smallest(&mut self, position: &Position, mut steps: Vec<Step>) -> Flow {
        steps.sort_by_key(|step| (step.size() + step.deadly.len(), Reverse(step.remove.len())));
        let mut settled = CandidateSet::EMPTY;
        for step in steps {
            let own = step.settled(position);
            if !own.is_subset(&settled) {
                settled |= own;
                self.add(step)?;
            }
        }
        Flow::Continue(())
    }

    /// Hands over a step under the running technique's id. One that changes nothing is dropped
    /// unless those were asked for.
    pub fn add(&mut self, mut step: Step) -> Flow {
        if step.is_idle() && !self.keep_idle {
            return Flow::Continue(());
        }
        if self.count == budget::MAX_FINDINGS || self.budget.is_cancelled() {
            self.budget.cut_short();
            return Flow::Break(());
        }
        self.count += 1;
        step.technique = self.technique.into();
        let flow = (self.sink)(step);
        self.has_enough |= flow.is_break();
        flow
    }
}
