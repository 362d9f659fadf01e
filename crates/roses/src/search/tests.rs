//! The whole search with its effort turned down, so that it splits, and then each stage on its own.

use std::sync::atomic::{AtomicBool, AtomicU64};

use grid_core::{Bounds, Interrupt, Limits, Outcome};
use oracle::generate::GardenFamily::{self, Moats, Pierced, Quadrants, Ragged, Skewed, Wedges};
use oracle::generate::Generator;
use rstest::rstest;

use super::beam::Beam;
use super::budget::Budget;
use super::counts::Counts;
use super::distances::Distances;
use super::estimates::Estimates;
use super::gate::Gate;
use super::incumbent::Incumbent;
use super::legs::Legs;
use super::network::{Graph, Network, Node};
use super::offset::Offset;
use super::orbit::Orbit;
use super::region::Region;
use super::route::Route;
use super::weights::Weights;
use super::{coarse, matrix_game, solve_with_effort};
use crate::Garden;
use crate::proof::Step;
use crate::testing::{assert_proven, assert_sound, generated, least_sums, small_gardens};

/// An effort that allows only the narrowest beam at first.
pub(super) const LEAST_EFFORT: u64 = 1;

/// A limit that prunes nothing on the small gardens.
const NO_LIMIT: u32 = 100;

static NEVER: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// A search steers by its count of work, so tests that run at once must not share one.
    static WORK: &'static AtomicU64 = Box::leak(Box::default());
}

pub(super) fn ample() -> Budget<'static> {
    Budget::new(
        Interrupt::new(Limits::default().start_clock(), &NEVER),
        WORK.with(|&work| work),
        Limits::default(),
    )
}

fn search(garden: &Garden, effort: u64) -> (Outcome, Vec<Step>) {
    let found = solve_with_effort(garden, Limits::default(), effort, &NEVER, &mut |_| {});
    let optimum = found.report.outcome.optimum().expect("no limit is near");
    (found.report.outcome, found.transcript.proof(optimum))
}

#[rstest]
fn the_search_alone_matches_the_reference_and_proves_it(
    #[values(LEAST_EFFORT, 10_000)] effort: u64,
) {
    assert_sound(|garden| search(garden, effort).0);
    assert_proven(small_gardens(), |garden| search(garden, effort));
}

#[rstest]
fn the_hard_gardens_are_proven_with_the_least_effort(
    #[files("../../corpus/roses/hard/*.in")]
    #[mode = str]
    input: &str,
) {
    let gardens = io_format::roses::Reader::new(input.as_bytes()).map(Result::unwrap);
    assert_proven(gardens, |garden| search(garden, LEAST_EFFORT));
}

fn radius(garden: &Garden) -> u16 {
    garden.side() as u16 / 2
}

pub(super) fn whole(garden: &Garden) -> Region {
    Region::whole(radius(garden), |plot| Orbit::at(garden, plot), ample()).unwrap()
}

fn exactly(optimum: u32) -> Bounds {
    Bounds { lower: optimum, upper: Some(optimum) }
}

/// The cost of the best way out that a beam finds, and the least bound that it drops, in roses.
fn run_beam(
    network: &Network,
    graph: &impl Graph,
    beam: &mut Beam,
    limit: u32,
    width: usize,
) -> (Option<u32>, Option<u32>) {
    let dropped = beam.search(graph, network.plinth, limit, width, u64::MAX).unwrap();
    let at_exits = beam.labels().iter().filter(|label| network.is_exit(label.node));
    let found = at_exits.map(|label| label.counts.worst()).min();
    (found, dropped.map(|bound| bound.div_ceil(Weights::ROSE)))
}

fn with_beam<T>(region: &Region, limit: u32, run: impl FnOnce(&Network, &mut Beam) -> T) -> T {
    let network = Network::new(region, ample()).unwrap();
    let leaning = Weights::EQUAL.towards([1.0, 0.0, 0.0, 0.0], 0.5);
    let estimates =
        Estimates::new(&network, &[Weights::EQUAL, leaning], limit * Weights::ROSE, ample());
    run(&network, &mut Beam::new(network.len(), &estimates.unwrap(), ample()).unwrap())
}

/// The cost of the best way out of `region` within `limit`, by a beam that drops nothing.
fn best_in(region: &Region, limit: u32) -> Option<u32> {
    region.plinth()?;
    let (found, dropped) = with_beam(region, limit, |network, beam| {
        run_beam(network, network, beam, limit, usize::MAX)
    });
    assert_eq!(dropped, None);
    found
}

fn optimum(garden: &Garden) -> u32 {
    best_in(&whole(garden), radius(garden).into()).expect("the straight path fits")
}

#[test]
fn an_exhaustive_beam_matches_the_reference() {
    assert_sound(|garden| exactly(optimum(garden)));
}

