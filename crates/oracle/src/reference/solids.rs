//! The tetrahedron, octahedron and icosahedron of Cube, by breadth-first search from both ends.
//!
//! Vertices and faces keep their names as the solid rolls, and nothing here knows about classes.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Step;

/// Three vertices. As a pose, they are on the left corner, the tip and the right corner of a cell.
pub(crate) type Vertices = [u8; 3];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) cell: u8,
    pub(crate) pose: Vertices,
    /// Whether each cell is blue, and then whether each face is.
    pub(crate) blue: SmallVec<[bool; 32]>,
}

/// A solid and its board.
pub(crate) struct Rules {
    faces: Vec<Vertices>,
    /// The row and column of each cell, and the one step up or down that it allows.
    cells: Vec<((i16, i16), Step)>,
}

impl Rules {
    /// The solid with this many `faces`, on a hexagon with level sides of `top` and `bottom` edges.
    pub(crate) fn new(faces: usize, top: i16, bottom: i16) -> Self {
        let faces = match faces {
            4 => (0..4).array_combinations().collect(),
            8 => iproduct!([0, 1], [2, 3], [4, 5]).map(Vertices::from).collect(),
            _ => (0..5)
                .circular_tuple_windows()
                .flat_map(|(a, b)| {
                    [[10, a, b], [a, b, a + 5], [b, a + 5, b + 5], [11, a + 5, b + 5]]
                })
                .collect(),
        };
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
        let mut search = Search::new([State { cell: 0, pose: self.faces[0], blue }]);
        let layers = std::iter::repeat_with(move || {
            let layer = search.last_layer.clone();
            search.deepen(|state, step| self.play(state, step));
            layer
        });
        layers.take_while(|layer| !layer.is_empty()).flatten()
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

/// A breadth-first search that goes on a layer at a time.
pub(crate) struct Search {
    /// The step that first reached each state, unless the search began there.
    reached_by: FxHashMap<State, Option<Step>>,
    last_layer: Vec<State>,
}

impl Search {
    pub(crate) fn new(states: impl IntoIterator<Item = State>) -> Self {
        let last_layer = Vec::from_iter(states);
        Self { reached_by: last_layer.iter().map(|it| (it.clone(), None)).collect(), last_layer }
    }

    fn deepen(&mut self, follow: impl Fn(&State, Step) -> Option<State>) {
        for state in std::mem::take(&mut self.last_layer) {
            for step in Step::ALL {
                if let Some(next) = follow(&state, step)
                    && !self.reached_by.contains_key(&next)
                {
                    self.reached_by.insert(next.clone(), Some(step));
                    self.last_layer.push(next);
                }
            }
        }
    }

    /// The steps that reached `state`, last first. `undo` is the reverse of the search's own rule.
    fn steps_to(&self, state: &State, undo: impl Fn(&State, Step) -> Option<State>) -> Vec<Step> {
        let (mut state, mut steps) = (state.clone(), Vec::new());
        while let Some(step) = self.reached_by[&state] {
            steps.push(step);
            state = undo(&state, step).expect("the step was made");
        }
        steps
    }
}

/// Neither end of a search is deepened once it has this many states. All of o1x2 has 3.6 million.
pub(crate) const MAX_STATES: usize = 4_000_000;

/// Both ends reached [`MAX_STATES`] without meeting.
pub(crate) struct GaveUp;

/// Solves states that have the same board and the same amount of paint.
///
/// It keeps the search back from the won states, and gives that as much work as all the searches
/// forwards have had together. So after many states it has searched the whole board.
pub(crate) struct Solver {
    backwards: Search,
    forward_states: usize,
}

impl Solver {
    pub(crate) fn new(won_states: impl IntoIterator<Item = State>) -> Self {
        Self { backwards: Search::new(won_states), forward_states: 0 }
    }

    /// A shortest way to win, if there is any.
    ///
    /// The two ends are compared after every layer, so wherever they first meet is on one.
    pub(crate) fn solve(
        &mut self,
        rules: &Rules,
        start: State,
    ) -> Result<Option<Vec<Step>>, GaveUp> {
        let play = |state: &State, step| rules.play(state, step);
        let unplay = |state: &State, step| rules.unplay(state, step);
        let (mut forwards, backwards) = (Search::new([start]), &mut self.backwards);
        loop {
            let mut newest = forwards.last_layer.iter();
            if let Some(middle) = newest.find(|state| backwards.reached_by.contains_key(state)) {
                let first_half = forwards.steps_to(middle, unplay).into_iter().rev();
                return Ok(Some(first_half.chain(backwards.steps_to(middle, play)).collect()));
            } else if forwards.last_layer.is_empty() || backwards.last_layer.is_empty() {
                return Ok(None);
            } else if backwards.reached_by.len() < self.forward_states.min(MAX_STATES) {
                backwards.deepen(unplay);
            } else if forwards.reached_by.len() < MAX_STATES {
                forwards.deepen(play);
                self.forward_states += forwards.last_layer.len();
            } else {
                return Err(GaveUp);
            }
        }
    }
}
