//! `gridsolve judge`, and the limits on time and memory.

use std::fs;

use insta::assert_snapshot;
use rstest::{Context, rstest};

use crate::support::{GRIDSOLVE, Run, command, gridsolve, run, without_measurements};

const RIGHT: &str = r#""$SOLVE" roses"#;

/// Gardens with the answers 0 and 1.
const TWO_GARDENS: &[u8] = b"1\nP\n3\nRRR\nRPR\nRRR\n0\n";

/// Judges `sh -c SCRIPT` in a folder of `files`. In the script, `$SOLVE` is a right solver.
fn judge(files: &[(&str, &[u8])], options: &str, script: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let mut args = vec!["judge", "roses"];
    args.extend(options.split_whitespace().chain(["--", "sh", "-c", script]));
    run(command(&args).current_dir(&folder).env("SOLVE", GRIDSOLVE), "")
}

fn judge_two_gardens(options: &str, script: &str) -> Run {
    judge(&[("a.in", TWO_GARDENS)], &format!("--tests a.in {options}"), script)
}

#[test]
fn help() {
    assert_snapshot!(gridsolve(&["judge", "--help"]).success());
}

#[test]
fn every_input_of_the_suite_gets_a_line_and_the_first_wrong_case_is_shown() {
    let run = judge(&[], "", r#""$SOLVE" roses | sed '256s/most /most 1/'"#);
    assert_snapshot!(without_measurements(&run.to_string()));
}

#[test]
fn tests_come_from_files_and_folders_as_people_save_them() {
    let output = "At most 0 rose(s) trampled. \r\n\r\nAt most 1\u{a0}rose(s) trampled.";
    let utf16: Vec<_> = "\u{feff}".encode_utf16().chain(output.encode_utf16()).collect();
    let utf16: Vec<_> = utf16.into_iter().flat_map(u16::to_le_bytes).collect();
    let files = [
        ("set/deep/b.in", TWO_GARDENS),
        ("set/deep/b.ans", &utf16),
        ("set/a.in", b"\xef\xbb\xbf1\r\nP\r\n"),
        ("set/._a.in", b"\0"),
        ("set/none.in", b"0\n"),
        ("set/notes.txt", b"no input"),
        ("other.txt", TWO_GARDENS),
    ];
    let run = judge(&files, "--tests set --tests other.txt", RIGHT);
    assert_snapshot!(without_measurements(&run.to_string()));
}

#[test]
fn a_wrong_output_file_is_refused() {
    let output = |answers: &[u32]| -> Vec<u8> {
        answers
            .iter()
            .flat_map(|it| format!("At most {it} rose(s) trampled.\n").into_bytes())
            .collect()
    };
    let (right, wrong) = (&*output(&[0, 1]), &*output(&[0, 0]));
    let row = "R".repeat(23) + "\n";
    let large = format!("23\n{0}{1}P{1}\n{0}0\n", row.repeat(11), "R".repeat(11));
    let runs = [
        &[("a.in", TWO_GARDENS), ("a.out", wrong)][..],
        &[("a.in", TWO_GARDENS), ("a.out", wrong), ("a.ans", right)],
        &[("a.in", TWO_GARDENS), ("a.out", right), ("a.ans", wrong)],
        &[("a.in", large.as_bytes()), ("a.ans", &output(&[12]))],
    ]
    .map(|files| judge(files, "--tests a.in", RIGHT));
    assert!(runs.iter().all(|run| run.status == 2 && run.stdout.is_empty()));
    assert_snapshot!(runs.map(|run| run.to_string()).concat());

    let agreeing = [("a.in", TWO_GARDENS), ("a.out", right), ("a.ans", right)];
    judge(&agreeing, "--tests a.in", RIGHT).success();
}

#[rstest]
#[case::answers_shown("answers_shown", r#""$SOLVE" roses; sleep 600"#)]
#[case::answers_held_back("answers_held_back", "cat > /dev/null; sleep 600")]
#[case::nothing_read("nothing_read", "sleep 600")]
fn a_program_that_never_exits_is_waited_for_once(#[case] name: &str, #[case] script: &str) {
    let run = judge(&[], "--timeout 0.3", script);
    assert_eq!(run.stdout.lines().filter(|line| line.contains("  TLE")).count(), 1, "{run}");
    assert_snapshot!(name, without_measurements(&run.to_string()));
}

#[test]
#[ignore = "slow"]
fn a_hang_on_one_input_leaves_the_others_to_be_judged() {
    let files = [("a.in", TWO_GARDENS), ("b.in", b"1\nP\n0\n")];
    let script = r#"cat > input; if grep -q R input; then sleep 600; fi; "$SOLVE" roses input"#;
    let run = judge(&files, "--tests . --time-limit 0.3 --json", script);
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!([0, 1].map(|row| &json["tests"][row]["verdict"]), ["TLE", "AC"], "{run}");
    assert!(json["failure"]["likely_cause"].is_null(), "{run}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_starts_no_handler_of_core_dumps() {
    let run = judge_two_gardens("--json", "grep 'core file' /proc/self/limits");
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let limits = |line: &str| -> Vec<u64> {
        line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
    };
    let own = fs::read_to_string("/proc/self/limits").unwrap();
    let may_be_raised = limits(own.lines().find(|it| it.contains("core file")).unwrap()) != [0, 0];
    assert_eq!(limits(json["failure"]["actual"].as_str().unwrap()), [u64::from(may_be_raised); 2]);
}

/// `ulimit -v` stands in for a small machine, and keeps the test safe if the default is lost.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn memory_is_limited_by_default() {
    let hog = "dd if=/dev/zero of=/dev/null bs=340000k count=1";
    let line = format!("judge roses --tests /dev/stdin --timeout 60 --json -- {hog}");
    let run = crate::support::in_address_space(400_000, &line, "1\nP\n0\n");
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(json["verdict"], "MLE", "{run}");
}

#[test]
fn a_program_named_as_an_output_is_not_taken_for_one() {
    let run = judge(&[("a.in", TWO_GARDENS), ("a.out", b"\x7FELF\0\xFF")], "--tests a.in", RIGHT);
    assert_snapshot!(run.stderr);
    assert!(run.status == 0 && run.stdout.contains("AC: right"), "{run}");
}

#[test]
fn refusals() {
    let with_output =
        |text| judge(&[("a.in", TWO_GARDENS), ("a.out", text)], "--tests a.in", RIGHT);
    let runs = [
        judge(&[], "--tests missing.in", RIGHT),
        judge(&[("a.txt", TWO_GARDENS)], "--tests .", RIGHT),
        judge(&[("a.in", b"3\nRRR\nRPR\n")], "--tests a.in", RIGHT),
        judge(&[("a.in", b"0\n")], "--tests a.in", RIGHT),
        with_output(b"At most 0 rose(s) trampled.\n"),
        with_output(b"0\n1\n"),
        judge(&[], "--time-limit 1 --timeout 1", RIGHT),
    ];
    assert!(runs.iter().all(|run| run.status == 2 && run.stdout.is_empty()));
    assert_snapshot!(runs.map(|run| run.to_string()).concat());
}

#[test]
fn json_has_a_row_for_each_input() {
    let run = judge_two_gardens("--json", r#""$SOLVE" roses | sed s/1/2/"#);
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let (row, failure) = (&json["tests"][0], &json["failure"]);
    assert!(row["name"] == "a.in" && row["verdict"] == "WA" && json["verdict"] == "WA", "{run}");
    assert!(failure["test"] == "a.in" && failure["case"] == 2, "{run}");
}

#[rstest]
#[case::sleeping_is_free(r#"sleep 0.6; "$SOLVE" roses"#, 0)]
#[case::but_not_for_ever("read n; sleep 600", 1)]
#[cfg_attr(
    target_os = "linux",
    case::a_daemon_counts("read n; (setsid sh -c 'while :; do :; done' &); sleep 600", 1)
)]
fn the_limit_is_on_cpu_time(
    #[context] context: Context,
    #[case] script: &str,
    #[case] status: i32,
) {
    let run = judge_two_gardens("--time-limit 0.2", script);
    assert_eq!(run.status, status, "{run}");
    let report = without_measurements(&run.stdout);
    let verdict = report.split("\n\n").nth(1).expect("the verdict follows the table of tests");
    assert_snapshot!(context.description.unwrap(), verdict);
}

