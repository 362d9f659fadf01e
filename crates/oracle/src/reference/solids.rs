//! The tetrahedron, octahedron and icosahedron of Cube, by breadth-first search from both ends.
//!
//! Vertices and faces keep their names as the solid rolls, and nothing here knows about classes.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Step;

/// Three vertices. As a pose, they are on the left corner, the tip and the right corner of a cell.
pub(crate) type Vertices = [u8; 3];

/// Any three of the four vertices make a face.
const TETRAHEDRON: &[Vertices] = &[[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]];

/// Vertices 0 and 1 are opposite, as are 2 and 3, and 4 and 5. A face has one of each pair.
const OCTAHEDRON: &[Vertices] =
    &[[0, 2, 4], [0, 2, 5], [0, 3, 4], [0, 3, 5], [1, 2, 4], [1, 2, 5], [1, 3, 4], [1, 3, 5]];

/// Its net, with one line of the table for each five faces:
///
/// ```text
///     10    10    10    10    10
///    /  \  /  \  /  \  /  \  /  \
///   0-----1-----2-----3-----4-----0
///    \  /  \  /  \  /  \  /  \  /  \
///      5-----6-----7-----8-----9-----5
///       \  /  \  /  \  /  \  /  \  /
///        11    11    11    11    11
/// ```
#[rustfmt::skip]
const ICOSAHEDRON: &[Vertices] = &[
    [10, 0, 1], [10, 1, 2], [10, 2, 3], [10, 3, 4], [10, 4, 0],
    [0, 1, 5],  [1, 2, 6],  [2, 3, 7],  [3, 4, 8],  [4, 0, 9],
    [1, 5, 6],  [2, 6, 7],  [3, 7, 8],  [4, 8, 9],  [0, 9, 5],
    [11, 5, 6], [11, 6, 7], [11, 7, 8], [11, 8, 9], [11, 9, 5],
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) cell: u8,
    pub(crate) pose: Vertices,
    /// Whether each cell is blue, and then whether each face is.
    pub(crate) blue: SmallVec<[bool; 32]>,
}

/// A solid and its board.
pub(crate) struct Rules {
    faces: &'static [Vertices],
    /// The row and column of each cell, and the one step up or down that it allows.
    cells: Vec<((i16, i16), Step)>,
}

impl Rules {
    /// The solid with this many `faces`, on a hexagon with level sides of `top` and `bottom` edges.
    pub(crate) fn new(faces: usize, top: i16, bottom: i16) -> Self {
        let solids = [TETRAHEDRON, OCTAHEDRON, ICOSAHEDRON];
        let faces = solids.into_iter().find(|it| it.len() == faces).expect("one of the solids");
        // A row has a cell on each edge of the line above it, and one on each edge of the line below.
        let mut cells = Vec::new();
        for row in 0..top + bottom {
            for (line, step) in [(row, Step::North), (row + 1, Step::South)] {
                let edges = top + bottom - (line - bottom).abs();
                cells.extend((0..edges).map(|nth| ((row, 2 * nth - (edges - 1)), step)));
            }
        }
        Self { faces, cells }
    }

    /// One move: tip the solid over, then swap. `None` if there is no such move.
    pub(crate) fn play(&self, state: &State, step: Step) -> Option<State> {
        Some(self.swap(self.tip(state.clone(), step)?))
    }

    /// The state from which `step` leads here: swap again, then tip the solid back.
    fn unplay(&self, state: &State, step: Step) -> Option<State> {
        self.tip(self.swap(state.clone()), step.back())
    }

    pub(crate) fn is_won(&self, state: &State) -> bool {
        state.blue[self.cells.len()..].iter().all(|&blue| blue)
    }

    fn tip(&self, state: State, step: Step) -> Option<State> {
        let (place, upright_step) = self.cells[usize::from(state.cell)];
        let cell = self.cells.iter().position(|&(other, _)| other == step.from(place))? as u8;
        let pose = self.tipped(state.pose, step);
        (step != upright_step.back()).then_some(State { cell, pose, ..state })
    }

    pub(crate) fn tipped(&self, [left, tip, right]: Vertices, step: Step) -> Vertices {
        match step {
            Step::West => [self.other(left, tip, right), left, tip],
            Step::East => [tip, right, self.other(tip, right, left)],
            Step::North | Step::South => [left, self.other(left, right, tip), right],
        }
    }

    /// The vertex besides `third` that makes a face with `a` and `b`.
    fn other(&self, a: u8, b: u8, third: u8) -> u8 {
        let on_edge = self.faces.iter().filter(|face| face.contains(&a) && face.contains(&b));
        let other = on_edge.flatten().find(|vertex| ![a, b, third].contains(vertex));
        *other.expect("an edge has two faces")
    }

