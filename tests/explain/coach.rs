//! Hints and reviews on the statement's first board, whose optimum is 8.

use explain::{Attempt, Coach, Direction, Outcome, Puzzle, Solve, Solver};
use io_format::game::{Game, Position};
use io_format::moves::to_string;
use rstest::rstest;

use crate::{moves, puzzle};

const BOARD: &str = "1 ...X XXXX D..X ....";
const OPTIMAL: &str = "URRRUDDU";

fn solve(puzzle: &Puzzle) -> Outcome {
    Solver::default().solve(puzzle)
}

#[rstest]
#[case::optimal(OPTIMAL, 8, Some(8), false)]
#[case::rolls_on_after_the_win("URRRUDDULLL", 11, Some(8), false)]
#[case::illegal_after_the_win("URRRUDDULLLL", 11, Some(8), true)]
#[case::unfinished("URR", 3, None, false)]
#[case::illegal_at_once("LU", 0, None, true)]
#[case::illegal_later("URRRRU", 4, None, true)]
fn moves_are_played_up_to_an_illegal_one(
    #[case] letters: &str,
    #[case] played: usize,
    #[case] won_after: Option<usize>,
    #[case] is_illegal: bool,
) {
    let attempt = Attempt::new(&puzzle(BOARD), &moves(letters));
    assert_eq!((attempt.moves().len(), attempt.positions().count()), (played, played + 1));
    assert_eq!((attempt.finished_after(), attempt.illegal().is_some()), (won_after, is_illegal));
    assert!(attempt.positions().skip(won_after.unwrap_or(usize::MAX)).all(|it| it.is_won()));
}

/// Each start of the optimal solution, followed by every list of up to three moves.
fn attempts() -> impl Iterator<Item = Attempt> {
    let tail =
        |length, code: usize| (0..length).map(move |i| Direction::ALL[(code >> (2 * i)) & 3]);
    let lists = (0..=OPTIMAL.len()).flat_map(move |kept| {
        let tails = (0..=3).flat_map(move |n| (0..1 << (2 * n)).map(move |code| tail(n, code)));
        tails.map(move |tail| Vec::from_iter(moves(&OPTIMAL[..kept]).into_iter().chain(tail)))
    });
    let board = puzzle(BOARD);
    lists.map(move |moves| Attempt::new(&board, &moves)).filter(|it| it.illegal().is_none())
}

/// The length of the shortest win that starts with `moves`.
fn best_total(opening: &Puzzle, moves: &[Direction]) -> usize {
    let attempt = Attempt::new(opening, moves);
    let end = Puzzle::Cube(attempt.game_after(moves.len()).unwrap());
    attempt
        .finished_after()
        .unwrap_or_else(|| moves.len() + solve(&end).optimum().unwrap() as usize)
}

/// Solves after every move, instead of bisecting.
fn wasted(attempt: &Attempt) -> Vec<usize> {
    let total = |played: usize| best_total(attempt.opening(), &attempt.moves()[..played]);
    (0..attempt.moves().len()).filter(|&index| total(index + 1) > total(index)).collect()
}

#[test]
fn bisection_finds_the_same_moves_as_a_scan() {
    for attempt in attempts() {
        let (opening, played) = (attempt.opening(), attempt.moves());
        let slips = Coach::new(&attempt, &mut solve).slips(usize::MAX).found;
        let indices = Vec::from_iter(slips.iter().map(|slip| slip.index));
        assert_eq!(indices, wasted(&attempt), "{BOARD}: {}", to_string(played));
        for slip in slips {
            let [from, to] = [0, 1].map(|it| best_total(opening, &played[..slip.index + it]));
            let cost = Coach::new(&attempt, &mut solve).cost_of(&slip);
            assert_eq!(cost, Some((to - from) as u32), "{BOARD}: {}", to_string(played));
            let before = &played[..slip.index];
            let mended = best_total(opening, &[before, &[slip.better]].concat());
            assert_eq!(mended, best_total(opening, before), "{BOARD}: {}", to_string(played));
        }
    }
}

#[test]
fn the_first_slip_takes_few_searches() {
    for attempt in attempts() {
        let mut searches = 0;
        let mut counting = |puzzle: &Puzzle| {
            searches += 1;
            solve(puzzle)
        };
        Coach::new(&attempt, &mut counting).slips(1);
        let most = 1 + (attempt.moves().len() + 1).next_power_of_two().ilog2();
        assert!(searches <= most, "{BOARD}: {}", to_string(attempt.moves()));
    }
}

#[test]
fn a_hint_leads_on_and_its_undo_leads_back_to_a_best_line() {
    for attempt in attempts().filter(|attempt| attempt.finished_after().is_none()) {
        let (opening, played) = (attempt.opening(), attempt.moves());
        let hint = Coach::new(&attempt, &mut solve).hint();
        let total = best_total(opening, &[played, &[hint.next.unwrap()]].concat());
        assert_eq!(total, played.len() + hint.remaining.unwrap(), "{BOARD}: {}", to_string(played));
        let undo = wasted(&attempt).first().map_or(0, |first| played.len() - first);
        assert_eq!(
            (hint.undo, hint.is_proven),
            (Some(undo), true),
            "{BOARD}: {}",
            to_string(played)
        );
    }
}

#[test]
fn searches_that_are_cut_short_never_make_a_finding_false() {
    // This proves one less than the truth on every other tile.
    let mut limited = |puzzle: &Puzzle| {
        let Some(Position::Cube(position)) = puzzle.game().and_then(Game::position) else {
            panic!()
        };
        match solve(puzzle).optimum() {
            Some(optimum @ 1..) if position.die().col % 2 == 1 => {
                Outcome::Bounded { lower: optimum - 1, best: None }
            }
            _ => solve(puzzle),
        }
    };
    let mut unproven = 0;
    for attempt in attempts() {
        let mut coach = Coach::new(&attempt, &mut limited);
        let (slips, mut truth) = (coach.slips(usize::MAX), wasted(&attempt));
        truth.retain(|&index| index < slips.checked);
        let found = Vec::from_iter(slips.found.iter().map(|slip| slip.index));
        assert_eq!(found, truth, "{BOARD}: {}", to_string(attempt.moves()));
        unproven += usize::from(!coach.hint().is_proven);
    }
    assert!(unproven > 0);
}

#[test]
fn a_win_is_compared_with_a_lower_bound() {
    let attempt = Attempt::new(&puzzle(BOARD), &moves(OPTIMAL));
    let review =
        |lower| Coach::new(&attempt, &mut |_| Outcome::Bounded { lower, best: None }).review();
    insta::assert_snapshot!([6, 8].map(|lower| review(lower).sentences.join("\n")).join("\n\n"));
}

#[test]
fn no_move_is_wasted_where_none_wins() {
    let attempt = Attempt::new(&puzzle("1 DXXXXXX"), &moves("RR"));
    let solve = &mut solve;
    let mut coach = Coach::new(&attempt, solve);
    assert!(coach.slips(1).found.is_empty() && coach.hint().is_impossible);
}
