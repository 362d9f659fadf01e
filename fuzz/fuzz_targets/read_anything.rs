//! Any text is read as the kind that it is told to be, and a hint on it leads on.
//!
//! Aims at: io-format/src/kind.rs explain/src

#![no_main]

use explain::{Attempt, Coach, Direction, Kind, Picture, Puzzle, Puzzles, Solve, Solver, advice};
use gridsolve_fuzz::agreement::one_thread;
use gridsolve_fuzz::inputs::formats::ANYTHING;
use gridsolve_fuzz::twins::judge::{
    assert_boards_match_plain, assert_gardens_match_plain, plain_tokens,
};
use gridsolve_fuzz::{Choices, OnTexts, target};
use io_format::ReadError;

target!(OnTexts(&ANYTHING, any_text_is_read_and_coached));

/// A longer text is only read: its puzzle may take long to solve.
const MOST_BYTES_TO_COACH: usize = 200;

fn any_text_is_read_and_coached(text: &[u8]) {
    let Ok(Some(kind)) = Kind::of(text) else { return };
    match kind {
        Kind::Boards(format) => {
            assert_boards_match_plain(format, text, plain_tokens(text).as_deref())
        }
        Kind::Gardens(format) => {
            assert_gardens_match_plain(format, text, plain_tokens(text).as_deref())
        }
        Kind::Games | Kind::Proof => {}
    }
    let read = Vec::from_iter(Puzzles::new(kind, text).into_iter().flatten());
    if let Some(Err(ReadError::Invalid(diagnostic))) = read.last() {
        advice::for_diagnostic(diagnostic, text);
    }
    if let Some(Ok(puzzle)) = read.first()
        && text.len() <= MOST_BYTES_TO_COACH
    {
        let mut choices = Choices::new(text.iter().map(|&byte| u64::from(byte)).sum());
        if choices.one_in(4) {
            let moves =
                Vec::from_iter((0..choices.below(8)).map(|_| choices.pick(&Direction::ALL)));
            assert_hint_leads_on(&Attempt::new(puzzle, &moves));
        }
    }
}

/// The move of a proven hint is legal, and loses nothing.
fn assert_hint_leads_on(attempt: &Attempt) {
    let mut solver = Solver::with_limits(one_thread().with_memory(1 << 16));
    let solve = &mut |puzzle: &Puzzle| solver.solve(puzzle);
    let mut coach = Coach::new(attempt, solve);
    let (hint, played) = (coach.hint(), attempt.moves());
    let best = coach.way_on(played.len()).optimum();
    coach.review();
    Picture::of(attempt).map(|picture| (picture.text(80), picture.svg()));

    let Some(next) = hint.next else { return };
    let later = Attempt::new(attempt.opening(), &[played, &[next]].concat());
    assert_eq!(later.illegal(), None, "{hint:?} after {played:?}");
    let rest = Coach::new(&later, solve).way_on(played.len() + 1).optimum();
    if let Some((best, rest)) = best.zip(rest) {
        let cost_of_the_move = u32::from(attempt.opening().game().is_some());
        assert_eq!(cost_of_the_move + rest, best, "{hint:?} after {played:?}");
    }
}
