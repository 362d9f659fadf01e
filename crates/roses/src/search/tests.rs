//! Each stage of the search on its own, on gardens that the reference can check.

use std::sync::Arc;
use std::time::Duration;

use grid_core::{Bounds, Limits, Outcome};
use oracle::generate::GardenFamily;
use rstest::rstest;

use super::branch::BYTES_PER_NODE;
use super::corridor::Corridor;
use super::field::Field;
use super::gate::Gate;
use super::network::{Network, Node, Offset};
use super::outlook::Outlook;
use super::relaxation::Relaxation;
use super::route::Route;
use super::task::Task;
use super::weights::Weights;
use super::{FIRST_EFFORT, beam, contract, game, solve_with_effort};
use crate::Garden;
use crate::testing::{assert_sound, generated, least_sums};

/// A limit that prunes nothing on these gardens.
const NO_LIMIT: u32 = 100;

/// A width that drops nothing on these gardens.
const NO_WIDTH: usize = 1 << 20;

fn whole(garden: &Garden) -> Network {
    contract::network(garden, garden.size().area(), |_| true)
}

fn run_beam(network: &Network, limit: u32, width: usize) -> beam::Findings {
    let outlook = Outlook::new(vec![Field::new(network, Weights::EQUAL, limit * Weights::ROSE)]);
    beam::search(network, &outlook, limit, width, Limits::default().start_clock())
}

/// The best route of `network` within `limit`, by an exhaustive beam.
fn best_route(network: &Network, limit: u32) -> Option<Route> {
    let findings = run_beam(network, limit, NO_WIDTH);
    assert_eq!(findings.least_dropped, None);
    findings.route
}

fn radius(garden: &Garden) -> u32 {
    garden.side() as u32 / 2
}

fn optimum(garden: &Garden) -> u32 {
    best_route(&whole(garden), radius(garden)).expect("straight out fits").trampled.worst()
}

fn at_least(lower: u32) -> Bounds {
    Bounds { lower, upper: None }
}

#[rstest]
#[case::narrow_beams_that_force_gates(1)]
#[case::as_shipped(FIRST_EFFORT)]
fn the_search_alone_matches_the_reference(#[case] effort: usize) {
    assert_sound(|garden| {
        let outcome = solve_with_effort(garden, Limits::default(), effort, |_| {});
        assert!(outcome.optimum().is_some());
        outcome
    });
}

#[rstest]
fn narrow_and_wide_beams_agree_past_the_references_reach(
    #[values(GardenFamily::Quadrants, GardenFamily::Skewed, GardenFamily::Moats)]
    family: GardenFamily,
) {
    for garden in (0..12).map(|seed| generated(family, 61, seed)) {
        let solve =
            |effort| solve_with_effort(&garden, Limits::default(), effort, |_| {}).optimum();
        assert_eq!(solve(1).expect("no limit is near"), solve(NO_WIDTH).unwrap(), "{garden:?}");
    }
}

#[test]
fn the_corridor_is_exactly_the_plots_on_a_path_of_small_sum() {
    assert_sound(|garden| {
        let (corridor, sums) = (Corridor::new(garden), least_sums(garden));
        assert_eq!(corridor.lower_bound(), sums[garden.centre()].div_ceil(4));
        for limit in 0..=radius(garden) {
            for plot in garden.size().cells() {
                assert_eq!(corridor.admits(plot, limit), sums[plot] <= 4 * limit, "{plot:?}");
            }
            let has_roses = |plot| garden.orbit(plot).iter().any(|&turned| garden.has_rose(turned));
            let admitted = garden.size().cells().filter(|&plot| sums[plot] <= 4 * limit);
            let size = admitted.filter(|&plot| has_roses(plot)).count();
            assert!((size..=2 * size).contains(&corridor.size(limit)));
        }
        at_least(corridor.lower_bound())
    });
}

