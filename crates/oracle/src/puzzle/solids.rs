//! A position on a board of triangles as a [`Puzzle`].

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use grid_core::{Direction, Outcome};
use itertools::Itertools;
use rules::game::{self, Deal, Game};
use rules::solids::{Board, Position};

use super::{Puzzle, TooLarge, optimal, steps};
use crate::reference::Step;
use crate::reference::solids::{self as reference, Reached, Rules, State, Vertices};

/// The search back from the won states grows no further than this. All of o1x2 has 3.6 million.
pub(super) const MAX_STATES: usize = 4_000_000;

/// The more positions share a search from the won states, the further it pays to take it.
const STATES_FOR_A_POSITION: usize = 2000;

impl Puzzle for Position {
    fn reference(&self) -> Result<Outcome, TooLarge> {
        /// For each board and amount of spare paint.
        static ENDGAMES: LazyLock<Mutex<HashMap<(Board, usize), Endgame>>> =
            LazyLock::new(Mutex::default);

        let (board, rules) = (self.board(), rules(self.board()));
        let paint = self.blue_cells().count() + self.blue_faces().count();
        let Some(spare) = paint.checked_sub(board.solid().faces()) else {
            return Ok(Outcome::Impossible);
        };
        let mut endgames = ENDGAMES.lock().expect("the reference does not panic");
        let solution =
            endgames.entry((board, spare)).or_default().solve(&rules, spare, &plain(self))?;
        Ok(solution.map_or(Outcome::Impossible, |steps| optimal(steps.len() as u32, &steps)))
    }

    fn reference_cost(&self, moves: &[Direction]) -> Option<u32> {
        let rules = rules(self.board());
        let play = |state, step| rules.play(&state, step);
        let end = steps(moves).into_iter().try_fold(plain(self), play)?;
        rules.is_won(&end).then_some(moves.len() as u32)
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + use<> {
        crate::shrink::triangular(*self)
    }

    fn to_input(&self) -> String {
        let board = game::Board::Triangles(self.board());
        let deal = Deal::new(board, self.blue_cells().collect(), self.cell());
        let id = Game::new(deal.expect("the solid is on the board")).id() + "\n";
        match self.blue_faces().join(", ") {
            faces if faces.is_empty() => id,
            faces => format!("{id}with blue faces: {faces}\n"),
        }
    }
}

/// A search back from the won states, kept from one position to the next. How far it goes decides
/// only how long an answer takes.
#[derive(Default)]
struct Endgame {
    near_win: Option<Reached>,
    positions: usize,
}

impl Endgame {
    fn solve(
        &mut self,
        rules: &Rules,
        spare: usize,
        start: &State,
    ) -> Result<Option<Vec<Step>>, TooLarge> {
        self.positions += 1;
        let least = MAX_STATES.min(self.positions * STATES_FOR_A_POSITION);
        loop {
            let states = self.near_win.as_ref().map_or(0, |it| it.moves.len());
            match self.near_win.as_ref().filter(|it| it.is_all || states >= least) {
                Some(near_win) => match reference::solve(rules, start.clone(), near_win) {
                    Ok(solution) => return Ok(solution),
                    Err(_) if states >= MAX_STATES => return Err(TooLarge::Game),
                    Err(_) => {}
                },
                None if rules.won_states(spare).nth(MAX_STATES).is_some() => {
                    return Err(TooLarge::Game);
                }
                None => {}
            }
            let wanted = (3 * states).clamp(least, MAX_STATES);
            self.near_win = Some(reference::near_the_win(rules, spare, wanted));
        }
    }
}

pub(crate) fn rules(board: Board) -> Rules {
    Rules::new(board.solid().faces(), board.top() as i16, board.bottom() as i16)
}

/// `position` in the reference's own type.
pub(crate) fn plain(position: &Position) -> State {
    let (board, rules) = (position.board(), rules(position.board()));
    let on_its_cell = |state: &State| usize::from(state.cell) == position.cell();
    let mut state = rules.blank_states().find(on_its_cell).expect("the board is in one piece");
    let faces = faces_by_number(board, state.pose);
    for place in position.blue_cells().chain(position.blue_faces().map(|face| faces[face])) {
        state.blue[place] = true;
    }
    state
}

/// The reverse of [`plain`].
pub(crate) fn from_plain(board: Board, state: &State) -> Position {
    let cells = state.blue[..board.cells()].iter().positions(|&blue| blue);
    let faces = faces_by_number(board, state.pose).into_iter().positions(|face| state.blue[face]);
    Position::new(board, state.cell.into(), cells, faces).expect("the state is on the board")
}

/// The reference's place for each face, in the order of the picture at [`rules::solids::Solid`].
fn faces_by_number(board: Board, pose: Vertices) -> Vec<usize> {
    let rules = rules(board);
    let rolled_right = std::iter::successors(Some(pose), |&it| Some(rules.tipped(it, Step::East)));
    let middle_row = rolled_right.take(board.solid().faces()).unique().collect_vec();
    let across = middle_row.iter().map(|&pose| rules.tipped(pose, Step::South));
    middle_row.iter().copied().chain(across).map(|pose| rules.bottom(pose)).unique().collect()
}
