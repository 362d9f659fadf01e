//! Programs that exist only as closures, on a clock that costs no real time.

use std::io;
use std::time::Duration;

use fleas::{Position, Solve};
use roses::Garden;
use tester::{Ending, Limits, Options, Problem, Program, Report, Run, Usage};

/// What a program does with one case.
pub(crate) enum Act {
    Answer(u32),
    /// Answers after this many extra milliseconds.
    Slowly(u64, u32),
    Print(String),
    /// Answers, and writes a sanitizer's report.
    Warn(u32),
    Crash,
    Hang,
    Flood,
    /// The user presses Ctrl-C.
    Interrupt,
}

/// Milliseconds to start, and microseconds for each case.
#[derive(Clone, Copy)]
pub(crate) struct Speed(pub(crate) u64, pub(crate) u64);

/// The first line of a report from the sanitizer for undefined behaviour.
pub(crate) const REPORT: &str = "a.cpp:9:5: runtime error: index 11 out of bounds\n";

/// What a program does with the last of the cases that it has read so far.
type Behaviour<'a, P> = Box<dyn FnMut(&[P]) -> Act + 'a>;

pub(crate) struct Simulated<'a, P> {
    speed: Speed,
    act: Behaviour<'a, P>,
    clock: Duration,
}

impl<'a, P> Simulated<'a, P> {
    pub(crate) fn new(speed: Speed, act: impl FnMut(&[P]) -> Act + 'a) -> Self {
        Self { speed, act: Box::new(act), clock: Duration::ZERO }
    }
}

impl<P: Problem> Program for Simulated<'_, P> {
    /// Output is buffered, so a run that does not end well loses it.
    fn run(&mut self, input: &str, Limits { cpu: limit, .. }: Limits) -> io::Result<(Run, Usage)> {
        let (cases, _) = P::read(input.as_bytes()).unwrap();
        assert!(cases.iter().all(P::is_legal));
        let (mut stdout, mut stderr, mut ending) = (String::new(), "", Ending::Success);
        let mut elapsed = Duration::from_millis(self.speed.0);
        for read in 1..=cases.len() {
            elapsed += Duration::from_micros(self.speed.1);
            match (self.act)(&cases[..read]) {
                Act::Answer(answer) => stdout += &P::output_line(answer),
                Act::Slowly(extra, answer) => {
                    elapsed += Duration::from_millis(extra);
                    stdout += &P::output_line(answer);
                }
                Act::Print(text) => stdout += &text,
                Act::Warn(answer) => {
                    stderr = REPORT;
                    stdout += &P::output_line(answer);
                }
                Act::Crash => ending = Ending::Crash("abort".to_owned()),
                Act::Hang => elapsed = Duration::MAX,
                Act::Flood => ending = Ending::OutputLimit,
                Act::Interrupt => return Err(io::ErrorKind::Interrupted.into()),
            }
            if elapsed > limit {
                ending = Ending::TimeLimit;
            }
            if ending != Ending::Success {
                stdout.clear();
                break;
            }
        }
        let time = elapsed.min(limit);
        self.clock += time;
        Ok((Run::new(ending, stdout, stderr), Usage { cpu: time, wall: time, ..Usage::default() }))
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

/// Tests a fleas program with the default options, and gives the simulated time as well.
pub(crate) fn fleas(
    speed: Speed,
    act: impl FnMut(&[Position]) -> Act,
) -> (Report<Position>, Duration) {
    let mut program = Simulated::new(speed, act);
    (tester::stress::<Position>(&mut program, Options::new(1)).unwrap(), program.clock)
}

/// The same for a roses program.
pub(crate) fn roses(speed: Speed, act: impl FnMut(&[Garden]) -> Act) -> (Report<Garden>, Duration) {
    let mut program = Simulated::new(speed, act);
    (tester::stress::<Garden>(&mut program, Options::new(1)).unwrap(), program.clock)
}

pub(crate) fn last<P>(cases: &[P]) -> &P {
    cases.last().unwrap()
}

pub(crate) fn moves(board: &Position) -> u32 {
    fleas::Solver::new().instant_optimum(board).unwrap()
}

pub(crate) fn trampled(garden: &Garden) -> u32 {
    let mut solver = roses::Solver::new();
    solver.instant_optimum(garden).or_else(|| solver.solve(garden).optimum()).unwrap()
}
