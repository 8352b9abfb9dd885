//! Follows a supposition of the player's own.

use super::net::{Cause, Conflict, Net, Propagation};
use super::pattern::Inference;
use super::phrases::statement;
use super::wording::Teller;
use super::{DYNAMIC_FORCING, argument};
use crate::board::{Literal, Position, PremiseNumber};
use crate::explain::{Explanation, ExplanationBuilder, text};
use crate::proof::{Effect, Step};
use crate::techniques::explain;

/// Where a supposition leads.
#[derive(Clone, Debug)]
pub struct WhatIf {
    /// One consequence per beat, up to a contradiction, a full grid or a standstill. On the way to
    /// a contradiction, those that play no part in it are left out.
    pub explanation: Explanation,
    /// After a contradiction, the proved step that concludes the opposite.
    pub step: Option<Step>,
}

/// Supposes a candidate true or false, and places every single that follows.
pub fn what_if(position: &Position, assumption: Effect) -> WhatIf {
    let mut net = Net::new(position, Propagation::Singles);
    let supposed = Literal::from(assumption);
    let mut out = ExplanationBuilder::new(true);
    out.headline(text!("what if {assumption}?", assumption = statement(assumption)));
    let candidate = assumption.candidate();
    if !position.has(candidate) {
        out.say(text!(
            "{digit} is not a [candidate] of {cell}.",
            digit = candidate.digit,
            cell = candidate.cell
        ));
    } else if let Err(conflict) = follow_all(&mut net, supposed)
        && let Some(lemma) = argument::refutation(&net, 0, conflict)
    {
        let step =
            DYNAMIC_FORCING.name_step(argument::step(&net, supposed.opposite(), lemma.parts));
        return WhatIf { explanation: explain(position, &step, true), step: Some(step) };
    } else {
        tell_consequences(position, &net, assumption, &mut out);
    }
    WhatIf { explanation: out.finish(), step: None }
}

/// The supposition's own consequences come first, then the singles that were there anyway.
fn follow_all(net: &mut Net, supposed: Literal) -> Result<(), Conflict> {
    net.follow(supposed, Cause::Supposed)?;
    for premise_number in PremiseNumber::main() {
        let options = net.at_start(premise_number);
        if options.is_power_of_two()
            && let Some(only) = premise_number.options(options, net.rules).next()
        {
            net.follow(only, Cause::Last(premise_number))?;
        }
    }
    Ok(())
}

fn tell_consequences(
    position: &Position,
    net: &Net,
    assumption: Effect,
    out: &mut ExplanationBuilder,
) {
    let inference = |&(literal, cause): &(Literal, Cause)| match cause {
        Cause::Clash(by) => {
            Some(Inference::RuledOut { gone: literal.candidate(), by: by.candidate() })
        }
        Cause::Last(premise_number) => Some(Inference::Forced {
            forced: literal.candidate(),
            premise: premise_number.premise(),
        }),
        Cause::Clue(clue) => {
            Some(Inference::Unfitting { gone: Box::new(literal.candidate().into()), clue })
        }
        Cause::Supposed | Cause::Lemma(_) => None,
    };
    let mut inferences = Vec::new();
    net.trail().iter().filter_map(inference).for_each(|it| it.join(&mut inferences));
    let clues = Vec::from_iter(net.clues.all.iter().map(|it| it.citation.clone()));
    let placed = net.trail().iter().filter(|(literal, _)| literal.is_true()).count();
    let ending = if placed == position.open().len() && position.clashes().is_empty() {
        text!("That fills the grid with no [clash], so it is a solution.")
    } else {
        text!("Nothing more follows by [singles], so this neither proves nor refutes it.")
    };
    let mut teller = Teller::new(position, &clues, out);
    teller.state_sums(inferences.iter().filter_map(Inference::clue));
    teller.open(assumption, text!("Suppose {assumption}", assumption = statement(assumption)));
    teller.follow(&inferences);
    teller.rest(ending);
}
