//! One part of the search: the paths through some gates.
//!
//! Exploring a branch tightens its [bound](super::relaxation), then runs a [`beam`] over what is
//! left. If neither settles it, it splits at a [gate](super::gate). Splitting cures a weak bound and
//! a wide beam cures a swarm of near ties, and there is no telling which is the trouble, so each
//! generation of branches also gets a wider beam. That is why the search ends: sooner or later a
//! beam drops nothing.

use std::sync::Arc;

use super::beam;
use super::gate::Gate;
use super::outlook::Outlook;
use super::relaxation::Relaxation;
use super::task::Task;
use super::weights::Weights;

/// The most memory that exploring takes for each node, labels apart: the network, its pruned copy
/// or the beam's tables, and the fields.
pub(super) const BYTES_PER_NODE: usize = 120;

/// A beam keeps at least a label for this many nodes, which costs little beside the bound.
const NODES_PER_LABEL: usize = 10;

pub(super) struct Branch {
    relaxation: Relaxation,
    /// Applied only when the branch is explored, as most never are.
    gate: Option<Gate>,
    /// How many more labels than the least the beam may keep.
    effort: usize,
}

pub(super) enum Explored {
    /// These hold every path of the branch that is still within the task's limit.
    Into(Vec<Branch>),
    OutOfMemory(Branch),
}

impl Branch {
    pub(super) fn new(relaxation: Relaxation, effort: usize) -> Self {
        Self { relaxation, gate: None, effort }
    }

    /// Every path of the branch that is within the limit tramples at least this many roses.
    pub(super) fn lower(&self) -> u32 {
        self.relaxation.bound.div_ceil(Weights::ROSE)
    }

    pub(super) fn nodes(&self) -> usize {
        self.relaxation.network.len()
    }

    /// The memory that the branch holds while it waits, counting in full what it shares.
    pub(super) fn bytes(&self) -> usize {
        self.relaxation.bytes()
    }

    pub(super) fn explore(mut self, task: &mut Task) -> Explored {
        if let Some(gate) = self.gate {
            // The two copies, and the numbering of each.
            if 3 * self.bytes() > task.memory {
                return Explored::OutOfMemory(self);
            }
            (self.relaxation, self.gate) = (self.relaxation.behind(gate), None);
        }
        if self.max_width(task) == 0 {
            return Explored::OutOfMemory(self);
        }
        let Some(fields) = self.relaxation.tighten(task) else { return Explored::Into(vec![]) };
        if task.is_overdue() {
            return Explored::Into(vec![self]);
        }

        let labels = self.effort.saturating_add(self.nodes() / NODES_PER_LABEL);
        let width = labels.div_ceil(beam::levels(task.limit)).min(self.max_width(task));
        let (network, outlook) = (&self.relaxation.network, Outlook::new(fields));
        let findings = beam::search(network, &outlook, task.limit, width, task.deadline);
        if let Some(route) = findings.route {
            task.consider(&Arc::new(route));
        }
        let Some(least_dropped) = findings.least_dropped else { return Explored::Into(vec![]) };
        self.relaxation.bound = self.relaxation.bound.max(least_dropped);

        match self.relaxation.gates() {
            Some(gates) => Explored::Into(gates.map(|gate| self.behind(gate)).into()),
            None if width == self.max_width(task) => Explored::OutOfMemory(self),
            None => Explored::Into(vec![Self { effort: self.effort.saturating_mul(4), ..self }]),
        }
    }

    fn max_width(&self, task: &Task) -> usize {
        task.memory.saturating_sub(self.nodes() * BYTES_PER_NODE)
            / beam::bytes_per_width(task.limit)
    }

    fn behind(&self, gate: Gate) -> Self {
        let effort = self.effort.saturating_add(self.effort.div_ceil(3));
        Self { relaxation: self.relaxation.clone(), gate: Some(gate), effort }
    }
}
