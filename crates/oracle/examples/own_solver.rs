//! Holds a solver of one's own to the reference: `cargo run -p oracle --example own_solver`.
//!
//! The solver below is right. To see the oracle find and shrink a bug, let `visited` hold only the
//! plot, without the counts.

use std::collections::HashSet;

use grid_core::Direction;
use oracle::generate::{GardenFamily, Generator};
use rules::roses::{Garden, Walk};

/// The least limit on each facing's roses within which some walk leaves the garden.
fn own_solver(garden: &Garden) -> u32 {
    (0..).find(|&limit| can_leave_within(garden, limit)).expect("a straight line leads out")
}

fn can_leave_within(garden: &Garden, limit: u32) -> bool {
    let (mut walks, mut visited) = (vec![Walk::new(garden)], HashSet::new());
    while let Some(walk) = walks.pop() {
        let Some(plot) = walk.plot() else { return true };
        if !visited.insert((plot, walk.trampled())) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = walk.clone();
            if next.step(direction).is_ok() && next.trampled().worst() <= limit {
                walks.push(next);
            }
        }
    }
    false
}

fn main() {
    let mut generator = Generator::new(1);
    let families = GardenFamily::ALL.repeat(20);
    let gardens = families.iter().map(|&family| generator.garden(family, 9).expect("9 is odd"));
    oracle::assert_exact(gardens, own_solver);
    println!("The solver has the reference's answer on {} gardens.", families.len());
}