#[rstest]
fn what_a_narrow_beam_drops_bounds_what_it_misses(#[values(1, 2, 5)] width: usize) {
    let mut missed = 0;
    let mut bounds = |garden: &Garden| {
        let (upper, dropped) = with_beam(&whole(garden), NO_LIMIT, |network, beam| {
            run_beam(network, network, beam, NO_LIMIT, width)
        });
        missed += usize::from(upper != Some(optimum(garden)));
        Bounds { lower: upper.into_iter().chain(dropped).min().unwrap(), upper }
    };
    assert_sound(&mut bounds);
    assert!(missed > 0, "the beam was never too narrow");
}

/// A graph with just these steps, all from the first node to the second.
struct Choices(Node, Node, Vec<Counts>);

impl Graph for Choices {
    fn steps(&self, node: Node) -> impl Iterator<Item = (Node, Counts)> {
        self.2.iter().filter(move |_| node == self.0).map(|&counts| (self.1, counts))
    }

    fn nodes_of_step(&self, _: Node, to: Node, _: Counts) -> impl Iterator<Item = Node> {
        std::iter::once(to)
    }
}

/// A beam drops a path when it is full, when it trims a level, or when the path ranks behind an
/// earlier trim. Here the best path ranks last, and is offered at each moment in turn.
#[test]
fn a_beam_answers_for_the_best_path_wherever_it_drops_it() {
    let region = whole(&Garden::from_fn(3, |plot| plot.row == 0).unwrap());
    let network = Network::new(&region, ample()).unwrap();
    let exit = (0..network.len() as Node).find(|&node| network.is_exit(node)).unwrap();
    // With the weight all on one facing in each lane, a bound is a count.
    let weights = [0, 1, 1, 1, 1, 1, 1, 1].map(|facing| {
        Weights::EQUAL.towards(std::array::from_fn(|other| f64::from(other == facing)), 1.0)
    });
    let estimates = Estimates::new(&network, &weights, NO_LIMIT * Weights::ROSE, ample()).unwrap();
    let mut beam = Beam::new(network.len(), &estimates, ample()).unwrap();
    let (best, better_ranked) = ([20, 20, 20, 20], |shift: u32| [21, 5, 21 + shift, 33 - shift]);
    for others in 1..12 {
        for place in 0..=others {
            let mut steps: Vec<_> = (0..others).map(better_ranked).map(Counts::new).collect();
            steps.insert(place as usize, Counts::new(best));
            let graph = Choices(network.plinth, exit, steps);
            let (found, dropped) = run_beam(&network, &graph, &mut beam, NO_LIMIT, 1);
            assert!(found > Some(20), "the best path was kept");
            assert_eq!(dropped, Some(20), "as number {place} among {others} others");
        }
    }
}

#[rstest]
fn every_weighted_bound_is_admissible_and_keeps_an_optimal_path(
    #[values([0.25; 4], [1.0, 0.0, 0.0, 0.0], [0.1, 0.5, 0.0, 0.4])] shares: [f64; 4],
) {
    let weights = Weights::EQUAL.towards(shares, 1.0);
    assert_sound(|garden| {
        let (region, optimum) = (whole(garden), optimum(garden));
        let ceiling = optimum * Weights::ROSE;
        let distances = Distances::to_exits(&region, weights, ceiling, ample()).unwrap();
        let cost = weights.cost(distances.cheapest_route(ample()).unwrap().unwrap().trampled.0);
        assert_eq!(Some(cost), region.plinth().map(|plinth| distances.get(plinth)));
        if weights == Weights::EQUAL {
            assert_eq!(cost, least_sums(garden)[garden.centre()] * Weights::ROSE / 4);
        }
        let survivors = distances.survivors(ceiling, ample()).unwrap();
        assert_eq!(best_in(&survivors, optimum), Some(optimum));
        Bounds { lower: cost.div_ceil(Weights::ROSE), upper: Some(optimum) }
    });
}

/// The best cost behind any combination of the gates on `rings`.
fn best_behind(region: &Region, rings: &[u16], limit: u32) -> Option<u32> {
    let Some((&ring, rest)) = rings.split_first() else { return best_in(region, limit) };
    if ring > region.radius() {
        return best_behind(region, rest, limit);
    }
    // The pair divides the ring along a line that changes from one gate to the next.
    let one = Offset { down: rest.len() as i16 % 3 - 1, right: 1 };
    let pair = Gate::pair(ring, one, Offset { down: -one.down, right: -1 });
    let costs = pair.into_iter().enumerate().filter_map(|(index, gate)| {
        let behind = gate.apply(region, ample()).unwrap();
        let distances =
            Distances::to_exits(&behind, Weights::EQUAL, limit * Weights::ROSE, ample());
        let route = distances.unwrap().cheapest_route(ample()).unwrap()?;
        assert!(gate.admits(&route) && !pair[1 - index].admits(&route));
        best_behind(&behind, rest, limit)
    });
    costs.min()
}

#[rstest]
#[case::outwards(&[1, 2, 4])]
#[case::inwards(&[5, 3, 2])]
#[case::between_two(&[1, 5, 3])]
#[case::on_one_ring(&[2, 2, 3, 2])]
fn gates_divide_the_paths_and_lose_none(#[case] rings: &[u16]) {
    assert_sound(|garden| {
        exactly(best_behind(&whole(garden), rings, optimum(garden)).expect("the optimum is lost"))
    });
}

