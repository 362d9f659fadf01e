//! What is particular to an output that is pasted.

use tester::Problem;
use web::checking::{Judge, Judgement, check, test_input};

#[test]
#[ignore = "slow"]
fn the_last_line_feed_may_be_lost_in_copying_but_no_other_character() {
    let (boards, _) = fleas::Position::read(test_input(Judge::Fleas).as_bytes()).unwrap();
    let mut solver = fleas::Solver::new();
    let line = |board| format!("{}\n", solver.solve(board).optimum().unwrap());
    let right: String = boards.iter().map(line).collect();
    assert!(matches!(check(Judge::Fleas, right.trim_end()), Judgement::Accepted { .. }));

    let Judgement::Format { difference, .. } =
        check(Judge::Fleas, &right.replacen('\n', "\u{a0}\n", 1))
    else {
        panic!("the numbers are right")
    };
    assert_eq!(difference.place.unwrap().found, "\\u{a0}");
}
