//! The zero-sum matrix game that chooses the next weights.
//!
//! One player picks a known route, the other a facing, and the first pays the roses trampled. The
//! second player's best mix is the weights under which the cheapest known route costs most. The
//! first player's best mix shows why no weights can do better: it is the routes that, blended,
//! look like a good path. Nothing here needs to be exact, as it only steers the search.

const TOLERANCE: f64 = 1e-11;

pub(crate) struct Equilibrium {
    /// The share of each facing.
    pub(crate) facings: [f64; 4],
    /// The routes in the blend, by index, with their shares.
    pub(crate) blend: Vec<(usize, f64)>,
    /// The worst count of the blend, which no weighted bound can exceed.
    pub(crate) value: f64,
}

/// Solves the game for at least one route, by the simplex method with Bland's rule.
///
/// With every count raised by one to keep it positive, the game is the linear program "maximise
/// the sum of `x`, with `x` times the counts at most one for each facing". The optimum is the
/// inverse of the value, and the dual prices are the weights.
pub(crate) fn solve(routes: &[[u32; 4]]) -> Equilibrium {
    // A column for each route, then a slack for each facing, then the right-hand side.
    // Four rows are the facings and the fifth is the objective.
    let route = |counts: &[u32; 4]| {
        std::array::from_fn(|row| counts.get(row).map_or(-1.0, |&count| f64::from(count + 1)))
    };
    let slack = |facing| std::array::from_fn(|row| f64::from(row == facing));
    let mut columns: Vec<[f64; 5]> = routes.iter().map(route).chain((0..4).map(slack)).collect();
    let mut right = [1.0, 1.0, 1.0, 1.0, 0.0];
    let mut basis: [usize; 4] = std::array::from_fn(|facing| routes.len() + facing);

    // Bland's rule cannot cycle in exact arithmetic; the cap covers rounding.
    for _ in 0..20 * columns.len() {
        let Some(entering) = columns.iter().position(|column| column[4] < -TOLERANCE) else {
            break;
        };
        let pivot = columns[entering];
        let ratio = |row: usize| right[row] / pivot[row];
        let tightest = (0..4)
            .filter(|&row| pivot[row] > TOLERANCE)
            .min_by(|&a, &b| ratio(a).total_cmp(&ratio(b)).then(basis[a].cmp(&basis[b])));
        let Some(leaving) = tightest else { break };
        for column in columns.iter_mut().chain([&mut right]) {
            eliminate(column, pivot, leaving);
        }
        basis[leaving] = entering;
    }

    let total = right[4];
    let shares = (0..4).map(|row| (basis[row], right[row] / total));
    Equilibrium {
        facings: std::array::from_fn(|facing| columns[routes.len() + facing][4] / total),
        blend: shares.filter(|&(column, _)| column < routes.len()).collect(),
        value: 1.0 / total - 1.0,
    }
}

/// Applies to `column` the row operations that turn `pivot` into the unit vector of `row`.
fn eliminate(column: &mut [f64; 5], pivot: [f64; 5], row: usize) {
    let scaled = column[row] / pivot[row];
    column.iter_mut().zip(pivot).for_each(|(entry, factor)| *entry -= factor * scaled);
    column[row] = scaled;
}
