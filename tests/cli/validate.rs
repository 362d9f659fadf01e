//! `gridsolve validate`.

use insta::assert_snapshot;
use rstest::rstest;

use crate::support::{command, gridsolve, gridsolve_with_input, run, run_line, words};

#[rstest]
#[case("fleas", "sample", 0, 42)]
#[case("roses", "sample", 0, 42)]
#[case("fleas", "saved-crlf", 1, 43)]
#[case("roses", "saved-no-closing-zero", 1, 43)]
#[case("roses", "past-the-judges-limit", 1, 43)]
#[case("roses", "invalid/empty", 1, 43)]
#[case("roses", "no-such-file", 2, 2)]
fn exit_status(#[case] puzzle: &str, #[case] name: &str, #[case] plain: i32, #[case] icpc: i32) {
    let file = format!("corpus/{puzzle}/{name}.in");
    assert_eq!(gridsolve(&["validate", puzzle, &file]).status, plain);
    assert_eq!(gridsolve(&["validate", puzzle, &file, "--icpc"]).status, icpc);
}

#[test]
fn a_valid_input_is_counted() {
    assert_eq!(
        gridsolve_with_input(&["validate", "roses"], "1\nP\n0\n").success(),
        "<stdin>: valid, 1 case\n"
    );
}

#[test]
fn every_departure_is_shown() {
    let input = "\u{feff}02\n...x\nXXXX \nD..X\r\n....\n\n\nDX.X\n.X..\n..X.\nX... 0";
    assert_snapshot!(gridsolve_with_input(&["validate", "fleas"], input));
}

#[test]
fn a_repeated_departure_is_shown_once_and_hides_no_other() {
    let board = "\r\n...X\r\nXXXX\r\nD..X\r\n....\r\n";
    let input = format!("1001\r\n{}{}", board.repeat(1000), board.replace('D', "."));
    assert_snapshot!(gridsolve_with_input(&["validate", "fleas"], input));
}

#[test]
fn causes_after_the_tenth_take_one_line() {
    assert_snapshot!(run_line("validate roses", "11\nabcdefghijj\n0\n"));
}

#[test]
fn a_thousand_wrong_characters_take_few_lines() {
    let row: String = ('\u{4e00}'..).take(1000).collect();
    let run = run_line("validate roses", &format!("1\n{row}\n"));
    assert!(run.stderr.lines().count() < 100 && run.stderr.contains("closing 0"), "{run}");
}

#[test]
fn a_setter_may_state_other_constraints() {
    let trials = [
        ("fleas --size 7x1", "1\n\nDXXXXXX\n", 0),
        ("fleas --size 1x7", "1\n\nDXXXXXX\n", 1),
        ("fleas corpus/fleas/sample.in --max-cases 2", "", 0),
        ("fleas corpus/fleas/sample.in --max-cases 1", "", 1),
        ("fleas --max-side 5", "", 2),
        ("roses corpus/roses/past-the-judges-limit.in --max-side 4001", "", 0),
        ("roses corpus/roses/sample.in --max-side 5", "", 0),
        ("roses corpus/roses/sample.in --max-side 4", "", 1),
        ("roses --max-side 4003", "", 2),
        ("roses --max-cases 2", "1\nP\n1\nP\n0\n", 0),
        ("roses --max-cases 1", "1\nP\n1\nP\n0\n", 1),
        ("roses --size 4x4", "", 2),
    ];
    let transcripts = trials.map(|(options, input, status)| {
        let run = run_line(&format!("validate {options}"), input);
        assert_eq!(run.status, status, "{run}");
        run.to_string()
    });
    assert_snapshot!(transcripts.concat());
}

#[test]
fn many_files_and_folders_are_all_checked() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("good/a.in", "1\nP\n0\n"), ("good/a.out", ""), ("bad/deep/b.in", "1\nP\n")]
    {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let runs = ["good good/a.in", "bad good", "bad good --icpc", "missing.in good"].map(|paths| {
        let args = [vec!["validate", "roses"], words(paths)].concat();
        run(command(&args).current_dir(&folder), "")
    });
    assert_eq!(runs.each_ref().map(|run| run.status), [0, 1, 43, 2]);
    assert_snapshot!(runs.map(|run| run.to_string().replace('\\', "/")).concat());
}
