//! The [stages](crate::stages) for a garden of the judge's size.

use grid_core::{Cell, Direction, Grid, Solution};

use super::best_first::BestFirst;
use super::fold::fold;
use super::lanes::Lanes;
use super::quadrant::Quadrant;
use super::seam::{self, Step};
use super::sums;
use crate::stages::{plain_distances, plain_orbit, plain_ring};
use crate::{Garden, Walk};

/// The optimum by the best-first search alone, which is otherwise for the rare garden.
pub fn best_first(garden: &Garden) -> Solution {
    if garden.side() == 1 {
        return Solution { cost: 0, moves: vec![Direction::Up] };
    }
    let (mut quadrant, mut search) = (Quadrant::default(), BestFirst::default());
    quadrant.load(garden);
    let within = |cost| Some((cost, search.search(&quadrant, cost)?.0));
    let mut limits = 0..=garden.side() as u32 / 2;
    let (cost, steps) = limits.find_map(within).expect("the straight path fits");
    Solution { cost, moves: seam::way_out(&steps) }
}

/// Holds the quadrant to the garden as printed: each plot's orbit and least sum, and each step.
///
/// Each of `turns` picks one of the three ways onwards, for a path that must keep within `limit`.
pub fn assert_quadrant_matches_plain(garden: &Garden, limit: u32, turns: &[u8]) {
    let roses = |plot| Some(plain_orbit(garden, plot).iter().sum());
    let is_on_border = |plot| plain_ring(garden, plot) == garden.side() / 2;
    let least_sums = plain_distances(&Grid::from_fn(garden.size(), roses), is_on_border);
    assert_sums_match(garden, &least_sums);
    if garden.side() > 1 {
        assert_steps_match(garden, &least_sums, limit, turns);
    }
}

fn assert_sums_match(garden: &Garden, least_sums: &Grid<Option<u32>>) {
    let radius = garden.side() / 2;
    let folded = fold(garden.roses().judge_rows().expect("the garden is judge-sized"), radius);
    let sums = sums::to_border(&folded.totals, radius);
    for (down, right) in (0..=radius).flat_map(|down| (0..=radius).map(move |it| (down, it))) {
        let plot = Cell::new(radius + down, radius + right);
        let orbit = folded.orbits[down].to_array()[right];
        let roses = [0, 1, 2, 3].map(|facing| u32::from(orbit >> facing & 1));
        assert_eq!(roses, plain_orbit(garden, plot), "the folded orbit of {plot:?}");
        let sum = u32::from(sums[down].to_array()[right]);
        assert_eq!(Some(sum), least_sums[plot], "the least sum from {plot:?}");
    }
}

fn assert_steps_match(garden: &Garden, least_sums: &Grid<Option<u32>>, limit: u32, turns: &[u8]) {
    let mut quadrant = Quadrant::default();
    assert_eq!(Some(quadrant.load(garden)), least_sums[garden.centre()], "the least sum of all");
    let mut steps = vec![Step::FIRST];
    for &turn in turns {
        let last = steps[steps.len() - 1];
        steps.extend((!quadrant.reaches_border(last)).then(|| last.onwards()[turn as usize % 3]));
    }

    let (moves, mut walk) = (seam::way_out(&steps), Walk::new(garden));
    let mut lanes = Lanes::with_limit(limit);
    for (index, &step) in steps.iter().enumerate() {
        let (path, room) = (&moves[..=index], 4 * limit - walk.trampled().0.iter().sum::<u32>());
        walk.step(moves[index]).expect("the path stops at the border");
        let (plot, worst) = (walk.plot().expect("it has not left"), walk.trampled().worst());
        let may_fit = worst <= limit && least_sums[plot] <= Some(room) && plot != garden.centre();

        let (after, fits) = quadrant.try_step(lanes, step);
        assert_eq!(fits, may_fit, "whether {path:?} may end within {limit}");
        assert_eq!(usize::from(step.ring()), plain_ring(garden, plot), "the ring after {path:?}");
        if worst > limit {
            return;
        }
        assert_eq!(after.reaches_limit(), worst == limit, "whether {path:?} tramples {limit}");
        lanes = after;
    }
}
