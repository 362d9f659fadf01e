//! The whole search with its effort turned down, so that it splits, and then each stage on its own.

use grid_core::{Limits, Outcome};
use oracle::generate::GardenFamily::{self, Moats, Pierced, Quadrants, Ragged, Skewed, Wedges};
use oracle::generate::Generator;
use oracle::{assert_proven, assert_sound};
use rstest::rstest;

use super::flood::beam::Beam;
use super::flood::counts::Counts;
use super::flood::estimates::Estimates;
use super::flood::network::{Graph, Heading, Network, Node};
use super::heuristic;
use super::incumbent::Incumbent;
use super::region::{Gate, Offset};
use super::stages::{self, ample, run_beam, whole};
use super::weigh::Weights;
use super::weigh::matrix_game;
use crate::Garden;
use crate::testing::{check_on, generated, small_gardens};

/// An effort that allows only the narrowest beam at first.
const LEAST_EFFORT: u64 = 1;

/// A limit that prunes nothing on the small gardens.
const NO_LIMIT: u32 = 100;

#[rstest]
fn the_search_alone_matches_the_reference_and_proves_it(
    #[values(LEAST_EFFORT, 10_000)] effort: u64,
) {
    let search = |garden: &Garden| stages::search(garden, effort, Limits::default());
    assert_sound(small_gardens(), |garden| search(garden).0);
    assert_proven(small_gardens(), search);
}

#[rstest]
fn the_hard_gardens_are_proven_with_the_least_effort(
    #[files("../../corpus/roses/hard/*.in")]
    #[mode = str]
    input: &str,
) {
    let gardens = io_format::roses::Reader::new(input.as_bytes()).map(Result::unwrap);
    assert_proven(gardens, |garden| stages::search(garden, LEAST_EFFORT, Limits::default()));
}

#[rstest]
fn floods_alone_match_the_reference_and_prove_it(#[values(true, false)] are_inwards: bool) {
    let drawn = (0..40).map(|seed| generated(GardenFamily::Shapes, 25, seed));
    let gardens = Vec::from_iter(small_gardens().filter(|it| it.side() > 1).chain(drawn));
    assert_sound(gardens.clone(), |garden| stages::floods(garden, are_inwards).0);
    assert_proven(gardens, |garden| stages::floods(garden, are_inwards));
}

/// By a beam that drops nothing.
fn optimum(garden: &Garden) -> u32 {
    stages::gates(garden, garden.side() as u32 / 2, &[]).expect("the straight path fits")
}

#[test]
fn an_exhaustive_beam_matches_the_reference() {
    assert_sound(small_gardens(), optimum);
}

#[rstest]
fn what_a_narrow_beam_drops_bounds_what_it_misses(#[values(1, 2, 5)] width: usize) {
    let mut missed = 0;
    assert_sound(small_gardens(), |garden| {
        let bounds = stages::beam(garden, NO_LIMIT, width);
        missed += usize::from(bounds.upper != Some(optimum(garden)));
        bounds
    });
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
    let network = Network::new(&region, Heading::Outwards, ample()).unwrap();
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
            let graph = Choices(network.start, network.goal, steps);
            let (found, dropped) = run_beam(&network, &graph, &mut beam, NO_LIMIT, 1);
            assert!(found > Some(20), "the best path was kept");
            assert_eq!(dropped, Some(20), "as number {place} among {others} others");
        }
    }
}

#[rstest]
fn weighted_distances_match_their_plain_twin(
    #[values([0.25; 4], [1.0, 0.0, 0.0, 0.0], [0.1, 0.5, 0.0, 0.4])] shares: [f64; 4],
) {
    check_on(small_gardens(), |garden| {
        let optimum = optimum(garden);
        for limit in [optimum.saturating_sub(1), optimum, NO_LIMIT] {
            stages::assert_distances_match_plain(garden, shares, limit, [2000, 0, 257, 1999]);
        }
    });
}

#[rstest]
#[case::outwards(&[1, 2, 4])]
#[ignore = "slow"]
#[case::inwards(&[5, 3, 2])]
#[ignore = "slow"]
#[case::between_two(&[1, 5, 3])]
#[ignore = "slow"]
#[case::on_one_ring(&[2, 2, 3, 2])]
fn gates_divide_the_paths_and_lose_none(#[case] rings: &[u16]) {
    // Each pair divides its ring along a line that changes from one to the next.
    let places = [-1, 0, 1].map(|down| [[down, 1], [-down, -1]]).into_iter().cycle();
    let pairs = Vec::from_iter(rings.iter().copied().zip(places));
    // Losing every path counts as the worst of answers.
    assert_sound(small_gardens(), |garden| {
        stages::gates(garden, optimum(garden), &pairs).unwrap_or(u32::MAX)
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
    let gardens = (0..6).map(|seed| generated(family, 25, seed));
    oracle::assert_exact(gardens, |garden| {
        stages::legs(garden, optimum(garden)).unwrap_or(u32::MAX)
    });
}

#[rstest]
fn the_dense_search_finds_the_optimum_and_nothing_under_it(#[values(0, 2)] spare: u32) {
    let needs_legs = |garden: &Garden| {
        let optimum = optimum(garden);
        optimum > 0 && optimum + spare < garden.side() as u32 / 2
    };
    let banded =
        (0..12).map(|seed| Generator::new(seed).garden([Ragged, Pierced][seed as usize % 2], 25));
    let gardens = small_gardens().chain(banded.map(Result::unwrap)).filter(needs_legs);
    oracle::assert_exact(gardens, |garden| {
        let optimum = optimum(garden);
        let is_beaten = stages::dense(garden, optimum - 1).is_some();
        stages::dense(garden, optimum + spare).filter(|_| !is_beaten).map(Outcome::Optimal)
    });
}

/// Each path is within one part in so many `parts` of its optimum, and their total within a tenth.
#[rstest]
#[case(Wedges, 7)]
#[case(Quadrants, 7)]
#[case(Skewed, 7)]
#[case(Moats, 6)]
#[case(Ragged, 7)]
#[ignore = "slow"]
fn a_smaller_garden_guides_a_path_to_near_the_optimum(
    #[case] family: GardenFamily,
    #[case] parts: u32,
) {
    let (mut costs, mut optima) = (0, 0);
    for garden in (1..=4).map(|seed| generated(family, 301, seed)) {
        let mut best = Incumbent::straight(&garden);
        heuristic::improve(&garden, &mut best, ample()).unwrap();
        let solution = best.route().solution();
        assert_eq!(garden.replay(&solution.moves).map(|counts| counts.worst()), Ok(solution.cost));
        let optimum = crate::Solver::new().solve(&garden).optimum().unwrap();
        assert!(solution.cost * parts <= optimum * (parts + 1), "{} for {optimum}", solution.cost);
        costs += solution.cost;
        optima += optimum;
    }
    assert!(costs * 10 <= optima * 11, "{costs} for {optima}");
}

#[test]
fn packed_counts_act_like_four_numbers() {
    let values = [0, 1, 255, 256, 257, 2000];
    let all = (0..values.len().pow(4)).map(|index| {
        [0, 1, 2, 3].map(|lane| values[index / values.len().pow(lane) % values.len()])
    });
    for one in all.clone() {
        all.clone().for_each(|other| stages::assert_counts_match_plain(one, other));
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