#[rstest]
fn every_weighted_bound_is_admissible_and_keeps_an_optimal_path(
    #[values([0.25; 4], [1.0, 0.0, 0.0, 0.0], [0.1, 0.5, 0.0, 0.4])] shares: [f64; 4],
) {
    let weights = Weights::EQUAL.towards(shares, 1.0);
    assert_sound(|garden| {
        let (network, optimum) = (whole(garden), optimum(garden));
        let ceiling = optimum * Weights::ROSE;
        let field = Field::new(&network, weights, ceiling);
        let cost = weights.cost(field.cheapest_route(&network).unwrap().trampled.0);

        let survives = field.survivors(&network, ceiling);
        assert!(best_route(&network.restricted(|id| survives[id as usize]), optimum).is_some());
        at_least(cost.div_ceil(Weights::ROSE))
    });
}

#[test]
fn column_generation_is_admissible_and_beats_the_sum_on_some_gardens() {
    let mut improved = 0;
    assert_sound(|garden| {
        let best = Arc::new(Route::straight(garden));
        let limit = best.trampled.worst();
        let mut task = Task { limit, best, memory: 0, deadline: Limits::default().start_clock() };
        let mut relaxation = Relaxation::new(whole(garden));
        let lower = match relaxation.tighten(&mut task) {
            Some(_) => relaxation.bound.div_ceil(Weights::ROSE).min(task.upper()),
            None => task.upper(),
        };
        improved += usize::from(lower > Corridor::new(garden).lower_bound());
        Bounds { lower, upper: Some(task.upper()) }
    });
    assert!(improved > 10, "{improved}");
}

#[test]
fn an_exhaustive_beam_matches_the_reference() {
    assert_sound(|garden| {
        let route = best_route(&whole(garden), radius(garden)).unwrap();
        let solution = route.solution(garden);
        assert_eq!(solution.cost, route.trampled.worst());
        Outcome::Optimal(solution)
    });
}

#[rstest]
fn what_a_narrow_beam_drops_bounds_what_it_misses(#[values(1, 2, 5)] width: usize) {
    let mut missed = 0;
    assert_sound(|garden| {
        let findings = run_beam(&whole(garden), NO_LIMIT, width);
        let upper = findings.route.map(|route| route.trampled.worst());
        let dropped = findings.least_dropped.map(|bound| bound.div_ceil(Weights::ROSE));
        missed += usize::from(upper != Some(optimum(garden)));
        Bounds { lower: upper.into_iter().chain(dropped).min().unwrap(), upper }
    });
    assert!(missed > 0, "the beam was never too narrow");
}

#[test]
fn a_beam_that_runs_out_of_time_proves_nothing() {
    let network = whole(&generated(GardenFamily::Skewed, 9, 0));
    let outlook = Outlook::new(vec![Field::new(&network, Weights::EQUAL, u32::MAX)]);
    let passed = Limits::default().with_time(Duration::ZERO).start_clock();
    assert_eq!(beam::search(&network, &outlook, NO_LIMIT, NO_WIDTH, passed).least_dropped, Some(0));
}

/// The best route behind any combination of the twins on `rings`, each checked against its gates.
fn best_behind(network: &Network, rings: &[u16], limit: u32) -> Option<Route> {
    let Some((&ring, rest)) = rings.split_first() else { return best_route(network, limit) };
    if ring <= network.node(network.plinth).offset.ring() || ring > network.radius {
        return best_behind(network, rest, limit);
    }
    // The twins divide the ring along a line that changes from one gate to the next.
    let one = Offset { down: rest.len() as i16 % 3 - 1, right: 1 };
    let twins = Gate::twins(ring, one, Offset { down: -one.down, right: -1 });
    let routes = twins.into_iter().enumerate().filter_map(|(index, gate)| {
        let route = best_behind(&gate.apply(network), rest, limit)?;
        assert!(gate.admits(&route) && !twins[1 - index].admits(&route));
        Some(route)
    });
    routes.min_by_key(|route| route.trampled.worst())
}

