//! The references, against published figures and a still plainer search.

use grid_core::{Cell, Outcome};
use oracle::generate::{BoardFamily, GardenFamily, Generator, all_boards, all_gardens};
use oracle::{Mistake, Puzzle, TooLarge, assert_exact};
use rstest::rstest;
use rules::fleas::{Floor, Position};
use rules::roses::Garden;

type Rows = Vec<Vec<bool>>;

/// Turns the garden four ways and tries every path that visits no plot twice.
fn every_simple_path(garden: &Garden) -> u32 {
    let side = garden.side();
    let rows = |has_rose: &dyn Fn(usize, usize) -> bool| -> Rows {
        (0..side).map(|row| (0..side).map(|col| has_rose(row, col)).collect()).collect()
    };
    let mut turned = vec![rows(&|row, col| garden.has_rose(Cell::new(row, col)))];
    for last in 0..3 {
        turned.push(rows(&|row, col| turned[last][side - 1 - col][row]));
    }
    best_way_out(&turned, &mut vec![(side / 2, side / 2)])
}

fn best_way_out(turned: &[Rows], path: &mut Vec<(usize, usize)>) -> u32 {
    let (row, col) = path[path.len() - 1];
    let border = [0, turned[0].len() - 1];
    if border.contains(&row) || border.contains(&col) {
        let trampled = |rows: &Rows| path.iter().filter(|&&(row, col)| rows[row][col]).count();
        return turned.iter().map(trampled).max().unwrap() as u32;
    }
    let mut best = u32::MAX;
    for next in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        if !path.contains(&next) {
            path.push(next);
            best = best.min(best_way_out(turned, path));
            path.pop();
        }
    }
    best
}

fn generated(side: usize) -> impl Iterator<Item = Garden> {
    let mut generator = Generator::new(1);
    GardenFamily::ALL.iter().cycle().map(move |&family| generator.garden(family, side).unwrap())
}

#[test]
fn the_roses_reference_matches_a_search_of_every_simple_path() {
    let tiny = [1, 3].into_iter().flat_map(|side| all_gardens(side).unwrap());
    assert_exact(tiny.chain(generated(5).take(2000)), every_simple_path);
}

/// Seven is the first side on which it matters which paths to a plot are kept.
#[test]
fn the_roses_reference_keeps_the_paths_that_matter() {
    let is_subtle = |garden: &Garden| {
        Mistake::VISITED_BY_PLOT.answer(garden) != garden.reference().unwrap().optimum()
    };
    assert_exact(generated(7).take(2000).filter(is_subtle).take(8), every_simple_path);
}

#[test]
#[ignore = "too long for every run"]
fn exhaustive_the_roses_reference_matches_every_simple_path_at_side_7() {
    assert_exact(generated(7).take(2000), every_simple_path);
}

#[test]
fn the_references_moves_replay_at_their_cost() {
    assert_exact(generated(11).take(100), |garden| garden.reference().unwrap());
    assert_exact(all_boards(Floor::new(3, 3).unwrap()), |board| board.reference().unwrap());
}

#[rstest]
#[case(2, 4, 13)]
#[case(3, 3, 14)]
#[case(2, 5, 16)]
#[case(3, 4, 15)]
fn the_worst_board_is_as_published(
    #[case] width: usize,
    #[case] height: usize,
    #[case] worst: u32,
) {
    let boards = all_boards(Floor::new(width, height).unwrap());
    assert_eq!(boards.map(|board| board.reference().unwrap().optimum()).max(), Some(Some(worst)));
}

#[test]
fn no_opening_on_a_floor_one_tile_wide_can_be_won() {
    let outcomes = all_boards(Floor::new(1, 8).unwrap()).map(|board| board.reference());
    assert_eq!(outcomes.collect::<Vec<_>>(), vec![Ok(Outcome::Impossible); 8 * 7]);
}

#[test]
fn sizes_that_cannot_be_finished_are_refused() {
    let board: Position =
        Generator::new(1).board(BoardFamily::Random, Floor::new(17, 6).unwrap()).unwrap();
    assert_eq!(board.reference(), Err(TooLarge::Floor(102)));
    let full = |side| Garden::from_fn(side, |_| true).unwrap().reference();
    assert_eq!(full(61).unwrap().optimum(), Some(30));
    assert_eq!(full(63), Err(TooLarge::Garden(63)));
}