    fn swap(&self, mut state: State) -> State {
        state.blue.swap(state.cell.into(), self.bottom(state.pose));
        state
    }

    /// Where [`State::blue`] has the face that is underneath in `pose`.
    pub(crate) fn bottom(&self, pose: Vertices) -> usize {
        let face = self.faces.iter().position(|face| pose.iter().all(|it| face.contains(it)));
        self.cells.len() + face.expect("a pose is a face")
    }

    /// Every way in which the solid can stand after rolling from the first cell, with no paint.
    pub(crate) fn blank_states(&self) -> impl Iterator<Item = State> {
        let blue = SmallVec::from_elem(false, self.cells.len() + self.faces.len());
        let start = State { cell: 0, pose: self.faces[0], blue };
        search([start], |state, step| self.play(state, step), |_| false).moves.into_keys()
    }

    /// Every state with all faces blue and `spare` blue cells.
    pub(crate) fn won_states(&self, spare: usize) -> impl Iterator<Item = State> {
        let choices = (0..self.cells.len()).combinations(spare);
        iproduct!(choices, self.blank_states().collect_vec()).map(|(blue_cells, mut state)| {
            state.blue[self.cells.len()..].fill(true);
            blue_cells.into_iter().for_each(|cell| state.blue[cell] = true);
            state
        })
    }
}

/// What a breadth-first search has reached: every state up to some number of moves.
pub(crate) struct Reached {
    /// The fewest moves between each state and one at which the search began.
    pub(crate) moves: FxHashMap<State, u32>,
    /// Whether no other state can be reached, in any number of moves.
    pub(crate) is_all: bool,
}

/// Goes out from `starts` by `rule`, one move further at a time, until a whole layer `is_enough`.
fn search(
    starts: impl IntoIterator<Item = State>,
    rule: impl Fn(&State, Step) -> Option<State>,
    is_enough: impl Fn(&FxHashMap<State, u32>) -> bool,
) -> Reached {
    let mut layer = Vec::from_iter(starts);
    let mut moves = FxHashMap::from_iter(layer.iter().map(|state| (state.clone(), 0)));
    let mut depth = 0;
    while !layer.is_empty() && !is_enough(&moves) {
        depth += 1;
        for state in std::mem::take(&mut layer) {
            for next in Step::ALL.into_iter().filter_map(|step| rule(&state, step)) {
                if !moves.contains_key(&next) {
                    moves.insert(next.clone(), depth);
                    layer.push(next);
                }
            }
        }
    }
    Reached { moves, is_all: layer.is_empty() }
}

/// The states nearest to a win with `spare` blue cells: at least `states` of them, or all.
pub(crate) fn near_the_win(rules: &Rules, spare: usize, states: usize) -> Reached {
    search(rules.won_states(spare), |it, step| rules.unplay(it, step), |all| all.len() >= states)
}

/// The two searches did not meet.
pub(crate) struct GaveUp;

/// A shortest way to win, if there is any. The search from `start` goes on until it meets
/// `near_win`, or has as many states.
///
/// Each search has all the states up to its depth. So if they share any state, they also share one
/// on a shortest way, and that has the least sum of moves.
pub(crate) fn solve(
    rules: &Rules,
    start: State,
    near_win: &Reached,
) -> Result<Option<Vec<Step>>, GaveUp> {
    let play = |state: &State, step| rules.play(state, step);
    let unplay = |state: &State, step| rules.unplay(state, step);
    let is_near_win = |state: &State| near_win.moves.contains_key(state);
    if near_win.is_all && !is_near_win(&start) {
        return Ok(None);
    }
    let near_start = search([start], play, |all| {
        all.len() >= near_win.moves.len() || all.keys().any(is_near_win)
    });

    let shared = near_start.moves.keys().filter(|state| is_near_win(state));
    let Some(middle) = shared.min_by_key(|state| near_start.moves[state] + near_win.moves[state])
    else {
        return if near_start.is_all { Ok(None) } else { Err(GaveUp) };
    };
    let first_half = way_back(&near_start, middle, unplay).into_iter().rev();
    Ok(Some(first_half.chain(way_back(near_win, middle, play)).collect()))
}

/// The steps from `state` to where a search began, each to a state that is one move nearer.
fn way_back(
    reached: &Reached,
    state: &State,
    undo: impl Fn(&State, Step) -> Option<State>,
) -> Vec<Step> {
    let (mut state, mut steps) = (state.clone(), Vec::new());
    for remaining in (0..reached.moves[&state]).rev() {
        let (step, nearer) = Step::ALL
            .into_iter()
            .filter_map(|step| Some((step, undo(&state, step)?)))
            .find(|(_, nearer)| reached.moves.get(nearer) == Some(&remaining))
            .expect("`undo` reverses the move that reached this state");
        steps.push(step);
        state = nearer;
    }
    steps
}
