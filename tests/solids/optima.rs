//! The solver's answers on boards too large to exhaust.

use itertools::{Itertools, chain};
use oracle::generate::Generator;
use oracle::{Puzzle, Sample, assert_exact, check_property};
use rstest::rstest;
use solids::{Direction, Outcome, Position, Solid, Solver};

use crate::board;

fn solve(position: &Position) -> Outcome {
    Solver::new().solve(position)
}

fn optimum(position: &Position) -> u32 {
    solve(position).optimum().unwrap_or_else(|| panic!("no optimum for {}", position.to_input()))
}

fn with_blue(position: &Position, cell: usize) -> Position {
    let cells = chain(position.blue_cells(), [cell]);
    Position::new(position.board(), position.cell(), cells, position.blue_faces()).unwrap()
}

fn assert_exact_on_deals_and_mid_game(name: &str, deals: usize) {
    let mut generator = Generator::new(1);
    let positions = (0..deals).flat_map(|_| {
        let deal = generator.triangular_deal(board(name));
        [deal, generator.after_random_moves(deal, 60)]
    });
    assert_exact(positions, solve);
}

#[rstest]
#[case("t2x2", 20)]
#[ignore = "slow"]
#[case("t3x3", 5)]
#[ignore = "slow"]
#[case("t1x7", 2)]
#[case("o1x2", 10)]
fn has_the_answer_of_the_reference(#[case] name: &str, #[case] deals: usize) {
    assert_exact_on_deals_and_mid_game(name, deals);
}

#[rstest]
#[ignore = "takes a minute"]
fn exhaustive_samples(#[values("t4x4", "o0x4", "o3x1", "o2x2")] name: &str) {
    assert_exact_on_deals_and_mid_game(name, 50);
}

/// The reference cannot solve a dealt icosahedron, but it can a short way from the end.
#[rstest]
#[case("i1x3", 3)]
#[ignore = "slow"]
#[case("i1x3", 10)]
#[ignore = "slow"]
#[case("i3x3", 10)]
fn an_icosahedron_near_the_win_has_the_answer_of_the_reference(
    #[case] name: &str,
    #[case] count: usize,
) {
    let mut generator = Generator::new(2);
    let won = Position::new(board(name), 9, [], 0..Solid::Icosahedron.faces()).unwrap();
    assert_exact((0..count).map(|_| generator.after_random_moves(won, 9)), solve);
}

#[rstest]
fn spare_paint_has_the_answer_of_the_reference(#[values("t2x2", "o1x2")] name: &str) {
    let mut generator = Generator::new(3);
    let positions =
        (0..6).map(|_| generator.triangular_deal(board(name))).map(|it| with_blue(&it, it.cell()));
    assert_exact(positions, solve);
}

/// These are too long for a search with all the paint to prove.
#[rstest]
#[ignore = "slow"]
fn spare_paint_on_a_large_board_has_the_best_answer_of_any_four_cells(
    #[values(1, 2, 3)] seed: u64,
) {
    let deal = Generator::new(seed).triangular_deal(board("t6x7"));
    let position = with_blue(&deal, (0..).find(|&cell| !deal.is_blue(cell)).unwrap());
    let with_only = |cells| Position::new(deal.board(), deal.cell(), cells, []).unwrap();
    let optima = position
        .blue_cells()
        .combinations(4)
        .filter_map(|cells| solve(&with_only(cells)).optimum());
    assert_eq!(Some(optimum(&position)), optima.min(), "{}", position.to_input());
}

#[test]
fn the_middle_of_an_all_blue_board_takes_a_move_for_each_face() {
    for board in ["t6x6", "o6x6", "i6x6"].map(board) {
        let position = Position::new(board, 100, 0..board.cells(), []).unwrap();
        assert_eq!(optimum(&position) as usize, board.solid().faces(), "{}", position.to_input());
    }
}

#[test]
fn the_hardest_octahedron_of_the_preset_takes_30_moves() {
    let position = Position::new(board("o2x2"), 6, [0, 1, 7, 8, 15, 16, 22, 23], []).unwrap();
    assert_eq!(position.to_input(), "o2x2:C18183,6\n");
    assert_eq!(optimum(&position), 30);
}

#[test]
#[ignore = "slow"]
fn the_best_move_lowers_the_optimum_by_one() {
    fn property(Sample(position): Sample<Position>) -> bool {
        let next = Direction::ALL.into_iter().filter_map(|direction| position.roll(direction));
        position.is_won() || next.map(|it| optimum(&it) + 1).min() == Some(optimum(&position))
    }
    check_property(40, property as fn(_) -> _);
}

#[test]
fn more_paint_never_takes_more_moves() {
    fn property(Sample(position): Sample<Position>, cell: usize) -> bool {
        let more = solve(&with_blue(&position, cell % position.board().cells()));
        more.solution().unwrap().cost <= optimum(&position)
    }
    check_property(15, property as fn(_, _) -> _);
}

#[rstest]
#[ignore = "slow"]
fn mirroring_keeps_the_optimum(#[values("t5x5", "o2x3")] name: &str) {
    let (board, mut generator) = (board(name), Generator::new(4));
    let mirrored = |cell| {
        let triangle = board.triangle(cell);
        board.cell_at(triangle.row, -triangle.column).unwrap()
    };
    for deal in (0..4).map(|_| generator.triangular_deal(board)).collect_vec() {
        let image =
            Position::new(board, mirrored(deal.cell()), deal.blue_cells().map(mirrored), []);
        assert_eq!(optimum(&image.unwrap()), optimum(&deal), "{}", deal.to_input());
    }
}
