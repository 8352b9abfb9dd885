//! Every sentence of an explanation is proved, and every picture is held to the same claims.

use super::*;
use crate::board::{CellSet, Clue, House, Premise, Rules};
use crate::explain::{Beat, Explanation, Link, LinkKind, Role, Scene};
use crate::proof::{Claim, ClaimChecker, Facts, Proposition};

/// A sentence with one of these words asserts something.
const ASSERTING: [&str; 9] =
    ["so", "then", "because", "since", "must", "cannot", "only", "either", "would"];

/// The cells and clues that a sentence names, and each house that it names with each digit that it is about.
fn facts_named(beat: &Beat, rules: &Rules) -> Facts {
    let spans = Wording::default().spans(&beat.text, rules);
    let plain = spans.iter().filter(|span| span.cells.is_empty());
    let written = plain.flat_map(|span| span.text.chars().filter_map(Digit::from_char));
    let digits = crate::board::DigitSet::from_iter(written);
    let in_house = |house| digits.iter().map(move |digit| Premise::Digit(digit, house));
    let cells: CellSet = beat.text.cell_groups().collect();
    let in_houses =
        beat.text.houses().iter().flat_map(in_house).filter(|&it| rules.has_premise(it));
    let is_named = |clue: &Clue| {
        let is_among_several = clue.cells().is_subset(cells)
            && beat.text.as_str().contains(&format!("the {}s at", clue.name()));
        is_among_several
            || spans.iter().any(|span| span.cells == clue.cells() && span.text == clue.name())
    };
    let clues = rules.conditions().filter(|(_, clue, _)| is_named(clue));
    Facts {
        premises: cells.iter().map(Premise::Cell).chain(in_houses).collect(),
        clues: clues.map(|(_, _, condition)| condition.clone()).collect(),
    }
}

/// Facts about other digits multiply the cases, so a claim is first tried without them.
fn of_its_digits(facts: &Facts, claim: &Claim) -> Facts {
    let is_astray = |premise: &&Premise| match (premise, &claim.conclusion) {
        (Premise::Digit(digit, _), Proposition::OneOf(any)) => !any.digits().contains(*digit),
        _ => false,
    };
    let premises = facts.premises.iter().filter(|it| !is_astray(it)).copied().collect();
    Facts { premises, clues: facts.clues.clone() }
}

fn is_about_sight(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::See(..) => true,
        Proposition::AllOf(parts) | Proposition::AnyOf(parts) => parts.iter().any(is_about_sight),
        _ => false,
    }
}

/// Goes through an explanation beat by beat.
struct Audit<'a> {
    position: &'a Position,
    checker: ClaimChecker<'a>,
    /// Each list of suppositions that a claim has been made under.
    contexts: Vec<Vec<Proposition>>,
    /// What has been claimed outright to have a true member.
    stated: Vec<CandidateSet>,
    shown: Scene,
}

