//! Replacing the cases of a failing input with simpler ones.

use std::iter::successors;
use std::ops::Range;
use std::time::Duration;

use super::fewer_cases::drop_cases;
use super::shrinker::{FEW_CASES, Goal, Shrinker};
use crate::case::Case;
use crate::error::Error;
use crate::problem::Problem;
use crate::runs::batches::Batches;

/// The search of each smaller side or answer gets the time for shrinking, divided by this.
const GROUP_TIME_DIVISOR: u32 = 25;

pub(super) fn simplify<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    match shrinker.best.cases.len() {
        1 => return simplify_one(shrinker),
        ..=FEW_CASES => while simplify_any(shrinker)? {},
        _ => simplify_many(shrinker)?,
    }
    // A simpler case may have come to fail without the others.
    if shrinker.best.cases.len() <= FEW_CASES {
        drop_cases(shrinker)?;
    }
    Ok(())
}

/// The puzzles one step from `puzzle` that are less complex.
fn simpler<P: Problem>(puzzle: &P) -> impl Iterator<Item = P> + use<P> {
    let complexity = puzzle.complexity();
    puzzle.simpler().filter(move |next| next.complexity() < complexity)
}

/// Puts the simplest case wherever it will do, and simplifies the others if few are left.
fn simplify_many<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    let first = shrinker.best.cases[0].puzzle.clone();
    let steps = successors(Some(first), |puzzle| simpler(puzzle).next());
    let simplest = shrinker.tester.solve(steps.last().expect("it starts with one"))?;
    replace_cases(shrinker, 0..shrinker.best.cases.len(), &simplest)?;
    if shrinker.best.cases.iter().filter(|&case| *case != simplest).count() <= FEW_CASES {
        while simplify_any(shrinker)? {}
    }
    Ok(())
}

/// Tries `simplest` in place of every case in `range`, or failing that, in each half of it.
fn replace_cases<P: Problem>(
    shrinker: &mut Shrinker<P>,
    range: Range<usize>,
    simplest: &Case<P>,
) -> Result<(), Error> {
    let mut cases = shrinker.best.cases.clone();
    cases[range.clone()].fill(simplest.clone());
    let is_done = cases == shrinker.best.cases || shrinker.try_instead(&cases)?;
    if !is_done && range.len() > 1 && !shrinker.must_stop() {
        let middle = range.start.midpoint(range.end);
        replace_cases(shrinker, range.start..middle, simplest)?;
        replace_cases(shrinker, middle..range.end, simplest)?;
    }
    Ok(())
}

/// Simplifies one of several cases by a step. They affect each other, so each try needs a run.
fn simplify_any<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<bool, Error> {
    let mut cases = shrinker.best.cases.clone();
    for index in 0..cases.len() {
        let original = cases[index].clone();
        for puzzle in simpler(&original.puzzle) {
            cases[index] = shrinker.tester.solve(puzzle)?;
            if shrinker.try_instead(&cases)? {
                return Ok(true);
            }
        }
        cases[index] = original;
    }
    Ok(false)
}

/// Small steps can get stuck on a large puzzle, so the smaller sizes are also searched afresh.
fn simplify_one<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    // Where each successful step costs the whole time limit, one jump in size is far cheaper.
    if shrinker.goal != Goal::ClearlyLate {
        take_small_steps(shrinker)?;
    }
    for mut group in P::groups_by_size(shrinker.tester.options.seed).map(Iterator::peekable) {
        let size = |puzzle: &P| puzzle.complexity().0;
        if group.peek().is_some_and(|first| size(first) > size(&shrinker.best.cases[0].puzzle)) {
            break;
        }
        let until = shrinker.tester.after(shrinker.budget / GROUP_TIME_DIVISOR);
        while try_each(shrinker, &mut group, until)? {
            take_small_steps(shrinker)?;
        }
    }
    take_small_steps(shrinker)
}

fn take_small_steps<P: Problem>(shrinker: &mut Shrinker<P>) -> Result<(), Error> {
    while try_each(shrinker, simpler(&shrinker.best.cases[0].puzzle), Duration::MAX)? {}
    Ok(())
}

/// Looks among `puzzles` for one that is simpler than the best case and meets the goal alone.
///
/// They go to the program in batches, so one run tries hundreds. A batch that fails is run again
/// in smaller ones.
fn try_each<P: Problem>(
    shrinker: &mut Shrinker<P>,
    puzzles: impl Iterator<Item = P>,
    until: Duration,
) -> Result<bool, Error> {
    let complexity = shrinker.best.cases[0].puzzle.complexity();
    let mut batches = Batches::new(puzzles.filter(|puzzle| puzzle.complexity() < complexity));
    if shrinker.seeks_time_out() {
        batches.restart_at(1);
    }
    // Once a batch has met the goal, it is followed up even if the time for this search is over.
    let mut suspects = 0;
    while !shrinker.must_stop()
        && (suspects > 0 || !shrinker.tester.has_reached(until))
        && let Some(batch) = batches.next(shrinker.tester)?
    {
        if batch.len() == 1 {
            if shrinker.try_instead(&batch)? {
                return Ok(true);
            }
            suspects = usize::saturating_sub(suspects, 1);
            continue;
        }
        let trial = shrinker.run(&batch)?;
        if shrinker.meets_goal(&trial) {
            // The output points at the culprit, unless all of it was lost in a buffer.
            if !trial.run.stdout.is_empty() && shrinker.try_instead(&[trial.culprit().clone()])? {
                return Ok(true);
            }
            suspects = batch.len();
        } else if trial.verdict.is_none() {
            suspects = suspects.saturating_sub(batch.len());
            continue;
        }
        batches.put_back(&batch);
        batches.restart_at(if trial.was_stopped_for_time() { 1 } else { batch.len() / 2 });
    }
    Ok(false)
}
