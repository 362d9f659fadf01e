//! `gridsolve roses --proof` and `gridsolve verify`.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;

use crate::support::{
    Run, gridsolve, gridsolve_with_input, root, run_line, status_with_closed_output,
};

const GARDENS: &str = "corpus/proofs/version-1.txt";

/// A file that every release must read. It ends with a case that was cut short.
fn version_1() -> String {
    fs::read_to_string(root().join("corpus/proofs/version-1.jsonl")).unwrap()
}

fn verify(proof: &str) -> Run {
    gridsolve_with_input(&["verify", GARDENS, "-"], proof)
}

/// A folder that lasts as long as the first value, and the name of a file in it.
fn new_file() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof").to_str().unwrap().to_owned();
    (folder, path)
}

#[rstest]
fn every_garden_of_the_corpus_is_proven(#[files("../../corpus/roses/*.in")] path: PathBuf) {
    let (input, (_folder, proof)) = (path.to_str().unwrap(), new_file());
    let expected = fs::read_to_string(path.with_extension("out")).unwrap();
    let solved = gridsolve(&["roses", input, "--proof", &proof]);
    assert_eq!((solved.status, &solved.stdout), (0, &expected), "{solved}");
    let verified = gridsolve(&["verify", input, &proof]);
    assert_eq!((verified.status, &verified.stdout), (0, &expected), "{verified}");
    assert_eq!(verified.stderr, solved.stderr);
}

#[test]
fn a_version_1_file_is_still_verified() {
    insta::assert_snapshot!(verify(&version_1()));
}