impl Audit<'_> {
    fn check_sentence(&mut self, beat: &Beat) -> Result<(), String> {
        let sentence = beat.text.as_str().to_lowercase();
        let words = Vec::from_iter(sentence.split(|it: char| !it.is_alphanumeric()));
        if beat.claims.is_empty() && ASSERTING.iter().any(|word| words.contains(word)) {
            return Err("it asserts something, and carries no claim".into());
        }
        let speaks_of_sight = ["see", "sees"].iter().any(|word| words.contains(word));
        if speaks_of_sight && !beat.claims.iter().any(|claim| is_about_sight(&claim.conclusion)) {
            return Err("it says that cells see each other, and does not claim it".into());
        }
        if sentence.contains(" a 8") || sentence.starts_with("a 8") {
            return Err("it is \"an 8\"".into());
        }
        let facts = facts_named(beat, self.position.rules());
        for claim in &beat.claims {
            let accepted = match self.checker.accept(claim, &of_its_digits(&facts, claim)) {
                Ok(()) => Ok(()),
                Err(_) => self.checker.accept(claim, &facts),
            };
            accepted.map_err(|error| format!("{error}: {claim:?}"))?;
            if let Proposition::Adds(_, sum) = &claim.conclusion
                && sum.total != 0
                && !words.contains(&sum.total.abs().to_string().as_str())
            {
                return Err(format!("it claims the total {}, and does not say it", sum.total));
            }
            if !self.contexts.contains(&claim.suppositions) {
                self.contexts.push(claim.suppositions.clone());
            }
            if let (Proposition::OneOf(any), []) = (&claim.conclusion, &claim.suppositions[..]) {
                self.stated.push(*any);
            }
        }
        Ok(())
    }

    /// Checks what the picture adds to the one before.
    fn check_picture(&mut self, scene: &Scene) -> Result<(), String> {
        let is_new = |link: &&Link| !self.shown.links.contains(link);
        if let Some(link) = scene.links.iter().filter(is_new).find(|link| !self.holds(link)) {
            return Err(format!("a link is drawn that does not hold: {link:?}"));
        }
        for &(candidate, role) in &scene.candidates {
            let is_true = matches!(role, Role::AssumedTrue | Role::InCase { is_true: true, .. });
            if is_true && self.shown.role_of(candidate) != Some(role) && !self.is_forced(candidate)
            {
                return Err(format!("{candidate} is drawn true, and no supposition makes it so"));
            }
            if role == Role::Cause && scene.label_of(role).is_none() {
                return Err(format!("the legend has no name for the mark on {candidate}"));
            }
        }
        let is_tinted = |role| scene.cells.iter().any(|it| !it.0.is_empty() && it.1 == role);
        if is_tinted(Role::Cause) && scene.label_of(Role::Cause).is_none() {
            return Err("the legend has no name for the cells that the pattern acts through".into());
        }
        let is_unnamed = |role| scene.label_of(role).or(scene.house_label_of(role)).is_none();
        if scene.houses.iter().any(|&(_, role)| role == Role::Cause && is_unnamed(role)) {
            return Err(
                "the legend has no name for the houses that the pattern acts through".into()
            );
        }
        let marked = scene.candidates.iter().map(|&(_, role)| role);
        let outlined = scene.outlines.iter().map(|&(_, number)| Role::Set(number));
        let sets = marked.chain(outlined).filter(|role| matches!(role, Role::Set(_)));
        let (named, unnamed): (Vec<_>, Vec<_>) = sets.partition(|&it| scene.label_of(it).is_some());
        if !named.is_empty() && !unnamed.is_empty() {
            return Err(format!("the legend names some sets, and has no entry for {unnamed:?}"));
        }
        self.shown = scene.clone();
        Ok(())
    }

    /// A link holds whatever is supposed, unless it is drawn as a joint one. A strong one rests on
    /// one fact, on an almost locked set, or on what a sentence has shown outright.
    fn holds(&self, link: &Link) -> bool {
        let from = CandidateSet::from(link.from);
        let to = CandidateSet::from(link.to);
        if link.is_joint {
            return true;
        }
        if link.kind == LinkKind::Weak {
            let claim = Claim {
                suppositions: vec![Proposition::one_of(from)],
                conclusion: Proposition::none_of(to),
            };
            let is_said = || {
                self.position.rules().has_clues()
                    && self.checker.prove(&claim, &Facts::default()).is_ok()
            };
            return from
                .iter()
                .all(|a| to.iter().all(|b| a.clashes_with(b, self.position.rules())))
                || is_said();
        }
        let ends = from | to;
        let is_confined = |fact: Premise| {
            !self.position.meets(fact) && self.position.options(fact).is_subset(&ends)
        };
        let is_almost_locked = |house: House| {
            let conclusion = Proposition::one_of(ends);
            let claim = Claim { suppositions: Vec::new(), conclusion };
            let cells = Facts {
                premises: self.position.members(house).map(Premise::Cell).collect(),
                clues: Vec::new(),
            };
            ClaimChecker::new(self.position, None).prove(&claim, &cells).is_ok()
        };
        ends.iter().flat_map(|at| Premise::met_by(at, self.position.rules())).any(is_confined)
            || self.stated.iter().any(|any| any.is_subset(&ends))
            || ends.cells().shared_houses(self.position.rules()).iter().any(is_almost_locked)
    }

    /// Whether some supposition gives the candidate, by a claim or by being that very supposition.
    fn is_forced(&self, candidate: Candidate) -> bool {
        let is_said = |suppositions: &Vec<Proposition>| {
            let under = |conclusion| Claim { suppositions: suppositions.clone(), conclusion };
            let conclusion = Proposition::is(candidate);
            suppositions.contains(&conclusion)
                || self.checker.prove(&under(conclusion), &Facts::default()).is_ok()
        };
        self.contexts.iter().rev().any(is_said)
    }
}

/// The places of the beats, with each that announces an inner proof put after that proof.
fn in_order_of_proof(beats: &[Beat]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut waiting = Vec::<usize>::new();
    for (index, beat) in beats.iter().enumerate() {
        while let Some(done) = waiting.pop_if(|earlier| beats[*earlier].depth >= beat.depth) {
            order.push(done);
        }
        waiting.push(index);
    }
    order.extend(waiting.into_iter().rev());
    order
}

