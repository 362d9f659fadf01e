//! Holds the coach, which bisects, to a plain look at the position after every move.

use explain::{Attempt, Coach, Direction, Puzzle, Solve, Solver};

use crate::Choices;
use crate::agreement::one_thread;

/// Plays best moves with some random ones among them, and checks the advice on all that.
///
/// The solver must settle every position of `puzzle`.
pub fn assert_advice_is_true(puzzle: &Puzzle, choices: &mut Choices) {
    let mut solver = Solver::with_limits(one_thread());
    let solve = &mut |puzzle: &Puzzle| solver.solve(puzzle);
    let (mut attempt, odds_of_straying) = (Attempt::new(puzzle, &[]), choices.within(1..=8));
    for _ in 0..choices.below(20) {
        let best = Coach::new(&attempt, solve).hint().next;
        let way = best.filter(|_| !choices.one_in(odds_of_straying));
        let way = way.unwrap_or_else(|| choices.pick(&Direction::ALL));
        attempt = Attempt::new(puzzle, &[attempt.moves(), &[way]].concat());
    }

    let (moves, cost_of_a_move) = (attempt.moves(), u32::from(puzzle.game().is_some()));
    let mut best_total = |moves: &[Direction]| {
        let rest = Coach::new(&Attempt::new(puzzle, moves), solve).way_on(moves.len()).optimum();
        cost_of_a_move * moves.len() as u32 + rest.expect("the position is settled")
    };
    let end = attempt.finished_after().unwrap_or(moves.len());
    let totals = Vec::from_iter((0..=end).map(|played| best_total(&moves[..played])));
    let losing = Vec::from_iter((0..end).filter(|&index| totals[index + 1] > totals[index]));

    let mut coach = Coach::new(&attempt, solve);
    let (hint, slips) = (coach.hint(), coach.slips(usize::MAX).found);
    let undo = losing.first().map_or(0, |first| moves.len() - first);
    assert_eq!(hint.undo, Some(undo), "the moves to undo after {moves:?}");
    assert!(hint.is_proven, "{hint:?} after {moves:?}");
    assert_eq!(Vec::from_iter(slips.iter().map(|it| it.index)), losing, "the slips in {moves:?}");
    let costs: Option<u32> = slips.iter().map(|slip| coach.cost_of(slip)).sum();
    assert_eq!(costs, Some(totals[end] - totals[0]), "the costs in {moves:?}");

    // Each move that is advised must keep the total that was within reach.
    let advised = slips.iter().map(|slip| (slip.index, slip.better));
    for (played, way) in advised.chain(hint.next.map(|next| (moves.len(), next))) {
        let after = Attempt::new(puzzle, &[&moves[..played], &[way]].concat());
        let rest = Coach::new(&after, solve).way_on(played + 1).optimum();
        let total = rest.map(|rest| cost_of_a_move * (played as u32 + 1) + rest);
        assert_eq!(total, Some(totals[played]), "{way:?} after {played} of {moves:?}");
    }
}