#[test]
fn a_second_gate_on_a_ring_makes_no_more_copies() {
    let region = whole(&Garden::from_fn(9, |_| true).unwrap());
    let [gate, _] = Gate::pair(2, Offset { down: -2, right: 0 }, Offset { down: 2, right: 0 });
    let gated = gate.apply(&region, ample()).unwrap();
    let (inside, open) = (3 * 3, 9);
    assert_eq!(gated.plots(), region.plots() + inside + open);
    assert_eq!(gate.apply(&gated, ample()).unwrap().plots(), gated.plots());
}

#[rstest]
fn legs_lose_no_path(#[values(Ragged, Pierced, Moats)] family: GardenFamily) {
    let gardens = (0..6).map(|seed| Generator::new(seed).garden(family, 25).unwrap());
    oracle::assert_exact(gardens, |garden| {
        let garden = Garden::from_fn(garden.side(), |plot| garden.has_rose(plot)).unwrap();
        let limit = optimum(&garden);
        with_beam(&whole(&garden), limit, |network, beam| {
            // A search for legs may give up for lack of work, but must then say so.
            let mut works = std::iter::successors(Some(100), |work| Some(work + work / 4));
            let legs = works.find_map(|work| Legs::find(network, beam, limit, work).unwrap());
            exactly(
                run_beam(network, &legs.unwrap(), beam, limit, usize::MAX).0.expect("it is lost"),
            )
        })
    });
}

#[rstest]
fn a_smaller_garden_guides_a_path_to_within_a_seventh(
    #[values(Wedges, Quadrants, Skewed, Moats, Ragged)] family: GardenFamily,
) {
    let garden = generated(family, 301, 1);
    let mut best = Incumbent::new(Route::straight(150, |plot| Orbit::at(&garden, plot)));
    coarse::improve(&garden, &mut best, ample()).unwrap();
    let solution = best.route().solution();
    assert_eq!(garden.replay(&solution.moves).map(|counts| counts.worst()), Ok(solution.cost));
    let optimum = crate::Solver::new().solve(&garden).optimum().unwrap();
    assert!(solution.cost * 7 <= optimum * 8, "{} for {optimum}", solution.cost);
}

#[test]
fn packed_counts_act_like_four_numbers() {
    let values = [0, 1, 255, 256, 257, 2000];
    let all = (0..values.len().pow(4)).map(|index| {
        [0, 1, 2, 3].map(|lane| values[index / values.len().pow(lane) % values.len()])
    });
    for one in all.clone() {
        let packed = Counts::new(one);
        assert_eq!((packed.get(), packed.total()), (one, one.iter().sum()));
        for other in all.clone() {
            let is_within = (0..4).all(|facing| one[facing] <= other[facing]);
            assert_eq!(packed.is_within(Counts::new(other)), is_within, "{one:?} {other:?}");
        }
    }
}

#[rstest]
#[case([0.25; 4], 1.0, [60; 4])]
#[case([1.0, 0.0, 0.0, 0.0], 1.0, [240, 0, 0, 0])]
#[case([0.0, 0.0, 1.0, 0.0], 0.2, [48, 48, 96, 48])]
#[case([2.0, 2.0, -1.0, f64::NAN], 1.0, [240, 0, 0, 0])]
#[case([0.0, 0.1, 0.0, 0.0], 1.0, [0, 240, 0, 0])]
fn weights_add_up_to_one_rose(
    #[case] shares: [f64; 4],
    #[case] fraction: f64,
    #[case] expected: [u32; 4],
) {
    assert_eq!(Weights::EQUAL.towards(shares, fraction).get(), expected);
}

#[rstest]
#[case::one_route(&[[3, 1, 0, 2]], 3.0, [1.0, 0.0, 0.0, 0.0], 1)]
#[case::two_that_balance(&[[6, 0, 0, 0], [0, 3, 0, 0], [5, 5, 5, 5]], 2.0, [1.0 / 3.0, 2.0 / 3.0, 0.0, 0.0], 2)]
#[case::four_turns(&[[4, 0, 0, 0], [0, 4, 0, 0], [0, 0, 4, 0], [0, 0, 0, 4]], 1.0, [0.25; 4], 4)]
fn the_matrix_game_is_solved(
    #[case] routes: &[[u32; 4]],
    #[case] value: f64,
    #[case] facings: [f64; 4],
    #[case] blended: usize,
) {
    let close = |a: f64, b: f64| (a - b).abs() < 1e-9;
    let equilibrium = matrix_game::solve(routes);
    assert!(close(equilibrium.value, value));
    assert!(equilibrium.facings.into_iter().zip(facings).all(|(a, b)| close(a, b)));
    assert_eq!(equilibrium.blend.len(), blended);
    assert!(close(equilibrium.blend.iter().map(|&(_, share)| share).sum(), 1.0));
}
