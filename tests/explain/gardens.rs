//! Hints in gardens, and why one rose fewer is impossible.

use explain::{Attempt, Coach, Direction, Outcome, Puzzle, Solve, Solver};
use oracle::{Puzzle as _, Sample, check_property};
use roses::Garden;

use crate::moves;

fn solve(puzzle: &Puzzle) -> Outcome {
    Solver::default().solve(puzzle)
}

#[test]
#[ignore = "slow"]
fn following_the_hints_from_anywhere_leads_out_as_promised() {
    fn property(Sample(garden): Sample<Garden>, wander: u8) {
        let puzzle = Puzzle::from(garden.clone());
        let first = [0, 2, 4].map(|shift| Direction::ALL[usize::from(wander >> shift & 3)]);
        let mut attempt = Attempt::new(&puzzle, &first);
        let played = attempt.moves().len();
        let promised = Coach::new(&attempt, &mut solve).way_on(played).solution().unwrap().clone();

        let hint = Coach::new(&attempt, &mut solve).hint();
        let optimum = garden.reference().unwrap().optimum();
        assert_eq!(hint.undo == Some(0), Some(promised.cost) == optimum);
        for remaining in (1..=promised.moves.len()).rev() {
            let hint = Coach::new(&attempt, &mut solve).hint();
            assert_eq!((hint.remaining, hint.is_proven), (Some(remaining), true));
            attempt = Attempt::new(&puzzle, &[attempt.moves(), &[hint.next.unwrap()]].concat());
        }
        assert_eq!(garden.reference_cost(attempt.moves()), Some(promised.cost));
    }
    check_property(15, property as fn(_, _));
}

#[test]
fn the_best_way_out_and_the_reach_of_one_rose_fewer_agree_with_the_reference() {
    fn property(Sample(garden): Sample<Garden>) {
        let optimum = garden.reference().unwrap().optimum().unwrap();
        let (attempt, solve) = (Attempt::new(&garden.clone().into(), &[]), &mut solve);
        let mut coach = Coach::new(&attempt, solve);
        assert_eq!(
            garden.reference_cost(&coach.way_on(0).solution().unwrap().moves),
            Some(optimum)
        );

        let reach = coach.why_not_fewer();
        assert_eq!(reach.as_ref().map(|reach| reach.roses), optimum.checked_sub(1));
        let last = garden.side() - 1;
        let mut border = garden
            .size()
            .cells()
            .filter(|it| it.row % last.max(1) == 0 || it.col % last.max(1) == 0);
        assert!(
            reach.is_none_or(|it| it.plots[garden.centre()] && !border.any(|plot| it.plots[plot]))
        );
    }
    check_property(40, property as fn(_));
}

#[test]
fn in_a_large_garden_a_hint_is_proven_only_along_a_best_line_that_is_known() {
    let puzzle = Puzzle::from(Garden::from_fn(41, |_| true).unwrap());
    let best = solve(&puzzle).solution().unwrap().moves.clone();
    let hint = |moves: &[Direction]| Coach::new(&Attempt::new(&puzzle, moves), &mut solve).hint();
    assert_eq!((hint(&best[..3]).next, hint(&best[..3]).undo), (Some(best[3]), Some(0)));
    for first in Direction::ALL {
        assert!(hint(&[first]).is_proven && hint(&[first]).remaining == Some(20));
    }
    let astray = hint(&moves("LRLR"));
    assert_eq!((astray.is_proven, astray.remaining), (false, Some(21)));
}
