//! False claims and arbitrary proofs, for the checker's tests and for its fuzz target.

// The fuzz targets, which are another crate, use this file too.
#![allow(unreachable_pub)]

use grid_core::{Cell, Direction, Grid, Size, Solution};
use oracle::Puzzle;
use rules::roses::Garden;
use rules::roses::proof::Step;

/// A source of choices: given `n`, it returns a number below `n`.
pub type Choose<'source> = &'source mut dyn FnMut(usize) -> usize;

/// A way out that tramples one rose more than `best`, made by adding one move and its opposite.
///
/// Its moves replay at its cost, so only the proof stands between it and acceptance.
pub fn one_worse(garden: &Garden, best: &Solution) -> Option<Solution> {
    let mut detours = (0..best.moves.len()).flat_map(|index| {
        let (before, after) = best.moves.split_at(index);
        Direction::ALL.map(|aside| [before, &[aside, aside.opposite()], after].concat())
    });
    let cost = best.cost + 1;
    let moves = detours.find(|moves| garden.reference_cost(moves) == Some(cost))?;
    Some(Solution { cost, moves })
}

/// A garden that is full but for one winding way out, with roses at a few *locks* on that way.
///
/// The facings share out the roses of two locks, so a path has to take both in the right turn, and
/// no turned copy of a part will do. A checker that loses that one path then accepts a false claim.
/// In most other gardens a second path of the same cost hides the loss.
pub fn locked_garden(radius: usize, choose: Choose<'_>) -> Garden {
    let (side, size) = (2 * radius + 1, Size::square(2 * radius + 1));
    let is_inner = |plot: &Cell| plot.row.abs_diff(radius).max(plot.col.abs_diff(radius)) < radius;
    let (mut path, mut heading) = (vec![Cell::new(radius, radius)], choose(4));
    for _ in 0..=choose(6) {
        heading += [1, 1, 1, 3][choose(4)];
        for _ in 0..[1 + choose(side), side][choose(2)] {
            path.extend(
                size.step(path[path.len() - 1], Direction::ALL[heading % 4]).filter(is_inner),
            );
        }
    }
    let outwards = Direction::ALL[choose(4)];
    while let Some(next) = size.step(path[path.len() - 1], outwards) {
        path.push(next);
    }

    let (full, mut roses) =
        (Garden::from_fn(side, |_| true).unwrap(), Grid::from_fn(size, |_| true));
    path.iter().flat_map(|&plot| full.orbit(plot)).for_each(|plot| roses[plot] = false);
    for _ in 0..=choose(2) {
        let locks = [[1, choose(path.len())], [path.len() - 1, choose(path.len())]];
        let locks = locks.map(|steps| full.orbit(path[steps[choose(2)] % path.len()]));
        (0..4).for_each(|facing| roses[locks[choose(2)][facing]] = true);
    }
    Garden::from_fn(side, |plot| roses[plot]).unwrap()
}

/// Well-formed steps in which every list ends with a flood or a split, so they prove any optimum.
pub fn any_proof(radius: usize, depth: usize, choose: Choose<'_>) -> Vec<Step> {
    let mut steps: Vec<_> = (0..choose(3)).map(|_| Step::Weigh(any_weights(choose))).collect();
    steps.push(if depth > 0 && radius > 0 && choose(3) > 0 {
        let mut coordinate = || choose(2 * radius + 1) as i16 - radius as i16;
        Step::Split {
            places: [[coordinate(), coordinate()], [coordinate(), coordinate()]],
            ring: 1 + choose(radius) as u16,
            halves: (0..2).map(|_| any_proof(radius, depth - 1, choose)).collect(),
        }
    } else if choose(3) == 0 {
        Step::FloodInwards((0..=choose(10)).map(|_| any_weights(choose)).collect())
    } else {
        Step::Flood {
            weights: (0..=choose(3)).map(|_| any_weights(choose)).collect(),
            hub_size: choose(6).checked_sub(1).map(|size| size as u32),
        }
    });
    steps
}

fn any_weights(choose: Choose<'_>) -> [u32; 4] {
    let mut weights = [(); 4].map(|()| [0, 1, 1, 2, 999_999][choose(5)]);
    weights[choose(4)] += 1;
    weights
}

/// Changes one step somewhere in `proof`, perhaps into one that is malformed.
pub fn mutate(proof: &mut Vec<Step>, choose: Choose<'_>) {
    if proof.is_empty() {
        return;
    }
    let index = choose(proof.len());
    let number = [0, 1, 2, 3, 5, 255, 1 << 15, 1_000_000, u32::MAX][choose(9)];
    match (choose(6), &mut proof[index]) {
        (0, _) => drop(proof.remove(index)),
        (_, Step::Weigh(weights)) => weights[choose(4)] = number,
        (1, Step::Flood { weights, .. } | Step::FloodInwards(weights)) => weights.push([number; 4]),
        (2, Step::Flood { weights, .. }) | (_, Step::FloodInwards(weights)) => drop(weights.pop()),
        (_, Step::Flood { hub_size, .. }) => *hub_size = Some(number),
        (1, Step::Split { ring, .. }) => *ring = number as u16,
        (2, Step::Split { places, .. }) => places[choose(2)][choose(2)] = number as i16,
        (3, Step::Split { halves, .. }) => drop(halves.pop()),
        (_, Step::Split { halves, .. }) => {
            halves.iter_mut().skip(choose(2)).take(1).for_each(|half| mutate(half, choose));
        }
    }
}
