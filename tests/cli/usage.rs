//! Mistakes on the command line, and the tips that they get.

use insta::assert_snapshot;

use crate::support::run_line;

#[test]
fn the_cause_is_named() {
    let lines = [
        "judge roses --tests a.in b.in mine.py",
        "judge roses --tests a.in b.in -- ./a.out",
        "judge roses --tests a.in python3 mine.py",
        "stress roses python3 mine.py",
        "stress roses --time-limit 1 mine.py",
        "stress roses --memory-limit 256M mine.py",
        "validate roses --size 5",
        "verify corpus/proofs/version-1.jsonl corpus/roses/sample.in",
        "judge roses --tests corpus/roses/sample.out -- true",
    ];
    let runs = lines.map(|line| run_line(line, ""));
    assert!(runs.iter().all(|run| run.status == 2), "{runs:?}");
    assert_snapshot!(runs.map(|run| run.to_string()).concat());
}

#[cfg(unix)]
#[test]
fn a_remedy_suits_the_command() {
    let runs = [
        ("solve", "2\n\nDXXX\nXXX.\n\nDXXX\nXXX.\n....\n"),
        ("judge fleas --tests /dev/stdin -- true", "1\nDXXXX\nXX...\n"),
        ("judge fleas --tests /dev/stdin -- true", "1\nP\n0\n"),
    ];
    assert_snapshot!(runs.map(|(line, input)| run_line(line, input).to_string()).concat());
}
