//! The help, the man pages and the shell completions.

use std::fs;

use rstest::rstest;

use crate::support::gridsolve;

#[test]
fn overview() {
    insta::assert_snapshot!(gridsolve(&["--help"]).success());
}

#[rstest]
fn of_each_command(
    #[values("solve", "fleas", "roses", "cube", "explain", "validate", "verify")] command: &str,
) {
    insta::assert_snapshot!(command, gridsolve(&[command, "--help"]).success());
}

#[test]
fn the_manual_covers_every_visible_command() {
    let folder = tempfile::tempdir().unwrap();
    gridsolve(&["manual", folder.path().to_str().unwrap()]).success();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for command in
        ["fleas", "roses", "cube", "explain", "gen", "validate", "verify", "stress", "judge"]
    {
        assert!(read(&format!("man/gridsolve-{command}.1")).contains(".SH OPTIONS"));
        for script in ["gridsolve.bash", "_gridsolve", "gridsolve.fish"] {
            assert!(read(&format!("completions/{script}")).contains(command));
        }
    }
    assert!(!folder.path().join("man/gridsolve-manual.1").exists());
}
