//! Each stage of the general search is right by itself.
//!
//! Aims at: roses/src/search

#![no_main]

use gridsolve_fuzz::agreement::{one_thread, proven};
use gridsolve_fuzz::inputs::gardens::Gardens;
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use roses::{Garden, Solve, Solver, stages};

target!(OnPuzzles(Gardens(3..=41), each_stage_is_right));

fn each_stage_is_right(garden: &Garden, choices: &mut Choices) {
    let radius = garden.side() / 2;
    let (stage, slack) = (choices.below(9), choices.mostly_small(3) as u32);
    let optimum = || Solver::with_limits(one_thread()).solve(garden).optimum().unwrap();
    match stage {
        0 | 1 => {
            let effort = 1 + choices.mostly_small(20_000) as u64;
            let found = stages::search(garden, effort, one_thread());
            proven(format_args!("the search with an effort of {effort}"), garden, found);
        }
        8 => drop(proven(
            "floods alone",
            garden,
            stages::floods(garden, choices.pick(&[true, false])),
        )),
        2 | 3 => {
            let memory =
                || choices.pick(&[5, 20, 45, 80, 150, 1000, 1 << 16]) * garden.size().area();
            proven("splitting alone", garden, stages::splits(garden, memory));
        }
        4 => {
            let (optimum, width) = (optimum(), 1 + choices.mostly_small(64));
            let bounds = stages::beam(garden, optimum + slack, width);
            let is_true = (bounds.lower..=bounds.upper.unwrap_or(u32::MAX)).contains(&optimum);
            assert!(is_true, "a beam of {width} gives {bounds:?}, but the optimum is {optimum}");
        }
        5 => {
            let optimum = optimum();
            // There are no legs if the plinth's own patch is an exit.
            if optimum == 0 {
                return;
            }
            assert_eq!(
                stages::legs(garden, optimum + slack),
                Some(optimum),
                "the best of the legs"
            );
            if optimum + slack < radius as u32 {
                let best = stages::dense(garden, optimum + slack).expect("a dense search's path");
                let cost = garden.replay(&best.moves).unwrap().worst();
                assert_eq!(cost, optimum, "the dense search's path");
                assert_eq!(stages::dense(garden, optimum - 1), None, "under the optimum");
            }
        }
        6 => {
            let pairs = Vec::from_iter((0..choices.below(4)).map(|_| {
                let mut coordinate = || choices.within(0..=2 * radius) as i16 - radius as i16;
                let places = [[coordinate(), coordinate()], [coordinate(), coordinate()]];
                (choices.within(1..=radius) as u16, places)
            }));
            let optimum = optimum();
            assert_eq!(stages::gates(garden, optimum, &pairs), Some(optimum), "behind {pairs:?}");
        }
        _ => {
            let mut shares = [(); 4].map(|()| choices.mostly_small(100) as f64);
            shares[choices.below(4)] += 1.0;
            let shares = shares.map(|share| share / shares.iter().sum::<f64>());
            let [one, other] =
                [(); 2].map(|()| [(); 4].map(|()| choices.mostly_small(2000) as u32));
            stages::assert_counts_match_plain(one, other);
            stages::assert_distances_match_plain(
                garden,
                shares,
                choices.within(0..=radius) as u32,
                one,
            );
        }
    }
}
