//! A position on a board of triangles as a [`Puzzle`].

use std::collections::hash_map::{Entry, HashMap};
use std::sync::{LazyLock, Mutex};

use grid_core::{Direction, Outcome};
use itertools::Itertools;
use solids::{Board, Position, Solid};

use super::{Puzzle, TooLarge, optimal, steps};
use crate::reference::Step;
use crate::reference::solids::{GaveUp, MAX_STATES, Rules, Solver, State, Vertices};

impl Puzzle for Position {
    fn reference(&self) -> Result<Outcome, TooLarge> {
        /// A solver for each board and amount of spare paint.
        static SOLVERS: LazyLock<Mutex<HashMap<(Board, usize), Solver>>> =
            LazyLock::new(Mutex::default);

        let (board, rules) = (self.board(), rules(self.board()));
        let paint = self.blue_cells().count() + self.blue_faces().count();
        let Some(spare) = paint.checked_sub(board.solid().faces()) else {
            return Ok(Outcome::Impossible);
        };
        let mut solvers = SOLVERS.lock().expect("the reference does not panic");
        let solver = match solvers.entry((board, spare)) {
            Entry::Occupied(entry) => entry.into_mut(),
            _ if rules.won_states(spare).nth(MAX_STATES).is_some() => return Err(TooLarge::Game),
            entry => entry.or_insert(Solver::new(rules.won_states(spare))),
        };
        let solution = solver.solve(&rules, plain(self)).map_err(|GaveUp| TooLarge::Game)?;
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
        let board = self.board();
        let letter = match board.solid() {
            Solid::Tetrahedron => 't',
            Solid::Octahedron => 'o',
            Solid::Icosahedron => 'i',
        };
        let digit =
            |first| (first..first + 4).fold(0, |sum, cell| 2 * sum + u8::from(self.is_blue(cell)));
        let digits = (0..board.cells()).step_by(4).map(digit).format("");
        let id = format!("{letter}{}x{}:{digits:X},{}\n", board.top(), board.bottom(), self.cell());
        match self.blue_faces().join(", ") {
            faces if faces.is_empty() => id,
            faces => format!("{id}with blue faces: {faces}\n"),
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

/// The reference's place for each face, in the order in which the picture at [`Solid`] numbers them.
fn faces_by_number(board: Board, pose: Vertices) -> Vec<usize> {
    let rules = rules(board);
    let rolled_right = std::iter::successors(Some(pose), |&it| Some(rules.tipped(it, Step::East)));
    let middle_row = rolled_right.take(board.solid().faces()).unique().collect_vec();
    let across = middle_row.iter().map(|&pose| rules.tipped(pose, Step::South));
    middle_row.iter().copied().chain(across).map(|pose| rules.bottom(pose)).unique().collect()
}
