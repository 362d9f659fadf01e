//! Compares a solver with the reference. Tests and fuzz targets all use this comparison.

use std::fmt;
use std::time::Duration;

use grid_core::{Direction, Outcome};
use rules::fleas::Position;
use rules::roses::Garden;
use rules::roses::proof::Step;
use web_time::Instant;

use crate::claim::Flaw;
use crate::puzzle::fleas::plain;
use crate::puzzle::step;
use crate::{Claim, Puzzle, check_proof, panics};

/// Shrinking stops after this long: a garden with a side in the hundreds could take hours.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// A shrunk puzzle on which a solver is wrong. It prints as the cause and an input to paste.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{flaw}, on this input:\n{input}")]
pub struct Mismatch {
    flaw: Flaw,
    input: String,
}

/// The same as `Display`, so that `unwrap` and `quickcheck` also print an input that can be pasted.
impl fmt::Debug for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Checks that what `solver` [claims](Claim) about `puzzle` is true.
///
/// An answer must equal the reference's, bounds must enclose it, and moves must replay under the
/// reference's rules at the stated cost. A panic fails, and so does a puzzle
/// [too large](crate::TooLarge) to check.
///
/// ```
/// use rules::roses::Garden;
///
/// let mismatch = oracle::compare(&Garden::from_fn(9, |_| true)?, |_| 0).unwrap_err();
/// assert!(mismatch.to_string().ends_with("\n3\n...\n.P.\n.R.\n0\n"));
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
pub fn compare<P: Puzzle, C: Into<Claim>>(
    puzzle: &P,
    mut solver: impl FnMut(&P) -> C,
) -> Result<(), Mismatch> {
    check_and_shrink(puzzle, |puzzle| solver(puzzle).into().check_true(puzzle))
}

/// [Compares](compare) on each puzzle. Use it for a bound, or for a search that may end early.
///
/// # Panics
///
/// With the first [`Mismatch`], or if there are no puzzles.
#[track_caller]
pub fn assert_sound<P: Puzzle, C: Into<Claim>>(
    puzzles: impl IntoIterator<Item = P>,
    mut solver: impl FnMut(&P) -> C,
) {
    assert_each(puzzles, |puzzle| solver(puzzle).into().check_true(puzzle));
}

/// Like [`assert_sound`], and the solver must also prove an exact answer for every puzzle.
///
/// # Panics
///
/// With the first [`Mismatch`], or if there are no puzzles.
#[track_caller]
pub fn assert_exact<P: Puzzle, C: Into<Claim>>(
    puzzles: impl IntoIterator<Item = P>,
    mut solver: impl FnMut(&P) -> C,
) {
    assert_each(puzzles, |puzzle| {
        let claim = solver(puzzle).into();
        claim.check_true(puzzle).and_then(|()| claim.check_exact())
    });
}

/// Like [`assert_exact`], at any size: the solver's [proof](check_proof) replaces the reference.
///
/// ```
/// use grid_core::{Direction::Up, Outcome, Solution};
/// use rules::roses::{Garden, proof::Step};
///
/// let full = Garden::from_fn(101, |_| true)?;
/// let straight = Outcome::Optimal(Solution { cost: 50, moves: vec![Up; 51] });
/// oracle::assert_proven([full], |_| (straight.clone(), Some(vec![Step::Weigh([1; 4])])));
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
///
/// # Panics
///
/// With the first [`Mismatch`], or if there are no gardens.
#[track_caller]
pub fn assert_proven(
    gardens: impl IntoIterator<Item = Garden>,
    mut solver: impl FnMut(&Garden) -> (Outcome, Option<Vec<Step>>),
) {
    assert_each(gardens, |garden| match solver(garden) {
        (Outcome::Optimal(solution), Some(proof)) => check_proof(garden, &solution, &proof)
            .map_err(|rejection| Flaw::Rejected(solution.cost, rejection)),
        (outcome, _) => Claim::from(outcome).check_exact().and(Err(Flaw::NoProof)),
    });
}

/// Checks [`Position::roll`] in all four directions, legal or not, against the reference's rule.
///
/// A right answer can hide a wrong move, so this compares the whole state after each.
///
/// # Panics
///
/// If the states differ, or the two disagree on whether `position` is won.
#[track_caller]
pub fn assert_same_moves(position: &Position) {
    let state = plain(position);
    assert_eq!(position.is_won(), state.is_won(), "is this won?\n{}", position.to_input());
    for direction in Direction::ALL {
        let rolled = position.roll(direction).as_ref().map(plain);
        assert_eq!(
            rolled,
            state.play(step(direction)),
            "{direction:?} on\n{}",
            position.to_input()
        );
    }
}

/// The same as [`assert_same_moves`], for [`rules::solids::Position::roll`].
///
/// # Panics
///
/// If the states differ, or the two disagree on whether `position` is won.
#[track_caller]
pub fn assert_same_triangular_moves(position: &rules::solids::Position) {
    use crate::puzzle::solids::{from_plain, plain, rules};

    let (board, rules, state) = (position.board(), rules(position.board()), plain(position));
    assert_eq!(position.is_won(), rules.is_won(&state), "is this won?\n{}", position.to_input());
    for direction in Direction::ALL {
        let played = rules.play(&state, step(direction)).map(|next| from_plain(board, &next));
        assert_eq!(position.roll(direction), played, "{direction:?} on\n{}", position.to_input());
    }
}

#[track_caller]
fn assert_each<P: Puzzle>(
    puzzles: impl IntoIterator<Item = P>,
    mut check: impl FnMut(&P) -> Result<(), Flaw>,
) {
    let mut puzzles = puzzles.into_iter().peekable();
    assert!(puzzles.peek().is_some(), "there are no puzzles to compare on");
    if let Err(mismatch) = puzzles.try_for_each(|puzzle| check_and_shrink(&puzzle, &mut check)) {
        panic!("{mismatch}");
    }
}

/// Runs `check`. If it finds a flaw, replaces the puzzle by a simpler one with the same kind of
/// flaw, and repeats that until none of the simpler puzzles has it, or time is up.
fn check_and_shrink<P: Puzzle>(
    puzzle: &P,
    mut check: impl FnMut(&P) -> Result<(), Flaw>,
) -> Result<(), Mismatch> {
    let mut check = |puzzle: &P| panics::catch(|| check(puzzle)).map_err(Flaw::Panic)?;
    let Err(flaw) = check(puzzle) else { return Ok(()) };
    let kind = std::mem::discriminant(&flaw);
    let mut simplest = (puzzle.clone(), flaw);
    let mut with_same_flaw = |puzzle| {
        let flaw = check(&puzzle).err().filter(|flaw| std::mem::discriminant(flaw) == kind)?;
        Some((puzzle, flaw))
    };
    let began = Instant::now();
    let has_time = |_: &P| began.elapsed() < SHRINKING_TIME;
    while let Some(simpler) =
        simplest.0.simpler().take_while(has_time).find_map(&mut with_same_flaw)
    {
        simplest = simpler;
    }
    Err(Mismatch { input: simplest.0.to_input(), flaw: simplest.1 })
}
