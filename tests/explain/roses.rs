//! Reviews of paths through the statement's garden, whose optimum is 2.

use explain::Excess;
use explain::roses::{Ending, Review, review};
use roses::{Cell, Garden, Outcome, PathError, Solver, Trampled};
use rstest::rstest;

use crate::moves;

fn reviewed(letters: &str, solve: impl FnOnce(&Garden) -> Outcome) -> Review {
    let text = "5 .RRR. R.R.R R.P.R R.R.R .RRR.";
    let garden = io_format::roses::Reader::new(text.as_bytes()).next().unwrap().unwrap();
    review(&garden, &moves(letters), solve)
}

#[rstest]
#[case::optimal("UUU", [2, 1, 2, 1], Ending::Outside(Excess::Zero))]
#[case::a_rose_counts_again("UDUUU", [3, 1, 3, 1], Ending::Outside(Excess::Exactly(1)))]
#[case::no_moves("", [0; 4], Ending::Inside(Cell::new(2, 2)))]
#[case::unfinished("LU", [0, 1, 0, 1], Ending::Inside(Cell::new(1, 1)))]
#[case::illegal("UUUD", [2, 1, 2, 1], Ending::Illegal(PathError::AlreadyOutside { index: 3 }))]
fn a_path_is_followed(#[case] letters: &str, #[case] counts: [u32; 4], #[case] ending: Ending) {
    let review = reviewed(letters, |garden| Solver::new().solve(garden));
    assert_eq!((review.trampled, review.ending), (Trampled(counts), ending));
    assert_eq!(review.outcome.optimum(), Some(2));
}

#[rstest]
#[case::above_the_bound(1, Excess::AtMost(1))]
#[case::meeting_the_bound_is_a_proof(2, Excess::Zero)]
fn a_path_is_compared_with_a_lower_bound(#[case] lower: u32, #[case] excess: Excess) {
    let review = reviewed("UUU", |_| Outcome::Bounded { lower, best: None });
    assert_eq!(review.ending, Ending::Outside(excess));
}

#[test]
#[should_panic = "no moves cost less than a lower bound"]
fn a_path_that_beats_the_bound_exposes_the_solver() {
    reviewed("UUU", |_| Outcome::Bounded { lower: 3, best: None });
}
