//! Making the moves from a shard's states, which needs no table and so can be left to any thread.
//!
//! Each batch has a list of its own for what it reaches. So the lists, read in order, are the same
//! whichever thread took which batch, and a thread that is held up holds up nothing else.

use std::iter::Zip;
use std::mem;
use std::slice::{Iter, IterMut};
use std::sync::{Mutex, PoisonError};

use super::Space;
use super::step::{Node, Queued, Step};
use crate::{Account, Allocate, Direction, Stop, push_if};

/// The nodes that are on their way to one shard.
pub(super) struct Transit<State> {
    /// Those past the first `used` are empty, and kept for a later step.
    lists: Vec<Vec<Node<State>>>,
    used: usize,
}

impl<State> Transit<State> {
    pub(super) fn new() -> Self {
        Self { lists: Vec::new(), used: 0 }
    }

    pub(super) fn lists(&self) -> &[Vec<Node<State>>] {
        &self.lists[..self.used]
    }

    pub(super) fn len(&self) -> usize {
        self.lists().iter().map(Vec::len).sum()
    }

    /// Drops the nodes, and gives the work of finding those that `batches` reach instead.
    pub(super) fn refill_from<'a>(
        &'a mut self,
        batches: &'a [Vec<Queued<State>>],
        memory: &mut Account,
    ) -> Result<Expansion<'a, State>, Stop> {
        self.lists[..self.used].iter_mut().for_each(Vec::clear);
        while self.lists.len() < batches.len() {
            memory.push(&mut self.lists, Vec::new())?;
        }
        self.used = batches.len();
        for (batch, list) in batches.iter().zip(&mut self.lists) {
            memory.reserve(list, Direction::ALL.len() * batch.len())?;
        }
        Ok(Expansion(Mutex::new(batches.iter().zip(&mut self.lists))))
    }
}

/// The batches that no thread has taken yet, each with its list.
pub(super) struct Expansion<'a, State>(Mutex<Jobs<'a, State>>);

type Jobs<'a, State> = Zip<Iter<'a, Vec<Queued<State>>>, IterMut<'a, Vec<Node<State>>>>;

impl<State: Copy> Expansion<'_, State> {
    /// Expands one batch after another until none is left.
    pub(super) fn help<S: Space<State = State>>(&self, space: &S, step: Step) {
        let take = || self.0.lock().unwrap_or_else(PoisonError::into_inner).next();
        while let Some((batch, list)) = take() {
            // Lists lie side by side, so two threads would fight over the line that has their lengths.
            let mut reached = mem::take(list);
            expand(space, batch, step, &mut reached);
            *list = reached;
        }
    }
}

/// Makes every move from the states of `batch`.
#[inline(never)]
fn expand<S: Space>(
    space: &S,
    batch: &[Queued<S::State>],
    step: Step,
    reached: &mut Vec<Node<S::State>>,
) {
    batch.iter().for_each(|&Queued(state, _)| space.prepare(state, step.side));
    for &Queued(state, depth) in batch {
        space.expand(state, step.side, |next, estimate| {
            let node = Node::new(next, depth + 1, estimate);
            push_if(reached, node, step.has_use_for(&node));
        });
    }
}
