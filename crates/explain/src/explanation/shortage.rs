//! The sentences that say why a game on triangles cannot be won.

use solids::{Board, Pointing, Position, Shortage, Solid};

/// The rule that keeps paint in its class, and then a sentence for each class with too little.
pub(super) fn reasons(position: &Position) -> Vec<String> {
    let board = position.board();
    let shortages = position.shortages().map(|shortage| describe(board, shortage));
    rule(board.solid()).map(str::to_owned).into_iter().chain(shortages).collect()
}

fn rule(solid: Solid) -> Option<&'static str> {
    match solid {
        Solid::Tetrahedron => Some(
            "Whatever the route, a triangle is always touched by the same face. So the triangles \
             form four classes, and each class needs a blue one.",
        ),
        Solid::Octahedron => Some(
            "Whatever the route, four faces touch only the class of triangles that point up, and \
             the other four only those that point down. So each class needs four blue ones.",
        ),
        Solid::Icosahedron => None,
    }
}

fn describe(board: Board, Shortage { class, blue, .. }: Shortage) -> String {
    let cell = board.cells_of_class(class).next().expect("a board has cells of every class");
    let triangle = board.triangle(cell);
    match board.solid() {
        Solid::Tetrahedron => {
            let columns = (0..).map(|step| triangle.column - step);
            let place = columns.map_while(|column| board.cell_at(triangle.row, column)).count();
            format!("None is blue in the class of row {}, triangle {place}.", triangle.row + 1)
        }
        Solid::Octahedron => {
            let way = if triangle.pointing == Pointing::Up { "up" } else { "down" };
            format!("Too few are blue in the class that points {way}: {blue}, counting its faces.")
        }
        Solid::Icosahedron => {
            format!("Too few triangles are blue: {blue}, counting the faces, where a win takes 20.")
        }
    }
}
