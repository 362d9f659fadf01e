//! Reviews of rolls on the statement's first board, whose optimum is 8.

use explain::Excess;
use explain::rolling::{Ending, Review, Waste, review};
use fleas::{Direction, Floor, Outcome, Position, Solver};
use rstest::rstest;

use crate::moves;

const OPTIMAL: &str = "URRRUDDU";

fn board(text: &str, floor: Floor) -> Position {
    io_format::fleas::Reader::new(text.as_bytes(), floor).next().unwrap().unwrap()
}

fn start() -> Position {
    board("1 ...X XXXX D..X ....", Floor::JUDGE)
}

fn solve(position: &Position) -> Outcome {
    Solver::new().solve(position)
}

fn reviewed(letters: &str) -> Review {
    review(&start(), &moves(letters), solve)
}

#[rstest]
#[case::optimal(OPTIMAL, 8, Excess::Zero)]
#[case::moves_after_the_win_are_ignored("URRRUDDULLLLLL", 8, Excess::Zero)]
#[case::slow("DUURRRUDDU", 10, Excess::Exactly(2))]
fn a_win_is_compared(#[case] letters: &str, #[case] played: usize, #[case] excess: Excess) {
    let review = reviewed(letters);
    assert_eq!((review.played, review.ending), (played, Ending::Won(excess)));
}

#[rstest]
#[case::no_moves("", 0, None, 8)]
#[case::unfinished("URR", 3, None, 5)]
#[case::illegal_at_once("LU", 0, Some(Direction::Left), 8)]
#[case::illegal_later("URRRRU", 4, Some(Direction::Right), 4)]
fn an_unfinished_game_is_solved_from_where_it_stops(
    #[case] letters: &str,
    #[case] played: usize,
    #[case] illegal_move: Option<Direction>,
    #[case] moves_left: u32,
) {
    let review = reviewed(letters);
    let Ending::Unfinished { illegal, rest } = review.ending else { panic!("{review:?}") };
    assert_eq!((review.played, illegal, rest.optimum()), (played, illegal_move, Some(moves_left)));
}

/// Each start of the optimal solution, followed by every list of up to three moves.
fn attempts() -> impl Iterator<Item = Vec<Direction>> {
    let tail =
        |length, code: usize| (0..length).map(move |i| Direction::ALL[(code >> (2 * i)) & 3]);
    (0..=OPTIMAL.len()).flat_map(move |kept| {
        let tails = (0..=3).flat_map(move |n| (0..1 << (2 * n)).map(move |code| tail(n, code)));
        tails.map(move |tail| moves(&OPTIMAL[..kept]).into_iter().chain(tail).collect())
    })
}

/// The length of the shortest win that starts with `moves`.
fn best_total(moves: &[Direction]) -> usize {
    moves.len() + solve(&start().replay(moves).unwrap()).optimum().unwrap() as usize
}

/// Solves after every one of the `played` moves, instead of bisecting.
fn first_wasted(played: &[Direction]) -> Option<usize> {
    (0..played.len()).find(|&index| best_total(&played[..=index]) > OPTIMAL.len())
}

#[test]
fn bisection_finds_the_same_move_as_a_scan_with_few_searches() {
    for attempt in attempts() {
        let mut searches = 0;
        let review = review(&start(), &attempt, |position| {
            searches += 1;
            solve(position)
        });
        assert!(searches <= 2 + (attempt.len() + 1).next_power_of_two().ilog2(), "{attempt:?}");
        match (review.waste, first_wasted(&attempt[..review.played])) {
            (Waste::None, None) => {}
            (Waste::First { index, better }, Some(first)) if index == first => {
                assert_eq!(best_total(&[&attempt[..index], &[better]].concat()), OPTIMAL.len());
            }
            differing => panic!("{attempt:?}: {differing:?}"),
        }
    }
}

#[test]
fn searches_that_are_cut_short_never_make_a_finding_false() {
    // Past the start, this proves one less than the truth on every other tile.
    let limited = |position: &Position| match solve(position).optimum() {
        Some(optimum @ 1..) if *position != start() && position.die().col % 2 == 1 => {
            Outcome::Bounded { lower: optimum - 1, best: None }
        }
        _ => solve(position),
    };
    let mut unknown = 0;
    for attempt in attempts() {
        let review = review(&start(), &attempt, limited);
        let first = first_wasted(&attempt[..review.played]);
        match review.waste {
            Waste::None => assert_eq!(first, None, "{attempt:?}"),
            Waste::First { index, .. } => assert_eq!(first, Some(index), "{attempt:?}"),
            Waste::Unknown { checked } => {
                assert!(first.is_none_or(|first| first >= checked), "{attempt:?}");
                unknown += 1;
            }
        }
    }
    assert!(unknown > 0);
}

#[rstest]
#[case::above_the_bound(6, Excess::AtMost(2), Waste::Unknown { checked: 0 })]
#[case::meeting_the_bound_is_a_proof(8, Excess::Zero, Waste::None)]
fn a_win_is_compared_with_a_lower_bound(
    #[case] lower: u32,
    #[case] excess: Excess,
    #[case] waste: Waste,
) {
    let review = review(&start(), &moves(OPTIMAL), |_| Outcome::Bounded { lower, best: None });
    assert_eq!((review.ending, review.waste), (Ending::Won(excess), waste));
}

#[test]
fn no_move_is_wasted_where_none_wins() {
    let review = review(&board("1 DXXXXXX", Floor::new(7, 1).unwrap()), &moves("RR"), solve);
    let ending = Ending::Unfinished { illegal: None, rest: Outcome::Impossible };
    assert_eq!((review.ending, review.waste), (ending, Waste::None));
}
