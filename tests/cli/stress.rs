//! `gridsolve stress`, on real processes. The tester's own tests cover the search and shrinking.

use crate::support::{GRIDSOLVE, gridsolve, without_measurements};

#[test]
fn help() {
    insta::assert_snapshot!(gridsolve(&["stress", "--help"]).success());
}

#[test]
fn a_right_and_fast_program_is_tried_on_every_board() {
    let run = gridsolve(&["stress", "fleas", "--seed=1", "--time=600", "--", GRIDSOLVE, "fleas"]);
    insta::assert_snapshot!(run.success().lines().next().unwrap());
}

#[test]
fn without_time_the_suite_is_still_run() {
    let suite_only = |puzzle| {
        gridsolve(&["stress", puzzle, "--seed=1", "--time=0", "--", GRIDSOLVE, puzzle]).success()
    };
    insta::assert_snapshot!(without_measurements(&["fleas", "roses"].map(suite_only).concat()));
}

#[cfg(unix)]
mod with_a_shell {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use rstest::rstest;
    use tempfile::{TempDir, tempdir};

    use super::GRIDSOLVE;
    use crate::support::{Run, command, gridsolve, run, without_measurements};

    /// Tests `sh -c SCRIPT` from inside `folder`. In the script, `$SOLVE` is a right solver.
    fn stress_command(folder: &Path, options: &str, script: &str) -> Command {
        let mut args = vec!["stress", "--seed", "1"];
        args.extend(options.split(' ').chain(["--", "sh", "-c", script]));
        let mut command = command(&args);
        command.current_dir(folder).env("SOLVE", GRIDSOLVE);
        command
    }

    fn stress(options: &str, script: &str) -> (Run, TempDir) {
        let folder = tempdir().unwrap();
        (run(&mut stress_command(folder.path(), options, script), ""), folder)
    }

    /// A process that has died but has not been reaped yet can still be signalled, so this waits.
    fn assert_dead(folder: &Path) {
        let is_alive = |id: &str| {
            Command::new("sh").args(["-c", "kill -0 $0", id]).output().unwrap().status.success()
        };
        let ids = fs::read_to_string(folder.join("ids")).unwrap();
        assert!(!ids.is_empty());
        wait_until(|| !ids.lines().any(is_alive));
    }