#[test]
fn a_false_or_incomplete_proof_is_rejected_with_its_case_and_step() {
    let proof = version_1();
    let lines: Vec<_> = proof.split_inclusive('\n').collect();
    let forgeries = [
        proof.replace(r#""answer":2,"moves":"UUU""#, r#""answer":3,"moves":"UUU""#),
        proof.replace(r#""answer":2,"moves":"UUUUU""#, r#""answer":3,"moves":"UDUUUUU""#),
        proof.replace(r#""moves":"UUUUU""#, r#""moves":"UUUU""#),
        proof.replace(r#",[{"weigh":[0,0,1,0]}]"#, ""),
        proof.replace("[0,0,1,0]", "[1,0,0,0]"),
        lines[2].replace(r#""case":3"#, r#""case":1"#),
        [lines[0], lines[2], lines[3]].concat(),
        lines[..3].concat(),
        [&proof, lines[3]].concat(),
        String::new(),
    ];
    let runs = forgeries.map(|forgery| verify(&forgery));
    runs.iter().for_each(|run| assert_eq!(run.status, 1, "{run}"));
    insta::assert_snapshot!(runs.map(|run| run.stderr).concat());
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    let runs = [
        verify(&version_1().replace("[0,0,1,0]", "[0,0,-1,0]")),
        verify(&version_1().replace("weigh\"", "\\u001b[2J\"")),
        verify(&version_1()[..250]),
        gridsolve(&["verify", "corpus/proofs/version-1.jsonl", GARDENS]),
        gridsolve(&["verify", "-", "-"]),
    ];
    runs.iter().for_each(|run| assert_eq!(run.status, 2, "{run}"));
    insta::assert_snapshot!(runs.map(|run| run.to_string()).concat());
}

#[test]
fn a_closed_pipe_does_not_hide_a_rejection() {
    let (_folder, proof) = new_file();
    fs::write(&proof, version_1().replace(r#""case":3"#, r#""case":9"#)).unwrap();
    assert_eq!(status_with_closed_output(&["verify", GARDENS, &proof]), 1);
}

#[test]
fn a_case_cut_short_gets_no_proof_and_the_next_one_does() {
    let large = gridsolve(&["gen", "roses", "--size", "301", "--family", "wedges", "--seed", "1"]);
    let input = large.success().replace("\n0\n", "\n3 RRR RPR RRR 0");
    let (_folder, proof) = new_file();
    let solved = gridsolve_with_input(&["roses", "--time-limit", "0", "--proof", &proof], &input);
    assert_eq!(solved.status, 3, "{solved}");
    let verified = gridsolve_with_input(&["verify", "-", &proof], &input);
    assert_eq!(verified.status, 3, "{verified}");
    assert_eq!(verified.stdout, "unproven: at least 0\nAt most 1 rose(s) trampled.\n");
}

#[test]
fn gardens_after_the_closing_zero_are_not_passed_over() {
    let proof = gridsolve(&["roses", "corpus/roses/sample.in", "--proof", "-"]).success();
    let input = "corpus/roses/invalid/gardens-after-the-closing-zero.in";
    insta::assert_snapshot!(gridsolve_with_input(&["verify", input, "-"], proof));
}

/// A generated garden, in a file that lasts as long as the first value, and its proof.
fn proven(generate: &str) -> (tempfile::TempDir, String, String) {
    let (folder, input) = new_file();
    fs::write(&input, run_line(generate, "").success()).unwrap();
    let proof = gridsolve(&["roses", &input, "--proof", "-"]).success();
    (folder, input, proof)
}

#[test]
fn a_limit_leaves_a_case_unproven() {
    let (_folder, input, proof) = proven("gen roses --size 101 --seed 1");
    let runs = [["--time-limit", "0"], ["--memory-limit", "1"]]
        .map(|[limit, value]| gridsolve_with_input(&["verify", &input, "-", limit, value], &proof));
    insta::assert_snapshot!(runs.map(|run| run.to_string().replace(&input, "[INPUT]")).concat());
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_leaves_a_case_unproven() {
    let (_folder, input, proof) = proven("gen roses --size 701 --density 1 --seed 1");
    let line = format!("verify {input} - --memory-limit 4000");
    let run = crate::support::in_address_space(60_000, &line, &proof);
    assert_eq!((run.status, &*run.stdout), (3, "unproven: at least 0\n"), "{run}");
}

/// The flood alone takes a gigabyte to find a better path, so the limit would end it first.
#[test]
#[ignore = "slow"]
fn a_claim_far_above_the_optimum_is_refused_in_little_memory() {
    let (_folder, input, proof) = proven("gen roses --size 101 --family moats --seed 1");
    let garden = fs::read(&input).unwrap();
    let garden = io_format::roses::Reader::new(&garden[..]).next().unwrap().unwrap();
    let mut record: serde_json::Value = serde_json::from_str(&proof).unwrap();
    record["answer"] = garden.replay(&[roses::Direction::Up; 51]).unwrap().worst().into();
    record["moves"] = "U".repeat(51).into();
    record["proof"] = serde_json::json!([{"flood": {"weights": [[1, 1, 1, 1]]}}]);
    let run =
        gridsolve_with_input(&["verify", &input, "-", "--memory-limit", "64"], record.to_string());
    assert_eq!(run.status, 1, "{run}");
}

#[test]
fn a_proof_on_standard_output_replaces_the_answers() {
    let proof = gridsolve(&["roses", GARDENS, "--proof", "-"]).success();
    assert_eq!(verify(&proof).success(), gridsolve(&["roses", GARDENS]).success());
}

#[test]
fn the_answers_keep_their_form() {
    let (_folder, proof) = new_file();
    let with_proof = gridsolve(&["roses", GARDENS, "--json", "--proof", &proof]).success();
    assert_eq!(with_proof, gridsolve(&["roses", GARDENS, "--json"]).success());
}

#[test]
fn the_file_is_written_whole_or_not_at_all() {
    let (folder, proof) = new_file();
    fs::write(&proof, version_1()).unwrap();
    assert_eq!(gridsolve_with_input(&["roses", "--proof", &proof], "1 P 3 ?").status, 2);
    assert_eq!(gridsolve_with_input(&["roses", "--proof", &proof], "1 P 0 1 P").status, 2);
    assert_eq!(gridsolve(&["roses", GARDENS, "--reference", "--proof", &proof]).status, 2);
    assert_eq!(status_with_closed_output(&["roses", GARDENS, "--proof", &proof]), 2);
    assert_eq!(fs::read_to_string(&proof).unwrap(), version_1());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_any_search() {
    let runs = ["no/such/folder/proof", "corpus"]
        .map(|path| gridsolve(&["roses", GARDENS, "--proof", path]));
    insta::assert_snapshot!(runs.map(|run| run.to_string()).concat());
}

#[test]
fn a_version_2_file_is_verified() {
    let run = gridsolve(&["verify", "corpus/roses/sample.in", "corpus/proofs/version-2.jsonl"]);
    assert_eq!((run.status, run.stdout.as_str()), (0, "At most 2 rose(s) trampled.\n"), "{run}");
}
