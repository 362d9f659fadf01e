//! Mistakes on the command line, and the tips that they get.

use rstest::rstest;

use crate::support::run_line;

#[rstest]
#[case("judge roses --tests a.in b.in mine.py", "repeat it for each input")]
#[case("judge roses --tests a.in b.in -- ./a.out", "repeat it for each input")]
#[case("judge roses --tests a.in python3 mine.py", "goes after `--`")]
#[case("stress roses python3 mine.py", "goes after `--`")]
#[case("stress roses --time-limit 1 mine.py", "pass --timeout")]
#[case("stress roses --memory-limit 256M mine.py", "expected a number of MiB, 1 or more")]
#[case("validate roses --size 5", "pass --max-side")]
#[case("verify corpus/proofs/version-1.jsonl corpus/roses/sample.in", "this is a proof")]
#[case("judge roses --tests corpus/roses/sample.out -- true", "this is an output")]
fn the_cause_is_named(#[case] line: &str, #[case] tip: &str) {
    let run = run_line(line, "");
    assert!(run.status == 2 && run.stderr.contains(tip), "{run}");
    assert!(!run.stderr.contains("similar argument"), "{run}");
}