#[test]
fn memory_is_measured_and_limited() {
    let script = r#"dd if=/dev/zero of=/dev/null bs=50000k count=1 2>/dev/null; "$SOLVE" roses"#;
    let run = judge_two_gardens("--memory-limit 40", script);
    assert!(run.status == 1 && run.stdout.contains("MLE: "), "{run}");

    let json = judge_two_gardens("--memory-limit 80 --json", script).success();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(json["tests"][0]["memory_bytes"].as_u64().unwrap() > 50_000 << 10, "{json}");
}

#[rstest]
#[case::while_it_grows(50_000, "MLE")]
#[case::for_a_wild_size(1, "RE")]
fn memory_can_be_refused_below_the_limit(#[case] kibibytes: u32, #[case] verdict: &str) {
    let script = format!(
        "dd if=/dev/zero of=/dev/null count=1 bs={kibibytes}k; echo std::bad_alloc >&2; exit 9"
    );
    let run = judge_two_gardens("--memory-limit 150 --json", &script);
    let json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(json["verdict"], verdict, "{run}");
}

#[test]
fn a_test_with_cases_after_its_end_is_refused() {
    let run = judge(&[("a.in", &TWO_GARDENS.repeat(2))], "--tests a.in", RIGHT);
    assert!(run.status == 2 && run.stdout.is_empty(), "{run}");
}
