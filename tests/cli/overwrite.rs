//! No file is lost to `--proof`, `--svg` or `--save`.

use std::fs;

use rstest::rstest;
use tempfile::NamedTempFile;

use crate::support::{Run, gridsolve_with_input, run_line, words};

const PROOF: &str = "roses corpus/roses/sample.in --proof";
const PICTURE: &str = "explain corpus/roses/sample.in --svg";
const SAVE: &str = "cube c4x4:1F10,8 --save";

/// What `line` writes.
fn written_by(line: &str) -> String {
    run_line(&format!("{line} -"), "").success()
}

/// Runs `line` with the name of a file that holds `old`, and returns what the file then holds.
fn over(old: &str, line: &str, input: &str) -> (Run, String) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, old).unwrap();
    let run =
        gridsolve_with_input(&[words(line), vec![file.path().to_str().unwrap()]].concat(), input);
    (run, fs::read_to_string(&file).unwrap())
}

#[rstest]
fn only_a_proof_or_a_picture_of_its_own_is_replaced_unasked(
    #[values(PROOF, PICTURE, SAVE)] line: &str,
) {
    let new = written_by(line);
    let older = written_by(&line.replace("sample", "no-roses").replace("1F10,8", "5429,0"));
    let edited = older.replacen('\n', "\n<!-- mine -->\n", 1);
    let other_kind = written_by(if line == PROOF { PICTURE } else { PROOF });
    let files = [
        ("", true),
        (&older, line != SAVE),
        (&edited, false),
        (&other_kind, false),
        ("1 P 0", false),
        ("[]", false),
    ];
    for (old, is_replaced) in files {
        let (run, kept) = over(old, line, "");
        let expected = if is_replaced { (0, false, &*new) } else { (2, true, old) };
        assert_eq!((run.status, run.stdout.is_empty(), &*kept), expected, "{run}");
    }
    let (run, kept) = over("1 P 0", &line.replace(" --", " --force --"), "");
    assert_eq!((run.status, kept), (0, new), "{run}");
}

#[test]
fn a_finished_proof_is_not_replaced_by_an_unfinished_one() {
    let (finished, garden) = (
        written_by(PROOF),
        run_line("gen roses --size 101 --family wedges --seed 1", "").success(),
    );
    let (run, kept) = over(&finished, "roses --time-limit 0 --proof", &garden);
    assert_eq!((run.status, run.stderr.is_empty(), &kept), (3, false, &finished), "{run}");

    let (run, unfinished) = over(&finished, "roses --time-limit 0 --force --proof", &garden);
    assert!(run.status == 3 && unfinished.contains("null"), "{run}");
    assert_eq!(over(&unfinished, PROOF, "").1, finished);
}

#[test]
fn a_proof_is_not_replaced_by_that_of_no_case() {
    let finished = written_by(PROOF);
    let (run, kept) = over(&finished, "roses --proof", "0");
    assert_eq!((run.stderr.is_empty(), kept), (false, finished), "{run}");
}

#[rstest]
fn not_even_force_replaces_the_input(#[values("roses --proof", "explain --svg")] line: &str) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, "1 P 0").unwrap();
    let name = file.path().to_str().unwrap();
    let run = gridsolve_with_input(&[words(line), vec![name, name, "--force"]].concat(), "");
    assert_eq!((run.status, &*fs::read_to_string(&file).unwrap()), (2, "1 P 0"), "{run}");
}
