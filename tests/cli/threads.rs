//! Cases are solved several at a time, and nothing but the speed shows it.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rstest::rstest;

use crate::support::{command, interleaved, run_line, words};

/// Gardens from each of the `gen roses` options in turn, without the closing 0.
fn gardens(options: &[&str]) -> String {
    let generate = |options| run_line(&format!("gen roses --seed 1 {options}"), "").success();
    options.iter().map(|options| generate(options).replace("\n0\n", "\n")).collect()
}

/// Over 2 MiB, so that as a file they count as long.
fn mixed_gardens() -> String {
    gardens(&[
        "--count 700 --size 9",
        "--count 5 --size 61 --family hard",
        "--count 2200 --size 21",
        "--count 1 --size 1025 --family maze",
        "--count 40 --size 23 --family hard",
    ])
}

fn games() -> String {
    let game =
        |seed: usize| format!("{}#{seed}\n", ["c4x4", "c4x4", "t1x2", "c6x5", "o2x2"][seed % 5]);
    (0..60).map(game).collect()
}

#[rstest]
#[ignore = "slow"]
#[case::gardens("roses", mixed_gardens(), 2946, 0)]
#[ignore = "slow"]
#[case::gardens_with_moves("roses --json", mixed_gardens(), 2946, 0)]
#[ignore = "slow"]
#[case::proofs("roses --proof -", mixed_gardens(), 2946, 0)]
#[ignore = "slow"]
#[case::boards("fleas --show-moves", run_line("gen fleas --count 9000 --seed 1", "").success(), 9000, 0)]
#[ignore = "slow"]
#[case::plain_boards("fleas", run_line("gen fleas --all", "").success() + "The end", 80_080, 0)]
#[case::floors("fleas --size 7x7 --json", run_line("gen fleas --size 7x7 --count 30 --seed 1", "").success(), 30, 0)]
#[ignore = "slow"]
#[case::games("cube", games(), 60, 0)]
#[ignore = "slow"]
#[case::an_error("roses", mixed_gardens() + "3 ... .?. ...", 2946, 2)]
#[ignore = "slow"]
#[case::a_warning("roses", mixed_gardens() + "0 The end", 2946, 0)]
#[ignore = "slow"]
#[case::more_than_a_share_of_memory("roses --show-moves --memory-limit 4", gardens(&["--count 6 --size 201 --family wedges"]), 6, 0)]
#[ignore = "slow"]
#[case::too_little_memory("roses --show-moves --memory-limit 1", gardens(&["--count 2 --size 23", "--count 4 --size 401 --family wedges"]), 2, 3)]
#[ignore = "slow"]
#[case::solids_in_little_memory("cube --memory-limit 1", "t2x2#1 o1x2#1 o4x4#1 o3x3#2 o2x2#1 t3x3#2".into(), 2, 3)]
fn the_output_is_the_same_on_any_number_of_threads(
    #[case] line: &str,
    #[case] input: String,
    #[case] answers_before_any_message: usize,
    #[case] status: i32,
) {
    let on_threads = |threads| command(&words(&format!("{line} --threads={threads}")));
    let alone = interleaved(on_threads(1), &input);
    let is_answer = |line: &&str| !line.starts_with("error") && !line.starts_with("warning");
    assert_eq!(alone.0.lines().take_while(is_answer).count(), answers_before_any_message);
    assert_eq!(alone.1, status);
    for threads in [2, 7] {
        assert!(interleaved(on_threads(threads), &input) == alone, "{threads} threads differ");
    }

    // A file never makes the reader wait, so its cases are batched in another way.
    let (mut file, mut from_file) = (tempfile::NamedTempFile::new().unwrap(), on_threads(2));
    file.write_all(input.as_bytes()).unwrap();
    from_file.stdin(file.reopen().unwrap());
    assert!(interleaved(from_file, "") == alone, "a file and a pipe differ");
}

/// The lines that `child` prints, as they arrive.
fn answers(child: &mut Child) -> Receiver<String> {
    let (stdout, (sender, answers)) = (child.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    answers
}

/// Sends `case`, and waits for its answer. The timeout only turns a deadlock into a failure.
fn ask(child: &mut Child, answers: &Receiver<String>, case: &str) -> String {
    child.stdin.as_mut().unwrap().write_all(case.as_bytes()).unwrap();
    answers.recv_timeout(Duration::from_secs(60)).unwrap()
}

/// Small gardens go to other threads only after some thousands.
#[rstest]
#[case("fleas", "999\n", "...X XXXX D..X ....\n", "8", 600)]
#[case("fleas --size=4x2", "999\n", "DXXX XXX.\n", "12", 600)]
#[case("roses", "", "1 P\n", "At most 0 rose(s) trampled.", 3100)]
#[case("cube", "", "c3x4:FC0,11\n", "13\t", 600)]
#[ignore = "slow"]
fn each_answer_arrives_before_the_next_case_is_sent(
    #[case] line: &str,
    #[case] start: &str,
    #[case] case: &str,
    #[case] answer: &str,
    #[case] repeats: usize,
) {
    let mut child = command(&words(line)).arg("--threads=3").spawn().unwrap();
    let answers = answers(&mut child);
    child.stdin.as_mut().unwrap().write_all(start.as_bytes()).unwrap();
    let first = ask(&mut child, &answers, case);
    assert!(first.starts_with(answer), "{first}");
    for _ in 0..repeats {
        assert_eq!(ask(&mut child, &answers, case), first);
    }
    drop(child.stdin.take());
    child.wait().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn threads_start_with_the_third_search() {
    let mut child = command(&["roses", "--threads=3"]).spawn().unwrap();
    let (answers, garden) = (answers(&mut child), gardens(&["--size 31"]));
    let threads = [(); 3].map(|()| {
        ask(&mut child, &answers, &garden);
        std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count()
    });
    assert_eq!(threads, [1, 1, 3]);
    drop(child.stdin.take());
    child.wait().unwrap();
}

/// Each garden outgrows its share, and then takes most of the limit on whichever thread has it.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn the_threads_together_keep_to_the_memory_limit() {
    use crate::memory::peak_kib;

    const LIMIT_KIB: usize = 12 << 10;
    let mut child = command(&words("roses --threads=16 --memory-limit=12")).spawn().unwrap();
    let (answers, garden) = (answers(&mut child), gardens(&["--size 701"]));
    ask(&mut child, &answers, &gardens(&["--size 31"]));
    let at_rest = peak_kib(&child);
    for _ in 0..5 {
        assert!(ask(&mut child, &answers, &garden).starts_with("At most"));
    }
    let growth = peak_kib(&child) - at_rest;
    assert!(growth <= LIMIT_KIB, "{growth} KiB for gen roses --seed 1 --size 701, five times");
    drop(child.stdin.take());
    child.wait().unwrap();
}

#[test]
fn a_pipe_that_closes_ends_every_thread_quietly() {
    let mut child = command(&["roses", "--threads=3"]).spawn().unwrap();
    let (mut stdin, garden) = (child.stdin.take().unwrap(), gardens(&["--size 31"]));
    thread::spawn(move || while stdin.write_all(garden.as_bytes()).is_ok() {});
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(100).count(), 100);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &[][..]));
}

#[cfg(target_os = "linux")]
#[test]
fn threads_do_not_use_up_a_small_address_space() {
    let input = gardens(&["--count 50 --size 41"]);
    let limited = crate::support::in_address_space(45_000, "roses --threads 32", &input);
    assert_eq!(limited.success(), run_line("roses", &input).success());
}
