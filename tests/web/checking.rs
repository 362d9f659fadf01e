//! What is particular to an output that is pasted.

use tester::Problem;
use web::checking::{Judgement, check, test_input};
use web::deal::Problem::Fleas;

#[test]
#[ignore = "slow"]
fn a_character_that_is_lost_or_invisible_is_shown() {
    let (boards, _) = fleas::Position::read(test_input(Fleas).as_bytes()).unwrap();
    let mut solver = fleas::Solver::new();
    let line = |board| format!("{}\n", solver.solve(board).optimum().unwrap());
    let right: String = boards.iter().map(line).collect();
    let Judgement::Format { difference, .. } = check(Fleas, right.trim_end()) else {
        panic!("a judge wants the last line feed")
    };
    assert!(difference.help.unwrap().contains("copying"));

    let Judgement::Format { difference, .. } = check(Fleas, &right.replacen('\n', "\u{a0}\n", 1))
    else {
        panic!("the numbers are right")
    };
    assert_eq!(difference.place.unwrap().found, "\\u{a0}");
}
