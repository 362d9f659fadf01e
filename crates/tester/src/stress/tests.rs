//! What cannot be seen from outside: the tester's own solver going wrong.

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use grid_core::{Outcome, Progress, Solve};
use insta::assert_snapshot;
use roses::Garden;

use super::*;
use crate::program::{Ending, Limits, Run, Usage};

/// Gives the same answer to every garden.
struct Always(Option<u32>);

impl Program for Always {
    fn run(&mut self, input: &str, _: Limits) -> io::Result<(Run, Usage)> {
        let stdout = Garden::output_line(self.0.unwrap()).repeat(input.matches('P').count());
        Ok((Run::new(Ending::Success, stdout, ""), Usage::default()))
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
    assert_snapshot!(error_with(None));
}

#[test]
fn a_program_is_not_blamed_for_the_testers_wrong_answer() {
    assert_snapshot!(error_with(Some(7)));
}