/// The first fault in the telling of a step.
fn audit(
    told: &Explanation,
    step: &Step,
    position: &Position,
    unique: Option<&Unique>,
) -> Result<(), String> {
    let checker = ClaimChecker::new(position, unique);
    let mut audit = Audit {
        position,
        checker,
        contexts: Vec::new(),
        stated: Vec::new(),
        shown: Scene::default(),
    };
    for index in in_order_of_proof(&told.beats) {
        let beat = &told.beats[index];
        let place = |fault| format!("beat {index} ({}): {fault}", beat.text);
        if index > 0 && beat.text == told.beats[index - 1].text {
            return Err(place("it repeats the sentence before".into()));
        }
        audit.check_sentence(beat).map_err(place)?;
        audit.check_picture(&beat.scene).map_err(place)?;
    }
    let claims = Vec::from_iter(told.beats.iter().flat_map(|beat| &beat.claims));
    for effect in step.effects() {
        if !claims.contains(&&Claim { suppositions: Vec::new(), conclusion: effect.into() }) {
            return Err(format!("no beat claims {effect}"));
        }
    }
    if told.gist.is_empty() {
        return Err("it has no gist for the caption of its picture".into());
    }
    Ok(())
}

pub fn assert_told_truly(step: &Step, position: &Position, unique: Option<&Unique>) {
    let told = explain(position, step, true);
    if let Err(fault) = audit(&told, step, position, unique) {
        let line = crate::testing::line(position);
        let sentences = Vec::from_iter(told.beats.iter().map(|beat| beat.text.as_str()));
        panic!("{}: {fault}\n{line}\n{}", step.technique(), sentences.join("\n"));
    }
}

/// `ONLY=x-wing,swordfish` narrows it to some techniques.
#[test]
fn every_beat_is_proved_on_the_examples_and_the_practice_positions() {
    use rayon::prelude::*;
    let only = std::env::var("ONLY").ok();
    let is_wanted = |id| only.as_ref().is_none_or(|ids| ids.split(',').any(|it| it == id));
    let wanted = catalogue().iter().filter(|technique| is_wanted(technique.id));
    Vec::from_iter(wanted).into_par_iter().for_each(|technique| {
        let practice = crate::generate::practice::entries(technique).map(|(_, line)| line);
        for position in [technique.example].into_iter().chain(practice).map(position) {
            let unique = Unique::establish(&position);
            let steps = Solver::new(&position).only(&[technique]).scan(&position);
            assert!(!steps.is_empty(), "{technique:?}{position:?}");
            for step in steps.iter().take(8) {
                assert_told_truly(step, &position, unique.as_ref());
            }
        }
    });
}

#[test]
fn a_chain_of_large_sets_is_proved_one_set_at_a_time() {
    let position = position(
        "......4.17..2........8.6......7...2..4....3...1.......2......8..5..1....6...3....",
    );
    let chains = findings("als-chain", &position);
    assert!(chains.iter().any(|step| step.premises.len() > 20));
    for step in &chains {
        assert_told_truly(step, &position, None);
    }
}

/// What the audit says of a pointing pair's explanation once it has been spoilt.
fn fault_after(spoil: impl FnOnce(&mut Vec<Beat>)) -> String {
    let position = position(technique("pointing").unwrap().example);
    let step = &findings("pointing", &position)[0];
    let mut told = explain(&position, step, true);
    assert_eq!(audit(&told, step, &position, None), Ok(()));
    spoil(&mut told.beats);
    audit(&told, step, &position, None).unwrap_err()
}

#[test]
fn a_planted_false_reason_fails() {
    let fault = fault_after(|beats| {
        let apart = crate::testing::cells("r1c8 r7c6 r7c8");
        beats[1].text = "These cells all see each other.".into();
        let conclusion = Proposition::all_see_each_other(apart);
        beats[1].claims = vec![Claim { suppositions: Vec::new(), conclusion }];
    });
    assert!(fault.starts_with("beat 1") && fault.contains("does not follow"), "{fault}");
}

#[test]
fn a_planted_skipped_step_fails() {
    let fault = fault_after(|beats| _ = beats.remove(0));
    assert!(fault.starts_with("beat 0") && fault.contains("does not follow"), "{fault}");
}

#[test]
fn a_planted_false_picture_fails() {
    let position = position(technique("pointing").unwrap().example);
    let in_wide_cell = |at: &Candidate| position.digits(at.cell).len() > 2;
    let wide = Vec::from_iter(position.candidates().iter().filter(in_wide_cell));
    let fault = fault_after(|beats| beats[0].scene.link(wide[0], wide[1], LinkKind::Strong));
    assert!(fault.contains("a link is drawn that does not hold"), "{fault}");
    let fault = fault_after(|beats| {
        let one_of_two = beats[0].scene.candidates[0].0;
        beats[0].scene.mark(one_of_two, Role::AssumedTrue);
    });
    assert!(fault.contains("is drawn true"), "{fault}");
}
