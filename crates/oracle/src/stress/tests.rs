//! What cannot be seen from outside: the tester's own solver going wrong, and its first cases.

use std::io;

use super::*;
use crate::Puzzle;

/// Answers 1 to every garden, which is wrong for the sample.
struct AlwaysOne;

impl Program for AlwaysOne {
    fn run(&mut self, input: &str, _: Duration, _: usize) -> io::Result<Run> {
        let stdout = Garden::output_line(Some(1)).repeat(input.matches('P').count());
        Ok(Run { ending: Ending::Success, stdout: stdout.into(), stderr: Vec::new() })
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}

fn error_with(own_answer: Option<u32>) -> String {
    let mut answer = |_: &Garden| own_answer;
    Session::new(&mut AlwaysOne, &mut answer, Options::new(1)).test().unwrap_err().to_string()
}

#[test]
fn a_case_without_an_answer_stops_the_test() {
    assert!(error_with(None).contains("it has no answer for\n5\n.RRR.\n"));
}

#[test]
fn a_program_is_not_blamed_for_the_testers_wrong_answer() {
    assert!(error_with(Some(7)).contains("the solver says 7, but the reference says 0"));
}

#[test]
fn the_first_gardens_catch_every_variant_of_every_misreading() {
    for mistake in Garden::MISTAKES {
        let is_caught = Garden::schedule(1).take(25).any(|garden| {
            let truth = garden.reference().unwrap().optimum();
            mistake.possible_answers(&garden).all(|answer| answer != truth)
        });
        assert!(is_caught, "{mistake}");
    }
}
