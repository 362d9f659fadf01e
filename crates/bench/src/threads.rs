//! Times one hard case on one thread and on two, beside what the machine's two cores can give at best.

use std::io::Write;
use std::thread;

use anyhow::{Result, ensure};
use oracle::generate::GardenFamily::{Bands, Moats, Pierced, Wedges};
use oracle::generate::Generator;

use crate::measure::{Input, Program, Runs};
use crate::rims::corners_and_middles;
use crate::{Options, table};

/// The ways of running take turns for this many rounds, so that noise affects them equally.
const ROUNDS: usize = 3;

const SIDE: usize = 2001;

pub(crate) fn run(options: &Options) -> Result<()> {
    let headings = ["Case", "One thread", "Two threads", "Speed-up", "Two processes"];
    let results = options.table("One hard case on one thread and on two (median times)", &headings);
    let row = |case: String, args: &[&str], input: Input| {
        compare(options, args, &input).map(|cells| results.row(&[&[case][..], &cells].concat()))
    };
    for (width, height) in [(16, 16), (32, 8)] {
        let (board, size) = (corners_and_middles(width, height)?, format!("{width}x{height}"));
        let input = Input::new(|out| io_format::fleas::write_input(out, &[board]))?;
        row(format!("Fleas round {size}"), &["fleas", "--size", &size, "--show-moves"], input)?;
    }
    row("i3x3".to_owned(), &["cube"], Input::new(|out| write!(out, "i3x3#{}", options.seed))?)?;
    for family in [Moats, Wedges, Bands, Pierced] {
        let garden = Generator::new(options.seed).garden(family, SIDE)?;
        let input = Input::new(|out| io_format::roses::write_input(out, &[garden]))?;
        row(format!("{family:?} {SIDE}"), &["roses", "--show-moves"], input)?;
    }
    Ok(())
}

/// The last cell is the speed-up of running two copies at once on a thread each, which share nothing.
fn compare(options: &Options, args: &[&str], input: &Input) -> Result<[String; 4]> {
    let on_one = Program::new(&options.gridsolve, &[args, &["--threads=1"]].concat());
    let on_two = options.gridsolve(&[args, &["--threads=2"]].concat());
    let [mut one, mut two, mut copies]: [Runs; 3] = Default::default();
    for _ in 0..ROUNDS {
        let (alone, shared) = (on_one.time(input)?, on_two.time(input)?);
        ensure!(alone.output == shared.output, "{args:?}: two threads give other bytes");
        one.add(&alone);
        two.add(&shared);
        let (first, second) = thread::scope(|scope| {
            let second = scope.spawn(|| on_one.time(input));
            (on_one.time(input), second.join().expect("timing does not panic"))
        });
        copies.add(&first?);
        copies.add(&second?);
    }
    let [one, two, copies] = [one, two, copies].map(|runs| runs.median());
    Ok([table::time(one), table::time(two), table::ratio(one, two), table::ratio(2 * one, copies)])
}
