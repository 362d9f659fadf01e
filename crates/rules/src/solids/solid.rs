//! The three solids, and what a roll does to their faces.
//!
//! Faces are numbered by where they point, not by what is painted on them. So a solid needs no
//! orientation: its whole state is a bit for each face, and a roll is one of three permutations.
//! Each solid is its own mirror image, so the same three serve on both kinds of cell.

use std::sync::LazyLock;

use grid_core::Direction;

use super::{Edge, Pointing, Triangle};

/// A solid whose faces are triangles.
///
/// Its faces are numbered by where they point now. Face 0 is against the board, and face `n` of the
/// middle row of this [net](Self::net) would land after `n` rolls to the right. The others are
/// across the level edges of those. On a cell that points down, the net is upside down.
///
/// ```text
/// tetrahedron     octahedron             icosahedron
///                     ^7                     ^11     ^13     ^15     ^17     ^19
/// ^0 v1 ^2 v3     ^0  v1 ^2 v3 ^4 v5     ^0  v1  ^2  v3  ^4  v5  ^6  v7  ^8  v9
///                 v6                     v10     v12     v14     v16     v18
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solid {
    /// Four faces; the game's `t`.
    Tetrahedron,
    /// Eight faces; the game's `o`.
    Octahedron,
    /// Twenty faces; the game's `i`.
    Icosahedron,
}

impl Solid {
    /// Every solid. `solid as usize` indexes this array.
    pub const ALL: [Self; 3] = [Self::Tetrahedron, Self::Octahedron, Self::Icosahedron];

    /// The face that is against the board.
    pub const BOTTOM: usize = 0;

    /// What it is called. The game's IDs use the first letter.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tetrahedron => "tetrahedron",
            Self::Octahedron => "octahedron",
            Self::Icosahedron => "icosahedron",
        }
    }

    /// The number of faces.
    pub const fn faces(self) -> usize {
        self.classes() * self.quota()
    }

    /// The number of [classes](super::Board::class), between which paint cannot pass.
    pub const fn classes(self) -> usize {
        match self {
            Self::Tetrahedron => 4,
            Self::Octahedron => 2,
            Self::Icosahedron => 1,
        }
    }

    /// The number of faces in each class.
    pub const fn quota(self) -> usize {
        match self {
            Self::Tetrahedron => 1,
            Self::Octahedron => 4,
            Self::Icosahedron => 20,
        }
    }

    /// The number that `face` has after a roll in `direction`. Up and down have the same effect.
    ///
    /// ```
    /// use grid_core::Direction::{Down, Right};
    /// use rules::solids::Solid;
    ///
    /// assert_eq!(Solid::Icosahedron.rolled(1, Right), Solid::BOTTOM);
    /// assert_eq!(Solid::Icosahedron.rolled(10, Down), Solid::BOTTOM);
    /// ```
    pub fn rolled(self, face: usize, direction: Direction) -> usize {
        self.permutation(Edge::towards(direction))[face]
    }

    /// The solid unfolded, as in the [picture](Self): the place of each face in turn.
    ///
    /// Face 0 points up, in row 0 and column 0. Rows run from -1 to 1.
    pub fn net(self) -> impl Iterator<Item = Triangle> {
        self.unfolded_from(Triangle { row: 0, column: 0, pointing: Pointing::Up })
    }

    /// The triangle on which each face lands if the solid is unfolded where it stands.
    pub fn unfolded_from(self, bottom: Triangle) -> impl Iterator<Item = Triangle> {
        self.routes().map(move |route| route.fold(bottom, Triangle::across))
    }

    /// For each face, its number after a roll over `edge`.
    pub fn permutation(self, edge: Edge) -> &'static [usize] {
        static PERMUTATIONS: LazyLock<[[Vec<usize>; 3]; 3]> =
            LazyLock::new(|| Solid::ALL.map(|solid| Edge::ALL.map(|edge| solid.renumber(edge))));
        &PERMUTATIONS[self as usize][edge as usize]
    }

    /// For each face, the rolls that bring it to the bottom. This is what numbers the faces.
    fn routes(self) -> impl Iterator<Item = impl Iterator<Item = Edge>> {
        let middle_row = match self {
            Self::Tetrahedron => 4,
            Self::Octahedron => 6,
            Self::Icosahedron => 10,
        };
        (0..self.faces()).map(move |face| {
            let sideways = std::iter::repeat_n(Edge::Right, face % middle_row);
            sideways.chain((face >= middle_row).then_some(Edge::Base))
        })
    }

    /// Works out a [`permutation`](Self::permutation) by following the vertices through the roll.
    fn renumber(self, edge: Edge) -> Vec<usize> {
        let faces = self.vertices_of_faces();
        let tip = |pose, edge| tipped(&faces, pose, edge);
        let numbered = |pose: Pose| {
            Vec::from_iter(self.routes().map(|route| vertex_set(route.fold(pose, tip))))
        };
        let (before, after) = (numbered(faces[0]), numbered(tip(faces[0], edge)));
        let number = |face| after.iter().position(|other| other == face);
        before.iter().map(|face| number(face).expect("the net holds every face")).collect()
    }

    fn vertices_of_faces(self) -> Vec<[u8; 3]> {
        match self {
            Self::Tetrahedron => vec![[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]],
            // One vertex from each of three opposite pairs.
            Self::Octahedron => (0..8).map(|n| [n % 2, 2 + n / 2 % 2, 4 + n / 4]).collect(),
            // Two rings of five vertices, between the poles 10 and 11.
            Self::Icosahedron => (0..5)
                .map(|k| (k, (k + 1) % 5))
                .flat_map(|(k, j)| {
                    [[10, k, j], [k, j, 5 + k], [j, 5 + k, 5 + j], [11, 5 + k, 5 + j]]
                })
                .collect(),
        }
    }
}

/// The vertices on the left corner, the tip and the right corner of the cell under a solid.
type Pose = [u8; 3];

fn vertex_set(vertices: [u8; 3]) -> u16 {
    vertices.iter().map(|vertex| 1 << vertex).sum()
}

/// The pose after a roll over `edge`, whose two vertices stay where they are.
fn tipped(faces: &[[u8; 3]], [left, tip, right]: Pose, edge: Edge) -> Pose {
    let replacing = |lifted: u8| {
        let staying = vertex_set([left, tip, right]) - (1 << lifted);
        let mut others = faces.iter().map(|&face| vertex_set(face) ^ staying);
        let landing = others.find(|&other| other.is_power_of_two() && other != 1 << lifted);
        landing.expect("two faces meet at each edge").ilog2() as u8
    };
    match edge {
        Edge::Left => [replacing(right), left, tip],
        Edge::Right => [tip, right, replacing(left)],
        Edge::Base => [left, replacing(tip), right],
    }
}
