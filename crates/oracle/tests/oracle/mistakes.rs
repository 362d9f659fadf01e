//! The corpus catches each known mistake.

use std::fs;
use std::path::Path;

use oracle::generate::all_boards;
use oracle::{Mistake, Puzzle};
use rules::fleas::Floor;

/// Every case in `corpus/PUZZLE` that `read` accepts, with the answer in its `.out` file.
fn corpus<P>(puzzle: &str, read: impl Fn(&[u8]) -> Option<Vec<P>>) -> Vec<(P, Option<u32>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus").join(puzzle);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|it| it == "in"));
    let cases = inputs.filter_map(|path| {
        let puzzles = read(&fs::read(&path).unwrap())?;
        let output = fs::read_to_string(path.with_extension("out")).unwrap();
        let number = |line: &str| line.split(' ').find_map(|word| word.parse().ok());
        Some(puzzles.into_iter().zip(output.lines().map(number).collect::<Vec<_>>()))
    });
    cases.flatten().collect()
}

/// A wrong solver that was never right would be caught by anything, and only that of off by one is.
fn assert_each_caught<P: Puzzle>(mistakes: &[Mistake<P>], cases: &[(P, Option<u32>)]) {
    let mut never_right = Vec::new();
    for mistake in mistakes {
        let is_right = |(puzzle, answer): &(P, _)| mistake.answer(puzzle) == *answer;
        assert!(!cases.iter().all(is_right), "{mistake}");
        never_right.extend((!cases.iter().any(is_right)).then(|| mistake.to_string()));
    }
    assert!(
        never_right.iter().all(|it| it.contains("too many, or one too few")),
        "{never_right:?}"
    );
}

#[test]
#[ignore = "slow"]
fn the_corpus_catches_each_mistake_with_fleas() {
    let read =
        |input: &[u8]| io_format::fleas::Reader::new(input, Floor::JUDGE).map(Result::ok).collect();
    assert_each_caught(Mistake::FLEAS, &corpus("fleas", read));
}

#[test]
fn the_corpus_catches_each_mistake_with_roses() {
    let read = |input: &[u8]| io_format::roses::Reader::new(input).map(Result::ok).collect();
    assert_each_caught(Mistake::ROSES, &corpus("roses", read));
}

#[test]
#[ignore = "slow"]
fn forbidding_a_landing_is_wrong_on_the_published_number_of_boards() {
    let wrong = all_boards(Floor::JUDGE).filter(|board| {
        Mistake::NO_LANDING_ON_A_FLEA.answer(board) != board.reference().unwrap().optimum()
    });
    assert_eq!(wrong.count(), 2844);
}