    fn wait_until(mut condition: impl FnMut() -> bool) {
        let happened = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            condition()
        });
        assert!(happened);
    }

    #[rstest]
    #[case("wrong_answer", "roses", r#""$SOLVE" roses | sed s/1/9/"#)]
    #[case("likely_cause", "roses", LAST_PLOT_MISSED)]
    #[case("two_cases", "roses", r#""$SOLVE" roses | sed '2,$s/0/1/'"#)]
    #[case("many_cases", "roses", r#""$SOLVE" roses | sed '40s/most /most 1/'"#)]
    #[case("no_full_stop", "roses", r#""$SOLVE" roses | tr -d ."#)]
    #[case("standard_error", "roses", r#""$SOLVE" roses >&2"#)]
    #[case("too_low", "roses", r#""$SOLVE" roses | sed s/2/1/"#)]
    #[case("whitespace", "fleas", r#""$SOLVE" fleas | sed 's/$/ /'"#)]
    #[case("crash", "fleas", r"printf '\033[2J\377\n'; printf 'bad\a\n' >&2; exit 7")]
    #[case("flood", "roses", "yes")]
    #[case("trace", "roses", r"read n; { printf 'top\n\tat Main\n'; seq 50; } >&2; exit 1")]
    #[case("input_unread", "roses", "echo 'At most 2 rose(s) trampled.'")]
    #[case("file_missing", "roses", "echo 'in.txt: No such file or directory' >&2; exit 1")]
    #[case("bad_exit", "roses", r#""$SOLVE" roses; exit 5"#)]
    #[case("closing_zero", "roses", r#""$SOLVE" roses; echo 'At most -1 rose(s) trampled.'"#)]
    #[case("sanitizer", "roses --time 0", WARNS_ON_SIDE_THREE)]
    fn report(#[case] name: &str, #[case] options: &str, #[case] script: &str) {
        insta::assert_snapshot!(name, without_measurements(&stress(options, script).0.to_string()));
    }

    const WARNS_ON_SIDE_THREE: &str = r#"cat > in; "$SOLVE" roses in
        if grep -qx 3 in; then echo 'a.c:9:5: runtime error: index 3 out of bounds' >&2; fi"#;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_program_that_opens_dev_stdin_has_read_its_input() {
        let (run, _) = stress("roses", "cat /dev/stdin > /dev/null");
        assert!(run.stdout.starts_with("WA:") && !run.stdout.contains("never read"), "{run}");
    }

    #[test]
    fn json_holds_the_failure() {
        let (run, _) = stress("roses --json", "read n; echo out; echo err >&2; exit 3");
        let mut json: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        for measured in ["cpu_seconds", "wall_seconds", "memory_bytes"] {
            assert!(json["failure"][measured].take().as_f64().unwrap() > 0.0);
        }
        assert_eq!(run.status, 1);
        insta::assert_snapshot!(format!("{json:#}"));
    }

    #[test]
    fn an_unusable_temporary_folder_is_named() {
        let folder = tempdir().unwrap();
        let run = run(stress_command(folder.path(), "roses", "true").env("TMPDIR", "missing"), "");
        insta::assert_snapshot!(run);
    }

    /// Clears the border of each garden before solving it.
    const LAST_PLOT_MISSED: &str = "awk '/^[0-9]/ { n = $1; row = 0; print; next } \
        { row++; if (row == 1 || row == n) gsub(/R/, \".\"); sub(/^R/, \".\"); sub(/R$/, \".\"); \
        print }' | \"$SOLVE\" roses";

    /// The output of the command that follows `label` in a report, when pasted into a shell.
    fn pasted(report: &Run, label: &str, end: &str, folder: &Path) -> String {
        let (_, command) = report.stdout.split_once(&format!("{label}: gridsolve")).unwrap();
        let script = format!("\"$0\"{}", command.split(end).next().unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, GRIDSOLVE]).current_dir(folder).env_remove("CLICOLOR_FORCE");
        String::from_utf8(shell.output().unwrap().stdout).unwrap()
    }

    #[test]
    fn the_printed_command_repeats_the_run() {
        let (first, _) = stress("roses", "echo \"it's\t\\$HOME `echo é`\"\nexit 3");
        let again = pasted(&first, "To repeat this run", "To check", tempdir().unwrap().path());
        assert_eq!(again, first.stdout);
    }

    #[test]
    fn the_last_line_checks_a_fix() {
        let (first, folder) = stress("roses --out=-it's\u{3000}e\u{301}", "cat 'the fix'");
        fs::write(folder.path().join("the fix"), "At most 0 rose(s) trampled.\n").unwrap();
        let again = pasted(&first, "To check a fix", "\n", folder.path());
        assert!(again.contains("roses-re-1.in  AC"), "{again}");
    }

    #[test]
    fn only_a_program_is_suggested_as_one() {
        let folder = tempdir().unwrap();
        for (name, text) in [("my program", "#!/bin/sh\n"), ("Roses.kt", "fun main() {}\n")] {
            fs::write(folder.path().join(name), text).unwrap();
            fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755))
                .unwrap();
        }
        let runs = [&["my program"][..], &["--", "my program"], &["Roses.kt"], &["--", "Roses.kt"]]
            .map(|rest| {
                let args = [&["stress", "roses", "--seed=1"], rest].concat();
                run(command(&args).current_dir(&folder), "").to_string()
            });
        insta::assert_snapshot!(runs.concat());
    }

    #[test]
    fn a_program_that_is_not_deterministic_is_called_that() {
        let (run, _) = stress("roses", "echo $$");
        assert!(run.status == 1 && run.stdout.contains("not deterministic"), "{run}");
    }

    #[test]
    fn the_failure_is_saved_without_overwriting_anything() {
        let folder = tempdir().unwrap();
        let out = folder.path().join("test");
        fs::create_dir(&out).unwrap();
        fs::write(out.join("roses-re-1.out"), "mine").unwrap();
        let run = run(&mut stress_command(folder.path(), "roses --out test", "exit 1"), "");

        assert_eq!((run.status, fs::read_dir(&out).unwrap().count()), (1, 3));
        let read = |name| fs::read_to_string(out.join(name)).unwrap();
        assert_eq!(read("roses-re-1.out"), "mine");
        assert_eq!(read("roses-re-2.in"), "1\nP\n0\n");
        assert_eq!(read("roses-re-2.out"), "At most 0 rose(s) trampled.\n");
    }

    #[test]
    fn a_failure_that_cannot_be_saved_is_still_reported() {
        let (run, _) = stress("roses --out file/test", "touch file; exit 1");
        assert!(run.status == 1 && run.stdout.starts_with("RE:"), "{run}");
        assert!(run.stderr.starts_with("warning: ") && run.stderr.contains("file/test/"), "{run}");
    }

    #[test]
    #[ignore = "slow"]
    fn endless_standard_error_does_not_fill_the_report() {
        let (run, _) = stress("roses --timeout 0.05", "yes >&2");
        assert!(run.stdout.starts_with("TLE:") && run.stdout.len() < 4000, "{run}");
        assert!(run.stdout.contains("Input:\n1\nP\n0\n"), "{run}");
    }

    #[rstest]
    #[case::in_its_group("sleep 600 & echo $! >> ids")]
    #[cfg_attr(
        target_os = "linux",
        case::as_a_daemon("setsid sleep 600 & echo $! >> ids; sleep 0.01")
    )]
    fn what_the_program_leaves_behind_is_killed(#[case] fork: &str) {
        let (run, folder) = stress("roses --time 0", &format!(r#"{fork}; "$SOLVE" roses"#));
        assert!(run.success().starts_with("AC:"));
        assert_dead(folder.path());
    }

    fn send(signal: &str, process: &Child) {
        let script = format!("kill -{signal} {}", process.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Starts a child, writes down both their IDs, and waits.
    const LINGERS: &str =
        "trap '' INT TERM; sleep 600 & printf '%s\n' $$ $! > new; mv new ids; wait";

    #[rstest]
    #[case("INT", 2)]
    #[case("KILL", 9)]
    fn the_program_dies_with_the_tester(#[case] signal: &str, #[case] number: i32) {
        let folder = tempdir().unwrap();
        let mut tester =
            stress_command(folder.path(), "roses --timeout 600", LINGERS).spawn().unwrap();
        wait_until(|| folder.path().join("ids").exists());

        send(signal, &tester);
        assert_eq!(tester.wait().unwrap().signal(), Some(number));
        assert_dead(folder.path());
    }

    #[test]
    fn an_interrupted_test_shows_and_saves_its_failure() {
        let folder = tempdir().unwrap();
        let script = format!("if [ -e failed ]; then {LINGERS}; else touch failed; fi");
        let tester = stress_command(folder.path(), "roses --timeout 600", &script).spawn().unwrap();
        wait_until(|| folder.path().join("ids").exists());

        send("INT", &tester);
        let output = tester.wait_with_output().unwrap();
        insta::assert_snapshot!(
            String::from_utf8_lossy(&output.stdout).split("\n\n").next().unwrap()
        );
        let saved = fs::read_to_string(folder.path().join("roses-wa-1.in")).unwrap();
        assert_eq!(
            (output.status.signal(), saved),
            (Some(2), tester::suite::<roses::Garden>()[0].input())
        );
    }

    #[test]
    fn an_ignored_hangup_stays_ignored() {
        let folder = tempdir().unwrap();
        let program = "touch started; until [ -e go ]; do sleep 0.01; done; exit 3";
        let script = r#"trap '' HUP; exec "$0" stress roses --seed 1 --timeout 600 -- sh -c "$1""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", script, GRIDSOLVE, program]).current_dir(&folder).stdout(Stdio::null());
        let mut tester = shell.spawn().unwrap();
        wait_until(|| folder.path().join("started").exists());

        send("HUP", &tester);
        fs::write(folder.path().join("go"), "").unwrap();
        assert_eq!(tester.wait().unwrap().code(), Some(1));
    }

    #[test]
    fn refusals() {
        let runs = [
            &["--", "no-such-program"][..],
            &["--", "Cargo.toml"],
            &["--", "./Cargo.toml"],
            &["--", "python3 roses.py"],
            &["--timeout", "0", "--", "true"],
            &["--out", "Cargo.toml", "--", "true"],
            &["--", "crates/cli/src/main.rs"],
            &["Cargo.toml"],
            &["missing.cpp"],
            &["mine.cpp", "--", "true"],
            &[],
        ]
        .map(|rest| gridsolve(&[&["stress", "roses", "--seed", "1"], rest].concat()));
        assert!(runs.iter().all(|run| run.status == 2 && run.stdout.is_empty()));
        insta::assert_snapshot!(runs.map(|run| run.to_string()).concat());
    }
}
