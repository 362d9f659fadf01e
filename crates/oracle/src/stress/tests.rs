//! What cannot be seen from outside: the tester's own solver going wrong, and the variants of the
//! known mistakes.

use std::io;
use std::sync::atomic::AtomicBool;

use grid_core::{Outcome, Progress, Solve};

use super::*;

/// Gives the same answer to every garden.
struct Always(Option<u32>);

impl Program for Always {
    fn run(&mut self, input: &str, _: Duration, _: usize) -> io::Result<Run> {
        let stdout = Garden::output_line(self.0.unwrap()).repeat(input.matches('P').count());
        Ok(Run::new(Ending::Success, stdout, ""))
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}

impl Solve for Always {
    type Puzzle = Garden;

    fn with_limits(_: grid_core::Limits) -> Self {
        Self(None)
    }

    fn instant_optimum(&mut self, _: &Garden) -> Option<u32> {
        self.0
    }

    fn watch(
        &mut self,
        _: &Garden,
        _: &AtomicBool,
        _: &mut dyn FnMut(&Progress),
    ) -> grid_core::Report {
        Outcome::Impossible.into()
    }
}

fn error_with(own_answer: Option<u32>) -> String {
    let mut program = Always(Some(1));
    let mut tester = Tester::new(&mut program, Options::new(1));
    tester.solver = Box::new(Always(own_answer));
    search_and_shrink(tester).unwrap_err().to_string()
}

#[test]
fn a_case_without_an_answer_stops_the_test() {
    assert!(error_with(None).contains("it has no answer for\n3\n"));
}

#[test]
fn a_program_is_not_blamed_for_the_testers_wrong_answer() {
    assert!(error_with(Some(7)).contains("the solver says 7, but the reference says 0"));
}

#[test]
fn the_suite_catches_every_variant_of_every_mistake_with_roses() {
    let cases: Vec<_> = Garden::suite().into_iter().flat_map(|test| test.cases).collect();
    for mistake in Garden::MISTAKES {
        for variant in 0..mistake.variants {
            let is_caught = |case: &crate::suite::Case<_>| {
                mistake.variant_answer(&case.puzzle, variant) != Some(case.answer)
            };
            assert!(cases.iter().any(is_caught), "variant {variant} of: {mistake}");
        }
    }
}

/// Of the tables, six are the right one. Two more reverse both rolls along an axis, which only
/// renames two faces.
#[test]
fn the_suite_catches_every_wrong_roll_table() {
    let cases = Position::suite().into_iter().flat_map(|test| test.cases);
    let short: Vec<_> = cases.filter(|case| case.answer <= 8).collect();
    let mistake = crate::Mistake::WRONG_ROLL_TABLE;
    let passes = |&variant: &u64| {
        short.iter().all(|case| mistake.variant_answer(&case.puzzle, variant) == Some(case.answer))
    };
    assert_eq!((0..mistake.variants).filter(passes).count(), 8);
}
