//! `gridsolve gen`.

use std::collections::BTreeSet;
use std::fs;

use rstest::rstest;

use crate::support::{gridsolve, gridsolve_with_input, run_line};

fn generate(args: &str) -> crate::support::Run {
    run_line(&format!("gen {args}"), "")
}

/// The families that the help lists, so that a new one is tested without a change here.
fn families(puzzle: &str) -> Vec<String> {
    let help = generate(&format!("{puzzle} --help")).success();
    let listed = help.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':'));
    listed.map(|(name, _)| name.to_owned()).collect()
}

#[test]
fn help() {
    insta::assert_snapshot!(generate("--help").success());
}

/// These bytes are a promise: people keep a seed instead of the file that it gives.
#[rstest]
#[case("fleas", "--count 2")]
#[case("roses", "--size 11")]
fn a_seed_gives_the_same_bytes_everywhere(#[case] puzzle: &str, #[case] options: &str) {
    let run = |family| generate(&format!("{puzzle} --seed 1 --family {family} {options}"));
    let runs: String = families(puzzle).into_iter().map(|it| run(it).to_string()).collect();
    insta::assert_snapshot!(puzzle, runs);
}

#[rstest]
#[case("fleas", oracle::generate::BoardFamily::ALL.len())]
#[case("roses", oracle::generate::GardenFamily::ALL.len())]
fn every_family_is_offered_and_is_valid_judge_input(#[case] puzzle: &str, #[case] count: usize) {
    assert_eq!(families(puzzle).len(), count);
    for family in families(puzzle) {
        let input = generate(&format!("{puzzle} --seed 2 --count 20 --family {family}")).success();
        let verdict = gridsolve_with_input(&["validate", puzzle], input).success();
        assert!(verdict.ends_with("valid, 20 cases\n"), "{family}: {verdict}");
    }
}

#[rstest]
#[case("fleas --all", "fleas", 80_080)]
#[case("fleas --all --size 4x2", "fleas --size 4x2", 56)]
#[case("fleas --seed 1 --count 0", "fleas", 0)]
#[case("roses --all --size 3", "roses", 256)]
#[case("roses --seed 1 --size 101 --density 0.3 --count 2", "roses", 2)]
#[ignore = "slow"]
fn the_solver_reads_what_is_written(#[case] args: &str, #[case] solve: &str, #[case] cases: usize) {
    let solve: Vec<_> = solve.split(' ').collect();
    let answers = gridsolve_with_input(&solve, generate(args).success()).success();
    assert_eq!(answers.lines().count(), cases);
}

#[test]
fn a_density_of_one_fills_the_garden() {
    assert_eq!(generate("roses --seed 1 --size 3 --density 1").success(), "3\nRRR\nRPR\nRRR\n0\n");
}

#[test]
fn a_fresh_seed_is_announced_and_repeats_the_run() {
    let (first, second) = (generate("roses --count 9"), generate("roses --count 9"));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.strip_prefix("seed: ").unwrap().trim_end();
    assert_eq!(generate(&format!("roses --count 9 --seed {seed}")).success(), first.stdout);
}

#[test]
fn refusals() {
    let runs = [
        "fleas --size 3x2",
        "fleas --size 17x16",
        "fleas --size 6x6 --all",
        "fleas --all --count 2",
        "fleas --family maze",
        "roses --size 20",
        "roses --size 4003",
        "roses --size 4x4",
        "roses --all",
        "roses --density 40",
    ]
    .map(generate);
    assert!(runs.iter().all(|run| run.status == 2 && run.stdout.is_empty()));
    insta::assert_snapshot!(runs.map(|run| run.to_string()).concat());
}

/// The checksums pin the bytes, which are the same on every run.
#[rstest]
fn the_suite_is_valid_input_with_its_output(#[values("fleas", "roses")] puzzle: &str) {
    let folder = tempfile::tempdir().unwrap();
    gridsolve(&["gen", puzzle, "--suite", folder.path().to_str().unwrap()]).success();
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: BTreeSet<_> = files.map(|file| file.with_extension("in")).collect();

    let mut listing = String::new();
    for path in inputs {
        let input = fs::read_to_string(&path).unwrap();
        let output = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(gridsolve_with_input(&[puzzle], &input).success(), output);
        gridsolve_with_input(&["validate", puzzle], &input).success();
        let checksum = input.bytes().fold(0_u32, |sum, it| sum.wrapping_mul(31) ^ u32::from(it));
        let name = path.file_name().unwrap().display();
        listing += &format!("{checksum:08x} {:3} {name}\n", output.lines().count());
    }
    insta::assert_snapshot!(format!("{puzzle}_suite"), listing);
}

#[test]
fn the_suite_replaces_no_other_file_and_takes_no_other_option() {
    let folder = tempfile::tempdir().unwrap();
    let (name, mine) = (folder.path().to_str().unwrap(), folder.path().join("01-sample.out"));
    assert_eq!(gridsolve(&["gen", "roses", "--suite", name, "--size", "5"]).status, 2);
    fs::write(&mine, "mine").unwrap();
    assert_eq!(gridsolve(&["gen", "roses", "--suite", name]).status, 2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}

#[test]
#[ignore = "slow"]
fn a_seed_decides_another_suite() {
    let random = |seed: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        let args = [&["gen", "fleas", "--suite", folder.path().to_str().unwrap()], seed].concat();
        gridsolve(&args).success();
        fs::read_to_string(folder.path().join("11-random.in")).unwrap()
    };
    let seeded = random(&["--seed=1"]);
    assert!(seeded == random(&["--seed=1"]) && seeded != random(&[]), "{seeded}");
}
