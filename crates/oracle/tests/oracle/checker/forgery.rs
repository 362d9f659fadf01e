//! False claims and arbitrary proofs, for the checker's tests and for its fuzz target.

use oracle::Puzzle;
use roses::proof::Step;
use roses::{Direction, Garden, Solution};

/// A source of choices: given `n`, it returns a number below `n`.
pub(crate) type Choose<'source> = &'source mut dyn FnMut(usize) -> usize;

/// A way out that tramples one rose more than `best`, made by adding one move and its opposite.
///
/// Its moves replay at its cost, so only the proof stands between it and acceptance.
pub(crate) fn one_worse(garden: &Garden, best: &Solution) -> Option<Solution> {
    let mut detours = (0..best.moves.len()).flat_map(|index| {
        let (before, after) = best.moves.split_at(index);
        Direction::ALL.map(|aside| [before, &[aside, aside.opposite()], after].concat())
    });
    let cost = best.cost + 1;
    let moves = detours.find(|moves| garden.reference_cost(moves) == Some(cost))?;
    Some(Solution { cost, moves })
}

/// Well-formed steps in which every list ends with a flood or a split, so they prove any optimum.
pub(crate) fn any_proof(radius: usize, depth: usize, choose: Choose<'_>) -> Vec<Step> {
    let mut steps: Vec<_> = (0..choose(3)).map(|_| Step::Weigh(any_weights(choose))).collect();
    steps.push(if depth > 0 && radius > 0 && choose(3) > 0 {
        let mut coordinate = || choose(2 * radius + 1) as i16 - radius as i16;
        Step::Split {
            places: [[coordinate(), coordinate()], [coordinate(), coordinate()]],
            ring: 1 + choose(radius) as u16,
            halves: (0..2).map(|_| any_proof(radius, depth - 1, choose)).collect(),
        }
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
pub(crate) fn mutate(proof: &mut Vec<Step>, choose: Choose<'_>) {
    if proof.is_empty() {
        return;
    }
    let index = choose(proof.len());
    let number = [0, 1, 2, 3, 5, 255, 1 << 15, 1_000_000, u32::MAX][choose(9)];
    match (choose(6), &mut proof[index]) {
        (0, _) => drop(proof.remove(index)),
        (_, Step::Weigh(weights)) => weights[choose(4)] = number,
        (1, Step::Flood { weights, .. }) => weights.push([number; 4]),
        (2, Step::Flood { weights, .. }) => drop(weights.pop()),
        (_, Step::Flood { hub_size, .. }) => *hub_size = Some(number),
        (1, Step::Split { ring, .. }) => *ring = number as u16,
        (2, Step::Split { places, .. }) => places[choose(2)][choose(2)] = number as i16,
        (3, Step::Split { halves, .. }) => drop(halves.pop()),
        (_, Step::Split { halves, .. }) => {
            halves.iter_mut().skip(choose(2)).take(1).for_each(|half| mutate(half, choose));
        }
    }
}
