//! Every file of `corpus/`, through the binary.
//!
//! `NAME.in` must give `NAME.out`. A file in `invalid/` must give the message in its snapshot.

use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;

use crate::support::{gridsolve, root};

/// The puzzle that a file belongs to, and its path as a user would type it.
fn puzzle_and_name(path: &Path) -> (String, String) {
    let (path, root) = (path.canonicalize().unwrap(), root().canonicalize().unwrap());
    let parts: Vec<_> =
        path.strip_prefix(root).unwrap().iter().map(|part| part.to_string_lossy()).collect();
    (parts[1].to_string(), parts.join("/"))
}

#[rstest]
fn valid(#[files("../../corpus/*/*.in")] path: PathBuf) {
    let (puzzle, name) = puzzle_and_name(&path);
    let run = gridsolve(&[&puzzle, &name]);
    assert_eq!(run.status, 0, "{run}");
    assert_eq!(run.stdout, fs::read_to_string(path.with_extension("out")).unwrap(), "{run}");
    assert_eq!(gridsolve(&["solve", &name]).stdout, run.stdout, "without the puzzle's name");
    assert_eq!(!run.stderr.is_empty(), name.contains("/warns-"), "{run}");
}

#[rstest]
fn invalid(#[files("../../corpus/*/invalid/*.in")] path: PathBuf) {
    let (puzzle, name) = puzzle_and_name(&path);
    let run = gridsolve(&[&puzzle, &name]);
    assert_eq!(run.status, 2, "{run}");
    insta::assert_snapshot!(format!("{puzzle}-{}", path.file_stem().unwrap().display()), run);
}

/// Inputs that are easy to take for another puzzle.
#[rstest]
fn worked_out(#[files("../../corpus/solve/slips/*")] path: std::path::PathBuf) {
    let name = path.file_name().unwrap().to_str().unwrap();
    let run = crate::support::gridsolve(&["solve", &format!("corpus/solve/slips/{name}")]);
    insta::assert_snapshot!(format!("solve-{name}"), run);
}
