//! The claims about what a front end calls on text of any kind, and on typed moves.

use explain::{Attempt, Coach, Kind, Picture, Puzzle, Puzzles, Solver, advice};
use grid_core::{Direction, Solve};
use io_format::{ReadError, moves};

use super::agreement::one_thread;
use super::judge_inputs::{assert_boards_match_plain, assert_gardens_match_plain, plain_tokens};
use crate::choices::Choices;

/// A longer text is only read: its puzzle may take long to solve.
const MOST_BYTES_TO_COACH: usize = 200;

pub fn any_text_is_read_and_coached(text: &[u8]) {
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
        advice::for_diagnostic(diagnostic);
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

/// The twin turns each word and arrow into its letter, and then takes only letters.
pub fn moves_are_read_as_typed(text: &[u8]) {
    let Ok(text) = str::from_utf8(text) else { return };
    let mut letters = text.to_ascii_lowercase();
    for (letter, word, arrow, emoji) in [
        ("U", "up", '↑', "⬆"),
        ("R", "right", '→', "➡"),
        ("D", "down", '↓', "⬇"),
        ("L", "left", '←', "⬅"),
    ] {
        letters = letters.replace(word, letter).replace(arrow, letter);
        letters = letters.replace(&format!("{emoji}\u{fe0f}"), letter).replace(emoji, letter);
    }
    letters = letters.replace(|it: char| it.is_whitespace() || it == ',', "").to_ascii_uppercase();
    let plain = letters.chars().all(|letter| "URDL".contains(letter)).then_some(letters);
    assert_eq!(moves::parse(text).ok().map(|read| moves::to_string(&read)), plain);
}
