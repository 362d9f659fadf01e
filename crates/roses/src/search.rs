//! The exact search for a garden of any size: branch and bound on weighted distances.
//!
//! | Module | Idea |
//! |---|---|
//! | [`corridor`] | A quarter of the least sum is a bound, and rules out most plots |
//! | [`contract`], [`network`] | What is left is a graph, with each rose-free region one node |
//! | [`weights`], [`field`] | Any weighted mean of the counts is a bound, and rules out more |
//! | [`relaxation`], [`game`] | Column generation finds the best weights |
//! | [`beam`], [`outlook`] | A search over partial paths finds the optimum, or raises the bound |
//! | [`gate`] | Where neither suffices, split by where the path crosses a ring |
//! | [`branch`], [`agenda`] | Repeat on each part, weakest bound first |
//!
//! This module makes passes with a rising limit. A low limit prunes far harder than the cost of
//! the first path found would, and on a random garden the lowest one usually holds the optimum.

mod agenda;
mod beam;
mod branch;
mod bucket_queue;
mod contract;
mod corridor;
mod counts;
mod field;
mod game;
mod gate;
mod network;
mod orbit;
mod outlook;
mod relaxation;
mod route;
mod task;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::Arc;

use grid_core::{Bounds, Limits, Outcome};

use crate::Garden;
use agenda::Agenda;
use branch::{BYTES_PER_NODE, Branch};
use corridor::Corridor;
use relaxation::Relaxation;
use route::Route;
use task::Task;

/// How far each pass's limit lies above the sum bound. The last pass has no limit of its own.
const PASSES: [u32; 3] = [0, 2, u32::MAX];

/// The labels that the first beam of a pass may keep.
const FIRST_EFFORT: usize = 1000;

/// The memory that grows with the garden rather than with the network, for each of its plots.
const BYTES_PER_PLOT: usize = 6;

pub(crate) fn solve(garden: &Garden, limits: Limits, progress: impl FnMut(Bounds)) -> Outcome {
    solve_with_effort(garden, limits, FIRST_EFFORT, progress)
}

fn solve_with_effort(
    garden: &Garden,
    limits: Limits,
    effort: usize,
    progress: impl FnMut(Bounds),
) -> Outcome {
    let task = Task {
        limit: 0,
        best: Arc::new(Route::straight(garden)),
        memory: limits.memory().saturating_sub(garden.size().area() * BYTES_PER_PLOT),
        deadline: limits.start_clock(),
    };
    let mut search = Search { lower: 0, task, effort, reported: None, progress };
    if search.task.upper() > 0 && search.task.memory > 0 {
        search.run(garden);
    }
    match search.task.best.solution(garden) {
        solution if solution.cost == search.lower => Outcome::Optimal(solution),
        solution => Outcome::Bounded { lower: search.lower, best: Some(solution) },
    }
}

struct Search<Progress> {
    /// No path tramples fewer roses.
    lower: u32,
    task: Task,
    effort: usize,
    reported: Option<Bounds>,
    progress: Progress,
}

impl<Progress: FnMut(Bounds)> Search<Progress> {
    fn run(&mut self, garden: &Garden) {
        let corridor = Corridor::new(garden);
        self.raise_lower(corridor.lower_bound());
        for allowance in PASSES {
            if self.lower == self.task.upper() || self.task.is_overdue() {
                return;
            }
            let wanted =
                corridor.lower_bound().saturating_add(allowance).min(self.task.upper() - 1);
            let limits: Vec<u32> = (self.lower..=wanted).collect();
            let fits = |&limit: &u32| corridor.size(limit) * BYTES_PER_NODE <= self.task.memory;
            let Some(&limit) = limits[..limits.partition_point(fits)].last() else { return };

            self.task.limit = limit;
            let admits = |plot| corridor.admits(plot, limit);
            let network = contract::network(garden, corridor.size(limit), admits);
            if !self.finish_pass(Branch::new(Relaxation::new(network), self.effort)) {
                return;
            }
        }
    }

    /// Finds the optimum or proves that it is past the task's limit, unless the resources run out.
    fn finish_pass(&mut self, root: Branch) -> bool {
        let mut agenda = Agenda::new(root);
        while !self.task.is_overdue() {
            let advanced = agenda.advance(&mut self.task);
            // Closed branches hold only paths past the limit, or no better than the best.
            let closed = self.task.upper().min(self.task.limit + 1);
            self.raise_lower(agenda.lower().map_or(closed, |open| open.min(closed)));
            if self.lower == closed {
                return true;
            }
            if advanced.is_err() {
                break;
            }
        }
        false
    }

    fn raise_lower(&mut self, lower: u32) {
        self.lower = self.lower.max(lower);
        let bounds = Bounds { lower: self.lower, upper: Some(self.task.upper()) };
        if self.reported.replace(bounds) != Some(bounds) {
            (self.progress)(bounds);
        }
    }
}
