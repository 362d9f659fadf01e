//! Finds the smallest judge input that breaks someone's program.
//!
//! The search feeds the program batches of legal cases, sized to its speed. A failed batch is cut
//! to the fewest cases that still fail, those are shrunk, and the result is run once more. All
//! running and timing goes through a [`Program`], so nothing here does any I/O.
//!
//! ```
//! use std::time::Duration;
//! use oracle::stress::{self, Ending, Options, Program, Run, Verdict};
//!
//! struct AlwaysTwo;
//!
//! impl Program for AlwaysTwo {
//!     fn run(&mut self, input: &str, _: Duration, _: usize) -> std::io::Result<Run> {
//!         let stdout = "At most 2 rose(s) trampled.\n".repeat(input.matches('P').count());
//!         Ok(Run { ending: Ending::Success, stdout: stdout.into(), stderr: Vec::new() })
//!     }
//!
//!     fn clock(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let fault = stress::roses(&mut AlwaysTwo, Options::new(1))?.fault.unwrap();
//! assert_eq!((fault.verdict, fault.input.as_str()), (Verdict::WrongAnswer, "1\nP\n0\n"));
//! # Ok::<(), stress::Error>(())
//! ```

mod diagnose;
mod hunt;
mod isolate;
mod pace;
mod problem;
mod program;
mod report;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

use std::time::Duration;

use fleas::Position;
use roses::Garden;

pub use program::{Ending, Program, Progress, Run};
pub use report::{Coverage, Error, Fault, Report};
pub use verdict::Verdict;

use problem::Problem;
use session::{Failure, Session};

/// How to test a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Decides the generated cases and their order.
    pub seed: u64,
    /// No new batch starts after this long. Looking into a failure comes on top.
    pub time: Duration,
    /// What the program may take for an input of one case, start-up included.
    pub timeout: Duration,
}

impl Options {
    /// Ten seconds of testing, and three for a case.
    pub const fn new(seed: u64) -> Self {
        Self { seed, time: Duration::from_secs(10), timeout: Duration::from_secs(3) }
    }
}

/// Tests a solution to Curious Fleas: on every legal board, if it is fast enough.
pub fn fleas(program: &mut dyn Program, options: Options) -> Result<Report<Position>, Error> {
    let mut solver = fleas::Solver::new();
    let mut answer = |board: &_| solver.instant_optimum(board);
    Session::new(program, &mut answer, options).test()
}

/// Tests a solution to Be Wary of Roses, on gardens of every side that the judge allows.
pub fn roses(program: &mut dyn Program, options: Options) -> Result<Report<Garden>, Error> {
    let mut solver = roses::Solver::new();
    let mut answer =
        |garden: &_| solver.instant_optimum(garden).or_else(|| solver.solve(garden).optimum());
    Session::new(program, &mut answer, options).test()
}

impl<P: Problem> Session<'_, P> {
    fn test(mut self) -> Result<Report<P>, Error> {
        let (coverage, failure) = self.search()?;
        let fault = failure.map(|failure| self.look_into(failure)).transpose()?;
        Ok(Report { coverage, fault })
    }

    fn look_into(&mut self, failure: Failure<P>) -> Result<Fault<P>, Error> {
        self.program.progress(Progress::Shrinking(failure.verdict));
        let failure = self.shrink(failure)?;
        let shrunk_fully = !self.is_out_of_time();

        self.program.progress(Progress::Confirming);
        let again = self.attempt(&failure.cases, failure.limit)?;
        let repeats = again.is_some_and(|again| again.repeats(&failure));
        let mut likely_cause = None;
        if failure.verdict == Verdict::WrongAnswer {
            self.check_own_answer(&failure.culprit().puzzle)?;
            likely_cause = self.diagnose(&failure)?;
        }
        Ok(Fault {
            verdict: failure.verdict,
            input: session::input(&failure.cases),
            expected: session::expected(&failure.cases),
            culprit: failure.culprit().puzzle.clone(),
            cases: failure.cases.len(),
            limit: failure.limit,
            run: failure.run,
            repeats,
            shrunk_fully,
            likely_cause,
        })
    }

    /// Before a program is called wrong, the answer that it was held to goes to the reference.
    fn check_own_answer(&mut self, puzzle: &P) -> Result<(), Error> {
        crate::compare(puzzle, &mut self.answer).map_err(|it| Error::OwnSolver(it.to_string()))
    }
}
