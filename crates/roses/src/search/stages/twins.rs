//! The plain twins of the packed counts, the tiles, the buckets and the vectors of estimates.

use grid_core::{Cell, Grid};
use wide::f32x8;

use super::{ample, whole};
use crate::Garden;
use crate::search::flood::counts::Counts;
use crate::search::flood::estimates::{Estimates, LANES};
use crate::search::flood::network::{Heading, Network, Node, OUTSIDE};
use crate::search::region::{Id, Region};
use crate::search::weigh::{Distances, Ways, Weights};
use crate::stages::{plain_distances, plain_orbit, plain_ring};

/// Holds two packed counts, of up to 2,000 each, to arrays of four numbers.
pub fn assert_counts_match_plain(one: [u32; 4], other: [u32; 4]) {
    let (packed, sum) = (Counts::new(one), [0, 1, 2, 3].map(|facing| one[facing] + other[facing]));
    assert_eq!(packed.total(), one.iter().sum::<u32>(), "the total of {one:?}");
    assert_eq!(Some(packed.worst()), one.into_iter().max(), "the worst of {one:?}");
    assert_eq!(packed.plus(Counts::new(other)).get(), sum, "{one:?} plus {other:?}");
    assert_eq!(Counts::new(sum).minus(packed).get(), other, "{sum:?} minus {one:?}");
    let is_within = (0..4).all(|facing| one[facing] <= other[facing]);
    assert_eq!(packed.is_within(Counts::new(other)), is_within, "{one:?} within {other:?}");
}

/// Holds to a plain search all that comes of weighing `garden` by the facings' `shares`.
///
/// That is each plot's distance to an exit, the cheapest route, the plots that survive a `limit`,
/// and the bound on a path that reaches each of those with some `counts`, from either end.
pub fn assert_distances_match_plain(
    garden: &Garden,
    shares: [f64; 4],
    limit: u32,
    counts: [u32; 4],
) {
    let (weights, ceiling) = (Weights::EQUAL.towards(shares, 1.0), limit * Weights::ROSE);
    assert_eq!(weights.get().iter().sum::<u32>(), Weights::ROSE, "the sum of {weights:?}");
    let costs = Grid::from_fn(garden.size(), |plot| {
        let is_in_play = plot.row == 0 || plain_ring(garden, plot) < garden.side() / 2;
        is_in_play.then(|| weights.cost(plain_orbit(garden, plot)))
    });
    let from_plinth = plain_distances(&costs, |plot| plot == garden.centre());
    let from_exits = plain_distances(&costs, |plot| plot.row == 0);
    let onwards = |plot| Some(from_exits[plot]? - costs[plot]?).filter(|&cost| cost <= ceiling);

    let region = whole(garden);
    let distances = Distances::from(region.exits(), &region, weights, ceiling, ample()).unwrap();
    for (id, plot) in plots(&region) {
        assert_eq!(region.orbit(id).roses(), plain_orbit(garden, plot), "the orbit of {plot:?}");
        let distance = Some(distances.get(id)).filter(|&distance| distance <= ceiling);
        assert_eq!(distance, onwards(plot), "the distance from {plot:?} under {weights:?}");
    }
    let ways = Ways::from_exits(&region, weights, ceiling, ample()).unwrap();
    let route = ways.cheapest_route(ample()).unwrap();
    let replayed = route.map(|route| garden.replay(&route.solution().moves).unwrap());
    let cost = replayed.map(|trampled| weights.cost(trampled.0));
    assert_eq!(cost, onwards(garden.centre()), "the cheapest route under {weights:?}");

    let survivors = ways.survivors(ceiling, ample()).unwrap();
    let mut is_kept = Grid::from_fn(garden.size(), |_| false);
    plots(&survivors).for_each(|(_, plot)| is_kept[plot] = true);
    for plot in garden.size().cells() {
        let through = from_plinth[plot].zip(onwards(plot));
        let fits = through.is_some_and(|(to, on)| to + on <= ceiling);
        assert_eq!(is_kept[plot], fits, "whether {plot:?} survives {limit} under {weights:?}");
    }

    if survivors.plinth().is_none() {
        return;
    }
    let inwards = |plot| Some(from_plinth[plot]? - costs[plot]?);
    for heading in [Heading::Outwards, Heading::Inwards] {
        let network = Network::new(&survivors, heading, ample()).unwrap();
        // A plinth with a free way out is part of the outside, which is then the goal either way.
        let heading = if network.goal == OUTSIDE { Heading::Outwards } else { heading };
        // Two vectors, so that the highest of both is taken.
        let estimates = Estimates::new(&network, &[weights; LANES + 1], ceiling, ample()).unwrap();
        for node in 0..network.len() as Node {
            let plot = network.members(node).first().map(|&id| cell(&survivors, id));
            let rest = match (heading, plot.filter(|_| node != OUTSIDE)) {
                (Heading::Outwards, None) => Some(0),
                (Heading::Outwards, Some(plot)) => onwards(plot),
                (Heading::Inwards, None) => onwards(garden.centre()),
                (Heading::Inwards, Some(plot)) => inwards(plot),
            };
            let bound = estimates.assess(f32x8::ZERO, Counts::new(counts), node).bound;
            let plain = rest.map(|rest| weights.cost(counts) + rest);
            assert_eq!(Some(bound), plain, "the bound on {counts:?} at {plot:?} under {weights:?}");
        }
    }
}

fn plots(region: &Region) -> impl Iterator<Item = (Id, Cell)> {
    let present = (0..).zip(region.states()).filter(|(_, state)| state.is_present());
    present.map(|(id, _)| (id, cell(region, id)))
}

fn cell(region: &Region, id: Id) -> Cell {
    let (offset, radius) = (region.offset(id), region.radius() as i16);
    Cell::new((radius + offset.down) as usize, (radius + offset.right) as usize)
}
