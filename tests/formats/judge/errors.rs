//! What the tolerant readers say about bad input, and where.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use io_format::{Boards, Diagnostic, Gardens, Location};

use super::claims::Judged;

/// The diagnostic, and under it its excerpt with the offending text in brackets.
pub(super) fn show(diagnostic: &Diagnostic) -> String {
    let Location { before, found, after, .. } = &diagnostic.location;
    format!("{diagnostic}\n    {}\n", format!("{before}[{found}]{after}").escape_debug())
}

fn errors_in_corpus(format: impl Judged, puzzle: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus").join(puzzle);
    let entries = fs::read_dir(folder.join("invalid")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut report = String::new();
    for path in paths {
        let reading = format.read(fs::File::open(&path).unwrap());
        assert_eq!(reading.warning, None, "an error leaves nothing to warn about");
        let error = reading.error.unwrap_or_else(|| panic!("{} is accepted", path.display()));
        write!(report, "{}: {}", path.file_stem().unwrap().display(), show(&error)).unwrap();
    }
    report
}

#[test]
fn invalid_boards() {
    insta::assert_snapshot!(errors_in_corpus(Boards::JUDGE, "fleas"));
}

#[test]
fn invalid_gardens() {
    insta::assert_snapshot!(errors_in_corpus(Gardens::JUDGE, "roses"));
}

#[test]
fn an_excerpt_is_cut_after_thirty_characters_of_any_width() {
    let excerpt = |spaces: usize, roses: usize| {
        let text = format!("3{}🌹{}\n", " ".repeat(spaces), "🌹".repeat(roses));
        let location = Gardens::JUDGE.read(text.as_bytes()).error.unwrap().location;
        (location.column, location.before, location.after)
    };
    assert_eq!(excerpt(29, 30), (31, format!("3{:29}", ""), "🌹".repeat(30)));
    assert_eq!(excerpt(30, 31), (32, format!("…{:30}", ""), "🌹".repeat(30) + "…"));
    assert_eq!(excerpt(99_999, 99), (100_001, format!("…{:30}", ""), "🌹".repeat(30) + "…"));
}

#[test]
fn a_truncated_input_is_blamed_where_its_text_ends() {
    let error =
        Gardens::JUDGE.read(format!("3\n...{}", "\n".repeat(500)).as_bytes()).error.unwrap();
    assert_eq!(
        (error.location.line, error.location.column, &*error.location.before),
        (2, 4, "...")
    );
}
