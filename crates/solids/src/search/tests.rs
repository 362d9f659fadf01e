//! Each stage of the search by itself. `tests/solids` holds the whole against the reference.

use std::sync::atomic::AtomicBool;

use grid_core::Limits;
use rstest::rstest;

use super::state::State;
use super::*;
use crate::{Board, Solver};

/// A position whose paint is the last of each class, with the solid on the first cell.
fn opening(solid: Solid, top: usize, bottom: usize) -> Position {
    let board = Board::new(solid, top, bottom).unwrap();
    let last =
        |class| Vec::from_iter(board.cells_of_class(class)).into_iter().rev().take(solid.quota());
    Position::new(board, 0, (0..solid.classes()).flat_map(last), []).unwrap()
}

fn unlimited() -> Budget<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    Budget::new(
        Interrupt::new(Limits::default().start_clock(), &NEVER),
        Limits::default().with_memory(usize::MAX),
    )
}

/// The states along a long walk with no pattern.
fn wander<const WORDS: usize>(game: &Game<WORDS>) -> impl Iterator<Item = State<WORDS>> {
    (0..5000_u64).scan(game.start, |state, step| {
        let edge = Edge::ALL[(step.pow(3) % 8191 % 3) as usize];
        *state = game.step(*state, edge, Side::Forwards).unwrap_or(*state);
        Some(*state)
    })
}

#[rstest]
fn a_move_can_be_taken_back(#[values(0, 1, 2)] solid: usize) {
    let game = Game::<4>::new(&opening(Solid::ALL[solid], 16, 0));
    for state in wander(&game) {
        for (edge, next) in game.steps(state, Side::Forwards) {
            assert_eq!(game.step(next, edge.back(), Side::Backwards), Some(state));
        }
    }
}

/// With zero at each end, this is what makes the walks bounds and the keys monotone.
#[rstest]
#[case(Solid::Tetrahedron, 4, 4)]
#[case(Solid::Octahedron, 3, 3)]
#[case(Solid::Icosahedron, 2, 3)]
fn a_move_changes_each_walk_by_at_most_one_its_way(
    #[case] solid: Solid,
    #[case] top: usize,
    #[case] bottom: usize,
) {
    let (game, budget) = (Game::<4>::new(&opening(solid, top, bottom)), unlimited());
    let [ahead, behind] =
        [None, Some(game.start.cell)].map(|end| Walks::new(&game, end, &budget).unwrap());
    let ahead = |state: State<4>| ahead.through(state.blue_homes(game.homes), state);
    let behind = |state| behind.through(game.cleared_homes(state), state);
    assert!(behind(game.start) == 0 && game.won_states().all(|won| ahead(won) == 0));
    assert!(usize::from(ahead(game.start)) > game.homes);
    for state in wander(&game) {
        for (_, next) in game.steps(state, Side::Forwards) {
            assert!(
                ahead(state) <= ahead(next) + 1 && behind(next) <= behind(state) + 1,
                "{state:?}"
            );
        }
    }
}

/// The length of the solution that `stage` leaves, having started from the greedy one.
fn after(
    position: &Position,
    stage: impl Fn(&Game<1>, &[Walks<1>; 2], &Budget, &mut Known),
) -> u32 {
    let (game, budget, mut progress) = (Game::new(position), unlimited(), |_| {});
    let walks = [None, Some(game.start.cell)].map(|end| Walks::new(&game, end, &budget).unwrap());
    let mut known = Known::new(greedy::solve(&game), 0, &mut progress);
    stage(&game, &walks, &budget, &mut known);
    assert!(position.replay(&game.directions(known.best())).unwrap().is_won());
    known.upper() as u32
}

#[rstest]
fn each_search_alone_reaches_the_optimum(
    #[values((Solid::Tetrahedron, 3), (Solid::Octahedron, 1))] case: (Solid, usize),
) {
    let position = opening(case.0, case.1, 2);
    let optimum = Solver::new().solve(&position).optimum().unwrap();
    assert!(after(&position, |_, _, _, _| {}) > optimum);

    let lengths = [
        after(&position, |game, walks, budget, known| {
            Exact::from_both_ends(game, walks, budget).unwrap().run(usize::MAX, known).unwrap();
        }),
        after(&position, |game, _, budget, known| {
            Exact::forwards(game, budget).unwrap().run(usize::MAX, known).unwrap();
        }),
        after(&position, |game, _, budget, known| {
            improve::forwards(game, &ByBlankFaces::new(game), 20_000, budget, known).unwrap();
        }),
        after(&position, |game, walks, budget, known| {
            let rankings = Side::BOTH.map(|side| ByWalk::new(game, &walks[side as usize], side));
            improve::from_both_ends(game, &rankings, 2_000, budget, known).unwrap();
        }),
    ];
    assert_eq!(lengths, [optimum; 4]);
}

#[test]
fn a_search_ends_by_itself_when_its_turns_are_over() {
    let position = opening(Solid::Icosahedron, 3, 3);
    let report = solve_in_words::<1>(&position, 2, &unlimited(), &mut |_| {});
    assert_eq!(report.stop, Some(Stop::Effort));
    assert!(position.replay(&report.outcome.solution().unwrap().moves).unwrap().is_won());
}

#[test]
fn memory_that_the_system_refuses_is_a_stop() {
    let needed = isize::MAX as usize;
    assert_eq!(unlimited().account().vec::<u8>(needed), Err(Stop::Memory { needed }));
}
