//! Programs that exist only as closures, on a clock that costs no real time.

use std::io;
use std::time::Duration;

use fleas::{Floor, Position};
use oracle::stress::{self, Ending, Options, Program, Report, Run};
use roses::Garden;

/// What a program does with one case.
pub(crate) enum Act {
    Answer(u32),
    /// Answers after this many extra milliseconds.
    Slowly(u64, u32),
    Print(String),
    Crash,
    Hang,
    Flood,
}

/// Milliseconds to start, and microseconds for each case.
#[derive(Clone, Copy)]
pub(crate) struct Speed(pub(crate) u64, pub(crate) u64);

/// `act` is given the cases read so far, of which the last is the one to answer.
struct Simulated<P, F> {
    read: fn(&str) -> Vec<P>,
    line: fn(u32) -> String,
    speed: Speed,
    act: F,
    clock: Duration,
}

impl<P, F: FnMut(&[P]) -> Act> Program for Simulated<P, F> {
    /// Output is buffered, so a run that does not end well loses it.
    fn run(&mut self, input: &str, limit: Duration, _: usize) -> io::Result<Run> {
        let cases = (self.read)(input);
        let (mut stdout, mut ending) = (String::new(), Ending::Success);
        let mut elapsed = Duration::from_millis(self.speed.0);
        for read in 1..=cases.len() {
            elapsed += Duration::from_micros(self.speed.1);
            match (self.act)(&cases[..read]) {
                Act::Answer(answer) => stdout += &(self.line)(answer),
                Act::Slowly(extra, answer) => {
                    elapsed += Duration::from_millis(extra);
                    stdout += &(self.line)(answer);
                }
                Act::Print(text) => stdout += &text,
                Act::Crash => ending = Ending::Crash("abort".to_owned()),
                Act::Hang => elapsed = Duration::MAX,
                Act::Flood => ending = Ending::OutputLimit,
            }
            if elapsed > limit {
                ending = Ending::TimeLimit;
            }
            if ending != Ending::Success {
                stdout.clear();
                break;
            }
        }
        self.clock += elapsed.min(limit);
        Ok(Run { ending, stdout: stdout.into(), stderr: Vec::new() })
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
    let read = |input: &str| {
        io_format::fleas::Reader::new(input.as_bytes(), Floor::JUDGE).map(Result::unwrap).collect()
    };
    let line = |answer| format!("{answer}\n");
    let mut program = Simulated { read, line, speed, act, clock: Duration::ZERO };
    (stress::fleas(&mut program, Options::new(1)).unwrap(), program.clock)
}

/// The same for a roses program, which checks that no garden is past the judge's limit.
pub(crate) fn roses(speed: Speed, act: impl FnMut(&[Garden]) -> Act) -> (Report<Garden>, Duration) {
    let read = |input: &str| {
        let gardens = io_format::roses::Reader::new(input.as_bytes()).map(Result::unwrap);
        gardens.inspect(|garden| assert!(garden.side() <= Garden::JUDGE_SIDE)).collect()
    };
    let line = |answer| format!("At most {answer} rose(s) trampled.\n");
    let mut program = Simulated { read, line, speed, act, clock: Duration::ZERO };
    (stress::roses(&mut program, Options::new(1)).unwrap(), program.clock)
}
