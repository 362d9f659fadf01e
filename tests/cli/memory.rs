//! The memory that the system sees the process hold, whatever the searches count.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use rstest::rstest;

use crate::support::{command, in_address_space, run_line, words};

/// What the manual allows on top of `--memory-limit`.
const MIB_BEYOND_THE_LIMIT: usize = 20;

/// The most that the running `child` has held so far.
pub(crate) fn peak_kib(child: &Child) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1;
    peak.split_whitespace().next().unwrap().parse().unwrap()
}

fn assert_keeps_to(limit: usize, line: &str, input: &str) {
    let line = format!("{line} --memory-limit {limit} --time-limit 5");
    let mut child = command(&words(&line)).spawn().unwrap();
    // The input stays open, so the process is still there after its answer.
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(BufReader::new(child.stdout.as_mut().unwrap()).lines().next().is_some(), "{line}");
    let peak = peak_kib(&child) >> 10;
    child.wait().unwrap();
    assert!(peak <= limit + MIB_BEYOND_THE_LIMIT, "{line} holds {peak} MiB");
}

fn garden(family: &str, side: usize) -> String {
    run_line(&format!("gen roses --seed 1 --family {family} --size {side}"), "").success()
}

#[rstest]
#[ignore = "slow"]
fn a_garden_of_any_family_keeps_to_the_limit(
    #[values((601, 4), (1401, 32))] sizes: (usize, usize),
) {
    let help = run_line("gen roses --help", "").success();
    let families =
        help.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split(':').next());
    let checked =
        families.map(|family| assert_keeps_to(sizes.1, "roses", &garden(family, sizes.0)));
    assert_eq!(checked.count(), oracle::generate::GardenFamily::ALL.len());
}

/// These searches free large tables and make larger ones, which leaves gaps in a heap.
#[rstest]
#[case("roses", garden("bands", 2001), 100)]
#[case("roses", garden("bands", 2801), 100)]
#[case("roses", garden("rings", 2801), 256)]
#[case("cube", "i3x3#1\n".into(), 64)]
#[case("cube", "o6x6#1\n".into(), 32)]
#[ignore = "slow"]
fn a_hard_case_keeps_to_the_limit(#[case] line: &str, #[case] input: String, #[case] limit: usize) {
    assert_keeps_to(limit, line, &input);
}

#[test]
#[ignore = "slow"]
fn the_largest_garden_in_a_small_address_space_ends_with_a_message() {
    let (small, largest) = (garden("random", 3), garden("random", 4001));
    let can_start = |&kib: &u32| in_address_space(kib, "roses", &small).status == 0;
    let least = (24_000..).step_by(2000).find(can_start).unwrap();
    for more in [0, 4000, 12_000] {
        let run = in_address_space(least + more, "roses", &largest);
        assert!(
            [2, 3].contains(&run.status)
                && run.stderr.contains("MiB") | run.stderr.contains("memory"),
            "{run}"
        );
    }
}
