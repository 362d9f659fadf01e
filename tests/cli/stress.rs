//! `gridsolve stress`, on real processes. The oracle's own tests cover the search and shrinking.

use crate::support::gridsolve;

const GRIDSOLVE: &str = env!("CARGO_BIN_EXE_gridsolve");

#[test]
fn help() {
    insta::assert_snapshot!(gridsolve(&["stress", "--help"]).success());
}

#[test]
fn a_right_and_fast_program_is_tried_on_every_board() {
    let run = gridsolve(&["stress", "fleas", "--seed=1", "--time=600", "--", GRIDSOLVE, "fleas"]);
    assert_eq!(run.success(), "AC: right on every legal board, all 80080.\n");
}

#[test]
fn without_time_only_the_sample_is_claimed() {
    let sample_only = |puzzle| {
        gridsolve(&["stress", puzzle, "--seed=1", "--time=0", "--", GRIDSOLVE, puzzle]).success()
    };
    insta::assert_snapshot!(["fleas", "roses"].map(sample_only).concat());
}

#[cfg(unix)]
mod with_a_shell {
    use std::fs;
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::Command;
    use std::time::Duration;

    use rstest::rstest;
    use tempfile::{TempDir, tempdir};

    use super::GRIDSOLVE;
    use crate::support::{Run, command, gridsolve, run};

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
    #[case("whitespace", "fleas", r#""$SOLVE" fleas | sed 's/$/ /'"#)]
    #[case("crash", "fleas", r"printf '\033[2J\377\n'; printf 'bad\a\n' >&2; exit 7")]
    #[case("flood", "roses", "yes")]
    #[case("hang", "roses --timeout 0.05", "sleep 600")]
    fn report(#[case] name: &str, #[case] options: &str, #[case] script: &str) {
        insta::assert_snapshot!(name, stress(options, script).0);
    }

    /// Clears the border of each garden before solving it.
    const LAST_PLOT_MISSED: &str = "awk '/^[0-9]/ { n = $1; row = 0; print; next } \
        { row++; if (row == 1 || row == n) gsub(/R/, \".\"); sub(/^R/, \".\"); sub(/R$/, \".\"); \
        print }' | \"$SOLVE\" roses";

    #[test]
    fn the_printed_command_repeats_the_run() {
        let (first, _) = stress("roses", "echo \"it's\t\\$HOME `echo é`\"\nexit 3");
        let (_, command) = first.stdout.split_once("To repeat this run: gridsolve").unwrap();
        let (folder, script) = (tempdir().unwrap(), format!("\"$0\"{command}"));
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, GRIDSOLVE]).current_dir(&folder).env_remove("CLICOLOR_FORCE");
        assert_eq!(String::from_utf8(shell.output().unwrap().stdout).unwrap(), first.stdout);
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
        assert!(run.stderr.starts_with("warning: cannot save file/test/roses-re-1.in"), "{run}");
    }

    #[test]
    fn endless_standard_error_does_not_fill_the_report() {
        let (run, _) = stress("roses --timeout 0.05", "yes >&2");
        assert!(run.stdout.starts_with("TLE:") && run.stdout.len() < 4000, "{run}");
    }

    #[rstest]
    #[case::in_its_group("sleep 600 & echo $! >> ids")]
    #[cfg_attr(
        target_os = "linux",
        case::as_a_daemon("setsid sleep 600 & echo $! >> ids; sleep 0.1")
    )]
    fn what_the_program_leaves_behind_is_killed(#[case] fork: &str) {
        let (run, folder) = stress("roses --time 0", &format!(r#"{fork}; "$SOLVE" roses"#));
        assert!(run.success().starts_with("AC:"));
        assert_dead(folder.path());
    }

    #[test]
    fn a_signal_kills_the_program_and_then_the_tester() {
        let folder = tempdir().unwrap();
        let script = "trap '' INT TERM; sleep 600 & printf '%s\n' $$ $! > new; mv new ids; wait";
        let mut tester =
            stress_command(folder.path(), "roses --timeout 600", script).spawn().unwrap();
        wait_until(|| folder.path().join("ids").exists());

        Command::new("sh").args(["-c", "kill -INT $0", &tester.id().to_string()]).status().unwrap();
        assert_eq!(tester.wait().unwrap().signal(), Some(2));
        assert_dead(folder.path());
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
            &[],
        ]
        .map(|rest| gridsolve(&[&["stress", "roses", "--seed", "1"], rest].concat()));
        assert!(runs.iter().all(|run| run.status == 2 && run.stdout.is_empty()));
        insta::assert_snapshot!(runs.map(|run| run.to_string()).concat());
    }
}