#[rstest]
#[case::outwards(&[1, 2, 4])]
#[case::inwards(&[5, 3, 2])]
#[case::between_two(&[1, 5, 3])]
#[case::on_one_ring(&[2, 2, 3, 2])]
fn gates_divide_the_paths_and_lose_none(#[case] rings: &[u16]) {
    assert_sound(|garden| {
        let route =
            best_behind(&whole(garden), rings, optimum(garden)).expect("the optimum is lost");
        Outcome::Optimal(route.solution(garden))
    });
}

#[test]
fn a_second_gate_on_a_ring_makes_no_more_copies() {
    let network = whole(&Garden::from_fn(9, |_| true).unwrap());
    let [gate, _] = Gate::twins(2, Offset { down: -2, right: 0 }, Offset { down: 2, right: 0 });
    let gated = gate.apply(&network);
    assert_eq!(gated.len(), network.len() + 3 * 3);
    assert_eq!(gate.apply(&gated).len(), gated.len());
}

#[rstest]
#[case::one_route(&[[3, 1, 0, 2]], 3.0, [1.0, 0.0, 0.0, 0.0], 1)]
#[case::two_that_balance(&[[6, 0, 0, 0], [0, 3, 0, 0], [5, 5, 5, 5]], 2.0, [1.0 / 3.0, 2.0 / 3.0, 0.0, 0.0], 2)]
#[case::four_turns(&[[4, 0, 0, 0], [0, 4, 0, 0], [0, 0, 4, 0], [0, 0, 0, 4]], 1.0, [0.25; 4], 4)]
fn the_game_is_solved(
    #[case] routes: &[[u32; 4]],
    #[case] value: f64,
    #[case] facings: [f64; 4],
    #[case] blended: usize,
) {
    let close = |a: f64, b: f64| (a - b).abs() < 1e-9;
    let equilibrium = game::solve(routes);
    assert!(close(equilibrium.value, value));
    assert!(equilibrium.facings.into_iter().zip(facings).all(|(a, b)| close(a, b)));
    assert_eq!(equilibrium.blend.len(), blended);
    assert!(close(equilibrium.blend.iter().map(|&(_, share)| share).sum(), 1.0));
}

#[rstest]
#[case([0.25; 4], 1.0, [1000; 4])]
#[case([1.0, 0.0, 0.0, 0.0], 1.0, [3997, 1, 1, 1])]
#[case([0.0, 0.0, 1.0, 0.0], 0.2, [800, 800, 1600, 800])]
#[case([2.0, 2.0, -1.0, f64::NAN], 1.0, [3997, 1, 1, 1])]
#[case([0.0, 0.1, 0.0, 0.0], 1.0, [1, 3997, 1, 1])]
fn weights_are_positive_and_add_up_to_one_rose(
    #[case] shares: [f64; 4],
    #[case] fraction: f64,
    #[case] expected: [u32; 4],
) {
    assert_eq!(Weights::EQUAL.towards(shares, fraction).get(), expected);
}

#[test]
fn a_network_knows_its_size() {
    // The plinth, its eight neighbours, and the five plots of the top side.
    let network = whole(&Garden::from_fn(5, |_| true).unwrap());
    let (nodes, edges) = (14, 12 + 3 + 4);
    assert_eq!(network.len(), nodes);
    assert_eq!(network.bytes(), nodes * size_of::<Node>() + (nodes + 1 + 2 * edges) * 4);
}

#[rstest]
fn a_beam_stays_within_the_memory_that_it_declares(#[values(1, 10, 100)] width: usize) {
    let network = whole(&generated(GardenFamily::Skewed, 41, 0));
    let peak = allocation_counter::measure(|| drop(run_beam(&network, 20, width))).bytes_max;
    let declared = network.len() * BYTES_PER_NODE + width * beam::bytes_per_width(20);
    assert!((declared / 8..=declared - network.bytes()).contains(&(peak as usize)));
}
