//! Short puzzles at a player's level, and the puzzles of the day. All are proven as they are dealt.

use explain::{Attempt, Coach, Direction, Puzzle, Solve, Solver, counted};
use fleas::Floor;
use io_format::game::Position;
use io_format::moves;
use oracle::generate::{BoardFamily, Generator};
use roses::Garden;
use serde::Serialize;

use crate::deal::{Problem, saving};
use crate::link;

/// For each level from 1: the garden's side, and the roses that the best path saves on a straight one.
const GARDENS: [(usize, u32); 10] =
    [(5, 1), (7, 1), (7, 2), (9, 1), (9, 2), (11, 2), (11, 3), (13, 2), (13, 3), (15, 3)];

const TOP_LEVEL: u32 = GARDENS.len() as u32;

/// The median of the optima of all 80,080 boards.
const DAILY_MOVES: u32 = 12;
const DAILY_GARDEN_LEVEL: u32 = TOP_LEVEL / 2;

/// The level after a drill that was passed, which takes no wrong move and no hint, or was not.
pub fn next_level(level: u32, has_passed: bool) -> u32 {
    level.saturating_add_signed(if has_passed { 1 } else { -1 }).clamp(1, TOP_LEVEL)
}

/// The [`link`] to a new drill. That of fleas has been played until a win takes `level` moves.
pub fn deal(problem: Problem, level: u32, seed: u32) -> String {
    let (level, generator) = (level.clamp(1, TOP_LEVEL), Generator::new(seed.into()));
    if problem == Problem::Roses {
        return link::write(&garden(level, generator));
    }
    // The rest of a best line is itself a best line.
    let near_the_end = |(board, best): (fleas::Position, Vec<Direction>)| {
        let played = &best[..best.len().checked_sub(level as usize)?];
        let has_paint = board.replay(played).ok()?.fleas().count() < fleas::Position::FLEAS;
        has_paint.then(|| link::with_moves(&link::write(&board.into()), &moves::to_string(played)))
    };
    solved_boards(generator).find_map(near_the_end).expect("the boards never run out")
}

/// The [`link`] to the puzzle of the `day`, counted from 1970. It must be the same in every release.
pub fn daily(problem: Problem, day: u32) -> String {
    // The seeds of drills have 32 bits, so no drill gives a day's puzzle away.
    let generator = Generator::new(1 << 32 | u64::from(day));
    if problem == Problem::Roses {
        return link::write(&garden(DAILY_GARDEN_LEVEL, generator));
    }
    let middling = solved_boards(generator).find(|(_, best)| best.len() == DAILY_MOVES as usize);
    link::write(&middling.expect("the boards never run out").0.into())
}

fn solved_boards(
    mut generator: Generator,
) -> impl Iterator<Item = (fleas::Position, Vec<Direction>)> {
    let mut solver = fleas::Solver::new();
    std::iter::from_fn(move || {
        let board = generator.board(BoardFamily::Random, Floor::JUDGE).ok()?;
        Some((board, solver.solve(&board).solution()?.moves.clone()))
    })
}

fn garden(level: u32, mut generator: Generator) -> Puzzle {
    let ((side, saved), mut solver) = (GARDENS[level as usize - 1], roses::Solver::new());
    let mut gardens = std::iter::from_fn(|| generator.garden_of_density(0.4, side).ok());
    gardens
        .find(|garden| saving(garden, &mut solver).1 == saved)
        .expect("they never run out")
        .into()
}

/// How a drill stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// What is asked.
    pub task: String,
    /// What the last move did, or at first the rule.
    pub sentence: String,
    /// Whether the last move put the task out of reach.
    pub is_missed: bool,
    /// A best move from here, unless the drill is missed or done.
    pub next: Option<char>,
}

/// How the drill stands that began after the first `given` moves of `attempt`, or why it is none.
///
/// The judge's sizes are solved at once, so any best move is accepted.
pub fn standing(attempt: &Attempt, given: usize) -> Result<Standing, &'static str> {
    let is_instant = match (attempt.opening(), attempt.positions().next()) {
        (Puzzle::Roses(garden), _) => garden.side() <= Garden::JUDGE_SIDE,
        (Puzzle::Fleas(_), Some(Position::Cube(board))) => board.floor() == Floor::JUDGE,
        _ => false,
    };
    if !is_instant || attempt.finished_after().is_some_and(|end| end <= given) {
        return Err("a drill is an unfinished 4x4 board of fleas, or garden of up to 21");
    }
    let mut solver = Solver::default();
    let solve = &mut |puzzle: &Puzzle| solver.solve(puzzle);
    let (mut coach, played) = (Coach::new(attempt, solve), attempt.moves().len());
    let [goal, rest] = [given, played].map(|moves| coach.way_on(moves).solution().cloned());
    let (goal, rest) = goal.zip(rest).expect("the judge's sizes are always solved");

    let is_garden = attempt.opening().game().is_none();
    let total = rest.cost + if is_garden { 0 } else { (played - given) as u32 };
    let (is_missed, asked) = (total > goal.cost, coach.amount(goal.cost));
    let outlook = match (is_missed, rest.moves.len() as u64) {
        (true, _) => format!("Now it takes {} in all.", coach.amount(total)),
        (false, 0) => "Solved.".to_owned(),
        (false, _) if is_garden => "The best is still in reach.".to_owned(),
        (false, left) => format!("Right: {} to go.", counted(left, "move")),
    };
    Ok(Standing {
        task: if is_garden {
            format!("Get out with {asked} trampled")
        } else {
            format!("Win in {asked}")
        },
        sentence: match played == given {
            true => attempt.rule(),
            false => format!("{} {outlook}", last_move_in_words(attempt)),
        },
        is_missed,
        next: rest.moves.first().filter(|_| !is_missed).copied().map(moves::letter),
    })
}

/// The rule, as the last move has just shown it.
fn last_move_in_words(attempt: &Attempt) -> String {
    let played = attempt.moves().len();
    if let [Some(before), Some(after)] = [played - 1, played].map(|it| attempt.walk_after(it)) {
        let counts = before.trampled().0.into_iter().zip(after.trampled().0);
        return match counts.filter(|(before, after)| before < after).count() {
            0 => "No facing stepped on a rose.".to_owned(),
            facings => format!("{facings} of the 4 facings stepped on a rose."),
        };
    }
    let mut boards = attempt.positions().skip(played - 1).filter_map(|position| match position {
        Position::Cube(board) => Some(board),
        Position::Triangular(_) => None,
    });
    let (before, after) = boards.next().zip(boards.next()).expect("a drill is on squares");
    match [before, after].map(|board| board.has_flea(after.die())) {
        [true, false] => "An empty face landed on a flea, and picked it up.",
        [false, true] => "A face with a flea landed on an empty tile, and dropped it.",
        [true, true] => "The face that landed had a flea already, so nothing changed.",
        [false, false] => "An empty face landed on an empty tile, so nothing changed.",
    }
    .to_owned()
}
